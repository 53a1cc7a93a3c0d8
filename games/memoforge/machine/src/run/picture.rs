//! Memory as lockers on shelves, and what the latest beat did to them.

use super::access::Found;
use super::frames::CENSUS_BLOCKS;
use super::memory::{BASES, Block, STACK, Value};
use super::{FIRST_FUNCTION, Machine};
use crate::arithmetic::Int;
use crate::code::{Body, Deed};
use crate::note::Line;
use crate::types::Type;

const MAX_READS: usize = 8;

/// A block's name, which it keeps through a run, wherever the run is wound to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Id {
    Local {
        depth: u32,
        variable: u32,
    },
    Static(u32),
    /// Numbered in the order of allocation.
    Heap(u32),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Content {
    Undefined,
    Number(i128),
    Character(u8),
    Null,
    /// With the block that it was made from, the offset into that, and whether the block lives.
    Pointer {
        address: u64,
        place: Option<(Id, i64)>,
        live: bool,
    },
    Function(String),
}

/// One locker: a scalar.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cell {
    /// What follows a variable's name, or a pointer to a heap block, to name it: `[2].x`, `->next`.
    pub path: String,
    pub offset: u32,
    pub size: u32,
    pub is_pointer: bool,
    pub content: Content,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    Live,
    /// A literal or a `const` global.
    ReadOnly,
    Freed,
    /// No pointer leads to it since this line.
    Lost(Line),
}

/// One variable, literal or allocation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shelf {
    pub id: Id,
    /// Empty for a literal or an allocation.
    pub name: String,
    /// The function of a local variable.
    pub function: String,
    /// Of an allocation, that of each element; empty until a pointer's type has told it.
    pub type_name: String,
    pub address: u64,
    pub size: u32,
    pub born: Line,
    pub state: State,
    /// As many as were asked for.
    pub cells: Vec<Cell>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Picture {
    pub shelves: Vec<Shelf>,
    /// Those that were too many or too deep to be listed.
    pub left_out: usize,
}

impl Picture {
    pub fn shelf(&self, id: Id) -> Option<&Shelf> {
        self.shelves.iter().find(|shelf| shelf.id == id)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Beat {
    pub deed: Deed,
    pub line: Line,
    /// Of its frame; `main` is at 0.
    pub depth: u32,
    /// The function that it is in, or the one that has just come back.
    pub function: String,
    pub value: Option<Content>,
    /// The addresses that it read, in order, and the one that it wrote.
    pub reads: Vec<u64>,
    pub written: Option<u64>,
    /// The counted lockers in use.
    pub lockers: u32,
}

/// What a watched machine keeps of its latest beat.
#[derive(Clone, Default)]
pub struct Trail {
    pub on: bool,
    /// The operation at which it halted.
    pub at: usize,
    beat: Option<(Deed, Value)>,
    reads: Vec<u64>,
    written: Option<u64>,
    /// The latest return: its line and its function.
    pub returned: Line,
    pub callee: u32,
}

impl Trail {
    pub fn forget_if_shown(&mut self) {
        if self.beat.take().is_some() {
            self.reads.clear();
            self.written = None;
        }
    }
}

impl Machine {
    fn is_seen(&self) -> bool {
        self.library.running.is_none() && !self.program.marks[self.next - 1].opaque
    }

    pub(super) fn note_read(&mut self, (arena, at): Found) {
        if self.is_seen() && self.trail.reads.len() < MAX_READS {
            self.trail.reads.push(BASES[arena] + at as u64);
        }
    }

    pub(super) fn note_write(&mut self, (arena, at): Found) {
        if self.is_seen() {
            self.trail.written = Some(BASES[arena] + at as u64);
        }
    }

    pub(super) fn note_beat(&mut self, at: usize, deed: Deed, value: Value) {
        (self.trail.at, self.trail.beat) = (at, Some((deed, value)));
        self.peak_lockers = self.peak_lockers.max(self.lockers());
    }

    fn lockers(&self) -> u32 {
        self.stack_lockers(self.trail.at).saturating_add(self.heap.lockers)
    }

    /// The deed, line and depth of the beat at which it has halted: [`Machine::beat`], cheaply.
    pub fn halted_on(&self) -> Option<(Deed, Line, u32)> {
        let (deed, _) = self.trail.beat?;
        Some((deed, self.program.marks[self.trail.at].line, self.frames.len() as u32 - 1))
    }

    pub fn beat(&self) -> Option<Beat> {
        let ((deed, line, depth), (_, value)) = (self.halted_on()?, self.trail.beat?);
        let function =
            if deed == Deed::Resume { self.trail.callee } else { self.frames.last()?.function };
        let ty = self.program.marks[self.trail.at].ty;
        let value = match deed {
            Deed::Test => Some(Content::Number((value.bits != 0).into())),
            _ => self.program.types.scalar(ty).map(|_| self.content(value, ty)),
        };
        let (function, Trail { reads, written, .. }) =
            (self.program.functions[function as usize].name.clone(), self.trail.clone());
        Some(Beat { deed, line, depth, function, value, reads, written, lockers: self.lockers() })
    }

    fn content(&self, value: Value, ty: Type) -> Content {
        let function = self
            .program
            .functions
            .get(usize::try_from(value.bits.wrapping_sub(FIRST_FUNCTION)).unwrap_or(usize::MAX));
        match (ty.int(), function) {
            _ if value.unset != 0 => Content::Undefined,
            (Some(Int::Char), _) => Content::Character(value.bits as u8),
            (Some(int), _) => Content::Number(int.number(value.bits)),
            _ if value.bits == 0 => Content::Null,
            (_, Some(function)) => Content::Function(function.name.clone()),
            _ => {
                let block = self.memory.block_of(value).map(|(_, block)| block);
                let place = block.and_then(|it| {
                    Some((it.id?, value.bits.wrapping_sub(it.address).cast_signed()))
                });
                Content::Pointer {
                    address: value.bits,
                    place,
                    live: block.is_some_and(|it| it.live),
                }
            }
        }
    }

    /// Adds the lockers of a `ty` that stands `offset` bytes into `block`, up to `most` in all.
    fn add_cells(
        &self,
        block: &Block,
        ty: Type,
        offset: u32,
        path: String,
        most: usize,
        cells: &mut Vec<Cell>,
    ) {
        let types = &self.program.types;
        let size = types.size(ty).unwrap_or(0);
        if cells.len() >= most || size == 0 || offset >= block.size {
            return;
        }
        if let Some(int) = types.scalar(ty).filter(|_| offset + size <= block.size) {
            let read = || {
                self.memory.arenas[usize::from(block.arena)]
                    .read(block.range().start + offset as usize, int)
            };
            let content = if block.live { self.content(read(), ty) } else { Content::Undefined };
            cells.push(Cell { path, offset, size, is_pointer: ty.int().is_none(), content });
        } else if let Some((element, Some(length))) = types.element(ty) {
            for index in (0..length).take(most) {
                self.add_cells(
                    block,
                    element,
                    offset + index * (size / length),
                    format!("{path}[{index}]"),
                    most,
                    cells,
                );
            }
        } else if let Some(record) = types.record(ty) {
            // A union is drawn as the first of its largest members.
            let largest = record
                .members
                .iter()
                .rev()
                .max_by_key(|it| types.size(it.ty))
                .filter(|_| record.union);
            let members = largest.map_or(&record.members[..], std::slice::from_ref);
            for member in members.iter().filter(|it| types.size(it.ty) > Some(0)).take(most) {
                let joint = if path.ends_with('>') || member.name.is_empty() { "" } else { "." };
                self.add_cells(
                    block,
                    member.ty,
                    offset + member.offset,
                    format!("{path}{joint}{}", member.name),
                    most,
                    cells,
                );
            }
        }
    }

    fn shelf(&self, id: Id, block: &Block, most: usize) -> Shelf {
        let (program, types) = (&self.program, &self.program.types);
        let (name, ty) = match id {
            Id::Static(index) => {
                (&*program.statics[index as usize].name, Some(program.statics[index as usize].ty))
            }
            Id::Local { variable, .. } => (
                &*program.variables[variable as usize].name,
                Some(program.variables[variable as usize].ty),
            ),
            Id::Heap(_) => ("", block.element),
        };
        let owns = |body: &Body| match (body, id) {
            (Body::Code(it), Id::Local { variable, .. }) => it.variables.contains(&variable),
            _ => false,
        };
        let function = program
            .functions
            .iter()
            .find(|it| owns(&it.body))
            .map(|it| it.name.clone())
            .unwrap_or_default();
        let mut cells = Vec::new();
        match ty.filter(|it| types.size(*it).is_some() && !block.is_allocation()) {
            Some(ty) => self.add_cells(block, ty, 0, String::new(), most, &mut cells),
            None => {
                let open = ty.and_then(|it| types.element(it)).filter(|it| it.1.is_none());
                let element = open.map(|it| it.0).or(ty).unwrap_or(Type::of(Int::UnsignedChar));
                let each = types.size(element).unwrap_or(1).max(1);
                let lone =
                    block.size <= each && types.record(element).is_some() && block.is_allocation();
                for index in (0..block.size.div_ceil(each)).take(most) {
                    let path = if lone { "->".to_owned() } else { format!("[{index}]") };
                    self.add_cells(block, element, index * each, path, most, &mut cells);
                }
            }
        }
        let state = if !block.live {
            State::Freed
        } else if block.read_only {
            State::ReadOnly
        } else {
            State::Live
        };
        let type_name = ty.map(|it| types.name(it)).unwrap_or_default();
        Shelf {
            id,
            name: name.to_owned(),
            function,
            type_name,
            address: block.address,
            size: block.size,
            born: block.born,
            state,
            cells,
        }
    }

    /// The statics worth drawing and the first allocations, freed or not; and how many more live.
    fn lasting(&self, most: usize) -> Picture {
        let mut picture = Picture::default();
        for (block, id) in self.memory.blocks.iter().filter_map(|it| Some((it, it.id?))) {
            match id {
                Id::Static(index)
                    if self.program.statics[index as usize].shown && picture.shelves.len() < 64 => {
                }
                Id::Heap(..CENSUS_BLOCKS) => {}
                _ => {
                    picture.left_out += usize::from(block.live && block.is_allocation());
                    continue;
                }
            }
            picture.shelves.push(self.shelf(id, block, most));
        }
        picture
    }

    /// Memory as it is now, with at most `most` lockers to a shelf.
    pub fn picture(&self, most: usize) -> Picture {
        let mut picture = self.lasting(most);
        for leak in self.unfreed().into_iter().take(CENSUS_BLOCKS as usize) {
            if let (Some(line), Some(shelf)) =
                (leak.lost, picture.shelves.iter_mut().find(|it| it.id == leak.id))
            {
                shelf.state = State::Lost(line);
            }
        }
        for (depth, frame) in (0..).zip(&self.frames).filter(|(_, frame)| frame.site.is_none()) {
            let at =
                self.frames.get(depth as usize + 1).map_or(self.trail.at, |callee| callee.back - 1);
            let chain = std::iter::successors(self.program.marks[at].latest, |it| {
                self.program.variables[*it as usize].previous
            });
            for variable in chain.filter(|it| (frame.variables.0..frame.variables.1).contains(it)) {
                let (id, it) =
                    (Id::Local { depth, variable }, &self.program.variables[variable as usize]);
                let block = match self.handles[frame.handle(variable)] {
                    0 if it.name.is_empty() => continue,
                    0 => Block::new(
                        STACK,
                        frame.base + it.offset as usize,
                        it.size,
                        Some(id),
                        it.line,
                    ),
                    tag => self.memory.blocks[tag as usize],
                };
                if self.census.contains_key(&id) {
                    picture.shelves.push(self.shelf(id, &block, most));
                } else {
                    picture.left_out += 1;
                }
            }
        }
        picture.shelves.sort_by_key(|shelf| shelf.id);
        picture
    }

    /// Every shelf that a picture of this run has had so far, so that each can be given its place.
    pub fn census(&self, most: usize) -> Vec<Shelf> {
        let locals = self.census.iter().map(|(id, size)| {
            let Id::Local { variable, .. } = id else {
                return self.shelf(*id, &Block::default(), most);
            };
            let born = self.program.variables[*variable as usize].line;
            self.shelf(*id, &Block { size: *size, born, id: Some(*id), ..Block::default() }, most)
        });
        let mut shelves = Vec::from_iter(locals.chain(self.lasting(most).shelves));
        shelves.sort_by_key(|shelf| shelf.id);
        shelves
    }
}
