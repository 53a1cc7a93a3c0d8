//! The one door through which a game changes.

use std::cell::RefCell;
use std::rc::Rc;

use crate::recording::{Header, Recording, Summary};
use crate::{Files, Loaded, Outcome, Rules, hash};

/// A recording notes the state's hash this often, so that a mismatch can be placed.
const CHECKPOINT_TICKS: u32 = 300;

/// All that has been done to a game. Each step is entered before the rules take it, and the rules
/// never run while it is borrowed, so it is whole even after they have panicked.
struct Log<R: Rules> {
    files: Files,
    setup: R::Setup,
    seed: u64,
    ticks: u32,
    inputs: Vec<(u32, R::Input)>,
    checkpoints: Vec<(u32, String)>,
}

/// A game in progress and the record of everything that was done to it.
pub struct Session<R: Rules> {
    rules: R,
    log: Rc<RefCell<Log<R>>>,
    /// Its ticks, and those of any games that it follows in a replay.
    pub(crate) position: u32,
    events: Vec<R::Event>,
}

/// A [`Session`] with its type hidden.
pub trait AnySession {
    /// How far a replay has come, in ticks.
    fn position(&self) -> u32;

    fn black_box(&self) -> Rc<dyn BlackBox>;
}

/// What outlives a crash.
pub trait BlackBox {
    /// Up to and with the step that was being taken.
    fn recording(&self) -> Option<String>;
}

impl<R: Rules> AnySession for Session<R> {
    fn position(&self) -> u32 {
        self.position
    }

    fn black_box(&self) -> Rc<dyn BlackBox> {
        self.log.clone()
    }
}

impl<R: Rules> BlackBox for RefCell<Log<R>> {
    fn recording(&self) -> Option<String> {
        let log = self.try_borrow().ok()?;
        Some(log.recording(log.summary()).to_json())
    }
}

impl<R: Rules> Log<R> {
    /// With nothing that only the state knows.
    fn summary(&self) -> Summary {
        let (game, scenario) = (R::GAME.to_owned(), R::scenario_name(&self.setup));
        let (outcome, hash, figures) = Default::default();
        Summary { game, scenario, outcome, ticks: self.ticks, hash, figures }
    }

    fn recording(&self, summary: Summary) -> Recording<R> {
        Recording {
            header: Header::new(R::REVISION, summary),
            seed: self.seed,
            setup: self.setup.clone(),
            inputs: self.inputs.clone(),
            checkpoints: self.checkpoints.clone(),
            content: self.files.clone(),
            earlier: Vec::new(),
        }
    }
}

impl<R: Rules> Session<R> {
    pub fn start(
        content: &Loaded<R::Content>,
        setup: R::Setup,
        seed: u64,
    ) -> Result<Self, R::Refusal> {
        let (rules, files) = (R::start(content.shared(), &setup, seed)?, content.files().clone());
        let log = Log { files, setup, seed, ticks: 0, inputs: Vec::new(), checkpoints: Vec::new() };
        Ok(Self { rules, log: Rc::new(log.into()), position: 0, events: Vec::new() })
    }

    /// Sends an input. Only accepted inputs are recorded, since a refusal changes nothing.
    pub fn apply(&mut self, input: R::Input) -> Result<(), R::Refusal> {
        let entry = (self.ticks(), input.clone());
        self.log.borrow_mut().inputs.push(entry);
        self.rules
            .apply(&input, &mut self.events)
            .inspect_err(|_| drop(self.log.borrow_mut().inputs.pop()))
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
        self.log.borrow_mut().ticks += 1;
        self.position += 1;
        self.rules.tick(&mut self.events);
        if self.ticks().is_multiple_of(CHECKPOINT_TICKS) {
            let checkpoint = (self.ticks(), self.hash());
            self.log.borrow_mut().checkpoints.push(checkpoint);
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
        self.log.borrow().ticks
    }

    pub fn setup(&self) -> R::Setup {
        self.log.borrow().setup.clone()
    }

    pub fn files(&self) -> Files {
        self.log.borrow().files.clone()
    }

    pub(crate) fn leads_to(&self, setup: &R::Setup) -> bool {
        self.rules.leads_to(setup)
    }

    pub fn hash(&self) -> String {
        hash::of(&self.rules)
    }

    pub fn summary(&self) -> Summary {
        let (outcome, hash, figures) = (self.outcome(), self.hash(), self.rules.figures());
        Summary { outcome, hash, figures, ..self.log.borrow().summary() }
    }

    /// The game so far, finished or not.
    pub fn recording(&self) -> Recording<R> {
        self.log.borrow().recording(self.summary())
    }
}
