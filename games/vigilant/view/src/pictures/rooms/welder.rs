//! The welder, seen from behind against the arc.

use egui::{Color32, Pos2, Vec2, pos2, vec2};
use quintette_shell::art::{Pen, rgb, rgba};
use quintette_sim::Random;

use super::marks::Mark::{self, *};
use super::marks::paint;
use super::wisp;

const ARC: Pos2 = pos2(390.0, 526.0);
const BLUE: u32 = 0xb8e0ff;
/// Seconds from one run of weld to the next, and how many of them the arc burns for.
const CYCLE: f32 = 5.0;
const RUN: f32 = 3.2;

pub fn moving(pen: Pen<'_>, time: f32) {
    // Starts in the middle of a run, which is what shows when motion is reduced.
    let into = (time + 1.5) % CYCLE;
    // The light swells and wavers rather than strobes.
    let burn = (into.min(RUN - into) * 5.0).clamp(0.0, 1.0);
    let flash = burn * (0.86 + 0.08 * (time * 15.0).sin() + 0.06 * (time * 37.0).sin());
    pen.faded(flash).glow(ARC, 230.0, Color32::from_rgb_additive(34, 58, 92));
    wisp(pen, time * 2.0, ARC, 190.0, 0xb0c4d0);
    pen.glow(ARC, 16.0, rgba(0xff7020, 240));
    let lean = ((into - RUN) / (CYCLE - RUN)).max(0.0);
    let mut head = pen.at((566.0, 566.0)).turned(lean * (1.0 - lean) * 0.5 - 0.06);
    paint(&mut head, HEAD);
    paint(&mut head.faded(flash), MASK_LIT);
    paint(&mut pen.faded(flash), BODY_LIT);
    sparks(pen, into);
    let arc = pen.at(ARC).faded(flash);
    arc.glow(Pos2::ZERO, 60.0, rgba(0xe8f6ff, 255));
    for ray in 0..6_u8 {
        let reach = 38.0 + 20.0 * (time * 11.0 + f32::from(ray) * 2.4).sin();
        let ray = arc.turned(f32::from(ray) * 1.05 + 0.3);
        ray.polygon([(0.0, -2.5), (reach, -0.2), (reach, 0.2), (0.0, 2.5)], rgba(0xffffff, 200));
    }
    arc.circle(Pos2::ZERO, 8.0, rgb(0xffffff));
}

fn sparks(pen: Pen<'_>, into: f32) {
    let mut random = Random::new(9);
    for _ in 0..56 {
        let life = random.range(0.5, 1.25);
        let age = (into + random.range(0.0, 2.0)) % life;
        let speed = Vec2::angled(random.range(1.2, 4.3)) * random.range(50.0, 230.0);
        let floor = random.range(700.0, 760.0);
        if !(0.0..RUN).contains(&(into - age)) {
            continue;
        }
        let at = |age: f32| {
            let free = ARC + speed * age + vec2(0.0, 260.0 * age * age);
            pos2(free.x, free.y.min(floor - (free.y - floor) * 0.3))
        };
        let heat = rgb(0xfff8d8).lerp_to_gamma(rgb(0xff7018), age / life);
        pen.faded((life - age) * 5.0).line(at((age - 0.05).max(0.0)), at(age), 2.2, heat);
    }
}

#[rustfmt::skip]
pub const BODY: &[Mark] = &[
    // The far arm steadies the near one.
    Rim(0x9c7840, [0, -1]),
    Round(0x101820, &[540, 590, 500, 612, 466, 590, 448, 604, 490, 650, 548, 650]),
    Rim(0xc89850, [0, -3]),
    Form(0x182634, 0x05090e, 30, &[
        548, 560, 596, 552, 646, 584, 676, 660, 684, 780, 696, 900, 696, 900, 510, 900, 510, 900,
        520, 760, 508, 670, 516, 600,
    ]),
    Flick(0x5078b0c8, 5, &[610, 558, 650, 594, 674, 660, 682, 770]),
    // A leather apron, strapped across the back.
    Wash(0x3c2616, 0x0c0a0a, 70, &[510, 680, 560, 690, 584, 760, 580, 900, 506, 900, 519, 760]),
    Curve(0x2c1e14, 11, &[590, 558, 620, 620, 652, 700, 678, 756]),
    Curve(0x241810, 12, &[520, 756, 590, 770, 682, 760]),
    Line(0x6c5c3c, 2, &[618, 760, 634, 759, 635, 777, 619, 778, 618, 760]),
    Flick(0x060a10, 8, &[640, 620, 656, 660, 660, 700]),
    Flick(0x060a10, 7, &[600, 680, 620, 720, 650, 744]),
    Flat(0x58201c, &[544, 566, 594, 546, 606, 560, 586, 580, 552, 586]),
    // The near arm, gauntlet and torch.
    Form(0x22364a, 0x080e16, 60, &[
        560, 596, 596, 606, 600, 650, 560, 704, 524, 716, 476, 672, 476, 672, 496, 640, 496, 640,
        526, 656, 538, 620,
    ]),
    Flick(0x060a10, 6, &[526, 654, 538, 674, 534, 700]),
    Flick(0x060a10, 5, &[580, 630, 564, 660, 546, 676]),
    Line(0x98a4a8, 2, &[390, 526, 424, 566]),
    Curve(0x06090c, 6, &[450, 604, 446, 680, 466, 770, 520, 806]),
    Line(0x14181c, 11, &[422, 564, 450, 606]),
    Rim(0xb88c50, [-1, -2]),
    Form(0x8c6438, 0x382412, 40, &[
        428, 592, 440, 578, 458, 584, 470, 608, 506, 634, 506, 634, 472, 678, 472, 678, 450, 630,
        434, 614,
    ]),
    Flick(0x24160c, 3, &[450, 630, 462, 622, 470, 608]),
    Repeat(&[Line(0x382412, 1, &[430, 594, 446, 588])], 3, [3, 7]),
];

#[rustfmt::skip]
const BODY_LIT: &[Mark] = &[
    Curve(0xd0b8e0ff, 2, &[470, 674, 450, 630, 434, 614, 428, 592, 440, 578, 457, 583]),
    Curve(0x90b8e0ff, 2, &[468, 590, 484, 601, 500, 611, 514, 604]),
    Flat(0x30b8e0ff, &[506, 644, 526, 656, 526, 662, 503, 649]),
    Flat(0x40b8e0ff, &[540, 640, 528, 654, 538, 620, 556, 598, 548, 622]),
    Curve(0x50b8e0ff, 2, &[516, 718, 519, 750, 518, 780]),
];

#[rustfmt::skip]
const HEAD: &[Mark] = &[
    Flat(0x30201e, &[-18, -30, 22, -36, 26, -8, -12, 6]),
    Flat(0x58201c, &[-20, -6, 4, -8, 28, -20, 36, -6, 16, 10, -14, 16]),
    Rim(0xc89850, [0, -2]), Ball(0x303840, 0x10141c, [-2, -58, 36, 38]),
    Flat(0x1c2430, &[24, -52, 52, -36, 48, -31, 22, -38]),
    Flat(0x30201e, &[-12, -44, 6, -42, 16, -30, 20, -14, -14, -10]),
    Flat(0x3c2822, &[-4, -46, 4, -48, 7, -39, 1, -29, -4, -32]),
    Line(0x06090c, 6, &[-10, -62, 33, -54]),
    Rim(0xc89850, [0, -2]),
    Wash(0x38484c, 0x121a1e, 10, &[
        -4, -70, -16, -100, -44, -100, -66, -78, -74, -30, -62, 8, -38, 12, -14, -14,
    ]),
    Flat(0x4c6064, &[-44, -100, -66, -78, -74, -30, -62, 8, -52, 9, -56, -32, -50, -74]),
    Flat(0x080c0e, &[-72, -70, -48, -68, -51, -42, -77, -44]),
    Flat(0x1c5c48, &[-70, -65, -53, -64, -55, -47, -73, -48]),
    Ball(0x98a4a8, 0x222c30, [-16, -62, 7, 7]),
];

#[rustfmt::skip]
const MASK_LIT: &[Mark] = &[
    Flat(0x60b8e0ff, &[-73, -41, -55, -40, -52, 9, -62, 8, -74, -30]),
    Line(BLUE, 2, &[-44, -100, -66, -78, -72, -70, -77, -44, -74, -30, -62, 8]),
    Flat(0xa8ffd8, &[-70, -65, -58, -64, -66, -47, -73, -48]),
];
