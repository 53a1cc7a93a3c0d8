//! What is saved: stars, records, the enemies met, and battles left unfinished.

use std::collections::{BTreeMap, BTreeSet};

use bastion_rules::{Battle, Mode, Seen, Setup};
use quintette_shell::saves::Stored;
use quintette_sim::Rules;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Progress {
    /// By scenario, such as `elves/1/normal`.
    stars: BTreeMap<String, u8>,
    /// The furthest wave reached, by scenario, such as `elves/1/endless`.
    endless: BTreeMap<String, u16>,
    /// The enemies whose card has been shown.
    pub met: BTreeSet<String>,
    /// A first battle has been won, so the guide keeps quiet.
    pub guided: bool,
    /// At most one for each camp and map, the latest last.
    unfinished: Vec<Setup>,
}

fn key(camp: &str, map: u8, mode: Mode) -> String {
    Battle::scenario_name(&Setup::new(camp, map, mode))
}

impl Progress {
    pub fn stars(&self, camp: &str, map: u8, mode: Mode) -> u8 {
        self.stars.get(&key(camp, map, mode)).copied().unwrap_or(0)
    }

    /// Those of one camp, or of all.
    pub fn total_stars(&self, camp: Option<&str>) -> u32 {
        let counts = |key: &str| camp.is_none() || key.split('/').next() == camp;
        self.stars.iter().filter(|(key, _)| counts(key)).map(|(_, stars)| u32::from(*stars)).sum()
    }

    pub fn furthest_wave(&self, camp: &str, map: u8) -> Option<u16> {
        self.endless.get(&key(camp, map, Mode::Endless)).copied()
    }

    /// A map opens when the one before is won, and its other modes when it is won itself.
    pub fn is_open(&self, camp: &str, map: u8, mode: Mode) -> bool {
        let needed = if mode == Mode::Normal { map.saturating_sub(1) } else { map };
        needed == 0 || self.stars(camp, needed, Mode::Normal) > 0
    }

    pub fn unfinished(&self, camp: &str, map: u8) -> Option<&Setup> {
        self.unfinished.iter().find(|it| it.camp == camp && it.map == map)
    }

    pub fn latest_unfinished(&self) -> Option<&Setup> {
        self.unfinished.last()
    }

    fn forget(&mut self, setup: &Setup) {
        self.unfinished.retain(|it| it.camp != setup.camp || it.map != setup.map);
    }

    /// Takes in a battle whose wave has just begun.
    pub fn note_wave(&mut self, setup: &Setup, seen: Seen<'_>) {
        self.forget(setup);
        self.unfinished.push(Setup { resume: seen.checkpoint().cloned(), ..setup.clone() });
        if setup.mode == Mode::Endless {
            let furthest = self.endless.entry(Battle::scenario_name(setup)).or_default();
            *furthest = seen.wave().max(*furthest);
        }
    }

    /// Takes in a battle that is over.
    pub fn note_result(&mut self, setup: &Setup, seen: Seen<'_>) {
        self.forget(setup);
        if seen.stars() > 0 && setup.mode != Mode::Endless {
            let stars = self.stars.entry(Battle::scenario_name(setup)).or_default();
            *stars = seen.stars().max(*stars);
            self.guided = true;
        }
    }
}

impl Stored for Progress {
    const NAME: &'static str = "bastion";
    const VERSION: u32 = 1;

    fn check(&self) -> Result<(), String> {
        if self.stars.values().any(|stars| !(1..=3).contains(stars)) {
            return Err("a victory has 1 to 3 stars".to_owned());
        }
        if self.unfinished.iter().any(|setup| setup.resume.is_none()) {
            return Err("an unfinished battle has no wave to resume from".to_owned());
        }
        Ok(())
    }
}
