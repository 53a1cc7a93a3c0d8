//! Cool drafting ink for the machine, and warm colours for whatever lives in it.

use egui::Color32;
use quintette_shell::art::rgb;

pub const NIGHT: Color32 = rgb(0x081a36);
pub const DEEP: Color32 = rgb(0x0d2a54);
pub const PAPER: Color32 = rgb(0x14407a);
pub const LINE: Color32 = rgb(0x8fc1f2);
pub const CHALK: Color32 = rgb(0xeef6ff);

pub const INK: Color32 = rgb(0x2a1a1f);
pub const CREAM: Color32 = rgb(0xfff1d6);
pub const AMBER: Color32 = rgb(0xffc04d);
pub const ORANGE: Color32 = rgb(0xf58a3c);
pub const CORAL: Color32 = rgb(0xff7467);
pub const WOOD: Color32 = rgb(0xc98b52);

/// Pointers and their arrows.
pub const POINTER: Color32 = rgb(0x5fe6e0);
/// Leaks, and the ooze that they leave.
pub const LEAK: Color32 = rgb(0xc77dff);
pub const MINT: Color32 = rgb(0x7be8a8);

pub const BRICK: Color32 = rgb(0xd4573f);
pub const BARK: Color32 = rgb(0x74452f);
pub const LEAF: Color32 = rgb(0x5cb865);
pub const TEAL: Color32 = rgb(0x35a79c);
pub const STEEL: Color32 = rgb(0x9a9aa6);
/// A lit window or bulb.
pub const LAMP: Color32 = rgb(0xffe38a);
/// The outline and the shadows of ooze.
pub const MURK: Color32 = rgb(0x4a1f86);
