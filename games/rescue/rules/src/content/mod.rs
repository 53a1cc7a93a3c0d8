//! The checked content that missions are played on. Lengths are in the units of `geometry`.

mod game_file;
mod level_file;

use quintette_sim::{Content, ContentError, Files};
use serde::Deserialize;

use crate::geometry::{Point, Rect};
use crate::roads::Roads;

#[derive(Clone, Debug)]
pub struct City {
    pub papa: Papa,
    pub home: Home,
    pub rescue: Rescue,
    pub hurry_ticks: u32,
    pub roads: Roads,
    /// Boxes that cover the surface of both roads.
    pub carriageway: Vec<Rect>,
    pub traffic: Traffic,
    pub passers_by: PassersBy,
    /// Never empty.
    pub layouts: Vec<Layout>,
}

#[derive(Clone, Debug)]
pub struct Papa {
    pub start: Point,
    /// Half the side of the square that collides.
    pub half: i32,
    pub speed: i32,
    pub easing: i32,
}

#[derive(Clone, Debug)]
pub struct Home {
    pub at: Point,
    pub radius: i32,
    pub reach: i32,
    pub points: u32,
}

#[derive(Clone, Debug)]
pub struct Rescue {
    pub reach: i32,
    pub points: u32,
}

#[derive(Clone, Debug)]
pub struct Traffic {
    /// A car's length and width.
    pub car: Point,
    pub speed: i32,
    pub speed_per_level: i32,
    pub top_speed: i32,
    pub cars_per_loop: u32,
    pub max_cars: u32,
    pub green_ticks: u32,
}

#[derive(Clone, Debug)]
pub struct PassersBy {
    pub speed: i32,
    pub per_loop: u32,
    /// One for each person, so there are never more people than names.
    pub names: Vec<String>,
}

#[derive(Clone, Debug)]
pub struct Layout {
    /// The file's name, under which the best time is saved.
    pub id: String,
    /// Shown in place of the scenery's translated name.
    pub name: Option<String>,
    pub scenery: Scenery,
    pub ticks: u32,
    pub cars: u32,
    pub passers_by: u32,
    pub victims: Vec<Victim>,
    pub obstacles: Vec<Obstacle>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Scenery {
    Streets,
    Flood,
    Relief,
}

#[derive(Clone, Debug)]
pub struct Victim {
    pub name: String,
    pub at: Point,
    pub hair: Hair,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Hair {
    #[default]
    Short,
    Long,
    Bunches,
}

#[derive(Clone, Copy, Debug)]
pub struct Obstacle {
    pub kind: Kind,
    pub rect: Rect,
}

/// What an obstacle looks like. They all block alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Houses,
    Shops,
    Hospital,
    Tents,
    Garden,
    Danger,
}

impl Layout {
    pub fn blockers(&self) -> impl Iterator<Item = Rect> {
        self.obstacles.iter().map(|obstacle| obstacle.rect)
    }
}

impl City {
    pub fn bounds(&self) -> Rect {
        Rect { min: Point::default(), max: self.roads.world }
    }

    pub fn layout(&self, level: u32) -> &Layout {
        &self.layouts[level.saturating_sub(1) as usize % self.layouts.len()]
    }

    /// Whether the layouts start again after `level`.
    pub fn ends_a_loop(&self, level: u32) -> bool {
        level.is_multiple_of(self.layouts.len() as u32)
    }

    /// `each` for every time that the layouts have all been played before `level`.
    fn per_loop(&self, level: u32, each: u32) -> u32 {
        (level.saturating_sub(1) / self.layouts.len() as u32).saturating_mul(each)
    }

    /// The layouts grow busier with each loop, counting from the busiest of the loop before.
    fn busier(&self, level: u32, each: u32, count: fn(&Layout) -> u32) -> u32 {
        match self.per_loop(level, each) {
            0 => count(self.layout(level)),
            more => self.layouts.iter().map(count).max().unwrap_or(0).saturating_add(more),
        }
    }

    pub fn cars(&self, level: u32) -> u32 {
        let cars = self.busier(level, self.traffic.cars_per_loop, |layout| layout.cars);
        cars.min(self.traffic.max_cars)
    }

    pub fn crowd(&self, level: u32) -> u32 {
        let crowd = self.busier(level, self.passers_by.per_loop, |layout| layout.passers_by);
        crowd.min(self.passers_by.names.len() as u32)
    }

    pub fn car_speed(&self, level: u32) -> i32 {
        let Traffic { speed, speed_per_level, top_speed, .. } = self.traffic;
        (speed + speed_per_level * level.saturating_sub(1).min(1000) as i32).min(top_speed)
    }
}

impl Content for City {
    fn load(files: &Files) -> Result<Self, ContentError> {
        let (mut city, levels) = game_file::read(files)?;
        for id in levels {
            let layout = level_file::read(files, &id, &city)?;
            city.layouts.push(layout);
        }
        Ok(city)
    }
}
