//! The shipyard's shed, with the submarine up on trestles under the gantry.

use egui::{pos2, vec2};
use quintette_shell::art::{Drawing, Pen, rgba};
use quintette_sim::Random;

use super::marks::Mark::{self, *};
use super::marks::{CLEAR, paint};
use super::submarine::SUBMARINE;
use super::surface::Surface;
use super::{motes, scumble, swung, welder};
use crate::pictures::things::{gear, salvage};

pub fn still(drawing: &mut Drawing) {
    paint(drawing, WALL);
    let mut random = Random::new(5);
    for _ in 0..90 {
        let top = pos2(random.range(0.0, 1600.0), *random.pick(&[250.0, 440.0, 560.0]));
        let run = vec2(0.0, random.range(10.0, 60.0));
        drawing.flick(
            &[top - run * 0.2, top, top + run, top + run * 2.0],
            random.range(3.0, 12.0),
            rgba(0x6c3818, 60),
        );
    }
    paint(drawing, SHED);
    scumble(drawing, vec2(0.0, 60.0), 0xc0e0e0);
    paint(drawing, &[Place(SUBMARINE, [410, 446, 100], CLEAR)]);
    // Rust runs from the rivets and the fender.
    for _ in 0..46 {
        let seam = *random.pick(&[pos2(442.0, 376.0), pos2(474.0, 468.0), pos2(550.0, 462.0)]);
        let (at, size) = (seam + vec2(random.range(-46.0, 46.0), 0.0), random.range(2.0, 7.0));
        let run = vec2(0.0, random.range(5.0, 20.0));
        drawing.flick(&[at, at + run * 0.3, at + run * 2.0], size, rgba(0x5c2c0c, 46));
    }
    paint(drawing, CLUTTER);
    paint(drawing, welder::BODY);
}

pub fn moving(pen: Pen<'_>, time: f32) {
    swung(pen, [652.0, 196.0], (time * 0.9).sin() * 0.022, HOOK);
    motes(pen, time, pos2(270.0, 330.0), vec2(110.0, 90.0), 0xffe0a0);
    welder::moving(pen, time);
}

#[rustfmt::skip]
const WALL: &[Mark] = &[
    Fade(0x101e26, 0x24404a, 90, [0, 0, 1600, 660]),
    Repeat(&[Slab(0x48040c10, [0, 0, 7, 660]), Slab(0x1490c0c8, [9, 0, 3, 660])], 80, [20, 0]),
];

#[rustfmt::skip]
const SHED: &[Mark] = &[
    // A row of grimy lights, and the door open on the slip.
    Repeat(&[
        Fade(0x243c58, 0x506c80, 90, [20, 228, 250, 104]),
        Slab(0x60101e26, [122, 228, 48, 50]), Slab(0x30e0c0a0, [22, 282, 48, 50]),
        Repeat(&[Slab(0x0e1a20, [18, 228, 4, 104])], 6, [50, 0]),
        Repeat(&[Slab(0x0e1a20, [18, 226, 254, 4])], 3, [0, 52]),
    ], 3, [330, 0]),
    Repeat(&[Slab(0x0e1a20, [0, 430, 1600, 12]), Slab(0x38545c, [0, 430, 1600, 2])], 2, [0, 122]),
    Fade(0x284868, 0xd8946c, 90, [1090, 250, 380, 290]),
    Fade(0x5c6c7c, 0x1c3444, 90, [1090, 540, 380, 120]),
    Flat(0x1c2c3c, &[
        1180, 546, 1184, 530, 1400, 528, 1406, 466, 1420, 466, 1426, 528, 1470, 528, 1470, 546,
    ]),
    Flick(0x60584c68, 22, &[1092, 420, 1200, 408, 1400, 416]),
    Flick(0x70f0b080, 8, &[1180, 482, 1320, 474, 1468, 480]),
    Repeat(&[Flick(0x50d8946c, 3, &[1130, 560, 1200, 559, 1290, 560])], 5, [24, 18]),
    Haze(0xffe0a0, 8, [1406, 454, 14, 14]),
    Line(0x0a1418, 14, &[1090, 660, 1090, 250, 1470, 250, 1470, 660]),
    Fade(0x2c3838, 0x10181c, 90, [0, 656, 1600, 244]),
    Slab(0x0e1a20, [0, 646, 1084, 14]),
    Wash(0x50c0a090, 0x01c0a090, 90, &[1096, 660, 1464, 660, 1600, 860, 980, 860]),
    Line(0x4c5c60, 4, &[1200, 660, 700, 900]), Line(0x4c5c60, 4, &[1340, 660, 1100, 900]),
    // Roof trusses and the gantry.
    Repeat(&[Line(0x081014, 9, &[0, 110, 80, 20, 160, 110, 0, 110])], 10, [160, 0]),
    Repeat(&[
        Fade(0x4c2418, 0x24140f, 0, [136, 180, 40, 530]), Slab(0x80482a, [172, 180, 4, 530]),
        Repeat(&[Line(0x180c0a, 4, &[142, 210, 168, 240, 142, 270])], 8, [0, 60]),
        Line(0x3c1c14, 12, &[170, 270, 250, 190]),
    ], 2, [820, 0]),
    Fade(0x1c100e, 0x4c2818, 90, [90, 152, 1000, 42]),
    Slab(0x48241a, [84, 146, 1012, 8]), Slab(0x7c4828, [84, 190, 1012, 6]),
    Repeat(&[
        Slab(0x24100c, [120, 154, 4, 36]), Oval(0xa05830, [132, 164, 2, 2]),
        Oval(0xa05830, [132, 180, 2, 2]),
    ], 14, [72, 0]),
    Place(&[Repeat(LINKS, 8, [-13, 14])], [428, 248, 100], CLEAR),
    Place(&[Repeat(LINKS, 8, [-13, 14])], [436, 248, -100], CLEAR),
    Repeat(&[
        Oval(0x141c20, [408, 180, 12, 12]), Ring(0x586060, 2, [408, 180, 10, 10]),
        Line(0x946c1c, 7, &[408, 180, 408, 198]),
    ], 2, [48, 0]),
    Wash(0xa87824, 0x44300e, 20, &[396, 194, 468, 194, 468, 222, 450, 240, 414, 240, 396, 222]),
    Repeat(&[Flat(0x1c1810, &[408, 198, 416, 198, 406, 216, 398, 216])], 4, [16, 0]),
    Ring(0x6c7878, 5, [432, 246, 9, 9]),
    // The work lamp.
    Wash(0x68ffc870, 0x01ffc870, 90, &[250, 256, 302, 256, 560, 700, 60, 700]),
    Haze(0x90ffc060, 44, [236, 236, 80, 60]),
    Line(0x081014, 3, &[276, 196, 276, 230]),
    Oval(0xfff4d0, [276, 258, 16, 11]),
    Form(0x3c6050, 0x102420, 0, &[
        240, 256, 240, 256, 254, 236, 276, 224, 298, 236, 312, 256, 312, 256,
    ]),
    Line(0xffd890, 2, &[241, 256, 311, 256]),
    Haze(0x50ffb850, 40, [150, 690, 360, 70]),
    Oval(0x50040a0c, [400, 752, 56, 7]), Flick(0x50ffc870, 2, &[366, 752, 392, 751, 430, 753]),
    Haze(0xc0040a0c, 20, [220, 680, 400, 44]),
    Place(TRESTLE, [300, 584, 100], CLEAR), Place(TRESTLE, [530, 584, 100], 0x50081014),
];

#[rustfmt::skip]
const LINKS: &[Mark] = &[
    Ring(0x101618, 5, [0, 4, 5, 5]), Ring(0x7c8484, 2, [0, 4, 5, 5]),
    Line(0x586060, 4, &[-3, 7, -10, 15]),
];

#[rustfmt::skip]
const HOOK: &[Mark] = &[
    Repeat(&[Ring(0x4c585c, 2, [0, 5, 4, 6]), Line(0x303c40, 3, &[0, 8, 0, 18])], 7, [0, 16]),
    Ball(0xa87c28, 0x3c2c10, [0, 122, 11, 15]),
    Curve(0x687478, 6, &[0, 134, 0, 144, -10, 156, -2, 169, 10, 164, 12, 154]),
];

#[rustfmt::skip]
const TRESTLE: &[Mark] = &[
    Line(0x281a10, 12, &[4, 10, -18, 106]), Line(0x281a10, 12, &[20, 10, 56, 106]),
    Wash(0x4c3018, 0x8c6034, 90, &[-22, 8, -4, 8, -38, 130, -56, 130]),
    Wash(0x3c2614, 0x6c4828, 90, &[2, 8, 20, 8, 44, 130, 26, 130]),
    Flat(0x7c5430, &[-46, 78, 38, 82, 38, 96, -48, 92]),
    Oval(0x181008, [-34, 86, 2, 2]), Oval(0x181008, [26, 88, 2, 2]),
    Fade(0x8c6034, 0x3c2614, 0, [-38, -6, 76, 22]),
];

#[rustfmt::skip]
const CYLINDER: &[Mark] = &[
    Slab(0x8c6c30, [-4, -172, 8, 20]), Line(0x586060, 4, &[-10, -172, 10, -172]),
    Form(0x0c1820, 0x305878, 0, &[
        0, -156, 14, -148, 18, -128, 18, 0, 18, 0, -18, 0, -18, 0, -18, -128, -14, -148,
    ]),
    Flick(0x90e8c080, 3, &[8, -150, 13, -128, 13, -50]),
    Curve(0x101618, 4, &[-18, -96, 0, -91, 18, -96]),
];

#[rustfmt::skip]
const CLUTTER: &[Mark] = &[
    Haze(0xb0040a0c, 12, [730, 680, 300, 44]),
    Place(salvage::PROPELLER, [800, 620, 90], 0xb0101c20),
    Place(gear::HOLD, [930, 640, 80], 0xb0101c20),
    Place(CYLINDER, [100, 760, 100], 0x60401410), Place(CYLINDER, [140, 772, 100], CLEAR),
    Curve(0x080c0e, 6, &[250, 760, 310, 790, 380, 768, 350, 752, 330, 780, 420, 812, 520, 800]),
    // The welding set.
    Haze(0xc0000000, 10, [170, 772, 120, 20]),
    Fade(0x64261c, 0x28100e, 130, [176, 704, 100, 72]),
    Flat(0x984828, &[176, 704, 190, 694, 286, 694, 276, 704]),
    Flat(0x30100c, &[276, 704, 286, 694, 286, 764, 276, 776]),
    Line(0x101618, 4, &[212, 698, 214, 684, 248, 684, 250, 698]),
    Repeat(&[Slab(0x200c0a, [186, 742, 40, 3])], 4, [0, 7]),
    Oval(0x94886c, [204, 722, 10, 10]), Line(0x200c0a, 2, &[204, 725, 209, 716]),
    Oval(0x101618, [250, 758, 7, 7]), Oval(0x70ff90, [254, 720, 3, 3]),
];
