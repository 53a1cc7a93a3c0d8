//! The checked content that battles are fought with.

mod arms;
mod camps;
mod entry;
mod laws;
mod maps;
mod units;
mod waves;

use std::ops::Index;

use quintette_sim::content::At;
use quintette_sim::{Content, ContentError, Files};
use serde::{Deserialize, Serialize};

pub use arms::{Arms, ArmsId, Aura, Effect, EffectKind, PatchStats, Troop, Weapon};
pub use camps::{Camp, Economy, TowerKind};
pub use laws::{Armour, DamageType, Laws};
pub use maps::{Map, Scenery, Slot, Zone, ZoneKind};
pub use units::{Army, Trick, TrickKind, Unit};
pub use waves::{Group, Siege, Wave};

const FILE: &str = "game.yaml";

/// A place in [`Realm::units`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct UnitId(u8);

#[derive(Clone, Debug)]
pub struct Realm {
    pub laws: Laws,
    pub units: Vec<Unit>,
    /// In the order of the campaign. Never empty.
    pub maps: Vec<Map>,
    /// Never empty.
    pub camps: Vec<Camp>,
    arms: Vec<Arms>,
}

impl Realm {
    pub fn unit_ids(&self) -> impl Iterator<Item = UnitId> + use<> {
        (0..self.units.len() as u8).map(UnitId)
    }

    pub fn unit_named(&self, id: &str) -> Option<UnitId> {
        self.unit_ids().find(|unit| self[*unit].id == id)
    }

    /// Every armour that `unit` may wear.
    pub fn armours(&self, unit: &Unit) -> Vec<Armour> {
        let shifts = unit.armour != Armour::Flying
            && unit.trick.as_ref().is_some_and(|it| it.kind == TrickKind::Shift);
        if shifts { vec![unit.armour, Armour::Armoured, Armour::Warded] } else { vec![unit.armour] }
    }
}

impl Index<UnitId> for Realm {
    type Output = Unit;

    fn index(&self, id: UnitId) -> &Unit {
        &self.units[usize::from(id.0)]
    }
}

impl Index<ArmsId> for Realm {
    type Output = Arms;

    fn index(&self, id: ArmsId) -> &Arms {
        &self.arms[usize::from(id.0)]
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct GameFile {
    camps: At<Vec<At<String>>>,
    maps: At<Vec<At<String>>>,
    rules: entry::Entry,
}

/// The file in `folder` of each name in `list`.
fn listed<'a>(
    files: &Files,
    folder: &str,
    list: &'a At<Vec<At<String>>>,
) -> Result<Vec<(&'a str, String)>, ContentError> {
    entry::count(FILE, folder, list, (1, 6))?;
    let mut found: Vec<(&str, String)> = Vec::new();
    for id in list.iter() {
        entry::check_id(id, found.iter().map(|it| it.0)).map_err(|cause| id.error(FILE, cause))?;
        let file = format!("{folder}/{}.yaml", **id);
        if files.get(&file).is_none() {
            return Err(id.error(FILE, format!("there is no {file}")));
        }
        found.push((id, file));
    }
    Ok(found)
}

impl Content for Realm {
    fn load(files: &Files) -> Result<Self, ContentError> {
        let game: GameFile = files.parse(FILE)?;
        let laws: Laws = entry::read(FILE, &game.rules)?;
        entry::require(FILE, &game.rules, Laws::KEYS)?;
        if laws.two_stars > laws.three_stars {
            let cause = "`two_stars` must not be more than `three_stars`";
            return Err(game.rules["two_stars"].error(FILE, cause));
        }
        let maps = listed(files, "maps", &game.maps)?;
        let mut realm = Self {
            laws,
            units: units::load(files)?,
            maps: maps
                .iter()
                .map(|(id, file)| maps::load(files, file, id))
                .collect::<Result<_, _>>()?,
            camps: Vec::new(),
            arms: Vec::new(),
        };
        let camps = listed(files, "camps", &game.camps)?;
        for ((id, file), (_, waves)) in camps.iter().zip(listed(files, "waves", &game.camps)?) {
            let mut camp = camps::load(files, file, id, &mut realm.arms)?;
            camp.sieges = waves::load(files, &waves, &realm, &camp)?;
            realm.camps.push(camp);
        }
        Ok(realm)
    }
}
