//! What each name means where it is used.

use std::collections::BTreeMap;

use super::Compiler;
use crate::code::{Body, Function, Static, Variable};
use crate::limits::OBJECT_BYTES;
use crate::note::{Checked, Line, Topic};
use crate::types::Type;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symbol {
    Local(u32),
    Static(u32),
    /// With the type that this declaration gives it.
    Function(u32, Type),
    Constant(u64, Type),
    Typedef(Type),
    /// An earlier parameter, as seen from the length of an array among the later ones.
    Parameter,
}

#[derive(Default)]
pub struct Scope {
    pub names: BTreeMap<String, Symbol>,
    pub tags: BTreeMap<String, (&'static str, Type)>,
}

/// A function or a global variable, which all its declarations share.
pub struct External {
    pub symbol: Symbol,
    /// The type that the program itself has declared.
    pub declared: Option<Type>,
    /// That type is only what a call before any declaration assumes.
    pub assumed: bool,
    pub defined: bool,
    pub used: Option<Line>,
}

impl Compiler<'_> {
    pub fn lookup(&self, name: &str) -> Option<Symbol> {
        self.scopes.iter().rev().find_map(|scope| scope.names.get(name).copied())
    }

    pub fn scope(&mut self) -> &mut Scope {
        self.scopes.last_mut().expect("a file has a scope")
    }

    pub fn bind(&mut self, name: &str, symbol: Symbol, line: Line) -> Checked<()> {
        match (self.scope().names.insert(name.to_owned(), symbol), symbol) {
            (None, _) | (Some(Symbol::Function(..)), Symbol::Function(..)) => Ok(()),
            (Some(old), Symbol::Static(_) | Symbol::Typedef(_)) if old == symbol => Ok(()),
            _ => Err(Topic::Redeclared.of(name).at(line)),
        }
    }

    /// A variable in the current frame, in scope from here on.
    pub fn add_variable(&mut self, name: &str, ty: Type, line: Line) -> Checked<u32> {
        let index = self.program.variables.len() as u32;
        let previous = self.pen.latest.replace(index);
        let variable =
            Variable { name: name.to_owned(), ty, offset: 0, size: 0, line, previous, lockers: 0 };
        self.program.variables.push(variable);
        self.place_variable(index, ty)?;
        Ok(index)
    }

    /// Gives a variable its room, which for an array of no stated length waits for its first value.
    pub fn place_variable(&mut self, index: u32, ty: Type) -> Checked<()> {
        let Variable { line, previous, ref name, .. } = self.program.variables[index as usize];
        let (types, size) = (self.types(), self.types().size(ty).unwrap_or(0));
        // gcc aligns arrays generously, and programs lean on it to store wider things in them.
        let alignment = if types.element(ty).is_some() { 16 } else { types.alignment(ty) };
        let offset = self.function.frame.next_multiple_of(alignment);
        let counts = self.is_counted(line) && (!name.is_empty() || types.element(ty).is_some());
        let before = previous.map_or(0, |it| self.program.variables[it as usize].lockers);
        let lockers = before.saturating_add(if counts { types.lockers(ty) } else { 0 });
        self.function.frame = offset + size;
        if self.function.frame > OBJECT_BYTES {
            return Err(Topic::TooLarge.note().number("limit", OBJECT_BYTES >> 10).at(line));
        }
        let variable = &mut self.program.variables[index as usize];
        (variable.ty, variable.offset, variable.size, variable.lockers) =
            (ty, offset, size, lockers);
        Ok(())
    }

    pub fn add_static(&mut self, name: &str, ty: Type, line: Line, text: Option<Vec<u8>>) -> u32 {
        let shown = !self.pen.opaque && !name.starts_with("__");
        self.program.statics.push(Static { name: name.to_owned(), ty, line, text, shown });
        self.program.statics.len() as u32 - 1
    }

    /// Declares a function or a global variable, perhaps again, and binds its name.
    pub fn declare_external(&mut self, name: &str, ty: Type, line: Line) -> Checked<Symbol> {
        let is_function = self.types().signature(ty).is_some();
        let known = self.externals.get(name).map(|it| (it.symbol, it.declared, it.assumed));
        if let Some((_, Some(before), assumed)) = known {
            let result = self.types().signature(ty).map(|it| it.result);
            let excused = assumed && result == Some(Type::VOID);
            if !excused && !self.types().agree(before, ty) {
                let note = Topic::Conflicting.of(name).text("before", self.types().name(before));
                return Err(note.text("type", self.types().name(ty)).at(line));
            }
        }
        let vague =
            |ty| self.types().signature(ty).is_some_and(|it| it.open && it.parameters.is_empty());
        let ty =
            known.and_then(|it| it.1).filter(|before| vague(ty) && !vague(*before)).unwrap_or(ty);
        let symbol = match (known, is_function) {
            (Some((Symbol::Function(index, _), ..)), true) => Symbol::Function(index, ty),
            (Some((Symbol::Static(index), ..)), false) => {
                if self.types().size(ty).is_some() {
                    self.program.statics[index as usize].ty = ty;
                }
                Symbol::Static(index)
            }
            (_, true) => {
                self.program
                    .functions
                    .push(Function { name: name.to_owned(), body: Body::Missing });
                Symbol::Function(self.program.functions.len() as u32 - 1, ty)
            }
            (_, false) => Symbol::Static(self.add_static(name, ty, line, None)),
        };
        let fresh = External { symbol, declared: None, assumed: false, defined: false, used: None };
        let external = self.externals.entry(name.to_owned()).or_insert(fresh);
        (external.symbol, external.assumed) = (symbol, false);
        external.declared = Some(ty).filter(|_| !self.in_library);
        self.bind(name, symbol, line)?;
        Ok(symbol)
    }

    pub fn external(&mut self, name: &str) -> &mut External {
        self.externals.get_mut(name).expect("it has just been declared")
    }
}
