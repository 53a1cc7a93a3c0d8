//! Shipwrights' side elevations of the wrecks, as they were built.

use egui::{Color32, Pos2, Rect, pos2};
use quintette_shell::art::{Drawing, rgb};

use crate::pictures::rooms::marks::Mark::{self, *};
use crate::pictures::rooms::marks::{CLEAR, paint};
use crate::pictures::rooms::surface::Surface;

pub const PLAN: Rect = Rect { min: pos2(0.0, 0.0), max: pos2(480.0, 170.0) };

/// A side elevation, bow to the right.
pub fn plan(model: &str) -> Drawing {
    let marks = match model {
        "survey-ship" => SURVEY_SHIP,
        "trawler" => TRAWLER,
        "coaster" => COASTER,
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
    fn steps(&self) -> usize {
        self.0.steps()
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
const ANCHOR: &[Mark] = &[Ring(INK, 2, [0, 10, 3, 3]), Line(INK, 3, &[0, 8, 0, -8]), Curve(INK, 3, &[-6, -1, -4, -7, 0, -8, 4, -7, 6, -1])];

#[rustfmt::skip]
const SCREW: &[Mark] = &[
    Round(0xc8a860, &[0, 0, -4, 8, 0, 13, 4, 8]), Round(0xc8a860, &[0, 0, -4, -8, 0, -13, 4, -8]), Oval(0xc8a860, [0, 0, 6, 3]),
];

#[rustfmt::skip]
const SURVEY_SHIP: &[Mark] = &[
    // Mast, radome, stack and bridge.
    Flat(BARE, &[47, 124, 59, 124, 48, 174, 45, 174]), Line(INK, 2, &[48, 164, 48, 178]),
    Repeat(&[Line(INK, 2, &[52, 141, 67, 141]), Slab(GLASS, [56, 143, 15, 2])], 2, [-3, 13]),
    Repeat(&[Line(INK, 1, &[74, 124, 73, 158])], 2, [13, 0]),
    Slab(BARE, [34, 124, 5, 9]), Oval(BARE, [36, 139, 9, 9]), Curve(INK, 1, &[27, 138, 36, 135, 45, 138]),
    Repeat(&[Line(INK, 4, &[-3, 129, -3, 136, -8, 140])], 2, [6, 0]),
    Flat(0xdcb088, &[-7, 96, 16, 96, 7, 131, -7, 129]),
    Slab(BARE, [-15, 72, 139, 25]), Flat(BARE, &[22, 97, 98, 97, 92, 110, 28, 110]),
    Flat(GLASS, &[28, 110, 92, 110, 98, 120, 22, 120]), Repeat(&[Line(BARE, 3, &[33, 111, 33, 119])], 6, [11, 0]),
    Flat(BARE, &[19, 120, 101, 120, 93, 125, 27, 125]),
    Repeat(&[Slab(GLASS, [13, 85, 7, 6])], 5, [12, 0]), Slab(PALE, [-5, 74, 8, 18]),
    Repeat(&[Slab(PALE, [34, 76, 13, 7])], 2, [15, 0]),
    // Crane, laboratory and winch.
    Slab(BARE, [-62, 54, 12, 38]), Flat(BARE, &[-54, 85, -58, 93, -101, 117, -103, 113]), Flat(BARE, &[-100, 117, -133, 100, -132, 97, -100, 113]),
    Line(INK, 1, &[-132, 98, -132, 83]), Ring(INK, 1, [-132, 81, 2, 2]),
    Slab(0xb4bcc4, [-114, 54, 60, 26]), Repeat(&[Line(INK, 1, &[-109, 56, -109, 78])], 11, [5, 0]),
    Oval(0xb4bcc4, [-150, 69, 12, 12]), Ring(INK, 1, [-150, 69, 7, 7]), Flat(PALE, &[-161, 54, -139, 54, -147, 71, -153, 71]),
    // The A-frame, leaning out over the stern. Its far leg is set off so that the A shows.
    Line(INK, 1, &[-150, 81, -218, 120, -226, 117, -226, 82]), Ring(INK, 2, [-226, 79, 3, 3]),
    Flat(0xc8b068, &[-178, 54, -171, 54, -217, 125, -222, 122]), Line(INK, 5, &[-207, 86, -195, 86]),
    Flat(0xe4cc78, &[-202, 54, -191, 54, -218, 125, -225, 123]), Oval(0xe4cc78, [-221, 124, 5, 5]), Oval(BARE, [-222, 113, 5, 5]),
    Repeat(&[Place(POST, [-204, 54, 100], CLEAR)], 9, [20, 0]), Line(INK, 1, &[-204, 64, -44, 64]),
    Repeat(&[Place(POST, [126, 77, 100], CLEAR)], 6, [16, 1]), Line(INK, 1, &[126, 87, 207, 93]), Line(INK, 2, &[190, 83, 188, 116]),
    // The hull, its bulb, and two screws in ducts.
    Flat(BOTTOM, &[-174, 30, -154, 0, -110, 0, -110, 30]),
    Place(DUCT, [-183, 20, 90], 0x50e9e1cb), Place(DUCT, [-197, 16, 100], CLEAR),
    Oval(BOTTOM, [174, 16, 28, 12]),
    Flat(BOTTOM, &[-187, 32, -175, 30, -120, 0, 170, 2, 187, 32]),
    Flat(0xe8cca8, &[-210, 54, -40, 54, -30, 73, 66, 74, 170, 80, 210, 85, 210, 74, 187, 32, -187, 32, -210, 36]),
    Line(INK, 3, &[-210, 50, 56, 50]), Repeat(&[Oval(GLASS, [-110, 41, 2, 2])], 7, [24, 0]), Repeat(&[Oval(GLASS, [-18, 63, 2, 2])], 3, [11, 0]),
    Repeat(&[Flat(BARE, &[15, 52, 20, 52, 33, 73, 28, 73])], 2, [10, 0]), Place(ANCHOR, [174, 60, 100], CLEAR),
    Line(FAINT, 2, &[-262, 32, 250, 32]),
];

#[rustfmt::skip]
const DUCT: &[Mark] = &[
    Slab(BOTTOM, [2, 10, 8, 10]), Oval(0xc8a860, [1, 0, 13, 3]), Flat(DARK, &[-6, -11, 7, -14, 7, 14, -6, 11]), Line(INK, 1, &[-3, -11, -3, 11]),
];

#[rustfmt::skip]
const TRAWLER: &[Mark] = &[
    Line(INK, 1, &[178, 88, 130, 130, 55, 154, -154, 123]), Line(INK, 3, &[130, 76, 130, 130]),
    Line(INK, 3, &[48, 111, 56, 140, 55, 156]), Line(INK, 2, &[64, 111, 56, 140]), Line(INK, 2, &[48, 141, 64, 141]),
    Line(INK, 3, &[73, 111, 73, 120]), Slab(BARE, [65, 120, 16, 2]), Line(INK, 3, &[9, 64, -65, 105]), Line(INK, 1, &[-65, 105, -65, 88]),
    // The wheelhouse, well forward.
    Flat(0xb4bcc4, &[11, 85, 28, 85, 24, 107, 9, 106]), Flat(0x585650, &[9, 106, 24, 107, 23, 114, 8, 113]),
    Slab(BARE, [8, 52, 76, 32]), Flat(BARE, &[38, 85, 82, 85, 85, 109, 35, 109]), Slab(0xb4bcc4, [2, 84, 86, 2]),
    Flat(0xb4bcc4, &[32, 109, 90, 109, 85, 112, 37, 112]), Repeat(&[Slab(GLASS, [41, 97, 8, 8])], 4, [10, 0]),
    Repeat(&[Oval(GLASS, [34, 76, 2, 2])], 4, [13, 0]), Slab(PALE, [13, 58, 8, 18]), Ring(RED, 3, [54, 91, 3, 3]),
    Slab(PALE, [-48, 50, 24, 8]), Oval(PALE, [-80, 60, 9, 9]), Ring(INK, 1, [-80, 60, 4, 4]), Oval(PALE, [115, 79, 5, 5]),
    Repeat(&[Place(POST, [-138, 51, 100], CLEAR)], 8, [19, 0]), Line(INK, 1, &[-138, 61, -5, 61]),
    Repeat(&[Place(POST, [94, 70, 100], CLEAR)], 6, [16, 3]), Line(INK, 1, &[94, 80, 174, 95]),
    // The square gantry, drawn a little turned so that both legs show, and the net drum.
    Line(INK, 3, &[-140, 116, -112, 51]), Flat(DARK, &[-147, 51, -136, 51, -137, 116, -144, 116]),
    Flat(0xa8b8a0, &[-172, 76, -196, 62, -204, 40, -180, 52]),
    Repeat(&[Line(INK, 1, &[-180, 70, -184, 51])], 4, [-5, -3]),
    Oval(0xb4bcc4, [-158, 72, 16, 16]), Oval(0xa8b8a0, [-158, 72, 12, 12]), Ring(INK, 1, [-158, 72, 8, 8]), Ring(INK, 1, [-158, 72, 4, 4]),
    Flat(PALE, &[-167, 51, -149, 51, -156, 73, -160, 73]),
    Flat(PALE, &[-178, 51, -170, 51, -168, 116, -175, 116]), Slab(PALE, [-179, 115, 46, 8]),
    Line(INK, 2, &[-168, 105, -159, 115]), Line(INK, 2, &[-144, 105, -152, 115]), Oval(BARE, [-156, 109, 3, 4]),
    Repeat(&[Place(POST, [-176, 123, 70], CLEAR)], 3, [20, 0]), Line(INK, 1, &[-176, 130, -136, 130]),
    // The hull, and one screw ahead of the rudder.
    Flat(BOTTOM, &[-150, 33, -150, 4, -176, 4, -176, 1, -99, 0, -99, 33]), Flat(BOTTOM, &[-170, 7, -182, 7, -184, 31, -170, 31]), Line(INK, 2, &[-171, 3, -171, 36]),
    Place(SCREW, [-158, 18, 95], CLEAR),
    Flat(BOTTOM, &[-150, 29, -100, 0, 140, 2, 159, 29]),
    Flat(0xc4c8c8, &[-180, 52, -100, 50, 0, 52, 45, 62, 60, 66, 140, 77, 180, 86, 180, 72, 159, 29, -150, 29, -180, 34]),
    Line(INK, 2, &[-155, 39, 50, 39]), Repeat(&[Line(INK, 2, &[-110, 29, -100, 49])], 4, [8, 0]),
    Repeat(&[Ring(INK, 5, [-56, 37, 4, 4]), Line(INK, 1, &[-56, 41, -56, 51])], 3, [24, 0]),
    Repeat(&[Oval(GLASS, [16, 47, 2, 2])], 3, [14, 2]), Place(ANCHOR, [147, 59, 100], CLEAR),
    Line(FAINT, 2, &[-240, 29, 230, 29]),
];

#[rustfmt::skip]
const COWL: &[Mark] = &[Slab(PALE, [-3, 0, 6, 20]), Round(PALE, &[-3, 17, -1, 25, 7, 28, 7, 28, 7, 15, 7, 15]), Oval(0x585650, [7, 21, 2, 6])];

#[rustfmt::skip]
const COASTER: &[Mark] = &[
    // Masts, derricks and hatches.
    Line(INK, 1, &[230, 86, 144, 156, 9, 158, -150, 118]), Line(INK, 1, &[-64, 110, 10, 134, 86, 104]),
    Line(INK, 1, &[-4, 52, 10, 130, 28, 52]), Line(INK, 1, &[122, 62, 141, 140, 160, 74]),
    Flat(PALE, &[11, 52, 17, 52, 9, 162, 8, 162]), Flat(PALE, &[133, 70, 139, 70, 145, 160, 144, 160]),
    Line(INK, 3, &[10, 68, -64, 110]), Line(INK, 3, &[19, 66, 86, 104]), Line(INK, 2, &[4, 130, 16, 130]),
    Repeat(&[Slab(DARK, [-71, 52, 70, 10])], 2, [100, 0]), Oval(PALE, [176, 81, 5, 5]),
    // The tall funnel, and the house aft.
    Flat(0xdcc090, &[-187, 92, -165, 92, -176, 164, -198, 160]), Flat(0xb85848, &[-194, 134, -172, 137, -174, 149, -196, 146]),
    Flat(0x484640, &[-196, 146, -174, 149, -176, 164, -198, 160]), Line(INK, 2, &[-163, 92, -173, 156, -169, 160]),
    Place(COWL, [-164, 92, 90], CLEAR), Slab(0xd0b898, [-155, 92, 24, 23]), Repeat(&[Slab(GLASS, [-152, 104, 7, 8])], 2, [11, 0]),
    Flat(BARE, &[-158, 115, -128, 115, -132, 118, -154, 118]),
    Slab(BARE, [-202, 60, 70, 32]), Slab(PALE, [-204, 92, 78, 2]), Repeat(&[Oval(GLASS, [-192, 83, 2, 2])], 3, [13, 0]), Slab(PALE, [-152, 69, 8, 18]),
    Curve(INK, 2, &[-199, 94, -199, 112, -204, 118, -210, 114]),
    Repeat(&[Place(POST, [-228, 70, 100], CLEAR)], 3, [12, 0]), Line(INK, 1, &[-228, 80, -202, 80]),
    Repeat(&[Place(POST, [146, 73, 100], CLEAR)], 6, [16, 2]), Line(INK, 1, &[146, 83, 226, 92]),
    // The hull, and two open screws on their brackets.
    Flat(BOTTOM, &[-200, 40, -196, 1, -136, 0, -136, 40]), Flat(BOTTOM, &[-206, 4, -221, 6, -222, 42, -206, 42]),
    Flat(BOTTOM, &[-179, 22, -140, 0, 204, 0, 230, 4, 230, 22]),
    Flat(0xc4c0b4, &[-230, 70, -140, 68, -126, 55, 116, 55, 130, 72, 204, 78, 231, 82, 230, 22, -179, 22, -195, 31, -220, 42, -230, 50]),
    Line(INK, 4, &[-140, 13, -188, 13]), Line(INK, 3, &[-181, 13, -177, 28]), Place(SCREW, [-189, 13, 90], CLEAR),
    Line(INK, 4, &[-150, 20, -204, 21]), Line(INK, 3, &[-196, 21, -193, 38]), Place(SCREW, [-204, 21, 95], CLEAR),
    // Riveted strakes, with their butt straps staggered.
    Repeat(&[Line(INK, 1, &[-176, 30, 230, 30]), Repeat(&[Line(INK, 3, &[-172, 27, -172, 27])], 80, [5, 0])], 3, [0, 9]),
    Repeat(&[Line(INK, 2, &[-126, 30, -126, 39]), Line(INK, 2, &[-108, 39, -108, 48]), Line(INK, 2, &[-144, 22, -144, 30])], 10, [36, 0]),
    Repeat(&[Oval(GLASS, [-169, 58, 2, 2])], 3, [11, 0]), Place(ANCHOR, [206, 62, 90], CLEAR),
    Line(FAINT, 2, &[-262, 22, 262, 22]),
];

#[rustfmt::skip]
const HULL: &[Mark] = &[
    Line(INK, 1, &[200, 78, 90, 140, -40, 118]), Line(INK, 3, &[90, 60, 90, 142]),
    Flat(PALE, &[-86, 78, -64, 78, -68, 112, -88, 110]), Slab(BARE, [-110, 50, 100, 28]), Slab(BARE, [-54, 78, 40, 22]),
    Repeat(&[Slab(GLASS, [-49, 88, 8, 7])], 3, [11, 0]), Repeat(&[Oval(GLASS, [-96, 67, 2, 2])], 6, [14, 0]),
    Flat(BOTTOM, &[-176, 4, -190, 6, -190, 36, -176, 36]), Place(SCREW, [-164, 15, 90], CLEAR),
    Flat(BOTTOM, &[-165, 28, -146, 0, 156, 0, 178, 28]),
    Flat(PALE, &[-200, 60, -80, 53, 40, 56, 130, 66, 202, 78, 178, 28, -165, 28, -194, 40]),
    Place(ANCHOR, [168, 54, 100], CLEAR), Line(FAINT, 2, &[-240, 28, 240, 28]),
];
