//! The effects. Those of combat come many times a second, so they are the shortest and softest.

use quintette_shell::sound::{Sound, Tape, Voice, Wave};

use crate::music::{self, instruments as band};

const CHIME: Voice =
    Voice { release: 0.15, ..Voice::new(Wave::Bell { ratio: 2.0, depth: 1.2 }, 1.0, 0.16) };
const COPPER: Voice =
    Voice { release: 0.08, ..Voice::new(Wave::Bell { ratio: 3.0, depth: 0.7 }, 1.0, 0.06) };
const KNOCK: Voice =
    Voice { release: 0.02, ..Voice::new(Wave::Bell { ratio: 2.3, depth: 1.8 }, 1.0, 0.028) };
const TWANG: Voice =
    Voice { slide: 0.75, release: 0.03, cutoff: 1500.0, ..Voice::new(Wave::Saw, 1.0, 0.035) };
const THUMP: Voice = Voice { slide: 0.45, release: 0.04, ..Voice::new(Wave::Sine, 1.0, 0.06) };
const WHOOSH: Voice =
    Voice { attack: 0.03, release: 0.05, cutoff: 2600.0, ..Voice::new(Wave::Noise, 2.0, 0.05) };
const RUMBLE: Voice = Voice { release: 0.15, cutoff: 650.0, ..Voice::new(Wave::Noise, 5.0, 0.11) };
const WAR_HORN: Voice = Voice { attack: 0.06, release: 0.2, pan: 0.0, ..band::HORN };

pub static ARROW: Sound = Sound::effect("bastion-arrow", || {
    let air = Voice { attack: 0.015, decay: 0.03, cutoff: 4200.0, ..WHOOSH };
    Tape::effect().note(&TWANG, 0.0, 440.0, 0.04).note(&air, 0.005, 1800.0, 0.05).finish(0.09)
});
pub static BOLT: Sound = Sound::effect("bastion-bolt", || {
    let string = Voice { decay: 0.055, ..TWANG };
    Tape::effect().note(&KNOCK, 0.0, 330.0, 0.04).note(&string, 0.012, 165.0, 0.1).finish(0.1)
});
pub static MAGIC: Sound = Sound::effect("bastion-magic", || {
    let glimmer = Voice { attack: 0.012, decay: 0.06, release: 0.08, slide: 1.06, ..CHIME };
    Tape::effect().part(&glimmer, 0.035, "A5 E6 A6").finish(0.075)
});
pub static THROW: Sound = Sound::effect("bastion-throw", || {
    let swing = Voice { attack: 0.04, slide: 1.9, gain: 0.35, ..THUMP };
    let air = Voice { attack: 0.05, cutoff: 1500.0, ..WHOOSH };
    Tape::effect().note(&air, 0.0, 450.0, 0.1).note(&swing, 0.0, 220.0, 0.1).finish(0.09)
});
pub static BLAST: Sound = Sound::effect("bastion-blast", || {
    let boom = Voice { decay: 0.09, ..THUMP };
    Tape::effect().note(&boom, 0.0, 130.0, 0.22).note(&RUMBLE, 0.0, 70.0, 0.22).finish(0.16)
});
pub static FLAME: Sound = Sound::effect("bastion-flame", || {
    let roar = Voice { attack: 0.06, decay: 0.09, release: 0.1, cutoff: 900.0, ..RUMBLE };
    let crackle = Voice { attack: 0.003, decay: 0.005, gain: 1.2, ..WHOOSH };
    Tape::effect().note(&roar, 0.0, 160.0, 0.17).part(&crackle, 0.03, ". A6 . . A6 A6").finish(0.1)
});
pub static ZAP: Sound = Sound::effect("bastion-zap", || {
    let arc = Voice { slide: 0.4, cutoff: 3000.0, decay: 0.03, wave: Wave::Square, ..TWANG };
    Tape::effect().part(&arc, 0.03, "E6 B5 D6").finish(0.06)
});
pub static DRUM: Sound = Sound::effect("bastion-drum", || {
    Tape::effect().part(&Voice { decay: 0.08, ..band::WAR_DRUM }, 0.11, "E3 B2").finish(0.13)
});
pub static HORN: Sound = Sound::effect("bastion-horn", || {
    Tape::effect().part(&WAR_HORN, 0.08, "A3 E4 - -").finish(0.09)
});
pub static CLASH: Sound = Sound::effect("bastion-clash", || {
    let steel =
        Voice { gain: 0.7, decay: 0.04, release: 0.06, pan: 0.0, cutoff: 4500.0, ..band::ANVIL };
    Tape::effect().note(&steel, 0.0, 1320.0, 0.07).note(&KNOCK, 0.0, 410.0, 0.03).finish(0.09)
});
pub static TRAP: Sound = Sound::effect("bastion-trap", || {
    let spring = Voice { slide: 2.0, decay: 0.06, gain: 0.7, ..TWANG };
    Tape::effect().part(&KNOCK, 0.035, "A5 D5").note(&spring, 0.04, 196.0, 0.13).finish(0.11)
});
pub static DEATH: Sound = Sound::effect("bastion-death", || {
    let grunt = Voice { wave: Wave::Triangle, attack: 0.01, ..THUMP };
    let puff = Voice { cutoff: 1100.0, ..WHOOSH };
    Tape::effect().note(&grunt, 0.0, 310.0, 0.11).note(&puff, 0.02, 350.0, 0.09).finish(0.09)
});
pub static COIN: Sound =
    Sound::effect("bastion-coin", || Tape::effect().part(&COPPER, 0.045, "D6 A6 -").finish(0.09));

pub static BUILD: Sound = Sound::effect("bastion-build", || {
    Tape::effect()
        .part(&KNOCK, 0.1, "G4 A4 G4")
        .note(&THUMP, 0.3, 170.0, 0.12)
        .note(&Voice { gain: 2.0, ..RUMBLE }, 0.3, 120.0, 0.12)
        .part(&Voice { gain: 0.4, ..CHIME }, 0.1, ". . . D5+A5 -")
        .finish(0.24)
});
pub static UPGRADE: Sound = Sound::effect("bastion-upgrade", || {
    Tape::effect()
        .part(&KNOCK, 0.08, "A4 A4")
        .part(&Voice { gain: 0.6, ..CHIME }, 0.055, ". . . D5 F#5 A5 D6+A5 - - -")
        .echo(0.11, 0.25)
        .finish(0.26)
});
pub static SELL: Sound = Sound::effect("bastion-sell", || {
    Tape::effect()
        .note(&Voice { gain: 3.0, ..RUMBLE }, 0.0, 140.0, 0.12)
        .part(&COPPER, 0.05, ". A6 F#6 A6 E6 D6 -")
        .finish(0.18)
});
pub static REFUSED: Sound = Sound::effect("bastion-refused", || {
    let buzz = Voice { cutoff: 900.0, release: 0.03, ..Voice::new(Wave::Square, 1.0, 0.09) };
    Tape::effect().part(&buzz, 0.09, "Bb3 G3").finish(0.14)
});
pub static SELECT: Sound = Sound::effect("bastion-select", || {
    Tape::effect().note(&Voice { slide: 1.5, decay: 0.03, ..THUMP }, 0.0, 620.0, 0.04).finish(0.11)
});
pub static ORDER: Sound = Sound::effect("bastion-order", || {
    let bugle = Voice { release: 0.05, decay: 0.2, ..band::TRUMPET };
    Tape::effect().part(&bugle, 0.06, "A4 D5 -").note(&band::SNARE, 0.0, 900.0, 0.05).finish(0.14)
});

pub static WAVE: Sound = Sound::effect("bastion-wave", || {
    Tape::effect()
        .part(&WAR_HORN, 0.13, "D3+D4 - A3+A4 - - - - -")
        .part(&band::WAR_DRUM, 0.13, "A2 . A2")
        .echo(0.21, 0.28)
        .finish(0.3)
});
pub static CLEARED: Sound = Sound::effect("bastion-cleared", || {
    Tape::effect()
        .part(&band::TRUMPET, 0.09, "A4 D5 E5 F#5+A5 - - -")
        .part(&band::CELESTA, 0.09, ". . . D6 F#6 A6")
        .echo(0.15, 0.25)
        .finish(0.26)
});
pub static LEAK: Sound = Sound::effect("bastion-leak", || {
    let alarm = Voice { wave: Wave::Bell { ratio: 1.41, depth: 2.2 }, decay: 0.22, ..CHIME };
    Tape::effect().part(&alarm, 0.13, "Bb4 E4 - -").note(&THUMP, 0.0, 140.0, 0.16).finish(0.3)
});
pub static BOSS: Sound = Sound::effect("bastion-boss", || {
    Tape::effect()
        .part(&Voice { release: 0.4, ..band::GROWL }, 0.2, "E2+B2 - F2+C3 - E2+Bb2+E3 - - - - -")
        .part(&band::WAR_DRUM, 0.2, "A2 . A2 A2 E2")
        .note(&Voice { attack: 0.5, decay: 0.7, release: 0.6, gain: 1.6, ..RUMBLE }, 0.4, 50.0, 1.2)
        .echo(0.26, 0.25)
        .finish(0.38)
});
pub static POWER: Sound = Sound::effect("bastion-power", || {
    let rush = Voice { attack: 0.25, decay: 1.0, gain: 0.6, ..WHOOSH };
    Tape::effect()
        .note(&rush, 0.0, 700.0, 0.25)
        .part(&WAR_HORN, 0.085, "D4 A4 D5 D4+A4+E5 - - - -")
        .note(&band::WAR_DRUM, 0.255, 120.0, 0.3)
        .note(&Voice { gain: 2.0, decay: 0.25, ..RUMBLE }, 0.255, 70.0, 0.5)
        .echo(0.16, 0.25)
        .finish(0.32)
});
pub static SKILL: Sound = Sound::effect("bastion-skill", || {
    let surge = Voice { slide: 3.0, attack: 0.06, decay: 0.4, ..TWANG };
    Tape::effect()
        .note(&surge, 0.0, 220.0, 0.14)
        .note(&THUMP, 0.15, 190.0, 0.12)
        .part(&Voice { gain: 0.5, ..CHIME }, 0.075, ". . E5+B5+E6 - -")
        .echo(0.1, 0.25)
        .finish(0.24)
});
pub static LEVEL_UP: Sound = Sound::effect("bastion-level-up", || {
    Tape::effect()
        .part(&CHIME, 0.06, "G5 B5 D6 A5 C#6 E6 F#6+A6 - - -")
        .echo(0.12, 0.3)
        .finish(0.24)
});
pub static FALLEN: Sound = Sound::effect("bastion-fallen", || {
    Tape::effect()
        .part(&WAR_HORN, 0.16, "A4 F4 D4+A3 - - -")
        .note(&band::TIMPANI, 0.32, 73.4, 0.4)
        .finish(0.22)
});
pub static STAR: Sound = Sound::effect("bastion-star", || {
    Tape::effect()
        .part(&CHIME, 0.05, "A5 D6+A6 - - -")
        .note(&Voice { gain: 0.7, ..THUMP }, 0.05, 220.0, 0.08)
        .echo(0.09, 0.3)
        .finish(0.26)
});
pub static VICTORY: Sound = Sound::effect("bastion-victory", || {
    Tape::effect()
        .part(
            &band::TRUMPET,
            0.12,
            "D4 - - A4 A4 - G4 A4 D5 - - F5 E5 - G5 - F#5+A5 - - - - - - - - -",
        )
        .part(
            &Voice { gain: 0.22, pan: -0.3, ..WAR_HORN },
            0.12,
            "D3+F#3 - - - - - - - Bb3+F4 - - - C4+G4 - - - D3+A3+D5 - - - - - - - - -",
        )
        .part(&band::TIMPANI, 0.24, "D2 . . A2 Bb2 . C3 A2 D2 -")
        .part(&band::CELESTA, 0.12, ". . . . . . . . . . . . . . . . D6 F#6 A6 D7 - -")
        .note(&band::CYMBAL, 1.92, 3500.0, 0.4)
        .echo(0.18, 0.25)
        .finish(0.42)
});
pub static DEFEAT: Sound = Sound::effect("bastion-defeat", || {
    Tape::effect()
        .part(&WAR_HORN, 0.22, "A4 - - G4 F4 - Eb4 - D4 - - - - -")
        .part(
            &Voice { gain: 0.25, release: 0.3, ..band::TROMBONE },
            0.44,
            "D3+F3 - Bb2+D3 Eb3+G3 D2+A2+F3 - -",
        )
        .part(&band::TIMPANI, 0.44, "D2 . Bb2 . D2 -")
        .echo(0.24, 0.25)
        .finish(0.38)
});

pub static ALL: &[&Sound] = &[
    &ARROW,
    &BOLT,
    &MAGIC,
    &THROW,
    &BLAST,
    &FLAME,
    &ZAP,
    &DRUM,
    &HORN,
    &CLASH,
    &TRAP,
    &DEATH,
    &COIN,
    &BUILD,
    &UPGRADE,
    &SELL,
    &REFUSED,
    &SELECT,
    &ORDER,
    &WAVE,
    &CLEARED,
    &LEAK,
    &BOSS,
    &POWER,
    &SKILL,
    &LEVEL_UP,
    &FALLEN,
    &STAR,
    &VICTORY,
    &DEFEAT,
    &music::TITLE,
    &music::ELVES,
    &music::DWARVES,
    &music::HORSEFOLK,
    &music::LITTLEFOLK,
    &music::ORCS,
];
