//! The porthole's glass: what it reflects of the cabin, and how it cracks.

use std::f32::consts::TAU;

use egui::{Pos2, Vec2};
use quintette_shell::art::rgba;
use quintette_sim::Random;

use super::{Ink, Panel};
use crate::cabin::layout::PORTHOLE;

/// A crack starts with each of these shares of the hull that is lost.
const CRACK_EVERY: f32 = 0.14;

pub fn draw(ink: &Ink<'_>, panel: &Panel<'_>) {
    let (pen, radius, mut random) = (ink.pen, PORTHOLE.size.x / 2.0, Random::new(3));
    pen.arc(Pos2::ZERO, radius - 16.0, [3.5, 0.62], 5.0, rgba(0xffd8a0, 20));
    pen.arc(Pos2::ZERO, radius - 28.0, [3.66, 0.26], 3.0, rgba(0xffd8a0, 14));
    pen.arc(Pos2::ZERO, radius - 14.0, [0.35, 0.5], 3.0, rgba(0xb0dcff, 14));

    let lost = 1.0 - panel.vitals.hull.ratio();
    for nth in 1..=(lost / CRACK_EVERY) as u32 {
        let from = nth as f32 * 0.382 * TAU;
        let (mut at, mut way) = ((Vec2::angled(from) * (radius - 2.0)).to_pos2(), from + TAU / 2.0);
        // Each has its own chance, so that it keeps its shape as it lengthens.
        let mut own = Random::new(random.below(1000).into());
        let steps = 3 + ((lost - CRACK_EVERY * nth as f32) * 14.0) as u32;
        // Rings round where it starts are what make it read as glass.
        for (reach, opacity) in [(9.0, 150), (17.0, 110), (27.0, 70)] {
            let corner = |turn: i32| {
                at + Vec2::angled(way + 0.42 * turn as f32) * reach * own.range(0.85, 1.15)
            };
            let ring = Vec::from_iter((-3..=3).map(corner));
            ring.iter().for_each(|end| pen.path([at, *end], 0.6, rgba(0xd8f0f4, 50)));
            pen.path(ring, 0.8, rgba(0xd8f0f4, opacity));
        }
        for step in 0..steps {
            way += own.range(-0.3, 0.3);
            let next = at + Vec2::angled(way) * own.range(9.0, 22.0);
            let twig = at + Vec2::angled(way + own.range(-1.3, 1.3)) * own.range(6.0, 20.0);
            for end in [next, twig].into_iter().filter(|end| end.to_vec2().length() < radius) {
                pen.path([at, end], 1.7 - step as f32 / steps as f32, rgba(0xd8f0f4, 150));
            }
            at = next;
        }
    }
}
