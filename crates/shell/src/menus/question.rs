//! A small panel that asks one thing.

use egui::{Rect, vec2};

use crate::gui::{Button, Text, split};
use crate::{Cx, Msg};

impl Cx {
    /// Shows a button for each answer, the one named `bright` in the accent colour. Returns the name
    /// of the one chosen.
    pub fn question(
        &mut self,
        words: &str,
        answers: &[(&'static str, Msg)],
        bright: &str,
    ) -> Option<&'static str> {
        let (screen, row) = (self.gui.screen(), self.gui.row_height());
        let (width, text) = ((screen.width() - 64.0).min(560.0), Text::new(words, 18.0));
        let height = self.gui.measure(&text, width).y;
        let inside = Rect::from_center_size(screen.center(), vec2(width, height + 20.0 + row));
        self.gui.plain_panel(inside.expand(22.0));
        self.gui.text(inside.with_max_y(inside.top() + height), text);
        let (cells, mut chosen) =
            (split(inside.with_min_y(inside.bottom() - row), answers.len(), 12.0), None);
        for ((name, label), rect) in answers.iter().zip(cells) {
            if self.gui.button(
                name,
                rect,
                Button::new(&self.text.get(*label)).bright(*name == bright),
            ) {
                chosen = Some(*name);
            }
        }
        chosen
    }
}
