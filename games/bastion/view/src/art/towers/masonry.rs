//! Walls, roofs and boulders of any size, lit from the top left.

use super::site::Site;
use crate::art::canvas::{CLEAR, Canvas, Colour, mix};
use crate::art::palette::Ramp;

pub type Size = (i32, i32);

#[derive(Clone, Copy)]
pub enum Finish {
    Plain,
    Brick,
    Planks,
    Logs,
    Tiles,
    Thatch,
    Plates,
}

impl Finish {
    fn colour(self, ramp: Ramp, shade: usize, x: i32, y: i32) -> Colour {
        let joint = match self {
            Self::Plain => false,
            Self::Brick => y % 3 == 2 || (x + y / 3 * 2) % 5 == 3,
            Self::Planks => x % 3 == 2,
            Self::Logs => y % 2 == 1,
            Self::Tiles => (y + x / 2 % 2) % 3 == 0,
            Self::Thatch => y % 4 < 1 + (x + y / 4) % 2,
            Self::Plates if y % 5 == 2 && (x + y / 5 * 3) % 6 == 1 => return ramp[3],
            Self::Plates => y % 5 == 4 || (x + y / 5 * 3) % 6 == 5,
        };
        if joint { mix(ramp[shade], ramp[shade.saturating_sub(1)], 0.65) } else { ramp[shade] }
    }
}

/// From -1 to 1 across `size` pixels.
fn across(at: i32, size: i32) -> f32 {
    (2 * at + 1 - size) as f32 / size as f32
}

/// The shade of a round wall, from its left edge at -1 to its right edge at 1.
fn turned(side: f32) -> usize {
    match side {
        ..-0.85 => 2,
        ..-0.3 => 3,
        ..0.35 => 2,
        ..0.82 => 1,
        _ => 0,
    }
}

/// How far the foot of a round wall curves up at this column.
fn curve(column: i32, width: i32) -> i32 {
    ((1.0 - (1.0 - across(column, width).powi(2)).sqrt()) * width as f32 / 6.0 + 0.4) as i32
}

impl Site {
    /// Lays a part whose pixels are counted from its bottom left corner.
    pub fn shape(
        &mut self,
        x: i32,
        y: i32,
        (width, height): Size,
        colour: impl Fn(i32, i32) -> Option<Colour>,
    ) {
        let part =
            Canvas::from_fn(width, height, |x, y| colour(x, height - 1 - y).unwrap_or(CLEAR));
        self.lay(x, y, &part);
    }

    /// The near half of a round wall.
    pub fn band(&mut self, x: i32, y: i32, (width, height): Size, ramp: Ramp, finish: Finish) {
        self.shape(x, y, (width, height + curve(0, width)), |x, y| {
            let y = y - curve(x, width);
            (0..height).contains(&y).then(|| finish.colour(ramp, turned(across(x, width)), x, y))
        });
    }

    /// A round wall with a flat top.
    pub fn round(&mut self, x: i32, y: i32, (width, height): Size, ramp: Ramp, finish: Finish) {
        let depth = width / 3 + 1;
        self.shape(x, y, (width, height + depth), |x, y| {
            let lift = curve(x, width);
            match y - lift {
                ..0 => None,
                y if y < height => Some(finish.colour(
                    ramp,
                    turned(across(x, width)).saturating_sub(usize::from(y == 0)),
                    x,
                    y,
                )),
                y if y == height => Some(ramp[3]),
                y => (y < height + depth - 2 * lift).then(|| mix(ramp[2], ramp[3], 0.4)),
            }
        });
    }

    /// A square wall that leans in a little, with a flat top.
    pub fn block(&mut self, x: i32, y: i32, (width, height): Size, ramp: Ramp, finish: Finish) {
        self.shape(x, y, (width, height + 3), |x, y| {
            let inset = i32::from(y > 2 && height > 5);
            let shade = match x - inset {
                _ if x < inset || x >= width - inset => return None,
                _ if y == height => return Some(ramp[3]),
                _ if y > height => return Some(mix(ramp[2], ramp[3], 0.4)),
                0 => 3,
                x if x + 2 * inset >= width - width / 5 => 1,
                _ => 2,
            };
            Some(finish.colour(ramp, shade, x, y))
        });
    }

    /// A round roof whose width, as a share of the eaves', follows `profile` from 0 up to 1.
    fn roof(
        &mut self,
        at: (i32, i32),
        (width, height): Size,
        ramp: Ramp,
        finish: Finish,
        profile: fn(f32) -> f32,
    ) {
        self.shape(at.0, at.1, (width, height), |x, y| {
            let eaves = curve(0, width);
            let reach = profile((y - eaves).max(0) as f32 / (height - eaves) as f32);
            let side = across(x, width) / reach.max(1.1 / width as f32);
            let y = y - curve(x, width);
            (y >= 0 && side.abs() <= 1.0).then(|| finish.colour(ramp, turned(side * 0.9), x, y))
        });
    }

    pub fn cone(&mut self, x: i32, y: i32, size: Size, ramp: Ramp, finish: Finish) {
        self.roof((x, y), size, ramp, finish, |up| 1.0 - up);
    }

    pub fn spire(&mut self, x: i32, y: i32, size: Size, ramp: Ramp) {
        self.roof((x, y), size, ramp, Finish::Plain, |up| (1.0 - up).powf(1.6));
    }

    pub fn dome(&mut self, x: i32, y: i32, size: Size, ramp: Ramp, finish: Finish) {
        self.roof((x, y), size, ramp, finish, |up| (1.0 - up * up).powf(0.6));
    }

    /// A house seen from its gable end, `height` tall at the eaves. Gives the gable's peak.
    pub fn house(
        &mut self,
        x: i32,
        y: i32,
        (width, height): Size,
        roof: Ramp,
        finish: Finish,
    ) -> i32 {
        let (wall, span, depth) = (self.camp.livery.wall, width + 4, 6);
        let eaves = |x: i32| height - 2 + x.min(span - 1 - x) * 3 / 4;
        let peak = eaves(span / 2);
        self.shape(x, y, (span, peak + depth), |x, y| {
            let lit = x < span / 2;
            match y - eaves(x) {
                ..0 if x < 2 || x >= span - 2 => None,
                -1 => Some(wall[0]),
                -2 => Some(wall[1]),
                ..0 => Some(finish.colour(wall, if x > span - 5 { 1 } else { 2 }, x, y)),
                0 => Some(roof[if lit { 3 } else { 2 }]),
                up if up < depth => {
                    let shade = if x == span / 2 - 1 { 3 } else { 1 + usize::from(lit) };
                    Some(Finish::Tiles.colour(roof, shade, up + 1, x))
                }
                _ => None,
            }
        });
        y + peak
    }

    pub fn ball(&mut self, x: i32, y: i32, size: Size, ramp: Ramp) {
        self.lump(x, y, size, ramp, |_, _| 0.0);
    }

    /// A ball of leaves.
    pub fn bush(&mut self, x: i32, y: i32, size: Size, ramp: Ramp) {
        self.lump(x, y, size, ramp, |x, y| {
            let (x, y) = ((x + y / 3 * 2) % 4, y % 3);
            [[0.2, 0.1, 0.1, 0.2], [0.1, -0.15, -0.15, 0.0], [0.0, -0.2, -0.1, 0.1]][y as usize]
                [x as usize]
        });
    }

    fn lump(
        &mut self,
        x: i32,
        y: i32,
        (width, height): Size,
        ramp: Ramp,
        dent: fn(i32, i32) -> f32,
    ) {
        self.shape(x, y, (width, height), |x, y| {
            let (side, up, dent) = (across(x, width), across(y, height), dent(x, y));
            let shade = match ((side + 0.35).powi(2) + (up - 0.45).powi(2)).sqrt() + dent {
                ..0.42 => 3,
                ..0.98 => 2,
                ..1.38 => 1,
                _ => 0,
            };
            (side * side + up * up + dent * 0.7 <= 1.0).then_some(ramp[shade])
        });
    }

    /// A flat ellipse of one colour.
    pub fn disc(&mut self, x: i32, y: i32, (width, height): Size, colour: Colour) {
        let mut part = Canvas::new(width, height);
        part.oval(0, 0, width, height, colour);
        self.lay(x, y, &part);
    }

    /// An open pot, full to the brim. Gives the height of what it holds.
    pub fn pot(&mut self, x: i32, y: i32, (width, height): Size, ramp: Ramp, brew: Ramp) -> i32 {
        let depth = width / 4 + 2;
        let brim = y + height - depth + 1;
        self.ball(x, y, (width, height), ramp);
        self.disc(x, brim, (width - 2, depth), ramp[3]);
        self.ball(x, brim + 1, (width - 4, depth - 2), brew);
        brim + 2
    }
}
