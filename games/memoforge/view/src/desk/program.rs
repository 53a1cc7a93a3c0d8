//! The program: its bricks, one under the other.

use egui::{Align2, Rect, Stroke, StrokeKind, pos2, vec2};
use memoforge_rules::Seen;
use memoforge_rules::bricks::{Brick, Kind, depths, span};
use quintette_shell::gui::Text;
use quintette_shell::input::Device;
use quintette_shell::{Cx, Msg};

use super::Command;
use super::drag::{Cargo, Drag};
use super::picker::Picker;
use super::rows::{self, END_HEIGHT, INDENT, Row};
use crate::art::palette::*;
use crate::code;
use crate::look::{self, is_roomy, key_side};
use crate::pane::{BAR, Pane};

/// For the bricks' numbers.
const GUTTER: f32 = 24.0;
const SPACING: f32 = 3.0;

/// How the program is being handled. The program itself is the rules'.
pub struct Workbench {
    /// The line before which a tapped brick goes.
    pub cursor: usize,
    pub selected: Option<usize>,
    pub focused: Option<usize>,
    pub picker: Option<Picker>,
    /// A brick to scroll to, and the one that was last marked.
    pub reveal: Option<usize>,
    marked: Option<usize>,
    pub palette: Pane,
    pub program: Pane,
    pub drag: Option<Drag>,
    /// This frame's: what can be picked up, each slot, each line, and the height of each gap.
    pub handles: Vec<(Rect, Cargo)>,
    pub slots: Vec<(Rect, usize, usize)>,
    pub gaps: Vec<egui::Pos2>,
}

pub fn font(cx: &Cx) -> f32 {
    (if is_roomy(&cx.gui) { 15.0 } else { 14.0 }) * (0.6 + 0.4 * cx.gui.text_scale())
}

impl Workbench {
    pub fn new(cursor: usize) -> Self {
        let (selected, focused, picker, reveal, marked, drag, handles, slots, gaps) =
            Default::default();
        let (palette, program) = (Pane::new("palette"), Pane::new("program"));
        Self {
            cursor,
            selected,
            focused,
            picker,
            reveal,
            marked,
            palette,
            program,
            drag,
            handles,
            slots,
            gaps,
        }
    }

    /// `marked` is the brick that is running, or with the flag, the one that has failed.
    pub fn show_program(
        &mut self,
        cx: &mut Cx,
        rect: Rect,
        seen: &Seen<'_>,
        marked: Option<(usize, bool)>,
        commands: &mut Vec<Command>,
    ) {
        cx.gui.plain_panel(rect);
        if std::mem::replace(&mut self.marked, marked.map(|it| it.0)) != self.marked {
            self.reveal = self.marked.or(self.reveal);
        }
        let scrolls = cx.input.device() == Device::Touch && self.drag.is_none();
        let corner = self.program.begin(&mut cx.gui, rect.shrink(2.0), scrolls);
        let (key, font, width) = (key_side(&cx.gui), font(cx), rect.width() - GUTTER - BAR - 6.0);
        let opening = seen.bench.function.as_ref().map_or("int main(void)", |it| &it.text);
        let heading = code::coloured(
            cx.gui.painter(),
            opening,
            code::fitting(opening, font - 1.0, rect.width() - 24.0).max(11.5),
            rect.width() - 20.0,
        );
        let mut top = corner.y + 10.0 + heading.size().y;
        cx.gui.painter().galley(corner + vec2(8.0, 5.0), heading, CHALK);

        let mut bricks = seen.bricks.to_vec();
        self.picker.iter().for_each(|it| bricks[it.at].slots[it.slot].clone_from(&it.text));
        let (depths, mut open) = (depths(&bricks).unwrap_or_default(), Vec::new());
        let lifted = self
            .drag
            .as_ref()
            .and_then(|it| it.lifted())
            .filter(|at| *at < bricks.len())
            .map(|at| span(&bricks, at))
            .unwrap_or_default();
        (self.focused, self.gaps) = (None, Vec::new());
        for (at, (brick, depth)) in bricks.iter().zip(depths).enumerate() {
            let (indent, closes) =
                (INDENT * depth as f32, matches!(brick.kind, Kind::End | Kind::Else));
            let left = corner.x + GUTTER + indent;
            let hollow =
                if closes && (bricks[at - 1].kind.opens() || bricks[at - 1].kind == Kind::Else) {
                    key * 0.6
                } else {
                    0.0
                };
            self.gaps.push(pos2(left + INDENT * f32::from(closes), top + (hollow - SPACING) / 2.0));
            top += hollow;
            cx.gui.set_opacity(if lifted.contains(&at) { 0.3 } else { 1.0 });
            if let Some((from, colour)) = open.pop_if(|_| closes) {
                cx.gui.painter().rect_filled(
                    Rect::from_x_y_ranges(left..=left + INDENT - 4.0, from..=top + 8.0),
                    0.0,
                    colour,
                );
                if brick.kind == Kind::End {
                    rows::body(
                        cx.gui.painter(),
                        Rect::from_min_size(pos2(left, top), vec2(70.0, END_HEIGHT)),
                        colour,
                    );
                    top += END_HEIGHT + SPACING;
                    continue;
                }
            }
            let row = Row::new(brick, width - indent, key, font);
            let bounds = Rect::from_min_size(pos2(left, top), row.size);
            let number = bricks[..=at].iter().filter(|it| it.kind != Kind::End).count();
            self.brick(
                cx,
                (at, number, brick),
                &row,
                bounds,
                marked.filter(|it| it.0 == at).map(|it| it.1),
                commands,
            );
            if let Some(cost @ 2..) =
                seen.costs.map(|it| it[at]).filter(|_| bounds.right() + 24.0 < rect.right() - BAR)
            {
                code::write(
                    cx.gui.painter(),
                    bounds.right_center() + vec2(4.0, 0.0),
                    Align2::LEFT_CENTER,
                    &format!("×{cost}"),
                    11.0,
                    LINE,
                );
            }
            open.extend(
                (brick.kind.opens() || closes)
                    .then(|| (bounds.bottom() - 6.0, rows::dress(brick).1)),
            );
            top += row.size.y + SPACING;
        }
        cx.gui.set_opacity(1.0);
        self.gaps.push(pos2(corner.x + GUTTER, top - SPACING / 2.0));
        if bricks.is_empty() {
            let room =
                Rect::from_min_size(pos2(corner.x + GUTTER, top + 4.0), vec2(width, key + 12.0));
            cx.gui.painter().rect_stroke(
                room,
                6.0,
                Stroke::new(1.0, LINE.gamma_multiply(0.5)),
                StrokeKind::Inside,
            );
            cx.gui.text(
                room.shrink(4.0),
                Text::new(&cx.text.get(Msg("memoforge-drop-here")), 14.0).colour(LINE),
            );
        } else if let Some(gap) = self
            .gaps
            .get(self.cursor)
            .filter(|_| self.drag.is_none() && self.picker.is_none() && marked.is_none())
        {
            let pen = cx.gui.pen().at(*gap);
            pen.line((0.0, 0.0), (44.0, 0.0), 2.0, CHALK);
            pen.polygon([(-9.0, -5.0), (-9.0, 5.0), (-1.0, 0.0)], CHALK);
        }
        self.program.end(&mut cx.gui, top - corner.y + key * 0.8);
    }

    fn brick(
        &mut self,
        cx: &mut Cx,
        (at, count, brick): (usize, usize, &Brick),
        row: &Row<'_>,
        bounds: Rect,
        failed: Option<bool>,
        commands: &mut Vec<Command>,
    ) {
        let (viewport, shift) = (self.program.viewport(), bounds.min.to_vec2());
        let editing = self.picker.as_ref().filter(|it| it.at == at).map(|it| (it.slot, it.caret));
        if self.reveal.take_if(|it| *it == at).is_some() || editing.is_some() {
            self.program.reveal(bounds.expand2(vec2(0.0, 14.0)));
        }
        let number = pos2(viewport.left() + GUTTER / 2.0, bounds.top() + row.grip.height() / 2.0);
        if bounds.intersects(viewport) {
            let lit = failed.map(|failed| if failed { cx.gui.signals().bad } else { AMBER });
            if let Some(colour) = lit {
                let band = Rect::from_x_y_ranges(viewport.x_range(), bounds.y_range().expand(2.0));
                cx.gui.painter().rect_filled(band, 0.0, colour.gamma_multiply(0.35));
                cx.gui.pen().at(number).polygon(
                    [(-11.0, -10.0), (4.0, -10.0), (12.0, 0.0), (4.0, 10.0), (-11.0, 10.0)],
                    colour,
                );
            }
            code::write(
                cx.gui.painter(),
                number,
                Align2::CENTER_CENTER,
                &count.to_string(),
                11.5,
                if lit.is_some() { INK } else { LINE },
            );
            row.draw(cx.gui.painter(), brick, bounds.min, editing);
        }
        if self.selected == Some(at) {
            cx.gui.painter().rect_stroke(
                bounds,
                6.0,
                Stroke::new(3.0, POINTER),
                StrokeKind::Outside,
            );
        }
        let (grip, line) = (row.grip.translate(shift), brick.line());
        let held = if cx.input.device() == Device::Touch { grip } else { bounds };
        self.handles.push((held.intersect(viewport), Cargo::Brick(at)));
        let slots = row.slots().map(|(slot, rect)| {
            (format!("slot-{at}-{slot}"), rect.translate(shift), Command::Open(at, slot))
        });
        for (name, rect, command) in
            [(format!("brick-{at}"), grip, Command::Select(at))].into_iter().chain(slots)
        {
            if let Command::Open(at, slot) = command {
                self.slots.push((rect.intersect(viewport), at, slot));
            }
            let touched = cx.gui.area(&name, rect, &line);
            if touched.focused {
                self.focused = Some(at);
                look::focus_ring(&cx.gui, rect.shrink2(vec2(0.0, 1.0)));
            }
            let clicked = cx
                .gui
                .ctx()
                .input(|it| it.pointer.interact_pos().filter(|_| it.pointer.primary_clicked()));
            let caret = match (&command, clicked) {
                (Command::Open(_, slot), Some(at)) => row.caret_at(brick, *slot, at.x - shift.x),
                _ => None,
            };
            commands.extend(
                [command].into_iter().chain(caret.map(Command::Caret)).filter(|_| touched.chosen),
            );
        }
    }
}
