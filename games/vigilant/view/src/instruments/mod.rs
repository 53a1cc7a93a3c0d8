//! The faces of the instruments. All that they show comes from the rules.
//!
//! Their backgrounds belong to the cabin's mesh: a software renderer fills a pixel through egui
//! several times more slowly.

mod board;
mod compass;
mod console;
mod dial;
mod glass;

pub use board::{Board, Ink, Reading, Style};
use egui::{Pos2, Rect};
use glam::Vec3;
use quintette_shell::Cx;
use vigilant_rules::vitals::{Gauge, Snapshot};
use vigilant_rules::{Seen, WreckRecord};

use crate::cabin::layout::{self, Face};

/// What the instruments are told in one frame.
pub struct Panel<'a> {
    pub cx: &'a Cx,
    pub seen: &'a Seen<'a>,
    pub vitals: Snapshot,
    pub wrecks: Vec<WreckRecord<'a>>,
    /// Between two ticks.
    pub position: Vec3,
    pub heading: f32,
    /// From 0 to 1, for whatever flashes, and how hard the needles tremble.
    pub pulse: f32,
    pub tremble: f32,
}

pub fn rect_of(face: Face) -> Rect {
    Rect::from_center_size(Pos2::ZERO, face.size)
}

fn screen(board: &mut Board<'_>, face: Face, draw: impl FnOnce(&Ink<'_>, Rect)) {
    board.face(face, |ink| draw(ink, rect_of(face)));
}

/// `on_dials` is the cabin's light; the screens have their own.
pub fn draw(board: &mut Board<'_>, panel: &Panel<'_>, on_dials: Vec3) {
    board.face(layout::PORTHOLE, |ink| glass::draw(ink, panel));
    board.light = on_dials;
    for (gauge, face) in Gauge::ALL.into_iter().zip(layout::DIALS) {
        board.face(face, |ink| dial::draw(ink, panel, gauge, face.size.x / 2.0));
    }
    board.face(layout::EJECT, |ink| console::ejection(ink, panel, rect_of(layout::EJECT)));
    board.light = Vec3::ONE;
    screen(board, layout::OXYGEN_PLATE, |ink, _| console::oxygen(ink, panel));
    screen(board, layout::BATTERY_PLATE, |ink, _| console::battery(ink, panel));
    screen(board, layout::COMPASS, |ink, rect| compass::draw(ink, panel, rect));
    screen(board, layout::MOTION, |ink, rect| console::motion(ink, panel, rect));
    screen(board, layout::RETURN, |ink, rect| console::way_back(ink, panel, rect));
    screen(board, layout::BASKET, |ink, rect| console::basket(ink, panel, rect));
}
