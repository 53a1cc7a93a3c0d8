//! Enemies' cards, shown one by one while the battle stands still.

use bastion_rules::Seen;
use bastion_rules::content::UnitId;
use egui::{PointerButton, Rect, vec2};
use quintette_shell::gui::{Button, Cut, Text};
use quintette_shell::{Cx, Msg};

use crate::art::Atlas;
use crate::facts::Facts;
use crate::look::{self, GAP, GOLD, Sizes};
use crate::sheet::Sheet;

/// A card that comes unasked ignores presses this long, since they were meant for the battle.
const GUARD: f32 = 0.5;

pub struct Cards {
    /// The next one first. Never empty.
    units: Vec<UnitId>,
    heading: Msg,
    guard: f32,
}

impl Cards {
    pub fn asked(units: Vec<UnitId>, heading: Msg) -> Option<Self> {
        (!units.is_empty()).then_some(Self { units, heading, guard: 0.0 })
    }

    pub fn unasked(unit: UnitId) -> Self {
        Self { units: vec![unit], heading: Msg("bastion-new-enemy"), guard: GUARD }
    }

    /// Returns whether the last has been put away.
    pub fn show(&mut self, cx: &mut Cx, atlas: &Atlas, seen: Seen<'_>) -> bool {
        let (sizes, gui, unit) = (Sizes::of(&cx.gui), &mut cx.gui, &seen.realm()[self.units[0]]);
        gui.menu("card", "next");
        gui.veil(0.6);
        self.guard -= cx.dt;
        let screen = gui.screen().shrink(8.0);
        let wanted = vec2(sizes.text * 38.0, sizes.text * 22.0 + 60.0) * gui.text_scale().sqrt();
        let panel = Rect::from_center_size(
            screen.center(),
            wanted.max(vec2(660.0, 370.0)).min(screen.size()),
        );
        gui.plain_panel(panel);
        let mut room = panel.shrink(14.0);
        let (heading, ink) = match unit.boss {
            true => (cx.text.get(Msg("bastion-boss")), gui.signals().bad),
            false => (cx.text.get(self.heading), GOLD),
        };
        gui.text(
            room.cut_top(sizes.heading * 1.4, GAP),
            Text::new(&heading, sizes.heading).heavy().fixed().colour(ink),
        );

        let width = room.width() * 0.3;
        let mut side = room.cut_left(width, GAP);
        let button = side.cut_bottom(sizes.button, GAP);
        look::showcase(gui, atlas, atlas.get("unit", &unit.id), side);
        let mut sheet =
            Facts { realm: seen.realm(), text: &cx.text, atlas }.enemy(unit, seen.toughness());
        // A short screen leaves the rest to the encyclopedia.
        let all = screen.height() > 500.0 * gui.text_scale();
        sheet
            .matchups
            .iter_mut()
            .for_each(|(_, rows)| rows.retain(|row| all || row.good.is_some()));
        Sheet { picture: None, ..sheet.spelled_out() }.draw(
            gui,
            atlas,
            room.with_min_x(room.left() + 8.0),
        );

        let label = cx.text.get(if self.units.len() > 1 {
            Msg("bastion-next")
        } else {
            Msg("bastion-got-it")
        });
        let next = gui.button("next", button, Button::new(&label).bright(true).size(sizes.text));
        let right_click = gui.ctx().input(|it| it.pointer.button_pressed(PointerButton::Secondary));
        let back = cx.input.take_back() || (right_click && self.guard <= 0.0);
        if next && self.guard <= 0.0 {
            self.units.remove(0);
        }
        self.units.is_empty() || back
    }
}
