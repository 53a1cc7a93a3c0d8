//! The shortest walk past every victim and back home, traffic aside.

use crate::content::{City, Layout};
use crate::geometry::Point;
use crate::grid::{FAR, Grid};

#[derive(Clone, Debug)]
pub struct Tour {
    /// Each victim's index with the spot to help them from, in order.
    pub stops: Vec<(usize, Point)>,
    /// The spot within reach of home where the walk ends.
    pub end: Point,
    /// The time that the walk takes.
    pub ticks: u32,
}

impl Tour {
    /// Searches every order and every spot from which a victim can be helped, by finding the
    /// distance to each node of the grid for each set of people already rescued.
    pub fn shortest(city: &City, layout: &Layout) -> Option<Self> {
        let grid = Grid::new(city, layout.blockers());
        let spots = |victim: usize| grid.near(layout.victims[victim].at, city.rescue.reach);
        let members = |set: usize| (0..layout.victims.len()).filter(move |it| set >> it & 1 == 1);

        let mut by_set = vec![grid.distances([(grid.nearest(city.papa.start)?, 0)])];
        for set in 1..1 << layout.victims.len() {
            let sources = members(set).flat_map(|last| {
                let before = &by_set[set ^ 1 << last];
                spots(last).map(|node| (node, before[node]))
            });
            let distances = grid.distances(sources);
            by_set.push(distances);
        }

        let mut set = by_set.len() - 1;
        let end = grid.near(city.home.at, city.home.reach).min_by_key(|&node| by_set[set][node])?;
        let length = Some(by_set[set][end]).filter(|&length| length != FAR)?;
        let (mut node, mut stops) = (end, Vec::new());
        while set != 0 {
            node = *grid.descend(&by_set[set], node).last()?;
            let last = members(set).find(|&last| {
                by_set[set ^ 1 << last][node] == by_set[set][node]
                    && spots(last).any(|spot| spot == node)
            })?;
            stops.insert(0, (last, grid.point(node)));
            set ^= 1 << last;
        }
        Some(Self { stops, end: grid.point(end), ticks: length / city.papa.speed as u32 })
    }
}
