//! Pictures written as tables of marks, which take far less room in the program than calls.
//!
//! A colour is `0xRRGGBB`, with an opacity in the top byte if it has one. Points are pairs of
//! numbers, boxes are `[left, top, width, height]`, and ovals are a centre and two radii.

use std::f32::consts::TAU;

use egui::{Color32, Pos2, Rect, Vec2, vec2};
use quintette_shell::art::rgba;

use super::surface::Surface;

#[derive(Clone, Copy)]
pub enum Mark<'a> {
    Flat(u32, &'a [i16]),
    /// A shape whose edge curves through its points. A point given twice is a corner.
    Round(u32, &'a [i16]),
    /// A [`Mark::Flat`] shaded from one colour to another, so many degrees clockwise from east.
    Wash(u32, u32, i16, &'a [i16]),
    /// A [`Mark::Round`] shaded likewise.
    Form(u32, u32, i16, &'a [i16]),
    Slab(u32, [i16; 4]),
    /// A box shaded likewise.
    Fade(u32, u32, i16, [i16; 4]),
    Oval(u32, [i16; 4]),
    /// An oval lit from the upper left: its light, then its shadow.
    Ball(u32, u32, [i16; 4]),
    Ring(u32, u8, [i16; 4]),
    Line(u32, u8, &'a [i16]),
    Curve(u32, u8, &'a [i16]),
    /// A curve that thins to nothing at its ends, like a brush stroke.
    Flick(u32, u8, &'a [i16]),
    /// A box blurred by so much.
    Haze(u32, u8, [i16; 4]),
    /// Light on the edge of the next shape, on the side that the offset points to.
    Rim(u32, [i8; 2]),
    /// Another table at `[x, y, percent]`, mirrored if that is negative, seen through a colour.
    Place(&'a [Mark<'a>], [i16; 3], u32),
    /// Another table so many times, a step apart.
    Repeat(&'a [Mark<'a>], u8, [i16; 2]),
}

/// For a [`Mark::Place`] in its own colours.
pub const CLEAR: u32 = 0;

pub fn paint(surface: &mut dyn Surface, marks: &[Mark<'_>]) {
    Brush { origin: Pos2::ZERO, scale: Vec2::splat(1.0), veil: CLEAR }.paint(surface, marks);
}

#[derive(Clone, Copy)]
struct Brush {
    origin: Pos2,
    scale: Vec2,
    veil: u32,
}

impl Brush {
    fn at(&self, x: i16, y: i16) -> Pos2 {
        self.origin + vec2(x.into(), y.into()) * self.scale
    }

    fn colour(&self, hex: u32) -> Color32 {
        let alpha = if hex >> 24 == 0 { 255 } else { (hex >> 24) as u8 };
        rgba(hex, alpha).lerp_to_gamma(rgba(self.veil, alpha), (self.veil >> 24) as f32 / 255.0)
    }

    fn points(&self, numbers: &[i16]) -> Vec<Pos2> {
        numbers.chunks_exact(2).map(|pair| self.at(pair[0], pair[1])).collect()
    }

    fn outline(&self, mark: Mark<'_>, zoom: f32) -> Vec<Pos2> {
        use Mark::*;
        match mark {
            Flat(_, path) | Wash(.., path) | Line(.., path) => self.points(path),
            Round(_, path) | Form(.., path) => curve(&self.points(path), true, zoom),
            Curve(.., path) | Flick(.., path) => curve(&self.points(path), false, zoom),
            Slab(_, [x, y, w, h]) | Fade(.., [x, y, w, h]) | Haze(.., [x, y, w, h]) => {
                self.points(&[x, y, x + w, y, x + w, y + h, x, y + h])
            }
            Oval(_, [x, y, w, h]) | Ball(.., [x, y, w, h]) | Ring(.., [x, y, w, h]) => {
                let radii = self.at(w, h) - self.origin;
                let sides = 5 + ((radii.abs().max_elem() * zoom).sqrt() * 4.0).min(80.0) as usize;
                let out = |side| Vec2::angled(TAU * side as f32 / sides as f32) * radii;
                (0..sides).map(|side| self.at(x, y) + out(side)).collect()
            }
            Rim(..) | Place(..) | Repeat(..) => Vec::new(),
        }
    }

    fn paint(&self, surface: &mut dyn Surface, marks: &[Mark<'_>]) {
        use Mark::*;
        let (zoom, size) = (surface.zoom(), |units: u8| f32::from(units) * self.scale.y);
        for (index, &mark) in marks.iter().enumerate() {
            let mut points = self.outline(mark, zoom);
            match mark {
                Flat(hex, _) | Round(hex, _) | Slab(hex, _) | Oval(hex, _) => {
                    surface.fill(&points, self.colour(hex));
                }
                Wash(from, to, angle, _) | Form(from, to, angle, _) | Fade(from, to, angle, _) => {
                    let along = Vec2::angled(f32::from(angle).to_radians()) * self.scale;
                    surface.wash(&points, along.normalized(), self.colour(from), self.colour(to));
                }
                Ball(light, dark, [x, y, w, h]) => {
                    let (light, dark) = (self.colour(light), self.colour(dark));
                    let spot = self.at(x - w / 2, y - h / 2);
                    let steps = (points.len() / 6).max(2);
                    for step in 0..=steps {
                        let t = step as f32 / steps as f32;
                        let inner: Vec<_> = points.iter().map(|p| p.lerp(spot, t * 0.62)).collect();
                        surface.fill(&inner, dark.lerp_to_gamma(light, t));
                    }
                }
                Ring(hex, width, _) => {
                    points.extend([points[0], points[1]]);
                    surface.stroke(&points, size(width), self.colour(hex));
                }
                Line(hex, width, _) | Curve(hex, width, _) => {
                    surface.stroke(&points, size(width), self.colour(hex));
                }
                Flick(hex, width, _) => surface.flick(&points, size(width), self.colour(hex)),
                Haze(hex, blur, _) => {
                    surface.blur(Rect::from_points(&points), size(blur), self.colour(hex));
                }
                Rim(hex, [x, y]) => {
                    let Some(&next) = marks.get(index + 1) else { continue };
                    let moved = Self { origin: self.at(x.into(), y.into()), ..*self };
                    surface.fill(&moved.outline(next, zoom), self.colour(hex));
                }
                Place(table, [x, y, percent], veil) => {
                    let scale = self.scale * vec2(percent.into(), percent.abs().into()) / 100.0;
                    // The thicker veil wins.
                    let veil = veil.max(self.veil);
                    Self { origin: self.at(x, y), scale, veil }.paint(surface, table);
                }
                Repeat(table, count, [x, y]) => {
                    for n in 0..i16::from(count) {
                        Self { origin: self.at(x * n, y * n), ..*self }.paint(surface, table);
                    }
                }
            }
        }
    }
}

/// A Catmull-Rom spline, whose tangents are kept short enough never to loop.
fn curve(through: &[Pos2], closed: bool, zoom: f32) -> Vec<Pos2> {
    let count = through.len() as isize;
    let at = |n: isize| {
        through[if closed { n.rem_euclid(count) } else { n.clamp(0, count - 1) } as usize]
    };
    let mut points = Vec::new();
    for n in 0..count {
        let (from, to) = (at(n), at(n + 1));
        if from == to {
            continue;
        }
        let reach = from.distance(to) / 3.0;
        let steps = 2 + ((reach * zoom).sqrt() * 0.7).min(10.0) as usize;
        let near = from + (to - at(n - 1)).normalized() * reach;
        let far = to - (at(n + 2) - from).normalized() * reach;
        for step in 0..steps {
            let t = step as f32 / steps as f32;
            let middle = near.lerp(far, t);
            points
                .push(from.lerp(near, t).lerp(middle, t).lerp(middle.lerp(far.lerp(to, t), t), t));
        }
    }
    if !closed {
        points.push(at(count));
    }
    points
}
