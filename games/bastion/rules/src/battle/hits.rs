//! What a blow does where it lands.

use serde::Serialize;

use super::{Battle, Boost, Event, Field, Owner};
use crate::content::{Arms, ArmsId, DamageType, EffectKind};
use crate::geometry::Point;

/// How far a hit jumps from one enemy to the next, and the share of its force that it keeps.
const JUMP: (f32, f32) = (36.0, 0.75);
/// A share of the target's health counts this much less against a boss.
const BOSS_GIANT: f32 = 0.25;

/// One attack on its way.
#[derive(Clone, Copy, Debug, Serialize)]
pub(super) struct Blow {
    pub arms: ArmsId,
    pub owner: Owner,
    /// What the damage is multiplied by.
    pub force: f32,
    enchanter: Option<ArmsId>,
}

impl Blow {
    pub fn new(arms: ArmsId, owner: Owner, boost: Boost) -> Self {
        Self { arms, owner, force: boost.damage, enchanter: boost.enchanter }
    }

    pub fn times(self, factor: f32) -> Self {
        Self { force: self.force * factor, ..self }
    }
}

impl Battle {
    pub(super) fn chance(&mut self, percent: f32) -> bool {
        percent > 0.0 && self.random.range(0.0, 100.0) < percent
    }

    /// The enemies that `arms` can hurt within `radius` of `at`, hidden ones too.
    pub(super) fn caught(&self, arms: &Arms, at: Point, radius: f32) -> Vec<usize> {
        let enemies = self.enemies.iter().enumerate();
        let inside = enemies.filter(|(_, it)| it.at.is_within(radius, at) && it.is_exposed());
        inside.filter(|(_, it)| arms.reaches(it.armour)).map(|(index, _)| index).collect()
    }

    /// Lands a blow at `at`, on `target` if there is one. Nobody is hit twice by it. Gives those
    /// who were hit, in order.
    pub(super) fn land(
        &mut self,
        field: &Field,
        blow: Blow,
        at: Point,
        target: Option<usize>,
    ) -> Vec<usize> {
        let arms = &field.realm[blow.arms];
        let mut struck =
            if arms.splash > 0.0 { self.caught(arms, at, arms.splash) } else { Vec::new() };
        struck.extend(target.filter(|target| !struck.contains(target)));
        struck.sort_unstable();
        struck.iter().for_each(|index| self.hit(field, blow, *index));
        let (mut from, mut weaker) = (at, blow);
        for _ in 0..arms.chain {
            let gap = |index: &usize| self.enemies[*index].at.distance(from);
            let near = self.caught(arms, from, JUMP.0).into_iter();
            let fresh =
                near.filter(|it| !self.enemies[*it].hidden && struck.binary_search(it).is_err());
            let Some(next) = fresh.min_by(|a, b| gap(a).total_cmp(&gap(b))) else { break };
            let to = self.enemies[next].at;
            self.events.push(Event::Ray { arms: blow.arms, from, to });
            (from, weaker) = (to, weaker.times(JUMP.1));
            self.hit(field, weaker, next);
            struck.insert(struck.partition_point(|it| *it < next), next);
        }
        self.lay_patch(field, blow, at);
        struck
    }

    /// Hits one enemy, with every effect of the blow.
    pub(super) fn hit(&mut self, field: &Field, blow: Blow, index: usize) {
        let (realm, arms) = (&field.realm, &field.realm[blow.arms]);
        let critical = self.chance(arms.crit);
        let enemy = &mut self.enemies[index];
        let boss = realm[enemy.unit].boss;
        let giant =
            enemy.health.max(0.0) * arms.giant / 100.0 * if boss { BOSS_GIANT } else { 1.0 };
        let mut damage = arms.damage * blow.force + giant;
        if critical {
            damage *= realm.laws.crit_damage / 100.0;
            self.events.push(Event::Critical { at: enemy.at });
        }
        if damage > 0.0 {
            enemy.hurt = Some(self.now);
        }
        self.wound(field, index, (damage, Some(arms.damage_type)), blow.owner);

        let enemy = &mut self.enemies[index];
        let enchant = blow.enchanter.and_then(|id| realm[id].aura.as_ref()?.enchant);
        // A missile may land after its tower was sold, and then holds nobody.
        let spells = [field.camp().skill, field.camp().power];
        let orphan = blow.owner == Owner::Camp && !spells.contains(&blow.arms);
        for effect in arms.effects.iter().copied().chain(enchant) {
            if !(orphan && matches!(effect.kind, EffectKind::Root | EffectKind::Cage)) {
                enemy.effects.add(effect, blow.owner, &realm.laws);
            }
        }
        if arms.burst > 0.0 {
            enemy.burst = Some(blow);
        }
        if !boss && enemy.health < enemy.full_health * arms.execute / 100.0 {
            let rest = enemy.health;
            self.wound(field, index, (rest, None), blow.owner);
        }
    }

    /// Takes health from an enemy. Damage of no type ignores armour.
    pub(super) fn wound(
        &mut self,
        field: &Field,
        index: usize,
        (damage, kind): (f32, Option<DamageType>),
        owner: Owner,
    ) {
        let enemy = &mut self.enemies[index];
        if enemy.health <= 0.0 || damage <= 0.0 {
            return;
        }
        let mut percent = kind.map_or(100.0, |it| field.realm.laws.table.percent(it, enemy.armour));
        if percent < 100.0 {
            percent +=
                (100.0 - percent) * enemy.effects.power(EffectKind::Sunder).min(100.0) / 100.0;
        }
        let marked = 1.0 + enemy.effects.power(EffectKind::Mark) / 100.0;
        let dealt = (damage * (percent / 100.0) * marked).min(enemy.health);
        enemy.health -= dealt;
        match owner {
            Owner::Slot(slot) => {
                if let Some(tower) = &mut self.towers[usize::from(slot)] {
                    tower.dealt += dealt;
                }
            }
            Owner::Hero => self.train_hero(dealt),
            Owner::Camp => {}
        }
    }
}
