//! Mission Sauvetage: reach everyone in danger, then get home before the clock runs out.

#![deny(clippy::disallowed_methods, clippy::disallowed_types)]

mod bot;
pub mod content;
mod geometry;
mod grid;
mod mission;
mod passers_by;
mod roads;
mod tour;
mod traffic;
mod walk;

pub use content::City;
pub use geometry::{Axis, Direction, Point, Rect, to_pixels};
pub use mission::{Event, Input, Mission, Refusal, Seen, Setup, Target};
pub use passers_by::PasserBy;
pub use roads::{Lane, Roads};
pub use tour::Tour;
pub use traffic::Car;
