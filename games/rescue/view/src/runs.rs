//! The recordings of the run under way and of the best one, each with all its levels.

use quintette_shell::saves::Stored;
use quintette_sim::{Header, Outcome, Recording, Session};
use rescue_rules::Mission;
use serde::{Deserialize, Serialize};

use crate::progress::Standing;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recorded {
    /// The last level, and the score at its end.
    pub reached: Standing,
    pub recording: String,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Runs {
    current: Option<Recorded>,
    best: Option<Recorded>,
}

impl Runs {
    /// Takes in a finished level. `best` is the record, with that level counted.
    pub fn note(&mut self, session: &Session<Mission>, best: Option<Standing>) {
        let (seen, setup, mut recording) = (session.seen(), session.setup(), session.recording());
        let before = Standing { level: setup.level.saturating_sub(1), score: setup.score };
        let earlier = self.current.take().filter(|it| it.reached == before);
        if let Some(Ok(earlier)) = earlier.map(|it| Recording::read(it.recording.as_bytes())) {
            recording = recording.after(earlier);
        }
        let reached = Standing { level: seen.level, score: seen.score };
        let run = Recorded { reached, recording: recording.to_json() };
        if best == Some(reached) && self.of(best).is_none() {
            self.best = Some(run.clone());
        }
        self.current = Some(run).filter(|_| session.outcome() == Some(Outcome::Won));
    }

    /// The recording of the record `best`, if that was made here or came with an import.
    pub fn of(&self, best: Option<Standing>) -> Option<&str> {
        Some(&self.best.as_ref().filter(|it| Some(it.reached) == best)?.recording)
    }
}

impl Stored for Runs {
    const NAME: &'static str = "rescue-runs";
    const VERSION: u32 = 1;

    fn check(&self) -> Result<(), String> {
        let read = |it: &Recorded| Header::read(it.recording.as_bytes()).map(drop);
        self.current.iter().chain(&self.best).try_for_each(read).map_err(|error| error.to_string())
    }
}
