//! `levels/<id>.yaml`: one layout, and the proof that it can be walked.

use quintette_sim::content::At;
use quintette_sim::{ContentError, Files, TICKS_PER_SECOND};
use serde::Deserialize;

use super::game_file::{MAX_CARS, lanes, name, place};
use super::{City, Hair, Kind, Layout, Obstacle, Scenery, Victim};
use crate::geometry::{Point, Rect, UNITS_PER_PIXEL, pixels};
use crate::grid::Grid;

/// The search for the shortest tour doubles with each victim.
const MAX_VICTIMS: usize = 8;
const MAX_OBSTACLES: usize = 200;
/// In pixels; anything thinner could not be drawn.
const MIN_SIDE: i32 = 40;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LevelFile {
    name: Option<At<String>>,
    scenery: Scenery,
    seconds: At<i32>,
    cars: At<i32>,
    passers_by: At<i32>,
    victims: At<Vec<VictimKeys>>,
    obstacles: At<Vec<ObstacleKeys>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct VictimKeys {
    name: At<String>,
    at: At<[i32; 2]>,
    #[serde(default)]
    hair: Hair,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ObstacleKeys {
    kind: Kind,
    rect: At<[i32; 4]>,
}

pub fn path(id: &str) -> String {
    format!("levels/{id}.yaml")
}

pub fn read(files: &Files, id: &str, city: &City) -> Result<Layout, ContentError> {
    let path = &path(id);
    let file: LevelFile = files.parse(path)?;
    if !(1..=MAX_VICTIMS).contains(&file.victims.len()) {
        return Err(file.victims.error(path, format!("a level has 1 to {MAX_VICTIMS} victims")));
    }
    if file.obstacles.len() > MAX_OBSTACLES {
        let message = format!("a level has at most {MAX_OBSTACLES} obstacles");
        return Err(file.obstacles.error(path, message));
    }
    let obstacles = obstacles(&file.obstacles, path, city)?;
    let crowd = 0..=city.passers_by.names.len() as i32;
    let layout = Layout {
        id: id.to_owned(),
        name: file.name.as_ref().map(|it| name(it, path)).transpose()?,
        scenery: file.scenery,
        ticks: file.seconds.within(path, "seconds", 5..=600)?.unsigned_abs() * TICKS_PER_SECOND,
        cars: file.cars.within(path, "cars", 0..=MAX_CARS)?.unsigned_abs(),
        passers_by: file.passers_by.within(path, "passers_by", crowd)?.unsigned_abs(),
        victims: victims(&file.victims, path, city, &obstacles)?,
        obstacles,
    };
    prove_reachable(&file, path, city, &layout)?;
    Ok(layout)
}

fn obstacles(
    keys: &[ObstacleKeys],
    path: &str,
    city: &City,
) -> Result<Vec<Obstacle>, ContentError> {
    // A verge as wide as PAPA runs beside every lane, so no car can pin him to a wall.
    let mut road = lanes(city, 2 * city.papa.half);
    road.extend(&city.carriageway);
    let papa = Rect::square(city.papa.start, city.papa.half);
    let (columns, rows) =
        (city.roads.world.x / UNITS_PER_PIXEL, city.roads.world.y / UNITS_PER_PIXEL);
    let mut obstacles: Vec<Obstacle> = Vec::new();
    for key in keys {
        let refuse = |why: &str| Err(key.rect.error(path, format!("this obstacle {why}")));
        let [x, y, width, height] = *key.rect;
        if width < MIN_SIDE || height < MIN_SIDE {
            return refuse(&format!("is less than {MIN_SIDE} pixels wide or high"));
        }
        if x < 0 || y < 0 || width > columns - x || height > rows - y {
            return refuse("goes over the edge of the world");
        }
        let rect = Rect { min: Point::at_pixel(x, y), max: Point::at_pixel(x + width, y + height) };
        if road.iter().any(|strip| strip.overlaps(&rect)) {
            return refuse("stands on a road or its verge");
        }
        if rect.overlaps(&papa) {
            return refuse("covers PAPA's start");
        }
        if let Some(other) = obstacles.iter().position(|other| other.rect.overlaps(&rect)) {
            return refuse(&format!("overlaps the one at {:?}", *keys[other].rect));
        }
        obstacles.push(Obstacle { kind: key.kind, rect });
    }
    Ok(obstacles)
}

fn victims(
    keys: &[VictimKeys],
    path: &str,
    city: &City,
    obstacles: &[Obstacle],
) -> Result<Vec<Victim>, ContentError> {
    let lanes = lanes(city, 0);
    let victims = keys.iter().map(|key| {
        let (name, at) = (name(&key.name, path)?, place(&key.at, path, city.roads.world)?);
        let body = Rect::square(at, pixels(18));
        if lanes.iter().any(|lane| lane.overlaps(&body)) {
            return Err(key.at.error(path, format!("{name} stands in a lane")));
        }
        if obstacles.iter().any(|obstacle| obstacle.rect.overlaps(&body)) {
            return Err(key.at.error(path, format!("{name} stands in an obstacle")));
        }
        Ok(Victim { name, at, hair: key.hair })
    });
    victims.collect()
}

/// PAPA must be able to walk right up to each person and onto the lawn, not merely to call to
/// them over a wall.
fn prove_reachable(
    file: &LevelFile,
    path: &str,
    city: &City,
    layout: &Layout,
) -> Result<(), ContentError> {
    let grid = Grid::new(city, layout.blockers());
    let reached = grid.nearest(city.papa.start).map(|start| grid.reachable(start));
    let can_reach = |at: Point| {
        reached.as_ref().is_some_and(|reached| grid.near(at, pixels(25)).any(|node| reached[node]))
    };
    for (victim, key) in layout.victims.iter().zip(file.victims.iter()) {
        if !can_reach(victim.at) {
            let message = format!("PAPA cannot get from his start to {}", victim.name);
            return Err(key.at.error(path, message));
        }
    }
    if !can_reach(city.home.at) {
        return Err(file.obstacles.error(path, "PAPA cannot get from his start to the home"));
    }
    Ok(())
}
