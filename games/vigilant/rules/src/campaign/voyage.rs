//! The ship on her chart.

use std::f32::consts::TAU;

use glam::Vec2;
use serde::Serialize;

use super::{Berth, Campaign, Deed, Order};
use crate::vehicle::{bearing, wrapped};
use crate::{Mooring, Sea, TICK};

/// She lies at an anchorage within this many metres of it.
const ALONGSIDE: f32 = 25.0;

#[derive(Clone, Debug, Default, Serialize)]
pub struct Voyage {
    /// The turning points still to come, the last one first.
    pub course: Vec<Vec2>,
    /// The heading that the helm holds, when there is no course.
    steering: Option<f32>,
    /// She berths in port at the end of her course, or has.
    pub homeward: bool,
    pub speed: f32,
}

impl Voyage {
    pub(super) fn berthed(in_port: bool) -> Self {
        Self { homeward: in_port, ..Self::default() }
    }

    pub fn is_under_way(&self) -> bool {
        !self.course.is_empty() || self.steering.is_some()
    }
}

fn toward(heading: f32) -> Vec2 {
    Vec2::from_angle(-heading).rotate(Vec2::Y)
}

impl Sea {
    /// The ship at `at` with her bow to `facing`, if the submarine can be launched from there. She
    /// stays far enough inside the site that this holds whichever way she swings.
    pub(crate) fn moor(&self, at: Vec2, facing: Vec2) -> Option<Mooring> {
        let mooring = Mooring { at, heading: bearing(facing - at) };
        (at.length() <= self.launch_radius() && self.launch(mooring).is_some()).then_some(mooring)
    }

    /// From the site's origin, to the edge of the water from which a dive can start.
    pub fn launch_radius(&self) -> f32 {
        self.survey.limit - self.survey.ship.launch.length() - 1.0
    }
}

impl Campaign {
    pub(super) fn take_helm(&mut self, order: Order) {
        let (chart, here) = (&self.sea.expedition.chart, self.ledger.ship.at);
        let course = |to: Vec2| self.sea.waters().course(chart, here, to);
        let speed = self.voyage.speed;
        self.voyage = match order {
            Order::Sail(east, north) => {
                let course = course(Vec2::new(east.into(), north.into()));
                Voyage { course, speed, ..Voyage::default() }
            }
            Order::Home => {
                Voyage { course: course(chart.port), homeward: true, speed, steering: None }
            }
            Order::Steer(point) => {
                let heading = wrapped(TAU * f32::from(point) / f32::from(Order::HEADINGS));
                Voyage { steering: Some(heading), speed, ..Voyage::default() }
            }
            _ => Voyage::default(),
        };
        self.log_position();
    }

    /// Says in the ledger what kind of place the ship is in.
    pub(super) fn log_position(&mut self) {
        let (ship, chart) = (&mut self.ledger.ship, &self.sea.expedition.chart);
        let anchorage = chart.anchorages.iter().find(|it| it.at.distance(ship.at) <= ALONGSIDE);
        let under_way = self.voyage.is_under_way();
        ship.anchorage = anchorage.filter(|_| !under_way).map(|it| it.id.to_string());
        ship.berth = if under_way {
            Berth::UnderWay
        } else if self.voyage.homeward {
            Berth::Port
        } else if ship.at.length() <= self.sea.launch_radius() {
            Berth::Site
        } else {
            Berth::OpenWater
        };
    }

    pub(super) fn sail(&mut self, deeds: &mut Vec<Deed>) {
        let (figures, chart) = (self.sea.expedition.ship, &self.sea.expedition.chart);
        let (voyage, ship) = (&mut self.voyage, &mut self.ledger.ship);
        let gain = figures.speed / figures.gather_seconds;
        // She slows in time to stop at the end of her course.
        let left = voyage.course.first().map_or(f32::MAX, |end| end.distance(ship.at));
        let most = figures.speed.min((2.0 * gain * left.min(1e6)).sqrt() + 5.0);
        voyage.speed = (voyage.speed + gain * TICK).min(most);
        let (step, turn) = (voyage.speed * TICK, figures.turn_degrees.to_radians() * TICK);
        let wanted = voyage.course.last().map(|next| bearing(*next - ship.at)).or(voyage.steering);
        let off = wrapped(wanted.unwrap_or(ship.heading) - ship.heading);
        ship.heading = wrapped(ship.heading + off.clamp(-turn, turn));

        if let Some(&next) = voyage.course.last() {
            ship.at = ship.at.move_towards(next, step);
            voyage.course.pop_if(|_| ship.at == next);
        } else {
            // Against a reef she slides along it, if she can.
            let ways = [0.0, 0.5, -0.5, 1.0, -1.0].map(|aside| toward(ship.heading + aside));
            let onward = ways.iter().map(|way| ship.at + *way * step * way.dot(ways[0]));
            // Stopped on a course that grazed a clearance, she must be able to leave it.
            let least = chart.room(ship.at).min(0.0);
            match onward.into_iter().find(|at| chart.room(*at) >= least) {
                Some(at) => ship.at = at,
                None => voyage.speed = 0.0,
            }
        }
        if !voyage.is_under_way() {
            voyage.speed = 0.0;
            self.log_position();
            deeds.push(Deed::Arrived);
        }
    }
}
