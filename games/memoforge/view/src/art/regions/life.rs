//! What moves on a map: ooze while it is sick, and light and birds as it heals.

use std::f32::consts::PI;

use egui::{Color32, Pos2, Rect, pos2, vec2};
use memoforge_rules::Scenery;
use quintette_shell::art::{Pen, rgb, shade};
use quintette_shell::fx::ease::smooth;

use super::{GROUNDS, gap, lot};
use crate::art::ink::Ink;
use crate::art::palette::{AMBER, CHALK, DEEP, INK, LAMP, LEAK, LINE, MURK, WOOD};
use crate::art::spectacle::ooze;
use crate::art::trace::chance;

const LEAKS: usize = 9;

/// `healed` runs from 0 to 1.
pub fn life(pen: &Pen<'_>, scenery: Scenery, healed: f32, time: f32) {
    let healed = healed.clamp(0.0, 1.0);
    for index in 0..LEAKS {
        // They dry up one after another, so that every mended room shows.
        let size = ((1.0 - healed) * (LEAKS + 2) as f32 - index as f32).min(3.0) / 3.0;
        let (row, column) = (index % 3, (index * 5 + 1 + index / 6) % 6);
        let at = match scenery {
            Scenery::Heap => lot(scenery, row * 7 + column) + vec2(44.0, 1.0),
            _ => pos2(gap(column), GROUNDS[row]),
        };
        if size > 0.0 {
            leak(&pen.at(at).scaled(0.35 + 0.65 * size).mirrored(index % 2 == 1), time, index);
        }
    }
    let warm = |colour: Color32| rgb(0x2c66ab).lerp_to_gamma(colour, healed);
    let edge = LINE.lerp_to_gamma(INK, smooth(healed * 2.0 - 0.6));
    match scenery {
        Scenery::Stack => {
            let trip = (time * 0.12).rem_euclid(4.0);
            let floors = trip.floor() + smooth(trip.fract() * 2.0 - 1.0);
            let y = 280.0 - 150.0 * (1.0 - ((floors + 1.0) % 4.0 - 2.0).abs());
            pen.path([(29.0, 26.0), (29.0, y - 44.0)], 1.2, LINE);
            let cage = pen.at((29.0, y));
            cage.edged("-17 4 v -38 -8 -45 h 8 17 -38 v 4 z", warm(AMBER), 1.4, edge);
            cage.edged("r -13 -35 26 35 1", DEEP.lerp_to_gamma(LAMP, healed), 1.0, edge);
            cage.edged("r -8 -16 16 16 1", warm(WOOD), 1.0, edge);
            cage.stroke("-8 -16 8 0 ; 8 -16 -8 0", 0.9, edge);
        }
        Scenery::Heap => {
            let hook = pen.at((185.0, 23.0)).turned(0.07 * (time * 1.3).sin());
            hook.stroke("0 0 v 16 ; -10 24 0 16 10 24", 1.0, LINE);
            hook.edged("r -12 24 24 14 1", warm(WOOD), 1.1, edge);
            hook.stroke("-6 27 v 35 ; 0 27 v 35 ; 6 27 v 35", 0.8, edge);
        }
        Scenery::Strings | Scenery::Lists => {}
    }
    for index in 0..(healed * 22.0) as usize {
        let t = (time * 0.05 + chance(index, 31)).fract();
        let x = gap(index % 6) + 50.0 * (chance(index, 32) - 0.5) + 9.0 * (t * 12.0).sin();
        let mote = pen.at((x, GROUNDS[index / 6 % 3] - 10.0 - 105.0 * t)).faded((t * PI).sin());
        mote.circle((0.0, 0.0), 4.0, AMBER.gamma_multiply(0.22));
        mote.circle((0.0, 0.0), 1.5, LAMP);
    }
    if scenery != Scenery::Stack {
        for index in 0..(healed * 5.0) as usize {
            let t =
                (time * (0.012 + 0.006 * chance(index, 33)) + 0.13 + 0.19 * index as f32).fract();
            let y = GROUNDS[index % 3] - 96.0 + 7.0 * (t * 25.0).sin();
            let flap = 3.5 * (time * 7.0 + index as f32 * 0.4).cos();
            let wings = [
                (-8.0, -flap),
                (-3.5, -2.0 - flap * 0.4),
                (0.0, 1.0),
                (3.5, -2.0 - flap * 0.4),
                (8.0, -flap),
            ];
            pen.at((20.0 + 1080.0 * t, y)).faded(20.0 * t * (1.0 - t)).path(wings, 1.7, CHALK);
        }
    }
}

fn leak(pen: &Pen<'_>, time: f32, index: usize) {
    let time = time + index as f32 * 1.37;
    ooze(pen, Rect::from_center_size(Pos2::ZERO, vec2(40.0, 2.0)), time);
    pen.edged("-19 0 q -14 -1 -10 -5 q -3 -11 4 -6 q 8 -3 12 -3.4 q 17 -3 19 0", LEAK, 1.2, MURK);
    pen.path([(-7.5, -4.0), (-4.5, -5.8), (-1.5, -6.0)], 1.2, shade(LEAK, 0.7));
    let t = (time * 0.4).fract();
    pen.faded(3.0 - 3.0 * t).ring((7.0, -5.0 - 15.0 * t * t), 1.5 + 2.2 * t, 1.1, LEAK);
}
