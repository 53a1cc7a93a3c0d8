//! PAPA and everyone else. A person is drawn round the middle of their body, about 50 units tall.

use std::f32::consts::PI;

use egui::{Color32, Pos2, Vec2, pos2, vec2};
use quintette_shell::art::{Pen, rgb, shade};
use rescue_rules::content::Hair;

use super::palette::{FOAM, INK, SHADOW, YELLOW};

const SKINS: [Color32; 4] = [rgb(0xf6c9a0), rgb(0xd99c6c), rgb(0xa36a45), rgb(0xffdcbd)];
const HAIRS: [Color32; 3] = [rgb(0x3b2a22), rgb(0x1f1c29), rgb(0x56331f)];
const COATS: [Color32; 4] = [rgb(0x37405c), rgb(0x4a3554), rgb(0x2d4a47), rgb(0x503c35)];
const SCARVES: [Color32; 5] =
    [rgb(0xff7a8a), rgb(0x6fc3ff), rgb(0xb98cf0), rgb(0x7ddc9a), rgb(0xff9d5c)];
const MOUTH: Color32 = rgb(0x8c2b35);
const OUTLINE: f32 = 1.7;

pub struct Look {
    pub body: Color32,
    pub radius: f32,
    /// A shirt's colour and half its size.
    pub shirt: Option<(Color32, Vec2)>,
    pub skin: Color32,
    pub hair: (Hair, Color32),
    pub moustache: bool,
}

pub const PAPA: Look = Look {
    body: Color32::WHITE,
    radius: 14.5,
    shirt: Some((rgb(0x2f7fe8), vec2(8.0, 9.0))),
    skin: SKINS[0],
    hair: (Hair::Short, HAIRS[2]),
    moustache: true,
};

pub fn passer_by(index: usize) -> Look {
    let style = [Hair::Long, Hair::Short, Hair::Bunches, Hair::Short][index % 4];
    Look {
        body: COATS[(index + index / 4) % 4],
        radius: 11.0,
        shirt: Some((SCARVES[index % 5], vec2(2.6, 6.0))),
        skin: SKINS[(index * 3 + index / 4) % 4],
        hair: (style, HAIRS[index % 3]),
        moustache: false,
    }
}

pub struct Pose {
    pub facing: Vec2,
    /// Through the walk cycle, half a turn to each step.
    pub phase: f32,
    /// From 0, standing, to 1, running.
    pub stride: f32,
    /// 1 with both arms up, -1 downcast.
    pub cheer: f32,
    pub afraid: bool,
    pub time: f32,
    pub wading: bool,
}

impl Pose {
    pub const STILL: Self = Self {
        facing: Vec2::DOWN,
        phase: 0.0,
        stride: 0.0,
        cheer: 0.0,
        afraid: false,
        time: 0.0,
        wading: false,
    };

    pub fn running(time: f32) -> Self {
        Self { facing: vec2(0.9, 0.3), phase: 1.2 + time * 9.5, stride: 1.0, ..Self::STILL }
    }
}

fn disc(pen: &Pen<'_>, at: Pos2, radius: f32, colour: Color32) {
    pen.circle(at, radius + OUTLINE, INK);
    pen.circle(at, radius, colour);
}

pub fn draw(pen: &Pen<'_>, look: &Look, pose: &Pose) {
    let (facing, swing) = (pose.facing, pose.phase.sin() * pose.stride);
    let ground = look.radius + 2.5;
    if pose.wading {
        pen.ellipse((0.0, ground - 1.0), (look.radius + 6.0, 7.5), FOAM.gamma_multiply(0.45));
    }
    pen.ellipse((0.5, ground), (look.radius + 1.0, 5.0), SHADOW);
    for side in [-1.0, 1.0] {
        let apart = 6.0 - 3.5 * facing.x.abs() * pose.stride;
        let lift = 3.5 * (pose.phase.cos() * side).max(0.0) * pose.stride;
        let foot = pos2(side * apart, ground - 2.0 - lift) + facing * vec2(9.0, 3.5) * swing * side;
        disc(pen, foot, 3.6, rgb(0x6b4630));
    }

    let bounce = 2.6 * pose.stride * pose.phase.cos().abs() + 0.5 * (pose.time * 2.6).sin();
    let pen = &pen.at((0.0, -1.0 - bounce)).turned(facing.x * 0.1 * pose.stride);
    let hand = |side: f32| {
        let raised =
            pos2(side * (look.radius + 5.0 + 2.5 * (pose.time * 11.0).sin()), -look.radius - 1.0);
        let apart = look.radius + 2.5 - 7.0 * facing.x.abs() * pose.stride;
        let lowered = pos2(side * apart, 3.0) - facing * vec2(9.0, 5.0) * swing * side;
        let (shoulder, hand) = (
            pos2(side * (apart - 4.5), -look.radius * 0.35),
            lowered.lerp(raised, pose.cheer.max(0.0)),
        );
        pen.line(shoulder, hand, 5.0 + 2.0 * OUTLINE, INK);
        pen.circle(hand, 3.3 + OUTLINE, INK);
        pen.line(shoulder.lerp(hand, -0.25), hand, 5.0, shade(look.body, -0.05));
        pen.circle(hand, 3.3, look.skin);
    };
    // Seen from the side, the nearer arm swings across the body.
    let in_front = |side: &f32| facing.x * side < -0.3 && pose.cheer <= 0.0;
    [-1.0, 1.0].into_iter().filter(|side| !in_front(side)).for_each(hand);
    disc(pen, Pos2::ZERO, look.radius, shade(look.body, -0.16));
    pen.circle((-0.9, -1.1), look.radius - 1.4, look.body);
    if let Some((colour, half)) = look.shirt {
        let shirt = pen.at((facing.x * 2.5, 0.5));
        shirt.rounded(Pos2::ZERO, half, 2.6, colour);
        for y in [1.0, 5.0].into_iter().filter(|_| facing.y > -0.3 && half.x > 5.0) {
            shirt.circle((facing.x * 3.0, y), 1.0, Color32::WHITE);
        }
    }
    [-1.0, 1.0].into_iter().filter(in_front).for_each(hand);
    head(&pen.at((facing.x * 1.5, -look.radius - 4.5 - 2.0 * pose.cheer.min(0.0))), look, pose);
}

fn head(pen: &Pen<'_>, look: &Look, pose: &Pose) {
    const RADIUS: f32 = 11.0;
    let ((style, hair), turn) = (look.hair, pose.facing.x * 4.2);
    match style {
        Hair::Short => {}
        Hair::Long => pen.rounded((-turn * 0.4, 2.5), (13.0, 11.5), 8.0, hair),
        Hair::Bunches => {
            [-12.0, 12.0].into_iter().for_each(|x| disc(pen, pos2(x, -6.0), 3.8, hair))
        }
    }
    disc(pen, Pos2::ZERO, RADIUS, look.skin);
    if pose.facing.y < -0.45 {
        return pen.segment(
            Pos2::ZERO,
            RADIUS + 0.3,
            PI / 2.0 + 0.75 - turn * 0.2,
            2.0 * PI - 1.5,
            hair,
        );
    }
    pen.segment(Pos2::ZERO, RADIUS + 0.3, PI - 0.15 - turn * 0.13, PI - 0.85, hair);
    pen.segment(Pos2::ZERO, RADIUS + 0.3, PI + 0.95 - turn * 0.1, PI - 0.95, hair);
    let face = pen.at((turn, 0.8));
    let blinking = pose.time % 3.7 > 3.57 || pose.cheer < 0.0;
    for x in [-3.8, 3.8] {
        if blinking {
            face.line((x - 1.4, 0.8), (x + 1.4, 0.8), 1.1, INK);
        } else {
            face.circle((x, 0.0), 1.6, INK);
        }
    }
    if pose.afraid {
        face.ellipse((0.0, 5.4), (2.1, 2.7), MOUTH);
        for side in [-1.0, 1.0] {
            face.line((side * 2.2, -3.9), (side * 5.6, -2.5), 1.0, INK);
        }
    } else if pose.cheer >= 0.0 {
        let top = if look.moustache { 5.4 } else { 4.2 };
        face.segment((0.0, top), 2.2 + 0.9 * pose.cheer, 0.0, PI, MOUTH);
    }
    for side in [-1.0, 1.0].into_iter().filter(|_| look.moustache) {
        let tip = if pose.cheer < 0.0 { 6.4 } else { 3.0 };
        face.polygon(
            [(0.0, 2.8), (side * 2.6, 2.7), (side * 5.8, tip), (side * 3.2, 5.6), (0.0, 5.0)],
            hair,
        );
    }
}

pub fn exclamation(pen: &Pen<'_>) {
    pen.polygon([(-3.1, -8.5), (3.1, -8.5), (1.9, 2.5), (-1.9, 2.5)], Color32::BLACK);
    pen.circle((0.0, -8.3), 3.1, Color32::BLACK);
    pen.circle((0.0, 8.0), 2.9, Color32::BLACK);
}

/// A pool of light with rings that spread from `radius`.
pub fn halo(pen: &Pen<'_>, radius: f32, colour: Color32, time: f32) {
    pen.glow(Pos2::ZERO, radius + 46.0 + 4.0 * (time * 4.0).sin(), colour.gamma_multiply(0.62));
    for offset in [0.3, 0.8] {
        let t = (time * 0.7 + offset).fract();
        pen.ring(Pos2::ZERO, radius + 40.0 * t, 3.0, colour.gamma_multiply(0.85 * (1.0 - t)));
    }
}

/// Someone in danger: a yellow circle with a black mark, waving for help.
pub fn victim(pen: &Pen<'_>, index: usize, hair: Hair, time: f32, wading: bool) {
    let time = time + index as f32 * 0.37;
    halo(pen, 20.0, YELLOW, time);
    let look = Look {
        body: YELLOW,
        radius: 18.0,
        shirt: None,
        hair: (hair, HAIRS[index % 3]),
        ..passer_by(index)
    };
    let pen = pen.at((0.0, -2.5 * (time * 5.5).sin().abs()));
    draw(&pen, &look, &Pose { cheer: 1.0, afraid: true, time, wading, ..Pose::STILL });
    exclamation(&pen.at((0.0, 3.0)).scaled(0.92));
}
