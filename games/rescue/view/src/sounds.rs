//! The effects. Their peaks are set so that any that can meet stay under full scale with the music.

use quintette_shell::sound::{Sound, Tape, Voice, Wave};

use crate::music;

const CHIME: Voice =
    Voice { release: 0.25, ..Voice::new(Wave::Bell { ratio: 2.0, depth: 1.6 }, 1.0, 0.3) };
const BRASS: Voice = Voice {
    attack: 0.02,
    release: 0.18,
    cutoff: 2200.0,
    vibrato: 0.005,
    ..Voice::new(Wave::Saw, 0.6, 1.2)
};
const BLOCK: Voice =
    Voice { release: 0.02, ..Voice::new(Wave::Bell { ratio: 2.7, depth: 1.5 }, 1.0, 0.03) };
const THUD: Voice = Voice { slide: 0.5, release: 0.03, ..Voice::new(Wave::Sine, 1.0, 0.04) };
const SCUFF: Voice = Voice { cutoff: 1800.0, release: 0.03, ..Voice::new(Wave::Noise, 1.2, 0.025) };

pub static STEP: Sound = Sound::effect("rescue-step", || {
    Tape::effect().note(&THUD, 0.0, 170.0, 0.05).note(&SCUFF, 0.0, 400.0, 0.04).finish(0.08)
});
pub static BUMP: Sound = Sound::effect("rescue-bump", || {
    Tape::effect().note(&Voice { decay: 0.06, ..THUD }, 0.0, 240.0, 0.1).finish(0.16)
});
pub static WADE: Sound = Sound::effect("rescue-wade", || {
    let splash = Voice { attack: 0.015, decay: 0.07, cutoff: 3200.0, ..SCUFF };
    let drip = Voice { gain: 0.25, slide: 2.2, ..THUD };
    Tape::effect().note(&splash, 0.0, 700.0, 0.14).note(&drip, 0.03, 420.0, 0.06).finish(0.08)
});
pub static IN_REACH: Sound = Sound::effect("rescue-in-reach", || {
    Tape::effect().part(&Voice { decay: 0.08, ..CHIME }, 0.07, "G6").finish(0.1)
});
pub static TOO_FAR: Sound = Sound::effect("rescue-too-far", || {
    Tape::effect()
        .part(&Voice { cutoff: 1100.0, ..Voice::new(Wave::Square, 1.0, 0.1) }, 0.08, "E4 C4")
        .finish(0.15)
});
pub static RESCUE: Sound = Sound::effect("rescue-rescue", || {
    Tape::effect().part(&CHIME, 0.06, "G5 C6 E6 G6+C6 - - -").echo(0.13, 0.3).finish(0.38)
});
pub static LAST_RESCUE: Sound = Sound::effect("rescue-last-rescue", || {
    let tape = Tape::effect().part(&CHIME, 0.06, "G5 C6 E6 G6 - - . . E6 G6 C7+E6 - - - -");
    tape.part(&Voice { gain: 0.3, ..BRASS }, 0.12, ". . . . G4 C5+E5+G4 - - -")
        .echo(0.13, 0.3)
        .finish(0.4)
});
pub static TICK: Sound = Sound::effect("rescue-tick", || {
    Tape::effect().part(&BLOCK, 0.06, "B5 . . . . . . . F#5").finish(0.24)
});
pub static LAST_TICK: Sound = Sound::effect("rescue-last-tick", || {
    let beep = Voice { cutoff: 3000.0, ..Voice::new(Wave::Square, 1.0, 0.3) };
    Tape::effect().part(&beep, 0.07, "A5 . A5 -").finish(0.2)
});
pub static HORN: Sound = Sound::effect("rescue-horn", || {
    let horn = Voice {
        attack: 0.008,
        release: 0.03,
        cutoff: 1700.0,
        ..Voice::new(Wave::Square, 1.0, 2.0)
    };
    Tape::effect().part(&horn, 0.06, "F4+A4 - . F4+A4 - - -").finish(0.14)
});
pub static SUCCESS: Sound = Sound::effect("rescue-success", || {
    Tape::effect()
        .part(&BRASS, 0.11, "G4 C5 E5 G5 - E5 G5 - - A5 B5 - C6 - - - - - - -")
        .part(
            &Voice { gain: 0.3, pan: -0.3, ..BRASS },
            0.11,
            "C3 - - C4+E4 - - F3+A4 - - G3+D4 - - C3+G4+E5 - - - - - - -",
        )
        .part(
            &Voice { gain: 0.4, pan: 0.4, ..CHIME },
            0.11,
            ". . . . . . . . . . . . C6 E6 G6 C7 - - - -",
        )
        .echo(0.17, 0.25)
        .finish(0.45)
});
pub static FAILURE: Sound = Sound::effect("rescue-failure", || {
    let muted = Voice { cutoff: 1000.0, vibrato: 0.014, ..BRASS };
    Tape::effect()
        .note(&Voice { decay: 0.25, ..THUD }, 0.0, 110.0, 0.5)
        .part(&muted, 0.17, "E4 - Eb4 - D4 - C#4+A3 - - - - - -")
        .echo(0.2, 0.2)
        .finish(0.4)
});

pub static ALL: &[&Sound] = &[
    &STEP,
    &BUMP,
    &WADE,
    &IN_REACH,
    &TOO_FAR,
    &RESCUE,
    &LAST_RESCUE,
    &TICK,
    &LAST_TICK,
    &HORN,
    &SUCCESS,
    &FAILURE,
    &music::TITLE,
    &music::STREETS,
    &music::FLOOD,
    &music::RELIEF,
    &music::HURRY,
];
