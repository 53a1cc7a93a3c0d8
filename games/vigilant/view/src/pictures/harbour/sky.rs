//! Clouds and stars, and what moves in the air.

use egui::{Pos2, pos2, vec2};
use quintette_sim::Random;

use super::paint::Mark::{self, *};
use super::paint::{Brush, ink, mix};

pub const DUSK: &[Mark] = &[
    Fade(0x111c33, 0x2b4262, [0, 0, 1600, 152]),
    Fade(0x2b4262, 0x6c6c88, [0, 150, 1600, 252]),
    Fade(0x6c6c88, 0xcf8c78, [0, 250, 1600, 322]),
    Fade(0xcf8c78, 0xffc27a, [0, 320, 1600, 392]),
    Fade(0xffc27a, 0xffdc9c, [0, 390, 1600, 440]),
];

/// Stands on its origin, with its lantern at y -104.
pub const LIGHTHOUSE: &[Mark] = &[
    Block(0x6c7080, [8, -16, 40, 4]),
    Shape(0x252c40, &[6, -15, 12, -25, 37, -25, 43, -15]),
    Block(0xffc868, [26, -10, 31, -4]),
    Shape(0xc4b8b4, &[-14, 4, -9, -92, 9, -92, 14, 4]),
    Shape(0x9a3c38, &[-10, -70, -9, -92, 9, -92, 10, -70]),
    Shape(0x9a3c38, &[-13, -26, -11, -48, 11, -48, 13, -26]),
    Shape(0x80283050, &[-14, 4, -9, -92, 1, -92, 2, 4]),
    Repeat(2, [0, 42], &[Block(0x252c40, [2, -63, 5, -56])]),
    Shape(0x1c2234, &[-9, -89, -14, -96, 14, -96, 9, -89]),
    Block(0xffe8a8, [-7, -111, 7, -96]),
    Line(0x1c2234, 1.0, &[-13, -96, -13, -102, 13, -102, 13, -96]),
    Shape(0x1c2234, &[-10, -110, -5, -117, 0, -119, 0, -126, 1, -119, 5, -117, 10, -110]),
];

/// Stars, then banks of cloud that flatten towards the `horizon`. Each pair of colours goes from
/// overhead to the horizon.
pub fn clouds(brush: Brush<'_>, horizon: f32, body: [u32; 2], lit: [u32; 2]) {
    let mut random = Random::new(11);
    for _ in 0..110 {
        let at = pos2(random.range(0.0, 1600.0), random.range(0.0, 220.0));
        let size = random.range(0.6, 1.4);
        brush.oval(at, vec2(size, size), mix(0xd0e0ecff, 0x10e0ecff, at.y / 220.0));
    }
    for bank in 0..26 {
        let low = bank as f32 / 26.0;
        let centre =
            pos2((bank as f32 * 0.618).fract() * 1800.0 - 100.0, 30.0 + low * (horizon - 50.0));
        let (half, tall) = (random.range(150.0, 290.0), 44.0 - 38.0 * low);
        let (body, lit) = (mix(body[0], body[1], low), mix(lit[0], lit[1], low));
        // Lit from below: each layer sits a little higher and hides most of the one before.
        for (layer, colour) in [lit, lit.lerp_to_gamma(body, 0.6), body].into_iter().enumerate() {
            let (mut lumps, layer) = (Random::new(bank), layer as f32);
            for _ in 0..22 {
                let along = lumps.range(-1.0, 1.0);
                let heap = (1.0 - along.abs()) * tall;
                let rise =
                    lumps.range(0.0, 0.7) * heap + layer * (1.5 + heap * random.range(0.04, 0.2));
                let at = centre + vec2(along * half - layer * 5.0, lumps.range(-4.0, 4.0) - rise);
                brush.sliver(at, vec2(lumps.range(40.0, 100.0), 1.5 + heap * 0.36), colour);
            }
        }
    }
}

/// A turning beam from a lantern at the origin.
pub fn beam(brush: Brush<'_>, time: f32) {
    let (facing, side) = (time * 0.6 + 2.9).sin_cos();
    for n in 1..=9 {
        let reach = side * (120.0 + 52.0 * n as f32);
        let spread = 38.0 - 2.2 * n as f32 + 14.0 * facing;
        let spread = spread * (0.35 + 0.06 * n as f32);
        if side.abs() > 0.04 {
            let edge = [(0.0, -3.0), (0.85, -spread), (1.0, 0.0), (0.85, spread), (0.0, 3.0)];
            let colour = ink(0x0bfff0c0).gamma_multiply((side.abs() * 4.0).min(1.0));
            brush.shape(&edge.map(|(part, y)| pos2(reach * part, y)), colour);
        }
    }
    let flash = facing.max(0.0).powi(8);
    brush.glow(Pos2::ZERO, 34.0 + 70.0 * flash, ink(0xd0ffe8b0));
    brush.glow(Pos2::ZERO, 12.0 + 14.0 * flash, ink(0xffffff));
}

/// Rises from the origin.
pub fn smoke(brush: Brush<'_>, time: f32) {
    for puff in 0..9 {
        let age = (time * 0.11 + puff as f32 / 9.0).fract();
        let at = pos2(-46.0 * age * age + (age * 9.0 + puff as f32).sin() * 4.0 * age, -62.0 * age);
        let thick = (age * 12.0).min(1.0) * (1.0 - age);
        brush.glow(at, 6.0 + 20.0 * age, ink(0x78b4b4c4).gamma_multiply(thick));
    }
}

/// Wheeling about the origin.
pub fn gulls(brush: Brush<'_>, time: f32, count: u8) {
    for n in (0..count).map(f32::from) {
        let turn = time * (0.07 + 0.013 * n) + n * 2.4;
        let at = pos2(turn.sin() * (190.0 + 60.0 * n), (turn * 2.0 + n).cos() * 26.0 + n * 9.0);
        let flap = (time * 6.0 + n * 2.0).sin() * (time * 0.5 + n).sin().max(0.0);
        let gull = brush.at(at).scaled(0.75 + 0.1 * n);
        for side in [-1.0, 1.0] {
            let (wrist, tip) =
                (pos2(6.0 * side, -4.0 - 2.0 * flap), pos2(14.0 * side, -1.0 - 7.0 * flap));
            gull.line(&[Pos2::ZERO, wrist], 2.4, ink(0xe4dcd4));
            gull.line(&[wrist, tip], 1.5, ink(0xb8b4b8));
        }
        gull.oval(pos2(0.0, 0.5), vec2(2.6, 1.8), ink(0xf4ece0));
    }
}
