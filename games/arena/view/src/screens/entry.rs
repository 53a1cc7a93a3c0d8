//! What the player types: a table's code, and a server's address.

use arena_rules::protocol::{CODE_DIGITS, Request};
use egui::{Rect, vec2};
use quintette_shell::gui::{Icon, Text, split};
use quintette_shell::{Cx, Msg};

use super::Ask;
use crate::look::{self, CYAN, GOLD, SOFT, VIOLET, cut_bottom, cut_top, narrowed};
use crate::profile::Profile;
use crate::server::{self, Server};

/// It has a keypad, for those with no keyboard.
pub fn code(cx: &mut Cx, code: &mut String) -> Option<Ask> {
    cx.gui.menu("code", "digit-1");
    cx.input.type_into(code, CODE_DIGITS, |text| {
        server::invitation(text)
            .unwrap_or_else(|| text.chars().filter(char::is_ascii_digit).collect())
    });
    let columns = if look::is_upright(&cx.gui) { 3 } else { 6 };
    let (body, leave) = cx.sheet(Msg("arena-join-code"), 120.0 + 68.0 * (12 / columns) as f32);
    let mut rest = narrowed(body.shrink(10.0), 520.0);
    for (nth, cell) in
        split(narrowed(cut_top(&mut rest, 72.0, 22.0), 400.0), CODE_DIGITS, 8.0).enumerate()
    {
        look::pane(&cx.gui, cell, GOLD, f32::from(nth == code.len()));
        if let Some(digit) = code.get(nth..=nth) {
            cx.gui.text(cell, Text::new(digit, 38.0).heavy().fixed().glowing(GOLD));
        }
    }
    let cells = Vec::from_iter(
        (0..12 / columns).flat_map(|_| split(cut_top(&mut rest, 58.0, 10.0), columns, 10.0)),
    );
    for (digit, cell) in "1234567890".chars().zip(&cells) {
        if look::tile(cx, &format!("digit-{digit}"), *cell, &digit.to_string(), CYAN).0
            && code.len() < CODE_DIGITS
        {
            code.push(digit);
        }
        cx.gui.text(*cell, Text::new(&digit.to_string(), 26.0).heavy().fixed());
    }
    let erase: Rect = cells[10].union(cells[11]);
    if look::tile(cx, "erase", erase, &cx.text.get(Msg("arena-erase")), VIOLET).0 {
        code.pop();
    }
    cx.gui.icon(Icon::Left, erase.center(), 1.1, SOFT);
    let whole =
        (code.len() == CODE_DIGITS).then(|| Ask::Seek(Request::Join { code: code.clone() }));
    leave.then_some(Ask::Sheet(None)).or(whole)
}

/// An empty address is no server.
pub fn server(cx: &mut Cx, typed: &mut String, profile: &mut Profile) -> Option<Ask> {
    cx.gui.menu("server", "connect");
    let mut entered = cx
        .input
        .type_into(typed, 200, |text| text.chars().filter(char::is_ascii_graphic).collect());
    let (body, leave) = cx.sheet(
        Msg("arena-server"),
        130.0 + if look::is_upright(&cx.gui) { 170.0 } else { 80.0 } * cx.gui.text_scale(),
    );
    let mut rest = body.shrink(10.0);
    let field = cut_top(&mut rest, 54.0, 6.0);
    look::pane(&cx.gui, field, CYAN, 1.0);
    let fits = (field.width() / 13.0).max(1.0) as usize;
    let end = String::from_iter(typed.chars().skip(typed.chars().count().saturating_sub(fits)));
    let bounds = cx.gui.text(
        field.shrink2(vec2(14.0, 2.0)),
        Text::new(if end.is_empty() { " " } else { &end }, 20.0).left().fixed(),
    );
    if (cx.gui.time() * cx.gui.motion()).fract() < 0.6 {
        cx.gui.painter().vline(bounds.right() + 3.0, field.y_range().shrink(14.0), (2.0, CYAN));
    }
    let foot = narrowed(cut_bottom(&mut rest, look::row_height(&cx.gui), 6.0), 320.0);
    entered |= look::button(cx, "connect", foot, Msg("arena-connect"), GOLD);
    cx.gui.text(rest, Text::new(&cx.text.get(Msg("arena-server-about")), 15.0).left().colour(SOFT));
    let server = Server::parse(typed);
    if entered && server.is_none() && !typed.is_empty() {
        cx.notify(cx.text.get(Msg("arena-bad-server")));
    } else if entered {
        *profile =
            cx.saves.update(|it: &mut Profile| it.server = server.as_ref().map(|_| typed.clone()));
        return Some(Ask::Dial(server));
    }
    leave.then_some(Ask::Sheet(None))
}
