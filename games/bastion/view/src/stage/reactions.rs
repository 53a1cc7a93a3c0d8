//! What each event looks and sounds like on the battlefield.

use bastion_rules::content::{Armour, Arms, DamageType, TrickKind, Weapon};
use bastion_rules::{Event, Point, Seen};
use egui::Color32;
use quintette_shell::sound::Sound;
use quintette_shell::{Cx, Msg};

use super::flourishes::Flourish;
use super::{ALTITUDE, CHEST, MUZZLE, Stage, above};
use crate::art::{Atlas, colour, palette};
use crate::look::{CREAM, GOLD};
use crate::sounds;

fn hue(arms: &Arms) -> Color32 {
    colour(match (arms.damage_type, &*arms.look) {
        (_, "skull") => palette::ARCANE[2],
        (DamageType::Magic, _) => palette::MOON[2],
        (DamageType::Fire, _) => palette::FIRE[1],
        _ => palette::BONE[2],
    })
}

fn firing_sound(arms: &Arms) -> &'static Sound {
    match (arms.weapon, arms.damage_type, &*arms.look) {
        (Weapon::Trap, ..) => &sounds::TRAP,
        (Weapon::Pulse, _, "skull") => &sounds::DRUM,
        (Weapon::Pulse, _, "note") => &sounds::HORN,
        (Weapon::Beam, _, "star") => &sounds::ZAP,
        (_, DamageType::Magic, _) => &sounds::MAGIC,
        (_, DamageType::Fire, _) => &sounds::FLAME,
        (Weapon::Lob, ..) | (_, DamageType::Siege, _) => &sounds::THROW,
        (_, DamageType::Piercing, _) => &sounds::BOLT,
        _ => &sounds::ARROW,
    }
}

/// The burst where a blow lands.
fn impact(arms: &Arms) -> &'static str {
    let wide = arms.splash >= 18.0;
    match arms.damage_type {
        DamageType::Magic if wide => "chime",
        DamageType::Magic => "magic",
        DamageType::Fire if wide => "blast",
        DamageType::Fire if arms.splash > 0.0 => "burn",
        _ if arms.look == "keg" => "blast",
        _ if wide => "dust",
        _ => "hit",
    }
}

impl Stage {
    pub fn burst(&mut self, atlas: &Atlas, name: &str, at: Point) {
        self.flourishes.add(at, Flourish::Burst(atlas.get("fx", name)));
    }

    pub fn react(&mut self, cx: &mut Cx, atlas: &Atlas, seen: Seen<'_>, event: Event) {
        let (realm, map) = (seen.realm(), seen.map());
        let slot = |slot: u8| map.slots[usize::from(slot)].at;
        // The battle's din varies a little, and stays under what the player does.
        let rate = 0.92 + (seen.now() % 7) as f32 * 0.027;
        let mut din = |sound: &Sound| cx.audio.play_with(sound, 0.7, rate);
        // The height at which a blow meets whoever is at a place.
        let chest = |at: Point| {
            let flies =
                seen.enemies().any(|it| it.armour == Armour::Flying && it.at.is_within(3.0, at));
            above(at, CHEST + ALTITUDE * f32::from(flies))
        };
        match event {
            Event::Built { slot: it } | Event::Cleared { slot: it } => {
                self.burst(atlas, "build", above(slot(it), 4.0));
                cx.audio.play(&sounds::BUILD);
            }
            Event::Upgraded { slot: it } => {
                self.burst(atlas, "glory", above(slot(it), 11.0));
                cx.audio.play(&sounds::UPGRADE);
            }
            Event::Sold { slot: it, gold } => {
                self.burst(atlas, "build", above(slot(it), 4.0));
                self.flourishes.say(slot(it), format!("+{gold}"), GOLD);
                cx.audio.play(&sounds::SELL);
            }
            Event::Fired { arms } => din(firing_sound(&realm[arms])),
            Event::Ray { arms, from, to } => {
                let (arms, from_tower) = (&realm[arms], map.slots.iter().any(|it| it.at == from));
                let from = if from_tower { above(from, MUZZLE + 6.0) } else { chest(from) };
                let flourish = if arms.weapon == Weapon::Bolt {
                    Flourish::Toss {
                        sprite: atlas.get("shot", &arms.look),
                        to: chest(to),
                        arc: 0.0,
                    }
                } else {
                    Flourish::Ray { to: chest(to), colour: hue(arms), jagged: arms.chain > 0 }
                };
                self.flourishes.add(from, flourish);
            }
            Event::Pulse { arms, at, radius } => {
                self.flourishes.add(at, Flourish::Wave { radius, colour: hue(&realm[arms]) });
            }
            Event::Impact { arms, at } => {
                let name = impact(&realm[arms]);
                self.burst(atlas, name, chest(at));
                if matches!(name, "blast" | "dust") {
                    din(&sounds::BLAST);
                }
            }
            Event::Critical { at } => {
                self.flourishes.add(chest(at), Flourish::Wave { radius: 11.0, colour: GOLD })
            }
            Event::Dodged { at } => {
                self.flourishes.say(at, cx.text.get(Msg("bastion-miss")), CREAM)
            }
            Event::Clash => din(&sounds::CLASH),
            Event::Arrow { from, to } => {
                let (sprite, to) = (atlas.get("shot", "arrow"), above(to, CHEST));
                self.flourishes.add(above(from, 10.0), Flourish::Toss { sprite, to, arc: 5.0 });
            }
            Event::Trick { kind, at, to } => self.trick(atlas, kind, [at, to]),
            Event::Killed { unit, at, faces_left: left, gold } => {
                let unit = &realm[unit];
                let height = ALTITUDE * f32::from(unit.armour == Armour::Flying);
                self.flourishes.add(
                    at,
                    Flourish::Fallen { sprite: atlas.get("unit", &unit.id), left, height },
                );
                self.flourishes.say(at, format!("+{gold}"), GOLD);
                din(&sounds::DEATH);
                if unit.boss {
                    self.burst(atlas, "blast", above(at, 12.0));
                    self.shake.start(8.0);
                }
            }
            Event::Leaked { unit } => {
                self.since_leak = 0.0;
                self.shake.start(5.0);
                self.burst(atlas, "blast", above(map.gate, 10.0));
                self.flourishes.say(
                    above(map.gate, 10.0),
                    format!("-{}", realm[unit].lives),
                    cx.gui.signals().bad,
                );
                cx.audio.play(&sounds::LEAK);
            }
            Event::Income { at, gold } => {
                self.burst(atlas, "coin", above(at, 30.0));
                self.flourishes.say(at, format!("+{gold}"), GOLD);
                din(&sounds::COIN);
            }
            Event::Robbed { at, gold } => {
                self.flourishes.say(above(at, 16.0), format!("-{gold}"), cx.gui.signals().bad);
                din(&sounds::SELL);
            }
            Event::Fell { arms, at, faces_left: left } => {
                match atlas.find("unit", &realm[arms].look) {
                    Some(sprite) => {
                        self.flourishes.add(at, Flourish::Fallen { sprite, left, height: 0.0 })
                    }
                    None => self.burst(atlas, "dust", at),
                }
                if arms == seen.camp().hero {
                    cx.audio.play(&sounds::FALLEN);
                }
            }
            Event::HeroLevel { level } => {
                let words = cx.text.with(Msg("bastion-level"), [("level", level.into())]);
                self.burst(atlas, "glory", above(seen.hero().at, 11.0));
                self.flourishes.say(above(seen.hero().at, 10.0), words, CREAM);
                cx.audio.play(&sounds::LEVEL_UP);
            }
            Event::Cast { arms, at } => {
                let is_power = arms == seen.camp().power;
                self.shake.start(if is_power { 4.0 } else { 2.0 });
                self.burst(
                    atlas,
                    if realm[arms].weapon == Weapon::Pulse {
                        impact(&Arms { splash: 20.0, ..realm[arms].clone() })
                    } else {
                        "smoke"
                    },
                    at,
                );
                cx.audio.play(if is_power { &sounds::POWER } else { &sounds::SKILL });
            }
            Event::Eruption { at } => {
                self.burst(atlas, "eruption", at);
                din(&sounds::FLAME);
            }
            Event::Met { unit } if seen.realm()[unit].boss => self.shake.start(8.0),
            Event::Met { .. } | Event::WaveStarted { .. } | Event::WaveBeaten { .. } => {}
        }
    }

    fn trick(&mut self, atlas: &Atlas, kind: TrickKind, [at, to]: [Point; 2]) {
        let wave = |ramp: palette::Ramp| Flourish::Wave { radius: 36.0, colour: colour(ramp[3]) };
        match kind {
            TrickKind::Burrow | TrickKind::Summon => self.burst(atlas, "dust", at),
            TrickKind::Regrow => self.burst(atlas, "heal", above(at, 20.0)),
            TrickKind::Heal => {
                self.burst(atlas, "heal", above(at, 14.0));
                self.flourishes.add(at, wave(palette::LEAF));
            }
            TrickKind::Frenzy | TrickKind::Gallop => self.flourishes.add(at, wave(palette::BLOOD)),
            TrickKind::Steal => self.burst(atlas, "coin", above(at, 30.0)),
            TrickKind::Shift | TrickKind::Blink => {
                [at, to].into_iter().for_each(|it| self.burst(atlas, "chime", above(it, 12.0)));
            }
            TrickKind::Hurl => {
                let (sprite, to) = (atlas.get("shot", "boulder"), above(to, 12.0));
                self.flourishes.add(above(at, 24.0), Flourish::Toss { sprite, to, arc: 20.0 });
                self.shake.start(3.0);
            }
        }
    }
}
