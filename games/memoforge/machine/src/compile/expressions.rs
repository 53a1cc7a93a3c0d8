//! Names, literals, members and the other expressions that are not operators.

use lang_c::ast::{self, Constant, Expression};
use lang_c::span::Node;

use super::Compiler;
use super::scope::Symbol;
use super::tree::{Expr, Kind};
use crate::note::{Checked, Line, Topic};
use crate::types::Type;

impl Compiler<'_> {
    /// May be a place, which [`Compiler::value`] goes on to read.
    pub fn expression(&mut self, expression: &Node<Expression>) -> Checked<Expr> {
        let line = self.line(expression.span);
        match &expression.node {
            Expression::Identifier(name) => self.name(&name.node.name, line),
            Expression::Constant(constant) => self.number(&constant.node, line),
            Expression::StringLiteral(parts) => self.string(&parts.node, line),
            Expression::Member(member) => self.member(&member.node, line),
            Expression::Call(call) => self.call(&call.node, line),
            Expression::CompoundLiteral(literal) => self.literal(&literal.node, line),
            Expression::UnaryOperator(unary) => self.unary(&unary.node, line),
            Expression::BinaryOperator(binary) => self.binary(&binary.node),
            Expression::Conditional(choice) => self.choose(&choice.node),
            Expression::Comma(all) => self.comma(all, line),
            other => self.typed(other, line),
        }
    }

    /// The expressions that are about a type.
    fn typed(&mut self, expression: &Expression, line: Line) -> Checked<Expr> {
        let size = |size: u32| Expr { kind: Kind::Constant(size.into()), ty: Type::SIZE, line };
        let ty = match expression {
            Expression::Cast(cast) => {
                let (ty, value) =
                    (self.type_name(&cast.node.type_name)?, self.value(&cast.node.expression)?);
                return self.cast(value, ty);
            }
            Expression::AlignOf(name) => {
                return self.type_name(&name.node.0).map(|ty| size(self.types().alignment(ty)));
            }
            Expression::SizeOfTy(name) => self.type_name(&name.node.0)?,
            Expression::SizeOfVal(value) => match self.expression(&value.node.0)? {
                Expr { kind: Kind::Local { variable, .. }, .. }
                    if self.function.unsized_arrays.contains(&variable) =>
                {
                    return Ok(Expr { kind: Kind::SizeOf(variable), ..size(0) });
                }
                value => value.ty,
            },
            _ => return Err(Topic::Unsupported.of("({ … })").at(line)),
        };
        if ty.is_void() { Ok(size(1)) } else { self.sized(ty, line).map(size) }
    }

    fn comma(&mut self, all: &[Node<Expression>], line: Line) -> Checked<Expr> {
        let all = all.iter().map(|it| self.value(it)).collect::<Checked<Vec<_>>>()?;
        Ok(Expr { ty: all.last().map_or(Type::VOID, |it| it.ty), kind: Kind::Comma(all), line })
    }

    fn number(&self, constant: &Constant, line: Line) -> Checked<Expr> {
        let Constant::Integer(integer) = constant else {
            return Err(Topic::FloatingPoint.of("").at(line));
        };
        let index = integer.number.parse::<usize>().unwrap_or(1);
        let (bits, int) = self.parsed.numbers[index - 1];
        Ok(Expr { kind: Kind::Constant(bits), ty: Type::of(int), line })
    }

    fn string(&mut self, parts: &[String], line: Line) -> Checked<Expr> {
        let indices =
            parts.iter().filter_map(|part| part.trim_matches(['"', ' ']).parse::<usize>().ok());
        self.text(
            indices.flat_map(|index| &self.parsed.strings[index - 1]).copied().collect(),
            line,
        )
    }

    fn text(&mut self, mut bytes: Vec<u8>, line: Line) -> Checked<Expr> {
        bytes.push(0);
        let ty = self
            .program
            .types
            .array(Type::CHAR, Some(bytes.len() as u32))
            .map_err(|note| note.at(line))?;
        let index = self.add_static("", ty, line, Some(bytes));
        Ok(self.place_at(Kind::Static(index), ty, line))
    }

    fn place_at(&mut self, address: Kind, ty: Type, line: Line) -> Expr {
        Expr { kind: address, ty: self.program.types.pointer(ty), line }.inside(ty, Kind::Pointed)
    }

    pub fn name(&mut self, name: &str, line: Line) -> Checked<Expr> {
        let symbol = self.lookup(name);
        if let Some(external) = self.externals.get_mut(name)
            && (Some(external.symbol) == symbol || matches!(symbol, Some(Symbol::Function(..))))
        {
            external.used.get_or_insert(line);
        }
        Ok(match symbol {
            Some(Symbol::Local(variable)) => {
                let ty = self.program.variables[variable as usize].ty;
                Expr { kind: Kind::Local { variable, offset: 0 }, ty, line }
            }
            Some(Symbol::Static(index)) => {
                self.place_at(Kind::Static(index), self.program.statics[index as usize].ty, line)
            }
            Some(Symbol::Parameter) => return Err(Topic::VariableLength.at(line)),
            Some(Symbol::Function(index, ty)) => {
                self.program.mentions.extend((!self.in_library).then(|| (name.to_owned(), line)));
                self.place_at(Kind::Function(index), ty, line)
            }
            Some(Symbol::Constant(bits, ty)) => Expr { kind: Kind::Constant(bits), ty, line },
            None if name == "__function" => self.text(self.function.name.clone().into(), line)?,
            Some(Symbol::Typedef(_)) => return Err(Topic::Unexpected.of(name).at(line)),
            None => return Err(Topic::Undeclared.of(name).at(line)),
        })
    }

    pub fn path_to(&self, ty: Type, name: &str, line: Line) -> Checked<Vec<usize>> {
        self.sized(ty, line)?;
        let missing =
            || Topic::NoMember.of(name).text("type", self.types().name(ty.plain())).at(line);
        self.types().path_to(ty, name).ok_or_else(missing)
    }

    fn member(&mut self, member: &ast::MemberExpression, line: Line) -> Checked<Expr> {
        let (mut base, name) = (self.expression(&member.expression)?, &member.identifier.node.name);
        let wrong = if member.operator.node == ast::MemberOperator::Indirect {
            base = self.load(base)?;
            if self.types().record(base.ty).is_none() {
                base = self.follow(base)?;
                None
            } else {
                Some(Topic::NeedsDot)
            }
        } else {
            self.types()
                .pointee(base.ty)
                .and_then(|to| self.types().record(to))
                .map(|_| Topic::NeedsArrow)
        };
        if let Some(topic) = wrong {
            return Err(topic.of(name).at(line));
        }
        let (mut ty, mut shift) = (base.ty, 0);
        for index in self.path_to(ty, name, line)? {
            if let Some(found) = self.types().record(ty).map(|it| &it.members[index]) {
                (ty, shift) = (found.ty.constant_if(ty.constant), shift + found.offset);
            }
        }
        if let Kind::Local { variable, offset } = base.kind {
            return Ok(Expr { kind: Kind::Local { variable, offset: offset + shift }, ty, line });
        }
        let address = if let Kind::Pointed(pointer) = base.kind { *pointer } else { base };
        let line = self.line(member.identifier.span);
        Ok(Expr {
            line,
            ..address.shifted(shift, self.program.types.pointer(ty)).inside(ty, Kind::Pointed)
        })
    }

    /// The place that `pointer` points to.
    pub fn follow(&self, pointer: Expr) -> Checked<Expr> {
        let not = || {
            Topic::NotAPointer.note().text("type", self.types().name(pointer.ty)).at(pointer.line)
        };
        let to = self.types().pointee(pointer.ty).ok_or_else(not)?;
        Ok(pointer.inside(to, Kind::Pointed))
    }

    fn literal(&mut self, literal: &ast::CompoundLiteral, line: Line) -> Checked<Expr> {
        let ty = self.type_name(&literal.type_name)?;
        let (ty, parts) = self.braces(ty, &literal.initializer_list, line)?;
        let address = if self.function.is_open() {
            Kind::Literal(self.add_variable("", ty, line)?, parts)
        } else {
            let index = self.add_static("", ty, line, None);
            self.set_static(index, ty, parts, line)?;
            Kind::Static(index)
        };
        Ok(self.place_at(address, ty, line))
    }

    fn choose(&mut self, choice: &ast::ConditionalExpression) -> Checked<Expr> {
        let test = self.test(&choice.condition)?;
        let (yes, no) =
            (self.value(&choice.then_expression)?, self.value(&choice.else_expression)?);
        let (types, line) = (self.types(), test.line);
        let ty = match (types.pointee(yes.ty), types.pointee(no.ty), yes.ty.int().zip(no.ty.int()))
        {
            (.., Some((a, b))) => Type::of(a.common(b)),
            _ if yes.ty == no.ty => yes.ty,
            _ if yes.ty.is_void() || no.ty.is_void() => Type::VOID,
            (Some(_), ..) if self.is_null(&no) => yes.ty,
            (_, Some(_), _) if self.is_null(&yes) => no.ty,
            (Some(a), Some(b), _) => {
                let to = if types.agree(a, b) { a } else { Type::VOID };
                self.program.types.pointer(to.constant_if(a.constant || b.constant))
            }
            (one, ..) if types.scalar(yes.ty).and(types.scalar(no.ty)).is_some() => {
                self.warn(self.two_types(Topic::PointerBesideNumber, yes.ty, no.ty), line);
                if one.is_some() { yes.ty } else { no.ty }
            }
            _ => return Err(self.bad_operands("?:", &yes, &no, line)),
        };
        let (yes, no) = (self.converted(yes, ty), self.converted(no, ty));
        Ok(match test.constant() {
            Some(0) => no,
            Some(_) => yes,
            None => Expr { kind: Kind::Choose(Box::new([test, yes, no])), ty, line },
        })
    }
}
