//! Arena RPS Royale: rock, paper, scissors in which both signs are locked before either is shown.
//!
//! A [`Duel`] is one player's side of a match. It trusts nothing that it hears, whether from a
//! server or from the AI, both of which run the same [`Referee`].

#![deny(clippy::disallowed_methods, clippy::disallowed_types)]

mod ai;
mod bot;
mod bytes;
mod content;
mod duel;
mod identity;
pub mod protocol;
mod referee;
mod sign;
mod snapshot;
pub mod stakes;
mod terms;

pub use ai::AI;
pub use bytes::{Address, Bytes, Hash, Signature, keccak};
pub use content::Pace;
pub use duel::{Duel, Event, Input, Phase, Refusal, Seen, Setup, Side};
pub use identity::{SecretKey, sign_in_text, signer};
pub use referee::{Foul, Limits, Referee};
pub use sign::Sign;
pub use snapshot::{Ending, Lie, Reason, Snapshot, Verdict};
pub use terms::{Opening, Terms};
