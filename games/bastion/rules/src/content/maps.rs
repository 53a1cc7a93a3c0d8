//! A battlefield, from `maps/<id>.yaml`.

use quintette_sim::content::At;
use quintette_sim::{ContentError, Files};
use serde::Deserialize;

use super::entry;
use crate::geometry::{HEIGHT, Path, Point, WIDTH};

/// How far outside the world a path may start.
const MARGIN: f32 = 40.0;
/// Slots are at least this far apart, so that a finger can tell them apart.
const SLOT_SPACING: f32 = 24.0;
/// A slot is no further from a road, so that every rally point has somewhere to stand.
const SLOT_TO_ROAD: f32 = 48.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Scenery {
    Meadow,
    Forest,
    Marsh,
    Snow,
    Canyon,
    Ashland,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Slot {
    pub at: Point,
    /// Its tower reaches further.
    #[serde(default)]
    pub ledge: bool,
    /// The gold that it takes to clear it.
    #[serde(default)]
    pub rubble: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ZoneKind {
    Mud,
    Ice,
    Vent,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Zone {
    pub kind: ZoneKind,
    pub at: Point,
    pub radius: u8,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pond {
    pub at: Point,
    pub radius: u8,
}

#[derive(Clone, Debug)]
pub struct Map {
    pub id: String,
    pub scenery: Scenery,
    pub gate: Point,
    /// The roads, then the flight routes; at least one of each.
    pub paths: Vec<Path>,
    road_count: usize,
    pub slots: Vec<Slot>,
    pub zones: Vec<Zone>,
    pub rivers: Vec<Vec<Point>>,
    pub ponds: Vec<Pond>,
}

impl Map {
    pub fn roads(&self) -> &[Path] {
        &self.paths[..self.road_count]
    }

    /// The places in [`Self::paths`] that flyers take, or that walkers do.
    pub fn routes(&self, flying: bool) -> std::ops::Range<usize> {
        if flying { self.road_count..self.paths.len() } else { 0..self.road_count }
    }

    /// The road and the length along it that come nearest to `goal`, among the places `allowed`.
    pub fn nearest_road(&self, goal: Point, allowed: impl Fn(Point) -> bool) -> Option<(u8, f32)> {
        let mut best = (f32::MAX, None);
        for (road, path) in (0..).zip(self.roads()) {
            for (along, at) in path.points().iter().enumerate().step_by(2) {
                let gap = (*at - goal).dot(*at - goal);
                if gap < best.0 && at.is_in_world() && allowed(*at) {
                    best = (gap, Some((road, along as f32)));
                }
            }
        }
        best.1
    }

    pub fn road_point(&self, goal: Point, allowed: impl Fn(Point) -> bool) -> Option<Point> {
        let (road, along) = self.nearest_road(goal, allowed)?;
        Some(self.paths[usize::from(road)].place(along, 0.0).0)
    }
}

type Line = At<Vec<Point>>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct MapFile {
    scenery: Scenery,
    gate: At<Point>,
    roads: At<Vec<Line>>,
    flights: At<Vec<Line>>,
    slots: At<Vec<At<Slot>>>,
    zones: Option<At<Vec<At<Zone>>>>,
    rivers: Option<At<Vec<Line>>>,
    ponds: Option<At<Vec<At<Pond>>>>,
}

fn check_place<T>(file: &str, entry: &At<T>, at: Point) -> Result<(), ContentError> {
    let near = |at: f32, size: f32| (-MARGIN..=size + MARGIN).contains(&at);
    let cause = || format!("[{}, {}] is outside the world, {WIDTH} by {HEIGHT}", at.x, at.y);
    (near(at.x, WIDTH) && near(at.y, HEIGHT))
        .then_some(())
        .ok_or_else(|| entry.error(file, cause()))
}

fn check_line(file: &str, line: &Line) -> Result<(), ContentError> {
    entry::count(file, "a line", line, (2, 40))?;
    line.iter().try_for_each(|at| check_place(file, line, *at))
}

/// The items of an optional list, each passed by `check`.
fn checked<T: Clone>(
    (file, key): (&str, &str),
    list: &Option<At<Vec<At<T>>>>,
    check: impl Fn(&At<T>) -> Result<(), ContentError>,
) -> Result<Vec<T>, ContentError> {
    let Some(list) = list else { return Ok(Vec::new()) };
    entry::count(file, key, list, (0, 16))?;
    list.iter().map(|item| check(item).map(|()| (**item).clone())).collect()
}

pub fn load(files: &Files, file: &str, id: &str) -> Result<Map, ContentError> {
    let read: MapFile = files.parse(file)?;
    check_place(file, &read.gate, *read.gate)?;
    entry::count(file, "roads", &read.roads, (1, 4))?;
    entry::count(file, "flights", &read.flights, (1, 4))?;
    // An enemy has one bit of a `u32` for each slot.
    entry::count(file, "slots", &read.slots, (1, 32))?;
    let mut paths = Vec::new();
    for line in read.roads.iter().chain(read.flights.iter()) {
        check_line(file, line)?;
        if line.last() != Some(&*read.gate) {
            return Err(line.error(file, "a road or a flight must end at the `gate`"));
        }
        paths.push(Path::through(line));
    }
    let map = Map {
        id: id.to_owned(),
        scenery: read.scenery,
        gate: *read.gate,
        paths,
        road_count: read.roads.len(),
        slots: read.slots.iter().map(|slot| (**slot).clone()).collect(),
        zones: checked((file, "zones"), &read.zones, |it| check_place(file, it, it.at))?,
        rivers: checked((file, "rivers"), &read.rivers, |it| check_line(file, it))?,
        ponds: checked((file, "ponds"), &read.ponds, |it| check_place(file, it, it.at))?,
    };
    for (index, slot) in read.slots.iter().enumerate() {
        let by_road = map.nearest_road(slot.at, |at| at.is_within(SLOT_TO_ROAD, slot.at));
        if !slot.at.is_in_world() || by_road.is_none() {
            let cause = format!("a slot must be in the world, within {SLOT_TO_ROAD} of a road");
            return Err(slot.error(file, cause));
        }
        if map.slots[..index].iter().any(|other| other.at.distance(slot.at) < SLOT_SPACING) {
            return Err(slot.error(file, format!("slots must be at least {SLOT_SPACING} apart")));
        }
    }
    Ok(map)
}
