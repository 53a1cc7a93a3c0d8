//! Where each part of the desk goes.

use egui::{Rect, vec2};
use quintette_shell::Cx;
use quintette_shell::gui::Cut;

use super::Desk;
use crate::look::{GAP, Speech, is_roomy, key_side};

pub struct Layout {
    pub header: Rect,
    /// All of the workbench, which the result covers.
    pub column: Rect,
    pub palette: Rect,
    pub program: Rect,
    pub toolbar: Rect,
    pub speech: Option<Rect>,
    pub picker: Option<Rect>,
    pub picker_covers_stage: bool,
    pub tabs: Rect,
    pub stage: Rect,
    pub transport: Rect,
}

impl Layout {
    pub fn new(cx: &Cx, desk: &Desk, words: &str) -> Self {
        let (gui, screen) = (&cx.gui, cx.gui.screen());
        let (roomy, upright, key) = (is_roomy(gui), gui.is_upright(), key_side(gui));
        let mut rest = screen.shrink(if roomy { 10.0 } else { 4.0 });
        let grown = (gui.text_scale() - 1.0) * 2.0;
        let header = rest.cut_top(
            match (upright, roomy) {
                (true, _) => key + 58.0 + 30.0 * grown,
                (_, true) => 54.0 + 20.0 * grown,
                _ => 42.0 + 12.0 * grown,
            },
            GAP,
        );
        let column = if upright {
            rest.cut_bottom(rest.height() * 0.5, GAP)
        } else {
            rest.cut_left((rest.width() * 0.47).clamp(390.0, 600.0), GAP)
        };
        let (mut left, mut right) = (column, rest);
        let picker = desk.bench.picker.as_ref();
        let covers = picker.is_some() && !roomy;
        let picker = picker.map(|it| match roomy {
            true => left.cut_bottom(
                it.height(gui, &desk.seen(), left.width()).min(left.height() * 0.56),
                GAP,
            ),
            false => rest,
        });
        // A line more or less of narration must not shake the program.
        let least = if desk.stage.reel.is_some() && !roomy { 50.0 } else { 0.0 };
        let height = Speech::height(gui, words, left.width()).max(least).min(left.height() * 0.42);
        let speech = (!words.is_empty() && picker.is_none()).then(|| left.cut_bottom(height, GAP));
        let toolbar = left.cut_top(key, GAP);
        let palette = left.cut_left(if roomy { 132.0 } else { 108.0 }, GAP);
        let (tabs, transport) =
            (right.cut_top(key, GAP), right.cut_bottom(key + if roomy { GAP } else { 0.0 }, GAP));
        let stage = Rect::from_min_size(right.min, right.size().max(vec2(60.0, 60.0)));
        Self {
            header,
            column,
            palette,
            program: left,
            toolbar,
            speech,
            picker,
            picker_covers_stage: covers,
            tabs,
            stage,
            transport,
        }
    }
}
