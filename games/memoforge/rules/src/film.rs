//! A run that can be wound to any beat: copies of the machine along the way, from which the beats
//! in between are run again.

use std::sync::Arc;

use memoforge_machine::{Halt, Machine};

/// Past either of these, every other copy is dropped.
const MAX_KEYS: usize = 256;
const MAX_WEIGHT: usize = 64 << 20;

/// Position 0 is just before the player's code, and each further one is a beat, or the end.
#[derive(Clone)]
pub struct Film {
    keys: Vec<(u32, Arc<Machine>)>,
    /// The effort between copies.
    gap: u64,
    length: u32,
    last: Machine,
}

impl Film {
    pub(crate) fn new(first: Machine) -> Self {
        Self { keys: vec![(0, Arc::new(first.clone()))], gap: 256, length: 0, last: first }
    }

    /// Runs towards the next position, for at most `effort`.
    pub(crate) fn extend(&mut self, effort: u64) -> Halt {
        if self.last.end().is_some() {
            return Halt::Ended;
        }
        let halt = self.last.advance(effort);
        self.length += u32::from(halt != Halt::Busy);
        let since = self.last.effort() - self.keys.last().map_or(0, |key| key.1.effort());
        if halt == Halt::Beat && since >= self.gap {
            self.keys.push((self.length, Arc::new(self.last.clone())));
            if self.keys.len() > MAX_KEYS || self.keys.len() * self.last.weight() > MAX_WEIGHT {
                self.keys = self.keys.iter().step_by(2).cloned().collect();
                self.gap *= 2;
            }
        }
        halt
    }

    /// The last position.
    pub fn length(&self) -> u32 {
        self.length
    }

    pub fn last(&self) -> &Machine {
        &self.last
    }

    /// Takes `machine` from one position to the next.
    pub fn wind(machine: &mut Machine) {
        while machine.advance(u64::MAX) == Halt::Busy {}
    }

    pub fn machine_at(&self, position: u32) -> Machine {
        let (at, key) = &self.keys[self.keys.partition_point(|key| key.0 <= position) - 1];
        let mut machine = Machine::clone(key);
        (*at..position.min(self.length)).for_each(|_| Self::wind(&mut machine));
        machine
    }
}
