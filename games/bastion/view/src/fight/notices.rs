//! What the top of the screen says: advice, news of the waves, and the boss's health.

use bastion_rules::Seen;
use egui::{Align2, Color32, Rect, Stroke, Vec2, vec2};
use quintette_shell::Cx;
use quintette_shell::gui::{Gui, Text};

use crate::art::Atlas;
use crate::look::{self, GOLD, INK, Sizes};
use crate::words;

/// Writes on a panel that hangs from the top of `strip`, and returns the panel.
pub fn notice(gui: &mut Gui, strip: Rect, words: &str, ink: Color32) -> Rect {
    let (text, padding) = (Text::new(words, Sizes::of(gui).text).colour(ink), vec2(10.0, 7.0));
    let width = strip.width().min(620.0) - 2.0 * padding.x;
    let size = gui.measure(&text, width);
    let size = if size.y > strip.height() * 1.5 { vec2(width, strip.height() * 1.5) } else { size };
    let panel = Align2::CENTER_TOP.align_size_within_rect(size + 2.0 * padding, strip);
    gui.panel(panel, look::THEME.panel, Stroke::new(2.0, GOLD));
    gui.text(panel.shrink2(padding), text);
    panel
}

pub fn boss(cx: &mut Cx, seen: Seen<'_>, strip: Rect) {
    let Some(boss) = seen.enemies().find(|it| seen.realm()[it.unit].boss) else { return };
    let size = vec2(strip.width().min(420.0), strip.height().min(50.0));
    let panel = Align2::CENTER_TOP.align_size_within_rect(size, strip);
    cx.gui.plain_panel(panel);
    let room = panel.shrink2(vec2(10.0, 6.0));
    let (label, bar) = room.split_top_bottom_at_y(room.bottom() - 9.0);
    let name = words::name(&cx.text, "unit", &seen.realm()[boss.unit].id);
    cx.gui.text(label, Text::new(&name, Sizes::of(&cx.gui).text).heavy().fixed());
    cx.gui.painter().rect_filled(bar, 0.0, INK);
    let left = bar.with_max_x(bar.left() + bar.width() * boss.health / boss.full_health);
    cx.gui.painter().rect_filled(left.shrink2(vec2(0.0, 1.5)), 0.0, cx.gui.signals().bad);
}

/// Frames `target`, with a hand that points down at it if there is room for one.
pub fn hand(gui: &Gui, atlas: &Atlas, target: Rect) {
    let side = Sizes::of(gui).button * 0.8;
    let away = side * 0.55 + (1.0 + (gui.time() * 6.0).sin() * gui.motion()) * 4.0;
    gui.painter().rect_stroke(
        target.expand(3.0),
        0.0,
        Stroke::new(3.0, GOLD),
        egui::StrokeKind::Outside,
    );
    if target.top() > side * 2.0 {
        let room = Rect::from_center_size(target.center_top() - vec2(0.0, away), Vec2::splat(side));
        atlas.show(gui.painter(), atlas.icon("hand"), room);
    }
}
