//! Laying a screen out by taking strips off the room that is left.

use egui::Rect;

/// Each returns the strip, and leaves the rest less a `gap`.
pub trait Cut {
    fn cut_left(&mut self, width: f32, gap: f32) -> Rect;
    fn cut_right(&mut self, width: f32, gap: f32) -> Rect;
    fn cut_top(&mut self, height: f32, gap: f32) -> Rect;
    fn cut_bottom(&mut self, height: f32, gap: f32) -> Rect;
}

impl Cut for Rect {
    fn cut_left(&mut self, width: f32, gap: f32) -> Rect {
        let strip = self.with_max_x(self.left() + width);
        self.min.x = (strip.right() + gap).min(self.max.x);
        strip
    }

    fn cut_right(&mut self, width: f32, gap: f32) -> Rect {
        let strip = self.with_min_x(self.right() - width);
        self.max.x = (strip.left() - gap).max(self.min.x);
        strip
    }

    fn cut_top(&mut self, height: f32, gap: f32) -> Rect {
        let strip = self.with_max_y(self.top() + height);
        self.min.y = (strip.bottom() + gap).min(self.max.y);
        strip
    }

    fn cut_bottom(&mut self, height: f32, gap: f32) -> Rect {
        let strip = self.with_min_y(self.bottom() - height);
        self.max.y = (strip.top() - gap).max(self.min.y);
        strip
    }
}
