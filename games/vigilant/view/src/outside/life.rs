//! What grows on the seabed, and what swims over it. None of it is solid.

use std::f32::consts::TAU;
use std::sync::Arc;

use glam::{Affine3A, Quat, Vec2, Vec3, Vec3Swizzles, vec2, vec3};
use quintette_sim::Random;
use vigilant_rules::Sea;
use vigilant_rules::site::{Site, Solid, fractal};

use crate::render::{Draw, Mesh, Scene, Sprite};
use crate::shape::{self, Builder, Paint, paint};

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

/// A stalk with fronds all the way up, tall enough to stand in the porthole where the seabed falls
/// away under it.
fn giant_kelp(builder: &mut Builder, random: &mut Random, height: f32) {
    builder.paint(paint(*random.pick(&[0x7c7428, 0x5c6c28]), 0.0, 0.3));
    let phase = random.range(0.0, TAU);
    let stalk = |up: f32| vec3(0.012 * up * up + 0.25 * (up * 0.7 + phase).sin(), up, 0.0);
    builder.tube(&[0.0, 0.25, 0.5, 0.75, 1.0].map(|share| stalk(share * height)), 0.04, 3);
    for nth in 1..=(height / 0.9) as u32 {
        let (foot, way) = (stalk(nth as f32 * 0.9), Vec2::from_angle(phase + 2.4 * nth as f32));
        let out = vec3(way.x + 0.5, 1.1, way.y) * 0.75;
        let spine =
            [(foot, 0.03), (foot + out * 0.5 - Vec3::Y * 0.1, 0.34), (foot + out * 1.3, 0.0)];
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
            _ if patch + lush * 0.5 < 0.05 => {}
            2..4 if (-62.0..-19.0).contains(&ground.y) => {
                let height = random.range(7.0, 14.0);
                giant_kelp(builder, random, height);
            }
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

pub fn jellyfish() -> Arc<Mesh> {
    shape::mesh(|builder| {
        let bell = [(0.0, 0.12), (0.42, 0.0), (0.5, 0.06), (0.44, 0.26), (0.26, 0.42), (0.0, 0.48)];
        builder
            .paint(Paint { glow: 0.012, ..paint(0x90a4dc, 0.0, 0.8) })
            .lathe(&bell.map(Vec2::from), 12);
        builder.paint(Paint { glow: 0.03, ..paint(0xd890c8, 0.0, 0.0) });
        for nth in (0..7).map(|nth| nth as f32) {
            let way = Vec2::from_angle(nth * 0.9) * (0.1 + 0.04 * nth);
            let arm = [0.1, -0.3, -0.7, -1.1, -1.6]
                .map(|y: f32| vec3(way.x + 0.07 * (y * 5.0 + nth).sin(), y, way.y));
            builder.tube(&arm, 0.016, 3);
        }
    })
}

/// A few drift in open water at every depth, in a cube that repeats for ever.
pub fn draw_jellyfish(scene: &mut Scene, site: &Site, mesh: &Arc<Mesh>) {
    const CUBE: f32 = 76.0;
    let (mut random, camera) = (Random::new(21), scene.camera);
    for _ in 0..44 {
        let home = Vec3::from([(); 3].map(|_| random.range(0.0, CUBE)));
        let (size, lean) =
            (random.range(0.35, 0.8), Quat::from_rotation_z(random.range(-0.5, 0.5)));
        let offset = home + Vec3::X * 0.04 * scene.time - camera.position;
        let offset = offset - (offset / CUBE).round() * CUBE;
        let (at, distance) = (camera.position + offset, offset.length());
        // It shrinks away at the cube's edge, and before it can come aboard.
        let shown = ((CUBE / 2.0 - distance) / 8.0).min(distance - 2.2).min(1.0);
        if shown > 0.0
            && at.y < -2.0
            && camera.sees(at, 1.5)
            && at.y > site.terrain.height(at.xz()) + 2.0
        {
            let beat = 0.12 * (scene.time * 1.7 + home.x).sin();
            let size = vec3(1.0 + beat, 1.0 - beat, 1.0 + beat) * size * shown;
            scene
                .outside
                .push(Draw::new(mesh, Affine3A::from_scale_rotation_translation(size, lean, at)));
            scene.sprites.push(Sprite::light(at, 2.4 * size.x, vec3(0.06, 0.1, 0.2)));
        }
    }
}

/// A shoal circles over each wreck and beside the beacons of the safe route.
pub fn draw_shoals(scene: &mut Scene, sea: &Sea, shoal: &Arc<Mesh>) {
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
