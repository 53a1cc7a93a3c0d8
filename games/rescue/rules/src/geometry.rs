//! Places and boxes in whole numbers.
//!
//! The unit is a sixtieth of a pixel, so a speed in pixels a second is also a step in units a tick.

use std::ops::{Add, Sub};

use serde::{Deserialize, Serialize};

pub const UNITS_PER_PIXEL: i32 = quintette_sim::TICKS_PER_SECOND as i32;

pub const fn pixels(count: i32) -> i32 {
    count * UNITS_PER_PIXEL
}

pub fn to_pixels(units: i32) -> f32 {
    units as f32 / UNITS_PER_PIXEL as f32
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Axis {
    Across,
    Down,
}

impl Axis {
    pub fn other(self) -> Self {
        match self {
            Self::Across => Self::Down,
            Self::Down => Self::Across,
        }
    }

    /// A move of `length` along this axis.
    pub fn step(self, length: i32) -> Point {
        match self {
            Self::Across => Point::new(length, 0),
            Self::Down => Point::new(0, length),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    pub const fn at_pixel(x: i32, y: i32) -> Self {
        Self::new(pixels(x), pixels(y))
    }

    pub fn to_pixels(self) -> [f32; 2] {
        [to_pixels(self.x), to_pixels(self.y)]
    }

    pub fn along(self, axis: Axis) -> i32 {
        match axis {
            Axis::Across => self.x,
            Axis::Down => self.y,
        }
    }

    pub fn distance_squared(self, other: Self) -> i64 {
        i64::from(self.x - other.x).pow(2) + i64::from(self.y - other.y).pow(2)
    }

    pub fn is_within(self, reach: i32, of: Self) -> bool {
        self.distance_squared(of) < i64::from(reach).pow(2)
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rect {
    pub min: Point,
    pub max: Point,
}

impl Rect {
    pub fn around(centre: Point, half: Point) -> Self {
        Self { min: centre - half, max: centre + half }
    }

    pub fn square(centre: Point, half: i32) -> Self {
        Self::around(centre, Point::new(half, half))
    }

    pub fn grown(self, by: i32) -> Self {
        let by = Point::new(by, by);
        Self { min: self.min - by, max: self.max + by }
    }

    pub fn moved(self, by: Point) -> Self {
        Self { min: self.min + by, max: self.max + by }
    }

    /// Boxes that only touch do not overlap.
    pub fn overlaps(&self, other: &Self) -> bool {
        self.overlaps_on(Axis::Across, other) && self.overlaps_on(Axis::Down, other)
    }

    pub fn overlaps_on(&self, axis: Axis, other: &Self) -> bool {
        self.min.along(axis) < other.max.along(axis) && other.min.along(axis) < self.max.along(axis)
    }

    pub fn holds(&self, other: &Self) -> bool {
        (self.min.x <= other.min.x && other.max.x <= self.max.x)
            && (self.min.y <= other.min.y && other.max.y <= self.max.y)
    }
}

/// One of the eight ways to walk. North is up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Direction {
    N,
    NE,
    E,
    SE,
    S,
    SW,
    W,
    NW,
}

impl Direction {
    pub const ALL: [Self; 8] =
        [Self::N, Self::NE, Self::E, Self::SE, Self::S, Self::SW, Self::W, Self::NW];

    /// The direction whose parts have the signs of `x` and `y`.
    pub fn from_signs(x: i32, y: i32) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| direction.signs() == (x.signum(), y.signum()))
    }

    pub fn signs(self) -> (i32, i32) {
        [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)][self as usize]
    }

    /// One tick's move. A diagonal rounds down, so that it is never the faster way.
    pub fn step(self, speed: i32) -> Point {
        let (x, y) = self.signs();
        let each = if x != 0 && y != 0 { (speed * speed / 2).isqrt() } else { speed };
        Point::new(x * each, y * each)
    }
}
