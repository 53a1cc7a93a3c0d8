//! Calls, and their arguments.

use lang_c::ast::{CallExpression, Expression};

use super::Compiler;
use super::tree::{Expr, Kind};
use crate::arithmetic::Int;
use crate::note::{Checked, Line, Topic};
use crate::run::library;
use crate::types::{Signature, Type};

const MAX_ARGUMENTS: usize = 127;

impl Compiler<'_> {
    pub fn call(&mut self, call: &CallExpression, line: Line) -> Checked<Expr> {
        let name =
            if let Expression::Identifier(it) = &call.callee.node { &it.node.name } else { "…" };
        if name != "…" && self.lookup(name).is_none() {
            self.assume_function(name, line)?;
        }
        let callee = self.value(&call.callee)?;
        let given = call.arguments.iter().map(|it| self.value(it)).collect::<Checked<Vec<_>>>()?;
        self.pass(name, callee, given, line)
    }

    /// gcc 12 takes an undeclared function for one that returns an `int`.
    fn assume_function(&mut self, name: &str, line: Line) -> Checked<()> {
        let signature = Signature { result: Type::INT, parameters: Vec::new(), open: true };
        let known = self.externals.get(name).and_then(|it| it.declared.map(|ty| (ty, it.assumed)));
        let (ty, assumed) = known.unwrap_or((self.program.types.function(signature), true));
        self.declare_external(name, ty, line)?;
        self.external(name).assumed = assumed;
        self.warn(Topic::CalledEarly.of(name), line);
        Ok(())
    }

    fn pass(&mut self, name: &str, callee: Expr, given: Vec<Expr>, line: Line) -> Checked<Expr> {
        let signature = self.types().pointee(callee.ty).and_then(|to| self.types().signature(to));
        let Signature { result, parameters, open } =
            signature.cloned().ok_or_else(|| Topic::NotAFunction.of(name).at(line))?;
        if given.len() < parameters.len()
            || given.len() > if open { MAX_ARGUMENTS } else { parameters.len() }
        {
            let note = Topic::ArgumentCount.of(name).number("wanted", parameters.len());
            return Err(note.number("given", given.len()).at(line));
        }
        let prints = open && !parameters.is_empty();
        let mut arguments = Vec::new();
        for (index, value) in given.into_iter().enumerate() {
            if let Kind::Static(literal) = value.kind
                && let literal = &mut self.program.statics[literal as usize]
                && let Some(text) = &literal.text
            {
                literal.shown &= !prints && !["puts", "fputs", "write", "__assert"].contains(&name);
                if prints && index + 1 == parameters.len() {
                    library::check_format(text).map_err(|note| note.at(line))?;
                }
            }
            arguments.push(match (parameters.get(index), value.ty.int()) {
                (Some(ty), _) => self.assigned(value, *ty)?,
                _ if value.ty.is_void() => return Err(Topic::NoValue.at(value.line)),
                // What `%ld` finds above an `int` is zero, as it is in a register.
                (None, Some(int)) if prints && int.size() <= 4 => {
                    self.converted(value, Type::of(Int::Unsigned))
                }
                (None, _) => value,
            });
        }
        let keeps = self.types().record(result).is_some();
        if keeps {
            self.sized(result, line)?;
        }
        let kept = (keeps && self.function.is_open())
            .then(|| self.add_variable("", result, line))
            .transpose()?;
        Ok(Expr {
            kind: Kind::Call { callee: Box::new(callee), arguments, result: kept },
            ty: result,
            line,
        })
    }
}
