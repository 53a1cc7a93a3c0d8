//! Each scenery's weather. It is a function of time and place, so it keeps no state.

use egui::{Pos2, Rect, Vec2, pos2, vec2};
use quintette_shell::art::{Drawing, Pen, rgb, rgba};
use quintette_sim::Random;
use rescue_rules::content::Scenery;
use rescue_rules::{Axis, Roads, Seen, to_pixels};

use super::palette::{FOAM, WATER};
use super::{area, ground, place, roads};

/// Water over the four quarters of the city, lapping at the roads between them.
pub fn flood(drawing: &mut Drawing, world: Rect, city_roads: &Roads, random: &mut Random) {
    let (half, crossing) = (to_pixels(city_roads.half_width), place(city_roads.crossing));
    let [across, down] = [Axis::Across, Axis::Down].map(|axis| roads::course(city_roads, axis));
    for quarter in [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(1.0, 1.0), vec2(-1.0, 1.0)] {
        // The shore along one road, from the crossing outwards.
        let mut shore = |course: &[Pos2], out: Vec2, aside: Vec2| {
            let phase = random.range(0.0, 6.3);
            let ahead = course.iter().map(|at| ((*at - crossing).dot(out), *at));
            let mut ahead: Vec<_> = ahead.filter(|(far, _)| *far > half + 8.0).collect();
            ahead.sort_by(|a, b| a.0.total_cmp(&b.0));
            let lapping = ahead.into_iter().map(|(far, at)| {
                let waves =
                    13.0 * (far / 61.0 + phase).sin() + 6.0 * (far / 23.0 + 2.0 * phase).sin();
                at + aside * (half - 7.0 + waves * ((far - half) / 90.0).min(1.0))
            });
            lapping.collect::<Vec<_>>()
        };
        let (x, y) = (quarter * Vec2::X, quarter * Vec2::Y);
        let mut edge = shore(&across, x, y);
        edge.reverse();
        edge.push(crossing + quarter * (half - 2.0));
        edge.extend(shore(&down, y, x));
        let corner = world.center() + quarter * world.size() * 0.52;
        drawing.line(edge.iter().copied(), 16.0, rgba(0x2a2418, 44));
        drawing.polygon(edge.iter().copied().chain([corner]), WATER.gamma_multiply(0.74));
        drawing.line(edge, 2.8, FOAM.gamma_multiply(0.8));
    }
    for centre in across.iter().chain(&down).step_by(11).filter(|at| at.distance(crossing) > 150.0)
    {
        let at =
            super::anywhere_in(Rect::from_center_size(*centre, Vec2::splat(half * 0.8)), random);
        let radii = vec2(random.range(13.0, 26.0), random.range(7.0, 12.0));
        drawing.polygon(ground::blob(at, radii, random), rgba(0x4f9fc4, 150));
        drawing.line(
            [at + radii * vec2(-0.4, -0.2), at + radii * vec2(0.1, -0.3)],
            1.5,
            FOAM.gamma_multiply(0.6),
        );
    }
}

/// Whether someone standing at `at` has their feet in the flood.
pub fn wading(seen: &Seen<'_>, at: Pos2) -> bool {
    let (feet, home) = (at + vec2(0.0, 13.0), &seen.city.home);
    seen.layout.scenery == Scenery::Flood
        && feet.distance(place(home.at)) > to_pixels(home.radius)
        && !seen.city.carriageway.iter().any(|strip| area(*strip).contains(feet))
}

/// `count` points that each drift at `velocity` and wrap, so that some are always in `visible`.
fn drifting(
    visible: Rect,
    count: u32,
    velocity: Vec2,
    time: f32,
) -> impl Iterator<Item = (f32, Pos2)> {
    let (field, mut random) = (visible.expand(30.0), Random::new(count.into()));
    (0..count).map(move |_| {
        let (start, pace) =
            (vec2(random.range(0.0, 1.0), random.range(0.0, 1.0)), random.range(0.7, 1.3));
        let offset = start * field.size() + velocity * pace * time - field.min.to_vec2();
        (
            pace,
            field.min
                + vec2(offset.x.rem_euclid(field.width()), offset.y.rem_euclid(field.height())),
        )
    })
}

/// The rings that rain makes in the flood.
pub fn on_the_ground(pen: &Pen<'_>, seen: &Seen<'_>, visible: Rect, time: f32) {
    if seen.layout.scenery != Scenery::Flood {
        return;
    }
    for (pace, at) in drifting(visible, 30, Vec2::ZERO, time) {
        let life = time * pace + pace * 50.0;
        let (at, t) = (at + Vec2::angled(life.floor() * 2.4) * 46.0, life.fract());
        if !seen.layout.blockers().any(|rect| area(rect).expand(10.0).contains(at)) {
            pen.ring(at, 2.0 + 13.0 * t, 1.4, FOAM.gamma_multiply(0.5 * (1.0 - t)));
        }
    }
}

/// Leaves over the streets, rain over the flood and embers over the relief zone.
pub fn in_the_air(pen: &Pen<'_>, scenery: Scenery, visible: Rect, time: f32) {
    match scenery {
        Scenery::Streets => {
            for (pace, at) in drifting(visible, 9, vec2(34.0, 16.0), time) {
                let flutter = time * 2.0 + pace * 40.0;
                let leaf = pen.at(at + vec2(0.0, 9.0 * flutter.sin())).turned(flutter);
                leaf.polygon(
                    [(-5.0, 0.0), (0.0, -2.6), (5.0, 0.0), (0.0, 2.6)],
                    rgba(0x7ddc9a, 170),
                );
            }
        }
        Scenery::Flood => {
            for (pace, at) in drifting(visible, 70, vec2(-150.0, 760.0), time) {
                pen.path([at, at + vec2(-3.6, 18.0) * pace], 1.3, rgba(0xdff6ff, 80));
            }
        }
        Scenery::Relief => {
            for (pace, at) in drifting(visible, 26, vec2(22.0, -30.0), time) {
                let flicker = time * 2.5 + pace * 60.0;
                let ember = rgb(0xffa24a).gamma_multiply(0.45 + 0.3 * flicker.sin());
                pen.circle(pos2(at.x + 8.0 * (flicker * 0.4).sin(), at.y), 1.8 * pace, ember);
            }
        }
    }
}
