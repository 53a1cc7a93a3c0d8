//! Every sound, all synthesised.

use quintette_shell::sound::{Song, Sound, Tape, Voice, Wave};

pub const SUSPENSE_SECONDS: f32 = 4.0;
/// When the heart beats in the suspense, as shares of it. The picture throbs with them.
pub const HEARTBEATS: [f32; 8] = [0.0, 0.2, 0.38, 0.53, 0.66, 0.77, 0.86, 0.93];

const THUD: Voice = Voice { slide: 0.4, release: 0.05, ..Voice::new(Wave::Sine, 1.0, 0.09) };
const BRASS: Voice =
    Voice { cutoff: 3400.0, release: 0.25, vibrato: 0.004, ..Voice::new(Wave::Saw, 0.5, 1.0) };
const PLUCK: Voice = Voice { cutoff: 2200.0, release: 0.12, ..Voice::new(Wave::Square, 0.2, 0.13) };
const PAD: Voice = Voice {
    attack: 1.2,
    release: 1.4,
    cutoff: 700.0,
    vibrato: 0.004,
    pan: -0.25,
    ..Voice::new(Wave::Saw, 0.16, 9.0)
};

pub static CLICK: Sound = Sound::effect("arena-click", || {
    let voice = Voice { slide: 0.7, release: 0.03, ..Voice::new(Wave::Triangle, 1.0, 0.04) };
    Tape::effect().note(&voice, 0.0, 990.0, 0.05).finish(0.24)
});

pub static COMMIT: Sound = Sound::effect("arena-commit", || {
    let voice = Voice { slide: 4.0, cutoff: 3200.0, ..Voice::new(Wave::Square, 0.6, 0.5) };
    Tape::effect()
        .note(&voice, 0.0, 220.0, 0.2)
        .note(&THUD, 0.2, 150.0, 0.1)
        .echo(0.11, 0.25)
        .finish(0.3)
});

pub static FOUND: Sound = Sound::effect("arena-found", || {
    Tape::effect()
        .part(&BRASS, 0.11, "A3+E4 . A3+E4 D4+A4 - -")
        .note(&THUD, 0.33, 110.0, 0.2)
        .echo(0.16, 0.3)
        .finish(0.3)
});

pub static HURRY: Sound =
    Sound::effect("arena-hurry", || Tape::effect().part(&PLUCK, 0.08, "A5").finish(0.2));

pub static SUSPENSE: Sound = Sound::effect("arena-suspense", || {
    let riser = Voice {
        attack: 3.4,
        release: 0.05,
        slide: 8.0,
        cutoff: 2600.0,
        ..Voice::new(Wave::Saw, 0.3, 90.0)
    };
    let wind = Voice {
        attack: SUSPENSE_SECONDS,
        release: 0.05,
        cutoff: 7000.0,
        ..Voice::new(Wave::Noise, 0.22, 90.0)
    };
    let mut tape = Tape::effect().note(&wind, 0.0, 1500.0, SUSPENSE_SECONDS - 0.05);
    for (hertz, pan) in [(82.0, -0.5), (83.2, 0.5), (123.5, 0.0)] {
        tape = tape.note(&Voice { pan, ..riser }, 0.0, hertz, SUSPENSE_SECONDS - 0.05);
    }
    let beats = HEARTBEATS.map(|share| share * SUSPENSE_SECONDS);
    beats
        .into_iter()
        .fold(tape, |tape, at| {
            tape.note(&THUD, at, 96.0, 0.1).note(&Voice { gain: 0.7, ..THUD }, at + 0.13, 78.0, 0.1)
        })
        .finish(0.46)
});

pub static RUSH: Sound = Sound::effect("arena-rush", || {
    let wind =
        Voice { attack: 0.44, release: 0.04, cutoff: 4200.0, ..Voice::new(Wave::Noise, 1.0, 9.0) };
    Tape::effect().note(&wind, 0.0, 500.0, 0.45).finish(0.2)
});

/// White noise whose brightness dies away faster than its body.
pub static IMPACT: Sound = Sound::effect("arena-impact", || {
    let bands = [(9000.0, 0.04, 0.9), (3200.0, 0.1, 1.1), (1100.0, 0.22, 1.8), (360.0, 0.4, 3.0)];
    let noise = |tape: Tape, (cutoff, decay, gain)| {
        tape.note(
            &Voice { cutoff, release: 0.3, ..Voice::new(Wave::Noise, gain, decay) },
            0.0,
            40.0,
            1.0,
        )
    };
    bands
        .into_iter()
        .fold(Tape::effect(), noise)
        .note(&Voice { decay: 0.25, ..THUD }, 0.0, 95.0, 0.5)
        .finish(0.49)
});

pub static VICTORY: Sound = Sound::effect("arena-victory", || {
    let crowd =
        Voice { attack: 0.3, release: 0.9, cutoff: 5200.0, ..Voice::new(Wave::Noise, 0.4, 1.0) };
    let fanfare = Tape::effect()
        .part(&BRASS, 0.095, "C4 E4 G4 C5 E5 G5 C6+G5+E5+C4 - - - - - - - - - - -")
        .echo(0.19, 0.28);
    fanfare.note(&crowd, 0.45, 900.0, 1.3).finish(0.42)
});

pub static DEFEAT: Sound = Sound::effect("arena-defeat", || {
    let fall =
        Voice { slide: 0.17, cutoff: 1700.0, release: 0.3, ..Voice::new(Wave::Saw, 0.6, 1.1) };
    Tape::effect()
        .note(&fall, 0.0, 392.0, 1.2)
        .note(&fall, 0.0, 277.0, 1.2)
        .echo(0.2, 0.22)
        .finish(0.32)
});

pub static DRAW: Sound = Sound::effect("arena-draw", || {
    let voice = Voice { release: 0.2, ..Voice::new(Wave::Triangle, 0.8, 0.4) };
    Tape::effect().part(&voice, 0.14, "D4+A4 . D4+G4 - - -").echo(0.2, 0.3).finish(0.3)
});

/// The chain has moved a staked match on.
pub static COIN: Sound = Sound::effect("arena-coin", || {
    let voice =
        Voice { release: 0.25, ..Voice::new(Wave::Bell { ratio: 3.5, depth: 0.6 }, 1.0, 0.12) };
    Tape::effect().note(&voice, 0.0, 1319.0, 0.06).note(&voice, 0.07, 1760.0, 0.1).finish(0.24)
});

pub static DRONE: Sound = Sound::music("arena-drone", || {
    const LOW: Voice = Voice {
        attack: 1.0,
        release: 1.2,
        cutoff: 240.0,
        vibrato: 0.002,
        ..Voice::new(Wave::Saw, 0.5, 30.0)
    };
    const GLINT: Voice = Voice {
        release: 0.5,
        pan: 0.4,
        ..Voice::new(Wave::Bell { ratio: 2.0, depth: 0.8 }, 0.11, 0.5)
    };
    Song {
        beats_a_minute: 80.0,
        metre: (4, 2),
        chords: "Am Am F F Dm Dm Em E",
        tunes: &[(GLINT, "5 . . 4 . . 3 . . . . . 4 . . .")],
        backing: &[(LOW, "A1+0 - - - - - - - - - - - - - - -"), (PAD, "2+3+4 - - - - - - -")],
    }
    .render(0.3)
});

pub static PULSE: Sound = Sound::music("arena-pulse", || {
    const BASS: Voice = Voice { cutoff: 620.0, release: 0.03, ..Voice::new(Wave::Saw, 0.5, 0.16) };
    const KICK: Voice = Voice { slide: 0.15, release: 0.02, ..Voice::new(Wave::Sine, 0.6, 0.08) };
    const CLAP: Voice = Voice { cutoff: 4800.0, ..Voice::new(Wave::Noise, 0.4, 0.07) };
    const HAT: Voice = Voice { cutoff: 11000.0, pan: 0.3, ..Voice::new(Wave::Noise, 0.3, 0.02) };
    Song {
        beats_a_minute: 112.0,
        metre: (4, 4),
        chords: "Am Am F G Am Am Dm E",
        tunes: &[(PLUCK, "2 . 4 5 . 3 . 4 2 . 4 5 . 4 3 .")],
        backing: &[
            (BASS, ". 0 0 0"),
            (KICK, "D3 . . ."),
            (CLAP, ". . . . A5 . . ."),
            (HAT, ". . A7 ."),
            (PAD, "2+3+4 - - - - - - - - - - - - - - -"),
        ],
    }
    .render(0.36)
});

pub const ALL: &[&Sound] = &[
    &CLICK, &COMMIT, &FOUND, &HURRY, &SUSPENSE, &RUSH, &IMPACT, &VICTORY, &DEFEAT, &DRAW, &DRONE,
    &PULSE, &COIN,
];
