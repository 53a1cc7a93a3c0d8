//! The save of a search that was made with no port or ship round it. It is read, and never written.

use quintette_shell::saves::Stored;
use serde::{Deserialize, Serialize};
use vigilant_rules::Sea;
use vigilant_rules::campaign::Ledger;
use vigilant_rules::content::Difficulty;
use vigilant_rules::progress::Progress;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Logbook {
    pub difficulty: Difficulty,
    pub dives: u32,
    /// The module is aboard.
    pub complete: bool,
    pub progress: Progress,
}

impl Logbook {
    pub fn ledger(&self, sea: &Sea) -> Ledger {
        Ledger::after_dives(sea, self.difficulty, self.dives, self.progress.clone())
    }
}

impl Stored for Logbook {
    const NAME: &'static str = "vigilant";
    const VERSION: u32 = 1;

    fn check(&self) -> Result<(), String> {
        let unfounded = self.progress.suspect.iter().any(|id| !self.progress.located.contains(id));
        (!unfounded)
            .then_some(())
            .ok_or_else(|| "the suspected wreck has not been located".to_owned())
    }
}
