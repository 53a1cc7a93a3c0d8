//! Still things, described once in their true colours and drawn as a plan, in chalk or for real.

use egui::{Color32, Pos2, Rect, Vec2, pos2, vec2};
use quintette_shell::art::{Drawing, rgb};

use super::palette::{AMBER, CHALK, DEEP, INK, LAMP, LINE, NIGHT, PAPER};
use super::trace::{dash, trace};

#[derive(Clone, Copy, PartialEq)]
pub enum Finish {
    /// Only the main masses, dashed.
    Plan,
    /// Dim chalk, for what lies behind.
    Faint,
    Chalk,
    /// Weathered grey, at home in a sick region and in a healed one.
    Worn,
    /// Dim colour, for what lies behind.
    Dusk,
    Warm,
}

/// Each `path` is read by [`trace`].
pub struct Draft<'a> {
    drawing: &'a mut Drawing,
    origin: Pos2,
    scale: Vec2,
    finish: Finish,
}

impl<'a> Draft<'a> {
    pub fn new(drawing: &'a mut Drawing, finish: Finish) -> Self {
        Self { drawing, origin: Pos2::ZERO, scale: Vec2::splat(1.0), finish }
    }

    pub fn at(&mut self, x: f32, y: f32) -> Draft<'_> {
        let origin = self.place(pos2(x, y));
        Draft { drawing: self.drawing, origin, scale: self.scale, finish: self.finish }
    }

    pub fn scaled(self, across: f32, down: f32) -> Self {
        Self { scale: self.scale * vec2(across, down), ..self }
    }

    pub fn with(&mut self, finish: Finish) -> Draft<'_> {
        Draft { finish, ..self.at(0.0, 0.0) }
    }

    /// Draws in exactly the colours given.
    pub fn raw(&mut self) -> Draft<'_> {
        self.with(Finish::Warm)
    }

    pub fn is_warm(&self) -> bool {
        matches!(self.finish, Finish::Dusk | Finish::Warm)
    }

    fn place(&self, point: Pos2) -> Pos2 {
        self.origin + point.to_vec2() * self.scale
    }

    fn tone(&self, colour: Color32) -> Color32 {
        let [r, g, b, alpha] = colour.to_srgba_unmultiplied();
        let solid = Color32::from_rgb(r, g, b);
        let light = solid.intensity().powi(2);
        let toned = match self.finish {
            Finish::Plan => return Color32::TRANSPARENT,
            Finish::Faint => DEEP.lerp_to_gamma(rgb(0x2c66ab), light),
            Finish::Chalk => rgb(0x143c78).lerp_to_gamma(rgb(0x6aa9ea), light),
            Finish::Worn => rgb(0x44557a).lerp_to_gamma(rgb(0xb9c6dc), light),
            Finish::Dusk => solid.lerp_to_gamma(rgb(0x2a2438), 0.24),
            Finish::Warm => return colour,
        };
        toned.gamma_multiply_u8(alpha)
    }

    fn edge(&self) -> Color32 {
        match self.finish {
            Finish::Plan => Color32::TRANSPARENT,
            Finish::Faint => PAPER.lerp_to_gamma(LINE, 0.55),
            Finish::Chalk => CHALK,
            Finish::Worn => rgb(0x141c33),
            Finish::Dusk | Finish::Warm => INK,
        }
    }

    fn mark(&mut self, points: &[Pos2], fill: Color32, width: f32, edge: Color32) {
        let points = Vec::from_iter(points.iter().map(|point| self.place(*point)));
        if fill != Color32::TRANSPARENT {
            self.drawing.polygon(points.iter().copied(), fill);
        }
        if edge != Color32::TRANSPARENT {
            self.drawing.line(points, width * self.scale.y.abs(), edge);
        }
    }

    fn marks(&mut self, path: &str, fill: Color32, width: f32, edge: Color32) {
        trace(path, 3.0 * self.scale.y.abs(), &mut |points| self.mark(points, fill, width, edge));
    }

    /// A main mass, which a plan shows too.
    pub fn body(&mut self, path: &str, colour: Color32) {
        if self.finish == Finish::Plan {
            self.raw().fill(path, rgb(0x11356a));
            return self.raw().dashes(path, 8.0, 1.3, LINE.gamma_multiply(0.8));
        }
        let width = if self.finish == Finish::Faint { 1.2 } else { 1.8 };
        self.marks(path, self.tone(colour), width, self.edge());
    }

    pub fn part(&mut self, path: &str, colour: Color32) {
        self.marks(path, self.tone(colour), 1.1, self.edge());
    }

    pub fn fill(&mut self, path: &str, colour: Color32) {
        self.marks(path, self.tone(colour), 0.0, Color32::TRANSPARENT);
    }

    pub fn stroke(&mut self, path: &str, width: f32, colour: Color32) {
        self.marks(path, Color32::TRANSPARENT, width, self.tone(colour));
    }

    pub fn line(&mut self, points: &[Pos2], width: f32, colour: Color32) {
        self.mark(points, Color32::TRANSPARENT, width, self.tone(colour));
    }

    /// Fine lines on a surface: planks, tiles, ribs.
    pub fn grain(&mut self, path: &str) {
        self.marks(path, Color32::TRANSPARENT, 0.8, self.edge().gamma_multiply(0.42));
    }

    /// The same grain `count` times, a `step` apart.
    pub fn ribs(&mut self, path: &str, count: u16, step: (f32, f32)) {
        for index in (0..count).map(f32::from) {
            self.at(step.0 * index, step.1 * index).grain(path);
        }
    }

    /// An outlined pole, rail or rope.
    pub fn bar(&mut self, path: &str, width: f32, colour: Color32) {
        self.marks(path, Color32::TRANSPARENT, width + 1.8, self.edge());
        self.stroke(path, width, colour);
    }

    pub fn dashes(&mut self, path: &str, period: f32, width: f32, colour: Color32) {
        trace(path, 3.0, &mut |points| {
            dash(points, period, &mut |piece| self.line(piece, width, colour));
        });
    }

    /// Glass, which is lit only where things are warm.
    pub fn pane(&mut self, path: &str) {
        let glass = if self.is_warm() { LAMP } else { NIGHT };
        let shown = if self.finish == Finish::Plan { Color32::TRANSPARENT } else { glass };
        self.marks(path, shown, 1.1, self.edge());
    }

    pub fn haze(&mut self, centre: (f32, f32), size: (f32, f32), blur: f32, colour: Color32) {
        let size = Vec2::from(size) * self.scale.abs();
        let rect = Rect::from_center_size(self.place(centre.into()), size);
        self.drawing.haze(rect, size.min_elem() / 2.0, blur * self.scale.y.abs(), colour);
    }

    /// Lamplight, where things are warm.
    pub fn glow(&mut self, x: f32, y: f32, radius: f32) {
        if self.is_warm() {
            self.haze((x, y), (radius * 1.5, radius * 1.5), radius, AMBER.gamma_multiply(0.5));
        }
    }

    /// A draughtsman's measure of `length`, level or upright.
    pub fn dimension(&mut self, length: f32, upright: bool) {
        let place = |(along, off)| if upright { pos2(off, along) } else { pos2(along, off) };
        let ink = LINE.gamma_multiply(0.5);
        self.raw().line(&[(0.0, 0.0), (length, 0.0)].map(place), 0.8, ink);
        for (end, inwards) in [(0.0, 7.0), (length, length - 7.0)] {
            self.raw().line(&[(end, -4.5), (end, 4.5)].map(place), 0.8, ink);
            self.raw().line(&[(inwards, -2.5), (end, 0.0), (inwards, 2.5)].map(place), 0.8, ink);
        }
    }
}
