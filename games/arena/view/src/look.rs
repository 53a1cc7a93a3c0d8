//! The game's colours, and the panels and buttons that its screens share.

use arena_rules::Sign;
use egui::{Color32, Rect, Stroke};
use quintette_shell::art::{rgb, rgba};
use quintette_shell::gui::{Gui, Signals, Text, Theme};
use quintette_shell::{Cx, Msg};
use quintette_sim::Outcome;

use crate::art::neon::Neon;
use crate::sounds;

pub const CYAN: Color32 = rgb(0x22e0ff);
pub const PINK: Color32 = rgb(0xff3ea5);
pub const GOLD: Color32 = rgb(0xffcf40);
pub const VIOLET: Color32 = rgb(0x9468ff);
pub const LIME: Color32 = rgb(0x7cff6b);
pub const NIGHT: Color32 = rgb(0x07031a);
pub const SOFT: Color32 = rgb(0xbdb4e8);
/// The player's, and the opponent's.
pub const SIDES: [Color32; 2] = [CYAN, PINK];

pub const THEME: Theme = Theme {
    backdrop: NIGHT,
    panel: rgba(0x120a30, 246),
    edge: rgba(0x9468ff, 150),
    button: rgb(0x35246e),
    ink: rgb(0xffffff),
    soft_ink: SOFT,
    accent: CYAN,
    ink_on_accent: NIGHT,
    radius: 10.0,
    pixel: false,
    signals: Signals { good: LIME, bad: rgb(0xff4560) },
    colour_blind: Signals { good: CYAN, bad: rgb(0xff9a1f) },
};

pub fn of_sign(sign: Sign) -> Color32 {
    match sign {
        Sign::Rock => rgb(0x38f5b0),
        Sign::Paper => rgb(0x48b8ff),
        Sign::Scissors => rgb(0xe060ff),
    }
}

pub fn of_outcome(gui: &Gui, outcome: Option<Outcome>) -> Color32 {
    match outcome {
        Some(Outcome::Won) => gui.signals().good,
        Some(Outcome::Lost) => gui.signals().bad,
        Some(Outcome::Draw) => GOLD,
        None => SOFT,
    }
}

pub fn is_short(gui: &Gui) -> bool {
    gui.screen().height() < 500.0
}

/// Of a row of buttons, which a short screen cannot let grow with the text.
pub fn row_height(gui: &Gui) -> f32 {
    gui.row_height().min(if is_short(gui) { 44.0 } else { 56.0 })
}

/// Dark glass in a tube of light, which is lit from 0 to 1.
pub fn pane(gui: &Gui, rect: Rect, colour: Color32, lit: f32) {
    gui.painter().rect_filled(rect, THEME.radius, rgba(0x0a0522, 240));
    gui.painter().rect(
        rect,
        THEME.radius,
        colour.gamma_multiply(0.05 + 0.13 * lit),
        Stroke::NONE,
        egui::StrokeKind::Inside,
    );
    Neon::on(gui).dimmed(0.35 + 0.65 * lit).frame(rect, THEME.radius, 1.2 + lit, colour);
}

/// A widget that the caller fills. Returns whether it is chosen, and whether it has the focus.
pub fn tile(cx: &mut Cx, name: &str, rect: Rect, label: &str, colour: Color32) -> (bool, bool) {
    let touched = cx.gui.area(name, rect, label);
    pane(&cx.gui, rect.shrink(2.0 * f32::from(touched.pressed)), colour, touched.focused.into());
    if touched.focused {
        cx.gui.focus_ring(rect.shrink(3.0), THEME.radius - 1.0);
    }
    if touched.chosen {
        cx.gui.answer_with(&sounds::CLICK);
    }
    (touched.chosen, touched.focused)
}

pub fn button(cx: &mut Cx, name: &str, rect: Rect, label: Msg, colour: Color32) -> bool {
    labelled(cx, name, rect, &cx.text.get(label), colour)
}

/// Words with some dark behind them, for where the stage is bright.
pub fn plaque(cx: &mut Cx, rect: Rect, text: Text<'_>) {
    cx.gui.painter().rect_filled(rect, THEME.radius, NIGHT.gamma_multiply(0.75));
    cx.gui.text(rect.shrink2(egui::vec2(8.0, 0.0)), text);
}

pub fn labelled(cx: &mut Cx, name: &str, rect: Rect, label: &str, colour: Color32) -> bool {
    let (chosen, _) = tile(cx, name, rect, label, colour);
    let text =
        Text::new(label, if rect.width() < 260.0 || rect.height() < 48.0 { 15.0 } else { 19.0 })
            .heavy()
            .tight();
    cx.gui.text(rect.shrink2(egui::vec2(8.0, 1.0)), text);
    chosen
}

/// The middle of `rect`, at most `width` wide.
pub fn narrowed(rect: Rect, width: f32) -> Rect {
    rect.shrink2(egui::vec2((rect.width() - width).max(0.0) / 2.0, 0.0))
}
