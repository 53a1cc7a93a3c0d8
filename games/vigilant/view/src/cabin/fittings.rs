//! Lamps, pipes, switches, bottles and levers.

use std::f32::consts::TAU;
use std::sync::Arc;

use glam::{Affine3A, Vec2, Vec3, vec3};

use super::layout::{ALARM_LAMP, COLD_LAMP, WARM_LAMP, at};
use super::structure::{bolt, rivet, wall};
use super::{BRASS, CASE, FRAME, RED, RUBBER, STEEL, STICK, THROTTLE, YELLOW};
use crate::render::Mesh;
use crate::shape::{self, Builder, Paint, glowing, paint};

const COPPER: Paint = paint(0xa8603a, 0.12, 0.85);
const OXYGEN_BLUE: Paint = paint(0x3c86b4, 0.22, 0.5);

fn caged_lamp(b: &mut Builder, at: Vec3) {
    b.at(at, |b| {
        let cap = [
            (0.0, 0.034),
            (0.04, 0.036),
            (0.042, 0.05),
            (0.03, 0.066),
            (0.012, 0.074),
            (0.012, 0.4),
        ];
        b.paint(BRASS).lathe(&cap.map(Vec2::from), 16);
        for nth in 0..6 {
            let out = Vec2::from_angle(TAU * nth as f32 / 6.0 + 0.3);
            let bar = [(0.036, 0.04), (0.037, -0.02), (0.026, -0.044), (0.0, -0.053)];
            b.paint(CASE).tube(&bar.map(|(r, y)| vec3(out.x * r, y, out.y * r)), 0.0024, 4);
        }
        [0.012, -0.018].into_iter().for_each(|y| b.at((0.0, y, 0.0), |b| b.ring(0.037, 0.0022)));
    });
}

/// Facing the pilot from the origin: `rows` of two toggles, each beside its pilot light.
fn switches(b: &mut Builder, rows: usize) {
    let height = 0.046 * rows as f32 + 0.02;
    b.paint(CASE).at((0.0, 0.0, 0.04), |b| b.block((0.105, height, 0.08), 0.006));
    for nth in 0..2 * rows {
        let (x, y) =
            (0.046 * (nth % 2) as f32 - 0.023, height / 2.0 - 0.038 - 0.046 * (nth / 2) as f32);
        let on = nth * 7 % 5 != 1;
        b.paint(STEEL).along((x, y, 0.0), Vec3::NEG_Z, |b| bolt(b, 0.0058));
        b.along((x, y, -0.004), vec3(0.0, if on { 0.5 } else { -0.5 }, -1.0), |b| {
            b.lathe(&[(0.0018, 0.0), (0.0034, 0.02), (0.0, 0.023)].map(Vec2::from), 6);
        });
        b.paint(if on {
            glowing([0x58e070, 0xffb030][usize::from(nth % 3 == 2)], 0.25)
        } else {
            RED
        });
        b.along((x, y + 0.019, 0.0), Vec3::NEG_Z, |b| rivet(b, 0.0042));
    }
}

fn valve(b: &mut Builder, at: Vec3, paint: Paint) {
    b.along(at, -at, |b| {
        b.paint(BRASS).ball(0.024);
        b.at((0.0, 0.03, 0.0), |b| b.cylinder(0.008, 0.05));
        b.at((0.0, 0.052, 0.0), |b| {
            b.paint(paint).ring(0.04, 0.006);
            for round in (0..5).map(|nth| Vec2::from_angle(TAU * nth as f32 / 5.0) * 0.04) {
                b.tube(&[Vec3::ZERO, vec3(round.x, 0.0, round.y)], 0.004, 5);
            }
            bolt(b.paint(BRASS), 0.007);
        });
    });
}

/// With a collar at each end of every straight run.
fn line(b: &mut Builder, paint: Paint, radius: f32, path: &[Vec3]) {
    b.paint(paint).pipe(path, radius);
    for pair in path.windows(2).filter(|pair| pair[0].distance(pair[1]) > 12.0 * radius) {
        let way = (pair[1] - pair[0]).normalize();
        for at in [pair[0] + way * 4.0 * radius, pair[1] - way * 4.0 * radius] {
            b.paint(STEEL).along(at, way, |b| b.cylinder(radius * 1.35, radius * 1.2));
        }
    }
}

/// Along the wall, between two turns round it.
fn arc(share: f32, raised: f32, [from, to]: [f32; 2]) -> Vec<Vec3> {
    let points = (0..=24).map(|nth| wall(share, from + (to - from) * nth as f32 / 24.0));
    points.map(|(at, inward)| at + inward * raised).collect()
}

fn plumbing(b: &mut Builder) {
    line(
        b,
        OXYGEN_BLUE,
        0.012,
        &[
            at(-200.0, 120.0, 0.62),
            at(22.0, 120.0, 0.76),
            at(22.0, 640.0, 0.76),
            at(-40.0, 760.0, 0.7),
        ],
    );
    valve(b, at(24.0, 606.0, 0.74), OXYGEN_BLUE);
    line(b, COPPER, 0.007, &[at(190.0, 150.0, 0.82), at(196.0, 22.0, 0.82), at(440.0, 18.0, 0.9)]);
    line(
        b,
        COPPER,
        0.007,
        &[
            at(300.0, 190.0, 0.86),
            at(238.0, 220.0, 0.86),
            at(238.0, 430.0, 0.86),
            at(300.0, 460.0, 0.86),
        ],
    );
    line(
        b,
        RED,
        0.015,
        &[
            at(250.0, 760.0, 0.8),
            at(250.0, 618.0, 0.84),
            at(90.0, 618.0, 0.8),
            at(-300.0, 640.0, 0.6),
        ],
    );
    line(
        b,
        YELLOW,
        0.012,
        &[
            at(840.0, 14.0, 0.9),
            at(1090.0, 14.0, 0.8),
            at(1090.0, 108.0, 0.8),
            at(1500.0, 110.0, 0.6),
        ],
    );
    line(
        b,
        STEEL,
        0.016,
        &[at(968.0, 760.0, 0.86), at(968.0, 548.0, 0.88), at(1100.0, 500.0, 0.88)],
    );
    valve(b, at(970.0, 566.0, 0.86), RED);
    for (share, paint, radius) in
        [(2.5, COPPER, 0.01), (2.75, RUBBER, 0.014), (4.4, RED, 0.018), (4.8, STEEL, 0.024)]
    {
        b.paint(paint).tube(&arc(share, 0.035, [-0.06, 0.56]), radius, 8);
    }
    // Cables hang in loops under the roof.
    for (nth, ahead) in [0.66, 0.68, 0.71].into_iter().enumerate() {
        let cable = (0..=40).map(|step| {
            let across = step as f32 / 20.0 - 1.0;
            let sag = (across * TAU).sin().abs() * (0.04 + 0.015 * nth as f32);
            vec3(across * 0.9, 0.56 - 0.1 * across * across - sag, ahead - 0.1 * across * across)
        });
        b.paint([RUBBER, YELLOW, RUBBER][nth]).tube(&Vec::from_iter(cable), 0.006, 5);
    }
}

fn bottle(b: &mut Builder, at: Vec3, paint: Paint, radius: f32) {
    b.at(at, |b| {
        let profile = [(1.0, -6.0), (1.0, 1.6), (0.9, 2.1), (0.6, 2.5), (0.25, 2.7), (0.25, 3.0)];
        b.paint(paint).lathe(&profile.map(|it| Vec2::from(it) * radius), 16);
        [-2.0, 0.6].into_iter().for_each(|y| {
            b.paint(STEEL).at((0.0, y * radius, 0.0), |b| b.cylinder(radius * 1.04, 0.022))
        });
    });
    valve(b, at + Vec3::Y * radius * 3.2, RUBBER);
}

/// What only shows when the head is turned.
fn sides(b: &mut Builder) {
    bottle(b, vec3(-0.98, -0.12, 0.56), OXYGEN_BLUE, 0.07);
    bottle(b, vec3(-1.05, -0.12, 0.41), OXYGEN_BLUE, 0.07);
    bottle(b, vec3(1.06, -0.3, 0.3), RED, 0.055);
    for (at, turn, rows) in [
        (vec3(0.92, 0.1, 0.58), 0.9, 5),
        (vec3(0.99, 0.1, 0.48), 1.0, 5),
        (vec3(-1.08, 0.3, 0.27), -1.3, 3),
    ] {
        b.within(Affine3A::from_translation(at) * Affine3A::from_rotation_y(turn), |b| {
            switches(b, rows)
        });
    }
    // The scrubber.
    b.within(
        Affine3A::from_translation(vec3(0.95, -0.2, 0.52)) * Affine3A::from_rotation_y(0.95),
        |b| {
            b.paint(FRAME).at((0.0, 0.0, 0.08), |b| b.block((0.26, 0.22, 0.16), 0.012));
            b.paint(RUBBER).along(Vec3::ZERO, Vec3::NEG_Z, |b| {
                b.cylinder(0.088, 0.004);
                [0.09, 0.068, 0.046, 0.024]
                    .into_iter()
                    .for_each(|radius| b.paint(STEEL).ring(radius, 0.004));
            });
        },
    );
}

/// Standing on its pivot.
pub fn lever() -> Arc<Mesh> {
    shape::mesh(|b| {
        b.paint(STEEL).tube(&[Vec3::ZERO, Vec3::Y * 0.07], 0.005, 8);
        let grip = [
            (0.006, 0.05),
            (0.012, 0.055),
            (0.015, 0.08),
            (0.017, 0.1),
            (0.012, 0.11),
            (0.0, 0.112),
        ];
        b.paint(paint(0x26221e, 0.0, 0.7)).lathe(&grip.map(Vec2::from), 14);
        b.paint(RED).at((0.0, 0.11, 0.0), |b| rivet(b, 0.007));
    })
}

pub fn handle() -> Arc<Mesh> {
    shape::mesh(|b| {
        let path = [(-0.06, 0.08), (-0.06, -0.035), (0.06, -0.035), (0.06, 0.08)];
        b.paint(RED).pipe(&path.map(|(x, z)| vec3(x, 0.0, z)), 0.009);
    })
}

pub fn build(b: &mut Builder) {
    [WARM_LAMP, COLD_LAMP, ALARM_LAMP].into_iter().for_each(|at| caged_lamp(b, at));
    b.within(
        Affine3A::from_translation(at(282.0, 326.0, 0.8)) * Affine3A::from_rotation_y(-0.15),
        |b| switches(b, 5),
    );
    for pivot in [THROTTLE, STICK] {
        let gaiter = [
            (0.04, -0.03),
            (0.038, 0.0),
            (0.024, 0.008),
            (0.026, 0.016),
            (0.014, 0.022),
            (0.015, 0.03),
            (0.0, 0.036),
        ];
        b.paint(RUBBER).at(pivot, |b| b.lathe(&gaiter.map(Vec2::from), 14));
    }
    plumbing(b);
    sides(b);
}
