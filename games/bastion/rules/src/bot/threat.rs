//! What is coming, as far as the preview and the waves already met tell.

use super::survey::PATHS;
use crate::Seen;
use crate::content::{Armour, Unit, Wave};

/// The four armours, then the stealthy.
pub const CLASSES: usize = 5;
pub const STEALTHY: usize = 4;
/// The speed of an ordinary walker.
pub const MARCH: f32 = 24.0;
/// From this health on, an attacker is a target by itself rather than one of a crowd.
const GIANT: f32 = 600.0;
/// How much more a boss's health counts, since one leak may lose the battle.
const BOSS: f32 = 1.6;

/// One figure for each class of attacker on each path.
pub type Table = [[f32; CLASSES]; PATHS];

#[derive(Clone, Default)]
pub struct Threat {
    /// Health to be taken, counting for more the faster it moves.
    pub mass: Table,
    pub heads: f32,
    pub health: f32,
    /// The part of each class's mass that is giants'.
    giants: [f32; CLASSES],
}

impl Threat {
    pub fn of(seen: Seen<'_>, wave: Option<&Wave>) -> Self {
        let mut threat = Self::default();
        for group in wave.into_iter().flatten() {
            let heads = f32::from(group.count) / group.paths.len() as f32;
            for path in group.paths.clone() {
                threat.add(seen, &seen.realm()[group.unit], path, heads);
            }
        }
        threat
    }

    /// A little of everything on every path, `health` in all: what a later wave might bring.
    pub fn unknown(seen: Seen<'_>, health: f32) -> Self {
        let mut threat = Self::default();
        let walkers = [0.3, 0.35, 0.13, 0.0, 0.06];
        let flyers = [0.0, 0.0, 0.0, 0.16, 0.0];
        for (flying, shares) in [(false, walkers), (true, flyers)] {
            let paths = seen.map().routes(flying);
            let each = health / paths.len() as f32;
            threat.mass[paths].fill(shares.map(|share| share * each));
        }
        threat
    }

    fn add(&mut self, seen: Seen<'_>, unit: &Unit, path: usize, heads: f32) {
        let health = unit.health * seen.toughness() * heads;
        let armours = seen.realm().armours(unit);
        let danger = (unit.speed / MARCH).sqrt() * if unit.boss { BOSS } else { 1.0 };
        for armour in &armours {
            let hides = unit.stealth && *armour != Armour::Flying;
            let class = if hides { STEALTHY } else { *armour as usize };
            let mass = health * danger / armours.len() as f32;
            self.mass[path][class] += mass;
            self.giants[class] += if unit.health >= GIANT { mass } else { 0.0 };
        }
        self.heads += heads;
        self.health += health;
    }

    /// The share of `class` that is giants.
    pub fn giants(&self, class: usize) -> f32 {
        self.giants[class] / self.mass.iter().map(|row| row[class]).sum::<f32>().max(1.0)
    }

    /// Keeps `share` of itself, and takes the rest from `other`.
    pub fn blend(&mut self, share: f32, other: &Self) {
        let mix = |own: &mut f32, other: f32| *own = *own * share + other * (1.0 - share);
        let masses = self.mass.iter_mut().flatten().zip(other.mass.iter().flatten());
        masses.for_each(|(own, other)| mix(own, *other));
        mix(&mut self.heads, other.heads);
        mix(&mut self.health, other.health);
        self.giants.iter_mut().zip(other.giants).for_each(|(own, other)| mix(own, other));
    }

    /// The share of what a defence can deal that beating this takes.
    pub fn load(&self, dealt: &Table) -> f32 {
        let pairs = self.mass.iter().flatten().zip(dealt.iter().flatten());
        pairs.map(|(mass, dealt)| mass / dealt).sum()
    }
}
