//! The lie of the land: which stretches of which paths each place commands.

use crate::content::{Laws, Map, ZoneKind};
use crate::{Path, Point};

/// The most roads and flights that a map has.
pub const PATHS: usize = 8;
const MARKS: usize = u64::BITS as usize;

/// For each path, one bit for each of its marks.
pub type Stretches = [u64; PATHS];

/// A path, cut into parts that take the same time to cross.
pub struct Route {
    pub marks: Vec<Point>,
    /// The length of a part on firm ground.
    pub stride: f32,
}

impl Route {
    fn new(path: &Path, slowness: impl Fn(Point) -> f32) -> Self {
        let stride = path.points().iter().map(|at| slowness(*at)).sum::<f32>() / MARKS as f32;
        let (mut marks, mut walked) = (Vec::new(), stride / 2.0);
        for at in path.points() {
            walked += slowness(*at);
            if walked >= stride && marks.len() < MARKS {
                walked -= stride;
                marks.push(*at);
            }
        }
        Self { marks, stride }
    }
}

pub struct Survey {
    /// The roads, then the flights.
    pub routes: Vec<Route>,
    pub roads: usize,
}

impl Survey {
    pub fn new(map: &Map, laws: &Laws) -> Self {
        let footing = |at: Point| {
            let zone = map.zones.iter().find(|zone| zone.at.is_within(zone.radius.into(), at));
            match zone.map(|zone| zone.kind) {
                Some(ZoneKind::Mud) => 100.0 / laws.mud,
                Some(ZoneKind::Ice) => 100.0 / laws.ice,
                _ => 1.0,
            }
        };
        let roads = map.roads().len();
        let route =
            |(index, path)| Route::new(path, |at| if index < roads { footing(at) } else { 1.0 });
        Self { routes: map.paths.iter().enumerate().map(route).collect(), roads }
    }

    pub fn within(&self, range: f32, from: Point) -> Stretches {
        let mut stretches = [0; PATHS];
        for (bits, route) in stretches.iter_mut().zip(&self.routes) {
            for (mark, at) in route.marks.iter().enumerate() {
                *bits |= u64::from(at.is_within(range, from) && at.is_in_world()) << mark;
            }
        }
        stretches
    }

    /// The pixels of the path at `index` that `bits` stand for.
    pub fn length(&self, index: usize, bits: u64) -> f32 {
        bits.count_ones() as f32 * self.routes[index].stride
    }
}
