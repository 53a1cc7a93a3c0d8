//! What a fault or a success looks like. Each is a function of its age, and keeps no state.

mod crash;

use std::f32::consts::{PI, TAU};

use egui::{Rect, Vec2, vec2};
use quintette_shell::art::{Pen, rgb, shade};
use quintette_shell::fx::ease::{out, smooth};

pub use crash::{Crash, crash};

use super::ink::Ink;
use super::palette::{AMBER, CHALK, CORAL, CREAM, LAMP, LEAK, MINT, MURK, POINTER};
use super::trace::chance;

/// Success, over a stage of `size` round the origin.
pub fn triumph(pen: &Pen<'_>, size: Vec2, age: f32) {
    if !(0.0..2.5).contains(&age) {
        return;
    }
    let (half, light) = (size / 2.0, out(age * 5.0) * smooth((2.3 - age) / 1.5));
    // Added to what is beneath, since thin amber laid over blue would turn it grey.
    let gold = |strength: f32| rgb(0xff8400).additive().gamma_multiply(strength * light);
    pen.glow((0.0, 0.0), half.min_elem(), gold(0.55));
    for ray in 0..24u8 {
        let (way, long) = (Vec2::angled(f32::from(ray) * TAU / 24.0 + age * 0.15), ray % 2 == 0);
        let reach = half * if long { 0.98 } else { 0.72 };
        let (head, tail) = (out(age * 1.7), 0.12 + 0.86 * smooth(age / 1.5));
        let side = way.rot90() * (head - tail) * if long { 13.0 } else { 7.0 };
        let along = |share: f32| (way * reach * egui::lerp(tail..=head, share)).to_pos2();
        if head > tail + 0.04 {
            let ray = [along(0.0), along(0.7) + side, along(1.0), along(0.7) - side];
            pen.faded(light * 0.9).polygon(ray, if long { AMBER } else { CREAM });
        }
    }
    let sweep = ((age - 0.1) / 1.2).clamp(0.0, 1.0);
    for step in (-4..=4i8).map(f32::from) {
        let at = half * vec2((sweep * 2.0 - 1.0) * 0.8 - step * 0.025, step * 0.16);
        pen.glow(at.to_pos2(), half.y * 0.38, gold(0.4 * (sweep * PI).sin()));
    }
    for index in 0..44 {
        let t = (age - 0.45 * chance(index, 10)) / 2.0;
        if t > 0.0 && t < 1.0 {
            let way = Vec2::angled(index as f32 * 2.4) * half * (0.3 + 0.62 * chance(index, 11));
            let at = way * out(t * 1.6) + vec2(0.0, half.y * 0.4 * t * (t - 0.8));
            let size = smooth((1.0 - t) * 3.0) * (0.7 + 0.7 * chance(index, 12)) + 0.01;
            let spark = pen.at(at.to_pos2()).turned(t * way.x * 0.03).scaled(size);
            match index % 4 {
                0 => spark.rounded((0.0, 0.0), (5.5, 2.8), 0.0, [CORAL, MINT, POINTER][index % 3]),
                shade => spark.star(4, 10.0, 0.32, [LAMP, AMBER, CREAM][shade - 1]),
            }
        }
    }
}

/// Ooze that hangs and drips from the lower edge of `rect`.
pub fn ooze(pen: &Pen<'_>, rect: Rect, time: f32) {
    let count = (rect.width() / 15.0).clamp(1.0, 9.0) as usize;
    let (y, span) = (rect.bottom(), (rect.width() - 8.0).max(0.0));
    let drip = |index: usize| {
        let share = (index as f32 + 0.25 + 0.5 * chance(index, 13)) / count as f32;
        let x = rect.left() + 4.0 + span * share;
        let t = (time * (0.3 + 0.2 * chance(index, 14)) + 0.1 + 0.55 * chance(index, 15)).fract();
        (x, t, 3.0 + 13.0 * smooth(t / 0.7) * smooth((1.0 - t) / 0.3))
    };
    for (grow, colour) in [(1.2, MURK), (0.0, LEAK)] {
        pen.line((rect.left() + 2.5, y), (rect.right() - 2.5, y), 4.5 + 2.0 * grow, colour);
        for (x, _, length) in (0..count).map(drip) {
            let (root, neck, end) = (6.0 + grow * 1.6, 1.7 + grow, length.max(5.5));
            let side = [(root, 1.0), (neck + 1.0, 3.6 + grow * 0.5), (neck, end)];
            let other = side.into_iter().rev().map(|(x, y)| (-x, y));
            pen.at((x, y)).polygon([(0.0, 0.0)].into_iter().chain(side).chain(other), colour);
            pen.circle((x, y + length), 2.8 + grow, colour);
        }
    }
    for (x, t, length) in (0..count).map(drip) {
        pen.circle((x - 0.9, y + length - 0.6), 0.9, shade(LEAK, 0.75));
        let fall = (t - 0.72) / 0.28;
        if fall > 0.0 {
            pen.faded(2.0 - 2.0 * fall).circle((x, y + 16.0 + 18.0 * fall * fall), 2.4, LEAK);
        }
    }
}

/// The ooze itself, rising from the origin and leaning by `wobble`.
pub(super) fn blob(pen: &Pen<'_>, wobble: f32) {
    let pen = pen.turned(wobble);
    let body = "0 4 q -20 8 -38 3 q -47 -2 -36 -8 q -29 -13 -28 -30 q -26 -62 2 -62 \
        q 29 -61 29 -30 q 30 -13 37 -8 q 48 -1 37 4 q 20 7 0 4 z";
    pen.edged(body, LEAK, 2.0, MURK);
    pen.stroke("-21 -36 q -19 -50 -8 -54", 3.2, shade(LEAK, 0.65));
    pen.fill("o -24 -6 3.4 o 25 -4 2.4 o 19 -49 2.2", shade(LEAK, -0.2));
    pen.edged("o -7 -34 7.5 o 13 -35 9", CHALK, 1.6, MURK);
    pen.fill("o -4 -33 3.2 o 16 -34 3.7 3 -18 q 12 -18 19 -22 q 8 -1 -10 -20 z", MURK);
    pen.fill("-4 -19.4 2 -18.4 -1 -13 z", CHALK);
    pen.stroke("-15 -44 -1 -39 ; 23 -47 6 -41", 2.8, MURK);
}
