//! The drafting paper that everything lies on.

use egui::emath::GuiRounding;
use egui::{Mesh, Painter, Rect, pos2, vec2};
use quintette_shell::art::rgb;

use super::palette::{DEEP, LINE};

const CELL: f32 = 20.0;
const PATCHES: u32 = 10;

pub fn sheet(painter: &Painter, rect: Rect) {
    let mut mesh = Mesh::default();
    for (row, column) in (0..=PATCHES).flat_map(|row| (0..=PATCHES).map(move |at| (row, at))) {
        let share = vec2(column as f32, row as f32) / PATCHES as f32;
        let dusk = ((share - vec2(0.5, 0.44)).length_sq() * 2.1).min(1.0);
        mesh.colored_vertex(rect.lerp_inside(share), rgb(0x174885).lerp_to_gamma(DEEP, dusk));
        if row > 0 && column > 0 {
            let here = row * (PATCHES + 1) + column;
            let above = here - PATCHES - 1;
            mesh.indices.extend([here, here - 1, above, above, here - 1, above - 1]);
        }
    }
    // Each line is one whole pixel, so it needs no feathering to look even.
    let density = painter.pixels_per_point();
    let ink = |index: i32| LINE.gamma_multiply(if index % 5 == 0 { 0.13 } else { 0.05 });
    let lines = |middle: f32, length: f32| {
        let half = (length.min(8000.0) / 2.0 / CELL - 0.05) as i32;
        (-half..=half).map(move |at| ((middle + at as f32 * CELL).round_to_pixels(density), at))
    };
    for (x, index) in lines(rect.center().x, rect.width()) {
        let size = vec2(1.0 / density, rect.height());
        mesh.add_colored_rect(Rect::from_min_size(pos2(x, rect.top()), size), ink(index));
    }
    for (y, index) in lines(rect.center().y, rect.height()) {
        let size = vec2(rect.width(), 1.0 / density);
        mesh.add_colored_rect(Rect::from_min_size(pos2(rect.left(), y), size), ink(index));
    }
    painter.add(mesh);
}
