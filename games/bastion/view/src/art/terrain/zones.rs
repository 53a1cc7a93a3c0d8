//! The stretches of road that act on whoever crosses them: mud, ice and lava vents.

use super::ZoneKind;
use super::brush::{cell, shade};
use super::climate::{ICE, LAVA};
use super::field::{Field, Pixel, Point, around, distance, swell};
use crate::art::canvas::{CLEAR, Canvas, Colour, faded, mix, noise};
use crate::art::palette::{INK, IRON, Ramp, WHITE, ramp};

const MUD: Ramp = ramp([0x43291f, 0x634128, 0x7f5832, 0xc29e6e]);

pub fn paint(land: &mut Canvas, zones: &[(ZoneKind, Point, f32)], road: &Field, frame: i32) {
    for &(zone, centre, radius) in zones.iter().filter(|zone| zone.2 > 0.0) {
        // A patch spills a little over the verges; one that is off the road stays round.
        let spill = if road.at(centre.0 as i32, centre.1 as i32) < 11.0 { 14.0 } else { f32::MAX };
        let depth = |x: i32, y: i32| {
            let within = radius - distance((x as f32, y as f32), centre);
            let across = spill - road.at(x, y);
            let corner = (10.0 - (within - across).abs()).max(0.0).powi(2) / 28.0;
            within.min(across) - corner + swell(x, y, 7, 41) * 5.0 - 1.2
        };
        for (x, y) in around(centre, centre, radius + 6.0) {
            let (inside, facing) = (depth(x, y), depth(x + 1, y + 2) - depth(x, y));
            let colour = match zone {
                ZoneKind::Mud => mud((x, y), inside, facing, frame),
                ZoneKind::Ice => ice((x, y), inside, facing, frame),
                ZoneKind::Vent => vent((x, y), centre, radius, frame),
            };
            land.dot(x, y, colour);
        }
    }
}

fn mud((x, y): Pixel, depth: f32, facing: f32, frame: i32) -> Colour {
    let churn = |y: i32| swell(x * 2 / 3, y * 2, 5, 42);
    let bubble = noise(x / 7, y / 6, 43 + frame as u32) < 0.3 && depth > 4.0;
    match depth {
        ..-4.0 => CLEAR,
        ..0.0 if noise(x / 2, y, 44) < 0.14 => MUD[1],
        ..0.0 => CLEAR,
        ..1.0 => MUD[0],
        ..2.0 if facing > 0.0 => mix(MUD[2], MUD[3], 0.5),
        ..3.2 => MUD[2],
        _ if bubble && matches!((x % 7, y % 6), (3 | 4, 1) | (2, 2)) => MUD[3],
        _ if bubble && matches!((x % 7, y % 6), (3 | 4, 3) | (5, 2)) => MUD[0],
        _ if churn(y) > 0.62 && churn(y - 1) <= 0.62 => mix(MUD[2], MUD[3], 0.6),
        _ if churn(y) > 0.62 => MUD[2],
        _ if churn(y - 1) > 0.62 => MUD[0],
        _ => MUD[1],
    }
}

fn ice((x, y): Pixel, depth: f32, facing: f32, frame: i32) -> Colour {
    let star =
        (x % 9 - 4).abs() * (y % 9 - 4).abs() == 0 && (x % 9 - 4).abs() + (y % 9 - 4).abs() < 3;
    match depth {
        ..0.0 => CLEAR,
        ..1.0 => ICE[0],
        ..2.4 => ICE[if facing > 0.0 { 3 } else { 1 }],
        _ if star && noise(x / 9, y / 9, 45 + frame as u32) < 0.14 => WHITE,
        _ if matches!((x + y) % 21, 0..3 | 5) => mix(ICE[2], ICE[3], 0.7),
        _ => match cell(x, y, 13, 46) {
            (_, ..0.8) => ICE[1],
            (sheet, _) => mix(ICE[2], ICE[1], (sheet * 4.0).floor() / 8.0),
        },
    }
}

fn vent((x, y): Pixel, centre: Point, radius: f32, frame: i32) -> Colour {
    let (across, down) = (x as f32 - centre.0, (y as f32 - centre.1) * 1.2);
    let span = distance((0.0, 0.0), (across, down)).max(0.1);
    let out = (span + swell(x, y, 4, 47) * 2.0 - 1.0) / radius;
    let facing = -(across * 0.5 + down * 0.8) / span;
    let crack = cell(x, y, 8, 48).1 < 0.9;
    match out {
        ..0.52 => shade(LAVA, 1.0 - out * 1.4 + frame as f32 * 0.14),
        ..0.66 if facing > 0.0 => mix(LAVA[0], INK, 0.5),
        ..0.6 => LAVA[0],
        ..0.75 => IRON[if facing > -0.3 { 3 } else { 2 }],
        ..0.95 if crack => LAVA[1 + frame as usize],
        ..0.95 => shade(IRON, 0.45 + facing * 0.28),
        ..1.03 => INK,
        ..1.3 if crack => LAVA[frame as usize],
        ..1.2 => faded(mix(LAVA[0], INK, 0.4), 110),
        _ => CLEAR,
    }
}
