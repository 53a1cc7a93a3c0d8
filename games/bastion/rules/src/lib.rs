//! Last Bastion: build towers along the road, and keep the attackers from the gate.

#![deny(clippy::disallowed_methods, clippy::disallowed_types)]

mod battle;
pub mod bot;
pub mod content;
mod geometry;

pub use battle::{
    Aim, Battle, Boost, Checkpoint, Enemy, Event, Fighter, Input, Mode, Offer, Owner, PAYDAY,
    Patch, Refusal, Seen, Setup, Shot, Stampede, Tower,
};
pub use content::Realm;
pub use geometry::{HEIGHT, Path, Point, WIDTH};
