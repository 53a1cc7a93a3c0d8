//! Where the ship can float, and the courses between such places.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use glam::{IVec2, Vec2, ivec2};

use crate::content::{Chart, Hazard};

/// The metres between the points from which courses are made.
const CELL: f32 = 20.0;
/// The ship keeps this far inside the chart's edge.
const MARGIN: f32 = 30.0;
/// A straight leg round a headland may cut this far into its clearance.
const GRAZE: f32 = 6.0;

fn to_segment(point: Vec2, from: Vec2, to: Vec2) -> f32 {
    let along = (point - from).dot(to - from) / (to - from).length_squared().max(1e-6);
    point.distance(from.lerp(to, along.clamp(0.0, 1.0)))
}

impl Hazard {
    /// From `point` to a reef's crest.
    pub fn to_crest(&self, point: Vec2) -> f32 {
        self.path.windows(2).map(|it| to_segment(point, it[0], it[1])).fold(f32::MAX, f32::min)
    }

    /// From `point` to the edge of land; negative on it.
    pub fn to_shore(&self, point: Vec2) -> f32 {
        let edges = self.path.iter().zip(self.path.iter().cycle().skip(1));
        let (mut inside, mut least) = (false, f32::MAX);
        for (&from, &to) in edges {
            let spans = (from.y > point.y) != (to.y > point.y);
            inside ^= spans && ((to - from).perp_dot(point - from) > 0.0) == (to.y > from.y);
            least = least.min(to_segment(point, from, to));
        }
        if inside { -least } else { least }
    }
}

impl Chart {
    /// The metres that `point` has to spare from reefs, land and the edge; negative if too near one.
    pub(crate) fn room(&self, point: Vec2) -> f32 {
        let edge = (point - self.south_west).min(self.north_east - point).min_element() - MARGIN;
        let reefs = self.reefs.iter().map(|it| it.to_crest(point) - it.clearance);
        let land = self.land.iter().map(|it| it.to_shore(point) - it.clearance);
        reefs.chain(land).fold(edge, f32::min)
    }

    /// No reef, land or edge is too near. It may still be shut in, as the lagoon is.
    pub fn is_clear(&self, point: Vec2) -> bool {
        point.is_finite() && self.room(point) >= 0.0
    }

    fn has_room_between(&self, from: Vec2, to: Vec2, least: f32) -> bool {
        let steps = (from.distance(to) / 6.0) as u32 + 1;
        (1..=steps).all(|step| self.room(from.lerp(to, step as f32 / steps as f32)) >= least)
    }
}

/// The water that can be reached from the port.
pub struct Waters {
    corner: Vec2,
    size: IVec2,
    open: Vec<bool>,
}

impl Waters {
    pub(crate) fn new(chart: &Chart) -> Self {
        let size = ((chart.north_east - chart.south_west) / CELL).as_ivec2() + 1;
        let mut waters = Self { corner: chart.south_west, size, open: Vec::new() };
        let cells = 0..size.element_product() as usize;
        waters.open = cells.map(|cell| chart.is_clear(waters.middle(cell))).collect();
        if let Some(port) = waters.nearest(chart.port) {
            waters.open = waters.spread(port).iter().map(Option::is_some).collect();
        }
        waters
    }

    fn place(&self, cell: usize) -> IVec2 {
        ivec2(cell as i32 % self.size.x, cell as i32 / self.size.x)
    }

    fn middle(&self, cell: usize) -> Vec2 {
        self.corner + self.place(cell).as_vec2() * CELL
    }

    fn nearest(&self, point: Vec2) -> Option<usize> {
        let away = |cell: &usize| self.middle(*cell).distance_squared(point);
        let open = (0..self.open.len()).filter(|cell| self.open[*cell]);
        open.min_by(|a, b| away(a).total_cmp(&away(b)))
    }

    /// For each cell that can be reached, the next one on the shortest way to `goal`.
    fn spread(&self, goal: usize) -> Vec<Option<usize>> {
        let mut next = vec![None; self.open.len()];
        let mut edge = BinaryHeap::from([Reverse((0, goal, goal))]);
        while let Some(Reverse((cost, cell, toward))) = edge.pop() {
            if next[cell].is_some() {
                continue;
            }
            next[cell] = Some(toward);
            for step in (0..9).map(|nth| ivec2(nth % 3 - 1, nth / 3 - 1)) {
                let place = self.place(cell) + step;
                let other = (place.y * self.size.x + place.x) as usize;
                let inside = place.min_element() >= 0 && place.cmplt(self.size).all();
                if inside && self.open[other] && next[other].is_none() {
                    let length = if step.length_squared() == 2 { 14 } else { 10 };
                    edge.push(Reverse((cost + length, other, cell)));
                }
            }
        }
        next
    }

    /// `point` if the ship can get there, or else the nearest place that she can.
    pub fn reach(&self, chart: &Chart, point: Vec2) -> Vec2 {
        self.nearest_with(chart, point, 0.0)
    }

    /// As [`Waters::reach`], but it leaves her wherever a course may have stopped.
    pub(crate) fn refloat(&self, chart: &Chart, point: Vec2) -> Vec2 {
        self.nearest_with(chart, point, -GRAZE)
    }

    fn nearest_with(&self, chart: &Chart, point: Vec2, room: f32) -> Vec2 {
        let middle = self.nearest(point).map_or(chart.port, |cell| self.middle(cell));
        let open = point.is_finite()
            && chart.room(point) >= room
            && chart.has_room_between(middle, point, room - GRAZE);
        if open { point } else { middle }
    }

    /// The turning points from `from` to the [`Waters::reach`] of `to`, the last one first.
    pub(crate) fn course(&self, chart: &Chart, from: Vec2, to: Vec2) -> Vec<Vec2> {
        let to = self.reach(chart, to);
        let Some((mut cell, goal)) = self.nearest(from).zip(self.nearest(to)) else {
            return Vec::new();
        };
        let (next, mut steps) = (self.spread(goal), vec![self.middle(cell)]);
        while let Some(toward) = next[cell].filter(|_| cell != goal) {
            steps.push(self.middle(toward));
            cell = toward;
        }
        steps.push(to);
        // Each leg runs to the furthest step that is in sight.
        let (mut course, mut here, mut rest) = (Vec::new(), from, &steps[..]);
        while !rest.is_empty() {
            let furthest = rest.iter().rposition(|it| chart.has_room_between(here, *it, 0.0));
            (here, rest) = (rest[furthest.unwrap_or(0)], &rest[furthest.unwrap_or(0) + 1..]);
            course.push(here);
        }
        course.reverse();
        course
    }
}
