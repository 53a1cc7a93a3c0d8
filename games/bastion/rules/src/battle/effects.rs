//! The effects on one enemy. Each keeps its own timer, and the strongest of a kind applies.

use serde::{Deserialize, Serialize};

use super::{Owner, run_down, ticks};
use crate::content::{Effect, EffectKind, Laws};

/// A stun, root or fear that would last fewer ticks is shrugged off.
const SHORTEST: u32 = 9;
/// No content gives an effect more seconds, or more power.
pub(super) const LONGEST: f32 = 600.0;
const STRONGEST: f32 = 100_000.0;
/// How many effects a saved enemy keeps.
const MOST_SAVED: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Active {
    kind: EffectKind,
    pub power: f32,
    ticks: u32,
    pub owner: Owner,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Effects {
    active: Vec<Active>,
    /// The share of its length that the next stun, root or fear lasts.
    weakness: f32,
}

impl Effects {
    pub fn new(weakness: f32) -> Self {
        Self { active: Vec::new(), weakness }
    }

    /// Takes over what is sound in `saved`, on a map with so many `slots`.
    pub fn restore(&mut self, saved: &Self, slots: usize) {
        let is_sound = |it: &&Active| {
            let is_stray = matches!(it.owner, Owner::Slot(slot) if usize::from(slot) >= slots);
            !is_stray && (0.0..=STRONGEST).contains(&it.power) && it.ticks <= ticks(LONGEST)
        };
        self.active = saved.active.iter().filter(is_sound).take(MOST_SAVED).copied().collect();
        self.weakness = self.weakness.min(saved.weakness).max(0.0);
    }

    pub fn add(&mut self, effect: Effect, owner: Owner, laws: &Laws) {
        let Effect { kind, power, seconds } = effect;
        let mut ticks = ticks(seconds);
        if kind.diminishes() {
            ticks = (ticks as f32 * self.weakness) as u32;
            if ticks < SHORTEST || self.has(kind) {
                return;
            }
            self.weakness *= laws.diminish / 100.0;
        }
        let new = Active { kind, power, ticks, owner };
        match self.active.iter_mut().find(|it| it.kind == kind && it.power == power) {
            Some(same) if same.ticks < ticks => *same = new,
            None if ticks > 0 => self.active.push(new),
            _ => {}
        }
    }

    pub fn has(&self, kind: EffectKind) -> bool {
        self.active.iter().any(|it| it.kind == kind)
    }

    pub fn strongest(&self, kind: EffectKind) -> Option<Active> {
        let of_kind = self.active.iter().filter(|it| it.kind == kind);
        of_kind.max_by(|a, b| a.power.total_cmp(&b.power)).copied()
    }

    pub fn power(&self, kind: EffectKind) -> f32 {
        self.strongest(kind).map_or(0.0, |it| it.power)
    }

    /// It can neither walk, fight nor play a trick.
    pub fn is_helpless(&self) -> bool {
        self.has(EffectKind::Stun) || self.has(EffectKind::Cage)
    }

    /// What speed is multiplied by; negative while it flees.
    pub fn pace(&self, laws: &Laws) -> f32 {
        if self.active.is_empty() {
            return 1.0;
        }
        if self.is_helpless() || self.has(EffectKind::Root) {
            return 0.0;
        }
        let slow = self.power(EffectKind::Slow).min(laws.slowest);
        let pace = (1.0 - slow / 100.0) * (1.0 + self.power(EffectKind::Haste) / 100.0);
        if self.has(EffectKind::Fear) { -pace } else { pace }
    }

    pub fn tick(&mut self) {
        self.active.retain_mut(|it| !run_down(&mut it.ticks));
    }

    pub fn cleanse(&mut self) {
        self.active.clear();
    }

    /// Ends the holds of a tower that is gone. What it set alight burns on, to nobody's credit.
    pub fn free_from(&mut self, owner: Owner) {
        let holds = |it: &Active| matches!(it.kind, EffectKind::Root | EffectKind::Cage);
        self.active.retain(|it| it.owner != owner || !holds(it));
        self.active.iter_mut().filter(|it| it.owner == owner).for_each(|it| it.owner = Owner::Camp);
    }
}
