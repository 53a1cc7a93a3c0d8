//! Shipwrights' side elevations of the wrecks, as they were built.

mod coaster;
mod survey_ship;
mod trawler;

use egui::{Color32, Pos2, Rect, pos2};
use quintette_shell::art::{Drawing, rgb};

use crate::pictures::rooms::marks::Mark::{self, *};
use crate::pictures::rooms::marks::{CLEAR, paint};
use crate::pictures::rooms::surface::Surface;

pub const PLAN: Rect = Rect { min: pos2(0.0, 0.0), max: pos2(480.0, 170.0) };

/// A side elevation, bow to the right.
pub fn plan(model: &str) -> Drawing {
    let marks = match model {
        "survey-ship" => survey_ship::SURVEY_SHIP,
        "trawler" => trawler::TRAWLER,
        "coaster" => coaster::COASTER,
        _ => HULL,
    };
    let mut sheet = Sheet(Drawing::default());
    paint(&mut sheet, RULING);
    paint(&mut sheet, marks);
    sheet.0
}

/// Takes marks in the models' own measure, in tenths of a metre forward of amidships and up from
/// the keel, and inks round every shape.
struct Sheet(Drawing);

impl Sheet {
    fn placed(points: &[Pos2]) -> Vec<Pos2> {
        points.iter().map(|point| pos2(240.0 + point.x * 0.85, 157.0 - point.y * 0.85)).collect()
    }
}

impl Surface for Sheet {
    fn zoom(&self) -> f32 {
        self.0.zoom()
    }

    fn fill(&mut self, points: &[Pos2], colour: Color32) {
        let mut points = Self::placed(points);
        self.0.fill(&points, colour);
        points.push(points[0]);
        self.0.stroke(&points, 0.9, rgb(INK));
    }

    fn stroke(&mut self, points: &[Pos2], width: f32, colour: Color32) {
        self.0.stroke(&Self::placed(points), width * 0.45, colour);
    }
}

const INK: u32 = 0x23221e;
const FAINT: u32 = 0x60183c80;
const RED: u32 = 0xa8281c;
/// Washes, which are opaque so that they hide what is behind them.
const BARE: u32 = 0xefe8d4;
const PALE: u32 = 0xd8d2bf;
const DARK: u32 = 0x9c9c98;
const BOTTOM: u32 = 0xd4b4a0;
const BRONZE: u32 = 0xc8a860;
const GLASS: u32 = 0x586c8c;

#[rustfmt::skip]
const RULING: &[Mark] = &[
    Repeat(&[Line(0x24183c80, 1, &[-250, -4, -250, 180])], 11, [50, 0]),
    Repeat(&[Line(0x24183c80, 1, &[-270, 0, 270, 0])], 4, [0, 50]),
    Line(0x183c80, 1, &[-250, -9, 250, -9]),
    Repeat(&[Line(0x183c80, 2, &[-250, -6, -250, -12])], 11, [50, 0]),
    Repeat(&[Line(0x183c80, 1, &[-250, -9, -250, -7])], 50, [10, 0]),
];

const POST: &[Mark] = &[Line(INK, 1, &[0, 0, 0, 10])];

#[rustfmt::skip]
const ANCHOR: &[Mark] = &[Ring(INK, 2, [0, 10, 3, 3]), Line(INK, 3, &[
    0, 8, 0, -8,
]), Curve(INK, 3, &[-6, -1, -4, -7, 0, -8, 4, -7, 6, -1])];

#[rustfmt::skip]
const SCREW: &[Mark] = &[
    Round(BRONZE, &[0, 0, -4, 8, 0, 13, 4, 8]), Round(BRONZE, &[0, 0, -4, -8, 0, -13, 4, -8]),
    Oval(BRONZE, [0, 0, 6, 3]),
];

const HATCH: &[Mark] = &[Line(0x7023221e, 1, &[-98, 3, -90, 14])];

/// From astern, because a side view cannot show how many screws there are.
#[rustfmt::skip]
const STERN: &[Mark] = &[
    Line(FAINT, 1, &[-42, 28, -42, -30, 42, -30, 42, 28, -42, 28]),
    Round(BOTTOM, &[
        -35, 22, -35, 22, 35, 22, 35, 22, 29, 8, 6, 0, 1, -25, 1, -25, -1, -25, -1, -25, -6, 0,
        -29, 8,
    ]),
];

#[rustfmt::skip]
const THREE_BLADES: &[Mark] = &[
    Round(BRONZE, &[0, 0, -4, 8, 0, 14, 4, 8]), Round(BRONZE, &[0, 0, 9, -1, 12, -7, 5, -8]),
    Round(BRONZE, &[0, 0, -9, -1, -12, -7, -5, -8]),
    Oval(BRONZE, [0, 0, 3, 3]),
];

#[rustfmt::skip]
const HULL: &[Mark] = &[
    Line(INK, 1, &[200, 78, 90, 140, -40, 118]), Line(INK, 3, &[90, 60, 90, 142]),
    Flat(PALE, &[-86, 78, -64, 78, -68, 112, -88, 110]), Slab(BARE, [-110, 50, 100, 28]),
    Slab(BARE, [-54, 78, 40, 22]),
    Repeat(&[Slab(GLASS, [-49, 88, 8, 7])], 3, [11, 0]),
    Repeat(&[Oval(GLASS, [-96, 67, 2, 2])], 6, [14, 0]),
    Flat(BOTTOM, &[-176, 4, -190, 6, -190, 36, -176, 36]), Place(SCREW, [-164, 15, 90], CLEAR),
    Flat(BOTTOM, &[-165, 28, -146, 0, 156, 0, 178, 28]),
    Flat(PALE, &[-200, 60, -80, 53, 40, 56, 130, 66, 202, 78, 178, 28, -165, 28, -194, 40]),
    Place(ANCHOR, [168, 54, 100], CLEAR), Line(FAINT, 2, &[-240, 28, 240, 28]),
    Repeat(HATCH, 42, [6, 0]),
];
