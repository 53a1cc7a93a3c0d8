//! The effects. Those of a running program share one pentatonic scale, so any run of them is a tune.

use quintette_shell::sound::{Sound, Tape, Voice, Wave};

use crate::music;

const CHIME: Voice =
    Voice { release: 0.25, ..Voice::new(Wave::Bell { ratio: 2.0, depth: 1.3 }, 1.0, 0.28) };
const MALLET: Voice =
    Voice { release: 0.04, ..Voice::new(Wave::Bell { ratio: 4.0, depth: 1.0 }, 1.0, 0.05) };
const BLOCK: Voice =
    Voice { release: 0.02, ..Voice::new(Wave::Bell { ratio: 2.7, depth: 1.4 }, 1.0, 0.02) };
const ANVIL: Voice =
    Voice { release: 0.3, ..Voice::new(Wave::Bell { ratio: 2.76, depth: 1.8 }, 0.6, 0.22) };
const REED: Voice = Voice { attack: 0.012, cutoff: 1000.0, ..Voice::new(Wave::Square, 0.6, 0.25) };
const HORN: Voice = Voice {
    attack: 0.03,
    release: 0.25,
    cutoff: 1500.0,
    vibrato: 0.004,
    ..Voice::new(Wave::Saw, 0.45, 1.1)
};
const THUD: Voice = Voice { slide: 0.5, release: 0.03, ..Voice::new(Wave::Sine, 1.0, 0.04) };
const BUBBLE: Voice = Voice { slide: 2.0, release: 0.03, ..Voice::new(Wave::Sine, 1.0, 0.05) };
const RUSTLE: Voice = Voice { cutoff: 2600.0, release: 0.03, ..Voice::new(Wave::Noise, 0.8, 0.02) };
const AIR: Voice = Voice { attack: 0.04, decay: 0.07, gain: 0.5, ..RUSTLE };

pub static PICK: Sound = Sound::effect("memoforge-pick", || {
    Tape::effect().note(&BUBBLE, 0.0, 390.0, 0.05).note(&RUSTLE, 0.0, 1500.0, 0.03).finish(0.13)
});
pub static DROP: Sound = Sound::effect("memoforge-drop", || {
    Tape::effect().note(&THUD, 0.0, 260.0, 0.07).part(&BLOCK, 0.035, "G4 C5").finish(0.19)
});
pub static REMOVE: Sound = Sound::effect("memoforge-remove", || {
    let sink = Voice { decay: 0.08, slide: 0.4, ..THUD };
    Tape::effect().note(&AIR, 0.0, 900.0, 0.14).note(&sink, 0.0, 520.0, 0.13).finish(0.14)
});
pub static KEY: Sound = Sound::effect("memoforge-key", || {
    Tape::effect().note(&BLOCK, 0.0, 784.0, 0.03).note(&RUSTLE, 0.0, 2000.0, 0.02).finish(0.09)
});
pub static REFUSE: Sound = Sound::effect("memoforge-refuse", || {
    Tape::effect().part(&Voice { decay: 0.07, ..REED }, 0.09, "A3 F3").finish(0.15)
});
pub static RUN: Sound = Sound::effect("memoforge-run", || {
    let motor = Voice { slide: 2.0, attack: 0.05, gain: 0.3, ..REED };
    let tape = Tape::effect().note(&THUD, 0.0, 190.0, 0.06).note(&motor, 0.02, 131.0, 0.2);
    tape.part(&MALLET, 0.06, ". C5 E5 G5 -").finish(0.2)
});

pub static STEP: Sound = Sound::effect("memoforge-step", || {
    Tape::effect().note(&Voice { cutoff: 1800.0, ..BLOCK }, 0.0, 392.0, 0.03).finish(0.06)
});
pub static FETCH: Sound =
    Sound::effect("memoforge-fetch", || Tape::effect().part(&MALLET, 0.07, "E5").finish(0.08));
pub static STORE: Sound = Sound::effect("memoforge-store", || {
    let bump = Voice { gain: 0.6, ..THUD };
    Tape::effect().part(&MALLET, 0.08, "C5").note(&bump, 0.0, 196.0, 0.05).finish(0.1)
});
pub static POINT: Sound = Sound::effect("memoforge-point", || {
    let zip = Voice { slide: 1.5, gain: 0.6, ..BUBBLE };
    Tape::effect().note(&zip, 0.0, 587.0, 0.03).part(&MALLET, 0.04, ". A5 -").finish(0.08)
});
pub static YES: Sound =
    Sound::effect("memoforge-yes", || Tape::effect().part(&MALLET, 0.045, "G5 C6 -").finish(0.08));
pub static NO: Sound =
    Sound::effect("memoforge-no", || Tape::effect().part(&MALLET, 0.045, "D5 A4 -").finish(0.08));
pub static CALL: Sound = Sound::effect("memoforge-call", || {
    Tape::effect().part(&MALLET, 0.035, "G4 C5 G5 -").finish(0.09)
});
pub static RETURN: Sound = Sound::effect("memoforge-return", || {
    Tape::effect().part(&MALLET, 0.035, "G5 E5 C5 -").finish(0.09)
});
pub static ALLOCATE: Sound = Sound::effect("memoforge-allocate", || {
    Tape::effect().note(&BUBBLE, 0.0, 220.0, 0.06).part(&MALLET, 0.05, ". A4+E5 -").finish(0.11)
});
pub static FREE: Sound = Sound::effect("memoforge-free", || {
    let glint = Voice { decay: 0.05, release: 0.05, gain: 0.5, ..CHIME };
    Tape::effect().note(&AIR, 0.0, 2200.0, 0.1).part(&glint, 0.04, "D6 G6 -").finish(0.08)
});
pub static PRINT: Sound = Sound::effect("memoforge-print", || {
    Tape::effect().part(&RUSTLE, 0.03, "A6 A6").part(&BLOCK, 0.03, "D5 A5").finish(0.08)
});

pub static LEAK: Sound = Sound::effect("memoforge-leak", || {
    let gloop = Voice { decay: 0.08, slide: 2.4, ..BUBBLE };
    let sag = Voice { slide: 0.6, vibrato: 0.05, gain: 0.35, cutoff: 500.0, ..REED };
    let tape = Tape::effect().part(&gloop, 0.11, "D4 A3 . C4 F3");
    tape.note(&sag, 0.0, 147.0, 0.6).echo(0.14, 0.25).finish(0.26)
});
pub static CRASH: Sound = Sound::effect("memoforge-crash", || {
    let blast = Voice { decay: 0.18, cutoff: 1500.0, gain: 2.0, release: 0.2, ..RUSTLE };
    let fall = Voice { slide: 0.3, gain: 0.3, decay: 0.5, ..REED };
    Tape::effect()
        .note(&Voice { decay: 0.2, slide: 0.35, ..THUD }, 0.0, 140.0, 0.5)
        .note(&blast, 0.0, 120.0, 0.5)
        .note(&fall, 0.05, 370.0, 0.7)
        .part(&Voice { gain: 0.25, decay: 0.07, ..ANVIL }, 0.09, "F#4 . . C5 . G#4 . . D5 A4")
        .finish(0.42)
});
pub static WRONG: Sound = Sound::effect("memoforge-wrong", || {
    Tape::effect().part(&Voice { vibrato: 0.012, ..REED }, 0.13, "G4 F#4 D4+Ab3 - -").finish(0.22)
});
pub static PASS: Sound = Sound::effect("memoforge-pass", || {
    Tape::effect().part(&Voice { decay: 0.14, ..CHIME }, 0.07, "G5 C6+E6 - -").finish(0.2)
});
pub static SUCCESS: Sound = Sound::effect("memoforge-success", || {
    let chords = "C3+E4 - - F3+A4 - - G3+D4 - C3+E4+G4 - - - - - -";
    Tape::effect()
        .part(&HORN, 0.11, "G4 C5 D5 E5 - G5 D5 - C5+G5 - - - - - -")
        .part(&Voice { gain: 0.22, pan: -0.3, ..HORN }, 0.11, chords)
        .part(&Voice { gain: 0.3, pan: 0.4, ..CHIME }, 0.11, ". . . . . . . . C6 E6 G6 C7 - -")
        .part(&Voice { gain: 0.25, ..ANVIL }, 0.11, "G5 . . G5 . . . . C6 - -")
        .echo(0.165, 0.25)
        .finish(0.42)
});
pub static MEDAL: Sound = Sound::effect("memoforge-medal", || {
    let tape = Tape::effect().note(&THUD, 0.0, 220.0, 0.06).part(&ANVIL, 0.3, "C6");
    tape.part(&Voice { gain: 0.5, ..CHIME }, 0.06, ". G6 C7 - -").echo(0.11, 0.25).finish(0.28)
});
pub static HINT: Sound = Sound::effect("memoforge-hint", || {
    let tape = Tape::effect().note(&BUBBLE, 0.0, 440.0, 0.06);
    tape.part(&CHIME, 0.08, ". D6 A6 - -").echo(0.12, 0.3).finish(0.18)
});
pub static CHATTER: Sound = Sound::effect("memoforge-chatter", || {
    Tape::effect()
        .part(&Voice { slide: 1.35, decay: 0.035, ..BUBBLE }, 0.055, "C5 G4 D5")
        .finish(0.09)
});
pub static LINK: Sound = Sound::effect("memoforge-link", || {
    let tape = Tape::effect().part(&BLOCK, 0.04, "A5 E5");
    tape.part(&Voice { decay: 0.12, gain: 0.6, ..CHIME }, 0.06, ". C6+G5 - -").finish(0.2)
});
pub static ASTRAY: Sound = Sound::effect("memoforge-astray", || {
    let spring = Voice { slide: 0.55, vibrato: 0.09, ..Voice::new(Wave::Triangle, 1.0, 0.18) };
    Tape::effect().note(&BLOCK, 0.0, 311.0, 0.03).note(&spring, 0.01, 466.0, 0.38).finish(0.19)
});
pub static HEAL: Sound = Sound::effect("memoforge-heal", || {
    let swell = Voice { attack: 0.4, release: 0.7, gain: 0.3, cutoff: 900.0, ..HORN };
    Tape::effect()
        .part(&swell, 0.4, "F3+C4+A4 - C3+G4+E4+D5 - -")
        .part(&Voice { gain: 0.4, ..CHIME }, 0.1, "F4 A4 C5 E5 G5 A5 C6 D6 E6+G5 - - G6 - - -")
        .echo(0.2, 0.35)
        .finish(0.34)
});

pub static ALL: &[&Sound] = &[
    &PICK,
    &DROP,
    &REMOVE,
    &KEY,
    &REFUSE,
    &RUN,
    &STEP,
    &FETCH,
    &STORE,
    &POINT,
    &YES,
    &NO,
    &CALL,
    &RETURN,
    &ALLOCATE,
    &FREE,
    &PRINT,
    &LEAK,
    &CRASH,
    &WRONG,
    &PASS,
    &SUCCESS,
    &MEDAL,
    &HINT,
    &CHATTER,
    &LINK,
    &ASTRAY,
    &HEAL,
    &music::TITLE,
    &music::STACK,
    &music::STRINGS,
    &music::HEAP,
    &music::LISTS,
];
