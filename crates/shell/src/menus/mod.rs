//! The menus that the shell lays over any game, in that game's theme.

mod controls;
mod languages;
mod pause;
mod question;
mod replays;
mod settings;
mod transfer;

use egui::{Rect, vec2};

pub(crate) use replays::ReplaysMenu;
pub(crate) use settings::SettingsMenu;
pub use settings::Tab;
pub(crate) use transfer::import;

use crate::gui::{Button, Icon, Text};
use crate::lang::{Language, Msg};
use crate::{Collection, Cx, Front, View};

pub(crate) enum Menu {
    Pause,
    Settings(SettingsMenu),
    Languages,
    Replays(ReplaysMenu),
    /// Something that must be read before play goes on, under its title.
    Message(Msg, String),
}

/// What a menu wants done once it has been drawn.
pub(crate) enum Reply {
    Stay,
    Close,
    Speak(Language),
}

/// What lies under the menus.
pub(crate) struct Under<'a> {
    pub collection: &'static Collection,
    pub front: &'static Front,
    pub view: &'a mut dyn View,
}

impl Menu {
    pub fn name(&self) -> &'static str {
        match self {
            Self::Pause => "pause",
            Self::Settings(_) => "settings",
            Self::Languages => "languages",
            Self::Replays(_) => "replays",
            Self::Message(..) => "message",
        }
    }

    pub fn show(&mut self, cx: &mut Cx, under: Under<'_>) -> Reply {
        match self {
            Self::Pause => pause::show(cx, under),
            Self::Settings(menu) => menu.show(cx, under),
            Self::Languages => languages::show(cx),
            Self::Replays(menu) => menu.show(cx),
            Self::Message(title, words) => message(cx, *title, words),
        }
    }
}

fn message(cx: &mut Cx, title: Msg, words: &str) -> Reply {
    cx.gui.menu("message", "back");
    let text = Text::new(words, 17.0);
    let height = cx.gui.measure(&text, (cx.gui.screen().width() - 64.0).min(812.0)).y;
    let (body, leave) = cx.sheet(title, height + 32.0);
    cx.gui.text(body.shrink(12.0), text);
    if leave { Reply::Close } else { Reply::Stay }
}

impl Cx {
    /// Draws a titled panel with a back button, `height` high inside if the screen allows. Returns the
    /// room inside it, and whether the player asks to leave.
    pub fn sheet(&mut self, title: Msg, height: f32) -> (Rect, bool) {
        let gui = &mut self.gui;
        let (screen, row) = (gui.screen().shrink(8.0), gui.row_height().min(48.0));
        let panel = Rect::from_center_size(
            screen.center(),
            screen.size().min(vec2(860.0, height + row + 26.0)),
        );
        gui.plain_panel(panel);
        let inside = panel.shrink(10.0);
        let (header, body) = inside.split_top_bottom_at_y(inside.top() + row + 6.0);
        let back = Rect::from_min_size(header.min + vec2(6.0, 3.0), vec2(60.0, row - 2.0));
        let clicked =
            gui.button("back", back, Button::bare(Icon::Left, &self.text.get(Msg("menu-back"))));
        gui.text(
            header.shrink2(vec2(76.0, 0.0)),
            Text::new(&self.text.get(title), 28.0).heavy().fixed(),
        );
        (body, clicked || gui.back())
    }
}
