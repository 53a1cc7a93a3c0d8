//! Where the eye is, and how what it sees lands on the screen.

use egui::{Pos2, Rect, pos2, vec2};
use glam::{Mat4, Quat, Vec3, Vec4};

use crate::cabin::layout::{CENTRE, DESIGN, FOCAL, PORTHOLE_DEGREES};
use crate::render::Scene;

const NEAR: f32 = 0.1;
const FAR: f32 = 300.0;
/// The head turns on a neck this far behind the eyes, which gives the cabin its depth.
const NECK: f32 = 0.07;

#[derive(Clone, Copy, Debug)]
pub struct Camera {
    pub screen: Rect,
    /// In points, and where the gaze falls.
    pub focal: f32,
    pub centre: Pos2,
    /// Of the hull, in the world.
    pub position: Vec3,
    pub hull: Quat,
    /// Of the head, aboard.
    pub lean: Vec3,
    head: Quat,
    /// The angle from straight ahead within which the water shows.
    opening: f32,
}

impl Camera {
    /// The whole of the cabin's design fits any screen. `look` is to starboard and up, in radians.
    pub fn aboard(screen: Rect, position: Vec3, hull: Quat, look: egui::Vec2) -> Self {
        let scale = (screen.size() / DESIGN).min_elem();
        let head = Quat::from_rotation_y(look.x) * Quat::from_rotation_x(-look.y);
        Self {
            screen,
            focal: FOCAL * scale,
            centre: screen.center() + (CENTRE.to_vec2() - DESIGN / 2.0) * scale,
            position,
            hull,
            lean: (head * Vec3::Z - Vec3::Z) * NECK,
            head,
            opening: (PORTHOLE_DEGREES + 5.0).to_radians(),
        }
    }

    /// In open water, with no cabin round it.
    pub fn adrift(screen: Rect, position: Vec3, toward: Vec3) -> Self {
        let way = (toward - position).normalize_or(Vec3::Z);
        let hull = Quat::from_rotation_y(way.x.atan2(way.z)) * Quat::from_rotation_x(-way.y.asin());
        let focal = 0.95 * screen.size().max_elem();
        let opening = (screen.size().length() / 2.0 / focal).atan();
        let aboard = Self::aboard(screen, position, hull, egui::Vec2::ZERO);
        Self { focal, centre: screen.center(), opening, ..aboard }
    }

    pub fn eye(&self) -> Vec3 {
        self.to_world(self.lean)
    }

    pub fn to_world(self, aboard: Vec3) -> Vec3 {
        self.position + self.hull * aboard
    }

    pub fn to_cabin(self, world: Vec3) -> Vec3 {
        self.hull.inverse() * (world - self.position)
    }

    /// A point aboard as the eye has it: across, up and ahead.
    pub fn to_eye(self, aboard: Vec3) -> Vec3 {
        self.head.inverse() * (aboard - self.lean)
    }

    /// Where a point that is ahead of the eye shows.
    pub fn to_screen(self, seen: Vec3) -> Pos2 {
        self.centre + vec2(seen.x, -seen.y) * (self.focal / seen.z.max(NEAR))
    }

    /// Where a point aboard shows, if it is ahead.
    pub fn project(&self, aboard: Vec3) -> Option<Pos2> {
        Some(self.to_eye(aboard)).filter(|seen| seen.z > NEAR).map(|seen| self.to_screen(seen))
    }

    /// Some of a ball in the water may show.
    pub fn sees(&self, centre: Vec3, radius: f32) -> bool {
        let (at, (sin, cos)) = (self.to_cabin(centre), self.opening.sin_cos());
        at.length() < Scene::SIGHT + radius && at.truncate().length() * cos - at.z * sin < radius
    }

    /// The gaze's place and the focal length, in clip space.
    fn lens(&self) -> (Pos2, egui::Vec2) {
        let half = self.screen.size() / 2.0;
        let shift = (self.centre - self.screen.center()) / half;
        (pos2(shift.x, -shift.y), egui::Vec2::splat(self.focal) / half)
    }

    fn projection(&self) -> Mat4 {
        let ((shift, zoom), depth) = (self.lens(), FAR / (FAR - NEAR));
        let ahead = Vec4::new(shift.x, shift.y, depth, 1.0);
        Mat4::from_cols(Vec4::X * zoom.x, Vec4::Y * zoom.y, ahead, Vec4::Z * -NEAR * depth)
    }

    /// For places in the world, less the eye's.
    pub fn clip_from_water(&self) -> Mat4 {
        self.projection() * Mat4::from_quat((self.hull * self.head).inverse())
    }

    pub fn clip_from_cabin(&self) -> Mat4 {
        self.projection() * Mat4::from_rotation_translation(self.head, self.lean).inverse()
    }

    /// The ray through the middle of the screen comes last, after what each edge adds to it.
    pub fn rays(&self) -> [Vec3; 3] {
        let (shift, zoom) = self.lens();
        let middle = Vec3::new(-shift.x / zoom.x, -shift.y / zoom.y, 1.0);
        [Vec3::X / zoom.x, Vec3::Y / zoom.y, middle].map(|ray| self.hull * self.head * ray)
    }
}
