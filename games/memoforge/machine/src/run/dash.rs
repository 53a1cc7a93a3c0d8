//! The fast lane of a run that nobody watches.
//!
//! It carries out the common operations on defined values, with a small stack of its own. At
//! anything else, a fault included, it stops with nothing changed and leaves that one operation to
//! `step`, which alone defines what a program means.

use super::access::Found;
use super::hops::Does;
use super::memory::{Arena, BASES, FRESH, STACK, UNSET, Value};
use super::{FIRST_FUNCTION, Machine};
use crate::arithmetic::{Int, Operator};
use crate::code::{Body, Program, Spot};

const ROOM: usize = 16;

/// A defined value: its bits and its tag.
type Word = (u64, u32);

fn value((bits, tag): Word) -> Value {
    Value { bits, tag, unset: 0 }
}

#[inline(always)]
fn read_sized<const N: usize>(arena: &Arena, at: usize) -> Option<Word> {
    let tags: &[u32; N] = arena.tags.get(at..at + N)?.first_chunk()?;
    let mut bytes = [0; 8];
    bytes[..N].copy_from_slice(arena.bytes.get(at..at + N)?);
    (tags[0] < UNSET && *tags == [tags[0]; N]).then_some((u64::from_le_bytes(bytes), tags[0]))
}

/// A sum or a difference, with the commonest type spared the general test for overflow.
#[inline(always)]
fn sum(operator: Operator, int: Int, left: u64, right: u64) -> Option<u64> {
    if int == Int::Signed {
        operator.apply(Int::Signed, left, right)
    } else {
        operator.apply(int, left, right)
    }
    .ok()
}

impl Machine {
    #[inline(always)]
    fn peek(&self, (arena, at): Found, int: Int) -> Option<Word> {
        let arena = &self.memory.arenas[arena];
        if int >= Int::Long {
            read_sized::<8>(arena, at)
        } else if int == Int::Signed {
            read_sized::<4>(arena, at).map(|(bits, tag)| (Int::Signed.wrap(bits), tag))
        } else {
            let word = match int.size() {
                1 => read_sized::<1>(arena, at),
                2 => read_sized::<2>(arena, at),
                _ => read_sized::<4>(arena, at),
            };
            word.map(|(bits, tag)| (int.wrap(bits), tag))
        }
    }

    #[inline(always)]
    fn follow(&self, (address, tag): Word, int: Int, write: bool) -> Option<Found> {
        let (block, size) = (self.memory.blocks.get(tag as usize)?, u64::from(int.size()));
        let (offset, open) = (address.wrapping_sub(block.address), u64::from(block.open));
        let fine = offset < open && offset + size <= open && address & (size - 1) == 0;
        let arena = usize::from(block.arena).min(2);
        (fine && !(write && block.read_only)).then(|| (arena, (address - BASES[arena]) as usize))
    }

    /// Runs on for as long as it can, short of the effort `until`.
    #[inline(never)]
    pub(super) fn dash(&mut self, program: &Program, until: u64) {
        if self.frames.is_empty() {
            return;
        }
        let (hops, mut next, mut effort) = (&program.hops[..], self.next, self.effort);
        // The top of the stack is kept apart, and slot 0 holds nothing.
        let (mut top, mut under, mut depth): (Word, _, usize) = ((0, 0), [(0, 0); ROOM], 0);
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
                std::mem::replace(&mut top, under[depth % ROOM])
            }};
        }
        // Borrows from the general path, which needs to know the line and the time.
        macro_rules! share {
            ($work:expr) => {{
                (self.next, self.effort) = (next + 1, effort);
                let result = $work;
                effort = self.effort;
                result
            }};
        }
        macro_rules! write {
            ($found:expr, $int:expr, $word:expr) => {{
                let ((arena, at), word) = ($found, value($word));
                if $int >= Int::Long {
                    share!(self.drop_pointer(self.memory.arenas[arena].tags[at]));
                    self.memory.arenas[arena].write(at, 8, word);
                } else if $int >= Int::Signed {
                    self.memory.arenas[arena].write(at, 4, word);
                } else {
                    self.memory.arenas[arena].write(at, $int.size(), word);
                }
            }};
        }
        if let Some(value) = self.values.pop_if(|value| value.unset == 0) {
            push!((value.bits, value.tag));
        }
        while let Some(hop) = hops.get(next).filter(|_| depth < ROOM && effort < until) {
            let (second, mut after) = (|| under[depth.wrapping_sub(1) % ROOM], hop.next as usize);
            let base = self.base;
            let in_frame = |local: u32| (STACK, base + local as usize);
            let moved = |(address, tag): Word, by: u64| (address.wrapping_add(by), tag);
            match hop.does {
                Does::Pass => {}
                Does::Constant(bits) => push!((bits, 0)),
                Does::Static(tag) => push!((self.memory.blocks[tag as usize].address, tag)),
                Does::Address(variable) if !self.memory.needs_sweeping() => {
                    let pointer = self.address_of(variable);
                    push!((pointer.bits, pointer.tag));
                }
                Does::Local(int, local) => push!(or_stop!(self.peek(in_frame(local), int))),
                Does::Member(int, offset) if depth > 0 => {
                    let found = or_stop!(self.follow(moved(top, offset.into()), int, false));
                    top = or_stop!(self.peek(found, int));
                }
                Does::LocalMember { int, local, offset } => {
                    let pointer = or_stop!(self.peek(in_frame(local), Int::Long));
                    let found = or_stop!(self.follow(moved(pointer, offset.into()), int, false));
                    push!(or_stop!(self.peek(found, int)));
                }
                Does::Element(int, scale) if depth > 1 => {
                    let pointer = moved(second(), top.0.wrapping_mul(scale.cast_unsigned()));
                    top = or_stop!(self.peek(or_stop!(self.follow(pointer, int, false)), int));
                    depth -= 1;
                }
                Does::SetLocal { int, ends, local } if depth > 0 => {
                    write!(in_frame(local), int, if ends { pop!() } else { top });
                }
                Does::Set { int, ends } if depth > 1 => {
                    let found = or_stop!(self.follow(top, int, true));
                    _ = pop!();
                    write!(found, int, if ends { pop!() } else { top });
                }
                Does::Increase { int, pointer, local, by } => {
                    let (bits, tag) = or_stop!(self.peek(in_frame(local), int));
                    let bits = or_stop!(sum(Operator::Add, int, bits, by));
                    write!(in_frame(local), int, (bits, if pointer { tag } else { 0 }));
                }
                Does::Update { spot, int, operator, work, old, pointer }
                    if depth > usize::from(spot == Spot::POINTED) =>
                {
                    let (found, by) = match spot {
                        Spot::POINTED => (or_stop!(self.follow(top, int, true)), second()),
                        Spot(local) => (in_frame(local), top),
                    };
                    let before = or_stop!(self.peek(found, int));
                    let bits = or_stop!(operator.apply(work, work.wrap(before.0), by.0).ok());
                    let word = (int.convert(bits), if pointer { before.1 } else { 0 });
                    write!(found, int, word);
                    depth -= usize::from(spot == Spot::POINTED);
                    top = if old { before } else { word };
                }
                Does::Convert(int) if depth > 0 => top.0 = int.wrap(top.0),
                Does::Add(int) if depth > 1 => {
                    (top, depth) =
                        ((or_stop!(sum(Operator::Add, int, second().0, top.0)), 0), depth - 1);
                }
                Does::Subtract(int) if depth > 1 => {
                    top = (or_stop!(sum(Operator::Subtract, int, second().0, top.0)), 0);
                    depth -= 1;
                }
                Does::AddWith(int, bits) if depth > 0 => {
                    top = (or_stop!(sum(Operator::Add, int, top.0, bits)), 0);
                }
                Does::Binary(operator, int) if depth > 1 => {
                    top = (or_stop!(operator.apply(int, second().0, top.0).ok()), 0);
                    depth -= 1;
                }
                Does::BinaryWith(operator, int, bits) if depth > 0 => {
                    top = (or_stop!(operator.apply(int, top.0, bits).ok()), 0);
                }
                Does::Offset(scale) if depth > 1 => {
                    top = moved(second(), top.0.wrapping_mul(scale.cast_unsigned()));
                    depth -= 1;
                }
                Does::Shift(bytes) if depth > 0 => top = moved(top, bytes.into()),
                Does::Bound(end) if depth > 0 && top.0 < end.into() => {}
                Does::Test(test) if depth > 1 => {
                    let (right, left) = (pop!(), pop!());
                    if test.jumps(left.0, right.0) {
                        // A real branch lets the processor guess the next hop and start on it.
                        after = std::hint::black_box(test.to) as usize;
                    }
                }
                Does::TestWith(test, right) if depth > 0 => {
                    if test.jumps(pop!().0, i64::from(right).cast_unsigned()) {
                        after = std::hint::black_box(test.to) as usize;
                    }
                }
                Does::Switch(index) if depth > 0 => {
                    after = program.switches[index as usize].target(pop!().0);
                }
                Does::Swap if depth > 1 => std::mem::swap(&mut top, &mut under[(depth - 1) % ROOM]),
                Does::Pop if depth > 0 => _ = pop!(),
                Does::Discard if depth > 0 => share!(self.drop_pointer(pop!().1)),
                Does::Call(count, known) => {
                    let (count, pointers) = (usize::from(count), usize::from(known.is_none()));
                    let function = known.map_or(top.0.wrapping_sub(FIRST_FUNCTION), u64::from);
                    let function = or_stop!(u32::try_from(function).ok());
                    let body = &or_stop!(program.functions.get(function as usize)).body;
                    let Body::Code(layout) = body else { break };
                    let fits = depth >= count + pointers && count == layout.parameters as usize;
                    // A large frame costs effort, which must not carry the run past its limit.
                    let affordable = effort + (layout.variables.len() as u64) < until;
                    if !fits || !affordable || layout.takes_records || self.memory.needs_sweeping()
                    {
                        break;
                    }
                    let base = or_stop!(self.room_for(layout, depth - pointers));
                    if known.is_none() {
                        _ = pop!();
                    }
                    for it in &program.variables[layout.variables.start as usize..][..count] {
                        let at = base + it.offset as usize;
                        self.memory.arenas[STACK].write(at, it.size, value(pop!()));
                    }
                    share!(self.enter(function, layout, base));
                    after = self.next;
                }
                // A result that the caller drops at once need not be marked as undefined.
                Does::Nothing => match hops[or_stop!(self.frames.last()).back].does {
                    Does::Discard | Does::Pop => push!((0, 0)),
                    _ => break,
                },
                Does::Return if self.frames.len() > 1 => {
                    share!(self.give_back());
                    after = self.next;
                }
                Does::Clear { local, size } => {
                    let at = in_frame(local).1;
                    // With a length that is known here, a wipe is a few stores.
                    share!(match size {
                        4 => self.wipe(STACK, at..at + 4, FRESH),
                        8 => self.wipe(STACK, at..at + 8, FRESH),
                        _ => self.wipe(STACK, at..at + size as usize, FRESH),
                    });
                }
                Does::Leave(first, end) => share!(self.leave(first, end)),
                _ => break,
            }
            (next, effort) = (after, effort + u64::from(hop.effort));
            self.steps += u64::from(hop.steps);
        }
        for index in 1..=depth {
            self.values.push(value(if index == depth { top } else { under[index % ROOM] }));
        }
        (self.next, self.effort) = (next, effort);
    }
}
