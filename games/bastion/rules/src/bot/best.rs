//! The strong player. It reads the map, the preview and its own towers, and follows no script.

use quintette_sim::Bot;

use super::THOUGHT;
use super::orders::{self, Stands};
use super::shopping::{Market, Wish};
use super::survey::Survey;
use super::threat::Threat;
use crate::{Battle, Input, Point, Seen, WIDTH};

/// How far from an empty slot its rally point is imagined.
const RALLY: f32 = 52.0;
/// A wave is called early only under this load.
const EASY_LOAD: f32 = 1.0;

/// What was decided, which holds until a wave starts or something is bought.
struct Plan {
    /// The wave, the gold in towers and the buried slots that it was made for.
    basis: (u16, u32, usize),
    wish: Option<Wish>,
    load: f32,
    rallies: Vec<Point>,
    stand: Point,
}

pub struct Best {
    only: Option<u8>,
    survey: Option<Survey>,
    /// The waves met so far, the latest weighing most.
    memory: Threat,
    plan: Option<Plan>,
}

impl Best {
    pub fn new(only: Option<u8>) -> Self {
        Self { only, survey: None, memory: Threat::default(), plan: None }
    }

    fn threats(&mut self, seen: Seen<'_>) -> Vec<(f32, Threat)> {
        let current = Threat::of(seen, seen.current_wave());
        if self.plan.as_ref().is_none_or(|plan| plan.basis.0 != seen.wave()) {
            self.memory.blend(0.7, &current);
        }
        if seen.next_wave().is_none() {
            return vec![(1.0, current)];
        }
        let next = Threat::of(seen, seen.next_wave());
        let unknown = Threat::unknown(seen, next.health.max(self.memory.health));
        vec![(1.0, next), (0.8, current), (0.7, self.memory.clone()), (0.6, unknown)]
    }

    fn think(&mut self, seen: Seen<'_>, basis: (u16, u32, usize)) -> Plan {
        let threats = self.threats(seen);
        let survey = self.survey.get_or_insert_with(|| Survey::new(seen.map(), &seen.realm().laws));
        let stands = Stands::new(seen, survey, &threats);
        let rallies = (0..).zip(&seen.map().slots).map(|(slot, place)| {
            let range = seen.tower(slot).map(|it| &seen.realm()[it.arms]);
            let range = range.filter(|it| it.has_rally_point()).map_or(RALLY, |it| it.range - 2.0);
            stands.best_within(range, place.at)
        });
        let rallies: Vec<Point> = rallies.collect();
        let market = Market::new((seen, survey), &threats, &rallies, self.only);
        let (wish, load) = (market.wish(), market.load());
        Plan { basis, wish, load, rallies, stand: stands.best_within(WIDTH, seen.map().gate) }
    }
}

/// Little is left of the last wave, and none of it is near the gate.
fn is_quiet(seen: Seen<'_>) -> bool {
    let left: f32 = seen.enemies().map(|it| it.health).sum();
    let wave = Threat::of(seen, seen.current_wave());
    left <= wave.health * 0.2
        && seen.footprints().next().is_none()
        && seen.enemies().all(|it| it.remaining > 200.0)
}

impl Bot<Battle> for Best {
    fn decide(&mut self, &seen: &Seen<'_>, inputs: &mut Vec<Input>) {
        if !seen.now().is_multiple_of(THOUGHT) {
            return;
        }
        let invested = seen.towers().map(|(_, tower)| tower.invested).sum();
        let buried = (0..seen.map().slots.len() as u8).filter_map(|it| seen.rubble(it)).count();
        let basis = (seen.wave(), invested, buried);
        let plan = match self.plan.take_if(|plan| plan.basis == basis) {
            Some(plan) => plan,
            None => self.think(seen, basis),
        };
        let purchase = plan.wish.filter(|wish| wish.cost <= seen.gold());
        let is_ready = || seen.wave() == 0 || (plan.load < EASY_LOAD && is_quiet(seen));
        if let Some(wish) = purchase {
            inputs.push(wish.input);
        } else if seen.call_bonus().is_some() && is_ready() {
            inputs.push(Input::Call);
        }
        orders::rally(seen, &plan.rallies, inputs);
        orders::aim(seen, inputs);
        orders::lead_hero(seen, plan.stand, inputs);
        orders::cast(seen, inputs);
        self.plan = Some(plan);
    }
}
