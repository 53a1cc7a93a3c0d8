//! Players made of code. Above the water they have the chart and the guidance; under it, the
//! sonar's picture, the cameras' marks and the keys.

mod captain;
mod pilot;
mod search;

use captain::Captain;
pub use captain::random_order;
use quintette_sim::{Bot, Idle};
use search::{Manner, Search};

use crate::{Dive, Vigilant};

fn manner(policy: &str) -> Option<Manner> {
    Some(match policy {
        "best" => Manner::Direct,
        "deep" => Manner::Deep,
        "thorough" => Manner::Thorough,
        "newcomer" => Manner::Newcomer,
        "unlucky" => Manner::Unlucky,
        _ => return None,
    })
}

pub fn pilot(policy: &str) -> Option<Box<dyn Bot<Dive>>> {
    Some(if policy == "idle" { Box::new(Idle) } else { Box::new(Search::new(manner(policy)?)) })
}

pub fn captain(policy: &str) -> Option<Box<dyn Bot<Vigilant>>> {
    Some(if policy == "idle" { Box::new(Idle) } else { Box::new(Captain::new(manner(policy)?)) })
}
