//! What comes against one camp on each map, from `waves/<camp>.yaml`.

use std::collections::BTreeMap;

use quintette_sim::content::At;
use quintette_sim::{ContentError, Files};
use serde::Deserialize;

use super::camps::Camp;
use super::entry;
use super::laws::Armour;
use super::maps::Map;
use super::units::Unit;
use super::{Realm, UnitId};

#[derive(Clone, Debug, PartialEq)]
pub struct Group {
    pub unit: UnitId,
    pub count: u16,
    /// Seconds from one to the next.
    pub gap: f32,
    /// Seconds from the start of the wave to the first.
    pub at: f32,
    /// The places in the map's paths that they take in turn.
    pub paths: std::ops::Range<usize>,
}

pub type Wave = Vec<Group>;

/// One camp's battle on one map.
#[derive(Clone, Debug)]
pub struct Siege {
    pub gold: u32,
    /// Replaces the game's `hard_health`.
    pub hard_health: Option<f32>,
    /// Never empty, nor is any of them.
    pub waves: Vec<Wave>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct SiegeEntry {
    gold: At<i32>,
    hard_health: Option<At<i32>>,
    waves: At<Vec<At<Vec<At<GroupEntry>>>>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct GroupEntry {
    unit: String,
    count: Option<At<i32>>,
    gap: Option<f32>,
    #[serde(default)]
    at: f32,
    /// Counted from 1, among the roads or among the flights.
    road: Option<At<i32>>,
}

/// Says what `camp` lacks against `unit`. Only plain levels count, not specialisations.
fn missing_answer(realm: &Realm, camp: &Camp, unit: &Unit) -> Option<String> {
    let levels = || camp.towers.iter().flat_map(|it| it.levels).map(|id| &realm[id]);
    if unit.stealth && !levels().any(|arms| arms.detects > 0.0) {
        return Some("no tower that `detects`".to_owned());
    }
    let least = realm.laws.answer;
    let unanswered = realm.armours(unit).into_iter().find(|armour| {
        let through = |arms: &super::Arms| realm.laws.table.percent(arms.damage_type, *armour);
        !levels().any(|arms| arms.can_attack(*armour) && through(arms) >= least)
    })?;
    Some(format!("no tower that deals {least} % of its damage to {} enemies", unanswered.id()))
}

fn group(
    file: &str,
    entry: &At<GroupEntry>,
    (realm, camp, map): (&Realm, &Camp, &Map),
) -> Result<Group, ContentError> {
    let refuse = |cause: String| Err(entry.error(file, cause));
    let Some(id) = realm.unit_named(&entry.unit) else {
        return refuse(format!("units.yaml has no `{}`", entry.unit));
    };
    let unit = &realm[id];
    if unit.army != camp.enemy {
        return refuse(format!("`{}` is not in the army that attacks `{}`", unit.id, camp.id));
    }
    let summoned = unit.trick.as_ref().and_then(|trick| realm.unit_named(&trick.unit));
    for met in [Some(unit), summoned.map(|id| &realm[id])].into_iter().flatten() {
        if let Some(lack) = missing_answer(realm, camp, met) {
            return refuse(format!("`{}` meets `{}` and has {lack}", camp.id, met.id));
        }
    }
    let gap = entry.gap.unwrap_or(1.0);
    if !(0.0..=20.0).contains(&gap) || !(0.0..=120.0).contains(&entry.at) {
        return refuse("`gap` must be from 0 to 20, and `at` from 0 to 120".to_owned());
    }
    let mut paths = map.routes(unit.armour == Armour::Flying);
    if let Some(road) = &entry.road {
        let first = paths.start + road.within(file, "road", 1..=paths.len() as i32)? as usize - 1;
        paths = first..first + 1;
    }
    let count = entry.count.as_ref().map_or(Ok(1), |it| it.within(file, "count", 1..=1000))?;
    Ok(Group { unit: id, count: count as u16, gap, at: entry.at, paths })
}

pub fn load(
    files: &Files,
    file: &str,
    realm: &Realm,
    camp: &Camp,
) -> Result<Vec<Siege>, ContentError> {
    let entries: At<BTreeMap<String, At<SiegeEntry>>> = files.parse(file)?;
    let is_known = |id: &str| realm.maps.iter().any(|map| map.id == id);
    if let Some((id, entry)) = entries.iter().find(|(id, _)| !is_known(id)) {
        return Err(entry.error(file, format!("game.yaml lists no map `{id}`")));
    }
    let siege = |map: &Map| {
        let missing = || entries.error(file, format!("the map `{}` has no waves", map.id));
        let entry = entries.get(&map.id).ok_or_else(missing)?;
        entry::count(file, "waves", &entry.waves, (1, 50))?;
        let waves = entry.waves.iter().map(|wave| {
            entry::count(file, "a wave", wave, (1, 8))?;
            wave.iter().map(|entry| group(file, entry, (realm, camp, map))).collect()
        });
        let hard = entry.hard_health.as_ref().map(|it| it.within(file, "hard_health", 1..=1000));
        Ok(Siege {
            gold: entry.gold.within(file, "gold", 0..=100_000)? as u32,
            hard_health: hard.transpose()?.map(|it| it as f32),
            waves: waves.collect::<Result<_, _>>()?,
        })
    };
    realm.maps.iter().map(siege).collect()
}
