//! What the cutaway shows: the engine room, the hold's walls, the laboratory and a cabin.

use egui::{Pos2, Vec2, pos2};

use crate::pictures::harbour::paint::Mark::{self, *};
use crate::pictures::harbour::paint::{Brush, LAMP, ink};

const CUT: u32 = 0x66747c;
const DARK: u32 = 0x10161e;

pub const BOTTOM: &[Mark] = &[
    Haze(0x90040a12, 22.0, [270, 440, 1290, 506]),
    Shape(
        0x4c2a2e,
        &[279, 440, 1278, 440, 1262, 474, 1236, 494, 1190, 504, 420, 504, 372, 470, 300, 456],
    ),
    Shape(0x700c2232, &[372, 470, 1264, 470, 1236, 494, 1190, 504, 420, 504]),
    Shape(0x3c2830, &[292, 456, 320, 460, 318, 498, 296, 496]),
    Line(0x3c2830, 4.0, &[312, 499, 424, 499]),
    Line(0x44505a, 5.0, &[346, 478, 390, 478]),
    Shape(0x80703c, &[345, 478, 336, 464, 346, 460, 352, 467, 338, 489, 344, 496, 353, 491]),
    // Light from the work lamps, behind everything on deck.
    Repeat(
        2,
        [96, 0],
        &[
            Shape(0x14ffe0a0, &[352, 208, 368, 208, 430, 360, 290, 360]),
            Shape(0x14ffe0a0, &[354, 208, 366, 208, 404, 360, 316, 360]),
        ],
    ),
    Shape(0x14ffe0a0, &[864, 236, 880, 236, 920, 360, 740, 360]),
    Shape(0x14ffe0a0, &[866, 236, 878, 236, 896, 360, 790, 360]),
];

const BULB: &[Mark] =
    &[Haze(0x90ffc868, 12.0, [-24, 4, 24, 20]), Round(0xfff2c8, 2.0, [-9, 0, 9, 4])];

const ENGINE_ROOM: &[Mark] = &[
    Fade(0x2a3030, 0x54442e, [402, 376, 620, 482]),
    Repeat(7, [32, 0], &[Block(0x40080c10, [412, 376, 417, 482])]),
    Line(0x8c3c2c, 4.0, &[404, 386, 500, 386, 506, 380]),
    Line(0x4c7484, 3.0, &[404, 394, 420, 394, 420, 480]),
    Put([540, 377], 1.0, BULB),
    Haze(0x50ffb850, 22.0, [480, 396, 596, 450]),
    Stains(0x40080c10, 24, [402, 376, 620, 440]),
    // The generator.
    Line(0x6c7478, 8.0, &[574, 424, 574, 404, 606, 404, 606, 380]),
    Block(0x20262c, [452, 470, 610, 482]),
    Round(0x2f6c54, 5.0, [508, 422, 594, 472]),
    Repeat(
        4,
        [19, 0],
        &[
            Round(0x4a8468, 3.0, [513, 412, 529, 428]),
            Line(0xc9a558, 1.4, &[521, 428, 521, 440, 530, 446]),
        ],
    ),
    Block(0x50081018, [508, 454, 594, 472]),
    Block(0x28323a, [592, 416, 608, 472]),
    Repeat(8, [0, 6], &[Block(0x66747f, [594, 421, 606, 423])]),
    Round(0xe09c28, 10.0, [454, 424, 512, 472]),
    Block(0xffcc60, [462, 427, 504, 431]),
    Block(0x50401808, [458, 460, 510, 470]),
    Repeat(3, [5, 0], &[Block(0x5c3c14, [494, 436, 496, 458])]),
    Shape(0x20201e, &[480, 433, 468, 449, 475, 449, 472, 461, 485, 444, 478, 444]),
    Disc(0x1c2228, [548, 460, 13]),
    Ring(0x8794a0, 2.0, [548, 460, 10]),
    Round(0x77828a, 2.0, [428, 402, 452, 440]),
    Disc(0xf4eee0, [440, 414, 7]),
    Line(DARK, 1.2, &[440, 414, 444, 409]),
    Repeat(2, [10, 0], &[Disc(0x70f0a0, [435, 431, 2])]),
    Dabs(0x28081010, 14.0, [456, 440, 594, 472]),
    Round(0xb03828, 3.0, [426, 458, 444, 482]),
];

const LABORATORY: &[Mark] = &[
    Fade(0xb08c58, 0x54483c, [960, 340, 1202, 432]),
    Repeat(6, [40, 0], &[Block(0x20302018, [980, 340, 981, 432])]),
    Repeat(2, [130, 0], &[Put([1010, 340], 1.2, BULB)]),
    // A chart, the screens and a shelf of samples.
    Block(0xe9e1cb, [968, 354, 1008, 386]),
    Shape(0x84acb0, &[970, 356, 992, 356, 986, 366, 996, 374, 990, 384, 970, 384]),
    Ring(0xc2382c, 1.2, [979, 372, 4]),
    Repeat(
        3,
        [44, 0],
        &[
            Round(DARK, 3.0, [1020, 358, 1061, 391]),
            Block(0x0e3c44, [1023, 361, 1058, 387]),
            Block(DARK, [1037, 390, 1044, 400]),
        ],
    ),
    Repeat(
        2,
        [0, 22],
        &[
            Block(0x4a3424, [1158, 366, 1200, 369]),
            Repeat(
                4,
                [10, 0],
                &[
                    Round(0x5ca090, 2.0, [1161, 355, 1168, 366]),
                    Block(DARK, [1161, 353, 1168, 356]),
                ],
            ),
        ],
    ),
    Block(0xdcdccf, [966, 399, 1198, 404]),
    Block(0x3c5460, [968, 404, 1030, 432]),
    Block(0x3c5460, [1136, 404, 1196, 432]),
    Block(0x70101418, [1030, 404, 1136, 432]),
    Repeat(
        2,
        [168, 0],
        &[Repeat(
            2,
            [30, 0],
            &[Repeat(
                2,
                [0, 13],
                &[Block(0x567480, [971, 407, 996, 417]), Block(CUT, [980, 411, 987, 412])],
            )],
        )],
    ),
    Line(DARK, 3.0, &[984, 398, 998, 398, 999, 390, 992, 382]),
    Block(0xc2502c, [1006, 392, 1013, 399]),
    // The analyst, from behind.
    Round(0xb85030, 8.0, [1096, 388, 1120, 418]),
    Disc(0x3c261c, [1108, 381, 8]),
    Round(DARK, 3.0, [1098, 402, 1118, 420]),
    Line(DARK, 3.0, &[1108, 420, 1108, 430, 1098, 431, 1118, 431]),
    Block(CUT, [956, 432, 1206, 435]),
    // The cabin below.
    Fade(0x30282a, 0x443428, [960, 438, 1202, 486]),
    Repeat(
        2,
        [88, 0],
        &[
            Block(0x241a16, [968, 472, 1046, 486]),
            Round(0xb8b4a4, 3.0, [970, 461, 990, 470]),
            Round(0x3c5c74, 4.0, [984, 463, 1044, 474]),
            Block(0x6a4830, [966, 472, 1048, 476]),
            Block(0x6a4830, [1046, 438, 1050, 486]),
        ],
    ),
    Repeat(
        2,
        [88, 0],
        &[
            Shape(0x7c3830, &[1026, 438, 1046, 438, 1046, 470, 1038, 470, 1036, 454]),
            Block(0xb8ac90, [996, 444, 1005, 455]),
            Block(0x6c8c94, [1008, 447, 1018, 454]),
        ],
    ),
    Disc(0xc8783c, [1096, 461, 4]),
    Round(0xc8783c, 4.0, [1098, 457, 1116, 465]),
    Line(DARK, 1.0, &[1166, 438, 1166, 448]),
    Glow(0x80ffb850, [1166, 458, 30]),
    Shape(LAMP, &[1160, 454, 1163, 447, 1169, 447, 1172, 454]),
    Block(0x6a4830, [1148, 470, 1188, 473]),
    Block(0x6a4830, [1166, 473, 1170, 486]),
    Round(0x8794a0, 3.0, [1154, 461, 1164, 470]),
];

/// Where the plating has been taken off.
const OPENING: &[i16] = &[
    404, 368, 924, 366, 962, 331, 1196, 328, 1222, 346, 1216, 392, 1226, 420, 1214, 470, 1192, 495,
    424, 496, 398, 482, 388, 440, 395, 410, 389, 384, 404, 368,
];

const BULKHEAD: &[Mark] = &[
    Block(0x3a4650, [0, 370, 12, 494]),
    Block(CUT, [0, 370, 2, 494]),
    Repeat(8, [0, 15], &[Disc(DARK, [7, 380, 2])]),
];

pub const CUTAWAY: &[Mark] = &[
    Line(0x90040a12, 12.0, OPENING),
    Shape(DARK, OPENING),
    Put([0, 0], 1.0, ENGINE_ROOM),
    Fade(0x1c242a, 0x141a20, [644, 370, 936, 492]),
    Repeat(9, [32, 0], &[Block(0x0c1218, [658, 370, 663, 492])]),
    Put([0, 0], 1.0, LABORATORY),
    Repeat(2, [318, 0], &[Put([625, 0], 1.0, BULKHEAD)]),
    Repeat(16, [14, 0], &[Block(0x3a4650, [410, 484, 420, 488])]),
    Line(0x5c3428, 4.5, OPENING),
    Line(0x60b08868, 1.0, OPENING),
];

/// The middle of each of the laboratory's screens.
pub const SCREENS: [Pos2; 3] = [pos2(1040.5, 374.0), pos2(1084.5, 374.0), pos2(1128.5, 374.0)];

pub fn screens(brush: Brush<'_>, time: f32) {
    let [sonar, trace, bars] = SCREENS.map(|centre| brush.at(centre));
    let (green, blue) = (ink(0x80f0b8), ink(0x78d8ff));
    sonar.ring(Pos2::ZERO, 11.0, 1.0, green);
    sonar.line(&[Pos2::ZERO, Pos2::ZERO + Vec2::angled(time * 1.5) * 11.0], 1.4, green);
    let wave: [Pos2; 16] = std::array::from_fn(|n| {
        let x = n as f32 * 2.0 - 15.0;
        pos2(x, (x * 0.5 + time * 3.0).sin() * (8.0 - x.abs() * 0.45))
    });
    trace.line(&wave, 1.3, blue);
    for n in (0..5).map(|n| n as f32) {
        let (x, top) = (n * 6.0 - 12.0, (time * 0.7 + n * 2.2).sin() * 7.0 - 2.0);
        bars.line(&[pos2(x, 10.0), pos2(x, top)], 3.6, ink(LAMP));
    }
    for centre in SCREENS {
        brush.glow(centre, 30.0, ink(0x3878e8e0));
    }
}
