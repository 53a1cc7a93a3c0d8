//! The `best` policy: walk the shortest tour, going round any car that gets in the way.

use quintette_sim::Bot;

use crate::geometry::{Direction, Point};
use crate::grid::{FAR, Grid};
use crate::mission::{Input, Mission, Seen, Target};
use crate::tour::Tour;

/// Ticks without progress after which the way is planned again.
const PATIENCE: u32 = 4;

#[derive(Default)]
pub struct Best {
    tour: Option<Tour>,
    /// The corners still to pass on the way to the next stop, last first.
    corners: Vec<Point>,
    closest: i64,
    stalled: u32,
}

impl Bot<Mission> for Best {
    fn decide(&mut self, seen: &Seen<'_>, inputs: &mut Vec<Input>) {
        if self.tour.is_none() {
            self.tour = Tour::shortest(seen.city, seen.layout);
        }
        let Some(tour) = &self.tour else { return };
        let stop = tour.stops.iter().find(|(victim, _)| !seen.rescued[*victim]);
        let (spot, target) = match stop {
            Some(&(victim, spot)) => (spot, seen.layout.victims[victim].at),
            None => (tour.end, seen.city.home.at),
        };
        if let Some(in_reach) = seen.in_reach {
            inputs.push(Input::Help);
            if in_reach != Target::Home {
                self.corners.clear();
            }
            return;
        }
        let heading = self.steer(seen, spot, target);
        if heading != seen.heading {
            inputs.push(Input::Walk(heading));
        }
    }
}

impl Best {
    fn steer(&mut self, seen: &Seen<'_>, spot: Point, target: Point) -> Option<Direction> {
        // Half a step: any nearer and the next step would land further away.
        let slack = seen.city.papa.speed / 2;
        let toward = |goal: Point| {
            let part = |offset: i32| if offset.abs() > slack { offset } else { 0 };
            Direction::from_signs(part(goal.x - seen.papa.x), part(goal.y - seen.papa.y))
        };
        if self.corners.is_empty() || self.stalled >= PATIENCE {
            self.plan(seen, spot, target);
        }
        while self.corners.len() > 1 && self.corners.last().is_some_and(|&it| toward(it).is_none())
        {
            self.corners.pop();
            self.closest = i64::MAX;
        }
        let corner = *self.corners.last()?;
        let distance = corner.distance_squared(seen.papa);
        self.stalled = if distance < self.closest { 0 } else { self.stalled + 1 };
        self.closest = self.closest.min(distance);
        toward(corner)
    }

    fn plan(&mut self, seen: &Seen<'_>, spot: Point, target: Point) {
        let streets = Grid::new(seen.city, seen.layout.blockers());
        let mut around_cars = streets.clone();
        if self.stalled >= PATIENCE {
            around_cars.block(seen.cars.iter().map(|car| car.body(seen.city)));
        }
        let way = |grid: &Grid| {
            // A car may stand on the chosen spot; then any other within reach will do.
            let reach = seen.city.rescue.reach.min(seen.city.home.reach);
            let goal = grid.nearest(spot).or_else(|| {
                let spots = grid.near(target, reach);
                spots.min_by_key(|&node| grid.point(node).distance_squared(spot))
            })?;
            let distances = grid.distances([(goal, 0)]);
            let start = grid.nearest(seen.papa).filter(|&node| distances[node] != FAR)?;
            let corners = grid.descend(&distances, start).into_iter().rev();
            // The spot is on the very rim of the reach, so he heads on for the target from there.
            Some([target].into_iter().chain(corners.map(|node| grid.point(node))).collect())
        };
        self.corners = way(&around_cars).or_else(|| way(&streets)).unwrap_or_default();
        (self.closest, self.stalled) = (i64::MAX, 0);
    }
}
