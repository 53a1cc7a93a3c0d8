//! Ground that hurts: patches left by hits, and the map's vents.

use serde::Serialize;

use super::hits::Blow;
use super::{Battle, Event, Field, Owner, TICK, run_down, ticks};
use crate::content::{Armour, ArmsId, DamageType, Effect, EffectKind, Zone, ZoneKind};
use crate::geometry::Point;

/// Ticks between two bites of a patch.
const BITE: u32 = 15;
/// With this many patches on the ground, a new one replaces the oldest.
const MOST_PATCHES: usize = 128;

#[derive(Clone, Debug, Serialize)]
pub struct Patch {
    pub at: Point,
    /// Until it is gone.
    pub ticks: u32,
    pub(super) blow: Blow,
}

impl Patch {
    pub fn arms(&self) -> ArmsId {
        self.blow.arms
    }
}

impl Battle {
    pub(super) fn lay_patch(&mut self, field: &Field, blow: Blow, at: Point) {
        let Some(stats) = &field.realm[blow.arms].patch else { return };
        // Laid again on the same spot, a patch is renewed rather than doubled.
        self.patches.retain(|it| it.blow.arms != blow.arms || !it.at.is_within(stats.radius, at));
        if self.patches.len() >= MOST_PATCHES {
            self.patches.remove(0);
        }
        self.patches.push(Patch { at, ticks: ticks(stats.lasts), blow });
    }

    fn walkers_in(&self, at: Point, radius: f32) -> Vec<usize> {
        let inside = |index: &usize| {
            let enemy = &self.enemies[*index];
            enemy.at.is_within(radius, at) && enemy.is_exposed() && enemy.armour != Armour::Flying
        };
        (0..self.enemies.len()).filter(inside).collect()
    }

    /// The vent that erupts next, and the ticks until it does.
    pub(super) fn next_vent(&self) -> Option<(&Zone, u32)> {
        let vents = self.field.map().zones.iter().filter(|zone| zone.kind == ZoneKind::Vent);
        let every = ticks(self.field.realm.laws.vent_every);
        let turn = self.now.div_ceil(every);
        let vent = vents.clone().nth(turn.checked_rem(vents.count() as u32)? as usize)?;
        self.is_under_attack().then_some((vent, turn * every - self.now))
    }

    pub(super) fn work_ground(&mut self, field: &Field) {
        self.patches.retain_mut(|patch| !run_down(&mut patch.ticks));
        if self.now.is_multiple_of(BITE) {
            self.patches.clone().iter().for_each(|patch| self.bite(field, patch));
        }
        let Some((&Zone { at, radius, .. }, 0)) = self.next_vent() else { return };
        let (radius, damage) = (radius.into(), field.realm.laws.vent_damage);
        self.events.push(Event::Eruption { at });
        for index in self.walkers_in(at, radius) {
            self.wound(field, index, (damage, Some(DamageType::Fire)), Owner::Camp);
        }
        for index in 0..self.fighters.len() {
            if self.fighters[index].at.is_within(radius, at) {
                self.wound_fighter(field, index, damage);
            }
        }
    }

    fn bite(&mut self, field: &Field, patch: &Patch) {
        let (blow, arms) = (patch.blow, &field.realm[patch.blow.arms]);
        let Some(stats) = &arms.patch else { return };
        let seconds = BITE as f32 * TICK;
        let slow = Effect { kind: EffectKind::Slow, power: stats.slow, seconds: seconds * 1.5 };
        for index in self.walkers_in(patch.at, stats.radius) {
            let damage = stats.damage * blow.force * seconds;
            self.wound(field, index, (damage, Some(arms.damage_type)), blow.owner);
            if stats.slow > 0.0 {
                self.enemies[index].effects.add(slow, blow.owner, &field.realm.laws);
            }
        }
    }
}
