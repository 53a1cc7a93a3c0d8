//! Port-Brisant: its four doors, and the ship at the quay.

use egui::{Align2, Rect, vec2};
use quintette_shell::Msg;
use quintette_shell::art::rgba;
use quintette_shell::gui::{Button, split};
use vigilant_rules::campaign::Order;

use super::chrome::GAP;
use super::desk::Desk;
use super::{Ask, Place, Room, rooms};
use crate::gallery::Scene;
use crate::look;
use crate::pictures::harbour::{ARCHIVES, COMPANY, COUNTER, SHIP, SHIPYARD};

const DOORS: [(Room, Rect); 4] = [
    (Room::Company, COMPANY),
    (Room::Archives, ARCHIVES),
    (Room::Counter, COUNTER),
    (Room::Shipyard, SHIPYARD),
];

/// A sign that leads to `place`, as does the `thing` that it stands for.
fn sign(desk: &mut Desk<'_, '_>, place: Place, label: Msg, plate: Rect, thing: Rect) {
    let (label, gui) = (desk.say(label), &mut desk.cx.gui);
    let touched = gui.area(place.name(), plate.union(thing), &label);
    if touched.focused {
        gui.pen().glow(thing.center(), thing.size().max_elem() * 0.7, rgba(0xffd890, 44));
    }
    let button = Button::new(&label).size(16.0).bright(desk.guided == place.name());
    look::rim(gui, plate);
    gui.button_face(plate, button, touched.focused, touched.pressed);
    if touched.focused {
        gui.focus_ring(plate, gui.theme().radius);
    }
    if touched.chosen {
        desk.ask = Some(Ask::Go(place));
    }
}

fn quay(desk: &mut Desk<'_, '_>, unload: Rect, depart: Rect) {
    [unload, depart].into_iter().for_each(|rect| look::rim(&desk.cx.gui, rect));
    if desk.pressed("unload", unload, &desk.say(Msg("vigilant-unload"))) {
        desk.attempt(Order::Unload, Ask::Order(Order::Unload), Msg("vigilant-hold-empty"));
    }
    desk.button(
        Place::Departure.name(),
        depart,
        Msg("vigilant-put-to-sea"),
        Ask::Go(Place::Departure),
    );
}

/// An upright screen has too small a picture for signs.
fn directory(desk: &mut Desk<'_, '_>, body: Rect) {
    let top =
        Scene::Harbour.part(&desk.cx.gui, crate::pictures::AREA).bottom().min(body.center().y)
            + GAP;
    let height = ((body.bottom() - top + GAP) / 4.0 - GAP).min(76.0);
    let row = |nth: f32| {
        Rect::from_min_size(
            egui::pos2(body.left(), top + nth * (height + GAP)),
            vec2(body.width(), height),
        )
    };
    let cells = [0.0, 1.0].into_iter().flat_map(|nth| split(row(nth), 2, GAP));
    for ((room, _), rect) in DOORS.into_iter().zip(cells) {
        desk.button(Place::Room(room).name(), rect, rooms::name(room), Ask::Go(Place::Room(room)));
    }
    let (left, right) = row(2.0).split_left_right_at_fraction(0.5);
    desk.button(
        Place::Deck.name(),
        left.with_max_x(left.right() - GAP / 2.0),
        Msg("vigilant-on-board"),
        Ask::Go(Place::Deck),
    );
    quay(desk, right.with_min_x(right.left() + GAP / 2.0), row(3.0));
}

pub fn show(desk: &mut Desk<'_, '_>, body: Rect) {
    if desk.cx.gui.is_upright() {
        return directory(desk, body);
    }
    let (gui, scene) = (&desk.cx.gui, Scene::Harbour);
    let (scale, height) = (scene.placing(gui.screen()).1, look::row_height(gui));
    let (ship, width) = (scene.part(gui, SHIP), 256.0 * scale);
    for (room, building) in DOORS {
        let building = scene.part(&desk.cx.gui, building);
        let foot = (building.top() - 10.0).max(body.top() + height);
        let plate = Align2::CENTER_BOTTOM
            .anchor_size(egui::pos2(building.center().x, foot), vec2(width, height));
        desk.cx.gui.pen().line(
            plate.center_bottom(),
            building.center_top() + vec2(0.0, 6.0),
            1.5,
            rgba(0xf0f4ee, 150),
        );
        sign(desk, Place::Room(room), rooms::name(room), plate, building);
    }
    let foot = (ship.bottom() + height).min(body.bottom());
    let row = Rect::from_x_y_ranges(body.x_range(), foot - height..=foot);
    let aboard =
        row.with_max_x(ship.left() - GAP).with_min_x((ship.left() - width).max(body.left()));
    sign(desk, Place::Deck, Msg("vigilant-on-board"), aboard, ship.with_max_y(foot));
    let right = row
        .with_min_x(ship.right() + GAP)
        .with_max_x((ship.right() + 2.4 * width).min(body.right()));
    let (unload, depart) = right.split_left_right_at_fraction(0.5);
    quay(desk, unload.with_max_x(unload.right() - GAP), depart);
}
