//! Attackers: coming, walking, fighting, and leaving by the gate or by the grave.

use serde::Serialize;

use super::effects::Effects;
use super::hits::Blow;
use super::{Battle, Event, Field, TICK, run_down, ticks};
use crate::content::{Armour, Arms, DamageType, EffectKind, UnitId, Zone, ZoneKind};
use crate::geometry::Point;

/// How far to either side of the middle of the road an enemy may walk.
const LANES: f32 = 6.0;
/// Ticks between an enemy's blows, which is one second.
const SWING: u32 = 60;
/// How much faster than it walks an enemy digs.
const DIGGING: f32 = 2.5;
/// How far the damage of an enemy that bursts reaches.
const BURST: f32 = 22.0;
/// A stealthy enemy stays in sight this long after leaving a detector's range.
const REVEALED: u32 = 90;
/// The fewest pixels a second that anyone on the move covers: a shorter step could be rounded away.
const CRAWL: f32 = 1.0;

#[derive(Clone, Debug, Serialize)]
pub struct Enemy {
    pub id: u32,
    pub unit: UnitId,
    pub armour: Armour,
    pub health: f32,
    pub full_health: f32,
    /// A place in the map's paths.
    pub path: u8,
    pub along: f32,
    /// Pixels to the gate.
    pub remaining: f32,
    pub at: Point,
    /// Where it was a tick ago.
    pub before: Point,
    pub faces_left: bool,
    /// Pixels that it has yet to dig.
    pub underground: f32,
    /// The ticks at which it was last hit, and last struck a blow.
    pub hurt: Option<u32>,
    pub struck: Option<u32>,
    pub(super) wave: u16,
    pub(super) lane: f32,
    pub(super) hidden: bool,
    pub(super) revealed: u32,
    pub(super) effects: Effects,
    /// The id of the fighter that stops it.
    pub(super) held_by: Option<u32>,
    /// Ticks that it will still let itself be held, so that every wave ends.
    pub(super) patience: u32,
    pub(super) dashing: u32,
    pub(super) swing: u32,
    pub(super) trick: u32,
    pub(super) stolen: u32,
    pub(super) paid_toll: bool,
    /// A bit for each slot whose tower has aimed at it.
    pub(super) ambushed: u32,
    pub(super) burst: Option<Blow>,
}

impl Enemy {
    pub fn has(&self, effect: EffectKind) -> bool {
        self.effects.has(effect)
    }

    pub fn is_held(&self) -> bool {
        self.held_by.is_some()
    }

    /// Alive, above the ground and inside the world.
    pub(super) fn is_exposed(&self) -> bool {
        self.health > 0.0 && self.underground <= 0.0 && self.at.is_in_world()
    }

    pub fn can_be_aimed_at(&self) -> bool {
        !self.hidden && self.is_exposed()
    }

    pub(super) fn advance(&mut self, field: &Field, pixels: f32) {
        let path = &field.map().paths[usize::from(self.path)];
        self.along = (self.along + pixels).clamp(0.0, path.length());
        self.remaining = path.length() - self.along;
        let (at, forward) = path.place(self.along, self.lane);
        self.at = at;
        if forward.x.abs() > 0.2 {
            self.faces_left = (forward.x < 0.0) != (pixels < 0.0);
        }
    }

    /// Pixels a second along its path, as things stand.
    pub(super) fn speed(&self, field: &Field) -> f32 {
        let (laws, speed) = (&field.realm.laws, field.realm[self.unit].speed);
        if self.underground > 0.0 {
            return speed * DIGGING;
        }
        if self.is_held() {
            return 0.0;
        }
        let underfoot = |it: &&Zone| it.kind != ZoneKind::Vent && self.armour != Armour::Flying;
        let mut zones = field.map().zones.iter().filter(underfoot);
        let footing = match zones.find(|it| it.at.is_within(it.radius.into(), self.at)) {
            Some(zone) if zone.kind == ZoneKind::Mud => laws.mud,
            Some(_) => laws.ice,
            None => 100.0,
        };
        let speed = speed * self.effects.pace(laws) * footing / 100.0;
        if speed == 0.0 { 0.0 } else { speed.abs().max(CRAWL).copysign(speed) }
    }
}

impl Battle {
    pub(super) fn enemy_index(&self, id: u32) -> Option<usize> {
        self.enemies.binary_search_by_key(&id, |enemy| enemy.id).ok()
    }

    pub(super) fn spawn(&mut self, field: &Field, id: UnitId, (path, along): (u8, f32), wave: u16) {
        let (unit, laws) = (&field.realm[id], &field.realm.laws);
        let health = unit.health * self.toughness(wave);
        let mut enemy = Enemy {
            id: self.fresh_id(),
            unit: id,
            armour: unit.armour,
            health,
            full_health: health,
            path,
            along,
            remaining: 0.0,
            at: Point::default(),
            before: Point::default(),
            faces_left: false,
            underground: 0.0,
            hurt: None,
            struck: None,
            wave,
            lane: if unit.boss { 0.0 } else { self.random.range(-LANES, LANES) },
            hidden: unit.stealth,
            revealed: 0,
            effects: Effects::new(if unit.boss { laws.boss_resolve / 100.0 } else { 1.0 }),
            held_by: None,
            patience: ticks(laws.patience),
            dashing: 0,
            swing: SWING / 2,
            trick: unit.trick.as_ref().map_or(0, |trick| ticks(trick.every)),
            stolen: 0,
            paid_toll: false,
            ambushed: 0,
            burst: None,
        };
        enemy.advance(field, 0.0);
        enemy.before = enemy.at;
        self.enemies.push(enemy);
        if self.met.insert(id) {
            self.events.push(Event::Met { unit: id });
        }
    }

    pub(super) fn move_enemies(&mut self, field: &Field) {
        for index in 0..self.enemies.len() {
            self.suffer(field, index);
            let enemy = &mut self.enemies[index];
            let unit = &field.realm[enemy.unit];
            enemy.before = enemy.at;
            run_down(&mut enemy.dashing);
            if enemy.is_held() && (run_down(&mut enemy.patience) || enemy.has(EffectKind::Fear)) {
                enemy.held_by = None;
            }
            let step = enemy.speed(field) * TICK;
            if step != 0.0 {
                enemy.advance(field, step);
                enemy.underground = (enemy.underground - step.abs()).max(0.0);
            }
            let able = enemy.is_exposed() && !enemy.effects.is_helpless();
            enemy.effects.tick();
            if unit.stealth {
                self.hide_or_reveal(field, index);
            }
            if able {
                self.strike_back(field, index);
                self.play_trick(field, index);
            }
        }
    }

    /// Deals one tick of the effects that hurt.
    fn suffer(&mut self, field: &Field, index: usize) {
        if let Some(burn) = self.enemies[index].effects.strongest(EffectKind::Burn) {
            self.wound(field, index, (burn.power * TICK, Some(DamageType::Fire)), burn.owner);
        }
        if let Some(cage) = self.enemies[index].effects.strongest(EffectKind::Cage) {
            self.wound(field, index, (cage.power * TICK, None), cage.owner);
        }
    }

    fn hide_or_reveal(&mut self, field: &Field, index: usize) {
        let enemy = &mut self.enemies[index];
        let sees =
            |arms: &Arms, from: Point| arms.detects > 0.0 && from.is_within(arms.detects, enemy.at);
        let mut towers = self.towers.iter().zip(&field.map().slots);
        let hero = &self.fighters[0];
        let seen = enemy.has(EffectKind::Mark)
            || (hero.is_up() && sees(&field.realm[hero.arms], hero.at))
            || towers.any(|(it, slot)| {
                it.as_ref().is_some_and(|it| sees(&field.realm[it.arms], slot.at))
            });
        if seen || enemy.is_held() {
            enemy.revealed = REVEALED;
        }
        enemy.hidden = run_down(&mut enemy.revealed);
    }

    /// Lets an enemy hit the fighter that holds it, or shoot at one in reach.
    fn strike_back(&mut self, field: &Field, index: usize) {
        let enemy = &mut self.enemies[index];
        let unit = &field.realm[enemy.unit];
        if (!enemy.is_held() && unit.reach == 0.0) || !run_down(&mut enemy.swing) {
            return;
        }
        enemy.swing = SWING;
        let victim = self.fighters.iter().position(|it| match enemy.held_by {
            Some(id) => it.id == id,
            None => it.is_up() && it.at.is_within(unit.reach, enemy.at),
        });
        let Some(victim) = victim else { return };
        let fighter = &self.fighters[victim];
        let (thorns, owner) = (field.realm[fighter.arms].troop.thorns, fighter.owner);
        if enemy.is_held() {
            enemy.struck = Some(self.now);
            enemy.faces_left = fighter.at.x < enemy.at.x;
            self.wound(field, index, (thorns, Some(DamageType::Piercing)), owner);
        } else {
            self.events.push(Event::Arrow { from: enemy.at, to: fighter.at });
        }
        self.wound_fighter(field, victim, unit.damage);
    }

    pub(super) fn remove_enemies(&mut self, field: &Field) {
        let is_gone = |enemy: &mut Enemy| enemy.health <= 0.0 || enemy.remaining <= 0.0;
        let gone: Vec<Enemy> = self.enemies.extract_if(.., is_gone).collect();
        for enemy in gone {
            if enemy.health > 0.0 {
                self.lives = self.lives.saturating_sub(field.realm[enemy.unit].lives);
                self.events.push(Event::Leaked { unit: enemy.unit });
                continue;
            }
            let gold = self.bounty(field, &enemy).saturating_add(enemy.stolen);
            self.earn(gold);
            self.kills += 1;
            let Enemy { unit, at, faces_left, .. } = enemy;
            self.events.push(Event::Killed { unit, at, faces_left, gold });
            if let Some(blow) = enemy.burst {
                let arms = &field.realm[blow.arms];
                self.events.push(Event::Pulse { arms: blow.arms, at, radius: BURST });
                for index in self.caught(arms, at, BURST) {
                    self.wound(field, index, (arms.burst, Some(arms.damage_type)), blow.owner);
                }
            }
        }
    }

    fn bounty(&mut self, field: &Field, enemy: &Enemy) -> u32 {
        let looters = self.towers.iter_mut().zip(&field.map().slots).filter_map(|(tower, slot)| {
            let tower = tower.as_mut()?;
            let arms = &field.realm[tower.arms];
            slot.at.is_within(arms.range, enemy.at).then_some((arms.loot, tower))
        });
        let bounty = field.realm[enemy.unit].bounty;
        let plain = bounty.saturating_mul(field.camp().economy.bounty).saturating_add(self.change);
        let mut hundredths = plain;
        if let Some((loot, tower)) = looters.max_by_key(|(loot, _)| *loot) {
            hundredths = plain.saturating_add(bounty.saturating_mul(loot));
            tower.earned = tower.earned.saturating_add(hundredths / 100 - plain / 100);
        }
        self.change = hundredths % 100;
        hundredths / 100
    }
}
