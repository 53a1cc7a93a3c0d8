//! The two plates at the top of a match, which say who is playing and how far each has come.

use arena_rules::{Phase, Seen};
use egui::{Rect, vec2};
use quintette_shell::gui::Text;
use quintette_shell::{Cx, Msg};

use crate::look::{self, GOLD, SIDES, SOFT};
use crate::words;

/// Returns the room between them. `paid` is for each side's stake.
pub fn show(cx: &mut Cx, seen: &Seen, paid: [bool; 2]) -> Rect {
    let (screen, upright) = (cx.gui.screen().shrink(10.0), cx.gui.is_upright());
    let size = vec2(((screen.width() - 64.0) / 2.0).min(250.0), if upright { 84.0 } else { 56.0 });
    let plates = [egui::Align2::LEFT_TOP, egui::Align2::RIGHT_TOP]
        .map(|corner| corner.align_size_within_rect(size, screen));
    for (side, plate) in plates.into_iter().enumerate() {
        look::pane(&cx.gui, plate, SIDES[side], 0.0);
        let who = [
            Msg("arena-you"),
            if seen.against_ai { Msg("arena-ai") } else { Msg("arena-opponent") },
        ][side];
        let (state, colour) = match (seen.signs[side], seen.commitments[side]) {
            (Some(sign), _) => (cx.text.get(words::sign(sign)), look::of_sign(sign)),
            _ if paid[side] => (cx.text.get(Msg("arena-paid")), look::LIME),
            (_, Some(_)) => (cx.text.get(Msg("arena-locked")), GOLD),
            _ if seen.phase == Phase::Over => ("–".to_owned(), SOFT),
            _ => (cx.text.get(Msg("arena-choosing")), SOFT),
        };
        let inside = plate.shrink2(vec2(10.0, 4.0));
        let (upper, lower) = inside.split_top_bottom_at_fraction(if upright { 0.64 } else { 0.54 });
        let (name, address) = if upright {
            upper.split_top_bottom_at_fraction(0.58)
        } else {
            upper.split_left_right_at_fraction(0.55)
        };
        cx.gui.text(
            name,
            Text::new(&cx.text.get(who), 19.0).heavy().left().fixed().colour(SIDES[side]),
        );
        let short = words::short(seen.players[side]);
        let text = Text::new(&short, 14.0).fixed().colour(SOFT);
        cx.gui.text(address, if upright { text.left() } else { text.right() });
        cx.gui.text(lower, Text::new(&state, 15.0).heavy().left().fixed().colour(colour));
    }
    Rect::from_x_y_ranges(plates[0].right()..=plates[1].left(), plates[0].y_range())
}
