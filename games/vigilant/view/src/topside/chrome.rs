//! What frames every screen above the water: the strip at the top and the advice at the bottom.

use egui::{Rect, Stroke, vec2};
use quintette_shell::art::rgba;
use quintette_shell::fx::{Tween, ease};
use quintette_shell::gui::{Button, Gui, Icon, Text};
use quintette_shell::{Msg, Request};
use vigilant_rules::progress::Stowed;

use super::desk::Desk;
use super::{Ask, Place, rooms};
use crate::look::{self, AMBER};
use crate::pictures::things;
use crate::view::DOSSIER;
use crate::words;

pub const GAP: f32 = 8.0;

pub struct Layout {
    pub strip: Rect,
    pub body: Rect,
    pub band: Rect,
}

fn is_narrow(gui: &Gui) -> bool {
    gui.screen().width() < 700.0
}

impl Layout {
    /// The band keeps one height whatever it says, so that nothing jumps.
    pub fn new(gui: &Gui, advised: bool) -> Self {
        let (screen, narrow) = (gui.screen(), is_narrow(gui));
        let line = look::row_height(gui).min(46.0) + 6.0;
        let (strip, rest) = screen
            .split_top_bottom_at_y(screen.top() + 6.0 + line * if narrow { 2.0 } else { 1.0 });
        let (rest, lines) = (rest.shrink(GAP), if narrow { 4.0 } else { 2.0 });
        let height = (10.0 + lines * 23.0 * gui.text_scale()).min(screen.height() * 0.16);
        let band = rest.with_min_y(rest.bottom() - height);
        let band = Rect::from_center_size(band.center(), band.size().min(vec2(1084.0, height)));
        Self { strip, body: if advised { rest.with_max_y(band.top() - GAP) } else { rest }, band }
    }
}

/// The money as it is shown, counting its way to what it is.
pub struct Purse {
    shown: Tween,
    money: u32,
}

impl Purse {
    pub fn new(money: u32) -> Self {
        Self { shown: Tween::new(0.0, 0.9, ease::out), money }
    }

    pub fn aim(&mut self, money: u32) {
        if money != self.money {
            self.shown.kick(self.shown.value() + self.money as f32 - money as f32);
            self.money = money;
        }
    }

    pub fn advance(&mut self, dt: f32) {
        self.shown.advance(dt);
    }
}

/// Cuts `width` off the right of `rest`.
fn cut(rest: &mut Rect, width: f32) -> Rect {
    let piece = rest.with_min_x(rest.right() - width);
    rest.max.x = piece.left() - GAP;
    piece
}

/// A figure beside its icon, over a few words on what it is.
fn figure(gui: &mut Gui, rect: Rect, icon: &str, value: Text<'_>, about: Text<'_>) {
    things::draw(gui.pen().at(rect.left_center() + vec2(17.0, 0.0)).scaled(0.66), icon);
    let (upper, lower) = rect
        .with_min_x(rect.left() + 38.0)
        .expand2(vec2(0.0, 2.0))
        .split_top_bottom_at_fraction(0.58);
    gui.text(upper, value.heavy().left().fixed());
    gui.text(lower, about.left().fixed());
}

pub fn strip(desk: &mut Desk<'_, '_>, strip: Rect, place: Place, purse: &Purse) {
    let (gui, ledger) = (&mut desk.cx.gui, desk.seen.ledger);
    gui.painter().rect_filled(strip, 0.0, rgba(0x050d12, 214));
    gui.painter().hline(strip.x_range(), strip.bottom(), (1.0, gui.theme().edge));
    let (inside, narrow) = (strip.shrink2(vec2(GAP, 6.0)), is_narrow(gui));
    let height = if narrow { inside.height() / 2.0 - 3.0 } else { inside.height() };
    let mut top = inside.with_max_y(inside.top() + height);
    let menu = cut(&mut top, 52.0);
    let mut rest = if narrow { inside.with_min_y(inside.bottom() - height) } else { top };
    let [dossier, hold, money] =
        [if narrow { 108.0 } else { 130.0 }, 112.0, 138.0].map(|it| cut(&mut rest, it));
    let mut title = if narrow { top } else { rest };

    let base = Place::base(desk.seen);
    if place != base {
        let (back, label) = (title.with_max_x(title.left() + 56.0), desk.say(Msg("menu-back")));
        title.min.x = back.right() + GAP;
        desk.cx.input.take_back();
        let button = Button::bare(Icon::Left, &label).bright(desk.guided == "back");
        if desk.cx.gui.button("back", back, button) || desk.cx.gui.back() {
            desk.ask = Some(Ask::Go(base));
        }
    }
    let name = desk.say(match place {
        Place::Room(room) => rooms::name(room),
        Place::Port | Place::Departure => Msg("vigilant-port"),
        Place::Bridge => Msg("vigilant-bridge"),
        _ => Msg("vigilant-on-board-title"),
    });
    desk.cx
        .gui
        .text(title.with_min_x(title.left() + 6.0), Text::new(&name, 22.0).heavy().left().fixed());

    let (theme, signals, behind) =
        (desk.cx.gui.theme(), desk.cx.gui.signals(), purse.shown.value().round());
    let amount = words::euros(purse.money.saturating_add_signed(behind as i32));
    let (about, ink) = match ledger.debt {
        0 => (desk.say(Msg("vigilant-purse")), theme.soft_ink),
        debt => (
            desk.cx.text.with(Msg("vigilant-debt"), [("amount", words::euros(debt).into())]),
            signals.bad,
        ),
    };
    let colour = if behind < 0.0 { signals.good } else { AMBER };
    figure(
        &mut desk.cx.gui,
        money,
        "coins",
        Text::new(&amount, 19.0).colour(colour),
        Text::new(&about, 13.0).colour(ink),
    );
    let (used, about) = (
        words::filled(desk.seen.volume(Stowed::Hold), desk.seen.rules.capacities.hold),
        desk.say(Msg("vigilant-hold")),
    );
    figure(
        &mut desk.cx.gui,
        hold,
        "hold",
        Text::new(&used, 19.0),
        Text::new(&about, 13.0).colour(theme.soft_ink),
    );

    desk.button("dossier", dossier, DOSSIER, Ask::Dossier);
    let label = desk.say(Msg("vigilant-menu"));
    if desk.cx.gui.button("menu", menu, Button::bare(Icon::Pause, &label)) {
        desk.cx.request(Request::Pause);
    }
}

pub fn band(gui: &mut Gui, band: Rect, advice: &str) {
    gui.panel(band, rgba(0x050d12, 228), Stroke::new(1.5, AMBER.gamma_multiply(0.7)));
    let pen = gui.pen().at(band.left_center() + vec2(22.0, 0.0));
    pen.polygon([(-6.0, -9.0), (8.0, 0.0), (-6.0, 9.0)], AMBER);
    gui.text(
        band.with_min_x(band.left() + 30.0).shrink2(vec2(10.0, 3.0)),
        Text::new(advice, 16.0).left(),
    );
}
