//! What is saved: the best run, each layout's best time, and where to go on from.

use std::collections::BTreeMap;

use quintette_shell::saves::Stored;
use quintette_sim::{Outcome, Session};
use rescue_rules::{Mission, Setup};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Standing {
    pub level: u32,
    pub score: u32,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Progress {
    /// The highest score, and the level on which it was reached.
    pub best_run: Option<Standing>,
    /// In ticks, by layout.
    pub best_times: BTreeMap<String, u32>,
    pub resume: Option<Standing>,
}

/// The records that a result has beaten. Setting the first one beats nothing.
#[derive(Clone, Copy, Debug, Default)]
pub struct Beaten {
    pub run: bool,
    pub time: bool,
}

impl Progress {
    /// Takes in a finished level.
    pub fn note(&mut self, session: &Session<Mission>) -> Beaten {
        let (seen, mut beaten) = (session.seen(), Beaten::default());
        if seen.score > self.best_run.map_or(0, |best| best.score) {
            beaten.run = self.best_run.is_some();
            self.best_run = Some(Standing { level: seen.level, score: seen.score });
        }
        if session.outcome() == Some(Outcome::Won) {
            let best = self.best_times.entry(seen.layout.id.clone()).or_insert(session.ticks());
            beaten.time = session.ticks() < *best;
            *best = session.ticks().min(*best);
        }
        self.resume = seen.next.map(|Setup { level, score }| Standing { level, score });
        beaten
    }

    /// Where Continue leads, unless that is the very start.
    pub fn resumable(&self) -> Option<Setup> {
        let setup = self.resume.map(|Standing { level, score }| Setup { level, score });
        setup.filter(|setup| *setup != Setup::FIRST)
    }
}

impl Stored for Progress {
    const NAME: &'static str = "rescue";
    const VERSION: u32 = 1;

    fn check(&self) -> Result<(), String> {
        if self.best_run.iter().chain(&self.resume).any(|standing| standing.level == 0) {
            return Err("levels start at 1".to_owned());
        }
        Ok(())
    }
}
