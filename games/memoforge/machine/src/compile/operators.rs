//! Unary and binary operators, folded where their operands are constants.

use lang_c::ast::{self, BinaryOperator, Expression, UnaryOperator};

use super::Compiler;
use super::tree::{Expr, Kind};
use crate::arithmetic::{Int, Operator};
use crate::note::{Checked, Line, Mistake, Topic};
use crate::types::Type;

/// The operator, and whether it also assigns.
fn arithmetic(operator: &BinaryOperator) -> Option<(Operator, bool)> {
    use {BinaryOperator as C, Operator::*};
    Some(match operator {
        C::Plus => (Add, false),
        C::Minus => (Subtract, false),
        C::Multiply => (Multiply, false),
        C::Divide => (Divide, false),
        C::Modulo => (Remainder, false),
        C::ShiftLeft => (ShiftLeft, false),
        C::ShiftRight => (ShiftRight, false),
        C::BitwiseAnd => (And, false),
        C::BitwiseOr => (Or, false),
        C::BitwiseXor => (Xor, false),
        C::Less => (Less, false),
        C::Greater => (Greater, false),
        C::LessOrEqual => (AtMost, false),
        C::GreaterOrEqual => (AtLeast, false),
        C::Equals => (Equal, false),
        C::NotEquals => (Unequal, false),
        C::AssignPlus => (Add, true),
        C::AssignMinus => (Subtract, true),
        C::AssignMultiply => (Multiply, true),
        C::AssignDivide => (Divide, true),
        C::AssignModulo => (Remainder, true),
        C::AssignShiftLeft => (ShiftLeft, true),
        C::AssignShiftRight => (ShiftRight, true),
        C::AssignBitwiseAnd => (And, true),
        C::AssignBitwiseOr => (Or, true),
        C::AssignBitwiseXor => (Xor, true),
        C::Index | C::LogicalAnd | C::LogicalOr | C::Assign => return None,
    })
}

fn int(value: u64, line: Line) -> Expr {
    Expr { kind: Kind::Constant(value), ty: Type::INT, line }
}

impl Compiler<'_> {
    pub fn bad_operands(
        &self,
        operator: &str,
        left: &Expr,
        right: &Expr,
        line: Line,
    ) -> Box<Mistake> {
        if left.ty.is_void() || right.ty.is_void() {
            return Topic::NoValue.at(line);
        }
        self.two_types(Topic::BadOperands, left.ty, right.ty).text("name", operator).at(line)
    }

    pub fn unary(&mut self, unary: &ast::UnaryOperatorExpression, line: Line) -> Checked<Expr> {
        // Tokens stand apart, so a sign this close is half of a `++` or `--` before a cast.
        if unary.operand.span.start == unary.operator.span.start + 1 {
            return Err(Topic::NotALocker.at(line));
        }
        let operand = self.expression(&unary.operand)?;
        self.apply_unary(&unary.operator.node, operand, line)
    }

    fn apply_unary(
        &mut self,
        operator: &UnaryOperator,
        operand: Expr,
        line: Line,
    ) -> Checked<Expr> {
        use UnaryOperator::*;
        let old = matches!(operator, PostIncrement | PostDecrement);
        match operator {
            PostIncrement | PreIncrement => {
                return self.update(Operator::Add, operand, int(1, line), old);
            }
            PostDecrement | PreDecrement => {
                return self.update(Operator::Subtract, operand, int(1, line), old);
            }
            Address if operand.is_place() => {
                let to = operand.ty;
                let mut address = self.address(operand, to);
                if let Kind::Offset { bound: Some((_, may_equal)), .. } = &mut address.kind {
                    *may_equal = true;
                }
                return Ok(address);
            }
            Address => return Err(Topic::NoAddress.at(line)),
            _ => {}
        }
        let value = self.load(operand)?;
        if *operator == Indirection {
            return self.follow(value);
        }
        if *operator == Negate {
            self.types().scalar(value.ty).ok_or_else(|| self.bad_operand("!", &value))?;
            let folded = value.constant().map(|bits| int(u64::from(bits == 0), line));
            return Ok(folded.unwrap_or_else(|| value.inside(Type::INT, Kind::Not)));
        }
        let symbol = if *operator == Complement {
            "~"
        } else if *operator == Minus {
            "-"
        } else {
            "+"
        };
        let work = self.integer(symbol, &value)?.promoted();
        let (ty, value) = (Type::of(work), self.converted(value, Type::of(work)));
        let constant = |bits| Expr { kind: Kind::Constant(bits), ty, line };
        match (
            operator,
            value.constant().and_then(|bits| Operator::Subtract.apply(work, 0, bits).ok()),
        ) {
            (Complement, _) => {
                self.operate(Operator::Xor, value, constant(work.wrap(u64::MAX)), line)
            }
            (Minus, Some(bits)) => Ok(constant(bits)),
            (Minus, None) => Ok(value.inside(ty, Kind::Negate)),
            _ => Ok(value),
        }
    }

    pub fn binary(&mut self, binary: &ast::BinaryOperatorExpression) -> Checked<Expr> {
        let (left, right) = (self.expression(&binary.lhs)?, self.expression(&binary.rhs)?);
        self.apply_binary(binary, left, right)
    }

    fn apply_binary(
        &mut self,
        binary: &ast::BinaryOperatorExpression,
        left: Expr,
        right: Expr,
    ) -> Checked<Expr> {
        let (operator, right) = (&binary.operator.node, self.load(right)?);
        let line = if *operator == BinaryOperator::Index {
            left.line
        } else {
            self.line(binary.operator.span)
        };
        match (arithmetic(operator), operator) {
            (Some((operator, true)), _) => self.update(operator, left, right, false),
            (Some((operator, false)), _) => {
                self.load(left).and_then(|left| self.operate(operator, left, right, line))
            }
            (_, BinaryOperator::Assign) => {
                self.writable(&left)?;
                let (ty, right) = (left.ty, self.assigned(right, left.ty)?);
                Ok(Expr { kind: Kind::Assign(Box::new([left, right])), ty, line })
            }
            (_, BinaryOperator::Index) => {
                // A whole variable is bounded by its block, and a last member of one element is
                // an old way to write an array of no length.
                let inner = matches!(
                    binary.lhs.node,
                    Expression::Member(_) | Expression::BinaryOperator(_)
                );
                let length =
                    self.types().element(left.ty).and_then(|it| it.1).filter(|it| inner && *it > 1);
                let left = self.load(left)?;
                if left.ty.int().is_some() && right.ty.int().is_some() {
                    return self.follow(left);
                }
                let mut address = self.operate(Operator::Add, left, right, line)?;
                if let Kind::Offset { bound, .. } = &mut address.kind {
                    *bound = length.map(|length| (length, false));
                }
                self.follow(address)
            }
            _ => self.load(left).and_then(|left| {
                self.logical(*operator == BinaryOperator::LogicalOr, left, right, line)
            }),
        }
    }

    /// Its value is a choice between 1 and 0, so that it costs what the same `if` would.
    fn logical(&self, or: bool, left: Expr, right: Expr, line: Line) -> Checked<Expr> {
        if self.types().scalar(left.ty).and(self.types().scalar(right.ty)).is_none() {
            return Err(self.bad_operands(if or { "||" } else { "&&" }, &left, &right, line));
        }
        match (left.constant().map(|it| it != 0), right.constant()) {
            (Some(holds), _) if holds == or => return Ok(int(or.into(), line)),
            (Some(_), Some(bits)) => return Ok(int((bits != 0).into(), line)),
            _ => {}
        }
        let test = Expr { kind: Kind::Logical(or, Box::new([left, right])), ty: Type::INT, line };
        Ok(test
            .inside(Type::INT, |test| Kind::Choose(Box::new([*test, int(1, line), int(0, line)]))))
    }

    /// The bytes by which a pointer of this type moves; as in gcc, 1 for `void *`.
    fn stride(&self, to: Type, line: Line) -> Checked<u32> {
        if to.is_void() { Ok(1) } else { self.sized(to, line) }
    }

    fn operate(
        &mut self,
        operator: Operator,
        left: Expr,
        right: Expr,
        line: Line,
    ) -> Checked<Expr> {
        let (types, result) = (self.types(), |kind, ty| Ok(Expr { kind, ty, line }));
        let bad = |this: &Self| this.bad_operands(operator.symbol(), &left, &right, line);
        let Some((a, b)) = types.scalar(left.ty).zip(types.scalar(right.ty)) else {
            return Err(bad(self));
        };
        let work = match (operator, types.pointee(left.ty), types.pointee(right.ty)) {
            (_, None, None) if operator.shifts() => a.promoted(),
            (_, None, None) => a.common(b),
            (Operator::Add, None, Some(_)) => return self.operate(operator, right, left, line),
            (Operator::Add | Operator::Subtract, Some(to), None) => {
                let scale = i64::from(self.stride(to, line)?)
                    * if operator == Operator::Add { 1 } else { -1 };
                let ty = left.ty;
                // This is how `offsetof` reaches an element of a member.
                if let Some((start, index)) = left.constant().zip(right.constant()) {
                    let bytes = index.wrapping_mul(scale.cast_unsigned());
                    return result(Kind::Constant(start.wrapping_add(bytes)), ty);
                }
                return result(
                    Kind::Offset { sides: Box::new([left, right]), scale, bound: None },
                    ty,
                );
            }
            (Operator::Subtract, Some(to), Some(other)) if types.agree(to, other) => {
                let size = self.stride(to, line)?.max(1);
                return result(Kind::Difference(Box::new([left, right]), size), Type::LONG);
            }
            (_, one, other) if operator.compares() => {
                let topic = match one.zip(other) {
                    Some((one, other)) => {
                        (!self.pointees_mix(one, other)).then_some(Topic::OtherPointer)
                    }
                    None => Some(Topic::PointerBesideNumber)
                        .filter(|_| !self.is_null(if one.is_some() { &right } else { &left })),
                };
                topic.inspect(|it| self.warn(self.two_types(*it, left.ty, right.ty), line));
                Int::UnsignedLong
            }
            _ => return Err(bad(self)),
        };
        let left = self.converted(left, Type::of(work));
        let right = if operator.shifts() { right } else { self.converted(right, Type::of(work)) };
        let folded = left
            .constant()
            .zip(right.constant())
            .and_then(|(a, b)| operator.apply(work, a, b).ok());
        let kind =
            folded.map_or_else(|| Kind::Binary(operator, Box::new([left, right])), Kind::Constant);
        result(kind, if operator.compares() { Type::INT } else { Type::of(work) })
    }

    fn writable(&self, place: &Expr) -> Checked<()> {
        let topic = if !place.is_place() || self.types().signature(place.ty).is_some() {
            Topic::NotALocker
        } else if self.types().element(place.ty).is_some() {
            Topic::AssignArray
        } else if self.types().holds_constant(place.ty) {
            Topic::AssignConstant
        } else {
            return self.sized(place.ty, place.line).map(drop);
        };
        Err(topic.at(place.line))
    }

    fn update(&mut self, operator: Operator, place: Expr, value: Expr, old: bool) -> Checked<Expr> {
        self.writable(&place)?;
        let (ty, line) = (place.ty, place.line);
        let (work, scale) = match (ty.int(), self.types().pointee(ty), value.ty.int()) {
            (Some(a), _, Some(_)) if operator.shifts() => (a.promoted(), None),
            (Some(a), _, Some(b)) => (a.common(b), None),
            (_, Some(to), Some(_)) if matches!(operator, Operator::Add | Operator::Subtract) => {
                (Int::UnsignedLong, Some(self.stride(to, line)?))
            }
            _ => {
                return Err(self.bad_operands(
                    &format!("{}=", operator.symbol()),
                    &place,
                    &value,
                    line,
                ));
            }
        };
        let work = Type::of(work);
        let value = if operator.shifts() { value } else { self.converted(value, work) };
        Ok(Expr {
            kind: Kind::Update { sides: Box::new([place, value]), operator, work, old, scale },
            ty,
            line,
        })
    }
}
