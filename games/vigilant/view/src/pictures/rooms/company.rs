//! The company's office: glass, blinds, and nothing left lying about.

use egui::vec2;
use quintette_shell::art::{Drawing, Pen, rgb, rgba};
use quintette_sim::Random;

use super::marks::Mark::{self, *};
use super::marks::{CLEAR, paint};
use super::{agent, scumble, swung};

pub fn still(drawing: &mut Drawing) {
    paint(drawing, VIEW);
    let mut random = Random::new(4);
    for _ in 0..70 {
        let (x, y) = (random.range(350.0, 1600.0), random.range(486.0, 512.0));
        drawing.circle((x, y), random.range(1.0, 2.2), rgb(0xffcf80));
        drawing.line([(x, 526.0), (x, random.range(534.0, 570.0))], 2.0, rgba(0xffcf80, 50));
    }
    paint(drawing, ROOM);
    scumble(drawing, vec2(0.0, 70.0), 0xb0d8f0);
    paint(drawing, DESK);
    paint(drawing, agent::BODY);
}

pub fn moving(pen: Pen<'_>, time: f32) {
    agent::moving(pen, time);
    // The end balls of the cradle take turns.
    let swing = (time * 4.2).sin() * 0.55;
    swung(pen, [240.0, 628.0], swing.max(0.0), BOB);
    swung(pen, [292.0, 628.0], swing.min(0.0), BOB);
    pen.faded(0.6 + 0.4 * (time * 1.3).cos()).glow((287.0, 497.0), 20.0, rgba(0xff4030, 110));
}

#[rustfmt::skip]
const VIEW: &[Mark] = &[
    Fade(0x1c3450, 0x86b2c4, 90, [340, 0, 1260, 400]),
    Fade(0x86b2c4, 0xe6c8b0, 90, [340, 398, 1260, 112]),
    Flick(0x50405c7c, 34, &[330, 210, 560, 190, 900, 204]),
    Flick(0x50506c88, 22, &[520, 300, 800, 284, 1200, 296]),
    Flick(0x60706c88, 14, &[540, 420, 760, 412, 1000, 420]),
    Haze(0xb0dcf4f8, 90, [380, 240, 220, 230]),
    Fade(0x6c8c9c, 0x1c3444, 90, [340, 508, 1260, 140]),
    Flat(0x34495c, &[340, 520, 340, 484, 400, 478, 610, 490, 630, 474, 650, 490, 700, 488, 700, 470, 760, 462, 800, 472, 800, 492, 930, 494, 950, 478, 1060, 478, 1080, 492, 1300, 480, 1600, 456, 1600, 520]),
    Place(CRANE, [646, 492, 100], CLEAR),
    Place(CRANE, [880, 496, -80], CLEAR),
    Place(CRANE, [1330, 490, 110], CLEAR),
];

#[rustfmt::skip]
const CRANE: &[Mark] = &[
    Line(0x34495c, 4, &[-14, 0, -6, -56, 8, -56, 16, 0, -10, -28, 12, -28]),
    Slab(0x34495c, [-12, -72, 28, 18]),
    Line(0x34495c, 4, &[-6, -64, -52, -136, 8, -92, 10, -64]),
    Line(0x34495c, 1, &[-52, -136, -52, -80]),
];

#[rustfmt::skip]
const ROOM: &[Mark] = &[
    // Blinds, the nearest drawn up crooked.
    Repeat(&[Slab(0xe01a2c3c, [340, 4, 1260, 11]), Slab(0x80a8d0e0, [340, 15, 1260, 1])], 12, [0, 18]),
    Repeat(&[Slab(0xb8243c50, [340, 221, 1260, 7]), Slab(0x90d8f0f8, [340, 228, 1260, 1])], 8, [0, 18]),
    Repeat(&[Slab(0x90304c60, [340, 366, 1260, 4])], 5, [0, 18]),
    Repeat(&[Slab(0xb8243c50, [690, 456, 910, 7])], 10, [0, 18]),
    Flat(0x1a2c3c, &[340, 452, 680, 458, 680, 466, 340, 460]),
    Repeat(&[Line(0x90101c28, 2, &[384, 0, 384, 456])], 5, [256, 0]),
    Line(0x101c28, 2, &[664, 0, 664, 548]),
    Flat(0x101c28, &[662, 546, 666, 546, 669, 566, 659, 566]),
    Repeat(&[Slab(0x0c1620, [680, 0, 18, 640]), Slab(0x5c8498, [680, 0, 2, 640])], 3, [340, 0]),
    Fade(0x101c28, 0x060b12, 90, [0, 612, 1600, 288]),
    Slab(0x4c7084, [340, 610, 1260, 3]),
    // The panelled wall, with the emblem under its spotlight.
    Fade(0x101c28, 0x223848, 0, [0, 0, 346, 660]),
    Slab(0x0a121a, [340, 0, 12, 660]),
    Slab(0x88b4c8, [351, 0, 2, 612]),
    Repeat(&[Slab(0x80060c12, [0, 150, 340, 2])], 3, [0, 222]),
    Repeat(&[Slab(0x80060c12, [20, 0, 2, 660])], 2, [160, 0]),
    Wash(0x50b8e0f0, 0x01b8e0f0, 90, &[250, 120, 282, 120, 340, 290, 340, 420, 150, 420]),
    Haze(0x60a0d0e8, 40, [230, 150, 72, 90]),
    Place(EMBLEM, [269, 278, 54], 0xff0c1620),
    Place(EMBLEM, [266, 270, 54], CLEAR),
    // The chart, behind a frosted panel slid most of the way across.
    Haze(0x90000000, 8, [126, 404, 204, 180]),
    Slab(0x0c141c, [122, 396, 208, 178]),
    Fade(0x4c6874, 0x8ca8ac, 0, [127, 401, 198, 168]),
    Round(0x5c6c60, &[127, 401, 127, 401, 325, 401, 325, 401, 325, 432, 325, 432, 306, 440, 298, 426, 280, 434, 284, 448, 258, 452, 240, 440, 216, 470, 170, 476, 127, 510, 127, 510]),
    Curve(0x70284858, 1, &[325, 452, 296, 462, 262, 472, 226, 488, 170, 510, 127, 540]),
    Curve(0x70284858, 1, &[325, 476, 280, 484, 250, 520, 200, 536, 170, 568]),
    Repeat(&[Slab(0x40203848, [160, 401, 1, 168])], 5, [36, 0]),
    Repeat(&[Slab(0x40203848, [127, 428, 198, 1])], 4, [0, 38]),
    Line(0xc0a8281c, 1, &[250, 452, 283, 513, 230, 548]),
    Ring(0xc0a8281c, 2, [283, 513, 17, 13]),
    Line(0x70101820, 2, &[283, 513, 268, 520]),
    Line(0xd8e4e8, 2, &[283, 513, 287, 499]),
    Ball(0xff6850, 0xa01810, [287, 497, 6, 6]),
    Fade(0xfa142230, 0xe02c4658, 0, [60, 388, 196, 196]),
    Flat(0x18b8e0f0, &[200, 388, 236, 388, 150, 584, 114, 584]),
    Slab(0x7ca4b8, [255, 388, 2, 196]),
    Line(0x7ca4b8, 3, &[243, 466, 243, 506]),
    Slab(0x48687c, [40, 384, 296, 4]),
    Slab(0x0a121a, [40, 584, 296, 4]),
    // His chair.
    Rim(0x587c90, [0, -2]),
    Round(0x0a1118, &[350, 660, 344, 520, 368, 490, 490, 484, 612, 490, 636, 520, 630, 660]),
];

#[rustfmt::skip]
const EMBLEM: &[Mark] = &[
    Ring(0xb8d4e0, 11, [0, 0, 100, 100]),
    Flat(0xdcf0f8, &[0, -70, 18, -14, 76, -14, 29, 20, 31, 26, -31, 26, -29, 20, -76, -14, -18, -14]),
    Flat(0x88a8bc, &[0, -70, 18, -14, 0, 11, 76, -14, 29, 20, 31, 26, -31, 26, -29, 20, -76, -14, 0, 11]),
    Slab(0xb8d4e0, [-92, 30, 184, 10]),
    Slab(0x88a8bc, [-44, 52, 88, 6]),
    Slab(0x88a8bc, [-22, 70, 44, 5]),
];

#[rustfmt::skip]
const DESK: &[Mark] = &[
    // Black glass, which mirrors the window and the man.
    Wash(0x1c303e, 0x0a131c, 90, &[190, 644, 1010, 644, 1130, 748, 90, 748]),
    Wash(0xb098c0d0, 0x203c6880, 90, &[352, 645, 680, 645, 740, 747, 316, 747]),
    Wash(0x7098c0d0, 0x103c6880, 90, &[698, 645, 1008, 645, 1126, 747, 762, 747]),
    Repeat(&[Slab(0x500a131c, [310, 690, 750, 4])], 5, [0, 12]),
    Wash(0xf8070c12, 0xb0070c12, 90, &[350, 645, 632, 645, 646, 680, 606, 747, 374, 747, 334, 680]),
    Slab(0x7ca8bc, [90, 747, 1040, 2]),
    Slab(0x14222e, [90, 749, 1040, 14]),
    Fade(0x03060a, 0x0a121a, 90, [130, 763, 960, 137]),
    // One file, squared to the edge, and a pen to sign it.
    Flat(0x90000000, &[424, 700, 556, 700, 570, 740, 410, 740]),
    Flat(0xa8bcc4, &[428, 696, 554, 696, 566, 735, 416, 735]),
    Wash(0x54748a, 0x344c60, 90, &[426, 692, 552, 692, 563, 731, 415, 731]),
    Ring(0xb8d4e0, 1, [489, 708, 16, 7]),
    Line(0xb8d4e0, 1, &[474, 710, 504, 710]),
    Flat(0x9c2c24, &[534, 692, 542, 692, 551, 731, 542, 731]),
    Line(0x05090e, 5, &[590, 702, 604, 730]),
    Line(0xc8e0e8, 1, &[591, 701, 599, 717]),
    // The cradle.
    Haze(0x90000000, 6, [220, 690, 92, 18]),
    Flat(0x30485a, &[228, 682, 304, 682, 310, 692, 222, 692]),
    Slab(0x080e14, [222, 692, 88, 6]),
    Curve(0x88acc0, 2, &[230, 688, 230, 634, 236, 628, 296, 628, 302, 634, 302, 688]),
    Repeat(&[Place(BOB, [253, 628, 100], CLEAR)], 3, [13, 0]),
];

const BOB: &[Mark] = &[Line(0x9088acc0, 1, &[0, 0, 0, 38]), Ball(0xe0f4fc, 0x203444, [0, 42, 6, 6])];
