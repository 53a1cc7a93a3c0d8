//! The steel locker on each wreck: its strap, the cut across it, and its doors.

use std::sync::Arc;

use glam::{Affine3A, Quat, Vec3, vec3};
use vigilant_rules::site::Spot;

use crate::render::{Draw, Mesh, Scene};
use crate::shape::{self, Builder, Paint, glowing, paint};

/// Round the middle of its doors, which face ahead.
const SIZE: Vec3 = vec3(3.0, 1.7, 1.1);
const STRAP: f32 = 0.62;
const STEEL: Paint = Paint { growth: 0.2, ..paint(0x4f6a70, 0.36, 0.3) };

pub struct Lockers {
    case: Arc<Mesh>,
    door: Arc<Mesh>,
    strap: Arc<Mesh>,
    kerf: Arc<Mesh>,
}

fn case() -> Arc<Mesh> {
    let mut b = Builder::new(0.3);
    b.paint(STEEL).at((0.0, 0.0, -SIZE.z), |b| b.slab(SIZE.with_z(0.1)));
    for side in [-0.5, 0.5] {
        b.at((SIZE.x * side, 0.0, -SIZE.z / 2.0), |b| b.slab((0.14, SIZE.y + 0.1, SIZE.z + 0.1)));
        b.at((0.0, SIZE.y * side, -SIZE.z / 2.0), |b| b.slab((SIZE.x + 0.1, 0.14, SIZE.z + 0.14)));
    }
    b.finish_shaded(0.08)
}

/// From its hinge, reaching to starboard.
fn door() -> Arc<Mesh> {
    shape::mesh(|b| {
        let middle = SIZE.x / 4.0;
        b.paint(STEEL)
            .at((middle, 0.0, 0.0), |b| b.slab((SIZE.x / 2.0 - 0.03, SIZE.y - 0.12, 0.07)));
        b.paint(paint(0x39494e, 0.45, 0.3));
        for y in [-0.55, 0.55] {
            b.at((middle - 0.1, y, 0.06), |b| b.slab((SIZE.x / 2.0 - 0.25, 0.12, 0.06)));
            b.at((0.02, y, 0.08), |b| b.cylinder(0.08, 0.3));
            for x in [0.3, 0.7, 1.1] {
                b.at((x, y, 0.09), |b| b.ball(0.035));
            }
        }
        b.pipe(
            &[(0.0, -0.2), (0.12, -0.2), (0.12, 0.2), (0.0, 0.2)]
                .map(|(z, y)| vec3(0.85, y, z + 0.03)),
            0.025,
        );
    })
}

/// One half, from the cut to starboard.
fn strap() -> Arc<Mesh> {
    shape::mesh(|b| {
        for nth in 0..4 {
            b.paint(paint([0xe0b020, 0x202224][nth % 2], 0.22, 0.4));
            b.at((0.07 + 0.14 * nth as f32, 0.0, 0.09), |b| b.slab((0.138, STRAP, 0.09)));
        }
        b.paint(paint(0x9a9a94, 0.3, 0.7));
        [-0.18, 0.18].into_iter().for_each(|y| b.at((0.48, y, 0.14), |b| b.ball(0.06)));
    })
}

/// Where the cut has got to, when it is `done` from 0 to 1.
pub fn cut_at(door: &Spot, done: f32) -> Vec3 {
    door.at + door.rotation * vec3(0.0, STRAP * (0.5 - done), 0.16)
}

impl Lockers {
    pub fn new() -> Self {
        let kerf = shape::mesh(|b| {
            b.paint(glowing(0xff6a1c, 1.0)).at((0.0, -0.5, 0.0), |b| b.slab((0.045, 1.0, 0.02)))
        });
        Self { case: case(), door: door(), strap: strap(), kerf }
    }

    /// `cut`, the `heat` of the cut and `open` each go from 0 to 1.
    pub fn draw(&self, scene: &mut Scene, door: &Spot, [cut, heat, open]: [f32; 3]) {
        let place = Affine3A::from_rotation_translation(door.rotation, door.at);
        scene.outside.push(Draw::new(&self.case, place));
        for half in [Quat::IDENTITY, Quat::from_rotation_z(std::f32::consts::PI)] {
            let hinge = Affine3A::from_rotation_translation(
                Quat::from_rotation_y(-2.1 * open),
                Vec3::X * -SIZE.x / 2.0,
            );
            let leaf = place * Affine3A::from_quat(half) * hinge;
            let turned = Quat::from_rotation_z(std::f32::consts::PI);
            let strap = leaf * Affine3A::from_rotation_translation(turned, Vec3::X * SIZE.x / 2.0);
            scene.outside.extend([Draw::new(&self.door, leaf), Draw::new(&self.strap, strap)]);
        }
        if cut > 0.0 && open == 0.0 {
            let (size, top) = (vec3(1.0, STRAP * cut, 1.0), vec3(0.0, STRAP / 2.0, 0.135));
            let kerf = place * Affine3A::from_scale_rotation_translation(size, Quat::IDENTITY, top);
            scene.outside.push(Draw::new(&self.kerf, kerf).glowing(heat));
        }
    }
}
