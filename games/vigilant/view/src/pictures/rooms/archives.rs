//! The maritime archives: an aisle of ledgers that runs back to a tall window.

use egui::{Pos2, Rect, pos2, vec2};
use quintette_shell::art::{Drawing, Pen, rgb, rgba, shade};
use quintette_sim::Random;

use super::marks::Mark::{self, *};
use super::marks::paint;
use super::ship_model::SHIP;
use super::surface::Surface;
use super::{archivist, motes, scumble, wisp};

const BINDINGS: [u32; 7] = [0x6c3424, 0x7c5430, 0x34483c, 0x58282c, 0x8c7850, 0x2c3c50, 0x5c3c24];
const VANISHING: Pos2 = pos2(470.0, 500.0);
const LAMP: Pos2 = pos2(278.0, 570.0);
const SHELF: f32 = 98.0;

pub fn still(drawing: &mut Drawing) {
    let mut random = Random::new(11);
    paint(drawing, &[Fade(0x142430, 0x2c485c, 90, [320, 0, 320, 900])]);
    for row in 0..9_u8 {
        let floor = 72.0 + f32::from(row) * SHELF;
        aisle(drawing, &mut random, 330.0, floor);
        aisle(drawing, &mut random, 626.0, floor);
    }
    paint(drawing, CASES);
    for row in 0..9_u8 {
        let floor = 72.0 + f32::from(row) * SHELF;
        for left in [-130.0, 104.0, 642.0, 886.0, 1130.0, 1374.0] {
            // The ship model has two shelves' height to itself.
            if left != 104.0 || !(2..4).contains(&row) {
                ledgers(drawing, &mut random, left, floor);
            }
        }
    }
    paint(drawing, FITTINGS);
    scumble(drawing, vec2(0.0, 50.0), 0xffd8a0);
    paint(drawing, WINDOW);
    paint(drawing, archivist::BODY);
    paint(drawing, DESK);
    paint(drawing, archivist::ARM);
}

pub fn moving(pen: Pen<'_>, time: f32) {
    archivist::moving(pen, time);
    wisp(pen, time, pos2(626.0, 672.0), 80.0, 0xd8d8c8);
    pen.faded(0.85 + 0.15 * (time * 1.7).sin()).glow(
        LAMP + vec2(0.0, 26.0),
        110.0,
        rgba(0xffe0a0, 46),
    );
    motes(pen, time, LAMP + vec2(40.0, 10.0), vec2(150.0, 130.0), 0xffe8b0);
    motes(pen, time + 40.0, pos2(470.0, 290.0), vec2(140.0, 170.0), 0xc0e0f0);
}

/// One shelf of the side of the aisle whose near end is at `edge`.
fn aisle(drawing: &mut Drawing, random: &mut Random, edge: f32, floor: f32) {
    let at = |depth: f32, y: f32| pos2(edge, y).lerp(VANISHING, depth);
    let mut depth = 0.0;
    while depth < 0.52 {
        let (far, top) = (depth + random.range(0.025, 0.05), floor - random.range(58.0, 80.0));
        let mist = |colour| shade(rgb(colour), -0.55).lerp_to_gamma(rgb(0x3c6078), depth * 1.2);
        let mut face = |top: f32, foot: f32, colour: u32| {
            drawing.fill(
                &[at(depth, top), at(far + 0.01, top), at(far + 0.01, foot), at(depth, foot)],
                mist(colour),
            );
        };
        face(floor - SHELF, floor, 0);
        face(top, floor, *random.pick(&BINDINGS));
        face(top + 12.0, top + 24.0, 0x988868);
        face(floor - 2.0, floor + 10.0, 0x7c6448);
        depth = far;
    }
}

/// One shelf facing the reader. Ledgers come in runs of the same binding.
fn ledgers(drawing: &mut Drawing, random: &mut Random, left: f32, floor: f32) {
    let (mut x, right) = (left, left + 212.0);
    let lit = |colour: u32, x: f32| {
        shade(rgb(colour), -(pos2(x, floor).distance(LAMP) / 620.0).min(0.62))
    };
    while x < right - 10.0 {
        let (binding, tall, wide) =
            (*random.pick(&BINDINGS), random.range(56.0, 80.0), random.range(12.0, 22.0));
        for _ in 0..random.between(2, 6) {
            let wide = wide.min(right - x);
            if wide < 7.0 {
                break;
            }
            let lean = if random.one_in(9) && x < right - 40.0 { 0.2 } else { 0.0 };
            let (tall, wear) = (tall + random.range(-3.0, 3.0), random.range(-0.2, 0.04));
            let mut patch = |[from, to, low, high]: [f32; 4], colour: u32| {
                let at = |across: f32, up: f32| {
                    pos2(x + across * wide + up * tall * lean, floor - up * tall)
                };
                drawing.fill(
                    &[at(from, low), at(to, low), at(to, high), at(from, high)],
                    shade(lit(colour, x), wear),
                );
            };
            patch([0.0, 0.94, 0.0, 1.0], binding);
            patch([0.2, 0.74, 0.56, 0.76], 0xc8b488);
            patch([0.0, 0.94, 0.86, 0.89], 0xb88c40);
            patch([0.0, 0.94, 0.14, 0.17], 0xb88c40);
            patch([0.8, 0.94, 0.0, 1.0], 0x20140e);
            x += wide + tall * lean;
        }
        x += if random.one_in(4) { 14.0 } else { 1.0 };
    }
    for (thickness, colour) in [(11.0, 0x6c4426), (2.0, 0xb88448)] {
        let board = Rect::from_min_size(pos2(left, floor), vec2(218.0, thickness));
        drawing.rect(board, 0.0, lit(colour, left + 100.0));
    }
}

#[rustfmt::skip]
const WINDOW: &[Mark] = &[
    Form(0x38608c, 0xc0d4cc, 90, &[
        424, 520, 424, 520, 424, 230, 436, 180, 474, 142, 474, 142, 512, 180, 524, 230, 524, 520,
        524, 520,
    ]),
    Slab(0x30204060, [459, 281, 30, 43]), Slab(0x28f0e0c0, [493, 327, 31, 43]),
    Slab(0x20f0e0c0, [424, 235, 31, 43]),
    Repeat(&[Slab(0x284054, [455, 160, 4, 360])], 2, [34, 0]),
    Repeat(&[Slab(0x284054, [424, 232, 100, 3])], 7, [0, 46]),
    Ring(0x284054, 4, [474, 198, 17, 17]),
    Haze(0x5080b4d4, 60, [410, 190, 130, 330]),
    Wash(0x40a8d0e8, 0x01a8d0e8, 90, &[426, 232, 456, 232, 420, 640, 350, 640]),
    Wash(0x38a8d0e8, 0x01a8d0e8, 90, &[492, 232, 524, 232, 600, 640, 540, 640]),
];

#[rustfmt::skip]
const CASES: &[Mark] = &[
    Slab(0x120c0c, [0, 0, 330, 900]),
    Slab(0x0e0a0c, [626, 0, 974, 900]),
    Fade(0x1c1410, 0x4c3420, 90, [104, 180, 214, 190]),
    Haze(0x50e8b060, 40, [190, 250, 110, 100]),
    Slab(0x50321c, [104, 366, 216, 11]),
    Slab(0x946838, [104, 366, 216, 2]),
];

#[rustfmt::skip]
const FITTINGS: &[Mark] = &[
    Repeat(&[
        Fade(0x20140e, 0x54341c, 90, [84, 0, 20, 900]), Slab(0x50000000, [92, 0, 4, 900]),
    ], 2, [230, 0]),
    Slab(0x4c6878, [333, 0, 2, 700]),
    Repeat(&[
        Fade(0x1c120e, 0x38241a, 90, [614, 0, 28, 900]), Slab(0x50000000, [626, 0, 4, 900]),
    ], 5, [244, 0]),
    Slab(0x4c6878, [613, 0, 2, 700]),
    Place(SHIP, [226, 346, 76], 0x30281408),
    // The ladder, on its rail.
    Line(0x7c6030, 5, &[600, 140, 1600, 140]),
    Repeat(&[
        Line(0x20140c, 10, &[622, 176, 686, 176]), Line(0x7c5c38, 3, &[622, 172, 686, 172]),
    ], 13, [-4, 50]),
    Repeat(&[
        Line(0x3c2614, 11, &[624, 132, 570, 820]), Line(0x8c7050, 2, &[619, 132, 565, 820]),
        Ring(0x9c7c3c, 3, [624, 136, 7, 7]),
    ], 2, [66, 0]),
    Haze(0x3850c878, 70, [190, 460, 170, 100]),
    Haze(0x70ffb850, 70, [190, 590, 200, 110]),
];

#[rustfmt::skip]
const BOOK: &[Mark] = &[
    Slab(0x5c2c20, [0, 0, 110, 22]), Fade(0xc8b080, 0x786040, 180, [10, 4, 98, 14]),
    Line(0x50382010, 1, &[14, 9, 106, 9]), Line(0x50382010, 1, &[14, 13, 106, 13]),
    Slab(0xa86c40, [0, 0, 110, 2]),
];

#[rustfmt::skip]
const DESK: &[Mark] = &[
    Wash(0x8c5828, 0x24160e, 0, &[110, 668, 800, 668, 860, 756, 50, 756]),
    Haze(0xc0ffc868, 36, [200, 692, 230, 36]),
    Flick(0x40281408, 3, &[90, 736, 400, 740, 800, 734]),
    Flick(0x40281408, 2, &[120, 690, 300, 686, 700, 692]),
    Fade(0xc88c48, 0x38241a, 0, [50, 755, 810, 3]),
    Slab(0x2c1a10, [50, 758, 810, 18]),
    Fade(0x0c0808, 0x1c120c, 90, [76, 776, 760, 124]),
    Repeat(&[
        Line(0x30200f, 3, &[110, 900, 110, 800, 310, 800, 310, 900]),
        Oval(0x6c5428, [210, 826, 16, 5]),
    ], 3, [244, 0]),
    Haze(0xa0180c04, 7, [100, 706, 128, 14]),
    Place(BOOK, [112, 690, 100], 0x30281408), Place(BOOK, [104, 669, 96], 0x70183020),
    Place(BOOK, [118, 650, 90], 0x60181008),
    Place(BOOK, [760, 690, -100], 0x90100c10), Place(BOOK, [770, 668, -100], 0xa0101418),
    // The banker's lamp.
    Wash(0x54ffe8a8, 0x01ffe8a8, 90, &[226, 576, 330, 576, 410, 710, 170, 710]),
    Oval(0x70281408, [268, 698, 44, 9]),
    Form(0xf8d478, 0x7c5018, 90, &[232, 694, 246, 682, 266, 676, 286, 682, 300, 694, 266, 701]),
    Line(0x8c6020, 8, &[266, 680, 266, 580]), Line(0xffe090, 2, &[268, 676, 268, 584]),
    Ball(0xffe090, 0x8c6020, [266, 644, 8, 6]),
    Haze(0xe0fff0c0, 14, [230, 570, 96, 18]),
    Form(0x0c4830, 0x48d080, 90, &[
        214, 578, 214, 578, 220, 550, 238, 536, 316, 536, 334, 550, 340, 578, 340, 578,
    ]),
    Flick(0xa0d0ffd8, 5, &[228, 552, 244, 544, 312, 543]),
    Line(0xfff4c8, 3, &[216, 579, 338, 579]),
    Line(0xd8a848, 1, &[312, 580, 312, 614]), Oval(0xf8d478, [312, 616, 3, 4]),
    // The open ledger.
    Flat(0x70180c04, &[322, 696, 520, 690, 556, 744, 300, 750]),
    Flat(0x54241c, &[322, 688, 514, 684, 544, 738, 302, 744]),
    Flat(0xa88c5c, &[326, 686, 510, 682, 536, 734, 424, 740, 308, 739]),
    Form(0xfff0c0, 0xd0b078, 0, &[
        328, 680, 328, 680, 380, 672, 418, 682, 418, 682, 424, 736, 424, 736, 376, 726, 310, 732,
        310, 732,
    ]),
    Form(0xf0d8a0, 0xa08458, 0, &[
        418, 682, 418, 682, 456, 670, 508, 676, 508, 676, 534, 727, 534, 727, 470, 724, 424, 736,
        424, 736,
    ]),
    Repeat(&[
        Curve(0x904c3820, 1, &[336, 686, 346, 683, 356, 682]),
        Curve(0x904c3820, 1, &[361, 681, 376, 680, 392, 682]),
        Line(0x90a8281c, 1, &[399, 684, 409, 687]),
    ], 6, [-1, 7]),
    Repeat(&[Curve(0x904c3820, 1, &[430, 686, 460, 679, 498, 682])], 4, [2, 7]),
    Line(0xa8281c, 4, &[424, 734, 428, 756, 427, 780]),
    // Ink and tea.
    Oval(0x70281408, [262, 741, 22, 5]), Oval(0x60100804, [630, 712, 34, 7]),
    Round(0x101820, &[250, 738, 250, 718, 258, 712, 272, 712, 280, 718, 280, 738, 265, 741]),
    Slab(0xc89840, [258, 705, 14, 8]), Line(0x90ffe8a8, 2, &[274, 718, 276, 732]),
    Oval(0x5c5448, [626, 708, 30, 7]), Ring(0x6c6458, 3, [646, 688, 8, 8]),
    Form(0xb8a480, 0x4c4c4c, 0, &[
        606, 676, 606, 676, 646, 676, 646, 676, 640, 700, 626, 707, 612, 700,
    ]),
    Oval(0x30180c, [626, 677, 18, 3]),
];
