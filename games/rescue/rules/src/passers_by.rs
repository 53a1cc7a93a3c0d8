//! Townspeople. They stroll and bounce off whatever is in their way, and block nobody.

use quintette_sim::Random;
use serde::Serialize;

use crate::content::{City, Layout};
use crate::geometry::{Axis, Direction, Point, Rect, pixels};

const HALF: i32 = pixels(14);

#[derive(Clone, Debug, Serialize)]
pub struct PasserBy {
    pub at: Point,
    /// One tick's move.
    pub step: Point,
}

/// Passers-by keep off the roads, so that no car drives through one.
fn may_stand(city: &City, layout: &Layout, at: Point) -> bool {
    let body = Rect::square(at, HALF);
    city.bounds().holds(&body.grown(HALF))
        && !at.is_within(city.home.radius + HALF, city.home.at)
        && !layout.obstacles.iter().any(|obstacle| obstacle.rect.overlaps(&body))
        && !city.carriageway.iter().any(|strip| strip.overlaps(&body))
}

fn heading(city: &City, random: &mut Random) -> Point {
    let speed = city.passers_by.speed;
    random.pick(&Direction::ALL).step(random.between(speed * 2 / 3, speed))
}

/// Places `count` people, or fewer in a layout with next to no free ground.
pub fn scatter(city: &City, layout: &Layout, count: u32, random: &mut Random) -> Vec<PasserBy> {
    let world = city.roads.world;
    let tries = (0..count * 200).filter_map(|_| {
        let at = Point::new(random.between(0, world.x), random.between(0, world.y));
        may_stand(city, layout, at).then(|| PasserBy { at, step: heading(city, random) })
    });
    tries.take(count as usize).collect()
}

impl PasserBy {
    pub(crate) fn stroll(&mut self, city: &City, layout: &Layout, random: &mut Random) {
        if random.one_in(300) {
            self.step = heading(city, random);
        }
        for axis in [Axis::Across, Axis::Down] {
            let part = axis.step(self.step.along(axis));
            if may_stand(city, layout, self.at + part) {
                self.at = self.at + part;
            } else {
                self.step = self.step - part - part;
            }
        }
    }
}
