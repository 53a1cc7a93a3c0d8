//! Roads, and the bridges that carry them over water.

use super::brush::{SHADOW, dither, inked, pick, sketch, stand};
use super::field::{FAR, Field, Pixel, Point, around, distance, everywhere, foot, pixel, swell};
use super::{HEIGHT, Scenery, WIDTH, climate};
use crate::art::canvas::{CLEAR, Canvas, Colour, faded, mix, noise};
use crate::art::palette::{INK, Ramp, STONE, WOOD};

pub const HALF_WIDTH: f32 = 11.0;

/// How each pixel lies from the nearest road. Taking the nearest is what merges roads.
pub struct Tracks {
    pub distance: Field,
    /// The nearest point of a centre line, and how far along its road that is.
    feet: Vec<(Point, f32)>,
}

impl Tracks {
    pub fn new(roads: &[Vec<Point>]) -> Self {
        let feet = vec![((0.0, 0.0), 0.0); (WIDTH * HEIGHT) as usize];
        let mut tracks = Self { distance: Field::far(), feet };
        for road in roads {
            let Some(mut from) = road.first().copied() else { continue };
            let mut walked = 0.0;
            for (at, &to) in road.iter().enumerate() {
                // Chords of 6 pixels look as round as shorter ones, for a third of the work.
                if distance(from, to) > 5.9 || at + 1 == road.len() {
                    tracks.lay(from, to, walked);
                    walked += distance(from, to);
                    from = to;
                }
            }
        }
        tracks
    }

    fn lay(&mut self, from: Point, to: Point, walked: f32) {
        for (x, y) in around(from, to, FAR - 4.0) {
            let foot = foot(from, to, (x, y));
            if self.distance.lower(x, y, distance((x as f32, y as f32), foot)) {
                self.feet[(y * WIDTH + x) as usize] = (foot, walked + distance(from, foot));
            }
        }
    }

    /// The roads alone, on a clear picture.
    pub fn paint(&self, shore: &Field, scenery: Scenery) -> Canvas {
        let ramp = climate::of(scenery).road;
        let mut layer = Canvas::from_fn(WIDTH, HEIGHT, |x, y| self.dirt((x, y), ramp));
        let pebbles = ["44 11", "2", "4. 22", ".44. 4332 .11.", "22", "4"]
            .map(|it| sketch(it, [mix(ramp[0], ramp[1], 0.5), ramp[1], ramp[2], ramp[3]], ramp));
        for (x, y) in everywhere() {
            let out = self.distance.at(x, y);
            if out < 9.5 && noise(x, y, 31) < if out > 6.0 { 0.016 } else { 0.005 } {
                stand(&mut layer, pick(&pebbles, noise(x, y, 32)), (x, y));
            }
        }
        let stone = matches!(scenery, Scenery::Snow | Scenery::Ashland);
        self.bridges(&mut layer, shore, if stone { STONE } else { WOOD });
        layer
    }

    /// How far a pixel is outside the road's worn edge.
    fn verge(&self, x: i32, y: i32) -> f32 {
        self.distance.at(x, y) - HALF_WIDTH + 1.0
            - swell(x, y, 9, 33) * 1.6
            - swell(x, y, 3, 34) * 1.3
    }

    fn dirt(&self, (x, y): Pixel, ramp: Ramp) -> Colour {
        let out = self.distance.at(x, y);
        if out > HALF_WIDTH + 4.0 {
            return CLEAR;
        }
        let verge = self.verge(x, y);
        // The road is sunken: its upper and left banks shade it.
        if verge > 1.2 {
            CLEAR
        } else if verge > 0.0 {
            faded(mix(ramp[0], INK, 0.4), 70)
        } else if out > 7.0 && self.verge(x, y - 1).max(self.verge(x - 1, y)) > 0.0 {
            ramp[0]
        } else if verge + dither(x, y) * 1.4 > -1.0 || out > 6.0 && self.verge(x - 1, y - 3) > 0.0 {
            ramp[1]
        } else if (3.6..4.9).contains(&out) && swell(x, y, 8, 35) > 0.36 {
            mix(ramp[1], ramp[2], 0.35)
        } else if swell(x, y, 13, 36) + dither(x, y) * 0.12 - out * 0.035 > 0.5 {
            mix(ramp[2], ramp[3], 0.6)
        } else {
            ramp[2]
        }
    }

    fn bridges(&self, layer: &mut Canvas, shore: &Field, ramp: Ramp) {
        let mut deck = Canvas::new(WIDTH, HEIGHT);
        let mut rails = Vec::new();
        for (x, y) in everywhere().filter(|(x, y)| self.distance.at(*x, *y) < 13.5) {
            let (foot, along) = self.feet[(y * WIDTH + x) as usize];
            let ((column, row), along) = (pixel(foot), along.round() as i32);
            if shore.at(column, row) > 7.0 {
                continue;
            }
            let plank = mix(ramp[2], ramp[3], *pick(&[0.25, 0.5, 0.75], noise(along / 4, 0, 37)));
            deck.dot(x, y, if along % 4 == 0 { mix(ramp[1], ramp[2], 0.4) } else { plank });
            if self.distance.at(x, y) > 11.5 {
                rails.push((x, y, along % 9 == 0 && self.distance.at(x, y) > 12.5));
            }
        }
        if rails.is_empty() {
            return;
        }
        for (x, y) in everywhere().filter(|(x, y)| deck.get(x - 1, y - 4) != CLEAR) {
            layer.dot(x, y, SHADOW);
        }
        layer.paste(&deck.outlined(ramp[0]), 0, 0);
        for (rise, colour) in [(0, ramp[0]), (1, ramp[1]), (3, ramp[3])] {
            rails.iter().for_each(|(x, y, _)| layer.dot(*x, y + 1 - rise, colour));
        }
        let post = inked(&sketch("44 32 32 32 21", ramp, ramp));
        for (x, y, _) in rails.into_iter().filter(|rail| rail.2) {
            stand(layer, &post, (x, y + 2));
        }
    }
}
