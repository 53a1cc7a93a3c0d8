//! A compiled program: operations for a stack machine, and what explains them.

use std::collections::BTreeMap;
use std::ops::Range;

use crate::arithmetic::{Int, Operator};
use crate::note::{Line, Mistake};
use crate::run::hops::Hop;
use crate::types::{Type, Types};

/// What a beat of a program does. A run can be paused after each beat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    Declare,
    Store,
    Compute,
    Test,
    Jump,
    /// A function has just been entered.
    Enter,
    Return,
    /// A call has come back.
    Resume,
}

/// Where an operation finds its locker: so many bytes into the frame, or at the address on top.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot(pub u32);

impl Spot {
    pub const POINTED: Self = Self(u32::MAX);
}

/// What an operation adds to a run's count of steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Toll {
    /// In an opaque function: no step and no beat.
    Hidden,
    Beat,
    /// A beat that counts as a step.
    Step,
}

#[derive(Clone, Copy, Debug)]
pub enum Op {
    Constant(u64),
    /// What a function gives when it returns nothing.
    Nothing,
    /// Each pushes an address.
    Local(u32),
    Static(u32),
    Pop,
    Swap,
    Load(Spot, Int),
    /// Follows the pointer on top, so many bytes on.
    LoadMember(u32, Int),
    /// Leaves the value on top.
    Store(Spot, Int),
    /// Combines a locker with the value under its address. Leaves the new value, or the old.
    Update {
        spot: Spot,
        int: Int,
        operator: Operator,
        work: Int,
        old: bool,
        pointer: bool,
    },
    /// Copies bytes to the address on top from the one under it, and leaves the first.
    Copy(u32),
    /// Zeroes bytes at the address on top, which it takes.
    Zero(u32),
    Convert(Int),
    Binary(Operator, Int),
    BinaryWith(Operator, Int, u64),
    Negate(Int),
    /// Moves a pointer by the index on top, times this.
    Offset(i64),
    Shift(u32),
    /// Checks the index on top against an array's length; with the flag, it may equal it.
    Bound(u32, bool),
    /// Gives a heap block that has no type the one that this pointer points to.
    Shape(Type),
    Jump(u32),
    /// Jumps if the value's truth is `when`.
    Branch {
        when: bool,
        to: u32,
        toll: Toll,
    },
    Switch(u32),
    /// The first argument is on top. With no function, its address is above that.
    Call {
        function: Option<u32>,
        arguments: u16,
        toll: Toll,
    },
    Return,
    /// A struct is returned by packing it before its frame ends, and unpacking it in the caller's.
    Pack(u32),
    Unpack(u32),
    Beat(Deed, Toll),
    /// A beat that ends a statement, and drops its value.
    Done(Deed, Toll),
    /// Makes a variable's bytes undefined.
    Clear(u32),
    /// Makes room for an array whose length is on top.
    Reserve(u32),
    SizeOf(u32),
    /// Ends the life of the variables from one up to another.
    Leave(u32, u32),
    /// Makes constants read-only, and pushes `argv` and `argc`.
    Begin,
    Exit,
}

/// What is known of the source at an operation.
#[derive(Clone, Copy, Debug)]
pub struct Mark {
    pub line: Line,
    /// The latest variable in scope, from which `previous` leads to the others.
    pub latest: Option<u32>,
    /// The type of the value that a beat yields.
    pub ty: Type,
    /// The results put aside while another is worked out.
    pub held: u16,
    pub counted: bool,
    pub opaque: bool,
}

#[derive(Clone, Debug)]
pub struct Variable {
    /// Empty for one that the compiler needs.
    pub name: String,
    pub ty: Type,
    pub offset: u32,
    pub size: u32,
    pub line: Line,
    pub previous: Option<u32>,
    /// The counted lockers of this one and all before it in scope.
    pub lockers: u32,
}

#[derive(Clone, Debug)]
pub struct Static {
    /// Empty for a literal.
    pub name: String,
    pub ty: Type,
    pub line: Line,
    /// A string literal's bytes.
    pub text: Option<Vec<u8>>,
    /// Worth drawing: it is not merely a format, an array's first value or the library's own.
    pub shown: bool,
}

#[derive(Clone, Debug)]
pub enum Body {
    Missing,
    Library { index: usize, parameters: usize },
    Code(Layout),
}

/// A function that is written in C.
#[derive(Clone, Debug)]
pub struct Layout {
    pub entry: u32,
    /// Its parameters come first.
    pub variables: Range<u32>,
    pub parameters: u32,
    pub takes_records: bool,
    pub frame: u32,
    pub opaque: bool,
}

#[derive(Clone, Debug)]
pub struct Function {
    pub name: String,
    pub body: Body,
}

#[derive(Clone, Debug, Default)]
pub struct Switch {
    pub cases: BTreeMap<u64, u32>,
    /// Once it is compiled, its end if it has no `default`.
    pub default: Option<u32>,
}

impl Switch {
    pub fn target(&self, bits: u64) -> usize {
        self.cases.get(&bits).copied().or(self.default).unwrap_or_default() as usize
    }
}

#[derive(Clone, Debug, Default)]
pub struct Program {
    pub(crate) code: Vec<Op>,
    pub(crate) hops: Vec<Hop>,
    pub(crate) marks: Vec<Mark>,
    pub(crate) entry: u32,
    pub(crate) types: Types,
    pub(crate) functions: Vec<Function>,
    pub(crate) variables: Vec<Variable>,
    pub(crate) statics: Vec<Static>,
    pub(crate) switches: Vec<Switch>,
    /// Which of `statics` is `errno`.
    pub(crate) errno: Option<usize>,
    /// The name of each [`Line::file`].
    pub files: Vec<String>,
    /// What gcc 12 accepts with a warning, and later versions refuse.
    pub warnings: Vec<Mistake>,
    /// Each mention of a function, and where.
    pub mentions: Vec<(String, Line)>,
}

impl Program {
    /// The instructions on each counted line of the main file: the places where a step is taken.
    pub fn instructions(&self) -> BTreeMap<u32, u32> {
        let mut counts = BTreeMap::new();
        for (op, mark) in self.code.iter().zip(&self.marks) {
            if let Op::Beat(_, toll)
            | Op::Done(_, toll)
            | Op::Branch { toll, .. }
            | Op::Call { toll, .. } = op
                && *toll == Toll::Step
            {
                *counts.entry(mark.line.number).or_default() += 1;
            }
        }
        counts
    }

    /// The lines on which a variable, a literal array or a literal struct is made.
    pub fn declarations(&self) -> impl Iterator<Item = Line> {
        let statics = self.statics.iter().filter(|it| it.text.is_none()).map(|it| it.line);
        self.variables.iter().map(|it| it.line).chain(statics)
    }
}
