//! Cars. They keep their distance, brake for PAPA and take turns at the crossing.

use quintette_sim::{Random, TICKS_PER_SECOND};
use serde::Serialize;

use crate::content::City;
use crate::geometry::{Axis, Point, Rect, pixels};
use crate::mission::Event;
use crate::roads::{Lane, Roads};

/// Speed lost and gained in a tick.
const BRAKING: i32 = 7;
const PICKUP: i32 = 3;
/// The steps in which a driver looks down the lane for PAPA.
const GLANCE: i32 = pixels(3);

#[derive(Clone, Debug, Serialize)]
pub struct Car {
    pub lane: Lane,
    pub at: Point,
    pub speed: i32,
    /// Tells cars apart; the view makes a colour and a shape of it.
    pub look: u32,
    /// Slowed or stopped by something ahead.
    pub braking: bool,
    /// Distance round the lane's loop, which starts and ends out of sight.
    travelled: i32,
    /// Holds the right to cross, from its green light until it has left the junction.
    crossing: bool,
    held_by_papa: bool,
}

impl Car {
    pub fn body(&self, city: &City) -> Rect {
        body(city, self.lane, self.at)
    }
}

fn body(city: &City, lane: Lane, at: Point) -> Rect {
    let Point { x: length, y: width } = city.traffic.car;
    Rect::around(at, lane.axis.step(length / 2) + lane.axis.other().step(width / 2))
}

/// A lane as a loop, with the places on it that matter.
struct Circuit<'a> {
    city: &'a City,
    lane: Lane,
    length: i32,
    stop_line: i32,
    /// Where a car's tail has left the junction.
    exit: i32,
}

impl<'a> Circuit<'a> {
    fn new(city: &'a City, lane: Lane) -> Self {
        let car = city.traffic.car.x;
        let (span, junction) =
            (city.roads.world.along(lane.axis), city.roads.crossing.along(lane.axis));
        let middle = car + if lane.forward { junction } else { span - junction };
        let clear = city.roads.half_width + car / 2;
        Self {
            city,
            lane,
            length: span + 2 * car,
            stop_line: middle - clear - Roads::ZEBRA,
            exit: middle + clear,
        }
    }

    fn point(&self, travelled: i32) -> Point {
        let travelled = travelled % self.length;
        let along = if self.lane.forward { travelled } else { self.length - travelled };
        self.city.roads.lane_point(self.lane, along - self.city.traffic.car.x)
    }

    fn hits(&self, travelled: i32, papa: &Rect) -> bool {
        body(self.city, self.lane, self.point(travelled)).overlaps(papa)
    }

    fn ahead(&self, from: i32, to: i32) -> i32 {
        (to - from).rem_euclid(self.length)
    }
}

#[derive(Clone, Debug, Serialize)]
pub struct Traffic {
    pub cars: Vec<Car>,
    cruise: i32,
    clock: u32,
}

impl Traffic {
    /// Spreads `count` cars over the four lanes, none of them in the junction.
    pub fn new(city: &City, count: u32, cruise: i32, random: &mut Random) -> Self {
        let first_look = random.below(60);
        let cars = (0..count).map(|index| {
            let lane = Lane::ALL[index as usize % 4];
            let circuit = Circuit::new(city, lane);
            let in_lane = (count - index % 4).div_ceil(4) as i32;
            let slot = circuit.ahead(circuit.exit, circuit.stop_line) / in_lane;
            let slack = (slot - Self::headway(city)).max(0);
            let offset = slot * (index / 4) as i32 + random.between(0, slack);
            let travelled = (circuit.exit + offset) % circuit.length;
            Car {
                lane,
                at: circuit.point(travelled),
                speed: cruise,
                look: first_look + index,
                braking: false,
                travelled,
                crossing: false,
                held_by_papa: false,
            }
        });
        Self { cars: cars.collect(), cruise, clock: 0 }
    }

    /// The gap that drivers leave, to PAPA and to each other. He always fits through it, so
    /// stopped cars never shut him in.
    fn gap(city: &City) -> i32 {
        2 * city.papa.half + pixels(8)
    }

    fn headway(city: &City) -> i32 {
        city.traffic.car.x + Self::gap(city)
    }

    /// The road whose light is green. Both are red for a second between turns.
    pub fn green(&self, city: &City) -> Option<Axis> {
        let turn = city.traffic.green_ticks + TICKS_PER_SECOND;
        let axis = if (self.clock / turn).is_multiple_of(2) { Axis::Across } else { Axis::Down };
        (self.clock % turn < city.traffic.green_ticks).then_some(axis)
    }

    pub fn tick(&mut self, city: &City, papa: &Rect, events: &mut Vec<Event>) {
        self.clock += 1;
        let green = self
            .green(city)
            .filter(|&axis| !self.cars.iter().any(|car| car.crossing && car.lane.axis != axis));
        for index in 0..self.cars.len() {
            self.drive(index, city, papa, green, events);
        }
    }

    fn drive(
        &mut self,
        index: usize,
        city: &City,
        papa: &Rect,
        may_cross: Option<Axis>,
        events: &mut Vec<Event>,
    ) {
        let Car { lane, travelled, .. } = self.cars[index];
        let circuit = Circuit::new(city, lane);
        let stopping = self.cruise * self.cruise / (2 * BRAKING) + self.cruise;
        let to_leader = (self.cars.iter().enumerate())
            .filter(|(other, car)| *other != index && car.lane == lane)
            .map(|(_, car)| circuit.ahead(travelled, car.travelled) - Self::headway(city))
            .min();
        let to_papa = (0..=stopping + Self::gap(city))
            .step_by(GLANCE as usize)
            .find(|ahead| circuit.hits(travelled + ahead, papa))
            .map(|ahead| ahead - Self::gap(city));

        let car = &mut self.cars[index];
        let to_line = circuit.ahead(travelled, circuit.stop_line);
        if to_line <= stopping && may_cross == Some(lane.axis) {
            car.crossing = true;
        }
        let to_red = (!car.crossing).then_some(to_line);

        let room =
            [to_leader, to_papa, to_red].into_iter().flatten().fold(stopping, i32::min).max(0);
        let safe = (2 * BRAKING * room).isqrt().min(room);
        if to_papa.is_some() && !car.held_by_papa && car.speed > self.cruise / 2 {
            events.push(Event::CarBraked { at: car.at });
        }
        car.held_by_papa = to_papa.is_some();
        car.braking = safe < self.cruise && safe <= car.speed;
        car.speed = (car.speed + PICKUP).min(self.cruise).min(safe);
        // On the bend a car also moves sideways, and could brush PAPA between two glances.
        if circuit.hits(travelled + car.speed, papa) {
            car.speed = 0;
        }
        if travelled < circuit.exit && travelled + car.speed >= circuit.exit {
            car.crossing = false;
        }
        car.travelled = (travelled + car.speed) % circuit.length;
        car.at = circuit.point(car.travelled);
    }
}
