//! A rough reading of a tower's figures: what it deals, and how long it keeps the enemy waiting.

use super::threat::{CLASSES, Threat};
use crate::content::{Armour, Arms, EffectKind, Laws, Weapon};

#[derive(Clone, Copy, Default)]
pub struct Firepower {
    /// Damage a second to each class.
    pub damage: [f32; CLASSES],
    /// The seconds of fire that it wins its neighbours against a wave.
    pub delay: f32,
}

/// How many enemies one missile or blow hurts.
fn victims(arms: &Arms, crowd: f32) -> f32 {
    if arms.weapon == Weapon::Pulse {
        return 1.0 + crowd * arms.range / 16.0;
    }
    let line = if arms.pierce { 0.8 } else { 0.0 };
    let others = arms.splash / 15.0 + f32::from(arms.chain).sqrt() + line;
    let accuracy = (arms.splash + 1.0) / (arms.splash + 1.0 + arms.scatter * 0.25);
    (1.0 + crowd * others) * accuracy
}

/// Missiles or blows a second.
fn rate(arms: &Arms, giants: f32) -> f32 {
    let hands = match arms.weapon {
        Weapon::None => return 0.0,
        Weapon::Troop if arms.troop.reach > 0.0 => f32::from(arms.troop.count) * 0.85,
        Weapon::Troop => f32::from(arms.troop.count) * 0.5,
        // It waits to be stepped on, which a lone giant does only once or twice.
        Weapon::Trap => 0.8 - giants * 0.55,
        _ => 1.0 + f32::from(arms.missiles() - 1) * 0.85 * (1.0 - giants),
    };
    hands / arms.every
}

/// The damage of one hit on an enemy with `health`, every bonus averaged in.
fn hit(arms: &Arms, laws: &Laws, health: f32, giants: f32) -> f32 {
    let critical = 1.0 + arms.crit / 100.0 * (laws.crit_damage / 100.0 - 1.0);
    let fresh = (0.25 + arms.damage / health).min(0.8);
    let streak = 1.0 + (arms.ambush * fresh + arms.ramp * (2.0 + 8.0 * giants)) / 100.0;
    let plain = (arms.damage * streak + arms.giant * health / 100.0) * critical;
    let overkill = 1.0 + (1.0 - giants) * plain / (3.0 * health);
    plain / overkill * (1.0 + arms.execute / 100.0 * (1.0 - giants)) + arms.burst * fresh
}

/// Damage a second before armour, and delay, against `threat` with a share of `giants`.
fn output(arms: &Arms, laws: &Laws, threat: &Threat, giants: f32) -> (f32, f32) {
    let health = (1.3 * threat.health / threat.heads.max(1.0)).max(40.0);
    let crowd = (threat.heads / 28.0).sqrt().clamp(0.5, 1.4) * (1.0 - giants);
    let hits = rate(arms, giants) * victims(arms, crowd);
    let mut damage = hits * hit(arms, laws, health, giants);
    let mut delay = 0.0;
    for effect in &arms.effects {
        // The enemies that are under the effect at any time.
        let under = (hits * effect.seconds).min(2.0 * victims(arms, crowd));
        match effect.kind {
            EffectKind::Burn => damage += under * effect.power * 0.8,
            EffectKind::Slow | EffectKind::Mark => delay += under * effect.power / 100.0,
            EffectKind::Stun | EffectKind::Root => delay += under * 0.8,
            EffectKind::Fear => delay += under * 1.5,
            EffectKind::Cage => {
                damage += under * effect.power * 0.5;
                delay += under * 0.6;
            }
            EffectKind::Sunder | EffectKind::Haste => {}
        }
    }
    if let Some(patch) = &arms.patch {
        let under = patch.radius / 8.0 * crowd + 0.5;
        damage += under * patch.damage;
        delay += under * patch.slow / 100.0;
    }
    if arms.weapon == Weapon::Troop {
        let (troop, count) = (&arms.troop, f32::from(arms.troop.count));
        let stamina = count * troop.health / (1.05 - troop.shield / 100.0);
        let held = (count * f32::from(troop.holds)).min(stamina / 90.0);
        damage += held * troop.thorns * 0.6;
        delay += held * 0.6;
    }
    (damage, delay)
}

impl Firepower {
    pub fn of(arms: &Arms, laws: &Laws, threat: &Threat) -> Self {
        let sunder = arms.effects.iter().find(|effect| effect.kind == EffectKind::Sunder);
        let sunder = sunder.map_or(0.0, |effect| effect.power / 100.0);
        let damage = std::array::from_fn(|class| {
            // The stealthy travel light.
            let armour = Armour::ALL.get(class).copied().unwrap_or(Armour::Light);
            let through = laws.table.percent(arms.damage_type, armour) / 100.0;
            let through = through + (1.0 - through).max(0.0) * sunder;
            let (damage, _) = output(arms, laws, threat, threat.giants(class));
            if arms.reaches(armour) { damage * through } else { 0.0 }
        });
        Self { damage, delay: output(arms, laws, threat, 0.0).1 }
    }
}
