//! The family and their lawn.

use egui::{Color32, Vec2, vec2};
use quintette_shell::art::{Drawing, Pen, rgb, shade};
use rescue_rules::content::{Hair, Home};
use rescue_rules::to_pixels;

use super::palette::{LAWN, SHADOW};
use super::people::{self, Look, PAPA, Pose};
use super::place;

const MOTHER: Look = Look {
    body: rgb(0xf2697f),
    radius: 12.5,
    shirt: None,
    skin: rgb(0xd99c6c),
    hair: (Hair::Long, rgb(0x3b2a22)),
    moustache: false,
};
const DAUGHTER: Look =
    Look { body: rgb(0xb98cf0), radius: 10.0, hair: (Hair::Bunches, rgb(0x56331f)), ..MOTHER };
const SON: Look = Look {
    body: rgb(0xff9d5c),
    skin: rgb(0xf6c9a0),
    hair: (Hair::Short, rgb(0x3b2a22)),
    ..DAUGHTER
};

pub fn lawn(drawing: &mut Drawing, home: &Home, colour_blind: bool) {
    let (at, radius) = (place(home.at), to_pixels(home.radius));
    let green = if colour_blind { rgb(0x2e8fdc) } else { LAWN };
    drawing.circle(at + vec2(2.0, 4.0), radius + 3.0, SHADOW);
    drawing.circle(at, radius + 2.0, shade(green, 0.7));
    drawing.circle(at, radius - 2.5, shade(green, -0.12));
    drawing.circle(at, radius - 13.0, green);
    drawing.circle(at, radius * 0.5, shade(green, 0.08));
    for flower in 0..22 {
        let at = at + Vec2::angled(flower as f32 * std::f32::consts::TAU / 22.0) * (radius - 7.8);
        drawing.circle(at, 2.3, if flower % 2 == 0 { Color32::WHITE } else { rgb(0xffb3c2) });
    }
}

fn member(pen: &Pen<'_>, look: &Look, cheering: bool, time: f32) {
    let hop = if cheering { 6.0 * (time * 6.5).sin().abs() } else { 0.0 };
    people::draw(
        &pen.at((0.0, -hop)),
        look,
        &Pose { cheer: f32::from(cheering), time, ..Pose::STILL },
    );
}

pub fn family(pen: &Pen<'_>, cheering: bool, time: f32) {
    member(&pen.at((0.0, -10.0)), &MOTHER, cheering, time);
    member(&pen.at((-28.0, 0.0)).scaled(0.72), &DAUGHTER, cheering, time + 0.3);
    member(&pen.at((28.0, 0.0)).scaled(0.72), &SON, cheering, time + 0.7);
}

/// All four together.
pub fn reunion(pen: &Pen<'_>, time: f32) {
    member(&pen.at((22.0, 2.0)), &MOTHER, true, time + 0.2);
    member(&pen.at((-22.0, 0.0)), &PAPA, true, time);
    member(&pen.at((-60.0, 8.0)).scaled(0.72), &DAUGHTER, true, time + 0.3);
    member(&pen.at((58.0, 8.0)).scaled(0.72), &SON, true, time + 0.7);
}

/// A house, about 20 units across.
pub fn emblem(pen: &Pen<'_>, colour: Color32) {
    pen.polygon([(-11.0, -0.5), (0.0, -10.5), (11.0, -0.5)], colour);
    pen.rounded((0.0, 0.5), (7.3, 2.0), 0.0, colour);
    for x in [-4.8, 4.8] {
        pen.rounded((x, 4.5), (2.5, 4.0), 0.6, colour);
    }
}
