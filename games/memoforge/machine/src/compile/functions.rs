//! Function definitions, and tying a program together once all are known.

use std::collections::BTreeMap;

use lang_c::ast::{self, Statement};
use lang_c::span::Node;

use super::Compiler;
use super::declarators::Role;
use super::jumps::Jumps;
use super::scope::{Scope, Symbol};
use super::tree::{Expr, Kind};
use crate::code::{Body, Deed, Layout, Op, Program, Toll};
use crate::limits::OBJECT_BYTES;
use crate::note::{Checked, Line, Topic};
use crate::run::hops::hops;
use crate::run::library;
use crate::types::Type;

/// The function being compiled.
#[derive(Default)]
pub struct Current {
    pub name: String,
    /// Nothing between functions.
    pub result: Option<Type>,
    pub frame: u32,
    pub unsized_arrays: Vec<u32>,
    pub jumps: Jumps,
}

impl Current {
    pub fn is_open(&self) -> bool {
        self.result.is_some()
    }
}

impl Compiler<'_> {
    pub fn definition(&mut self, definition: &Node<ast::FunctionDefinition>) -> Checked<()> {
        let (node, line) = (&definition.node, self.line(definition.span));
        let (base, _) = self.specifiers(&node.specifiers, line)?;
        let found = self.declarator(base, Some(&node.declarator), Role::Other, line)?;
        let (name, line) = (&found.name, found.line);
        let signature =
            self.types().signature(found.ty).filter(|_| node.declarations.is_empty()).cloned();
        let (Some(signature), Statement::Compound(items)) = (signature, &node.statement.node)
        else {
            return Err(Topic::Expected.of(";").text("after", name).at(line));
        };
        if signature.parameters.len() != found.parameters.len() {
            return Err(Topic::BadType.at(line));
        }
        if signature.open && !signature.parameters.is_empty() {
            return Err(Topic::VariableArguments.of("...").at(line));
        }
        if !signature.result.is_void() {
            self.sized(signature.result, line)?;
        }
        let symbol = self.declare_external(name, found.ty, line)?;
        let (Symbol::Function(index, _), false) =
            (symbol, std::mem::replace(&mut self.external(name).defined, true))
        else {
            return Err(Topic::Redeclared.of(name).at(line));
        };

        self.function =
            Current { name: name.clone(), result: Some(signature.result), ..Current::default() };
        self.pen.opaque = self.in_library || self.options.opaque.contains(name);
        self.scopes.push(Scope::default());
        let (entry, first) = (self.here(), self.program.variables.len() as u32);
        for parameter in &found.parameters {
            self.sized(parameter.ty, parameter.line)?;
            let variable = self.add_variable(&parameter.name, parameter.ty, parameter.line)?;
            if !parameter.name.is_empty() {
                self.bind(&parameter.name, Symbol::Local(variable), parameter.line)?;
            }
        }
        self.pause(Deed::Enter, Type::VOID, line);
        self.items(items)?;
        let end = self.parsed.last_line(node.statement.span);
        if name == "main" {
            self.emit(Op::Constant(0), end);
            self.pause(Deed::Return, Type::INT, end);
        } else {
            self.emit(Op::Nothing, end);
        }
        self.emit(Op::Return, end);
        self.resolve_gotos()?;
        self.scopes.pop();
        self.program.functions[index as usize].body = Body::Code(Layout {
            entry,
            takes_records: found.parameters.iter().any(|it| self.types().record(it.ty).is_some()),
            variables: first..self.program.variables.len() as u32,
            parameters: found.parameters.len() as u32,
            frame: self.function.frame.next_multiple_of(16),
            opaque: self.pen.opaque,
        });
        (self.function, self.pen.latest, self.pen.opaque) = (Current::default(), None, false);
        Ok(())
    }

    /// Finds what was used and never defined, and emits the code that runs before `main`.
    pub fn link(&mut self) -> Checked<()> {
        let mut missing = Vec::new();
        for (name, external) in self.externals.iter().filter(|(_, it)| !it.defined) {
            if let Symbol::Function(index, _) = external.symbol {
                let functions = &mut self.program.functions;
                let in_c = self.externals.get(&format!("__{name}")).filter(|it| it.defined);
                functions[index as usize].body = match in_c.map(|it| it.symbol) {
                    Some(Symbol::Function(other, _)) => functions[other as usize].body.clone(),
                    _ => library::body(name),
                };
                if !matches!(functions[index as usize].body, Body::Missing) {
                    continue;
                }
            }
            missing.extend(external.used.map(|line| (line, name)));
        }
        if let Some((line, name)) = missing.into_iter().min() {
            return Err(Topic::Undefined.of(name).at(line));
        }
        self.check_statics()?;
        self.program.errno = self.program.statics.iter().position(|it| it.name == "__errno");
        let main = self.externals.get("main").filter(|it| it.defined).map(|it| it.symbol);
        let Some(Symbol::Function(main, _)) = main else {
            return Err(Topic::NoMain.at(Line::default()));
        };

        (self.program.entry, self.pen.opaque) = (self.here(), true);
        for (index, parts) in std::mem::take(&mut self.initial) {
            let object = &self.program.statics[index as usize];
            let address = Expr { kind: Kind::Static(index), ty: Type::SIZE, line: object.line };
            for part in parts {
                let place = address
                    .clone()
                    .shifted(part.offset, Type::SIZE)
                    .inside(part.value.ty, Kind::Pointed);
                self.emit_part(&place, &part);
            }
        }
        let Body::Code(Layout { entry, .. }) = self.program.functions[main as usize].body else {
            return Ok(());
        };
        let line = self.program.marks[entry as usize].line;
        self.emit(Op::Begin, line);
        self.emit(Op::Call { function: Some(main), arguments: 3, toll: Toll::Hidden }, line);
        self.emit(Op::Exit, line);
        self.merge_literals();
        self.program.hops = hops(&self.program);
        Ok(())
    }

    /// As in gcc, equal string literals are one object, so pointers into them compare equal.
    fn merge_literals(&mut self) {
        let Program { statics, code, .. } = &mut self.program;
        let mut order = Vec::from_iter(0..statics.len());
        order.sort_by_key(|index| !statics[*index].shown);
        let (mut firsts, mut kept) = (BTreeMap::new(), Vec::from_iter(0..statics.len()));
        for index in order {
            if let Some(text) = &statics[index].text {
                kept[index] = *firsts.entry(text).or_insert(index);
            }
        }
        statics.iter_mut().enumerate().for_each(|(index, it)| it.shown &= kept[index] == index);
        for op in code {
            if let Op::Static(index) = op {
                *index = kept[*index as usize] as u32;
            }
        }
    }

    fn check_statics(&self) -> Checked<()> {
        let mut total = 0;
        for object in &self.program.statics {
            if self.externals.get(&object.name).is_none_or(|it| it.defined) {
                self.sized(object.ty, object.line)?;
            }
            total += self.types().size(object.ty).unwrap_or(0);
            if total > OBJECT_BYTES {
                return Err(Topic::TooLarge
                    .note()
                    .number("limit", OBJECT_BYTES >> 10)
                    .at(object.line));
            }
        }
        Ok(())
    }
}
