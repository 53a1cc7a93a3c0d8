//! A small picture, and the ways to put pixels on it. Drawing outside it does nothing.

/// Red, green, blue and opacity, not premultiplied.
pub type Colour = [u8; 4];

pub const CLEAR: Colour = [0; 4];

pub const fn rgb(hex: u32) -> Colour {
    [(hex >> 16) as u8, (hex >> 8) as u8, hex as u8, 255]
}

pub const fn faded([red, green, blue, _]: Colour, opacity: u8) -> Colour {
    [red, green, blue, opacity]
}

/// `from` moved `share` of the way to `to`.
pub fn mix(from: Colour, to: Colour, share: f32) -> Colour {
    std::array::from_fn(|at| {
        (f32::from(from[at]) * (1.0 - share) + f32::from(to[at]) * share + 0.5) as u8
    })
}

/// A fraction from 0 up to 1 that depends only on its arguments.
pub fn noise(x: i32, y: i32, seed: u32) -> f32 {
    let mut bits = (x as u32).wrapping_mul(0x9e37_79b1)
        ^ (y as u32).wrapping_mul(0x85eb_ca77)
        ^ seed.wrapping_mul(0xc2b2_ae3d);
    bits = (bits ^ bits >> 15).wrapping_mul(0x2c1b_3c6d);
    bits = (bits ^ bits >> 12).wrapping_mul(0x297a_2d39);
    ((bits ^ bits >> 15) >> 8) as f32 / (1 << 24) as f32
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Canvas {
    pub width: i32,
    pub height: i32,
    /// Row by row, from the top.
    pub pixels: Vec<Colour>,
}

/// A named animation whose frames are all the same size.
#[derive(Clone, Debug)]
pub struct Sprite {
    pub name: String,
    /// The point of a frame that is put on the thing's place in the world.
    pub anchor: (i32, i32),
    pub frames: Vec<Canvas>,
}

impl Sprite {
    pub fn new(name: impl Into<String>, anchor: (i32, i32), frames: Vec<Canvas>) -> Self {
        Self { name: name.into(), anchor, frames }
    }
}

impl Canvas {
    pub fn new(width: i32, height: i32) -> Self {
        Self { width, height, pixels: vec![CLEAR; (width * height) as usize] }
    }

    /// A picture whose every pixel is given by `colour`.
    pub fn from_fn(width: i32, height: i32, mut colour: impl FnMut(i32, i32) -> Colour) -> Self {
        let pixels = (0..width * height).map(|at| colour(at % width, at / width)).collect();
        Self { width, height, pixels }
    }

    fn index(&self, x: i32, y: i32) -> Option<usize> {
        let inside = (0..self.width).contains(&x) && (0..self.height).contains(&y);
        inside.then(|| (y * self.width + x) as usize)
    }

    pub fn get(&self, x: i32, y: i32) -> Colour {
        self.index(x, y).map_or(CLEAR, |at| self.pixels[at])
    }

    /// Lays `colour` over what is there.
    pub fn dot(&mut self, x: i32, y: i32, colour: Colour) {
        let Some(at) = self.index(x, y).filter(|_| colour[3] > 0) else { return };
        let under = self.pixels[at];
        self.pixels[at] = if colour[3] == 255 || under[3] == 0 {
            colour
        } else {
            faded(mix(under, colour, f32::from(colour[3]) / 255.0), under[3].max(colour[3]))
        };
    }

    pub fn rect(&mut self, x: i32, y: i32, width: i32, height: i32, colour: Colour) {
        for y in y..y + height {
            (x..x + width).for_each(|x| self.dot(x, y, colour));
        }
    }

    pub fn line(&mut self, from: (i32, i32), to: (i32, i32), colour: Colour) {
        let steps = (to.0 - from.0).abs().max((to.1 - from.1).abs());
        for step in 0..=steps {
            let along = |from: i32, to: i32| {
                from + ((to - from) as f32 * step as f32 / steps.max(1) as f32).round() as i32
            };
            self.dot(along(from.0, to.0), along(from.1, to.1), colour);
        }
    }

    /// Fills the ellipse that fits the given box.
    pub fn oval(&mut self, x: i32, y: i32, width: i32, height: i32, colour: Colour) {
        let off = |at: i32, size: i32| ((2 * at + 1 - size) as f32 / size as f32).powi(2);
        for row in 0..height {
            for column in (0..width).filter(|it| off(*it, width) + off(row, height) <= 1.0) {
                self.dot(x + column, y + row, colour);
            }
        }
    }

    /// Draws rows of letters, each in its colour from `legend`. Any other letter is left clear.
    pub fn stamp(&mut self, x: i32, y: i32, rows: &[&str], legend: &[(char, Colour)]) {
        for (row, letters) in (y..).zip(rows) {
            for (column, letter) in (x..).zip(letters.chars()) {
                if let Some((_, colour)) = legend.iter().find(|(known, _)| *known == letter) {
                    self.dot(column, row, *colour);
                }
            }
        }
    }

    /// Lays `other` over this picture, with its top left corner at `x`, `y`.
    pub fn paste(&mut self, other: &Self, x: i32, y: i32) {
        for (at, colour) in (0..).zip(&other.pixels) {
            self.dot(x + at % other.width, y + at / other.width, *colour);
        }
    }

    pub fn mirrored(&self) -> Self {
        Self::from_fn(self.width, self.height, |x, y| self.get(self.width - 1 - x, y))
    }

    /// With `colour` on every pixel that is not solid and touches a solid one.
    pub fn outlined(&self, colour: Colour) -> Self {
        let solid = |x, y| self.get(x, y)[3] == 255;
        Self::from_fn(self.width, self.height, |x, y| {
            let edge = solid(x - 1, y) || solid(x + 1, y) || solid(x, y - 1) || solid(x, y + 1);
            if edge && !solid(x, y) { colour } else { self.get(x, y) }
        })
    }
}
