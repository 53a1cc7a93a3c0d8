//! MemoForge: assemble bricks of C until memory matches a room's target, on every input.

#![deny(clippy::disallowed_methods, clippy::disallowed_types)]

mod bot;
pub mod bricks;
pub mod completion;
pub mod content;
mod export;
mod film;
mod judge;
mod listing;
pub mod travel;
mod trial;
mod workshop;

pub use content::{Adventure, Room, Scenery};
pub use film::Film;
pub use judge::{Difference, Failure, Measures, Objection};
pub use listing::Listing;
pub use trial::{Take, Verdict};
pub use workshop::{Event, Input, Place, Refusal, Seen, Setup, Workshop};
