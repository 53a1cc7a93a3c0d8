//! A battle as it stood when a wave began. Things are named by their ids and health is a share, so
//! rebalancing keeps a saved one valid. Missiles in flight and patches on the ground are not kept.

use serde::{Deserialize, Serialize};

use super::effects::{Effects, LONGEST};
use super::{Aim, Battle, CROWD, Field, Fighter, Owner, PAYDAY, Tower, ticks};
use crate::content::{Armour, ArmsId, Weapon};
use crate::geometry::Point;

/// The share that stands for full health.
const WHOLE: u16 = 10_000;
/// More fighters than any content puts on a map.
const MOST_FIGHTERS: usize = 512;

/// Only the dead have no share.
fn share(health: f32, full: f32) -> u16 {
    ((health / full * f32::from(WHOLE)).round() as u16).max((health > 0.0).into())
}

fn health(share: u16, full: f32) -> f32 {
    full * (f32::from(share.min(WHOLE)) / f32::from(WHOLE))
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Checkpoint {
    /// The number of the wave that begins.
    pub wave: u16,
    pub lives: u32,
    gold: u32,
    change: u32,
    kills: u32,
    towers: Vec<SavedTower>,
    /// The slots that are still buried.
    buried: Vec<u8>,
    fighters: Vec<SavedFighter>,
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
    reload: u32,
    stunned: u32,
    toil: u32,
}

/// What brought a fighter to the field.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Origin {
    Slot(u8),
    Hero,
    Skill,
    Power,
}

impl Origin {
    fn of(field: &Field, fighter: &Fighter) -> Self {
        match fighter.owner {
            Owner::Slot(slot) => Self::Slot(slot),
            Owner::Hero => Self::Hero,
            Owner::Camp if fighter.arms == field.camp().skill => Self::Skill,
            Owner::Camp => Self::Power,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedFighter {
    origin: Origin,
    rank: u8,
    at: Point,
    post: Point,
    marching: bool,
    health: u16,
    down: u32,
    /// Ticks until one that a spell called goes home.
    stay: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Survivor {
    unit: String,
    wave: u16,
    path: u8,
    /// Counted from the gate, so that a shortened road costs no life.
    remaining: u32,
    underground: u32,
    health: u16,
    armour: Armour,
    effects: Effects,
    patience: u32,
    trick: u32,
    stolen: u32,
    paid_toll: bool,
    ambushed: u32,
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
                reload: tower.reload,
                stunned: tower.stunned,
                toil: tower.toil,
            })
        });
        let staying = self.fighters.iter().filter(|it| it.leaves.is_none_or(|it| it > self.now));
        let fighters = staying.map(|fighter| SavedFighter {
            origin: Origin::of(field, fighter),
            rank: fighter.rank,
            at: fighter.at,
            post: fighter.post,
            marching: fighter.marching,
            health: share(fighter.health, fighter.full_health),
            down: fighter.down,
            stay: fighter.leaves.map_or(0, |tick| tick - self.now),
        });
        let survivors = self.enemies.iter().map(|enemy| Survivor {
            unit: field.realm[enemy.unit].id.clone(),
            wave: enemy.wave,
            path: enemy.path,
            remaining: enemy.remaining.ceil() as u32,
            underground: enemy.underground as u32,
            health: share(enemy.health, enemy.full_health),
            armour: enemy.armour,
            effects: enemy.effects.clone(),
            patience: enemy.patience,
            trick: enemy.trick,
            stolen: enemy.stolen,
            paid_toll: enemy.paid_toll,
            ambushed: enemy.ambushed,
        });
        Checkpoint {
            wave: self.schedule.started + 1,
            lives: self.lives,
            gold: self.gold,
            change: self.change,
            kills: self.kills,
            towers: towers.collect(),
            buried: (0..).zip(&self.buried).filter(|it| *it.1).map(|it| it.0).collect(),
            fighters: fighters.collect(),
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
        if saved.lives == 0 {
            return Err("it has no lives left".to_owned());
        }
        if saved.survivors.len() > CROWD
            || saved.fighters.len() > MOST_FIGHTERS
            || saved.towers.len() > self.towers.len()
        {
            return Err("it holds more than the map can".to_owned());
        }
        let camp = field.camp();
        (self.lives, self.gold) = (saved.lives.min(field.realm.laws.lives), saved.gold);
        self.change = saved.change % 100;
        self.skill_ticks = saved.skill_ticks.min(ticks(field.realm[camp.skill].recharge));
        self.power_ticks = saved.power_ticks.min(ticks(field.realm[camp.power].recharge));
        self.kills = saved.kills.min(u32::MAX / 2);
        let ids = camp.towers.iter().map(|kind| kind.id.clone());
        self.built = ids.filter(|id| saved.built.contains(id)).collect();
        (0..).zip(&mut self.buried).for_each(|(slot, it)| *it &= saved.buried.contains(&slot));
        saved.towers.iter().try_for_each(|tower| self.restore_tower(field, tower))?;
        self.share_auras();
        self.train_hero(saved.experience as f32);
        self.restore_fighters(field, &saved.fighters);
        self.schedule.started = saved.wave - 1;
        let fought = (0..self.schedule.started).flat_map(|index| field.wave(index));
        self.met.extend(fought.map(|group| group.unit));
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
        let tower = Tower {
            level,
            aim,
            invested,
            dealt,
            earned,
            reload: saved.reload.min(ticks(field.realm[arms].every)),
            stunned: saved.stunned.min(ticks(LONGEST)),
            toil: saved.toil.min(ticks(PAYDAY) - 1),
            ..Tower::new(index, arms, door)
        };
        self.buried[usize::from(slot)] = false;
        self.towers[usize::from(slot)] = Some(tower);
        let rally = self.rally_point(slot, saved.rally).unwrap_or(door);
        self.towers[usize::from(slot)].iter_mut().for_each(|tower| tower.rally = rally);
        self.garrison(field, slot);
        Ok(())
    }

    /// Puts the fighters back as they stood, so that leaving a battle heals and loses nobody.
    fn restore_fighters(&mut self, field: &Field, saved: &[SavedFighter]) {
        for spell in [field.camp().skill, field.camp().power] {
            if field.realm[spell].weapon == Weapon::Troop {
                self.enlist(field, spell, Owner::Camp, (field.map().gate, field.map().gate));
            }
        }
        self.fighters.retain_mut(|fighter| {
            let (origin, troop) = (Origin::of(field, fighter), &field.realm[fighter.arms].troop);
            let found = saved.iter().find(|it| it.origin == origin && it.rank == fighter.rank);
            let Some(saved) = found else { return fighter.owner != Owner::Camp };
            if !matches!(origin, Origin::Slot(_)) && saved.post.is_in_world() {
                fighter.post = saved.post;
            }
            let walked = troop.pace > 0.0 && saved.at.is_in_world();
            fighter.at = if walked { saved.at } else { fighter.post };
            (fighter.before, fighter.marching) = (fighter.at, saved.marching);
            fighter.down = saved.down.min(ticks(troop.respawn));
            let share = if fighter.is_up() { saved.health.max(1) } else { 0 };
            fighter.health = health(share, fighter.full_health);
            fighter.leaves = fighter.leaves.map(|tick| tick.min(saved.stay));
            true
        });
    }

    fn restore_survivor(&mut self, field: &Field, saved: &Survivor) -> Result<(), String> {
        let unit = field.realm.unit_named(&saved.unit);
        let unit = unit.ok_or_else(|| format!("there is no unit `{}`", saved.unit))?;
        let routes = field.map().routes(field.realm[unit].armour == Armour::Flying);
        if !routes.contains(&saved.path.into())
            || !(1..=self.schedule.started).contains(&saved.wave)
        {
            return Err(format!("a `{}` has lost its way", saved.unit));
        }
        let along = field.map().paths[usize::from(saved.path)].length() - saved.remaining as f32;
        self.spawn(field, unit, (saved.path, along), saved.wave);
        if let Some(enemy) = self.enemies.last_mut() {
            enemy.health = health(saved.health, enemy.full_health);
            enemy.underground = (saved.underground as f32).min(enemy.remaining);
            if field.realm.armours(&field.realm[unit]).contains(&saved.armour) {
                enemy.armour = saved.armour;
            }
            enemy.effects.restore(&saved.effects, self.towers.len());
            enemy.patience = enemy.patience.min(saved.patience);
            enemy.trick = enemy.trick.min(saved.trick);
            (enemy.stolen, enemy.paid_toll, enemy.ambushed) =
                (saved.stolen, saved.paid_toll, saved.ambushed);
        }
        if !self.schedule.unpaid.contains(&saved.wave) {
            self.schedule.unpaid.push(saved.wave);
        }
        Ok(())
    }
}
