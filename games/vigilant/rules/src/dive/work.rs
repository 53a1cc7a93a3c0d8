//! Examining, cutting and recovering: what can be worked on, and the job that is under way.

use glam::{Vec3, Vec3Swizzles};
use serde::Serialize;

use super::{Dive, Event, Refusal, require};
use crate::TICK;
use crate::progress::Stowed;
use crate::site::{Spot, Task};
use crate::vehicle::Station;
use crate::vitals::Tool;

/// The stabiliser keeps this much water under the hull.
const KEEL_CLEARANCE: f32 = 0.3;
/// A clue stands out from its wreck, so it shows from this far round behind its face, as a cosine.
const GRAZING: f32 = -0.7;

#[derive(Clone, Copy, Debug, Serialize)]
pub(super) struct Engagement {
    spot: u8,
    pub station: Station,
}

/// Why a job is not moving on. It keeps what it has done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stall {
    Steadying,
    LookingAway,
}

#[derive(Clone, Copy, Debug)]
pub struct Job {
    pub mark: Mark,
    pub stall: Option<Stall>,
}

/// A spot that the cameras have picked out, with something left to do.
#[derive(Clone, Copy, Debug)]
pub struct Mark {
    pub id: u8,
    pub spot: Spot,
    pub distance: f32,
    /// From how far work on it can start.
    pub range: f32,
    pub in_sight: bool,
    /// From 0 to 1.
    pub done: f32,
    /// Whether work would start if it were aimed at.
    pub can_work: Result<(), Refusal>,
}

impl Dive {
    /// Each spot at which there is something left to do, where it now is.
    pub(super) fn open_spots(&self) -> impl Iterator<Item = (u8, Spot)> {
        let (mission, progress) = (&self.sea.mission, &self.progress);
        let is_open = |wreck: u8| progress.opened.contains(&*mission.wrecks[usize::from(wreck)].id);
        (0..).zip(&self.sea.site().spots).filter_map(move |(id, spot)| {
            let left = match spot.task {
                Task::Examine { .. } | Task::Inspect { .. } => {
                    !progress.facts.contains(self.name_of(spot.task))
                }
                Task::Cut { wreck } => !is_open(wreck),
                Task::Recover { item, wreck } => {
                    let on_site = !progress.items.contains_key(self.name_of(spot.task));
                    if let Some(ground) = self.dropped.get(&item).filter(|_| on_site) {
                        let task = Task::Recover { item, wreck: None };
                        return Some((id, Spot::lying(task, *ground, ground.x, None)));
                    }
                    on_site && wreck.is_none_or(is_open)
                }
            };
            left.then_some((id, *spot))
        })
    }

    /// The id of a task's clue, find, wreck or item.
    fn name_of(&self, task: Task) -> &str {
        let mission = &self.sea.mission;
        match task {
            Task::Examine { wreck, clue } => {
                &mission.wrecks[usize::from(wreck)].clues[usize::from(clue)].id
            }
            Task::Inspect { find } => &mission.finds[usize::from(find)].id,
            Task::Cut { wreck } => &mission.wrecks[usize::from(wreck)].id,
            Task::Recover { item, .. } => &mission.items[usize::from(item)].id,
        }
    }

    /// The small metal things on the seabed, examined or not.
    pub(super) fn loose(&self) -> Vec<Vec3> {
        let finds =
            self.sea.site().spots.iter().filter(|it| matches!(it.task, Task::Inspect { .. }));
        let items = self.open_spots().map(|(_, spot)| spot);
        let items = items.filter(|it| matches!(it.task, Task::Recover { wreck: None, .. }));
        finds.copied().chain(items).map(|spot| spot.at).collect()
    }

    pub(super) fn notice(&mut self, events: &mut Vec<Event>) {
        let near =
            |spot: &Spot| spot.at.distance(self.vehicle.position) < self.rules.work.notice_range;
        let fresh = self.open_spots().filter(|(id, spot)| near(spot) && !self.noticed.contains(id));
        for (id, spot) in Vec::from_iter(fresh) {
            self.noticed.insert(id);
            spot.task.wreck().into_iter().for_each(|wreck| self.locate(wreck, events));
            events.push(Event::Noticed(spot.task));
        }
    }

    pub(super) fn marks(&self) -> impl Iterator<Item = Mark> {
        let noticed = self.open_spots().filter(|(id, _)| self.noticed.contains(id));
        noticed.map(|(id, spot)| self.mark(id, spot))
    }

    fn mark(&self, id: u8, spot: Spot) -> Mark {
        let (eye, figures) = (self.vehicle.position, &self.rules.work);
        let (distance, range) = (spot.at.distance(eye), spot.range.unwrap_or(figures.tool_range));
        let in_sight = distance < figures.lamp_range
            && spot.facing.dot(eye - spot.at)
                > if spot.task.needs_tool() { 0.0 } else { GRAZING * distance }
            && self.sea.site().is_in_sight(eye, spot.at);
        let can_work = (self.is_allowed(spot.task))
            .and(require(in_sight || distance >= figures.lamp_range, Refusal::Hidden))
            .and(require(in_sight && distance <= range, Refusal::TooFar))
            .and(require(self.vehicle.speed() <= figures.engage_speed, Refusal::TooFast));
        let worked = match spot.task {
            Task::Cut { .. } => self.progress.cuts.get(self.name_of(spot.task)),
            _ => self.worked.get(&id),
        };
        let done = (worked.copied().unwrap_or(0) as f32 / self.length(spot.task) as f32).min(1.0);
        Mark { id, spot, distance, range, in_sight, done, can_work }
    }

    /// In ticks.
    fn length(&self, task: Task) -> u32 {
        let seconds = match task {
            Task::Examine { .. } | Task::Inspect { .. } => self.rules.work.examine_seconds,
            Task::Cut { .. } => self.rules.work.cut_seconds,
            Task::Recover { .. } => self.rules.work.recover_seconds,
        };
        ((seconds / TICK).round() as u32).max(1)
    }

    /// What a task needs, wherever the submarine is.
    fn is_allowed(&self, task: Task) -> Result<(), Refusal> {
        let (mission, progress) = (&self.sea.mission, &self.progress);
        require(self.vitals.has_power(), Refusal::NoPower)?;
        match task {
            Task::Cut { wreck } => {
                let wreck = &mission.wrecks[usize::from(wreck)];
                require(progress.facts_on(wreck) >= mission.clues_to_cut, Refusal::TooFewFacts)?;
                require(progress.suspect.as_ref() == Some(&wreck.id), Refusal::NotSuspected)
            }
            Task::Recover { item, .. } => {
                let volume = mission.items[usize::from(item)].volume;
                let load = progress.volume(mission, Stowed::Basket) + volume;
                require(load <= self.rules.capacities.basket, Refusal::BasketFull)
            }
            Task::Examine { .. } | Task::Inspect { .. } => Ok(()),
        }
    }

    /// The degrees from the gaze to a mark.
    fn off_aim(&self, mark: &Mark) -> f32 {
        let way = self.vehicle.aboard(mark.spot.at).normalize_or(Vec3::Z);
        way.angle_between(self.gaze.direction()).to_degrees()
    }

    /// Of `marks` that show in the porthole, the one that the gaze is on.
    pub(super) fn aimed(&self, marks: impl Iterator<Item = Mark>) -> Option<Mark> {
        let head = &self.rules.head;
        let shows = |mark: &Mark| {
            let way = self.vehicle.aboard(mark.spot.at).normalize_or(Vec3::Z);
            mark.distance < self.rules.work.lamp_range
                && way.angle_between(Vec3::Z).to_degrees() <= head.porthole
        };
        // One that is in sight comes before any that is behind it.
        let cost = |mark: &Mark| self.off_aim(mark) + if mark.in_sight { 0.0 } else { head.aim };
        let near = marks.filter(|mark| shows(mark) && self.off_aim(mark) <= head.aim);
        near.min_by(|a, b| cost(a).total_cmp(&cost(b)))
    }

    pub(super) fn engage(&mut self, events: &mut Vec<Event>) -> Result<(), Refusal> {
        require(self.job.is_none(), Refusal::Working)?;
        let mark = self.aimed(self.marks()).ok_or(Refusal::NothingThere)?;
        mark.can_work?;
        let (Spot { at, facing, task, .. }, here) = (mark.spot, self.vehicle.position);
        let mut station = Station { at: here, facing: None };
        if task.needs_tool() {
            // Square on to a locker; along the line of sight to what lies on the seabed.
            let distance = self.rules.work.tool_distance;
            let away = if task.wreck().is_some() {
                facing.with_y(0.0).normalize_or_zero() * distance
            } else {
                here - at
            };
            let place = at + away.clamp_length_max(distance);
            let ground = self.sea.site().terrain.height(place.xz());
            let least = ground + self.rules.piloting.radius + KEEL_CLEARANCE;
            station = Station { at: place.with_y(place.y.max(least)), facing: Some(at) };
        }
        self.job = Some(Engagement { spot: mark.id, station });
        events.push(Event::Engaged(mark.spot.task));
        Ok(())
    }

    pub(super) fn release(&mut self, events: &mut Vec<Event>) {
        events.extend(self.job.take().map(|_| Event::Released));
    }

    pub(super) fn job(&self) -> Option<Job> {
        let (engaged, figures) = (self.job?, &self.rules.work);
        let (id, spot) = self.open_spots().find(|(id, _)| *id == engaged.spot)?;
        let mark = self.mark(id, spot);
        let reach = figures.tool_distance + figures.tool_slack;
        let stall = if self.off_aim(&mark) > self.rules.head.working_aim {
            Some(Stall::LookingAway)
        } else {
            let adrift = spot.task.needs_tool() && mark.distance > reach;
            (adrift || self.vehicle.speed() > figures.steady_speed).then_some(Stall::Steadying)
        };
        Some(Job { mark, stall })
    }

    /// One tick of the job. Returns the tools that draw power.
    pub(super) fn work(&mut self, events: &mut Vec<Event>) -> Vec<(Tool, f32)> {
        let allowed = |job: &Job| self.is_allowed(job.mark.spot.task).is_ok();
        let Some(Job { mark, stall }) = self.job().filter(allowed) else {
            self.release(events);
            return Vec::new();
        };
        let (task, mut tools) = (mark.spot.task, vec![(Tool::Stabiliser, 1.0)]);
        if stall.is_some() {
            return tools;
        }
        let (name, length) = (self.name_of(task).to_owned(), self.length(task));
        let worked = match task {
            Task::Cut { .. } => self.progress.cuts.entry(name.clone()).or_default(),
            _ => self.worked.entry(mark.id).or_default(),
        };
        *worked = worked.saturating_add(1);
        if *worked >= length {
            self.finish(task, name);
            self.worked.remove(&mark.id);
            self.job = None;
            events.push(Event::Done(task));
            self.notice(events);
        }
        tools.extend(match task {
            Task::Cut { .. } => Some((Tool::Cutter, 1.0)),
            Task::Recover { .. } => Some((Tool::Arm, 1.0)),
            Task::Examine { .. } | Task::Inspect { .. } => None,
        });
        tools
    }

    fn finish(&mut self, task: Task, name: String) {
        let progress = &mut self.progress;
        match task {
            Task::Examine { .. } | Task::Inspect { .. } => progress.facts.extend([name]),
            Task::Cut { .. } => progress.opened.extend([name]),
            Task::Recover { .. } => progress.items.extend([(name, Stowed::Basket)]),
        }
    }

    pub(super) fn drop_item(&mut self, index: u8) -> Result<(), Refusal> {
        let item = self.sea.mission.items.get(usize::from(index)).ok_or(Refusal::CannotDrop)?;
        let aboard = self.progress.items.get(&*item.id) == Some(&Stowed::Basket);
        require(aboard && !item.is_essential(), Refusal::CannotDrop)?;
        self.progress.items.remove(&*item.id);
        let from = self.vehicle.position;
        self.dropped.insert(index, from - Vec3::Y * self.sea.site().clearance(from));
        Ok(())
    }
}
