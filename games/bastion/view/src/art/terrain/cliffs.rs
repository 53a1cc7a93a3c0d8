//! High ground: the cliffs that wall a map in, mesas, and the ledges under slots.

use super::brush::{SHADOW, shade, stand};
use super::climate::Climate;
use super::field::{Field, Pixel, everywhere, inset, swell};
use super::trees::{boulder, rimmed};
use super::{HEIGHT, Scenery, WIDTH, climate, ground};
use crate::art::canvas::{CLEAR, Canvas, Colour, faded, mix, noise};
use crate::art::palette::{INK, Ramp, WHITE};

const TIER: i32 = 13;

/// Raises the solid part of `top` on walls of rock, which hang `height` pixels under it.
pub fn raised(top: &Canvas, height: i32, rock: Ramp) -> Canvas {
    let mut land = Canvas::new(top.width, top.height);
    let high = |x: i32, y: i32| top.get(x.clamp(0, top.width - 1), y.min(top.height - 1)) != CLEAR;
    for x in 0..top.width {
        let mut drop = height + 1;
        for y in 0..top.height {
            drop = if high(x, y) { 0 } else { drop + 1 };
            if drop == 0 {
                let rim = !(high(x, y + 1) && high(x - 1, y) && high(x, (y - 1).max(0)));
                land.dot(x, y, mix(top.get(x, y), WHITE, if rim { 0.25 } else { 0.0 }));
            } else if drop <= height {
                let brink = y - drop;
                let turn = i32::from(high(x + 4, brink + 1)) - i32::from(high(x - 4, brink + 1));
                let pillar = x + (noise(x / 9, y / 7, 51) * 2.0) as i32;
                let seam = (drop + (noise(pillar / 5, 0, 52) * 4.0) as i32) % 6 == 0;
                let light = 0.56 + turn as f32 * 0.17 + noise(pillar / 5, 0, 53) * 0.2
                    - drop as f32 / height as f32 * 0.26
                    + [0.14, 0.0, 0.0, 0.0, -0.24][(pillar % 5) as usize]
                    - if seam || drop == 1 { 0.2 } else { 0.0 };
                land.dot(x, y, shade(rock, light));
            }
        }
    }
    land.outlined(mix(rock[0], INK, 0.6))
}

/// Paints the cliffs of a rocky scenery, and takes their walls out of `footing`.
pub fn border(layer: &mut Canvas, scenery: Scenery, room: &Field, footing: &mut Field) {
    let reach = match scenery {
        Scenery::Canyon => 50.0,
        Scenery::Snow | Scenery::Ashland => 26.0,
        _ => return,
    };
    let rock = climate::of(scenery).rock;
    let free = |x, y| room.at(x, y).min(footing.at(x, y) - 4.0);
    let space = Field::from_fn(|x, y| free(x, y).min(free(x, y + TIER / 2)).min(free(x, y + TIER)));
    let broken = |x: i32, y: i32| {
        // Rock breaks in blocks, so its outline is sampled on a coarse staggered grid.
        let column = x / 5 * 5 + 2;
        let row = y / 2 * 2 + (noise(column, 0, 54) * 3.0) as i32;
        let inward = inset(column, row + 5) + (50 - (row - HEIGHT / 2).abs()).max(0) as f32 * 1.6;
        inward < reach + 24.0
            && space.at(column, row) > 4.0 + swell(column, row, 11, 55) * 9.0
            && inward < reach + (swell(column, row, 44, 56) - 0.55) * 52.0
    };
    // Only walls that face the viewer show, so land rises at the top and drops at the bottom.
    let heights = Canvas::from_fn(WIDTH, HEIGHT / 2, |x, y| {
        if broken(x, y) { summit(scenery, x, y) } else { CLEAR }
    });
    let floor =
        Canvas::from_fn(
            WIDTH,
            HEIGHT,
            |x, y| if y > HEIGHT / 2 && broken(x, y) { CLEAR } else { INK },
        );
    let (rise, fall) = (raised(&heights, TIER, rock), raised(&floor, TIER, rock));
    for (x, y) in everywhere() {
        let (sunk, risen) = (floor.get(x, y) == CLEAR, rise.get(x, y) != CLEAR);
        let wall = if sunk { fall.get(x, y) != CLEAR } else { risen && heights.get(x, y) == CLEAR };
        if wall {
            (-3..4).for_each(|off| _ = footing.lower(x + off, y + off / 2, -0.5));
        }
        if sunk {
            let shaded = fall.get(x - 4, y - 5) != CLEAR;
            layer.dot(x, y, faded(mix(rock[0], rock[1], 0.3), if shaded { 170 } else { 110 }));
            layer.dot(x, y, fall.get(x, y));
        } else if risen {
            layer.dot(x, y, rise.get(x, y));
        } else if rise.get(x - 3, y - 3) != CLEAR {
            layer.dot(x, y, SHADOW);
        }
    }
}

/// High ground catches more light than the ground below.
fn summit(scenery: Scenery, x: i32, y: i32) -> Colour {
    let sunlit =
        if scenery == Scenery::Snow { climate::SNOW[3] } else { climate::of(scenery).rock[3] };
    mix(ground::soil(scenery, x, y + 300, 0.3), sunlit, 0.35)
}

/// A lone flat-topped rock, whose top is `width` by `depth`.
fn mesa((width, depth): Pixel, height: i32, top: Colour, rock: Ramp) -> Canvas {
    let plan = Canvas::from_fn(width + 2, depth + height + 2, |x, y| {
        let off = |at: i32, size: i32| ((2 * at - 1 - size) as f32 / size as f32).abs().powf(2.2);
        let out = off(x, width) + off(y, depth) + noise(x / 5, y / 4, width as u32) * 0.36;
        let worn = swell(x, y * 2, 6, 57) > 0.68;
        if out < 1.0 { mix(top, rock[2], if worn { 0.3 } else { 0.0 }) } else { CLEAR }
    });
    raised(&plan, height, rock)
}

/// A table of banded rock on a skirt of scree.
pub fn butte(width: i32, rock: Ramp) -> Canvas {
    let height = width * 3 / 4;
    let art = Canvas::from_fn(width, height, |x, y| {
        let (side, down) = ((2 * x + 1 - width) as f32 / width as f32, y as f32 / height as f32);
        // Seen from above, level bands sag in the middle.
        let level = down + side * side * 0.2;
        let reach = 0.4 + down.min(0.08) * 1.5 + down * 0.1 + (down - 0.5).max(0.0) * 1.3;
        let rough = noise(x / 3, 0, width as u32);
        let light = 0.5 - side / reach * 0.3 + (rough - 0.5) * 0.3;
        match level {
            _ if side.abs() > reach + noise(0, y / 2, width as u32) * 0.08 => CLEAR,
            1.0.. => CLEAR,
            ..0.22 => rock[3],
            _ if level > 0.58 + rough * 0.14 => mix(shade(rock, light + 0.16), rock[2], 0.25),
            _ => shade(rock, light - if (level * 14.0) as i32 % 3 == 0 { 0.22 } else { 0.0 }),
        }
    });
    rimmed(&art, rock)
}

pub fn ledge(layer: &mut Canvas, (x, y): Pixel, climate: &Climate) {
    layer.oval(x - 17, y + 1, 42, 20, SHADOW);
    let shelf = mesa((44, 22), 8, mix(climate.rock[3], climate.ground[3], 0.55), climate.rock);
    layer.paste(&shelf, x - 23, y - 12);
    for (width, at) in [(9, (x - 17, y + 15)), (6, (x + 17, y + 15))] {
        stand(layer, &boulder(width, width * 3 / 4, climate.rock, climate.ground), at);
    }
}
