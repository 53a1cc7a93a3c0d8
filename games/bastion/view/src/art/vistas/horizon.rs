//! What is seen from afar: skies, clouds, mountain ranges and the glow of lights.

use crate::art::canvas::{CLEAR, Canvas, Colour, faded, mix, noise, rgb};
use crate::art::terrain::brush::dither;
use crate::art::terrain::field::{Pixel, distance, swell};

/// Flat bands from the first colour to the last, dithered where they meet.
pub fn band(hexes: &[u32], share: f32, (x, y): Pixel) -> Colour {
    let level = share * hexes.len() as f32 + (dither(x, y) - 0.5) * 0.5;
    rgb(hexes[(level as usize).min(hexes.len() - 1)])
}

/// A heap of puffs on a flat base, whose `tones` are those of its top, its body and its belly.
pub fn cloud(sky: &mut Canvas, (x, y): Pixel, (width, height): Pixel, tones: [u32; 3]) {
    let mut shape = Canvas::new(width, height);
    let puffs = width * 5 / (height * 4) + 1;
    for puff in 1..puffs {
        let middle = puff.min(puffs - puff) as f32 * 2.0 / puffs as f32;
        let size = (height as f32 * (0.3 + middle * (0.15 + noise(puff, x, 91) * 0.65))) as i32;
        shape.oval(
            width * puff / puffs - size,
            height - size - 1,
            size * 2,
            size + 1,
            rgb(tones[1]),
        );
    }
    shape.oval(0, height - 3, width, 3, rgb(tones[1]));
    let art = Canvas::from_fn(width, height, |x, y| {
        let open = |across, down| shape.get(x + across, y + down) == CLEAR;
        let belly = 1 + (swell(x, 0, 7, 92) * height as f32 * 0.3) as i32;
        if open(0, 0) {
            CLEAR
        } else {
            rgb(tones[if open(0, belly) { 2 } else { usize::from(!open(-1, -2)) }])
        }
    });
    sky.paste(&art, x, y);
}

/// A range of mountains across a whole picture.
pub struct Range {
    pub foot: i32,
    pub height: i32,
    /// The distance between summits.
    pub pitch: i32,
    /// Lit slopes, shaded slopes, and the haze that they sink into.
    pub tones: [u32; 3],
    pub snow: Option<[u32; 2]>,
}

impl Range {
    pub fn paint(&self, picture: &mut Canvas) {
        let seed = self.foot as u32;
        let mut summits: Vec<_> = (0..picture.width / self.pitch + 2)
            .map(|at| {
                let column =
                    ((at as f32 + noise(at, 0, seed) * 0.6 - 0.5) * self.pitch as f32) as i32;
                (
                    self.foot - (self.height as f32 * (0.55 + noise(at, 1, seed) * 0.45)) as i32,
                    column,
                )
            })
            .collect();
        summits.sort_unstable();
        picture.rect(0, self.foot, picture.width, picture.height - self.foot, rgb(self.tones[2]));
        for (top, column) in summits {
            for x in column - self.pitch * 2..column + self.pitch * 2 {
                let skyline = top
                    + (x - column).abs() * self.height / self.pitch * 9 / 10
                    + (swell(x, 0, 5, seed) * 4.0) as i32;
                (skyline..self.foot)
                    .for_each(|y| picture.dot(x, y, self.slope((x, y), (column, top))));
            }
        }
    }

    fn slope(&self, (x, y): Pixel, (column, top): Pixel) -> Colour {
        let seed = self.foot as u32;
        let spur = (swell(column, y, 6, seed) - 0.4) * (y - top).min(22) as f32;
        let gully = x < column && swell(x + y, y / 3, 5, seed) > 0.74;
        let shaded = usize::from(((x - column) as f32 > spur) != gully);
        let altitude = (self.foot - y) as f32 / self.height as f32;
        let snow = self.snow.filter(|_| altitude > 0.45 + swell(x, y / 2, 4, 93) * 0.2);
        let tone = snow.map_or(self.tones[shaded], |it| it[shaded]);
        let haze = (4.0 - altitude * 8.0 + dither(x, y) * 0.6) as u8;
        mix(rgb(tone), rgb(self.tones[2]), f32::from(haze) / 4.0)
    }
}

/// Rolling land from about `level` down, with a lighter crest.
pub fn hills(picture: &mut Canvas, level: i32, rise: f32, [crest, body]: [Colour; 2]) {
    for x in 0..picture.width {
        let top = level - (swell(x, 0, rise as i32 * 3 + 8, level as u32) * rise) as i32;
        picture.rect(x, top, 1, picture.height - top, body);
        picture.rect(x, top, 1, 1 + x % 2, crest);
    }
}

/// Rings of light that weaken outward.
pub fn glow(picture: &mut Canvas, (x, y): Pixel, radius: i32, colour: Colour) {
    let halo = Canvas::from_fn(radius * 2 + 1, radius * 2 + 1, |x, y| {
        let out = distance((x as f32, y as f32), (radius as f32, radius as f32)) / radius as f32;
        faded(colour, (3.4 - out * 3.0 - dither(x, y) * 0.4) as u8 * 24)
    });
    picture.paste(&halo, x - radius, y - radius);
}
