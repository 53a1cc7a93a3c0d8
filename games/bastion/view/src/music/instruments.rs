//! The band, which the fanfares borrow from too.

use quintette_shell::sound::{Voice, Wave};

const fn bell(ratio: f32, depth: f32, gain: f32, decay: f32) -> Voice {
    Voice::new(Wave::Bell { ratio, depth }, gain, decay)
}

/// Blown or bowed: it swells in, holds and wavers.
const fn held(wave: Wave, gain: f32, attack: f32, cutoff: f32) -> Voice {
    Voice { attack, cutoff, release: 0.09, vibrato: 0.005, ..Voice::new(wave, gain, 1.6) }
}

/// A skin whose pitch drops to `slide` of itself as it rings.
const fn skin(gain: f32, decay: f32, slide: f32) -> Voice {
    Voice { slide, release: decay, ..bell(1.5, 1.4, gain, decay) }
}

pub const FLUTE: Voice = Voice { vibrato: 0.007, ..held(Wave::Triangle, 0.42, 0.05, 4200.0) };
pub const WHISTLE: Voice =
    Voice { release: 0.04, decay: 0.6, ..held(Wave::Triangle, 0.5, 0.012, 7000.0) };
pub const FIDDLE: Voice = Voice { vibrato: 0.008, ..held(Wave::Saw, 0.36, 0.025, 3000.0) };
pub const SHAWM: Voice = Voice { vibrato: 0.012, ..held(Wave::Square, 0.22, 0.02, 2300.0) };
pub const SQUEEZEBOX: Voice = Voice { pan: -0.4, ..held(Wave::Square, 0.11, 0.03, 1700.0) };
pub const TRUMPET: Voice = held(Wave::Saw, 0.42, 0.02, 2600.0);
pub const HORN: Voice = held(Wave::Saw, 0.48, 0.04, 1400.0);
pub const TROMBONE: Voice = Voice { vibrato: 0.003, ..held(Wave::Saw, 0.55, 0.035, 1100.0) };
pub const GROWL: Voice = Voice { attack: 0.025, vibrato: 0.01, ..bell(1.0, 3.6, 0.34, 2.5) };
pub const STRINGS: Voice =
    Voice { release: 0.35, decay: 5.0, pan: -0.35, ..held(Wave::Saw, 0.085, 0.25, 1100.0) };
pub const CHANT: Voice = Voice { wave: Wave::Square, gain: 0.07, cutoff: 650.0, ..STRINGS };

pub const HARP: Voice = Voice { release: 0.55, pan: 0.4, ..bell(1.0, 1.5, 0.19, 0.5) };
pub const CELESTA: Voice = Voice { release: 0.4, ..bell(4.0, 0.6, 0.3, 0.55) };
pub const LUTE: Voice = Voice { cutoff: 2300.0, pan: 0.4, ..Voice::new(Wave::Saw, 0.16, 0.11) };

pub const TUBA: Voice = Voice { attack: 0.02, cutoff: 480.0, ..Voice::new(Wave::Saw, 0.5, 0.6) };
pub const PLUCKED_BASS: Voice = Voice { release: 0.08, ..bell(1.0, 1.6, 0.28, 0.55) };

pub const TIMPANI: Voice = skin(0.36, 0.24, 0.99);
pub const WAR_DRUM: Voice = skin(0.55, 0.15, 0.55);
pub const HAND_DRUM: Voice = Voice { pan: -0.2, ..skin(0.3, 0.06, 0.6) };
pub const SNARE: Voice = Voice { cutoff: 4500.0, pan: 0.15, ..Voice::new(Wave::Noise, 0.34, 0.05) };
pub const SHAKER: Voice =
    Voice { attack: 0.012, cutoff: 10000.0, pan: -0.4, ..Voice::new(Wave::Noise, 0.26, 0.03) };
pub const CYMBAL: Voice = Voice { decay: 0.45, release: 1.0, gain: 0.2, pan: 0.3, ..SHAKER };
pub const ANVIL: Voice =
    Voice { release: 0.25, cutoff: 9000.0, pan: 0.45, ..bell(2.76, 1.7, 0.24, 0.17) };
pub const HOOF: Voice = Voice { release: 0.02, pan: -0.35, ..bell(1.7, 1.8, 0.3, 0.022) };
