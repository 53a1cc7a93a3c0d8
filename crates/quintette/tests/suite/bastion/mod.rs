//! Last Bastion, through its interface.

mod campaign;
mod commander;
mod devices;
mod resuming;
mod ring;
mod skirmish;
mod sprites;
mod time;

pub use commander::words;
