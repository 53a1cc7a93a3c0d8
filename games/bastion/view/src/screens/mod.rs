//! The screens around a battle.

pub mod book;
pub mod campaign;
pub mod camps;
pub mod title;
pub mod turn;

use egui::Rect;
use quintette_shell::gui::{Button, Cut, Icon};
use quintette_shell::{Cx, Msg};

use crate::look::{GAP, Sizes};

/// The room of a screen: no wider than reads well.
fn page(cx: &Cx) -> Rect {
    let screen = cx.gui.screen().shrink(GAP + 2.0);
    Rect::from_center_size(screen.center(), screen.size().min(egui::vec2(1100.0, 640.0)))
}

/// Takes a header off the top of `room` and draws its back button. Returns the rest of the header,
/// and whether the player asks to go back.
fn header(cx: &mut Cx, room: &mut Rect) -> (Rect, bool) {
    let side = Sizes::of(&cx.gui).button;
    let mut header = room.cut_top(side, GAP);
    let label = cx.text.get(Msg("menu-back"));
    let back = cx.gui.button("back", header.cut_left(side, GAP), Button::bare(Icon::Left, &label));
    (header, back || cx.gui.back())
}
