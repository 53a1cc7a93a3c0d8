//! Whether a program may run, and whether its run has met the target.

use std::collections::{BTreeMap, BTreeSet};

use memoforge_machine::{Content, End, Fault, Id, Mistake, Picture, Program, Shelf, State, words};
use serde::{Deserialize, Serialize};

use crate::bricks::{self, Brick, Kind};
use crate::content::{Bench, Target};
use crate::{Listing, Room, Take};

/// The lockers of a shelf that are compared.
pub const MOST_CELLS: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Measures {
    pub instructions: u32,
    /// Over all the inputs.
    pub steps: u32,
    /// On the input that needs most.
    pub lockers: u32,
}

impl Measures {
    pub fn each(self) -> [u32; 3] {
        [self.instructions, self.steps, self.lockers]
    }

    pub fn best_with(self, other: Self) -> Self {
        let [instructions, steps, lockers] =
            std::array::from_fn(|it| self.each()[it].min(other.each()[it]));
        Self { instructions, steps, lockers }
    }

    /// Solved, and then whether each measure is within its threshold.
    pub fn medals(self, thresholds: Self) -> [bool; 4] {
        std::array::from_fn(|it| it == 0 || self.each()[it - 1] <= thresholds.each()[it - 1])
    }
}

/// Why a program is not run. Each but the last names a brick.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Objection {
    EmptySlot(usize, usize),
    /// A token that does not belong in a slot, or a bracket that is not closed there.
    Stray(usize, String),
    NotOffered(usize, String),
    Mistake(Option<usize>, Mistake),
    Variable(usize),
    Loop(usize),
    Forbidden(usize, String),
    TooLong {
        instructions: u32,
        most: u32,
    },
}

impl Objection {
    pub fn brick(&self) -> Option<usize> {
        match self {
            Self::EmptySlot(at, _)
            | Self::Stray(at, _)
            | Self::NotOffered(at, _)
            | Self::Forbidden(at, _) => Some(*at),
            Self::Variable(at) | Self::Loop(at) => Some(*at),
            Self::Mistake(at, _) => *at,
            Self::TooLong { .. } => None,
        }
    }

    /// The name of the mistake, for hints.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Variable(_) | Self::Loop(_) | Self::Forbidden(..) | Self::TooLong { .. } => {
                "constraint"
            }
            _ => "compile",
        }
    }
}

/// The program, if every slot is filled and it compiles.
pub fn build(bricks: &[Brick], listing: &Listing) -> Result<Program, Objection> {
    for (at, brick) in bricks.iter().enumerate() {
        for (slot, text) in brick.slots.iter().enumerate() {
            if text.is_empty() && !brick.may_be_empty(slot) {
                return Err(Objection::EmptySlot(at, slot));
            }
            bricks::stray(text)
                .map_or(Ok(()), |word| Err(Objection::Stray(at, word.to_owned())))?;
        }
    }
    listing.compile(true).map_err(|it| Objection::Mistake(listing.brick_at(it.line.number), *it))
}

/// Holds a program to what its room offers and demands.
pub fn admit(
    bench: &Bench,
    bricks: &[Brick],
    listing: &Listing,
    program: &Program,
) -> Result<(), Objection> {
    let own = bench.function.as_ref().map(|it| &*it.name);
    let offered =
        |name: &str| Some(name) == own || bench.palette.iter().any(|it| it.name() == name);
    let called = program
        .mentions
        .iter()
        .filter_map(|(name, line)| Some((listing.brick_at(line.number)?, &**name)));
    let used = bricks
        .iter()
        .enumerate()
        .filter(|(_, it)| it.kind != Kind::End)
        .map(|(at, it)| (at, it.name()));
    if let Some((at, name)) = used.chain(called).find(|(_, name)| !offered(name)) {
        return Err(Objection::NotOffered(at, name.to_owned()));
    }
    let Some(constraints) = &bench.constraints else { return Ok(()) };
    let declared = program.declarations().find_map(|line| listing.brick_at(line.number));
    declared
        .filter(|_| constraints.no_variable)
        .map_or(Ok(()), |at| Err(Objection::Variable(at)))?;
    for (at, brick) in bricks.iter().enumerate() {
        if constraints.no_loop && matches!(brick.kind, Kind::While | Kind::For) {
            return Err(Objection::Loop(at));
        }
        let line = brick.line();
        if let Some((_, word)) =
            words(&line).find(|(_, word)| constraints.without.iter().any(|it| it == word))
        {
            return Err(Objection::Forbidden(at, word.to_owned()));
        }
    }
    let instructions = program.instructions().values().sum();
    match constraints.instructions.filter(|most| instructions > *most) {
        Some(most) => Err(Objection::TooLong { instructions, most }),
        None => Ok(()),
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Failure {
    Fault(Fault),
    Leak(Vec<Id>),
    Memory,
    Output,
}

impl Failure {
    /// The name of the mistake, for hints.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Fault(fault) => fault.kind.name(),
            Self::Leak(_) => "leak",
            Self::Memory => "memory",
            Self::Output => "output",
        }
    }
}

/// A locker of the target that the run has not matched.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Difference {
    /// As C would name it.
    pub path: String,
    /// A shelf and an offset, in the target and in the run.
    pub goal: (Id, u32),
    pub own: (Id, u32),
    pub wanted: Content,
    /// Nothing if the run's block is too short to have that locker.
    pub found: Option<Content>,
}

/// The variables of `main` that the bricks did not declare.
fn given<'a>(picture: &'a Picture, listing: &Listing) -> impl Iterator<Item = &'a Shelf> {
    picture.shelves.iter().filter(|it| {
        matches!(it.id, Id::Local { depth: 0, .. }) && !listing.bricks.contains(&it.born.number)
    })
}

/// `roots`, and every shelf that they lead to.
fn reach<'a>(picture: &'a Picture, roots: impl Iterator<Item = &'a Shelf>) -> BTreeSet<Id> {
    let (mut reached, mut pending) = (BTreeSet::new(), Vec::from_iter(roots));
    while let Some(shelf) = pending.pop() {
        let targets = shelf.cells.iter().filter_map(|cell| match cell.content {
            Content::Pointer { place: Some((id, _)), .. } => picture.shelf(id),
            _ => None,
        });
        if reached.insert(shelf.id) {
            pending.extend(targets);
        }
    }
    reached
}

/// The allocations that whoever gave the variables could never free.
pub fn leaks(picture: &Picture, listing: &Listing) -> Vec<Id> {
    let reached = reach(picture, given(picture, listing));
    let lives = picture
        .shelves
        .iter()
        .filter(|it| matches!(it.id, Id::Heap(_)) && it.state != State::Freed);
    lives.map(|it| it.id).filter(|id| !reached.contains(id)).collect()
}

/// The part of a reference solution's last picture that other solutions must match.
pub fn goal(picture: &Picture, listing: &Listing, ignore: &[String]) -> Picture {
    let reached = reach(picture, given(picture, listing).filter(|it| !ignore.contains(&it.name)));
    Picture {
        shelves: picture.shelves.iter().filter(|it| reached.contains(&it.id)).cloned().collect(),
        left_out: 0,
    }
}

/// Walks a target and a run side by side. Addresses do not matter, only shapes and values.
struct Comparison<'a> {
    goal: &'a Picture,
    own: &'a Picture,
    pairs: BTreeMap<Id, Id>,
    pending: std::collections::VecDeque<(String, &'a Shelf, &'a Shelf)>,
    /// Blocks numbered below this must be the very same.
    fixed: u32,
}

impl Comparison<'_> {
    fn matches(&mut self, path: &str, wanted: &Content, found: &Content) -> bool {
        let byte = |it: &Content| match it {
            Content::Character(byte) => Some(*byte),
            Content::Number(number) => u8::try_from(*number).ok(),
            _ => None,
        };
        match (wanted, found) {
            (Content::Undefined, _)
            | (
                Content::Pointer { live: false, .. },
                Content::Pointer { live: false, .. } | Content::Null,
            ) => true,
            (
                Content::Pointer { place: Some((goal, at)), live: true, .. },
                Content::Pointer { place: Some((own, offset)), live: true, .. },
            ) => at == offset && self.pair(path, *goal, *own),
            (Content::Pointer { .. }, _) => false,
            (Content::Character(_), _) => byte(wanted) == byte(found),
            _ => wanted == found,
        }
    }

    fn pair(&mut self, path: &str, goal: Id, own: Id) -> bool {
        if let Some(known) = self.pairs.get(&goal) {
            return *known == own;
        }
        let alike = match (goal, own) {
            (Id::Heap(a), Id::Heap(b)) => a == b || a.min(b) >= self.fixed,
            (Id::Static(_), Id::Static(_)) => true,
            _ => false,
        };
        let shelves = self.goal.shelf(goal).zip(self.own.shelf(own));
        let Some((a, b)) = shelves.filter(|_| alike && self.pairs.values().all(|it| *it != own))
        else {
            return false;
        };
        self.pairs.insert(goal, own);
        self.pending.push_back((path.to_owned(), a, b));
        true
    }
}

fn differences(
    target: &Target,
    own: &Picture,
    listing: &Listing,
    same_blocks: bool,
) -> Vec<Difference> {
    let blocks =
        target.start.shelves.iter().filter(|it| matches!(it.id, Id::Heap(_))).count() as u32;
    let (pairs, pending) = Default::default();
    let mut walk = Comparison {
        goal: &target.goal,
        own,
        pairs,
        pending,
        fixed: if same_blocks { blocks } else { 0 },
    };
    for goal in target.goal.shelves.iter().filter(|it| matches!(it.id, Id::Local { .. })) {
        if let Some(shelf) = given(own, listing).find(|it| it.name == goal.name) {
            walk.pairs.insert(goal.id, shelf.id);
            walk.pending.push_back((goal.name.clone(), goal, shelf));
        }
    }
    let mut differences = Vec::new();
    while let Some((name, goal, shelf)) = walk.pending.pop_front() {
        for cell in goal.cells.iter().filter(|it| it.content != Content::Undefined) {
            let path = format!("{name}{}", cell.path);
            let found = shelf
                .cells
                .iter()
                .find(|it| (it.offset, it.size) == (cell.offset, cell.size))
                .map(|it| &it.content);
            if !found.is_some_and(|found| walk.matches(&path, &cell.content, found)) {
                let (goal, own) = ((goal.id, cell.offset), (shelf.id, cell.offset));
                differences.push(Difference {
                    path,
                    goal,
                    own,
                    wanted: cell.content.clone(),
                    found: found.cloned(),
                });
            }
        }
    }
    differences
}

/// What is wrong with a finished run. With no room, only faults and leaks are.
pub fn judge(take: &Take, room: Option<(&Room, &Target)>) -> (Option<Failure>, Vec<Difference>) {
    let machine = take.film.last();
    if let Some(End::Fault(fault)) = machine.end() {
        return (Some(Failure::Fault(fault.clone())), Vec::new());
    }
    let Some((room, target)) = room else {
        let lost =
            Vec::from_iter(machine.unfreed().iter().filter(|it| it.lost.is_some()).map(|it| it.id));
        return ((!lost.is_empty()).then_some(Failure::Leak(lost)), Vec::new());
    };
    let picture = machine.picture(MOST_CELLS);
    let mut lost = leaks(&picture, &take.listing);
    lost.extend(machine.unfreed().iter().map(|it| it.id).filter(|id| picture.shelf(*id).is_none()));
    let differences = differences(target, &picture, &take.listing, room.same_blocks);
    let failure = if !lost.is_empty() {
        Some(Failure::Leak(lost))
    } else if !differences.is_empty() || machine.end().is_some() {
        Some(Failure::Memory)
    } else {
        (machine.stdout() != target.output).then_some(Failure::Output)
    };
    (failure, differences)
}
