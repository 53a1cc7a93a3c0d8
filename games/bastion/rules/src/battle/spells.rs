//! The hero's orders, growth and skill, and the camp's power.

use std::collections::BTreeSet;

use serde::Serialize;

use super::hits::Blow;
use super::{Battle, Boost, Enemy, Event, Field, Owner, Refusal, Shot, ticks};
use crate::content::{ArmsId, Weapon};
use crate::geometry::Point;

/// How far from the gate the hero first stands.
const GUARD_POST: f32 = 50.0;
/// How far from the middle of a road a fighter may be sent.
const VERGE: f32 = 10.0;
/// The ticks until the first missile of a spell lands, and over which the rest follow.
const RAIN: (u32, u32) = (24, 70);
/// Pixels that a stampede covers in a tick.
const GALLOP: f32 = 2.0;

/// Riders who sweep a road, against the flow.
#[derive(Clone, Debug, Serialize)]
pub struct Stampede {
    pub road: u8,
    pub along: f32,
    until: f32,
    /// The ids of those already hit.
    struck: BTreeSet<u32>,
    blow: Blow,
}

impl Stampede {
    pub fn arms(&self) -> ArmsId {
        self.blow.arms
    }
}

impl Battle {
    pub(super) fn enlist_hero(&mut self, field: &Field) {
        let road = &field.map().roads()[0];
        let (post, _) = road.place(road.length() - GUARD_POST, 0.0);
        self.enlist(field, field.camp().hero, Owner::Hero, (post, post));
    }

    pub(super) fn hero_level(&self) -> u8 {
        let levels = self.field.realm.laws.hero_levels.iter();
        1 + levels.filter(|needed| self.experience >= **needed).count() as u8
    }

    /// What the hero's health and damage are multiplied by.
    pub(super) fn hero_strength(&self) -> f32 {
        1.0 + f32::from(self.hero_level() - 1) * self.field.realm.laws.hero_growth / 100.0
    }

    pub(super) fn train_hero(&mut self, experience: f32) {
        let before = self.hero_level();
        self.experience += experience;
        if self.hero_level() > before {
            let health =
                self.field.realm[self.fighters[0].arms].troop.health * self.hero_strength();
            let hero = &mut self.fighters[0];
            (hero.health, hero.full_health) = (if hero.is_up() { health } else { 0.0 }, health);
            self.events.push(Event::HeroLevel { level: self.hero_level() });
        }
    }

    /// The nearest place to `goal` that is on a road.
    pub(super) fn standing_place(&self, goal: Point) -> Option<Point> {
        let road = self.field.map().road_point(goal, |_| true).filter(|_| goal.is_in_world())?;
        Some(road.towards(goal, VERGE))
    }

    pub(super) fn send_hero(&mut self, field: &Field, goal: Point) -> Result<(), Refusal> {
        let post = self.standing_place(goal).ok_or(Refusal::OutOfReach)?;
        if !self.fighters[0].is_up() {
            return Err(Refusal::HeroDown);
        }
        self.regroup(field, Owner::Hero, post);
        Ok(())
    }

    pub(super) fn use_skill(&mut self, field: &Field) -> Result<(), Refusal> {
        let (hero, skill) = (&self.fighters[0], field.camp().skill);
        if !hero.is_up() {
            return Err(Refusal::HeroDown);
        }
        if self.skill_ticks > 0 {
            return Err(Refusal::Recharging);
        }
        let (arms, at) = (&field.realm[skill], hero.at);
        let reaches = |enemy: &Enemy| enemy.at.is_within(arms.range + arms.splash, at);
        if arms.weapon != Weapon::Troop && !self.enemies.iter().any(reaches) {
            return Err(Refusal::NoTarget);
        }
        let blow = Blow::new(skill, Owner::Hero, Boost::NONE);
        self.skill_ticks = ticks(field.realm[skill].recharge);
        self.fighters[0].struck = Some(self.now);
        self.cast(field, blow.times(self.hero_strength()), at);
        Ok(())
    }

    pub(super) fn use_power(&mut self, field: &Field, at: Point) -> Result<(), Refusal> {
        if self.power_ticks > 0 {
            return Err(Refusal::Recharging);
        }
        if !at.is_in_world() {
            return Err(Refusal::OutOfReach);
        }
        let power = field.camp().power;
        self.power_ticks = ticks(field.realm[power].recharge);
        self.cast(field, Blow::new(power, Owner::Camp, Boost::NONE), at);
        Ok(())
    }

    fn cast(&mut self, field: &Field, blow: Blow, at: Point) {
        let arms = &field.realm[blow.arms];
        self.events.push(Event::Cast { arms: blow.arms, at });
        match arms.weapon {
            Weapon::Lob => {
                let count = u32::from(arms.missiles());
                for place in 0..count {
                    // The first always lands where it was aimed.
                    let to = if place == 0 { at } else { self.scattered(at, arms.range) };
                    let flight = RAIN.0 + RAIN.1 * place / count;
                    self.shots.push(Shot { from: None, to, age: 0, flight, target: None, blow });
                }
            }
            Weapon::Troop => {
                // They relieve those that the spell called last time, so that no army builds up.
                let earlier = self.fighters.iter_mut().filter(|it| it.arms == blow.arms);
                earlier.for_each(|it| it.leaves = Some(self.now));
                let post = self.standing_place(at).unwrap_or(at);
                self.enlist(field, blow.arms, Owner::Camp, (post, post));
            }
            Weapon::Stampede => {
                let Some((road, middle)) = field.map().nearest_road(at, |_| true) else { return };
                let (along, until) = (middle + arms.range / 2.0, middle - arms.range / 2.0);
                self.stampedes.push(Stampede { road, along, until, struck: BTreeSet::new(), blow });
            }
            _ => self.pulse(field, blow, at, arms.range),
        }
    }

    pub(super) fn move_stampedes(&mut self, field: &Field) {
        let mut stampedes = std::mem::take(&mut self.stampedes);
        for stampede in &mut stampedes {
            stampede.along -= GALLOP;
            let arms = &field.realm[stampede.blow.arms];
            let (at, _) = field.map().paths[usize::from(stampede.road)].place(stampede.along, 0.0);
            for index in self.caught(arms, at, arms.splash) {
                if stampede.struck.insert(self.enemies[index].id) {
                    self.hit(field, stampede.blow, index);
                }
            }
        }
        stampedes.retain(|stampede| stampede.along > stampede.until);
        self.stampedes = stampedes;
    }
}
