//! One battle: its state, and the order in which a tick moves it.

mod building;
mod checkpoint;
mod effects;
mod enemies;
mod event;
mod fighters;
mod firing;
mod ground;
mod hits;
mod input;
mod seen;
mod shots;
mod spells;
mod tricks;
mod waves;

use std::collections::BTreeSet;
use std::sync::Arc;

use quintette_sim::{Bot, Embedded, Figures, Outcome, Random, Rules, TICKS_PER_SECOND, embed};
use serde::{Deserialize, Serialize};

pub use building::{Boost, Offer, Tower};
pub use checkpoint::Checkpoint;
pub use enemies::Enemy;
pub use event::Event;
pub use fighters::Fighter;
pub use firing::PAYDAY;
pub use ground::Patch;
pub use input::{Aim, Input, Mode, Refusal, Setup};
pub use seen::Seen;
pub use shots::Shot;
pub use spells::Stampede;

use crate::content::{Camp, Map, Realm, Siege, UnitId};
use crate::geometry::Point;

/// The seconds in one tick.
const TICK: f32 = 1.0 / TICKS_PER_SECOND as f32;
/// The most attackers afield at once, which bounds the cost of a tick. The rest wait their turn.
const CROWD: usize = 2000;

fn ticks(seconds: f32) -> u32 {
    (seconds * TICKS_PER_SECOND as f32).round() as u32
}

/// Counts a timer down, and says whether it has run out.
fn run_down(timer: &mut u32) -> bool {
    *timer = timer.saturating_sub(1);
    *timer == 0
}

/// Counts down the time to the next attack, and says whether to try it now: as soon as it runs out,
/// and from then on only at each `glance`, because looking for a target is dear.
fn is_due(timer: &mut u32, glance: bool) -> bool {
    let was_running = *timer > 0;
    run_down(timer) && (was_running || glance)
}

fn point([x, y]: [i16; 2]) -> Point {
    Point::new(x.into(), y.into())
}

/// Who is credited with a blow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Owner {
    Slot(u8),
    Hero,
    /// The camp's power, the ground, or a tower since sold.
    Camp,
}

/// The content of one battle. A copy is cheap, and lets the state change while it is read.
#[derive(Clone)]
struct Field {
    realm: Arc<Realm>,
    camp: usize,
    map: usize,
}

impl Field {
    fn camp(&self) -> &Camp {
        &self.realm.camps[self.camp]
    }

    fn map(&self) -> &Map {
        &self.realm.maps[self.map]
    }

    fn siege(&self) -> &Siege {
        &self.camp().sieges[self.map]
    }
}

#[derive(Serialize)]
pub struct Battle {
    #[serde(skip)]
    field: Field,
    #[serde(skip)]
    events: Vec<Event>,
    #[serde(skip)]
    checkpoint: Option<Checkpoint>,
    mode: Mode,
    random: Random,
    now: u32,
    next_id: u32,
    gold: u32,
    /// Hundredths of a coin left over from bounties.
    change: u32,
    lives: u32,
    kills: u32,
    schedule: waves::Schedule,
    /// One place for each slot.
    towers: Vec<Option<Tower>>,
    buried: Vec<bool>,
    /// In the order of their ids.
    enemies: Vec<Enemy>,
    /// The hero comes first.
    fighters: Vec<Fighter>,
    shots: Vec<Shot>,
    patches: Vec<Patch>,
    stampedes: Vec<Stampede>,
    /// The damage that the hero has dealt.
    experience: f32,
    skill_ticks: u32,
    power_ticks: u32,
    met: BTreeSet<UnitId>,
    built: BTreeSet<String>,
}

impl Battle {
    fn new(field: Field, mode: Mode, seed: u64) -> Self {
        let slots = &field.map().slots;
        let mut battle = Self {
            field: field.clone(),
            events: Vec::new(),
            checkpoint: None,
            mode,
            random: Random::new(seed),
            now: 0,
            next_id: 0,
            gold: field.siege().gold,
            change: 0,
            lives: field.realm.laws.lives,
            kills: 0,
            schedule: waves::Schedule::new(ticks(field.realm.laws.opening)),
            towers: vec![None; slots.len()],
            buried: slots.iter().map(|slot| slot.rubble > 0).collect(),
            enemies: Vec::new(),
            fighters: Vec::new(),
            shots: Vec::new(),
            patches: Vec::new(),
            stampedes: Vec::new(),
            experience: 0.0,
            skill_ticks: 0,
            power_ticks: 0,
            met: BTreeSet::new(),
            built: BTreeSet::new(),
        };
        battle.enlist_hero(&field);
        battle
    }

    fn fresh_id(&mut self) -> u32 {
        self.next_id += 1;
        self.next_id
    }

    fn earn(&mut self, gold: u32) {
        self.gold = self.gold.saturating_add(gold);
    }
}

impl Rules for Battle {
    const GAME: &'static str = "bastion";
    const REVISION: u32 = 1;
    const CONTENT: Embedded = embed!("$CARGO_MANIFEST_DIR/content");
    const POLICIES: &'static [&'static str] = crate::bot::POLICIES;

    type Content = Realm;
    type Setup = Setup;
    type Input = Input;
    type Event = Event;
    type Refusal = Refusal;
    type Seen<'a> = Seen<'a>;

    fn start(realm: Arc<Realm>, setup: &Setup, seed: u64) -> Result<Self, Refusal> {
        let camp = realm.camps.iter().position(|camp| camp.id == setup.camp);
        let camp = camp.ok_or_else(|| Refusal::NoCamp(setup.camp.clone()))?;
        let map = usize::from(setup.map).checked_sub(1).filter(|map| *map < realm.maps.len());
        let field = Field { realm, camp, map: map.ok_or(Refusal::NoMap(setup.map))? };
        let mut battle = Self::new(field.clone(), setup.mode, seed);
        if let Some(checkpoint) = &setup.resume {
            battle.restore(&field, checkpoint).map_err(Refusal::Checkpoint)?;
        }
        Ok(battle)
    }

    fn apply(&mut self, input: &Input, events: &mut Vec<Event>) -> Result<(), Refusal> {
        if self.outcome().is_some() {
            return Err(Refusal::Over);
        }
        let field = &self.field.clone();
        match *input {
            Input::Build { slot, .. }
            | Input::Upgrade { slot }
            | Input::Specialise { slot, .. } => self.buy(field, slot, *input),
            Input::Sell { slot } => self.sell(field, slot),
            Input::Clear { slot } => self.clear(field, slot),
            Input::Aim { slot, aim } => self.set_aim(field, slot, aim),
            Input::Rally { slot, at } => self.rally(field, slot, point(at)),
            Input::Hero { at } => self.send_hero(field, point(at)),
            Input::Skill => self.use_skill(field),
            Input::Power { at } => self.use_power(field, point(at)),
            Input::Call => self.call(field),
        }?;
        events.append(&mut self.events);
        Ok(())
    }

    fn tick(&mut self, events: &mut Vec<Event>) {
        let field = &self.field.clone();
        self.now += 1;
        run_down(&mut self.skill_ticks);
        run_down(&mut self.power_ticks);
        self.bring_waves(field);
        self.move_enemies(field);
        self.move_fighters(field);
        self.work_towers(field);
        self.move_shots(field);
        self.move_stampedes(field);
        self.work_ground(field);
        self.remove_enemies(field);
        self.pay_for_waves(field);
        events.append(&mut self.events);
    }

    fn seen(&self) -> Seen<'_> {
        Seen(self)
    }

    fn outcome(&self) -> Option<Outcome> {
        if self.lives == 0 {
            return Some(Outcome::Lost);
        }
        (!self.has_more_waves() && !self.is_under_attack()).then_some(Outcome::Won)
    }

    fn figures(&self) -> Figures {
        let seen = self.seen();
        Figures::from_iter([
            ("lives".to_owned(), self.lives.into()),
            ("stars".to_owned(), seen.stars().into()),
            ("built".to_owned(), self.built.iter().cloned().collect()),
            ("wave".to_owned(), seen.wave().into()),
            ("gold".to_owned(), self.gold.into()),
        ])
    }

    fn scenarios(realm: &Realm) -> Vec<(String, Setup)> {
        let mut scenarios = Vec::new();
        for camp in &realm.camps {
            for map in 1..=realm.maps.len() as u8 {
                let setups = [Mode::Normal, Mode::Hard].map(|it| Setup::new(&camp.id, map, it));
                scenarios.extend(setups.map(|setup| (Self::scenario_name(&setup), setup)));
            }
        }
        scenarios
    }

    fn head_start(_: &Realm, setup: &Setup) -> Option<Figures> {
        setup.resume.as_ref().map(|it| Figures::from_iter([("wave".into(), it.wave.into())]))
    }

    fn scenario_name(setup: &Setup) -> String {
        format!("{}/{}/{}", setup.camp, setup.map, setup.mode.id())
    }

    fn bot(policy: &str) -> Option<Box<dyn Bot<Self>>> {
        crate::bot::named(policy)
    }

    fn random_input(seen: &Seen<'_>, random: &mut Random) -> Input {
        Input::random(seen, random)
    }
}
