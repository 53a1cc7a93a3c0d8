//! The contract between a game's rules and everything else.

use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::{Content, Embedded, Random};

/// How a game ended for its player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    Won,
    Lost,
    Draw,
}

/// A game's own figures in a result line, such as its score.
pub type Figures = serde_json::Map<String, serde_json::Value>;

/// One game in progress.
///
/// Content, setup, seed and inputs decide the state bit for bit. Its serialisation is what gets
/// hashed, so it leaves the content out and holds no `usize` and no NaN.
pub trait Rules: Serialize + Sized + 'static {
    /// The game's name in commands, paths and recordings.
    const GAME: &'static str;
    /// Raised whenever the same inputs stop giving the same state.
    const REVISION: u32;
    /// The content that ships with the game.
    const CONTENT: Embedded;
    /// The names that [`Rules::bot`] accepts; `best` and `idle` are always among them.
    const POLICIES: &'static [&'static str];
    /// Chance decides it, so that `best` wins on only some seeds.
    const LUCK: bool = false;

    type Content: Content;
    /// Where a game starts from: a scenario or a save.
    type Setup: Clone + Serialize + DeserializeOwned;
    type Input: Clone + Serialize + DeserializeOwned;
    type Event;
    type Refusal: std::error::Error;
    /// What the player knows: all that views and bots get.
    type Seen<'a>;

    fn start(
        content: Arc<Self::Content>,
        setup: &Self::Setup,
        seed: u64,
    ) -> Result<Self, Self::Refusal>;

    /// Takes one input between ticks. A refusal changes nothing and adds no event.
    fn apply(
        &mut self,
        input: &Self::Input,
        events: &mut Vec<Self::Event>,
    ) -> Result<(), Self::Refusal>;

    /// Moves time on by one tick. Never called once there is an outcome.
    fn tick(&mut self, events: &mut Vec<Self::Event>);

    /// Time stands still until the next input, as it does on a player's turn. No tick runs or counts.
    fn waits(&self) -> bool {
        false
    }

    fn seen(&self) -> Self::Seen<'_>;

    fn outcome(&self) -> Option<Outcome>;

    fn figures(&self) -> Figures;

    /// Whether a series may go on from this finished game to one that starts from `setup`.
    fn leads_to(&self, _setup: &Self::Setup) -> bool {
        false
    }

    /// What a game that starts from `setup` is given, and its recording therefore does not prove.
    fn head_start(_content: &Self::Content, _setup: &Self::Setup) -> Option<Figures> {
        None
    }

    /// The named setups that bots play.
    fn scenarios(content: &Self::Content) -> Vec<(String, Self::Setup)>;

    /// What a result line calls a game that started from `setup`.
    fn scenario_name(setup: &Self::Setup) -> String;

    fn bot(policy: &str) -> Option<Box<dyn Bot<Self>>>;

    /// Any input at all, sensible or not, for soak tests.
    fn random_input(seen: &Self::Seen<'_>, random: &mut Random) -> Self::Input;
}

/// A player made of code. It knows what a player knows and sends what a player sends.
pub trait Bot<R: Rules> {
    /// Adds the inputs to send before the next tick.
    fn decide(&mut self, seen: &R::Seen<'_>, inputs: &mut Vec<R::Input>);
}

/// The bot that does nothing.
pub struct Idle;

impl<R: Rules> Bot<R> for Idle {
    fn decide(&mut self, _: &R::Seen<'_>, _: &mut Vec<R::Input>) {}
}
