//! The music: a theme for each scenery, a slow one for the title and a fast one for the last
//! seconds.

use quintette_shell::sound::{Song, Sound, Voice, Wave};
use rescue_rules::content::Scenery;

const PEAK: f32 = 0.36;

const FLUTE: Voice =
    Voice { attack: 0.012, cutoff: 2400.0, vibrato: 0.006, ..Voice::new(Wave::Square, 0.25, 0.7) };
const HORN: Voice =
    Voice { attack: 0.02, cutoff: 2100.0, vibrato: 0.005, ..Voice::new(Wave::Saw, 0.42, 1.2) };
const BELL: Voice =
    Voice { release: 0.3, ..Voice::new(Wave::Bell { ratio: 3.0, depth: 1.1 }, 0.36, 0.55) };
const MARIMBA: Voice = Voice {
    release: 0.1,
    pan: 0.45,
    ..Voice::new(Wave::Bell { ratio: 4.0, depth: 1.3 }, 0.17, 0.16)
};
const STAB: Voice = Voice { cutoff: 1700.0, pan: -0.45, ..Voice::new(Wave::Saw, 0.13, 0.12) };
const PAD: Voice = Voice {
    attack: 0.35,
    release: 0.5,
    cutoff: 800.0,
    pan: -0.3,
    vibrato: 0.003,
    ..Voice::new(Wave::Saw, 0.1, 5.0)
};
const BASS: Voice = Voice { cutoff: 520.0, release: 0.04, ..Voice::new(Wave::Square, 0.32, 0.4) };
const KICK: Voice = Voice { slide: 0.12, release: 0.02, ..Voice::new(Wave::Sine, 0.6, 0.07) };
const SNARE: Voice = Voice { cutoff: 4500.0, ..Voice::new(Wave::Noise, 0.42, 0.055) };
const HAT: Voice = Voice { cutoff: 11000.0, pan: 0.3, ..Voice::new(Wave::Noise, 0.4, 0.02) };

const THEME_CHORDS: &str = "C G Am F  C G F G  Am Em F C  Dm F G G";
const THEME: &str = "
    E5 - G5 - C6 - G5 E5 | D5 - G5 - B5 - - . | C5 - E5 - A5 - G5 E5 | F5 - E5 - D5 - C5 D5
    E5 - G5 - C6 - D6 E6 | D6 - B5 - G5 - - . | A5 - G5 F5 E5 - F5 - | D5 - - - . . G5 B5
    C6 - B5 A5 - E5 - . | B5 - A5 G5 - E5 - . | A5 - G5 F5 - C5 F5 A5 | G5 - - E5 - - . .
    F5 - A5 - D6 - C6 A5 | C6 - A5 - F5 - A5 C6 | B5 - - G5 - - D6 - | B5 - G5 - D5 - . .";

pub static TITLE: Sound = Sound::music("rescue-title", || {
    Song {
        beats_a_minute: 104.0,
        metre: (4, 2),
        chords: THEME_CHORDS,
        tunes: &[(BELL, THEME)],
        backing: &[
            (PAD, "2+3+4 - - - - - - -"),
            (MARIMBA, ". 2 3 4 . 3 4 5"),
            (BASS, "0 - - . 1 - - ."),
        ],
    }
    .render(PEAK)
});

pub static STREETS: Sound = Sound::theme("rescue-streets", || {
    Song {
        beats_a_minute: 132.0,
        metre: (4, 2),
        chords: THEME_CHORDS,
        tunes: &[(FLUTE, THEME)],
        backing: &[
            (STAB, ". 2+3+4 . 2+3+4 . 2+3+4 . 3+4+5"),
            (MARIMBA, "5 . 4 5 . 3 4 ."),
            (BASS, "0 . 1 . 0 0 1 ."),
            (KICK, "D3 . . . D3 . . ."),
            (SNARE, ". . A5 . . . A5 . . . A5 . . . A5 A5"),
            (HAT, ". A7"),
        ],
    }
    .render(PEAK)
});

pub static FLOOD: Sound = Sound::theme("rescue-flood", || {
    const TUNE: &str = "
        A5 - - F5 D5 - E5 F5 | D5 - - - . . F5 G5 | A5 - - C6 A5 - G5 F5 | G5 - - - E5 - . .
        A5 - - F5 D5 - A5 D6 | D6 - C6 - Bb5 - A5 - | G5 - Bb5 - A5 - G5 F5 | E5 - - - C#5 - . .
        F5 - Bb5 - D6 - - . | C6 - A5 - F5 - - . | G5 - Bb5 - D6 - C6 Bb5 | A5 - - - F5 - . .
        D5 F5 Bb5 - A5 - F5 - | E5 G5 C6 - Bb5 - G5 - | A5 - - - E5 - G5 - | E5 - - - C#5 - . .";
    const RAIN: Voice =
        Voice { attack: 1.1, release: 1.2, cutoff: 5000.0, ..Voice::new(Wave::Noise, 0.04, 60.0) };
    Song {
        beats_a_minute: 116.0,
        metre: (4, 2),
        chords: "Dm Bb F C  Dm Bb Gm A  Bb F Gm Dm  Bb C A A",
        tunes: &[(BELL, TUNE)],
        backing: &[
            (PAD, "2+3+4 - - - - - - -"),
            (MARIMBA, "2 4 5 4 3 4 5 4"),
            (BASS, "0 - . 0 . . 1 ."),
            (KICK, "D3 . . D3 . . . ."),
            (SNARE, ". . . . A5 . . ."),
            (RAIN, "A6 - - - - - - -"),
        ],
    }
    .render(PEAK)
});

pub static RELIEF: Sound = Sound::theme("rescue-relief", || {
    const TUNE: &str = "
        E5 - - B4 E5 - G5 - | G5 - E5 - C5 - - . | D5 - - B4 D5 - G5 - | F#5 - - - A5 - F#5 -
        E5 - - B4 E5 - G5 B5 | C6 - B5 - G5 - E5 - | A5 - - G5 E5 - C5 - | D#5 - - - F#5 - . .
        G5 - G5 - E5 G5 C6 - | A5 - A5 - F#5 A5 D6 - | D6 - - B5 - - F#5 - | G5 - - E5 - - . .
        E5 G5 C6 - B5 - G5 - | F#5 A5 D6 - C6 - A5 - | B5 - - - F#5 - A5 - | F#5 - D#5 - B4 - . .";
    Song {
        beats_a_minute: 144.0,
        metre: (4, 2),
        chords: "Em C G D  Em C Am B  C D Bm Em  C D B B",
        tunes: &[(HORN, TUNE)],
        backing: &[
            (STAB, "2+3+4 . . 2+3+4 . . 3+4+5 ."),
            (MARIMBA, "5 4 3 5 4 3 5 4"),
            (BASS, "0 0 1 0 0 0 1 0"),
            (KICK, "D3 . . D3 D3 . . ."),
            (SNARE, ". . A5 . . . A5 . . . A5 . . A5 A5 A5"),
            (HAT, "A7"),
        ],
    }
    .render(PEAK)
});

pub static HURRY: Sound = Sound::music("rescue-hurry", || {
    const TUNE: &str = "
        A5 . A5 E5 A5 . C6 B5 | A5 . A5 E5 A5 . C6 E6 | C6 . C6 A5 C6 . F6 E6 | B5 . G#5 . E5 . G#5 B5
        A5 . A5 E5 A5 . C6 B5 | D6 . D6 A5 D6 . F6 D6 | C6 . A5 . F5 . A5 C6 | B5 G#5 E5 G#5 B5 G#5 E5 .";
    Song {
        beats_a_minute: 180.0,
        metre: (4, 2),
        chords: "Am Am F E  Am Dm F E",
        tunes: &[(FLUTE, TUNE)],
        backing: &[
            (STAB, ". 2+3+4 . 2+3+4 . 2+3+4 . 2+3+4"),
            (BASS, "0 0 1 0 0 0 1 1"),
            (KICK, "D3 ."),
            (SNARE, ". . A5 ."),
            (HAT, ". A7"),
        ],
    }
    .render(PEAK)
});

pub fn of(scenery: Scenery) -> &'static Sound {
    match scenery {
        Scenery::Streets => &STREETS,
        Scenery::Flood => &FLOOD,
        Scenery::Relief => &RELIEF,
    }
}
