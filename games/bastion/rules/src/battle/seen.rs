//! What a player knows of a battle.

use quintette_sim::{Outcome, Rules};

use super::{
    Battle, Boost, Checkpoint, Enemy, Fighter, Mode, Offer, Patch, Shot, Stampede, TICK, Tower,
};
use crate::content::{Camp, Map, Realm, Wave};
use crate::geometry::Point;

/// Slots are counted from 0, and times are in seconds.
#[derive(Clone, Copy)]
pub struct Seen<'a>(pub(super) &'a Battle);

impl<'a> Seen<'a> {
    pub fn realm(self) -> &'a Realm {
        &self.0.field.realm
    }

    pub fn camp(self) -> &'a Camp {
        self.0.field.camp()
    }

    pub fn map(self) -> &'a Map {
        self.0.field.map()
    }

    pub fn mode(self) -> Mode {
        self.0.mode
    }

    /// Ticks since the start.
    pub fn now(self) -> u32 {
        self.0.now
    }

    pub fn gold(self) -> u32 {
        self.0.gold
    }

    pub fn lives(self) -> u32 {
        self.0.lives
    }

    pub fn kills(self) -> u32 {
        self.0.kills
    }

    /// None until the battle is won.
    pub fn stars(self) -> u8 {
        let won = self.0.outcome() == Some(Outcome::Won);
        if won { self.realm().laws.stars(self.0.lives) } else { 0 }
    }

    /// How many waves have started.
    pub fn wave(self) -> u16 {
        self.0.schedule.started
    }

    pub fn wave_count(self) -> u16 {
        self.0.wave_count()
    }

    pub fn is_under_attack(self) -> bool {
        self.0.is_under_attack()
    }

    /// The wave that started last.
    pub fn current_wave(self) -> Option<&'a Wave> {
        Some(self.0.field.wave(self.wave().checked_sub(1)?))
    }

    pub fn next_wave(self) -> Option<&'a Wave> {
        self.0.has_more_waves().then(|| self.0.field.wave(self.wave()))
    }

    /// What the health of the next wave's attackers is multiplied by.
    pub fn toughness(self) -> f32 {
        self.0.toughness(self.wave() + 1)
    }

    /// Until the next wave comes by itself; nothing while the last one is still arriving.
    pub fn countdown(self) -> Option<f32> {
        self.0.schedule.countdown.map(|ticks| ticks as f32 * TICK)
    }

    /// The gold for calling the next wave now; nothing when it cannot be called.
    pub fn call_bonus(self) -> Option<u32> {
        self.0.call_bonus()
    }

    pub fn tower(self, slot: u8) -> Option<&'a Tower> {
        self.0.towers.get(usize::from(slot))?.as_ref()
    }

    pub fn towers(self) -> impl Iterator<Item = (u8, &'a Tower)> + Clone {
        (0..).zip(&self.0.towers).filter_map(|(slot, tower)| Some((slot, tower.as_ref()?)))
    }

    /// The price of clearing the slot, while it is buried.
    pub fn rubble(self, slot: u8) -> Option<u32> {
        let buried = *self.0.buried.get(usize::from(slot))?;
        buried.then(|| self.map().slots[usize::from(slot)].rubble.into())
    }

    /// What can be bought for the slot, affordable or not.
    pub fn offers(self, slot: u8) -> Vec<Offer> {
        self.0.offers(slot)
    }

    pub fn refund(self, tower: &Tower) -> u32 {
        self.0.refund(tower)
    }

    /// What a tower in the slot gets from its place and its neighbours.
    pub fn boost(self, slot: u8) -> Boost {
        let slot = usize::from(slot);
        if slot < self.0.towers.len() { self.0.boost_at(slot) } else { Boost::NONE }
    }

    /// Where the slot's rally point would go if it were sent to `goal`.
    pub fn rally_point(self, slot: u8, goal: Point) -> Option<Point> {
        self.0.rally_point(slot, goal)
    }

    /// Where the hero would stand if sent to `goal`.
    pub fn standing_place(self, goal: Point) -> Option<Point> {
        self.0.standing_place(goal)
    }

    /// Those in sight.
    pub fn enemies(self) -> impl Iterator<Item = &'a Enemy> + Clone {
        self.0.enemies.iter().filter(|enemy| !enemy.hidden)
    }

    pub fn enemy(self, id: u32) -> Option<&'a Enemy> {
        Some(&self.0.enemies[self.0.enemy_index(id)?]).filter(|enemy| !enemy.hidden)
    }

    /// Where footprints betray someone unseen.
    pub fn footprints(self) -> impl Iterator<Item = Point> + Clone {
        self.0.enemies.iter().filter(|enemy| enemy.hidden).map(|enemy| enemy.at)
    }

    /// The hero comes first.
    pub fn fighters(self) -> &'a [Fighter] {
        &self.0.fighters
    }

    pub fn hero(self) -> &'a Fighter {
        &self.0.fighters[0]
    }

    pub fn hero_level(self) -> u8 {
        self.0.hero_level()
    }

    /// What the hero's health and damage are multiplied by.
    pub fn hero_strength(self) -> f32 {
        self.0.hero_strength()
    }

    pub fn hero_damage(self) -> f32 {
        self.0.experience
    }

    /// Until the hero's skill is ready.
    pub fn skill_wait(self) -> f32 {
        self.0.skill_ticks as f32 * TICK
    }

    /// Until the camp's power is ready.
    pub fn power_wait(self) -> f32 {
        self.0.power_ticks as f32 * TICK
    }

    pub fn shots(self) -> &'a [Shot] {
        &self.0.shots
    }

    pub fn patches(self) -> &'a [Patch] {
        &self.0.patches
    }

    pub fn stampedes(self) -> &'a [Stampede] {
        &self.0.stampedes
    }

    /// The vent that erupts next, and the time until it does.
    pub fn next_eruption(self) -> Option<(Point, f32)> {
        self.0.next_vent().map(|(vent, ticks)| (vent.at, ticks as f32 * TICK))
    }

    /// The battle as it stood when the latest wave began.
    pub fn checkpoint(self) -> Option<&'a Checkpoint> {
        self.0.checkpoint.as_ref()
    }
}
