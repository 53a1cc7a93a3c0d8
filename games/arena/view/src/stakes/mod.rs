//! Playing for ether: what is saved, what is asked of the wallet, and what follows each match.

mod errands;
mod ledger;
mod purse;
mod trouble;
mod wallet;

pub use errands::{Errand, Need};
pub use ledger::{Ended, Ledger, Stake};
pub use purse::{News, Purse};
pub use trouble::Trouble;
pub use wallet::Survey;
