//! `game.yaml`: the submarine, its tools and the difficulties. That file explains each figure.

use quintette_sim::content::At;
use quintette_sim::{ContentError, Files};
use serde::{Deserialize, Serialize};

use super::check_unique;
use super::numbers::{positive, whole, within};

const FILE: &str = "game.yaml";

/// A struct whose every field is read by the check after its type.
macro_rules! checked {
    ($($name:ident { $($field:ident: $kind:ty = $check:literal,)* })*) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
        #[serde(deny_unknown_fields)]
        pub struct $name {
            $(#[serde(deserialize_with = $check)] pub $field: $kind,)*
        }
    )*};
}

checked! {
    Capacities {
        battery_kwh: f32 = "within::<_, 1, 10000>",
        oxygen_litres: f32 = "within::<_, 1, 10000>",
        integrity: f32 = "within::<_, 1, 10000>",
        basket: u32 = "whole::<_, 1, 24>",
        hold: u32 = "whole::<_, 1, 200>",
    }
    Consumption {
        oxygen_litres_a_minute: f32 = "positive::<_, 1000>",
        hotel_kw: f32 = "positive::<_, 10000>",
        thrust_kw: f32 = "within::<_, 0, 10000>",
        boost: f32 = "within::<_, 1, 10>",
        rudder_kw: f32 = "within::<_, 0, 10000>",
        vertical_kw: f32 = "within::<_, 0, 10000>",
        stabiliser_kw: f32 = "within::<_, 0, 10000>",
        sonar_kw: f32 = "within::<_, 0, 10000>",
        cutter_kw: f32 = "within::<_, 0, 10000>",
        arm_kw: f32 = "within::<_, 0, 10000>",
    }
    Piloting {
        speed: f32 = "positive::<_, 10>",
        reverse: f32 = "within::<_, 0, 1>",
        boost: f32 = "within::<_, 1, 3>",
        vertical_speed: f32 = "positive::<_, 10>",
        turn_degrees: f32 = "within::<_, 1, 120>",
        inertia_seconds: f32 = "positive::<_, 20>",
        vertical_inertia_seconds: f32 = "positive::<_, 20>",
        turn_inertia_seconds: f32 = "positive::<_, 20>",
        spool_seconds: f32 = "positive::<_, 5>",
        radius: f32 = "within::<_, 1, 4>",
        surface_depth: f32 = "within::<_, 1, 4>",
    }
    Pressure {
        certified_depth: f32 = "within::<_, 10, 1000>",
        warning_metres: f32 = "within::<_, 0, 100>",
        critical_metres: f32 = "within::<_, 1, 500>",
        crush_metres: f32 = "within::<_, 1, 500>",
        certified_damage: f32 = "within::<_, 0, 100>",
        critical_damage: f32 = "within::<_, 0, 100>",
        crush_damage: f32 = "within::<_, 0, 100>",
        grace_seconds: f32 = "positive::<_, 600>",
    }
    Collisions {
        harmless_speed: f32 = "within::<_, 0, 30>",
        damage: f32 = "within::<_, 0, 1000>",
        repeat_seconds: f32 = "within::<_, 0, 30>",
    }
    Alerts {
        attention: f32 = "within::<_, 0, 1>",
        critical: f32 = "within::<_, 0, 1>",
        return_margin: f32 = "within::<_, 0, 1>",
        hull_attention: f32 = "within::<_, 0, 1>",
        hull_return: f32 = "within::<_, 0, 1>",
        hull_critical: f32 = "within::<_, 0, 1>",
        calm_seconds: f32 = "within::<_, 0, 30>",
        homing_range: f32 = "within::<_, 0, 10000>",
        eject_seconds: f32 = "positive::<_, 30>",
    }
    Head {
        yaw: u32 = "whole::<_, 0, 45>",
        up: u32 = "whole::<_, 0, 30>",
        down: u32 = "whole::<_, 0, 30>",
        porthole: f32 = "within::<_, 5, 22>",
        aim: f32 = "within::<_, 1, 30>",
        working_aim: f32 = "within::<_, 1, 90>",
    }
    SonarFigures {
        range: f32 = "within::<_, 20, 200>",
        reach: f32 = "within::<_, 5, 500>",
        least_span: f32 = "within::<_, 1, 200>",
        reveal_seconds: f32 = "within::<_, 1, 20>",
        recovery_seconds: f32 = "within::<_, 0, 20>",
    }
    Work {
        lamp_range: f32 = "within::<_, 10, 80>",
        notice_range: f32 = "within::<_, 5, 80>",
        engage_speed: f32 = "positive::<_, 30>",
        steady_speed: f32 = "positive::<_, 30>",
        examine_seconds: f32 = "positive::<_, 60>",
        cut_seconds: f32 = "positive::<_, 600>",
        recover_seconds: f32 = "positive::<_, 600>",
        tool_range: f32 = "within::<_, 3, 30>",
        tool_distance: f32 = "within::<_, 3, 10>",
        tool_slack: f32 = "positive::<_, 5>",
        winch_radius: f32 = "within::<_, 10, 200>",
        winch_speed: f32 = "positive::<_, 30>",
    }
    Multipliers {
        oxygen: f32 = "positive::<_, 10>",
        battery: f32 = "positive::<_, 10>",
        collision: f32 = "within::<_, 0, 10>",
        pressure: f32 = "within::<_, 0, 10>",
        grace: f32 = "positive::<_, 10>",
        excess: u32 = "whole::<_, 0, 100000>",
    }
    AssistFigures {
        reserves: f32 = "positive::<_, 1>",
        damage: f32 = "within::<_, 0, 1>",
        aim: f32 = "within::<_, 1, 4>",
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    Exploration,
    #[default]
    Standard,
    Expert,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Exploration, Self::Standard, Self::Expert];

    pub fn name(self) -> &'static str {
        ["exploration", "standard", "expert"][self as usize]
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Difficulties {
    exploration: Multipliers,
    standard: Multipliers,
    expert: Multipliers,
}

impl Difficulties {
    pub fn of(&self, difficulty: Difficulty) -> Multipliers {
        [self.exploration, self.standard, self.expert][difficulty as usize]
    }
}

/// What an upgrade adds to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Effect {
    BatteryKwh,
    OxygenLitres,
    Integrity,
    CertifiedDepth,
    Basket,
    Hold,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Upgrade {
    pub id: At<String>,
    #[serde(deserialize_with = "whole::<_, 0, 100000>")]
    pub price: u32,
    pub effect: Effect,
    #[serde(deserialize_with = "whole::<_, 1, 1000>")]
    pub adds: u32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Figures {
    pub capacities: Capacities,
    pub consumption: Consumption,
    pub piloting: Piloting,
    pub pressure: Pressure,
    pub collisions: Collisions,
    pub alerts: Alerts,
    pub head: Head,
    pub sonar: SonarFigures,
    pub work: Work,
    pub difficulties: Difficulties,
    pub assists: AssistFigures,
    pub upgrades: Vec<Upgrade>,
}

impl Figures {
    pub(super) fn load(files: &Files) -> Result<Self, ContentError> {
        let figures: Self = files.parse(FILE)?;
        check_unique(FILE, figures.upgrades.iter().map(|upgrade| &upgrade.id))?;
        Ok(figures)
    }
}
