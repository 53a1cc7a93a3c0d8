//! What stops a program, and the sentences that explain it.

use super::memory::{Block, UNRETURNED, UNSET, Value};
use super::{End, Id, Machine};
use crate::arithmetic::{Int, Operator, Trap};
use crate::note::{Line, Note, Topic};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FaultKind {
    NullDereference,
    WildPointer,
    UseAfterFree,
    DoubleFree,
    InvalidFree,
    OutOfBounds,
    Misaligned,
    UninitialisedRead,
    DanglingLocal,
    SignedOverflow,
    DivisionByZero,
    BadShift,
    BadLength,
    BadCall,
    BadFormat,
    Overlap,
    WriteToConstant,
    StackOverflow,
    StepLimit,
    MemoryLimit,
    Abort,
}

impl FaultKind {
    /// Each with the name that `quintette c --json` and a room's hints know it by.
    pub const ALL: [(Self, &str); 21] = [
        (Self::NullDereference, "null-dereference"),
        (Self::WildPointer, "wild-pointer"),
        (Self::UseAfterFree, "use-after-free"),
        (Self::DoubleFree, "double-free"),
        (Self::InvalidFree, "invalid-free"),
        (Self::OutOfBounds, "out-of-bounds"),
        (Self::Misaligned, "misaligned-access"),
        (Self::UninitialisedRead, "uninitialised-read"),
        (Self::DanglingLocal, "dangling-local"),
        (Self::SignedOverflow, "signed-overflow"),
        (Self::DivisionByZero, "division-by-zero"),
        (Self::BadShift, "invalid-shift"),
        (Self::BadLength, "invalid-array-length"),
        (Self::BadCall, "invalid-call"),
        (Self::BadFormat, "invalid-format"),
        (Self::Overlap, "overlapping-copy"),
        (Self::WriteToConstant, "write-to-constant"),
        (Self::StackOverflow, "stack-overflow"),
        (Self::StepLimit, "step-limit"),
        (Self::MemoryLimit, "memory-limit"),
        (Self::Abort, "abort"),
    ];

    pub fn name(self) -> &'static str {
        Self::ALL[self as usize].1
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub kind: FaultKind,
    /// The player's line, also for a fault inside the library.
    pub line: Line,
    pub notes: Vec<Note>,
    /// The block concerned, and the offset into it.
    pub place: Option<(Id, i64)>,
}

impl Fault {
    pub(super) fn at(self, line: Line) -> Self {
        Self { line, ..self }
    }

    pub(super) fn about(self, machine: &Machine, tag: u32, offset: i64) -> Self {
        self.in_block(machine, &machine.memory.blocks[tag as usize], offset)
    }

    fn in_block(mut self, machine: &Machine, block: &Block, offset: i64) -> Self {
        self.notes.push(machine.describe(block));
        Self { place: block.id.map(|id| (id, offset)), ..self }
    }
}

impl From<Fault> for Box<End> {
    fn from(fault: Fault) -> Self {
        Box::new(End::Fault(fault))
    }
}

impl Machine {
    #[cold]
    pub(super) fn fault(&self, kind: FaultKind, note: Note) -> Fault {
        let site = self.frames.last().and_then(|frame| frame.site);
        let inside = site.map(|(_, function)| function).or(self.library.running);
        let inside = inside
            .map(|it| &self.program.functions[it as usize].name)
            .filter(|it| !it.starts_with("__"));
        let notes = inside.map(|name| Topic::Inside.of(name)).into_iter().chain([note]).collect();
        Fault { kind, line: self.line(), notes, place: None }
    }

    fn describe(&self, block: &Block) -> Note {
        let note = match block.id {
            None => Topic::IsSystem.note(),
            Some(Id::Heap(_)) if block.live => Topic::IsHeap.note(),
            Some(Id::Heap(_)) => Topic::IsFreed.note().line("died", block.died),
            Some(Id::Static(index)) => match &*self.program.statics[index as usize].name {
                "" => Topic::IsLiteral.note(),
                name => Topic::IsVariable.of(name),
            },
            Some(Id::Local { variable, .. }) => {
                match &*self.program.variables[variable as usize].name {
                    "" => Topic::IsLiteral.note(),
                    name if block.live => Topic::IsVariable.of(name),
                    name => Topic::IsEnded.of(name).line("died", block.died),
                }
            }
        };
        note.number("size", block.size).line("born", block.born)
    }

    /// The program depends on an undefined `value`.
    #[cold]
    pub(super) fn unset(&self, value: Value, topic: Topic) -> Box<End> {
        let mut fault = self.fault(FaultKind::UninitialisedRead, topic.note());
        fault.notes.extend((value.tag == UNRETURNED).then(|| Topic::NothingReturned.note()));
        if let Some((block, offset)) =
            self.memory.origins.get(value.tag.wrapping_sub(UNSET) as usize)
        {
            fault.notes.push(Topic::UnsetByte.note().number("offset", *offset));
            fault = fault.in_block(self, block, (*offset).into());
        }
        fault.into()
    }

    #[cold]
    pub(super) fn misaligned(&self, pointer: Value, size: u32) -> Box<End> {
        let fault =
            self.fault(FaultKind::Misaligned, Topic::Misaligned.note().number("size", size));
        match self.memory.block_of(pointer) {
            Some((tag, block)) => {
                fault.about(self, tag, (pointer.bits - block.address).cast_signed())
            }
            None => fault,
        }
        .into()
    }

    /// With no `left`, the operator is a minus sign.
    #[cold]
    pub(super) fn trapped(
        &self,
        trap: Trap,
        operator: Operator,
        int: Int,
        left: Option<u64>,
        right: u64,
    ) -> Box<End> {
        let right = if operator.shifts() { Int::Long } else { int }.number(right);
        let sum = match left {
            Some(left) => format!("{} {} {right}", int.number(left), operator.symbol()),
            None => format!("-({right})"),
        };
        let (kind, topic) = match trap {
            Trap::Overflow => (FaultKind::SignedOverflow, Topic::Overflow),
            Trap::ByZero => (FaultKind::DivisionByZero, Topic::ByZero),
            Trap::Shift => (FaultKind::BadShift, Topic::BadShift),
        };
        self.fault(kind, topic.of(sum).text("type", int.name())).into()
    }
}
