//! Asks for a phone to be turned, since the world is too small across a narrow screen.

use egui::{Rect, vec2};
use quintette_shell::gui::{Button, Gui, Icon, Text};
use quintette_shell::{Cx, Msg, Request};

use crate::art::Atlas;
use crate::look::{GOLD, cut_bottom, cut_top};

pub fn is_needed(gui: &Gui) -> bool {
    gui.screen().width() < 800.0
}

pub fn show(cx: &mut Cx, atlas: &Atlas) {
    let (gui, text) = (&mut cx.gui, &cx.text);
    gui.menu("turn", "games");
    gui.veil(1.15);
    let screen = gui.screen().shrink(20.0);
    let mut room = Rect::from_center_size(screen.center(), screen.size().min(vec2(420.0, 460.0)));
    gui.text(
        cut_top(&mut room, 90.0),
        Text::new(&text.get(Msg("bastion-title")), 36.0).heavy().fixed().colour(GOLD),
    );
    let leave = cut_bottom(&mut room, 60.0);
    atlas.show(gui.painter(), atlas.icon("phone"), cut_top(&mut room, 110.0));
    gui.text(room, Text::new(&text.get(Msg("bastion-turn")), 20.0));
    if gui.button("games", leave, Button::new(&text.get(Msg("menu-games"))).icon(Icon::Games)) {
        cx.request(Request::Launcher);
    }
}
