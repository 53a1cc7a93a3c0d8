//! What a player sends, and why it may be refused.

use quintette_sim::Random;
use serde::{Deserialize, Serialize};

use super::{Checkpoint, Seen};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    Normal,
    Hard,
    /// The map's waves, then its last ones again and again, ever tougher.
    Endless,
}

impl Mode {
    pub const ALL: [Self; 3] = [Self::Normal, Self::Hard, Self::Endless];

    pub fn id(self) -> &'static str {
        ["normal", "hard", "endless"][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    pub camp: String,
    /// Counted from 1.
    pub map: u8,
    pub mode: Mode,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub resume: Option<Checkpoint>,
}

impl Setup {
    pub fn new(camp: &str, map: u8, mode: Mode) -> Self {
        Self { camp: camp.to_owned(), map, mode, resume: None }
    }
}

/// Which enemy in range a tower picks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Aim {
    /// Nearest to the gate.
    #[default]
    First,
    Last,
    /// With the most health left.
    Strongest,
    Nearest,
}

impl Aim {
    pub const ALL: [Self; 4] = [Self::First, Self::Last, Self::Strongest, Self::Nearest];

    pub fn id(self) -> &'static str {
        ["first", "last", "strongest", "nearest"][self as usize]
    }

    pub fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }
}

/// Slots, towers and branches are counted from 0; places are whole pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase", deny_unknown_fields)]
pub enum Input {
    Build {
        slot: u8,
        tower: u8,
    },
    Upgrade {
        slot: u8,
    },
    Specialise {
        slot: u8,
        branch: u8,
    },
    Sell {
        slot: u8,
    },
    /// Pays for the rubble to be taken away.
    Clear {
        slot: u8,
    },
    Aim {
        slot: u8,
        aim: Aim,
    },
    Rally {
        slot: u8,
        at: [i16; 2],
    },
    /// Sends the hero to the road nearest to `at`.
    Hero {
        at: [i16; 2],
    },
    Skill,
    Power {
        at: [i16; 2],
    },
    /// Starts the next wave now.
    Call,
}

impl Input {
    pub(super) fn random(seen: &Seen<'_>, random: &mut Random) -> Self {
        let slot = random.below(seen.map().slots.len() as u32 + 1) as u8;
        let at = [random.between(-20, 500) as i16, random.between(-20, 290) as i16];
        match random.below(16) {
            0..4 => Self::Build { slot, tower: random.below(5) as u8 },
            4..7 => Self::Upgrade { slot },
            7 => Self::Specialise { slot, branch: random.below(3) as u8 },
            8 => Self::Sell { slot },
            9 => Self::Clear { slot },
            10 => Self::Aim { slot, aim: *random.pick(&Aim::ALL) },
            11 => Self::Rally { slot, at },
            12 => Self::Hero { at },
            13 => Self::Skill,
            14 => Self::Power { at },
            _ => Self::Call,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("there is no camp `{0}`")]
    NoCamp(String),
    #[error("there is no map {0}")]
    NoMap(u8),
    #[error("the saved battle does not fit the content: {0}")]
    Checkpoint(String),
    #[error("the battle is over")]
    Over,
    #[error("there is no such slot")]
    NoSlot,
    #[error("the slot is taken")]
    Taken,
    #[error("the slot is buried in rubble")]
    Buried,
    #[error("the slot has no tower")]
    Empty,
    #[error("that is not on offer here")]
    NotOffered,
    #[error("{0} more gold is needed")]
    Gold(u32),
    #[error("that place is out of reach")]
    OutOfReach,
    #[error("it is still recharging")]
    Recharging,
    #[error("the hero has fallen")]
    HeroDown,
    #[error("no enemy is near the hero")]
    NoTarget,
    #[error("no wave is waiting")]
    NoWave,
}
