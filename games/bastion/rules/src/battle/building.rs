//! Buying, improving, ordering and selling towers.

use serde::Serialize;

use super::{Aim, Battle, Event, Field, Input, Owner, Refusal};
use crate::content::{Arms, ArmsId};
use crate::geometry::Point;

/// How far from the road an order for a rally point may fall.
const RALLY_SLACK: f32 = 26.0;

/// What a tower's place and neighbours multiply its figures by.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Boost {
    pub damage: f32,
    pub haste: f32,
    pub reach: f32,
    /// The neighbour whose aura adds an effect to its hits.
    pub enchanter: Option<ArmsId>,
}

impl Boost {
    pub const NONE: Self = Self { damage: 1.0, haste: 1.0, reach: 1.0, enchanter: None };

    /// Only an aimed or pulsing attack reaches further; an aura or a rally point does not.
    pub fn range(&self, arms: &Arms) -> f32 {
        let fixed = arms.has_rally_point() || arms.aura.is_some();
        if fixed { arms.range } else { arms.range * self.reach }
    }
}

#[derive(Clone, Debug, Serialize)]
pub struct Tower {
    /// A place in the camp's towers.
    pub kind: u8,
    /// From 1 to 3, and 4 once it is specialised.
    pub level: u8,
    pub arms: ArmsId,
    pub aim: Aim,
    pub rally: Point,
    pub invested: u32,
    pub dealt: f32,
    pub earned: u32,
    pub boost: Boost,
    /// Ticks until it can attack again.
    pub reload: u32,
    pub stunned: u32,
    /// The tick of its last attack or payday.
    pub worked: Option<u32>,
    /// The last enemy that it aimed at, and how many times in a row before that.
    pub(super) streak: Option<(u32, u8)>,
    /// Ticks of attack since its last payday.
    pub(super) toil: u32,
}

impl Tower {
    pub(super) fn new(kind: u8, arms: ArmsId, rally: Point) -> Self {
        Self {
            kind,
            level: 0,
            arms,
            aim: Aim::default(),
            rally,
            invested: 0,
            dealt: 0.0,
            earned: 0,
            boost: Boost::NONE,
            reload: 0,
            stunned: 0,
            worked: None,
            streak: None,
            toil: 0,
        }
    }
}

/// Something that can be bought for a slot, given the gold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offer {
    pub input: Input,
    pub kind: u8,
    /// The level that it gives.
    pub level: u8,
    pub arms: ArmsId,
    pub cost: u32,
}

impl Battle {
    fn tower(&mut self, slot: u8) -> Result<&mut Tower, Refusal> {
        let place = self.towers.get_mut(usize::from(slot)).ok_or(Refusal::NoSlot)?;
        place.as_mut().ok_or(Refusal::Empty)
    }

    fn pay(&mut self, cost: u32) -> Result<(), Refusal> {
        self.gold = self.gold.checked_sub(cost).ok_or_else(|| Refusal::Gold(cost - self.gold))?;
        Ok(())
    }

    pub(super) fn offers(&self, slot: u8) -> Vec<Offer> {
        let Field { realm, .. } = &self.field;
        let kinds = &self.field.camp().towers;
        let offer =
            |input, kind, level, arms| Offer { input, kind, level, arms, cost: realm[arms].cost };
        match self.towers.get(usize::from(slot)) {
            Some(None) if !self.buried[usize::from(slot)] => (0..)
                .zip(kinds)
                .map(|(tower, kind)| offer(Input::Build { slot, tower }, tower, 1, kind.levels[0]))
                .collect(),
            Some(&Some(Tower { kind, level: level @ 1..3, .. })) => {
                let arms = kinds[usize::from(kind)].levels[usize::from(level)];
                vec![offer(Input::Upgrade { slot }, kind, level + 1, arms)]
            }
            Some(&Some(Tower { kind, level: 3, .. })) => (0..)
                .zip(kinds[usize::from(kind)].specialisations)
                .map(|(branch, arms)| offer(Input::Specialise { slot, branch }, kind, 4, arms))
                .collect(),
            _ => Vec::new(),
        }
    }

    pub(super) fn buy(&mut self, field: &Field, slot: u8, input: Input) -> Result<(), Refusal> {
        let index = usize::from(slot);
        let taken = self.towers.get(index).ok_or(Refusal::NoSlot)?.is_some();
        let offer = self.offers(slot).into_iter().find(|offer| offer.input == input);
        let offer = offer.ok_or(match input {
            _ if self.buried[index] => Refusal::Buried,
            Input::Build { .. } if taken => Refusal::Taken,
            Input::Upgrade { .. } | Input::Specialise { .. } if !taken => Refusal::Empty,
            _ => Refusal::NotOffered,
        })?;
        self.pay(offer.cost)?;
        let at = field.map().slots[index].at;
        let tower = self.towers[index].get_or_insert_with(|| {
            Tower::new(offer.kind, offer.arms, field.map().road_point(at, |_| true).unwrap_or(at))
        });
        (tower.level, tower.arms) = (offer.level, offer.arms);
        tower.invested += offer.cost;
        self.built.insert(field.camp().towers[usize::from(offer.kind)].id.clone());
        self.share_auras();
        self.garrison(field, slot);
        self.events.push(if taken { Event::Upgraded { slot } } else { Event::Built { slot } });
        Ok(())
    }

    pub(super) fn refund(&self, tower: &Tower) -> u32 {
        tower.invested.saturating_mul(self.field.realm.laws.refund) / 100
    }

    pub(super) fn sell(&mut self, field: &Field, slot: u8) -> Result<(), Refusal> {
        let tower = self.tower(slot)?.clone();
        let (gold, owner) = (self.refund(&tower), Owner::Slot(slot));
        self.earn(gold);
        self.towers[usize::from(slot)] = None;
        self.garrison(field, slot);
        for enemy in &mut self.enemies {
            enemy.effects.free_from(owner);
            enemy.ambushed &= !(1 << slot);
        }
        self.patches.retain(|patch| patch.blow.owner != owner);
        // What is still to land must not be credited to the next tower in the slot.
        let bursts = self.enemies.iter_mut().filter_map(|enemy| enemy.burst.as_mut());
        let blows = self.shots.iter_mut().map(|shot| &mut shot.blow).chain(bursts);
        for blow in blows.filter(|blow| blow.owner == owner) {
            blow.owner = Owner::Camp;
        }
        self.share_auras();
        self.events.push(Event::Sold { slot, gold });
        Ok(())
    }

    pub(super) fn clear(&mut self, field: &Field, slot: u8) -> Result<(), Refusal> {
        let index = usize::from(slot);
        if !*self.buried.get(index).ok_or(Refusal::NoSlot)? {
            return Err(Refusal::NotOffered);
        }
        self.pay(field.map().slots[index].rubble.into())?;
        self.buried[index] = false;
        self.events.push(Event::Cleared { slot });
        Ok(())
    }

    pub(super) fn set_aim(&mut self, field: &Field, slot: u8, aim: Aim) -> Result<(), Refusal> {
        let tower = self.tower(slot)?;
        if !field.realm[tower.arms].aims() {
            return Err(Refusal::NotOffered);
        }
        tower.aim = aim;
        Ok(())
    }

    /// Where the rally point of the tower in `slot` goes when it is sent to `goal`.
    pub(super) fn rally_point(&self, slot: u8, goal: Point) -> Option<Point> {
        let (map, tower) = (self.field.map(), self.towers.get(usize::from(slot))?.as_ref()?);
        let (home, range) = (map.slots[usize::from(slot)].at, self.field.realm[tower.arms].range);
        map.road_point(goal, |at| at.is_within(range, home) && at.is_within(RALLY_SLACK, goal))
    }

    pub(super) fn rally(&mut self, field: &Field, slot: u8, goal: Point) -> Result<(), Refusal> {
        if !field.realm[self.tower(slot)?.arms].has_rally_point() {
            return Err(Refusal::NotOffered);
        }
        let at = self.rally_point(slot, goal).ok_or(Refusal::OutOfReach)?;
        self.tower(slot)?.rally = at;
        self.regroup(field, Owner::Slot(slot), at);
        Ok(())
    }

    /// What a tower in `slot` gets from its place and its neighbours.
    pub(super) fn boost_at(&self, slot: usize) -> Boost {
        let (realm, slots) = (&self.field.realm, &self.field.map().slots);
        let mut boost = Boost::NONE;
        for (other, tower) in self.towers.iter().enumerate().filter(|(other, _)| *other != slot) {
            let Some(id) = tower.as_ref().map(|tower| tower.arms) else { continue };
            let near = slots[other].at.is_within(realm[id].range, slots[slot].at);
            let Some(aura) = realm[id].aura.as_ref().filter(|_| near) else { continue };
            boost.damage = boost.damage.max(1.0 + aura.damage / 100.0);
            boost.haste = boost.haste.max(1.0 + aura.haste / 100.0);
            boost.reach = boost.reach.max(1.0 + aura.reach / 100.0);
            boost.enchanter = boost.enchanter.or(aura.enchant.map(|_| id));
        }
        if slots[slot].ledge {
            boost.reach += realm.laws.ledge / 100.0;
        }
        boost
    }

    pub(super) fn share_auras(&mut self) {
        for slot in 0..self.towers.len() {
            let boost = self.boost_at(slot);
            if let Some(tower) = &mut self.towers[slot] {
                tower.boost = boost;
            }
        }
    }
}
