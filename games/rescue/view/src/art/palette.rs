//! The colours that more than one picture uses.

use egui::Color32;
use quintette_shell::art::{rgb, rgba};

pub const INK: Color32 = rgb(0x141a26);
pub const YELLOW: Color32 = rgb(0xffd23f);
pub const MIST: Color32 = rgb(0xc3dde2);
pub const SHADOW: Color32 = rgba(0x030d14, 95);
pub const LAWN: Color32 = rgb(0x35b563);
pub const ROOF: Color32 = rgb(0xd9493e);
pub const GLASS: Color32 = rgb(0xc9ecff);
pub const CREAM: Color32 = rgb(0xf6ecd8);
pub const WOOD: Color32 = rgb(0xa9764a);
pub const WATER: Color32 = rgb(0x1f6f96);
pub const FOAM: Color32 = rgb(0xd3f1ff);

pub const FESTIVE: &[Color32] =
    &[YELLOW, rgb(0x63f0b8), rgb(0xff7a8a), rgb(0x6fc3ff), Color32::WHITE];
