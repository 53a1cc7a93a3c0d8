//! The one door through which a game changes.

use crate::recording::{Header, Recording, Summary};
use crate::{Files, Loaded, Outcome, Rules, hash};

/// A recording notes the state's hash this often, so that a mismatch can be placed.
const CHECKPOINT_TICKS: u32 = 300;

/// A game in progress and the record of everything that was done to it.
pub struct Session<R: Rules> {
    rules: R,
    files: Files,
    setup: R::Setup,
    seed: u64,
    ticks: u32,
    inputs: Vec<(u32, R::Input)>,
    checkpoints: Vec<(u32, String)>,
    events: Vec<R::Event>,
}

impl<R: Rules> Session<R> {
    pub fn start(
        content: &Loaded<R::Content>,
        setup: R::Setup,
        seed: u64,
    ) -> Result<Self, R::Refusal> {
        Ok(Self {
            rules: R::start(content.shared(), &setup, seed)?,
            files: content.files().clone(),
            setup,
            seed,
            ticks: 0,
            inputs: Vec::new(),
            checkpoints: Vec::new(),
            events: Vec::new(),
        })
    }

    /// Sends an input. Only accepted inputs are recorded, since a refusal changes nothing.
    pub fn apply(&mut self, input: R::Input) -> Result<(), R::Refusal> {
        self.rules.apply(&input, &mut self.events)?;
        self.inputs.push((self.ticks, input));
        Ok(())
    }

    /// The game is neither over nor waiting for an input.
    pub fn is_running(&self) -> bool {
        self.outcome().is_none() && !self.rules.waits()
    }

    /// Runs one tick, if the game is running.
    pub fn tick(&mut self) {
        if !self.is_running() {
            return;
        }
        self.rules.tick(&mut self.events);
        self.ticks += 1;
        if self.ticks.is_multiple_of(CHECKPOINT_TICKS) {
            self.checkpoints.push((self.ticks, self.hash()));
        }
    }

    /// What happened since the last call.
    pub fn take_events(&mut self) -> Vec<R::Event> {
        std::mem::take(&mut self.events)
    }

    pub fn seen(&self) -> R::Seen<'_> {
        self.rules.seen()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.rules.outcome()
    }

    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    pub fn hash(&self) -> String {
        hash::of(&self.rules)
    }

    pub fn summary(&self) -> Summary {
        Summary {
            game: R::GAME.to_owned(),
            scenario: R::scenario_name(&self.setup),
            outcome: self.outcome(),
            ticks: self.ticks,
            hash: self.hash(),
            figures: self.rules.figures(),
        }
    }

    /// The game so far, finished or not.
    pub fn recording(&self) -> Recording<R> {
        Recording {
            header: Header::new(R::REVISION, self.summary()),
            seed: self.seed,
            setup: self.setup.clone(),
            inputs: self.inputs.clone(),
            checkpoints: self.checkpoints.clone(),
            content: self.files.clone(),
        }
    }
}
