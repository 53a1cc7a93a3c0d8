//! Pointers as arrows.

use egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};
use memoforge_machine::{Content, Id, Picture, State};

use super::lockers::Floor;
use crate::art::palette::*;

/// A curve through four control points, with a head at its end.
pub fn arrow(painter: &Painter, controls: [Pos2; 4], width: f32, colour: Color32, dashed: bool) {
    painter.add(shaft(painter, controls, width, colour, dashed));
}

/// Draws all but the head, which it returns.
fn shaft(
    painter: &Painter,
    controls: [Pos2; 4],
    width: f32,
    colour: Color32,
    dashed: bool,
) -> Shape {
    let curve = egui::epaint::CubicBezierShape::from_points_stroke(
        controls,
        false,
        Color32::TRANSPARENT,
        Stroke::NONE,
    );
    let (tip, head) = (controls[3], 3.0 + 2.6 * width);
    let mut points = Vec::from_iter((0..=16).map(|step| curve.sample(step as f32 / 16.0)));
    while points.len() > 2 && points[points.len() - 1].distance(tip) < head * 0.8 {
        points.pop();
    }
    let way = (tip - points[points.len() - 1]).normalized();
    points.push(tip - way * head * 0.7);
    if dashed {
        painter.extend(Shape::dashed_line(&points, Stroke::new(width, colour), 6.0, 4.0));
    } else {
        painter
            .add(Shape::line(points.clone(), Stroke::new(width + 2.0, NIGHT.gamma_multiply(0.6))));
        painter.add(Shape::line(points, Stroke::new(width, colour)));
    }
    let (base, side) = (tip - way * head, way.rot90() * head * 0.5);
    painter.circle_filled(controls[0], width * 1.5, colour);
    Shape::convex_polygon(vec![tip, base + side, base - side], colour, Stroke::NONE)
}

/// From one locker to another, round what stands between them. Arrows that share a target land
/// side by side, each by its `lane`.
fn route(from: Rect, to: Rect, lane: f32) -> [Pos2; 4] {
    let offset = to.center() - from.center();
    let aside = vec2((to.width() / 2.0 - 5.0) * -offset.x.signum() * (0.85 - 0.35 * lane), 0.0);
    let reach = |by: f32| (by.abs() * 0.45).clamp(18.0, 60.0);
    let through =
        |start: Pos2, out: Vec2, end: Pos2, back: Vec2| [start, start + out, end + back, end];
    if offset.y.abs() < 10.0 && (0.0..60.0).contains(&(to.left() - from.right() - 8.0)) {
        through(from.right_center() - vec2(3.0, 0.0), Vec2::X, to.left_center(), -Vec2::X)
    } else if offset.y.abs() < 10.0 {
        let dip = Vec2::Y * (22.0 + offset.x.abs() * 0.06 + 5.0 * lane).min(50.0);
        let start =
            from.center_bottom() + vec2((from.width() / 2.0 - 7.0) * offset.x.signum(), -5.0);
        through(start, dip, to.center_bottom() + aside, dip)
    } else if offset.y > 0.0 {
        let start = from.right_bottom() - vec2(7.0, 5.0);
        through(
            start,
            Vec2::Y * reach(offset.y),
            to.right_top() - vec2(6.0 + 7.0 * lane, 0.0),
            -Vec2::Y * reach(offset.y),
        )
    } else {
        let start = from.right_top() + vec2(-7.0, 5.0);
        through(
            start,
            -Vec2::Y * reach(offset.y),
            to.center_bottom() + aside,
            Vec2::Y * reach(offset.y),
        )
    }
}

impl Floor<'_> {
    /// Returns their heads, which go over the labels.
    pub fn arrows(
        &self,
        picture: &Picture,
        held: Option<&(Id, u32, Content)>,
        lit: &[u64],
    ) -> Vec<Shape> {
        let (mut landed, mut heads) = (Vec::new(), Vec::new());
        for (shelf, cell) in
            picture.shelves.iter().flat_map(|it| it.cells.iter().map(move |cell| (it, cell)))
        {
            let held =
                held.filter(|(id, at, _)| *id == shelf.id && *at == cell.offset).map(|it| &it.2);
            let Content::Pointer { place, live, .. } = held.unwrap_or(&cell.content) else {
                continue;
            };
            let Some(from) = self.plan.locker(shelf.id, cell.offset.into()) else { continue };
            let Some((id, offset, to)) =
                place.and_then(|(id, at)| Some((id, at, self.plan.locker(id, at)?)))
            else {
                continue;
            };
            let lot = &self.plan.lots[&id];
            if picture.shelf(id).is_none() && !live {
                self.ruin(lot);
            } else if !(0..lot.size.into()).contains(&offset) {
                self.dashed(to, LINE.gamma_multiply(0.6));
            }
            let lane = landed.iter().filter(|it| **it == to).count().min(3) as f32;
            landed.push(to);
            let is_lit = lit.contains(&(shelf.address + u64::from(cell.offset)));
            let colour = match shelf.state {
                _ if !live => CORAL,
                _ if is_lit => AMBER,
                State::Lost(_) => LEAK,
                _ => POINTER,
            };
            let width = (if is_lit { 3.0 } else { 2.0 } * self.scale).max(1.2);
            heads.push(shaft(
                self.painter,
                route(from, to, lane).map(|it| self.point(it)),
                width,
                colour,
                !live,
            ));
        }
        heads
    }
}
