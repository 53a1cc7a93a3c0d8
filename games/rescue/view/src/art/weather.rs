//! Each scenery's weather. It is a function of time and place, so it keeps no state.

use egui::{Pos2, Rect, Vec2, pos2, vec2};
use quintette_shell::art::{Drawing, Pen, rgb, rgba};
use quintette_sim::Random;
use rescue_rules::content::Scenery;
use rescue_rules::{Axis, Roads, Seen, to_pixels};

use super::palette::{FOAM, WATER};
use super::{area, ground, place, roads};

/// Water over everything so far, but for the crests of the roads. Returns the boxes left dry.
pub fn flood(
    drawing: &mut Drawing,
    world: Rect,
    city_roads: &Roads,
    random: &mut Random,
) -> Vec<Rect> {
    let (half, crossing) = (to_pixels(city_roads.half_width), place(city_roads.crossing));
    let mut crests = vec![ground::blob(crossing, Vec2::splat(half * 1.12), random)];
    for axis in [Axis::Across, Axis::Down] {
        let course = roads::course(city_roads, axis);
        for pair in
            course.windows(2).skip(14).step_by(39).filter(|pair| pair[0].distance(crossing) > 270.0)
        {
            let along = (pair[1] - pair[0]).normalized();
            let shore =
                ground::blob(Pos2::ZERO, vec2(random.range(105.0, 135.0), half * 0.92), random);
            crests.push(
                shore.iter().map(|at| pair[0] + along * at.x - along.rot90() * at.y).collect(),
            );
        }
    }
    drawing.pierced(world.expand(4.0), &crests, WATER.gamma_multiply(0.68));
    for shore in &crests {
        drawing.line(shore.iter().copied(), 13.0, rgba(0x7fc4dd, 46));
        drawing.line(shore.iter().copied(), 2.6, FOAM.gamma_multiply(0.75));
    }
    crests.iter().map(|shore| Rect::from_points(shore)).collect()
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
