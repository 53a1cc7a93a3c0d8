//! The content folder: `game.yaml`, `site.yaml`, `mission.yaml`, `expedition.yaml` and
//! `models/*.yaml`.

mod expedition;
mod figures;
mod mission;
mod models;
#[allow(private_bounds)]
mod numbers;
mod survey;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::OnceLock;

pub use expedition::*;
pub use figures::*;
pub use mission::*;
pub use models::*;
use quintette_sim::content::At;
use quintette_sim::{Content, ContentError, Files};
pub use survey::*;

use crate::site::Site;
use crate::waters::Waters;

/// All of the game's content.
pub struct Sea {
    pub figures: Figures,
    pub survey: Survey,
    pub mission: Mission,
    pub expedition: Expedition,
    pub models: BTreeMap<String, Model>,
    site: OnceLock<Site>,
    waters: OnceLock<Waters>,
}

impl Sea {
    /// The seabed, with everything put in its place on it.
    pub fn site(&self) -> &Site {
        self.site.get_or_init(|| Site::new(self))
    }

    pub fn waters(&self) -> &Waters {
        self.waters.get_or_init(|| Waters::new(&self.expedition.chart))
    }

    /// A model that the content names, which loading has checked.
    pub fn model(&self, name: &str) -> &Model {
        &self.models[name]
    }
}

impl Content for Sea {
    fn load(files: &Files) -> Result<Self, ContentError> {
        let figures = Figures::load(files)?;
        let models = models::load(files)?;
        let survey = Survey::load(files, &figures, &models)?;
        let mission = Mission::load(files, &figures, &survey, &models)?;
        let (expedition, (site, waters)) = (Expedition::load(files)?, Default::default());
        let mut sea = Self { figures, survey, mission, expedition, models, site, waters };
        sea.launch(sea.mooring()).ok_or_else(|| sea.survey.no_room_to_launch())?;
        let chart = &sea.expedition.chart;
        let charted = sea.expedition.check_places(
            |at| sea.waters().reach(chart, at) == at,
            |at| sea.moor(at, chart.search.at).is_some(),
        );
        if Expedition::is_in(files) {
            charted?;
        } else if charted.is_err() {
            // The chart that stands in for a missing one was drawn for another site.
            sea.expedition.open_up(sea.survey.ship.at)?;
            sea.waters.take();
        }
        Ok(sea)
    }
}

fn check_unique<'a>(
    file: &str,
    ids: impl IntoIterator<Item = &'a At<String>>,
) -> Result<(), ContentError> {
    let mut taken = BTreeSet::new();
    let twice = ids.into_iter().find(|id| !taken.insert(id.as_str()));
    twice.map_or(Ok(()), |id| Err(id.error(file, format!("the id `{}` is used twice", **id))))
}

fn check_model(
    file: &str,
    name: &At<String>,
    models: &BTreeMap<String, Model>,
) -> Result<(), ContentError> {
    let missing = || name.error(file, format!("no file in `models/` has a model `{}`", **name));
    models.contains_key(&**name).then_some(()).ok_or_else(missing)
}

fn check_count<T>(file: &str, list: &At<Vec<T>>, most: usize) -> Result<(), ContentError> {
    let refusal = || list.error(file, format!("this list may have at most {most} entries"));
    (list.len() <= most).then_some(()).ok_or_else(refusal)
}
