//! Appends operations, each marked with what is known of the source there.

use super::Compiler;
use crate::code::{Deed, Mark, Op, Toll};
use crate::note::Line;
use crate::types::Type;

/// What the next operations are marked with.
#[derive(Default)]
pub struct Pen {
    pub latest: Option<u32>,
    pub opaque: bool,
    /// Operands that wait while the next is worked out: results, and values that were only read.
    pub results: u16,
    pub readings: u16,
    pub beats: u32,
    /// The latest place that a jump leads to, across which operations are not merged.
    fence: u32,
    /// The operations since the last that costs effort.
    unpaid: u32,
}

/// A longer run of operations is broken by a hidden beat, so that effort bounds a run's time.
const MAX_UNPAID: u32 = 64;

impl Compiler<'_> {
    pub fn is_counted(&self, line: Line) -> bool {
        let lines = self.options.counted.as_ref();
        !self.pen.opaque && lines.is_none_or(|it| line.file == 0 && it.contains(&line.number))
    }

    pub fn toll(&self, line: Line) -> Toll {
        match (self.pen.opaque, self.is_counted(line)) {
            (true, _) => Toll::Hidden,
            (_, true) => Toll::Step,
            _ => Toll::Beat,
        }
    }

    /// The address of the next operation, as the target of a jump.
    pub fn here(&mut self) -> u32 {
        self.pen.fence = self.program.code.len() as u32;
        self.pen.fence
    }

    pub fn emit(&mut self, op: Op, line: Line) -> u32 {
        match op {
            Op::Beat(..) | Op::Branch { .. } | Op::Call { .. } => self.pen.unpaid = 0,
            // A `goto` relies on its jump coming straight after its `Leave`.
            Op::Jump(_) => {}
            _ if self.pen.unpaid < MAX_UNPAID => self.pen.unpaid += 1,
            _ => drop(self.emit(Op::Beat(Deed::Compute, Toll::Hidden), line)),
        }
        let Pen { latest, opaque, results, .. } = self.pen;
        let counted = self.is_counted(line);
        self.program.marks.push(Mark {
            line,
            latest,
            ty: Type::VOID,
            held: results,
            counted,
            opaque,
        });
        self.program.code.push(op);
        self.program.code.len() as u32 - 1
    }

    fn beat(&mut self, deed: Deed, toll: Toll, ty: Type, line: Line) {
        let at = self.emit(Op::Beat(deed, toll), line);
        let mark = &mut self.program.marks[at as usize];
        mark.ty = ty;
        // A value that was read before its locker is overwritten has to be kept somewhere.
        mark.held += if deed == Deed::Store { self.pen.readings } else { 0 };
        self.pen.beats += 1;
    }

    pub fn step(&mut self, deed: Deed, ty: Type, line: Line) {
        self.beat(deed, self.toll(line), ty, line);
    }

    /// A beat that is no step.
    pub fn pause(&mut self, deed: Deed, ty: Type, line: Line) {
        if !self.pen.opaque {
            self.beat(deed, Toll::Beat, ty, line);
        }
    }

    pub fn aim(&mut self, jumps: &[u32], target: u32) {
        for jump in jumps {
            if let Op::Jump(to) | Op::Branch { to, .. } = &mut self.program.code[*jump as usize] {
                *to = target;
            }
        }
    }

    pub fn land(&mut self, jumps: &[u32]) {
        let here = self.here();
        self.aim(jumps, here);
    }

    pub fn drop_value(&mut self, line: Line) {
        let fenced = self.pen.fence == self.program.code.len() as u32;
        match self.program.code.last_mut() {
            Some(last) if !fenced && let Op::Beat(deed, toll) = *last => {
                *last = Op::Done(deed, toll)
            }
            _ => drop(self.emit(Op::Pop, line)),
        }
    }
}
