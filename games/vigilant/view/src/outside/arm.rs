//! The telescopic arm, with its cutter and its claw.

use std::sync::Arc;

use glam::{Affine3A, Quat, Vec2, Vec3, vec3};
use quintette_shell::fx::ease;
use vigilant_rules::Job;
use vigilant_rules::site::Task;

use super::locker;
use crate::render::{Draw, Light, Mesh, Scene, Sprite};
use crate::shape::{self, Paint, paint};

/// Aboard. At rest the arm is folded just below the porthole's edge.
const SHOULDER: Vec3 = vec3(1.0, -1.15, 1.2);
const REST: Vec3 = vec3(0.3, -1.5, 2.0);
const YELLOW: Paint = paint(0xe0a818, 0.14, 0.4);
const DARK: Paint = paint(0x2c3034, 0.1, 0.5);
const CHROME: Paint = paint(0xb8c0c4, 0.0, 1.0);
const HEAD: f32 = 0.75;

pub struct Arm {
    /// Along the upright; the boom is one metre long, to be stretched.
    boom: Arc<Mesh>,
    joint: Arc<Mesh>,
    torch: Arc<Mesh>,
    finger: Arc<Mesh>,
    /// From 0 at rest to 1 on `target`, in the world.
    reach: f32,
    target: Vec3,
    cutting: bool,
    grip: f32,
}

fn between(from: Vec3, to: Vec3) -> (Quat, f32) {
    let (way, length) = (to - from).normalize_and_length();
    (Quat::from_rotation_arc(Vec3::Y, way), length)
}

impl Arm {
    pub fn new() -> Self {
        let boom = shape::mesh(|b| {
            b.paint(YELLOW).at((0.0, 0.27, 0.0), |b| b.slab((0.15, 0.54, 0.15)));
            b.paint(DARK).at((0.0, 0.55, 0.0), |b| b.slab((0.18, 0.04, 0.18)));
            b.paint(CHROME).tube(&[Vec3::Y * 0.5, Vec3::Y], 0.05, 10);
            b.paint(DARK).tube(
                &[vec3(-0.1, 0.0, 0.0), vec3(-0.13, 0.5, 0.03), vec3(-0.07, 1.0, 0.0)],
                0.018,
                5,
            );
        });
        let joint = shape::mesh(|b| {
            b.paint(DARK).ball(0.13);
            b.paint(YELLOW).along(Vec3::ZERO, Vec3::X, |b| b.cylinder(0.09, 0.3));
        });
        let torch = shape::mesh(|b| {
            b.paint(DARK)
                .lathe(&[(0.0, 0.0), (0.09, 0.05), (0.09, 0.35), (0.05, 0.42)].map(Vec2::from), 10);
            b.paint(paint(0xc88a50, 0.0, 0.9))
                .lathe(&[(0.045, 0.4), (0.04, 0.6), (0.008, HEAD - 0.04)].map(Vec2::from), 8);
        });
        let finger = shape::mesh(|b| {
            b.paint(CHROME).pipe(
                &[
                    vec3(0.05, 0.0, 0.0),
                    vec3(0.3, 0.3, 0.0),
                    vec3(0.3, 0.6, 0.0),
                    vec3(0.12, 0.8, 0.0),
                ],
                0.035,
            );
        });
        Self {
            boom,
            joint,
            torch,
            finger,
            reach: 0.0,
            target: Vec3::ZERO,
            cutting: false,
            grip: 0.0,
        }
    }

    pub fn advance(&mut self, job: Option<Job>, dt: f32) {
        let job = job.filter(|job| job.mark.spot.task.needs_tool());
        let wanted = job.map_or(0.0, |Job { mark, stall }| {
            self.cutting = matches!(mark.spot.task, Task::Cut { .. });
            if self.cutting {
                self.target = locker::cut_at(&mark.spot, mark.done);
                return if stall.is_none() { 1.0 } else { 0.7 };
            }
            // Out to the item, a pause to close on it, and back with it.
            (self.target, self.grip) = (mark.spot.at, ease::smooth((mark.done - 0.36) / 0.14));
            ease::smooth(mark.done / 0.36) - ease::smooth((mark.done - 0.54) / 0.46)
        });
        self.reach += (wanted - self.reach).clamp(-1.1 * dt, 1.6 * dt);
    }

    /// Where the tool's tip is.
    pub fn tip(&self, scene: &Scene) -> Vec3 {
        scene.camera.to_world(REST).lerp(self.target, self.reach)
    }

    pub fn is_carrying(&self) -> bool {
        !self.cutting && self.grip >= 1.0
    }

    /// Where the arc is, if the cutter is on the strap.
    pub fn arc(&self) -> Option<Vec3> {
        (self.cutting && self.reach > 0.97).then_some(self.target)
    }

    /// `flicker` is the brightness of the arc.
    pub fn draw(&self, scene: &mut Scene, flicker: f32) {
        if self.reach <= 0.0 {
            return;
        }
        let (camera, tip) = (scene.camera, self.tip(scene));
        let shoulder = camera.to_world(SHOULDER);
        let elbow = shoulder.lerp(tip, 0.45) + camera.hull * vec3(0.4, 0.45, 0.0);
        let wrist = tip + (elbow - tip).normalize_or_zero() * HEAD;
        for (from, to) in [(shoulder, elbow), (elbow, wrist)] {
            let (turn, length) = between(from, to);
            let boom =
                Affine3A::from_scale_rotation_translation(vec3(1.0, length, 1.0), turn, from);
            let joint = Affine3A::from_rotation_translation(turn, to);
            scene.outside.extend([Draw::new(&self.boom, boom), Draw::new(&self.joint, joint)]);
        }
        let head = Affine3A::from_rotation_translation(between(wrist, tip).0, wrist);
        if self.cutting {
            scene.outside.push(Draw::new(&self.torch, head));
        } else {
            scene.outside.extend([0.0, 2.1, 4.2].map(|round| {
                let spread = Affine3A::from_rotation_z(-0.5 * (1.0 - self.grip));
                Draw::new(&self.finger, head * Affine3A::from_rotation_y(round) * spread)
            }));
        }
        if let Some(arc) = self.arc() {
            let (at, colour) = (
                arc + (camera.position - arc).clamp_length_max(0.45),
                vec3(0.65, 0.85, 1.25) * flicker,
            );
            scene.glares[0] = Light { at, colour: colour * 3.5 };
            scene.sprites.extend([
                Sprite::light(at, 1.5, colour * 0.7),
                Sprite::light(at, 0.35, Vec3::splat(1.5)),
            ]);
        }
    }
}
