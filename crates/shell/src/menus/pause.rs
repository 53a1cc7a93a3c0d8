//! The pause menu.

use egui::{Rect, vec2};

use super::{Reply, Under};
use crate::gui::{Button, Gui, Icon, Text};
use crate::{Cx, Msg, Request};

pub(super) fn show(cx: &mut Cx, under: Under<'_>) -> Reply {
    const TITLE: f32 = 54.0;
    cx.gui.menu("pause", "resume");
    let own = under.view.pause_entries();
    let screen = cx.gui.screen().shrink(8.0);
    let rows = own.len() + 3;
    let spare = screen.height() - TITLE - 14.0 - Gui::list_height(rows, 0.0);
    let row = cx.gui.row_height().min(spare / rows as f32).max(42.0);
    let size =
        vec2(240.0 + 140.0 * cx.gui.text_scale(), TITLE + Gui::list_height(rows, row) + 14.0);
    let panel = Rect::from_center_size(screen.center(), size.min(screen.size()));
    cx.gui.plain_panel(panel);
    let (header, body) =
        panel.shrink2(vec2(14.0, 7.0)).split_top_bottom_at_y(panel.top() + 5.0 + TITLE);
    cx.gui.text(header, Text::new(&cx.text.get(Msg("pause-title")), 30.0).heavy().fixed());

    let mut list = cx.gui.begin_list(body);
    let mut button = |cx: &mut Cx, name: &str, label: Msg, icon: Option<Icon>| {
        let label = cx.text.get(label);
        cx.gui.button(name, list.row(row), Button::new(&label).icon(icon).bright(name == "resume"))
    };
    let mut close = button(cx, "resume", Msg("pause-resume"), Some(Icon::Play));
    for entry in own {
        if button(cx, entry.0, *entry, None) {
            under.view.pause_entry_chosen(*entry, cx);
            close = true;
        }
    }
    if button(cx, "settings", Msg("menu-settings"), Some(Icon::Gear)) {
        cx.request(Request::Settings);
    }
    if button(cx, "games", Msg("menu-games"), Some(Icon::Games)) {
        cx.request(Request::Launcher);
    }
    cx.gui.end_list(list);
    if close || cx.gui.back() { Reply::Close } else { Reply::Stay }
}
