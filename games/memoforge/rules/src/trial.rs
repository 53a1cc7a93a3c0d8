//! Running a program on each input in turn, a slice at a time.

use std::collections::VecDeque;

use memoforge_machine::{Buffering, Content, Deed, Halt, Limits, Machine, Program, Settings};

use crate::judge::{self, Difference, Failure, Measures};
use crate::{Film, Listing, Room};

/// The run of one input.
#[derive(Clone)]
pub struct Take {
    pub listing: Listing,
    pub film: Film,
    pub failure: Option<Failure>,
    /// Between its last picture and the target.
    pub differences: Vec<Difference>,
}

impl Take {
    /// The given variables are set at once, before the film starts.
    pub(crate) fn new(
        program: Program,
        listing: Listing,
        limits: Limits,
        failing_allocation: Option<u32>,
    ) -> Self {
        // Whoever watches sees each character as it is printed.
        let settings = Settings {
            watched: true,
            buffering: Buffering::Off,
            failing_allocation,
            ..Settings::new(limits)
        };
        let mut first = Machine::new(program.into(), settings);
        Film::wind(&mut first);
        let (mut ahead, mut beats) = (first.clone(), 0);
        let is_given = |it: &Machine| {
            it.halted_on()
                .is_some_and(|(_, line, depth)| depth == 0 && line.number <= listing.given)
        };
        while is_given(&ahead) {
            Film::wind(&mut ahead);
            beats += 1;
        }
        (1..beats).for_each(|_| Film::wind(&mut first));
        Self { listing, film: Film::new(first), failure: None, differences: Vec::new() }
    }

    /// `main` is about to end. The run stops there, while its variables can still be seen.
    fn is_returning(&self) -> bool {
        let machine = self.film.last();
        matches!(machine.halted_on(), Some((Deed::Return, _, 0)))
            && machine.beat().is_some_and(|it| it.value != Some(Content::Undefined))
    }

    /// Runs on for about `effort`. Returns whether it is over.
    pub(crate) fn shoot(&mut self, effort: u64) -> bool {
        let until = self.film.last().effort().saturating_add(effort);
        while let Some(left @ 1..) = until.checked_sub(self.film.last().effort()) {
            if self.film.extend(left) == Halt::Ended || self.is_returning() {
                return true;
            }
        }
        false
    }
}

/// What a whole trial has found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// With the medals, in the order solved, instructions, steps, lockers.
    Passed { measures: Measures, medals: [bool; 4] },
    /// On this input, which is the last that was run.
    Failed { case: usize },
    /// There was no target.
    Ran,
}

#[derive(Clone)]
pub struct Trial {
    waiting: VecDeque<Take>,
    pub takes: Vec<Take>,
    pub instructions: u32,
    pub verdict: Option<Verdict>,
}

impl Trial {
    pub fn new(takes: Vec<Take>, instructions: u32) -> Self {
        Self { waiting: takes.into(), takes: Vec::new(), instructions, verdict: None }
    }

    /// Of all its runs so far.
    pub fn steps(&self) -> u64 {
        self.takes.iter().chain(&self.waiting).map(|take| take.film.last().steps()).sum()
    }

    pub fn advance(&mut self, effort: u64, room: Option<&Room>) {
        let Some(mut take) = self.waiting.pop_front_if(|take| take.shoot(effort)) else { return };
        let case = self.takes.len();
        (take.failure, take.differences) =
            judge::judge(&take, room.map(|room| (room, &room.bench.targets[case])));
        let failed = take.failure.is_some();
        self.takes.push(take);
        self.verdict = match room {
            None => Some(Verdict::Ran),
            Some(_) if failed => Some(Verdict::Failed { case }),
            Some(_) if !self.waiting.is_empty() => None,
            Some(room) => {
                let machines = || self.takes.iter().map(|take| take.film.last());
                let measures = Measures {
                    instructions: self.instructions,
                    steps: machines().map(|it| it.steps() as u32).sum(),
                    lockers: machines().map(Machine::peak_lockers).max().unwrap_or(0),
                };
                Some(Verdict::Passed { measures, medals: measures.medals(room.medals) })
            }
        };
    }
}
