//! All that the vitals are told about one tick.

use serde::Serialize;

use crate::resolve::DiveRules;

const LONGEST_SECONDS: f32 = 0.1;

/// What the actuators really give, each from -1 to 1, which is never simply a key.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Efforts {
    pub thrust: f32,
    pub rudder: f32,
    pub vertical: f32,
    pub boost: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Collision {
    /// From 1. One that has been seen before is ignored.
    pub sequence: u32,
    /// Into the surface that was struck, in metres a second.
    pub speed: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Stabiliser,
    Sonar,
    Cutter,
    Arm,
}

/// The metres along the surface, and up to it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct WayBack {
    pub distance: f32,
    pub ascent: f32,
}

#[derive(Clone, Debug, Default)]
pub struct Step {
    /// One more than the last step's.
    pub sequence: u32,
    pub seconds: f32,
    pub depth: f32,
    pub efforts: Efforts,
    pub collisions: Vec<Collision>,
    /// Each with the share of its full power that it draws.
    pub tools: Vec<(Tool, f32)>,
    pub ejecting: bool,
    /// Nothing when the ship's beacon is not heard.
    pub way_back: Option<WayBack>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadStep {
    #[error("the dive is over")]
    Over,
    #[error("the step is out of sequence")]
    OutOfSequence,
    #[error("a step lasts over 0 and at most {LONGEST_SECONDS} seconds")]
    Length,
    #[error("a figure of the step is out of range")]
    OutOfRange,
}

impl Step {
    pub(super) fn check(&self, last: u32) -> Result<(), BadStep> {
        let Efforts { thrust, rudder, vertical, .. } = self.efforts;
        let tools = self.tools.iter().map(|(_, share)| *share);
        let mut shares = [thrust, rudder, vertical].map(f32::abs).into_iter().chain(tools);
        let speeds = self.collisions.iter().map(|collision| collision.speed);
        let way = self.way_back.iter().flat_map(|way| [way.distance, way.ascent]);
        let mut amounts = speeds.chain(way).chain([self.depth]);
        if last.checked_add(1) != Some(self.sequence) {
            Err(BadStep::OutOfSequence)
        } else if !(f32::MIN_POSITIVE..=LONGEST_SECONDS).contains(&self.seconds) {
            Err(BadStep::Length)
        } else if shares.all(|it| (0.0..=1.0).contains(&it))
            && amounts.all(|it| (0.0..=f32::MAX).contains(&it))
        {
            Ok(())
        } else {
            Err(BadStep::OutOfRange)
        }
    }

    pub(super) fn power_kw(&self, rules: &DiveRules) -> f32 {
        let (draw, efforts) = (&rules.consumption, &self.efforts);
        let tools = self.tools.iter().map(|(tool, share)| {
            share
                * match tool {
                    Tool::Stabiliser => draw.stabiliser_kw,
                    Tool::Sonar => draw.sonar_kw,
                    Tool::Cutter => draw.cutter_kw,
                    Tool::Arm => draw.arm_kw,
                }
        });
        let boost = if efforts.boost { draw.boost } else { 1.0 };
        let motors = draw.thrust_kw * efforts.thrust.abs() * boost
            + draw.rudder_kw * efforts.rudder.abs()
            + draw.vertical_kw * efforts.vertical.abs();
        (draw.hotel_kw + motors + tools.sum::<f32>()) * rules.power_factor
    }
}
