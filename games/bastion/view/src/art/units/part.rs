//! A piece of a puppet: a picture that knows its own place, and grows as others are laid on it.

use crate::art::canvas::{CLEAR, Canvas, Colour};
use crate::art::palette::INK;

pub type Point = (i32, i32);

/// A part turns about the origin. In a whole unit, the origin is the ground between the feet.
#[derive(Clone)]
pub struct Part {
    pub canvas: Canvas,
    pub left: i32,
    pub top: i32,
}

impl Part {
    pub fn empty() -> Self {
        Self { canvas: Canvas::new(0, 0), left: 0, top: 0 }
    }

    /// Paints from the corner `from` up to, but without, the corner `to`.
    pub fn from_fn(from: Point, to: Point, colour: impl Fn(i32, i32) -> Colour) -> Self {
        let (left, top) = from;
        let canvas = Canvas::from_fn(to.0 - left, to.1 - top, |x, y| colour(x + left, y + top));
        Self { canvas, left, top }
    }

    /// A limb `thickness` wide, lit on its upper left side.
    pub fn limb(from: Point, to: Point, thickness: i32, [shadow, lit]: [Colour; 2]) -> Self {
        let (left, top) = (from.0.min(to.0), from.1.min(to.1));
        let (width, height) = ((to.0 - from.0).abs(), (to.1 - from.1).abs());
        let mut canvas = Canvas::new(width + thickness, height + thickness);
        for (size, colour) in [(thickness, shadow), ((thickness - 1).max(1), lit)] {
            for (x, y) in (0..size * size).map(|at| (at % size, at / size)) {
                let rounded_off = size > 2 && x % (size - 1) == 0 && y % (size - 1) == 0;
                let place = |end: Point| (end.0 - left + x, end.1 - top + y);
                if !rounded_off {
                    canvas.line(place(from), place(to), colour);
                }
            }
        }
        Self { canvas, left: left - thickness / 2, top: top - thickness / 2 }
    }

    pub fn line(from: Point, to: Point, colour: Colour) -> Self {
        Self::limb(from, to, 1, [CLEAR, colour])
    }

    pub fn right(&self) -> i32 {
        self.left + self.canvas.width
    }

    pub fn bottom(&self) -> i32 {
        self.top + self.canvas.height
    }

    pub fn get(&self, x: i32, y: i32) -> Colour {
        self.canvas.get(x - self.left, y - self.top)
    }

    pub fn at(mut self, (x, y): Point) -> Self {
        self.left += x;
        self.top += y;
        self
    }

    /// With `other` in front.
    pub fn with(self, other: &Self) -> Self {
        if other.canvas.pixels.is_empty() {
            return self;
        }
        if self.canvas.pixels.is_empty() {
            return other.clone();
        }
        let (left, top) = (self.left.min(other.left), self.top.min(other.top));
        let (right, bottom) = (self.right().max(other.right()), self.bottom().max(other.bottom()));
        let mut canvas = Canvas::new(right - left, bottom - top);
        for part in [&self, other] {
            canvas.paste(&part.canvas, part.left - left, part.top - top);
        }
        Self { canvas, left, top }
    }

    /// With `other` in front, and a line of ink where the two meet.
    pub fn with_edged(mut self, other: &Self) -> Self {
        let edged = other.outlined(INK);
        for y in edged.top..edged.bottom() {
            for x in edged.left..edged.right() {
                if edged.get(x, y) == INK && self.get(x, y)[3] == 255 {
                    self.canvas.dot(x - self.left, y - self.top, INK);
                }
            }
        }
        self.with(other)
    }

    pub fn outlined(&self, colour: Colour) -> Self {
        let mut canvas = Canvas::new(self.canvas.width + 2, self.canvas.height + 2);
        canvas.paste(&self.canvas, 1, 1);
        Self { canvas: canvas.outlined(colour), left: self.left - 1, top: self.top - 1 }
    }

    /// Without its clear margins.
    pub fn trimmed(&self) -> Self {
        let (mut from, mut to) = ((self.right(), self.bottom()), (self.left, self.top));
        for y in self.top..self.bottom() {
            for x in (self.left..self.right()).filter(|x| self.get(*x, y)[3] > 0) {
                from = (from.0.min(x), from.1.min(y));
                to = (to.0.max(x + 1), to.1.max(y + 1));
            }
        }
        if from.0 < to.0 { Self::from_fn(from, to, |x, y| self.get(x, y)) } else { Self::empty() }
    }

    /// Turned clockwise.
    pub fn turned(self, degrees: i32) -> Self {
        if degrees == 0 {
            return self;
        }
        let (sin, cos) = (degrees as f32).to_radians().sin_cos();
        let far = |from: i32, to: i32| from.abs().max(to.abs()) as f32;
        let reach = far(self.left, self.right()).hypot(far(self.top, self.bottom())) as i32 + 1;
        let turned = Self::from_fn((-reach, -reach), (reach, reach), |x, y| {
            // Truncating a number made positive rounds it, far faster than `round` does.
            let nearest = |value: f32| (value + 256.5) as i32 - 256;
            let (x, y) = (x as f32, y as f32);
            self.get(nearest(x * cos + y * sin), nearest(y * cos - x * sin))
        });
        turned.trimmed()
    }

    /// With each row pushed right by `push` of its height, two pixels at most.
    pub fn bent(&self, push: impl Fn(i32) -> i32) -> Self {
        let (from, to) = ((self.left - 2, self.top), (self.right() + 2, self.bottom()));
        Self::from_fn(from, to, |x, y| self.get(x - push(y), y))
    }

    pub fn mirrored(&self) -> Self {
        Self { canvas: self.canvas.mirrored(), left: 1 - self.right(), top: self.top }
    }

    pub fn upside_down(self) -> Self {
        self.turned(180).mirrored()
    }

    /// Flattened by the loss of one row in `every`.
    pub fn slumped(&self, every: i32) -> Self {
        let height = self.canvas.height * (every - 1) / every;
        let (from, to) = ((self.left, self.bottom() - height), (self.right(), self.bottom()));
        Self::from_fn(from, to, |x, y| self.get(x, y - (self.bottom() - 1 - y) / (every - 1)))
    }

    /// Resting on the ground, with its middle at `x`.
    pub fn grounded(&self, x: i32) -> Self {
        let part = self.trimmed();
        let shift = (x - part.left - part.canvas.width / 2, -part.bottom());
        part.at(shift)
    }

    pub fn tinted(mut self, tint: impl Fn(Colour) -> Colour) -> Self {
        self.canvas.pixels.iter_mut().filter(|it| it[3] > 0).for_each(|it| *it = tint(*it));
        self
    }
}
