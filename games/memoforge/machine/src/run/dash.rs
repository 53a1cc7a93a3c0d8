//! The fast lane of a run that nobody watches.
//!
//! It carries out the common operations on defined values, with a small stack of its own. At
//! anything else, a fault included, it stops with nothing changed and leaves that one operation to
//! `step`, which alone defines what a program means.

use super::Machine;
use super::memory::{Arena, BASES, Block, STACK, UNSET, Value};
use crate::arithmetic::Int;
use crate::code::{Deed, Op, Program, Spot, Toll};

const ROOM: usize = 16;

/// A defined value: its bits and its tag.
type Word = (u64, u32);

#[inline(always)]
fn read_sized<const N: usize>(arena: &Arena, at: usize) -> Option<Word> {
    let tags: &[u32; N] = arena.tags.get(at..)?.first_chunk()?;
    let mut bytes = [0; 8];
    bytes[..N].copy_from_slice(arena.bytes.get(at..)?.first_chunk::<N>()?);
    let odd = tags.iter().fold(tags[0] & UNSET, |odd, tag| odd | (tag ^ tags[0]));
    (odd == 0).then_some((u64::from_le_bytes(bytes), tags[0]))
}

#[inline(always)]
fn read(arena: &Arena, at: usize, int: Int) -> Option<Word> {
    if int >= Int::Long {
        read_sized::<8>(arena, at)
    } else if int == Int::Signed {
        read_sized::<4>(arena, at).map(|(bits, tag)| (Int::Signed.wrap(bits), tag))
    } else {
        let value = arena.read(at, int);
        (value.unset == 0).then_some((value.bits, value.tag))
    }
}

#[inline(always)]
fn follow(blocks: &[Block], (address, tag): Word, int: Int, write: bool) -> Option<(usize, usize)> {
    let (block, size) = (blocks.get(tag as usize)?, u64::from(int.size()));
    let (offset, open) = (address.wrapping_sub(block.address), u64::from(block.open));
    let fine = offset < open && offset + size <= open && address & (size - 1) == 0;
    let arena = usize::from(block.arena).min(2);
    (fine && !(write && block.read_only)).then(|| (arena, (address - BASES[arena]) as usize))
}

impl Machine {
    /// Runs on for as long as it can, short of the effort `until`.
    #[inline(never)]
    pub(super) fn dash(&mut self, program: &Program, until: u64) {
        let Some(frame) = self.frames.last() else { return };
        let (arenas, blocks) = (&mut self.memory.arenas, &mut self.memory.blocks[..]);
        let (mut next, mut effort, mut steps) = (self.next, self.effort, self.steps);
        // The top of the stack is kept apart, and slot 0 holds nothing.
        let (mut top, mut under, mut depth): (Word, _, usize) = ((0, 0), [(0, 0); ROOM], 0);
        if let Some(value) = self.values.pop_if(|value| value.unset == 0) {
            (top, depth) = ((value.bits, value.tag), 1);
        }
        macro_rules! or_stop {
            ($option:expr) => {
                if let Some(it) = $option { it } else { break }
            };
        }
        macro_rules! push {
            ($word:expr) => {{
                let word = $word;
                under[depth % ROOM] = top;
                (top, depth) = (word, depth + 1);
            }};
        }
        macro_rules! pop {
            () => {{
                depth -= 1;
                top = under[depth % ROOM];
            }};
        }
        macro_rules! pay {
            ($toll:expr) => {
                (effort, steps) = (effort + 1, steps + u64::from($toll == Toll::Step))
            };
        }
        macro_rules! write {
            ($found:expr, $int:expr, $word:expr) => {{
                let ((arena, at), (bits, tag)) = ($found, $word);
                let old = arenas[arena].tags[at];
                if $int >= Int::Long && (1..UNSET).contains(&old) {
                    let line = frame.site.map_or(program.marks[next].line, |site| site.0);
                    blocks[old as usize].dropped = (effort, line);
                }
                arenas[arena].write(at, $int.size(), Value { bits, tag, unset: 0 });
            }};
        }
        while let Some(op) = program.code.get(next).filter(|_| depth < ROOM) {
            let second = || under[depth.wrapping_sub(1) % ROOM];
            match *op {
                Op::Constant(bits) => push!((bits, 0)),
                Op::Static(index) => push!((blocks[index as usize + 1].address, index + 1)),
                Op::Local(variable) => {
                    let tag =
                        or_stop!(Some(self.handles[frame.handle(variable)]).filter(|it| *it > 0));
                    push!((blocks[tag as usize].address, tag));
                }
                Op::Load(Spot::POINTED, int) if depth > 0 => {
                    let (arena, at) = or_stop!(follow(blocks, top, int, false));
                    top = or_stop!(read(&arenas[arena], at, int));
                }
                Op::Load(Spot::POINTED, _) => break,
                Op::Load(Spot(offset), int) => {
                    push!(or_stop!(read(&arenas[STACK], frame.base + offset as usize, int)));
                }
                Op::LoadMember(offset, int) if depth > 0 => {
                    let pointer = (top.0.wrapping_add(offset.into()), top.1);
                    let (arena, at) = or_stop!(follow(blocks, pointer, int, false));
                    top = or_stop!(read(&arenas[arena], at, int));
                }
                Op::Store(Spot::POINTED, int) if depth > 1 => {
                    let found = or_stop!(follow(blocks, top, int, true));
                    pop!();
                    write!(found, int, top);
                }
                Op::Store(spot, int) if depth > 0 && spot != Spot::POINTED => {
                    write!((STACK, frame.base + spot.0 as usize), int, top);
                }
                Op::Update { spot, int, operator, work, old, pointer }
                    if depth > 0 && int == work && spot != Spot::POINTED =>
                {
                    let at = frame.base + spot.0 as usize;
                    let before = or_stop!(read(&arenas[STACK], at, int));
                    let bits = or_stop!(operator.apply(work, before.0, top.0).ok());
                    let after = (bits, if pointer { before.1 } else { 0 });
                    write!((STACK, at), int, after);
                    top = if old { before } else { after };
                }
                Op::Convert(int) if depth > 0 && int != Int::Bool => top.0 = int.wrap(top.0),
                Op::Binary(operator, int) if depth > 1 => {
                    top = (or_stop!(operator.apply(int, second().0, top.0).ok()), 0);
                    depth -= 1;
                }
                Op::BinaryWith(operator, int, bits) if depth > 0 => {
                    top = (or_stop!(operator.apply(int, top.0, bits).ok()), 0);
                }
                Op::Offset(scale) if depth > 1 => {
                    let (address, tag) = second();
                    top = (address.wrapping_add(top.0.wrapping_mul(scale.cast_unsigned())), tag);
                    depth -= 1;
                }
                Op::Shift(bytes) if depth > 0 => top.0 = top.0.wrapping_add(bytes.into()),
                Op::Beat(_, toll) if effort < until => pay!(toll),
                Op::Done(deed, toll) if depth > 0 && effort < until && deed != Deed::Resume => {
                    pop!();
                    pay!(toll);
                }
                Op::Branch { when, to, toll } if depth > 0 && effort < until => {
                    let jumps = (top.0 != 0) == when;
                    pop!();
                    pay!(toll);
                    if jumps {
                        next = to as usize;
                        continue;
                    }
                }
                Op::Jump(to) => {
                    next = to as usize;
                    continue;
                }
                _ => break,
            }
            next += 1;
        }
        for index in 1..=depth {
            let (bits, tag) = if index == depth { top } else { under[index % ROOM] };
            self.values.push(Value { bits, tag, unset: 0 });
        }
        (self.next, self.effort, self.steps) = (next, effort, steps);
    }
}
