//! One frame of a building while it is put together, from back to front.
//!
//! A part is placed by the middle of its bottom row: `x` runs from -13 to 12 across the plot, and
//! `y` runs upwards from -3 to 34, with 0 on the ground at the plot's centre.

use super::Camp;
use crate::art::canvas::{CLEAR, Canvas, Colour, faded, mix};
use crate::art::palette::*;

const WIDTH: i32 = 28;
const HEIGHT: i32 = 40;
pub const ANCHOR: (i32, i32) = (14, 35);

/// Rows of letters, parted by white space. Each run of four goes from deep shadow to highlight:
///
/// | letters | material | letters | material | letters | material |
/// |---|---|---|---|---|---|
/// | `1234` | given, or the camp's trim | `ijkl` | steel | `ABCD` | fire |
/// | `5678` | the camp's wall | `mnop` | gold | `EFGH` | leaf |
/// | `abcd` | the camp's cloth | `qrst` | the camp's skin | `IJKL` | moonlight |
/// | `efgh` | wood | `uvwx` | bone | `MNOP` | blood |
///
/// `#` is ink and `.` is clear.
pub type Art = &'static str;

pub struct Site {
    pub camp: &'static Camp,
    /// From 1 to 3, or 4 for a specialisation.
    pub level: i32,
    frame: usize,
    solid: Canvas,
    /// Light, smoke and strings, which an outline would smother.
    air: Canvas,
}

/// The patch of trodden earth or lawn that a tower stands on.
pub fn ground(colour: Colour, level: i32) -> Canvas {
    let width = if level == 1 { 22 } else { 26 };
    let left = ANCHOR.0 - width / 2;
    let mut patch = Canvas::new(WIDTH, HEIGHT);
    patch.oval(left, HEIGHT - 11, width, 11, mix(colour, INK, 0.5));
    patch.oval(left, HEIGHT - 12, width, 11, colour);
    patch.oval(left + 4, HEIGHT - 11, width - 4, 9, faded(INK, 50));
    patch
}

impl Site {
    pub fn draw(camp: &'static Camp, level: i32, frame: usize, build: fn(&mut Self)) -> Canvas {
        let blank = Canvas::new(WIDTH, HEIGHT);
        let mut site = Self { camp, level, frame, solid: blank.clone(), air: blank };
        build(&mut site);
        let mut picture = site.solid.outlined(INK);
        picture.paste(&site.air, 0, 0);
        picture
    }

    /// The one of four choices that belongs to this frame.
    pub fn step<T: Copy>(&self, choices: [T; 4]) -> T {
        choices[self.frame]
    }

    /// The one of four choices that belongs to this level.
    pub fn grade<T: Copy>(&self, choices: [T; 4]) -> T {
        choices[self.level as usize - 1]
    }

    /// 0 and 1 in turn.
    pub fn beat(&self) -> i32 {
        self.frame as i32 % 2
    }

    pub fn busy(&self) -> bool {
        self.frame >= 2
    }

    pub fn firing(&self) -> bool {
        self.frame == 2
    }

    fn picture(&self, art: Art, given: Ramp) -> Canvas {
        let Camp { livery, skin, .. } = self.camp;
        let colour = |letter: u8| {
            let (first, ramps): (u8, &[Ramp]) = match letter {
                b'1'..=b'8' => (b'1', &[given, livery.wall]),
                b'a'..=b'x' => (b'a', &[livery.cloth, WOOD, STEEL, GOLD, *skin, BONE]),
                b'A'..=b'P' => (b'A', &[FIRE, LEAF, MOON, BLOOD]),
                b'#' => return INK,
                _ => return CLEAR,
            };
            ramps.as_flattened()[usize::from(letter - first)]
        };
        let rows: Vec<_> = art.split_ascii_whitespace().map(str::as_bytes).collect();
        let width = rows.iter().map(|row| row.len()).max().unwrap_or(0);
        Canvas::from_fn(width as i32, rows.len() as i32, |x, y| {
            rows[y as usize].get(x as usize).map_or(CLEAR, |letter| colour(*letter))
        })
    }

    /// Adds a solid part, and darkens what lies just around it so that the two stay apart.
    pub fn lay(&mut self, x: i32, y: i32, part: &Canvas) {
        let (left, top) = corner(x, y, part);
        let filled = |x, y| part.get(x, y)[3] > 0;
        for y in -1..=part.height {
            for x in -1..=part.width {
                if filled(x, y) {
                    self.solid.dot(left + x, top + y, part.get(x, y));
                } else if self.solid.get(left + x, top + y)[3] > 0 {
                    if filled(x - 1, y) || filled(x, y - 1) {
                        self.solid.dot(left + x, top + y, faded(INK, 190));
                    } else if filled(x + 1, y) || filled(x, y + 1) {
                        self.solid.dot(left + x, top + y, faded(INK, 140));
                    }
                }
            }
        }
    }

    pub fn put(&mut self, x: i32, y: i32, art: Art) {
        self.put_in(x, y, art, self.camp.livery.trim);
    }

    pub fn put_in(&mut self, x: i32, y: i32, art: Art, ramp: Ramp) {
        self.lay(x, y, &self.picture(art, ramp));
    }

    /// Puts `art` at `x`, and its mirror image as far on the other side of the plot.
    pub fn pair(&mut self, x: i32, y: i32, art: Art) {
        let part = self.picture(art, self.camp.livery.trim);
        self.lay(x, y, &part);
        self.lay(-x - part.width % 2, y, &part.mirrored());
    }

    /// Paints on a surface, with no dark edge.
    pub fn mark(&mut self, x: i32, y: i32, art: Art) {
        self.mark_in(x, y, art, self.camp.livery.trim);
    }

    pub fn mark_in(&mut self, x: i32, y: i32, art: Art, ramp: Ramp) {
        let part = self.picture(art, ramp);
        let (left, top) = corner(x, y, &part);
        self.solid.paste(&part, left, top);
    }

    /// Draws in front of everything, with no outline.
    pub fn glow(&mut self, x: i32, y: i32, art: Art, ramp: Ramp) {
        let part = self.picture(art, ramp);
        let (left, top) = corner(x, y, &part);
        self.air.paste(&part, left, top);
    }

    /// A line in front of everything, with no outline.
    pub fn thread(&mut self, from: (i32, i32), to: (i32, i32), colour: Colour) {
        self.air.line(pixel(from), pixel(to), colour);
    }

    /// Makes what stands above `y` crooked: one more pixel to the right for every `rise` rows.
    pub fn lean(&mut self, y: i32, rise: i32) {
        let shift = |row: i32| (ANCHOR.1 - y - row + rise).max(0) / rise;
        self.solid = Canvas::from_fn(WIDTH, HEIGHT, |x, row| self.solid.get(x - shift(row), row));
    }

    /// A pole one pixel thick.
    pub fn rod(&mut self, from: (i32, i32), to: (i32, i32), colour: Colour) {
        self.solid.line(pixel(from), pixel(to), colour);
    }

    /// A timber two pixels thick, lit on one side.
    pub fn beam(&mut self, from: (i32, i32), to: (i32, i32), ramp: Ramp) {
        let (across, up) = ((to.0 - from.0).abs(), (to.1 - from.1).abs());
        let (right, down) = if up >= across { (1, 0) } else { (0, 1) };
        let (left, top) = (from.0.min(to.0), from.1.max(to.1));
        let mut part = Canvas::new(across + 1 + right, up + 1 + down);
        for (side, shade) in [(1, 1), (0, 3)] {
            let inside = |(x, y): (i32, i32)| (x - left + side * right, top - y + side * down);
            part.line(inside(from), inside(to), ramp[shade]);
        }
        self.lay(left + part.width / 2, top + 1 - part.height, &part);
    }
}

fn pixel((x, y): (i32, i32)) -> (i32, i32) {
    (ANCHOR.0 + x, ANCHOR.1 - y)
}

fn corner(x: i32, y: i32, part: &Canvas) -> (i32, i32) {
    pixel((x - part.width / 2, y + part.height - 1))
}
