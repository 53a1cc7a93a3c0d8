//! A position in a film, and what memory looks like there.

use memoforge_machine::{Beat, Machine, Picture};
use memoforge_rules::Film;

use super::plan::MOST_CELLS;

pub struct Reel {
    pub position: u32,
    pub machine: Machine,
    /// Before and after the beat that leads here.
    pub before: Picture,
    pub picture: Picture,
    pub beat: Option<Beat>,
    pub printed: bool,
}

impl Reel {
    pub fn new(film: &Film) -> Self {
        let machine = film.machine_at(0);
        let picture = machine.picture(MOST_CELLS);
        Self { position: 0, machine, before: picture.clone(), picture, beat: None, printed: false }
    }

    pub fn seek(&mut self, film: &Film, position: u32) {
        let Some(previous) = position.min(film.length()).checked_sub(1) else {
            return *self = Self::new(film);
        };
        if previous == self.position {
            self.before = std::mem::take(&mut self.picture);
        } else {
            match previous.checked_sub(self.position) {
                Some(ahead @ ..4096) => (0..ahead).for_each(|_| Film::wind(&mut self.machine)),
                _ => self.machine = film.machine_at(previous),
            }
            self.before = self.machine.picture(MOST_CELLS);
        }
        let written = self.machine.stdout().len();
        Film::wind(&mut self.machine);
        self.printed = self.machine.stdout().len() > written;
        (self.position, self.picture, self.beat) =
            (previous + 1, self.machine.picture(MOST_CELLS), self.machine.beat());
    }
}
