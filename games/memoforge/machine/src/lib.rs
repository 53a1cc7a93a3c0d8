//! A machine that runs C as gcc lays it out on 64-bit Linux, and stops at the first fault.
//!
//! `source` turns text into a syntax tree, `compile` turns that into `code`, and `run` executes it.
//! Whatever it has to say is a [`Note`], which a caller puts into words.

#![deny(clippy::disallowed_methods, clippy::disallowed_types)]

mod arithmetic;
mod code;
mod compile;
pub mod limits;
mod note;
mod run;
mod source;
mod types;

pub use code::{Deed, Program};
pub use compile::{Options, compile};
pub use limits::Limits;
pub use note::{Detail, Line, Mistake, Note, Topic};
pub use run::{
    Beat, Buffering, Cell, Content, End, Fault, FaultKind, Halt, Id, Leak, Machine, Picture,
    Settings, Shelf, State,
};
pub use source::{Source, words};
