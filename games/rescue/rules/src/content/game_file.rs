//! `game.yaml`: the numbers that all levels share.

use std::ops::RangeInclusive;

use quintette_sim::content::At;
use quintette_sim::{ContentError, Files, TICKS_PER_SECOND};
use serde::Deserialize;

use super::{City, Home, Papa, PassersBy, Rescue, Traffic};
use crate::geometry::{Point, Rect, UNITS_PER_PIXEL, pixels};
use crate::roads::Roads;

const FILE: &str = "game.yaml";
pub const MAX_CARS: i32 = 24;
const MAX_LEVELS: usize = 24;
const MAX_NAMES: usize = 40;
const MAX_NAME_LETTERS: usize = 40;

type Number = At<i32>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct GameFile {
    levels: At<Vec<At<String>>>,
    world: WorldKeys,
    papa: PapaKeys,
    home: HomeKeys,
    rescue: RescueKeys,
    hurry_seconds: Number,
    roads: RoadKeys,
    traffic: TrafficKeys,
    passers_by: PasserByKeys,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WorldKeys {
    width: Number,
    height: Number,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PapaKeys {
    start: At<[i32; 2]>,
    size: Number,
    speed: Number,
    corner_easing: Number,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct HomeKeys {
    at: At<[i32; 2]>,
    radius: Number,
    reach: Number,
    points: Number,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RescueKeys {
    reach: Number,
    points: Number,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RoadKeys {
    across_y: Number,
    down_x: Number,
    width: Number,
    bend_from_x: Number,
    bend_to_x: Number,
    bend_shift: Number,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct TrafficKeys {
    car_length: Number,
    car_width: Number,
    speed: Number,
    speed_per_level: Number,
    top_speed: Number,
    cars_per_loop: Number,
    max_cars: Number,
    green_seconds: Number,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PasserByKeys {
    speed: Number,
    per_loop: Number,
    names: At<Vec<At<String>>>,
}

fn length(number: &Number, key: &str, range: RangeInclusive<i32>) -> Result<i32, ContentError> {
    number.within(FILE, key, range).map(pixels)
}

fn count(number: &Number, key: &str, range: RangeInclusive<i32>) -> Result<u32, ContentError> {
    number.within(FILE, key, range).map(i32::unsigned_abs)
}

/// A place given in pixels, which must be in a world of size `world`.
pub fn place(at: &At<[i32; 2]>, file: &str, world: Point) -> Result<Point, ContentError> {
    let [x, y] = **at;
    let (width, height) = (world.x / UNITS_PER_PIXEL, world.y / UNITS_PER_PIXEL);
    if (0..=width).contains(&x) && (0..=height).contains(&y) {
        return Ok(Point::at_pixel(x, y));
    }
    Err(at.error(file, format!("[{x}, {y}] is outside the {width} by {height} world")))
}

pub fn name(name: &At<String>, file: &str) -> Result<String, ContentError> {
    if (1..=MAX_NAME_LETTERS).contains(&name.trim().chars().count()) {
        return Ok(name.trim().to_owned());
    }
    Err(name.error(file, format!("a name has 1 to {MAX_NAME_LETTERS} letters")))
}

/// Boxes that cover every place a car can be, and `spare` beside it.
pub fn lanes(city: &City, spare: i32) -> Vec<Rect> {
    let car = city.traffic.car;
    city.roads.strips(city.roads.lane_offset + car.y / 2 + spare, car.x / 2)
}

fn roads(keys: &RoadKeys, world: Point) -> Result<Roads, ContentError> {
    let down_x = keys.down_x.within(FILE, "down_x", 400..=world.x / UNITS_PER_PIXEL - 300)?;
    let to = keys.bend_to_x.within(FILE, "bend_to_x", 100..=down_x - 200)?;
    let from = keys.bend_from_x.within(FILE, "bend_from_x", 0..=to - 100)?;
    let steepest = (to - from) / 4;
    let across_y = length(&keys.across_y, "across_y", 300..=world.y / UNITS_PER_PIXEL - 300)?;
    let width = length(&keys.width, "width", 110..=200)?;
    Ok(Roads {
        world,
        crossing: Point::new(pixels(down_x), across_y),
        half_width: width / 2,
        lane_offset: width / 4,
        bend_from: pixels(from),
        bend_to: pixels(to),
        bend_shift: length(&keys.bend_shift, "bend_shift", -steepest..=steepest)?,
    })
}

fn traffic(keys: &TrafficKeys) -> Result<Traffic, ContentError> {
    let speed = keys.speed.within(FILE, "speed", 20..=400)?;
    Ok(Traffic {
        car: Point::new(
            length(&keys.car_length, "car_length", 44..=70)?,
            length(&keys.car_width, "car_width", 20..=36)?,
        ),
        speed,
        speed_per_level: keys.speed_per_level.within(FILE, "speed_per_level", 0..=100)?,
        top_speed: keys.top_speed.within(FILE, "top_speed", speed..=400)?,
        cars_per_loop: count(&keys.cars_per_loop, "cars_per_loop", 0..=MAX_CARS)?,
        max_cars: count(&keys.max_cars, "max_cars", 0..=MAX_CARS)?,
        green_ticks: count(&keys.green_seconds, "green_seconds", 2..=60)? * TICKS_PER_SECOND,
    })
}

fn passers_by(keys: &PasserByKeys) -> Result<PassersBy, ContentError> {
    if keys.names.len() > MAX_NAMES {
        return Err(keys.names.error(FILE, format!("list at most {MAX_NAMES} names")));
    }
    Ok(PassersBy {
        speed: keys.speed.within(FILE, "speed", 10..=200)?,
        per_loop: count(&keys.per_loop, "per_loop", 0..=20)?,
        names: keys.names.iter().map(|it| name(it, FILE)).collect::<Result<_, _>>()?,
    })
}

fn levels(listed: &At<Vec<At<String>>>, files: &Files) -> Result<Vec<String>, ContentError> {
    if !(1..=MAX_LEVELS).contains(&listed.len()) {
        return Err(listed.error(FILE, format!("list 1 to {MAX_LEVELS} levels")));
    }
    let found = listed.iter().map(|id| {
        let path = super::level_file::path(id);
        match files.get(&path) {
            Some(_) => Ok(String::clone(id)),
            None => Err(id.error(FILE, format!("level `{}` has no file `{path}`", **id))),
        }
    });
    found.collect()
}

/// The city with no layouts yet, and the names of its levels.
pub fn read(files: &Files) -> Result<(City, Vec<String>), ContentError> {
    let file: GameFile = files.parse(FILE)?;
    let world = Point::new(
        length(&file.world.width, "width", 1000..=2400)?,
        length(&file.world.height, "height", 1000..=1600)?,
    );
    let roads = roads(&file.roads, world)?;
    let city = City {
        papa: Papa {
            start: place(&file.papa.start, FILE, world)?,
            half: length(&file.papa.size, "size", 16..=40)? / 2,
            speed: file.papa.speed.within(FILE, "speed", 50..=600)?,
            easing: length(&file.papa.corner_easing, "corner_easing", 0..=40)?,
        },
        home: Home {
            at: place(&file.home.at, FILE, world)?,
            radius: length(&file.home.radius, "radius", 40..=150)?,
            reach: length(&file.home.reach, "reach", 30..=300)?,
            points: count(&file.home.points, "points", 0..=100_000)?,
        },
        rescue: Rescue {
            reach: length(&file.rescue.reach, "reach", 30..=300)?,
            points: count(&file.rescue.points, "points", 0..=100_000)?,
        },
        hurry_ticks: count(&file.hurry_seconds, "hurry_seconds", 0..=600)? * TICKS_PER_SECOND,
        carriageway: roads.strips(roads.half_width, 0),
        roads,
        traffic: traffic(&file.traffic)?,
        passers_by: passers_by(&file.passers_by)?,
        layouts: Vec::new(),
    };
    let papa = Rect::square(city.papa.start, city.papa.half);
    if !city.bounds().holds(&papa) {
        return Err(file.papa.start.error(FILE, "PAPA starts over the edge of the world"));
    }
    if lanes(&city, 0).iter().any(|lane| lane.overlaps(&papa)) {
        return Err(file.papa.start.error(FILE, "PAPA starts in a lane"));
    }
    Ok((city, levels(&file.levels, files)?))
}
