//! The four medals: solved, fewest instructions, fewest steps and fewest lockers.

use egui::Color32;
use quintette_shell::art::{Pen, rgb, shade};

use super::ink::Ink;
use super::palette::{AMBER, BRICK, CORAL, CREAM, DEEP, INK, LINE, MINT, NIGHT, TEAL};

/// Each one's outline within 19 units of its middle, its metal, its ribbon and its emblem.
const MEDALS: [(&str, Color32, Color32, &str); 4] = [
    ("o 0 0 18", AMBER, BRICK, "-7.5 0.5 -2.5 6 7.5 -5.5"),
    ("r -16 -16 32 32 4", MINT, rgb(0xf0a23c), "-7 -6.5 h 7 ; -7 0 h 2.5 ; -7 6.5 h -2"),
    ("0 -20.5 20.5 0 0 20.5 -20.5 0 z", CORAL, TEAL, ""),
    (
        "0 -18 q 8 -14 17 -15 q 19 11 0 20 q -19 11 -17 -15 q -8 -14 0 -18 z",
        rgb(0xcfe2f5),
        rgb(0xe0637a),
        "",
    ),
];
const RIBBON: &str = "0 -12 -8 -9 -17 -27 h -6 0 -17 6 -27 h 17 8 -9 z";

fn emblem(pen: &Pen<'_>, index: usize, colour: Color32) {
    pen.stroke(MEDALS[index].3, if index == 0 { 4.2 } else { 3.4 }, colour);
    if index == 2 {
        pen.fill("1.6 -2.4 h 7 -3.4 11.5 -1.6 2.4 h -7 3.4 -11.5 z", colour);
    } else if index == 3 {
        pen.stroke("r -6.5 -8.5 13 17 1.5 -3.2 -4.2 h 3.2 ; -3.2 -0.8 h 3.2", 2.0, colour);
        pen.circle((2.4, 4.0), 1.5, colour);
    }
}

pub fn draw(pen: &Pen<'_>, index: usize, won: bool, time: f32) {
    let index = index % MEDALS.len();
    let (outline, metal, ribbon, _) = MEDALS[index];
    if !won {
        let (face, ink) = (pen.at((0.0, 7.0)), LINE.gamma_multiply(0.75));
        let width = (1.1 / pen.scale()).max(1.3);
        pen.dashes("-9.5 -12 -17 -27 h -6 0 -17 6 -27 h 17 9.5 -12", width * 5.0, width, ink);
        face.fill(outline, NIGHT.gamma_multiply(0.4));
        face.dashes(outline, width * 5.0, width, ink);
        return emblem(&face, index, rgb(0x6398d4));
    }
    pen.edged(RIBBON, ribbon, 1.6, INK);
    pen.path([(-11.2, -26.2), (-3.0, -10.0)], 2.4, CREAM);
    pen.path([(11.2, -26.2), (3.0, -10.0)], 2.4, CREAM);
    let face = pen.at((0.0, -12.0)).turned(0.05 * (time * 1.8).sin()).at((0.0, 19.0));
    face.edged(outline, metal, 1.8, INK);
    face.at((0.0, 0.9)).scaled(0.77).fill(outline, shade(metal, 0.65));
    face.at((0.0, -0.6)).scaled(0.77).fill(outline, metal.lerp_to_gamma(rgb(0x6b2f1c), 0.4));
    face.at((0.0, 0.3)).scaled(0.73).fill(outline, metal);
    emblem(&face.at((0.0, 1.1)), index, shade(metal, 0.7));
    emblem(&face, index, INK);
    let twinkle = 0.65 + 0.35 * (time * 2.6 + index as f32 * 0.5).cos();
    face.at((-11.5, -11.0)).star(4, 7.0 * twinkle, 0.25, Color32::WHITE);
}

/// The medal's shape alone, within 12 units each way.
pub fn pip(pen: &Pen<'_>, index: usize, won: bool) {
    // A map shows dozens, so these are plain points with nothing to trace.
    const CORNERS: [&[(f32, f32)]; 3] = [
        &[(-4.8, -4.8), (4.8, -4.8), (4.8, 4.8), (-4.8, 4.8)],
        &[(0.0, -6.0), (6.0, 0.0), (0.0, 6.0), (-6.0, 0.0)],
        &[(-5.0, -5.0), (5.0, -5.0), (4.6, 2.0), (0.0, 6.0), (-4.6, 2.0)],
    ];
    let index = index % MEDALS.len();
    let (edge, face) = if won { (INK, MEDALS[index].1) } else { (rgb(0x5f93cf), DEEP) };
    for (size, colour) in [(1.0, edge), (0.78, face)] {
        match index {
            0 => pen.circle((0.0, 0.0), 5.4 * size, colour),
            _ => pen.scaled(size).polygon(CORNERS[index - 1].iter().copied(), colour),
        }
    }
}
