//! What the player types: a table's code, a stake, and a server's address.

use arena_rules::protocol::{CODE_DIGITS, Request};
use arena_rules::stakes::Bank;
use egui::{Rect, vec2};
use quintette_shell::gui::{Cut, Icon, Text, split};
use quintette_shell::{Cx, Msg};

use super::Ask;
use crate::look::{self, CYAN, GOLD, SOFT, VIOLET, narrowed};
use crate::profile::Profile;
use crate::server::{self, Server};

fn columns(cx: &Cx) -> usize {
    if cx.gui.is_upright() { 3 } else { 6 }
}

/// For those with no keyboard: `keys`, and one that erases in the room that they leave.
fn keypad(cx: &mut Cx, rest: &mut Rect, keys: &str, typed: &mut String, most: usize) {
    let columns = columns(cx);
    let cells = Vec::from_iter(
        (0..12 / columns).flat_map(|_| split(rest.cut_top(58.0, 10.0), columns, 10.0)),
    );
    for (key, cell) in keys.chars().zip(&cells) {
        if look::tile(cx, &format!("digit-{key}"), *cell, &key.to_string(), CYAN).0
            && typed.len() < most
        {
            typed.push(key);
        }
        cx.gui.text(*cell, Text::new(&key.to_string(), 26.0).heavy().fixed());
    }
    let erase = cells[keys.chars().count().min(11)].union(cells[11]);
    if look::tile(cx, "erase", erase, &cx.text.get(Msg("arena-erase")), VIOLET).0 {
        typed.pop();
    }
    cx.gui.icon(Icon::Left, erase.center(), 1.1, SOFT);
}

pub fn amount(cx: &mut Cx, typed: &mut String, bank: &Bank) -> Option<Ask> {
    const MOST: usize = 20;
    cx.gui.menu("amount", "digit-0");
    let mut entered = cx.input.type_into(typed, MOST, |text| {
        text.chars().filter(|it| it.is_ascii_digit() || ".,".contains(*it)).collect()
    });
    let (body, leave) = cx.sheet(Msg("arena-stake"), 150.0 + 68.0 * (12 / columns(cx)) as f32);
    let mut rest = narrowed(body.shrink(8.0), 520.0);
    let field = rest.cut_top(58.0, 12.0);
    look::pane(&cx.gui, field, GOLD, 1.0);
    let shown = cx.text.with(Msg("arena-ether"), [("amount", format!("{typed}_").into())]);
    cx.gui.text(field.shrink(4.0), Text::new(&shown, 26.0).heavy().fixed().glowing(GOLD));
    keypad(cx, &mut rest, &format!("1234567890{}", cx.text.get(Msg("arena-point"))), typed, MOST);
    entered |= look::button(
        cx,
        "set",
        narrowed(rest.cut_top(50.0, 0.0), 320.0),
        Msg("arena-stake-set"),
        GOLD,
    );
    let stake = typed.parse().ok().filter(|it| entered && bank.allows(*it));
    if entered && stake.is_none() {
        let least = crate::words::ether(cx, bank.minimum_stake);
        cx.notify(cx.text.with(Msg("arena-stake-least"), [("amount", least.into())]));
    }
    stake.map(Ask::Amount).or(leave.then_some(Ask::Sheet(None)))
}

pub fn code(cx: &mut Cx, code: &mut String) -> Option<Ask> {
    cx.gui.menu("code", "digit-1");
    cx.input.type_into(code, CODE_DIGITS, |text| {
        server::invitation(text)
            .unwrap_or_else(|| text.chars().filter(char::is_ascii_digit).collect())
    });
    let (body, leave) = cx.sheet(Msg("arena-join-code"), 120.0 + 68.0 * (12 / columns(cx)) as f32);
    let mut rest = narrowed(body.shrink(10.0), 520.0);
    for (nth, cell) in
        split(narrowed(rest.cut_top(72.0, 22.0), 400.0), CODE_DIGITS, 8.0).enumerate()
    {
        look::pane(&cx.gui, cell, GOLD, f32::from(nth == code.len()));
        if let Some(digit) = code.get(nth..=nth) {
            cx.gui.text(cell, Text::new(digit, 38.0).heavy().fixed().glowing(GOLD));
        }
    }
    keypad(cx, &mut rest, "1234567890", code, CODE_DIGITS);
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
        130.0 + if cx.gui.is_upright() { 170.0 } else { 80.0 } * cx.gui.text_scale(),
    );
    let mut rest = body.shrink(10.0);
    let field = rest.cut_top(54.0, 6.0);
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
    let foot = narrowed(rest.cut_bottom(look::row_height(&cx.gui), 6.0), 320.0);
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
