//! A battle as it stood when a wave began. Things are named by their ids and health is a share, so
//! rebalancing keeps a saved one valid.

use serde::{Deserialize, Serialize};

use super::{Aim, Battle, Field, Owner, Tower};
use crate::content::{Armour, ArmsId};
use crate::geometry::Point;

const MOST_SURVIVORS: usize = 10_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Checkpoint {
    /// The number of the wave that begins.
    pub wave: u16,
    pub lives: u32,
    gold: u32,
    kills: u32,
    towers: Vec<SavedTower>,
    /// The slots that are still buried.
    buried: Vec<u8>,
    hero: Point,
    experience: u32,
    skill_ticks: u32,
    power_ticks: u32,
    /// Those of earlier waves that were still on their way.
    survivors: Vec<Survivor>,
    built: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedTower {
    slot: u8,
    tower: String,
    level: u8,
    /// Empty below level 4.
    specialisation: String,
    aim: Aim,
    rally: Point,
    invested: u32,
    dealt: u32,
    earned: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Survivor {
    unit: String,
    wave: u16,
    path: u8,
    along: u32,
    /// Per cent.
    health: u8,
    stolen: u32,
}

impl Battle {
    pub(super) fn take_checkpoint(&self, field: &Field) -> Checkpoint {
        let towers = (0..).zip(&self.towers).filter_map(|(slot, tower)| {
            let tower = tower.as_ref()?;
            Some(SavedTower {
                slot,
                tower: field.camp().towers[usize::from(tower.kind)].id.clone(),
                level: tower.level,
                specialisation: field.realm[tower.arms].id.clone(),
                aim: tower.aim,
                rally: tower.rally,
                invested: tower.invested,
                dealt: tower.dealt as u32,
                earned: tower.earned,
            })
        });
        let survivors = self.enemies.iter().take(MOST_SURVIVORS).map(|enemy| Survivor {
            unit: field.realm[enemy.unit].id.clone(),
            wave: enemy.wave,
            path: enemy.path,
            along: enemy.along as u32,
            health: (enemy.health / enemy.full_health * 100.0).ceil() as u8,
            stolen: enemy.stolen,
        });
        Checkpoint {
            wave: self.schedule.started + 1,
            lives: self.lives,
            gold: self.gold,
            kills: self.kills,
            towers: towers.collect(),
            buried: (0..).zip(&self.buried).filter(|it| *it.1).map(|it| it.0).collect(),
            hero: self.fighters[0].post,
            experience: self.experience as u32,
            skill_ticks: self.skill_ticks,
            power_ticks: self.power_ticks,
            survivors: survivors.collect(),
            built: self.built.iter().cloned().collect(),
        }
    }

    /// Brings a fresh battle to `saved` and starts its wave, or says what does not fit.
    pub(super) fn restore(&mut self, field: &Field, saved: &Checkpoint) -> Result<(), String> {
        if !(1..=self.wave_count()).contains(&saved.wave) {
            return Err(format!("there is no wave {}", saved.wave));
        }
        if saved.lives == 0 || saved.survivors.len() > MOST_SURVIVORS {
            return Err("it has no lives left, or too many enemies".to_owned());
        }
        (self.lives, self.gold) = (saved.lives.min(field.realm.laws.lives), saved.gold);
        (self.skill_ticks, self.power_ticks) = (saved.skill_ticks, saved.power_ticks);
        self.kills = saved.kills.min(u32::MAX / 2);
        self.built = saved.built.iter().cloned().collect();
        (0..).zip(&mut self.buried).for_each(|(slot, it)| *it &= saved.buried.contains(&slot));
        saved.towers.iter().try_for_each(|tower| self.restore_tower(field, tower))?;
        self.share_auras();
        self.train_hero(saved.experience as f32);
        if let Some(post) = self.standing_place(saved.hero) {
            self.regroup(field, Owner::Hero, post);
        }
        self.fighters.iter_mut().for_each(|it| (it.at, it.before) = (it.post, it.post));
        self.schedule.started = saved.wave - 1;
        saved.survivors.iter().try_for_each(|it| self.restore_survivor(field, it))?;
        self.events.clear();
        self.start_wave(field, 0);
        Ok(())
    }

    fn restore_tower(&mut self, field: &Field, saved: &SavedTower) -> Result<(), String> {
        let SavedTower { slot, level, aim, earned, .. } = *saved;
        let mut kinds = (0..).zip(&field.camp().towers);
        let (index, kind) = kinds
            .find(|(_, kind)| kind.id == saved.tower)
            .ok_or_else(|| format!("there is no tower `{}`", saved.tower))?;
        let is_chosen = |id: &ArmsId| field.realm[*id].id == saved.specialisation;
        let arms = match level {
            1..=3 => Some(kind.levels[usize::from(level) - 1]),
            4 => kind.specialisations.into_iter().find(is_chosen),
            _ => None,
        };
        let arms = arms.ok_or_else(|| format!("`{}` has no such level", saved.tower))?;
        let home = field.map().slots.get(usize::from(slot)).ok_or("a slot is missing")?.at;
        let door = field.map().road_point(home, |_| true).unwrap_or(home);
        let (invested, dealt) = (saved.invested.min(1_000_000), saved.dealt as f32);
        let tower = Tower { level, aim, invested, dealt, earned, ..Tower::new(index, arms, door) };
        self.buried[usize::from(slot)] = false;
        self.towers[usize::from(slot)] = Some(tower);
        let rally = self.rally_point(slot, saved.rally).unwrap_or(door);
        self.towers[usize::from(slot)].iter_mut().for_each(|tower| tower.rally = rally);
        self.garrison(field, slot);
        Ok(())
    }

    fn restore_survivor(&mut self, field: &Field, saved: &Survivor) -> Result<(), String> {
        let unit = field.realm.unit_named(&saved.unit);
        let unit = unit.ok_or_else(|| format!("there is no unit `{}`", saved.unit))?;
        let routes = field.map().routes(field.realm[unit].armour == Armour::Flying);
        if !routes.contains(&saved.path.into()) || saved.wave > self.schedule.started {
            return Err(format!("a `{}` has lost its way", saved.unit));
        }
        self.spawn(field, unit, (saved.path, saved.along as f32), saved.wave);
        if let Some(enemy) = self.enemies.last_mut() {
            enemy.health *= f32::from(saved.health.clamp(1, 100)) / 100.0;
            enemy.stolen = saved.stolen;
        }
        if !self.schedule.unpaid.contains(&saved.wave) {
            self.schedule.unpaid.push(saved.wave);
        }
        Ok(())
    }
}
