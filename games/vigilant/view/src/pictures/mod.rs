//! The painted scenes above the water. Each is a still drawing, baked once, with what moves drawn
//! over it each frame.

pub mod deck;
pub mod harbour;
pub mod papers;
pub mod rooms;
pub mod things;

use egui::{Rect, pos2};

/// Of every scene. A window shows at least x from 200 to 1400 and y from 110 to 790.
pub const AREA: Rect = Rect { min: pos2(0.0, 0.0), max: pos2(1600.0, 900.0) };
