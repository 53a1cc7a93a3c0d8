//! The hull itself: the porthole, the domed bulkhead, its stiffeners and its ribs.

use std::f32::consts::{FRAC_PI_2, TAU};

use glam::{Affine3A, Vec2, Vec3, vec2, vec3};

use super::layout::{GLASS, PORTHOLE_DEGREES};
use super::{BRASS, FRAME, RUBBER, STEEL, WALL};
use crate::shape::Builder;

/// The bulkhead's radius and distance ahead, from the porthole's seat round to behind the pilot.
const DOME: [(f32, f32); 10] = [
    (0.5, 1.03),
    (0.66, 1.0),
    (0.82, 0.94),
    (0.97, 0.85),
    (1.1, 0.73),
    (1.2, 0.58),
    (1.27, 0.4),
    (1.31, 0.2),
    (1.32, 0.0),
    (1.32, -0.5),
];

/// The point of the wall `share` of the way along [`DOME`] and `turn` of the way round from
/// starboard, and the way into the cabin from it.
pub fn wall(share: f32, turn: f32) -> (Vec3, Vec3) {
    let nth = (share as usize).min(DOME.len() - 2);
    let [from, to] = [DOME[nth], DOME[nth + 1]].map(Vec2::from);
    let (at, inward) = (from.lerp(to, share - nth as f32), -(to - from).perp().normalize());
    let round = Vec2::from_angle(turn * TAU);
    ((round * at.x).extend(at.y), (round * inward.x).extend(inward.y))
}

/// A hexagonal head on a washer, standing on the origin.
pub fn bolt(builder: &mut Builder, radius: f32) {
    let scaled =
        |profile: &[(f32, f32)]| Vec::from_iter(profile.iter().map(|it| Vec2::from(*it) * radius));
    builder.lathe(&scaled(&[(1.45, 0.0), (1.4, 0.2), (0.8, 0.22)]), 10);
    builder.lathe(&scaled(&[(1.0, 0.2), (1.0, 0.85), (0.75, 1.0), (0.0, 1.0)]), 6);
}

pub fn rivet(builder: &mut Builder, radius: f32) {
    builder.lathe(&[(1.0, 0.0), (0.7, 0.5), (0.0, 0.7)].map(|it| Vec2::from(it) * radius), 6);
}

/// A profile of radii and distances ahead, turned about the line of sight, that faces the pilot
/// as its radius grows.
fn round_the_porthole(builder: &mut Builder, profile: &[(f32, f32)], sides: usize) {
    let profile = Vec::from_iter(profile.iter().map(|it| Vec2::from(*it)));
    builder.within(Affine3A::from_rotation_x(FRAC_PI_2), |it| it.lathe(&profile, sides));
}

pub fn build(b: &mut Builder) {
    let glass = GLASS * PORTHOLE_DEGREES.to_radians().tan();
    round_the_porthole(
        b.paint(RUBBER),
        &[(glass + 0.035, GLASS + 0.12), (glass, GLASS), (glass + 0.012, GLASS - 0.012)],
        96,
    );
    let seat = [
        (glass + 0.008, 0.992),
        (glass + 0.012, 0.965),
        (glass + 0.02, 0.955),
        (glass + 0.034, 0.955),
        (glass + 0.04, 0.968),
    ];
    round_the_porthole(b.paint(BRASS), &seat, 96);
    round_the_porthole(
        b.paint(FRAME),
        &[(glass + 0.038, 0.966), (0.515, 0.966), (0.526, 0.976), (0.526, 1.03)],
        96,
    );
    b.paint(STEEL);
    for nth in 0..24 {
        let round = Vec2::from_angle(TAU * (nth as f32 + 0.5) / 24.0);
        b.along((round * 0.485).extend(0.966), Vec3::NEG_Z, |b| bolt(b, 0.0145));
    }

    // Two stiffeners clamp the bulkhead, and ribs follow it round.
    for (share, depth) in [(1.25, 0.025), (3.6, 0.04), (5.7, 0.075), (7.6, 0.075)] {
        let edge = |along: f32, raised: f32| {
            let (at, inward) = wall(share + along, 0.0);
            vec2(at.x, at.z) + vec2(inward.x, inward.z) * raised
        };
        let profile = [edge(-0.17, 0.0), edge(-0.16, depth), edge(0.16, depth), edge(0.17, 0.0)];
        round_the_porthole(b.paint(FRAME), &profile.map(Into::into), 96);
        for nth in 0..56 {
            let (at, inward) = wall(share, nth as f32 / 56.0);
            b.paint(STEEL).along(at + inward * depth, inward, |b| rivet(b, 0.012));
        }
    }
    // The straps over the seams between its plates.
    for turn in (0..12).map(|nth| (nth as f32 + 0.5) / 12.0) {
        let across = vec3(-(turn * TAU).sin(), (turn * TAU).cos(), 0.0);
        b.paint(WALL).sheet([3, 28], |_, column, row| {
            let (at, inward) = wall(row as f32 / 4.0, turn);
            let (side, raised) =
                [(-0.036, 0.0), (-0.028, 0.01), (0.028, 0.01), (0.036, 0.0)][column];
            (
                at + across * side + inward * raised,
                inward + across * side * (40.0 - 3300.0 * raised),
            )
        });
        for nth in 1..18 {
            let (at, inward) = wall(nth as f32 * 0.32, turn);
            b.along(at + inward * 0.01, inward, |b| rivet(b, 0.009));
        }
    }
    round_the_porthole(b.paint(WALL), &DOME, 144);
}
