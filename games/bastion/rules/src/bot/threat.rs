//! What is coming, as far as the preview and the waves already met tell.

use super::survey::PATHS;
use crate::Seen;
use crate::content::{Armour, Unit, Wave};

/// The four armours, then the stealthy.
pub const CLASSES: usize = 5;
pub const STEALTHY: usize = 4;
/// The speed of an ordinary walker.
pub const MARCH: f32 = 24.0;

/// One figure for each class of attacker on each path.
pub type Table = [[f32; CLASSES]; PATHS];

#[derive(Clone, Default)]
pub struct Threat {
    /// Health to be taken, counting for more the faster it moves.
    pub mass: Table,
    pub heads: f32,
    pub health: f32,
    /// The part of `health` that is bosses'.
    pub giants: f32,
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
        let walkers = [0.4, 0.3, 0.12, 0.0, 0.03];
        let flyers = [0.0, 0.0, 0.0, 0.1, 0.0];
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
        for armour in &armours {
            let hides = unit.stealth && *armour != Armour::Flying;
            let class = if hides { STEALTHY } else { *armour as usize };
            self.mass[path][class] += health * (unit.speed / MARCH).sqrt() / armours.len() as f32;
        }
        self.heads += heads;
        self.health += health;
        self.giants += if unit.boss { health } else { 0.0 };
    }

    /// Keeps `share` of itself, and takes the rest from `other`.
    pub fn blend(&mut self, share: f32, other: &Self) {
        let mix = |own: &mut f32, other: f32| *own = *own * share + other * (1.0 - share);
        let masses = self.mass.iter_mut().flatten().zip(other.mass.iter().flatten());
        masses.for_each(|(own, other)| mix(own, *other));
        mix(&mut self.heads, other.heads);
        mix(&mut self.health, other.health);
        mix(&mut self.giants, other.giants);
    }

    /// The share of what a defence can deal that beating this takes.
    pub fn load(&self, dealt: &Table) -> f32 {
        let pairs = self.mass.iter().flatten().zip(dealt.iter().flatten());
        pairs.map(|(mass, dealt)| mass / dealt).sum()
    }
}
