//! The music: a theme for each scenery, a slow one for the title and a fast one for the last
//! seconds. Every bar is eight steps.

use quintette_shell::sound::{Clip, Sound, Tape, Voice, Wave};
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

/// Each chord's bass note, its bass fifth, and four notes of the chord itself.
const CHORDS: [(&str, [&str; 6]); 13] = [
    ("C", ["C3", "G2", "C4", "E4", "G4", "C5"]),
    ("D", ["D3", "A2", "D4", "F#4", "A4", "D5"]),
    ("Dm", ["D3", "A2", "D4", "F4", "A4", "D5"]),
    ("E", ["E2", "B2", "B3", "E4", "G#4", "B4"]),
    ("Em", ["E2", "B2", "B3", "E4", "G4", "B4"]),
    ("F", ["F2", "C3", "C4", "F4", "A4", "C5"]),
    ("G", ["G2", "D3", "B3", "D4", "G4", "B4"]),
    ("Gm", ["G2", "D3", "Bb3", "D4", "G4", "Bb4"]),
    ("A", ["A2", "E2", "C#4", "E4", "A4", "C#5"]),
    ("Am", ["A2", "E2", "C4", "E4", "A4", "C5"]),
    ("Bb", ["Bb2", "F2", "D4", "F4", "Bb4", "D5"]),
    ("B", ["B2", "F#2", "B3", "D#4", "F#4", "B4"]),
    ("Bm", ["B2", "F#2", "B3", "D4", "F#4", "B4"]),
];

struct Song {
    beats_a_minute: f32,
    chords: &'static str,
    /// Parts written out in full, which the echo follows.
    tunes: &'static [(Voice, &'static str)],
    /// One bar each, in which a digit stands for that note of the bar's chord.
    figures: &'static [(Voice, &'static str)],
    drums: &'static [(Voice, &'static str)],
}

impl Song {
    fn render(&self) -> Clip {
        let step = 30.0 / self.beats_a_minute;
        let bars: Vec<_> = self.chords.split_whitespace().collect();
        let mut tape = Tape::looped(bars.len() as f32 * 8.0 * step);
        for (voice, tune) in self.tunes {
            tape = tape.part(voice, step, tune);
        }
        tape = tape.echo(step * 3.0, 0.24);
        for (voice, figure) in self.figures {
            let bar = |name: &&str| {
                let (_, notes) =
                    CHORDS.iter().find(|(chord, _)| chord == name).expect("a listed chord");
                let spell = |sign: char| {
                    sign.to_digit(6)
                        .map_or(sign.to_string(), |note| notes[note as usize].to_owned())
                };
                figure.chars().map(spell).collect::<String>()
            };
            tape = tape.part(voice, step, &Vec::from_iter(bars.iter().map(bar)).join(" "));
        }
        self.drums
            .iter()
            .fold(tape, |tape, (voice, beat)| tape.part(voice, step, beat))
            .finish(PEAK)
    }
}

const THEME_CHORDS: &str = "C G Am F  C G F G  Am Em F C  Dm F G G";
const THEME: &str = "
    E5 - G5 - C6 - G5 E5 | D5 - G5 - B5 - - . | C5 - E5 - A5 - G5 E5 | F5 - E5 - D5 - C5 D5
    E5 - G5 - C6 - D6 E6 | D6 - B5 - G5 - - . | A5 - G5 F5 E5 - F5 - | D5 - - - . . G5 B5
    C6 - B5 A5 - E5 - . | B5 - A5 G5 - E5 - . | A5 - G5 F5 - C5 F5 A5 | G5 - - E5 - - . .
    F5 - A5 - D6 - C6 A5 | C6 - A5 - F5 - A5 C6 | B5 - - G5 - - D6 - | B5 - G5 - D5 - . .";

pub static TITLE: Sound = Sound::music("rescue-title", || {
    Song {
        beats_a_minute: 104.0,
        chords: THEME_CHORDS,
        tunes: &[(BELL, THEME)],
        figures: &[
            (PAD, "2+3+4 - - - - - - -"),
            (MARIMBA, ". 2 3 4 . 3 4 5"),
            (BASS, "0 - - . 1 - - ."),
        ],
        drums: &[],
    }
    .render()
});

pub static STREETS: Sound = Sound::music("rescue-streets", || {
    Song {
        beats_a_minute: 132.0,
        chords: THEME_CHORDS,
        tunes: &[(FLUTE, THEME)],
        figures: &[
            (STAB, ". 2+3+4 . 2+3+4 . 2+3+4 . 3+4+5"),
            (MARIMBA, "5 . 4 5 . 3 4 ."),
            (BASS, "0 . 1 . 0 0 1 ."),
        ],
        drums: &[
            (KICK, "D3 . . . D3 . . ."),
            (SNARE, ". . A5 . . . A5 . . . A5 . . . A5 A5"),
            (HAT, ". A7"),
        ],
    }
    .render()
});

pub static FLOOD: Sound = Sound::music("rescue-flood", || {
    const TUNE: &str = "
        A5 - - F5 D5 - E5 F5 | D5 - - - . . F5 G5 | A5 - - C6 A5 - G5 F5 | G5 - - - E5 - . .
        A5 - - F5 D5 - A5 D6 | D6 - C6 - Bb5 - A5 - | G5 - Bb5 - A5 - G5 F5 | E5 - - - C#5 - . .
        F5 - Bb5 - D6 - - . | C6 - A5 - F5 - - . | G5 - Bb5 - D6 - C6 Bb5 | A5 - - - F5 - . .
        D5 F5 Bb5 - A5 - F5 - | E5 G5 C6 - Bb5 - G5 - | A5 - - - E5 - G5 - | E5 - - - C#5 - . .";
    const RAIN: Voice =
        Voice { attack: 1.1, release: 1.2, cutoff: 5000.0, ..Voice::new(Wave::Noise, 0.04, 60.0) };
    Song {
        beats_a_minute: 116.0,
        chords: "Dm Bb F C  Dm Bb Gm A  Bb F Gm Dm  Bb C A A",
        tunes: &[(BELL, TUNE)],
        figures: &[
            (PAD, "2+3+4 - - - - - - -"),
            (MARIMBA, "2 4 5 4 3 4 5 4"),
            (BASS, "0 - . 0 . . 1 ."),
        ],
        drums: &[
            (KICK, "D3 . . D3 . . . ."),
            (SNARE, ". . . . A5 . . ."),
            (RAIN, "A6 - - - - - - -"),
        ],
    }
    .render()
});

pub static RELIEF: Sound = Sound::music("rescue-relief", || {
    const TUNE: &str = "
        E5 - - B4 E5 - G5 - | G5 - E5 - C5 - - . | D5 - - B4 D5 - G5 - | F#5 - - - A5 - F#5 -
        E5 - - B4 E5 - G5 B5 | C6 - B5 - G5 - E5 - | A5 - - G5 E5 - C5 - | D#5 - - - F#5 - . .
        G5 - G5 - E5 G5 C6 - | A5 - A5 - F#5 A5 D6 - | D6 - - B5 - - F#5 - | G5 - - E5 - - . .
        E5 G5 C6 - B5 - G5 - | F#5 A5 D6 - C6 - A5 - | B5 - - - F#5 - A5 - | F#5 - D#5 - B4 - . .";
    Song {
        beats_a_minute: 144.0,
        chords: "Em C G D  Em C Am B  C D Bm Em  C D B B",
        tunes: &[(HORN, TUNE)],
        figures: &[
            (STAB, "2+3+4 . . 2+3+4 . . 3+4+5 ."),
            (MARIMBA, "5 4 3 5 4 3 5 4"),
            (BASS, "0 0 1 0 0 0 1 0"),
        ],
        drums: &[
            (KICK, "D3 . . D3 D3 . . ."),
            (SNARE, ". . A5 . . . A5 . . . A5 . . A5 A5 A5"),
            (HAT, "A7"),
        ],
    }
    .render()
});

pub static HURRY: Sound = Sound::music("rescue-hurry", || {
    const TUNE: &str = "
        A5 . A5 E5 A5 . C6 B5 | A5 . A5 E5 A5 . C6 E6 | C6 . C6 A5 C6 . F6 E6 | B5 . G#5 . E5 . G#5 B5
        A5 . A5 E5 A5 . C6 B5 | D6 . D6 A5 D6 . F6 D6 | C6 . A5 . F5 . A5 C6 | B5 G#5 E5 G#5 B5 G#5 E5 .";
    Song {
        beats_a_minute: 180.0,
        chords: "Am Am F E  Am Dm F E",
        tunes: &[(FLUTE, TUNE)],
        figures: &[(STAB, ". 2+3+4 . 2+3+4 . 2+3+4 . 2+3+4"), (BASS, "0 0 1 0 0 0 1 1")],
        drums: &[(KICK, "D3 ."), (SNARE, ". . A5 ."), (HAT, ". A7")],
    }
    .render()
});

pub fn of(scenery: Scenery) -> &'static Sound {
    match scenery {
        Scenery::Streets => &STREETS,
        Scenery::Flood => &FLOOD,
        Scenery::Relief => &RELIEF,
    }
}
