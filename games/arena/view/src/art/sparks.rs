//! Particles. Each is worked out from the time alone, so a picture of any moment is the same.

use std::f32::consts::TAU;

use egui::{Color32, Vec2, vec2};
use quintette_sim::Random;

use super::neon::Neon;
use crate::look::{CYAN, GOLD, PINK, VIOLET};

fn streak(neon: Neon<'_>, [tail, head]: [Vec2; 2], width: f32, colour: Color32) {
    let side = (head - tail).normalized().rot90() * width;
    let (dark, hot) =
        (Color32::TRANSPARENT, neon.light(colour.lerp_to_gamma(Color32::WHITE, 0.15), 1.0));
    let tip = head + (head - tail).normalized() * width;
    let row = |at: Vec2, middle: Color32| {
        [(neon.place(at - side), dark), (neon.place(at), middle), (neon.place(at + side), dark)]
    };
    neon.sheet([row(tail, dark), row(head, hot), row(tip, dark)]);
}

/// Embers that float up through a box of `half` its size round the origin.
pub fn drift(neon: Neon<'_>, half: Vec2, time: f32) {
    let mut random = Random::new(4);
    for _ in 0..46 {
        let rise = (random.range(0.0, 1.0) + time * random.range(0.02, 0.07)).fract();
        let x = random.range(-1.0, 1.0) * half.x
            + 18.0 * (time * random.range(0.3, 0.9) + 9.0 * rise).sin();
        let (size, colour) = (random.range(4.0, 13.0), *random.pick(&[CYAN, PINK, VIOLET, GOLD]));
        let ember = neon.at((x, half.y * (1.0 - 2.0 * rise))).dimmed((rise * TAU / 2.0).sin());
        ember.blob((size, size), colour, 0.9);
        ember.pen.circle((0.0, 0.0), size * 0.11, Color32::WHITE);
    }
}

/// Streaks that pour into the origin, more of them as `tension` rises to 1.
pub fn gather(neon: Neon<'_>, time: f32, tension: f32) {
    let mut random = Random::new(5);
    for _ in 0..(30.0 + 130.0 * tension) as u32 {
        let (way, along) = (
            Vec2::angled(random.range(0.0, TAU)),
            (random.range(0.0, 1.0) + time * random.range(0.7, 1.5)).fract(),
        );
        let out = 60.0 + 620.0 * (1.0 - along * along);
        let colour = if way.x < 0.0 { CYAN } else { PINK };
        streak(
            neon.dimmed(1.6 * (along * TAU / 2.0).sin()),
            [way * (out + 30.0 + 110.0 * tension * along), way * out],
            3.4,
            colour,
        );
    }
}

/// An explosion that is `age` seconds old.
pub fn burst(neon: Neon<'_>, age: f32, size: f32, colours: [Color32; 2]) {
    if !(0.0..2.4).contains(&age) {
        return;
    }
    let mut random = Random::new(6);
    for _ in 0..(170.0 * size) as u32 {
        let (way, life) = (
            Vec2::angled(random.range(0.0, TAU)) * random.range(90.0, 760.0) * size,
            random.range(0.7, 2.4),
        );
        let at = |age: f32| way * (1.0 - (-3.2 * age).exp()) + vec2(0.0, 70.0 * size * age * age);
        let (colour, width) = (*random.pick(&colours), random.range(2.5, 6.5));
        streak(
            neon.dimmed(2.0 * (1.0 - age / life)),
            [at((age - 0.09).max(0.0)), at(age + 0.005)],
            width,
            colour,
        );
    }
    for (delay, colour) in [0.0, 0.1].into_iter().zip(colours) {
        let part = (age - delay) / 0.7;
        if (0.0..1.0).contains(&part) {
            neon.dimmed(1.0 - part).ring(
                size * (30.0 + 560.0 * (1.0 - (1.0 - part).powi(3))),
                1.0 + 6.0 * (1.0 - part),
                colour,
            );
        }
    }
}

/// A flare with four points.
pub fn star(neon: Neon<'_>, radius: f32, colour: Color32) {
    neon.blob((radius * 1.6, radius * 1.6), colour, 0.8);
    for radii in [vec2(4.0, 0.14), vec2(0.14, 2.0), vec2(0.55, 0.55)] {
        neon.blob(radii * radius, Color32::WHITE, 1.0);
    }
}

/// Spokes of light that turn slowly behind a winner.
pub fn rays(neon: Neon<'_>, time: f32, colour: Color32) {
    for nth in 0..12 {
        let spoke = neon.turned(0.15 * time + TAU * nth as f32 / 12.0);
        let row = |out: f32, strength: f32| {
            [-0.15, 0.0, 0.15].map(|aside| {
                (
                    spoke.place((out, aside * out)),
                    spoke.light(colour, strength * f32::from(aside == 0.0)),
                )
            })
        };
        neon.sheet(
            (0..=8).map(|step| row(20.0 + 55.0 * step as f32, 0.5 * (1.0 - step as f32 / 8.0))),
        );
    }
}
