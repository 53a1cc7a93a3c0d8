//! How a brick looks, and where its parts lie.

use egui::{Align2, Color32, Painter, Pos2, Rect, Stroke, StrokeKind, Vec2, pos2, vec2};
use memoforge_rules::bricks::{Brick, Kind, Part};
use quintette_shell::art::{Pen, rgb, shade};

use crate::art::glyphs::{self, Glyph};
use crate::art::palette::*;
use crate::code;
use crate::look::flow;

pub const INDENT: f32 = 13.0;
pub const END_HEIGHT: f32 = 13.0;
const SLOT_PADDING: f32 = 10.0;

pub fn dress(brick: &Brick) -> (Glyph, Color32) {
    let (moves, counts, chooses, repeats, calls) =
        (rgb(0xffd27a), rgb(0xf7e08c), rgb(0xffa58c), rgb(0xa6e3a1), rgb(0xb9d4ff));
    match (brick.kind, &*brick.function) {
        (Kind::Declare, _) => (Glyph::Declare, rgb(0xe6c49c)),
        (Kind::Assign, _) => (Glyph::Assign, moves),
        (Kind::Increment, _) => (Glyph::Increment, counts),
        (Kind::Decrement, _) => (Glyph::Decrement, counts),
        (Kind::If, _) => (Glyph::If, chooses),
        (Kind::Else | Kind::End, _) => (Glyph::Else, chooses),
        (Kind::While | Kind::For, _) => (Glyph::Loop, repeats),
        (Kind::Break | Kind::Continue, _) => (Glyph::Leave, repeats),
        (Kind::Return, _) => (Glyph::Return, rgb(0xf7b3d2)),
        (_, "malloc") => (Glyph::Allocate, rgb(0xffb066)),
        (_, "free") => (Glyph::Free, rgb(0xffb066)),
        (_, name) if name.contains("put") => (Glyph::Print, calls),
        _ => (Glyph::Call, calls),
    }
}

pub fn body(painter: &Painter, rect: Rect, colour: Color32) {
    painter.rect_filled(rect, 6.0, shade(colour, -0.4));
    painter.rect_filled(rect.with_max_y(rect.bottom() - 2.0), 6.0, colour);
}

/// A brick laid out from the origin.
pub struct Row<'a> {
    pub size: Vec2,
    pub grip: Rect,
    /// Each with the size of its text.
    parts: Vec<(Part<'a>, Rect, f32)>,
}

impl<'a> Row<'a> {
    /// It shrinks a little to stay on one line, and then wraps.
    pub fn new(brick: &'a Brick, width: f32, key: f32, font: f32) -> Self {
        let room = (width - key - 8.0).max(60.0);
        let parts = brick.parts(true);
        let text = |part: &Part<'a>| match *part {
            Part::Fixed(text) => text.trim_end_matches(" {").trim_start_matches("} "),
            Part::Slot(slot) => &brick.slots[slot],
        };
        let measure = |part: &Part<'a>, font: f32| match part {
            Part::Fixed(_) => code::width(text(part).trim(), font) + font * 0.4,
            Part::Slot(_) => {
                (code::width(text(part), font) + SLOT_PADDING).max(key).min(room - 18.0)
            }
        };
        let total = |font: f32| parts.iter().map(|it| measure(it, font)).sum::<f32>();
        let font = [1.0, 0.92, 0.84, 0.77]
            .map(|it| it * font)
            .into_iter()
            .find(|it| total(*it) <= room)
            .unwrap_or(font * 0.88);
        let places = flow(
            parts.iter().map(|it| measure(it, font)),
            room + 12.0 * f32::from(total(font) <= room + 12.0),
            key,
            0.0,
        );
        let place = |(part, at): (&Part<'a>, Vec2)| {
            let rect = Rect::from_min_size(pos2(key, 0.0) + at, vec2(measure(part, font), key));
            let shown =
                if let Part::Fixed(_) = part { Part::Fixed(text(part).trim()) } else { *part };
            (shown, rect, code::fitting(text(part).trim(), font, room - 18.0 - SLOT_PADDING))
        };
        let parts = Vec::from_iter(parts.iter().zip(places).map(place));
        let size = parts.iter().fold(Vec2::splat(key), |size, it| size.max(it.1.max.to_vec2()))
            + vec2(4.0, 0.0);
        Self { size, grip: Rect::from_min_size(Pos2::ZERO, Vec2::splat(key)), parts }
    }

    pub fn slots(&self) -> impl Iterator<Item = (usize, Rect)> {
        self.parts.iter().filter_map(|(part, rect, _)| {
            if let Part::Slot(slot) = part { Some((*slot, *rect)) } else { None }
        })
    }

    /// The byte of a slot's text that is nearest to `x`.
    pub fn caret_at(&self, brick: &Brick, slot: usize, x: f32) -> Option<usize> {
        let ((_, rect, font), text) =
            (self.parts.iter().find(|it| it.0 == Part::Slot(slot))?, &brick.slots[slot]);
        let size = code::font(*font).size;
        let letters =
            (x - rect.center().x + code::width(text, size) / 2.0) / (size * code::ADVANCE);
        text.char_indices().nth(letters.round() as usize).map(|(at, _)| at)
    }

    /// `caret` is in a slot, so many bytes in.
    pub fn draw(
        &self,
        painter: &Painter,
        brick: &Brick,
        corner: Pos2,
        caret: Option<(usize, usize)>,
    ) {
        let ((glyph, colour), shift) = (dress(brick), corner.to_vec2());
        body(painter, Rect::from_min_size(corner, self.size), colour);
        glyphs::draw(
            &Pen::new(painter, self.grip.center() + shift - vec2(0.0, 1.0), 0.85),
            glyph,
            INK,
        );
        for (part, rect, font) in &self.parts {
            let rect = rect.translate(shift - vec2(0.0, 1.0));
            let slot = match *part {
                Part::Slot(slot) => slot,
                Part::Fixed(text) => {
                    code::write(painter, rect.center(), Align2::CENTER_CENTER, text, *font, INK);
                    continue;
                }
            };
            let (text, hole) = (&brick.slots[slot], rect.shrink2(vec2(0.0, 4.0)));
            let caret = caret.filter(|it| it.0 == slot).map(|it| it.1);
            let fill = if text.is_empty() && caret.is_none() {
                shade(colour, if brick.may_be_empty(slot) { -0.15 } else { -0.5 })
            } else {
                DEEP
            };
            let edge = if caret.is_some() { Stroke::new(2.0, CHALK) } else { Stroke::NONE };
            painter.rect(hole, 5.0, fill, edge, StrokeKind::Middle);
            let galley = code::coloured(painter, text, *font, f32::INFINITY);
            let start = hole.center() - galley.size() / 2.0;
            if !text.is_empty() {
                painter.galley(start, galley, CHALK);
            }
            if let Some(caret) = caret {
                let x = start.x + code::width(&text[..caret], code::font(*font).size);
                painter.vline(x, hole.y_range().shrink(4.0), Stroke::new(1.5, AMBER));
            } else if text.is_empty() && !brick.may_be_empty(slot) {
                code::write(painter, hole.center(), Align2::CENTER_CENTER, "?", *font, CREAM);
            }
        }
    }
}
