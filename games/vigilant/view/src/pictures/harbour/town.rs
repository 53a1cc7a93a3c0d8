//! The headland, and the town stepping up its hill.

use egui::{Color32, Pos2, pos2, vec2};
use quintette_shell::art::shade;
use quintette_sim::Random;

use super::paint::Mark::{self, *};
use super::paint::{Brush, LAMP, ease, ink, span};
use super::sky::LIGHTHOUSE;

const DISTANCE: u32 = 0x3e4866;

pub const HEADLAND: &[Mark] = &[
    Shape(0x9a7880, &[1380, 431, 1440, 418, 1470, 421, 1500, 412, 1560, 422, 1600, 420, 1600, 431]),
    Put([1098, 328], 1.0, LIGHTHOUSE),
    Shape(
        0x3c405c,
        &[
            860, 400, 980, 350, 1040, 336, 1080, 326, 1146, 329, 1170, 342, 1180, 362, 1212, 372,
            1240, 402, 1330, 420, 1400, 426, 1424, 446, 1470, 456, 860, 470,
        ],
    ),
    Shape(
        0x7c5c68,
        &[1146, 329, 1170, 342, 1180, 362, 1212, 372, 1240, 402, 1204, 382, 1172, 374, 1162, 348],
    ),
    Shape(
        0x30364e,
        &[960, 400, 1050, 352, 1092, 346, 1106, 372, 1136, 358, 1160, 400, 1200, 470, 900, 470],
    ),
    Shape(0x4c4c66, &[1066, 332, 1100, 334, 1112, 352, 1098, 346, 1090, 372, 1078, 350]),
    Shape(0x5c506a, &[1122, 334, 1140, 334, 1152, 360, 1140, 352, 1134, 366]),
    Dabs(0x40182430, 20.0, [1010, 344, 1166, 470]),
    Dabs(0x30706880, 24.0, [1030, 338, 1160, 420]),
    Shape(0x26343e, &[1030, 339, 1078, 324, 1148, 327, 1160, 336, 1128, 333, 1104, 337, 1076, 332]),
    Shape(
        0x80242a40,
        &[1050, 372, 1072, 356, 1086, 384, 1104, 376, 1122, 420, 1110, 470, 1040, 470],
    ),
    Line(0x1c2234, 1.0, &[1046, 328, 1084, 319]),
    Repeat(5, [8, -2], &[Line(0x1c2234, 1.2, &[1047, 327, 1047, 334])]),
    Shape(0x30364e, &[1484, 458, 1494, 440, 1504, 436, 1512, 450, 1530, 458]),
];

const CHURCH: &[Mark] = &[
    Block(0x464c66, [-62, -30, 0, 70]),
    Repeat(3, [15, 0], &[Round(0xb08858, 3.0, [-55, -22, -50, -8])]),
    Shape(0x2c3550, &[-66, -28, -56, -52, 0, -52, 0, -28]),
    Block(0x4c516a, [-13, -72, 13, 70]),
    Courses(5.0, [-13, -70, 13, 40]),
    Shape(0x3a415c, &[-11, -72, 0, -136, 11, -72]),
    Shape(0x8a7078, &[5, -72, 0, -136, 11, -72]),
    Block(0x756470, [9, -72, 13, 40]),
    Repeat(2, [24, 0], &[Shape(0x3a415c, &[-15, -70, -12, -90, -9, -70])]),
    Block(0x323850, [-16, -73, 16, -69]),
    Repeat(2, [9, 0], &[Round(0x1c2234, 2.0, [-7, -64, -2, -46])]),
    Line(0x3a415c, 1.4, &[0, -134, 0, -146, 0, -142, -4, -142, 4, -142]),
];

/// How far the hill stands above the quay.
fn height(x: f32) -> f32 {
    285.0 - 200.0 * ease(x, 380.0, 1160.0) - 30.0 * ease(x, 420.0, -100.0)
}

/// Stands on the origin, its colours lost in the air by `far`. Returns its width.
fn house(brush: Brush<'_>, random: &mut Random, far: f32) -> f32 {
    const WALLS: [u32; 6] = [0x55535c, 0x4a4c58, 0x625c5e, 0x7c7c88, 0x444652, 0x6a6a78];
    let air = |colour: Color32| colour.lerp_to_gamma(ink(DISTANCE), far);
    let (bays, floors) = (2 + random.below(2), 2 + random.below(2));
    let (width, eave) = (bays as f32 * 19.0 + 10.0, floors as f32 * -21.0 - 2.0);
    let wall = air(shade(ink(*random.pick(&WALLS)), -0.18));
    let slate = air(shade(ink(0x252f46), random.range(-0.35, 0.05)));
    let (ridge, rim) = (eave - random.range(22.0, 29.0), air(ink(0xb88474)));
    let chimney = |x: f32| {
        brush.block(span(x, ridge - 9.0, 8.0, 20.0), shade(wall, -0.15));
        brush.block(span(x + 6.5, ridge - 9.0, 1.5, 10.0), rim);
        brush.block(span(x + 2.0, ridge - 13.0, 3.0, 4.0), air(ink(0x8a5040)));
    };
    brush.block(span(0.0, eave, width, 30.0 - eave), wall);
    brush.courses(span(0.0, eave, width, -eave), 6.0);
    if random.one_in(3) {
        let gable =
            [pos2(-2.0, eave + 2.0), pos2(width / 2.0, ridge), pos2(width + 2.0, eave + 2.0)];
        chimney(width / 2.0 - 4.0);
        brush.shape(&gable, wall);
        brush.line(&gable, 3.5, slate);
        brush.line(&[gable[1] - vec2(0.0, 2.0), gable[2] - vec2(0.0, 2.0)], 1.0, rim);
        brush.block(span(width / 2.0 - 2.0, eave - 11.0, 4.0, 6.0), slate);
    } else {
        // The gable end faces the afterglow.
        let end = [(0.0, 30.0), (0.0, eave), (5.0, ridge), (13.0, eave), (13.0, 30.0)];
        brush.shape(&end.map(|(x, y)| pos2(width + x, y)), wall.lerp_to_gamma(rim, 0.42));
        let roof = [(-3.0, eave), (4.0, ridge), (width + 5.0, ridge), (width, eave)];
        brush.shape(&roof.map(Pos2::from), slate);
        brush.line(&[roof[1].into(), roof[2].into()], 1.2, air(ink(0x66708c)));
        brush.block(span(0.0, eave, width, 4.0), ink(0x50080c18));
        chimney(3.0);
        chimney(width - 2.0);
        for x in (1..bays).map(|bay| bay as f32 * 19.0 + 6.0) {
            let dormer = [(-5.0, 0.0), (-5.0, -10.0), (0.0, -16.0), (5.0, -10.0), (5.0, 0.0)];
            brush.shape(&dormer.map(|(across, up)| pos2(x + across, eave + up)), wall);
            let glass = if random.one_in(3) { ink(LAMP) } else { slate };
            brush.block(span(x - 2.0, eave - 9.0, 4.0, 7.0), glass);
        }
    }
    let shutters = air(ink(*random.pick(&[0x2c5470, 0x2f5a58, 0x6a3434])));
    for n in 0..bays * floors {
        let glass =
            span(11.0 + (n % bays) as f32 * 19.0, eave + 7.0 + (n / bays) as f32 * 21.0, 7.0, 11.0);
        brush.block(glass.expand2(vec2(3.5, 0.0)), shutters);
        if random.one_in(5) {
            brush.window(glass, [2, 2], ink(LAMP));
        } else {
            brush.block(glass, air(ink(0x141a28)));
        }
    }
    width + 8.0
}

fn tree(brush: Brush<'_>, random: &mut Random, far: f32) {
    for n in 0..14 {
        let at = pos2(random.range(-8.0, 44.0), random.range(-14.0, 8.0) - 3.6 * n as f32);
        let leaves = shade(ink(0x172a30), random.range(-0.3, 0.06));
        let half = vec2(random.range(15.0, 27.0), random.range(7.0, 11.0));
        brush.sliver(at, half, leaves.lerp_to_gamma(ink(DISTANCE), far * 0.8));
    }
}

pub fn paint(brush: Brush<'_>) {
    let mut random = Random::new(5);
    brush.at(pos2(818.0, 356.0)).paint(CHURCH);
    for row in 0..6 {
        let up = 1.0 - row as f32 / 5.0;
        let (scale, far) = (1.0 - 0.42 * up, 0.08 + 0.55 * up);
        let ground = |x: f32| 538.0 - height(x) * up.powf(0.85) * 0.95;
        let end = 1130.0 - 150.0 * up;
        let mut bank: Vec<Pos2> =
            (0..=20).map(|n| end * n as f32 / 20.0).map(|x| pos2(x, ground(x))).collect();
        bank.extend([pos2(end + 120.0, 540.0), pos2(0.0, 540.0)]);
        brush.shape(&bank, ink(0x161e2c).lerp_to_gamma(ink(DISTANCE), far));
        let mut x = random.range(-50.0, -10.0);
        while x < end - 30.0 {
            let plot = brush.at(pos2(x, ground(x + 30.0) + random.range(-5.0, 7.0))).scaled(scale);
            if random.one_in(5) {
                tree(plot, &mut random, far);
                x += 44.0 * scale;
            } else {
                x += (house(plot, &mut random, far) + random.range(-4.0, 9.0)) * scale;
            }
        }
        // Each row of houses sinks into the shadow of the next.
        if row > 0 {
            let mut veil: Vec<Pos2> = bank[..21].iter().map(|at| *at - vec2(0.0, 14.0)).collect();
            veil.extend([pos2(end, 540.0), pos2(0.0, 540.0)]);
            brush.shape(&veil, ink(0x38101828));
        }
    }
}
