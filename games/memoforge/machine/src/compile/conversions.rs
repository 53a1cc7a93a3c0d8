//! Reading a place, taking its address, and turning one type into another.

use lang_c::ast::Expression;
use lang_c::span::Node;

use super::Compiler;
use super::tree::{Expr, Kind};
use crate::arithmetic::Int;
use crate::note::{Checked, Mistake, Note, Topic};
use crate::types::Type;

impl Compiler<'_> {
    pub fn value(&mut self, expression: &Node<Expression>) -> Checked<Expr> {
        let found = self.expression(expression)?;
        self.load(found)
    }

    pub fn test(&mut self, expression: &Node<Expression>) -> Checked<Expr> {
        let value = self.value(expression)?;
        self.types().scalar(value.ty).ok_or_else(|| self.bad_operand("if", &value))?;
        Ok(value)
    }

    pub fn whole_number(&mut self, expression: &Node<Expression>) -> Checked<i128> {
        let value = self.value(expression)?;
        let number = value.ty.int().zip(value.constant()).map(|(int, bits)| int.number(bits));
        number.ok_or_else(|| Topic::NotConstant.at(value.line))
    }

    pub fn bad_operand(&self, operator: &str, value: &Expr) -> Box<Mistake> {
        if value.ty.is_void() {
            return Topic::NoValue.at(value.line);
        }
        Topic::BadOperand.of(operator).text("type", self.types().name(value.ty)).at(value.line)
    }

    pub fn integer(&self, operator: &str, value: &Expr) -> Checked<Int> {
        value.ty.int().ok_or_else(|| self.bad_operand(operator, value))
    }

    /// The value in a place. An array's is its first element's address, and a function's its own.
    pub fn load(&mut self, place: Expr) -> Checked<Expr> {
        if !place.is_place() {
            return Ok(place);
        }
        if let Some((element, _)) = self.types().element(place.ty) {
            return Ok(self.address(place, element));
        }
        let ty = place.ty;
        if self.types().signature(ty).is_some() {
            return Ok(self.address(place, ty));
        }
        self.sized(ty, place.line)?;
        Ok(place.inside(ty.plain(), Kind::Load))
    }

    /// The address of `place`, as a pointer to `to`.
    pub fn address(&mut self, place: Expr, to: Type) -> Expr {
        let (ty, line) = (self.program.types.pointer(to), place.line);
        match place.kind {
            Kind::Local { variable, offset } => {
                Expr { kind: Kind::Variable(variable), ty, line }.shifted(offset, ty)
            }
            Kind::Pointed(pointer) => Expr { ty, ..*pointer },
            _ => Expr { ty, ..place },
        }
    }

    pub fn converted(&self, value: Expr, ty: Type) -> Expr {
        let ty = ty.plain();
        match (value.constant(), self.types().scalar(ty)) {
            _ if value.ty == ty => value,
            (Some(bits), Some(int)) => {
                Expr { kind: Kind::Constant(int.convert(bits)), ty, ..value }
            }
            _ => value.inside(ty, Kind::Convert),
        }
    }

    pub fn is_null(&self, value: &Expr) -> bool {
        value.constant() == Some(0) && self.types().pointee(value.ty).is_none_or(Type::is_void)
    }

    pub fn two_types(&self, topic: Topic, from: Type, to: Type) -> Note {
        topic
            .note()
            .text("from", self.types().name(from.plain()))
            .text("to", self.types().name(to.plain()))
    }

    /// Whether pointers to these mix without a cast. gcc says nothing of a change of sign.
    pub fn pointees_mix(&self, one: Type, other: Type) -> bool {
        let sizes = one.int().zip(other.int()).map(|(a, b)| a.size() == b.size());
        one.is_void() || other.is_void() || sizes.unwrap_or_else(|| self.types().agree(one, other))
    }

    /// `value` as it is stored in a `ty`, passed as one, or returned as one.
    pub fn assigned(&mut self, value: Expr, ty: Type) -> Checked<Expr> {
        let types = self.types();
        let warning = match (types.pointee(value.ty), types.pointee(ty)) {
            _ if value.ty.is_void() => return Err(Topic::NoValue.at(value.line)),
            _ if value.ty.plain() == ty.plain() => None,
            _ if types.scalar(value.ty).and(types.scalar(ty)).is_none() => {
                return Err(self.two_types(Topic::Mismatch, value.ty, ty).at(value.line));
            }
            (None, None) => None,
            (None, Some(_)) => (!self.is_null(&value)).then_some(Topic::NumberAsPointer),
            (Some(_), None) => (ty.int() != Some(Int::Bool)).then_some(Topic::PointerAsNumber),
            (Some(from), Some(to)) if !self.pointees_mix(from, to) => Some(Topic::OtherPointer),
            (Some(from), Some(to)) => (from.constant && !to.constant).then_some(Topic::DropsConst),
        };
        if let Some(topic) = warning {
            self.warn(self.two_types(topic, value.ty, ty), value.line);
        }
        Ok(self.converted(value, ty))
    }

    pub fn cast(&self, value: Expr, ty: Type) -> Checked<Expr> {
        let scalars = self.types().scalar(value.ty).and(self.types().scalar(ty)).is_some();
        if !scalars && !ty.is_void() && value.ty != ty.plain() {
            return Err(self.two_types(Topic::Mismatch, value.ty, ty).at(value.line));
        }
        Ok(self.converted(value, ty))
    }
}
