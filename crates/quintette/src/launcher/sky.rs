//! The launcher's backdrop: a night sky, and five ribbons like the lines of a stave.

use egui::{Color32, Mesh, vec2};
use quintette_shell::art::rgb;
use quintette_shell::gui::Gui;
use quintette_sim::Random;

use super::emblem::COLOURS;

pub fn draw(gui: &Gui) {
    let (screen, pen, time) = (gui.screen(), gui.pen(), gui.time() * gui.motion());
    let mut sky = Mesh::default();
    let corners =
        [screen.left_top(), screen.right_top(), screen.left_bottom(), screen.right_bottom()];
    for (corner, colour) in corners.into_iter().zip([0x1a1442, 0x100d2e, 0x35205c, 0x1b2a60]) {
        sky.colored_vertex(corner, rgb(colour));
    }
    sky.indices.extend([0, 1, 2, 1, 2, 3]);
    gui.painter().add(sky);

    let mut random = Random::new(5);
    for _ in 0..70 {
        let at = screen.lerp_inside(vec2(random.range(0.0, 1.0), random.range(0.0, 1.0)));
        let light = 0.3 + 0.22 * (time * random.range(0.5, 1.6) + at.x).sin();
        pen.circle(at, random.range(0.7, 1.8), Color32::WHITE.gamma_multiply(light));
    }
    for (index, colour) in COLOURS.into_iter().enumerate() {
        let ribbon = (0..=48).map(|step| {
            let (along, line) = (step as f32 / 48.0, index as f32);
            let wave = 0.035 * (along * 6.0 + time * 0.35 + line * 0.22).sin();
            screen.lerp_inside(vec2(along * 1.02 - 0.01, 0.9 - along * 0.07 + wave))
                + vec2(0.0, line * 11.0)
        });
        pen.path(ribbon, 4.0, colour.gamma_multiply(0.55));
    }
}
