//! Bare ground: broad patches of tone, and a sparse grain that leaves units easy to see.

use super::brush::{cell, dither, pick, sketch};
use super::field::{Field, inset, swell};
use super::{HEIGHT, Scenery, WIDTH, climate};
use crate::art::canvas::{Canvas, Colour, mix, noise};
use crate::art::palette::{INK, WHITE};

/// The ground's colour at a pixel, lightened by `lift`.
pub fn soil(scenery: Scenery, x: i32, y: i32, lift: f32) -> Colour {
    let seed = scenery as u32 * 7;
    // Patches end in upright blades on grass, and in level drifts on snow, sand and ash.
    let (fringe, stretch) = match scenery {
        Scenery::Meadow | Scenery::Forest | Scenery::Marsh => (noise(x, (y + x % 2) / 3, 3), 3),
        _ => (noise((x + y * 3) / 5, y, 3) * 0.4 + dither(x, y) * 0.4, 5),
    };
    let patch =
        swell(x + y / 2, y * stretch / 2, 58, seed) * 0.7 + swell(x, y * 2, 19, seed + 1) * 0.3;
    let tone = (0.95 + patch * 2.7 + fringe * 0.24 + lift).clamp(0.0, 3.0);
    climate::of(scenery).ground[tone as usize]
}

/// Tufts, ripples or cinders, each one shade away from the ground under it.
pub fn grain(land: &mut Canvas, scenery: Scenery) {
    let marks = match scenery {
        Scenery::Meadow | Scenery::Forest | Scenery::Marsh => {
            ["1.1 .1.", "..4.. 4.1.4 1.1.1 .111.", "4.4 1.1", "1..1 .1.1"]
        }
        Scenery::Snow => [".444.. 1...11", "11.", "..4444. 111..11", "4"],
        _ => ["44 11", ".444.. 1...11", "1", "111.. ...11"],
    };
    let marks = marks.map(|rows| {
        let (dark, light) = (mix(climate::of(scenery).ground[0], INK, 0.2), WHITE);
        sketch(rows, [[dark[0], dark[1], dark[2], 120], dark, light, [255, 250, 200, 36]], [INK; 4])
    });
    for at in 0..land.width * land.height / 150 {
        let (x, y) = (noise(at, 0, 5) * land.width as f32, noise(at, 1, 5) * land.height as f32);
        if swell(x as i32, y as i32, 26, 9) > 0.42 {
            land.paste(pick(&marks, noise(at, 2, 5)), x as i32, y as i32);
        }
    }
}

pub fn paint(scenery: Scenery, road: &Field) -> Canvas {
    let tones = climate::of(scenery).ground;
    let mut land = Canvas::from_fn(WIDTH, HEIGHT, |x, y| {
        let gloom = (1.0 - inset(x, y) / 46.0).max(0.0);
        let colour = soil(scenery, x, y, -gloom * 1.1);
        let parched = match scenery {
            Scenery::Canyon | Scenery::Ashland if road.at(x, y) > 15.0 => swell(x, y, 37, 11),
            _ => 0.0,
        };
        if parched < 0.62 || cell(x, y * 3 / 2, 13, 4).1 > 1.0 {
            colour
        } else if scenery == Scenery::Ashland && parched > 0.76 {
            mix(tones[0], climate::LAVA[usize::from(parched > 0.85)], 0.75)
        } else {
            mix(colour, INK, if scenery == Scenery::Canyon { 0.15 } else { 0.45 })
        }
    });
    grain(&mut land, scenery);
    land
}
