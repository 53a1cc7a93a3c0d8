//! The plan of a dive: follow a route, read each wreck until it contradicts the register, cut the
//! one that does not, and go home.

use std::collections::BTreeMap;

use glam::{Vec2, Vec3Swizzles};
use quintette_sim::Bot;

use super::pilot::{self, Leg};
use crate::site::Task;
use crate::vehicle::Helm;
use crate::vitals::{Gauge, Level, Verdict};
use crate::{Dive, Gaze, Input, Mark, Refusal, Seen, TICK, WreckRecord};

/// A hand changes keys no more often.
const REACTION_TICKS: u32 = 6;
/// It tries another side, or another mark, after this long and the time to get there.
const PATIENCE_TICKS: u32 = 25 * 60;
const CRUISING_HEIGHT: f32 = 7.0;
/// A beacon this near has been passed, and an echo area this near is turned aside for.
const BEACON_REACHED: f32 = 20.0;
const AREA_REACHED: f32 = 60.0;
/// A newcomer looks at a picture this long, once the sonar has drawn it.
const READING_SECONDS: f32 = 4.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Manner {
    /// Through the pass, reading no more than it must.
    Direct,
    /// Through the pass, reading every clue on every wreck.
    Thorough,
    /// Through the canyon, for its find and one piece of its salvage.
    Deep,
    /// As `Thorough`, but it stops to read each picture of the sonar, turns back only once an alert
    /// has told it to, and surfaces before it makes for the ship.
    Newcomer,
    /// As `Direct`, but it suspects the first wreck that it finds, and ejects with the module.
    Unlucky,
}

pub struct Search {
    manner: Manner,
    beacons_passed: usize,
    /// The way back has looked tight, and it does not think again.
    short: bool,
    errand: Option<Errand>,
    /// The tick until which its hands are off the helm.
    reading_until: u32,
    /// By mark, how often it has failed to get at it.
    failures: BTreeMap<u8, u32>,
}

/// A mark that it is making for.
#[derive(Clone, Copy)]
struct Errand {
    mark: u8,
    /// The side from which it comes, and whether it has got there.
    side: Vec2,
    placed: bool,
    give_up_at: u32,
}

enum Plan {
    Fly(Leg),
    Work(Mark),
    Suspect(u8),
    Drop(u8),
    Surface,
    Winch,
    Abandon,
}

fn nearest<T>(things: impl Iterator<Item = T>, distance: impl Fn(&T) -> f32) -> Option<T> {
    things.min_by(|a, b| distance(a).total_cmp(&distance(b)))
}

impl Search {
    pub fn new(manner: Manner) -> Self {
        let failures = BTreeMap::new();
        Self { manner, beacons_passed: 0, short: false, errand: None, reading_until: 0, failures }
    }

    fn cruise(&self, seen: &Seen<'_>, to: Vec2) -> Plan {
        let depth = seen.vitals().depth;
        let deepest = if self.manner == Manner::Deep { depth.critical } else { depth.certified };
        let floor = seen.rules.pressure.warning_metres + 2.0 - deepest;
        Plan::Fly(Leg { to, floor, height: CRUISING_HEIGHT, stops: false })
    }

    fn plan(&mut self, seen: &Seen<'_>, marks: &[Mark]) -> Plan {
        let (here, wrecks) = (seen.vehicle.position.xz(), seen.wrecks());
        let possible = |it: &&WreckRecord<'_>| it.facts.iter().all(|clue| clue.fits(seen.register));
        let unread = |it: &&WreckRecord<'_>| {
            let clue = |mark: &Mark| matches!(mark.spot.task, Task::Examine { wreck, .. } if wreck == it.index);
            matches!(self.manner, Manner::Thorough | Manner::Newcomer)
                && (it.facts.is_empty() || marks.iter().any(clue))
        };
        let distance = |it: &&WreckRecord<'_>| it.place().distance(here);
        let unread = nearest(wrecks.iter().filter(unread), distance);
        let candidate = unread.or(nearest(wrecks.iter().filter(possible), distance));
        let identified =
            candidate.filter(|it| unread.is_none() && it.facts.len() as u32 >= seen.clues_to_cut());
        if let Some(wreck) = identified.filter(|it| it.at.is_some() && !it.suspected) {
            return Plan::Suspect(wreck.index);
        }
        let first = wrecks.iter().find(|it| it.at.is_some() && seen.progress.suspect.is_none());
        if let Some(wreck) = first.filter(|_| self.manner == Manner::Unlucky) {
            return Plan::Suspect(wreck.index);
        }
        let vitals = seen.vitals();
        self.short |= match self.manner {
            Manner::Newcomer => {
                [Gauge::Oxygen, Gauge::Battery].iter().any(|it| vitals.alert(*it) >= Level::Return)
            }
            _ => vitals.estimate.is_some_and(|it| it.verdict != Verdict::Safe),
        };
        let short = self.short;
        let no_room =
            |it: &Mark| it.can_work == Err(Refusal::BasketFull) && it.spot.task.wreck().is_some();
        if let Some(item) =
            seen.ballast().filter(|_| !seen.has_module() && marks.iter().any(no_room))
        {
            return Plan::Drop(item);
        }
        let wanted = marks.iter().filter(|mark| {
            let on_candidate = mark.spot.task.wreck() == candidate.map(|it| it.index);
            match mark.spot.task {
                _ if short || mark.can_work == Err(Refusal::BasketFull) => false,
                // An open locker without the module calls for more reading.
                Task::Examine { .. } => {
                    on_candidate && !seen.has_module() && identified.is_none_or(|it| it.opened)
                }
                Task::Cut { .. } => on_candidate && identified.is_some(),
                Task::Recover { wreck: Some(_), .. } => on_candidate,
                Task::Recover { .. } => self.manner == Manner::Deep && seen.basket().is_empty(),
                Task::Inspect { .. } => self.manner == Manner::Deep,
            }
        });
        let kept = wanted.clone().find(|mark| Some(mark.id) == self.errand.map(|it| it.mark));
        // A locker is emptied from the middle of its shelf outwards.
        let first =
            wanted.clone().find(|it| matches!(it.spot.task, Task::Recover { wreck: Some(_), .. }));
        let failures = |mark: &Mark| self.failures.get(&mark.id).copied().unwrap_or(0) as f32;
        let cost = |mark: &&Mark| mark.distance + 100.0 * failures(mark);
        if let Some(mark) = first.or(kept).or_else(|| nearest(wanted, cost)) {
            return Plan::Work(*mark);
        }
        if self.manner == Manner::Unlucky && seen.has_module() {
            return Plan::Abandon;
        }
        let Some(wreck) = candidate.filter(|_| !seen.has_module() && !short) else {
            return home(seen, self.manner);
        };
        let beacons =
            if self.manner != Manner::Deep { &seen.routes.safe } else { &seen.routes.deep };
        let routed = seen.routes.start_near(seen.ship.at);
        let beacon = beacons.get(self.beacons_passed).copied().filter(|_| routed);
        let near = wreck.place().distance(here) < AREA_REACHED;
        if beacon.is_some_and(|it| near || it.distance(here) < BEACON_REACHED) {
            self.beacons_passed += 1;
        }
        match wreck.at.filter(|at| at.xz().distance(here) < 12.0) {
            // Along the wreck, for the clues at its ends.
            Some(at) => {
                self.cruise(seen, at.xz() + (here - at.xz()).perp().normalize_or_zero() * 25.0)
            }
            None => self.cruise(seen, beacon.unwrap_or(wreck.place())),
        }
    }

    fn approach(&mut self, seen: &Seen<'_>, mark: Mark, inputs: &mut Vec<Input>) -> Helm {
        let (here, at) = (seen.vehicle.position, mark.spot.at);
        let failures = self.failures.entry(mark.id).or_default();
        let errand = self.errand.filter(|it| it.mark == mark.id).unwrap_or_else(|| {
            let side = match mark.spot.facing.xz().try_normalize() {
                Some(facing) => {
                    facing.rotate(Vec2::from_angle([0.0, 0.7, -0.7][*failures as usize % 3]))
                }
                None => lowest_side(seen, &mark).rotate(Vec2::from_angle(1.6 * *failures as f32)),
            };
            let give_up_at = seen.ticks + PATIENCE_TICKS + (mark.distance * 45.0) as u32;
            Errand { mark: mark.id, side, placed: false, give_up_at }
        });
        let station = at.xz() + errand.side * (mark.range - 2.0);
        let level = (here.y - at.y).abs() < 0.25 * mark.distance;
        let workable =
            is_square_on(seen, &mark) && mark.in_sight && mark.distance < mark.range - 0.5;
        let placed = errand.placed && mark.distance < mark.range + 6.0;
        let there = here.xz().distance(station) < if placed { 4.0 } else { 2.0 };
        let placed = (workable && (level || placed)) || (there && (workable || !level));
        self.errand = Some(Errand { placed, ..errand }).filter(|it| seen.ticks < it.give_up_at);
        *failures += u32::from(self.errand.is_none());
        let gaze = if placed { seen.gaze_at(at) } else { Gaze(0, 0) };
        if gaze != seen.gaze {
            inputs.push(Input::Look(gaze));
        }
        if placed {
            return pilot::face(seen, at);
        }
        let to = if there { at.xz() } else { station };
        let height = seen.rules.piloting.radius + 1.3;
        pilot::fly(seen, &Leg { to, floor: at.y + 1.2, height, stops: true })
    }
}

/// The side of something on the seabed from which it can be seen most nearly level.
fn lowest_side(seen: &Seen<'_>, mark: &Mark) -> Vec2 {
    let toward = (seen.vehicle.position - mark.spot.at).xz().normalize_or(Vec2::X);
    let sides = (0..8).map(|nth| toward.rotate(Vec2::from_angle(0.785 * nth as f32)));
    let cost = |side: &Vec2| {
        let station = mark.spot.at + side.extend(0.0).xzy() * (mark.range - 2.0);
        let ground = pilot::highest(seen, station, mark.spot.at.xz(), -2.0);
        (ground - mark.spot.at.y).max(0.0) - 0.5 * side.dot(toward)
    };
    nearest(sides, cost).unwrap_or(toward)
}

/// The submarine is before a mark's face, and not off to one side of it.
fn is_square_on(seen: &Seen<'_>, mark: &Mark) -> bool {
    let way = (seen.vehicle.position - mark.spot.at).xz().normalize_or_zero();
    mark.spot.facing.xz().try_normalize().is_none_or(|facing| facing.dot(way) > 0.6)
}

fn home(seen: &Seen<'_>, manner: Manner) -> Plan {
    if seen.can_winch().is_ok() {
        return Plan::Winch;
    }
    if manner == Manner::Newcomer && !seen.vehicle.is_surfaced(&seen.rules.piloting) {
        return Plan::Surface;
    }
    let out = (seen.vehicle.position.xz() - seen.ship.at).normalize_or(Vec2::X);
    let to = seen.ship.at + out * (seen.rules.work.winch_radius - 3.0);
    Plan::Fly(Leg { to, floor: 3.0, height: CRUISING_HEIGHT, stops: true })
}

impl Bot<Dive> for Search {
    fn decide(&mut self, seen: &Seen<'_>, inputs: &mut Vec<Input>) {
        if !seen.ticks.is_multiple_of(REACTION_TICKS) {
            return;
        }
        // Whoever had the helm before may have left the handle pulled, or the battery flat.
        inputs.extend(seen.ejecting.then_some(Input::Eject(false)));
        if seen.vitals().battery.left == 0.0 && seen.can_winch().is_err() {
            return inputs.push(Input::Abandon);
        }
        if let Some(job) = seen.job() {
            let gaze = seen.gaze_at(job.mark.spot.at);
            return inputs.extend((gaze != seen.gaze).then_some(Input::Look(gaze)));
        }
        let pings = pilot::wants_ping(seen) && seen.vitals().battery.left > 0.0;
        inputs.extend(pings.then_some(Input::Ping));
        let marks = seen.marks();
        let helm = match self.plan(seen, &marks) {
            Plan::Fly(leg) => {
                self.errand = None;
                inputs.extend((seen.gaze != Gaze(0, 0)).then_some(Input::Look(Gaze(0, 0))));
                // Only on the way out: going home, it has nothing to look for.
                if pings && self.manner == Manner::Newcomer && !leg.stops {
                    let seconds = seen.rules.sonar.reveal_seconds + READING_SECONDS;
                    self.reading_until = seen.ticks + (seconds / TICK) as u32;
                }
                if seen.ticks < self.reading_until {
                    Helm::default()
                } else {
                    pilot::fly(seen, &leg)
                }
            }
            Plan::Work(mark) => {
                let aimed = seen.aimed(&marks).is_some_and(|it| it.id == mark.id)
                    && is_square_on(seen, &mark)
                    && seen.gaze.0.abs() <= 10;
                if aimed && mark.can_work.is_ok() {
                    self.errand = None;
                    return inputs.extend([Input::Helm(Helm::default()), Input::Work]);
                }
                self.approach(seen, mark, inputs)
            }
            Plan::Suspect(wreck) => return inputs.push(Input::Suspect(Some(wreck))),
            Plan::Drop(item) => return inputs.push(Input::Drop(item)),
            Plan::Surface => pilot::surface(seen),
            Plan::Winch => return inputs.push(Input::Winch),
            Plan::Abandon => return inputs.push(Input::Abandon),
        };
        inputs.extend((helm != seen.helm).then_some(Input::Helm(helm)));
    }
}
