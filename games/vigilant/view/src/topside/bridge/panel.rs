//! The orders that stand beside the chart.

use egui::{Rect, vec2};
use quintette_shell::Msg;
use quintette_shell::gui::{Button, Gui, Text, split};
use vigilant_rules::campaign::Order;

use crate::chart::key::{self, Key};
use crate::controls::Control;
use crate::look::{self, AMBER, PAPER, PRINT};
use crate::topside::chrome::GAP;
use crate::topside::desk::Desk;
use crate::topside::{Ask, Place};
use crate::words;

const KEY_ROW: f32 = 36.0;

pub fn upright_height(gui: &Gui) -> f32 {
    3.0 * (look::row_height(gui) + GAP) - GAP
}

/// Which area the dive makes for.
fn areas(desk: &mut Desk<'_, '_>, row: Rect) {
    let (wrecks, words) = (desk.seen.wrecks(), desk.say(Msg("vigilant-making-for")));
    let soft = desk.cx.gui.theme().soft_ink;
    if wrecks.is_empty() {
        let keys = [Control::Ahead, Control::Port, Control::Astern, Control::Starboard]
            .map(|it| it.key(desk.cx));
        let words =
            desk.cx.text.with(Msg("vigilant-how-to-sail"), [("keys", keys.concat().into())]);
        desk.cx.gui.text(row, Text::new(&words, 14.0).fixed().colour(soft));
        return;
    }
    let (label, rest) = row
        .split_left_right_at_x(row.right() - (54.0 * wrecks.len() as f32).min(0.66 * row.width()));
    desk.cx
        .gui
        .text(label.with_max_x(label.right() - 4.0), Text::new(&words, 14.0).fixed().colour(soft));
    for (wreck, rect) in wrecks.iter().zip(split(rest, wrecks.len(), 6.0)) {
        let (name, letter) = (format!("follow-{}", wreck.index), words::letter(wreck.index));
        if desk.cx.gui.button(&name, rect, Button::new(&letter).size(17.0)) {
            desk.ask = Some(Ask::Order(Order::Follow(wreck.index)));
        }
        if wreck.followed {
            desk.cx.gui.painter().rect_filled(rect.with_min_y(rect.bottom() - 5.0), 1.0, AMBER);
        }
    }
}

/// The dossier has it too, so it is left out where there is no room.
fn legend(desk: &mut Desk<'_, '_>, room: Rect) {
    let keys = key::keys(desk.cx, desk.known);
    let (keys, gui) = (&keys[..5], &mut desk.cx.gui);
    let height = (room.height() - 8.0) / keys.len() as f32;
    if height < KEY_ROW - 4.0 {
        return;
    }
    gui.painter().rect_filled(room, 2.0, PAPER);
    for (Key { words, sign }, nth) in keys.iter().zip(0..) {
        let row = Rect::from_min_size(
            room.min + vec2(0.0, 4.0 + height * nth as f32),
            vec2(room.width() - 6.0, height),
        );
        sign(gui, row.left_center() + vec2(21.0, 0.0));
        gui.text(
            row.with_min_x(row.left() + 42.0),
            Text::new(words, 13.0).left().tight().fixed().colour(PRINT),
        );
    }
}

pub fn show(desk: &mut Desk<'_, '_>, room: Rect, listening: bool) {
    let (upright, least) = (desk.cx.gui.is_upright(), look::row_height(&desk.cx.gui));
    let height =
        if upright { least } else { ((room.height() + GAP) / 5.0 - GAP).min(least).min(46.0) };
    let row = |nth: usize| {
        Rect::from_min_size(
            room.min + vec2(0.0, nth as f32 * (height + GAP)),
            vec2(room.width(), height),
        )
    };
    let (columns, rows) = if upright { (2, 2) } else { (1, 4) };
    let cells = Vec::from_iter((0..rows).flat_map(|nth| split(row(nth), columns, GAP)));
    let label = Control::Ping.prompt(desk.cx, Msg("vigilant-survey"));
    if desk.pressed("survey", cells[0], &label) && !listening {
        desk.ask = Some(Ask::Order(Order::Survey));
    }
    if desk.pressed(Place::Launching.name(), cells[1], &desk.say(Msg("vigilant-launch"))) {
        let stopped = Order::Launch(Default::default());
        desk.attempt(stopped, Ask::Go(Place::Launching), Msg("vigilant-off-site"));
    }
    desk.button(Place::Deck.name(), cells[2], Msg("vigilant-on-deck"), Ask::Go(Place::Deck));
    desk.button("home", cells[3], Msg("vigilant-return-to-port"), Ask::Order(Order::Home));
    areas(desk, row(rows));
    legend(desk, room.with_min_y(row(rows + 1).top()));
}
