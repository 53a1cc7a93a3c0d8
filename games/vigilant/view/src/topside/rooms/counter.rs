//! The counter, where what has been unloaded is sold, one thing at a time.

use egui::Rect;
use quintette_shell::Msg;
use quintette_shell::gui::Text;
use vigilant_rules::campaign::{Order, Sale};
use vigilant_rules::content::{Category, Item};
use vigilant_rules::progress::Stowed;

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
    let rows = items.len().max(1) as f32 * if desk.is_upright() { 190.0 } else { 92.0 };
    let room =
        room.with_max_y(room.bottom().min(room.top() + 20.0 + rows * desk.cx.gui.text_scale()));
    desk.cx.gui.plain_panel(room);
    if items.is_empty() {
        let words = desk.say(Msg("vigilant-nothing-to-sell"));
        desk.cx.gui.text(room.shrink(12.0), Text::new(&words, 16.0));
    }
    let mut list = desk.cx.gui.begin_list(room.shrink(4.0));
    for (index, item) in &items {
        offer(desk, *index, item).row(desk, &mut list);
    }
    desk.cx.gui.end_list(list);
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
