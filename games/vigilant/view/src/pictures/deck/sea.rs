//! What surrounds the ship: open water and a reef, or the quay.

use egui::{Pos2, pos2, vec2};

use crate::pictures::harbour::paint::Mark::{self, *};
use crate::pictures::harbour::paint::{Brush, ink, mix, span};
use crate::pictures::harbour::{quay, sky, town, water};

const BLUE_HOUR: &[Mark] = &[
    Fade(0x0a142c, 0x1c3860, [0, 0, 1600, 162]),
    Fade(0x1c3860, 0x44709a, [0, 160, 1600, 272]),
    Fade(0x44709a, 0xa8acac, [0, 270, 1600, 344]),
];

const WATER: &[Mark] = &[
    Fade(0x48708c, 0x1e445e, [0, 342, 1600, 402]),
    Fade(0x1e445e, 0x0c2232, [0, 400, 1600, 522]),
    Fade(0x0c2232, 0x050e16, [0, 520, 1600, 900]),
];

const ROCK: &[Mark] = &[
    Shape(
        0x14202e,
        &[-46, 2, -34, -12, -24, -10, -12, -34, -2, -38, 8, -18, 18, -22, 32, -6, 48, 2],
    ),
    Shape(0x34485c, &[-2, -38, 8, -18, 18, -22, 32, -6, 16, -13, 6, -6, 0, -20]),
    Dabs(0x90c8e0ec, 15.0, [-64, -2, 66, 8]),
];

const REEF: &[Mark] = &[
    Shape(0x4c6480, &[0, 343, 0, 322, 50, 318, 110, 330, 170, 334, 200, 343]),
    Put([228, 334], 0.52, sky::LIGHTHOUSE),
    Shape(0x263a52, &[186, 347, 204, 336, 220, 332, 252, 335, 272, 347]),
];

/// Each x, y and size.
const ROCKS: [(f32, f32, f32); 5] = [
    (1372.0, 372.0, 0.7),
    (1470.0, 364.0, 0.5),
    (1530.0, 400.0, 1.2),
    (196.0, 386.0, 0.7),
    (84.0, 410.0, 1.15),
];

const LAMPS: [f32; 4] = [70.0, 222.0, 1420.0, 1556.0];

pub const ANCHOR_CHAIN: &[Mark] = &[
    Repeat(19, [4, 6], &[Ring(0x66747f, 1.6, [1277, 332, 3])]),
    Line(0x208794a0, 3.0, &[1352, 444, 1374, 478]),
    Dabs(0x90c8e0ec, 10.0, [1332, 441, 1372, 448]),
];

pub const WARPS: &[Mark] = &[
    Rope(0xb0a078, 3.0, [1322, 300, 1470, 366, 22]),
    Rope(0xb0a078, 3.0, [268, 362, 140, 366, 18]),
    Repeat(
        2,
        [1330, 0],
        &[Block(0x12161e, [134, 360, 146, 378]), Round(0x12161e, 4.0, [130, 355, 150, 363])],
    ),
];

pub fn paint(brush: Brush<'_>, in_port: bool) {
    brush.paint(BLUE_HOUR);
    sky::clouds(brush, 335.0, [0x0c1730, 0x486080], [0x284468, 0xa8a4b0]);
    brush.paint(WATER);
    swell(brush);
    let strokes = [0x50081828, 0x38081828, 0x306c9cbc];
    water::ripples(brush, span(0.0, 345.0, 1600.0, 170.0), 620, &strokes);
    if in_port {
        let shore = brush.under(0x88acc4);
        shore.at(pos2(640.0, 58.0)).scaled(0.66).paint(town::HEADLAND);
        town::paint(shore.at(pos2(0.0, -190.0)).scaled(1.04));
        brush.fade(span(0.0, 160.0, 1600.0, 200.0), ink(0x011c3450), ink(0x901c3450));
        brush.at(pos2(0.0, -180.0)).paint(quay::WALL);
        for x in LAMPS {
            brush.at(pos2(x, 372.0)).scaled(1.3).paint(quay::STREET_LAMP);
        }
    } else {
        brush.paint(REEF);
        for (x, y, size) in ROCKS {
            brush.at(pos2(x, y)).scaled(size).paint(ROCK);
        }
    }
}

/// Long backs of water, each with the sky on its crest.
fn swell(brush: Brush<'_>) {
    for row in (0..8).map(|row| row as f32) {
        let (y, size) = (350.0 + row * (7.0 + row * 2.0), 1.0 + row * 0.5);
        let crest: Vec<Pos2> = (0..=160)
            .map(|n| {
                let phase = n as f32 * 0.42 / size + row * 2.3;
                pos2(
                    n as f32 * 10.0,
                    y + (phase.sin().abs() + (phase * 0.37).sin() * 0.6) * 2.2 * size,
                )
            })
            .collect();
        brush.line(&crest, 1.0 + size * 0.4, mix(0x60a0c4dc, 0x10588098, row / 7.0));
        for depth in [3.0, 6.0] {
            let back = crest.iter().rev().map(|at| *at + vec2(14.0, depth * size));
            let band: Vec<Pos2> = crest.iter().copied().chain(back).collect();
            brush.shape(&band, ink(0x30061424));
        }
    }
}

pub fn stir(brush: Brush<'_>, time: f32, in_port: bool) {
    if in_port {
        sky::beam(brush.at(pos2(1365.0, 206.0)).scaled(0.5), time, [0.7, 1.0]);
        for x in LAMPS {
            water::reflection(brush, time, pos2(x, 430.0), 15.0, 90.0, 0xc0ffc868);
        }
    } else {
        sky::beam(brush.at(pos2(228.0, 280.0)).scaled(0.3), time, [1.0, 0.4]);
        for (x, y, size) in ROCKS {
            breaker(brush.at(pos2(x, y)).scaled(size), time * 0.2 + x * 0.013);
        }
        for left in [0.0, 1370.0] {
            water::glints(brush, time, span(left, 350.0, 240.0, 150.0), 22, 0x80a8d0e4);
        }
    }
    // The swell runs along the hull, wherever it has not been cut away.
    let height = if in_port { 1.0 } else { 3.5 };
    for (from, count) in [(250.0, 8), (1244.0, 4)] {
        for x in (0..count).map(|n| from + 17.0 * n as f32) {
            let wave = (time * 1.3 + x * 0.035).sin();
            let at = pos2(x, 443.0 + wave * height);
            brush.sliver(at + vec2(0.0, 3.0), vec2(24.0, 4.5), ink(0xc01c4058));
            brush.sliver(at, vec2(17.0, 1.6), mix(0xc0d0e8f0, 0x4088b0c8, 0.5 + wave * 0.5));
        }
    }
}

/// A wave bursting on a rock at the origin, once in each whole number of `cycle`.
fn breaker(brush: Brush<'_>, cycle: f32) {
    let age = cycle.fract();
    let (rise, foam) = (
        4.0 * age * (1.0 - age),
        ink(0xc0dcecf4).gamma_multiply((1.0 - age) * (age * 8.0).min(1.0)),
    );
    for n in (0..7).map(|n| n as f32) {
        let at =
            pos2(26.0 + (n - 3.5) * 9.0 * (0.5 + age), -rise * (14.0 + 14.0 * (n * 2.1).sin()));
        brush.glow(at, 9.0 + 12.0 * age, foam);
        brush.sliver(
            pos2((n - 3.0) * 16.0 * (0.6 + age), 3.0 + (n * 1.7).sin() * 3.0),
            vec2(20.0, 2.0),
            foam,
        );
    }
}
