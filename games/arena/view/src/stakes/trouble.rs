//! What can go wrong with a wallet, and the words for it.

use arena_rules::Address;
use quintette_shell::{Cx, Msg};
use serde::Serialize;
use serde_json::Value;

use crate::words;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Trouble {
    Refused,
    /// Another prompt is open.
    Busy,
    UnknownChain,
    Poor,
    WrongChain,
    /// With the account that is needed.
    WrongAccount(Address),
    Locked,
    NoStorage,
    /// The chain does not answer, or not as the contract would.
    Silent,
    Failed(String),
}

/// At any depth, since wallets wrap one error in another.
fn has_code(error: &Value, code: i64) -> bool {
    error["code"] == code
        || error.as_object().is_some_and(|it| it.values().any(|it| has_code(it, code)))
}

impl Trouble {
    /// From the error object of EIP-1193.
    pub fn of(error: Value) -> Self {
        let codes = [
            (4001, Self::Refused),
            (4902, Self::UnknownChain),
            (-32002, Self::Busy),
            (4100, Self::Locked),
            (4900, Self::Silent),
            (4901, Self::WrongChain),
        ];
        let poor = error.to_string().contains("nsufficient funds").then_some(Self::Poor);
        let coded = codes.into_iter().find(|it| has_code(&error, it.0)).map(|it| it.1);
        let message = error["message"]
            .as_str()
            .map(|it| it.chars().filter(|it| !it.is_control()).take(60).collect());
        coded.or(poor).unwrap_or(message.map_or(Self::Silent, Self::Failed))
    }

    pub fn words(&self, cx: &Cx) -> String {
        let (message, value) = match self {
            Self::Refused => (Msg("arena-wallet-refused"), None),
            Self::Busy => (Msg("arena-wallet-busy"), None),
            Self::UnknownChain => (Msg("arena-wallet-unknown-chain"), None),
            Self::Poor => (Msg("arena-wallet-poor"), None),
            Self::WrongChain => (Msg("arena-wallet-wrong-chain"), None),
            Self::WrongAccount(it) => {
                (Msg("arena-wallet-wrong-account"), Some(("address", words::short(*it))))
            }
            Self::Locked => (Msg("arena-wallet-locked"), None),
            Self::NoStorage => (Msg("arena-no-storage"), None),
            Self::Silent => (Msg("arena-chain-silent"), None),
            Self::Failed(cause) => (Msg("arena-wallet-failed"), Some(("cause", cause.clone()))),
        };
        value.map_or_else(
            || cx.text.get(message),
            |(name, value)| cx.text.with(message, [(name, value.into())]),
        )
    }
}
