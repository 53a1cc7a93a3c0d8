//! A program as it runs. A [`Machine`] can be cloned, which is how a run is rewound.

mod access;
mod dash;
mod faults;
mod frames;
mod heap;
pub mod hops;
mod leaks;
pub mod library;
mod memory;
mod picture;
mod step;

use std::collections::BTreeMap;
use std::sync::Arc;

pub use faults::{Fault, FaultKind};
pub use leaks::Leak;
pub use library::Buffering;
pub use picture::{Beat, Cell, Content, Id, Picture, Shelf, State};

use crate::code::Program;
use crate::limits::Limits;
use memory::{Memory, Value};

const FIRST_FUNCTION: u64 = 0x5555_5555_1100;

pub fn function_address(index: u32) -> u64 {
    FIRST_FUNCTION + u64::from(index)
}

#[derive(Clone, Debug)]
pub struct Settings {
    pub limits: Limits,
    /// Halts at every beat, and keeps what [`Machine::beat`] and [`Machine::census`] need.
    pub watched: bool,
    /// `argv`, from the program's name on.
    pub arguments: Vec<Vec<u8>>,
    /// Makes the allocation of this number return `NULL`, counting from 1 on counted lines.
    pub failing_allocation: Option<u32>,
    pub buffering: Buffering,
}

impl Settings {
    pub fn new(limits: Limits) -> Self {
        Self {
            limits,
            watched: false,
            arguments: vec![b"./a.out".to_vec()],
            failing_allocation: None,
            buffering: Buffering::Full,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum End {
    Exit(u8),
    Fault(Fault),
}

/// Why [`Machine::advance`] has returned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    Beat,
    /// The effort that it was given is spent.
    Busy,
    Ended,
}

type Ran<T> = Result<T, Box<End>>;

#[derive(Clone)]
pub struct Machine {
    program: Arc<Program>,
    settings: Arc<Settings>,
    memory: Memory,
    heap: heap::Heap,
    library: library::State,
    values: Vec<Value>,
    frames: Vec<frames::Frame>,
    /// The block of each variable in each frame, or 0 until its address is taken.
    handles: Vec<u32>,
    /// The next operation, and where the innermost frame starts on the stack.
    next: usize,
    base: usize,
    steps: u64,
    /// Beats, hidden steps, and work on many bytes at once. It is what the step limit bounds.
    effort: u64,
    stdout: Vec<u8>,
    stderr: Vec<u8>,
    end: Option<End>,
    trail: picture::Trail,
    peak_lockers: u32,
    /// The size of each variable that there has been, if watched.
    census: BTreeMap<Id, u32>,
}

impl Machine {
    pub fn new(program: Arc<Program>, settings: Settings) -> Self {
        let mut machine = Self {
            next: program.entry as usize,
            program,
            settings: Arc::new(settings),
            memory: Memory::default(),
            heap: Default::default(),
            library: Default::default(),
            values: Vec::new(),
            frames: Vec::new(),
            handles: Vec::new(),
            base: 0,
            steps: 0,
            effort: 0,
            stdout: Vec::new(),
            stderr: Vec::new(),
            end: None,
            trail: Default::default(),
            peak_lockers: 0,
            census: BTreeMap::new(),
        };
        machine.end = machine.lay_out_statics().err().map(|end| *end);
        machine
    }

    /// Runs for about `effort` steps at most, and if watched only to the next beat.
    pub fn advance(&mut self, effort: u64) -> Halt {
        if self.end.is_some() {
            return Halt::Ended;
        }
        self.trail.forget_if_shown();
        let until = self.effort.saturating_add(effort).min(self.settings.limits.steps);
        self.execute(until).unwrap_or_else(|end| {
            (self.end, self.trail.at) = (Some(*end), self.next - 1);
            // After a fault too, where a real program would lose it.
            self.flush();
            Halt::Ended
        })
    }

    pub fn finish(&mut self) -> End {
        loop {
            self.advance(u64::MAX);
            if let Some(end) = &self.end {
                return end.clone();
            }
        }
    }

    pub fn program(&self) -> &Program {
        &self.program
    }

    pub fn end(&self) -> Option<&End> {
        self.end.as_ref()
    }

    pub fn steps(&self) -> u64 {
        self.steps
    }

    pub fn effort(&self) -> u64 {
        self.effort
    }

    pub fn stdout(&self) -> &[u8] {
        &self.stdout
    }

    pub fn stderr(&self) -> &[u8] {
        &self.stderr
    }

    /// The bytes that are allocated and not yet freed.
    pub fn heap_bytes(&self) -> u32 {
        self.heap.bytes
    }

    /// The most lockers that counted lines have had at once. Known only if watched.
    pub fn peak_lockers(&self) -> u32 {
        self.peak_lockers
    }

    /// About how many bytes a clone takes.
    pub fn weight(&self) -> usize {
        self.memory.weight()
            + 48 * (self.frames.len() + self.census.len())
            + self.stdout.len()
            + self.stderr.len()
    }
}
