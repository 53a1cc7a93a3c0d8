//! The work on board. Each job is the player's to do: nothing is filled or moved by itself.

use egui::{Align2, Rect, vec2};
use quintette_shell::Msg;
use quintette_shell::gui::split;
use vigilant_rules::campaign::{Data, Order};
use vigilant_rules::progress::Stowed;

use super::chrome::GAP;
use super::desk::Desk;
use super::offer::{Offer, action};
use super::{Ask, Place, Room};
use crate::{look, words};

/// `act` is the order that is being acted out, with how far that has come.
fn offers(desk: &Desk<'_, '_>, act: Option<(Order, f32)>) -> [Offer<'static>; 5] {
    let (seen, text) = (desk.seen, &desk.cx.text);
    let [oxygen, battery, hull] = seen.reserves().map_or([0.0; 3], |all| all.map(|it| it.ratio()));
    let last = seen.ledger.last_dive.as_ref().map_or([0.0; 3], |it| it.left);
    let rising = |order: Order, from: f32, to: f32| match act {
        Some((acted, part)) if acted == order => egui::lerp(from..=to, part),
        _ => to,
    };
    let (oxygen, battery) =
        (rising(Order::Refill, last[0], oxygen), rising(Order::Recharge, last[1], battery));
    let offer = |name: &str, icon, title: Msg, detail, level, action| Offer {
        name: name.to_owned(),
        icon,
        title: text.get(title),
        detail,
        level,
        action,
    };
    let does = |order, label: Msg, done| action(seen, order, text.get(label), done);
    let (basket, room) = (seen.volume(Stowed::Basket), seen.rules.capacities.basket);
    let air = format!(
        "{} · {}",
        words::percent(oxygen),
        words::clock(oxygen * seen.rules.oxygen_seconds())
    );
    let range = format!(
        "{} · {}",
        words::percent(battery),
        words::metres((battery * seen.rules.range_metres() / 10.0).round() * 10.0)
    );
    let repair = match seen.damage() {
        _ if seen.ledger.submarine.is_none() => Err(Msg("vigilant-no-submarine")),
        0 => Err(Msg("vigilant-sound-hull")),
        _ if seen.ledger.is_in_port() => {
            Ok((text.get(Msg("vigilant-shipyard")), Ask::Go(Place::Room(Room::Shipyard))))
        }
        _ => Err(Msg("vigilant-repairs-in-port")),
    };
    let (data, analyse) = match seen.ledger.data {
        Data::Analysed => (
            Msg("vigilant-data-analysed"),
            Ok((text.get(Msg("vigilant-read-again")), Ask::Go(Place::Analysis))),
        ),
        Data::Missing if seen.has_module() => {
            (Msg("vigilant-data-in-basket"), Err(Msg("vigilant-empty-first")))
        }
        data => {
            let state = if data == Data::Copied {
                Msg("vigilant-data-copied")
            } else {
                Msg("vigilant-data-none")
            };
            (state, does(Order::Analyse, Msg("vigilant-analyse"), Msg("vigilant-no-data")))
        }
    };
    let full = Msg("vigilant-full");
    [
        offer(
            "refill",
            "oxygen",
            Msg("vigilant-oxygen-name"),
            air,
            Some(oxygen),
            does(Order::Refill, Msg("vigilant-refill"), full),
        ),
        offer(
            "recharge",
            "battery",
            Msg("vigilant-battery-name"),
            range,
            Some(battery),
            does(Order::Recharge, Msg("vigilant-recharge"), full),
        ),
        offer("hull", "hull", Msg("vigilant-hull-name"), words::percent(hull), Some(hull), repair),
        offer(
            "empty",
            "basket",
            Msg("vigilant-page-basket"),
            words::filled(basket, room),
            Some(basket as f32 / room as f32),
            does(Order::EmptyBasket, Msg("vigilant-empty-basket"), Msg("vigilant-basket-empty")),
        ),
        offer("analyse", "module", Msg("vigilant-data"), text.get(data), None, analyse),
    ]
}

pub fn show(desk: &mut Desk<'_, '_>, body: Rect, act: Option<(Order, f32)>) {
    let (offers, base, row) =
        (offers(desk, act), Place::base(desk.seen), look::row_height(&desk.cx.gui));
    let leave = if desk.cx.gui.is_upright() {
        let room =
            body.with_min_y(body.top() + 0.34 * body.width()).with_max_y(body.bottom() - row - GAP);
        desk.cx.gui.plain_panel(room);
        let mut list = desk.cx.gui.begin_list(room);
        offers.iter().for_each(|offer| offer.row(desk, &mut list));
        desk.cx.gui.end_list(list);
        body.with_min_y(body.bottom() - row)
    } else {
        let size = vec2(
            body.width().min(1084.0),
            (0.46 * body.height()).min(104.0 + 32.0 * desk.cx.gui.text_scale()),
        );
        let cards = Align2::CENTER_BOTTOM.align_size_within_rect(size, body);
        for (offer, rect) in offers.iter().zip(split(cards, offers.len(), GAP)) {
            offer.card(desk, rect);
        }
        Align2::RIGHT_BOTTOM
            .anchor_size(cards.right_top() - vec2(0.0, GAP), vec2((size.x - 4.0 * GAP) / 5.0, row))
    };
    let label =
        if base == Place::Port { Msg("vigilant-go-ashore") } else { Msg("vigilant-to-bridge") };
    desk.button("next", leave, label, Ask::Go(base));
}
