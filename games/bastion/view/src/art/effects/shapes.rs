//! The shapes that effects are made of.

use std::f32::consts::TAU;

use crate::art::canvas::{CLEAR, Canvas, Colour};
use crate::art::palette::{FIRE, Ramp, WHITE};

pub type Point = (i32, i32);

/// The point `turns` of the way round an ellipse, clockwise from its right end.
pub fn around(centre: Point, radii: (f32, f32), turns: f32) -> Point {
    let (sin, cos) = (turns * TAU).sin_cos();
    (centre.0 + (cos * radii.0).round() as i32, centre.1 + (sin * radii.1).round() as i32)
}

/// A lit ball of smoke or fire, eaten away from below as `spent` goes from 0 to 1.
pub fn puff(canvas: &mut Canvas, (x, y): Point, radius: f32, spent: f32, ramp: Ramp) {
    let reach = radius.ceil() as i32;
    let ball = Canvas::from_fn(2 * reach + 1, 2 * reach + 1, |column, row| {
        let (across, down) = ((column - reach) as f32 / radius, (row - reach) as f32 / radius);
        let eaten = (across - 0.3).hypot(down - 2.0 + spent * 1.8) < 1.0 && spent > 0.0;
        match (across + 0.3).hypot(down + 0.4) {
            _ if eaten || across.hypot(down) > 1.0 => CLEAR,
            ..0.6 => ramp[3],
            ..1.1 => ramp[2],
            _ => ramp[1],
        }
    });
    canvas.paste(&ball, x - reach, y - reach);
}

/// A four-pointed twinkle whose arms are `reach` long. Nothing, if that is under 0.
pub fn twinkle(canvas: &mut Canvas, (x, y): Point, reach: i32, ramp: Ramp) {
    if reach >= 3 {
        canvas.rect(x - 1, y - 1, 3, 3, ramp[2]);
    }
    for (arm, colour) in [(reach, ramp[2]), (reach - 1, ramp[3]), (reach / 3, WHITE)] {
        if arm >= 0 && reach >= 0 {
            canvas.line((x - arm, y), (x + arm, y), colour);
            canvas.line((x, y - arm), (x, y + arm), colour);
        }
    }
}

/// The band that runs `thickness` inside the edge of an ellipse.
pub fn ring(canvas: &mut Canvas, (x, y): Point, radii: (f32, f32), thickness: f32, colour: Colour) {
    let band = Canvas::from_fn(canvas.width, canvas.height, |column, row| {
        let within = |less: f32| {
            ((column - x) as f32 / (radii.0 - less)).hypot((row - y) as f32 / (radii.1 - less))
                <= 1.0
        };
        if within(0.0) && !within(thickness) { colour } else { CLEAR }
    });
    canvas.paste(&band, 0, 0);
}

/// A tongue of fire standing on `foot`, whose tip leans `lean` pixels to the right.
pub fn flame(canvas: &mut Canvas, foot: Point, (girth, height): (f32, i32), lean: f32) {
    for (shade, thinner) in [(1, 0), (2, 1), (3, 2)] {
        let height = height - thinner * height / 4;
        for row in 0..height {
            let up = (row as f32 + 0.5) / height as f32;
            let swell = ((1.0 - up) * 1.45).min(0.75 + up * 1.5).min(1.0);
            let half = (girth - thinner as f32 * girth * 0.3) * swell;
            let middle = foot.0 as f32 + lean * up * up * (1.0 - thinner as f32 * 0.3);
            let (left, right) = ((middle - half).round() as i32, (middle + half).round() as i32);
            canvas.line((left, foot.1 - row), (right, foot.1 - row), FIRE[shade]);
        }
    }
}
