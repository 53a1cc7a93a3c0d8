//! What is saved: medals, the links that are made, and the player's programs.

use std::collections::{BTreeMap, BTreeSet};

use memoforge_machine::limits::SOURCE_BYTES;
use memoforge_rules::Measures;
use memoforge_rules::bricks::{Brick, is_well_formed};
use quintette_shell::saves::Stored;
use serde::{Deserialize, Serialize};

pub const DRAFTS: usize = 3;
/// The sandbox's name among the rooms, which all have a `/` in theirs.
pub const SANDBOX: &str = "sandbox";

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Record {
    /// Solved, instructions, steps, lockers. A medal stays won if its threshold is changed.
    pub medals: [bool; 4],
    /// The least of each measure, which may come from different solutions.
    pub best: Option<Measures>,
    pub drafts: [Option<Vec<Brick>>; DRAFTS],
    /// The one that was open last.
    pub draft: usize,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Progress {
    pub rooms: BTreeMap<String, Record>,
    /// The rooms to which a pointer has been set.
    pub links: BTreeSet<String>,
    /// The room by which the Manutentionnaire stands.
    pub at: Option<String>,
    /// The demonstrations and the parts of the story that have been shown.
    pub told: BTreeSet<String>,
    /// The sandbox's C file.
    pub source: Option<String>,
}

impl Progress {
    pub fn medals(&self, room: &str) -> [bool; 4] {
        self.rooms.get(room).map(|it| it.medals).unwrap_or_default()
    }

    pub fn is_solved(&self, room: &str) -> bool {
        self.medals(room)[0]
    }

    pub fn solved(&self) -> usize {
        self.rooms.values().filter(|it| it.medals[0]).count()
    }

    pub fn medal_count(&self) -> usize {
        self.rooms.values().flat_map(|it| it.medals).filter(|it| *it).count()
    }

    pub fn record(&mut self, room: &str) -> &mut Record {
        self.rooms.entry(room.to_owned()).or_default()
    }

    pub fn win(&mut self, room: &str, measures: Measures, medals: [bool; 4]) {
        let record = self.record(room);
        record.best = Some(record.best.map_or(measures, |best| best.best_with(measures)));
        record.medals = std::array::from_fn(|it| record.medals[it] || medals[it]);
    }
}

impl Stored for Progress {
    const NAME: &'static str = "memoforge";
    const VERSION: u32 = 1;

    fn check(&self) -> Result<(), String> {
        let is_sound = |it: &Record| {
            it.draft < DRAFTS && it.drafts.iter().flatten().all(|it| is_well_formed(it))
        };
        if let Some((room, _)) = self.rooms.iter().find(|(_, record)| !is_sound(record)) {
            return Err(format!("the solutions of `{room}` are not programs"));
        }
        if self.source.as_ref().is_some_and(|it| it.len() > SOURCE_BYTES) {
            return Err("the sandbox's file is too large".to_owned());
        }
        Ok(())
    }
}
