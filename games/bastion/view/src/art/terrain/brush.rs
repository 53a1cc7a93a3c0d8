//! The strokes that all scenery shares: letter sketches, outlines, shading and standing things up.

use super::field::Pixel;
use crate::art::canvas::{CLEAR, Canvas, Colour, faded, noise, rgb};
use crate::art::palette::{INK, Ramp, WHITE};

pub const SHADOW: Colour = faded(rgb(0x1c1840), 72);

/// The shade of a ramp for a light from 0 to 1.
pub fn shade(ramp: Ramp, light: f32) -> Colour {
    ramp[((light * 4.0) as usize).min(3)]
}

/// An ordered dither threshold, from 0 to 1.
pub fn dither(x: i32, y: i32) -> f32 {
    [0.125, 0.625, 0.875, 0.375][((x & 1) + (y & 1) * 2) as usize]
}

pub fn pick<T>(choices: &[T], chance: f32) -> &T {
    &choices[(chance * choices.len() as f32) as usize % choices.len()]
}

/// Rows of letters between blanks: `1` to `4` are the shades of `main`, `a` to `d` those of
/// `second`, `k` is ink and `w` white.
pub fn sketch(rows: &str, main: Ramp, second: Ramp) -> Canvas {
    let rows: Vec<&str> = rows.split_whitespace().collect();
    let colours = main.into_iter().chain(second).chain([INK, WHITE]);
    let legend: Vec<_> = "1234abcdkw".chars().zip(colours).collect();
    let width = rows.iter().map(|row| row.len()).max().unwrap_or(0);
    let mut art = Canvas::new(width as i32, rows.len() as i32);
    art.stamp(0, 0, &rows, &legend);
    art
}

/// One pixel larger all round, with an outline there.
pub fn edged(art: &Canvas, colour: Colour) -> Canvas {
    Canvas::from_fn(art.width + 2, art.height + 2, |x, y| art.get(x - 1, y - 1)).outlined(colour)
}

pub fn inked(art: &Canvas) -> Canvas {
    edged(art, INK)
}

pub fn tinted(art: &Canvas, tint: impl Fn(Colour, Pixel) -> Colour) -> Canvas {
    Canvas::from_fn(art.width, art.height, |x, y| match art.get(x, y) {
        CLEAR => CLEAR,
        colour => tint(colour, (x, y)),
    })
}

/// Pastes `art` with the middle of its bottom row on a pixel.
pub fn stand(canvas: &mut Canvas, art: &Canvas, (x, y): Pixel) {
    canvas.paste(art, x - art.width / 2, y + 1 - art.height);
}

/// The solid pixels of `art`, counted from the middle of its bottom row.
pub fn silhouette(art: &Canvas) -> impl Iterator<Item = Pixel> {
    let solid = (0..).zip(&art.pixels).filter(|(_, colour)| colour[3] == 255);
    solid.map(|(at, _)| (at % art.width - art.width / 2, at / art.width + 1 - art.height))
}

/// Stands things on a picture from back to front, over shadows that fall to the lower right.
pub fn populate(canvas: &mut Canvas, things: &mut [(&Canvas, Pixel)]) {
    let mut shadows = Canvas::new(canvas.width, canvas.height);
    things.sort_by_key(|(_, (_, y))| *y);
    for (art, (x, y)) in things.iter() {
        for (across, up) in silhouette(art) {
            shadows.dot(x + across + 1 - up / 5, y + 2 + up / 3, SHADOW);
        }
    }
    canvas.paste(&tinted(&shadows, |_, _| SHADOW), 0, 0);
    things.iter().for_each(|(art, at)| stand(canvas, art, *at));
}

/// Where a pixel falls among scattered cells `size` across: a number from 0 to 1 that names its
/// cell, and how far it is from that cell's border.
pub fn cell(x: i32, y: i32, size: i32, seed: u32) -> (f32, f32) {
    let (mut name, mut nearest, mut next) = (0.0, f32::MAX, f32::MAX);
    for at in 0..9 {
        let (column, row) = (x.div_euclid(size) + at % 3 - 1, y.div_euclid(size) + at / 3 - 1);
        let off = |cell: i32, at: i32, seed| {
            (cell as f32 + noise(column, row, seed)) * size as f32 - at as f32
        };
        let span = off(column, x, seed).powi(2) + off(row, y, seed + 1).powi(2);
        next = next.min(span.max(nearest));
        if span < nearest {
            (name, nearest) = (noise(column, row, seed + 2), span);
        }
    }
    (name, next.sqrt() - nearest.sqrt())
}
