//! One dive, from the launch to the winch or the loss of the submarine.

mod debrief;
mod orders;
mod seen;
mod work;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

pub use debrief::Debrief;
use glam::{Quat, Vec3, Vec3Swizzles};
pub use orders::{Event, Gaze, Input, Launch, Mooring, Refusal, Report};
use quintette_sim::{Bot, Embedded, Figures, Outcome, Random, Rules, embed};
pub use seen::Seen;
use serde::Serialize;
pub use work::{Job, Mark, Stall};

use crate::content::{Difficulty, Sea, Zone};
use crate::progress::{Progress, Stowed};
use crate::resolve::{DiveRules, Sources};
use crate::site::{Pose, Solid};
use crate::sonar::{Phase, Sonar};
use crate::vehicle::{Helm, STABILISER_SPEED, Vehicle};
use crate::vitals::{Ending, Happened, Step, Supplies, Tool, Vitals, WayBack};
use crate::{TICK, bot};

/// Slower than this, touching something makes no sound.
const SILENT_SPEED: f32 = 0.15;
/// The cameras look round this often.
const NOTICE_TICKS: u32 = 10;

#[derive(Serialize)]
pub struct Dive {
    #[serde(skip)]
    sea: Arc<Sea>,
    #[serde(skip)]
    rules: DiveRules,
    #[serde(skip)]
    ship: Vec<Solid>,
    /// What the pilot was told and knew at the launch, which no rule reads.
    #[serde(skip)]
    areas: BTreeMap<String, Zone>,
    #[serde(skip)]
    followed: Option<u8>,
    #[serde(skip)]
    facts_before: BTreeSet<String>,
    mooring: Mooring,
    ticks: u32,
    vehicle: Vehicle,
    vitals: Vitals,
    sonar: Sonar,
    helm: Helm,
    gaze: Gaze,
    ejecting: bool,
    /// Provisional until the dive ends.
    progress: Progress,
    /// By spot: those that the cameras have picked out, and the ticks of work on each.
    noticed: BTreeSet<u8>,
    worked: BTreeMap<u8, u32>,
    /// By item, where it has fallen from the basket.
    dropped: BTreeMap<u8, Vec3>,
    job: Option<work::Engagement>,
    deepest: f32,
    metres: f32,
    lost: Vec<u8>,
}

impl Mooring {
    pub fn pose(self) -> Pose {
        Pose::from_parts(self.at.extend(0.0).xzy(), Quat::from_rotation_y(self.heading))
    }
}

impl Sea {
    /// Where the site has the ship lie.
    pub fn mooring(&self) -> Mooring {
        Mooring { at: self.survey.ship.at, heading: self.survey.ship.heading.to_radians() }
    }

    /// Where the submarine is put in the water, if there is room for it, and the ship's solids.
    pub(crate) fn launch(&self, mooring: Mooring) -> Option<(Vec3, Vec<Solid>)> {
        let (ship, figures, site) = (&self.survey.ship, &self.figures.piloting, self.site());
        let solids = Solid::of_model(self.model(&ship.model), mooring.pose(), None);
        let aboard = Vec3::new(ship.launch.x, -figures.surface_depth, ship.launch.y);
        let at = mooring.pose().transform_point(aboard);
        let room =
            at.xz().length() <= site.limit && site.contact(at, figures.radius, &solids).is_none();
        room.then_some((at, solids))
    }
}

fn way_back(rules: &DiveRules, mooring: Mooring, vehicle: &Vehicle) -> Option<WayBack> {
    let distance = vehicle.position.xz().distance(mooring.at);
    (distance <= rules.alerts.homing_range).then(|| WayBack {
        distance: (distance - rules.work.winch_radius).max(0.0),
        ascent: (vehicle.depth() - rules.piloting.surface_depth).max(0.0),
    })
}

impl Dive {
    pub(crate) fn new(
        sea: Arc<Sea>,
        launch: &Launch,
        areas: BTreeMap<String, Zone>,
        followed: Option<u8>,
    ) -> Result<Self, Refusal> {
        let rules = DiveRules::resolve(&sea.figures, &launch.sources);
        let mooring = launch.mooring.unwrap_or(sea.mooring());
        let sound = mooring.at.length() <= sea.survey.limit && mooring.heading.abs() < 7.0;
        require(sound, Refusal::OutOfRange)?;
        let (afloat, ship) = sea.launch(mooring).ok_or(Refusal::OutOfRange)?;
        let vehicle = Vehicle::new(afloat, mooring.heading);
        let supplies = launch.supplies.unwrap_or(Supplies::full(&rules));
        require(supplies.integrity > 0.0, Refusal::OutOfRange)?;
        let mut progress = launch.progress.clone();
        progress.restore_essentials(&sea.mission);
        Ok(Self {
            vitals: Vitals::new(
                &rules,
                supplies,
                vehicle.depth(),
                way_back(&rules, mooring, &vehicle),
            ),
            ship,
            areas,
            followed,
            facts_before: progress.facts.clone(),
            progress,
            deepest: vehicle.depth(),
            sea,
            rules,
            mooring,
            vehicle,
            ticks: 0,
            sonar: Sonar::default(),
            helm: Helm::default(),
            gaze: Gaze::default(),
            ejecting: false,
            noticed: BTreeSet::new(),
            worked: BTreeMap::new(),
            dropped: BTreeMap::new(),
            job: None,
            metres: 0.0,
            lost: Vec::new(),
        })
    }

    pub(crate) fn is_over(&self) -> bool {
        self.vitals.ending().is_some()
    }

    fn can_winch(&self) -> Result<(), Refusal> {
        let (vehicle, work) = (&self.vehicle, &self.rules.work);
        require(
            vehicle.position.xz().distance(self.mooring.at) <= work.winch_radius,
            Refusal::TooFar,
        )?;
        require(vehicle.is_surfaced(&self.rules.piloting), Refusal::TooDeep)?;
        require(vehicle.speed() <= work.winch_speed, Refusal::TooFast)
    }

    /// Passes on what the vitals say, and draws the consequences of an end.
    fn tell(&mut self, happened: impl IntoIterator<Item = Happened>, events: &mut Vec<Event>) {
        for happened in happened {
            self.job.take_if(|_| matches!(happened, Happened::Ended(_)));
            if matches!(happened, Happened::Ended(ending) if ending != Ending::Returned) {
                let (mission, items) = (&self.sea.mission, &self.progress.items);
                let aboard = mission.items.iter().zip(0..);
                let aboard = aboard.filter(|(it, _)| items.get(&*it.id) == Some(&Stowed::Basket));
                self.lost = aboard.map(|(_, index)| index).collect();
                self.progress.lose_basket(mission);
            }
            events.push(Event::Vitals(happened));
        }
    }

    fn locate(&mut self, wreck: u8, events: &mut Vec<Event>) {
        let id = &self.sea.mission.wrecks[usize::from(wreck)].id;
        if !self.progress.located.contains(&**id) {
            self.progress.located.insert(id.to_string());
            events.push(Event::Located(wreck));
        }
    }

    fn suspect(&mut self, wreck: Option<u8>) -> Result<(), Refusal> {
        let id = |index: u8| {
            let wreck = self.sea.mission.wrecks.get(usize::from(index));
            let wreck = wreck.filter(|wreck| self.progress.located.contains(&*wreck.id));
            wreck.map(|wreck| wreck.id.to_string()).ok_or(Refusal::NotLocated)
        };
        self.progress.suspect = wreck.map(id).transpose()?;
        Ok(())
    }
}

fn require(holds: bool, refusal: Refusal) -> Result<(), Refusal> {
    holds.then_some(()).ok_or(refusal)
}

impl Rules for Dive {
    const GAME: &'static str = "vigilant";
    const REVISION: u32 = 1;
    const CONTENT: Embedded = embed!("$CARGO_MANIFEST_DIR/content");
    const POLICIES: &'static [&'static str] =
        &["best", "idle", "deep", "thorough", "newcomer", "unlucky"];

    type Content = Sea;
    type Setup = Launch;
    type Input = Input;
    type Event = Event;
    type Refusal = Refusal;
    type Seen<'a> = Seen<'a>;

    fn start(sea: Arc<Sea>, launch: &Launch, _: u64) -> Result<Self, Refusal> {
        Self::new(sea.clone(), launch, sea.given_areas(), Some(0))
    }

    fn apply(&mut self, input: &Input, events: &mut Vec<Event>) -> Result<(), Refusal> {
        require(self.vitals.ending().is_none(), Refusal::Over)?;
        match *input {
            Input::Helm(helm) => {
                let sound = helm.axes().iter().all(|it| (-Helm::FULL..=Helm::FULL).contains(it));
                require(sound, Refusal::OutOfRange)?;
                if helm.pushes(std::mem::replace(&mut self.helm, helm)) {
                    self.release(events);
                }
            }
            Input::Look(gaze @ Gaze(yaw, pitch)) => {
                let (head, turned) = (&self.rules.head, |it: i8| u32::from(it.unsigned_abs()));
                let most = if pitch > 0 { head.up } else { head.down };
                require(turned(yaw) <= head.yaw && turned(pitch) <= most, Refusal::OutOfRange)?;
                self.gaze = gaze;
            }
            Input::Ping => {
                require(self.vitals.has_power(), Refusal::NoPower)?;
                let Vehicle { position, heading, .. } = self.vehicle;
                let emitted = self.sonar.emit(self.rules.sonar, position, heading, self.loose());
                require(emitted, Refusal::SonarBusy)?;
                events.push(Event::Pinged);
            }
            Input::Work => self.engage(events)?,
            Input::Release => {
                require(self.job.is_some(), Refusal::NotWorking)?;
                self.release(events);
            }
            Input::Suspect(wreck) => self.suspect(wreck)?,
            Input::Drop(item) => self.drop_item(item)?,
            Input::Eject(pulled) => self.ejecting = pulled,
            Input::Abandon => {
                let ended = self.vitals.end(Ending::Ejected);
                self.tell(ended, events);
            }
            Input::Winch => {
                self.can_winch()?;
                let ended = self.vitals.end(Ending::Returned);
                self.tell(ended, events);
            }
        }
        Ok(())
    }

    fn tick(&mut self, events: &mut Vec<Event>) {
        self.ticks += 1;
        let (figures, site) = (&self.rules.piloting, self.sea.site());
        let (helm, from) =
            (Some(self.helm).filter(|_| self.vitals.has_power()), self.vehicle.position);
        self.vehicle.drive(figures, helm.unwrap_or_default(), self.job.map(|job| job.station));
        let collision = self.vehicle.collide(figures, site, &self.ship);
        events.extend(
            collision.filter(|it| it.speed > SILENT_SPEED).map(|it| Event::Struck(it.speed)),
        );
        // The pilot does not pay for what the stabiliser brushes as it closes in.
        let collision = collision.filter(|it| self.job.is_none() || it.speed > STABILISER_SPEED);
        self.metres += from.xz().distance(self.vehicle.position.xz());
        self.deepest = self.deepest.max(self.vehicle.depth());

        for contact in self.sonar.tick(site) {
            events.push(Event::Heard(contact));
            contact.wreck.into_iter().for_each(|wreck| self.locate(wreck, events));
        }
        if self.ticks.is_multiple_of(NOTICE_TICKS) {
            self.notice(events);
        }
        let mut tools = self.work(events);
        let listening = matches!(self.sonar.phase(), Phase::Capture | Phase::Reveal);
        tools.extend(listening.then_some((Tool::Sonar, 1.0)));
        let step = Step {
            sequence: self.ticks,
            seconds: TICK,
            depth: self.vehicle.depth(),
            efforts: self.vehicle.efforts,
            collisions: Vec::from_iter(collision),
            tools,
            ejecting: self.ejecting,
            way_back: way_back(&self.rules, self.mooring, &self.vehicle),
        };
        let happened = self.vitals.step(&self.rules, &step);
        debug_assert!(happened.is_ok(), "{happened:?}: {step:?}");
        self.tell(happened.unwrap_or_default(), events);
    }

    fn seen(&self) -> Seen<'_> {
        Seen::of(self)
    }

    /// Coming back without the module is neither a win nor a loss: the mission goes on.
    fn outcome(&self) -> Option<Outcome> {
        self.vitals.ending().map(|ending| match ending {
            Ending::Returned if self.progress.has_module(&self.sea.mission) => Outcome::Won,
            Ending::Returned => Outcome::Draw,
            _ => Outcome::Lost,
        })
    }

    fn figures(&self) -> Figures {
        let (left, mission) = (self.vitals.supplies(), &self.sea.mission);
        let tenths = |value: f64| (value * 10.0).round() / 10.0;
        let basket = self.progress.stowed(mission, Stowed::Basket);
        Figures::from_iter(
            [
                ("cause", self.vitals.ending().map(Ending::name).into()),
                ("minutes", tenths(f64::from(self.ticks) / 3600.0).into()),
                ("oxygen_litres", tenths(left.oxygen_litres).into()),
                ("battery_kwh", tenths(left.battery_kwh).into()),
                ("integrity", tenths(left.integrity).into()),
                ("deepest", tenths(self.deepest.into()).into()),
                ("metres", (self.metres as u32).into()),
                ("facts", self.progress.facts.len().into()),
                ("basket", basket.iter().map(|item| item.id.as_str()).collect()),
            ]
            .map(|(key, value)| (key.to_owned(), value)),
        )
    }

    fn scenarios(_: &Sea) -> Vec<(String, Launch)> {
        let setups = Difficulty::ALL.map(|difficulty| {
            let sources = Sources { difficulty, ..Sources::default() };
            Launch { sources, ..Launch::default() }
        });
        setups.map(|setup| (Self::scenario_name(&setup), setup)).into()
    }

    fn scenario_name(launch: &Launch) -> String {
        format!("dive/{}", launch.sources.difficulty.name())
    }

    fn bot(policy: &str) -> Option<Box<dyn Bot<Self>>> {
        bot::pilot(policy)
    }

    fn random_input(_: &Seen<'_>, random: &mut Random) -> Input {
        let mut small = |most: i32| random.between(-most, most) as i8;
        let (helm, gaze) = ([small(5), small(5), small(5) - 1], Gaze(small(35), small(20)));
        match random.below(4000) {
            0 => Input::Abandon,
            1 => Input::Winch,
            2..200 => Input::Ping,
            200..500 => Input::Work,
            500..600 => Input::Release,
            600..700 => Input::Suspect(random.below(6).checked_sub(1).map(|it| it as u8)),
            700..800 => Input::Drop(random.below(14) as u8),
            800..1200 => Input::Eject(random.one_in(8)),
            1200..2200 => Input::Look(gaze),
            _ => Input::Helm((helm[0], helm[1], helm[2], random.one_in(3)).into()),
        }
    }
}
