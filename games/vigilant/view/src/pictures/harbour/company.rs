//! The company's office: too tall, too clean and too bright for its street.

use super::paint::Mark::{self, *};

const FRAME: u32 = 0x0c141e;
const COLD: u32 = 0xd8f4ff;

/// A star setting behind a horizon, in a ring.
const EMBLEM: &[Mark] = &[
    Glow(0x7060b8ff, [0, 0, 110]),
    Disc(0x0a1828, [0, 0, 58]),
    Shape(COLD, &[0, -36, 10, -6, 41, -6, 16, 12, 19, 22, -19, 22, -16, 12, -41, -6, -10, -6]),
    Shape(0x2c6c9c, &[-52, 23, 52, 23, 38, 43, 14, 56, -14, 56, -38, 43]),
    Line(COLD, 4.0, &[-52, 23, 52, 23]),
    Ring(COLD, 6.0, [0, 0, 58]),
];

const DESK: &[Mark] = &[
    Block(0x2c5878, [0, -8, 18, -6]),
    Block(0x2c5878, [6, -15, 14, -9]),
    Block(0x2c5878, [2, -7, 4, 0]),
];

pub const OFFICE: &[Mark] = &[
    Haze(0x4058a8e8, 40.0, [236, 330, 456, 550]),
    // Aerials and plant.
    Line(0x8ca0b4, 1.6, &[420, 300, 420, 262]),
    Line(0x8ca0b4, 1.0, &[413, 274, 427, 274]),
    Block(0x2a3848, [366, 308, 436, 330]),
    Shape(0x6c8498, &[384, 316, 387, 304, 393, 304, 396, 316]),
    Disc(0xa8bccc, [390, 300, 11]),
    Disc(0xc8d8e4, [392, 298, 8]),
    // The glass block.
    Block(FRAME, [262, 326, 450, 548]),
    Repeat(
        4,
        [0, 40],
        &[
            Fade(0xa8dcf4, 0x3c7ca8, [326, 334, 446, 366]),
            Repeat(4, [30, 0], &[Block(0xf4fcff, [332, 336, 350, 338])]),
            Repeat(3, [40, 0], &[Put([334, 366], 1.0, DESK)]),
        ],
    ),
    Fade(0x1c3c58, 0x142a40, [326, 374, 386, 406]),
    Fade(0x1c3c58, 0x142a40, [386, 454, 446, 486]),
    Repeat(8, [0, 4], &[Block(0x90183048, [326, 414, 446, 416])]),
    // Somebody is always watching the quay.
    Disc(FRAME, [400, 345, 3]),
    Shape(FRAME, &[395, 350, 405, 350, 404, 366, 396, 366]),
    Repeat(5, [30, 0], &[Block(FRAME, [325, 330, 327, 490])]),
    Shape(0x24ffffff, &[326, 440, 420, 330, 446, 330, 446, 344, 326, 484]),
    Block(0x8ca8bc, [326, 324, 454, 329]),
    Block(0x6c8498, [447, 329, 451, 548]),
    // The blind steel tower.
    Shape(0x526a82, &[244, 548, 244, 280, 334, 296, 326, 548]),
    Shape(0x34485e, &[244, 548, 244, 280, 254, 282, 254, 548]),
    Repeat(9, [0, 27], &[Line(0x50101c2c, 1.0, &[245, 306, 326, 306])]),
    Line(0x50101c2c, 1.0, &[290, 290, 290, 548]),
    Fade(0x010c141e, 0xb00c141e, [244, 400, 327, 548]),
    Line(COLD, 1.6, &[244, 280, 334, 296, 326, 546]),
    Put([290, 340], 0.54, EMBLEM),
    Repeat(
        3,
        [12, 0],
        &[Haze(0x7060b8ff, 5.0, [275, 400, 281, 520]), Block(0xa8dcf4, [277, 400, 279, 520])],
    ),
    // Lobby.
    Fade(0xe8faff, 0x7cbce0, [334, 502, 444, 546]),
    Block(0x3c6c90, [404, 530, 438, 546]),
    Put([421, 517], 0.13, EMBLEM),
    Repeat(4, [20, 0], &[Block(0x1c3448, [338, 502, 340, 546])]),
    Repeat(2, [6, 0], &[Block(0x1c3448, [375, 522, 377, 532])]),
    Shape(0xb8ccd8, &[316, 492, 464, 490, 458, 498, 316, 498]),
    Haze(0x80c0ecff, 8.0, [326, 498, 452, 506]),
    Line(FRAME, 1.5, &[244, 468, 234, 468]),
    Shape(0xc8d8e4, &[226, 472, 238, 466, 241, 472, 229, 478]),
    Repeat(
        3,
        [26, 0],
        &[Block(0x8094a4, [254, 538, 270, 550]), Block(0x16342f, [255, 520, 269, 538])],
    ),
];
