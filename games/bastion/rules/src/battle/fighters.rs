//! Whoever stands in the attackers' way: soldiers, walls and the hero.

use serde::Serialize;

use super::hits::Blow;
use super::{Aim, Battle, Boost, Enemy, Event, Field, Owner, TICK, is_due, run_down, ticks};
use crate::content::{Armour, ArmsId, EffectKind, Weapon};
use crate::geometry::Point;

/// How far from its post a fighter goes to meet an enemy.
const LEASH: f32 = 30.0;
/// How near an enemy must be to be stopped or struck.
const GRIP: f32 = 15.0;
/// How far from its foe a fighter stands.
const ARMS_LENGTH: f32 = 10.0;
/// Ticks between two looks around.
const GLANCE: u32 = 4;
/// The share of its health that a fighter regains in a second of peace.
const MENDING: f32 = 0.06;
/// Ticks without a wound after which a fighter mends.
const PEACE: u32 = 150;
/// Where each of a troop stands around its rally point.
const RANKS: [[f32; 2]; 6] =
    [[0.0, 0.0], [-8.0, 6.0], [8.0, 5.0], [-7.0, -6.0], [8.0, -6.0], [0.0, 10.0]];

#[derive(Clone, Debug, Serialize)]
pub struct Fighter {
    pub id: u32,
    pub owner: Owner,
    pub arms: ArmsId,
    pub post: Point,
    pub at: Point,
    /// Where it was a tick ago.
    pub before: Point,
    pub faces_left: bool,
    pub health: f32,
    pub full_health: f32,
    /// Ticks until it is back, once it has fallen.
    pub down: u32,
    /// The ticks at which it was last hit, and last struck a blow.
    pub hurt: Option<u32>,
    pub struck: Option<u32>,
    pub(super) rank: u8,
    /// It heeds nobody until it reaches its post.
    pub(super) marching: bool,
    foe: Option<u32>,
    /// The id of the last enemy that it struck.
    last_foe: Option<u32>,
    swing: u32,
    /// The tick at which it goes home.
    pub(super) leaves: Option<u32>,
}

impl Fighter {
    pub fn is_up(&self) -> bool {
        self.down == 0
    }

    /// A wall cannot walk to its post, and so is there at once.
    fn post_at(&mut self, field: &Field, rally: Point) {
        self.post = rally + RANKS[usize::from(self.rank) % RANKS.len()].into();
        if field.realm[self.arms].troop.pace == 0.0 {
            (self.at, self.before) = (self.post, self.post);
        }
    }
}

impl Battle {
    pub(super) fn enlist(
        &mut self,
        field: &Field,
        arms: ArmsId,
        owner: Owner,
        way: (Point, Point),
    ) {
        let (troop, (from, rally)) = (&field.realm[arms].troop, way);
        let count = if owner == Owner::Hero { 1 } else { troop.count };
        // Whoever a spell calls goes home in the end, even if the content forgets to say when.
        let stay = if troop.lasts > 0.0 { troop.lasts } else { field.realm[arms].recharge };
        for rank in 0..count {
            let mut fighter = Fighter {
                id: self.fresh_id(),
                owner,
                arms,
                post: rally,
                at: from,
                before: from,
                faces_left: true,
                health: troop.health,
                full_health: troop.health,
                down: 0,
                hurt: None,
                struck: None,
                rank,
                marching: false,
                foe: None,
                last_foe: None,
                swing: 0,
                leaves: (owner == Owner::Camp).then(|| self.now + ticks(stay)),
            };
            fighter.post_at(field, rally);
            self.fighters.push(fighter);
        }
    }

    /// Gives the slot the soldiers that its tower now has, all in full health.
    pub(super) fn garrison(&mut self, field: &Field, slot: u8) {
        let owner = Owner::Slot(slot);
        let old: Vec<Fighter> = self.fighters.extract_if(.., |it| it.owner == owner).collect();
        old.iter().for_each(|fighter| self.let_go(fighter.id));
        let Some(tower) = &self.towers[usize::from(slot)] else { return };
        if field.realm[tower.arms].weapon == Weapon::Troop {
            let door = field.map().slots[usize::from(slot)].at;
            let from = if old.is_empty() { door } else { tower.rally };
            self.enlist(field, tower.arms, owner, (from, tower.rally));
        }
    }

    pub(super) fn regroup(&mut self, field: &Field, owner: Owner, rally: Point) {
        for index in 0..self.fighters.len() {
            let fighter = &mut self.fighters[index];
            if fighter.owner == owner {
                fighter.post_at(field, rally);
                (fighter.marching, fighter.foe) = (true, None);
                self.let_go(self.fighters[index].id);
            }
        }
    }

    fn let_go(&mut self, fighter: u32) {
        let held = self.enemies.iter_mut().filter(|enemy| enemy.held_by == Some(fighter));
        held.for_each(|enemy| enemy.held_by = None);
    }

    pub(super) fn wound_fighter(&mut self, field: &Field, index: usize, damage: f32) {
        let fighter = &mut self.fighters[index];
        let troop = &field.realm[fighter.arms].troop;
        if !fighter.is_up() {
            return;
        }
        fighter.health = (fighter.health - damage * (1.0 - troop.shield / 100.0)).max(0.0);
        fighter.hurt = Some(self.now);
        if fighter.health == 0.0 {
            (fighter.down, fighter.foe) = (ticks(troop.respawn), None);
            fighter.leaves = fighter.leaves.map(|_| self.now);
            let Fighter { id, arms, at, faces_left, .. } = *fighter;
            self.events.push(Event::Fell { arms, at, faces_left });
            self.let_go(id);
        }
    }

    pub(super) fn move_fighters(&mut self, field: &Field) {
        let goes_home = |it: &mut Fighter| it.leaves.is_some_and(|tick| tick <= self.now);
        let gone: Vec<Fighter> = self.fighters.extract_if(.., goes_home).collect();
        gone.iter().for_each(|fighter| self.let_go(fighter.id));
        for index in 0..self.fighters.len() {
            let fighter = &mut self.fighters[index];
            fighter.before = fighter.at;
            if !fighter.is_up() {
                if run_down(&mut fighter.down) {
                    let walks = field.realm[fighter.arms].troop.pace > 0.0;
                    fighter.at = match fighter.owner {
                        Owner::Slot(slot) if walks => field.map().slots[usize::from(slot)].at,
                        _ => fighter.post,
                    };
                    (fighter.before, fighter.health) = (fighter.at, fighter.full_health);
                }
                continue;
            }
            if fighter.foe.is_none() && fighter.hurt.is_none_or(|tick| tick + PEACE < self.now) {
                let mended = fighter.health + fighter.full_health * MENDING * TICK;
                fighter.health = mended.min(fighter.full_health);
            }
            let heeds = !fighter.marching;
            let glances = heeds && (self.now + fighter.id).is_multiple_of(GLANCE);
            if glances {
                self.look_around(field, index);
            }
            let foe = self.fighters[index].foe.and_then(|id| self.enemy_index(id));
            let foe = foe.filter(|foe| self.enemies[*foe].is_exposed());
            self.step(field, index, foe);
            if is_due(&mut self.fighters[index].swing, glances) && heeds {
                self.swing(field, index, foe);
            }
        }
    }

    /// Stops the enemies at hand, and picks the one to fight.
    fn look_around(&mut self, field: &Field, index: usize) {
        let Fighter { id, at, post, owner, arms, foe, .. } = self.fighters[index];
        let troop = &field.realm[arms].troop;
        let is_wall = troop.pace == 0.0;
        let can_hold = |it: &Enemy| {
            let breaks_through = it.patience == 0 || it.dashing > 0 || it.has(EffectKind::Fear);
            !it.is_held() && !breaks_through && (is_wall || !field.realm[it.unit].tramples)
        };
        let mut held = self.enemies.iter().filter(|it| it.held_by == Some(id)).count();
        let (mut best, mut tolls) = (None, 0);
        for enemy in &mut self.enemies {
            let near = enemy.at.is_within(LEASH, post) || enemy.held_by == Some(id);
            if !near || !enemy.can_be_aimed_at() || enemy.armour == Armour::Flying {
                continue;
            }
            if held < troop.holds.into() && enemy.at.is_within(GRIP, at) && can_hold(enemy) {
                (enemy.held_by, held) = (Some(id), held + 1);
                if troop.toll > 0 && !std::mem::replace(&mut enemy.paid_toll, true) {
                    tolls += troop.toll;
                }
            }
            // Its own captives first, then whoever is still walking, then whoever others hold.
            let mine = enemy.held_by == Some(id);
            let rank = (!mine, !can_hold(enemy), Some(enemy.id) != foe, enemy.remaining);
            if best.is_none_or(|(other, _)| rank < other) {
                best = Some((rank, enemy.id));
            }
        }
        self.fighters[index].foe = best.map(|(_, id)| id);
        if tolls > 0 {
            self.credit(owner, at, tolls);
        }
    }

    fn step(&mut self, field: &Field, index: usize, foe: Option<usize>) {
        let fighter = &mut self.fighters[index];
        let troop = &field.realm[fighter.arms].troop;
        // One who shoots waits for the enemy to come.
        let foe = foe.map(|foe| &self.enemies[foe]);
        let foe = foe.filter(|it| troop.reach == 0.0 || it.held_by == Some(fighter.id));
        let goal = foe.map_or(fighter.post, |foe| {
            let side = if fighter.at.x < foe.at.x { -ARMS_LENGTH } else { ARMS_LENGTH };
            foe.at + Point::new(side, RANKS[usize::from(fighter.rank) % RANKS.len()][1] / 2.0)
        });
        let ahead = foe.map_or(goal, |foe| foe.at).x - fighter.at.x;
        if ahead.abs() > 1.0 {
            fighter.faces_left = ahead < 0.0;
        }
        fighter.at = fighter.at.towards(goal, troop.pace * TICK);
        fighter.marching &= !fighter.at.is_within(GRIP, fighter.post);
    }

    fn swing(&mut self, field: &Field, index: usize, foe: Option<usize>) {
        let Fighter { at, owner, arms: id, last_foe, .. } = self.fighters[index];
        let arms = &field.realm[id];
        let at_hand = foe.filter(|foe| self.enemies[*foe].at.is_within(GRIP + 1.0, at));
        let afar = || self.targets(arms, (at, arms.troop.reach), Aim::First, 1).pop();
        let target = if arms.troop.reach > 0.0 { at_hand.or_else(afar) } else { at_hand };
        let Some(target) = target.filter(|_| arms.attacks()) else { return };
        let boost = match owner {
            Owner::Slot(slot) => self.towers[usize::from(slot)].as_ref().map(|it| it.boost),
            Owner::Hero => Some(Boost { damage: self.hero_strength(), ..Boost::NONE }),
            Owner::Camp => None,
        };
        let (boost, enemy) = (boost.unwrap_or(Boost::NONE), &self.enemies[target]);
        let ambush = if last_foe == Some(enemy.id) { 0.0 } else { arms.ambush };
        let blow = Blow::new(id, owner, boost).times(1.0 + ambush / 100.0);
        let fighter = &mut self.fighters[index];
        (fighter.last_foe, fighter.struck) = (Some(enemy.id), Some(self.now));
        fighter.faces_left = enemy.at.x < at.x;
        fighter.swing = ticks(arms.every / boost.haste);
        if at_hand.is_some() {
            self.events.push(Event::Clash);
            self.land(field, blow, enemy.at, Some(target));
        } else {
            self.events.push(Event::Fired { arms: id });
            self.shoot(blow, at, target);
        }
    }
}
