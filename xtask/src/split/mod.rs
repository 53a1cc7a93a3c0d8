//! Splits the linked wasm into a shared module and one part for each game.
//!
//! A part imports the shared module's memory, tables and functions, and puts its own functions into
//! the table as it is instantiated. Until then their slots hold stubs, which have the page load the
//! part at once and then call it. So a wrong guess at a function's game costs a wait, never a fault.

mod owners;
mod program;

use std::collections::{BTreeMap, BTreeSet};
use std::convert::Infallible;

use anyhow::{Context, Result};
use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{
    CodeSection, ConstExpr, ElementSection, Elements, Encode, EntityType, ExportKind,
    ExportSection, FunctionSection, ImportSection, Module, RawSection, StartSection,
};
use wasmparser::{Parser, Payload, ValType};

use owners::Owner;
use program::{Function, Program};

pub struct Split {
    pub shared: Vec<u8>,
    pub parts: Vec<Vec<u8>>,
}

/// `crates` names those of each part. The shared module imports `parts.need(index)`.
pub fn split(bytes: &[u8], crates: &[Vec<String>]) -> Result<Split> {
    let program = Program::read(bytes)?;
    let owners = owners::find(&program, crates);
    let mut lent = BTreeSet::new();
    let parts = (0..crates.len()).map(|nth| part(&program, &owners, nth, &mut lent));
    let parts = parts.collect::<Result<_>>()?;
    Ok(Split { shared: shared(bytes, &program, &owners, &lent)?, parts })
}

/// Each function's index in one of the new modules.
struct Numbers(BTreeMap<u32, u32>);

impl Reencode for Numbers {
    type Error = Infallible;

    fn function_index(&mut self, old: u32) -> Result<u32, Error> {
        Ok(self.0[&old])
    }
}

impl Numbers {
    fn body(&self, function: &Function) -> Vec<u8> {
        let (mut body, mut copied) = (Vec::new(), 0);
        for (operand, callee) in &function.calls {
            body.extend(&function.body[copied..operand.start]);
            self.0[callee].encode(&mut body);
            copied = operand.end;
        }
        body.extend(&function.body[copied..]);
        body
    }
}

/// Under which the shared module exports something to the parts.
fn name(kind: ExportKind, index: u32) -> String {
    format!("{kind:?}{index}")
}

/// Adds to `lent` the shared functions that it calls.
fn part(
    program: &Program,
    owners: &[Owner],
    nth: usize,
    lent: &mut BTreeSet<u32>,
) -> Result<Vec<u8>> {
    let is_own = |index: &u32| owners[*index as usize] == Owner::Part(nth);
    let own = Vec::from_iter((0..owners.len() as u32).filter(is_own));
    let callees = own.iter().flat_map(|it| program.function(*it).callees());
    let borrowed = BTreeSet::from_iter(callees.filter(|it| !is_own(it)));
    let numbers = Numbers(borrowed.iter().chain(&own).copied().zip(0..).collect());

    let mut imports = ImportSection::new();
    for (kind, index, ty) in &program.state {
        imports.import("shared", &name(*kind, *index), *ty);
    }
    for index in &borrowed {
        let ty = EntityType::Function(program.function(*index).ty);
        imports.import("shared", &name(ExportKind::Func, *index), ty);
    }
    lent.extend(borrowed);

    let (mut functions, mut code) = (FunctionSection::new(), CodeSection::new());
    for function in own.iter().map(|it| program.function(*it)) {
        functions.function(function.ty);
        code.raw(&numbers.body(function));
    }
    let mut elements = ElementSection::new();
    let slots = Vec::from_iter(program.slots.iter().filter(|(_, index)| is_own(index)));
    for run in slots.chunk_by(|one, next| one.0 + 1 == next.0) {
        let indices = run.iter().map(|(_, index)| numbers.0[index]).collect();
        elements.active(None, &ConstExpr::i32_const(run[0].0 as i32), Elements::Functions(indices));
    }
    let mut module = Module::new();
    module.section(&RawSection { id: 1, data: program.type_section });
    module.section(&imports).section(&functions).section(&elements).section(&code);
    Ok(module.finish())
}

/// Calls `need(part)`, and then whatever that has put into `slot`.
fn stub(program: &Program, ty: u32, need: u32, part: usize, slot: u32) -> wasm_encoder::Function {
    let mut stub = wasm_encoder::Function::new([]);
    let mut steps = stub.instructions();
    steps.i32_const(part as i32).call(need);
    (0..program.types[ty as usize].params().len() as u32).for_each(|it| _ = steps.local_get(it));
    steps.i32_const(slot as i32).call_indirect(0, ty).end();
    stub
}

fn shared(
    bytes: &[u8],
    program: &Program,
    owners: &[Owner],
    lent: &BTreeSet<u32>,
) -> Result<Vec<u8>> {
    let slots = BTreeMap::from_iter(program.slots.iter().map(|(slot, index)| (*index, *slot)));
    let need = program.imported;
    let stays =
        |it: &u32| !matches!(owners[*it as usize], Owner::Part(_)) || slots.contains_key(it);
    let kept = Vec::from_iter((need..owners.len() as u32).filter(stays));
    let mut numbers =
        Numbers((0..need).zip(0..).chain(kept.iter().copied().zip(need + 1..)).collect());

    let (mut functions, mut code) = (FunctionSection::new(), CodeSection::new());
    for index in kept {
        let function = program.function(index);
        functions.function(function.ty);
        match owners[index as usize] {
            Owner::Part(part) => {
                code.function(&stub(program, function.ty, need, part, slots[&index]))
            }
            _ => code.raw(&numbers.body(function)),
        };
    }

    let mut module = Module::new();
    for payload in Parser::new(0).parse_all(bytes) {
        match payload? {
            Payload::ImportSection(section) => {
                let mut imports = ImportSection::new();
                numbers.parse_import_section(&mut imports, section)?;
                let takes_index = |it: &wasmparser::FuncType| {
                    it.params() == [ValType::I32] && it.results().is_empty()
                };
                let ty =
                    program.types.iter().position(takes_index).context("no type fits `need`")?;
                module.section(imports.import("parts", "need", EntityType::Function(ty as u32)))
            }
            Payload::ExportSection(section) => {
                let mut exports = ExportSection::new();
                numbers.parse_export_section(&mut exports, section)?;
                for (kind, index, _) in &program.state {
                    exports.export(&name(*kind, *index), *kind, *index);
                }
                for index in lent {
                    exports.export(
                        &name(ExportKind::Func, *index),
                        ExportKind::Func,
                        numbers.0[index],
                    );
                }
                module.section(&exports)
            }
            Payload::ElementSection(section) => {
                let mut elements = ElementSection::new();
                numbers.parse_element_section(&mut elements, section)?;
                module.section(&elements)
            }
            Payload::StartSection { func, .. } => {
                module.section(&StartSection { function_index: numbers.0[&func] })
            }
            Payload::FunctionSection(_) => module.section(&functions),
            Payload::CodeSectionStart { .. } => module.section(&code),
            Payload::CustomSection(_) => continue,
            other => match other.as_section() {
                Some((id, range)) => {
                    module.section(&RawSection { id, data: program::slice(bytes, range) })
                }
                None => continue,
            },
        };
    }
    Ok(module.finish())
}
