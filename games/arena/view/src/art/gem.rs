//! The stake: a cut gem that turns on its point.

use std::f32::consts::TAU;

use egui::{Color32, Vec2, vec2};

use super::neon::Neon;
use crate::look::NIGHT;

/// 100 units high. `turn` is in radians.
pub fn draw(neon: Neon<'_>, turn: f32, colour: Color32) {
    neon.blob((74.0, 90.0), colour, 0.4);
    let corner = |nth: usize| Vec2::angled(turn + TAU * nth as f32 / 4.0);
    for (tip, drop) in [(vec2(0.0, 50.0), 9.0), (vec2(0.0, -50.0), 0.0)] {
        for (from, to) in (0..4)
            .map(|nth| (corner(nth), corner(nth + 1)))
            .filter(|(from, to)| from.y + to.y > 0.0)
        {
            let [left, right] = [from, to].map(|it| vec2(34.0 * it.x, 10.0 * it.y + drop));
            let light = 0.3 + 0.2 * (from.x + to.x) + 0.02 * (9.0 - drop);
            let glass = neon.light(colour, light.max(0.08));
            [NIGHT, glass]
                .into_iter()
                .for_each(|it| neon.pen.polygon([tip, left, right].map(Vec2::to_pos2), it));
            [[tip, left], [left, right], [right, tip]]
                .into_iter()
                .for_each(|edge| neon.tube(edge, 1.5, colour));
        }
    }
}
