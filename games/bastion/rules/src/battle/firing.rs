//! Towers at work: choosing targets, attacking and earning.

use super::hits::Blow;
use super::{Aim, Battle, Enemy, Event, Field, Owner, is_due, run_down, ticks};
use crate::content::{Armour, Arms, Weapon};
use crate::geometry::Point;

/// Seconds of attack between two payments of a tower's `income`.
pub const PAYDAY: f32 = 5.0;
/// Ticks until a tower with nothing to attack looks again.
const GLANCE: u32 = 3;
/// How near to a trap an enemy must step.
const TRIGGER: f32 = 9.0;
/// How many hits in a row a `ramp` counts.
const LONGEST_STREAK: u8 = 10;

impl Battle {
    pub(super) fn work_towers(&mut self, field: &Field) {
        let under_attack = self.is_under_attack();
        for (slot, place) in field.map().slots.iter().enumerate() {
            let Some(tower) = &mut self.towers[slot] else { continue };
            if !run_down(&mut tower.stunned) {
                continue;
            }
            let arms = &field.realm[tower.arms];
            let ready = is_due(&mut tower.reload, self.now % GLANCE == slot as u32 % GLANCE);
            tower.toil += u32::from(under_attack && arms.income > 0);
            if tower.toil >= ticks(PAYDAY) {
                (tower.toil, tower.worked) = (0, Some(self.now));
                self.credit(Owner::Slot(slot as u8), place.at, arms.income);
            }
            if ready && under_attack {
                self.attack(field, slot);
            }
        }
    }

    /// Pays gold that a tower has earned at `at`.
    pub(super) fn credit(&mut self, owner: Owner, at: Point, gold: u32) {
        if let Owner::Slot(slot) = owner
            && let Some(tower) = &mut self.towers[usize::from(slot)]
        {
            tower.earned = tower.earned.saturating_add(gold);
        }
        self.earn(gold);
        self.events.push(Event::Income { at, gold });
    }

    /// The best `count` enemies that `arms` can aim at from `from`, the best first.
    pub(super) fn targets(
        &self,
        arms: &Arms,
        (from, range): (Point, f32),
        aim: Aim,
        count: u8,
    ) -> Vec<usize> {
        let rank = |enemy: &Enemy| {
            // A hold is wasted on whoever is in it already.
            let spent = arms.effects.iter().any(|it| it.kind.diminishes() && enemy.has(it.kind));
            let order = match aim {
                Aim::First => enemy.remaining,
                Aim::Last => -enemy.remaining,
                Aim::Strongest => -enemy.health,
                Aim::Nearest => enemy.at.distance(from),
            };
            (spent, order)
        };
        let mut best: Vec<((bool, f32), usize)> = Vec::new();
        for (index, enemy) in self.enemies.iter().enumerate() {
            if enemy.at.is_within(range, from)
                && enemy.can_be_aimed_at()
                && arms.reaches(enemy.armour)
            {
                let rank = rank(enemy);
                best.insert(best.partition_point(|(other, _)| *other <= rank), (rank, index));
                best.truncate(count.into());
            }
        }
        best.into_iter().map(|(_, index)| index).collect()
    }

    fn attack(&mut self, field: &Field, slot: usize) {
        let Some(tower) = &self.towers[slot] else { return };
        let (arms, from) = (&field.realm[tower.arms], field.map().slots[slot].at);
        let (range, rally) = (tower.boost.range(arms), tower.rally);
        let targets = match arms.weapon {
            Weapon::None | Weapon::Troop | Weapon::Stampede => return,
            Weapon::Trap => {
                let mut near = self.caught(arms, rally, TRIGGER);
                near.retain(|index| self.enemies[*index].armour != Armour::Flying);
                near
            }
            Weapon::Pulse => self.caught(arms, from, range),
            Weapon::Bolt | Weapon::Beam | Weapon::Lob => {
                self.targets(arms, (from, range), tower.aim, arms.missiles())
            }
        };
        let (Some(&first), Some(tower)) = (targets.first(), &mut self.towers[slot]) else { return };
        let Enemy { id, ref mut ambushed, .. } = self.enemies[first];
        let ambush = if *ambushed & 1 << slot == 0 { arms.ambush } else { 0.0 };
        *ambushed |= 1 << slot;
        let again = tower.streak.filter(|(last, _)| *last == id);
        let streak = again.map_or(0, |(_, times)| (times + 1).min(LONGEST_STREAK));
        let bonus = ambush + arms.ramp * f32::from(streak);
        let blow = Blow::new(tower.arms, Owner::Slot(slot as u8), tower.boost);
        let blow = blow.times(1.0 + bonus / 100.0);
        (tower.streak, tower.worked) = (Some((id, streak)), Some(self.now));
        tower.reload = ticks(arms.every / tower.boost.haste);
        self.events.push(Event::Fired { arms: blow.arms });
        match arms.weapon {
            Weapon::Trap => {
                self.events.push(Event::Impact { arms: blow.arms, at: rally });
                self.land(field, blow, rally, Some(first));
            }
            Weapon::Pulse => self.pulse(field, blow, from, range),
            Weapon::Beam => {
                for target in targets {
                    let to = self.enemies[target].at;
                    self.events.push(Event::Ray { arms: blow.arms, from, to });
                    self.land(field, blow, to, Some(target));
                }
            }
            Weapon::Lob => {
                for target in targets.iter().cycle().take(arms.missiles().into()) {
                    self.lob(field, blow, from, *target);
                }
            }
            _ => targets.into_iter().for_each(|target| self.shoot(blow, from, target)),
        }
    }

    pub(super) fn pulse(&mut self, field: &Field, blow: Blow, at: Point, radius: f32) {
        self.events.push(Event::Pulse { arms: blow.arms, at, radius });
        for index in self.caught(&field.realm[blow.arms], at, radius) {
            self.hit(field, blow, index);
        }
        self.lay_patch(field, blow, at);
    }
}
