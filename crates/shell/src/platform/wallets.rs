//! The Ethereum wallets that a browser's extensions offer to a page.

use std::pin::Pin;

use serde::Deserialize;
use serde_json::Value;

#[derive(Clone, Debug, Deserialize)]
pub struct WalletName {
    /// The same from one visit to the next.
    pub id: String,
    pub name: String,
}

/// The result of a request, or the wallet's error object. Polling it in each frame is enough.
pub type WalletAnswer = Pin<Box<dyn Future<Output = Result<Value, Value>>>>;

pub trait Wallets {
    /// Those that have announced themselves so far (EIP-6963).
    fn found(&self) -> Vec<WalletName>;

    /// One EIP-1193 request.
    fn request(&self, wallet: &str, method: &str, params: Value) -> WalletAnswer;
}
