//! The colours of the whole game. Light comes from the top left.

use super::canvas::{Colour, rgb};

/// One material: deep shadow, shadow, body and highlight.
pub type Ramp = [Colour; 4];

pub const fn ramp(hexes: [u32; 4]) -> Ramp {
    [rgb(hexes[0]), rgb(hexes[1]), rgb(hexes[2]), rgb(hexes[3])]
}

/// Every outline.
pub const INK: Colour = rgb(0x1d1626);
pub const WHITE: Colour = rgb(0xfff8e7);

pub const WOOD: Ramp = ramp([0x45282a, 0x70432f, 0xa06a3d, 0xcf9a5c]);
pub const STONE: Ramp = ramp([0x3f3d56, 0x66687f, 0x9396a5, 0xc4c6c9]);
pub const STEEL: Ramp = ramp([0x39405c, 0x66779a, 0xa5b7cf, 0xeaf3f7]);
pub const IRON: Ramp = ramp([0x25212f, 0x3d3a4b, 0x5d5a6c, 0x8b8897]);
pub const GOLD: Ramp = ramp([0x8a4b26, 0xd0862c, 0xf7c344, 0xfff1a1]);
pub const FIRE: Ramp = ramp([0x9c2227, 0xe4552b, 0xfb9e2f, 0xffee8a]);
pub const LEAF: Ramp = ramp([0x1c4540, 0x2b7043, 0x4fa046, 0x9bd15a]);
pub const MOON: Ramp = ramp([0x3b3b8f, 0x5b7be0, 0x8fd0ff, 0xe8fbff]);
pub const ARCANE: Ramp = ramp([0x43236b, 0x7b3fb5, 0xbf74ee, 0xf4ccff]);
pub const BLOOD: Ramp = ramp([0x54182b, 0x92222f, 0xd33b3b, 0xf7806a]);
pub const BONE: Ramp = ramp([0x6e5d58, 0xa8977f, 0xdccfae, 0xfff8e7]);
pub const SKIN: Ramp = ramp([0x8c4b43, 0xcb8060, 0xf2b58b, 0xffdfba]);
pub const ORC_SKIN: Ramp = ramp([0x2f3d2a, 0x55682f, 0x87983c, 0xbcc55e]);

/// What a camp builds with and wears.
#[derive(Clone, Copy)]
pub struct Livery {
    /// Banners, roofs and clothes: the camp's own colour.
    pub cloth: Ramp,
    pub wall: Ramp,
    pub trim: Ramp,
}

pub const ELVES: Livery = Livery {
    cloth: ramp([0x14495c, 0x17838a, 0x35c2b0, 0xa2f2d5]),
    wall: ramp([0x666b96, 0xa2a9c6, 0xd9deea, 0xfffdf5]),
    trim: GOLD,
};
pub const DWARVES: Livery = Livery {
    cloth: ramp([0x1f2860, 0x2c49a3, 0x477bdc, 0x8fbaf7]),
    wall: STONE,
    trim: ramp([0x66301f, 0xa9552a, 0xe08a3e, 0xffc57d]),
};
pub const HORSEFOLK: Livery =
    Livery { cloth: ramp([0x86401c, 0xcf7a1d, 0xf6b62f, 0xffe684]), wall: WOOD, trim: BONE };
pub const LITTLEFOLK: Livery = Livery {
    cloth: ramp([0x672654, 0xac3f7c, 0xe86fa3, 0xffb5c8]),
    wall: ramp([0x8b6a4e, 0xc7a577, 0xefd9a7, 0xfff6d8]),
    trim: LEAF,
};
pub const ORCS: Livery = Livery { cloth: BLOOD, wall: IRON, trim: BONE };
