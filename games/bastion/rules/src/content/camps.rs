//! A camp's economy, towers, hero and power, from `camps/<id>.yaml`.

use quintette_sim::content::At;
use quintette_sim::{ContentError, Files};
use serde::Deserialize;

use super::arms::{Arms, ArmsId, Weapon};
use super::entry::{self, Entry, Layers};
use super::units::Army;
use super::waves::Siege;

const SPELLS: &[Weapon] = &[Weapon::Lob, Weapon::Pulse, Weapon::Troop, Weapon::Stampede];
const NO_CAP: &str = "`interest` pays nothing without the economy's `interest_cap`";

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Economy {
    /// The percentage of each bounty that is paid.
    pub bounty: u32,
    /// Gold for each wave beaten.
    pub wave_bonus: u32,
    /// Gold for each second that a wave is called early.
    pub early: f32,
    /// Per cent of the purse paid after each wave.
    pub interest: u32,
    /// The most that the camp's interest, or one tower's, pays at once.
    pub interest_cap: u32,
}

#[derive(Clone, Debug)]
pub struct TowerKind {
    pub id: String,
    pub levels: [ArmsId; 3],
    pub specialisations: [ArmsId; 2],
}

#[derive(Clone, Debug)]
pub struct Camp {
    pub id: String,
    pub enemy: Army,
    pub economy: Economy,
    pub towers: Vec<TowerKind>,
    pub hero: ArmsId,
    pub skill: ArmsId,
    pub power: ArmsId,
    /// One for each map.
    pub sieges: Vec<Siege>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct CampFile {
    enemy: Army,
    economy: Entry,
    towers: At<Vec<TowerEntry>>,
    hero: Entry,
    skill: Entry,
    power: Entry,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct TowerEntry {
    id: At<String>,
    levels: [Entry; 3],
    specialisations: [Entry; 2],
}

/// Reads one file's arms into the realm's list.
struct Armoury<'a> {
    file: &'a str,
    list: &'a mut Vec<Arms>,
    economy: &'a Economy,
}

/// What `arms` lack to do anything at all. Only a spell has no use for `every`.
fn missing_key(arms: &Arms, is_spell: bool, economy: &Economy) -> Option<&'static str> {
    use Weapon::{Beam, Bolt, Lob, Pulse, Stampede, Troop};
    let repeats = arms.weapon == Troop || !(is_spell || arms.weapon == Weapon::None);
    let needs_range =
        matches!(arms.weapon, Bolt | Beam | Pulse | Stampede) || (arms.weapon == Lob && !is_spell);
    if repeats && arms.every == 0.0 {
        Some("a weapon needs `every`")
    } else if needs_range && arms.range == 0.0 {
        Some("this weapon needs `range`")
    } else if matches!(arms.weapon, Lob | Stampede) && arms.splash == 0.0 {
        Some("this weapon hits nobody without `splash`")
    } else if arms.interest > 0 && economy.interest_cap == 0 {
        Some(NO_CAP)
    } else {
        None
    }
}

impl Armoury<'_> {
    fn add(
        &mut self,
        layers: &mut Layers,
        entry: &Entry,
        weapons: &[Weapon],
    ) -> Result<ArmsId, ContentError> {
        let arms: Arms = layers.add(self.file, entry)?;
        if !weapons.contains(&arms.weapon) {
            let names = format!("{weapons:?}").to_ascii_lowercase();
            return Err(entry.error(self.file, format!("here `weapon` must be one of {names}")));
        }
        if let Some(cause) = missing_key(&arms, weapons == SPELLS, self.economy) {
            return Err(entry.error(self.file, cause));
        }
        self.list.push(arms);
        Ok(ArmsId(self.list.len() as u16 - 1))
    }

    fn tower(
        &mut self,
        tower: &TowerEntry,
        taken: &[TowerKind],
    ) -> Result<TowerKind, ContentError> {
        use Weapon::{Beam, Bolt, Lob, None, Pulse, Trap, Troop};
        let (file, weapons) = (self.file, [None, Bolt, Lob, Beam, Pulse, Trap, Troop]);
        entry::check_id(&tower.id, taken.iter().map(|it| &*it.id))
            .map_err(|cause| tower.id.error(file, cause))?;
        let mut layers = Layers::default();
        let (mut levels, mut specialisations) = ([ArmsId(0); 3], [ArmsId(0); 2]);
        for (id, level) in levels.iter_mut().zip(&tower.levels) {
            entry::require(file, level, &["cost"])?;
            *id = self.add(&mut layers, level, &weapons)?;
        }
        for (id, branch) in specialisations.iter_mut().zip(&tower.specialisations) {
            entry::require(file, branch, &["id", "cost"])?;
            *id = self.add(&mut layers.clone(), branch, &weapons)?;
            let (before, new) = self.list.split_at(usize::from(id.0));
            entry::check_id(&new[0].id, before.iter().map(|it| &*it.id))
                .map_err(|cause| branch.error(file, cause))?;
        }
        Ok(TowerKind { id: (*tower.id).clone(), levels, specialisations })
    }
}

pub fn load(
    files: &Files,
    file: &str,
    id: &str,
    list: &mut Vec<Arms>,
) -> Result<Camp, ContentError> {
    let camp: CampFile = files.parse(file)?;
    entry::require(file, &camp.economy, &["bounty", "wave_bonus", "early"])?;
    entry::count(file, "towers", &camp.towers, (1, 6))?;
    let economy: Economy = entry::read(file, &camp.economy)?;
    if economy.interest > 0 && economy.interest_cap == 0 {
        return Err(camp.economy["interest"].error(file, NO_CAP));
    }
    let mut armoury = Armoury { file, list, economy: &economy };
    let mut towers = Vec::new();
    for tower in camp.towers.iter() {
        towers.push(armoury.tower(tower, &towers)?);
    }
    entry::require(file, &camp.skill, &["recharge"])?;
    entry::require(file, &camp.power, &["recharge"])?;
    let mut alone = |entry, weapons: &[Weapon]| armoury.add(&mut Layers::default(), entry, weapons);
    Ok(Camp {
        id: id.to_owned(),
        enemy: camp.enemy,
        economy: economy.clone(),
        towers,
        hero: alone(&camp.hero, &[Weapon::Troop])?,
        skill: alone(&camp.skill, SPELLS)?,
        power: alone(&camp.power, SPELLS)?,
        sieges: Vec::new(),
    })
}
