//! The launcher's music: a slow piece with five beats to the bar.

use quintette_shell::sound::{Sound, Tape, Voice, Wave};

pub static THEME: Sound = Sound::music("launcher-theme", || {
    const BEAT: f32 = 0.6;
    let bell =
        Voice { release: 0.5, ..Voice::new(Wave::Bell { ratio: 2.0, depth: 0.9 }, 0.4, 0.9) };
    let harp =
        Voice { release: 0.3, cutoff: 2200.0, pan: 0.4, ..Voice::new(Wave::Triangle, 0.2, 0.35) };
    let pad = Voice {
        attack: 0.8,
        release: 0.9,
        cutoff: 600.0,
        pan: -0.3,
        vibrato: 0.003,
        ..Voice::new(Wave::Saw, 0.1, 8.0)
    };
    Tape::looped(40.0 * BEAT)
        .part(&bell, BEAT, "A5 - G5 C6 - | E5 - - . G5 | F5 - E5 A5 - | D5 - - . . | A5 - G5 C6 - | E6 - D6 C6 - | A5 - F5 D5 - | G5 - - . .")
        .part(&harp, BEAT / 2.0, "
            F4 A4 C5 A4 E5 C5 F4 A4 C5 A4 | A3 E4 A4 E4 C5 A4 A3 E4 A4 E4
            D4 F4 A4 F4 C5 A4 D4 F4 A4 F4 | Bb3 F4 Bb4 F4 C5 Bb4 C4 G4 C5 G4")
        .echo(BEAT * 0.75, 0.3)
        .part(&pad, BEAT * 5.0, "F2+C4+A3 A2+C4+E3 D3+F3+A3 Bb2+D4+F3")
        .finish(0.3)
});

pub const ALL: &[&Sound] = &[&THEME];
