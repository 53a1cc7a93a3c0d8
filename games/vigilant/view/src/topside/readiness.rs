//! The summary before the ship sails or the submarine dives. It warns, and puts nothing right.

use egui::{Rect, vec2};
use quintette_shell::Msg;
use quintette_shell::gui::split;
use vigilant_rules::campaign::{Contract, Order, Warning};
use vigilant_rules::progress::Stowed;

use super::chrome::GAP;
use super::desk::Desk;
use super::{Ask, Place};
use crate::look::{self, BLUE_INK, GREEN_INK, PAPER, RED_INK, Snug};
use crate::papers::sheet::{self, Sheet, faint, print};
use crate::papers::ships_head;
use crate::pictures::things;
use crate::words;

struct Line {
    icon: &'static str,
    name: Msg,
    value: String,
    /// The warning that bears on it.
    short: bool,
}

fn lines(desk: &Desk<'_, '_>, warnings: &[Warning]) -> Vec<Line> {
    let (seen, room) = (desk.seen, &desk.seen.rules.capacities);
    let line =
        |icon, name, value, warning| Line { icon, name, value, short: warnings.contains(&warning) };
    let reserve = |icon, name, nth: usize, warning| match seen.reserves() {
        Some(all) => line(icon, name, words::percent(all[nth].ratio()), warning),
        None => line(icon, name, "–".to_owned(), Warning::NoSubmarine),
    };
    let file = if seen.ledger.contract == Contract::Offered {
        Msg("vigilant-none")
    } else {
        Msg("vigilant-target")
    };
    let archives = if seen.ledger.archives {
        Msg("vigilant-pack-owned")
    } else {
        Msg("vigilant-pack-not-owned")
    };
    let mut lines = vec![
        reserve("oxygen", Msg("vigilant-oxygen-name"), 0, Warning::Oxygen),
        reserve("battery", Msg("vigilant-battery-name"), 1, Warning::Battery),
        reserve("hull", Msg("vigilant-hull-name"), 2, Warning::Hull),
        line(
            "basket",
            Msg("vigilant-page-basket"),
            words::filled(seen.volume(Stowed::Basket), room.basket),
            Warning::Basket,
        ),
        line(
            "hold",
            Msg("vigilant-hold"),
            words::filled(seen.volume(Stowed::Hold), room.hold),
            Warning::Hold,
        ),
        line("module", Msg("vigilant-file-followed"), desk.say(file), Warning::NoContract),
        Line {
            icon: "files",
            name: Msg("vigilant-archives"),
            value: desk.say(archives),
            short: false,
        },
    ];
    lines.extend(seen.wrecks().iter().find(|it| it.followed).map(|wreck| {
        let name =
            if wreck.at.is_some() { Msg("vigilant-page-wreck") } else { Msg("vigilant-page-area") };
        let value = desk.cx.text.with(name, [("letter", words::letter(wreck.index).into())]);
        line("submarine", Msg("vigilant-making-for"), value, Warning::NoEcho)
    }));
    lines
}

fn warning(warning: Warning) -> Msg {
    match warning {
        Warning::NoSubmarine => Msg("vigilant-warn-submarine"),
        Warning::Oxygen => Msg("vigilant-warn-oxygen"),
        Warning::Battery => Msg("vigilant-warn-battery"),
        Warning::Hull => Msg("vigilant-warn-hull"),
        Warning::Basket => Msg("vigilant-warn-basket"),
        Warning::Hold => Msg("vigilant-warn-hold"),
        Warning::NoContract => Msg("vigilant-warn-contract"),
        Warning::NoEcho => Msg("vigilant-warn-echo"),
    }
}

fn table(desk: &mut Desk<'_, '_>, sheet: &mut Sheet, lines: &[Line]) {
    let columns = if sheet.is_narrow() { 1 } else { 2 };
    for lines in lines.chunks(columns) {
        let names = Vec::from_iter(lines.iter().map(|it| desk.say(it.name)));
        let label = Vec::from_iter(
            lines.iter().zip(&names).map(|(it, name)| format!("{name}: {}", it.value)),
        );
        let row = sheet.blank(desk.cx, 26.0 * desk.cx.gui.text_scale(), &label.join(", "));
        for ((line, name), cell) in lines.iter().zip(&names).zip(split(row, columns, 24.0)) {
            let gui = &mut desk.cx.gui;
            things::draw(
                gui.pen().at(cell.left_center() + vec2(20.0, 0.0)).scaled(0.68),
                line.icon,
            );
            let (left, right) =
                cell.with_min_x(cell.left() + 44.0).split_left_right_at_fraction(0.56);
            gui.text(left, faint(name).heavy());
            gui.text(
                right,
                print(&line.value).heavy().right().colour(if line.short {
                    RED_INK
                } else {
                    BLUE_INK
                }),
            );
            gui.painter().hline(cell.x_range(), cell.bottom() + 4.0, (1.0, sheet::RULE));
        }
    }
}

pub fn show(desk: &mut Desk<'_, '_>, body: Rect) {
    let (seen, row) = (desk.seen, look::row_height(&desk.cx.gui));
    let (warnings, in_port) = (seen.warnings(), seen.ledger.is_in_port());
    let unmarked = !in_port && !seen.scenery().survey.routes.start_near(seen.ledger.ship.at);
    let snug = Snug::named("readiness");
    let height = snug.height(&desk.cx.gui, body.height());
    let room = Rect::from_center_size(body.center(), vec2(body.width().min(720.0), height));
    let (page, foot) =
        (room.with_max_y(room.bottom() - row - GAP), room.with_min_y(room.bottom() - row));
    sheet::leaf(&desk.cx.gui, page, PAPER);
    let mut sheet = Sheet::begin(desk.cx, page);
    let title = desk.say(if in_port {
        Msg("vigilant-before-sailing")
    } else {
        Msg("vigilant-before-diving")
    });
    ships_head(desk.cx, &mut sheet, &title);
    // The warnings come first, since a small screen shows no more than the head of the page.
    warnings.iter().for_each(|it| sheet.note(desk.cx, warning(*it), RED_INK));
    if unmarked {
        sheet.note(desk.cx, Msg("vigilant-warn-beacons"), BLUE_INK);
    }
    let lines = lines(desk, &warnings);
    table(desk, &mut sheet, &lines);
    if warnings.is_empty() {
        sheet.note(desk.cx, Msg("vigilant-all-ready"), GREEN_INK);
    }
    let needed = sheet.end(desk.cx);
    snug.fit(&desk.cx.gui, needed + row + GAP);

    let (label, ask) = match (in_port, warnings.is_empty()) {
        (true, true) => (Msg("vigilant-cast-off"), Ask::Order(Order::PutToSea)),
        (true, false) => (Msg("vigilant-cast-off-anyway"), Ask::Order(Order::PutToSea)),
        (false, true) => (Msg("vigilant-dive"), Ask::Go(Place::Below)),
        (false, false) => (Msg("vigilant-dive-anyway"), Ask::Go(Place::Below)),
    };
    let buttons =
        [(Place::Deck.name(), Msg("vigilant-on-board"), Ask::Go(Place::Deck)), ("go", label, ask)];
    for ((name, label, ask), rect) in buttons.into_iter().zip(split(foot, 2, GAP)) {
        look::rim(&desk.cx.gui, rect);
        desk.button(name, rect, label, ask);
    }
}
