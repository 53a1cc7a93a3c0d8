//! Declarations of variables, functions and type names.

use lang_c::ast::{self, Initializer};
use lang_c::span::Node;

use super::Compiler;
use super::declarators::{Declared, Role};
use super::scope::Symbol;
use super::specifiers::Storage;
use super::tree::{Expr, Init, Kind};
use crate::code::{Deed, Op};
use crate::note::{Checked, Line, Topic};
use crate::types::Type;

impl Compiler<'_> {
    pub fn declaration(&mut self, declaration: &Node<ast::Declaration>) -> Checked<()> {
        let line = self.line(declaration.span);
        let (base, storage) = self.specifiers(&declaration.node.specifiers, line)?;
        let automatic = self.function.is_open()
            && matches!(storage, None | Some(Storage::Auto | Storage::Register));
        for item in &declaration.node.declarators {
            let role = if automatic { Role::Local } else { Role::Other };
            let found = self.declarator(base, Some(&item.node.declarator), role, line)?;
            let (name, line, first) = (&found.name, found.line, item.node.initializer.as_ref());
            let is_function = self.types().signature(found.ty).is_some();
            let is_typedef = storage == Some(Storage::Typedef);
            if first.is_some() && (is_function || is_typedef || found.length.is_some()) {
                return Err(Topic::BadInitialiser
                    .note()
                    .text("type", self.types().name(found.ty))
                    .at(line));
            }
            if is_typedef {
                self.nickname(found.ty, name);
                self.bind(name, Symbol::Typedef(found.ty), line)?;
            } else if automatic && !is_function {
                self.local(found, first)?;
            } else if self.function.is_open() && storage == Some(Storage::Static) && !is_function {
                let index = self.add_static(name, found.ty, line, None);
                self.bind(name, Symbol::Static(index), line)?;
                self.fill_static(index, first)?;
                self.sized(self.program.statics[index as usize].ty, line)?;
            } else if let Symbol::Static(index) = self.declare_external(name, found.ty, line)? {
                self.external(name).defined |= storage != Some(Storage::Extern) || first.is_some();
                self.fill_static(index, first)?;
            }
        }
        Ok(())
    }

    pub fn static_assert(&mut self, assertion: &Node<ast::StaticAssert>) -> Checked<()> {
        match self.whole_number(&assertion.node.expression)? {
            0 => Err(Topic::AssertionFalse.at(self.line(assertion.span))),
            _ => Ok(()),
        }
    }

    pub fn sized(&self, ty: Type, line: Line) -> Checked<u32> {
        self.types().size(ty).ok_or_else(|| self.types().incomplete(ty).at(line))
    }

    fn fill_static(&mut self, index: u32, first: Option<&Node<Initializer>>) -> Checked<()> {
        let Some(first) = first else { return Ok(()) };
        let (ty, parts) = self.initialiser(self.program.statics[index as usize].ty, first)?;
        self.set_static(index, ty, parts, self.line(first.span))
    }

    pub fn set_static(
        &mut self,
        index: u32,
        ty: Type,
        parts: Vec<Init>,
        line: Line,
    ) -> Checked<()> {
        if let Some(part) = parts.iter().find(|part| !self.is_fixed(&part.value)) {
            return Err(Topic::NotConstant.at(part.value.line));
        }
        let object = &mut self.program.statics[index as usize];
        object.ty = ty;
        if !self.filled.insert(index) {
            return Err(Topic::Redeclared.of(&object.name).at(line));
        }
        self.initial.push((index, parts));
        Ok(())
    }

    /// Whether `value` may be a static object's first value.
    fn is_fixed(&self, value: &Expr) -> bool {
        match &value.kind {
            Kind::Constant(_) | Kind::Static(_) | Kind::Function(_) => true,
            Kind::Shift(it, _) | Kind::Convert(it) | Kind::Negate(it) | Kind::Not(it) => {
                self.is_fixed(it)
            }
            Kind::Offset { sides, .. }
            | Kind::Binary(_, sides)
            | Kind::Logical(_, sides)
            | Kind::Difference(sides, _) => sides.iter().all(|it| self.is_fixed(it)),
            Kind::Choose(parts) => parts.iter().all(|it| self.is_fixed(it)),
            // gcc also takes the value of a `const` object or of a literal.
            Kind::Load(place) if let Kind::Pointed(address) = &place.kind => {
                let is_literal = matches!(address.kind, Kind::Static(index)
                    if self.program.statics[index as usize].name.is_empty());
                (place.ty.constant || is_literal) && self.is_fixed(address)
            }
            _ => false,
        }
    }

    fn local(&mut self, found: Declared, first: Option<&Node<Initializer>>) -> Checked<()> {
        let Declared { name, ty, line, length, .. } = found;
        if let Some(length) = &length {
            self.emit_value(length, false);
        }
        let variable = self.add_variable(&name, ty, line)?;
        self.bind(&name, Symbol::Local(variable), line)?;
        let Some(first) = first else {
            if length.is_some() {
                self.function.unsized_arrays.push(variable);
                self.emit(Op::Reserve(variable), line);
            } else {
                self.sized(ty, line)?;
                self.emit(Op::Clear(variable), line);
            }
            self.pause(Deed::Declare, Type::VOID, line);
            return Ok(());
        };
        let (whole, parts) = self.initialiser(ty, first)?;
        if whole != ty {
            self.place_variable(variable, whole)?;
        }
        self.emit_fill(variable, &parts, line);
        Ok(())
    }
}
