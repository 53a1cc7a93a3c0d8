//! What a tower's level, a hero or a spell does. Times are in seconds, lengths in pixels.

use serde::{Deserialize, Serialize};

use super::laws::{Armour, DamageType};

/// A place in [`super::Realm`]'s list of arms.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct ArmsId(pub(super) u16);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Weapon {
    #[default]
    None,
    /// A missile that follows its target.
    Bolt,
    /// A missile thrown at the place where the target will be. As a spell, it falls from the sky.
    Lob,
    /// Hits at once.
    Beam,
    /// Hits everything in range.
    Pulse,
    /// Lies at the rally point until a walker steps on it.
    Trap,
    /// Soldiers deal the blows.
    Troop,
    /// A spell that sweeps `range` pixels of road, against the flow.
    Stampede,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum EffectKind {
    /// Takes `power` per cent off speed.
    Slow,
    /// No walking, fighting or tricks.
    Stun,
    /// No walking.
    Root,
    /// `power` fire damage a second.
    Burn,
    /// Walks backwards.
    Fear,
    /// Armour stops `power` per cent less.
    Sunder,
    /// Takes `power` per cent more damage, and cannot hide.
    Mark,
    /// Stunned, and crushed for `power` damage a second, whatever the armour.
    Cage,
    /// Adds `power` per cent to speed.
    Haste,
}

impl EffectKind {
    pub const ALL: [Self; 9] = [
        Self::Slow,
        Self::Stun,
        Self::Root,
        Self::Burn,
        Self::Fear,
        Self::Sunder,
        Self::Mark,
        Self::Cage,
        Self::Haste,
    ];

    pub fn id(self) -> &'static str {
        ["slow", "stun", "root", "burn", "fear", "sunder", "mark", "cage", "haste"][self as usize]
    }

    /// It keeps an enemy from advancing, and so lasts less each time.
    pub fn diminishes(self) -> bool {
        matches!(self, Self::Stun | Self::Root | Self::Fear | Self::Cage)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Effect {
    pub kind: EffectKind,
    #[serde(default)]
    pub power: f32,
    pub seconds: f32,
}

/// Ground left behind by a hit, which works on the walkers in it.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct PatchStats {
    pub look: String,
    pub radius: f32,
    pub lasts: f32,
    /// Each second.
    pub damage: f32,
    pub slow: f32,
}

/// Percentages given to the other towers in range. The strongest of each applies.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Aura {
    pub damage: f32,
    pub haste: f32,
    pub reach: f32,
    /// Added to their hits.
    pub enchant: Option<Effect>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Troop {
    pub count: u8,
    pub health: f32,
    /// The percentage of each blow that is stopped.
    pub shield: f32,
    pub respawn: f32,
    /// How many enemies each one stops at once.
    pub holds: u8,
    /// Pixels a second; a wall has none.
    pub pace: f32,
    /// How far each shoots when nobody is at hand.
    pub reach: f32,
    /// Damage to whoever strikes one.
    pub thorns: f32,
    /// Gold from each enemy stopped, once.
    pub toll: u32,
    /// Seconds until those that a spell calls go home; 0 for when it has recharged.
    pub lasts: f32,
}

impl Default for Troop {
    fn default() -> Self {
        let (shield, pace, reach, thorns, lasts) = Default::default();
        let (count, holds, toll) = (1, 1, 0);
        Self { count, health: 1.0, shield, respawn: 10.0, holds, pace, reach, thorns, toll, lasts }
    }
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Arms {
    /// A specialisation's name.
    pub id: String,
    pub cost: u32,
    pub weapon: Weapon,
    /// The picture of the missile, trap or soldier.
    pub look: String,
    /// The picture of a soldier's missile.
    pub missile: String,
    /// Of the attack, the aura and the rally point alike.
    pub range: f32,
    /// Between attacks.
    pub every: f32,
    /// Until a spell can be cast again.
    pub recharge: f32,
    pub damage: f32,
    #[serde(rename = "type")]
    pub damage_type: DamageType,
    /// It hits flyers too.
    pub air: bool,
    pub splash: f32,
    /// How far a lob may miss.
    pub scatter: f32,
    /// Missiles in one attack, if more than one.
    pub targets: u8,
    /// How many more enemies a hit jumps to.
    pub chain: u8,
    /// A bolt goes on through everything in its line.
    pub pierce: bool,
    /// The chance of a critical hit.
    pub crit: f32,
    /// Per cent added to a tower's first attack on each enemy, and to a fighter's on a new foe.
    pub ambush: f32,
    /// Per cent added by each hit in a row on one target, up to ten.
    pub ramp: f32,
    /// Kills anything but a boss that is left under this share of its health.
    pub execute: f32,
    /// Adds this percentage of the target's health.
    pub giant: f32,
    /// Whoever it has hit deals this damage to those around on dying.
    pub burst: f32,
    pub effects: Vec<Effect>,
    pub patch: Option<PatchStats>,
    pub aura: Option<Aura>,
    pub troop: Troop,
    /// How far it sees the stealthy.
    pub detects: f32,
    /// Gold at each payday while a wave is on.
    pub income: u32,
    /// Per cent of the purse paid after each wave.
    pub interest: u32,
    /// Per cent added to the bounty of enemies that fall in range.
    pub loot: u32,
}

impl Arms {
    pub fn missiles(&self) -> u8 {
        self.targets.max(1)
    }

    pub fn attacks(&self) -> bool {
        self.weapon != Weapon::None && self.damage > 0.0
    }

    pub fn reaches(&self, armour: Armour) -> bool {
        self.air || armour != Armour::Flying
    }

    /// It attacks an enemy in `armour` that comes alone: no flyer springs a trap, and only soldiers
    /// who shoot can hit one.
    pub fn can_attack(&self, armour: Armour) -> bool {
        let grounded = match self.weapon {
            Weapon::Trap => true,
            Weapon::Troop => self.troop.reach == 0.0,
            _ => false,
        };
        self.attacks() && self.reaches(armour) && !(grounded && armour == Armour::Flying)
    }

    /// Something of it stands on the road.
    pub fn has_rally_point(&self) -> bool {
        matches!(self.weapon, Weapon::Trap | Weapon::Troop)
    }

    /// It chooses among its targets.
    pub fn aims(&self) -> bool {
        matches!(self.weapon, Weapon::Bolt | Weapon::Lob | Weapon::Beam)
    }
}
