//! The bricks on offer.

use egui::{Align2, Painter, Rect, vec2};
use memoforge_rules::Seen;
use memoforge_rules::bricks::{Brick, Kind};
use quintette_shell::Cx;
use quintette_shell::art::{Pen, shade};
use quintette_shell::input::Device;

use super::Command;
use super::drag::Cargo;
use super::program::Workbench;
use super::rows::{body, dress};
use crate::art::glyphs;
use crate::art::palette::*;
use crate::look::{self, key_side};
use crate::pane::BAR;
use crate::{code, words};

pub fn tile(painter: &Painter, rect: Rect, brick: &Brick, label: &str, lit: bool) {
    let (glyph, colour) = dress(brick);
    body(painter, rect, shade(colour, 0.25 * f32::from(lit)));
    glyphs::draw(&Pen::new(painter, rect.left_center() + vec2(14.0, -1.0), 0.8), glyph, INK);
    let (at, room) = (rect.left_center() + vec2(27.0, -1.0), rect.width() - 30.0);
    if matches!(
        brick.kind,
        Kind::Declare | Kind::Assign | Kind::Increment | Kind::Decrement | Kind::Do
    ) {
        let size = code::font(code::fitting(label, 14.0, room * 1.12)).size;
        painter.text(at, Align2::LEFT_CENTER, label, egui::FontId::proportional(size), INK);
    } else if let Some(cut) = label.rfind('_').filter(|_| code::fitting(label, 14.0, room) < 10.5) {
        let lines = format!("{}\n{}", &label[..=cut], &label[cut + 1..]);
        code::write(
            painter,
            at,
            Align2::LEFT_CENTER,
            &lines,
            code::fitting(&label[..=cut], 10.5, room),
            INK,
        );
    } else {
        code::write(painter, at, Align2::LEFT_CENTER, label, code::fitting(label, 14.0, room), INK);
    }
}

impl Workbench {
    pub fn show_palette(
        &mut self,
        cx: &mut Cx,
        rect: Rect,
        seen: &Seen<'_>,
        commands: &mut Vec<Command>,
    ) {
        (self.handles, self.slots) = Default::default();
        cx.gui.plain_panel(rect);
        let scrolls =
            cx.input.device() == Device::Touch && self.drag.as_ref().is_none_or(|it| !it.moving);
        let (corner, key) =
            (self.palette.begin(&mut cx.gui, rect.shrink(2.0), scrolls), key_side(&cx.gui));
        let height = seen.bench.palette.len() as f32 * (key + 4.0) + 4.0;
        let width =
            rect.width() - 12.0 - if height > rect.height() - 4.0 { BAR - 3.0 } else { 0.0 };
        for (index, brick) in seen.bench.palette.iter().enumerate() {
            let place = Rect::from_min_size(
                corner + vec2(4.0, 4.0 + index as f32 * (key + 4.0)),
                vec2(width, key),
            );
            let label = words::brick(&cx.text, brick);
            let touched = cx.gui.area(&format!("palette-{index}"), place, &label);
            if place.intersects(rect) {
                tile(cx.gui.painter(), place, brick, &label, touched.focused);
            }
            if touched.focused {
                look::focus_ring(&cx.gui, place);
            }
            self.handles.push((place.intersect(rect), Cargo::New(index)));
            commands.extend(touched.chosen.then(|| Command::Add(brick.name().to_owned())));
        }
        self.palette.end(&mut cx.gui, height);
    }
}
