//! The four rooms of the port. Each has its keeper on one side and its business on the other.

mod counter;
mod offices;
mod shipyard;

use egui::{Align2, Rect, Stroke, vec2};
pub use offices::{REPLY, company_business};
use quintette_shell::Msg;
use quintette_shell::art::rgba;
use quintette_shell::gui::{Button, List, Text, split};
pub use shipyard::SHIP;

use super::chrome::GAP;
use super::desk::Desk;
use super::{Ask, Room};
use crate::gallery::Scene;
use crate::look::{self, AMBER, Snug};
use crate::words;

pub fn name(room: Room) -> Msg {
    match room {
        Room::Company => Msg("vigilant-company"),
        Room::Archives => Msg("vigilant-archives"),
        Room::Shipyard => Msg("vigilant-shipyard"),
        Room::Counter => Msg("vigilant-counter"),
    }
}

/// Returns the room under them.
fn tabs(desk: &mut Desk<'_, '_>, room: Rect, labels: &[String], current: u8) -> Rect {
    let row = room.with_max_y(room.top() + 40.0);
    for ((label, rect), page) in labels.iter().zip(split(row, labels.len(), 6.0)).zip(0..) {
        let name = format!("tab-{page}");
        if desk.cx.gui.button(
            &name,
            rect,
            Button::new(label).size(15.0).bright(desk.guided == name),
        ) {
            desk.ask = Some(Ask::Turn(page));
        }
        if page == current {
            desk.cx.gui.painter().rect_filled(rect.with_min_y(rect.bottom() - 4.0), 1.0, AMBER);
        }
    }
    room.with_min_y(row.bottom() + 6.0)
}

/// A panel at the top of `room`, as tall as the rows that `fill` puts in it.
fn shelf(
    desk: &mut Desk<'_, '_>,
    room: Rect,
    name: &str,
    fill: impl FnOnce(&mut Desk<'_, '_>, &mut List),
) {
    let snug = Snug::named(name);
    let panel = room.with_max_y(room.top() + snug.height(&desk.cx.gui, room.height()));
    desk.cx.gui.plain_panel(panel);
    let mut list = desk.cx.gui.begin_list(panel.shrink(4.0));
    fill(desk, &mut list);
    snug.fit(&desk.cx.gui, list.length() + 8.0);
    desk.cx.gui.end_list(list);
}

/// A row of small print.
fn notice(desk: &mut Desk<'_, '_>, list: &mut List, words: &str) {
    let gui = &mut desk.cx.gui;
    let text = Text::new(words, 14.5).left().colour(gui.theme().soft_ink);
    let row = list.row(gui.measure(&text, list.width() - 16.0).y.max(28.0) + 12.0);
    if gui.area("notice", row, words).focused {
        gui.row_face(row, true);
    }
    gui.text(row.shrink2(vec2(8.0, 0.0)), text);
}

/// Splits a row of buttons off the foot of `room`.
fn foot(desk: &Desk<'_, '_>, room: Rect) -> (Rect, Rect) {
    let top = room.bottom() - look::row_height(&desk.cx.gui);
    (room.with_max_y(top - GAP), room.with_min_y(top))
}

fn speech(desk: &mut Desk<'_, '_>, room: Rect, [speaker, said]: [Msg; 2]) {
    let prices = &desk.seen.scenery().expedition.prices;
    let values = [
        ("fee", words::euros(prices.contract).into()),
        ("price", words::euros(prices.archives).into()),
    ];
    let (speaker, said, gui) =
        (desk.say(speaker), desk.cx.text.with(said, values), &mut desk.cx.gui);
    let text = Text::new(&said, 16.0).left();
    let height = (gui.measure(&text, room.width() - 28.0).y + 38.0).min(room.height());
    let plate = Align2::LEFT_BOTTOM.align_size_within_rect(vec2(room.width(), height), room);
    gui.panel(plate, rgba(0x050d12, 232), Stroke::new(1.5, AMBER.gamma_multiply(0.7)));
    let (head, body) = plate.shrink2(vec2(14.0, 8.0)).split_top_bottom_at_y(plate.top() + 29.0);
    gui.text(head, Text::new(&speaker, 14.0).heavy().left().fixed().colour(AMBER));
    gui.text(body, text);
}

pub fn show(desk: &mut Desk<'_, '_>, body: Rect, room: Room, page: u8) {
    let (keeper, business) = if desk.cx.gui.is_upright() {
        let (upper, lower) = body.split_top_bottom_at_fraction(0.38);
        (upper.with_min_y(upper.top() + 0.36 * upper.height()), lower.with_min_y(lower.top() + GAP))
    } else {
        let edge = Scene::Room(room).pen(&desk.cx.gui).to_screen((700.0, 0.0)).x;
        let business = body.with_min_x(edge).with_max_x(body.right().min(edge + 720.0));
        let keeper = body.with_max_x(edge - GAP).with_min_x(body.left().max(edge - 520.0));
        (keeper.with_min_y(body.top() + 0.42 * body.height()), business)
    };
    let said = match room {
        Room::Company => offices::company(desk, business, page),
        Room::Archives => offices::archives(desk, business, page),
        Room::Shipyard => shipyard::show(desk, business, page),
        Room::Counter => counter::show(desk, business),
    };
    speech(desk, keeper, said);
}
