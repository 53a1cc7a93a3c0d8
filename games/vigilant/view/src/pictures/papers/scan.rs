//! The side-scan strip. The towfish runs along the top, so shadows fall down the page.

use egui::{Color32, ColorImage, Rect, pos2};
use quintette_shell::art::rgb;
use quintette_sim::Random;

pub const SCAN: Rect = Rect { min: pos2(0.0, 0.0), max: pos2(720.0, 260.0) };

const WIDTH: usize = 720;
const HEIGHT: usize = 260;
/// The row that the towfish ran along.
const TRACK: f32 = 30.0;
/// How many rows of shadow a unit of height throws.
const THROW: f32 = 2.6;
const AMBER: [u32; 6] = [0x040202, 0x3c1a06, 0x8c4a0e, 0xd88c20, 0xffc858, 0xfff4cc];

pub fn side_scan() -> ColorImage {
    let mut random = Random::new(1943);
    let mut pixels = vec![Color32::BLACK; WIDTH * HEIGHT];
    for column in 0..WIDTH {
        // Each column is one ping, with a gain of its own and the towfish's wobble.
        let x = column as f32;
        let gain = random.range(0.93, 1.07) * if random.one_in(90) { 0.7 } else { 1.0 };
        let wobble = noise(x / 9.0, 0.5) * 1.4 + random.range(-0.3, 0.3);
        let nadir = 10.0 + noise(x / 60.0, 7.5) * 5.0 + wobble;
        let (mut shadow, mut before, mut ringing) = (f32::MIN, 0.0, 0.0_f32);
        for row in 0..HEIGHT {
            let y = row as f32 + wobble;
            let range = (row as f32 - TRACK).abs();
            let (along, across) = (x - 372.0, y - 122.0 + (x - 372.0) * 0.045);
            let (steel, bed) = (u_boat(along, across), seabed(x, y));
            // Silt has banked against the hull.
            let bank = (1.0 - (across / 34.0).powi(2) - (along / 270.0).powi(4)).max(0.0);
            let height = bed * (1.0 - bank * 0.7) + bank * bank * 2.0 + steel;
            let slope = height - std::mem::replace(&mut before, height);
            shadow = if (row as f32) < TRACK + nadir { height } else { shadow - 1.0 / THROW };
            let lit = ((height - shadow) * 1.1 + 1.0).clamp(0.0, 1.0);
            shadow = shadow.max(height);
            let echo = if steel > 0.0 {
                let plates = if along.rem_euclid(9.0) < 2.0 { 0.72 } else { 1.0 };
                (0.5 + slope.clamp(0.0, 1.5) * 0.3 + noise(x / 5.0, y / 2.5) * 0.26) * plates
            } else {
                let ground = 0.2 + noise(x / 70.0, y / 36.0) * 0.14 + slope.clamp(-0.4, 0.8) * 0.36;
                ground * (1.25 - range / 420.0) + (0.4 - (range - nadir) * 0.035).max(0.0)
            };
            // A hard echo rings on for a pixel or two.
            ringing = (echo * lit).max(ringing * 0.55);
            let water = if range < 0.5 { 0.4 } else { 0.025 };
            let level = if range < nadir { ringing = 0.0; water } else { ringing };
            let speckle = 0.66 + random.range(0.0, 0.34) + random.range(0.0, 0.34);
            pixels[row * WIDTH + column] = amber(level * gain * speckle + random.range(0.0, 0.035));
        }
    }
    ColorImage::new([WIDTH, HEIGHT], pixels)
}

fn amber(level: f32) -> Color32 {
    let place = level.clamp(0.0, 0.999) * (AMBER.len() - 1) as f32;
    rgb(AMBER[place as usize]).lerp_to_gamma(rgb(AMBER[place as usize + 1]), place.fract())
}

/// Smooth, and from 0 to 1.
fn noise(x: f32, y: f32) -> f32 {
    let corner = |right: u32, down: u32| {
        let mixed = (x as u32 + right).wrapping_mul(0x9e37_79b1) ^ (y as u32 + down).wrapping_mul(0x85eb_ca6b);
        ((mixed ^ mixed >> 15).wrapping_mul(0x2c1b_3c6d) >> 16) as f32 / 65535.0
    };
    let ease = |at: f32| {
        let part = at - at as u32 as f32;
        part * part * (3.0 - 2.0 * part)
    };
    let row = |down| egui::lerp(corner(0, down)..=corner(1, down), ease(x));
    egui::lerp(row(0)..=row(1), ease(y))
}

/// Sand ripples, and a boulder here and there.
fn seabed(x: f32, y: f32) -> f32 {
    let drift = noise(x / 46.0, y / 30.0);
    let ripple = (y * 0.8 + x * 0.24 + drift * 11.0).sin() * (0.1 + noise(x / 110.0 + 9.0, y / 60.0) * 0.36);
    ripple + drift * 1.6 + (noise(x / 5.0, y / 4.0) - 0.9 - drift * 0.13).max(0.0) * 50.0
}

/// What stands on the deck, as `[from, to, half width, height at from, height at to]`.
const FITTINGS: [[f32; 5]; 13] = [
    // The flak platform with its gun, the tower, and two periscopes.
    [-52.0, -14.0, 6.0, 6.0, 7.0],
    [-37.0, -32.0, 2.0, 12.0, 12.0],
    [-48.0, -37.0, 1.0, 14.0, 11.0],
    [-14.0, 24.0, 7.0, 14.0, 15.0],
    [24.0, 32.0, 5.0, 7.0, 4.0],
    [-3.0, 4.0, 2.0, 18.0, 18.0],
    [-1.0, 1.5, 1.0, 29.0, 29.0],
    [11.0, 13.0, 1.0, 23.0, 23.0],
    // The deck gun.
    [62.0, 70.0, 3.0, 5.0, 5.0],
    [56.0, 76.0, 1.5, 4.0, 5.5],
    // The net cutter at the bow, a hatch left open, and the stern post.
    [212.0, 232.0, 1.0, 0.5, 5.0],
    [-112.0, -108.0, 3.0, 2.5, 2.5],
    [-214.0, -212.0, 1.0, 3.0, 3.0],
];

/// The height of a Type VII lying on its keel, with the bow to the right.
fn u_boat(along: f32, across: f32) -> f32 {
    let (place, off) = (along / 240.0, across.abs());
    if place.abs() >= 1.0 || off > 24.0 {
        return 0.0;
    }
    let round = |half: f32| (1.0 - (off / half.max(0.1)).powi(2)).max(0.0).sqrt();
    let beam = 1.0 - place.abs().powi(3);
    let sheer = 12.0 + place.max(0.0).powi(2) * 4.0 - place.min(0.0).powi(4) * 7.0;
    let deck = sheer * ((1.0 - place) * 22.0).min(1.0);
    let saddle = round(21.0 * (1.0 - (place / 0.56).powi(4))) * 7.5;
    let planes = (188.0..204.0).contains(&along.abs()) && off < 15.0;
    let hull = (round(14.0 * beam) * deck * 0.8).max(saddle).max(if planes { 3.0 } else { 0.0 });
    if off > 7.5 * beam + 0.5 {
        return hull;
    }
    FITTINGS.iter().fold(deck, |height, &[from, to, half, first, last]| {
        if !(from..to).contains(&along) || off > half {
            return height;
        }
        height.max(deck + egui::lerp(first..=last, (along - from) / (to - from)))
    })
}
