//! The same few shapes, whether they go into a drawing or straight to the screen.

use std::cell::RefCell;

use egui::{Color32, Pos2, Rect, Vec2, pos2};
use quintette_shell::art::{Drawing, Pen, rgba};

#[derive(Clone, Copy)]
enum Surface<'a> {
    Still(&'a RefCell<Drawing>),
    Moving(Pen<'a>),
}

#[derive(Clone, Copy)]
pub struct Brush<'a> {
    surface: Surface<'a>,
    origin: Pos2,
    scale: f32,
    light: Color32,
}

/// A colour from `0xRRGGBB`, or from `0xAARRGGBB` to see through it.
pub fn ink(hex: u32) -> Color32 {
    rgba(hex, if hex >> 24 == 0 { 255 } else { (hex >> 24) as u8 })
}

pub fn mix(from: u32, to: u32, part: f32) -> Color32 {
    ink(from).lerp_to_gamma(ink(to), part.clamp(0.0, 1.0))
}

/// A box from its top left corner and size.
pub fn span(x: f32, y: f32, width: f32, height: f32) -> Rect {
    Rect { min: pos2(x, y), max: pos2(x + width, y + height) }
}

impl<'a> Brush<'a> {
    pub fn still(drawing: &'a RefCell<Drawing>) -> Self {
        Self {
            surface: Surface::Still(drawing),
            origin: Pos2::ZERO,
            scale: 1.0,
            light: Color32::WHITE,
        }
    }

    pub fn moving(pen: Pen<'a>) -> Self {
        Self {
            surface: Surface::Moving(pen),
            origin: Pos2::ZERO,
            scale: 1.0,
            light: Color32::WHITE,
        }
    }

    pub fn at(self, point: Pos2) -> Self {
        Self { origin: self.place(point), ..self }
    }

    pub fn scaled(self, by: f32) -> Self {
        Self { scale: self.scale * by, ..self }
    }

    /// Paints as if under light of this colour.
    pub fn under(self, light: u32) -> Self {
        Self { light: ink(light), ..self }
    }

    /// The reddest colours are lamps, or lit by them, and so stay as they are.
    fn tone(self, colour: Color32) -> Color32 {
        if colour.r() >= 0xec { colour } else { colour * self.light }
    }

    fn place(self, point: Pos2) -> Pos2 {
        self.origin + point.to_vec2() * self.scale
    }

    fn frame(self, rect: Rect) -> Rect {
        Rect::from_two_pos(self.place(rect.min), self.place(rect.max))
    }

    pub fn shape(self, points: &[Pos2], colour: Color32) {
        let colour = self.tone(colour);
        let points = points.iter().map(|point| self.place(*point));
        match self.surface {
            Surface::Still(drawing) => drawing.borrow_mut().polygon(points, colour),
            Surface::Moving(pen) => pen.polygon(points, colour),
        }
    }

    pub fn line(self, points: &[Pos2], width: f32, colour: Color32) {
        let colour = self.tone(colour);
        let (points, width) = (points.iter().map(|point| self.place(*point)), width * self.scale);
        match self.surface {
            Surface::Still(drawing) => drawing.borrow_mut().line(points, width, colour),
            Surface::Moving(pen) => pen.path(points, width, colour),
        }
    }

    pub fn block(self, rect: Rect, colour: Color32) {
        self.shape(&[rect.min, rect.right_top(), rect.max, rect.left_bottom()], colour);
    }

    pub fn round(self, rect: Rect, radius: f32, colour: Color32) {
        let colour = self.tone(colour);
        let (rect, radius) = (self.frame(rect), radius * self.scale);
        match self.surface {
            Surface::Still(drawing) => drawing.borrow_mut().rect(rect, radius, colour),
            Surface::Moving(pen) => pen.rounded(rect.center(), rect.size() / 2.0, radius, colour),
        }
    }

    pub fn oval(self, centre: Pos2, radii: Vec2, colour: Color32) {
        let colour = self.tone(colour);
        let (centre, radii) = (self.place(centre), radii * self.scale);
        match self.surface {
            Surface::Still(drawing) => drawing.borrow_mut().ellipse(centre, radii, colour),
            Surface::Moving(pen) if radii.x == radii.y => pen.circle(centre, radii.x, colour),
            Surface::Moving(pen) => pen.ellipse(centre, radii, colour),
        }
    }

    pub fn ring(self, centre: Pos2, radius: f32, width: f32, colour: Color32) {
        let colour = self.tone(colour);
        let (centre, radius, width) = (self.place(centre), radius * self.scale, width * self.scale);
        match self.surface {
            Surface::Still(drawing) => {
                drawing.borrow_mut().ring(centre, Vec2::splat(radius), width, colour);
            }
            Surface::Moving(pen) => pen.ring(centre, radius, width, colour),
        }
    }

    pub fn glow(self, centre: Pos2, radius: f32, colour: Color32) {
        match self.surface {
            Surface::Still(_) => {
                let core = Rect::from_center_size(centre, Vec2::splat(radius));
                self.haze(core, radius * 0.55, colour);
            }
            Surface::Moving(pen) => pen.glow(self.place(centre), radius * self.scale, colour),
        }
    }

    /// A pen cannot blur, so it leaves this out.
    pub fn haze(self, rect: Rect, blur: f32, colour: Color32) {
        if let Surface::Still(drawing) = self.surface {
            let rect = self.frame(rect);
            let radius = rect.size().min_elem() * 0.4;
            drawing.borrow_mut().haze(rect, radius, blur * self.scale, colour);
        }
    }

    /// A sliver with pointed ends: a ripple, or a wisp of cloud.
    pub fn sliver(self, centre: Pos2, half: Vec2, colour: Color32) {
        const OUTLINE: [(f32, f32); 6] =
            [(-1.0, 0.0), (-0.45, -0.9), (0.3, -1.0), (1.0, 0.0), (0.45, 0.8), (-0.3, 0.9)];
        self.shape(&OUTLINE.map(|corner| centre + half * Vec2::from(corner)), colour);
    }
}
