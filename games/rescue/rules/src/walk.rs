//! PAPA's step: he stops at walls, slides along them and eases round corners.

use crate::geometry::{Axis, Point, Rect};

/// A building, a danger zone or a car.
pub struct Blocker {
    pub rect: Rect,
    /// A corner that catches PAPA by this much or less steers him round it.
    pub easing: i32,
}

/// Where PAPA can walk this tick.
pub struct Ground<'a> {
    pub world: Rect,
    pub blockers: &'a [Blocker],
}

impl Ground<'_> {
    /// How far `body` gets when it tries to move by `step`.
    pub fn walk(&self, body: Rect, step: Point) -> Point {
        let across = Point::new(self.room(body, Axis::Across, step.x), 0);
        let moved = across + Point::new(0, self.room(body.moved(across), Axis::Down, step.y));
        let axis = match (step.x, step.y) {
            (_, 0) => Axis::Across,
            (0, _) => Axis::Down,
            _ => return moved,
        };
        let left = (step - moved).along(axis);
        if left == 0 {
            return moved;
        }
        let shift = self.way_round(body.moved(moved), axis, left.signum()).unwrap_or(0);
        moved + axis.other().step(shift.clamp(-left.abs(), left.abs()))
    }

    /// The part of a move along `axis` that meets nothing.
    fn room(&self, body: Rect, axis: Axis, wanted: i32) -> i32 {
        let (low, high) = (body.min.along(axis), body.max.along(axis));
        let mut back = self.world.min.along(axis) - low;
        let mut ahead = self.world.max.along(axis) - high;
        let rects = self.blockers.iter().map(|blocker| blocker.rect);
        for blocker in rects.filter(|it| it.overlaps_on(axis.other(), &body)) {
            if blocker.min.along(axis) >= high {
                ahead = ahead.min(blocker.min.along(axis) - high);
            } else if blocker.max.along(axis) <= low {
                back = back.max(blocker.max.along(axis) - low);
            }
        }
        wanted.min(ahead).max(back)
    }

    /// The smallest sideways shift after which `body` can go on.
    fn way_round(&self, body: Rect, axis: Axis, sign: i32) -> Option<i32> {
        let side = axis.other();
        let nose = body.moved(axis.step(sign));
        let in_the_way = self.blockers.iter().filter(|it| it.rect.overlaps(&nose));
        let shifts = in_the_way.flat_map(|Blocker { rect, easing }| {
            let both = [rect.min - body.max, rect.max - body.min].map(|shift| shift.along(side));
            both.into_iter().filter(move |shift| shift.abs() <= *easing)
        });
        shifts
            .filter(|&shift| self.room(body, side, shift) == shift)
            .filter(|&shift| self.room(body.moved(side.step(shift)), axis, sign) == sign)
            .min_by_key(|shift| shift.abs())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const WALL: Rect = Rect { min: Point::new(100, 100), max: Point::new(200, 200) };

    fn walk(from: (i32, i32), step: (i32, i32), ticks: u32) -> (i32, i32) {
        let world = Rect { min: Point::new(0, 0), max: Point::new(400, 400) };
        let ground = Ground { world, blockers: &[Blocker { rect: WALL, easing: 8 }] };
        let mut at = Point::new(from.0, from.1);
        for _ in 0..ticks {
            at = at + ground.walk(Rect::square(at, 10), Point::new(step.0, step.1));
        }
        (at.x, at.y)
    }

    #[test]
    fn a_wall_stops_him_flush_against_it() {
        assert_eq!(walk((50, 150), (7, 0), 20), (90, 150));
        assert_eq!(walk((150, 300), (0, -7), 20), (150, 210));
    }

    #[test]
    fn the_edge_of_the_world_stops_him() {
        assert_eq!(walk((50, 50), (-7, -7), 20), (10, 10));
        assert_eq!(walk((350, 350), (7, 7), 20), (390, 390));
    }

    #[test]
    fn he_slides_along_a_wall_that_he_meets_at_a_slant() {
        assert_eq!(walk((90, 120), (5, 5), 10), (90, 170));
    }

    #[test]
    fn he_eases_round_a_corner_that_only_catches_him() {
        assert_eq!(walk((90, 98), (4, 0), 12), (130, 90));
        assert_eq!(walk((90, 99), (4, 0), 12), (90, 99), "too far from the corner to be steered");
    }
}
