//! Bytes, what is known of each, and the blocks that they belong to.
//!
//! Each byte has a tag: 0 for a plain value, a block's number for part of a pointer into that
//! block, or a mark that it is undefined. Copies carry tags, so a pointer copied byte by byte
//! still knows its block.

use std::ops::Range;

use super::Id;
use crate::arithmetic::Int;
use crate::note::Line;
use crate::types::Type;

/// Tags from here up are undefined bytes. What they add is an index into [`Memory::origins`].
pub const UNSET: u32 = 1 << 31;
/// An undefined byte that has never been read.
pub const FRESH: u32 = u32::MAX;
/// The result of a function that returned none.
pub const UNRETURNED: u32 = u32::MAX - 1;

pub const STATICS: usize = 0;
pub const STACK: usize = 1;
pub const HEAP: usize = 2;
/// Each arena's first address. They end differently, since a picture shows the last four digits.
pub const BASES: [u64; 3] = [0x5555_5556_4000, 0x7ffd_8000_e000, 0x5555_7000_a000];

/// The table of blocks is not swept while it is smaller than this.
const MIN_SWEEP: usize = 4096;

#[derive(Clone, Copy, Debug, Default)]
pub struct Value {
    pub bits: u64,
    pub tag: u32,
    /// A bit for each undefined byte.
    pub unset: u8,
}

impl Value {
    pub fn plain(bits: u64) -> Self {
        Self { bits, tag: 0, unset: 0 }
    }

    pub fn int(number: i64) -> Self {
        Self::plain(number.cast_unsigned())
    }

    /// The same pointer, `bytes` further on.
    pub fn plus(self, bytes: u64) -> Self {
        Self { bits: self.bits.wrapping_add(bytes), ..self }
    }

    #[inline]
    pub fn convert(self, int: Int) -> Self {
        let bits = int.convert(self.bits);
        if self.unset == 0 {
            return Self { bits, tag: if int == Int::Bool { 0 } else { self.tag }, unset: 0 };
        }
        // An undefined sign spreads into the bytes above it.
        let own = (0xffu32 >> (8 - int.size())) as u8;
        let spreads = int.is_signed() && self.unset >> (int.size() - 1) & 1 == 1;
        let unset =
            if int == Int::Bool { 1 } else { self.unset & own | if spreads { !own } else { 0 } };
        Self { bits, tag: if unset == 0 { 0 } else { self.tag }, unset }
    }
}

#[derive(Clone, Default)]
pub struct Arena {
    pub bytes: Vec<u8>,
    pub tags: Vec<u32>,
}

impl Arena {
    #[inline]
    pub fn grow(&mut self, length: usize, tag: u32) {
        if length > self.bytes.len() {
            self.bytes.resize(length, 0);
            self.tags.resize(length, tag);
        }
    }

    pub fn cut(&self, range: Range<usize>) -> Self {
        Self { bytes: self.bytes[range.clone()].to_vec(), tags: self.tags[range].to_vec() }
    }

    pub fn paste(&mut self, at: usize, part: &Self) {
        self.bytes[at..][..part.bytes.len()].copy_from_slice(&part.bytes);
        self.tags[at..][..part.tags.len()].copy_from_slice(&part.tags);
    }

    #[inline(always)]
    fn read_sized<const N: usize>(&self, at: usize) -> Value {
        let (mut bytes, tags) = ([0; 8], &self.tags[at..at + N]);
        bytes[..N].copy_from_slice(&self.bytes[at..at + N]);
        let (bits, tag) = (u64::from_le_bytes(bytes), tags[0]);
        if tag < UNSET && tags.iter().fold(0, |odd, it| odd | (it ^ tag)) == 0 {
            return Value { bits, tag, unset: 0 };
        }
        let unset =
            tags.iter().enumerate().map(|(index, tag)| u8::from(*tag >= UNSET) << index).sum();
        Value { bits, tag: tags.iter().copied().find(|tag| *tag >= UNSET).unwrap_or(0), unset }
    }

    #[inline(always)]
    pub fn read(&self, at: usize, int: Int) -> Value {
        match int {
            Int::Signed => self.read_sized::<4>(at).convert(Int::Signed),
            Int::Bool => self.read_sized::<1>(at),
            _ => match int.size() {
                8 => self.read_sized::<8>(at),
                4 => self.read_sized::<4>(at),
                2 => self.read_sized::<2>(at).convert(int),
                _ => self.read_sized::<1>(at).convert(int),
            },
        }
    }

    #[inline(always)]
    fn write_sized<const N: usize>(&mut self, at: usize, value: Value) {
        self.bytes[at..at + N].copy_from_slice(&value.bits.to_le_bytes()[..N]);
        let tags = &mut self.tags[at..at + N];
        tags.fill(value.tag);
        if value.unset != 0 {
            (0..N).filter(|index| value.unset >> index & 1 == 0).for_each(|index| tags[index] = 0);
        }
    }

    #[inline(always)]
    pub fn write(&mut self, at: usize, size: u32, value: Value) {
        match size {
            8 => self.write_sized::<8>(at, value),
            4 => self.write_sized::<4>(at, value),
            2 => self.write_sized::<2>(at, value),
            _ => self.write_sized::<1>(at, value),
        }
    }

    /// The blocks that whole, aligned pointers in `range` lead to.
    pub fn pointers(&self, range: Range<usize>) -> impl Iterator<Item = u32> {
        let words =
            self.tags[range.start.next_multiple_of(8).min(range.end)..range.end].chunks_exact(8);
        words.filter(|tags| (1..UNSET).contains(&tags[0]) && tags[0] == tags[7]).map(|tags| tags[0])
    }
}

/// A variable, a literal or an allocation. Its record outlives it for as long as anything points
/// to it, so that a stale pointer is never taken for one into whatever took its place.
#[derive(Clone, Copy, Debug, Default)]
pub struct Block {
    pub address: u64,
    /// The bytes that may be used: its size while it lives, and then none.
    pub open: u32,
    pub size: u32,
    pub arena: u8,
    pub live: bool,
    pub read_only: bool,
    /// Nothing for the program's arguments.
    pub id: Option<Id>,
    pub born: Line,
    pub died: Line,
    /// When and where a pointer to it last went away.
    pub dropped: (u64, Line),
    /// What a heap block is an array of, once a pointer's type has said so.
    pub element: Option<Type>,
    pub lockers: u32,
}

impl Block {
    pub fn new(arena: usize, start: usize, size: u32, id: Option<Id>, born: Line) -> Self {
        let address = BASES[arena] + start as u64;
        Self {
            address,
            open: size,
            size,
            arena: arena as u8,
            live: true,
            id,
            born,
            ..Self::default()
        }
    }

    pub fn range(&self) -> Range<usize> {
        let start = (self.address - BASES[usize::from(self.arena)]) as usize;
        start..start + self.size as usize
    }

    pub fn is_allocation(&self) -> bool {
        matches!(self.id, Some(Id::Heap(_)))
    }
}

#[derive(Clone)]
pub struct Memory {
    pub arenas: [Arena; 3],
    /// Number 0 is no block.
    pub blocks: Vec<Block>,
    /// The block that a pointer was last followed into.
    pub latest: u32,
    spare: Vec<u32>,
    sweep_at: usize,
    /// For an undefined value: the block and offset that it was first read from.
    pub origins: Vec<(Block, u32)>,
    /// A struct on its way from a function to its caller.
    pub parcel: Arena,
}

impl Default for Memory {
    fn default() -> Self {
        let (arenas, spare, origins, parcel) = Default::default();
        let blocks = vec![Block::default()];
        Self { arenas, blocks, latest: 0, spare, sweep_at: MIN_SWEEP, origins, parcel }
    }
}

impl Memory {
    /// Returns a pointer to its start.
    pub fn add(&mut self, block: Block) -> Value {
        let tag = self.spare.pop().unwrap_or_else(|| {
            self.blocks.push(block);
            self.blocks.len() as u32 - 1
        });
        self.blocks[tag as usize] = block;
        Value { bits: block.address, tag, unset: 0 }
    }

    /// Each place is an arena and an index into it. They may overlap.
    pub fn copy(&mut self, (to, at): (usize, usize), (from, start): (usize, usize), size: usize) {
        let range = start..start + size;
        if let Ok([to, from]) = self.arenas.get_disjoint_mut([to, from]) {
            to.bytes[at..][..size].copy_from_slice(&from.bytes[range.clone()]);
            to.tags[at..][..size].copy_from_slice(&from.tags[range]);
        } else {
            self.arenas[to].bytes.copy_within(range.clone(), at);
            self.arenas[to].tags.copy_within(range, at);
        }
    }

    pub fn kill(&mut self, tag: u32, line: Line) {
        let block = &mut self.blocks[tag as usize];
        (block.live, block.open, block.died) = (false, 0, line);
    }

    pub fn needs_sweeping(&self) -> bool {
        self.spare.is_empty() && self.blocks.len() >= self.sweep_at
    }

    /// Frees the records of dead blocks that nothing points to and that `keep` does not want.
    pub fn sweep(&mut self, held: impl Iterator<Item = u32>, keep: impl Fn(&Block) -> bool) {
        let mut wanted = Vec::from_iter(self.blocks.iter().map(|it| it.live || keep(it)));
        let stored = self.arenas.iter().chain([&self.parcel]).flat_map(|it| &it.tags).copied();
        for tag in stored.chain(held).chain([0]) {
            wanted.get_mut(tag as usize).into_iter().for_each(|it| *it = true);
        }
        self.spare =
            (0..).zip(&wanted).filter(|(_, wanted)| !**wanted).map(|(tag, _)| tag).collect();
        self.spare.iter().for_each(|tag| self.blocks[*tag as usize] = Block::default());
        let bytes: usize = self.arenas.iter().map(|it| it.bytes.len()).sum();
        self.sweep_at = MIN_SWEEP.max(2 * (wanted.len() - self.spare.len()) + bytes / 64);
    }

    /// The block of a pointer. One that was made from a number is looked up by its address.
    pub fn block_of(&self, pointer: Value) -> Option<(u32, &Block)> {
        if pointer.tag != 0 {
            return self.blocks.get(pointer.tag as usize).map(|block| (pointer.tag, block));
        }
        let holds =
            |block: &Block| pointer.bits.wrapping_sub(block.address) < block.size.max(1).into();
        let mut all =
            (0..).zip(&self.blocks).skip(1).filter(|(_, it)| it.address != 0 && holds(it));
        all.clone().find(|(_, block)| block.live).or_else(|| all.next())
    }

    pub fn weight(&self) -> usize {
        let bytes: usize = self.arenas.iter().map(|it| it.bytes.len()).sum();
        5 * bytes + size_of::<Block>() * (self.blocks.len() + self.origins.len())
    }
}
