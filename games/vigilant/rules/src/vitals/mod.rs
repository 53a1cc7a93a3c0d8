//! Oxygen, battery, hull, alerts and the end of a dive. It knows no place and no clock: all that
//! happens comes in a [`Step`].

mod alerts;
mod snapshot;
mod step;

pub use alerts::{Gauge, Level};
use serde::{Deserialize, Serialize};
pub use snapshot::{Depth, Estimate, Reserve, Snapshot, Verdict, bar_at};
pub use step::{BadStep, Collision, Efforts, Step, Tool, WayBack};

use crate::resolve::DiveRules;

/// How a dive ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ending {
    Returned,
    Ejected,
    Oxygen,
    /// The hull gave way to this.
    Collision,
    Pressure,
}

impl Ending {
    /// As a result line gives it.
    pub fn name(self) -> &'static str {
        ["returned", "ejected", "oxygen", "collision", "pressure"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Happened {
    AlertChanged {
        gauge: Gauge,
        from: Level,
        to: Level,
    },
    Depleted(Gauge),
    /// By a collision; pressure wears the hull away without an event.
    HullDamaged(f32),
    Ended(Ending),
}

/// What is aboard. Nothing refills it but a new value.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Supplies {
    /// In double precision, since a tick takes less than a ten-thousandth of each.
    pub battery_kwh: f64,
    pub oxygen_litres: f64,
    pub integrity: f64,
}

impl Supplies {
    pub fn full(rules: &DiveRules) -> Self {
        let room = &rules.capacities;
        Self {
            battery_kwh: room.battery_kwh.into(),
            oxygen_litres: room.oxygen_litres.into(),
            integrity: room.integrity.into(),
        }
    }

    /// Within the tanks of `rules`, which may have shrunk since these were saved.
    fn bounded(self, rules: &DiveRules) -> Self {
        let full = Self::full(rules);
        let bound = |value: f64, most: f64| if value > 0.0 { value.min(most) } else { 0.0 };
        Self {
            battery_kwh: bound(self.battery_kwh, full.battery_kwh),
            oxygen_litres: bound(self.oxygen_litres, full.oxygen_litres),
            integrity: bound(self.integrity, full.integrity),
        }
    }
}

#[derive(Clone, Debug, Serialize)]
pub struct Vitals {
    supplies: Supplies,
    sequence: u32,
    last_collision: u32,
    /// Seconds until a collision can do damage again.
    shielded: f32,
    /// Seconds spent below crush depth, and with the ejection handle pulled.
    crushed: f32,
    ejecting: f64,
    power_kw: f32,
    depth: f32,
    way_back: Option<WayBack>,
    alerts: alerts::Board,
    ending: Option<Ending>,
}

impl Vitals {
    pub fn new(
        rules: &DiveRules,
        supplies: Supplies,
        depth: f32,
        way_back: Option<WayBack>,
    ) -> Self {
        Self {
            supplies: supplies.bounded(rules),
            sequence: 0,
            last_collision: 0,
            shielded: 0.0,
            crushed: 0.0,
            ejecting: 0.0,
            power_kw: Step::default().power_kw(rules),
            depth,
            way_back,
            alerts: alerts::Board::default(),
            ending: None,
        }
    }

    pub fn supplies(&self) -> Supplies {
        self.supplies
    }

    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    pub fn has_power(&self) -> bool {
        self.supplies.battery_kwh > 0.0
    }

    /// Ends the dive, unless it has ended.
    pub fn end(&mut self, ending: Ending) -> Option<Happened> {
        self.ending.is_none().then(|| Happened::Ended(*self.ending.insert(ending)))
    }

    /// Always in this order: validation, consumption, pressure, collisions, ejection, the way back
    /// and the alerts, and the end. A refused step changes nothing.
    pub fn step(&mut self, rules: &DiveRules, step: &Step) -> Result<Vec<Happened>, BadStep> {
        if self.ending.is_some() {
            return Err(BadStep::Over);
        }
        step.check(self.sequence)?;
        (self.sequence, self.depth) = (step.sequence, step.depth);
        let mut events = Vec::new();
        self.consume(rules, step, &mut events);
        let imploded = self.press(rules, step.seconds);
        self.collide(rules, step, &mut events);
        self.ejecting = if step.ejecting { self.ejecting + f64::from(step.seconds) } else { 0.0 };
        self.way_back = step.way_back;
        let now = self.snapshot(rules);
        self.alerts.follow(rules, &now, step.seconds, &mut events);

        // Whoever has got the handle all the way gets out, whatever else this step brought.
        let ending = if now.ejection >= 1.0 {
            Some(Ending::Ejected)
        } else if self.supplies.integrity == 0.0 {
            Some(if imploded { Ending::Pressure } else { Ending::Collision })
        } else {
            (self.supplies.oxygen_litres == 0.0).then_some(Ending::Oxygen)
        };
        events.extend(ending.and_then(|ending| self.end(ending)));
        Ok(events)
    }

    fn consume(&mut self, rules: &DiveRules, step: &Step, events: &mut Vec<Happened>) {
        self.power_kw = if self.has_power() { step.power_kw(rules) } else { 0.0 };
        let litres = rules.consumption.oxygen_litres_a_minute / 60.0;
        for (gauge, left, rate) in [
            (Gauge::Oxygen, &mut self.supplies.oxygen_litres, litres),
            (Gauge::Battery, &mut self.supplies.battery_kwh, self.power_kw / 3600.0),
        ] {
            let before = *left;
            *left = (before - f64::from(rate * step.seconds)).max(0.0);
            events.extend((before > 0.0 && *left == 0.0).then_some(Happened::Depleted(gauge)));
        }
    }

    /// Returns whether the pressure has finished the hull.
    fn press(&mut self, rules: &DiveRules, seconds: f32) -> bool {
        let ([certified, critical, crush], figures) = (rules.depths(), &rules.pressure);
        let between = |from: f32, to: f32, low: f32, high: f32| {
            low + (high - low) * ((self.depth - from) / (to - from)).min(1.0)
        };
        let rate = if self.depth > critical {
            between(critical, crush, figures.critical_damage, figures.crush_damage)
        } else if self.depth > certified {
            between(certified, critical, figures.certified_damage, figures.critical_damage)
        } else {
            0.0
        };
        self.crushed = if self.depth > crush { self.crushed + seconds } else { 0.0 };
        let burst = self.crushed >= figures.grace_seconds;
        self.wear(if burst { f32::MAX } else { rate * seconds });
        self.supplies.integrity == 0.0
    }

    fn collide(&mut self, rules: &DiveRules, step: &Step, events: &mut Vec<Happened>) {
        self.shielded = (self.shielded - step.seconds).max(0.0);
        let mut collisions = step.collisions.clone();
        collisions.sort_by_key(|collision| collision.sequence);
        for collision in collisions {
            if collision.sequence <= self.last_collision {
                continue;
            }
            self.last_collision = collision.sequence;
            let excess = collision.speed - rules.collisions.harmless_speed;
            let damage = excess * rules.collisions.damage;
            if damage > 0.0 && self.shielded == 0.0 {
                self.shielded = rules.collisions.repeat_seconds;
                self.wear(damage);
                events.push(Happened::HullDamaged(damage));
            }
        }
    }

    fn wear(&mut self, points: f32) {
        self.supplies.integrity = (self.supplies.integrity - f64::from(points)).max(0.0);
    }
}
