//! The numbers that hold in every battle, from `game.yaml`. Times are in seconds.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum DamageType {
    #[default]
    Physical,
    Piercing,
    Magic,
    Fire,
    Siege,
}

impl DamageType {
    pub const ALL: [Self; 5] =
        [Self::Physical, Self::Piercing, Self::Magic, Self::Fire, Self::Siege];

    pub fn id(self) -> &'static str {
        ["physical", "piercing", "magic", "fire", "siege"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Armour {
    #[default]
    Light,
    Armoured,
    /// Resists magic.
    Warded,
    Flying,
}

impl Armour {
    pub const ALL: [Self; 4] = [Self::Light, Self::Armoured, Self::Warded, Self::Flying];

    pub fn id(self) -> &'static str {
        ["light", "armoured", "warded", "flying"][self as usize]
    }
}

/// For each type of damage, the percentage that gets through each of [`Armour::ALL`].
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DamageTable {
    physical: [f32; 4],
    piercing: [f32; 4],
    magic: [f32; 4],
    fire: [f32; 4],
    siege: [f32; 4],
}

impl DamageTable {
    pub fn percent(&self, damage: DamageType, armour: Armour) -> f32 {
        let rows = [&self.physical, &self.piercing, &self.magic, &self.fire, &self.siege];
        rows[damage as usize][armour as usize]
    }
}

/// Each key is explained in `game.yaml`.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Laws {
    pub lives: u32,
    pub two_stars: u32,
    pub three_stars: u32,
    pub refund: u32,
    pub opening: f32,
    pub pause: f32,
    pub hard_health: f32,
    pub endless_growth: f32,
    pub table: DamageTable,
    pub answer: f32,
    pub crit_damage: f32,
    pub slowest: f32,
    pub diminish: f32,
    pub boss_resolve: f32,
    pub patience: f32,
    pub mud: f32,
    pub ice: f32,
    pub ledge: f32,
    pub vent_every: f32,
    pub vent_damage: f32,
    pub hero_levels: Vec<f32>,
    pub hero_growth: f32,
}

impl Laws {
    pub(super) const KEYS: &[&str] = &[
        "lives",
        "two_stars",
        "three_stars",
        "refund",
        "opening",
        "pause",
        "hard_health",
        "endless_growth",
        "table",
        "answer",
        "crit_damage",
        "slowest",
        "diminish",
        "boss_resolve",
        "patience",
        "mud",
        "ice",
        "ledge",
        "vent_every",
        "vent_damage",
        "hero_levels",
        "hero_growth",
    ];

    /// The stars of a victory with `lives` left.
    pub fn stars(&self, lives: u32) -> u8 {
        1 + u8::from(lives >= self.two_stars) + u8::from(lives >= self.three_stars)
    }
}
