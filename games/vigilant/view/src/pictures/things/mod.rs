//! Icons of what is carried, bought and sold.

pub(super) mod gear;
pub(super) mod salvage;

use egui::{Color32, Pos2};
use quintette_shell::art::{Pen, rgb};

use super::rooms::marks::paint;
use super::rooms::surface::Surface;

/// Draws the thing within 24 units of the origin, or a crate if it has no icon of its own.
pub fn draw(pen: Pen<'_>, model: &str) {
    let marks = match model {
        "module" => salvage::MODULE,
        "piece" => salvage::ROTOR,
        "gyrocompass" => salvage::GYROCOMPASS,
        "bell" => salvage::BELL,
        "ingots" => salvage::INGOTS,
        "amphora" => salvage::AMPHORA,
        "strongbox" => salvage::STRONGBOX,
        "lantern" => salvage::LANTERN,
        "propeller" => salvage::PROPELLER,
        "oxygen" => gear::OXYGEN,
        "battery" => gear::BATTERY,
        "hull" => gear::PLATE,
        "basket" => gear::BASKET,
        "hold" => gear::HOLD,
        "submarine" => gear::SUBMARINE,
        "coins" => gear::COINS,
        "files" => gear::FILES,
        _ => gear::CRATE,
    };
    // The tables reach to 96 each way, and the outline a little further.
    let mut pen = pen.scaled(0.235);
    paint(&mut Outline(pen), marks);
    paint(&mut pen, marks);
}

/// Paints every mark dark and a little too big, so that pale things stand out on paper.
struct Outline<'a>(Pen<'a>);

impl Outline<'_> {
    const INK: Color32 = rgb(0x14181a);
    const WIDTH: f32 = 9.0;
}

impl Surface for Outline<'_> {
    fn zoom(&self) -> f32 {
        self.0.zoom()
    }

    fn fill(&mut self, points: &[Pos2], colour: Color32) {
        if colour.is_opaque() {
            let closed = [points, &points[..2]].concat();
            self.0.stroke(&closed, Self::WIDTH, Self::INK);
        }
    }

    fn stroke(&mut self, points: &[Pos2], width: f32, colour: Color32) {
        if colour.is_opaque() {
            self.0.stroke(points, width + Self::WIDTH, Self::INK);
        }
    }

    fn wash(&mut self, points: &[Pos2], _: egui::Vec2, from: Color32, _: Color32) {
        self.fill(points, from);
    }
}
