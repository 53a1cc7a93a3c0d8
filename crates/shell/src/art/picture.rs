//! A drawing baked into textures, one texel to a screen pixel.

use egui::emath::GuiRounding;
use egui::{Color32, Painter, Pos2, Rect, TextureHandle, TextureOptions, Vec2, pos2, vec2};

use super::{Drawing, Pen};

const TILE: f32 = 512.0;
/// 64 million bytes of texture. Beyond it a picture is stretched instead.
const MAX_PIXELS: f32 = 16e6;
/// While a window is being resized the old textures are stretched, until its size has settled.
const SETTLE_SECONDS: f64 = 0.2;

pub struct Picture {
    drawing: Drawing,
    area: Rect,
    /// Each with the part of the drawing that it shows.
    tiles: Vec<(Rect, TextureHandle)>,
    baked_at: f32,
    /// The scale last asked for, and since when.
    wanted: (f32, f64),
}

impl Picture {
    /// A picture of the part `area` of `drawing`.
    pub fn new(drawing: Drawing, area: Rect) -> Self {
        Self { drawing, area, tiles: Vec::new(), baked_at: 0.0, wanted: (0.0, 0.0) }
    }

    /// Draws it with the drawing's origin at `origin`, `scale` points to each of its units.
    pub fn draw(&mut self, painter: &Painter, origin: Pos2, scale: f32) {
        self.draw_zoomed(painter, origin, scale, scale);
    }

    /// Draws it as small as will cover the painter's clip. Returns a pen in the drawing's units.
    pub fn cover<'a>(&mut self, painter: &'a Painter) -> Pen<'a> {
        let rect = painter.clip_rect();
        let scale = (rect.size() / self.area.size()).max_elem();
        let origin = rect.center() - self.area.center().to_vec2() * scale;
        self.draw(painter, origin, scale);
        Pen::new(painter, origin, scale)
    }

    /// Draws it at `scale` from textures baked for `usual`, so that a passing zoom bakes nothing.
    pub fn draw_zoomed(&mut self, painter: &Painter, origin: Pos2, scale: f32, usual: f32) {
        let density = painter.pixels_per_point();
        let pixels = (usual * density).clamp(0.02, (MAX_PIXELS / self.area.area()).sqrt());
        let now = painter.ctx().input(|input| input.time);
        if pixels != self.wanted.0 {
            self.wanted = (pixels, now);
        }
        if self.tiles.is_empty()
            || (pixels != self.baked_at && now - self.wanted.1 > SETTLE_SECONDS)
        {
            self.bake(painter.ctx(), pixels);
        }
        let corner = (origin + self.area.min.to_vec2() * scale).round_to_pixels(density);
        let whole = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
        for (part, texture) in &self.tiles {
            let place =
                |point: Pos2| (corner + (point - self.area.min) * scale).round_to_pixels(density);
            let rect = Rect::from_min_max(place(part.min), place(part.max));
            if rect.intersects(painter.clip_rect()) {
                painter.image(texture.id(), rect, whole, Color32::WHITE);
            }
        }
    }

    fn bake(&mut self, ctx: &egui::Context, scale: f32) {
        let pixels = (self.area.size() * scale).ceil();
        let starts = |length: f32| (0..length as u32).step_by(TILE as usize).map(|at| at as f32);
        self.tiles.clear();
        self.baked_at = scale;
        for offset in starts(pixels.y).flat_map(|y| starts(pixels.x).map(move |x| vec2(x, y))) {
            let size = (pixels - offset).min(Vec2::splat(TILE));
            let part = Rect::from_min_size(self.area.min + offset / scale, size / scale);
            let image = self.drawing.bake(part.min, scale, [size.x as u16, size.y as u16]);
            self.tiles.push((part, ctx.load_texture("picture", image, TextureOptions::LINEAR)));
        }
    }
}
