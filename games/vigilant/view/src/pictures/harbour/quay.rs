//! The stone quay, what lies about on it, and the derrick that unloads the ship.

use egui::{Pos2, lerp, pos2, vec2};

use super::paint::Mark::{self, *};
use super::paint::{Brush, CRATE, ease, ink};
use super::ship::TYRE;

const IRON: u32 = 0x12161e;

/// Stands on its origin.
pub const STREET_LAMP: &[Mark] = &[
    Glow(0x60ffb850, [0, -76, 54]),
    Haze(0x90ffb860, 9.0, [-36, -5, 36, 5]),
    Shape(IRON, &[-4, 0, -2, -16, -1, -68, 1, -68, 2, -16, 4, 0]),
    Shape(0xffe8a8, &[-4, -69, -6, -82, 6, -82, 4, -69]),
    Shape(IRON, &[-8, -82, 0, -90, 8, -82]),
    Block(IRON, [-5, -70, 5, -67]),
    Glow(0xb0fff0c0, [0, -76, 14]),
];

pub const BARREL: &[Mark] = &[
    Round(0x7a4c2c, 6.0, [-11, -28, 11, 0]),
    Block(0x50ffc880, [2, -27, 6, -1]),
    Repeat(2, [0, 14], &[Block(0x24202a, [-11, -22, 11, -20])]),
];

const BOLLARD: &[Mark] = &[
    Shape(IRON, &[-6, 0, -4, -10, 4, -10, 6, 0]),
    Round(IRON, 3.0, [-7, -14, 7, -8]),
    Line(0xa08868, 1.0, &[-4, -14, 4, -14]),
];

const FIGURE: &[Mark] = &[
    Repeat(2, [4, 0], &[Line(IRON, 3.0, &[-2, -12, -2, 0])]),
    Shape(0x1c2430, &[-4, -28, 4, -28, 6, -22, 6, -10, -6, -10, -6, -22]),
    Disc(0x8c6c58, [0, -31, 3]),
    Shape(IRON, &[-5, -32, -3, -36, 3, -36, 6, -32]),
];

const POT: &[Mark] = &[
    Round(0x2c2824, 7.0, [-11, -14, 11, 1]),
    Repeat(4, [5, 0], &[Line(0xa08858, 1.0, &[-8, -12, -8, 0])]),
    Line(0xa08858, 1.0, &[-10, -6, 10, -6]),
];

const NET: &[Mark] = &[
    Shape(0xd02a625c, &[-26, 0, -18, -10, -2, -14, 14, -9, 26, 0, 22, 22, 10, 34, -4, 26, -16, 30]),
    Repeat(
        5,
        [7, 0],
        &[Line(0x7078b8a0, 0.8, &[-20, -6, -8, 26]), Line(0x7078b8a0, 0.8, &[-8, -8, -18, 24])],
    ),
    Repeat(4, [11, 2], &[Disc(0xe87830, [-17, 16, 3])]),
];

pub const WALL: &[Mark] = &[
    Fade(0x34343e, 0x625c5c, [0, 536, 1600, 558]),
    Fade(0x464650, 0x1c242c, [0, 558, 1600, 606]),
    Courses(11.0, [0, 563, 1600, 606]),
    Stains(0x50081010, 120, [0, 563, 1600, 602]),
    Fade(0x0114281c, 0xe00c1c18, [0, 584, 1600, 606]),
    Block(0x7c7470, [0, 557, 1600, 564]),
    Courses(8.0, [0, 557, 1600, 564]),
    Block(0x70080c18, [0, 564, 1600, 567]),
    Repeat(
        11,
        [152, 0],
        &[Block(0x201a1a, [56, 560, 64, 608]), Block(0x544434, [62, 560, 64, 594])],
    ),
];

pub const LAMPS: [f32; 6] = [60.0, 196.0, 484.0, 772.0, 1104.0, 1430.0];

pub const CLUTTER: &[Mark] = &[
    Haze(0x90a8e0ff, 9.0, [320, 546, 460, 558]),
    Haze(0x90ffb860, 9.0, [590, 548, 684, 558]),
    Haze(0xa0ffb860, 9.0, [900, 548, 1020, 558]),
    Rope(0xc012161e, 1.0, [772, 470, 880, 452, 16]),
    Repeat(7, [160, 0], &[Put([90, 559], 1.0, BOLLARD)]),
    Repeat(2, [70, 0], &[Put([296, 582], 0.6, TYRE)]),
    Put([1386, 582], 0.6, TYRE),
    Put([452, 558], 1.0, NET),
    Put([1092, 558], 0.9, NET),
    Put([130, 558], 1.1, NET),
    Repeat(2, [22, 0], &[Put([500, 555], 1.0, POT)]),
    Put([511, 541], 1.0, POT),
    Repeat(3, [22, 0], &[Put([1456, 555], 1.0, POT)]),
    Repeat(2, [22, 0], &[Put([1467, 541], 1.0, POT)]),
    Repeat(2, [19, 1], &[Put([1374, 553], 0.85, BARREL)]),
    Put([216, 554], 0.8, BARREL),
    Repeat(2, [11, 0], &[Line(0x6c5440, 1.6, &[398, 550, 398, 606])]),
    Repeat(6, [0, 8], &[Line(0x6c5440, 1.4, &[398, 564, 409, 564])]),
    Put([462, 547], 1.0, FIGURE),
    Put([1542, 557], 0.95, FIGURE),
    Rope(IRON, 1.0, [1546, 538, 1584, 516, -5]),
    Line(0x60c8c0a8, 0.6, &[1584, 516, 1586, 620]),
    // The derrick's post.
    Shape(0x24423f, &[850, 556, 857, 536, 859, 444, 865, 444, 867, 536, 874, 556]),
    Line(0x6c9c88, 1.0, &[865, 446, 867, 536]),
    Ring(0x8a6c44, 2.0, [862, 536, 7]),
];

/// Where the crate of this number stands: in rows of four, three and one.
fn place(number: u32) -> Pos2 {
    let (along, row) = match number {
        0..4 => (number as f32, 0.0),
        4..7 => (number as f32 - 3.5, 1.0),
        _ => (1.0, 2.0),
    };
    pos2(778.0 + along * 20.0, 556.0 - row * 17.0)
}

pub fn stack(brush: Brush<'_>, stored: u32) {
    for number in 0..stored.min(8) {
        brush.at(place(number)).scaled(0.5).paint(CRATE);
    }
}

/// Fetches a crate from `hatch` and sets it down on top of those `stored`.
pub fn derrick(brush: Brush<'_>, time: f32, hatch: Pos2, stored: u32, part: f32) {
    let target = place(stored.min(7));
    let out = ease(part, 0.0, 0.2) - ease(part, 0.45, 0.82);
    let x = lerp(target.x..=hatch.x, out);
    let tip = pos2(x, 424.0 + 24.0 * out);
    let lowered = ease(part, 0.04, 0.24) - ease(part, 0.26, 0.58);
    let y = lerp(lerp(494.0..=hatch.y, lowered)..=target.y, ease(part, 0.78, 1.0));
    let load = pos2(x + (time * 1.4).sin() * 1.2, y);
    let hook = load - vec2(0.0, 27.0);
    brush.line(&[pos2(862.0, 445.0), tip], 1.0, ink(0xa8a090));
    brush.line(&[pos2(860.0, 524.0), tip], 4.5, ink(0x3c6c60));
    brush.line(&[pos2(861.5, 523.0), tip + vec2(1.5, -1.0)], 1.2, ink(0x7cac94));
    brush.line(&[tip, hook], 1.2, ink(0xc8c0a8));
    brush.oval(tip, vec2(3.5, 3.5), ink(IRON));
    brush.oval(hook, vec2(2.6, 3.6), ink(0xe87830));
    if part > 0.24 {
        brush.line(&[load + vec2(-9.0, -17.0), hook, load + vec2(9.0, -17.0)], 1.0, ink(0xc8c0a8));
        brush.glow(load - vec2(0.0, 9.0), 30.0, ink(0x60ffc868));
        brush.at(load).scaled(0.5).paint(CRATE);
    }
}
