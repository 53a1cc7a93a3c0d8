//! The parts that buildings are made of. Walls run diagonally, two pixels across for one down.

use super::brush::{inked, shade, sketch, stand};
use super::field::Pixel;
use crate::art::canvas::{CLEAR, Canvas, Colour, mix, noise};
use crate::art::palette::{BONE, GOLD, INK, Ramp, WOOD};

#[derive(Clone, Copy, PartialEq)]
pub enum Finish {
    Stone,
    Planks,
    Plaster,
}

impl Finish {
    /// A wall's colour, `along` it and `up` from its foot.
    pub fn colour(self, ramp: Ramp, tone: usize, along: i32, up: i32) -> Colour {
        let brick = along + up / 3 * 3;
        let wear = match self {
            Self::Stone if up % 3 == 0 || brick % 6 == 0 => 0.4,
            Self::Stone if noise(brick / 6, up / 3, 71) < 0.2 => 0.25,
            Self::Planks if along % 3 == 0 => 0.7,
            Self::Plaster if up < 2 || noise(brick / 3, up / 2, 72) < 0.1 => 0.45,
            _ => 0.0,
        };
        mix(ramp[tone], if tone == 0 { INK } else { ramp[tone - 1] }, wear)
    }
}

/// The shade of a round thing at `side`, from -1 on its left to 1 on its right.
fn round_tone(side: f32) -> usize {
    match side {
        ..-0.8 => 2,
        ..-0.25 => 3,
        ..0.3 => 2,
        ..0.8 => 1,
        _ => 0,
    }
}

/// How far a column is from the middle, from -1 to 1, and how far a level ring rises there.
fn ring(x: i32, width: i32) -> (f32, i32) {
    let side = (2 * x + 1 - width) as f32 / width as f32;
    (side, ((1.0 - (1.0 - side * side).sqrt()) * width as f32 / 4.0).round() as i32)
}

/// The body of a round tower.
pub fn drum(width: i32, height: i32, ramp: Ramp, finish: Finish) -> Canvas {
    inked(&Canvas::from_fn(width, height, |x, y| {
        let (side, rise) = ring(x, width);
        let up = height - 1 - y - rise;
        if up < 0 { CLEAR } else { finish.colour(ramp, round_tone(side), x, up) }
    }))
}

/// A round roof: a dome when `flare` is under 1, a cone at 1, and a needle above.
pub fn cone(width: i32, height: i32, ramp: Ramp, flare: f32) -> Canvas {
    inked(&Canvas::from_fn(width, height, |x, y| {
        let (side, rise) = ring(x, width);
        let reach = ((y + 1) as f32 / (height - width / 6) as f32).min(1.0).powf(flare);
        let up = height - 1 - y - rise;
        if up < 0 || side.abs() > reach + 0.5 / width as f32 {
            return CLEAR;
        }
        let tone = round_tone(side / reach);
        mix(ramp[tone], ramp[tone.saturating_sub(1)], if up % 3 == 0 { 0.5 } else { 0.0 })
    }))
}

/// The battlements of a round tower.
pub fn crown(width: i32, ramp: Ramp) -> Canvas {
    let height = width / 3 + 6;
    let mut art = Canvas::new(width, height);
    art.oval(0, 1, width, width / 3 + 2, ramp[0]);
    for x in 0..width {
        let (side, rise) = ring(x, width);
        let merlon = i32::from(x % 4 != 2) * 2;
        art.rect(x, rise + 2 - merlon, 1, merlon, ramp[2]);
        art.rect(x, height - rise - 3 - merlon, 1, 3 + merlon, ramp[round_tone(side)]);
        art.dot(x, height - rise - 3 - merlon, ramp[3]);
    }
    inked(&art)
}

/// A square building, placed by the foot of its nearest corner.
#[derive(Clone, Copy)]
pub struct Block {
    pub corner: Pixel,
    /// The lengths of the lit wall and of the shaded wall.
    pub left: i32,
    pub right: i32,
    pub height: i32,
}

pub const fn block(corner: Pixel, left: i32, right: i32, height: i32) -> Block {
    Block { corner, left, right, height }
}

impl Block {
    fn at(self, left: i32, right: i32, up: i32) -> Pixel {
        (self.corner.0 - left + right, self.corner.1 - (left + right).div_euclid(2) - up)
    }

    /// Draws an outlined part, through a pen that takes places on the block.
    fn part(self, canvas: &mut Canvas, draw: impl Fn(&mut dyn FnMut(i32, i32, i32, Colour))) {
        let mut part = Canvas::new(canvas.width, canvas.height);
        draw(&mut |left, right, up, colour| {
            let (x, y) = self.at(left, right, up);
            part.dot(x, y, colour);
        });
        canvas.paste(&part.outlined(INK), 0, 0);
    }

    /// Walls round a flat top, with merlons or stakes that rise `teeth` pixels over it.
    pub fn walls(self, canvas: &mut Canvas, ramp: Ramp, finish: Finish, teeth: i32) -> Self {
        let Self { left, right, height, .. } = self;
        self.part(canvas, |pen| {
            for at in (0..(left + 1) * (right + 1)).rev() {
                let (u, v) = (at % (left + 1), at / (left + 1));
                pen(u, v, height, mix(ramp[0], ramp[1], 0.4));
                if u % left != 0 && v % right != 0 {
                    continue;
                }
                let (along, tone) = if v % right == 0 { (u, 2) } else { (v, 1) };
                let raised = if finish == Finish::Planks { along % 3 != 0 } else { along % 6 < 4 };
                let top = height + if raised { teeth } else { 0 };
                for up in if u * v == 0 { 0 } else { height }..top {
                    pen(u, v, up, finish.colour(ramp, tone, along + 1, up));
                }
                pen(u, v, top, ramp[tone + 1]);
            }
        });
        self
    }

    /// A pitched roof whose gable is over the lit wall.
    pub fn roof(self, canvas: &mut Canvas, roof: Ramp, gable: Colour) {
        let Self { left, right, height, .. } = self;
        let pitch = |u: i32| height + left / 2 - (u - left / 2).abs();
        self.part(canvas, |pen| {
            for u in (-1..=left + 1).rev() {
                (height..pitch(u)).for_each(|up| pen(u, 0, up, gable));
                for v in (-1..=right + 1).rev() {
                    let course = u % 3 == 0 || (v + u / 3 * 2) % 7 == 0;
                    let light = if u >= left / 2 || v < 0 {
                        0.9
                    } else if course {
                        0.4
                    } else {
                        0.6
                    };
                    pen(u, v, pitch(u) - 1, roof[0]);
                    pen(u, v, pitch(u), shade(roof, light));
                    pen(u, v, pitch(u) + 1, shade(roof, light));
                }
            }
        });
    }
}

/// Pastes a flat drawing on a lit wall, with the middle of its foot on a pixel.
pub fn hang(canvas: &mut Canvas, art: &Canvas, (x, y): Pixel) {
    for (across, up) in super::brush::silhouette(art) {
        let colour = art.get(across + art.width / 2, up + art.height - 1);
        canvas.dot(x + across, y + up + (across + 1).div_euclid(2), colour);
    }
}

pub fn window(canvas: &mut Canvas, (x, y): Pixel) {
    canvas.paste(&sketch("kk 43 32", GOLD, GOLD), x, y);
}

/// A flag on a pole whose foot is at a pixel. Frames 2 and 3 are torn.
pub fn flag(canvas: &mut Canvas, (x, y): Pixel, cloth: Ramp, frame: usize) {
    let rows = [
        "c443.... c3333443 c332333. c..222.. b b",
        "c..443.. c443333. c3333222 c222.... b b",
        "c43.. c3.32 c22.. c b b",
        "c..3. c432. c2..2 c b b",
    ];
    canvas.paste(&inked(&sketch(rows[frame % 4], cloth, WOOD)), x - 1, y - 6);
}

/// Four sails round a hub, turned a little further in odd frames.
pub fn sails(canvas: &mut Canvas, (x, y): Pixel, reach: i32, frame: usize) {
    let (sine, cosine) = if frame.is_multiple_of(2) { (0.707, 0.707) } else { (0.45, 0.893) };
    let art = Canvas::from_fn(reach * 2 + 5, reach * 2 + 5, |x, y| {
        let (x, y) = ((x - reach - 2) as f32, (y - reach - 2) as f32);
        let (u, v) = (x * cosine + y * sine, y * cosine - x * sine);
        let arms = [(u, v), (v, -u), (-u, -v), (-v, u)].into_iter();
        let mut colours =
            arms.filter(|arm| (0.0..reach as f32).contains(&arm.0)).filter_map(|(out, side)| {
                match side {
                    -0.6..0.6 => Some(WOOD[1]),
                    0.6..3.7 if out > 3.4 => Some(BONE[if out as i32 % 3 == 0 { 2 } else { 3 }]),
                    _ => None,
                }
            });
        colours.next().unwrap_or(CLEAR)
    });
    stand(canvas, &inked(&art), (x, y + reach + 3));
}
