//! Shelves, their lockers, and what each holds.

use egui::{Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, pos2, vec2};
use memoforge_machine::{Cell, Content, Id, Picture, Shelf, State};
use quintette_shell::art::{Pen, rgb, rgba, shade};
use quintette_shell::{Cx, Msg};

use super::plan::{Area, LABEL_SIZE, LONGEST_LABEL, Lot, Plan, area_of, declaration};
use crate::art::glyphs::{self, Glyph};
use crate::art::palette::*;
use crate::art::spectacle;
use crate::{code, words};

/// A plan as it lies on screen.
#[derive(Clone, Copy)]
pub struct Floor<'a> {
    pub painter: &'a Painter,
    pub plan: &'a Plan,
    pub origin: Pos2,
    pub scale: f32,
    /// A target has none: any address will do.
    pub addresses: bool,
}

impl Floor<'_> {
    pub fn pen(&self) -> Pen<'_> {
        Pen::new(self.painter, self.origin, self.scale)
    }

    pub fn point(&self, at: Pos2) -> Pos2 {
        self.origin + at.to_vec2() * self.scale
    }

    pub fn rect(&self, rect: Rect) -> Rect {
        Rect::from_min_max(self.point(rect.min), self.point(rect.max))
    }

    fn write(&self, at: Pos2, anchor: Align2, text: &str, size: f32, colour: Color32) {
        code::write(self.painter, self.point(at), anchor, text, size * self.scale, colour);
    }

    pub fn dashed(&self, rect: Rect, colour: Color32) {
        let it = self.rect(rect);
        let corners =
            [it.left_top(), it.right_top(), it.right_bottom(), it.left_bottom(), it.left_top()];
        let dash = (5.0 * self.scale).max(2.0);
        self.painter.extend(Shape::dashed_line(
            &corners,
            Stroke::new(1.3, colour),
            dash,
            dash * 0.8,
        ));
    }

    /// A value as a crate, or as a tag if it is a pointer's.
    pub fn parcel(&self, rect: Rect, content: &Content) {
        let (fill, ink) = match content {
            Content::Undefined => (rgb(0x46597a), CHALK),
            Content::Character(0) => (ORANGE, INK),
            Content::Number(_) | Content::Character(_) => (CREAM, INK),
            Content::Null => (rgb(0x0a3c4a), POINTER),
            Content::Pointer { live: false, .. } => (CORAL, INK),
            Content::Pointer { .. } | Content::Function(_) => (POINTER, INK),
        };
        let is_crate = matches!(content, Content::Number(_) | Content::Character(_));
        let (radius, edge) = if is_crate { (3.0, WOOD) } else { (9.0, shade(fill, -0.3)) };
        self.painter.rect(
            self.rect(rect),
            radius * self.scale,
            fill,
            Stroke::new(1.6 * self.scale, edge),
            StrokeKind::Inside,
        );
        let text = match content {
            Content::Pointer { .. } if !self.addresses => {
                return self.pen().circle(rect.center(), 4.0, ink);
            }
            Content::Character(b' ') => "' '".to_owned(),
            Content::Character(_) => words::value(content)
                .replacen('\'', "", 1)
                .strip_suffix('\'')
                .unwrap_or_default()
                .to_owned(),
            _ => words::value(content),
        };
        self.write(
            rect.center(),
            Align2::CENTER_CENTER,
            &text,
            code::fitting(&text, 17.0, rect.width() - 5.0),
            ink,
        );
    }

    fn hatch(&self, rect: Rect) {
        let (it, step) = (self.rect(rect), 9.0 * self.scale);
        for along in (1..)
            .map(|line| line as f32 * step)
            .take_while(|along| *along < it.width() + it.height())
            .take(24)
        {
            let from =
                pos2(it.left() + along.min(it.width()), it.top() + (along - it.width()).max(0.0));
            let to =
                pos2(it.left() + (along - it.height()).max(0.0), it.top() + along.min(it.height()));
            self.painter.line_segment([from, to], Stroke::new(1.0, LINE.gamma_multiply(0.28)));
        }
    }

    fn locker(&self, rect: Rect, content: &Content, edge: Color32) {
        self.painter.rect(self.rect(rect), 2.0, NIGHT, Stroke::new(1.3, edge), StrokeKind::Middle);
        if *content == Content::Undefined {
            self.hatch(rect.shrink(2.0));
            self.write(rect.center(), Align2::CENTER_CENTER, "?", 18.0, LINE);
        } else {
            self.parcel(rect.shrink2(vec2(3.0, 5.0)), content);
        }
    }

    /// What is left of a freed block, or of a variable whose life has ended.
    pub fn ruin(&self, lot: &Lot) {
        self.dashed(lot.bounds, CORAL.gamma_multiply(0.8));
        let cross = self.rect(lot.bounds.shrink(6.0));
        for line in
            [[cross.left_top(), cross.right_bottom()], [cross.left_bottom(), cross.right_top()]]
        {
            self.painter.line_segment(line, Stroke::new(1.3, CORAL.gamma_multiply(0.5)));
        }
    }

    /// Small text on a patch of its own, so that it stays legible over an arrow.
    fn tag(&self, at: Pos2, anchor: Align2, text: &str, size: f32, colour: Color32) {
        let galley =
            self.painter.layout_no_wrap(text.to_owned(), code::font(size * self.scale), colour);
        let bounds = anchor.anchor_size(self.point(at), galley.size());
        self.painter.rect_filled(
            bounds.shrink2(vec2(0.0, 1.5 * self.scale)),
            0.0,
            rgba(0x1a4479, 215),
        );
        self.painter.galley(bounds.min, galley, colour);
    }

    fn label(&self, cx: &Cx, shelf: &Shelf, lot: &Lot) {
        for (cell, rect) in lot.lockers.iter().filter(|_| shelf.state != State::Freed) {
            let (text, colour) = match cell.path.trim_start_matches(['-', '>', '.']) {
                "" if self.addresses => {
                    (words::address(shelf.address), POINTER.gamma_multiply(0.85))
                }
                "" => continue,
                path => (path.to_owned(), LINE),
            };
            self.tag(
                rect.center_bottom() + vec2(0.0, 1.5),
                Align2::CENTER_TOP,
                &text,
                code::fitting(&text, 10.5, rect.width()),
                colour,
            );
        }
        let corner = lot.bounds.left_top() - vec2(0.0, 1.5);
        let plain = |text: String, colour| {
            let font = egui::FontId::proportional(code::font(11.5 * self.scale).size);
            self.painter.text(self.point(corner), Align2::LEFT_BOTTOM, text, font, colour);
        };
        match shelf.state {
            State::Freed => plain(cx.text.get(Msg("memoforge-freed")), CORAL),
            State::Lost(_) => plain(cx.text.get(Msg("memoforge-lost")), LEAK),
            _ if shelf.name.is_empty() && self.addresses => {
                self.tag(
                    corner,
                    Align2::LEFT_BOTTOM,
                    &words::address(shelf.address),
                    11.0,
                    POINTER.gamma_multiply(0.85),
                );
            }
            _ if shelf.name.is_empty() && lot.type_name.is_empty() => {}
            _ if shelf.name.is_empty() => {
                self.tag(corner, Align2::LEFT_BOTTOM, &lot.type_name, 11.0, LINE)
            }
            _ => {
                let parts = declaration(shelf);
                let gap = if parts[0].ends_with(['*', ' ']) { 0.0 } else { 0.5 };
                let size = code::fitting(
                    &parts.concat(),
                    LABEL_SIZE,
                    LONGEST_LABEL.max(lot.bounds.width()) + 4.0,
                );
                let mut at = corner;
                for (part, colour, gap) in
                    [(parts[0], LINE, gap), (parts[1], AMBER, 0.0), (parts[2], LINE, 0.0)]
                        .into_iter()
                        .filter(|it| !it.0.is_empty())
                {
                    self.tag(at, Align2::LEFT_BOTTOM, part, size, colour);
                    at.x += code::width(part, size) + gap * size;
                }
            }
        }
    }

    /// `held` gives what a locker shows in place of its content, until a value is put into it.
    fn shelf(&self, cx: &Cx, shelf: &Shelf, lot: &Lot, held: Option<&(Id, u32, Content)>) {
        if shelf.state == State::Freed {
            return self.ruin(lot);
        }
        let edge = if matches!(shelf.state, State::Lost(_)) { LEAK } else { LINE };
        for (Cell { offset, size, .. }, rect) in &lot.lockers {
            let own = shelf
                .cells
                .iter()
                .find(|it| it.offset == *offset && it.size == *size)
                .map(|it| &it.content);
            let held = held.filter(|(id, at, _)| *id == shelf.id && at == offset).map(|it| &it.2);
            self.locker(*rect, held.or(own).unwrap_or(&Content::Undefined), edge);
        }
        if let Some((_, rect)) =
            lot.lockers.last().filter(|(cell, _)| cell.offset + cell.size + 7 < shelf.size)
        {
            self.write(rect.right_center() + vec2(2.0, 0.0), Align2::LEFT_CENTER, "…", 16.0, CHALK);
        }
        match shelf.state {
            State::Lost(_) => {
                spectacle::ooze(&self.pen(), lot.bounds, cx.gui.time() * cx.gui.motion())
            }
            State::ReadOnly => glyphs::draw(
                &self.pen().at(lot.bounds.right_top() - vec2(6.0, 9.0)).scaled(0.6),
                Glyph::Padlock,
                AMBER,
            ),
            _ => {}
        }
    }

    pub fn areas(&self, cx: &Cx, picture: &Picture, depth: Option<u32>) {
        for (area, rect) in &self.plan.areas {
            let used = *area == Area::Heap || picture.shelves.iter().any(|it| area_of(it) == *area);
            if !self.painter.clip_rect().intersects(self.rect(*rect)) {
                continue;
            }
            let (zone, name, tint) = match area {
                Area::Frame(_, name) => (Msg("memoforge-zone-stack"), name.as_str(), LINE),
                Area::Statics => (Msg("memoforge-zone-statics"), "", AMBER),
                Area::Heap => (Msg("memoforge-zone-heap"), "", ORANGE),
            };
            let running = matches!(area, Area::Frame(it, _) if Some(*it) == depth) && used;
            let strength = if running {
                1.0
            } else if used {
                0.55
            } else {
                0.2
            };
            let edge = Stroke::new(if running { 1.8 } else { 1.0 }, tint.gamma_multiply(strength));
            self.painter.rect(
                self.rect(*rect),
                5.0,
                tint.gamma_multiply(0.11 * strength),
                edge,
                StrokeKind::Inside,
            );
            let font = egui::FontId::proportional(code::font(11.0 * self.scale).size);
            let corner = self.point(rect.right_top() + vec2(-7.0, 3.0));
            self.painter.text(
                corner,
                Align2::RIGHT_TOP,
                cx.text.get(zone),
                font,
                tint.gamma_multiply(strength.max(0.4) + 0.2),
            );
            if !name.is_empty() {
                self.write(
                    rect.min + vec2(8.0, 2.0),
                    Align2::LEFT_TOP,
                    &format!("{name}()"),
                    11.5,
                    CHALK.gamma_multiply(0.3 + 0.7 * strength),
                );
            }
        }
    }

    /// The pointers in the lockers at the addresses `lit` are being followed.
    pub fn shelves(
        &self,
        cx: &Cx,
        picture: &Picture,
        held: Option<&(Id, u32, Content)>,
        lit: &[u64],
    ) {
        let placed =
            picture.shelves.iter().filter_map(|it| Some((it, self.plan.lots.get(&it.id)?)));
        let seen = placed.filter(|(_, lot)| {
            self.painter.clip_rect().intersects(self.rect(lot.bounds.expand(30.0)))
        });
        seen.clone().for_each(|(shelf, lot)| self.shelf(cx, shelf, lot, held));
        let heads = self.arrows(picture, held, lit);
        seen.for_each(|(shelf, lot)| self.label(cx, shelf, lot));
        self.painter.extend(heads);
    }

    /// Rings a locker that differs, with a cross if it is the one that is `wrong`.
    pub fn flag(&self, id: Id, offset: u32, colour: Color32, wrong: bool) {
        let Some(rect) = self.plan.locker(id, offset.into()) else { return };
        self.painter.rect_stroke(
            self.rect(rect),
            3.0,
            Stroke::new(3.0, colour),
            StrokeKind::Middle,
        );
        if wrong {
            let badge = self.pen().at(rect.right_top());
            badge.circle(Pos2::ZERO, 8.0, colour);
            glyphs::draw(&badge.scaled(0.5), Glyph::Cross, INK);
        }
    }
}
