//! Octet: eight arms for eight bits, and a headlamp. It fits 64 units each way round the origin.

use std::f32::consts::{FRAC_PI_2, PI};

use egui::{Color32, Pos2, Vec2, pos2, vec2};
use quintette_shell::art::{Pen, rgb};

use super::ink::{Ink, OUTLINE, blinks};
use super::palette::{AMBER, BARK, CHALK, CORAL, CREAM, INK, LAMP, POINTER, TEAL};

const SHADED: Color32 = rgb(0xd64e52);
const BELLY: Color32 = rgb(0xffb9a0);
const MOUTH: Color32 = rgb(0x7c2230);
const JOINTS: usize = 14;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mood {
    Calm,
    Talking,
    Watching,
    Worried,
    Shocked,
    Happy,
    Hinting,
}

/// The right-hand arms, from the back: root, heading from straight down, length, curl, colour.
const ARMS: [(Pos2, f32, f32, f32, Color32); 4] = [
    (pos2(12.0, 3.0), 1.05, 21.0, 2.9, SHADED),
    (pos2(6.0, 7.0), 0.3, 24.0, 1.9, SHADED),
    (pos2(11.0, 6.0), 0.45, 25.0, 3.2, CORAL),
    (pos2(4.0, 7.0), -0.08, 22.0, 2.4, CORAL),
];

pub fn draw(pen: &Pen<'_>, mood: Mood, time: f32) {
    let (pace, spread, curl, tilt) = match mood {
        Mood::Calm => (2.0, 0.0, 1.0, 0.0),
        Mood::Talking => (3.4, 0.05, 1.0, 0.05),
        Mood::Watching => (1.4, -0.08, 0.9, -0.1),
        Mood::Worried => (7.0, -0.12, -0.12, 0.0),
        Mood::Shocked => (16.0, 0.25, 0.12, 0.0),
        Mood::Happy => (6.0, 0.25, 1.1, 0.07 * (time * 6.0).cos()),
        Mood::Hinting => (2.4, 0.0, 1.0, -0.06),
    };
    let pen = &pen.at((0.0, 1.3 * (time * 2.0).sin())).turned(tilt);
    for (index, (root, heading, length, twist, colour)) in (0..4u8).zip(ARMS) {
        for left in [true, false] {
            let phase = f32::from(index) * 1.7 + if left { 2.2 } else { 0.0 };
            let sway = (time * pace + phase).sin() * if pace > 6.5 { 0.35 } else { 1.0 };
            let (heading, length, twist) = match (mood, index, left) {
                (Mood::Hinting, 0, false) => (1.7, 32.0, 2.3),
                (Mood::Happy, 0, _) | (Mood::Talking, 0, true) => (1.6, 23.0, 2.4),
                (Mood::Shocked, 0, _) => (1.85, 19.0, 0.9),
                (Mood::Worried, 0, _) => (0.9, 20.0, -1.3),
                _ => (heading + spread, length, twist * curl),
            };
            let bent = [heading + 0.07 * sway, twist + 0.45 * sway];
            arm(&pen.mirrored(left).at(root), bent, length, colour);
        }
    }
    let dome = "-14.5 8 q -20.5 2 -20 -8 q -18.5 -27 0 -27 q 18.5 -27 20 -8 q 20.5 2 14.5 8";
    pen.ellipse((0.0, 5.5), (14.8, 6.5), CORAL);
    pen.solid(dome, CORAL);
    pen.fill("e -13.5 2 3.2 2.1 e 13.5 2 3.2 2.1", BELLY.gamma_multiply(0.8));
    pen.stroke("-12 -21.2 q -10.4 -23.2 -8 -24", 1.6, BELLY);
    let strap = "-18.4 -14 q 0 -23 18.4 -14";
    pen.stroke(strap, 5.0, INK);
    pen.stroke(strap, 2.8, TEAL);
    lamp(&pen.at((0.0, -21.0)), mood == Mood::Hinting, time);
    eyes(pen, mood, time);
    mouth(pen, mood, time);
    if mood == Mood::Worried {
        let drop = pen.at((21.5, -17.0 + 4.0 * (time * 0.9).fract()));
        drop.edged("0 -4.5 q 5.5 3 0 3.2 q -5.5 3 0 -4.5 z", POINTER, 0.9, INK);
    } else if mood == Mood::Shocked {
        pen.stroke("-19 -24 -23 -29 ; -23 -19 -29 -21 ; 19 -24 23 -29 ; 23 -19 29 -21", 1.6, CHALK);
    }
}

/// A tapering arm is not convex, so it is filled with strokes that meet at its tip.
fn arm(pen: &Pen<'_>, [heading, twist]: [f32; 2], length: f32, colour: Color32) {
    let mut at = Pos2::ZERO;
    let spine: [(Pos2, Vec2, f32); JOINTS] = std::array::from_fn(|joint| {
        let t = joint as f32 / (JOINTS - 1) as f32;
        let along = Vec2::angled(FRAC_PI_2 - heading - twist * t * t);
        let here = at;
        at += along * length / JOINTS as f32;
        (here, along.rot90(), 4.3 - 2.3 * t)
    });
    let side = |way: f32, inset: f32| {
        spine.iter().map(move |(at, out, half)| *at + *out * way * (half - inset))
    };
    let (tip, out, half) = spine[JOINTS - 1];
    let cap =
        (1..4u8).map(|step| tip + Vec2::angled(out.angle() + f32::from(step) * PI / 4.0) * half);
    let reach = [tip - out.rot90() * 1.3];
    pen.path(side(1.0, 1.9).chain(reach), 3.3, colour);
    pen.path(side(-1.0, 1.9), 3.3, colour);
    pen.path(side(0.0, 0.0).take(JOINTS / 2), 3.0, colour);
    if colour == CORAL {
        pen.path(side(-1.0, 1.3).skip(5), 1.5, BELLY);
    }
    pen.path(side(1.0, 0.0).skip(1).chain(cap).chain(side(-1.0, 0.0).skip(2).rev()), OUTLINE, INK);
}

fn lamp(pen: &Pen<'_>, lit: bool, time: f32) {
    if lit {
        pen.glow((0.0, 0.0), 17.0 + (time * 5.0).sin(), LAMP);
    }
    pen.disc((0.0, 0.0), 5.4, AMBER);
    pen.circle((0.0, 0.0), 4.0, if lit { LAMP } else { BARK });
    pen.circle((0.0, 0.0), 3.3, if lit { Color32::WHITE } else { rgb(0xbcd6e8) });
    if lit {
        let rays = "-8 -5 -12 -7.5 ; -3.5 -8 -4.6 -10 ; 3.5 -8 4.6 -10 ; 8 -5 12 -7.5";
        pen.stroke(rays, 1.5, LAMP);
    } else {
        pen.circle((-1.0, -1.0), 1.1, Color32::WHITE);
    }
}

fn eyes(pen: &Pen<'_>, mood: Mood, time: f32) {
    let (gaze, pupil) = match mood {
        Mood::Watching => (vec2(-1.7 + 0.4 * (time * 1.3).sin(), -0.9), 3.3),
        Mood::Shocked => (Vec2::ZERO, 1.5),
        Mood::Worried => (vec2(0.0, 0.8), 2.8),
        Mood::Hinting => (vec2(1.1, -1.0), 3.4),
        _ => (vec2(0.8 * (time * 0.7).sin(), 0.3), 3.5),
    };
    for side in [-1.0, 1.0] {
        let eye = pen.at((side * 8.0, -5.5));
        if mood == Mood::Happy {
            eye.stroke("-4.2 2 q 0 -5.5 4.2 2", 1.9, INK);
        } else if mood != Mood::Shocked && blinks(time, 4.3) {
            eye.stroke("-4.4 0.5 q 0 4 4.4 0.5", 1.7, INK);
        } else {
            let radius = if mood == Mood::Shocked { 6.0 } else { 5.3 };
            let at = (gaze - vec2(side * 0.4, 0.0)).to_pos2();
            eye.circle((0.0, -0.2), radius + 1.0, INK);
            eye.circle((0.0, 0.0), radius, Color32::WHITE);
            eye.circle(at, pupil, INK);
            eye.circle(at - Vec2::splat(pupil * 0.36), pupil * 0.36, Color32::WHITE);
        }
        if mood == Mood::Worried {
            let lid = eye.mirrored(side < 0.0);
            lid.fill("-3 -7 2 -7.6 6 -5.4 7.2 -1 z", CORAL);
            lid.stroke("-3.6 -6.6 q 1 -3.4 6.6 -1.6", 1.5, INK);
        }
    }
}

fn mouth(pen: &Pen<'_>, mood: Mood, time: f32) {
    match mood {
        Mood::Calm => pen.stroke("-3.6 3 q 0 7 3.6 3", 1.4, INK),
        Mood::Watching => pen.stroke("-2.8 4.4 q -0.6 5.2 1.4 4", 1.4, INK),
        Mood::Worried => pen.stroke("-4 5.6 q -2 2.6 0 4.4 q 2 2.6 4 5.6", 1.3, INK),
        Mood::Shocked => pen.edged("e 0 5.6 2.8 3.6", MOUTH, 1.1, INK),
        Mood::Talking => {
            let open = 1.9 + 1.1 * (time * 15.0).cos();
            pen.ellipse((0.0, 4.6), (3.8, open + 0.8), INK);
            pen.ellipse((0.0, 4.6 + open * 0.45), (2.1, open * 0.5), rgb(0xff9b9b));
        }
        Mood::Happy => {
            pen.edged("-5.4 1.4 h 5.4 q 5 8.4 0 8.4 q -5 8.4 -5.4 1.4 z", MOUTH, 1.2, INK);
            pen.ellipse((0.0, 6.3), (2.7, 1.5), rgb(0xff9b9b));
        }
        Mood::Hinting => pen.edged("-4 3 q 0 3.6 4.6 2 q 1.4 10.5 -4 3 z", CREAM, 1.2, INK),
    }
}
