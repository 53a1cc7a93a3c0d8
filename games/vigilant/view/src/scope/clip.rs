//! Cutting a convex shape to a rectangle, for a face that is seen in perspective and so cannot use
//! the screen's own clipping.

use egui::{Pos2, Rect, Vec2};

pub fn to_rect(polygon: Vec<Pos2>, rect: Rect) -> Vec<Pos2> {
    let edges = [
        (rect.min, Vec2::RIGHT),
        (rect.min, Vec2::DOWN),
        (rect.max, Vec2::LEFT),
        (rect.max, Vec2::UP),
    ];
    edges.into_iter().fold(polygon, |points, (corner, inward)| {
        let mut kept = Vec::with_capacity(points.len() + 1);
        for (from, to) in points.iter().zip(points.iter().cycle().skip(1)) {
            let [here, next] = [from, to].map(|point| (*point - corner).dot(inward));
            kept.extend((here >= 0.0).then_some(*from));
            kept.extend(
                ((here >= 0.0) != (next >= 0.0)).then(|| from.lerp(*to, here / (here - next))),
            );
        }
        kept
    })
}
