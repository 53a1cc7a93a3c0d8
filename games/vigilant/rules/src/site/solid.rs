//! What the hull can strike, the sonar can hear and a clue can hide behind.

use glam::{Quat, Vec2, Vec3, Vec3Swizzles, Vec4};
use parry3d::math::Pose;
use parry3d::query::{PointQuery, Ray, RayCast};
use parry3d::shape::{Ball, Cuboid};

use crate::content::{Model, Shape};

/// A hull counts as this many boxes along its length.
const HULL_SLICES: u32 = 12;

#[derive(Clone, Copy, Debug)]
pub struct Solid {
    pub pose: Pose,
    /// Of a box; a boulder has none.
    half: Option<Vec3>,
    /// Of a ball that holds it whole.
    pub radius: f32,
    /// The wreck that it is part of.
    pub wreck: Option<u8>,
}

/// The middle and half size of each box that stands for a hull.
fn slices(sections: &[Vec4]) -> Vec<(Vec3, Vec3)> {
    let (stern, bow) = (sections[0].x, sections[sections.len() - 1].x);
    let length = (bow - stern) / HULL_SLICES as f32;
    let slices = (0..HULL_SLICES).filter_map(|nth| {
        let z = stern + length * (nth as f32 + 0.5);
        let pair = sections.windows(2).find(|pair| z <= pair[1].x)?;
        let [_, beam, keel, deck] =
            pair[0].lerp(pair[1], (z - pair[0].x) / (pair[1].x - pair[0].x)).into();
        let half = Vec3::new(beam * 0.95, (deck - keel) / 2.0, length / 2.0);
        Some((Vec3::new(0.0, (deck + keel) / 2.0, z), half))
    });
    slices.collect()
}

impl Solid {
    pub(super) fn boulder(centre: Vec3, radius: f32) -> Self {
        Self { pose: Pose::from_translation(centre), half: None, radius, wreck: None }
    }

    /// The solid parts of `model`, each as the box round it.
    pub fn of_model(model: &Model, pose: Pose, wreck: Option<u8>) -> Vec<Self> {
        let mut solids = Vec::new();
        for part in model.parts.iter().filter(|part| part.solid) {
            let whole = |half: Vec3| vec![(Vec3::ZERO, half)];
            let boxes = match &part.shape {
                Shape::Box(size) => whole(*size / 2.0),
                Shape::Wedge([x, y, z, ..]) => whole(Vec3::new(*x, *y, *z) / 2.0),
                Shape::Cylinder(size) => whole(Vec3::new(size.x, size.y / 2.0, size.x)),
                Shape::Ball(radii) => whole(*radii),
                Shape::Hull(sections) => slices(sections),
                _ => Vec::new(),
            };
            for (at, turn) in part.copies() {
                for (middle, half) in &boxes {
                    let at = at + turn * *middle;
                    let other = Quat::from_xyzw(turn.x, -turn.y, -turn.z, turn.w);
                    let sides = [(at, turn), (at.with_x(-at.x), other)];
                    solids.extend(sides[..=usize::from(part.mirror)].iter().map(|(at, turn)| {
                        Self {
                            pose: pose * Pose::from_parts(*at, *turn),
                            half: Some(*half),
                            radius: half.length(),
                            wreck,
                        }
                    }));
                }
            }
        }
        solids
    }

    pub fn is_boulder(&self) -> bool {
        self.half.is_none()
    }

    /// Seen from above, it may come within `reach` of `at`.
    pub fn is_near(&self, at: Vec2, reach: f32) -> bool {
        let reach = reach + self.radius;
        self.pose.translation.xz().distance_squared(at) < reach * reach
    }

    /// The way out for a ball that overlaps it, and how far.
    pub fn contact(&self, centre: Vec3, radius: f32) -> Option<(Vec3, f32)> {
        if !self.is_near(centre.xz(), radius) {
            return None;
        }
        let nearest = match self.half {
            Some(half) => Cuboid::new(half).project_point(&self.pose, centre, false),
            None => Ball::new(self.radius).project_point(&self.pose, centre, false),
        };
        let out = if nearest.is_inside { -1.0 } else { 1.0 };
        let offset = centre - nearest.point;
        let depth = radius - out * offset.length();
        (depth > 0.0).then(|| ((offset * out).normalize_or(Vec3::Y), depth))
    }

    /// How far a ray goes before it strikes, if it does within `length`.
    pub fn cast(&self, from: Vec3, way: Vec3, length: f32) -> Option<f32> {
        if !self.is_near(from.xz(), length * way.xz().length()) {
            return None;
        }
        let ray = Ray::new(from, way);
        match self.half {
            Some(half) => Cuboid::new(half).cast_ray(&self.pose, &ray, length, true),
            None => Ball::new(self.radius).cast_ray(&self.pose, &ray, length, true),
        }
    }
}
