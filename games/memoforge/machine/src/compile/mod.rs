//! From a syntax tree to a [`Program`]. An expression is checked into a typed tree, and then
//! emitted; a statement is emitted as it is checked.

mod calls;
mod conversions;
mod declarations;
mod declarators;
mod emit;
mod expressions;
mod functions;
mod initialisers;
mod jumps;
mod operators;
mod pen;
mod scope;
mod specifiers;
mod statements;
mod tree;

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use lang_c::ast::ExternalDeclaration;
use lang_c::span::Span;

use crate::code::Program;
use crate::note::{Checked, Line, Mistake, Note};
use crate::run::library;
use crate::source::{Parsed, Source, parse};
use crate::types::Types;
use scope::{External, Scope};

const MAX_WARNINGS: usize = 50;

#[derive(Clone, Debug, Default)]
pub struct Options {
    /// Functions that run like the library's: in one step, with a fault on their caller's line.
    pub opaque: Vec<String>,
    /// The lines of the main file whose steps and lockers count; with none, every line's do.
    pub counted: Option<RangeInclusive<u32>>,
}

struct Compiler<'a> {
    parsed: &'a Parsed,
    options: &'a Options,
    /// What is being compiled is the library's own.
    in_library: bool,
    program: Program,
    scopes: Vec<Scope>,
    externals: BTreeMap<String, External>,
    /// The static objects that have a first value.
    filled: BTreeSet<u32>,
    /// Those values, each after any that it is made from.
    initial: Vec<(u32, Vec<tree::Init>)>,
    function: functions::Current,
    pen: pen::Pen,
}

pub fn compile(source: &Source<'_>, options: &Options) -> Result<Program, Box<Mistake>> {
    let mut files = Vec::new();
    let result = build(source, options, &mut files);
    let name = |mistake: &mut Mistake| {
        mistake.file.clone_from(&files[usize::from(mistake.line.file)]);
        mistake.line.number = mistake.line.number.max(1);
    };
    match result {
        Ok(mut program) => {
            program.warnings.iter_mut().for_each(name);
            Ok(Program { files, ..program })
        }
        Err(mut mistake) => {
            name(&mut mistake);
            Err(mistake)
        }
    }
}

fn build(source: &Source<'_>, options: &Options, files: &mut Vec<String>) -> Checked<Program> {
    let tokens = source.preprocess(files)?;
    let own = parse(&tokens)?;
    let prelude = library::prelude(&tokens.iter().map(|token| &*token.text).collect());
    let prelude = parse(&Source::alone(&prelude).preprocess(&mut Vec::new())?)?;
    let mut compiler = Compiler {
        parsed: &prelude,
        options,
        in_library: true,
        program: Program { types: Types::new(), ..Program::default() },
        scopes: Vec::new(),
        externals: BTreeMap::new(),
        filled: BTreeSet::new(),
        initial: Vec::new(),
        function: Default::default(),
        pen: Default::default(),
    };
    // The library has an outer scope of its own, so that a program may reuse its names.
    compiler.unit()?;
    (compiler.parsed, compiler.in_library) = (&own, false);
    compiler.unit()?;
    compiler.link()?;
    Ok(compiler.program)
}

impl Compiler<'_> {
    fn unit(&mut self) -> Checked<()> {
        self.scopes.push(Scope::default());
        self.parsed.unit.0.iter().try_for_each(|item| match &item.node {
            ExternalDeclaration::Declaration(it) => self.declaration(it),
            ExternalDeclaration::StaticAssert(it) => self.static_assert(it),
            ExternalDeclaration::FunctionDefinition(it) => self.definition(it),
        })
    }

    fn line(&self, span: Span) -> Line {
        self.parsed.line(span)
    }

    fn types(&self) -> &Types {
        &self.program.types
    }

    fn warn(&mut self, note: Note, line: Line) {
        if self.program.warnings.len() < MAX_WARNINGS {
            self.program.warnings.push(*note.at(line));
        }
    }
}
