//! What the chart's signs mean.

use egui::{Pos2, vec2};
use quintette_shell::gui::Gui;
use quintette_shell::{Cx, Msg};
use vigilant_rules::Known;

use super::{marks, seabed};
use crate::look::{PRINT, RED_INK};

pub struct Key {
    pub words: String,
    pub sign: fn(&Gui, Pos2),
}

/// The first five are what the bridge needs.
pub fn keys(cx: &Cx, known: &Known<'_>) -> [Key; 8] {
    let [depth, ..] = known.rules.depths();
    let key = |message: Msg, sign| Key {
        words: cx.text.with(message, [("depth", (depth as u32).into())]),
        sign,
    };
    [
        key(Msg("vigilant-key-search"), |gui, at| {
            marks::dashes(gui.pen().at(at), 10.0, 2.0, PRINT)
        }),
        key(Msg("vigilant-key-area"), |gui, at| marks::echo_sign(gui.pen().at(at), 10.0, 1.8)),
        key(Msg("vigilant-key-wreck"), |gui, at| {
            marks::wreck_sign(gui.pen().at(at).scaled(0.7), false)
        }),
        key(Msg("vigilant-key-identified"), |gui, at| {
            marks::wreck_sign(gui.pen().at(at).scaled(0.7), true)
        }),
        key(Msg("vigilant-key-reef"), |gui, at| {
            let pen = gui.pen().at(at);
            pen.rounded(Pos2::ZERO, (12.0, 9.0), 0.0, RED_INK);
            pen.rounded(Pos2::ZERO, (11.0, 8.0), 0.0, seabed::REEF);
            [-7.0, 0.0, 7.0]
                .into_iter()
                .for_each(|x| pen.path([(x - 4.0, 8.0), (x + 4.0, -8.0)], 1.0, RED_INK));
        }),
        key(Msg("vigilant-key-safe"), |gui, at| {
            marks::route(gui.painter(), &[at - vec2(11.0, 0.0), at + vec2(11.0, 0.0)], true)
        }),
        key(Msg("vigilant-key-deep"), |gui, at| {
            marks::route(gui.painter(), &[at - vec2(11.0, 0.0), at + vec2(11.0, 0.0)], false)
        }),
        key(Msg("vigilant-key-below"), |gui, at| {
            gui.pen().rounded(at, (12.0, 9.0), 1.0, seabed::DEEP)
        }),
    ]
}
