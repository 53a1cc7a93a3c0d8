//! `expedition.yaml`: prices, the ship, her sonar and her chart. That file explains each figure.

use glam::Vec2;
use quintette_sim::content::At;
use quintette_sim::{ContentError, Files};
use serde::{Deserialize, Serialize};

use super::numbers::{flat, positive, rows, sizes, whole, within};
use super::{check_count, check_unique};

const FILE: &str = "expedition.yaml";
/// Stands in for the file in a folder or a recording that has none.
const BUILT_IN: &str = include_str!("../../content/expedition.yaml");
const LEAST_SIDE: f32 = 400.0;

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Prices {
    #[serde(deserialize_with = "whole::<_, 0, 100000>")]
    pub start: u32,
    #[serde(deserialize_with = "whole::<_, 0, 100000>")]
    pub archives: u32,
    #[serde(deserialize_with = "whole::<_, 0, 100000>")]
    pub contract: u32,
    #[serde(deserialize_with = "whole::<_, 0, 1000>")]
    pub repair: u32,
    #[serde(deserialize_with = "whole::<_, 0, 100>")]
    pub repayment: u32,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sailing {
    #[serde(deserialize_with = "within::<_, 10, 600>")]
    pub speed: f32,
    #[serde(deserialize_with = "within::<_, 30, 1000>")]
    pub turn_degrees: f32,
    #[serde(deserialize_with = "positive::<_, 10>")]
    pub gather_seconds: f32,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SurfaceSonar {
    #[serde(deserialize_with = "within::<_, 50, 2000>")]
    pub range: f32,
    #[serde(deserialize_with = "within::<_, 10, 1000>")]
    pub baseline: f32,
    #[serde(deserialize_with = "sizes::<_, _, 3>")]
    pub radii: [f32; 3],
}

/// A circle on the chart.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Zone {
    #[serde(deserialize_with = "flat")]
    pub at: Vec2,
    #[serde(deserialize_with = "positive::<_, 1000>")]
    pub radius: f32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Anchorage {
    pub id: At<String>,
    #[serde(deserialize_with = "flat")]
    pub at: Vec2,
}

/// A reef's crest, or the outline of some land.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hazard {
    /// Wider than a step of a course, which could otherwise cross it.
    #[serde(deserialize_with = "within::<_, 20, 200>")]
    pub clearance: f32,
    #[serde(deserialize_with = "rows::<_, _, 2, 2>")]
    pub path: Vec<Vec2>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Chart {
    pub id: At<String>,
    #[serde(deserialize_with = "flat")]
    pub south_west: Vec2,
    #[serde(deserialize_with = "flat")]
    pub north_east: Vec2,
    #[serde(deserialize_with = "flat")]
    pub port: Vec2,
    pub search: Zone,
    pub last_fix: Zone,
    pub lead: Zone,
    pub anchorages: At<Vec<Anchorage>>,
    pub reefs: At<Vec<Hazard>>,
    pub land: At<Vec<Hazard>>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Expedition {
    pub prices: Prices,
    pub ship: Sailing,
    pub sonar: At<SurfaceSonar>,
    pub chart: Chart,
}

impl Expedition {
    pub(super) fn load(files: &Files) -> Result<Self, ContentError> {
        let mut files = files.clone();
        if !Self::is_in(&files) {
            files.insert(FILE, BUILT_IN);
        }
        let expedition: Self = files.parse(FILE)?;
        let Self { chart, sonar, .. } = &expedition;
        check_count(FILE, &chart.anchorages, 8)?;
        check_count(FILE, &chart.reefs, 8)?;
        check_count(FILE, &chart.land, 8)?;
        check_unique(FILE, chart.anchorages.iter().map(|it| &it.id))?;
        if !sonar.radii.is_sorted_by(|wider, narrower| wider > narrower) {
            return Err(sonar.error(FILE, "each of the `radii` must be less than the one before"));
        }
        if sonar.baseline > sonar.range {
            return Err(sonar.error(FILE, "the `baseline` must not be more than the `range`"));
        }
        if (chart.north_east - chart.south_west).min_element() < LEAST_SIDE {
            let cause = format!("`north_east` must be {LEAST_SIDE} m or more beyond `south_west`");
            return Err(chart.id.error(FILE, cause));
        }
        if chart.anchorages.is_empty() {
            return Err(chart.anchorages.error(FILE, "the ship needs an anchorage"));
        }
        Ok(expedition)
    }

    pub(super) fn is_in(files: &Files) -> bool {
        files.get(FILE).is_some()
    }

    /// Refuses a port that is not `afloat`, and an anchorage that is not that and `usable`.
    pub(super) fn check_places(
        &self,
        afloat: impl Fn(Vec2) -> bool,
        usable: impl Fn(Vec2) -> bool,
    ) -> Result<(), ContentError> {
        let chart = &self.chart;
        if !afloat(chart.port) {
            let cause = "the `port` is on land, or too near a reef, a shore or the chart's edge";
            return Err(chart.id.error(FILE, cause));
        }
        let cause = "the ship cannot sail here from the `port`, or cannot launch from here";
        let bad = chart.anchorages.iter().find(|it| !(afloat(it.at) && usable(it.at)));
        bad.map_or(Ok(()), |it| Err(it.id.error(FILE, cause)))
    }

    /// Clears the reefs off the chart, and leaves one anchorage, `at`.
    pub(super) fn open_up(&mut self, at: Vec2) -> Result<(), ContentError> {
        let (chart, mut files) = (&mut self.chart, Files::default());
        let id = &*chart.anchorages[0].id;
        files.insert(FILE, &format!("[[], [{{ id: {id}, at: [{:.1}, {:.1}] }}]]", at.x, at.y));
        (chart.reefs, chart.anchorages) = files.parse(FILE)?;
        Ok(())
    }
}
