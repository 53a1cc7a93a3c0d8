//! The hose and the cable, and the work that goes on between dives.

use std::f32::consts::PI;

use egui::{Pos2, Vec2, lerp, pos2, vec2};
use quintette_shell::art::Pen;

use super::{Chore, State, hold, rooms};
use crate::pictures::harbour::paint::Mark::{self, *};
use crate::pictures::harbour::paint::{Brush, CRATE, ease, ink, on_rope, span};

/// From the bottles and from the generator, to the submarine.
const HOSE: [i16; 5] = [578, 276, 476, 284, 26];
const CABLE: [i16; 5] = [456, 446, 388, 322, 38];

const CONNECTED: &[Mark] = &[
    Rope(0x0c2038, 6.5, HOSE),
    Rope(0x58b8f0, 4.0, HOSE),
    Round(0xc9a558, 2.0, [470, 279, 482, 289]),
    Rope(0x281808, 6.5, CABLE),
    Rope(0xffa828, 4.0, CABLE),
    Round(0xc2382c, 2.0, [382, 314, 394, 327]),
];

const STOWED: &[Mark] = &[
    Repeat(3, [2, 3], &[Ring(0x0c2038, 5.5, [576, 292, 14]), Ring(0x58b8f0, 3.0, [576, 292, 14])]),
    Rope(0xffa828, 4.0, [456, 446, 474, 408, 6]),
    Repeat(3, [3, 1], &[Ring(0x281808, 5.5, [472, 402, 11]), Ring(0xffa828, 3.0, [472, 402, 11])]),
];

pub fn leads(brush: Brush<'_>, submarine: bool) {
    brush.paint(if submarine { CONNECTED } else { STOWED });
}

pub fn show(pen: Pen<'_>, chore: Chore, part: f32, state: State) {
    let brush = Brush::moving(pen.faded(ease(part, 0.0, 0.12) * ease(part, 1.0, 0.8)));
    match chore {
        Chore::Oxygen | Chore::Battery if !state.submarine => {}
        Chore::Oxygen => oxygen(brush, part),
        Chore::Battery => battery(brush, part),
        Chore::Basket => stow(Brush::moving(pen), part, state),
        Chore::Analysis => analysis(brush, part),
    }
}

fn oxygen(brush: Brush<'_>, part: f32) {
    brush.glow(pos2(636.0, 312.0), 90.0, ink(0x6078c8ff));
    for n in 0..4 {
        let at = on_rope(HOSE, (part * 2.5 + n as f32 / 4.0).fract());
        brush.glow(at, 18.0, ink(0xa078c8ff));
        brush.oval(at, vec2(6.0, 5.0), ink(0xd0f0ff));
    }
    for n in (0..16).map(|n| n as f32) {
        let age = (part * 1.8 + n * 0.618).fract();
        let at = on_rope(HOSE, n % 2.0) + vec2((n * 2.3).sin() * 30.0, -62.0) * age;
        brush.glow(at, 9.0 + 26.0 * age, ink(0xb0e8f8ff).gamma_multiply(1.0 - age));
    }
}

fn battery(brush: Brush<'_>, part: f32) {
    brush.glow(pos2(484.0, 446.0), 80.0, ink(0x90ffbe4a));
    brush.glow(on_rope(CABLE, 1.0), 30.0 + 50.0 * part, ink(0xa0fff0b0));
    for n in (0..4).map(|n| n as f32) {
        let at = on_rope(CABLE, (part * 2.5 + n / 4.0).fract());
        brush.glow(at, 24.0, ink(0xe0ffd060));
        for ray in (0..3).map(|ray| ray as f32) {
            let out = Vec2::angled(ray * 2.1 + n + part * 14.0);
            let bolt = [
                at,
                at + out * 7.0 + out.rot90() * 3.0,
                at + out * 9.0 - out.rot90() * 2.0,
                at + out * 17.0,
            ];
            brush.line(&bolt, 1.6, ink(0xfffbe0));
        }
    }
    for bar in 0..(part * 6.0).min(5.0) as u32 {
        brush.block(span(355.0 + bar as f32 * 5.5, 315.0, 4.0, 8.0), ink(0x80f0b8));
    }
}

fn stow(brush: Brush<'_>, part: f32, state: State) {
    let (cell, scale) = hold::berth(state.hold.saturating_sub(1), state.capacity);
    let (from, across) = (hold::in_basket(state.basket), ease(part, 0.05, 0.65));
    let over = from.lerp(pos2(776.0, 330.0), across)
        - vec2(0.0, 96.0 * (across * PI).sin().max(0.0).sqrt());
    let at = over.lerp(cell, ease(part, 0.6, 0.95));
    let size = lerp(lerp(0.5..=0.9, ease(part, 0.0, 0.3))..=scale, ease(part, 0.6, 0.95));
    brush.glow(
        at - vec2(0.0, 17.0 * size),
        56.0,
        ink(0x90ffbe4a).gamma_multiply(ease(part, 1.0, 0.85)),
    );
    brush.at(at).scaled(size).paint(CRATE);
}

fn analysis(brush: Brush<'_>, part: f32) {
    brush.glow(rooms::SCREENS[1], 150.0, ink(0x8078e8ff));
    for (n, centre) in rooms::SCREENS.into_iter().enumerate() {
        let (screen, age) = (brush.at(centre), (part * 2.0 + n as f32 / 3.0).fract());
        screen.block(span(-17.5, -13.0, 35.0, 26.0), ink(0xa0c8faff));
        screen.block(span(-17.5, -13.0 + 23.0 * age, 35.0, 3.0), ink(0xffffff));
        screen.ring(Pos2::ZERO, 20.0 + 30.0 * age, 1.6, ink(0xc8faff).gamma_multiply(1.0 - age));
    }
}
