//! The language picker.

use super::Reply;
use crate::gui::{Button, Gui, Icon, split};
use crate::lang::Language;
use crate::{Cx, Msg};

pub(super) fn show(cx: &mut Cx) -> Reply {
    let current = cx.text.language();
    cx.gui.menu("languages", current.code());
    let columns = if cx.gui.screen().width() < 700.0 { 2 } else { 4 };
    let (rows, row) = (Language::ALL.chunks(columns), cx.gui.row_height());
    let (body, leave) = cx.sheet(Msg("menu-language"), Gui::list_height(rows.len(), row));
    let mut reply = if leave { Reply::Close } else { Reply::Stay };
    let mut list = cx.gui.begin_list(body);
    for languages in rows {
        for (language, rect) in languages.iter().zip(split(list.row(row), columns, 10.0)) {
            let chosen = *language == current;
            let button =
                Button::new(language.name()).bright(chosen).icon(chosen.then_some(Icon::Check));
            if cx.gui.button(language.code(), rect, button) {
                reply = Reply::Speak(*language);
            }
        }
    }
    cx.gui.end_list(list);
    reply
}
