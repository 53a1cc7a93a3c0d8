//! Surfaces: gradients, stonework, weathering and glass.

use egui::{Color32, Rect, pos2, vec2};
use quintette_shell::art::shade;
use quintette_sim::Random;

use super::{Brush, ink, span};

/// Seeded by its place, so that a surface is the same every time and unlike its neighbours.
fn grain(rect: Rect) -> Random {
    Random::new(u64::from((rect.left() * 131.0 + rect.bottom()).to_bits()))
}

impl Brush<'_> {
    pub fn fade(self, rect: Rect, top: Color32, bottom: Color32) {
        let bands = (rect.height() / 3.0).ceil().max(1.0);
        let step = rect.height() / bands;
        // Solid bands overlap, or what is behind would show at their seams.
        let lap = if top.is_opaque() && bottom.is_opaque() { step } else { 0.0 };
        for band in (0..bands as u32).map(|band| band as f32) {
            let strip = span(rect.left(), rect.top() + band * step, rect.width(), step + lap);
            self.block(strip.intersect(rect), top.lerp_to_gamma(bottom, (band + 0.5) / bands));
        }
    }

    pub fn courses(self, rect: Rect, height: f32) {
        const TONES: [u32; 6] =
            [0x1cffe4c0, 0x10ffe4c0, 0x14b0d0e8, 0x38080c18, 0x20080c18, 0x0cffffff];
        let mut random = grain(rect);
        let mut y = rect.top();
        while y < rect.bottom() - 1.0 {
            let mut x = rect.left() - random.range(0.0, height);
            while x < rect.right() {
                let width = height * random.range(1.3, 2.8);
                let stone = span(x, y, width, height).shrink(height * 0.07).intersect(rect);
                if stone.is_positive() && !random.one_in(5) {
                    self.block(stone, ink(*random.pick(&TONES)));
                }
                x += width;
            }
            y += height;
        }
    }

    pub fn stains(self, rect: Rect, count: u8, colour: Color32) {
        let mut random = grain(rect);
        for _ in 0..count {
            let width = random.range(1.0, 5.0);
            let (x, top) = (random.range(rect.left(), rect.right() - width), rect.top());
            let end = top + rect.height() * random.range(0.2, 1.0);
            let run = [(0.0, top), (1.0, top), (0.7, end), (0.35, end)];
            self.shape(&run.map(|(part, y)| pos2(x + width * part, y)), colour);
        }
    }

    pub fn dabs(self, rect: Rect, size: f32, colour: Color32) {
        let mut random = Random::new(u64::from(colour.r()) + rect.area() as u64);
        for _ in 0..(rect.area() / (size * size) * 2.0) as u32 {
            let half = vec2(random.range(0.2, 0.8), random.range(0.05, 0.2)) * size;
            let at = rect
                .shrink2(half)
                .lerp_inside(vec2(random.range(0.0, 1.0), random.range(0.0, 1.0)));
            self.sliver(at, half, colour);
        }
    }

    pub fn window(self, rect: Rect, [across, down]: [u8; 2], colour: Color32) {
        let mut random = grain(rect);
        self.haze(rect.expand(3.0), 9.0, colour.gamma_multiply(0.3));
        self.block(rect.expand(1.2), ink(0x241c1e));
        let (width, height) = (rect.width() / f32::from(across), rect.height() / f32::from(down));
        for n in 0..across * down {
            let (x, y) = (f32::from(n % across) * width, f32::from(n / across) * height);
            let pane = span(rect.left() + x, rect.top() + y, width, height).shrink(0.6);
            let warmed =
                colour.lerp_to_gamma(ink(0xd8702c), 0.6 - 0.6 * (y + height) / rect.height());
            self.block(pane, shade(warmed, random.range(-0.1, 0.22)));
        }
    }
}
