//! The sounds of every menu.

use super::{Sound, Tape, Voice, Wave};

const WOOD: Voice = Voice::new(Wave::Bell { ratio: 4.0, depth: 1.2 }, 1.0, 0.06);

pub static MOVE: Sound =
    Sound::effect("menu-move", || Tape::effect().part(&WOOD, 0.05, "E5").finish(0.11));
pub static CONFIRM: Sound =
    Sound::effect("menu-confirm", || Tape::effect().part(&WOOD, 0.06, "G5 C6 -").finish(0.22));
pub static BACK: Sound =
    Sound::effect("menu-back", || Tape::effect().part(&WOOD, 0.06, "E5 A4 -").finish(0.18));

pub static SOUNDS: &[&Sound] = &[&MOVE, &CONFIRM, &BACK];
