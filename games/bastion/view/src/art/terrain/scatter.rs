//! Where scenery stands: landmarks first, then cliffs, groves and whatever fits between them.

use super::brush::{pick, populate, silhouette, stand};
use super::field::{Field, Pixel, Point, distance, inset, swell};
use super::{HEIGHT, Plan, Scenery, WIDTH, cliffs, landmarks, props};
use crate::art::canvas::{Canvas, noise};

struct Clearing<'a> {
    /// Nothing may show where this is negative.
    room: Field,
    /// Nothing may stand where this is negative, but branches may hang over.
    footing: Field,
    things: Vec<(&'a Canvas, Pixel)>,
}

/// One pixel somewhere in each square of a grid that overlaps the picture's edges.
fn spots(step: i32, seed: u32) -> impl Iterator<Item = Pixel> {
    let columns = WIDTH / step + 2;
    (0..columns * ((HEIGHT + 20) / step + 1)).map(move |at| {
        let (column, row) = (at % columns, at / columns);
        let slip = |axis| (noise(at, axis, seed) * step as f32 * 0.7) as i32;
        (column * step - row % 2 * step / 2 + slip(0), row * step + slip(1))
    })
}

impl<'a> Clearing<'a> {
    fn fits(&self, art: &Canvas, (x, y): Pixel) -> bool {
        self.room.at(x, y) > 0.0
            && [-1, 0, 1].iter().all(|side| self.footing.at(x + side * art.width / 3, y) > 0.0)
            && silhouette(art).all(|(across, up)| self.room.at(x + across, y + up) > 0.0)
    }

    /// Puts a landmark in the most open place that the interface does not cover, if there is one.
    fn settle(&mut self, art: &'a Canvas, slots: &[Point]) {
        let (half, tall) = (art.width / 2, art.height);
        let openness = |&(x, y): &Pixel| {
            let middle = |field: &Field| field.at(x, y - tall / 2);
            let last = self.things.last().map(|(_, at)| (at.0 as f32, at.1 as f32));
            let apart = last.map_or(0.0, |last| distance(last, (x as f32, y as f32)));
            let open =
                middle(&self.room).min(middle(&self.footing)) + inset(x, y - tall / 2) * 0.25;
            // Among the slots, a landmark would pass for a tower.
            let centre = (x as f32, (y - tall / 2) as f32);
            let aloof = slots.iter().map(|slot| distance(*slot, centre)).fold(62.0, f32::min);
            ((open + aloof * 2.0) * 10.0 - apart * 0.4) as i32
        };
        let in_sight = |&(x, y): &Pixel| {
            let margin = if (x - WIDTH / 2).abs() + half > 110 { 28 } else { 8 };
            x > half && x < WIDTH - half && y - tall > margin && y < HEIGHT - margin
        };
        let dry =
            |&(x, y): &Pixel| silhouette(art).all(|it| self.footing.at(x + it.0, y + it.1) > 2.0);
        let mut places: Vec<_> = spots(6, 61).filter(in_sight).collect();
        places.sort_by_cached_key(|at| -openness(at));
        if let Some((x, y)) = places.into_iter().find(|at| self.fits(art, *at) && dry(at)) {
            let radius = half.min(tall / 2) + 3;
            let ends = [-1, 1].map(|end| {
                (
                    (x + end * (half + 3 - radius)) as f32,
                    (y - tall / 2 + end * (tall / 2 + 3 - radius)) as f32,
                )
            });
            self.room.stroke(ends[0], ends[1], radius as f32 + 1.0);
            self.things.push((art, (x, y)));
        }
    }

    /// Tries one of `arts` every `step` pixels, each with the chance that `odds` gives its place.
    fn sow(&mut self, arts: &'a [Canvas], step: i32, odds: impl Fn(i32, i32) -> f32) {
        for (x, y) in spots(step, step as u32).filter(|&(x, y)| noise(x, y, 62) < odds(x, y)) {
            let art = pick(arts, noise(x, y, 63));
            if self.fits(art, (x, y)) {
                self.things.push((art, (x, y)));
                for at in 0..15 * 9 {
                    self.footing.lower(x + at % 15 - 7, y + at / 15 - 5, -0.5);
                }
            }
        }
    }
}

/// Everything that stands on the ground, with its shadows, on a clear picture.
pub fn paint(plan: &Plan, road: &Field, shore: &Field) -> Canvas {
    let (wilds, landmarks) = (props::of(plan.scenery), landmarks::of(plan.scenery));
    let footing = Field::from_fn(|x, y| shore.at(x, y) - 1.0);
    let mut clearing = Clearing { room: super::room(plan, road), footing, things: Vec::new() };
    let mut layer = Canvas::new(WIDTH, HEIGHT);
    landmarks.iter().for_each(|art| clearing.settle(art, &plan.slots));
    cliffs::border(&mut layer, plan.scenery, &clearing.room, &mut clearing.footing);

    for (x, y) in spots(8, 64) {
        let chance = noise(x, y, 65);
        let afloat = shore.at(x, y) < -4.0 && road.at(x, y) > 20.0 && chance < 0.2;
        if afloat && !wilds.afloat.is_empty() {
            stand(&mut layer, pick(&wilds.afloat, chance * 5.0), (x, y));
        }
        // Litter comes in beds of one kind.
        let art = pick(&wilds.litter, noise(x / 36, y / 30, 66));
        if chance < swell(x, y, 24, 67) * 1.7 - 0.85 && clearing.fits(art, (x, y)) {
            stand(&mut layer, art, (x, y));
        }
    }

    let (reach, density) = match plan.scenery {
        Scenery::Forest => (74.0, 1.0),
        Scenery::Meadow | Scenery::Marsh => (34.0, 0.95),
        Scenery::Snow => (42.0, 0.7),
        Scenery::Ashland => (34.0, 0.35),
        Scenery::Canyon => (40.0, 0.14),
    };
    let wooded = |x, y| inset(x, y - 12) < reach + (swell(x, y, 48, 68) - 0.55) * 70.0;
    clearing.sow(&wilds.groves, 12, |x, y| {
        if wooded(x, y) && shore.at(x, y - 10) > 2.0 { density } else { 0.0 }
    });
    clearing.sow(&wilds.waterside, 5, |x, y| if shore.at(x, y) < 6.0 { 0.35 } else { 0.0 });
    clearing.sow(&wilds.strays, 17, |_, _| 0.42);
    populate(&mut layer, &mut clearing.things);
    layer
}
