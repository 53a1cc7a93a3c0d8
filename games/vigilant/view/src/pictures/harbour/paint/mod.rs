//! Pictures written as tables of marks. One table can be baked or drawn each frame, and it is far
//! smaller than the calls that it stands for.

mod brush;
mod texture;

use egui::{Pos2, Rect, Vec2, pos2, vec2};

pub use brush::{Brush, ink, mix, span};

/// Colours are as [`ink`] reads them. Boxes are left, top, right, bottom; points are x, y, x, y.
pub enum Mark {
    Block(u32, [i16; 4]),
    /// With the radius of its corners.
    Round(u32, f32, [i16; 4]),
    /// Convex, unless it is only ever baked.
    Shape(u32, &'static [i16]),
    Line(u32, f32, &'static [i16]),
    /// A rope between two points, and how far it sags.
    Rope(u32, f32, [i16; 5]),
    Disc(u32, [i16; 3]),
    Ring(u32, f32, [i16; 3]),
    Glow(u32, [i16; 3]),
    /// With its blur. Only when baked.
    Haze(u32, f32, [i16; 4]),
    /// From the colour at the top to the colour at the bottom.
    Fade(u32, u32, [i16; 4]),
    /// Courses of stone or slate of this height, over whatever is there.
    Courses(f32, [i16; 4]),
    /// So many runs of rust or damp.
    Stains(u32, u8, [i16; 4]),
    /// Loose strokes of a brush, about so long.
    Dabs(u32, f32, [i16; 4]),
    /// A lit window, with its panes across and down.
    Window(u32, [u8; 2], [i16; 4]),
    /// So many times, each a step further on.
    Repeat(u8, [i16; 2], &'static [Mark]),
    /// Moved and scaled.
    Put([i16; 2], f32, &'static [Mark]),
}

pub const LAMP: u32 = 0xffc868;

/// Stands on its origin, 40 across.
pub const CRATE: &[Mark] = &[
    Mark::Block(0x2a1c14, [-20, -34, 20, 0]),
    Mark::Block(0xc9924e, [-19, -33, 19, -1]),
    Mark::Block(0x875a30, [-14, -28, 14, -6]),
    Mark::Repeat(3, [7, 0], &[Mark::Line(0x5c3b22, 1.0, &[-7, -28, -7, -6])]),
    Mark::Line(0xb98446, 4.5, &[-14, -7, 14, -27]),
    Mark::Block(0xf0c47c, [-19, -33, 19, -31]),
    Mark::Block(0x50140c10, [-19, -5, 19, -1]),
];

fn point(x: i16, y: i16) -> Pos2 {
    pos2(x.into(), y.into())
}

fn area([left, top, right, bottom]: [i16; 4]) -> Rect {
    Rect { min: point(left, top), max: point(right, bottom) }
}

fn points(list: &[i16]) -> Vec<Pos2> {
    list.chunks(2).map(|pair| point(pair[0], pair[1])).collect()
}

/// The place `along` a hanging rope, from 0 to 1.
pub fn on_rope([x0, y0, x1, y1, sag]: [i16; 5], along: f32) -> Pos2 {
    point(x0, y0).lerp(point(x1, y1), along)
        + Vec2::Y * f32::from(sag) * 4.0 * along * (1.0 - along)
}

/// From 0 to 1, gently at both ends, as `value` goes from `from` to `to`.
pub fn ease(value: f32, from: f32, to: f32) -> f32 {
    let part = ((value - from) / (to - from)).clamp(0.0, 1.0);
    part * part * (3.0 - 2.0 * part)
}

impl Brush<'_> {
    pub fn paint(self, marks: &[Mark]) {
        for mark in marks {
            match *mark {
                Mark::Block(colour, edges) => self.block(area(edges), ink(colour)),
                Mark::Round(colour, radius, edges) => self.round(area(edges), radius, ink(colour)),
                Mark::Shape(colour, list) => self.shape(&points(list), ink(colour)),
                Mark::Line(colour, width, list) => self.line(&points(list), width, ink(colour)),
                Mark::Rope(colour, width, rope) => {
                    let line: [Pos2; 13] = std::array::from_fn(|n| on_rope(rope, n as f32 / 12.0));
                    self.line(&line, width, ink(colour));
                }
                Mark::Disc(colour, [x, y, radius]) => {
                    self.oval(point(x, y), Vec2::splat(radius.into()), ink(colour));
                }
                Mark::Ring(colour, width, [x, y, radius]) => {
                    self.ring(point(x, y), radius.into(), width, ink(colour));
                }
                Mark::Glow(colour, [x, y, radius]) => {
                    self.glow(point(x, y), radius.into(), ink(colour));
                }
                Mark::Haze(colour, blur, edges) => self.haze(area(edges), blur, ink(colour)),
                Mark::Fade(top, bottom, edges) => self.fade(area(edges), ink(top), ink(bottom)),
                Mark::Courses(height, edges) => self.courses(area(edges), height),
                Mark::Stains(colour, count, edges) => self.stains(area(edges), count, ink(colour)),
                Mark::Dabs(colour, size, edges) => self.dabs(area(edges), size, ink(colour)),
                Mark::Window(colour, panes, edges) => self.window(area(edges), panes, ink(colour)),
                Mark::Repeat(count, [x, y], marks) => {
                    for n in 0..count {
                        self.at(Pos2::ZERO + vec2(x.into(), y.into()) * f32::from(n)).paint(marks);
                    }
                }
                Mark::Put([x, y], scale, marks) => self.at(point(x, y)).scaled(scale).paint(marks),
            }
        }
    }
}
