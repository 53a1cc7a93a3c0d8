//! Short messages that show over any screen, one after another, where they hide least of it.

use std::collections::VecDeque;

use egui::{Align2, Rect, Stroke, vec2};

use crate::fx::ease;
use crate::gui::{Gui, Text};

const SECONDS: f32 = 7.0;

#[derive(Default)]
pub(crate) struct Notices {
    waiting: VecDeque<String>,
    shown_for: f32,
}

impl Notices {
    pub fn push(&mut self, text: String) {
        if !self.waiting.contains(&text) {
            self.waiting.push_back(text);
        }
    }

    pub fn current(&self) -> Option<&str> {
        self.waiting.front().map(String::as_str)
    }

    pub fn show(&mut self, gui: &mut Gui, dt: f32) {
        let Some(notice) = self.waiting.front() else { return };
        self.shown_for += dt;
        let screen = gui.screen();
        let text = Text::new(notice, 16.0);
        let size = gui.measure(&text, (screen.width() - 64.0).min(640.0)) + vec2(36.0, 20.0);
        let low = Align2::CENTER_BOTTOM.align_size_within_rect(size, screen.shrink(12.0));
        let high = Align2::CENTER_TOP.align_size_within_rect(size, screen.shrink(12.0));
        let hidden = |panel: &Rect| {
            let shown = gui
                .focus
                .widgets
                .iter()
                .map(|it| it.rect)
                .chain(gui.placed().iter().map(|it| it.bounds));
            let parts = shown.map(|it| it.intersect(*panel)).filter(Rect::is_positive);
            parts.map(|it| it.area()).sum::<f32>() as u32
        };
        let places = [low, high, low.translate(vec2(0.0, -gui.row_height() - 24.0))];
        let panel = places.into_iter().min_by_key(hidden).unwrap_or(low);
        gui.set_opacity(ease::in_and_out(self.shown_for, SECONDS, 0.25));
        gui.panel(panel, gui.theme().panel.to_opaque(), Stroke::new(2.0, gui.theme().accent));
        gui.text(panel.shrink2(vec2(16.0, 8.0)), text);
        gui.set_opacity(1.0);
        if self.shown_for >= SECONDS {
            self.waiting.pop_front();
            self.shown_for = 0.0;
        }
    }
}
