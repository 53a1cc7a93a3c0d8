//! Edited content that changes while it is played.

use egui::{Align2, Stroke, vec2};

use super::Shell;
use crate::gui::Text;
use crate::{Cx, Destination, Msg, Start};

impl Shell {
    /// Opens the game again on each sound edit, where the player was.
    pub(super) fn follow_edits(&mut self) {
        for edit in self.options.edits.iter().flat_map(|it| it.try_iter()) {
            self.content_error = edit.as_ref().err().cloned();
            if let Some(files) = edit.ok().filter(|it| Some(it) != self.options.content.as_ref()) {
                (self.options.content, self.content_changed) = (Some(files), true);
            }
        }
        let busy = self.theatre.is_some() || self.travel.is_leaving();
        if busy
            || self.view.as_ref().is_none_or(|it| it.is_live())
            || !std::mem::take(&mut self.content_changed)
        {
            return;
        }
        let (Destination::Game(game), Some(content)) = (self.place, self.modded(self.place)) else {
            return;
        };
        self.suspend();
        match self.open_game(game, content, Start::Menu, 0) {
            Ok(mut view) => {
                if let Some(old) = self.view.take() {
                    view.go_to(old.bookmark(), &mut self.cx);
                }
                (self.view, self.menus) = (Some(view), Vec::new());
                self.cx.notify(self.cx.text.get(Msg("content-reloaded")));
                // The player is still in their editor, and the clock must not run without them.
                if !self.focused {
                    self.pause();
                }
            }
            Err(cause) => self.content_error = Some(cause),
        }
    }
}

/// It stays until the mistake is mended.
pub(super) fn show_error(cx: &mut Cx, error: &str) {
    let (heading, gui) = (cx.text.get(Msg("content-error")), &mut cx.gui);
    let (screen, bad) = (gui.screen(), gui.signals().bad);
    let width = (screen.width() - 48.0).min(760.0);
    let lines =
        [Text::new(&heading, 15.0).heavy().fixed().colour(bad), Text::new(error, 15.0).fixed()];
    let [first, second] = [0, 1].map(|nth| gui.measure(&lines[nth], width).y + 4.0);
    let size = vec2(width + 24.0, first + second + 16.0);
    let panel = Align2::CENTER_TOP.anchor_size(screen.center_top() + vec2(0.0, 8.0), size);
    gui.panel(panel, gui.theme().panel.to_opaque(), Stroke::new(2.0, bad));
    let inside = panel.shrink2(vec2(10.0, 8.0));
    let rooms = <[_; 2]>::from(inside.split_top_bottom_at_y(inside.top() + first));
    rooms.into_iter().zip(lines).for_each(|(room, line)| _ = gui.text(room, line));
}
