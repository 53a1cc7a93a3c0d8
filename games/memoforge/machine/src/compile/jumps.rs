//! `break`, `continue`, `goto` and `switch`, and the variables whose life they end.

use std::collections::BTreeMap;

use lang_c::ast::{self, Label, Statement};
use lang_c::span::Node;

use super::Compiler;
use crate::arithmetic::Int;
use crate::code::{Deed, Op, Switch};
use crate::note::{Checked, Line, Topic};
use crate::types::Type;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Exit {
    Break,
    Continue,
}

/// A loop or a switch, and the jumps out of it that wait for their target.
#[derive(Default)]
pub struct Exits {
    first_variable: u32,
    switch: Option<(usize, Int)>,
    pub breaks: Vec<u32>,
    pub continues: Vec<u32>,
}

/// A place in the code, with the blocks that hold it: each one's number and first variable.
struct Place {
    at: u32,
    blocks: Vec<(u32, u32)>,
}

#[derive(Default)]
pub struct Jumps {
    blocks: Vec<(u32, u32)>,
    opened: u32,
    exits: Vec<Exits>,
    labels: BTreeMap<String, Place>,
    gotos: Vec<(String, Line, Place)>,
}

impl Jumps {
    pub fn open_block(&mut self, first_variable: u32) {
        self.opened += 1;
        self.blocks.push((self.opened, first_variable));
    }

    pub fn close_block(&mut self) {
        self.blocks.pop();
    }
}

impl Compiler<'_> {
    /// Ends the variables from `first` on.
    pub fn emit_leave(&mut self, first: u32, line: Line) {
        let end = self.program.variables.len() as u32;
        if first < end {
            self.emit(Op::Leave(first, end), line);
        }
    }

    pub fn breakable(
        &mut self,
        body: &Node<Statement>,
        switch: Option<(usize, Int)>,
    ) -> Checked<Exits> {
        let first_variable = self.program.variables.len() as u32;
        self.function.jumps.exits.push(Exits { first_variable, switch, ..Exits::default() });
        self.statement(body)?;
        Ok(self.function.jumps.exits.pop().unwrap_or_default())
    }

    pub fn leave(&mut self, exit: Exit, line: Line) -> Checked<()> {
        let (exits, breaks) = (&self.function.jumps.exits, exit == Exit::Break);
        let index = exits.iter().rposition(|it| breaks || it.switch.is_none());
        let index = index.ok_or_else(|| {
            Topic::Misplaced.of(if breaks { "break" } else { "continue" }).at(line)
        })?;
        let first = exits[index].first_variable;
        self.step(Deed::Jump, Type::VOID, line);
        self.emit_leave(first, line);
        let jump = self.emit(Op::Jump(0), line);
        let exits = &mut self.function.jumps.exits[index];
        if breaks { &mut exits.breaks } else { &mut exits.continues }.push(jump);
        Ok(())
    }

    pub fn switch(&mut self, switch: &ast::SwitchStatement, line: Line) -> Checked<()> {
        let value = self.value(&switch.expression)?;
        let int = self.integer("switch", &value)?.promoted();
        let index = self.program.switches.len();
        self.program.switches.push(Switch::default());
        self.emit_value(&value, false);
        self.step(Deed::Compute, value.ty, line);
        self.emit(Op::Switch(index as u32), line);
        let exits = self.breakable(&switch.statement, Some((index, int)))?;
        self.land(&exits.breaks);
        let end = self.here();
        self.program.switches[index].default.get_or_insert(end);
        Ok(())
    }

    pub fn label(&mut self, label: &Label, line: Line) -> Checked<()> {
        let at = self.here();
        let switch = self.function.jumps.exits.iter().rev().find_map(|it| it.switch);
        let switch = |word| switch.ok_or_else(|| Topic::Misplaced.of(word).at(line));
        let repeated = match label {
            Label::Identifier(name) => {
                let (jumps, name) = (&mut self.function.jumps, &name.node.name);
                let place = Place { at, blocks: jumps.blocks.clone() };
                jumps.labels.insert(name.clone(), place).map(|_| name.clone())
            }
            Label::Case(value) => {
                let ((index, int), number) = (switch("case")?, self.whole_number(value)?);
                let cases = &mut self.program.switches[index].cases;
                cases.insert(int.wrap(number as u64), at).map(|_| format!("case {number}"))
            }
            Label::Default => self.program.switches[switch("default")?.0]
                .default
                .replace(at)
                .map(|_| "default".into()),
            Label::CaseRange(_) => return Err(Topic::Unsupported.of("case … ... …").at(line)),
        };
        repeated.map_or(Ok(()), |name| Err(Topic::Redeclared.of(name).at(line)))
    }

    pub fn go_to(&mut self, label: &str, line: Line) {
        self.step(Deed::Jump, Type::VOID, line);
        let end = self.program.variables.len() as u32;
        let at = self.emit(Op::Leave(end, end), line);
        self.emit(Op::Jump(0), line);
        let jumps = &mut self.function.jumps;
        jumps.gotos.push((label.to_owned(), line, Place { at, blocks: jumps.blocks.clone() }));
    }

    pub fn resolve_gotos(&mut self) -> Checked<()> {
        let Jumps { labels, gotos, .. } = std::mem::take(&mut self.function.jumps);
        for (name, line, from) in gotos {
            let to = labels.get(&name).ok_or_else(|| Topic::Undeclared.of(&name).at(line))?;
            let shared = from.blocks.iter().zip(&to.blocks).take_while(|(a, b)| a == b).count();
            if let (Some(left), Op::Leave(first, _)) =
                (from.blocks.get(shared), &mut self.program.code[from.at as usize])
            {
                *first = left.1;
            }
            self.aim(&[from.at + 1], to.at);
        }
        Ok(())
    }
}
