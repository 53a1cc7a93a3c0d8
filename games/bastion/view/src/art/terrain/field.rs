//! Distances and smooth noise over the world: what coasts, roads and patches are shaped from.

use super::{HEIGHT, WIDTH};
use crate::art::canvas::noise;

pub type Point = (f32, f32);
pub type Pixel = (i32, i32);

/// Distances are exact up to here, and nothing painted depends on longer ones.
pub const FAR: f32 = 30.0;

pub fn pixel((x, y): Point) -> Pixel {
    (x.round() as i32, y.round() as i32)
}

pub fn distance(from: Point, to: Point) -> f32 {
    let (across, down) = (to.0 - from.0, to.1 - from.1);
    (across * across + down * down).sqrt()
}

pub fn between(from: Point, to: Point, share: f32) -> Point {
    (from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share)
}

pub fn everywhere() -> impl Iterator<Item = Pixel> {
    (0..WIDTH * HEIGHT).map(|at| (at % WIDTH, at / WIDTH))
}

/// How far a pixel is inside the picture.
pub fn inset(x: i32, y: i32) -> f32 {
    x.min(WIDTH - 1 - x).min(y).min(HEIGHT - 1 - y) as f32
}

/// The pixels of the picture in the box round two points, widened by `reach`.
pub fn around(from: Point, to: Point, reach: f32) -> impl Iterator<Item = Pixel> {
    let span = |a: f32, b: f32, size: i32| {
        ((a.min(b) - reach) as i32).max(0)..((a.max(b) + reach + 1.0) as i32).min(size)
    };
    let columns = span(from.0, to.0, WIDTH);
    span(from.1, to.1, HEIGHT).flat_map(move |y| columns.clone().map(move |x| (x, y)))
}

/// The point of a segment that is nearest to a pixel.
pub fn foot(from: Point, to: Point, (x, y): Pixel) -> Point {
    let (across, down) = (to.0 - from.0, to.1 - from.1);
    let along = (x as f32 - from.0) * across + (y as f32 - from.1) * down;
    between(from, to, (along / (across * across + down * down).max(0.01)).clamp(0.0, 1.0))
}

/// A line with its corners cut until it is a curve.
pub fn rounded(line: &[Point]) -> Vec<Point> {
    (0..3).fold(line.to_vec(), |line, _| {
        let cuts =
            line.windows(2).flat_map(|ends| [0.25, 0.75].map(|it| between(ends[0], ends[1], it)));
        line.first().copied().into_iter().chain(cuts).chain(line.last().copied()).collect()
    })
}

/// Smooth noise from 0 to 1, whose bumps are about `size` pixels across.
pub fn swell(x: i32, y: i32, size: i32, seed: u32) -> f32 {
    let split = |at: i32| {
        let share = at.rem_euclid(size) as f32 / size as f32;
        (at.div_euclid(size), share * share * (3.0 - 2.0 * share))
    };
    let ((column, across), (row, down)) = (split(x), split(y));
    let level =
        |row| noise(column, row, seed) * (1.0 - across) + noise(column + 1, row, seed) * across;
    level(row) * (1.0 - down) + level(row + 1) * down
}

/// A number for each pixel of the world.
pub struct Field(Vec<f32>);

impl Field {
    pub fn from_fn(value: impl Fn(i32, i32) -> f32) -> Self {
        Self(everywhere().map(|(x, y)| value(x, y)).collect())
    }

    /// The distance to nothing.
    pub fn far() -> Self {
        Self(vec![FAR; (WIDTH * HEIGHT) as usize])
    }

    fn index(x: i32, y: i32) -> usize {
        (y.clamp(0, HEIGHT - 1) * WIDTH + x.clamp(0, WIDTH - 1)) as usize
    }

    /// Outside the picture, the value at its nearest edge.
    pub fn at(&self, x: i32, y: i32) -> f32 {
        self.0[Self::index(x, y)]
    }

    /// Keeps the lesser value, and says whether that is the new one.
    pub fn lower(&mut self, x: i32, y: i32, value: f32) -> bool {
        let known = &mut self.0[Self::index(x, y)];
        let less = value < *known;
        if less {
            *known = value;
        }
        less
    }

    /// Adds a round-ended stroke to the shapes that distances are measured from.
    pub fn stroke(&mut self, from: Point, to: Point, radius: f32) {
        for (x, y) in around(from, to, radius + FAR) {
            self.lower(x, y, distance((x as f32, y as f32), foot(from, to, (x, y))) - radius);
        }
    }

    pub fn disc(&mut self, centre: Point, radius: f32) {
        self.stroke(centre, centre, radius);
    }
}
