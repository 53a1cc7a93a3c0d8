//! Cars, seen from above and pointing along the pen's x axis.

use egui::{Color32, Pos2, Vec2};
use quintette_shell::art::{Pen, rgb, rgba, shade};

use super::palette::{GLASS, INK, SHADOW};

/// Red, blue, yellow, purple, green and orange.
const PAINTS: [Color32; 6] =
    [rgb(0xe5484d), rgb(0x3f8cf0), rgb(0xf2c53d), rgb(0xa06be0), rgb(0x45bd6e), rgb(0xf58a36)];

pub fn draw(pen: &Pen<'_>, size: Vec2, look: u32, braking: bool) {
    let (paint, Vec2 { x: nose, y: side }) = (PAINTS[look as usize % 6], size / 2.0);
    pen.rounded(Pos2::ZERO, (nose + 3.0, side + 2.5), 10.0, SHADOW);
    for x in [-0.58, 0.58] {
        pen.rounded((nose * x, 0.0), (6.0, side + 1.5), 2.0, rgb(0x0c0f16));
    }
    pen.rounded(Pos2::ZERO, (nose, side - 0.5), 8.0, INK);
    pen.rounded(Pos2::ZERO, (nose - 1.8, side - 2.3), 6.5, paint);

    // Saloons, estates and vans differ in how far back the roof goes.
    let (front, back) = [(0.42, -0.62), (0.42, -0.84), (0.62, -0.88)][(look / 2) as usize % 3];
    let (front, back) = (nose * front, nose * back);
    pen.rounded(
        ((front + back) / 2.0, 0.0),
        ((front - back) / 2.0, side - 4.0),
        5.0,
        shade(paint, -0.55),
    );
    pen.rounded(((front + back) / 2.0, 0.0), ((front - back) / 2.0 - 1.2, side - 5.2), 4.0, GLASS);
    pen.rounded(
        ((front + back) / 2.0 - 2.2, 0.0),
        ((front - back) / 2.0 - 7.5, side - 6.2),
        2.5,
        shade(paint, 0.16),
    );
    for way in [-1.0, 1.0] {
        let y = way * (side - 6.5);
        pen.rounded((nose - 3.2, y), (1.5, 2.8), 0.0, rgb(0xfff8d6));
        if braking {
            pen.circle((-nose + 1.0, y), 6.5, rgba(0xff3b30, 90));
        }
        pen.rounded(
            (-nose + 2.6, y),
            (1.2, 2.8),
            0.0,
            if braking { rgb(0xff6a5e) } else { rgb(0x8e1f26) },
        );
    }
}
