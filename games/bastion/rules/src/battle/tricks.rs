//! What some attackers do every few seconds.

use super::{Battle, CROWD, Enemy, Event, Field, Owner, run_down, ticks};
use crate::content::{Armour, Effect, EffectKind, Trick, TrickKind};
use crate::geometry::Point;

/// No trick carries an enemy nearer to the gate than this, so the last stretch is always fought.
const LAST_STRETCH: f32 = 60.0;

impl Battle {
    pub(super) fn play_trick(&mut self, field: &Field, index: usize) {
        let enemy = &mut self.enemies[index];
        let Some(trick) = &field.realm[enemy.unit].trick else { return };
        // Thorns may have killed it earlier in this tick.
        if enemy.health <= 0.0 || !run_down(&mut enemy.trick) {
            return;
        }
        enemy.trick = ticks(trick.every);
        let at = enemy.at;
        if let Some(to) = self.land_trick(field, index, trick) {
            self.events.push(Event::Trick { kind: trick.kind, at, to });
        }
    }

    /// Where the trick lands; nothing if it has nothing to work on.
    fn land_trick(&mut self, field: &Field, index: usize, trick: &Trick) -> Option<Point> {
        let enemy = &mut self.enemies[index];
        let (id, at) = (enemy.id, enemy.at);
        let leap = Some(trick.power.min(enemy.remaining - LAST_STRETCH)).filter(|it| *it > 0.0);
        let near = |other: &&mut Enemy| other.is_exposed() && other.at.is_within(trick.range, at);
        let haste = Effect { kind: EffectKind::Haste, power: trick.power, seconds: trick.seconds };
        match trick.kind {
            TrickKind::Burrow => (enemy.underground, enemy.held_by) = (leap?, None),
            TrickKind::Blink => {
                enemy.advance(field, leap?);
                enemy.effects.cleanse();
                (enemy.before, enemy.held_by) = (enemy.at, None);
                return Some(enemy.at);
            }
            TrickKind::Regrow if enemy.has(EffectKind::Burn) => return None,
            TrickKind::Regrow => enemy.heal(trick.power).then_some(())?,
            TrickKind::Heal => {
                let others = self.enemies.iter_mut().filter(near).filter(|it| it.id != id);
                others.fold(false, |any, other| other.heal(trick.power) | any).then_some(())?;
            }
            TrickKind::Frenzy | TrickKind::Gallop => {
                for other in self.enemies.iter_mut().filter(near) {
                    if trick.kind == TrickKind::Gallop {
                        (other.dashing, other.held_by) = (ticks(trick.seconds), None);
                    } else if other.id == id {
                        continue;
                    }
                    other.effects.add(haste, Owner::Camp, &field.realm.laws);
                }
            }
            TrickKind::Shift => match enemy.armour {
                Armour::Flying => return None,
                Armour::Armoured => enemy.armour = Armour::Warded,
                Armour::Light | Armour::Warded => enemy.armour = Armour::Armoured,
            },
            TrickKind::Steal => {
                let gold = Some(self.gold.min(trick.power as u32)).filter(|it| *it > 0)?;
                self.gold -= gold;
                enemy.stolen = enemy.stolen.saturating_add(gold);
                self.events.push(Event::Robbed { at, gold });
            }
            TrickKind::Hurl => {
                let towers = self.towers.iter_mut().zip(&field.map().slots);
                let (tower, slot) = towers
                    .filter_map(|(tower, slot)| Some((tower.as_mut()?, slot.at)))
                    .filter(|(tower, slot)| tower.stunned == 0 && slot.is_within(trick.range, at))
                    .max_by_key(|(tower, _)| tower.invested)?;
                tower.stunned = ticks(trick.seconds);
                enemy.struck = Some(self.now);
                return Some(slot);
            }
            TrickKind::Summon => {
                let (path, along, wave) = (enemy.path, enemy.along, enemy.wave);
                let fits = self.enemies.len() + usize::from(trick.count) <= CROWD;
                let unit = field.realm.unit_named(&trick.unit).filter(|_| fits)?;
                for place in 1..=trick.count {
                    self.spawn(field, unit, (path, along - 7.0 * f32::from(place)), wave);
                }
            }
        }
        Some(at)
    }
}

impl Enemy {
    /// Says whether it needed any.
    fn heal(&mut self, health: f32) -> bool {
        let hurt = self.health < self.full_health;
        self.health = (self.health + health).min(self.full_health);
        hurt
    }
}
