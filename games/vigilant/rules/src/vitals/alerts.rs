//! The level of each gauge's alert.

use serde::Serialize;

use super::{Estimate, Happened, Reserve, Snapshot, WayBack};
use crate::resolve::DiveRules;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gauge {
    Oxygen,
    Battery,
    Hull,
    Depth,
}

impl Gauge {
    pub const ALL: [Self; 4] = [Self::Oxygen, Self::Battery, Self::Hull, Self::Depth];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    #[default]
    Normal,
    Attention,
    Return,
    Critical,
    Failure,
}

/// An alert rises at once, and falls only after a calm, so that it does not chatter on its edge.
#[derive(Clone, Debug, Default, Serialize)]
pub(super) struct Board {
    pub levels: [Level; 4],
    calm: [f32; 4],
}

/// The highest level, from attention to failure, whose condition holds.
fn highest(conditions: [bool; 4]) -> Level {
    let levels = [Level::Attention, Level::Return, Level::Critical, Level::Failure];
    levels.into_iter().zip(conditions).rfind(|(_, holds)| *holds).map_or(Level::Normal, |it| it.0)
}

fn due(gauge: Gauge, rules: &DiveRules, now: &Snapshot) -> Level {
    let at = &rules.alerts;
    // An unknown way back is at least as long as the beacon carries.
    let least = WayBack { distance: at.homing_range, ascent: now.depth.now };
    let back = now.estimate.unwrap_or_else(|| Estimate::of(rules, least, now.oxygen, now.battery));
    let supply = |reserve: Reserve, margin: f32| {
        let ratio = reserve.ratio();
        highest([
            margin < at.attention,
            margin < at.return_margin,
            margin < 0.0 || ratio < at.critical,
            ratio == 0.0,
        ])
    };
    let (hull, depth) = (now.hull.ratio(), now.depth);
    match gauge {
        Gauge::Oxygen => supply(now.oxygen, back.oxygen_margin),
        Gauge::Battery => supply(now.battery, back.battery_margin),
        Gauge::Hull => highest([
            hull < at.hull_attention,
            hull < at.hull_return,
            hull < at.hull_critical,
            hull == 0.0,
        ]),
        Gauge::Depth => {
            let warning = depth.certified - rules.pressure.warning_metres;
            highest(
                [warning, depth.certified, depth.critical, depth.crush].map(|it| depth.now > it),
            )
        }
    }
}

impl Board {
    pub fn follow(
        &mut self,
        rules: &DiveRules,
        now: &Snapshot,
        seconds: f32,
        events: &mut Vec<Happened>,
    ) {
        for (index, gauge) in Gauge::ALL.into_iter().enumerate() {
            let (from, to) = (self.levels[index], due(gauge, rules, now));
            let calm = &mut self.calm[index];
            *calm = if to < from { *calm + seconds } else { 0.0 };
            if to > from || (to < from && *calm >= rules.alerts.calm_seconds) {
                self.levels[index] = to;
                events.push(Happened::AlertChanged { gauge, from, to });
            }
        }
    }
}
