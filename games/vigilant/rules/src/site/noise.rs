//! Smooth noise from arithmetic alone, which every platform rounds alike.

use glam::Vec2;

/// A number from -1 to 1 for a point of a lattice.
pub fn hash(x: i32, y: i32, seed: u32) -> f32 {
    let mut bits = (x as u32).wrapping_mul(0x27d4_eb2d)
        ^ (y as u32).wrapping_mul(0x1656_67b1)
        ^ seed.wrapping_mul(0x9e37_79b9);
    bits = (bits ^ bits >> 15).wrapping_mul(0x85eb_ca6b);
    bits = (bits ^ bits >> 13).wrapping_mul(0xc2b2_ae35);
    (bits >> 8) as f32 / (1 << 23) as f32 - 1.0
}

fn smooth(at: Vec2, seed: u32) -> f32 {
    // Rounding towards zero is one instruction, where `floor` may be a call.
    let whole = |value: f32| value as i32 - i32::from(value < 0.0);
    let (x, y) = (whole(at.x), whole(at.y));
    let part = at - Vec2::new(x as f32, y as f32);
    let blend = part * part * (3.0 - 2.0 * part);
    let row = |y: i32| {
        let left = hash(x, y, seed);
        left + (hash(x + 1, y, seed) - left) * blend.x
    };
    let near = row(y);
    near + (row(y + 1) - near) * blend.y
}

/// From about -1 to 1, with features one unit wide and `octaves - 1` finer sizes.
pub fn fractal(at: Vec2, octaves: u32, seed: u32) -> f32 {
    let (mut at, mut weight, mut sum) = (at, 0.65, 0.0);
    for octave in 0..octaves {
        sum += weight * smooth(at, seed.wrapping_add(octave));
        // Turned as well as shrunk, which hides the lattice.
        at = Vec2::new(1.7 * at.x + 1.1 * at.y, 1.7 * at.y - 1.1 * at.x);
        weight *= 0.5;
    }
    sum
}
