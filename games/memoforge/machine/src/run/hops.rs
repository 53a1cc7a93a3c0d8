//! The fast lane's own code. Each operation has a hop, which carries it out together with as many
//! of the next ones as it can. So a run may change lanes at any operation.

use crate::arithmetic::{Int, Operator};
use crate::code::{Deed, Op, Program, Spot, Toll};

/// A longer chain of jumps is followed as the program runs.
const MAX_JUMPS: usize = 4;

#[derive(Clone, Copy, Debug)]
pub struct Hop {
    pub does: Does,
    pub next: u32,
    /// What the beat at its end costs, if it has one.
    pub effort: u8,
    pub steps: u8,
}

/// A comparison that decides a jump.
#[derive(Clone, Copy, Debug)]
pub struct Test {
    /// Bit 0 is set if it jumps on less, bit 1 on equal and bit 2 on greater.
    jumps: u8,
    unsigned: bool,
    pub to: u32,
}

impl Test {
    fn new(operator: Operator, int: Int, when: bool, to: u32) -> Self {
        let jumps = |left| u8::from((operator.apply(int, left, 1) == Ok(1)) == when) << left;
        Self { jumps: (0..3).map(jumps).sum(), unsigned: !int.is_signed(), to }
    }

    #[inline(always)]
    pub fn jumps(self, left: u64, right: u64) -> bool {
        let [left, right] =
            [left, right].map(|it| (it ^ u64::from(self.unsigned) << 63).cast_signed());
        self.jumps >> (u8::from(left >= right) + u8::from(left > right)) & 1 == 1
    }
}

/// A `local` is an offset into the frame. What `ends` a statement drops its value.
#[derive(Clone, Copy, Debug)]
#[repr(u8)]
pub enum Does {
    /// Leaves the operation to the general path.
    Stop,
    Pass,
    Constant(u64),
    Static(u32),
    Address(u32),
    Local(Int, u32),
    /// Reads so many bytes on from the pointer on top, or from the one in a local.
    Member(Int, u32),
    LocalMember {
        int: Int,
        local: u32,
        offset: u32,
    },
    /// Reads at a pointer and an index of this scale.
    Element(Int, i64),
    SetLocal {
        int: Int,
        ends: bool,
        local: u32,
    },
    Set {
        int: Int,
        ends: bool,
    },
    /// A whole statement that adds a constant to a local.
    Increase {
        int: Int,
        pointer: bool,
        local: u32,
        by: u64,
    },
    Update {
        int: Int,
        operator: Operator,
        work: Int,
        old: bool,
        pointer: bool,
        spot: Spot,
    },
    Convert(Int),
    Add(Int),
    AddWith(Int, u64),
    Subtract(Int),
    Binary(Operator, Int),
    BinaryWith(Operator, Int, u64),
    Offset(i64),
    Shift(u32),
    Bound(u32),
    Test(Test),
    TestWith(Test, i32),
    Switch(u32),
    Swap,
    Pop,
    /// Pops the result of a call, which may be the last pointer to a block.
    Discard,
    Call(u16, Option<u32>),
    Nothing,
    Return,
    Clear {
        local: u32,
        size: u32,
    },
    Leave(u32, u32),
}

pub fn hops(program: &Program) -> Vec<Hop> {
    let hop = |at: usize| {
        let (does, length) = fuse(program, &program.code[at..]);
        let (mut next, mut toll) = (at + length, toll_of(program.code[at + length - 1]));
        // After any other, the run is elsewhere, or effort may already have passed its limit.
        let goes_on = toll.is_none()
            && !matches!(
                does,
                Does::Switch(_) | Does::Return | Does::Clear { .. } | Does::Leave(..)
            );
        if let Op::Jump(to) = program.code[at] {
            next = to as usize;
        } else if let Some(Op::Beat(_, beat)) = program.code.get(next).filter(|_| goes_on) {
            (next, toll) = (next + 1, Some(*beat));
        }
        for _ in 0..MAX_JUMPS {
            next =
                if let Some(Op::Jump(to)) = program.code.get(next) { *to as usize } else { break };
        }
        let (effort, steps) = (toll.is_some().into(), (toll == Some(Toll::Step)).into());
        Hop { does, next: next as u32, effort, steps }
    };
    (0..program.code.len()).map(hop).collect()
}

fn toll_of(op: Op) -> Option<Toll> {
    match op {
        Op::Beat(_, toll) | Op::Done(_, toll) | Op::Branch { toll, .. } | Op::Call { toll, .. } => {
            Some(toll)
        }
        _ => None,
    }
}

/// The constant by which an update changes a local, where that is one addition in its own type.
fn increase(update: Op, by: u64) -> Option<Does> {
    let Op::Update { spot, int, operator, work, pointer, .. } = update else { return None };
    let by = addend(operator, work, by).filter(|_| spot != Spot::POINTED && int == work)?;
    Some(Does::Increase { int, pointer, local: spot.0, by })
}

fn addend(operator: Operator, int: Int, bits: u64) -> Option<u64> {
    match operator {
        Operator::Add => Some(bits),
        Operator::Subtract => operator.apply(int, 0, bits).ok(),
        _ => None,
    }
}

/// What the first operations of `code` do together, and how many they are.
fn fuse(program: &Program, code: &[Op]) -> (Does, usize) {
    const POINTED: Spot = Spot::POINTED;
    match *code {
        [Op::Constant(by), update, Op::Done(..), ..] if let Some(it) = increase(update, by) => {
            (it, 3)
        }
        [
            Op::Constant(by),
            Op::BinaryWith(Operator::Multiply, Int::UnsignedLong, scale),
            update,
            Op::Done(..),
            ..,
        ] if let Some(it) = increase(update, by.wrapping_mul(scale)) => (it, 4),
        [Op::Load(spot, Int::UnsignedLong), Op::LoadMember(offset, int), ..] if spot != POINTED => {
            (Does::LocalMember { int, local: spot.0, offset }, 2)
        }
        [Op::Load(spot, Int::UnsignedLong), Op::Load(POINTED, int), ..] if spot != POINTED => {
            (Does::LocalMember { int, local: spot.0, offset: 0 }, 2)
        }
        [Op::Offset(scale), Op::Load(POINTED, int), ..] => (Does::Element(int, scale), 2),
        [Op::Store(POINTED, int), Op::Done(..), ..] => (Does::Set { int, ends: true }, 2),
        [Op::Store(Spot(local), int), Op::Done(..), ..] => {
            (Does::SetLocal { int, ends: true, local }, 2)
        }
        [Op::Binary(operator, int), Op::Branch { when, to, .. }, ..] if operator.compares() => {
            (Does::Test(Test::new(operator, int, when, to)), 2)
        }
        [Op::BinaryWith(operator, int, bits), Op::Branch { when, to, .. }, ..]
            if operator.compares()
                && let Ok(small) = i32::try_from(bits.cast_signed()) =>
        {
            (Does::TestWith(Test::new(operator, int, when, to), small), 2)
        }
        _ => (single(program, code[0]), 1),
    }
}

fn single(program: &Program, op: Op) -> Does {
    match op {
        Op::Constant(bits) => Does::Constant(bits),
        Op::Static(index) => Does::Static(index + 1),
        Op::Local(variable) => Does::Address(variable),
        Op::Load(Spot::POINTED, int) => Does::Member(int, 0),
        Op::Load(Spot(local), int) => Does::Local(int, local),
        Op::LoadMember(offset, int) => Does::Member(int, offset),
        Op::Store(Spot::POINTED, int) => Does::Set { int, ends: false },
        Op::Store(Spot(local), int) => Does::SetLocal { int, ends: false, local },
        Op::Update { spot, int, operator, work, old, pointer } => {
            Does::Update { spot, int, operator, work, old, pointer }
        }
        Op::Convert(int) if int != Int::Bool => Does::Convert(int),
        Op::Convert(_) => Does::BinaryWith(Operator::Unequal, Int::Long, 0),
        Op::Binary(Operator::Add, int) => Does::Add(int),
        Op::Binary(Operator::Subtract, int) => Does::Subtract(int),
        Op::Binary(operator, int) => Does::Binary(operator, int),
        Op::BinaryWith(operator, int, bits) => addend(operator, int, bits)
            .map_or(Does::BinaryWith(operator, int, bits), |bits| Does::AddWith(int, bits)),
        Op::Negate(int) => Does::BinaryWith(Operator::Multiply, int, int.wrap(u64::MAX)),
        Op::Offset(scale) => Does::Offset(scale),
        Op::Shift(bytes) => Does::Shift(bytes),
        Op::Bound(length, may_equal) => Does::Bound(length + u32::from(may_equal)),
        Op::Branch { when, to, .. } => {
            Does::TestWith(Test::new(Operator::Unequal, Int::Long, when, to), 0)
        }
        Op::Switch(index) => Does::Switch(index),
        Op::Beat(..) | Op::Jump(_) => Does::Pass,
        Op::Swap => Does::Swap,
        Op::Done(Deed::Resume, _) => Does::Discard,
        Op::Pop | Op::Done(..) => Does::Pop,
        Op::Call { function, arguments, .. } => Does::Call(arguments, function),
        Op::Nothing => Does::Nothing,
        Op::Return => Does::Return,
        Op::Clear(variable) => {
            let variable = &program.variables[variable as usize];
            Does::Clear { local: variable.offset, size: variable.size }
        }
        Op::Leave(first, end) => Does::Leave(first, end),
        _ => Does::Stop,
    }
}
