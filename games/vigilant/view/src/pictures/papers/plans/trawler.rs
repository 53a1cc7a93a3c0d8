//! The trawler: a square gantry, a net drum and one screw.

use super::*;

#[rustfmt::skip]
pub const TRAWLER: &[Mark] = &[
    Line(INK, 1, &[178, 88, 130, 130, 55, 154, -154, 123]), Line(INK, 3, &[130, 76, 130, 130]),
    Line(INK, 3, &[48, 111, 56, 140, 55, 156]), Line(INK, 2, &[64, 111, 56, 140]),
    Line(INK, 2, &[48, 141, 64, 141]),
    Line(INK, 3, &[73, 111, 73, 120]), Slab(BARE, [65, 120, 16, 2]),
    Line(INK, 3, &[9, 64, -65, 105]), Line(INK, 1, &[-65, 105, -65, 88]),
    // The wheelhouse, well forward.
    Flat(0xb4bcc4, &[11, 85, 28, 85, 24, 107, 9, 106]),
    Flat(0x585650, &[9, 106, 24, 107, 23, 114, 8, 113]),
    Slab(BARE, [8, 52, 76, 32]), Flat(BARE, &[38, 85, 82, 85, 85, 109, 35, 109]),
    Slab(0xb4bcc4, [2, 84, 86, 2]),
    Flat(0xb4bcc4, &[32, 109, 90, 109, 85, 112, 37, 112]),
    Repeat(&[Slab(GLASS, [41, 97, 8, 8])], 4, [10, 0]),
    Repeat(&[Oval(GLASS, [34, 76, 2, 2])], 4, [13, 0]), Slab(PALE, [13, 58, 8, 18]),
    Ring(RED, 3, [54, 91, 3, 3]),
    Slab(PALE, [-48, 50, 24, 8]), Oval(PALE, [-80, 60, 9, 9]), Ring(INK, 1, [-80, 60, 4, 4]),
    Oval(PALE, [115, 79, 5, 5]),
    Repeat(&[Place(POST, [-138, 51, 100], CLEAR)], 8, [19, 0]), Line(INK, 1, &[-138, 61, -5, 61]),
    Repeat(&[Place(POST, [94, 70, 100], CLEAR)], 6, [16, 3]), Line(INK, 1, &[94, 80, 174, 95]),
    // The square gantry, drawn a little turned so that both legs show, and the net drum.
    Line(INK, 3, &[-140, 116, -112, 51]), Flat(DARK, &[-147, 51, -136, 51, -137, 116, -144, 116]),
    Flat(0xa8b8a0, &[-172, 76, -196, 62, -204, 40, -180, 52]),
    Repeat(&[Line(INK, 1, &[-180, 70, -184, 51])], 4, [-5, -3]),
    Oval(0xb4bcc4, [-158, 72, 16, 16]), Oval(0xa8b8a0, [-158, 72, 12, 12]),
    Ring(INK, 1, [-158, 72, 8, 8]), Ring(INK, 1, [-158, 72, 4, 4]),
    Flat(PALE, &[-167, 51, -149, 51, -156, 73, -160, 73]),
    Flat(PALE, &[-178, 51, -170, 51, -168, 116, -175, 116]), Slab(PALE, [-179, 115, 46, 8]),
    Line(INK, 2, &[-168, 105, -159, 115]), Line(INK, 2, &[-144, 105, -152, 115]),
    Oval(BARE, [-156, 109, 3, 4]),
    Repeat(&[Place(POST, [-176, 123, 70], CLEAR)], 3, [20, 0]),
    Line(INK, 1, &[-176, 130, -136, 130]),
    // The hull, and one screw ahead of the rudder.
    Flat(BOTTOM, &[-150, 33, -150, 4, -176, 4, -176, 1, -99, 0, -99, 33]),
    Flat(BOTTOM, &[-170, 7, -182, 7, -184, 31, -170, 31]), Line(INK, 2, &[-171, 3, -171, 36]),
    Place(SCREW, [-158, 18, 95], CLEAR),
    Flat(BOTTOM, &[-150, 29, -100, 0, 140, 2, 159, 29]),
    Flat(0xc4c8c8, &[
        -180, 52, -100, 50, 0, 52, 45, 62, 60, 66, 140, 77, 180, 86, 180, 72, 159, 29, -150, 29,
        -180, 34,
    ]),
    Line(INK, 2, &[-155, 39, 50, 39]), Repeat(&[Line(INK, 2, &[-110, 29, -100, 49])], 4, [8, 0]),
    Repeat(&[Ring(INK, 5, [-56, 37, 4, 4]), Line(INK, 1, &[-56, 41, -56, 51])], 3, [24, 0]),
    Repeat(&[Oval(GLASS, [16, 47, 2, 2])], 3, [14, 2]), Place(ANCHOR, [147, 59, 100], CLEAR),
    Line(FAINT, 2, &[-240, 29, 230, 29]), Repeat(HATCH, 40, [6, 0]),
    Place(STERN, [232, 150, 100], CLEAR), Place(THREE_BLADES, [232, 138, 105], CLEAR),
];
