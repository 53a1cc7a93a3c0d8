//! Calls, returns, and the lives of local variables.

use super::memory::{Arena, BASES, Block, FRESH, HEAP, STACK, STATICS, Value};
use super::{FIRST_FUNCTION, FaultKind, Id, Machine, Ran};
use crate::code::{Body, Layout, Program};
use crate::note::{Line, Topic};

/// The return address and saved registers that a real frame holds.
const FRAME_OVERHEAD: usize = 16;
/// Deeper frames are left out of the census.
const CENSUS_DEPTH: usize = 32;
/// The records of the first allocations are kept, so that a picture can show them freed.
pub const CENSUS_BLOCKS: u32 = 64;

#[derive(Clone, Copy, Debug)]
pub struct Frame {
    pub function: u32,
    pub base: usize,
    pub end: usize,
    /// Its variables, and where the first one's handle is.
    pub variables: (u32, u32),
    pub handles: usize,
    pub back: usize,
    /// The counted lockers of the frames under it.
    pub lockers: u32,
    /// In an opaque function: the player's line that led here, and the function called there.
    pub site: Option<(Line, u32)>,
}

impl Frame {
    pub fn handle(&self, variable: u32) -> usize {
        self.handles + (variable - self.variables.0) as usize
    }
}

impl Machine {
    /// The player's line that is running.
    #[inline]
    pub(super) fn line(&self) -> Line {
        let site = self.frames.last().and_then(|frame| frame.site);
        site.map_or_else(|| self.program.marks[self.next.max(1) - 1].line, |(line, _)| line)
    }

    /// Whether the player's line that is running is counted.
    pub(super) fn is_counted(&self) -> bool {
        let hidden = self.frames.iter().rev().take_while(|frame| frame.site.is_some()).last();
        self.program.marks[hidden.map_or(self.next, |frame| frame.back) - 1].counted
    }

    /// The counted lockers on the stack at an operation of the innermost frame.
    pub(super) fn stack_lockers(&self, at: usize) -> u32 {
        let (mark, below) = (self.program.marks[at], self.frames.last().map_or(0, |it| it.lockers));
        let own = mark.latest.map_or(0, |it| self.program.variables[it as usize].lockers);
        below.saturating_add(own).saturating_add(if mark.counted { mark.held.into() } else { 0 })
    }

    #[inline(always)]
    fn frame(&self) -> Frame {
        *self.frames.last().expect("variables are used only in a function")
    }

    fn sweep_if_needed(&mut self) {
        if self.memory.needs_sweeping() {
            let held = self.values.iter().chain([&self.library.token]).map(|it| it.tag);
            self.memory.sweep(held, |block| matches!(block.id, Some(Id::Heap(..CENSUS_BLOCKS))));
        }
    }

    pub(super) fn function_at(&self, pointer: Value) -> Ran<u32> {
        let index = pointer.bits.wrapping_sub(FIRST_FUNCTION);
        let fault = match self.defined(pointer)? {
            _ if index < self.program.functions.len() as u64 => return Ok(index as u32),
            0 => self.fault(FaultKind::NullDereference, Topic::Null.note().number("offset", 0)),
            bits => self.fault(FaultKind::BadCall, Topic::BadCall.of(format!("{bits:#x}"))),
        };
        Err(fault.into())
    }

    /// Takes the arguments off the top. A library function has its result there at once.
    pub(super) fn call(&mut self, program: &Program, function: u32, count: usize) -> Ran<()> {
        self.sweep_if_needed();
        let callee = &program.functions[function as usize];
        let layout = match &callee.body {
            Body::Code(layout) if count >= layout.parameters as usize => layout,
            Body::Library { index, parameters } if count >= *parameters => {
                return self.call_library(function, *index, count);
            }
            _ => {
                return Err(self.fault(FaultKind::BadCall, Topic::BadCall.of(&callee.name)).into());
            }
        };
        let Some(base) = self.room_for(layout, 0) else {
            let note = Topic::StackFull.of(&callee.name).number("depth", self.frames.len() + 1);
            let note = note.number("limit", self.settings.limits.stack_bytes >> 10);
            return Err(self.fault(FaultKind::StackOverflow, note).into());
        };
        let rest = self.values.len() - count;
        let variables = &program.variables[layout.variables.start as usize..];
        for variable in &variables[..layout.parameters as usize] {
            let (value, at) = (self.pop(), base + variable.offset as usize);
            if program.types.record(variable.ty).is_none() {
                self.memory.arenas[STACK].write(at, variable.size, value);
            } else if variable.size > 0 {
                self.pack(value, variable.size)?;
                self.memory.arenas[STACK].paste(at, &self.memory.parcel);
                self.memory.parcel = Arena::default();
            }
        }
        self.values.truncate(rest);
        self.enter(function, layout, base);
        if self.trail.on && !layout.opaque {
            layout
                .variables
                .clone()
                .zip(variables)
                .for_each(|(index, it)| self.count_in(index, it.size));
        }
        Ok(())
    }

    /// Where a new frame starts, unless the stack is full. The fast lane has `held` more operands.
    #[inline(always)]
    pub(super) fn room_for(&mut self, layout: &Layout, held: usize) -> Option<usize> {
        let base = self.frames.last().map_or(0, |it| it.end + FRAME_OVERHEAD);
        let (end, limits) = (base + layout.frame as usize, &self.settings.limits);
        // Waiting operands and variables of no size take no stack, but they do take memory.
        let weight = end.max(self.values.len() + held + self.handles.len());
        let fits =
            weight <= limits.stack_bytes as usize && self.frames.len() < limits.depth as usize;
        fits.then(|| {
            self.memory.arenas[STACK].grow(end, FRESH);
            base
        })
    }

    /// Starts a function whose parameters are in place.
    #[inline(always)]
    pub(super) fn enter(&mut self, function: u32, layout: &Layout, base: usize) {
        let inherited = self.frames.last().and_then(|it| it.site);
        self.frames.push(Frame {
            function,
            base,
            end: base + layout.frame as usize,
            variables: (layout.variables.start, layout.variables.end),
            handles: self.handles.len(),
            back: self.next,
            lockers: if self.trail.on { self.stack_lockers(self.next - 1) } else { 0 },
            site: layout.opaque.then(|| inherited.unwrap_or((self.line(), function))),
        });
        self.handles.resize(self.handles.len() + layout.variables.len(), 0);
        self.charge(layout.variables.len());
        (self.next, self.base) = (layout.entry as usize, base);
    }

    fn local_id(&self, variable: u32) -> Id {
        Id::Local { depth: self.frames.len() as u32 - 1, variable }
    }

    fn count_in(&mut self, variable: u32, size: u32) {
        if self.frames.len() <= CENSUS_DEPTH && self.census.len() < 1000 {
            let id = self.local_id(variable);
            let known = self.census.entry(id).or_default();
            *known = size.max(*known);
        }
    }

    pub(super) fn pack(&mut self, from: Value, size: u32) -> Ran<()> {
        let (arena, at) =
            if size == 0 { (STACK, 0) } else { self.locate(from, size.into(), false)? };
        self.charge(size as usize);
        self.memory.parcel = self.memory.arenas[arena].cut(at..at + size as usize);
        Ok(())
    }

    /// Takes the result of a call that should have returned a struct.
    pub(super) fn unpack(&mut self, variable: u32) {
        let (to, result) = (self.address_of(variable), self.pop());
        let range = self.memory.blocks[to.tag as usize].range();
        let parcel = std::mem::take(&mut self.memory.parcel);
        self.wipe(STACK, range.clone(), if result.unset == 0 { FRESH } else { result.tag });
        if result.unset == 0 && parcel.bytes.len() == range.len() {
            self.memory.arenas[STACK].paste(range.start, &parcel);
        }
        self.values.push(to);
    }

    pub(super) fn give_back(&mut self) {
        let frame = self.frame();
        self.leave(frame.variables.0, frame.variables.1);
        (self.trail.returned, self.trail.callee) = (self.line(), frame.function);
        self.handles.truncate(frame.handles);
        self.frames.pop();
        (self.next, self.base) = (frame.back, self.frames.last().map_or(0, |it| it.base));
    }

    fn block_for(&self, variable: u32) -> Block {
        let it = &self.program.variables[variable as usize];
        Block::new(
            STACK,
            self.base + it.offset as usize,
            it.size,
            Some(self.local_id(variable)),
            it.line,
        )
    }

    /// A variable has a block only once its address is taken.
    #[inline]
    pub(super) fn address_of(&mut self, variable: u32) -> Value {
        let handle = self.frame().handle(variable);
        if self.handles[handle] == 0 {
            self.sweep_if_needed();
            self.handles[handle] = self.memory.add(self.block_for(variable)).tag;
        }
        let tag = self.handles[handle];
        Value { bits: self.memory.blocks[tag as usize].address, tag, unset: 0 }
    }

    /// The variable of the innermost frame that holds `address`.
    pub(super) fn variable_at(&self, address: u64) -> Option<Block> {
        let (first, end) = self.frames.last()?.variables;
        let offset = address.checked_sub(BASES[STACK] + self.base as u64)?;
        let holds = |it: &u32| {
            let variable = &self.program.variables[*it as usize];
            offset.wrapping_sub(variable.offset.into()) < variable.size.into()
        };
        (first..end).find(holds).map(|variable| self.block_for(variable))
    }

    pub(super) fn clear(&mut self, variable: u32) {
        let range = self.block_for(variable).range();
        self.wipe(STACK, range, FRESH);
    }

    /// Ends the variables from `first` up to `end`.
    pub(super) fn leave(&mut self, first: u32, end: u32) {
        if first >= end {
            return;
        }
        let frame = self.frame();
        for handle in frame.handle(first)..frame.handle(end) {
            let tag = std::mem::take(&mut self.handles[handle]);
            if tag != 0 && usize::from(self.memory.blocks[tag as usize].arena) == HEAP {
                self.release(tag);
            } else if tag != 0 {
                self.memory.kill(tag, self.line());
            }
        }
        let variables = &self.program.variables[first as usize..end as usize];
        // An array that takes its length from its first value is placed after that value's parts.
        let (from, to) = variables.iter().fold((u32::MAX, 0), |(from, to), it| {
            (from.min(it.offset), to.max(it.offset + it.size))
        });
        self.charge(variables.len());
        self.wipe(STACK, self.base + from as usize..self.base + to as usize, FRESH);
    }

    /// A variable-length array borrows its bytes from the heap, but is limited like the stack.
    pub(super) fn reserve(&mut self, variable: u32, length: Value) -> Ran<()> {
        self.sweep_if_needed();
        self.leave(variable, variable + 1);
        let (length, it) =
            (self.defined(length)?.cast_signed(), &self.program.variables[variable as usize]);
        if length <= 0 {
            return Err(self
                .fault(FaultKind::BadLength, Topic::BadLength.of(&it.name).number("length", length))
                .into());
        }
        let (types, limit) = (&self.program.types, self.settings.limits.stack_bytes);
        let element = types.element(it.ty).map(|it| it.0);
        let size = length.saturating_mul(element.and_then(|it| types.size(it)).unwrap_or(1).into());
        let note = Topic::StackFull
            .of(&it.name)
            .number("depth", self.frames.len())
            .number("limit", limit >> 10);
        let fits = size.saturating_add(self.frame().end as i64) <= limit.into();
        let Some(pointer) = self.take_room(size as u64, self.local_id(variable), fits) else {
            return Err(self.fault(FaultKind::StackOverflow, note).into());
        };
        let handle = self.frame().handle(variable);
        self.handles[handle] = pointer.tag;
        element.inspect(|it| self.shape(pointer, *it));
        if self.trail.on {
            self.count_in(variable, size as u32);
        }
        Ok(())
    }

    /// Seals the constants, and pushes the three arguments of `main`.
    pub(super) fn begin(&mut self) {
        for (object, block) in self.program.statics.iter().zip(&mut self.memory.blocks[1..]) {
            let elements = std::iter::successors(Some(object.ty), |it| {
                self.program.types.element(*it).map(|it| it.0)
            });
            block.read_only =
                object.text.is_some() || elements.last().is_some_and(|it| it.constant);
        }
        let (settings, line) = (self.settings.clone(), Line::default());
        for texts in [&[][..], &settings.arguments] {
            let table = self.add_static(8 * (texts.len() as u32 + 1), &[], None, line);
            let start = self.memory.blocks[table.tag as usize].range().start;
            for (index, text) in texts.iter().enumerate() {
                let pointer = self.add_static(text.len() as u32 + 1, text, None, line);
                self.memory.arenas[STATICS].write(start + 8 * index, 8, pointer);
            }
            self.values.push(table);
        }
        self.values.push(Value::plain(settings.arguments.len() as u64));
    }
}
