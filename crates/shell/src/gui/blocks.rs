//! Rectangles on whole pixels of the screen, from which the pixel style is built. They go into a
//! mesh, since egui softens the edges of its own shapes.

use egui::emath::GuiRounding;
use egui::{Color32, Mesh, Painter, Pos2, Rect, Vec2, vec2};

pub(super) struct Blocks<'a> {
    painter: &'a Painter,
    /// The side of one block in points: a whole number of pixels.
    pub unit: f32,
    mesh: Mesh,
}

impl<'a> Blocks<'a> {
    /// Paints what `draw` lays, in blocks of about `side` points.
    pub fn paint<T>(painter: &'a Painter, side: f32, draw: impl FnOnce(&mut Self) -> T) -> T {
        let density = painter.pixels_per_point();
        let unit = (side * density).round().max(1.0) / density;
        let mut blocks = Self { painter, unit, mesh: Mesh::default() };
        let result = draw(&mut blocks);
        painter.add(blocks.mesh);
        result
    }

    pub fn snap(&self, rect: Rect) -> Rect {
        rect.round_to_pixels(self.painter.pixels_per_point())
    }

    /// A rectangle of `size` blocks, as near to being round `centre` as the pixels allow.
    pub fn around(&self, centre: Pos2, size: Vec2) -> Rect {
        // Off the half pixel, where rounding errors would decide.
        let corner = centre - size * self.unit / 2.0 + Vec2::splat(0.01);
        let corner = corner.round_to_pixels(self.painter.pixels_per_point());
        Rect::from_min_size(corner, size * self.unit)
    }

    pub fn inset(&self, rect: Rect, blocks: f32) -> Rect {
        self.snap(rect).shrink(blocks * self.unit)
    }

    pub fn fill(&mut self, rect: Rect, colour: Color32) {
        let rect = self.snap(rect);
        if rect.is_positive() {
            self.mesh.add_colored_rect(rect, colour);
        }
    }

    /// The same piece in each corner of `rect`, `size` blocks large and `offset` blocks in.
    pub fn corners(&mut self, rect: Rect, offset: Vec2, size: Vec2, colour: Color32) {
        let rect = self.snap(rect);
        for corner in [rect.left_top(), rect.right_top(), rect.left_bottom(), rect.right_bottom()] {
            let inward = rect.center() - corner;
            let step = vec2(inward.x.signum(), inward.y.signum()) * self.unit;
            let from = corner + offset * step;
            self.fill(Rect::from_two_pos(from, from + size * step), colour);
        }
    }

    /// The top, the sides and the bottom of `rect`, each `gap` blocks short of the corners.
    pub fn edges(&mut self, rect: Rect, gap: f32, [top, sides, bottom]: [Color32; 3]) {
        let (rect, unit) = (self.snap(rect), self.unit);
        let across = rect.shrink2(vec2(gap * unit, 0.0));
        let down = rect.shrink2(vec2(0.0, gap.max(1.0) * unit));
        self.fill(across.with_max_y(rect.top() + unit), top);
        self.fill(down.with_max_x(rect.left() + unit), sides);
        self.fill(down.with_min_x(rect.right() - unit), sides);
        self.fill(across.with_min_y(rect.bottom() - unit), bottom);
    }

    /// A line just inside `rect`, with notched corners.
    pub fn outline(&mut self, rect: Rect, colour: Color32) {
        self.edges(rect, 2.0, [colour; 3]);
        self.corners(rect, Vec2::splat(1.0), Vec2::splat(1.0), colour);
    }

    /// An outline lined with `bevel`. Returns the room inside. No two parts overlap, so that a
    /// frame fades evenly.
    pub fn frame(&mut self, rect: Rect, outline: Color32, bevel: [Color32; 3]) -> Rect {
        self.outline(rect, outline);
        self.edges(self.inset(rect, 1.0), 1.0, bevel);
        self.inset(rect, 2.0)
    }

    /// A block for each `#` of `rows`.
    pub fn stamp(&mut self, rows: &[&str], centre: Pos2, colour: Color32) {
        let corner = self.around(centre, vec2(rows[0].len() as f32, rows.len() as f32)).min;
        for (y, row) in rows.iter().enumerate() {
            for (x, _) in row.match_indices('#') {
                let at = corner + vec2(x as f32, y as f32) * self.unit;
                self.fill(Rect::from_min_size(at, Vec2::splat(self.unit)), colour);
            }
        }
    }
}
