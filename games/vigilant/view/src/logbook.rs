//! What is saved: the search as the last dive that ended left it. A dive that never ends, because
//! the program did, leaves no trace here.

use quintette_shell::saves::Stored;
use serde::{Deserialize, Serialize};
use vigilant_rules::content::Difficulty;
use vigilant_rules::progress::{Progress, Stowed};
use vigilant_rules::resolve::{Assists, Sources};
use vigilant_rules::{Launch, Seen};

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
    /// The next dive, in a submarine that has been made ready.
    pub fn launch(&self, assists: Assists) -> Launch {
        let sources = Sources { difficulty: self.difficulty, assists, ..Sources::default() };
        Launch { sources, progress: self.progress.clone(), ..Launch::default() }
    }

    /// Takes in a dive that has ended, beside whatever another open copy has found meanwhile. Its
    /// basket goes into the hold, if there is room.
    pub fn note(&mut self, seen: &Seen<'_>) {
        let before = std::mem::replace(&mut self.progress, seen.progress.clone());
        let (progress, mission) = (&mut self.progress, &seen.scenery().mission);
        progress.located.extend(before.located);
        progress.facts.extend(before.facts);
        progress.opened.extend(before.opened);
        for (wreck, ticks) in before.cuts {
            let cut = progress.cuts.entry(wreck).or_default();
            *cut = ticks.max(*cut);
        }
        progress.items.extend(before.items.into_iter().filter(|(_, place)| *place == Stowed::Hold));
        progress.empty_basket(mission, seen.rules.capacities.hold);
        self.complete = progress.has_module(mission);
        self.dives = self.dives.saturating_add(1);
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
