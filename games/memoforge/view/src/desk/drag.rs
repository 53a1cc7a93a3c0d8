//! Carrying a brick or an operand with the mouse or a finger.

use egui::{Pos2, Rect, Stroke, StrokeKind, vec2};
use memoforge_rules::bricks::Edit;
use memoforge_rules::{Input, Seen};
use quintette_shell::Cx;
use quintette_shell::input::Device;

use super::program::{Workbench, font};
use super::rows::Row;
use super::{Command, palette, picker};
use crate::art::glyphs::{self, Glyph};
use crate::art::palette::*;
use crate::look::key_side;
use crate::{sounds, words};

/// Further than egui lets a click travel.
const THRESHOLD: f32 = 8.0;

#[derive(Clone, Debug)]
pub enum Cargo {
    /// By its place in the palette.
    New(usize),
    Brick(usize),
    Operand(String),
}

pub struct Drag {
    cargo: Cargo,
    from: Pos2,
    at: Pos2,
    /// It is no longer a click.
    pub moving: bool,
}

impl Drag {
    pub fn lifted(&self) -> Option<usize> {
        if let (Cargo::Brick(at), true) = (&self.cargo, self.moving) { Some(*at) } else { None }
    }
}

impl Workbench {
    fn nearest_gap(&self, at: Pos2, suits: impl Fn(usize) -> bool) -> Option<usize> {
        let distance = |gap: &usize| (self.gaps[*gap].y - at.y).abs();
        (0..self.gaps.len())
            .filter(|gap| suits(*gap))
            .min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    /// What letting go here would do.
    fn edit_at(&self, drag: &Drag, seen: &Seen<'_>) -> Option<Edit> {
        let over_program = self.program.viewport().expand2(vec2(4.0, 24.0)).contains(drag.at);
        let edit = |gap: usize| match drag.cargo {
            Cargo::New(index) => {
                Edit::Insert { at: gap as u32, brick: seen.bench.palette[index].name().to_owned() }
            }
            _ => Edit::Move { from: drag.lifted().unwrap_or(0) as u32, to: gap as u32 },
        };
        let works = |gap| edit(gap).applied(seen.bricks, &seen.bench.palette).is_some();
        match &drag.cargo {
            Cargo::Operand(text) => {
                let (_, at, slot) = self.slots.iter().find(|it| it.0.contains(drag.at))?;
                Some(Edit::Fill { at: *at as u32, slot: *slot as u32, text: text.clone() })
            }
            Cargo::Brick(at) if self.palette.viewport().contains(drag.at) => {
                Some(Edit::Remove { at: *at as u32 })
            }
            _ if !over_program => None,
            Cargo::New(_) => self.nearest_gap(drag.at, works).map(edit),
            Cargo::Brick(_) => {
                self.nearest_gap(drag.at, |_| true).filter(|gap| works(*gap)).map(edit)
            }
        }
    }

    fn draw_drag(&self, cx: &Cx, drag: &Drag, edit: Option<&Edit>, seen: &Seen<'_>) {
        let (painter, key, viewport) =
            (cx.gui.painter(), key_side(&cx.gui), self.program.viewport());
        if drag.lifted().is_some() {
            let (bin, over) = (self.palette.viewport(), matches!(edit, Some(Edit::Remove { .. })));
            painter.rect_filled(bin, 6.0, if over { BRICK } else { NIGHT.gamma_multiply(0.9) });
            glyphs::draw(&cx.gui.pen().at(bin.center()).scaled(2.0), Glyph::Bin, CHALK);
        }
        match edit {
            Some(Edit::Insert { at: gap, .. } | Edit::Move { to: gap, .. }) => {
                let from = self.gaps[*gap as usize];
                let y = viewport.y_range().clamp(from.y);
                cx.gui.pen().line((from.x, y), (viewport.right() - 14.0, y), 5.0, CHALK);
            }
            Some(Edit::Fill { .. }) => {
                for (rect, ..) in self.slots.iter().filter(|it| it.0.contains(drag.at)) {
                    painter.rect_stroke(*rect, 5.0, Stroke::new(3.0, CHALK), StrokeKind::Middle);
                }
            }
            _ => {}
        }
        let corner = drag.at - vec2(key / 2.0, key / 2.0);
        match &drag.cargo {
            Cargo::New(index) => {
                let brick = &seen.bench.palette[*index];
                palette::tile(
                    painter,
                    Rect::from_min_size(corner, vec2(120.0, key)),
                    brick,
                    &words::brick(&cx.text, brick),
                    true,
                );
            }
            Cargo::Brick(at) => {
                seen.bricks.get(*at).inspect(|it| {
                    Row::new(it, viewport.width(), key, font(cx)).draw(painter, it, corner, None)
                });
            }
            Cargo::Operand(text) => picker::chip(
                painter,
                Rect::from_center_size(drag.at, vec2(picker::chip_width(text, key), key)),
                text,
                true,
            ),
        }
    }

    /// Follows the pointer, once this frame's handles, slots and gaps are known.
    pub fn drag(&mut self, cx: &mut Cx, seen: &Seen<'_>, commands: &mut Vec<Command>) {
        let (pressed, down, clicked, at) = cx.gui.ctx().input(|input| {
            let it = &input.pointer;
            (
                it.press_origin().filter(|_| it.primary_pressed()),
                it.primary_down(),
                it.primary_clicked(),
                it.interact_pos(),
            )
        });
        if let Some(from) = pressed {
            let handle = self.handles.iter().rfind(|it| it.0.contains(from));
            self.drag =
                handle.map(|it| Drag { cargo: it.1.clone(), from, at: from, moving: false });
        }
        // A click on no widget of the program takes the brick under it, or moves the cursor.
        if let Some(at) =
            at.filter(|it| clicked && commands.is_empty() && self.program.viewport().contains(*it))
        {
            commands.extend(match self.drag.as_ref().map(|it| &it.cargo) {
                Some(Cargo::Brick(at)) => Some(Command::Select(*at)),
                _ => self.nearest_gap(at + vec2(0.0, 8.0), |_| true).map(Command::Cursor),
            });
        }
        let Some(mut drag) = self.drag.take() else { return };
        drag.at = at.unwrap_or(drag.at);
        // A finger that goes up or down the palette is scrolling it.
        let offset = drag.at - drag.from;
        let scrolls = cx.input.device() == Device::Touch
            && matches!(drag.cargo, Cargo::New(_))
            && offset.x.abs() < 3.0 * THRESHOLD;
        if !drag.moving && offset.length() > THRESHOLD && !scrolls {
            drag.moving = true;
            cx.audio.play(&sounds::PICK);
        }
        let edit = self.edit_at(&drag, seen).filter(|_| drag.moving);
        if !down {
            let is_open = |at, slot| {
                self.picker.as_ref().is_some_and(|it| (it.at as u32, it.slot as u32) == (at, slot))
            };
            return commands.extend(edit.map(|edit| match edit {
                Edit::Fill { at, slot, text } if is_open(at, slot) => Command::Pick(text, true),
                edit => Command::Send(Input::Edit(edit)),
            }));
        }
        if drag.moving {
            self.draw_drag(cx, &drag, edit.as_ref(), seen);
            let calm = self.program.viewport().shrink(26.0);
            if calm.is_positive()
                && calm.x_range().contains(drag.at.x)
                && !matches!(drag.cargo, Cargo::Operand(_))
            {
                self.program.scroll_by(
                    (drag.at.y - calm.y_range().clamp(drag.at.y)).clamp(-40.0, 40.0) * 14.0 * cx.dt,
                );
            }
        }
        self.drag = Some(drag);
    }
}
