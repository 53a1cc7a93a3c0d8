//! The music: a lament for the title, and a drone for the dive. Notes are semitones above D3.

use quintette_shell::sound::Sound;

use super::dsp::{Signal, wander, wave};
use super::room::SEA;
use super::source::{DULL, PURE, STEEL};

const STEP: f32 = 0.45;
const BAR: f32 = 6.0 * STEP;

/// One word for each step: a note, a tie (`-`) or a rest (`.`).
const LAMENT: &str = "
    12 - - - 19 -    19 - - 17 15 14    15 - - - 12 -      14 - - - . .
    12 - - - 19 -    22 - - 19 17 15    17 - - 19 17 14    19 - - - . .
    24 - - - 22 20   19 - - - 15 -      17 - - 19 20 17    19 - - 15 12 -
    15 - - 17 15 12  14 - - - 10 -      12 - - - - -       - - . . . .";

/// Root, fifth and tenth.
type Chord = [i8; 3];
const DM: Chord = [0, 7, 15];
const F: Chord = [-9, -2, 7];
const GM: Chord = [-7, 0, 8];
const AM: Chord = [-5, 2, 10];
const BB: Chord = [-4, 3, 12];
const C: Chord = [-2, 5, 14];
const CHORDS: [Chord; 16] = [DM, DM, BB, AM, DM, F, C, AM, BB, F, GM, DM, BB, AM, DM, DM];

fn hertz(note: i8) -> f32 {
    146.83 * (f32::from(note) / 12.0).exp2()
}

pub(super) fn horn(note: i8, seconds: f32) -> Signal {
    let pitch = hertz(note);
    // A player comes up to the note from below, and adds vibrato only once it is held.
    let bend = |t: f32| 0.004 * t.min(1.0) * wave(4.8, t) - 0.012 * (-18.0 * t).exp();
    DULL.tone(seconds + 0.2, &[1.0, 0.6, 0.38, 0.18, 0.08], &|t| pitch * (1.0 + bend(t)))
        .eased(0.12, 0.2 + 0.3 * seconds)
}

pub(super) fn pluck(note: i8) -> Signal {
    let pitch = hertz(note);
    let bright = DULL.tone(0.7, &[0.0, 1.0, 0.6, 0.35, 0.2], &|_| pitch).struck(0.004);
    DULL.tone(2.2, &[1.0, 0.3], &|_| pitch).struck(0.006).with(0.0, 0.6, &bright)
}

pub static TITLE: Sound = Sound::music("vigilant-title", || {
    let seconds = BAR * CHORDS.len() as f32;
    let surf =
        DULL.noise(4.0 * BAR).eased(1.5 * BAR, 2.5 * BAR).band(400.0, 0.7).under(0.6, &|_| 1100.0);
    let buoy = DULL.clang(hertz(19), 4.0);
    let mut music = DULL.silence(seconds);
    for (bar, chord) in CHORDS.into_iter().enumerate() {
        let (at, root) = (bar as f32 * BAR, hertz(chord[0]));
        let bass = DULL.tone(BAR + 0.7, &[1.0, 0.7, 0.45, 0.25, 0.15, 0.08], &|_| root);
        music = music.with(at, 0.35, &bass.eased(0.7, 1.0));
        for (beat, note) in chord.into_iter().enumerate() {
            music = music.with(at + beat as f32 * 2.0 * STEP, 0.5, &pluck(note));
        }
        if bar % 4 == 3 {
            music = music.with(at - BAR, 0.2, &surf).with(at + 4.0 * STEP, 0.22, &buoy);
        }
    }
    let words = Vec::from_iter(LAMENT.split_whitespace());
    for (step, word) in words.iter().enumerate() {
        let Ok(note) = word.parse() else { continue };
        let steps = 1 + words[step + 1..].iter().take_while(|word| **word == "-").count();
        music = music.with(step as f32 * STEP, 0.85, &horn(note, steps as f32 * STEP));
    }
    music.looped(seconds, &SEA, 0.36)
});

pub static DEEP: Sound = Sound::music("vigilant-deep", || {
    // Each pitch makes whole cycles in the loop, and the two beat slowly against each other.
    let drone = DULL.tone(30.0, &[1.0, 0.5, 0.35, 0.15, 0.05], &|_| 74.0);
    let twin = DULL.tone(30.0, &[1.0, 0.3, 0.4], &|_| 74.1);
    let mut music = drone.with(0.0, 0.6, &twin).shape(&|t| 0.62 + 0.2 * wave(2.0 / 30.0, t));
    // Semitones and tritones against the drone, none of which resolves.
    for (at, note, level) in [(1.0, 13, 0.55), (9.5, 6, 0.7), (16.0, 18, 0.35), (22.5, 1, 0.7)] {
        let pitch = hertz(note);
        let bowed = DULL.tone(8.0, &[1.0, 0.2, 0.15], &|t| pitch * (1.0 - 0.002 * t));
        music = music.with(at, level, &bowed.eased(4.0, 4.0));
    }
    let glass = DULL.tone(6.0, PURE, &|t| hertz(37) + 3.0 * wander(2.0, t)).eased(3.0, 3.0);
    let current = DULL.churn(12.0, 0.7).eased(6.0, 6.0).ring(147.0, 14.0, &STEEL[..4]);
    music
        .with(12.0, 0.08, &glass)
        .with(4.0, 0.9, &current)
        .with(20.0, 0.7, &current)
        .looped(30.0, &SEA, 0.155)
});
