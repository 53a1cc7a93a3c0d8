//! What splitting needs to know of a wasm module.

use std::ops::Range;

use anyhow::{Result, bail, ensure};
use wasm_encoder::reencode::{Reencode, RoundtripReencoder as Same};
use wasm_encoder::{EntityType, ExportKind};
use wasmparser::{
    Element, ElementItems, ElementKind, ExternalKind, FuncType, FunctionBody, KnownCustom, Name,
    Operator, Parser, Payload, TypeRef,
};

#[derive(Default)]
pub struct Function<'a> {
    pub ty: u32,
    pub name: &'a str,
    /// Empty if it is imported.
    pub body: &'a [u8],
    /// Where in the body another function's index stands, and that index.
    pub calls: Vec<(Range<usize>, u32)>,
}

impl Function<'_> {
    pub fn callees(&self) -> impl Iterator<Item = u32> {
        self.calls.iter().map(|it| it.1)
    }
}

#[derive(Default)]
pub struct Program<'a> {
    pub type_section: &'a [u8],
    pub types: Vec<FuncType>,
    pub functions: Vec<Function<'a>>,
    /// How many of the functions are imports, which come first.
    pub imported: u32,
    /// Its tables, memories and globals, each with its index among those of its kind.
    pub state: Vec<(ExportKind, u32, EntityType)>,
    /// Each slot of the first table, and the function in it.
    pub slots: Vec<(u32, u32)>,
    /// The functions that only the shared module can hold.
    pub pinned: Vec<u32>,
}

pub fn slice(bytes: &[u8], range: Range<u64>) -> &[u8] {
    &bytes[range.start as usize..range.end as usize]
}

impl<'a> Program<'a> {
    pub fn function(&self, index: u32) -> &Function<'a> {
        &self.functions[index as usize]
    }

    pub fn read(bytes: &'a [u8]) -> Result<Self> {
        let (mut it, mut bodies) = (Self::default(), 0);
        for payload in Parser::new(0).parse_all(bytes) {
            match payload? {
                Payload::TypeSection(types) => {
                    it.type_section = slice(bytes, types.range());
                    it.types = types.into_iter_err_on_gc_types().collect::<Result<_, _>>()?;
                }
                Payload::ImportSection(imports) => {
                    for import in imports.into_imports() {
                        let TypeRef::Func(ty) = import?.ty else {
                            bail!("an import is no function")
                        };
                        it.functions.push(Function { ty, ..Function::default() });
                        it.pinned.push(it.imported);
                        it.imported += 1;
                    }
                }
                Payload::FunctionSection(types) => {
                    for ty in types {
                        it.functions.push(Function { ty: ty?, ..Function::default() });
                    }
                }
                Payload::TableSection(tables) => {
                    for (index, table) in (0..).zip(tables) {
                        it.state.push((
                            ExportKind::Table,
                            index,
                            Same.table_type(table?.ty)?.into(),
                        ));
                    }
                }
                Payload::MemorySection(memories) => {
                    for (index, memory) in (0..).zip(memories) {
                        it.state.push((
                            ExportKind::Memory,
                            index,
                            Same.memory_type(memory?)?.into(),
                        ));
                    }
                }
                Payload::GlobalSection(globals) => {
                    for (index, global) in (0..).zip(globals) {
                        it.state.push((
                            ExportKind::Global,
                            index,
                            Same.global_type(global?.ty)?.into(),
                        ));
                    }
                }
                Payload::ExportSection(exports) => {
                    for export in exports {
                        let export = export?;
                        it.pinned
                            .extend((export.kind == ExternalKind::Func).then_some(export.index));
                    }
                }
                Payload::StartSection { func, .. } => it.pinned.push(func),
                Payload::ElementSection(elements) => {
                    elements.into_iter().try_for_each(|element| it.read_element(element?))?;
                }
                Payload::CodeSectionEntry(body) => {
                    it.read_body(it.imported + bodies, &body)?;
                    bodies += 1;
                }
                Payload::CustomSection(section) => it.read_names(section.as_known())?,
                _ => {}
            }
        }
        ensure!(it.functions.iter().any(|it| !it.name.is_empty()), "the wasm has no names");
        Ok(it)
    }

    fn read_element(&mut self, element: Element) -> Result<()> {
        let ElementItems::Functions(functions) = element.items else {
            bail!("a table is filled by expressions");
        };
        let functions = functions.into_iter().collect::<Result<Vec<_>, _>>()?;
        if let ElementKind::Active { table_index: None | Some(0), offset_expr } = element.kind
            && let Operator::I32Const { value } = offset_expr.get_operators_reader().read()?
        {
            self.slots.extend((value as u32..).zip(functions));
        } else {
            self.pinned.extend(functions);
        }
        Ok(())
    }

    fn read_body(&mut self, index: u32, body: &FunctionBody<'a>) -> Result<()> {
        let (start, function) = (body.range().start, &mut self.functions[index as usize]);
        function.body = body.as_bytes();
        let mut reader = body.get_operators_reader()?;
        while !reader.eof() {
            let (operator, at) = reader.read_with_offset()?;
            // These name what only the shared module declares.
            if let Operator::RefFunc { .. }
            | Operator::MemoryInit { .. }
            | Operator::DataDrop { .. }
            | Operator::TableInit { .. }
            | Operator::ElemDrop { .. } = operator
            {
                self.pinned.push(index);
            }
            if let Operator::Call { function_index }
            | Operator::ReturnCall { function_index }
            | Operator::RefFunc { function_index } = operator
            {
                let operand =
                    (at + 1 - start) as usize..(reader.original_position() - start) as usize;
                function.calls.push((operand, function_index));
            }
        }
        Ok(())
    }

    fn read_names(&mut self, section: KnownCustom<'a>) -> Result<()> {
        let KnownCustom::Name(lists) = section else { return Ok(()) };
        for list in lists {
            let Name::Function(names) = list? else { continue };
            for naming in names {
                let naming = naming?;
                self.functions[naming.index as usize].name = naming.name;
            }
        }
        Ok(())
    }
}
