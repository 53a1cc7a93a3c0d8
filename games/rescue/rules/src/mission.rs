//! One level, from its start to success or failure.

use std::sync::Arc;

use quintette_sim::{Bot, Embedded, Figures, Idle, Outcome, Random, Rules, TICKS_PER_SECOND};
use serde::{Deserialize, Serialize};

use crate::bot::Best;
use crate::content::{City, Layout, Victim};
use crate::geometry::{Axis, Direction, Point, Rect};
use crate::passers_by::{self, PasserBy};
use crate::traffic::{Car, Traffic};
use crate::walk::{Blocker, Ground};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    /// From 1, and rising without end as the layouts loop.
    pub level: u32,
    /// Carried over from earlier levels.
    pub score: u32,
}

impl Setup {
    pub const FIRST: Self = Self::level(1);

    pub const fn level(level: u32) -> Self {
        Self { level, score: 0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Input {
    /// Keep walking this way, or stand still.
    Walk(Option<Direction>),
    /// The AIDER button.
    Help,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Rescued {
        victim: usize,
        points: u32,
    },
    EveryoneRescued,
    /// A whole second of the last stretch has gone.
    Countdown {
        seconds_left: u32,
    },
    CarBraked {
        at: Point,
    },
    Succeeded {
        points: u32,
    },
    Failed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("levels start at 1")]
    NoSuchLevel,
    #[error("nobody in danger is within reach")]
    NobodyNear,
    #[error("home is not within reach")]
    HomeTooFar,
    #[error("the mission is over")]
    Over,
}

/// What AIDER would act on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Victim(usize),
    Home,
}

pub struct Seen<'a> {
    pub city: &'a City,
    pub layout: &'a Layout,
    pub level: u32,
    pub score: u32,
    pub papa: Point,
    pub heading: Option<Direction>,
    /// For each of the layout's victims.
    pub rescued: &'a [bool],
    pub everyone_rescued: bool,
    pub in_reach: Option<Target>,
    pub ticks_left: u32,
    /// The clock is in its last stretch.
    pub hurry: bool,
    pub cars: &'a [Car],
    pub green: Option<Axis>,
    pub passers_by: &'a [PasserBy],
    /// Once the mission is over, where AIDER leads.
    pub next: Option<Setup>,
}

impl Seen<'_> {
    /// Those still in danger, each with their index in the layout.
    pub fn waiting(&self) -> impl Iterator<Item = (usize, &Victim)> {
        self.layout.victims.iter().enumerate().filter(|(index, _)| !self.rescued[*index])
    }
}

#[derive(Serialize)]
pub struct Mission {
    #[serde(skip)]
    city: Arc<City>,
    level: u32,
    score: u32,
    ticks_left: u32,
    papa: Point,
    heading: Option<Direction>,
    rescued: Vec<bool>,
    traffic: Traffic,
    passers_by: Vec<PasserBy>,
    random: Random,
    outcome: Option<Outcome>,
}

impl Mission {
    fn layout(&self) -> &Layout {
        self.city.layout(self.level)
    }

    fn everyone_rescued(&self) -> bool {
        self.rescued.iter().all(|&rescued| rescued)
    }

    fn hurry(&self) -> bool {
        self.ticks_left < self.city.hurry_ticks
    }

    fn target(&self) -> Result<Target, Refusal> {
        if self.outcome.is_some() {
            return Err(Refusal::Over);
        }
        if self.everyone_rescued() {
            let home = self.papa.is_within(self.city.home.reach, self.city.home.at);
            return if home { Ok(Target::Home) } else { Err(Refusal::HomeTooFar) };
        }
        (self.layout().victims.iter().enumerate())
            .filter(|(index, _)| !self.rescued[*index])
            .filter(|(_, victim)| self.papa.is_within(self.city.rescue.reach, victim.at))
            .min_by_key(|(_, victim)| self.papa.distance_squared(victim.at))
            .map(|(index, _)| Target::Victim(index))
            .ok_or(Refusal::NobodyNear)
    }

    fn help(&mut self, target: Target, events: &mut Vec<Event>) {
        let points = match target {
            Target::Victim(victim) => {
                let points = self.city.rescue.points;
                self.rescued[victim] = true;
                events.push(Event::Rescued { victim, points });
                events.extend(self.everyone_rescued().then_some(Event::EveryoneRescued));
                points
            }
            Target::Home => {
                let points = self.city.home.points;
                self.outcome = Some(Outcome::Won);
                events.push(Event::Succeeded { points });
                points
            }
        };
        self.score = self.score.saturating_add(points);
    }

    fn body(&self) -> Rect {
        Rect::square(self.papa, self.city.papa.half)
    }

    fn walk(&mut self, heading: Direction) {
        let (city, easing) = (&*self.city, self.city.papa.easing);
        // He steps round the nose of a car that has stopped for him. A moving corner would lead
        // him down the road, so that one does not steer him at all.
        let round_the_nose = easing.max(city.traffic.car.y / 2 + city.papa.half);
        let cars = self.traffic.cars.iter().map(|car| Blocker {
            rect: car.body(city),
            easing: if car.speed == 0 { round_the_nose } else { 0 },
        });
        let walls = self.layout().blockers().map(|rect| Blocker { rect, easing });
        let blockers: Vec<Blocker> = walls.chain(cars).collect();
        let ground = Ground { world: city.bounds(), blockers: &blockers };
        self.papa = self.papa + ground.walk(self.body(), heading.step(self.city.papa.speed));
    }
}

impl Rules for Mission {
    const GAME: &'static str = "rescue";
    const REVISION: u32 = 1;
    const CONTENT: Embedded = quintette_sim::embed!("$CARGO_MANIFEST_DIR/content");
    const POLICIES: &'static [&'static str] = &["best", "idle"];

    type Content = City;
    type Setup = Setup;
    type Input = Input;
    type Event = Event;
    type Refusal = Refusal;
    type Seen<'a> = Seen<'a>;

    fn start(city: Arc<City>, setup: &Setup, seed: u64) -> Result<Self, Refusal> {
        let level = Some(setup.level).filter(|&level| level > 0).ok_or(Refusal::NoSuchLevel)?;
        let layout = city.layout(level);
        let mut random = Random::new(seed);
        Ok(Self {
            level,
            score: setup.score,
            ticks_left: layout.ticks,
            papa: city.papa.start,
            heading: None,
            rescued: vec![false; layout.victims.len()],
            traffic: Traffic::new(&city, city.cars(level), city.car_speed(level), &mut random),
            passers_by: passers_by::scatter(&city, layout, city.crowd(level), &mut random),
            random,
            outcome: None,
            city,
        })
    }

    fn apply(&mut self, input: &Input, events: &mut Vec<Event>) -> Result<(), Refusal> {
        match *input {
            Input::Walk(_) if self.outcome.is_some() => return Err(Refusal::Over),
            Input::Walk(heading) => self.heading = heading,
            Input::Help => self.help(self.target()?, events),
        }
        Ok(())
    }

    fn tick(&mut self, events: &mut Vec<Event>) {
        if let Some(heading) = self.heading {
            self.walk(heading);
        }
        let papa = self.body();
        self.traffic.tick(&self.city, &papa, events);
        for passer_by in &mut self.passers_by {
            passer_by.stroll(&self.city, self.city.layout(self.level), &mut self.random);
        }
        self.ticks_left = self.ticks_left.saturating_sub(1);
        if self.ticks_left == 0 {
            self.outcome = Some(Outcome::Lost);
            events.push(Event::Failed);
        } else if self.ticks_left <= self.city.hurry_ticks
            && self.ticks_left.is_multiple_of(TICKS_PER_SECOND)
        {
            events.push(Event::Countdown { seconds_left: self.ticks_left / TICKS_PER_SECOND });
        }
    }

    fn seen(&self) -> Seen<'_> {
        Seen {
            city: &self.city,
            layout: self.layout(),
            level: self.level,
            score: self.score,
            papa: self.papa,
            heading: self.heading,
            rescued: &self.rescued,
            everyone_rescued: self.everyone_rescued(),
            in_reach: self.target().ok(),
            ticks_left: self.ticks_left,
            hurry: self.hurry(),
            cars: &self.traffic.cars,
            green: self.traffic.green(&self.city),
            passers_by: &self.passers_by,
            next: self.outcome.map(|outcome| match outcome {
                Outcome::Won => Setup { level: self.level.saturating_add(1), score: self.score },
                Outcome::Lost | Outcome::Draw => Setup::level(self.level),
            }),
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    fn figures(&self) -> Figures {
        let rescued = self.rescued.iter().filter(|&&rescued| rescued).count();
        Figures::from_iter([
            ("score".into(), self.score.into()),
            ("rescued".into(), rescued.into()),
        ])
    }

    fn leads_to(&self, setup: &Setup) -> bool {
        self.outcome == Some(Outcome::Won) && self.seen().next == Some(*setup)
    }

    fn head_start(_: &City, setup: &Setup) -> Option<Figures> {
        (setup.score > 0).then(|| Figures::from_iter([("score".into(), setup.score.into())]))
    }

    fn scenarios(city: &City) -> Vec<(String, Setup)> {
        let setups = (1..=city.layouts.len() as u32).map(Setup::level);
        setups.map(|setup| (Self::scenario_name(&setup), setup)).collect()
    }

    fn scenario_name(setup: &Setup) -> String {
        format!("level-{}", setup.level)
    }

    fn bot(policy: &str) -> Option<Box<dyn Bot<Self>>> {
        match policy {
            "best" => Some(Box::new(Best::default())),
            "idle" => Some(Box::new(Idle)),
            _ => None,
        }
    }

    fn random_input(_: &Seen<'_>, random: &mut Random) -> Input {
        match random.below(10) {
            0 => Input::Walk(None),
            1..=4 => Input::Help,
            _ => Input::Walk(Some(*random.pick(&Direction::ALL))),
        }
    }
}
