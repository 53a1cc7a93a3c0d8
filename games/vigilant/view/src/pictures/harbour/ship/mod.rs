//! The Cormoran from starboard. She is drawn where the on-board scene shows her: from x 260 at the
//! stern to 1340 at the bow, afloat at y 440.

mod gear;
mod submarine;

use egui::pos2;

pub use gear::{CONTAINER, GEAR, HATCH, LIGHTS};
pub use submarine::{BASKET, HOOK, SUBMARINE};

use super::paint::Mark::{self, *};
use super::paint::{Brush, LAMP, ink, span};

/// The light that she is seen by.
pub const EVENING: u32 = 0xd0d0dc;

const NAVY: u32 = 0x21406a;
const WHITE: u32 = 0xd3d6cf;
const SHADED: u32 = 0x8d9ca8;
const STEEL: u32 = 0x18222e;
const RAIL: u32 = 0xb4bfc0;
const RUST: u32 = 0x488a4420;

const PORTHOLE: &[Mark] = &[Disc(0x54452e, [0, 0, 9]), Disc(LAMP, [0, 0, 6])];

pub const TYRE: &[Mark] = &[
    Line(0xa8946a, 2.0, &[0, -34, 0, -12]),
    Ring(0x0b0f16, 9.0, [0, 0, 12]),
    Line(0x3d4854, 2.0, &[-11, -8, -5, -13, 4, -13]),
];

pub const HOUSE: &[Mark] = &[
    // Mast and rigging.
    Rope(0xb0141c28, 1.4, [1092, 150, 1334, 290, 14]),
    Rope(0x90141c28, 1.2, [1092, 156, 480, 182, 22]),
    Line(SHADED, 3.0, &[1058, 206, 1090, 166]),
    Shape(WHITE, &[1088, 206, 1090, 146, 1094, 146, 1098, 206]),
    Line(WHITE, 3.0, &[1072, 168, 1114, 168]),
    Line(SHADED, 1.5, &[1046, 206, 1042, 152]),
    Block(SHADED, [1141, 188, 1149, 206]),
    Round(WHITE, 9.0, [1166, 183, 1186, 206]),
    // Funnel.
    Line(STEEL, 6.0, &[990, 214, 986, 196]),
    Shape(0xd9a02e, &[972, 262, 974, 208, 1010, 212, 1018, 262]),
    Shape(STEEL, &[973, 221, 974, 207, 1010, 211, 1012, 224]),
    Shape(0x50281408, &[972, 262, 973, 221, 984, 222, 984, 262]),
    Shape(NAVY, &[973, 234, 1014, 236, 1015, 245, 973, 243]),
    // Cabins.
    Shape(WHITE, &[960, 330, 960, 262, 1216, 262, 1230, 330]),
    Shape(0x70506478, &[960, 330, 960, 262, 986, 262, 986, 330]),
    Block(0x70405068, [960, 262, 1217, 275]),
    Stains(RUST, 9, [962, 264, 1214, 306]),
    Round(0x55636e, 5.0, [996, 277, 1024, 326]),
    Round(0xa8b0b0, 4.0, [998, 279, 1022, 326]),
    Put([1010, 292], 0.7, PORTHOLE),
    Repeat(4, [36, 0], &[Put([1086, 292], 1.0, PORTHOLE)]),
    Ring(0xe8602c, 6.0, [1049, 294, 11]),
    Repeat(2, [22, 0], &[Block(0xf4eee0, [1035, 291, 1041, 297])]),
    // Wheelhouse, its windows raked forward.
    Shape(0xe4e2d4, &[1032, 262, 1032, 208, 1212, 208, 1198, 262]),
    Block(0x70506478, [1032, 208, 1046, 262]),
    Shape(0x222630, &[1052, 215, 1208, 215, 1201, 243, 1052, 243]),
    Repeat(
        4,
        [30, 0],
        &[Block(0xf0a84c, [1055, 218, 1081, 240]), Block(0xffd888, [1055, 228, 1081, 240])],
    ),
    Shape(0xffd888, &[1175, 218, 1204, 218, 1199, 240, 1175, 240]),
    Disc(0x4a2e22, [1158, 227, 5]),
    Shape(0x4a2e22, &[1149, 240, 1152, 232, 1164, 232, 1167, 240]),
    Shape(0xc2502c, &[1024, 203, 1216, 202, 1224, 211, 1024, 211]),
    Shape(0xe4e2d4, &[950, 258, 1222, 258, 1226, 264, 950, 264]),
    Line(RAIL, 2.0, &[952, 258, 952, 238, 1030, 238]),
    Repeat(3, [20, 0], &[Line(RAIL, 1.6, &[972, 238, 972, 258])]),
    Repeat(2, [12, 0], &[Line(RAIL, 2.0, &[944, 262, 922, 360])]),
    // Foredeck.
    Round(STEEL, 4.0, [1246, 284, 1280, 310]),
    Disc(0x55636e, [1263, 294, 8]),
    Line(RAIL, 2.0, &[1226, 286, 1330, 271, 1334, 292]),
    Repeat(4, [27, -4], &[Line(RAIL, 1.6, &[1226, 286, 1228, 308])]),
];

/// Down to the waterline.
pub const HULL: &[Mark] = &[
    Shape(NAVY, &[264, 360, 930, 360, 930, 440, 278, 440]),
    Shape(NAVY, &[916, 360, 958, 322, 1152, 316, 1152, 440, 916, 440]),
    Shape(NAVY, &[1148, 316, 1340, 290, 1278, 440, 1148, 440]),
    Shape(0x285080, &[958, 324, 1150, 318, 1150, 346, 930, 350]),
    Shape(0x285080, &[1149, 318, 1339, 292, 1325, 326, 1149, 346]),
    Shape(0x60081020, &[272, 404, 1295, 398, 1278, 440, 278, 440]),
    Shape(0x40081020, &[1220, 440, 1262, 366, 1319, 340, 1278, 440]),
    Repeat(12, [82, 0], &[Line(0x40081020, 1.5, &[330, 364, 330, 428])]),
    Stains(RUST, 26, [280, 380, 1280, 428]),
    Stains(RUST, 4, [1256, 346, 1290, 404]),
    Line(0x0d1828, 6.0, &[268, 380, 930, 380, 1150, 372, 1312, 352]),
    Line(0x42699a, 1.5, &[268, 376, 930, 376, 1150, 368, 1313, 348]),
    Shape(0x9a3226, &[276, 428, 1284, 426, 1276, 445, 279, 445]),
    Line(0xcfd0c4, 2.5, &[276, 427, 1284, 425]),
    Line(0xdcdccf, 5.0, &[263, 360, 916, 360, 958, 322, 1150, 316, 1340, 290]),
    // Anchor pocket.
    Disc(0x0b1018, [1276, 330, 9]),
    Repeat(3, [0, 13], &[Line(0xa0dcdccf, 2.0, &[1256, 388, 1266, 388])]),
];

/// What the cutaway removes.
pub const SIDE: &[Mark] = &[
    Repeat(5, [132, 0], &[Put([350, 400], 1.15, TYRE)]),
    Repeat(4, [52, -2], &[Put([1010, 398], 0.9, PORTHOLE)]),
    Line(0x8d9ca8, 4.0, &[1276, 330, 1276, 364]),
    Line(0x8d9ca8, 4.0, &[1262, 354, 1268, 364, 1284, 364, 1290, 354]),
];

/// What moves on her wherever she is: the radar, the flag and the funnel's smoke.
pub fn life(brush: Brush<'_>, time: f32) {
    let half = 3.0 + 19.0 * (time * 1.3).cos().abs();
    brush.round(span(1145.0 - half, 182.0, half * 2.0, 6.0), 2.0, ink(WHITE));
    for (n, colour) in [0x2c4f9a, 0xdcdccf, 0xc2382c].into_iter().enumerate() {
        let edge = |n: usize, y: f32| {
            let out = n as f32;
            pos2(1043.0 - out * 10.0, y + out * (1.5 + (time * 4.0 - out * 1.4).sin()))
        };
        let stripe = [edge(n, 156.0), edge(n + 1, 156.0), edge(n + 1, 174.0), edge(n, 174.0)];
        brush.shape(&stripe, ink(colour));
    }
    super::sky::smoke(brush.at(pos2(986.0, 194.0)).scaled(1.3), time);
}
