//! Port-Brisant at dusk, seen from the water.

mod archives;
mod company;
mod counter;
mod mooring;
pub(super) mod paint;
pub(super) mod quay;
pub(super) mod ship;
mod shipyard;
pub(super) mod sky;
pub(super) mod town;
pub(super) mod water;

use std::cell::RefCell;

use egui::{Rect, pos2};
use quintette_shell::art::{Drawing, Pen};

use paint::Mark::{self, *};
use paint::{Brush, ink, span};

pub const COMPANY: Rect = Rect { min: pos2(240.0, 280.0), max: pos2(456.0, 552.0) };
pub const ARCHIVES: Rect = Rect { min: pos2(510.0, 272.0), max: pos2(762.0, 552.0) };
pub const COUNTER: Rect = Rect { min: pos2(872.0, 352.0), max: pos2(1078.0, 552.0) };
pub const SHIPYARD: Rect = Rect { min: pos2(1122.0, 322.0), max: pos2(1370.0, 552.0) };
pub const SHIP: Rect = Rect { min: pos2(518.0, 572.0), max: pos2(986.0, 706.0) };

#[derive(Clone, Copy, Default)]
pub struct State {
    /// On the aft deck; otherwise its cradle is empty.
    pub submarine: bool,
    pub large_hold: bool,
    /// Crates on the quay, of which eight show.
    pub stored: u32,
    /// 0 when idle. From there to 1 the derrick lands a crate on top of those stored.
    pub unloading: f32,
    /// 0 when moored, 1 when she has left the picture.
    pub leaving: f32,
}

const BASIN: &[Mark] = &[
    Fade(0x101c26, 0x35526a, [0, 604, 1600, 682]),
    Fade(0x35526a, 0x1a3044, [0, 680, 1600, 772]),
    Fade(0x1a3044, 0x0a1622, [0, 770, 1600, 900]),
];

/// Sets the town back from the buildings on the quay.
const MIST: &[Mark] = &[Haze(0x40506880, 44.0, [-100, 470, 1180, 560])];

/// Drawn last, to hold the eye in the middle.
const FOREGROUND: &[Mark] = &[
    Fade(0x01040a12, 0xa0040a12, [0, 740, 1600, 900]),
    Shape(
        0x070d14,
        &[0, 716, 40, 708, 84, 742, 130, 750, 168, 796, 240, 818, 290, 866, 380, 900, 0, 900],
    ),
    Shape(0x16222e, &[40, 708, 84, 742, 130, 750, 168, 796, 118, 768, 70, 762]),
    Shape(0x0d1620, &[0, 760, 36, 748, 74, 790, 120, 804, 140, 850, 70, 822, 30, 790]),
    Shape(0x0d1620, &[150, 830, 206, 846, 250, 892, 190, 868]),
    Line(0x34404c, 1.5, &[4, 715, 40, 708, 84, 742, 130, 750, 168, 796]),
    Dabs(0x305c7c90, 22.0, [180, 800, 260, 812]),
    Dabs(0x205c7c90, 24.0, [290, 856, 390, 870]),
    Shape(0x121c28, &[168, 796, 240, 818, 290, 866, 226, 836]),
    Repeat(
        3,
        [58, -22],
        &[
            Shape(0x070d14, &[1440, 900, 1446, 770, 1462, 764, 1478, 770, 1482, 980]),
            Line(0x3c3c44, 2.0, &[1448, 770, 1462, 765, 1477, 771, 1478, 812]),
            Rope(0x1c2026, 4.0, [1476, 796, 1506, 776, 14]),
        ],
    ),
];

/// The lights that the water gives back: x, half their width, and colour.
const LIGHTS: [(f32, f32, u32); 5] = [
    (384.0, 46.0, 0xa0a8e0ff),
    (288.0, 14.0, 0x70a8e0ff),
    (636.0, 36.0, 0x80ffb860),
    (946.0, 42.0, 0x90ffb860),
    (1232.0, 56.0, 0x90f8a050),
];

pub fn still() -> Drawing {
    let drawing = RefCell::default();
    let brush = Brush::still(&drawing);
    brush.paint(sky::DUSK);
    sky::clouds(brush, 420.0, [0x141e34, 0x8c6478], [0x48486c, 0xffb880]);
    brush.paint(town::HEADLAND);
    water::ripples(brush, span(1360.0, 460.0, 240.0, 70.0), 40, &[0x60ffd098, 0x40283850]);
    town::paint(brush.under(0xc4d0dc));
    brush.paint(MIST);
    brush.paint(BASIN);
    for (x, half, colour) in LIGHTS {
        brush.haze(span(x - half, 600.0, half * 2.0, 90.0), 26.0, ink(colour).gamma_multiply(0.3));
    }
    brush.haze(span(1130.0, 640.0, 560.0, 70.0), 50.0, ink(0x58c88470));
    water::ripples(brush, span(1080.0, 636.0, 560.0, 110.0), 70, &[0x38f0a878, 0x28c88488]);
    let strokes = [0x400a1420, 0x300a1420, 0x206c8ca8, 0x14d89c88];
    water::ripples(brush, span(0.0, 608.0, 1600.0, 292.0), 700, &strokes);
    brush.paint(quay::WALL);
    brush.paint(company::OFFICE);
    let dusk = brush.under(0xb4b4c8);
    dusk.paint(archives::HALL);
    dusk.paint(counter::SHOP);
    shipyard::paint(brush.under(0xd0d0dc));
    for x in quay::LAMPS {
        brush.at(pos2(x, 552.0)).paint(quay::STREET_LAMP);
    }
    dusk.paint(quay::CLUTTER);
    brush.paint(FOREGROUND);
    drawing.into_inner()
}

pub fn moving(pen: Pen<'_>, time: f32, state: State) {
    let brush = Brush::moving(pen);
    sky::beam(brush.at(pos2(1098.0, 224.0)), time, [1.0, 1.0]);
    for (x, y) in [(1014.0, 350.0), (737.0, 331.0), (531.0, 331.0)] {
        sky::smoke(brush.at(pos2(x, y)), time + x);
    }
    sky::gulls(brush.at(pos2(1000.0, 222.0)), time, 5);
    brush.glow(pos2(420.0, 262.0), 9.0, ink(0xff4030).gamma_multiply((time * 1.6).cos().max(0.1)));
    shipyard::weld(brush, time);
    water::glints(brush, time, span(200.0, 630.0, 1220.0, 150.0), 50, 0x4090b0c8);
    for (x, half, colour) in LIGHTS {
        water::reflection(brush, time, pos2(x, 617.0), half, 130.0, colour);
    }
    for x in quay::LAMPS {
        water::reflection(brush, time, pos2(x, 610.0), 11.0, 104.0, 0xd0ffc868);
    }
    quay::stack(brush, state.stored);
    mooring::boats(pen, time);
    mooring::cormoran(pen, time, state);
    quay::derrick(brush, time, mooring::HATCH, state.stored, state.unloading);
}
