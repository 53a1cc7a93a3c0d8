//! The attackers, from `units.yaml`.

use quintette_sim::content::At;
use quintette_sim::{ContentError, Files};
use serde::Deserialize;

use super::entry::{self, Entry};
use super::laws::Armour;

const FILE: &str = "units.yaml";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Army {
    #[default]
    Horde,
    Alliance,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum TrickKind {
    /// Digs `power` pixels ahead, out of reach.
    Burrow,
    /// Gives `power` health to the others in range.
    Heal,
    /// Makes the others in range `power` per cent faster.
    Frenzy,
    /// Stuns the dearest tower in range.
    Hurl,
    /// Regains `power` health unless it burns.
    Regrow,
    /// Calls `count` of `unit`.
    Summon,
    /// Takes `power` gold, and gives it all back on falling.
    Steal,
    /// Breaks free and dashes, `power` per cent faster, with everyone in range.
    Gallop,
    /// Changes from armoured to warded and back.
    Shift,
    /// Jumps `power` pixels ahead, rid of every effect.
    Blink,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Trick {
    pub kind: TrickKind,
    pub every: f32,
    #[serde(default)]
    pub power: f32,
    #[serde(default)]
    pub range: f32,
    #[serde(default)]
    pub seconds: f32,
    #[serde(default)]
    pub count: u8,
    #[serde(default)]
    pub unit: String,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Unit {
    pub id: String,
    pub army: Army,
    pub armour: Armour,
    pub health: f32,
    /// Pixels a second.
    pub speed: f32,
    pub bounty: u32,
    /// Lives lost when it reaches the gate.
    pub lives: u32,
    /// Dealt to a soldier each second.
    pub damage: f32,
    /// How far it shoots at soldiers as it passes.
    pub reach: f32,
    /// The chance that a bolt other than magic misses it.
    pub dodge: f32,
    /// Unseen, and so safe from aimed attacks and soldiers, until it is detected.
    pub stealth: bool,
    /// No soldier stops it; walls do.
    pub tramples: bool,
    pub boss: bool,
    pub trick: Option<Trick>,
}

pub fn load(files: &Files) -> Result<Vec<Unit>, ContentError> {
    let entries: At<Vec<Entry>> = files.parse(FILE)?;
    entry::count(FILE, "units", &entries, (1, 200))?;
    let mut units: Vec<Unit> = Vec::new();
    for entry in entries.iter() {
        entry::require(FILE, entry, &["id", "army", "health", "speed", "bounty", "lives"])?;
        let unit: Unit = entry::read(FILE, entry)?;
        entry::check_id(&unit.id, units.iter().map(|it| &*it.id))
            .map_err(|cause| entry.error(FILE, cause))?;
        if let Some(trick) = unit.trick.as_ref().filter(|it| it.kind == TrickKind::Summon) {
            // One that could summon in its turn would fill the map.
            let flies = |unit: &Unit| unit.armour == Armour::Flying;
            let fits =
                |it: &Unit| it.id == trick.unit && it.trick.is_none() && it.army == unit.army;
            if !units.iter().any(|it| fits(it) && flies(it) == flies(&unit)) {
                let cause =
                    "must be listed above, have no trick, and serve and travel as its summoner";
                return Err(entry["trick"].error(FILE, format!("`{}` {cause}", trick.unit)));
            }
            if trick.count == 0 {
                return Err(entry["trick"].error(FILE, "a summons needs `count`"));
            }
        }
        units.push(unit);
    }
    Ok(units)
}
