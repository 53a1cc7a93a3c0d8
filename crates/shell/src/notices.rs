//! Short messages that show over any screen, one after another.

use std::collections::VecDeque;

use egui::{Align2, Stroke, vec2};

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
        let panel =
            Align2::CENTER_BOTTOM.anchor_size(screen.center_bottom() - vec2(0.0, 12.0), size);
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
