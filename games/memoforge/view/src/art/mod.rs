//! A technical blueprint with warm figures living in it. With `time` at 0 everything stands still.

mod draft;
pub mod glyphs;
pub mod handler;
mod ink;
pub mod mascot;
pub mod medals;
pub mod palette;
pub mod paper;
pub mod poster;
mod props;
pub mod regions;
pub mod spectacle;
mod trace;
