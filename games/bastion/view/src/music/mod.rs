//! The music: a theme for the title and one for each camp, no two in the same mode or metre.

pub mod instruments;

use instruments::{
    ANVIL, CELESTA, CHANT, CYMBAL, FIDDLE, FLUTE, GROWL, HAND_DRUM, HARP, HOOF, HORN, LUTE,
    PLUCKED_BASS, SHAKER, SHAWM, SNARE, SQUEEZEBOX, STRINGS, TIMPANI, TROMBONE, TRUMPET, TUBA,
    WAR_DRUM, WHISTLE,
};
use quintette_shell::sound::{Song, Sound, Voice};

const PEAK: f32 = 0.36;

/// `voice` under the melody, and off to one side of it.
const fn second(voice: Voice) -> Voice {
    Voice { gain: voice.gain * 0.5, pan: -0.3, ..voice }
}

/// A march in D mixolydian, which turns to the minor for its second half.
pub static TITLE: Sound = Sound::music("bastion-title", || {
    const HORNS: &str = "
        D4 - - A4 A4 - G4 A4 | C5 - - G4 G4 - E4 G4 | B4 - D5 - G5 - F#5 E5 | F#5 - - - D5 - A4 -
        D4 - - A4 A4 - G4 A4 | C5 - - E5 E5 - D5 C5 | E5 - C5 - G4 - C5 E5 | D5 - - - - - . . / .";
    const TRUMPETS: &str = ". /
        F5 - - - D5 - F5 G5 | A5 - - - F5 - C5 - | G5 - - A5 G5 - E5 C5 | D5 - E5 - F5 - A5 -
        Bb5 - - - A5 - G5 F5 | A5 - - C6 A5 - F5 - | G5 - Bb5 - A5 - G5 D5 | E5 - - - C#5 - A4 -";
    const ANSWER: &str = ". /
        D4 - F4 - Bb4 - - - | C5 - A4 - A4 - - - | E4 - G4 - C5 - - - | A4 - - - A4 - F4 -
        D4 - F4 - D5 - - - | C5 - A4 - C5 - A4 - | Bb4 - - - D5 - Bb4 - | A4 - - - E4 - C#4 -";
    const SONG: Song = Song {
        beats_a_minute: 100.0,
        metre: (4, 2),
        chords: "D C G D  D Am C D  Bb F C Dm  Bb F Gm A",
        tunes: &[(HORN, HORNS), (TRUMPET, TRUMPETS), (second(HORN), ANSWER)],
        backing: &[
            (STRINGS, "2+3+4 - - - - - - -"),
            (HARP, ". . 4 5 . . 4 5 / 2 3 4 5 4 5 4 3"),
            (TUBA, "0 - - 0 0 - 1 -"),
            (TIMPANI, "0 . . . . . . . 0 . . . . . 1 1 / 0 . . . . . 1 ."),
            (SNARE, ". . A5 . . A5 A5 . / . . A5 . . . A5 . . . A5 . A5 A5 A5 A5"),
            (CYMBAL, "A7 . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . ."),
        ],
    };
    SONG.render(PEAK)
});

/// A waltz in F lydian for flute and harp.
pub static ELVES: Sound = Sound::theme("bastion-elves", || {
    const FLUTES: &str = "
        C5 - F5 - A5 - | B5 - - - A5 G5 | A5 - - G5 F5 E5 | D5 - - - . .
        C5 - E5 - A5 - | G5 - - A5 B5 - | C6 - B5 - A5 F5 | G5 - - - . . /
        C5 - F5 - A5 - | B5 - - - C6 D6 | E6 - - D6 B5 G5 | A5 - - - . .
        F5 - A5 - D6 C6 | B5 - - A5 G5 - | A5 - G5 - E5 G5 | F5 - - - . . /
        A4 - - - C5 - | B4 - - - . . | C5 - - - A4 - | G4 - - - . .
        F4 - - - A4 - | E5 - - - C5 - | D5 - - - B4 - | G4 - - - . .";
    const BELLS: &str = ". / . /
        E6 - C6 A5 C6 E6 | B5 - G5 E5 G5 B5 | A5 - C6 - F6 E6 | E6 - - - C6 -
        D6 - A5 F5 A5 D6 | C6 - B5 - A5 E5 | G5 A5 B5 - D6 - | B5 - G5 - D5 -";
    const SONG: Song = Song {
        beats_a_minute: 108.0,
        metre: (3, 2),
        chords: "F G F G Am Em F G  F G Em Am Dm G F F  Am Em F C Dm Am G G",
        tunes: &[
            (FLUTE, FLUTES),
            (CELESTA, BELLS),
            (HARP, "2 3 4 5 4 3 / 2 4 5 3 4 5 / 2 . 3+5 . 4 ."),
        ],
        backing: &[
            (second(STRINGS), "2+4 - - - - -"),
            (PLUCKED_BASS, "0 - - - - - / 0 - - - 1 - / 0 - - - 1 -"),
            (HAND_DRUM, "F3 . . . . . / F3 . . . . C4 / F3 . . C4 C4 ."),
            (SHAKER, ". . A7 . A7 . / . . A7 . A7 . / . . A7 A7 A7 ."),
        ],
    };
    SONG.render(PEAK)
});

/// A work song in C minor for low brass and anvils, five heavy beats to the bar.
pub static DWARVES: Sound = Sound::theme("bastion-dwarves", || {
    const TROMBONES: &str = "
        C3 - - C3 G3 - G3 - F3 G3 | Eb3 - - D3 C3 - G3 - - .
        Ab3 - - Ab3 C4 - Eb4 - D4 C4 | D4 - - C4 Bb3 - F3 - - .
        C3 - - C3 G3 - C4 - D4 - | Eb4 - - D4 Eb4 - G4 - F4 Eb4
        F4 - - Eb4 C4 - Ab3 - C4 - | D4 - - - - - G3 - - . / .";
    const HORNS: &str = ". /
        Eb4 - - Ab4 C5 - C5 - Bb4 Ab4 | G4 - - Ab4 Bb4 - Eb4 - - .
        F4 - - G4 Ab4 - C5 - Bb4 Ab4 | G4 - - F4 Eb4 - C4 - - .
        Eb4 - - Ab4 C5 - Eb5 - D5 C5 | D5 - - C5 Bb4 - F4 - Bb4 -
        G4 - - Bb4 D5 - Bb4 - G4 F4 | G4 - - - D4 - B3 - - .";
    const SONG: Song = Song {
        beats_a_minute: 120.0,
        metre: (5, 2),
        chords: "Cm Cm Ab Bb Cm Eb Fm Gm  Ab Eb Fm Cm Ab Bb Gm G",
        tunes: &[
            (TROMBONE, TROMBONES),
            (HORN, HORNS),
            (ANVIL, ". . . . C6 . . . G6 . / . . G6 . C6 . . . G6 G6"),
        ],
        backing: &[
            (CHANT, "2+3+4 - - - - - - - - -"),
            (TUBA, "0 - . . . . 1 - . . / 0 - . 0 0 - 1 - 1 -"),
            (second(WAR_DRUM), "C3 . . . . . G2 . . . / C3 . . C3 . . G2 . . ."),
            (SNARE, ". . . . . . . . . . . . . . . . . . D5 D5 / . . . . D5 . . . D5 ."),
        ],
    };
    SONG.render(PEAK)
});

/// A gallop in E dorian for fiddle, then trumpet.
pub static HORSEFOLK: Sound = Sound::theme("bastion-horsefolk", || {
    const FIDDLES: &str = "
        E5 - - - B4 - E5 F#5 | G5 - F#5 - E5 - B4 - | D5 - - - A4 - D5 E5 | F#5 - E5 - D5 - A4 -
        E5 - - - B4 - E5 F#5 | G5 - A5 - B5 - G5 - | A5 - - - E5 - C#5 D5 | E5 - - - - - . .
        E5 - - - B4 - E5 F#5 | G5 - F#5 - E5 - G5 - | A5 - - - F#5 - D5 F#5 | A5 - B5 - A5 - F#5 -
        G5 - G5 A5 B5 - G5 - | A5 - E5 - C#5 - D5 - | E5 - - - - - - - | . . . . B4 - A4 - / .";
    const TRUMPETS: &str = ". /
        G4 - - - - - B4 - | D5 - - - G5 - - - | F#5 - - - - - E5 - | D5 - - - A4 - - -
        C#5 - - - - - D5 - | E5 - - - A5 - - - | G5 - - - F#5 - G5 - | E5 - - - - - . .
        G4 - - - - - B4 - | D5 - - - B5 - - - | A5 - - - - - G5 - | F#5 - - - D5 - - -
        E5 - E5 F#5 E5 - C#5 - | A4 - C#5 - E5 - A5 - | F#5 - - - - - D5 - | B4 - - - - - . .";
    const SONG: Song = Song {
        beats_a_minute: 120.0,
        metre: (2, 4),
        chords: "Em Em D D Em Em A A  Em Em D D G A Em Em  G G D D A A Em Em  G G D D A A Bm Bm",
        tunes: &[(FIDDLE, FIDDLES), (TRUMPET, TRUMPETS)],
        backing: &[
            (LUTE, "2+4 . 3 3 / 3+5 . 4 4"),
            (STRINGS, ". / 2+3 - - - - - - - - - - - - - - -"),
            (PLUCKED_BASS, "0 - . 0 1 - . . / 0 - 0 0 1 - 0 0"),
            (HOOF, "E5 . B4 G4"),
            (HAND_DRUM, "B2 . . ."),
            (SNARE, ". / . . . . A5 . . . . . . . A5 . A5 A5"),
        ],
    };
    SONG.render(PEAK)
});

/// A jig in G major for tin whistle, which a fiddle joins each time that a half comes round again.
pub static LITTLEFOLK: Sound = Sound::theme("bastion-littlefolk", || {
    const WHISTLES: &str = "
        G5 - D5 B4 C5 D5 | E5 G5 E5 C5 - E5 | D5 B4 D5 G5 A5 B5 | A5 - F#5 D5 E5 F#5
        G5 - D5 B4 C5 D5 | E5 G5 C6 B5 A5 G5 | F#5 A5 F#5 D5 E5 F#5 | G5 - G5 G5 - . /
        B5 - G5 E5 G5 B5 | D6 - B5 F#5 - . | C6 B5 A5 G5 E5 G5 | B5 - G5 D5 - .
        C5 E5 A5 C6 B5 A5 | B5 G5 E5 G5 - B5 | A5 F5 A5 C6 - A5 | F#5 - E5 D5 E5 F#5";
    const FIDDLES: &str = ". /
        B4 - - G4 - - | C5 - - G4 - - | B4 - - B4 C5 D5 | F#5 - D5 A4 - -
        B4 - - G4 - - | C5 - E5 G5 - E5 | D5 - - A4 - C5 | B4 - B4 B4 - . / . /
        G5 - E5 B4 - - | B4 - D5 D5 C5 B4 | E5 - - C5 - - | D5 - B4 B4 A4 G4
        A4 - C5 E5 - - | G5 - - E5 - - | F5 - C5 A4 - C5 | D5 - C5 A4 - -";
    const SONG: Song = Song {
        beats_a_minute: 112.0,
        metre: (2, 3),
        chords: "G C G D G C D G  G C G D G C D G  Em Bm C G Am Em F D  Em Bm C G Am Em F D",
        tunes: &[(WHISTLE, WHISTLES), (second(FIDDLE), FIDDLES)],
        backing: &[
            (LUTE, ". . 2+3+4 / 2 3 4 5 4 3"),
            (SQUEEZEBOX, ". / . 3+4 . / 2+3 - - - - . / . 3+4 ."),
            (TUBA, "0 - . 1 - ."),
            (HAND_DRUM, "G3 . D4 G3 . . G3 . D4 G3 D4 D4"),
            (SHAKER, ". . . A7 . . / A7 . A7"),
        ],
    };
    SONG.render(PEAK)
});

/// A war dance in E phrygian that lurches in seven, over drums.
pub static ORCS: Sound = Sound::theme("bastion-orcs", || {
    const GROWLS: &str = "
        E3 - E3 - G3 F3 E3 | B3 - - - A3 G3 A3 | C4 - A3 - F3 G3 A3 | E3 - - - - . .
        E3 - E3 - G3 A3 B3 | D4 - - - B3 C4 D4 | C4 - A3 - G3 - F3 | E3 - - - - . . / .";
    const SHAWMS: &str = ". / . /
        A4 - C5 - E5 F5 E5 | C5 - B4 - A4 - . | A4 - C5 - F5 E5 F5 | E5 - - - B4 - .
        D5 - F5 - A5 G5 F5 | E5 - F5 - D5 - . | C5 - F5 - E5 D5 C5 | A4 - C5 - F5 - - /
        A5 - E5 - A5 B5 C6 | B5 - A5 - E5 - . | F5 - A5 - C6 B5 A5 | B5 - - - G5 - .
        A5 - F5 - D5 E5 F5 | A5 - G5 - F5 - . | F5 - E5 - C5 D5 C5 | A4 - G4 - F4 - -";
    const HORNS: &str = ". /
        B4 - B4 - E5 - - | E5 - - - . . . | F5 - C5 - A4 - C5 | B4 - - - E5 F5 E5
        B4 - B4 - E5 - - | G5 - - - D5 - - | F5 - C5 - B4 - A4 | B4 - - - - . . / . /
        2 - 2 - 3 - .";
    const SONG: Song = Song {
        beats_a_minute: 304.0,
        metre: (7, 1),
        chords: "Em Em F Em Em G F Em  Em Em F Em Em G F Em
                 Am Am F Em Dm Dm F F  Am Am F Em Dm Dm F F",
        tunes: &[(GROWL, GROWLS), (SHAWM, SHAWMS), (second(HORN), HORNS)],
        backing: &[
            (CHANT, "2+4 - - - - - - / 2+3+4 - - - - - -"),
            (TUBA, "0 - 0 - 0 - . / 0 0 . 0 0 - 1"),
            (WAR_DRUM, "A2 . A2 . E3 . . A2 . A2 . E3 C3 C3"),
            (HAND_DRUM, ". . . A3 . E4 A3 / . E4 . A3 . E4 A3"),
            (SNARE, ". / . . . . D5 . . / . . . . D5 . . / . . D5 . D5 . D5"),
        ],
    };
    SONG.render(PEAK)
});
