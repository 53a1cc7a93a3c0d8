//! Operations from typed expressions, and where steps are counted.
//!
//! A step is one instruction of three-address code: an operation with the store of its result, a
//! test with its comparison, a call, a return or a jump. Finding a locker is free. So an expression
//! costs what it would as separate statements.

use super::Compiler;
use super::tree::{Expr, Init, Kind};
use crate::arithmetic::{Int, Operator};
use crate::code::{Deed, Op, Spot};
use crate::note::Line;
use crate::types::Type;

impl Compiler<'_> {
    pub fn emit_effect(&mut self, value: &Expr) {
        self.emit_value(value, false);
        self.drop_value(value.line);
    }

    /// Jumps that are taken when the truth of `test` is `when`, and that wait for their target.
    pub fn emit_test(&mut self, test: &Expr, when: bool) -> Vec<u32> {
        match &test.kind {
            Kind::Not(inner) if matches!(inner.kind, Kind::Choose(_)) => {
                self.emit_test(inner, !when)
            }
            Kind::Choose(parts) if matches!(parts[0].kind, Kind::Logical(..)) => {
                self.emit_test(&parts[0], when)
            }
            Kind::Logical(or, sides) => {
                let early = self.emit_test(&sides[0], *or);
                let late = self.emit_test(&sides[1], when);
                if *or == when {
                    return [early, late].concat();
                }
                self.land(&early);
                late
            }
            kind => {
                let compares = matches!(kind, Kind::Binary(it, _) if it.compares());
                self.emit_value(test, compares || matches!(kind, Kind::Not(_)));
                self.pen.beats += 1;
                vec![self.emit(Op::Branch { when, to: 0, toll: self.toll(test.line) }, test.line)]
            }
        }
    }

    /// Pushes each of `values`, noting that the earlier ones wait for the later.
    fn emit_each<'e>(&mut self, values: impl IntoIterator<Item = &'e Expr>) {
        let before = (self.pen.results, self.pen.readings);
        for value in values {
            let beats = self.pen.beats;
            self.emit_value(value, false);
            if self.pen.beats != beats {
                self.pen.results += 1;
            } else if matches!(value.unconverted().kind, Kind::Load(_)) {
                self.pen.readings += 1;
            }
        }
        (self.pen.results, self.pen.readings) = before;
    }

    fn emit_address(&mut self, place: &Expr) {
        match &place.kind {
            Kind::Local { variable, offset } => {
                self.emit(Op::Local(*variable), place.line);
                self.emit_shift(*offset, place.line);
            }
            Kind::Pointed(pointer) => self.emit_pointer(pointer),
            _ => self.emit_value(place, false),
        }
    }

    /// A pointer that is about to be followed, so that a last `+` is part of finding the locker.
    fn emit_pointer(&mut self, pointer: &Expr) {
        self.emit_value(pointer, matches!(pointer.kind, Kind::Offset { .. } | Kind::Shift(..)));
    }

    fn emit_shift(&mut self, offset: u32, line: Line) {
        if offset > 0 {
            self.emit(Op::Shift(offset), line);
        }
    }

    fn emit_spot(&mut self, place: &Expr) -> Spot {
        if let Kind::Local { variable, offset } = place.kind {
            return Spot(self.program.variables[variable as usize].offset + offset);
        }
        self.emit_address(place);
        Spot::POINTED
    }

    fn emit_load(&mut self, place: &Expr) {
        let Some(int) = self.types().scalar(place.ty) else { return self.emit_address(place) };
        let op = match &place.kind {
            Kind::Pointed(pointer) if let Kind::Shift(base, offset) = &pointer.kind => {
                self.emit_pointer(base);
                Op::LoadMember(*offset, int)
            }
            _ => Op::Load(self.emit_spot(place), int),
        };
        self.emit(op, place.line);
    }

    /// Stores `size` bytes of `value`, and leaves it on top.
    fn emit_store(&mut self, place: &Expr, value: &Expr, size: u32) {
        let line = place.line;
        // gcc finds the locker before it makes a call whose result goes straight into it.
        let is_pointer = |it: &Expr| self.types().pointee(it.ty).is_some();
        let result = Some(value.unconverted()).filter(|it| is_pointer(it) && is_pointer(value));
        let early = matches!(result.unwrap_or(value).kind, Kind::Call { .. })
            && matches!(place.kind, Kind::Pointed(_));
        if early {
            self.emit_address(place);
        }
        self.emit_value(value, true);
        if early {
            self.emit(Op::Swap, line);
        }
        let op = match self.types().scalar(value.ty) {
            Some(int) => Op::Store(if early { Spot::POINTED } else { self.emit_spot(place) }, int),
            None if early => Op::Copy(size),
            None => {
                self.emit_address(place);
                Op::Copy(size)
            }
        };
        self.emit(op, line);
        if matches!(value.unconverted().kind, Kind::Call { .. } | Kind::Choose(_)) {
            self.pause(Deed::Store, value.ty, line);
        } else {
            self.step(Deed::Store, value.ty, line);
        }
    }

    pub fn emit_part(&mut self, place: &Expr, part: &Init) {
        self.emit_store(place, &part.value, part.size);
        self.drop_value(place.line);
    }

    /// Gives a variable its first value. Whatever the parts leave out is zero.
    pub fn emit_fill(&mut self, variable: u32, parts: &[Init], line: Line) {
        let size = self.program.variables[variable as usize].size;
        if matches!(parts, [whole] if whole.size == size) {
            self.emit(Op::Clear(variable), line);
        } else {
            self.emit(Op::Local(variable), line);
            self.emit(Op::Zero(size), line);
        }
        if parts.is_empty() {
            self.step(Deed::Declare, Type::VOID, line);
        }
        for part in parts {
            let kind = Kind::Local { variable, offset: part.offset };
            self.emit_part(&Expr { kind, ty: part.value.ty, line: part.value.line }, part);
        }
    }

    fn emit_conversion(&mut self, from: Type, to: Type, line: Line) {
        let types = self.types();
        let op = match (types.scalar(from), types.scalar(to), types.pointee(to)) {
            (.., Some(to)) if types.pointee(from).is_some_and(Type::is_void) => {
                types.size(to).filter(|size| *size > 0).map(|_| Op::Shape(to))
            }
            (Some(from), Some(to), _) => {
                let widens = from.size() < to.size() && (to.is_signed() || !from.is_signed());
                (to.size() < 8 && !widens).then_some(Op::Convert(to))
            }
            _ => None,
        };
        op.map(|op| self.emit(op, line));
    }

    /// Pushes a value. If it is `absorbed`, its last operation is no step of its own.
    pub fn emit_value(&mut self, value: &Expr, absorbed: bool) {
        let Expr { kind, ty, line } = value;
        let (ty, line) = (*ty, *line);
        let op = match kind {
            Kind::Local { .. } | Kind::Pointed(_) => return self.emit_address(value),
            Kind::Constant(bits) => Op::Constant(*bits),
            Kind::Static(index) => Op::Static(*index),
            Kind::Function(index) => Op::Constant(crate::run::function_address(*index)),
            Kind::Variable(variable) => Op::Local(*variable),
            Kind::SizeOf(variable) => Op::SizeOf(*variable),
            Kind::Literal(variable, parts) => {
                self.emit_fill(*variable, parts, line);
                Op::Local(*variable)
            }
            Kind::Load(place) => return self.emit_load(place),
            Kind::Shift(base, offset) => {
                self.emit_pointer(base);
                return self.emit_shift(*offset, line);
            }
            Kind::Convert(inner) => {
                self.emit_value(inner, absorbed);
                return self.emit_conversion(inner.ty, ty, line);
            }
            Kind::Comma(all) => {
                let Some((last, before)) = all.split_last() else { return };
                before.iter().for_each(|it| self.emit_effect(it));
                return self.emit_value(last, absorbed);
            }
            Kind::Choose(parts) => return self.emit_choice(parts),
            Kind::Assign(sides) => {
                return self.emit_store(&sides[0], &sides[1], self.types().size(ty).unwrap_or(0));
            }
            Kind::Update { .. } | Kind::Call { .. } => return self.emit_action(value),
            _ => {
                self.emit_operation(value);
                return if absorbed {
                } else {
                    self.step(Deed::Compute, ty, line)
                };
            }
        };
        self.emit(op, line);
    }

    fn emit_operation(&mut self, value: &Expr) {
        let int = |this: &Self, value: &Expr| this.types().scalar(value.ty).unwrap_or(Int::Long);
        let op = match &value.kind {
            Kind::Binary(operator, sides) => {
                let (work, constant) = (int(self, &sides[0]), sides[1].constant());
                self.emit_each(&sides[..if constant.is_some() { 1 } else { 2 }]);
                constant
                    .map_or(Op::Binary(*operator, work), |it| Op::BinaryWith(*operator, work, it))
            }
            Kind::Negate(inner) => {
                self.emit_value(inner, false);
                Op::Negate(int(self, inner))
            }
            Kind::Not(inner) => {
                self.emit_value(inner, false);
                Op::BinaryWith(Operator::Equal, int(self, inner).promoted(), 0)
            }
            Kind::Offset { sides, scale, bound } => {
                // A row of a table is found as freely as one of its elements.
                let is_row = |it: Type| self.types().element(it).is_some();
                if bound.is_some() || self.types().pointee(sides[0].ty).is_some_and(is_row) {
                    self.emit_pointer(&sides[0]);
                    self.emit_value(&sides[1], false);
                } else {
                    self.emit_each(&sides[..]);
                }
                bound
                    .map(|(length, may_equal)| self.emit(Op::Bound(length, may_equal), value.line));
                Op::Offset(*scale)
            }
            Kind::Difference(sides, size) => {
                self.emit_each(&sides[..]);
                self.emit(Op::Binary(Operator::Subtract, Int::UnsignedLong), value.line);
                Op::BinaryWith(Operator::Divide, Int::Long, (*size).into())
            }
            _ => return,
        };
        self.emit(op, value.line);
    }

    fn emit_choice(&mut self, [test, yes, no]: &[Expr; 3]) {
        let arm = |this: &mut Self, arm: &Expr| {
            this.emit_value(arm, true);
            if !arm.ty.is_void()
                && !matches!(arm.unconverted().kind, Kind::Call { .. } | Kind::Choose(_))
            {
                this.step(Deed::Compute, arm.ty, arm.line);
            }
        };
        let otherwise = self.emit_test(test, false);
        arm(self, yes);
        let over = self.emit(Op::Jump(0), test.line);
        self.land(&otherwise);
        arm(self, no);
        self.land(&[over]);
    }

    fn emit_action(&mut self, Expr { kind, ty, line }: &Expr) {
        let (ty, line) = (*ty, *line);
        match kind {
            Kind::Update { sides, operator, work, old, scale } => {
                self.emit_value(&sides[1], false);
                if let Some(scale @ (0 | 2..)) = *scale {
                    self.emit(
                        Op::BinaryWith(Operator::Multiply, Int::UnsignedLong, scale.into()),
                        line,
                    );
                }
                let spot = self.emit_spot(&sides[0]);
                let [int, work] =
                    [ty, *work].map(|it| self.types().scalar(it).unwrap_or(Int::Long));
                let (operator, old, pointer) = (*operator, *old, scale.is_some());
                self.emit(Op::Update { spot, int, operator, work, old, pointer }, line);
                self.step(Deed::Store, ty, line);
            }
            Kind::Call { callee, arguments, result } => {
                // gcc works out the last argument first.
                self.emit_each(arguments.iter().rev());
                let function =
                    if let Kind::Function(index) = callee.kind { Some(index) } else { None };
                if function.is_none() {
                    self.emit_value(callee, false);
                }
                let arguments = arguments.len() as u16;
                self.emit(Op::Call { function, arguments, toll: self.toll(line) }, line);
                result.map(|variable| self.emit(Op::Unpack(variable), line));
                // The function behind a pointer may return a wider type than the pointer says.
                let narrow = ty.int().filter(|it| function.is_none() && it.size() < 8);
                narrow.map(|int| self.emit(Op::Convert(int), line));
                self.pause(Deed::Resume, ty, line);
            }
            _ => {}
        }
    }
}
