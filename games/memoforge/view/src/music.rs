//! Music to think to. Each loop has four sections, between which the tune changes hands and the
//! backing thickens and thins. All keep near C major, where the effects of a running program are.

use memoforge_rules::Scenery;
use quintette_shell::sound::{Song, Sound, Voice, Wave};

const PEAK: f32 = 0.36;

// Struck voices ring on by themselves and take no ties: a note is synthesised once for each length
// that it is written in, and that is most of the wait as the game opens.
const KEYS: Voice =
    Voice { release: 0.75, ..Voice::new(Wave::Bell { ratio: 1.0, depth: 1.5 }, 0.3, 0.8) };
const CELESTA: Voice = Voice {
    release: 0.65,
    pan: 0.2,
    ..Voice::new(Wave::Bell { ratio: 4.0, depth: 0.55 }, 0.28, 0.55)
};
const FLUTE: Voice = Voice {
    attack: 0.05,
    release: 0.1,
    cutoff: 2200.0,
    vibrato: 0.005,
    pan: -0.15,
    ..Voice::new(Wave::Triangle, 0.28, 1.8)
};
const CLARINET: Voice = Voice { wave: Wave::Square, gain: 0.16, cutoff: 1100.0, ..FLUTE };
const ACCORDION: Voice = Voice { wave: Wave::Saw, gain: 0.25, cutoff: 1500.0, ..FLUTE };
const MARIMBA: Voice = Voice {
    release: 0.08,
    pan: 0.45,
    ..Voice::new(Wave::Bell { ratio: 4.0, depth: 0.9 }, 0.12, 0.16)
};
const HARP: Voice =
    Voice { release: 0.2, cutoff: 1800.0, pan: -0.4, ..Voice::new(Wave::Triangle, 0.13, 0.35) };
const COMP: Voice = Voice { gain: 0.075, pan: -0.35, decay: 0.5, release: 0.5, ..KEYS };
const PAD: Voice = Voice {
    attack: 0.5,
    release: 0.7,
    cutoff: 650.0,
    pan: -0.2,
    ..Voice::new(Wave::Saw, 0.07, 5.0)
};
const BASS: Voice = Voice { cutoff: 700.0, release: 0.5, ..Voice::new(Wave::Triangle, 0.36, 0.7) };
const BRUSH: Voice =
    Voice { attack: 0.012, cutoff: 6000.0, pan: 0.3, ..Voice::new(Wave::Noise, 0.11, 0.04) };
const TICK: Voice = Voice {
    release: 0.02,
    pan: -0.5,
    ..Voice::new(Wave::Bell { ratio: 2.7, depth: 1.2 }, 0.06, 0.02)
};

pub static TITLE: Sound = Sound::music("memoforge-title", || {
    const CALL: &str = "
        G4 C5 D5 E5 . . G5 . | D5 . . B4 . . G4 . | A4 C5 D5 E5 . . A5 . | G5 . . F5 . . . .
        G4 C5 D5 E5 . . G5 . | A5 . . F5 . E5 D5 . | C5 . A4 . C5 . E5 . | D5 . . . . . . . / .";
    const ANSWER: &str = ". /
        A5 - - G5 F5 - C5 - | B4 - D5 - G5 - - F5 | E5 - - D5 E5 - G5 - | C5 - - - . A4 C5 E5
        F5 - - E5 D5 - A5 - | Ab5 - - G5 F5 - D5 - | E5 - G5 - D5 - - - | D5 - - B4 - - . .";
    Song {
        beats_a_minute: 108.0,
        metre: (4, 2),
        chords: "C G Am F  C Dm F G  F G Em Am  Dm Fm C G",
        tunes: &[(KEYS, CALL), (FLUTE, ANSWER)],
        backing: &[
            (PAD, "3+4 - - - - - . ."),
            (MARIMBA, ". 2 4 . 3 . 4 . / 2 4 5 4 3 4 5 4"),
            (BASS, "0 . . . 1 . . . / 0 . . 0 1 . 0 ."),
            (BRUSH, ". / . . A6 . / . . A6 . . . A6 A6 / . . A6 ."),
        ],
    }
    .render(PEAK)
});

/// Clockwork: a figure that is pushed up a note at a time, and popped again.
pub static STACK: Sound = Sound::theme("memoforge-stack", || {
    const PUSH: &str = "
        E4 . G4 . B4 . . . | . . C5 B4 A4 . E4 . | F4 . A4 . E5 . . . | . . D5 C5 B4 . G4 .
        / E4 . G4 . B4 . D5 . | E5 . . D5 C5 . A4 . | F5 . E5 . D5 . A4 . | B4 . . . . . . .
        / . / G5 . E5 . C5 . A4 . | Ab4 . . . C5 . D5 . | E5 . . . . . . . | . . D5 . B4 . G4 .";
    const BRIDGE: &str = ". / . /
        C6 . . A5 . . E5 . | G5 . . . . . E5 G5 | A5 . . F5 . . D5 . | E5 . D5 . . . . . / .";
    Song {
        beats_a_minute: 94.0,
        metre: (4, 2),
        chords: "C Am F G  C Am Dm G  F Em Dm G  F Fm C G",
        tunes: &[(KEYS, PUSH), (CELESTA, BRIDGE)],
        backing: &[
            (MARIMBA, "2 . 3 . 4 . 3 . / 2 3 4 5 . 4 3 . / . / 5 4 3 2 . 3 4 ."),
            (HARP, ". / . / 2 4 3 5 2 4 3 5 / ."),
            (PAD, ". / 3 - - - - - . . / 2+3 - - - - - . . / 2+3 - - - - - . ."),
            (BASS, "0 . . . . . 1 . / 0 . . 0 1 . . . / 0 . . . . . . . / 0 . . 0 1 . . ."),
            (TICK, ". . G5 . . . D5 . / . . G5 . . G5 D5 . / . / . . G5 . . . D5 ."),
        ],
    }
    .render(PEAK)
});

/// A street waltz.
pub static STRINGS: Sound = Sound::theme("memoforge-strings", || {
    const VERSE: &str = "
        E4 - A4 - B4 C5 | E5 - - - D5 C5 | D5 - - - A4 - | F4 - - - . . | D4 - G4 - A4 B4 | D5 - - - C5 B4
        C5 - - - G4 - | E4 - - - . . / A4 - C5 - D5 E5 | F5 - - - E5 D5 | E5 - - - C5 - | A4 - - - B4 C5
        D5 - - C5 B4 A4 | F4 - - - A4 - | G#4 - - - B4 - | E5 - - - . . / . / .";
    const CHORUS: &str = ". / . /
        G5 . . . E5 G5 | C6 . . . B5 A5 | B5 . . . G5 . | D5 . . . . . | F5 . . . D5 F5 | A5 . . . G5 F5
        E5 . . . G5 . | C5 . . . . . / .";
    const CLOSE: &str = ". / . / . /
        A4 . C5 . F5 . | E5 . D5 . . . | C5 . E5 . A5 . | G5 . E5 . . . | F5 . . E5 D5 . | B4 . . . G#4 .
        A4 . . . . . | . . . . . .";
    Song {
        beats_a_minute: 140.0,
        metre: (3, 2),
        chords: "Am Am Dm Dm G G C C  F Dm Am Am Dm Dm E E  C C G G Dm G C C  F Dm Am Em Dm E Am E",
        tunes: &[(ACCORDION, VERSE), (CELESTA, CHORUS), (KEYS, CLOSE)],
        backing: &[
            (COMP, ". . 2+3+4 . 2+3+4 . / . . 2+3+4 . 3+4+5 . / . / . . 2+3+4 . . ."),
            (HARP, ". / . / 2 3 4 5 4 3 / ."),
            (PAD, ". / . / 3+4 - - - - . / ."),
            (BASS, "0 . . . . . 1 . . . . ."),
            (BRUSH, ". / . . A6 . A6 . / . . A6 . A6 A6 / ."),
        ],
    }
    .render(PEAK)
});

/// A slow shanty, rocking in six.
pub static HEAP: Sound = Sound::theme("memoforge-heap", || {
    const VERSE: &str = "
        D4 - F4 A4 - - | G4 - E4 C4 - - | D4 - F4 A4 - C5 | B4 - - - - . | C5 - A4 F4 - A4 | G4 - E4 G4 - -
        A4 - G4 E4 - C4 | D4 - - - - . / . / . / . . . . . . | . . . . . . | D4 - F4 A4 - C5 | B4 - - - - .
        C5 - A4 F4 - A4 | G4 - - E4 - - | E4 - - - - - | . . . . . .";
    const SWELL: &str = ". /
        D5 . F5 A5 . . | G5 . E5 C5 . E5 | F5 . A5 D6 . C6 | B5 . . G5 . . | A5 . . C6 . A5 | G5 . E5 C5 . .
        E5 . D5 C5 . A4 | D5 . . . . . / . / D5 . F5 A5 . . | G5 . E5 C5 . . | . . . . . . | . . . . . .
        . . . . . . | . . . . . . | . . . A5 . E5 | C5 . . A4 . .";
    const BRIDGE: &str = ". / . /
        F5 - - - E5 F5 | G5 - - E5 - - | C5 - F5 A5 - G5 | F5 - - - - . | D5 - - F5 - D5 | E5 - - G5 - -
        A5 - - - G5 F5 | E5 - - - - . / .";
    const SURF: Voice =
        Voice { attack: 1.2, release: 1.4, cutoff: 1400.0, ..Voice::new(Wave::Noise, 0.05, 3.0) };
    Song {
        beats_a_minute: 92.0,
        metre: (2, 3),
        chords: "Dm C Dm G F C Am Dm  Dm C Dm G F C Am Dm  Bb C F F Bb C Dm Am  Dm C Dm G F C Am Am",
        tunes: &[(CLARINET, VERSE), (CELESTA, SWELL), (FLUTE, BRIDGE)],
        backing: &[
            (HARP, ". 2 4 . 3 4 / 2 3 4 5 4 3 / 2 4 5 3 4 5 / . 2 4 . 3 ."),
            (PAD, ". / 3 - - - - . / 3+4 - - - - . / ."),
            (BASS, "0 . . . . . / 0 . . 1 . . / 0 . 0 1 . . / 0 . . . . ."),
            (SURF, "A4 - - - - - . . . . . . . . . . . . . . . . . ."),
            (TICK, ". / . . . D5 . . / . . A5 D5 . . / ."),
        ],
    }
    .render(PEAK)
});

/// A night train, swung. Each phrase begins on the note where the last one ended.
pub static LISTS: Sound = Sound::theme("memoforge-lists", || {
    const HEAD: &str = "
        A4 . C5 E5 . . . . D5 C5 . . | B4 . . . . G4 . . . . . . | G4 . A4 F5 . . . . E5 D5 . . | E5 . . . . . . . . . . .
        / E5 . G5 A5 . . . . G5 E5 . . | G5 . . . . E5 . . . B4 . . | B4 . C5 D5 . . F5 . . A4 . . | B4 . . . . . . . . . . .
        / . / G4 . A4 C5 . . . . D5 E5 . . | E5 . . . . B4 . . . G4 . . | G4 . A4 F4 . . A4 . . D5 . . | D5 . . . . B4 A4 . . . . .";
    const SOLO: &str = ". / . /
        B4 - C5 E5 - - A5 - - - - G5 | G5 - - - - E5 D5 - - B4 - - | C5 - - F5 - G5 A5 - - C6 - - | Ab5 - - - - F5 G5 - - - - . / .";
    Song {
        beats_a_minute: 98.0, metre: (4, 3),
        chords: "F Em Dm C  F Em Dm G  Am Em F Fm  C Em Dm G",
        tunes: &[(KEYS, HEAD), (FLUTE, SOLO)],
        backing: &[
            (COMP, "2+3+4 . . . . 3+4 . . . . . ."),
            (MARIMBA, ". / . . . 4 . 5 . . . 4 . 3 / . / . . . 5 . 4 . . . 3 . 4"),
            (PAD, ". / . / 2+3 - - - - - - - - . . . / ."),
            (BASS, "0 . . . . . 1 . . . . . / 0 . . 0 . . 1 . . 1 . 0 / 0 . . . . 0 1 . . . . . / 0 . . 0 . . 1 . . 1 . ."),
            (BRUSH, "A7 . . A6 . A7 / A7 . A7 A6 . A7 / . . . A6 . . / A7 . . A6 . A7"),
        ],
    }
    .render(PEAK)
});

pub fn of(scenery: Scenery) -> &'static Sound {
    match scenery {
        Scenery::Stack => &STACK,
        Scenery::Strings => &STRINGS,
        Scenery::Heap => &HEAP,
        Scenery::Lists => &LISTS,
    }
}
