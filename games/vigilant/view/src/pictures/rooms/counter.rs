//! The salvage dealer's shop, hung with what the sea has given back.

use egui::{Color32, pos2, vec2};
use quintette_shell::art::{Drawing, Pen, rgba};
use quintette_sim::Random;

use super::marks::Mark::{self, *};
use super::marks::{CLEAR, paint};
use super::surface::Surface;
use super::wares::{BOTTLE, FLOAT, HELMET, LANTERN};
use super::{dealer, scumble, swung};
use crate::pictures::things::{gear, salvage};

/// The shop's shadow, for what stands at the back of it.
const DIM: u32 = 0x981c120c;

pub fn still(drawing: &mut Drawing) {
    paint(drawing, &[Fade(0x1c120e, 0x3c2618, 90, [0, 0, 1600, 900])]);
    let mut random = Random::new(2);
    for x in (0..1600).step_by(58) {
        let tone = (random.below(60) + 1) << 24;
        paint(
            drawing,
            &[
                Slab(tone, [x, 0, 58, 700]),
                Slab(0x90080404, [x, 0, 3, 700]),
                Slab(0x14ffc080, [x + 3, 0, 2, 700]),
            ],
        );
        for _ in 0..7 {
            let top = pos2(f32::from(x) + random.range(8.0, 52.0), random.range(0.0, 600.0));
            drawing.flick(
                &[top, top + vec2(2.0, 60.0), top + vec2(0.0, 130.0)],
                2.5,
                rgba(0x080404, 60),
            );
        }
    }
    scumble(drawing, vec2(0.0, 60.0), 0xffc890);
    paint(drawing, WALL);
    paint(drawing, dealer::BODY);
    paint(drawing, COUNTER);
    paint(drawing, dealer::ARMS);
}

pub fn moving(pen: Pen<'_>, time: f32) {
    let sway = |pace: f32| (time * pace).sin() * 0.014;
    swung(
        pen,
        [408.0, 120.0],
        sway(0.7) * 2.0,
        &[Line(0x7c6440, 2, &[0, 12, 0, 60]), Place(FLOAT, [0, 82, 80], CLEAR)],
    );
    swung(pen, [322.0, 120.0], sway(0.9), LANTERN);
    let flame = 0.85 + 0.1 * (time * 5.3).sin() + 0.05 * (time * 12.1).sin();
    pen.at((322.0, 120.0)).turned(sway(0.9)).faded(flame).glow(
        (0.0, 172.0),
        120.0,
        Color32::from_rgb_additive(90, 48, 14),
    );
    dealer::moving(pen, time);
    // The pans hang straight down from the ends of the beam.
    let tip = 0.09 + (time * 1.1).sin() * 0.025;
    swung(pen, [262.0, 536.0], tip, BEAM);
    for (side, load) in [(-52.0, WEIGHTS), (52.0, COPPER)] {
        let mut pan = pen.at((262.0 + side, 536.0 + side * tip));
        paint(&mut pan, load);
        paint(&mut pan, PAN);
    }
}

#[rustfmt::skip]
const BEAM: &[Mark] = &[
    Flat(0xd8a040, &[-54, -1, 0, -6, 54, -1, 54, 2, 0, 4, -54, 2]),
    Line(0xffe8a0, 1, &[-54, -1, 0, -6, 54, -1]), Flat(0xf0c860, &[-3, 0, 0, -30, 3, 0]),
    Ball(0xffe8a0, 0x8c5818, [0, 0, 7, 7]),
];

#[rustfmt::skip]
const PAN: &[Mark] = &[
    Line(0xb88c40, 1, &[-29, 96, 0, 0]), Line(0xb88c40, 1, &[29, 96, 0, 0]),
    Form(0xf8d070, 0x6c4010, 50, &[-31, 96, -31, 96, 31, 96, 31, 96, 18, 108, 0, 111, -18, 108]),
    Line(0xffe8a0, 2, &[-31, 96, 31, 96]),
];

const WEIGHTS: &[Mark] =
    &[Fade(0x888078, 0x302c2c, 0, [-10, 78, 20, 18]), Oval(0x787068, [0, 74, 5, 5])];
const COPPER: &[Mark] = &[Place(salvage::INGOTS, [0, 84, 22], 0x30402008)];

#[rustfmt::skip]
const SHELF: &[Mark] = &[
    Haze(0x90000000, 8, [0, 10, 240, 18]), Slab(0x54341c, [0, 0, 240, 12]),
    Slab(0xa87038, [0, 0, 240, 2]),
    Repeat(&[Flat(0x2c1a10, &[24, 12, 36, 12, 36, 48, 24, 30])], 2, [180, 0]),
];

#[rustfmt::skip]
const WALL: &[Mark] = &[
    Haze(0x68ff9c38, 130, [200, 190, 280, 330]),
    // A great porthole on the harbour, behind the dealer's head.
    Oval(0x70000000, [514, 352, 122, 122]),
    Ball(0xc88c3c, 0x38240e, [508, 344, 118, 118]), Oval(0x1c140c, [508, 344, 102, 102]),
    Form(0x203c60, 0x88a8b4, 90, &[
        508, 246, 577, 275, 606, 344, 577, 413, 508, 442, 439, 413, 410, 344, 439, 275,
    ]),
    Round(0x24405a, &[417, 380, 417, 380, 599, 380, 599, 380, 566, 423, 508, 442, 450, 423]),
    Flat(0x182838, &[
        540, 382, 548, 372, 574, 370, 578, 330, 586, 330, 590, 370, 602, 370, 599, 382,
    ]),
    Haze(0xffe8b0, 7, [576, 320, 12, 12]), Flick(0x80ffe0a0, 4, &[582, 384, 581, 394, 582, 408]),
    Flick(0x40e0f0ff, 9, &[520, 258, 566, 280, 590, 318]),
    Place(RIVETS, [508, 344, 100], CLEAR), Place(RIVETS, [508, 344, -100], CLEAR),
    // Shelves of stock.
    Place(SHELF, [70, 440, 100], CLEAR), Place(SHELF, [40, 270, 100], 0x401c120c),
    Place(HELMET, [244, 364, 90], 0x181c120c),
    Place(salvage::AMPHORA, [130, 382, 60], DIM),
    Place(BOTTLE, [252, 270, 100], 0x301c120c), Place(BOTTLE, [222, 270, 80], 0x706c2c10),
    Place(salvage::GYROCOMPASS, [160, 228, 44], DIM),
    Repeat(&[
        Place(SHELF, [650, 300, 100], 0x401c120c), Place(SHELF, [650, 470, 100], 0x401c120c),
    ], 2, [660, 0]),
    Place(salvage::BELL, [696, 258, 46], DIM),
    Repeat(&[Place(BOTTLE, [770, 300, 100], DIM)], 4, [30, 0]),
    Place(salvage::STRONGBOX, [730, 428, 56], DIM), Place(salvage::LANTERN, [840, 422, 50], DIM),
    Place(salvage::PROPELLER, [1090, 360, 130], DIM), Place(salvage::AMPHORA, [1370, 242, 60], DIM),
    Place(salvage::INGOTS, [1390, 430, 56], DIM),
    Repeat(&[Place(BOTTLE, [1440, 300, 100], DIM)], 3, [34, 0]),
    Place(gear::HOLD, [1040, 600, 110], DIM), Place(gear::HOLD, [70, 600, 100], DIM),
    // A net slung from the beam, with its floats.
    Repeat(&[
        Repeat(&[Curve(0x907c6440, 2, &[0, 120, 90, 150, 170, 152, 260, 120])], 4, [0, 14]),
        Repeat(&[
            Line(0x807c6440, 1, &[20, 128, 44, 180]), Line(0x807c6440, 1, &[44, 128, 20, 172]),
        ], 11, [20, 0]),
    ], 4, [440, 0]),
    Line(0x7c6440, 2, &[640, 120, 640, 180]), Place(FLOAT, [640, 200, 84], 0x80702c10),
    Line(0x7c6440, 2, &[596, 120, 596, 160]), Place(FLOAT, [596, 176, 60], 0x80142c54),
    Place(LANTERN, [950, 120, 70], CLEAR), Haze(0x70ffa040, 60, [900, 190, 100, 100]),
    Fade(0x140c08, 0x442a16, 90, [0, 84, 1600, 48]), Slab(0x80a87038, [0, 130, 1600, 2]),
];

#[rustfmt::skip]
const RIVETS: &[Mark] = &[
    Ball(0xe8b860, 0x30200c, [42, -101, 5, 5]), Ball(0xe8b860, 0x30200c, [101, -42, 5, 5]),
    Ball(0xe8b860, 0x30200c, [101, 42, 5, 5]),
];

#[rustfmt::skip]
const COUNTER: &[Mark] = &[
    Wash(0x6c4020, 0x8c5428, 90, &[0, 650, 1600, 650, 1600, 730, 0, 730]),
    Haze(0x90ffb858, 30, [190, 672, 260, 40]),
    Repeat(&[Slab(0x60281408, [0, 672, 1600, 2])], 2, [0, 28]),
    Repeat(&[
        Flick(0x50281408, 3, &[60, 716, 200, 712, 380, 718]),
        Flick(0x40281408, 2, &[220, 686, 360, 690, 520, 684]),
    ], 4, [390, 0]),
    Slab(0xd89850, [0, 729, 1600, 3]), Fade(0x4c2c16, 0x2c180c, 90, [0, 732, 1600, 22]),
    Fade(0x0a1214, 0x1c3434, 90, [0, 754, 1600, 146]),
    Repeat(&[Slab(0x90040808, [20, 754, 4, 146]), Oval(0x9c7434, [48, 743, 3, 3])], 28, [58, 0]),
    Ring(0x50201008, 2, [520, 716, 16, 5]), Line(0x50e8b070, 1, &[400, 712, 446, 720]),
    Line(0x60201008, 1, &[160, 706, 196, 718]),
    // The scale's pillar.
    Oval(0x70180c04, [258, 698, 54, 9]), Fade(0x5c3018, 0x24120a, 0, [218, 682, 88, 16]),
    Slab(0xa86c38, [218, 680, 88, 3]),
    Form(0xffe090, 0x6c4010, 0, &[
        238, 681, 238, 681, 254, 668, 258, 640, 259, 540, 259, 540, 265, 540, 265, 540, 266, 640,
        270, 668, 286, 681, 286, 681,
    ]),
    Ball(0xffe8a0, 0x7c4c14, [262, 636, 9, 7]), Ball(0xffe8a0, 0x7c4c14, [262, 572, 7, 5]),
    Repeat(&[Oval(0x6c4410, [300, 718, 9, 4]), Oval(0xe8b850, [300, 716, 9, 3])], 3, [15, -1]),
    Place(BOTTLE, [790, 690, 130], DIM),
];
