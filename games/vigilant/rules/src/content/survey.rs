//! `site.yaml`: the shape of the seabed, the ship's mooring and the two routes.

use std::collections::BTreeMap;

use glam::{Vec2, Vec3};
use quintette_sim::content::At;
use quintette_sim::{ContentError, Files};
use serde::Deserialize;

use super::numbers::{flat, positive, rows, sizes, whole, within};
use super::{Figures, Model, check_count, check_model};

const FILE: &str = "site.yaml";
/// In all the landforms' paths: each height of the seabed may have to look at every one.
const MOST_POINTS: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Form {
    /// Only raises the seabed: a reef, a cliff or, from one point, a butte.
    Ridge,
    /// Only lowers it.
    Canyon,
    /// Brings it to its depth from above or below, and smooths it.
    Level,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Landform {
    pub form: Form,
    /// East, north and depth.
    #[serde(deserialize_with = "rows::<_, _, 3, 1>")]
    pub path: Vec<Vec3>,
    /// From the path to the edge of its crest or floor, and from there to its foot or rim.
    #[serde(deserialize_with = "within::<_, 0, 500>")]
    pub width: f32,
    #[serde(deserialize_with = "within::<_, 2, 500>")]
    pub flank: f32,
    #[serde(default, deserialize_with = "whole::<_, 0, 12>")]
    pub terraces: u32,
    /// How far its outline wanders.
    #[serde(default, deserialize_with = "within::<_, 0, 60>")]
    pub wander: f32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BoulderField {
    #[serde(deserialize_with = "flat")]
    pub at: Vec2,
    #[serde(deserialize_with = "positive::<_, 500>")]
    pub spread: f32,
    #[serde(deserialize_with = "whole::<_, 1, 60>")]
    pub count: u32,
    /// Of the smallest and the largest.
    #[serde(deserialize_with = "sizes::<_, _, 2>")]
    pub radii: Vec2,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ship {
    pub model: At<String>,
    #[serde(deserialize_with = "flat")]
    pub at: Vec2,
    #[serde(deserialize_with = "within::<_, -360, 360>")]
    pub heading: f32,
    /// Where the submarine is put in the water: to starboard of the ship's middle, and ahead of it.
    #[serde(deserialize_with = "flat")]
    pub launch: Vec2,
}

/// Lines of beacons on the seabed, which the chart shows.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Routes {
    #[serde(deserialize_with = "rows::<_, _, 2, 1>")]
    pub safe: Vec<Vec2>,
    #[serde(deserialize_with = "rows::<_, _, 2, 1>")]
    pub deep: Vec<Vec2>,
}

impl Routes {
    /// They are of use to a dive from a ship that lies at `ship`.
    pub fn start_near(&self, ship: Vec2) -> bool {
        self.safe.first().is_some_and(|beacon| beacon.distance(ship) < 120.0)
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Survey {
    pub seed: u32,
    /// The submarine stays within this distance of the origin.
    #[serde(deserialize_with = "within::<_, 100, 800>")]
    pub limit: f32,
    #[serde(deserialize_with = "within::<_, 10, 1000>")]
    pub depth: f32,
    #[serde(deserialize_with = "within::<_, 0, 30>")]
    pub roughness: f32,
    /// No rock comes nearer the surface, so the way back along it is always open.
    #[serde(deserialize_with = "within::<_, 4, 100>")]
    pub least_depth: f32,
    pub ship: Ship,
    pub routes: Routes,
    pub landforms: At<Vec<Landform>>,
    pub boulders: At<Vec<BoulderField>>,
}

/// Read again for its line, when another file's figures rule it out.
#[derive(Deserialize)]
struct Lines {
    least_depth: At<f32>,
}

impl Survey {
    pub(super) fn load(
        files: &Files,
        figures: &Figures,
        models: &BTreeMap<String, Model>,
    ) -> Result<Self, ContentError> {
        let survey: Self = files.parse(FILE)?;
        check_count(FILE, &survey.landforms, 64)?;
        check_count(FILE, &survey.boulders, 24)?;
        check_model(FILE, &survey.ship.model, models)?;
        if survey.ship.at.length() > survey.limit {
            return Err(survey.ship.model.error(FILE, "the ship is outside the site's `limit`"));
        }
        if survey.landforms.iter().map(|form| form.path.len()).sum::<usize>() > MOST_POINTS {
            let cause =
                format!("the landforms' paths may have at most {MOST_POINTS} points in all");
            return Err(survey.landforms.error(FILE, cause));
        }
        let draught = figures.piloting.surface_depth + figures.piloting.radius;
        if survey.least_depth <= draught {
            let line = files.parse::<Lines>(FILE)?.least_depth;
            return Err(line.error(FILE, format!("the submarine needs over {draught} m to float")));
        }
        Ok(survey)
    }

    pub(super) fn no_room_to_launch(&self) -> ContentError {
        let cause = "the ship's `launch` is outside the site's `limit`, or in the ship or a wreck";
        self.ship.model.error(FILE, cause)
    }
}
