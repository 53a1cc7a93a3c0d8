//! What grows on the seabed, and the fish over it. None of it is solid.

use std::f32::consts::TAU;
use std::sync::Arc;

use glam::{Affine3A, Quat, Vec2, Vec3, Vec3Swizzles, vec2, vec3};
use quintette_sim::Random;
use vigilant_rules::Sea;
use vigilant_rules::site::{Site, Solid, fractal};

use crate::render::{Draw, Mesh, Scene};
use crate::shape::{self, Builder, paint};

const SHOAL_RADIUS: f32 = 7.0;

/// From 1 in the light to 0 in the dark.
pub fn lushness(height: f32) -> f32 {
    (1.15 + height / 60.0).clamp(0.0, 1.0)
}

/// A strip that shows from both sides, `width` wide along each point of `spine`.
fn blade(builder: &mut Builder, spine: &[(Vec3, f32)], across: Vec3) {
    for side in [1.0, -1.0] {
        builder.sheet([1, spine.len() - 1], |_, column, row| {
            let (at, width) = spine[row];
            let along = spine[(row + 1).min(spine.len() - 1)].0 - spine[row.saturating_sub(1)].0;
            (at + across * width * (column as f32 - 0.5), across.cross(along) * side)
        });
    }
}

fn kelp(builder: &mut Builder, random: &mut Random) {
    builder.paint(paint(*random.pick(&[0x6c7a2c, 0x80742a, 0x4c6e34]), 0.0, 0.3));
    for _ in 0..3 {
        let (height, way) = (random.range(1.2, 3.2), Vec2::from_angle(random.range(0.0, TAU)));
        let lean = vec3(way.x + 0.8, 0.0, way.y) * 0.22 * height;
        let spine = [(0.0, 0.04), (0.3, 0.2), (0.6, 0.24), (0.85, 0.15), (1.0, 0.0)]
            .map(|(up, width): (f32, f32)| (Vec3::Y * up * height + lean * up * up, width));
        blade(builder, &spine, vec3(-way.y, 0.0, way.x));
    }
}

fn sea_fan(builder: &mut Builder, random: &mut Random) {
    builder.paint(paint(*random.pick(&[0xd0604c, 0xe09a48, 0xb0588c, 0xd8ccb4]), 0.0, 0.1));
    let (size, way) = (random.range(0.6, 1.3), Vec2::from_angle(random.range(0.0, TAU)));
    let across = vec3(way.x, 0.0, way.y);
    for nth in -3..=3 {
        let spread = Vec2::from_angle(nth as f32 * 0.3 + random.range(-0.1, 0.1));
        let tip = (Vec3::Y * spread.x + across * spread.y) * size * random.range(0.8, 1.1);
        blade(
            builder,
            &[(Vec3::ZERO, 0.04), (tip * 0.6 - Vec3::Y * 0.08, 0.07), (tip, 0.02)],
            across,
        );
    }
}

fn sponges(builder: &mut Builder, random: &mut Random) {
    builder.paint(paint(*random.pick(&[0xd8c070, 0xc8c4b4, 0xc88450]), 0.0, 0.1));
    for _ in 0..2 {
        let (size, lean) =
            (random.range(0.35, 0.9), vec3(random.range(-0.4, 0.4), 1.0, random.range(-0.4, 0.4)));
        let profile =
            [(0.08, -0.2), (0.2, 0.6), (0.17, 1.0), (0.0, 0.5)].map(|it| Vec2::from(it) * size);
        builder.along(lean.with_y(0.0) * 0.5, lean, |it| it.lathe(&profile, 6));
    }
}

/// Stones and growths over a square of the seabed, in patches.
pub fn strew(
    builder: &mut Builder,
    site: &Site,
    solids: &[&Solid],
    middle: Vec2,
    half: f32,
    random: &mut Random,
) {
    for _ in 0..16 {
        let at = middle + vec2(random.range(-half, half), random.range(-half, half));
        let (ground, patch) = (site.terrain.ground(at), fractal(at / 22.0, 2, 77));
        let free = solids.iter().all(|solid| solid.contact(ground, 0.5).is_none())
            && site.spots.iter().all(|spot| spot.at.xz().distance(at) > 3.5);
        if !free || site.terrain.slope(at).length() > 1.1 {
            continue;
        }
        let lush = lushness(ground.y);
        builder.shaded(0.9).at(ground, |builder| match random.below(8) {
            0..2 => {
                let size =
                    vec3(random.range(0.2, 0.6), random.range(0.15, 0.35), random.range(0.2, 0.6));
                builder.seabed(0, 1.0, lush).lump(size, 0.35, random.below(999));
            }
            _ if patch + lush * 0.5 < 0.15 => {}
            2..6 if random.range(0.35, 1.0) < lush => kelp(builder, random),
            2..4 | 6 => sea_fan(builder, random),
            7 => sponges(builder, random),
            _ => {}
        });
    }
}

/// Fish on a ring round the upright, so that turning the mesh makes them swim.
pub fn shoal() -> Arc<Mesh> {
    let mut random = Random::new(4);
    shape::mesh(|builder| {
        builder.paint(paint(0xa8bcc4, 0.0, 0.9));
        for _ in 0..46 {
            let round = Quat::from_rotation_y(random.range(0.0, 1.3) + random.range(0.0, 1.3));
            let at =
                round * vec3(-SHOAL_RADIUS * random.range(0.7, 1.15), random.range(-1.3, 1.3), 0.0);
            let size = vec3(0.45, 1.0, 1.0) * random.range(0.34, 0.52);
            builder.within(Affine3A::from_scale_rotation_translation(size, round, at), |builder| {
                let body = [(0.16, -0.66), (0.03, -0.45), (0.15, -0.05), (0.13, 0.25), (0.0, 0.5)];
                builder.along(Vec3::ZERO, Vec3::Z, |it| it.lathe(&body.map(Vec2::from), 4));
            });
        }
    })
}

/// A shoal circles over each wreck and beside the beacons of the safe route.
pub fn draw(scene: &mut Scene, sea: &Sea, shoal: &Arc<Mesh>) {
    let wrecks = sea.mission.wrecks.iter().map(|wreck| (wreck.at, 15.0));
    let beacons = sea.survey.routes.safe.iter().map(|at| (*at + vec2(5.0, -3.0), 8.5));
    for (at, height) in wrecks.chain(beacons) {
        let centre =
            sea.site().terrain.ground(at) + Vec3::Y * (height + (scene.time * 0.2 + at.x).sin());
        if centre.y < -3.0 && scene.camera.sees(centre, SHOAL_RADIUS * 1.3) {
            let turn = Quat::from_rotation_y(scene.time * 0.14 + at.y);
            scene.outside.push(Draw::new(shoal, Affine3A::from_rotation_translation(turn, centre)));
        }
    }
}
