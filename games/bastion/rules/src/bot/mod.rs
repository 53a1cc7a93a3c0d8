//! Players made of code.

use quintette_sim::{Bot, Idle};

use crate::Battle;

pub const POLICIES: &[&str] = &["idle"];

pub fn named(policy: &str) -> Option<Box<dyn Bot<Battle>>> {
    (policy == "idle").then(|| Box::new(Idle) as _)
}
