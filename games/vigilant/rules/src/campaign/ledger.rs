//! All of a campaign that outlasts the program. Like [`Progress`], it goes by ids.

use std::collections::{BTreeMap, BTreeSet};

use glam::Vec2;
use serde::{Deserialize, Serialize};

use crate::content::{Difficulty, Effect, Sea, Zone};
use crate::progress::{Progress, Stowed};
use crate::resolve::{DiveRules, Sources};
use crate::vehicle::bearing;
use crate::vitals::Supplies;
use crate::{Debrief, Mooring};

/// No chart reaches further from its origin.
const FURTHEST: f32 = 3000.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Berth {
    Port,
    /// Stopped where the submarine can be launched.
    Site,
    OpenWater,
    UnderWay,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Location {
    /// The id of the chart in whose frame `at` is.
    pub region: String,
    pub at: Vec2,
    /// In radians.
    pub heading: f32,
    pub berth: Berth,
    pub anchorage: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Contract {
    Offered,
    Signed,
    /// The module has been handed over.
    Paid,
    /// The final report has been filed.
    Closed,
}

/// What has become of the module's data, of which the ship keeps a copy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Data {
    Missing,
    Copied,
    Analysed,
}

/// The area in which the ship's sonar has heard a wreck.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Echo {
    pub zone: Zone,
    /// Where the ship was for each survey that has shaped it.
    pub fixes: Vec<Vec2>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Ledger {
    pub difficulty: Difficulty,
    pub money: u32,
    pub debt: u32,
    pub ship: Location,
    /// Nothing from its loss until it is replaced.
    pub submarine: Option<Supplies>,
    pub upgrades: BTreeSet<String>,
    pub contract: Contract,
    pub register_read: bool,
    pub archives: bool,
    pub data: Data,
    pub surveys: u32,
    /// By wreck.
    pub echoes: BTreeMap<String, Echo>,
    /// The wreck whose area the next dive makes for.
    pub followed: Option<String>,
    pub progress: Progress,
    pub dives: u32,
    pub losses: u32,
    pub seconds_under_water: u32,
    pub last_dive: Option<Debrief>,
    /// It has been won, and whatever follows is for its own sake.
    pub complete: bool,
}

impl Ledger {
    /// A new game.
    pub fn new(sea: &Sea, difficulty: Difficulty) -> Self {
        let chart = &sea.expedition.chart;
        let rules = DiveRules::resolve(&sea.figures, &Sources::default());
        Self {
            difficulty,
            money: sea.expedition.prices.start,
            debt: 0,
            ship: Location {
                region: chart.id.to_string(),
                at: chart.port,
                heading: bearing(chart.search.at - chart.port),
                berth: Berth::Port,
                anchorage: None,
            },
            submarine: Some(Supplies::full(&rules)),
            upgrades: BTreeSet::new(),
            contract: Contract::Offered,
            register_read: false,
            archives: false,
            data: Data::Missing,
            surveys: 0,
            echoes: BTreeMap::new(),
            followed: None,
            progress: Progress::default(),
            dives: 0,
            losses: 0,
            seconds_under_water: 0,
            last_dive: None,
            complete: false,
        }
    }

    /// Takes over from `dives` that were made with no campaign round them: under contract, at the
    /// site's own mooring, with the echo areas that such dives are given.
    pub fn after_dives(sea: &Sea, difficulty: Difficulty, dives: u32, progress: Progress) -> Self {
        let (new, Mooring { at, heading }) = (Self::new(sea, difficulty), sea.mooring());
        let module = progress.items.get(&*sea.mission.module().id);
        let fixes = vec![at; sea.expedition.sonar.radii.len()];
        let echoes = sea.given_areas().into_iter();
        Self {
            ship: Location { at, heading, berth: Berth::Site, ..new.ship },
            contract: Contract::Signed,
            register_read: true,
            data: if module == Some(&Stowed::Hold) { Data::Copied } else { Data::Missing },
            echoes: echoes.map(|(id, zone)| (id, Echo { zone, fixes: fixes.clone() })).collect(),
            progress,
            dives,
            ..new
        }
    }

    /// Refuses values that the types allow and no game reaches.
    pub fn check(&self) -> Result<(), &'static str> {
        let charted = |at: &Vec2| at.length() <= FURTHEST;
        let wide = |radius: f32| radius > 0.0 && radius <= FURTHEST;
        let fixes = || self.echoes.values().flat_map(|echo| &echo.fixes);
        let sound = |it: &Supplies| {
            [it.battery_kwh, it.oxygen_litres].iter().all(|left| (0.0..=1e6).contains(left))
                && (f64::MIN_POSITIVE..=1e6).contains(&it.integrity)
        };
        let progress = &self.progress;
        if !(charted(&self.ship.at) && self.ship.heading.abs() < 7.0 && fixes().all(charted)) {
            Err("the ship, or one of her surveys, is off every chart")
        } else if !self.echoes.values().all(|it| charted(&it.zone.at) && wide(it.zone.radius)) {
            Err("an echo area is out of range")
        } else if !self.submarine.iter().all(sound) {
            Err("the submarine's reserves are out of range")
        } else if !self.last_dive.iter().all(Debrief::is_sound) {
            Err("the last dive's figures are out of range")
        } else if progress.suspect.iter().any(|id| !progress.located.contains(id)) {
            Err("the suspected wreck has not been located")
        } else {
            Ok(())
        }
    }

    /// Mends what a change of content since it was written would turn into a dead end.
    pub(super) fn reconcile(&mut self, sea: &Sea) {
        let mission = &sea.mission;
        self.progress.restore_essentials(mission);
        // No survey would correct an area that its wreck has left.
        for wreck in mission.wrecks.iter() {
            let misses = |it: &Echo| it.zone.at.distance(wreck.at) >= it.zone.radius;
            if self.echoes.get(&*wreck.id).is_some_and(misses) {
                self.echoes.remove(&*wreck.id);
            }
        }
        let module = self.progress.items.get(&*mission.module().id);
        if self.contract >= Contract::Paid || module.is_some_and(|it| *it != Stowed::Basket) {
            self.data = self.data.max(Data::Copied);
        }
    }

    pub fn is_in_port(&self) -> bool {
        self.ship.berth == Berth::Port
    }

    pub(super) fn sources(&self) -> Sources {
        let (difficulty, upgrades) = (self.difficulty, self.upgrades.clone());
        Sources { difficulty, upgrades, ..Sources::default() }
    }

    pub(super) fn areas(&self) -> BTreeMap<String, Zone> {
        self.echoes.iter().map(|(id, echo)| (id.clone(), echo.zone)).collect()
    }

    /// The upgrade that ends the expedition has been bought, if the content has one.
    pub fn has_larger_hold(&self, sea: &Sea) -> bool {
        let holds = || sea.figures.upgrades.iter().filter(|it| it.effect == Effect::Hold);
        holds().next().is_none() || holds().any(|it| self.upgrades.contains(&*it.id))
    }
}
