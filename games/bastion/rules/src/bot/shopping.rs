//! What to buy next: whatever lowers the risk most for its price, or pays for itself in time.

use super::defence::{self, Post};
use super::firepower::Firepower;
use super::survey::Survey;
use super::threat::Threat;
use crate::content::{Arms, ArmsId};
use crate::{Input, PAYDAY, Point, Seen};

/// Seconds of attack in an ordinary wave.
const WAVE_SECONDS: f32 = 30.0;
/// Under this load, the defence can wait while gold goes into earning more.
const SAFE_LOAD: f32 = 0.95;
/// An investment must bring back this many times its price.
const RETURN: f32 = 1.5;
/// At most one slot in this many does nothing but earn.
const SLOTS_PER_EARNER: usize = 5;

/// The first step of a purchase.
#[derive(Clone, Copy)]
pub struct Wish {
    pub input: Input,
    pub cost: u32,
}

/// A tower that a slot could have, some purchases from now.
struct Prospect {
    first: Wish,
    /// A kind of tower, and a place among its levels and then its specialisations.
    goal: (usize, usize),
    cost: u32,
}

pub struct Market<'a> {
    seen: Seen<'a>,
    survey: &'a Survey,
    /// Each with its weight; the most urgent first.
    threats: &'a [(f32, Threat)],
    rallies: &'a [Point],
    only: Option<u8>,
    stages: Vec<[(ArmsId, Firepower); 5]>,
    posts: Vec<Option<Post<'a>>>,
}

fn only_earns(arms: &Arms) -> bool {
    arms.income > 0 && !arms.attacks() && arms.aura.is_none()
}

impl<'a> Market<'a> {
    pub fn new(
        (seen, survey): (Seen<'a>, &'a Survey),
        threats: &'a [(f32, Threat)],
        rallies: &'a [Point],
        only: Option<u8>,
    ) -> Self {
        let (realm, urgent) = (seen.realm(), &threats[0].1);
        let stages = seen.camp().towers.iter().map(|kind| {
            let ([one, two, three], [left, right]) = (kind.levels, kind.specialisations);
            [one, two, three, left, right]
                .map(|id| (id, Firepower::of(&realm[id], &realm.laws, urgent)))
        });
        let (stages, posts) = (stages.collect(), vec![None; rallies.len()]);
        let mut market = Self { seen, survey, threats, rallies, only, stages, posts };
        for (slot, tower) in seen.towers() {
            let (slot, kind) = (usize::from(slot), usize::from(tower.kind));
            let stage = market.stages[kind].iter().position(|(id, _)| *id == tower.arms);
            market.posts[slot] = stage.map(|stage| market.post(slot, (kind, stage)));
        }
        market
    }

    fn post(&self, slot: usize, (kind, stage): (usize, usize)) -> Post<'a> {
        let (id, firepower) = self.stages[kind][stage];
        let place = (slot, self.rallies[slot]);
        Post::new((self.seen, self.survey), place, &self.seen.realm()[id], firepower)
    }

    fn risk(&self, posts: &[Option<Post<'_>>]) -> f32 {
        let dealt = defence::dealt(self.survey, posts);
        let squares = self.threats.iter().map(|(weight, threat)| {
            let load = threat.load(&dealt);
            weight * load * load
        });
        squares.sum::<f32>().sqrt()
    }

    /// The share of the defence's strength that the most urgent threat takes.
    pub fn load(&self) -> f32 {
        self.threats[0].1.load(&defence::dealt(self.survey, &self.posts))
    }

    fn prospects(&self, slot: u8) -> Vec<Prospect> {
        let (rubble, tower) = (self.seen.rubble(slot), self.seen.tower(slot));
        let level = tower.map_or(0, |it| usize::from(it.level));
        let mut prospects = Vec::new();
        for (kind, stages) in (0..).zip(&self.stages) {
            if level > 3 || tower.map(|it| it.kind).or(self.only).is_some_and(|it| it != kind) {
                continue;
            }
            let price = |stage: usize| self.seen.realm()[stages[stage].0].cost;
            // A purchase is judged with the one after it, and no further ahead.
            let last = if level < 2 { level + 1 } else { 4 };
            for stage in level..=last {
                let (input, cost) = match (rubble, level) {
                    (Some(cost), _) => (Input::Clear { slot }, cost),
                    (_, 0) => (Input::Build { slot, tower: kind }, price(0)),
                    (_, 3) => (Input::Specialise { slot, branch: stage as u8 - 3 }, price(stage)),
                    _ => (Input::Upgrade { slot }, price(level)),
                };
                let steps: u32 = (level..stage.min(3)).map(price).sum();
                prospects.push(Prospect {
                    first: Wish { input, cost },
                    goal: (kind.into(), stage),
                    cost: rubble.unwrap_or(0) + steps + price(stage),
                });
            }
        }
        prospects
    }

    /// The gold that `arms` would bring in from now to the end, in time to be spent.
    fn takings(&self, arms: &Arms) -> f32 {
        let waves = self.seen.wave_count().saturating_sub(self.seen.wave()).min(15);
        let heads = self.threats[0].1.heads;
        let income = arms.income as f32 * WAVE_SECONDS / PAYDAY;
        let spoils = arms.troop.toll as f32 * heads / 3.0 + arms.loot as f32 * heads / 30.0;
        f32::from(waves) * (income + spoils + arms.interest as f32 / 2.0)
    }

    fn investment(&self) -> Option<Wish> {
        let earners = self.posts.iter().flatten().filter(|it| only_earns(it.arms)).count();
        let has_room = earners < self.posts.len() / SLOTS_PER_EARNER;
        let mut best = None;
        for (slot, post) in self.posts.iter().enumerate().filter(|it| has_room || it.1.is_some()) {
            let before = post.map_or(0.0, |it| self.takings(it.arms));
            for Prospect { first, goal, cost } in self.prospects(slot as u8) {
                let arms = &self.seen.realm()[self.stages[goal.0][goal.1].0];
                let gain = (self.takings(arms) - before) / cost.max(1) as f32;
                if gain < RETURN || arms.income == 0 {
                    continue;
                }
                // The slot with the poorest view of the road is missed least.
                let view = self.survey.within(70.0, self.seen.map().slots[slot].at);
                let rank = (gain, -view.iter().map(|it| it.count_ones() as i32).sum::<i32>());
                if best.is_none_or(|(other, _)| rank > other) {
                    best = Some((rank, first));
                }
            }
        }
        best.map(|(_, wish)| wish)
    }

    /// The best defence for its price among those whose first step costs at most `purse`.
    pub fn defence(&self, purse: u32) -> Option<Wish> {
        let (now, mut posts) = (self.risk(&self.posts), self.posts.clone());
        let mut best = (0.0, None);
        for (slot, old) in self.posts.iter().enumerate() {
            let before = old.map_or(0.0, |it| self.takings(it.arms));
            let prospects = self.prospects(slot as u8).into_iter();
            for Prospect { first, goal, cost } in prospects.filter(|it| it.first.cost <= purse) {
                let post = self.post(slot, goal);
                posts[slot] = Some(post);
                let cost = cost.max(1) as f32;
                let rebate = ((self.takings(post.arms) - before) / 2.0).min(cost / 2.0);
                // Strength, the inverse of risk, is what grows in step with gold.
                let worth = (now / self.risk(&posts) - 1.0) / (cost - rebate);
                if worth > best.0 {
                    best = (worth, Some(first));
                }
            }
            posts[slot] = *old;
        }
        best.1
    }

    /// An earner has nothing left to earn for once the last wave is on.
    fn sale(&self) -> Option<Wish> {
        let is_over = self.seen.next_wave().is_none() && self.only.is_none();
        let mut towers = self.seen.towers().filter(|_| is_over);
        let (slot, _) = towers.find(|(_, tower)| only_earns(&self.seen.realm()[tower.arms]))?;
        Some(Wish { input: Input::Sell { slot }, cost: 0 })
    }

    pub fn wish(&self) -> Option<Wish> {
        let load = self.load();
        // Gold saved for something better defends nothing.
        let is_pressed = self.seen.wave() == 0 || load > SAFE_LOAD;
        self.sale()
            .or_else(|| (load < SAFE_LOAD).then(|| self.investment())?)
            .or_else(|| is_pressed.then(|| self.defence(self.seen.gold() + self.patience()))?)
            .or_else(|| self.defence(u32::MAX))
    }

    /// How much more gold is worth waiting for under pressure.
    fn patience(&self) -> u32 {
        u32::from(self.seen.wave()) * 20
    }
}
