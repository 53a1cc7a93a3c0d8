//! The lobby: the player, the ways into a match, and the tables of the server.

use arena_rules::protocol::{Farewell, Lobby, Request};
use egui::{Rect, vec2};
use quintette_shell::gui::{Cut, Gui, List, Text, split};
use quintette_shell::{Cx, Msg};

use super::{Ask, Sheet, holdings};
use crate::art::avatar;
use crate::art::neon::Neon;
use crate::line::State;
use crate::look::{self, CYAN, GOLD, PINK, SOFT, VIOLET, narrowed};
use crate::view::Arena;
use crate::words;

const GAP: f32 = 10.0;

/// How things stand with the server.
pub fn state(state: State) -> Msg {
    match state {
        State::NoServer => Msg("arena-no-server"),
        State::Dialling | State::Online => Msg("arena-connecting"),
        State::Unreachable => Msg("arena-unreachable"),
        State::Dismissed(Farewell::Replaced) => Msg("arena-replaced"),
        State::Dismissed(Farewell::UnknownProtocol) => Msg("arena-other-version"),
        State::Dismissed(_) => Msg("arena-turned-away"),
    }
}

/// The player's own card, which opens their history.
fn player(cx: &mut Cx, arena: &Arena, rect: Rect) -> bool {
    let chosen = look::tile(cx, "history", rect, &cx.text.get(Msg("arena-history")), CYAN).0;
    let (side, time) = (rect.height() - 16.0, cx.gui.time() * cx.gui.motion());
    let seat = rect.left_center() + vec2(10.0 + side / 2.0, 0.0);
    avatar::draw(
        Neon::on(&cx.gui).at(seat.to_vec2()).scaled(side / 116.0),
        arena.address,
        Some(CYAN),
        time,
    );
    let (upper, lower) =
        rect.shrink(7.0).with_min_x(rect.left() + side + 22.0).split_top_bottom_at_fraction(0.46);
    cx.gui.text(upper, Text::new(&words::short(arena.address), 21.0).heavy().left().fixed());
    let profile = &arena.profile;
    let tally =
        profile.tally(profile.history.first().is_some_and(|it| it.opponent == arena_rules::AI));
    let line = format!(
        "{} · {} ›",
        cx.text.with(Msg("arena-streak"), [("count", tally.streak.into())]),
        cx.text.get(Msg("arena-history"))
    );
    cx.gui.text(lower, Text::new(&line, 14.0).left().tight().fixed().colour(SOFT));
    chosen
}

fn actions(cx: &mut Cx, arena: &Arena, room: Rect) -> Option<Ask> {
    let (mut rest, mut ask, gap) = (room, None, if room.height() < 400.0 { 7.0 } else { GAP });
    let unit = (room.height() - 5.0 * gap) / 7.0;
    if player(cx, arena, rest.cut_top(1.5 * unit, gap)) {
        ask = Some(Ask::Sheet(Some(Sheet::History)));
    }
    let (online, seek) = (arena.line.state == State::Online, Ask::Seek);
    let mut rows = [
        vec![("quick", Msg("arena-quick"), GOLD, seek(Request::Quick))],
        vec![("ai", Msg("arena-play-ai"), PINK, Ask::Ai)],
        vec![
            ("host", Msg("arena-open-table"), CYAN, seek(Request::Host { private: false })),
            ("private", Msg("arena-private-table"), CYAN, seek(Request::Host { private: true })),
        ],
        vec![
            ("code", Msg("arena-join-code"), CYAN, Ask::Sheet(Some(Sheet::Code(String::new())))),
            ("fairness", Msg("arena-fairness"), VIOLET, Ask::Sheet(Some(Sheet::Fairness))),
        ],
        vec![
            ("back", Msg("menu-back"), VIOLET, Ask::Title),
            ("settings", Msg("menu-settings"), VIOLET, Ask::Sheet(None)),
        ],
    ];
    if arena.offers_stakes(cx) {
        rows[0].push(("stakes", Msg("arena-stakes"), look::LIME, Ask::Vault));
    }
    for (nth, row) in rows.into_iter().enumerate() {
        let cells =
            split(rest.cut_top(unit * if nth < 2 { 1.25 } else { 1.0 }, gap), row.len(), gap);
        for ((name, label, colour, asked), rect) in row.into_iter().zip(cells) {
            let dark = !online && matches!(name, "quick" | "host" | "private" | "code");
            cx.gui.set_opacity(if dark { 0.6 } else { 1.0 });
            let chosen = look::button(cx, name, rect, label, if dark { SOFT } else { colour });
            cx.gui.set_opacity(1.0);
            match name {
                _ if !chosen => {}
                _ if dark => cx.notify(cx.text.get(state(arena.line.state))),
                "settings" => cx.request(quintette_shell::Request::Settings),
                _ => ask = Some(asked),
            }
        }
    }
    ask
}

fn face(cx: &mut Cx, cell: Rect, address: arena_rules::Address, on_right: bool) {
    let (gui, x) = (&mut cx.gui, if on_right { cell.right() - 22.0 } else { cell.left() + 22.0 });
    avatar::draw(Neon::on(gui).at((x, cell.center().y)).scaled(0.37), address, None, 0.0);
    let name = words::short(address);
    let (text, room) = (Text::new(&name, 15.0).fixed(), cell.expand2(vec2(0.0, 2.0)));
    if cell.width() > 128.0 {
        if on_right {
            gui.text(room.with_max_x(x - 26.0), text.right())
        } else {
            gui.text(room.with_min_x(x + 26.0), text.left())
        };
    }
}

fn tables(cx: &mut Cx, arena: &Arena, list: &mut List) -> Option<Ask> {
    let (mut ask, join) = (None, cx.text.get(Msg("arena-join")));
    for table in arena.lobby.tables.iter().filter(|it| it.host != arena.address) {
        let (row, label) = (list.row(52.0), format!("{}: {join}", words::short(table.host)));
        if look::tile(cx, &format!("table-{}", table.code), row, &label, GOLD).0 {
            ask = Some(Ask::Seek(Request::Join { code: table.code.clone() }));
        }
        let (left, right) = row.shrink(6.0).split_left_right_at_fraction(0.55);
        face(cx, left, table.host, false);
        cx.gui.text(
            right.shrink2(vec2(6.0, 0.0)),
            Text::new(&join, 17.0).heavy().right().fixed().colour(GOLD),
        );
    }
    for (nth, [first, second]) in arena.lobby.matches.iter().enumerate() {
        let (row, versus) = (list.row(48.0), cx.text.get(Msg("arena-versus")));
        let touched = cx.gui.area(
            &format!("match-{nth}"),
            row,
            &format!("{} {versus} {}", words::short(*first), words::short(*second)),
        );
        cx.gui.row_face(row, touched.focused);
        let middle = narrowed(row, 36.0);
        face(cx, row.shrink(4.0).with_max_x(middle.left()), *first, false);
        face(cx, row.shrink(4.0).with_min_x(middle.right()), *second, true);
        cx.gui.text(middle, Text::new(&versus, 15.0).heavy().fixed().colour(PINK));
    }
    ask
}

fn hall(cx: &mut Cx, arena: &Arena, rect: Rect) -> Option<Ask> {
    look::pane(&cx.gui, rect, VIOLET, 0.0);
    let (mut rest, mut ask, line) = (rect.shrink(GAP), None, &arena.line);
    let (title, count) =
        rest.cut_top(32.0, 2.0).shrink2(vec2(6.0, 0.0)).split_left_right_at_fraction(0.56);
    cx.gui.text(
        title,
        Text::new(&cx.text.get(Msg("arena-tables")), 21.0).heavy().left().fixed().glowing(VIOLET),
    );
    let online = line.state == State::Online;
    if online {
        let words =
            cx.text.with(Msg("arena-online"), [("count", arena.lobby.online.max(1).into())]);
        cx.gui.text(count, Text::new(&words, 15.0).right().fixed().colour(cx.gui.signals().good));
    }
    let retry = matches!(line.state, State::Dismissed(_) | State::Unreachable);
    let buttons = [
        ("reconnect", Msg("arena-reconnect"), retry),
        ("server", Msg("arena-server"), cx.page_address().is_none()),
    ];
    let buttons = Vec::from_iter(buttons.into_iter().filter(|it| it.2));
    let foot = if buttons.is_empty() { rest } else { rest.cut_bottom(42.0, 4.0) };
    let Lobby { tables: open, matches, stakes, .. } = &arena.lobby;
    let pending = arena.purse.ledger.stakes.iter().any(|it| it.is_open());
    if !pending && (!online || open.len() + matches.len() + stakes.len() == 0) {
        let words = cx.text.get(if online { Msg("arena-no-tables") } else { state(line.state) });
        cx.gui.text(rest.shrink(8.0), Text::new(&words, 17.0).colour(SOFT));
    }
    let mut list = cx.gui.begin_list(rest);
    ask = ask
        .or(holdings::open_stakes(cx, arena, &mut list))
        .or(holdings::queues(cx, arena, &mut list));
    ask = ask.or(tables(cx, arena, &mut list));
    cx.gui.end_list(list);
    for ((name, label, _), rect) in buttons.iter().zip(split(foot, buttons.len(), GAP)) {
        if look::button(cx, name, rect, *label, VIOLET) {
            let typed = arena.profile.server.clone().unwrap_or_default();
            ask = Some(if *name == "server" {
                Ask::Sheet(Some(Sheet::Server(typed)))
            } else {
                Ask::Dial(line.server.clone())
            });
        }
    }
    ask
}

/// Side by side, or one over the other on an upright screen.
pub fn halves(gui: &Gui) -> (Rect, Rect) {
    let screen = gui.screen().shrink(12.0);
    if gui.is_upright() {
        let (upper, lower) = screen.split_top_bottom_at_fraction(0.56);
        return (upper, lower.with_min_y(lower.top() + 14.0));
    }
    let whole = Rect::from_center_size(screen.center(), screen.size().min(vec2(900.0, 480.0)));
    let (left, right) = whole.split_left_right_at_fraction(0.5);
    (left.with_max_x(left.right() - GAP), right.with_min_x(right.left() + GAP))
}

pub fn show(cx: &mut Cx, arena: &Arena) -> Option<Ask> {
    cx.gui.scattered_menu("lobby", if arena.line.state == State::Online { "quick" } else { "ai" });
    let (left, right) = halves(&cx.gui);
    let (acted, seated) = (actions(cx, arena, left), hall(cx, arena, right));
    acted.or(seated).or(cx.gui.back().then_some(Ask::Title))
}
