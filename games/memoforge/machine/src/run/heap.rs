//! `malloc` and `free`. Like a real allocator, it gives freed memory out again at once.

use std::collections::BTreeMap;

use super::memory::{Block, FRESH, HEAP, Value};
use super::{FaultKind, Id, Machine, Ran};
use crate::note::{Line, Topic};
use crate::types::Type;

/// The gap before each block, where a real allocator keeps its size.
const HEADER: u64 = 16;
const ENOMEM: u64 = 12;

#[derive(Clone, Default)]
pub struct Heap {
    /// The starts of freed blocks, by their room.
    spare: BTreeMap<u64, Vec<u32>>,
    /// Of live allocations: the bytes asked for, those with their headers, and counted lockers.
    pub bytes: u32,
    used: u64,
    pub lockers: u32,
    allocations: u32,
    counted_allocations: u32,
    /// Where an allocation last returned `NULL`.
    pub refused: Option<Line>,
}

/// Sizes are rounded up by a quarter at most, so that a block that keeps growing reuses its room.
fn room_for(size: u64) -> u64 {
    HEADER + size.max(1).next_multiple_of((size.next_power_of_two() / 8).max(16))
}

impl Machine {
    pub(super) fn take_room(&mut self, size: u64, id: Id, allowed: bool) -> Option<Value> {
        let limit = u64::from(self.settings.limits.heap_bytes);
        if !allowed || size > limit || self.heap.used + size + HEADER > limit {
            return None;
        }
        let (room, arena) = (room_for(size), &mut self.memory.arenas[HEAP]);
        let start = match self.heap.spare.get_mut(&room).and_then(Vec::pop) {
            Some(start) => start as usize,
            None if arena.bytes.len() as u64 + room > 2 * limit => return None,
            None => {
                let start = arena.bytes.len() + HEADER as usize;
                arena.grow(arena.bytes.len() + room as usize, FRESH);
                self.charge(room as usize);
                start
            }
        };
        let (line, lockers) = (self.line(), u32::from(self.trail.on && self.is_counted()));
        self.heap.used += size + HEADER;
        self.heap.lockers += lockers;
        let block = Block::new(HEAP, start, size as u32, Some(id), line);
        Some(self.memory.add(Block { lockers, dropped: (self.effort, line), ..block }))
    }

    /// `NULL` if there is no room.
    pub(super) fn allocate(&mut self, size: u64) -> Value {
        let counted = self.settings.failing_allocation.is_some() && self.is_counted();
        self.heap.counted_allocations += u32::from(counted);
        let fails =
            counted && self.settings.failing_allocation == Some(self.heap.counted_allocations);
        let Some(pointer) = self.take_room(size, Id::Heap(self.heap.allocations), !fails) else {
            self.heap.refused = Some(self.line());
            self.set_errno(ENOMEM);
            return Value::plain(0);
        };
        self.heap.allocations += 1;
        self.heap.bytes += size as u32;
        pointer
    }

    pub(super) fn shape(&mut self, pointer: Value, element: Type) {
        let Some(block) = self.memory.blocks.get_mut(pointer.tag as usize) else { return };
        if block.live && usize::from(block.arena) == HEAP && block.element.is_none() {
            block.element = Some(element);
            if block.lockers > 0 {
                let types = &self.program.types;
                let count = block.size.div_ceil(types.size(element).unwrap_or(1).max(1));
                block.lockers =
                    count.saturating_mul(types.lockers(element)).clamp(1, block.size.max(1));
                self.heap.lockers += block.lockers - 1;
            }
        }
    }

    /// The block that `free` or `realloc` is given, which must be the start of a live allocation.
    pub(super) fn allocation(&mut self, pointer: Value) -> Ran<(u32, Block)> {
        if pointer.unset == 0 && self.memory.block_of(pointer).is_none() {
            let note = Topic::WildPointer.of(format!("{:#x}", pointer.bits));
            return Err(self.fault(FaultKind::InvalidFree, note).into());
        }
        let (tag, block) = self.known_block(pointer)?;
        let offset = pointer.bits.wrapping_sub(block.address).cast_signed();
        let (kind, note) = match block {
            _ if !block.is_allocation() => (FaultKind::InvalidFree, Topic::FreeNotHeap.note()),
            _ if offset != 0 => {
                (FaultKind::InvalidFree, Topic::FreeInside.note().number("offset", offset))
            }
            Block { live: false, .. } => (FaultKind::DoubleFree, Topic::DoubleFree.note()),
            _ => return Ok((tag, block)),
        };
        Err(self.fault(kind, note).about(self, tag, offset).into())
    }

    pub(super) fn release(&mut self, tag: u32) {
        let block = self.memory.blocks[tag as usize];
        self.wipe(HEAP, block.range(), FRESH);
        self.memory.kill(tag, self.line());
        self.heap
            .spare
            .entry(room_for(block.size.into()))
            .or_default()
            .push(block.range().start as u32);
        self.heap.used -= u64::from(block.size) + HEADER;
        self.heap.lockers -= block.lockers;
        self.heap.bytes -= if block.is_allocation() { block.size } else { 0 };
    }
}
