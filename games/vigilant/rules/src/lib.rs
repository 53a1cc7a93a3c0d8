//! Vigilant: find one wreck among three, cut it open and come back before the air runs out.
//!
//! Every frame of reference is left-handed and in metres. In the world, x is east, y is up from the
//! surface and z is north; aboard, and in a scan or a model, x is starboard and z is ahead.
//! Headings are clockwise from north.

#![deny(clippy::disallowed_methods, clippy::disallowed_types)]

mod bot;
pub mod campaign;
pub mod content;
mod dive;
mod game;
pub mod progress;
mod records;
pub mod resolve;
pub mod site;
pub mod sonar;
pub mod vehicle;
pub mod vitals;
mod waters;

pub use content::Sea;
pub use dive::{
    Debrief, Dive, Event, Gaze, Input, Job, Launch, Mark, Mooring, Refusal, Report, Seen, Stall,
};
pub use game::{Command, Denial, Known, News, Setup, Vigilant};
pub use records::WreckRecord;

/// The seconds of one tick.
pub const TICK: f32 = 1.0 / quintette_sim::TICKS_PER_SECOND as f32;
