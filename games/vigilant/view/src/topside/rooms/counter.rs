//! The counter, where what has been unloaded is sold, one thing at a time.

use egui::Rect;
use quintette_shell::Msg;
use vigilant_rules::campaign::{Order, Sale};
use vigilant_rules::content::{Category, Item};
use vigilant_rules::progress::Stowed;

use super::{notice, shelf};
use crate::topside::desk::Desk;
use crate::topside::offer::{Offer, action};
use crate::words;

fn offer<'a>(desk: &Desk<'_, '_>, index: u8, item: &'a Item) -> Offer<'a> {
    let (text, Sale { price, repaid }) = (&desk.cx.text, desk.seen.sale(item));
    let values =
        || [("price", words::euros(price).into()), ("repaid", words::euros(repaid).into())];
    let mut detail = text.named(&format!("vigilant-about-{}", *item.id), []).unwrap_or_default();
    if repaid > 0 {
        detail = format!("{detail} {}", text.with(Msg("vigilant-sale-repays"), values()));
    }
    Offer {
        name: format!("sell-{index}"),
        icon: &item.model,
        title: words::of(text, "item", &item.id),
        detail,
        level: None,
        action: action(
            desk.seen,
            Order::Sell(index),
            text.with(Msg("vigilant-sell"), values()),
            Msg("vigilant-essential"),
        ),
    }
}

/// Returns who speaks there, and what they say.
pub fn show(desk: &mut Desk<'_, '_>, room: Rect) -> [Msg; 2] {
    let mut items =
        [Stowed::Store, Stowed::Hold, Stowed::Basket].map(|place| desk.seen.stowed(place)).concat();
    items.sort_by_key(|(_, item)| item.is_essential());
    shelf(desk, room, "counter", |desk, list| {
        items.iter().for_each(|(index, item)| offer(desk, *index, item).row(desk, list));
        if items.is_empty() {
            notice(desk, list, &desk.say(Msg("vigilant-nothing-to-sell")));
        }
    });
    let said = if items.iter().any(|(index, _)| desk.seen.may(Order::Sell(*index)).is_ok()) {
        Msg("vigilant-dealer-buying")
    } else if items.iter().any(|(_, it)| !it.is_essential()) {
        Msg("vigilant-dealer-unload")
    } else if items.iter().any(|(_, it)| it.category == Category::Story) {
        Msg("vigilant-dealer-piece")
    } else {
        Msg("vigilant-dealer-idle")
    };
    [Msg("vigilant-dealer"), said]
}
