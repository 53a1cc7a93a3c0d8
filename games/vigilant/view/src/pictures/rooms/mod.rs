//! The rooms of Port-Brisant. A panel covers each from x = 680 on, so what matters is to the left.

mod agent;
mod archives;
mod archivist;
mod company;
mod counter;
mod dealer;
pub(super) mod marks;
mod ship_model;
mod shipyard;
mod submarine;
pub(super) mod surface;
mod wares;
mod welder;

use egui::{Pos2, Vec2, pos2, vec2};
use quintette_shell::art::{Drawing, Pen, rgba};
use quintette_sim::Random;

use self::marks::Mark::{self, *};
use self::marks::paint;
use self::surface::Surface;
use crate::pictures::AREA;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Room {
    Company,
    Archives,
    Shipyard,
    Counter,
}

/// Heads and hands are not in it: [`moving`] draws those.
pub fn still(room: Room) -> Drawing {
    let mut drawing = Drawing::default();
    match room {
        Room::Company => company::still(&mut drawing),
        Room::Archives => archives::still(&mut drawing),
        Room::Shipyard => shipyard::still(&mut drawing),
        Room::Counter => counter::still(&mut drawing),
    }
    paint(&mut drawing, GLOOM);
    drawing
}

pub fn moving(pen: Pen<'_>, time: f32, room: Room) {
    match room {
        Room::Company => company::moving(pen, time),
        Room::Archives => archives::moving(pen, time),
        Room::Shipyard => shipyard::moving(pen, time),
        Room::Counter => counter::moving(pen, time),
    }
}

/// Keeps the eye on the subject, and the wall behind the panel quiet.
const GLOOM: &[Mark] = &[
    Haze(0x88040a10, 170, [810, -400, 1200, 1700]),
    Fade(0xa0040a10, 0x01040a10, 0, [0, 0, 210, 900]),
    Fade(0xb0040a10, 0x01040a10, 90, [0, 0, 1600, 200]),
    Fade(0x01040a10, 0xc0040a10, 90, [0, 730, 1600, 170]),
];

/// Faint brush strokes, so that no wall is a flat colour.
fn scumble(drawing: &mut Drawing, lie: Vec2, light: u32) {
    let mut random = Random::new(7);
    for n in 0..700 {
        let at = pos2(random.range(0.0, AREA.width()), random.range(0.0, AREA.height()));
        let half = (lie + lie.rot90() * random.range(-0.12, 0.12)) * random.range(0.4, 1.3);
        let colour = if n % 2 == 0 { rgba(light, 6) } else { rgba(0, 17) };
        let stroke = [at - half, at - half * 0.7, at, at + half * 0.8, at + half];
        drawing.flick(&stroke, random.range(6.0, 26.0), colour);
    }
}

/// Draws `marks` turned about their origin, which is put at `pivot`.
fn swung(pen: Pen<'_>, pivot: [f32; 2], angle: f32, marks: &[Mark]) {
    paint(&mut pen.at(pivot).turned(angle), marks);
}

/// Specks adrift in the light within `reach` of `centre`.
fn motes(pen: Pen<'_>, time: f32, centre: Pos2, reach: Vec2, colour: u32) {
    let mut random = Random::new(3);
    for _ in 0..44 {
        let (phase, pace) = (random.range(0.0, 60.0), random.range(0.05, 0.16));
        let drift = vec2((time * pace + phase).sin(), (time * pace * 0.7 + phase * 1.7).cos());
        let place = vec2(random.range(-0.7, 0.7), random.range(-0.7, 0.7)) + drift * 0.3;
        let glint = 0.55 + 0.45 * (time * pace * 7.0 + phase).sin();
        let pen = pen.faded(glint * (1.15 - place.length()));
        pen.ellipse(centre + place * reach, Vec2::splat(random.range(0.7, 1.7)), rgba(colour, 230));
    }
}

/// Smoke or steam rising from `from`.
fn wisp(pen: Pen<'_>, time: f32, from: Pos2, height: f32, colour: u32) {
    for puff in 0..16_u8 {
        let age = (time * 0.14 + f32::from(puff) / 16.0).fract();
        let sway = (age * 8.0 - time * 0.6).sin() * 0.09 + 0.1;
        let at = from + vec2(sway, -1.0) * age * height;
        pen.faded((1.0 - age) * (age * 12.0).min(1.0)).glow(
            at,
            height * (0.04 + age * 0.15),
            rgba(colour, 64),
        );
    }
}
