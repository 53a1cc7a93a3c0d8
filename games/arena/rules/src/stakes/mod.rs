//! Playing for ether, through the escrow in `games/arena/contract`.

mod abi;
mod bank;
mod pass;
mod wager;
mod wei;

pub use abi::{Log, Look, Pot, WITHDRAW, look};
pub use bank::Bank;
pub use pass::{Pass, Petition};
pub use wager::{Settlement, Sight, Stage, Wager};
pub use wei::Wei;
