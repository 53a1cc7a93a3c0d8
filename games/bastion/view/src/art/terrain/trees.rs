//! Trees and boulders, each grown from a size and a seed.

use super::brush::{cell, edged, shade, sketch, stand};
use super::climate::SNOW;
use super::field::distance;
use crate::art::canvas::{CLEAR, Canvas, mix, noise};
use crate::art::palette::{INK, Ramp, WOOD};

/// Outlined a little softer than units are, so that those stay in front.
pub fn rimmed(art: &Canvas, ramp: Ramp) -> Canvas {
    edged(art, mix(ramp[0], INK, 0.65))
}

/// A ball of leaves, built of clumps that each catch the light.
pub fn foliage(width: i32, height: i32, leaf: Ramp, seed: u32) -> Canvas {
    let mut crown = Canvas::new(width, height);
    let (size, clump) = match width {
        ..12 => (4, ".43. 4332 3322 .21."),
        12..19 => (6, "..43.. .44332 443332 333232 .32221 .2.1.."),
        _ => (8, "...43... .4443332 .4434332 44333322 33332322 .3232221 .22.211. ..1..1.."),
    };
    let (wide, tall) = ((width - size) as f32 / 2.0, (height - size) as f32 / 2.0);
    let count = width * height * 2 / (size * size) + 3;
    crown.oval(2, 2, width - 4, height - 4, leaf[0]);
    let mut clumps: Vec<_> = (0..count)
        .map(|at| {
            // Turning by the golden angle spreads the clumps evenly.
            let (sine, cosine) = (at as f32 * 2.4 + noise(0, 0, seed) * 6.0).sin_cos();
            let out = (at as f32 / count as f32 * 1.3).sqrt().min(1.0);
            (cosine * out, sine * out)
        })
        .collect();
    clumps.sort_by_key(|(across, down)| -((across * 30.0 + down * 100.0) as i32));
    for (across, down) in clumps {
        let (x, y) = ((wide * (1.0 + across)).round() as i32, (tall * (1.0 + down)).round() as i32);
        let light = 1.02 - distance((across, down), (-0.4, -0.55)) * 0.44;
        let tones = [-0.42, -0.25, -0.04, 0.16].map(|lift| shade(leaf, light + lift));
        crown.paste(&sketch(clump, tones, tones), x, y);
    }
    crown
}

pub fn bush(width: i32, leaf: Ramp, seed: u32) -> Canvas {
    rimmed(&foliage(width, width * 3 / 4, leaf, seed), leaf)
}

pub fn oak(width: i32, leaf: Ramp, seed: u32) -> Canvas {
    let crown = foliage(width, width * 9 / 10, leaf, seed);
    let trunk =
        if width < 16 { "11 21 21 21" } else { ".1111. .1111. .2211. .3221. .3221. 322.11" };
    let trunk = sketch(trunk, WOOD, WOOD);
    let mut tree = Canvas::new(width, crown.height + trunk.height - 2);
    stand(&mut tree, &trunk, (width / 2, crown.height + trunk.height - 3));
    tree.paste(&crown, 0, 0);
    rimmed(&tree, leaf)
}

pub fn willow(width: i32, leaf: Ramp, seed: u32) -> Canvas {
    let mut tree = Canvas::new(width, width + 2);
    let trunk = ".111. .111. .211. .211. .221. .321. .321. 32211 2.2.1";
    stand(&mut tree, &sketch(trunk, WOOD, WOOD), (width / 2, width + 1));
    for x in 0..width {
        let side = (x - width / 2).abs();
        let length = width / 3 + side / 3 + (noise(x / 2, 0, seed) * 6.0) as i32 - x % 2 * 2;
        let light = 0.68 - x as f32 / width as f32 * 0.36 - (x % 2) as f32 * 0.25;
        tree.rect(x, width / 3, 1, length, shade(leaf, light));
    }
    tree.paste(&foliage(width, width * 3 / 5, leaf, seed), 0, 0);
    rimmed(&tree, leaf)
}

pub fn pine(height: i32, leaf: Ramp, snowy: bool) -> Canvas {
    let half = height * 3 / 10;
    let mut tree = Canvas::new(half * 2 + 1, height);
    tree.rect(half - 1, height - 4, 3, 4, WOOD[0]);
    tree.rect(half - 1, height - 2, 1, 2, WOOD[1]);
    let tiers = (height / 7).max(2);
    for tier in (1..=tiers).rev() {
        let (hem, reach) =
            ((height - 3) * (tier * 3 + 1) / (tiers * 3 + 1), half * (tier + 1) / (tiers + 1));
        let tall = hem.min(height * 2 / 5);
        for across in -reach..=reach {
            let side = across as f32 / reach.max(1) as f32;
            let (top, bottom) =
                (hem - tall + (side.abs() * (tall - 2) as f32) as i32, hem - ((across + tier) & 1));
            for y in top..bottom {
                let capped = snowy && y < bottom - 2 - i32::from(side > 0.2)
                    || snowy && y == top && side < 0.0;
                let light = 0.6 - side * 0.36 - if y == bottom - 1 { 0.2 } else { 0.0 };
                tree.dot(
                    half + across,
                    y,
                    if capped { shade(SNOW, light + 0.15) } else { shade(leaf, light) },
                );
            }
            if tree.get(half + across, bottom) != CLEAR {
                tree.dot(half + across, bottom, leaf[0]);
            }
        }
    }
    rimmed(&tree, leaf)
}

pub fn snag(wood: Ramp, tall: bool) -> Canvas {
    const TALL: &str = "
        ......4..........
        ......3.....3....
        .4....32...32....
        .3.....3...3...3.
        .33....32.32..32.
        ..33....332.332..
        4..32...32222....
        33..32.332.......
        .33333232........";
    const TRUNK: &str = "
        .....3332...3....
        ......4321.32....
        .......32221.....
        .......321.......
        .......321.......
        ......4321.......
        ......3k21.......
        ......33211......
        .....332.211.....
        ....32.2...11....";
    const SHORT: &str = "
        ...4......
        ...3....3.
        4..32..32.
        33.32.32..
        .333222...
        ...321....
        ...321....
        ...321....
        ..43211...
        .32.2.11..";
    let rows = if tall { [TALL, TRUNK].concat() } else { SHORT.into() };
    rimmed(&sketch(&rows, wood, wood), wood)
}

/// A faceted rock, whose upper faces are of `cap`: moss, snow or more rock.
pub fn boulder(width: i32, height: i32, rock: Ramp, cap: Ramp) -> Canvas {
    let seed = (width * 31 + height) as u32;
    let lean = noise(0, 0, seed) * 0.4 - 0.2;
    let art = Canvas::from_fn(width, height, |x, y| {
        let (side, down) =
            ((2 * x + 1 - width) as f32 / width as f32, (y as f32 + 0.5) / height as f32);
        let off = (side - lean * (1.0 - down)).abs();
        if off > 0.36 + down * 1.3 || side.abs() > 0.7 + (1.0 - down) * 1.6 {
            return CLEAR;
        }
        let (facet, border) = cell(x, y, (width / 2).max(4), seed);
        if down < 0.44 - (side - lean - 0.1).abs() * 0.2 + (facet - 0.5) * 0.16 {
            cap[if side < 0.3 { 3 } else { 2 }]
        } else {
            let crack = width > 11 && border < 0.6 || y == height - 1;
            let face = if side < lean + down * 0.3 { 2 } else { 1 };
            rock[face - usize::from(crack)]
        }
    });
    rimmed(&art, rock)
}

/// A mountain, or a shard of rock when it is narrow. `cap` covers its summit.
pub fn peak(width: i32, height: i32, rock: Ramp, cap: Ramp) -> Canvas {
    let seed = (width * 17 + height) as u32;
    let art = Canvas::from_fn(width, height, |x, y| {
        let wander =
            |seed| (super::field::swell(0, y, 4, seed) - 0.5) * (y as f32).min(width as f32 / 6.0);
        let across = (x - width / 2) as f32;
        let reach = (y + 1) as f32 / height as f32 * (width / 2) as f32;
        let foot = (height - y) as f32 - across.abs() * 0.2;
        if (across + wander(seed) * 0.6).abs() > reach + 0.3 || foot < 0.0 {
            return CLEAR;
        }
        let lit = across < wander(seed + 1) * 1.6 + reach * 0.15;
        let gully = noise((across / reach.max(1.0) * 4.0 + 9.0) as i32, (y + x / 2) / 6, seed);
        let capped = (y as f32) < height as f32 * (0.26 + gully * 0.26);
        let face = usize::from(lit) * 2 + usize::from(gully > 0.35);
        if capped { cap[if lit { 3 } else { 0 }] } else { rock[face] }
    });
    rimmed(&art, rock)
}
