//! Rivers and ponds, with their banks. Snow freezes them and ashland fills them with lava.

use super::brush::{cell, dither};
use super::field::{FAR, Field, Point, everywhere, rounded, swell};
use super::{Scenery, climate};
use crate::art::canvas::{Canvas, Colour, faded, mix, noise};

/// The distance to the water's edge, negative in the water.
pub fn shore(rivers: &[Vec<Point>], ponds: &[(Point, f32)]) -> Field {
    let mut smooth = Field::far();
    for river in rivers {
        rounded(river).windows(2).for_each(|ends| smooth.stroke(ends[0], ends[1], 8.0));
    }
    for &((x, y), radius) in ponds {
        // Wider than tall, as a circle looks from this angle.
        let lobe = radius * 0.25;
        smooth.stroke((x - lobe, y + lobe / 3.0), (x + lobe, y - lobe / 3.0), radius - lobe);
    }
    Field::from_fn(|x, y| match smooth.at(x, y) {
        FAR => FAR,
        near => near + (swell(x, y, 11, 21) - 0.5) * 4.0,
    })
}

pub fn banks(land: &mut Canvas, shore: &Field, scenery: Scenery) {
    let bank = climate::of(scenery).bank;
    for (x, y) in everywhere().filter(|(x, y)| shore.at(*x, *y) < 12.0) {
        let out = shore.at(x, y);
        let beach = out - swell(x, y, 7, 22) * 3.0 - dither(x, y);
        // Only the far bank shows its face.
        let colour = if out < 1.0 {
            bank[0]
        } else if shore.at(x, y + 3) < 0.5 {
            bank[1]
        } else if beach < 1.0 {
            bank[2]
        } else if beach < 2.0 {
            bank[3]
        } else if matches!(scenery, Scenery::Ashland | Scenery::Canyon) && beach < 6.0 {
            faded(bank[2], if beach < 4.0 { 110 } else { 50 })
        } else {
            continue;
        };
        land.dot(x, y, colour);
    }
}

/// The colour of water that is `depth` pixels from land.
pub fn surface(scenery: Scenery, x: i32, y: i32, depth: f32, frame: i32) -> Colour {
    let water = climate::of(scenery).water;
    let level = depth + dither(x, y) * 1.4;
    let body = water[usize::from(level < 7.0) + usize::from(level < 3.4)];
    match scenery {
        Scenery::Ashland => {
            let (plate, border) = cell(x, y * 3 / 2, 8, 6);
            let pulse = (plate * 9.0) as i32 % 2 == frame;
            match depth {
                ..1.4 => water[2],
                _ if border < 0.9 => water[if pulse && depth > 4.0 { 3 } else { 0 }],
                _ if plate < 0.3 && border > 2.0 => water[2],
                _ => water[usize::from(depth < 7.0 || plate < 0.7)],
            }
        }
        Scenery::Snow if cell(x, y * 3 / 2, 17, 6).1 < 0.8 => mix(body, water[3], 0.65),
        Scenery::Snow if (x + y + frame).rem_euclid(19) < 3 => mix(body, water[3], 0.3),
        Scenery::Snow => body,
        Scenery::Marsh if swell(x, y * 2, 9, 23) + dither(x, y) * 0.1 > 0.8 => climate::WILLOW[2],
        _ => {
            let run = x + y * 5 + frame;
            let glint = y % 3 == 0 && noise(run / 7, y, 24) < 0.17 && run % 7 < 3 + frame;
            if depth < 1.0 && swell(x + frame * 2, y, 5, 25) > 0.45 {
                mix(body, water[3], 0.6)
            } else if glint && depth > 2.0 {
                mix(body, water[3], 0.55)
            } else {
                body
            }
        }
    }
}

pub fn fill(land: &mut Canvas, shore: &Field, scenery: Scenery, frame: i32) {
    let bank = climate::of(scenery).bank;
    for (x, y) in everywhere().filter(|(x, y)| shore.at(*x, *y) < 0.0) {
        land.dot(x, y, surface(scenery, x, y, -shore.at(x, y), frame));
        if shore.at(x - 1, y - 2) > 0.0 {
            land.dot(x, y, faded(bank[0], 80));
        }
    }
}
