//! The rules of one dive, which do not change while it lasts.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::content::{
    Alerts, Capacities, Collisions, Consumption, Difficulty, Effect, Figures, Head, Piloting,
    Pressure, SonarFigures, Work,
};

/// Accessibility aids that change play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Assists {
    pub longer_reserves: bool,
    pub tougher_hull: bool,
    pub wider_aim: bool,
}

/// What the rules are resolved from. These are saved; the result never is.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sources {
    pub difficulty: Difficulty,
    /// One that the content no longer has does nothing.
    pub upgrades: BTreeSet<String>,
    pub assists: Assists,
}

#[derive(Clone, Debug, PartialEq)]
pub struct DiveRules {
    pub capacities: Capacities,
    pub consumption: Consumption,
    /// Multiplies every draw in `consumption`.
    pub power_factor: f32,
    pub piloting: Piloting,
    pub pressure: Pressure,
    pub collisions: Collisions,
    pub alerts: Alerts,
    pub head: Head,
    pub sonar: SonarFigures,
    pub work: Work,
}

impl DiveRules {
    /// Takes the base figures, then upgrades, difficulty and assists, and bounds the result.
    pub fn resolve(figures: &Figures, sources: &Sources) -> Self {
        let &Figures {
            capacities,
            consumption,
            piloting,
            pressure,
            collisions,
            alerts,
            head,
            sonar,
            work,
            ..
        } = figures;
        let mut rules = Self {
            capacities,
            consumption,
            power_factor: 1.0,
            piloting,
            pressure,
            collisions,
            alerts,
            head,
            sonar,
            work,
        };
        for upgrade in figures.upgrades.iter().filter(|it| sources.upgrades.contains(&*it.id)) {
            let (room, adds) = (&mut rules.capacities, upgrade.adds);
            match upgrade.effect {
                Effect::BatteryKwh => room.battery_kwh += adds as f32,
                Effect::OxygenLitres => room.oxygen_litres += adds as f32,
                Effect::Integrity => room.integrity += adds as f32,
                Effect::CertifiedDepth => rules.pressure.certified_depth += adds as f32,
                Effect::Basket => room.basket += adds,
                Effect::Hold => room.hold += adds,
            }
        }
        let by = figures.difficulties.of(sources.difficulty);
        rules.multiply([by.oxygen, by.battery, by.collision, by.pressure]);
        rules.pressure.grace_seconds *= by.grace;

        let (assists, by) = (sources.assists, figures.assists);
        let reserves = if assists.longer_reserves { by.reserves } else { 1.0 };
        let damage = if assists.tougher_hull { by.damage } else { 1.0 };
        rules.multiply([reserves, reserves, damage, damage]);
        rules.head.aim *= if assists.wider_aim { by.aim } else { 1.0 };

        rules.capacities.basket = rules.capacities.basket.min(24);
        rules.head.aim = rules.head.aim.min(rules.head.porthole);
        rules.head.working_aim = rules.head.working_aim.max(rules.head.aim);
        rules.work.tool_distance = rules.work.tool_distance.max(rules.piloting.radius + 1.0);
        rules.work.tool_range = rules.work.tool_range.max(rules.work.tool_distance);
        rules
    }

    fn multiply(&mut self, [oxygen, battery, collision, pressure]: [f32; 4]) {
        self.consumption.oxygen_litres_a_minute *= oxygen;
        self.power_factor *= battery;
        self.collisions.damage *= collision;
        self.pressure.certified_damage *= pressure;
        self.pressure.critical_damage *= pressure;
        self.pressure.crush_damage *= pressure;
    }

    /// The certified, critical and crush depths.
    pub fn depths(&self) -> [f32; 3] {
        let critical = self.pressure.certified_depth + self.pressure.critical_metres;
        [self.pressure.certified_depth, critical, critical + self.pressure.crush_metres]
    }

    /// How far a full battery goes at cruising speed.
    pub fn range_metres(&self) -> f32 {
        let power_kw = (self.consumption.thrust_kw + self.consumption.hotel_kw) * self.power_factor;
        3600.0 * self.capacities.battery_kwh / power_kw * self.piloting.speed
    }

    /// How long a full tank lasts.
    pub fn oxygen_seconds(&self) -> f32 {
        60.0 * self.capacities.oxygen_litres / self.consumption.oxygen_litres_a_minute
    }
}
