//! One visit to a bench: edits, undo, and runs.

use std::sync::Arc;

use memoforge_machine::limits::SOURCE_BYTES;
use memoforge_machine::{Limits, Program};
use quintette_sim::{Bot, Embedded, Figures, Outcome, Random, Rules, embed};
use serde::{Deserialize, Serialize};

use crate::bricks::{self, Brick, Edit};
use crate::content::Bench;
use crate::judge::{self, Objection};
use crate::trial::{Take, Trial, Verdict};
use crate::{Adventure, Listing, Room, bot, export};

/// The steps that one tick runs, so that no program holds up a frame.
const EFFORT_PER_TICK: u64 = 10_000;
const MAX_UNDO: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Place {
    Room(String),
    Demo(String),
    Sandbox,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    pub place: Place,
    /// With none, the bench's own.
    pub bricks: Option<Vec<Brick>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Input {
    Edit(Edit),
    Undo,
    Redo,
    /// Back to the bricks that the bench opens with.
    Reset,
    Run,
    /// A whole C file, in the sandbox.
    RunSource(String),
    Stop,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Changed,
    Objected,
    Judged,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("there is no room or demonstration `{0}`")]
    NoSuchPlace(String),
    #[error("the bricks do not form a program")]
    Malformed,
    #[error("that edit is not possible here")]
    BadEdit,
    #[error("there is nothing to take back, do again or stop")]
    NothingToDo,
    #[error("only the sandbox takes a whole file, of up to {} KiB", SOURCE_BYTES >> 10)]
    NoSource,
}

#[derive(Serialize)]
pub struct Workshop {
    #[serde(skip)]
    adventure: Arc<Adventure>,
    place: Place,
    bricks: Vec<Brick>,
    past: Vec<Vec<Brick>>,
    future: Vec<Vec<Brick>>,
    failures: u32,
    /// The latest failure: its name, and the number of its input from 1, or 0.
    mistake: Option<(String, u32)>,
    /// What the hash knows of the trial: its steps and its output so far.
    work: (u64, Vec<u8>),
    #[serde(skip)]
    room: Option<usize>,
    #[serde(skip)]
    costs: Option<Vec<u32>>,
    #[serde(skip)]
    objection: Option<Objection>,
    #[serde(skip)]
    trial: Option<Trial>,
}

pub struct Seen<'a> {
    pub adventure: &'a Adventure,
    pub place: &'a Place,
    /// Also for its demonstration.
    pub room: Option<&'a Room>,
    pub bench: &'a Bench,
    pub bricks: &'a [Brick],
    /// Each brick's instructions, if the program compiles.
    pub costs: Option<&'a [u32]>,
    pub can_undo: bool,
    pub can_redo: bool,
    pub running: bool,
    /// These three are of the latest run, until the bricks change.
    pub objection: Option<&'a Objection>,
    pub verdict: Option<&'a Verdict>,
    pub takes: &'a [Take],
    pub failures: u32,
    /// Once a hint is due: the room's name for the latest mistake, if it has one.
    pub hint: Option<Option<&'a str>>,
}

impl Seen<'_> {
    pub fn listing(&self, case: usize) -> Listing {
        Listing::new(self.adventure, self.bench, case, self.bricks)
    }

    /// A C file that runs every input.
    pub fn export(&self) -> String {
        match self.place {
            Place::Room(_) => export::file(self.adventure, self.bench, self.bricks),
            _ => self.listing(0).text,
        }
    }
}

impl Workshop {
    fn bench(&self) -> &Bench {
        match (&self.place, self.room.map(|it| &self.adventure.rooms[it])) {
            (Place::Demo(_), Some(Room { demo: Some(demo), .. })) => demo,
            (_, Some(room)) => &room.bench,
            _ => &self.adventure.sandbox,
        }
    }

    fn limits(&self) -> Limits {
        if self.room.is_some() { self.adventure.room_limits } else { self.adventure.sandbox_limits }
    }

    fn build(&self, case: usize) -> Result<(Program, Listing), Objection> {
        let listing = Listing::new(&self.adventure, self.bench(), case, &self.bricks);
        Ok((judge::build(&self.bricks, &listing)?, listing))
    }

    fn stop(&mut self) {
        (self.trial, self.objection, self.work) = (None, None, Default::default());
    }

    /// Returns the bricks that were there.
    fn replace(&mut self, bricks: Vec<Brick>) -> Vec<Brick> {
        let old = std::mem::replace(&mut self.bricks, bricks);
        self.stop();
        self.costs = self.build(0).ok().map(|(program, listing)| {
            let counts = program.instructions();
            listing.bricks.map(|line| counts.get(&line).copied().unwrap_or(0)).collect()
        });
        old
    }

    fn change(&mut self, bricks: Vec<Brick>) {
        let old = self.replace(bricks);
        self.past.push(old);
        self.past.drain(..self.past.len().saturating_sub(MAX_UNDO));
        self.future.clear();
    }

    fn trial_of_bricks(&self) -> Result<Trial, Objection> {
        let take = |(case, input): (usize, &crate::content::Case)| {
            let (program, listing) = self.build(case)?;
            if let Place::Room(_) = self.place {
                judge::admit(self.bench(), &self.bricks, &listing, &program)?;
            }
            Ok(Take::new(program, listing, self.limits(), input.failing_malloc))
        };
        let takes = self.bench().cases.iter().enumerate().map(take).collect::<Result<_, _>>()?;
        Ok(Trial::new(takes, self.costs.iter().flatten().sum()))
    }

    fn trial_of_source(&self, text: &str) -> Result<Trial, Objection> {
        let listing = Listing::pasted(text);
        let program =
            listing.compile(false).map_err(|mistake| Objection::Mistake(None, *mistake))?;
        let instructions = program.instructions().values().sum();
        Ok(Trial::new(vec![Take::new(program, listing, self.limits(), None)], instructions))
    }

    fn begin(&mut self, trial: Result<Trial, Objection>, events: &mut Vec<Event>) {
        self.stop();
        match trial {
            Ok(trial) => self.trial = Some(trial),
            Err(objection) => {
                self.fail(objection.name(), 0);
                self.objection = Some(objection);
                events.push(Event::Objected);
            }
        }
    }

    fn fail(&mut self, mistake: &str, case: u32) {
        self.failures = self.failures.saturating_add(1);
        self.mistake = Some((mistake.to_owned(), case));
    }

    fn verdict(&self) -> Option<&Verdict> {
        self.trial.as_ref()?.verdict.as_ref()
    }

    /// The room's own name for the latest mistake: that for this input, or else that for any.
    fn known_mistake(&self) -> Option<&str> {
        let ((name, case), room) = (self.mistake.as_ref()?, &self.adventure.rooms[self.room?]);
        let find = |name: &str| room.wrong.iter().map(|it| &*it.mistake).find(|it| *it == name);
        find(&format!("{name}-{case}")).or_else(|| find(name))
    }
}

impl Rules for Workshop {
    const GAME: &'static str = "memoforge";
    const REVISION: u32 = 1;
    const CONTENT: Embedded = embed!("$CARGO_MANIFEST_DIR/content");
    const POLICIES: &'static [&'static str] = &["best", "idle", "wrong"];

    type Content = Adventure;
    type Setup = Setup;
    type Input = Input;
    type Event = Event;
    type Refusal = Refusal;
    type Seen<'a> = Seen<'a>;

    fn start(adventure: Arc<Adventure>, setup: &Setup, _: u64) -> Result<Self, Refusal> {
        let room = match &setup.place {
            Place::Sandbox => None,
            Place::Room(id) | Place::Demo(id) => {
                let exists = |it: &usize| {
                    matches!(setup.place, Place::Room(_)) || adventure.rooms[*it].demo.is_some()
                };
                Some(
                    adventure
                        .room(id)
                        .filter(exists)
                        .ok_or_else(|| Refusal::NoSuchPlace(id.clone()))?,
                )
            }
        };
        let (bricks, past, future, failures, mistake, work, costs, objection, trial) =
            Default::default();
        let place = setup.place.clone();
        let mut workshop = Self {
            adventure,
            place,
            bricks,
            past,
            future,
            failures,
            mistake,
            work,
            room,
            costs,
            objection,
            trial,
        };
        let bricks = setup.bricks.as_ref().unwrap_or(&workshop.bench().start).clone();
        if !bricks::is_well_formed(&bricks) {
            return Err(Refusal::Malformed);
        }
        workshop.replace(bricks);
        Ok(workshop)
    }

    fn apply(&mut self, input: &Input, events: &mut Vec<Event>) -> Result<(), Refusal> {
        match input {
            Input::Edit(edit) => self
                .change(edit.applied(&self.bricks, &self.bench().palette).ok_or(Refusal::BadEdit)?),
            Input::Reset if self.bricks == self.bench().start => return Err(Refusal::NothingToDo),
            Input::Reset => self.change(self.bench().start.clone()),
            Input::Undo => {
                let bricks = self.past.pop().ok_or(Refusal::NothingToDo)?;
                let old = self.replace(bricks);
                self.future.push(old);
            }
            Input::Redo => {
                let bricks = self.future.pop().ok_or(Refusal::NothingToDo)?;
                let old = self.replace(bricks);
                self.past.push(old);
            }
            Input::Run => self.begin(self.trial_of_bricks(), events),
            Input::RunSource(text) if self.room.is_some() || text.len() > SOURCE_BYTES => {
                return Err(Refusal::NoSource);
            }
            Input::RunSource(text) => self.begin(self.trial_of_source(text), events),
            Input::Stop if self.trial.is_none() && self.objection.is_none() => {
                return Err(Refusal::NothingToDo);
            }
            Input::Stop => self.stop(),
        }
        if matches!(input, Input::Edit(_) | Input::Reset | Input::Undo | Input::Redo) {
            events.push(Event::Changed);
        }
        Ok(())
    }

    fn tick(&mut self, events: &mut Vec<Event>) {
        let Some(trial) = &mut self.trial else { return };
        let room = self.room.filter(|_| matches!(self.place, Place::Room(_)));
        trial.advance(EFFORT_PER_TICK, room.map(|it| &self.adventure.rooms[it]));
        self.work = (
            trial.steps(),
            trial.takes.iter().flat_map(|it| it.film.last().stdout()).copied().collect(),
        );
        events.extend(trial.verdict.as_ref().map(|_| Event::Judged));
        if let Some(Verdict::Failed { case }) = trial.verdict {
            let name = trial.takes[case].failure.as_ref().map_or("", judge::Failure::name);
            self.fail(name, case as u32 + 1);
        }
    }

    fn waits(&self) -> bool {
        self.trial.as_ref().is_none_or(|trial| trial.verdict.is_some())
    }

    fn seen(&self) -> Seen<'_> {
        let due = self.failures >= self.adventure.failures_before_hint
            && matches!(self.place, Place::Room(_));
        Seen {
            adventure: &self.adventure,
            place: &self.place,
            room: self.room.map(|it| &self.adventure.rooms[it]),
            bench: self.bench(),
            bricks: &self.bricks,
            costs: self.costs.as_deref(),
            can_undo: !self.past.is_empty(),
            can_redo: !self.future.is_empty(),
            running: !self.waits(),
            objection: self.objection.as_ref(),
            verdict: self.verdict(),
            takes: self.trial.as_ref().map_or(&[], |it| &it.takes),
            failures: self.failures,
            hint: due.then(|| self.known_mistake()),
        }
    }

    /// That of the latest run. An edit takes it away again, since a room can always be bettered.
    fn outcome(&self) -> Option<Outcome> {
        match self.verdict() {
            Some(Verdict::Passed { .. }) => Some(Outcome::Won),
            Some(Verdict::Failed { .. }) => Some(Outcome::Lost),
            Some(Verdict::Ran) => Some(Outcome::Draw),
            None => self.objection.as_ref().map(|_| Outcome::Lost),
        }
    }

    fn figures(&self) -> Figures {
        let bricks = self.bricks.iter().filter(|it| it.kind != bricks::Kind::End).count();
        let mut figures = Figures::from_iter([("bricks".to_owned(), bricks.into())]);
        if let Some(Verdict::Passed { measures, medals }) = self.verdict() {
            let names = ["instructions", "steps", "lockers"].map(str::to_owned);
            figures.extend(names.into_iter().zip(measures.each().map(Into::into)));
            figures.insert("medals".to_owned(), medals.iter().filter(|it| **it).count().into());
        } else if let Some((name, case)) =
            self.mistake.clone().filter(|_| self.outcome() == Some(Outcome::Lost))
        {
            figures.extend([("mistake".to_owned(), name.into()), ("case".to_owned(), case.into())]);
        }
        figures
    }

    fn scenarios(adventure: &Adventure) -> Vec<(String, Setup)> {
        let setups = adventure
            .rooms
            .iter()
            .map(|room| Setup { place: Place::Room(room.id.clone()), bricks: None });
        setups.map(|setup| (Self::scenario_name(&setup), setup)).collect()
    }

    fn scenario_name(setup: &Setup) -> String {
        match &setup.place {
            Place::Room(id) => id.clone(),
            Place::Demo(id) => format!("{id}/demo"),
            Place::Sandbox => "sandbox".to_owned(),
        }
    }

    fn bot(policy: &str) -> Option<Box<dyn Bot<Self>>> {
        bot::named(policy)
    }

    fn random_input(seen: &Seen<'_>, random: &mut Random) -> Input {
        bot::random_input(seen, random)
    }
}
