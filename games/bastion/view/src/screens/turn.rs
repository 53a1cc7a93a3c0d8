//! Asks for a phone to be turned, since the world is too small across a narrow screen.

use egui::{Rect, vec2};
use quintette_shell::gui::{Button, Cut, Gui, Icon, Text};
use quintette_shell::{Cx, Msg, Request};

use crate::art::Atlas;
use crate::look::{GAP, GOLD};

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
        room.cut_top(90.0, GAP),
        Text::new(&text.get(Msg("bastion-title")), 36.0).heavy().fixed().colour(GOLD),
    );
    let leave = room.cut_bottom(60.0, GAP);
    atlas.show(gui.painter(), atlas.icon("phone"), room.cut_top(110.0, GAP));
    gui.text(room, Text::new(&text.get(Msg("bastion-turn")), 20.0));
    if gui.button("games", leave, Button::new(&text.get(Msg("menu-games"))).icon(Icon::Games)) {
        cx.request(Request::Launcher);
    }
}
