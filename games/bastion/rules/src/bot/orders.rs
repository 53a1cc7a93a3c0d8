//! Everything but buying: rally points, targets, the hero, the skill and the power.

use super::survey::Survey;
use super::threat::Threat;
use crate::content::{Armour, Arms, EffectKind, Weapon, ZoneKind};
use crate::{Aim, Enemy, Input, Point, Seen};

/// An enemy this near to the gate comes before everything else.
const ALARM: f32 = 130.0;
/// Roads this near to one another are the same road.
const SAME_ROAD: f32 = 12.0;

fn pixel(at: Point) -> [i16; 2] {
    [at.x.round() as i16, at.y.round() as i16]
}

fn highest<T>(scored: impl Iterator<Item = (f32, T)>) -> Option<(f32, T)> {
    scored.max_by(|a, b| a.0.total_cmp(&b.0))
}

/// Places on the roads, scored by who walks there and by the towers that fire there.
pub struct Stands(Vec<(f32, Point)>);

impl Stands {
    pub fn new(seen: Seen<'_>, survey: &Survey, threats: &[(f32, Threat)]) -> Self {
        let (map, roads) = (seen.map(), &survey.routes[..survey.roads]);
        let traffic = |road: usize| -> f32 {
            threats.iter().map(|(weight, it)| weight * it.mass[road].iter().sum::<f32>()).sum()
        };
        let traffic: Vec<f32> = (0..roads.len()).map(traffic).collect();
        let score = |at: Point| {
            let passing = roads.iter().zip(&traffic);
            let passing =
                passing.filter(|(road, _)| road.marks.iter().any(|it| it.is_within(SAME_ROAD, at)));
            let covering = seen.towers().filter(|(slot, tower)| {
                let (arms, from) = (&seen.realm()[tower.arms], map.slots[usize::from(*slot)].at);
                arms.aims() && from.is_within(tower.boost.range(arms) - 8.0, at)
            });
            let fire: u32 = covering.map(|(_, tower)| tower.invested).sum();
            passing.map(|(_, mass)| mass).sum::<f32>() * (60.0 + fire as f32)
        };
        let is_safe = |at: &Point| {
            let mut vents = map.zones.iter().filter(|zone| zone.kind == ZoneKind::Vent);
            at.is_in_world() && !vents.any(|it| it.at.is_within(f32::from(it.radius) + 14.0, *at))
        };
        let marks = roads.iter().flat_map(|road| &road.marks).copied().filter(is_safe);
        Self(marks.map(|at| (score(at), at)).collect())
    }

    pub fn best_within(&self, range: f32, from: Point) -> Point {
        let near = self.0.iter().copied().filter(|(_, at)| at.is_within(range, from));
        highest(near).map_or(from, |(_, at)| at)
    }
}

/// Moves the rally points that are far from their best place, unless a fight is on there.
pub fn rally(seen: Seen<'_>, rallies: &[Point], inputs: &mut Vec<Input>) {
    for (slot, tower) in seen.towers().filter(|(_, it)| seen.realm()[it.arms].has_rally_point()) {
        let goal = rallies[usize::from(slot)];
        let is_busy = || seen.enemies().any(|it| it.at.is_within(30.0, tower.rally));
        if !goal.is_within(SAME_ROAD, tower.rally) && !is_busy() {
            inputs.push(Input::Rally { slot, at: pixel(goal) });
        }
    }
}

fn leader<'a>(enemies: impl Iterator<Item = &'a Enemy>) -> Option<&'a Enemy> {
    let exposed = enemies.filter(|it| it.can_be_aimed_at());
    highest(exposed.map(|it| (-it.remaining, it))).map(|(_, it)| it)
}

pub fn aim(seen: Seen<'_>, inputs: &mut Vec<Input>) {
    let is_boss = |enemy: &Enemy| seen.realm()[enemy.unit].boss;
    let slips = leader(seen.enemies()).is_some_and(|it| it.remaining < ALARM && !is_boss(it));
    let boss = seen.enemies().find(|it| is_boss(it));
    for (slot, tower) in seen.towers() {
        let arms = &seen.realm()[tower.arms];
        let cages = arms.effects.iter().any(|it| it.kind == EffectKind::Cage);
        let slays = arms.ramp > 0.0 || arms.giant > 0.0 || cages;
        let hurts = |boss: &Enemy| {
            let through = seen.realm().laws.table.percent(arms.damage_type, boss.armour);
            through >= 70.0 && (arms.splash == 0.0 || boss.remaining < 2.0 * ALARM)
        };
        let aim =
            if !slips && (slays || boss.is_some_and(hurts)) { Aim::Strongest } else { Aim::First };
        if arms.aims() && tower.aim != aim {
            inputs.push(Input::Aim { slot, aim });
        }
    }
}

/// Where `enemy` will be in `seconds`.
fn ahead(seen: Seen<'_>, enemy: &Enemy, seconds: f32) -> Point {
    let speed = if enemy.is_held() { 0.0 } else { seen.realm()[enemy.unit].speed };
    seen.map().paths[usize::from(enemy.path)].place(enemy.along + speed * seconds, 0.0).0
}

/// Keeps the hero at `stand`, under the towers' fire, until somebody gets past.
pub fn lead_hero(seen: Seen<'_>, stand: Point, inputs: &mut Vec<Input>) {
    let (hero, gate) = (seen.hero(), seen.map().gate);
    let arms = &seen.realm()[hero.arms];
    let is_past = |it: &&Enemy| {
        let rest = &seen.map().paths[usize::from(it.path)].points()[it.along as usize..];
        let meets_stand = || rest.iter().step_by(8).any(|at| at.is_within(24.0, stand));
        it.remaining < 2.0 * ALARM && !it.at.is_within(30.0, stand) && !meets_stand()
    };
    let runaway = leader(seen.enemies().filter(|it| arms.reaches(it.armour))).filter(is_past);
    let goal = runaway.map_or(stand, |enemy| {
        if enemy.is_held() && enemy.at.is_within(24.0, hero.post) {
            return hero.post;
        }
        let mut meetings = (1..12).map(|it| (it as f32, ahead(seen, enemy, it as f32)));
        let in_time = |(seconds, at): &(f32, Point)| {
            hero.at.is_within(arms.troop.pace * (seconds - 0.5), *at)
        };
        meetings.find(in_time).map_or(gate, |(_, at)| at)
    });
    let is_fighting = runaway.is_none()
        && seen.enemies().any(|it| it.is_held() && it.at.is_within(16.0, hero.at));
    let goal = seen.standing_place(goal).filter(|_| !goal.is_within(16.0, hero.post));
    if let Some(goal) = goal.filter(|_| hero.is_up() && !is_fighting) {
        inputs.push(Input::Hero { at: pixel(goal) });
    }
}

/// How much `spell` is wanted at `at`, where 1 is enough to cast it.
fn appeal(seen: Seen<'_>, spell: &Arms, at: Point, enough: f32) -> f32 {
    let radius = if spell.weapon == Weapon::Stampede { spell.range / 3.0 } else { spell.range };
    let caught = seen.enemies().filter(|it| it.at.is_within(radius, at) && it.can_be_aimed_at());
    let worth = caught.filter(|it| spell.air || it.armour != Armour::Flying).map(|enemy| {
        let urgency = if enemy.remaining < ALARM { 4.0 } else { 1.0 };
        let size = if seen.realm()[enemy.unit].boss { enough } else { enemy.health / 120.0 };
        urgency * size.clamp(0.4, enough)
    });
    worth.sum::<f32>() / enough
}

pub fn cast(seen: Seen<'_>, inputs: &mut Vec<Input>) {
    let (hero, realm, camp) = (seen.hero(), seen.realm(), seen.camp());
    let is_ready = hero.is_up() && seen.skill_wait() == 0.0;
    if is_ready && appeal(seen, &realm[camp.skill], hero.at, 2.5) >= 1.0 {
        inputs.push(Input::Skill);
    }
    if seen.power_wait() > 0.0 {
        return;
    }
    let enough = 3.0 + f32::from(seen.wave().min(12)) / 2.0;
    // A sample keeps the search short in a great crowd.
    let sample = seen.enemies().step_by(1 + seen.enemies().count() / 24);
    let scored = sample.map(|it| (appeal(seen, &realm[camp.power], it.at, enough), it));
    if let Some((_, enemy)) = highest(scored).filter(|(appeal, _)| *appeal >= 1.0) {
        inputs.push(Input::Power { at: pixel(ahead(seen, enemy, 0.8)) });
    }
}
