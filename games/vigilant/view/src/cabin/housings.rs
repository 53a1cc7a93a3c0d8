//! The cases of the instruments. Their faces are drawn over them.

use std::f32::consts::{FRAC_PI_2, TAU};

use glam::{Affine3A, Vec2, Vec3, vec2, vec3};

use super::layout::*;
use super::structure::{bolt, rivet};
use super::{BRASS, CASE, FRAME, RED, RUBBER, STEEL, YELLOW};
use crate::shape::{Builder, Paint, paint};

const MONITOR: Paint = paint(0x5c665c, 0.26, 0.35);

fn screws(b: &mut Builder, half: Vec2, ahead: f32) {
    for corner in [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0), vec2(1.0, 1.0)] {
        b.paint(STEEL).along((corner * half).extend(ahead), Vec3::NEG_Z, |b| rivet(b, 0.005));
    }
}

fn dial(b: &mut Builder, face: Face, bezel: Paint) {
    let r = face.metres().x / 2.0;
    b.within(face.frame() * Affine3A::from_rotation_x(FRAC_PI_2), |b| {
        let rim = [
            (r - 0.002, 0.002),
            (r + 0.001, -0.004),
            (r + 0.007, -0.007),
            (r + 0.012, -0.004),
            (r + 0.014, 0.006),
        ];
        b.paint(bezel).lathe(&rim.map(Vec2::from), 44);
        // Lit from behind, so that it can be read when the lamps are out.
        b.paint(Paint { glow: 0.07, ..paint(0xf2e6c4, 0.0, 0.05) });
        b.lathe(&[(0.0, 0.0), (0.8 * r, 0.0), (r, 0.0)].map(Vec2::from), 28);
        let drum = [
            (r, 0.004),
            (r + 0.022, 0.007),
            (r + 0.023, 0.014),
            (r + 0.008, 0.016),
            (r + 0.008, 0.085),
            (0.03, 0.09),
            (0.03, 0.26),
        ];
        b.paint(CASE).lathe(&drum.map(Vec2::from), 36);
        for nth in 0..6 {
            let round = Vec2::from_angle(TAU * nth as f32 / 6.0) * (r + 0.018);
            b.paint(STEEL).along((round.x, 0.007, round.y), Vec3::NEG_Y, |b| rivet(b, 0.0036));
        }
    });
}

/// The dark of a screen.
fn glass(b: &mut Builder, half: Vec2) {
    b.paint(Paint { glow: 0.1, ..paint(0x081412, 0.0, 0.0) }).sheet([1, 1], |_, x, y| {
        ((half * (vec2(x as f32, y as f32) * 2.0 - 1.0)).extend(0.0), Vec3::NEG_Z)
    });
}

/// A rim round a flat screen, `wide` metres wide, on a case `deep` metres deep.
fn screen(b: &mut Builder, face: Face, wide: f32, deep: f32) {
    let half = face.metres() / 2.0;
    b.within(face.frame(), |b| {
        glass(b, half);
        b.paint(CASE).at((0.0, 0.0, deep / 2.0 + 0.002), |b| {
            b.block((2.0 * (half + wide)).extend(deep), 0.004)
        });
        let corners =
            [(0.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0), (0.0, -1.0)];
        b.paint(STEEL)
            .pipe(&corners.map(|it| (Vec2::from(it) * (half + 0.002)).extend(0.002)), 0.0022);
    });
}

fn knob(b: &mut Builder, radius: f32) {
    let profile = [(1.35, 0.0), (1.3, 0.25), (1.0, 0.3), (0.9, 1.3), (0.0, 1.35)];
    b.paint(RUBBER).lathe(&profile.map(|it| Vec2::from(it) * radius), 14);
    b.paint(paint(0xe8e4d8, 0.0, 0.2))
        .at((0.0, 1.36 * radius, 0.45 * radius), |b| b.slab(vec3(0.16, 0.05, 0.8) * radius));
}

fn monitor(b: &mut Builder) {
    let half = SONAR.metres() / 2.0;
    b.within(SONAR.frame(), |b| {
        let size = vec3(2.0 * half.x + 0.05, 2.0 * half.y + 0.1, 0.11);
        glass(b, half);
        b.paint(MONITOR).at((0.0, -0.024, 0.058), |b| b.block(size, 0.014));
        b.paint(CASE).at((0.03, -0.02, 0.19), |b| b.block((0.28, 0.36, 0.2), 0.02));
        let corners =
            [(0.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0), (0.0, -1.0)];
        b.paint(RUBBER)
            .pipe(&corners.map(|it| (Vec2::from(it) * (half + 0.006)).extend(0.004)), 0.007);
        b.at((0.0, -0.024, 0.0), |b| screws(b, size.truncate() / 2.0 - 0.013, 0.003));
        for (x, radius) in [(-0.115, 0.013), (-0.065, 0.013), (0.115, 0.016)] {
            b.along((x, -half.y - 0.042, 0.003), Vec3::NEG_Z, |b| {
                b.within(Affine3A::from_rotation_y(x * 30.0), |b| knob(b, radius))
            });
        }
        for nth in 0..9 {
            b.paint(RUBBER).at((-0.02 + 0.011 * nth as f32, -half.y - 0.042, 0.003), |b| {
                b.slab((0.005, 0.034, 0.002))
            });
        }
        for nth in 0..7 {
            b.at((-size.x / 2.0, 0.1 - 0.018 * nth as f32, 0.06), |b| b.slab((0.002, 0.007, 0.06)));
        }
    });
}

fn console(b: &mut Builder) {
    b.within(RETURN.frame(), |b| {
        b.paint(FRAME).at((0.0, -0.09, 0.04), |b| b.block((0.83, 0.32, 0.05), 0.012));
        b.paint(CASE).at((0.0, -0.24, 0.15), |b| b.block((0.76, 0.42, 0.2), 0.012));
        // Under the read-outs: breakers, a grille and the maker's plate.
        for x in (0..8).map(|nth| -0.36 + 0.026 * nth as f32) {
            b.paint(RUBBER).at((x, -0.13, 0.012), |b| b.slab((0.02, 0.07, 0.012)));
            b.paint(if x < -0.3 { RED } else { STEEL })
                .at((x, -0.115, 0.0), |b| b.slab((0.012, 0.014, 0.022)));
        }
        (0..7).for_each(|nth| {
            b.paint(RUBBER)
                .at((0.27, -0.09 - 0.017 * nth as f32, 0.015), |b| b.slab((0.2, 0.008, 0.003)))
        });
        b.at((0.0, -0.125, 0.014), |b| {
            b.paint(BRASS).slab((0.2, 0.056, 0.004));
            b.paint(RUBBER).at((0.0, 0.0, -0.003), |b| b.letters("SM-2 0417", 0.019));
            screws(b, vec2(0.092, 0.02), -0.002);
        });
        b.paint(YELLOW).pipe(
            &[(-0.34, 0.02), (-0.34, -0.05), (0.34, -0.05), (0.34, 0.02)]
                .map(|(x, z)| vec3(x, -0.225, z)),
            0.009,
        );
        b.paint(BRASS).pipe(
            &[(-0.4, 0.04), (-0.4, 0.012), (0.4, 0.012), (0.4, 0.04)]
                .map(|(x, z)| vec3(x, 0.069, z)),
            0.005,
        );
        for x in [-0.402, -0.168, 0.168, 0.402] {
            [-0.045, 0.045].into_iter().for_each(|y| {
                b.paint(STEEL).along((x, y, 0.015), Vec3::NEG_Z, |b| rivet(b, 0.005))
            });
        }
        // The wings on which the levers stand.
        for side in [-1.0, 1.0] {
            b.paint(FRAME).at((side * 0.68, -0.26, 0.05), |b| b.block((0.54, 0.36, 0.34), 0.014));
            b.at((side * 0.66, -0.2, -0.122), |b| {
                b.paint(CASE).block((0.38, 0.16, 0.012), 0.004);
                screws(b, vec2(0.175, 0.066), -0.006);
                (-4..=4).for_each(|nth| {
                    b.paint(RUBBER)
                        .at((0.034 * nth as f32, 0.0, -0.006), |b| b.slab((0.014, 0.1, 0.002)))
                });
            });
            [0.44, 0.62, 0.8]
                .into_iter()
                .for_each(|x| b.paint(STEEL).at((side * x, -0.08, 0.17), |b| bolt(b, 0.008)));
        }
    });
    [MOTION, RETURN, BASKET].into_iter().for_each(|face| screen(b, face, 0.008, 0.016));
}

fn ejector(b: &mut Builder) {
    b.within(EJECT.frame(), |b| {
        b.paint(YELLOW).at((0.0, -0.042, 0.062), |b| b.block((0.23, 0.135, 0.12), 0.008));
        for nth in -3..=3 {
            b.paint(RUBBER).sheet([1, 1], |_, x, y| {
                (
                    vec3(
                        nth as f32 * 0.029 - 0.018 + 0.014 * x as f32 + 0.022 * y as f32,
                        -0.1 + 0.076 * y as f32,
                        0.0012,
                    ),
                    Vec3::NEG_Z,
                )
            });
        }
    });
}

pub fn build(b: &mut Builder) {
    for (face, bezel) in DIALS.into_iter().zip([BRASS, BRASS, STEEL, STEEL]) {
        dial(b, face, bezel);
    }
    [OXYGEN_PLATE, BATTERY_PLATE].into_iter().for_each(|face| screen(b, face, 0.006, 0.05));
    screen(b, COMPASS, 0.01, 0.025);
    b.within(COMPASS.frame(), |b| screws(b, COMPASS.metres() / 2.0 + 0.006, 0.002));
    monitor(b);
    ejector(b);
    console(b);
}
