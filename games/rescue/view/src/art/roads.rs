//! The roads, their markings and the traffic lights.

use std::f32::consts::FRAC_PI_2;

use egui::{Color32, Pos2, Vec2, vec2};
use quintette_shell::art::{Drawing, Pen, rgb, rgba, shade};
use quintette_shell::gui::Signals;
use quintette_sim::Random;
use rescue_rules::{Axis, Lane, Point, Roads, Seen, to_pixels};

use super::palette::{CREAM, INK, SHADOW, YELLOW};
use super::{ground, place};

const TARMAC: Color32 = rgb(0x8f7a5e);
const PAVEMENT: Color32 = rgb(0xc4b08b);

/// A road's centre line, a point every ten pixels, from beyond one edge of the world to the other.
pub(super) fn course(roads: &Roads, axis: Axis) -> Vec<Pos2> {
    let steps = -2..to_pixels(roads.world.along(axis)) as i32 / 10 + 3;
    steps.map(|step| place(roads.centre(axis, Point::at_pixel(step * 10, 0).x))).collect()
}

pub fn surface(drawing: &mut Drawing, courses: &[Vec<Pos2>], half_width: f32) {
    let layers = [
        (18.0, shade(PAVEMENT, -0.62)),
        (15.0, PAVEMENT),
        (2.5, shade(PAVEMENT, 0.3)),
        (0.0, shade(TARMAC, -0.22)),
        (-3.5, TARMAC),
    ];
    for (beyond, colour) in layers {
        for course in courses {
            drawing.line(course.iter().copied(), 2.0 * (half_width + beyond), colour);
        }
    }
}

/// Dashes along `points`, which are ten pixels apart.
pub fn centre_line(drawing: &mut Drawing, points: impl Iterator<Item = Pos2>) {
    for dash in Vec::from_iter(points).chunks_exact(6) {
        drawing.line(dash[1..5].iter().copied(), 4.5, YELLOW);
    }
}

pub fn lay(drawing: &mut Drawing, roads: &Roads, random: &mut Random) {
    let courses = [Axis::Across, Axis::Down].map(|axis| course(roads, axis));
    let (half, crossing) = (to_pixels(roads.half_width), place(roads.crossing));
    let junction = half + to_pixels(Roads::ZEBRA);
    surface(drawing, &courses, half);
    for course in &courses {
        for (index, pair) in course
            .windows(2)
            .enumerate()
            .filter(|(_, pair)| pair[0].distance(crossing) > half + 18.0)
        {
            wear(drawing, pair[0], (pair[1] - pair[0]).normalized().rot90(), half, index, random);
        }
        let (before, after) =
            course.split_at(course.partition_point(|at| at.x + at.y < crossing.x + crossing.y));
        let open = |at: &&Pos2| at.distance(crossing) > junction;
        centre_line(drawing, before.iter().rev().filter(open).copied());
        centre_line(drawing, after.iter().filter(open).copied());
    }
    for quarter in 0..4 {
        let out = Vec2::angled(quarter as f32 * FRAC_PI_2);
        let stripes = (half / 17.0) as i32;
        for side in (-stripes..=stripes).map(|stripe| out.rot90() * stripe as f32 * 16.0) {
            let (near, far, width) =
                (out * (half + 6.0), out * (junction - 10.0), out.rot90() * 4.5);
            let corners = [near - width, far - width, far + width, near + width];
            drawing.polygon(
                corners.map(|corner| crossing + side + corner),
                CREAM.gamma_multiply(0.88),
            );
        }
        let stop = crossing + out * (junction - 2.0);
        drawing.line(
            [stop + out.rot90() * 4.0, stop + out.rot90() * (half - 6.0)],
            3.0,
            CREAM.gamma_multiply(0.88),
        );
    }
}

/// The joints of the pavement and the marks in the road at one point of its course.
fn wear(drawing: &mut Drawing, at: Pos2, side: Vec2, half: f32, index: usize, random: &mut Random) {
    for side in [side, -side].into_iter().filter(|_| index.is_multiple_of(3)) {
        drawing.line(
            [at + side * (half + 3.5), at + side * (half + 14.5)],
            1.0,
            shade(PAVEMENT, -0.2),
        );
    }
    for _ in 0..4 {
        let grit = at
            + side * random.range(6.0 - half, half - 6.0)
            + side.rot90() * random.range(0.0, 10.0);
        drawing.circle(grit, random.range(0.7, 1.6), shade(TARMAC, random.range(-0.16, 0.14)));
    }
    let spot = at + side * half * *random.pick(&[-0.5, 0.5]);
    match random.below(70) {
        0 | 1 => ground::drain(drawing, spot, random),
        2 | 3 => drawing.polygon(ground::blob(spot, vec2(15.0, 11.0), random), rgba(0x2a1d10, 26)),
        _ => {}
    }
}

/// The angle at which a car at `at` points.
pub fn heading(roads: &Roads, lane: Lane, at: Point) -> f32 {
    let (along, reach) =
        (at.along(lane.axis), Point::at_pixel(if lane.forward { 16 } else { -16 }, 0).x);
    (place(roads.centre(lane.axis, along + reach)) - place(roads.centre(lane.axis, along - reach)))
        .angle()
}

/// A light on each corner of the crossing. The lit lamp is the upper one to stop and the lower to go.
pub fn lights(pen: &Pen<'_>, seen: &Seen<'_>, signals: Signals) {
    let (crossing, half) = (place(seen.city.roads.crossing), to_pixels(seen.city.roads.half_width));
    if !pen.sees(crossing, half + 90.0) {
        return;
    }
    for (quarter, axis) in
        [Axis::Across, Axis::Down, Axis::Across, Axis::Down].into_iter().enumerate()
    {
        let out = Vec2::angled(quarter as f32 * FRAC_PI_2);
        let pen =
            pen.at(crossing + out * (half + 44.0) + out.rot90() * (half + 8.0) + vec2(0.0, 9.0));
        pen.ellipse((2.0, 1.0), (6.0, 3.0), SHADOW);
        pen.line((0.0, 0.0), (0.0, -12.0), 3.0, INK);
        pen.rounded((0.0, -21.0), (6.5, 11.5), 5.0, INK);
        let (lit, dark, colour) = if seen.green == Some(axis) {
            (-16.0, -26.0, signals.good)
        } else {
            (-26.0, -16.0, signals.bad)
        };
        pen.circle((0.0, dark), 3.6, rgb(0x39414f));
        pen.glow((0.0, lit), 15.0, colour.gamma_multiply(0.5));
        pen.circle((0.0, lit), 3.8, colour);
    }
}
