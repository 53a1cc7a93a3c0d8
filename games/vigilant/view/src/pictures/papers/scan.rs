//! The side-scan strip. The towfish ran along the foot of it, so shadows stand the right way up.

use egui::{Color32, ColorImage, Rect, lerp, pos2};
use quintette_sim::Random;

pub const SCAN: Rect = Rect { min: pos2(0.0, 0.0), max: pos2(720.0, 260.0) };

const WIDTH: usize = 720;
const HEIGHT: usize = 260;
/// How many rows from the foot the towfish ran.
const TRACK: f32 = 26.0;
/// How many rows of shadow a unit of height throws.
const THROW: f32 = 3.7;
const AMBER: [u32; 6] = [0x040202, 0x3c1a06, 0x8c4a0e, 0xd88c20, 0xffc858, 0xfff4cc];

pub fn side_scan() -> ColorImage {
    let mut random = Random::new(1943);
    let mut pixels = vec![Color32::BLACK; WIDTH * HEIGHT];
    let (sway, depth) = (noise(0.0, 9.0, WIDTH), noise(7.0, 60.0, WIDTH));
    for column in 0..WIDTH {
        // Each column is one ping, with a gain of its own and the towfish's wobble.
        let x = column as f32;
        let gain = random.range(0.94, 1.06) * if random.one_in(110) { 0.72 } else { 1.0 };
        let wobble = sway[column] * 1.1 + random.range(-0.2, 0.2);
        let nadir = 9.0 + depth[column] * 5.0 + wobble;
        let [drift, swell, mottle, grit] = [(46.0, 30.0), (110.0, 60.0), (70.0, 36.0), (5.0, 3.5)]
            .map(|(wide, tall)| noise(x / wide, tall, HEIGHT));
        let along = x - 364.0;
        let (mut shadow, mut before, mut ringing) = (0.0_f32, 0.0, 0.0_f32);
        for row in 0..HEIGHT {
            let y = row as f32 + wobble;
            let range = (row as f32 - TRACK).abs();
            let across = y - 92.0 - along * 0.03;
            let ripple = wave(y * 0.13 + x * 0.04 + drift[row] * 1.8) * (0.06 + swell[row] * 0.34);
            let boulder = (grit[row] - 0.89 - drift[row] * 0.14).max(0.0) * 50.0;
            // Silt has banked against the hull.
            let bank = (1.0 - (across / 40.0).powi(2) - (along / 290.0).powi(4)).max(0.0);
            let (steel, hardness) = u_boat(along, across);
            let sand = (ripple + boulder + drift[row] * 1.6) * (1.0 - bank) + bank * 1.5;
            let height = if steel > 0.0 { steel + 1.5 } else { sand };
            let slope = height - std::mem::replace(&mut before, height);
            shadow = if (row as f32) < TRACK + nadir { height } else { shadow - 1.0 / THROW };
            let lit = ((height - shadow) * 1.3 + 1.0).clamp(0.0, 1.0);
            shadow = shadow.max(height);
            let lit = if steel > 0.0 {
                // Enough sound spills over to show the far side of the hull.
                lit.max(0.26)
            } else {
                overhangs(along, across / THROW).unwrap_or(lit)
            };
            let echo = if steel > 0.0 {
                hardness * (0.5 + grit[row] * 0.4 + drift[row] * 0.4) + slope.clamp(0.0, 2.0) * 0.16
            } else {
                let ground = 0.22 + mottle[row] * 0.16 + slope.clamp(-0.4, 0.8) * 0.36;
                let scour = if across < 0.0 { 1.0 - bank * 0.75 } else { 1.0 };
                ground * scour * (1.12 - range / 900.0) + (0.26 - (range - nadir) * 0.025).max(0.0)
            };
            // A hard echo rings on for a pixel or two.
            ringing = if range < nadir { 0.0 } else { (echo * lit).max(ringing * 0.5) };
            let level = if range < 0.5 { 0.3 } else { ringing };
            let bits = random.below(1 << 24).to_le_bytes().map(|byte| f32::from(byte) / 255.0);
            let speckle = 0.68 + (bits[0] + bits[1]) * 0.32;
            pixels[(HEIGHT - 1 - row) * WIDTH + column] =
                amber(level * gain * speckle + bits[2] * 0.04);
        }
    }
    ColorImage::new([WIDTH, HEIGHT], pixels)
}

fn amber(level: f32) -> Color32 {
    let place = (level.clamp(0.0, 0.999) * 256.0) as usize * (AMBER.len() - 1);
    let (from, to, part) = (AMBER[place / 256], AMBER[place / 256 + 1], place as u32 % 256);
    let mix = |shift: u32| {
        (((from >> shift & 255) * (256 - part) + (to >> shift & 255) * part) >> 8) as u8
    };
    Color32::from_rgb(mix(16), mix(8), mix(0))
}

/// Eases from 0 to 1 between each whole number and the next.
fn ease(at: f32) -> f32 {
    let part = at - at as u32 as f32;
    part * part * (3.0 - 2.0 * part)
}

/// From -1 to 1 and back in each unit: near enough a sine, and quicker.
fn wave(at: f32) -> f32 {
    let rise = ease(at * 2.0) * 2.0 - 1.0;
    if ((at * 2.0) as u32).is_multiple_of(2) { rise } else { -rise }
}

/// The column at `x` of a smooth field from 0 to 1, whose bumps are `tall` samples long.
fn noise(x: f32, tall: f32, samples: usize) -> Vec<f32> {
    let corner = |right: u32, row: u32| {
        let mixed = (x as u32 + right).wrapping_mul(0x9e37_79b1) ^ row.wrapping_mul(0x85eb_ca6b);
        ((mixed ^ mixed >> 15).wrapping_mul(0x2c1b_3c6d) >> 16) as f32 / 65535.0
    };
    let rows = 0..(samples as f32 / tall) as u32 + 2;
    let knots: Vec<f32> = rows.map(|row| lerp(corner(0, row)..=corner(1, row), ease(x))).collect();
    let sample = |y: f32| lerp(knots[y as usize]..=knots[y as usize + 1], ease(y));
    (0..samples).map(|n| sample(n as f32 / tall)).collect()
}

/// What stands on the deck, as `[from, to, half width, height at from, height at to]`.
const FITTINGS: [[f32; 5]; 11] = [
    // The flak platform and its gun's mount.
    [-54.0, -48.0, 4.0, 0.5, 6.0],
    [-48.0, -14.0, 7.0, 6.0, 6.0],
    [-35.0, -31.0, 2.0, 10.0, 10.0],
    // The tower, its step, and two periscopes.
    [-21.0, -16.0, 5.0, 6.0, 13.0],
    [-16.0, 26.0, 8.0, 13.0, 14.5],
    [26.0, 38.0, 5.0, 6.0, 2.0],
    [-4.0, 3.0, 2.0, 17.5, 17.5],
    [-2.0, 1.0, 1.0, 29.0, 29.0],
    [11.0, 13.0, 1.0, 22.0, 22.0],
    // The deck gun's mount, and a hatch.
    [66.0, 73.0, 3.0, 4.5, 4.5],
    [-118.0, -112.0, 3.0, 0.8, 0.8],
];

/// What is clear of the deck, as `[from, to, height at from, height at to, half thickness]`.
const SPARS: [[f32; 5]; 7] = [
    // Gun barrels, the periscope's head, the flak platform's rail and the net cutter.
    [60.0, 98.0, 13.0, 15.2, 0.5],
    [-52.0, -28.0, 22.0, 18.0, 0.4],
    [-2.0, 4.0, 37.0, 37.0, 0.7],
    [-49.0, -18.0, 17.2, 17.2, 0.2],
    [232.0, 264.0, 12.0, 17.5, 0.35],
    // The jumping wires, which run from the tower to each end.
    [26.0, 250.0, 22.0, 14.0, 0.15],
    [-230.0, -48.0, 5.0, 17.0, 0.15],
];

/// A height field has nothing hollow in it. This is the light on the seabed where something thin
/// `up` above it is in the way, or where the raked stem is not.
fn overhangs(along: f32, up: f32) -> Option<f32> {
    if up < 0.0 || (up > 23.0 && along.abs() > 5.0) {
        return None;
    }
    if along > 238.0 + up * 2.4 && up < 13.0 {
        return Some(1.0);
    }
    let mut spans = SPARS.iter().filter(|spar| (spar[0]..spar[1]).contains(&along));
    spans.find_map(|&[from, to, first, last, half]| {
        let off = (up - lerp(first..=last, (along - from) / (to - from))).abs();
        (off < half).then_some(0.0)
    })
}

/// The height of a Type VII on its keel, bow to the right, and how hard its echo is there.
fn u_boat(along: f32, across: f32) -> (f32, f32) {
    let (place, off) = (along / 270.0, across.abs());
    if place.abs() >= 1.0 || off > 24.0 {
        return (0.0, 0.0);
    }
    let round = |half: f32| (1.0 - (off / half.max(0.1)).powi(2)).max(0.0).sqrt();
    let beam = 1.0 - place.abs().powi(3);
    let deck = 8.5 + place.max(0.0).powi(2) * 4.5 - place.min(0.0).powi(4) * 6.5;
    let edge = 7.5 * beam + 0.5;
    if off > edge {
        let saddle = round(22.0 * (1.0 - (place / 0.55).powi(4))) * 6.5;
        let planes = (212.0..228.0).contains(&along.abs())
            && off < 15.0 - (along.abs() - 218.0).powi(2) * 0.07;
        let height =
            (round(14.0 * beam) * deck * 0.75).max(saddle).max(if planes { 2.5 } else { 0.0 });
        // The row of flood holes under the edge of the deck.
        let hole = off < edge + 3.5 && off > edge + 0.8 && along.rem_euclid(9.0) < 5.0;
        return (height, if hole { 0.12 } else { 0.7 });
    }
    let planks = if off < 0.8 { 0.36 } else { 0.56 };
    FITTINGS.iter().fold((deck, planks), |(height, echo), &[from, to, half, first, last]| {
        let part = (along - from) / (to - from);
        if !(0.0..1.0).contains(&part) || off > half * (1.0 - (part * 2.0 - 1.0).powi(4) * 0.45) {
            return (height, echo);
        }
        (height.max(deck + lerp(first..=last, part)), 1.0)
    })
}
