//! The particles of the city.

use egui::Color32;
use quintette_shell::art::{rgb, rgba};
use quintette_shell::fx::{Burst, Speck};

use crate::art::palette;

pub static SPARKS: Burst = Burst {
    speck: Speck::Confetti,
    count: 34,
    colours: palette::FESTIVE,
    size: [3.5, 6.0],
    speed: [120.0, 420.0],
    seconds: [0.6, 1.1],
    gravity: 260.0,
    drag: 3.2,
};
pub static WAVE: Burst = Burst {
    speck: Speck::Ring,
    count: 3,
    colours: &[palette::YELLOW, Color32::WHITE],
    size: [60.0, 125.0],
    speed: [0.0, 0.0],
    seconds: [0.45, 0.7],
    gravity: 0.0,
    drag: 0.0,
};
pub static DUST: Burst = Burst {
    speck: Speck::Dot,
    count: 3,
    colours: &[rgba(0xe8dcc0, 90)],
    size: [3.0, 6.0],
    speed: [10.0, 40.0],
    seconds: [0.25, 0.45],
    gravity: -40.0,
    drag: 3.0,
};
pub static BUMP: Burst =
    Burst { count: 7, colours: &[Color32::WHITE], size: [2.0, 3.5], speed: [70.0, 150.0], ..DUST };
pub static RIPPLE: Burst =
    Burst { count: 1, colours: &[rgba(0xdff6ff, 170)], size: [22.0, 28.0], ..WAVE };
pub static SPLASH: Burst = Burst {
    count: 5,
    colours: &[rgb(0xc4ecff)],
    size: [2.0, 3.5],
    speed: [40.0, 110.0],
    gravity: 260.0,
    ..DUST
};
