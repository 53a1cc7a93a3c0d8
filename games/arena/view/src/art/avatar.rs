//! A player's face: a helmet whose shape and colours are read from their address.

use std::f32::consts::TAU;

use arena_rules::{AI, Address};
use egui::ecolor::HsvaGamma;
use egui::{Color32, Pos2, Vec2, vec2};
use quintette_shell::art::rgb;

use super::neon::Neon;
use crate::look::{GOLD, NIGHT};

fn hue(turn: f32) -> Color32 {
    HsvaGamma { h: turn.fract(), s: 0.72, v: 1.0, a: 1.0 }.into()
}

/// `half` and its mirror image, as one closed path.
fn symmetric(half: &[(f32, f32)]) -> Vec<Vec2> {
    let left = half.iter().rev().map(|(x, y)| vec2(-x, *y));
    half.iter().map(|it| Vec2::from(*it)).chain(left).chain([half[0].into()]).collect()
}

fn plate(neon: Neon<'_>, half: &[(f32, f32)], fill: Color32, edge: Color32) {
    let outline = symmetric(half);
    neon.pen.polygon(outline[1..].iter().map(|it| it.to_pos2()), fill);
    neon.tube(outline, 1.5, edge);
}

fn crest(neon: Neon<'_>, kind: u8, colour: Color32) {
    for side in [false, true].map(|mirror| neon.mirrored(mirror)) {
        match kind % 5 {
            0 => side.tube([(17.0, -22.0), (29.0, -30.0), (27.0, -42.0)], 2.4, colour),
            1 => side.tube([(0.0, -43.0), (6.0, -33.0), (15.0, -39.0), (15.0, -25.0)], 1.8, colour),
            2 => {
                side.tube([(9.0, -26.0), (16.0, -37.0)], 1.5, colour);
                side.at((17.5, -39.5)).ring(2.6, 1.8, colour);
            }
            3 => side.tube([(7.0, -27.0), (24.0, -39.0), (25.0, -16.0)], 1.8, colour),
            _ => side.tube([(0.0, -44.0), (4.5, -39.0), (4.5, -26.0)], 2.0, colour),
        }
    }
}

fn eyes(neon: Neon<'_>, kind: u8, colour: Color32) {
    neon.at((0.0, -4.0)).blob((30.0, 17.0), colour, 0.45);
    for side in [false, true].map(|mirror| neon.mirrored(mirror)) {
        match kind % 5 {
            0 => side.tube([(0.0, -2.0), (17.0, -6.0)], 4.2, colour),
            1 => side.at((10.0, -4.0)).ring(4.4, 2.2, colour),
            2 => side.pen.polygon(
                [(3.5, -2.0), (18.0, -10.0), (15.0, 0.0)],
                colour.lerp_to_gamma(Color32::WHITE, 0.6),
            ),
            3 => side.tube([(4.5, -1.0), (10.0, -8.0), (16.0, -1.0)], 2.4, colour),
            _ => [6.0, 11.0, 16.0]
                .into_iter()
                .for_each(|x| side.tube([(x, -8.0), (x, 0.0)], 2.0, colour)),
        }
    }
}

fn mouth(neon: Neon<'_>, kind: u8, colour: Color32) {
    match kind % 4 {
        0 => [-6.0, 0.0, 6.0]
            .into_iter()
            .for_each(|x| neon.tube([(x, 12.0), (x, 19.0)], 1.4, colour)),
        1 => neon.at((0.0, 11.0)).arc((8.0, 7.0), [0.3, 2.54], 1.6, colour),
        2 => neon.tube(
            [(-9.0, 13.0), (-4.5, 18.0), (0.0, 13.0), (4.5, 18.0), (9.0, 13.0)],
            1.3,
            colour,
        ),
        _ => neon.at((0.0, 16.0)).ring(4.0, 1.5, colour),
    }
}

/// A chip with one eye, which no address draws.
fn machine(neon: Neon<'_>, time: f32) {
    for turn in 0..4 {
        let side = neon.turned(TAU * turn as f32 / 4.0);
        [-13.0, 0.0, 13.0].into_iter().for_each(|x| side.tube([(x, -26.0), (x, -35.0)], 2.0, GOLD));
    }
    plate(neon, &[(19.0, -26.0), (26.0, -19.0), (26.0, 19.0), (19.0, 26.0)], rgb(0x2a1c10), GOLD);
    neon.ring(15.0, 1.4, GOLD);
    let eye = neon.at((3.5 * (1.3 * time).sin(), 0.0));
    eye.blob((26.0, 26.0), rgb(0xff3030), 1.0);
    eye.pen.circle(Pos2::ZERO, 6.5, rgb(0xff5040));
    eye.pen.circle(Pos2::ZERO, 3.0, Color32::WHITE);
}

/// Within 50 units of the origin, in a ring of `frame`. `time` turns the arcs round that.
pub fn draw(neon: Neon<'_>, address: Address, frame: Option<Color32>, time: f32) {
    let [tint, second, brow, jaw, chin, top, sight, speech, ..] = address.0;
    let share = |byte: u8| f32::from(byte) / 255.0;
    let colours = if address == AI {
        [GOLD; 2]
    } else {
        [hue(share(tint)), hue(share(tint) + 0.25 + 0.5 * share(second))]
    };
    let frame = frame.unwrap_or(colours[0]);
    neon.blob((86.0, 86.0), frame, 0.5);
    neon.pen.circle(Pos2::ZERO, 50.0, NIGHT.lerp_to_gamma(colours[0], 0.12));
    neon.ring(50.0, 1.8, frame);
    if neon.pen.scale() > 0.6 {
        (0..3).for_each(|nth| {
            neon.arc((57.0, 57.0), [0.6 * time + TAU * nth as f32 / 3.0, 1.1], 1.0, frame)
        });
    }
    if address == AI {
        return machine(neon, time);
    }
    let (neon, cheek) = (neon.at((0.0, 5.0)), 23.0 + 4.0 * share(jaw));
    crest(neon, top, colours[1]);
    [-1.0, 1.0].into_iter().for_each(|side| {
        neon.pen.rounded((side * (cheek + 3.0), -3.0), (3.5, 8.0), 2.0, colours[1])
    });
    let helmet = [
        (9.0 + 10.0 * share(brow), -27.0),
        (cheek, -15.0),
        (cheek, 6.0 + 9.0 * share(chin)),
        (7.0 + 9.0 * share(jaw), 29.0),
    ];
    plate(neon, &helmet, NIGHT.lerp_to_gamma(colours[0], 0.3), colours[0]);
    neon.pen.rounded((0.0, -4.0), (cheek - 3.0, 9.0), 6.0, NIGHT);
    eyes(neon, sight, colours[1]);
    mouth(neon, speech, colours[0]);
}
