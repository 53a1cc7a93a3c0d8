//! The survey ship: an A-frame, a radome and two ducted screws.

use super::*;

#[rustfmt::skip]
pub const SURVEY_SHIP: &[Mark] = &[
    // Mast, radome, stack and bridge.
    Flat(BARE, &[47, 124, 59, 124, 48, 172, 45, 172]), Line(INK, 2, &[40, 164, 56, 164]),
    Repeat(&[Line(INK, 2, &[52, 141, 67, 141]), Slab(GLASS, [56, 143, 15, 2])], 2, [-3, 13]),
    Repeat(&[Line(INK, 1, &[74, 124, 73, 158])], 2, [13, 0]),
    Slab(BARE, [34, 124, 5, 9]), Oval(BARE, [36, 139, 9, 9]),
    Curve(INK, 1, &[27, 138, 36, 135, 45, 138]),
    Repeat(&[Line(INK, 4, &[-3, 129, -3, 136, -8, 140])], 2, [6, 0]),
    Flat(0xdcb088, &[-7, 96, 16, 96, 7, 131, -7, 129]),
    Slab(BARE, [-15, 72, 139, 25]), Flat(BARE, &[22, 97, 98, 97, 92, 110, 28, 110]),
    Flat(GLASS, &[28, 110, 92, 110, 98, 120, 22, 120]),
    Repeat(&[Line(BARE, 3, &[33, 111, 33, 119])], 6, [11, 0]),
    Flat(BARE, &[19, 120, 101, 120, 93, 125, 27, 125]),
    Repeat(&[Slab(GLASS, [13, 85, 7, 6])], 5, [12, 0]), Slab(PALE, [-5, 74, 8, 18]),
    Repeat(&[Slab(PALE, [34, 76, 13, 7])], 2, [15, 0]),
    // Crane, laboratory and winch.
    Slab(BARE, [-62, 54, 12, 38]), Flat(BARE, &[-54, 85, -58, 93, -101, 117, -103, 113]),
    Flat(BARE, &[-100, 117, -133, 100, -132, 97, -100, 113]),
    Line(INK, 1, &[-132, 98, -132, 83]), Ring(INK, 1, [-132, 81, 2, 2]),
    Slab(0xb4bcc4, [-114, 54, 60, 26]), Repeat(&[Line(INK, 1, &[-109, 56, -109, 78])], 11, [5, 0]),
    Oval(0xb4bcc4, [-150, 69, 12, 12]), Ring(INK, 1, [-150, 69, 7, 7]),
    Flat(PALE, &[-161, 54, -139, 54, -147, 71, -153, 71]),
    // The A-frame, leaning out over the stern. Its far leg is set off so that the A shows.
    Line(INK, 1, &[-150, 81, -218, 120, -226, 117, -226, 82]), Ring(INK, 2, [-226, 79, 3, 3]),
    Flat(0xc8b068, &[-178, 54, -171, 54, -217, 125, -222, 122]),
    Line(INK, 5, &[-207, 86, -195, 86]),
    Flat(0xe4cc78, &[-202, 54, -191, 54, -218, 125, -225, 123]), Oval(0xe4cc78, [-221, 124, 5, 5]),
    Oval(BARE, [-222, 113, 5, 5]),
    Repeat(&[Place(POST, [-204, 54, 100], CLEAR)], 9, [20, 0]), Line(INK, 1, &[-204, 64, -44, 64]),
    Repeat(&[Place(POST, [126, 77, 100], CLEAR)], 6, [16, 1]), Line(INK, 1, &[126, 87, 207, 93]),
    Line(INK, 2, &[190, 83, 188, 116]),
    // The hull, its bulb, and two screws in ducts.
    Flat(BOTTOM, &[-174, 30, -154, 0, -110, 0, -110, 30]),
    Place(DUCT, [-183, 20, 90], 0x50e9e1cb), Place(DUCT, [-197, 16, 100], CLEAR),
    Oval(BOTTOM, [174, 16, 28, 12]),
    Flat(BOTTOM, &[-187, 32, -175, 30, -120, 0, 170, 2, 187, 32]),
    Flat(0xe8cca8, &[
        -210, 54, -40, 54, -30, 73, 66, 74, 170, 80, 210, 85, 210, 74, 187, 32, -187, 32, -210, 36,
    ]),
    Line(INK, 3, &[-210, 50, 56, 50]), Repeat(&[Oval(GLASS, [-110, 41, 2, 2])], 7, [24, 0]),
    Repeat(&[Oval(GLASS, [-18, 63, 2, 2])], 3, [11, 0]),
    Repeat(&[Flat(BARE, &[15, 52, 20, 52, 33, 73, 28, 73])], 2, [10, 0]),
    Place(ANCHOR, [174, 60, 100], CLEAR),
    Line(FAINT, 2, &[-262, 32, 250, 32]), Repeat(HATCH, 46, [6, 0]),
    Place(STERN, [232, 150, 100], CLEAR),
    Repeat(&[
        Oval(DARK, [215, 139, 14, 14]), Oval(BARE, [215, 139, 10, 10]),
        Place(FOUR_BLADES, [215, 139, 70], CLEAR),
    ], 2, [34, 0]),
];

#[rustfmt::skip]
const DUCT: &[Mark] = &[
    Slab(BOTTOM, [2, 10, 8, 10]), Oval(BRONZE, [1, 0, 13, 3]),
    Flat(DARK, &[-6, -11, 7, -14, 7, 14, -6, 11]), Line(INK, 1, &[-3, -11, -3, 11]),
];

#[rustfmt::skip]
const FOUR_BLADES: &[Mark] = &[
    Oval(BRONZE, [0, 7, 4, 6]), Oval(BRONZE, [0, -7, 4, 6]), Oval(BRONZE, [7, 0, 6, 4]),
    Oval(BRONZE, [-7, 0, 6, 4]), Oval(BRONZE, [0, 0, 3, 3]),
];
