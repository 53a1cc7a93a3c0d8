//! What floats in the harbour.

use egui::{Pos2, pos2, vec2};
use quintette_shell::art::Pen;

use super::paint::Mark::{self, *};
use super::paint::{Brush, ease, ink, span};
use super::{State, ship, water};

const BERTH: Pos2 = pos2(752.0, 694.0);
const SCALE: f32 = 0.43;
pub const HATCH: Pos2 = pos2(740.0, 652.0);

const LINES: &[Mark] = &[
    Rope(0xb0a078, 1.4, [410, 551, 524, 660, 24]),
    Rope(0xb0a078, 1.4, [1050, 551, 978, 632, 18]),
];

const SMACK: &[Mark] = &[
    Repeat(4, [2, 5], &[Shape(0x70060c14, &[-60, 2, -30, -1, 30, -1, 52, 2, 24, 5, -34, 5])]),
    Line(0x241c1c, 2.2, &[14, -16, 14, -74]),
    Line(0xa0241c1c, 0.8, &[-50, -16, 14, -72, 56, -24]),
    Block(0x9ca4a4, [-34, -40, -8, -14]),
    Block(0x6a3030, [-37, -43, -5, -39]),
    Repeat(2, [11, 0], &[Block(0x1c2838, [-30, -35, -22, -27])]),
    Shape(0x2c6460, &[-54, -15, 10, -15, 10, 1, -48, 1]),
    Shape(0x2c6460, &[8, -15, 58, -25, 48, 1, 8, 1]),
    Shape(0x70081018, &[-50, -5, 50, -6, 48, 1, -48, 1]),
    Line(0xb8b8a8, 2.2, &[-54, -15, 8, -15, 58, -25]),
    Repeat(2, [34, 0], &[Disc(0xd86c30, [-22, -8, 4])]),
];

const BUOY: &[Mark] = &[
    Repeat(3, [1, 5], &[Shape(0x60301418, &[-20, 2, 0, -1, 18, 2, 0, 5])]),
    Line(0x8c3028, 2.2, &[-8, -6, -3, -32, 3, -32, 8, -6]),
    Block(0x8c3028, [-6, -22, 6, -17]),
    Round(0xa83c2c, 3.0, [-14, -9, 14, 1]),
    Glow(0xb0ff6040, [0, -36, 18]),
    Disc(0xffc0a0, [0, -36, 3]),
];

pub fn boats(pen: Pen<'_>, time: f32) {
    for (x, y, marks) in [(290.0, 690.0, SMACK), (1470.0, 650.0, SMACK), (1356.0, 664.0, BUOY)] {
        let afloat = pen.at((x, y + (time + x).sin())).turned((time * 0.8 + x).sin() * 0.025);
        Brush::moving(afloat.mirrored(x > 1400.0)).under(0x98a4bc).paint(marks);
    }
}

pub fn cormoran(pen: Pen<'_>, time: f32, state: State) {
    let gone = state.leaving.clamp(0.0, 1.0);
    Brush::moving(pen.faded(1.0 - gone * 12.0)).paint(LINES);
    let pen = pen.at(BERTH + vec2(1140.0 * gone * gone, 0.0));
    let sea = Brush::moving(pen);
    for n in (0..9).map(|n| n as f32) {
        let at = pos2((time + n * 2.0).sin() * 7.0 - 6.0, 2.0 + n * 4.6);
        sea.sliver(at, vec2(246.0 - n * 7.0, 4.2), ink(0xc0060e1a).gamma_multiply(1.0 - n / 10.0));
    }
    water::reflection(sea, time, pos2(140.0, 12.0), 30.0, 76.0, 0x70ffd898);
    water::reflection(sea, time, pos2(-170.0, 12.0), 26.0, 66.0, 0x60ffc840);

    let afloat =
        pen.at((0.0, (time * 0.9).sin() * 1.5)).turned((time * 0.7).sin() * 0.006 - gone * 0.012);
    let brush = Brush::moving(afloat.scaled(SCALE).at((-800.0, -440.0))).under(ship::EVENING);
    pen.glow((-10.0, -44.0), 150.0, ink(0x28ffc878));
    brush.paint(ship::GEAR);
    brush.paint(if state.large_hold { ship::CONTAINER } else { ship::HATCH });
    if state.submarine {
        brush.paint(ship::SUBMARINE);
        brush.paint(ship::BASKET);
    }
    for marks in [ship::HOOK, ship::HOUSE, ship::HULL, ship::SIDE, ship::LIGHTS] {
        brush.paint(marks);
    }
    ship::life(brush, time);

    water::glints(sea, time, span(-200.0, 1.0, 420.0, 3.0), 14, 0x9088acc0);
    wake(sea, time, gone);
}

fn wake(sea: Brush<'_>, time: f32, gone: f32) {
    if gone <= 0.0 {
        return;
    }
    let strength = ease(gone, 0.0, 0.25) * ease(gone, 1.0, 0.85);
    for n in (0..44).map(|n| n as f32) {
        let age = (time * 0.9 + n * 0.618).fract();
        let (from, length) = if n < 30.0 { (-222.0, 60.0 + 520.0 * gone) } else { (204.0, 190.0) };
        let at = pos2(from - age * length, 1.0 + age * (7.0 + 13.0 * (n * 1.9).sin()));
        let foam = ink(0xd8d8ecf0).gamma_multiply(strength * (1.0 - age));
        sea.sliver(at, vec2(14.0 + 40.0 * age, 3.4 - 1.8 * age), foam);
    }
}
