//! The music: a lament for the title, a waltz for the port, and a drone for the dive. Notes are
//! semitones above D3.

use quintette_shell::sound::Sound;

use super::dsp::{Signal, wander, wave};
use super::room::{QUAY, SEA};
use super::source::{DULL, PURE, STEEL};

const STEP: f32 = 0.45;
const BAR: f32 = 6.0 * STEP;

/// One word for each step: a note, a tie (`-`) or a rest (`.`).
const LAMENT: &str = "
    12 - - - 19 -    19 - - 17 15 14    15 - - - 12 -      14 - - - . .
    12 - - - 19 -    22 - - 19 17 15    17 - - 19 17 14    19 - - - . .
    24 - - - 22 20   19 - - - 15 -      17 - - 19 20 17    19 - - 15 12 -
    15 - - 17 15 12  14 - - - 10 -      12 - - - - -       - - . . . .";

/// It sets out as the lament does, but climbs to the Dorian sixth and then into F major.
const WALTZ: &str = "
    12 - 19 - - -     19 - - 17 15 14   15 - 19 - 22 -    21 - - - 17 -
    15 - - 17 20 17   19 - 15 - 12 -    14 - - 15 17 15   14 - - - . 7
    12 - 19 - - -     19 - - 17 15 14   15 - 19 - 22 -    24 - - - 21 -
    22 - - 19 15 19   17 - - 15 14 10   12 - - - - -      - - . . 15 17
    19 - 22 - 27 -    26 - - 24 22 -    24 - - 22 20 24   22 - 19 - - -
    20 - - 19 17 20   19 - - 15 12 15   17 - - 15 14 12   14 - - - 10 -";
const WALTZ_STEP: f32 = 0.24;

/// Root, fifth and tenth.
type Chord = [i8; 3];
const DM: Chord = [0, 7, 15];
const F: Chord = [-9, -2, 7];
const GM: Chord = [-7, 0, 8];
const G: Chord = [-7, 0, 9];
const AM: Chord = [-5, 2, 10];
const BB: Chord = [-4, 3, 12];
const C: Chord = [-2, 5, 14];
const CHORDS: [Chord; 16] = [DM, DM, BB, AM, DM, F, C, AM, BB, F, GM, DM, BB, AM, DM, DM];
const WALTZ_CHORDS: [Chord; 24] =
    [DM, DM, F, G, BB, F, C, AM, DM, DM, F, G, F, C, DM, DM, F, C, BB, F, GM, DM, C, AM];

/// Each note of `tune`, with the step that it starts on and the steps that it lasts.
fn notes(tune: &str) -> Vec<(i8, usize, usize)> {
    let mut notes = Vec::new();
    for (step, word) in tune.split_whitespace().enumerate() {
        match (word.parse(), notes.last_mut()) {
            (Ok(note), _) => notes.push((note, step, 1)),
            (_, Some((_, _, steps))) if word == "-" => *steps += 1,
            _ => {}
        }
    }
    notes
}

pub(super) fn hertz(note: i8) -> f32 {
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

/// Two free reeds, tuned just apart so that they beat, on bellows that lean into a long note.
pub(super) fn reed(note: i8, seconds: f32) -> Signal {
    let pitch = hertz(note);
    let mut harmonics = [1.0, 0.6, 0.85, 0.4, 0.55, 0.25, 0.35, 0.15, 0.2];
    for (gain, number) in harmonics.iter_mut().zip(1u8..) {
        // Any near the limit of so low a sample rate would leave a whistle that is out of tune.
        *gain *= (1.0 - (pitch * f32::from(number) / 2900.0).powi(2)).max(0.0);
    }
    let tongue = |hertz: f32| DULL.tone(seconds + 0.05, &harmonics, &|_| hertz);
    tongue(pitch).with(0.0, 0.7, &tongue(pitch * 1.002 + 1.5)).eased(0.035, 0.06 + 0.3 * seconds)
}

pub(super) fn guitar(note: i8, seconds: f32) -> Signal {
    DULL.string(seconds, hertz(note)).eased(0.004, 0.25)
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
    for (note, step, steps) in notes(LAMENT) {
        music = music.with(step as f32 * STEP, 0.85, &horn(note, steps as f32 * STEP));
    }
    music.looped(seconds, &SEA, 0.36)
});

pub static PORT: Sound = Sound::music("vigilant-port", || {
    let (beat, bar) = (2.0 * WALTZ_STEP, 6.0 * WALTZ_STEP);
    let seconds = bar * WALTZ_CHORDS.len() as f32;
    let mut music = DULL.silence(seconds + bar);
    for (index, [root, fifth, tenth]) in WALTZ_CHORDS.into_iter().enumerate() {
        let at = index as f32 * bar;
        music = music.with(at, 0.85, &guitar(root, bar + 0.15));
        let strum = guitar(fifth, 0.6).with(0.016, 1.8, &guitar(tenth, 0.6));
        // The second beat comes a little early, which is a waltz's lilt.
        music = music.with(at + beat - 0.02, 0.62, &strum).with(at + 2.0 * beat, 0.48, &strum);
        if index >= 16 {
            // The player's left hand joins in for the last strain.
            music = music.with(at, 0.2, &reed(tenth, bar));
        }
    }
    for (note, step, steps) in notes(WALTZ) {
        let at = (step as f32 + 0.12 * (step % 2) as f32) * WALTZ_STEP;
        // Louder as the tune climbs, and lighter between the beats.
        let level = 0.5 + 0.012 * f32::from(note) - 0.1 * (step % 2) as f32;
        let held = (step + steps) as f32 * WALTZ_STEP - at;
        music = music.with(at, level, &reed(note, held));
    }
    music.looped(seconds, &QUAY, 0.31)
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
