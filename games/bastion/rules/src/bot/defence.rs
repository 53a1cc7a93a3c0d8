//! What a set of towers, built or only imagined, would deal to each class on each path.

use super::firepower::Firepower;
use super::survey::{PATHS, Stretches, Survey};
use super::threat::{CLASSES, MARCH, STEALTHY, Table};
use crate::content::{Arms, Weapon};
use crate::{Point, Seen};

/// Seconds that a wave takes to file past one place.
const PARADE: f32 = 20.0;
/// The pixels of road that a tower must command to fire all that time.
const FULL_VIEW: f32 = 95.0;
/// The most seconds of fire that holding the enemy up wins a tower.
const LONGEST_DELAY: f32 = 16.0;
/// How far around its rally point a trap or a soldier works.
const BEAT: f32 = 26.0;
/// What the hero and the power deal to each class; little to those who fly or hide.
const RESERVE: [f32; CLASSES] = [350.0, 350.0, 350.0, 100.0, 120.0];

/// One tower in one slot.
#[derive(Clone, Copy)]
pub struct Post<'a> {
    pub arms: &'a Arms,
    at: Point,
    firepower: Firepower,
    commands: Stretches,
    watches: Stretches,
}

impl<'a> Post<'a> {
    pub fn new(
        (seen, survey): (Seen<'_>, &Survey),
        (slot, rally): (usize, Point),
        arms: &'a Arms,
        firepower: Firepower,
    ) -> Self {
        let slot = &seen.map().slots[slot];
        let ledge = slot.ledge && arms.aura.is_none();
        let reach = if ledge { 1.0 + seen.realm().laws.ledge / 100.0 } else { 1.0 };
        let commands = if arms.has_rally_point() {
            survey.within(BEAT.max(arms.troop.reach), rally)
        } else {
            survey.within(arms.range * reach, slot.at)
        };
        let watches =
            if arms.detects > 0.0 { survey.within(arms.detects, slot.at) } else { [0; PATHS] };
        Self { arms, at: slot.at, firepower, commands, watches }
    }

    /// What the auras of `others` multiply its damage by.
    fn boost<'b>(&self, others: impl Iterator<Item = &'b Post<'b>>) -> f32 {
        let near = others.filter(|it| it.at != self.at && it.at.is_within(it.arms.range, self.at));
        let mut best = [0.0_f32; 3];
        for aura in near.filter_map(|it| it.arms.aura.as_ref()) {
            let rest = aura.reach / 2.0 + aura.enchant.map_or(0.0, |it| it.power / 3.0);
            best = [best[0].max(aura.damage), best[1].max(aura.haste), best[2].max(rest)];
        }
        best.iter().map(|percent| 1.0 + percent / 100.0).product()
    }

    /// The seconds for which it fires at a wave that it sees over the `bits` of `path`.
    fn firing_time(&self, survey: &Survey, path: usize, bits: u64) -> f32 {
        let length = survey.length(path, bits);
        let view = if self.arms.has_rally_point() { BEAT } else { FULL_VIEW };
        length / MARCH + PARADE * (length / view).min(1.0)
    }
}

pub fn dealt(survey: &Survey, posts: &[Option<Post<'_>>]) -> Table {
    let posts = || posts.iter().flatten();
    let mut table = [RESERVE; PATHS];
    let mut watched = [0; PATHS];
    for post in posts().filter(|it| it.arms.detects > 0.0) {
        watched.iter_mut().zip(post.watches).for_each(|(all, bits)| *all |= bits);
    }
    let delayers: Vec<&Post> = posts().filter(|it| it.firepower.delay > 0.0).collect();
    let auras: Vec<&Post> = posts().filter(|it| it.arms.aura.is_some()).collect();
    for post in posts().filter(|it| it.firepower.damage[0] > 0.0) {
        let boost = post.boost(auras.iter().copied());
        let blind = matches!(post.arms.weapon, Weapon::Trap | Weapon::Pulse);
        for (path, row) in table.iter_mut().enumerate().take(survey.routes.len()) {
            let bits = post.commands[path];
            if bits == 0 {
                continue;
            }
            let shared = delayers.iter().filter(|_| path < survey.roads).map(|other| {
                let theirs = other.commands[path];
                let both = (theirs & bits).count_ones() as f32;
                other.firepower.delay * both / theirs.count_ones().max(1) as f32
            });
            let delay = 2.0 * shared.sum::<f32>();
            let open = post.firing_time(survey, path, bits);
            let time = open + delay * LONGEST_DELAY / (delay + LONGEST_DELAY);
            let in_sight = post.firing_time(survey, path, bits & watched[path]) / open;
            for (class, (sum, damage)) in row.iter_mut().zip(post.firepower.damage).enumerate() {
                let share = if class == STEALTHY && !blind { in_sight } else { 1.0 };
                *sum += damage * boost * time * share;
            }
        }
    }
    table
}
