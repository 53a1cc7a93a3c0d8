//! Ripples and reflections.

use egui::{Pos2, Rect, pos2, vec2};
use quintette_sim::Random;

use super::paint::{Brush, ink};

/// Strokes over `area` that grow towards the viewer.
pub fn ripples(brush: Brush<'_>, area: Rect, count: u32, colours: &[u32]) {
    let mut random = Random::new(count.into());
    for _ in 0..count {
        let near = random.range(0.0, 1.0).powf(1.5);
        let at = area.lerp_inside(vec2(random.range(0.0, 1.0), near));
        let half = vec2(random.range(14.0, 50.0), random.range(0.6, 1.5)) * (0.7 + 2.0 * near);
        brush.sliver(at, half, ink(*random.pick(colours)));
    }
}

/// The broken image of a light, from `top` down through `length`.
pub fn reflection(brush: Brush<'_>, time: f32, top: Pos2, half: f32, length: f32, colour: u32) {
    let count = (length / 7.0) as u32;
    for n in 0..count {
        let (down, phase) = (n as f32 / count as f32, n as f32 * 2.4 + top.x);
        let sway = (time * 0.9 + phase).sin() * (3.0 + half * 0.35 + 9.0 * down);
        let swell = 0.7 + 0.4 * (time * 1.4 + phase * 1.7).sin();
        let at = pos2(top.x + sway, top.y + length * down * (0.7 + 0.3 * down));
        let size = vec2(half * swell * (1.0 + 0.4 * down), 1.2 + 1.2 * down);
        brush.sliver(at, size, ink(colour).gamma_multiply(1.0 - down));
    }
}

/// Crests that rise, drift and sink again all over `area`.
pub fn glints(brush: Brush<'_>, time: f32, area: Rect, count: u32, colour: u32) {
    let mut random = Random::new(count.into());
    for _ in 0..count {
        let (near, age) = (random.range(0.0, 1.0), (time * 0.16 + random.range(0.0, 1.0)).fract());
        let at = area.lerp_inside(vec2(random.range(0.0, 1.0), near)) - vec2(26.0 * age, 0.0);
        let half = vec2(random.range(14.0, 34.0), 1.1) * (0.8 + near);
        brush.sliver(at, half, ink(colour).gamma_multiply(4.0 * age * (1.0 - age)));
    }
}
