//! Sprites and blocky shapes, gathered into one mesh.

use bastion_rules::{HEIGHT, Point, WIDTH};
use egui::emath::{GuiRounding, Rot2};
use egui::epaint::Vertex;
use egui::{Color32, Mesh, Painter, Pos2, Rect, Vec2, pos2, vec2};

use super::{Atlas, Frames};

pub const WORLD: Vec2 = vec2(WIDTH, HEIGHT);

/// Where the pixels of a picture fall on the screen.
#[derive(Clone, Copy, Debug)]
pub struct Camera {
    pub origin: Pos2,
    pub scale: f32,
}

impl Camera {
    /// The world at `scale`, in the middle of `room`.
    pub fn centred(room: Rect, scale: f32) -> Self {
        Self { origin: room.center() - WORLD * scale / 2.0, scale }
    }

    /// The whole world, as large as fits.
    pub fn within(room: Rect) -> Self {
        Self::centred(room, (room.size() / WORLD).min_elem())
    }

    /// Enough of the world to fill `room`, keeping its bottom right corner.
    pub fn covering(room: Rect) -> Self {
        let scale = (room.size() / WORLD).max_elem();
        Self { origin: room.max - WORLD * scale, scale }
    }

    pub fn to_screen(self, at: Point) -> Pos2 {
        self.origin + vec2(at.x, at.y) * self.scale
    }

    pub fn to_world(self, at: Pos2) -> Point {
        let offset = (at - self.origin) / self.scale;
        Point::new(offset.x, offset.y)
    }

    pub fn rect(self) -> Rect {
        Rect::from_min_size(self.origin, WORLD * self.scale)
    }
}

pub struct Batch<'a> {
    pub atlas: &'a Atlas,
    camera: Camera,
    density: f32,
    texel: Vec2,
    mesh: Mesh,
}

impl<'a> Batch<'a> {
    pub fn new(atlas: &'a Atlas, painter: &Painter, camera: Camera) -> Self {
        let (density, texel) =
            (painter.pixels_per_point(), Vec2::splat(1.0) / atlas.texture.resolution_vec2());
        Self { atlas, camera, density, texel, mesh: Mesh::with_texture(atlas.texture.id()) }
    }

    pub fn paint(self, painter: &Painter) {
        painter.add(self.mesh);
    }

    /// A box on whole screen pixels, so that its texels keep their sizes as it moves.
    fn on_screen(&self, corner: Point, size: Vec2) -> Rect {
        let min = self.camera.to_screen(corner).round_to_pixels(self.density);
        Rect::from_min_size(min, (size * self.camera.scale).round_to_pixels(self.density))
    }

    fn source(&self, corner: Vec2, size: Vec2) -> Rect {
        Rect::from_min_size((corner * self.texel).to_pos2(), size * self.texel)
    }

    pub fn sprite(&mut self, sprite: Frames, frame: usize, at: Point) {
        self.tinted(sprite, frame, at, false, Color32::WHITE);
    }

    pub fn tinted(&mut self, sprite: Frames, frame: usize, at: Point, mirror: bool, tint: Color32) {
        let Frames { size, anchor, .. } = sprite;
        let mut source = self.source(sprite.corner(frame), size);
        let left = if mirror { size.x - anchor.x } else { anchor.x };
        if mirror {
            std::mem::swap(&mut source.min.x, &mut source.max.x);
        }
        let place = self.on_screen(at - Point::new(left, anchor.y), size);
        self.mesh.add_rect_with_uv(place, source, tint);
    }

    /// A sprite that points right, turned to point along `heading`.
    pub fn turned(&mut self, sprite: Frames, frame: usize, at: Point, heading: Point) {
        let (turn, centre) =
            (Rot2::from_angle(heading.y.atan2(heading.x)), self.camera.to_screen(at));
        // One that flies left is not upside down.
        let upright = vec2(1.0, if heading.x < 0.0 { -1.0 } else { 1.0 });
        let first = self.mesh.vertices.len() as u32;
        for corner in [vec2(0.0, 0.0), vec2(1.0, 0.0), vec2(0.0, 1.0), vec2(1.0, 1.0)] {
            let offset = corner * sprite.size;
            self.mesh.vertices.push(Vertex {
                pos: centre + turn * ((offset - sprite.anchor) * upright * self.camera.scale),
                uv: ((sprite.corner(frame) + offset) * self.texel).to_pos2(),
                color: Color32::WHITE,
            });
        }
        self.mesh.add_triangle(first, first + 1, first + 2);
        self.mesh.add_triangle(first + 2, first + 1, first + 3);
    }

    pub fn block(&mut self, corner: Point, width: f32, height: f32, colour: Color32) {
        let edge = |at: Point| self.camera.to_screen(at).round_to_pixels(self.density);
        let place = Rect::from_min_max(edge(corner), edge(corner + Point::new(width, height)));
        self.mesh.add_rect_with_uv(place, Rect::from_pos(pos2(0.5, self.texel.y)), colour);
    }

    pub fn line(&mut self, from: Point, to: Point, width: f32, colour: Color32) {
        let steps = (to.x - from.x).abs().max((to.y - from.y).abs()).ceil().max(1.0);
        for step in 0..=steps as u32 {
            let at = from.mix(to, step as f32 / steps) - Point::new(width, width) * 0.5;
            self.block(Point::new(at.x.round(), at.y.round()), width, width, colour);
        }
    }

    /// A disc of pixels, with a rim one pixel thick.
    pub fn disc(&mut self, centre: Point, radius: f32, fill: Color32, rim: Color32) {
        let centre = Point::new(centre.x.round(), centre.y.round());
        let half = |radius: f32, row: f32| (radius * radius - row * row).max(0.0).sqrt().round();
        for row in -radius as i32..radius as i32 {
            let (y, middle) = (row as f32, row as f32 + 0.5);
            let (outer, inner) = (half(radius, middle), half(radius - 1.2, middle));
            self.block(centre + Point::new(-outer, y), outer - inner, 1.0, rim);
            self.block(centre + Point::new(inner, y), outer - inner, 1.0, rim);
            if fill != Color32::TRANSPARENT {
                self.block(centre + Point::new(-inner, y), 2.0 * inner, 1.0, fill);
            }
        }
    }
}

impl Atlas {
    /// Draws a sprite's body in the middle of `room`, as large as fits in whole screen pixels.
    pub fn put(&self, painter: &Painter, sprite: Frames, frame: usize, room: Rect, tint: Color32) {
        let (size, density) = (sprite.body[1] - sprite.body[0], painter.pixels_per_point());
        let fit = (room.size() * density / size.max(sprite.least)).min_elem();
        // Below three, a whole number would waste too much of the room.
        let scale =
            if fit >= 3.0 { fit.floor() } else { fit.min((fit * 2.0).floor().max(1.0) / 2.0) };
        let camera = Camera { origin: room.center(), scale: scale / density };
        let mut batch = Batch::new(self, painter, camera);
        let place = batch.on_screen(Point::new(-size.x / 2.0, -size.y / 2.0), size);
        let source = batch.source(sprite.corner(frame) + sprite.body[0], size);
        batch.mesh.add_rect_with_uv(place, source, tint);
        batch.paint(painter);
    }

    /// The same, at rest and untinted.
    pub fn show(&self, painter: &Painter, sprite: Frames, room: Rect) {
        self.put(painter, sprite, sprite.rest, room, Color32::WHITE);
    }

    /// Draws one frame of a whole scene.
    pub fn backdrop(
        &self,
        painter: &Painter,
        camera: Camera,
        (sprite, frame): (Frames, usize),
        tint: Color32,
    ) {
        let mut batch = Batch::new(self, painter, camera);
        batch.tinted(sprite, frame, Point::default(), false, tint);
        batch.paint(painter);
    }
}
