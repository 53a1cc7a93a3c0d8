//! What the pilot knows.

use glam::{Vec3, Vec3Swizzles};

use super::{Dive, Gaze, Job, Mark, Mooring, Refusal, Report};
use crate::content::{Entry, Item, Routes, Sea};
use crate::progress::{Progress, Stowed};
use crate::resolve::DiveRules;
use crate::site::{Spot, Task};
use crate::sonar::Sonar;
use crate::vehicle::{Helm, Vehicle, bearing};
use crate::vitals::Snapshot;
use crate::{TICK, WreckRecord};

pub struct Seen<'a> {
    pub(super) dive: &'a Dive,
    pub rules: &'a DiveRules,
    pub ticks: u32,
    pub vehicle: &'a Vehicle,
    pub helm: Helm,
    pub gaze: Gaze,
    pub ejecting: bool,
    pub sonar: &'a Sonar,
    pub progress: &'a Progress,
    pub ship: Mooring,
    pub routes: &'a Routes,
    pub register: &'a [Entry],
}

impl<'a> Seen<'a> {
    pub(super) fn of(dive: &'a Dive) -> Self {
        Self {
            dive,
            rules: &dive.rules,
            ticks: dive.ticks,
            vehicle: &dive.vehicle,
            helm: dive.helm,
            gaze: dive.gaze,
            ejecting: dive.ejecting,
            sonar: &dive.sonar,
            progress: &dive.progress,
            ship: dive.mooring,
            routes: &dive.sea.survey.routes,
            register: &dive.sea.mission.register,
        }
    }

    /// The world as it truly is, to draw what the porthole shows of it. No bot may look.
    pub fn scenery(&self) -> &'a Sea {
        &self.dive.sea
    }

    /// The items that lie in the open, each with its place in the mission's list. For drawing.
    pub fn scenery_items(&self) -> impl Iterator<Item = (u8, Spot)> {
        self.dive.open_spots().filter_map(|(_, spot)| match spot.task {
            Task::Recover { item, .. } => Some((item, spot)),
            _ => None,
        })
    }

    pub fn vitals(&self) -> Snapshot {
        self.dive.vitals.snapshot(self.rules)
    }

    /// The water under the hull, if the sounder reaches the bottom.
    pub fn altitude(&self) -> Option<f32> {
        let below = self.dive.sea.site().clearance(self.vehicle.position);
        (below <= self.rules.sonar.reach).then(|| (below - self.rules.piloting.radius).max(0.0))
    }

    /// The echo areas and the located wrecks, and no others.
    pub fn wrecks(&self) -> Vec<WreckRecord<'a>> {
        let mut wrecks = self.dive.sea.records(self.progress, &self.dive.areas);
        wrecks.iter_mut().for_each(|it| it.followed = Some(it.index) == self.dive.followed);
        wrecks
    }

    pub fn wreck(&self, index: u8) -> Option<WreckRecord<'a>> {
        self.wrecks().into_iter().find(|it| it.index == index)
    }

    pub fn is_over(&self) -> bool {
        self.dive.is_over()
    }

    pub fn marks(&self) -> Vec<Mark> {
        self.dive.marks().collect()
    }

    /// Of these `marks`, the one that work would start on.
    pub fn aimed(&self, marks: &[Mark]) -> Option<Mark> {
        self.dive.aimed(marks.iter().copied())
    }

    /// As near to `point` as the head turns.
    pub fn gaze_at(&self, point: Vec3) -> Gaze {
        let (way, head) = (self.vehicle.aboard(point), &self.rules.head);
        let yaw = bearing(way.xz()).to_degrees().clamp(-(head.yaw as f32), head.yaw as f32);
        let pitch = libm::atan2f(way.y, way.xz().length()).to_degrees();
        Gaze(yaw.round() as i8, pitch.clamp(-(head.down as f32), head.up as f32).round() as i8)
    }

    pub fn job(&self) -> Option<Job> {
        self.dive.job()
    }

    pub fn can_winch(&self) -> Result<(), Refusal> {
        self.dive.can_winch()
    }

    pub fn basket(&self) -> Vec<&'a Item> {
        self.progress.stowed(&self.dive.sea.mission, Stowed::Basket)
    }

    /// Something in the basket that can be dropped, by its place in the mission's list.
    pub(crate) fn ballast(&self) -> Option<u8> {
        let aboard = |item: &Item| self.progress.items.get(&*item.id) == Some(&Stowed::Basket);
        let mut items = (0..).zip(self.dive.sea.mission.items.iter());
        items.find(|(_, it)| aboard(it) && !it.is_essential()).map(|(index, _)| index)
    }

    pub fn has_module(&self) -> bool {
        self.progress.has_module(&self.dive.sea.mission)
    }

    /// In metres, so far in this dive.
    pub fn deepest(&self) -> f32 {
        self.dive.deepest
    }

    pub fn clues_to_cut(&self) -> u32 {
        self.dive.sea.mission.clues_to_cut
    }

    /// Once the dive has ended.
    pub fn report(&self) -> Option<Report> {
        let dive = self.dive;
        Some(Report {
            ending: dive.vitals.ending()?,
            seconds: dive.ticks as f32 * TICK,
            deepest: dive.deepest,
            metres: dive.metres,
            supplies: dive.vitals.supplies(),
            progress: dive.progress.clone(),
            lost: dive.lost.clone(),
        })
    }
}
