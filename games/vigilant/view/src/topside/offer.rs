//! Something that can be bought, sold or done, as a row of a list or as a card.

use egui::{Rect, Stroke, vec2};
use quintette_shell::art::rgba;
use quintette_shell::gui::{Button, Gui, List, Text};
use quintette_shell::{Cx, Msg};
use vigilant_rules::campaign::{Bill, Order, Overview};

use super::Ask;
use super::desk::Desk;
use crate::look::{self, AMBER};
use crate::pictures::things;
use crate::words;

pub struct Offer<'a> {
    pub name: String,
    pub icon: &'a str,
    pub title: String,
    pub detail: String,
    /// How full its gauge is, if it has one.
    pub level: Option<f32>,
    /// The button's label and what it asks for, or why there is no button.
    pub action: Result<(String, Ask), Msg>,
}

/// The action of an offer that gives `order`. `done` says that there is nothing left for it to do.
pub fn action(
    seen: &Overview<'_>,
    order: Order,
    label: String,
    done: Msg,
) -> Result<(String, Ask), Msg> {
    seen.may(order).map(|()| (label, Ask::Order(order))).map_err(|it| words::obstacle(it, done))
}

/// What the player is asked first, for a large purchase or one on credit.
pub fn question(cx: &Cx, seen: &Overview<'_>, order: Order) -> Option<String> {
    let Bill { price, credit } = seen.bill(order);
    let message = match order {
        _ if credit > 0 => Msg("vigilant-ask-credit"),
        Order::BuyArchives => Msg("vigilant-ask-archives"),
        Order::Upgrade(_) => Msg("vigilant-ask-upgrade"),
        _ => return None,
    };
    let left = seen.ledger.money.saturating_sub(price);
    let values = [
        ("price", words::euros(price).into()),
        ("credit", words::euros(credit).into()),
        ("left", words::euros(left).into()),
        ("share", seen.scenery().expedition.prices.repayment.into()),
    ];
    Some(cx.text.with(message, values))
}

fn gauge(gui: &Gui, rect: Rect, level: f32) {
    let colour = if level >= 1.0 { gui.signals().good } else { AMBER };
    gui.painter().rect_filled(rect, 2.0, rgba(0, 150));
    gui.painter().rect_filled(
        rect.with_max_x(rect.left() + rect.width() * level.clamp(0.0, 1.0)),
        2.0,
        colour,
    );
}

impl Offer<'_> {
    /// The whole of `rect` is the widget, and `face` is where its button is drawn.
    fn act(&self, desk: &mut Desk<'_, '_>, rect: Rect, face: Rect) {
        let words =
            self.action.as_ref().map_or_else(|why| desk.say(*why), |(label, _)| label.clone());
        let gui = &mut desk.cx.gui;
        let touched =
            gui.area(&self.name, rect, &format!("{}, {}: {words}", self.title, self.detail));
        gui.row_face(rect, touched.focused);
        match self.action {
            Ok((_, ask)) => {
                let button = Button::new(&words)
                    .size(if face.width() < 170.0 { 13.0 } else { 16.0 })
                    .bright(desk.guided == self.name);
                gui.button_face(face, button, touched.focused, touched.pressed);
                desk.ask = desk.ask.or(touched.chosen.then_some(ask));
            }
            Err(_) => _ = gui.text(face, Text::new(&words, 14.0).colour(gui.theme().soft_ink)),
        }
    }

    pub fn row(&self, desk: &mut Desk<'_, '_>, list: &mut List) {
        let gui = &desk.cx.gui;
        let (button, beside) = (look::row_height(gui), list.width() > 470.0 * gui.text_scale());
        let width = list.width() - 76.0 - if beside { 190.0 } else { 0.0 };
        let texts = [
            Text::new(&self.title, 18.0).heavy().left(),
            Text::new(&self.detail, 14.5).left().colour(gui.theme().soft_ink),
        ];
        let [upper, lower] = texts.map(|text| gui.measure(&text, width).y);
        let head = (upper + lower + self.level.map_or(0.0, |_| 12.0)).max(52.0);
        let rect = list.row(head + 16.0 + if beside { 0.0 } else { button + 6.0 });
        let inside = rect.shrink(8.0);
        let face = match beside {
            true => egui::Align2::RIGHT_CENTER.align_size_within_rect(vec2(180.0, button), inside),
            false => inside.with_min_y(inside.bottom() - button),
        };
        self.act(desk, rect, face);
        let gui = &mut desk.cx.gui;
        things::draw(gui.pen().at(inside.min + vec2(26.0, head / 2.0)), self.icon);
        let mut top = inside.min + vec2(60.0, 0.0);
        for (text, height) in texts.into_iter().zip([upper, lower]) {
            gui.text(Rect::from_min_size(top, vec2(width, height)), text);
            top.y += height;
        }
        if let Some(level) = self.level {
            gauge(gui, Rect::from_min_size(top + vec2(0.0, 4.0), vec2(width, 7.0)), level);
        }
    }

    pub fn card(&self, desk: &mut Desk<'_, '_>, rect: Rect) {
        let gui = &desk.cx.gui;
        gui.panel(rect, gui.theme().panel, Stroke::new(1.0, gui.theme().edge));
        let inside = rect.shrink(7.0);
        let face = inside.with_min_y(inside.bottom() - (0.4 * inside.height()).min(46.0));
        self.act(desk, rect, face);
        let (gui, head) = (&mut desk.cx.gui, inside.with_max_y(face.top() - 17.0));
        let side = head.height().min(rect.width() * 0.24);
        things::draw(
            gui.pen().at(head.left_center() + vec2(side / 2.0, 0.0)).scaled(side / 50.0),
            self.icon,
        );
        let (upper, lower) =
            head.with_min_x(head.left() + side + 6.0).split_top_bottom_at_fraction(0.46);
        gui.text(upper, Text::new(&self.title, 17.0).heavy().left());
        gui.text(lower, Text::new(&self.detail, 14.5).left().colour(gui.theme().soft_ink));
        if let Some(level) = self.level {
            gauge(
                gui,
                Rect::from_x_y_ranges(inside.x_range(), face.top() - 14.0..=face.top() - 7.0),
                level,
            );
        }
    }
}
