//! Pilots made of code. They have the chart, the sonar's picture, the cameras' marks and the keys.

mod pilot;
mod search;

use quintette_sim::{Bot, Idle};

use search::{Manner, Search};

use crate::Dive;

pub fn named(policy: &str) -> Option<Box<dyn Bot<Dive>>> {
    Some(match policy {
        "best" => Box::new(Search::new(Manner::Direct)),
        "deep" => Box::new(Search::new(Manner::Deep)),
        "thorough" => Box::new(Search::new(Manner::Thorough)),
        "idle" => Box::new(Idle),
        _ => return None,
    })
}
