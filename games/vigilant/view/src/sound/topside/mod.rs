//! The sounds above the water: in port, and aboard the ship.

mod port;
mod ship;

pub use port::{BELL, CHARGE, COINS, CRATE, DONE, GAS, HAMMER, HARBOUR, PEN, STAMP};
pub use ship::{ECHO, ENGINE, HORN, REVEAL, SURVEY, WIND};
