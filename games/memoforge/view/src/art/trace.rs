//! Outlines written as text, which is shorter to read and to ship than lists of points.
//! Words are parted by single spaces.
//!
//! | Words | Meaning |
//! |---|---|
//! | `x y` | a point, joined to the one before |
//! | `h x`, `v y` | a level or an upright line |
//! | `q cx cy x y` | a curve, pulled towards `cx cy` |
//! | `z` | closes the outline |
//! | `;` | leaves it open and begins another |
//! | `o x y r`, `e x y rx ry` | a whole circle or ellipse |
//! | `r x y width height radius` | a whole rounded box |

use std::f32::consts::{FRAC_PI_2, TAU};

use egui::{Pos2, Rect, Vec2, pos2, vec2};

/// Hands each outline of `path` to `each`, smooth at `scale`. A closed one ends on its first point.
pub fn trace(path: &str, scale: f32, each: &mut dyn FnMut(&[Pos2])) {
    let mut text = path.as_bytes();
    let mut points: Vec<Pos2> = Vec::with_capacity(48);
    let steps = |size: f32| (size * scale).sqrt().clamp(2.0, 14.0) as u8;
    while let [word, ..] = *text {
        if word != b'-' && !word.is_ascii_digit() {
            text = text.get(2..).unwrap_or_default();
        }
        let mut next = || number(&mut text);
        let last = points.last().copied().unwrap_or_default();
        match word {
            b'h' => points.push(pos2(next(), last.y)),
            b'v' => points.push(pos2(last.x, next())),
            b'q' => {
                let (pull, to) = (pos2(next(), next()), pos2(next(), next()));
                let count = steps(last.distance(pull) + pull.distance(to));
                let along = |step| bend([last, pull, to], f32::from(step) / f32::from(count));
                points.extend((1..=count).map(along));
            }
            b'o' | b'e' => {
                let (centre, across) = (pos2(next(), next()), next());
                let radii = vec2(across, if word == b'e' { next() } else { across });
                let count = 4 * steps(radii.max_elem() * 2.0);
                let turn = |step| Vec2::angled(TAU * f32::from(step) / f32::from(count));
                points.extend((0..count).map(|step| centre + radii * turn(step)));
            }
            b'r' => {
                let rect = Rect::from_min_size(pos2(next(), next()), vec2(next(), next()));
                let radius = next();
                let inner = rect.shrink(radius);
                let count = if radius > 0.0 { steps(radius * 2.0) } else { 0 };
                let corners = [
                    inner.right_bottom(),
                    inner.left_bottom(),
                    inner.left_top(),
                    inner.right_top(),
                ];
                for (quarter, corner) in (0..4u8).zip(corners) {
                    let share =
                        |step| f32::from(quarter) + f32::from(step) / f32::from(count.max(1));
                    let round = |step| corner + Vec2::angled(share(step) * FRAC_PI_2) * radius;
                    points.extend((0..=count).map(round));
                }
            }
            b'z' | b';' => {}
            _ => points.push(pos2(next(), next())),
        }
        if matches!(word, b'z' | b'o' | b'e' | b'r') && points.first() != points.last() {
            points.push(points[0]);
        }
        if matches!(word, b'z' | b'o' | b'e' | b'r' | b';') {
            each(&points);
            points.clear();
        }
    }
    if !points.is_empty() {
        each(&points);
    }
}

/// Takes a number off the front of `text`. Figures are traced every frame, so it reads plain bytes.
fn number(text: &mut &[u8]) -> f32 {
    let (mut digits, mut unit, mut shrink) = (0.0, 1.0, 1.0);
    while let [byte, rest @ ..] = *text {
        *text = rest;
        match byte {
            b'0'..=b'9' => (digits, unit) = (digits * 10.0 + f32::from(byte - b'0'), unit * shrink),
            b'-' => unit = -1.0,
            b'.' => shrink = 0.1,
            _ => break,
        }
    }
    digits * unit
}

/// The point a share `t` along a curve.
pub fn bend([from, pull, to]: [Pos2; 3], t: f32) -> Pos2 {
    from.lerp(pull, t).lerp(pull.lerp(to, t), t)
}

/// Cuts a line into dashes, one every `period`.
pub fn dash(points: &[Pos2], period: f32, each: &mut dyn FnMut(&[Pos2])) {
    let (mut piece, mut drawn, mut left) = (vec![points[0]], true, period * 0.55);
    for pair in points.windows(2) {
        let mut at = pair[0];
        while at.distance(pair[1]) > left {
            at += (pair[1] - at).normalized() * left;
            piece.push(at);
            if drawn {
                each(&piece);
            }
            piece.clear();
            piece.push(at);
            drawn = !drawn;
            left = period * if drawn { 0.55 } else { 0.45 };
        }
        left -= at.distance(pair[1]);
        piece.push(pair[1]);
    }
    if drawn {
        each(&piece);
    }
}

/// A number from 0 to 1 that looks random, and is always the same for one `index` and `salt`.
pub fn chance(index: usize, salt: u32) -> f32 {
    let mixed = (index as u32 + 1).wrapping_mul(0x9e37_79b1) ^ salt.wrapping_mul(0x85eb_ca6b);
    let mixed = (mixed ^ (mixed >> 15)).wrapping_mul(0x2c1b_3c6d);
    ((mixed ^ (mixed >> 13)).wrapping_mul(0x297a_2d39) >> 8) as f32 / 16_777_216.0
}
