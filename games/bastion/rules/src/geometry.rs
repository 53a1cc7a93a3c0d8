//! Places and paths, in pixels of the world. Only arithmetic and square roots are used, which give
//! the same bits on every platform.

use std::ops::{Add, Mul, Sub};

use serde::{Deserialize, Serialize};

pub const WIDTH: f32 = 480.0;
pub const HEIGHT: f32 = 270.0;

/// How far before and after a corner a path starts to bend.
const BEND: f32 = 20.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "[f32; 2]", into = "[f32; 2]")]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    pub fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    pub fn distance(self, other: Self) -> f32 {
        (self - other).dot(self - other).sqrt()
    }

    pub fn is_within(self, reach: f32, other: Self) -> bool {
        (self - other).dot(self - other) <= reach * reach
    }

    /// The step of length 1 that leads to `other`; none if they are the same place.
    pub fn heading(self, other: Self) -> Self {
        (other - self) * (1.0 / self.distance(other).max(0.001))
    }

    /// Moved by `step` towards `goal`, and no further.
    pub fn towards(self, goal: Self, step: f32) -> Self {
        if self.is_within(step, goal) { goal } else { self + self.heading(goal) * step }
    }

    pub fn mix(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }

    pub fn is_in_world(self) -> bool {
        (0.0..=WIDTH).contains(&self.x) && (0.0..=HEIGHT).contains(&self.y)
    }
}

impl From<[f32; 2]> for Point {
    fn from([x, y]: [f32; 2]) -> Self {
        Self { x, y }
    }
}

impl From<Point> for [f32; 2] {
    fn from(point: Point) -> Self {
        [point.x, point.y]
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

/// A road or a flight route, with its corners rounded.
#[derive(Clone, Debug)]
pub struct Path {
    /// One point for each pixel of length; at least two.
    points: Vec<Point>,
}

impl Path {
    /// The path through `corners`, of which the caller gives at least two.
    pub fn through(corners: &[Point]) -> Self {
        let (first, last) = (corners[0], corners[corners.len() - 1]);
        let mut bent = Vec::new();
        for three in corners.windows(3) {
            let corner = three[1];
            let cut = |to: Point| corner.towards(to, BEND.min(corner.distance(to) / 2.0));
            let (from, to) = (cut(three[0]), cut(three[2]));
            let shares = (0..=12).map(|step| step as f32 / 12.0);
            bent.extend(shares.map(|it| from.mix(corner, it).mix(corner.mix(to, it), it)));
        }
        bent.push(last);

        let (mut points, mut at, mut owed) = (vec![first], first, 1.0);
        for goal in bent {
            while at.distance(goal) >= owed {
                at = at.towards(goal, owed);
                points.push(at);
                owed = 1.0;
            }
            owed -= at.distance(goal);
            at = goal;
        }
        points.push(last);
        Self { points }
    }

    pub fn length(&self) -> f32 {
        (self.points.len() - 1) as f32
    }

    pub fn points(&self) -> &[Point] {
        &self.points
    }

    /// The place `along` pixels from the start and `lane` to the side, and the way forward there.
    pub fn place(&self, along: f32, lane: f32) -> (Point, Point) {
        let along = along.clamp(0.0, self.length());
        let index = (along as usize).min(self.points.len() - 2);
        let (from, forward) = (self.points[index], self.points[index + 1] - self.points[index]);
        let side = Point::new(-forward.y, forward.x);
        (from + forward * (along - index as f32) + side * lane, forward)
    }
}
