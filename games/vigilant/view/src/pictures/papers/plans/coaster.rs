//! The coaster: riveted strakes, a tall funnel and two open screws.

use super::*;

#[rustfmt::skip]
pub const COASTER: &[Mark] = &[
    // Masts, derricks and hatches.
    Line(INK, 1, &[230, 86, 144, 156, 9, 158, -150, 118]),
    Line(INK, 1, &[-64, 110, 10, 134, 86, 104]),
    Line(INK, 1, &[-4, 52, 10, 130, 28, 52]), Line(INK, 1, &[122, 62, 141, 140, 160, 74]),
    Flat(PALE, &[11, 52, 17, 52, 9, 162, 8, 162]),
    Flat(PALE, &[133, 70, 139, 70, 145, 160, 144, 160]),
    Line(INK, 3, &[10, 68, -64, 110]), Line(INK, 3, &[19, 66, 86, 104]),
    Line(INK, 2, &[4, 130, 16, 130]),
    Repeat(&[Slab(DARK, [-71, 52, 70, 10])], 2, [100, 0]), Oval(PALE, [176, 81, 5, 5]),
    // The tall funnel, and the house aft.
    Flat(0xdcc090, &[-187, 92, -165, 92, -176, 164, -198, 160]),
    Flat(0xb85848, &[-194, 134, -172, 137, -174, 149, -196, 146]),
    Flat(0x484640, &[-196, 146, -174, 149, -176, 164, -198, 160]),
    Line(INK, 2, &[-163, 92, -173, 156, -169, 160]),
    Place(COWL, [-110, 55, 100], CLEAR), Place(COWL, [106, 55, -100], CLEAR),
    Slab(0xd0b898, [-155, 92, 24, 23]), Repeat(&[Slab(GLASS, [-152, 104, 7, 8])], 2, [11, 0]),
    Flat(BARE, &[-158, 115, -128, 115, -132, 118, -154, 118]),
    Slab(BARE, [-202, 60, 70, 32]), Slab(PALE, [-204, 92, 78, 2]),
    Repeat(&[Oval(GLASS, [-192, 83, 2, 2])], 3, [13, 0]), Slab(PALE, [-152, 69, 8, 18]),
    Curve(INK, 2, &[-199, 94, -199, 112, -204, 118, -210, 114]),
    Repeat(&[Place(POST, [-228, 70, 100], CLEAR)], 3, [12, 0]), Line(INK, 1, &[-228, 80, -202, 80]),
    Repeat(&[Place(POST, [146, 73, 100], CLEAR)], 6, [16, 2]), Line(INK, 1, &[146, 83, 226, 92]),
    // The hull, and two open screws on their brackets.
    Flat(BOTTOM, &[-172, 40, -170, 0, -136, 0, -136, 40]),
    Flat(BOTTOM, &[-210, 4, -223, 6, -224, 46, -210, 42]),
    Flat(BOTTOM, &[-179, 22, -140, 0, 204, 0, 230, 4, 230, 22]),
    Flat(0xc4c0b4, &[
        -230, 70, -140, 68, -126, 55, 116, 55, 130, 72, 204, 78, 231, 82, 230, 22, -179, 22,
        -195, 31, -220, 42, -230, 50,
    ]),
    Line(INK, 4, &[-162, 12, -184, 12]), Place(SCREW, [-186, 12, 90], CLEAR),
    Line(INK, 4, &[-178, 21, -202, 21]), Line(INK, 3, &[-195, 21, -193, 30]),
    Place(SCREW, [-203, 21, 95], CLEAR),
    // Riveted strakes, with their butt straps staggered.
    Repeat(&[
        Line(INK, 1, &[-176, 30, 230, 30]),
        Repeat(&[Line(INK, 3, &[-172, 27, -172, 27])], 80, [5, 0]),
    ], 3, [0, 9]),
    Repeat(&[
        Line(INK, 2, &[-126, 30, -126, 39]), Line(INK, 2, &[-108, 39, -108, 48]),
        Line(INK, 2, &[-144, 22, -144, 30]),
    ], 10, [36, 0]),
    Repeat(&[Oval(GLASS, [-169, 58, 2, 2])], 3, [11, 0]), Place(ANCHOR, [206, 62, 90], CLEAR),
    Line(FAINT, 2, &[-262, 22, 262, 22]), Repeat(HATCH, 53, [6, 0]),
    Place(STERN, [232, 150, 100], CLEAR),
    Repeat(&[Place(THREE_BLADES, [214, 138, 95], CLEAR)], 2, [36, 0]),
];

#[rustfmt::skip]
const COWL: &[Mark] = &[Slab(PALE, [-3, 0, 6, 20]), Round(PALE, &[
    -3, 17, -1, 25, 7, 28, 7, 28, 7, 15, 7, 15,
]), Oval(0x585650, [7, 21, 2, 6])];
