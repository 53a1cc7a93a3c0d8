//! The allocations that no pointer leads to any more.

use std::cmp::Reverse;

use super::memory::{HEAP, STACK, STATICS};
use super::{Id, Machine};
use crate::note::{Line, Note, Topic};

/// A block that has not been freed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Leak {
    pub id: Id,
    pub size: u32,
    pub born: Line,
    /// Where the last pointer to it went, unless one is left.
    pub lost: Option<Line>,
}

impl Leak {
    pub fn note(&self) -> Note {
        let note = self
            .lost
            .map_or(Topic::NeverFreed.note(), |line| Topic::Lost.note().line("died", line));
        note.number("size", self.size).line("born", self.born)
    }
}

impl Machine {
    /// Gives `mark` to the blocks of `tags` and to all that they lead to, unless they have one.
    fn spread(&self, mut tags: Vec<u32>, mark: Option<Line>, marks: &mut [Option<Option<Line>>]) {
        while let Some(tag) = tags.pop() {
            if let Some(block) = self.memory.blocks.get(tag as usize)
                && block.live
                && usize::from(block.arena) == HEAP
                && marks[tag as usize].is_none()
            {
                marks[tag as usize] = Some(mark);
                tags.extend(self.memory.arenas[HEAP].pointers(block.range()));
            }
        }
    }

    /// Every allocation that is not freed, oldest first.
    pub fn unfreed(&self) -> Vec<Leak> {
        let (arenas, blocks) = (&self.memory.arenas, &self.memory.blocks);
        let whole = [&arenas[STATICS], &self.memory.parcel]
            .into_iter()
            .flat_map(|it| it.pointers(0..it.tags.len()));
        let stack = arenas[STACK].pointers(0..self.frames.last().map_or(0, |frame| frame.end));
        let held = self.values.iter().map(|value| value.tag).chain(self.handles.iter().copied());
        let mut marks = vec![None; blocks.len()];
        self.spread(whole.chain(stack).chain(held).collect(), None, &mut marks);

        // What hangs from a lost block was lost with it, so the latest losses go first.
        let mut all =
            Vec::from_iter((0..).zip(blocks).filter(|(_, it)| it.live && it.is_allocation()));
        all.sort_by_key(|(_, block)| Reverse(block.dropped.0));
        all.iter()
            .for_each(|(tag, block)| self.spread(vec![*tag], Some(block.dropped.1), &mut marks));
        let leaks = all.into_iter().filter_map(|(tag, block)| {
            Some(Leak {
                id: block.id?,
                size: block.size,
                born: block.born,
                lost: marks[tag as usize]?,
            })
        });
        let mut leaks = Vec::from_iter(leaks);
        leaks.sort_by_key(|leak| leak.id);
        leaks
    }
}
