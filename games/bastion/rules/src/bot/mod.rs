//! Players made of code.

mod best;
mod defence;
mod firepower;
mod naive;
mod orders;
mod shopping;
mod survey;
mod threat;

use quintette_sim::{Bot, Idle};

use crate::Battle;

pub const POLICIES: &[&str] = &["best", "naive", "idle"];

/// Ticks between two decisions.
const THOUGHT: u32 = 20;

pub fn named(policy: &str) -> Option<Box<dyn Bot<Battle>>> {
    match policy {
        "best" => Some(Box::new(best::Best::new(None))),
        "naive" => Some(Box::new(naive::Naive)),
        "idle" => Some(Box::new(Idle)),
        _ => None,
    }
}

/// `best`, hero and power included, allowed only the tower at `kind` in its camp's list.
pub fn one_tower(kind: u8) -> Box<dyn Bot<Battle>> {
    Box::new(best::Best::new(Some(kind)))
}
