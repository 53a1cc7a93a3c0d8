//! `mission.yaml`: the wrecks, what can be read on them, and what can be brought back.

use std::collections::BTreeMap;

use glam::{Vec2, Vec3};
use quintette_sim::content::At;
use quintette_sim::{ContentError, Files};
use serde::Deserialize;

use super::numbers::{direction, flat, point, whole, within};
use super::{Figures, Model, Survey, check_count, check_model, check_unique};

const FILE: &str = "mission.yaml";
/// As many as a locker's shelf shows.
const MOST_IN_A_LOCKER: usize = 3;

/// A line of the register: what is on record about the vessel that is sought.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Entry {
    pub topic: At<String>,
    pub reads: String,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Clue {
    pub id: At<String>,
    pub topic: At<String>,
    pub reads: String,
    #[serde(deserialize_with = "point")]
    pub at: Vec3,
    #[serde(deserialize_with = "direction")]
    pub facing: Vec3,
    #[serde(deserialize_with = "within::<_, 4, 30>")]
    pub range: f32,
}

impl Clue {
    /// A reading fits the register if it is the entry, or the start of it.
    pub fn fits(&self, register: &[Entry]) -> bool {
        register.iter().any(|it| *it.topic == *self.topic && it.reads.starts_with(&self.reads))
    }
}

/// The middle of a locker's door, which stands upright in the wreck's frame.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Locker {
    #[serde(deserialize_with = "point")]
    pub at: Vec3,
    /// The way that it opens, clockwise from the bow.
    #[serde(deserialize_with = "within::<_, -360, 360>")]
    pub bearing: f32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wreck {
    pub id: At<String>,
    pub model: At<String>,
    #[serde(deserialize_with = "flat")]
    pub at: Vec2,
    /// Heading, bow down, and starboard up, in degrees.
    #[serde(deserialize_with = "point")]
    pub turn: Vec3,
    #[serde(deserialize_with = "within::<_, -10, 10>")]
    pub sunk: f32,
    /// From the wreck to the middle of the area in which the ship's sonar hears it.
    #[serde(deserialize_with = "flat")]
    pub echo: Vec2,
    pub clues: At<Vec<Clue>>,
    pub locker: Locker,
}

/// Something on the seabed that can be examined, and belongs to no wreck.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Find {
    pub id: At<String>,
    pub model: At<String>,
    #[serde(deserialize_with = "flat")]
    pub at: Vec2,
    #[serde(deserialize_with = "within::<_, -360, 360>")]
    pub heading: f32,
    #[serde(deserialize_with = "within::<_, 4, 30>")]
    pub range: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Category {
    /// What the contract asks for.
    Mission,
    Story,
    Salvage,
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Lies {
    Locker(At<String>),
    Seabed(#[serde(deserialize_with = "flat")] Vec2),
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Item {
    pub id: At<String>,
    pub model: At<String>,
    pub category: Category,
    #[serde(deserialize_with = "whole::<_, 1, 24>")]
    pub volume: u32,
    #[serde(default, deserialize_with = "whole::<_, 0, 100000>")]
    pub value: u32,
    pub lies: Lies,
}

impl Item {
    /// It cannot be sold, dropped or lost for good.
    pub fn is_essential(&self) -> bool {
        self.category != Category::Salvage
    }

    pub fn is_in(&self, wreck: &Wreck) -> bool {
        matches!(&self.lies, Lies::Locker(id) if **id == *wreck.id)
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mission {
    pub register: At<Vec<Entry>>,
    #[serde(deserialize_with = "whole::<_, 0, 6>")]
    pub clues_to_cut: u32,
    #[serde(deserialize_with = "within::<_, 10, 300>")]
    pub echo_radius: f32,
    pub wrecks: At<Vec<Wreck>>,
    pub finds: At<Vec<Find>>,
    pub items: At<Vec<Item>>,
}

impl Mission {
    pub(super) fn load(
        files: &Files,
        figures: &Figures,
        survey: &Survey,
        models: &BTreeMap<String, Model>,
    ) -> Result<Self, ContentError> {
        let mission: Self = files.parse(FILE)?;
        let Self { register, wrecks, finds, items, .. } = &mission;
        check_count(FILE, register, 6)?;
        check_count(FILE, wrecks, 4)?;
        check_count(FILE, finds, 8)?;
        check_count(FILE, items, 40)?;
        check_unique(FILE, register.iter().map(|entry| &entry.topic))?;
        let clues = wrecks.iter().flat_map(|wreck| wreck.clues.iter().map(|clue| &clue.id));
        let things = (wrecks.iter().map(|it| (&it.id, &it.model, Some(it.at))))
            .chain(finds.iter().map(|it| (&it.id, &it.model, Some(it.at))))
            .chain(items.iter().map(|it| match it.lies {
                Lies::Seabed(at) => (&it.id, &it.model, Some(at)),
                Lies::Locker(_) => (&it.id, &it.model, None),
            }));
        check_unique(FILE, things.clone().map(|(id, ..)| id).chain(clues))?;
        for (id, model, at) in things {
            check_model(FILE, model, models)?;
            if at.is_some_and(|at| at.length() > survey.limit) {
                return Err(id.error(FILE, format!("`{}` is outside the site's `limit`", **id)));
            }
        }
        mission.check_items(figures)?;
        wrecks.iter().try_for_each(|wreck| mission.check_wreck(wreck))?;
        Ok(mission)
    }

    /// The item that the contract asks for, which loading has found.
    pub fn module(&self) -> &Item {
        self.items.iter().find(|it| it.category == Category::Mission).expect("checked content")
    }

    pub fn item(&self, id: &str) -> Option<&Item> {
        self.items.iter().find(|item| *item.id == id)
    }

    fn check_items(&self, figures: &Figures) -> Result<(), ContentError> {
        for item in self.items.iter() {
            if let Lies::Locker(id) = &item.lies
                && !self.wrecks.iter().any(|wreck| item.is_in(wreck))
            {
                return Err(id.error(FILE, format!("there is no wreck `{}`", **id)));
            }
            if item.volume > figures.capacities.basket {
                return Err(item.id.error(FILE, "this item is larger than the basket"));
            }
        }
        let essential = self.items.iter().filter(|it| it.is_essential());
        if essential.map(|it| it.volume).sum::<u32>() > figures.capacities.basket {
            let cause = "the items that cannot be dropped must fit in the basket together";
            return Err(self.items.error(FILE, cause));
        }
        let mut asked = self.items.iter().filter(|it| it.category == Category::Mission);
        match (asked.next(), asked.next()) {
            (Some(Item { lies: Lies::Locker(_), .. }), None) => Ok(()),
            _ => {
                Err(self.items.error(FILE, "one item, in a locker, must be of category `mission`"))
            }
        }
    }

    fn check_wreck(&self, wreck: &Wreck) -> Result<(), ContentError> {
        check_unique(FILE, wreck.clues.iter().map(|clue| &clue.topic))?;
        let listed = |clue: &&Clue| self.register.iter().any(|it| *it.topic == *clue.topic);
        if let Some(Clue { topic, .. }) = wreck.clues.iter().find(|clue| !listed(clue)) {
            return Err(topic.error(FILE, format!("the register has no topic `{}`", **topic)));
        }
        let sought = self.module().is_in(wreck);
        let fits = wreck.clues.iter().all(|clue| clue.fits(&self.register));
        let cause = if wreck.clues.len() < self.clues_to_cut as usize {
            "it has fewer clues than `clues_to_cut`"
        } else if sought && !fits {
            "it holds the mission's item, so each of its clues must fit the register"
        } else if !sought && fits {
            "it is a decoy, so one of its clues must contradict the register"
        } else if wreck.echo.length() >= self.echo_radius {
            "its `echo` puts it outside its own area"
        } else if self.items.iter().filter(|item| item.is_in(wreck)).count() > MOST_IN_A_LOCKER {
            "its locker holds three items at most"
        } else {
            return Ok(());
        };
        Err(wreck.id.error(FILE, format!("`{}`: {cause}", *wreck.id)))
    }
}
