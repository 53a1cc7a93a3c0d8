//! The submarine, hanging from the A-frame into its cradle.

use super::super::paint::Mark::{self, *};
use super::{RAIL, RUST, STEEL};

pub const HOOK: &[Mark] = &[
    Line(RAIL, 2.0, &[400, 212, 400, 236]),
    Round(0xc2502c, 4.0, [394, 224, 406, 238]),
    Line(RAIL, 3.0, &[400, 238, 400, 243, 405, 247, 401, 252, 395, 249]),
];

pub const SUBMARINE: &[Mark] = &[
    // Tail and ducted propeller.
    Shape(0xd8702a, &[328, 286, 326, 256, 338, 256, 362, 278]),
    Shape(0xd9a020, &[318, 292, 356, 272, 356, 328, 318, 308]),
    Round(STEEL, 4.0, [304, 280, 324, 320]),
    Block(0x66747f, [308, 283, 312, 317]),
    // Hatch tower.
    Round(0xe8b026, 5.0, [380, 252, 422, 274]),
    Round(0x55636e, 3.0, [376, 248, 426, 255]),
    Round(0xc4841a, 34.0, [338, 264, 480, 336]),
    Round(0xeca824, 32.0, [339, 264, 479, 326]),
    Round(0xfcc838, 24.0, [344, 264, 474, 308]),
    Round(0xffec98, 3.0, [364, 269, 432, 275]),
    Stains(RUST, 5, [356, 300, 412, 326]),
    Line(0x80905818, 1.0, &[352, 276, 348, 298, 353, 320]),
    Line(0x90fff0c0, 1.0, &[392, 296, 408, 292]),
    Line(0x90905818, 1.2, &[390, 301, 404, 297]),
    Block(0xc88c20, [380, 262, 422, 266]),
    Block(0x20242a, [372, 265, 379, 335]),
    Repeat(5, [0, 12], &[Disc(0x9a6a18, [386, 278, 1])]),
    Round(0x2b343e, 6.0, [350, 312, 408, 326]),
    Block(0x66747f, [356, 314, 402, 316]),
    Line(STEEL, 5.0, &[348, 339, 452, 339, 462, 334]),
    // The porthole.
    Disc(0x7a5214, [442, 299, 30]),
    Disc(0x9aa6aa, [442, 297, 28]),
    Disc(0x0e2a3a, [442, 297, 22]),
    Disc(0x1f6478, [444, 301, 16]),
    Glow(0xa070e0d8, [446, 304, 18]),
    Line(0xd0e8fcff, 3.0, &[427, 295, 431, 286, 440, 281]),
    Repeat(2, [50, 0], &[Disc(STEEL, [417, 297, 2])]),
    Repeat(2, [0, 50], &[Disc(STEEL, [442, 272, 2])]),
    Round(STEEL, 3.0, [452, 256, 474, 267]),
    Block(0xfff2c8, [471, 258, 475, 265]),
    Line(0x55636e, 5.0, &[456, 330, 474, 336]),
];

/// Drawn over what it holds.
pub const BASKET: &[Mark] = &[
    Repeat(5, [11, 0], &[Line(0xa0c8d4d8, 1.0, &[483, 322, 483, 356])]),
    Repeat(2, [0, 11], &[Line(0xa0c8d4d8, 1.0, &[472, 334, 538, 334])]),
    Line(0xd4dee0, 2.4, &[470, 322, 473, 356, 537, 356, 540, 322]),
    Line(0xd4dee0, 2.4, &[469, 322, 541, 322]),
];
