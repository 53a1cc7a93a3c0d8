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
pub const SHIP: Rect = Rect { min: pos2(566.0, 572.0), max: pos2(1034.0, 706.0) };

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
    sky::clouds(brush, 420.0, [0x18243c, 0x9a7080], [0x46506e, 0xffc890]);
    brush.paint(town::HEADLAND);
    water::ripples(brush, span(1360.0, 460.0, 240.0, 70.0), 40, &[0x60ffd098, 0x40283850]);
    town::paint(brush);
    brush.paint(BASIN);
    for (x, half, colour) in LIGHTS {
        brush.haze(span(x - half, 600.0, half * 2.0, 90.0), 26.0, ink(colour).gamma_multiply(0.3));
    }
    let strokes = [0x400a1420, 0x300a1420, 0x206c8ca8, 0x14d89c88];
    water::ripples(brush, span(0.0, 608.0, 1600.0, 292.0), 700, &strokes);
    for marks in [quay::WALL, company::OFFICE, archives::HALL, counter::SHOP] {
        brush.paint(marks);
    }
    shipyard::paint(brush);
    for x in quay::LAMPS {
        brush.at(pos2(x, 552.0)).paint(quay::STREET_LAMP);
    }
    brush.paint(quay::CLUTTER);
    drawing.into_inner()
}

pub fn moving(pen: Pen<'_>, time: f32, state: State) {
    let brush = Brush::moving(pen);
    sky::beam(brush.at(pos2(1098.0, 224.0)), time);
    for (x, y) in [(1014.0, 350.0), (737.0, 331.0), (531.0, 331.0)] {
        sky::smoke(brush.at(pos2(x, y)), time + x);
    }
    sky::gulls(brush.at(pos2(1000.0, 222.0)), time, 5);
    brush.glow(pos2(420.0, 262.0), 9.0, ink(0xff4030).gamma_multiply((time * 1.6).cos().max(0.1)));
    shipyard::weld(brush, time);
    water::glints(brush, time, span(0.0, 630.0, 1600.0, 200.0), 50, 0x4090b0c8);
    for (x, half, colour) in LIGHTS {
        water::reflection(brush, time, pos2(x, 617.0), half, 130.0, colour);
    }
    for x in quay::LAMPS {
        water::reflection(brush, time, pos2(x, 610.0), 11.0, 120.0, 0xd0ffc868);
    }
    quay::stack(brush, state.stored);
    mooring::boats(pen, time);
    mooring::cormoran(pen, time, state);
    quay::derrick(brush, time, mooring::HATCH, state.stored, state.unloading);
}
