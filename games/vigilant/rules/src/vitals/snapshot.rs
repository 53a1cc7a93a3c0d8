//! The vitals as the instruments show them. Gauges, alerts and sounds all read this.

use super::{Ending, Gauge, Level, Vitals, WayBack};
use crate::resolve::DiveRules;

/// The absolute pressure at a depth of sea water.
pub fn bar_at(depth: f32) -> f32 {
    1.013 + depth * 0.1005
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reserve {
    /// In litres, kilowatt-hours or points.
    pub left: f32,
    pub full: f32,
}

impl Reserve {
    pub fn ratio(self) -> f32 {
        self.left / self.full
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Depth {
    pub now: f32,
    pub certified: f32,
    pub critical: f32,
    pub crush: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Safe,
    Tight,
    Insufficient,
}

/// What it would take to rise to the surface and then cruise to the ship.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    pub seconds: f32,
    pub kwh: f32,
    pub litres: f32,
    /// What would be left, as shares of a full tank and battery; below 0 if it would not do.
    pub oxygen_margin: f32,
    pub battery_margin: f32,
    /// The one with the smaller margin, which decides the verdict.
    pub limit: Gauge,
    pub verdict: Verdict,
}

impl Estimate {
    pub(super) fn of(rules: &DiveRules, way: WayBack, oxygen: Reserve, battery: Reserve) -> Self {
        let draw = &rules.consumption;
        let cruising = way.distance / rules.piloting.speed;
        let rising = way.ascent / rules.piloting.vertical_speed;
        let seconds = cruising + rising;
        let kilojoules =
            draw.thrust_kw * cruising + draw.vertical_kw * rising + draw.hotel_kw * seconds;
        let kwh = kilojoules * rules.power_factor / 3600.0;
        let litres = seconds * draw.oxygen_litres_a_minute / 60.0;
        let oxygen_margin = (oxygen.left - litres) / oxygen.full;
        let battery_margin = (battery.left - kwh) / battery.full;
        let limit = if oxygen_margin <= battery_margin { Gauge::Oxygen } else { Gauge::Battery };
        let verdict = match oxygen_margin.min(battery_margin) {
            margin if margin < 0.0 => Verdict::Insufficient,
            margin if margin < rules.alerts.return_margin => Verdict::Tight,
            _ => Verdict::Safe,
        };
        Self { seconds, kwh, litres, oxygen_margin, battery_margin, limit, verdict }
    }

    pub fn margin(&self) -> f32 {
        self.oxygen_margin.min(self.battery_margin)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Snapshot {
    pub oxygen: Reserve,
    pub litres_a_minute: f32,
    pub oxygen_seconds: f32,
    pub battery: Reserve,
    pub power_kw: f32,
    /// At the present draw.
    pub battery_seconds: f32,
    pub hull: Reserve,
    pub depth: Depth,
    /// Nothing when the way back is unknown.
    pub estimate: Option<Estimate>,
    /// In the order of [`Gauge::ALL`].
    pub alerts: [Level; 4],
    /// From 0 to 1 of the hold on the handle.
    pub ejection: f32,
    /// Until the hull bursts, below crush depth.
    pub grace_seconds: Option<f32>,
    pub ending: Option<Ending>,
}

impl Snapshot {
    pub fn alert(&self, gauge: Gauge) -> Level {
        self.alerts[gauge as usize]
    }

    pub fn severity(&self) -> Level {
        self.alerts.into_iter().max().unwrap_or_default()
    }
}

impl Vitals {
    pub fn snapshot(&self, rules: &DiveRules) -> Snapshot {
        let (room, left) = (&rules.capacities, self.supplies);
        let oxygen = Reserve { left: left.oxygen_litres as f32, full: room.oxygen_litres };
        let battery = Reserve { left: left.battery_kwh as f32, full: room.battery_kwh };
        let litres_a_minute = rules.consumption.oxygen_litres_a_minute;
        let [certified, critical, crush] = rules.depths();
        Snapshot {
            oxygen,
            litres_a_minute,
            oxygen_seconds: 60.0 * oxygen.left / litres_a_minute,
            battery,
            power_kw: self.power_kw,
            battery_seconds: 3600.0 * battery.left / self.power_kw.max(1e-6),
            hull: Reserve { left: left.integrity as f32, full: room.integrity },
            depth: Depth { now: self.depth, certified, critical, crush },
            estimate: self.way_back.map(|way| Estimate::of(rules, way, oxygen, battery)),
            alerts: self.alerts.levels,
            ejection: (self.ejecting / f64::from(rules.alerts.eject_seconds)).min(1.0) as f32,
            grace_seconds: (self.depth > crush)
                .then(|| (rules.pressure.grace_seconds - self.crushed).max(0.0)),
            ending: self.ending,
        }
    }
}
