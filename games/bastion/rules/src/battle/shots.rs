//! Missiles in flight.

use serde::Serialize;

use super::hits::Blow;
use super::{Battle, Event, Field, TICK};
use crate::content::{ArmsId, DamageType};
use crate::geometry::Point;

/// Pixels that a bolt flies in a tick.
const BOLT_SPEED: f32 = 4.0;
const LOB_TICKS: u32 = 45;
/// How far a piercing bolt goes on past its target, and half the width of its path.
const PIERCING: (f32, f32) = (60.0, 8.0);

#[derive(Clone, Debug, Serialize)]
pub struct Shot {
    /// Nothing for one that falls from the sky.
    pub from: Option<Point>,
    pub to: Point,
    /// Ticks since it left, and of its whole flight.
    pub age: u32,
    pub flight: u32,
    /// The id of the enemy that it follows.
    pub target: Option<u32>,
    pub(super) blow: Blow,
}

impl Shot {
    pub fn arms(&self) -> ArmsId {
        self.blow.arms
    }
}

impl Battle {
    pub(super) fn shoot(&mut self, blow: Blow, from: Point, target: usize) {
        let (to, target) = (self.enemies[target].at, Some(self.enemies[target].id));
        let flight = 4 + (from.distance(to) / BOLT_SPEED) as u32;
        self.shots.push(Shot { from: Some(from), to, age: 0, flight, target, blow });
    }

    /// Throws at the place that `target` will have reached if it keeps its pace.
    pub(super) fn lob(&mut self, field: &Field, blow: Blow, from: Point, target: usize) {
        let enemy = &self.enemies[target];
        let ahead = enemy.along + enemy.speed(field) * TICK * LOB_TICKS as f32;
        let (goal, _) = field.map().paths[usize::from(enemy.path)].place(ahead, enemy.lane);
        let to = self.scattered(goal, field.realm[blow.arms].scatter);
        self.shots.push(Shot {
            from: Some(from),
            to,
            age: 0,
            flight: LOB_TICKS,
            target: None,
            blow,
        });
    }

    /// Any place within `radius` of `at`.
    pub(super) fn scattered(&mut self, at: Point, radius: f32) -> Point {
        loop {
            let offset = Point::new(self.random.range(-1.0, 1.0), self.random.range(-1.0, 1.0));
            if offset.dot(offset) <= 1.0 {
                return at + offset * radius;
            }
        }
    }

    pub(super) fn move_shots(&mut self, field: &Field) {
        let mut shots = std::mem::take(&mut self.shots);
        shots.retain_mut(|shot| {
            let target = shot.target.and_then(|id| self.enemy_index(id));
            let target = target.filter(|index| self.enemies[*index].is_exposed());
            shot.to = target.map_or(shot.to, |index| self.enemies[index].at);
            shot.age += 1;
            if shot.age >= shot.flight {
                self.arrive(field, shot, target);
            }
            shot.age < shot.flight
        });
        self.shots = shots;
    }

    fn arrive(&mut self, field: &Field, shot: &Shot, target: Option<usize>) {
        let (blow, at, arms) = (shot.blow, shot.to, &field.realm[shot.blow.arms]);
        let dodge = target.map_or(0.0, |index| field.realm[self.enemies[index].unit].dodge);
        if arms.damage_type != DamageType::Magic && arms.splash == 0.0 && self.chance(dodge) {
            self.events.push(Event::Dodged { at });
            return;
        }
        self.events.push(Event::Impact { arms: blow.arms, at });
        let struck = self.land(field, blow, at, target);
        let Some(from) = shot.from.filter(|_| arms.pierce) else { return };
        let (heading, (length, width)) = (from.heading(at), PIERCING);
        self.events.push(Event::Ray { arms: blow.arms, from: at, to: at + heading * length });
        for index in self.caught(arms, at, length) {
            let place = self.enemies[index].at;
            let nearest = at + heading * (place - at).dot(heading).max(0.0);
            if struck.binary_search(&index).is_err() && nearest.is_within(width, place) {
                self.hit(field, blow, index);
            }
        }
    }
}
