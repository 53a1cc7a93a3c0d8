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
    Fade(0xd8a080, 0x3c5468, [900, 430, 1600, 540]),
];

/// Of cloud: each x, y, half its length and its height.
const BANKS: [[i16; 4]; 11] = [
    [1480, 84, 340, 70],
    [240, 128, 470, 96],
    [860, 52, 260, 36],
    [700, 196, 300, 44],
    [1330, 188, 330, 52],
    [120, 250, 240, 24],
    [960, 268, 170, 16],
    [1470, 282, 230, 22],
    [1230, 318, 150, 9],
    [1540, 352, 140, 8],
    [1400, 384, 110, 4],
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
    for (seed, [x, y, half, tall]) in (0..).zip(BANKS.map(|bank| bank.map(f32::from))) {
        let (centre, low) = (pos2(x, y * horizon / 420.0), y / 420.0);
        let (body, lit) = (mix(body[0], body[1], low * low), mix(lit[0], lit[1], low));
        // Lit from below: each layer sits a little higher and hides most of the one before.
        for layer in (0..5).map(|layer| layer as f32) {
            let mut lumps = Random::new(seed);
            let colour = lit.lerp_to_gamma(body, (layer / 4.0).powf(0.7)).gamma_multiply(0.42);
            for _ in 0..(half / 8.0) as u32 {
                let along = lumps.range(-1.0, 1.0);
                let heap = (1.0 - along.abs()) * tall;
                let rise = lumps.range(-0.15, 0.6) * heap + layer * (1.0 + heap * 0.11);
                let stray = vec2(random.range(-26.0, 26.0), random.range(-3.0, 3.0));
                let at = centre + vec2(along * half, along * half * 0.04 - rise) + stray;
                brush.sliver(at, vec2(lumps.range(36.0, 96.0), 1.5 + heap * 0.24), colour);
            }
        }
    }
}

/// A turning beam from a lantern at the origin. Its reach each way, of 1 at most, keeps it off
/// what stands in front.
pub fn beam(brush: Brush<'_>, time: f32, [left, right]: [f32; 2]) {
    let (facing, side) = (time * 0.6 + 2.9).sin_cos();
    let side = side * if side < 0.0 { left } else { right };
    for n in 1..=14 {
        let reach = side * (90.0 + 34.0 * n as f32);
        let spread = (9.0 + 1.2 * n as f32) * (1.0 + 0.4 * facing);
        if side.abs() > 0.04 {
            let edge = [(0.0, -3.0), (0.85, -spread), (1.0, 0.0), (0.85, spread), (0.0, 3.0)];
            let colour = ink(0x07ffe0b0).gamma_multiply((side.abs() * 4.0).min(1.0));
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
        let at = pos2(
            turn.sin() * (190.0 + 60.0 * n),
            (turn * 2.0 + n).cos() * 26.0 + (n * 2.0).sin() * 34.0,
        );
        let flap = (time * 6.0 + n * 2.0).sin() * (time * 0.5 + n).sin().max(0.0);
        let gull = brush.at(at).scaled(0.75 + 0.1 * n);
        for side in [-1.0, 1.0] {
            let (wrist, tip) =
                (pos2(6.0 * side, -5.0 - 2.0 * flap), pos2(16.0 * side, -1.0 - 8.0 * flap));
            let elbow = wrist + vec2(0.0, 2.6);
            gull.shape(&[pos2(0.0, -1.0), wrist, elbow, pos2(0.0, 2.0)], ink(0xd8ccc8));
            gull.line(&[wrist + vec2(0.0, 1.0), tip], 1.3, ink(0xc4b8bc));
        }
    }
}
