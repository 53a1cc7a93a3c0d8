//! Quintette's emblem: five petals, one for each game.

use std::f32::consts::TAU;

use egui::{Color32, Pos2, Vec2};
use quintette_shell::art::{Pen, rgb, shade};

pub const COLOURS: [Color32; 5] =
    [rgb(0xffc24b), rgb(0xff6b7a), rgb(0xb583f5), rgb(0x4fb8ff), rgb(0x4fe0a8)];

/// The discs of the emblem, back to front, in a box 100 across.
fn discs(time: f32) -> impl Iterator<Item = (Pos2, f32, Color32)> {
    let petals = COLOURS.into_iter().enumerate().flat_map(move |(index, colour)| {
        let swell = 1.5 * (time * 2.0 - index as f32 * TAU / 5.0).sin();
        let at = (Vec2::angled(TAU * (index as f32 / 5.0 - 0.25)) * (29.0 + swell)).to_pos2();
        [
            (at + Vec2::new(0.0, 3.0), 17.5, shade(colour, -0.4)),
            (at, 17.5, colour),
            (at - Vec2::splat(6.0), 4.0, shade(colour, 0.55)),
        ]
    });
    petals.chain([(Pos2::ZERO, 8.0, Color32::WHITE)])
}

pub fn draw(pen: &Pen<'_>, time: f32) {
    discs(time).for_each(|(at, radius, colour)| pen.circle(at, radius, colour));
}

/// The emblem as a window icon.
#[cfg(not(target_arch = "wasm32"))]
pub fn icon() -> egui::IconData {
    const SIDE: u16 = 128;
    let mut drawing = quintette_shell::art::Drawing::default();
    discs(0.0).for_each(|(at, radius, colour)| drawing.circle(at, radius, colour));
    let image = drawing.bake(Pos2::new(-50.0, -52.0), f32::from(SIDE) / 100.0, [SIDE; 2]);
    let rgba = image.pixels().iter().flat_map(Color32::to_srgba_unmultiplied).collect();
    egui::IconData { rgba, width: SIDE.into(), height: SIDE.into() }
}
