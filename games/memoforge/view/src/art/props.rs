//! Small still things that maps and the poster share. Most stand on their origin.

use egui::Color32;
use quintette_shell::art::{rgb, shade};

use super::draft::Draft;
use super::palette::{AMBER, BARK, BRICK, CORAL, CREAM, LEAF, LEAK, MURK, STEEL, TEAL, WOOD};

/// Paints for whatever comes in several colours.
pub const PAINTS: [Color32; 5] = [BRICK, AMBER, TEAL, rgb(0xf2955a), rgb(0x8fb85a)];
pub const IRON: Color32 = rgb(0x4b4554);

pub fn chest(d: &mut Draft<'_>) {
    d.part("r -8 -16 16 16 1", WOOD);
    d.part("r -5.4 -13.4 10.8 10.8 0", rgb(0xa96c3c));
    d.bar("-4.4 -3.6 4.4 -12.4", 1.6, WOOD);
}

pub fn barrel(d: &mut Draft<'_>) {
    d.part("-5.5 0 q -8.5 -8 -5.5 -16 h 5.5 q 8.5 -8 5.5 0 z", rgb(0xb5733f));
    d.grain("-2 0 v -16 ; 2 0 v -16");
    d.stroke("-6.4 -4 h 6.4 ; -6.4 -12 h 6.4", 1.4, IRON);
}

pub fn bush(d: &mut Draft<'_>) {
    d.part("-9 0 q -13 -7 -6 -8 q -4 -15 2 -11 q 9 -13 8 -6 q 13 -4 9 0 z", LEAF);
    d.stroke("-5 -6 q -3 -10 0 -9", 1.2, shade(LEAF, 0.35));
    d.fill("o -5 -3.5 1.4 o 4.5 -7.5 1.4", CREAM);
    d.fill("o 0 -5 1.5 o 6 -3 1.3", CORAL);
}

/// It is bare until things are warm.
pub fn tree(d: &mut Draft<'_>) {
    let twigs = "0 -30 -3 -44 1 -58 ; -3 -44 -10 -53 ; 0 -20 -11 -31 -19 -33 ; -11 -31 -14 -44 ; \
        0 -26 10 -38 11 -51 ; 10 -38 19 -42";
    d.bar(twigs, 0.1, BARK);
    d.part("-4 0 q -1 -8 -1.4 -32 h 1 q 1.6 -8 4.6 0 z", BARK);
    if d.is_warm() {
        let crown = "-14 -27 q -27 -32 -19 -44 q -21 -58 -8 -59 q 0 -70 10 -59 q 23 -57 19 -44 \
            q 27 -31 13 -27 q 0 -21 -14 -27 z";
        d.part(crown, rgb(0x459a58));
        d.fill("e -5 -50 11 8 e 8 -46 8 7 e -11 -40 7 5", rgb(0x72c96e));
        d.fill("o -9 -46 1.8 o 6 -53 1.8 o 11 -36 1.8 o -3 -34 1.8", AMBER);
    }
}

/// It hangs from its origin.
pub fn ivy(d: &mut Draft<'_>) {
    d.stroke("0 0 q 4 10 0 24 ; 7 0 q 10 6 8 13", 1.1, rgb(0x2f7544));
    for (x, y, way) in [
        (0.0, 1.0, -1.0),
        (1.0, 0.0, 1.0),
        (8.0, 4.0, 1.0),
        (2.0, 8.0, -1.0),
        (2.0, 13.0, 0.8),
        (0.6, 21.0, -0.8),
    ] {
        d.at(x, y).scaled(way, 0.9).part("0 0 q 8 -2 7 7 q -1 8 0 0 z", LEAF);
    }
}

/// It hangs from its origin.
pub fn lantern(d: &mut Draft<'_>) {
    d.glow(0.0, 8.0, 13.0);
    d.pane("-4 4 h 4 3 13 h -3 z");
    d.part("-5.4 4.4 0 0 5.4 4.4 z r -3.4 12.6 6.8 1.8 0", IRON);
}

pub fn flag(d: &mut Draft<'_>, colour: Color32) {
    d.bar("0 0 v -18", 0.8, STEEL);
    d.part("1 -18 q 6 -20 9 -17 q 12 -15 17 -16 q 12 -10 8 -11 q 4 -12 1 -10 z", colour);
}

/// 48 units long and 22 high.
pub fn container(d: &mut Draft<'_>, colour: Color32) {
    d.part("r -24 -22 48 22 1", colour);
    d.ribs("-19 -18.5 v -3.5", 9, (4.75, 0.0));
}

/// Ooze that runs down from its origin, 34 units wide.
pub fn slime(d: &mut Draft<'_>) {
    let run = "-17 1 q -18 -4 -10 -4 q -3 -8 4 -4.5 q 18 -6 17 1 q 17 4 14.5 5 v 10 q 12 15 9.5 10 \
        q 10 4 6 5 q 3.5 5 3.5 9 4.2 20 q 0.5 27 -2.8 20 -2 9 q -2 5 -5 5 q -8 5 -8 8 v 12 \
        q -10.5 17 -13 12 v 6 q -17 5 -17 1 z";
    let mut d = d.raw();
    d.fill(run, LEAK);
    d.stroke(run, 1.3, MURK);
    d.stroke("-12 -1 q -6 -2 -3 -3 ; -0.4 16 v 20 ; 8 -2 h 11", 1.3, shade(LEAK, 0.65));
}

pub fn puddle(d: &mut Draft<'_>) {
    let pool = "-18 1 q -20 -3 -10 -3 q -4 -8 3 -4.5 q 8 -3 12 -3.4 q 21 -2 18 1 q 0 3.5 -18 1 z";
    let mut d = d.raw();
    d.fill(pool, LEAK);
    d.stroke(pool, 1.2, MURK);
    d.stroke("-6 -2.4 q -3 -4.4 0 -3.4", 1.1, shade(LEAK, 0.65));
}

pub fn crack(d: &mut Draft<'_>) {
    let split = "0 0 5 9 1 16 9 25 7 36 ; 5 9 14 11 18 18 ; 9 25 16 28";
    d.raw().stroke(split, 1.2, rgb(0x06132b));
    d.raw().at(1.0, 0.4).stroke(split, 0.6, rgb(0x4d7fba));
}

pub fn cord(warm: bool) -> Color32 {
    if warm { rgb(0xd9b98a) } else { rgb(0x4d7fba) }
}

/// Holds up the end of a garland, which goes on from 54 units to its right.
pub fn mast(d: &mut Draft<'_>) {
    let cord = cord(d.is_warm());
    d.raw().stroke("0 -122 q 27 -114 54 -124", 0.9, cord);
    d.bar("0 0 v -122", 1.2, WOOD);
    d.part("o 0 -124 2.4", AMBER);
}
