use std::sync::Arc;

use quintette_sim::content::At;
use quintette_sim::*;
use serde::{Deserialize, Serialize};

pub struct Pile(u8);

impl Content for Pile {
    fn load(files: &Files) -> Result<Self, ContentError> {
        #[derive(Deserialize)]
        #[serde(deny_unknown_fields)]
        struct File {
            sticks: At<i32>,
        }
        Ok(Self(
            files.parse::<File>("game.yaml")?.sticks.within("game.yaml", "sticks", 1..=99)? as u8
        ))
    }
}

#[derive(Debug, thiserror::Error)]
#[error("that is not a move")]
pub struct Illegal;

/// Each side takes one to three sticks, and whoever takes the last wins. The computer moves on a
/// tick, and nothing ticks on the player's turn. `REVISION` lets a test correct a rule.
#[derive(Serialize)]
pub struct Nim<const REVISION: u32 = 1> {
    sticks: u8,
    players_turn: bool,
    random: Random,
}

struct Perfect;

impl<const REVISION: u32> Bot<Nim<REVISION>> for Perfect {
    fn decide(&mut self, sticks: &u8, inputs: &mut Vec<u8>) {
        inputs.push((sticks % 4).max(1));
    }
}

impl<const REVISION: u32> Rules for Nim<REVISION> {
    const GAME: &'static str = "nim";
    const REVISION: u32 = REVISION;
    const CONTENT: Embedded = embed!("$CARGO_MANIFEST_DIR/tests/suite/nim/content");
    const POLICIES: &'static [&'static str] = &["best", "idle"];

    type Content = Pile;
    type Setup = ();
    type Input = u8;
    type Event = u8;
    type Refusal = Illegal;
    type Seen<'a> = u8;

    fn start(pile: Arc<Pile>, _: &(), seed: u64) -> Result<Self, Illegal> {
        Ok(Self {
            sticks: pile.0,
            players_turn: true,
            random: Random::new(seed ^ u64::from(REVISION)),
        })
    }

    fn apply(&mut self, take: &u8, events: &mut Vec<u8>) -> Result<(), Illegal> {
        if !self.players_turn || !(1..=self.sticks.min(3)).contains(take) {
            return Err(Illegal);
        }
        (self.sticks, self.players_turn) = (self.sticks - take, false);
        events.push(*take);
        Ok(())
    }

    fn tick(&mut self, events: &mut Vec<u8>) {
        assert!(!self.players_turn && self.sticks > 0, "a tick ran while the game was not running");
        let take = (self.random.between(1, 3) as u8).min(self.sticks);
        (self.sticks, self.players_turn) = (self.sticks - take, true);
        events.push(take);
    }

    fn waits(&self) -> bool {
        self.players_turn
    }

    fn seen(&self) -> u8 {
        self.sticks
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.sticks == 0).then_some(if self.players_turn { Outcome::Lost } else { Outcome::Won })
    }

    fn figures(&self) -> Figures {
        Figures::from_iter([("sticks".into(), self.sticks.into())])
    }

    fn scenarios(_: &Pile) -> Vec<(String, ())> {
        vec![(Self::scenario_name(&()), ())]
    }

    fn scenario_name(_: &()) -> String {
        "pile".to_owned()
    }

    fn bot(policy: &str) -> Option<Box<dyn Bot<Self>>> {
        match policy {
            "best" => Some(Box::new(Perfect)),
            "idle" => Some(Box::new(Idle)),
            _ => None,
        }
    }

    fn random_input(_: &u8, random: &mut Random) -> u8 {
        random.below(5) as u8
    }
}
