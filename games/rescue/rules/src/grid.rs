//! Where PAPA fits, as a fine grid. It proves that places can be reached, and measures ways.
//!
//! A node is open when his whole box fits there, and two open neighbours are always joined by a
//! real walk, so the grid can miss a very tight passage but never invents one.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::content::City;
use crate::geometry::{Direction, Point, Rect, pixels};

pub const SPACING: i32 = pixels(5);
const DIAGONAL: u32 = 424;
/// The distance of a node that cannot be reached.
pub const FAR: u32 = u32::MAX;

pub type Node = usize;

#[derive(Clone)]
pub struct Grid {
    columns: i32,
    rows: i32,
    half: i32,
    open: Vec<bool>,
}

impl Grid {
    pub fn new(city: &City, blockers: impl IntoIterator<Item = Rect>) -> Self {
        let (world, half) = (city.roads.world, city.papa.half);
        let (columns, rows) = (world.x / SPACING + 1, world.y / SPACING + 1);
        let mut grid = Self { columns, rows, half, open: Vec::new() };
        let inside = |node| city.bounds().holds(&Rect::square(grid.point(node), half));
        grid.open = (0..(columns * rows) as usize).map(inside).collect();
        grid.block(blockers);
        grid
    }

    pub fn block(&mut self, blockers: impl IntoIterator<Item = Rect>) {
        for blocker in blockers {
            let nodes: Vec<Node> = self.inside(blocker.grown(self.half)).collect();
            nodes.into_iter().for_each(|node| self.open[node] = false);
        }
    }

    pub fn point(&self, node: Node) -> Point {
        Point::new(node as i32 % self.columns * SPACING, node as i32 / self.columns * SPACING)
    }

    /// The nodes strictly inside `rect`.
    fn inside(&self, rect: Rect) -> impl Iterator<Item = Node> + use<> {
        let span = |low: i32, high: i32, count: i32| {
            (low.div_euclid(SPACING) + 1).max(0)..=(high - 1).div_euclid(SPACING).min(count - 1)
        };
        let (across, columns) = (span(rect.min.x, rect.max.x, self.columns), self.columns);
        span(rect.min.y, rect.max.y, self.rows)
            .flat_map(move |row| across.clone().map(move |column| (row * columns + column) as Node))
    }

    /// The open nodes less than `reach` from `centre`.
    pub fn near(&self, centre: Point, reach: i32) -> impl Iterator<Item = Node> {
        self.inside(Rect::square(centre, reach))
            .filter(move |&node| self.open[node] && self.point(node).is_within(reach, centre))
    }

    pub fn nearest(&self, to: Point) -> Option<Node> {
        self.near(to, 2 * SPACING).min_by_key(|&node| self.point(node).distance_squared(to))
    }

    /// The node one step from the open node `node`, and the length of that step.
    fn neighbour(&self, node: Node, direction: Direction) -> Option<(Node, u32)> {
        // Nodes on the border are never open, so these offsets stay in the grid.
        let offset = |x: i32, y: i32| node.wrapping_add_signed((y * self.columns + x) as isize);
        let (x, y) = direction.signs();
        let next = offset(x, y);
        if x == 0 || y == 0 {
            return self.open[next].then_some((next, SPACING as u32));
        }
        let clear = self.open[next] && self.open[offset(x, 0)] && self.open[offset(0, y)];
        clear.then_some((next, DIAGONAL))
    }

    /// Whether each node can be walked to from the open node `start`.
    pub fn reachable(&self, start: Node) -> Vec<bool> {
        let mut reached = vec![false; self.open.len()];
        let mut pending = vec![start];
        reached[start] = true;
        while let Some(node) = pending.pop() {
            for direction in [Direction::N, Direction::E, Direction::S, Direction::W] {
                if let Some((next, _)) = self.neighbour(node, direction)
                    && !std::mem::replace(&mut reached[next], true)
                {
                    pending.push(next);
                }
            }
        }
        reached
    }

    /// The walking distance to every node from the best of `sources`, open nodes that each come
    /// with the distance already walked.
    pub fn distances(&self, sources: impl IntoIterator<Item = (Node, u32)>) -> Vec<u32> {
        let mut distances = vec![FAR; self.open.len()];
        let mut pending = BinaryHeap::new();
        for (node, distance) in sources {
            if distance < distances[node] {
                distances[node] = distance;
                pending.push(Reverse((distance, node)));
            }
        }
        while let Some(Reverse((distance, node))) = pending.pop() {
            if distance > distances[node] {
                continue;
            }
            for direction in Direction::ALL {
                if let Some((next, step)) = self.neighbour(node, direction)
                    && distance + step < distances[next]
                {
                    distances[next] = distance + step;
                    pending.push(Reverse((distance + step, next)));
                }
            }
        }
        distances
    }

    /// The corners of a shortest way from `node` back to a source of `distances`, which comes last.
    pub fn descend(&self, distances: &[u32], mut node: Node) -> Vec<Node> {
        let mut corners = Vec::new();
        let mut heading = None;
        loop {
            // Keeping the heading where it can be kept gives few, long runs.
            let step = heading.into_iter().chain(Direction::ALL).find_map(|direction| {
                let (next, step) = self.neighbour(node, direction)?;
                (distances[next].checked_add(step)? == distances[node]).then_some((direction, next))
            });
            let direction = step.map(|(direction, _)| direction);
            if direction != heading || step.is_none() {
                corners.push(node);
            }
            let Some((_, next)) = step else { return corners };
            (heading, node) = (direction, next);
        }
    }
}
