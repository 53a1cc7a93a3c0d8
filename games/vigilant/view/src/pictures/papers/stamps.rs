//! Emblems, and the clip that holds papers together. Each fits within 24 units of the origin.

use std::f32::consts::{PI, TAU};

use egui::{Color32, Pos2, Vec2, pos2, vec2};
use quintette_shell::art::{Pen, rgb, rgba};

/// A star setting behind the horizon, in a ring.
pub fn company_emblem(pen: Pen<'_>, colour: Color32) {
    const HORIZON: f32 = 8.0;
    pen.ring(Pos2::ZERO, 22.5, 2.4, colour);
    let centre = pos2(0.0, -0.5);
    let point = |n: f32, reach: f32| centre + Vec2::angled(TAU * n / 5.0 - PI / 2.0) * reach;
    let mut outline = vec![centre + vec2(0.0, 6.5)];
    for n in [3.0, 4.0, 0.0, 1.0, 2.0] {
        let (before, tip, after) = (point(n - 0.5, 6.5), point(n, 17.0), point(n + 0.5, 6.5));
        if tip.y < HORIZON {
            outline.extend([tip, after]);
            continue;
        }
        // The horizon cuts off the two lower points.
        let cut = |from: Pos2| from.lerp(tip, (HORIZON - from.y) / (tip.y - from.y));
        outline.extend([cut(before), cut(after), after]);
    }
    outline.pop();
    pen.polygon(outline, colour);
    for (y, half, width) in [(10.0, 19.5, 2.0), (14.0, 9.0, 1.3), (17.3, 4.5, 1.1)] {
        pen.rounded((0.0, y), (half, width / 2.0), 0.0, colour);
    }
}

/// An anchor and an open book, in a ring of rope.
pub fn archives_seal(pen: Pen<'_>, colour: Color32) {
    for strand in 0..32_u8 {
        pen.turned(TAU * f32::from(strand) / 32.0).line((-1.6, -20.8), (1.6, -22.6), 1.9, colour);
    }
    pen.ring(Pos2::ZERO, 18.4, 0.6, colour);
    pen.ring((0.0, -14.2), 1.9, 1.1, colour);
    pen.line((0.0, -12.0), (0.0, -6.0), 1.8, colour);
    pen.line((-4.5, -10.2), (4.5, -10.2), 1.4, colour);
    pen.line((0.0, 5.0), (0.0, 15.4), 2.0, colour);
    pen.arc((0.0, 2.0), 12.6, [PI * 0.17, PI * 0.66], 2.0, colour);
    for pen in [pen, pen.mirrored(true)] {
        pen.polygon([(12.8, 5.4), (12.4, 10.8), (8.2, 8.2)], colour);
        let edge = |y: f32| [(0.0, y + 1.4), (3.0, y), (6.5, y - 0.2), (10.0, y + 0.5)];
        pen.path(
            [edge(-7.0), {
                let mut foot = edge(3.2);
                foot.reverse();
                foot
            }]
            .concat(),
            1.2,
            colour,
        );
        pen.line((0.0, -5.6), (0.0, 4.6), 0.8, colour);
        for y in [-4.2, -1.8, 0.6] {
            pen.path([(2.0, y + 0.4), (4.5, y - 0.2), (8.0, y + 0.1)], 0.7, colour);
        }
    }
}

pub fn paper_clip(pen: Pen<'_>) {
    let mut wire = vec![pos2(3.0, -9.0)];
    for (centre, radius, from) in
        [(pos2(-0.2, 10.0), 3.2, 0.0), (pos2(1.4, -17.0), 4.8, PI), (pos2(0.0, 15.5), 6.2, 0.0)]
    {
        wire.extend(
            (0..=8_u8).map(|n| centre + Vec2::angled(from + PI * f32::from(n) / 8.0) * radius),
        );
    }
    wire.push(pos2(-6.2, -11.0));
    let coats = [(0.9, 2.0, rgba(0, 60)), (0.0, 1.9, rgb(0x545c64)), (-0.25, 0.8, rgb(0xe4ecf0))];
    for (offset, width, colour) in coats {
        pen.at((offset, offset)).path(wire.iter().copied(), width, colour);
    }
}
