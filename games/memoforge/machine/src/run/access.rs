//! Reading and writing through pointers, each time checked against the pointer's own block.

use std::ops::Range;

use super::memory::{BASES, Block, FRESH, STACK, STATICS, UNSET, Value};
use super::{FaultKind, Id, Machine, Ran};
use crate::arithmetic::Int;
use crate::code::Spot;
use crate::limits::BYTES_PER_STEP;
use crate::note::{Line, Topic};

/// Beyond this many, an undefined value no longer says where it came from.
const MAX_ORIGINS: usize = 20_000;
/// Addresses this near to 0 are `NULL` with an offset.
const NULL_REACH: u64 = 1 << 20;

/// An arena and an index into it.
pub type Found = (usize, usize);

impl Machine {
    pub(super) fn lay_out_statics(&mut self) -> Ran<()> {
        let (program, limit) = (self.program.clone(), self.settings.limits.static_bytes);
        for (index, object) in (0..).zip(&program.statics) {
            let size = program.types.size(object.ty).unwrap_or(0);
            if self.memory.arenas[STATICS].bytes.len() + size as usize > limit as usize + (1 << 16)
            {
                let note = Topic::TooLarge.note().number("limit", limit >> 10);
                return Err(self.fault(FaultKind::MemoryLimit, note).at(object.line).into());
            }
            self.add_static(
                size,
                object.text.as_deref().unwrap_or_default(),
                Some(Id::Static(index)),
                object.line,
            );
        }
        Ok(())
    }

    pub(super) fn add_static(
        &mut self,
        size: u32,
        text: &[u8],
        id: Option<Id>,
        line: Line,
    ) -> Value {
        let arena = &mut self.memory.arenas[STATICS];
        let start = arena.bytes.len().next_multiple_of(16);
        arena.grow(start + size as usize, 0);
        arena.bytes[start..][..text.len()].copy_from_slice(text);
        self.memory.add(Block::new(STATICS, start, size, id, line))
    }

    #[inline]
    pub(super) fn charge(&mut self, bytes: usize) {
        self.effort += bytes as u64 / BYTES_PER_STEP;
    }

    /// Where `size` bytes at `pointer` are kept, if the program may use them.
    #[inline(always)]
    pub(super) fn locate(&mut self, pointer: Value, size: u64, write: bool) -> Ran<Found> {
        if let Some(block) = self.memory.blocks.get(pointer.tag as usize) {
            let (offset, open) = (pointer.bits.wrapping_sub(block.address), u64::from(block.open));
            if offset < open && size <= open - offset && !(write && block.read_only) {
                let arena = usize::from(block.arena);
                self.memory.latest = pointer.tag;
                return Ok((arena, (pointer.bits - BASES[arena]) as usize));
            }
        }
        self.locate_slowly(pointer, size, write)
    }

    #[cold]
    fn locate_slowly(&mut self, pointer: Value, size: u64, write: bool) -> Ran<Found> {
        let (tag, block) = self.known_block(pointer)?;
        self.memory.latest = tag;
        let offset = pointer.bits.wrapping_sub(block.address).cast_signed();
        let fits =
            u64::try_from(offset).is_ok_and(|it| it.saturating_add(size) <= block.size.into());
        let (kind, topic) = match block {
            Block { live: false, .. } if block.is_allocation() => {
                (FaultKind::UseAfterFree, Topic::AfterFree)
            }
            Block { live: false, .. } => (FaultKind::DanglingLocal, Topic::DeadLocal),
            _ if !fits => (FaultKind::OutOfBounds, Topic::Outside),
            Block { read_only: true, .. } if write => (FaultKind::WriteToConstant, Topic::ReadOnly),
            _ => return Ok((block.arena.into(), block.range().start + offset as usize)),
        };
        let note = topic.note().text("how", if write { "write" } else { "read" });
        let note = note.number("size", size).number("offset", offset);
        Err(self.fault(kind, note).about(self, tag, offset).into())
    }

    /// The block of a pointer that is about to be followed or freed.
    pub(super) fn known_block(&mut self, pointer: Value) -> Ran<(u32, Block)> {
        if pointer.unset != 0 {
            return Err(self.unset(pointer, Topic::UnsetPointer));
        }
        if pointer.tag == 0 && pointer.bits.wrapping_add(NULL_REACH) < 2 * NULL_REACH {
            let mut fault = self.fault(
                FaultKind::NullDereference,
                Topic::Null.note().number("offset", pointer.bits.cast_signed()),
            );
            fault
                .notes
                .extend(self.heap.refused.map(|line| Topic::HeapFull.note().line("born", line)));
            return Err(fault.into());
        }
        self.charge(if pointer.tag == 0 { 4 * self.memory.blocks.len() } else { 0 });
        let wild = || {
            self.fault(
                FaultKind::WildPointer,
                Topic::WildPointer.of(format!("{:#x}", pointer.bits)),
            )
            .into()
        };
        self.memory.block_of(pointer).map(|(tag, block)| (tag, *block)).ok_or_else(wild)
    }

    #[inline(always)]
    pub(super) fn locate_scalar(&mut self, pointer: Value, size: u32, write: bool) -> Ran<Found> {
        let found = self.locate(pointer, size.into(), write)?;
        if pointer.bits & u64::from(size - 1) != 0 {
            return Err(self.misaligned(pointer, size));
        }
        Ok(found)
    }

    /// The locker of an operation, which takes the address on top unless it is in the frame.
    #[inline(always)]
    pub(super) fn spot(&mut self, spot: Spot, size: u32, write: bool) -> Ran<Found> {
        if spot != Spot::POINTED {
            return Ok((STACK, self.base + spot.0 as usize));
        }
        let pointer = self.pop();
        self.locate_scalar(pointer, size, write)
    }

    #[inline(always)]
    pub(super) fn load(&mut self, (arena, at): Found, int: Int) -> Value {
        let value = self.memory.arenas[arena].read(at, int);
        if self.trail.on {
            self.note_read((arena, at));
        }
        if value.tag == FRESH { self.with_origin(value, (arena, at)) } else { value }
    }

    /// Makes an undefined value remember the locker that it was read from.
    #[cold]
    fn with_origin(&mut self, value: Value, (arena, at): Found) -> Value {
        if self.memory.origins.len() >= MAX_ORIGINS {
            return value;
        }
        let address = BASES[arena] + at as u64 + u64::from(value.unset.trailing_zeros());
        let latest = Some(self.memory.blocks[self.memory.latest as usize])
            .filter(|it| it.live && address.wrapping_sub(it.address) < it.size.into());
        let block = self.variable_at(address).or(latest);
        self.charge(self.frames.last().map_or(0, |it| it.variables.1 - it.variables.0) as usize);
        let Some(block) = block else { return value };
        self.memory.origins.push((block, (address - block.address) as u32));
        Value { tag: UNSET + self.memory.origins.len() as u32 - 1, ..value }
    }

    #[inline(always)]
    pub(super) fn store(&mut self, (arena, at): Found, size: u32, value: Value) {
        if size == 8 {
            self.drop_pointer(self.memory.arenas[arena].tags[at]);
        }
        if self.trail.on {
            self.note_write((arena, at));
        }
        self.memory.arenas[arena].write(at, size, value);
    }

    /// Notes that a pointer with this tag has gone, in case it was the last.
    #[inline(always)]
    pub(super) fn drop_pointer(&mut self, tag: u32) {
        if (1..UNSET).contains(&tag) {
            self.memory.blocks[tag as usize].dropped = (self.effort, self.line());
        }
    }

    /// Gives up what some bytes hold, and tags them afresh.
    #[inline(always)]
    pub(super) fn wipe(&mut self, arena: usize, range: Range<usize>, tag: u32) {
        self.give_up(arena, range.clone());
        self.memory.arenas[arena].tags[range].fill(tag);
    }

    #[inline(always)]
    fn give_up(&mut self, arena: usize, range: Range<usize>) {
        let mut at = range.start.next_multiple_of(8);
        while at < range.end {
            self.drop_pointer(self.memory.arenas[arena].tags[at]);
            at += 8;
        }
        self.charge(range.len());
    }

    pub(super) fn fill(&mut self, to: Value, size: u64, byte: Value) -> Ran<()> {
        if size > 0 {
            let (arena, at) = self.locate(to, size, true)?;
            let range = at..at + size as usize;
            self.wipe(arena, range.clone(), if byte.unset == 0 { 0 } else { byte.tag });
            self.memory.arenas[arena].bytes[range].fill(byte.bits as u8);
        }
        Ok(())
    }

    /// Copies bytes with all that is known of them.
    pub(super) fn copy(&mut self, to: Value, from: Value, size: u64) -> Ran<()> {
        if size > 0 {
            let (source, target) = (self.locate(from, size, false)?, self.locate(to, size, true)?);
            self.give_up(target.0, target.1..target.1 + size as usize);
            self.memory.copy(target, source, size as usize);
            if self.trail.on {
                self.note_read(source);
                self.note_write(target);
            }
        }
        Ok(())
    }
}
