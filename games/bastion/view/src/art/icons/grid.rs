//! Small pictures written as text: one word a row, one sign a pixel.
//!
//! `1234` are the shades of the first ramp from dark to light, `abcd` those of the second, `ABCD`
//! of the third and `wxyz` of the fourth. `#` is ink, `*` is white and `.` is clear.

use crate::art::canvas::{CLEAR, Canvas};
use crate::art::palette::{INK, Ramp, WHITE};

const SHADES: &[u8] = b"1234abcdABCDwxyz";

pub fn drawn(grid: &str, ramps: &[Ramp]) -> Canvas {
    let rows = Vec::from_iter(grid.split_whitespace().map(str::as_bytes));
    debug_assert!(rows.iter().all(|row| row.len() == rows[0].len()), "ragged rows: {grid}");
    Canvas::from_fn(rows[0].len() as i32, rows.len() as i32, |x, y| {
        match rows[y as usize][x as usize] {
            b'#' => INK,
            b'*' => WHITE,
            sign => {
                SHADES.iter().position(|it| *it == sign).map_or(CLEAR, |at| ramps[at / 4][at % 4])
            }
        }
    })
}

/// `picture` in the middle of a canvas of the given size, with an outline.
pub fn framed(picture: &Canvas, width: i32, height: i32) -> Canvas {
    debug_assert!(picture.width + 2 <= width && picture.height + 2 <= height, "no room to outline");
    let mut canvas = Canvas::new(width, height);
    canvas.paste(picture, (width - picture.width) / 2, (height - picture.height) / 2);
    canvas.outlined(INK)
}

/// `picture` with just enough added around it to hold an outline.
pub fn inked(picture: &Canvas) -> Canvas {
    framed(picture, picture.width + 2, picture.height + 2)
}
