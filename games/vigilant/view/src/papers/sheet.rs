//! Print on paper, in rows that focus can walk through so that a long page scrolls.

use egui::epaint::TextShape;
use egui::{Color32, FontId, Pos2, Rect, Stroke, vec2};
use quintette_shell::art::{Pen, rgba};
use quintette_shell::gui::{Gui, List, Text};
use quintette_shell::lang::fonts;
use quintette_shell::{Cx, Msg};

use crate::look::{self, FAINT_PRINT, PRINT};

const LEAST_ROW: f32 = 38.0;
pub const RULE: Color32 = rgba(0x6a6452, 110);

pub fn print(words: &str) -> Text<'_> {
    Text::new(words, 16.0).left().colour(PRINT)
}

pub fn faint(words: &str) -> Text<'_> {
    Text::new(words, 14.0).left().colour(FAINT_PRINT)
}

pub fn typed(words: &str) -> Text<'_> {
    Text::new(words, 14.5).typed().left().colour(PRINT)
}

/// A bare leaf, a little soiled towards its edges and creased where it was folded.
pub fn leaf(gui: &Gui, rect: Rect, colour: Color32) {
    let painter = gui.painter();
    painter.add(
        egui::Shadow { offset: [0, 5], blur: 18, spread: 2, color: rgba(0, 130) }.as_shape(rect, 0),
    );
    painter.rect_filled(rect, 1.0, colour);
    let (soil, clean) = (rgba(0x6a4c1c, 34), Color32::TRANSPARENT);
    look::wash(gui, rect.with_max_x(rect.left() + 26.0), [soil, clean, soil, clean]);
    look::wash(gui, rect.with_min_x(rect.right() - 26.0), [clean, soil, clean, soil]);
    look::wash(gui, rect.with_min_y(rect.bottom() - 30.0), [clean, clean, soil, soil]);
    let (fold, shade) = (rect.top() + rect.height() * 0.52, rgba(0x6a4c1c, 18));
    look::wash(gui, rect.with_min_y(fold - 22.0).with_max_y(fold), [clean, clean, shade, shade]);
}

/// A rubber stamp, askew.
pub fn stamp(gui: &Gui, at: Pos2, words: String, colour: Color32) {
    const ANGLE: f32 = -0.16;
    let colour = colour.gamma_multiply(0.8);
    let galley = gui.painter().layout_no_wrap(words, FontId::new(20.0, fonts::heavy()), colour);
    let (half, pen) = (galley.size() / 2.0, gui.pen().at(at).turned(ANGLE));
    for (margin, width) in [(vec2(8.0, 1.0), 1.0), (vec2(12.0, 5.0), 2.5)] {
        let corners =
            [(0.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0), (0.0, -1.0)];
        pen.path(
            corners.map(|it| (egui::Vec2::from(it) * (half + margin)).to_pos2()),
            width,
            colour,
        );
    }
    gui.painter()
        .add(TextShape::new(pen.to_screen((-half).to_pos2()), galley, colour).with_angle(ANGLE));
}

pub struct Sheet {
    list: List,
    rows: usize,
    least_height: f32,
}

impl Sheet {
    pub fn begin(cx: &mut Cx, sheet: Rect) -> Self {
        let margin = (sheet.width() * 0.03 - 6.0).clamp(2.0, 18.0);
        Self {
            list: cx.gui.begin_list(sheet.shrink2(vec2(margin, 4.0))),
            rows: 0,
            least_height: LEAST_ROW,
        }
    }

    /// Spreads a table over the page.
    pub fn with_rows_of(self, height: f32) -> Self {
        Self { least_height: height.max(LEAST_ROW), ..self }
    }

    pub fn width(&self) -> f32 {
        self.list.width()
    }

    pub fn is_narrow(&self) -> bool {
        self.width() < 560.0
    }

    /// A row that the caller fills. `label` is what a screen reader says.
    pub fn blank(&mut self, cx: &mut Cx, height: f32, label: &str) -> Rect {
        let row = self.list.row(height.max(self.least_height));
        self.rows += 1;
        if cx.gui.area(&format!("row-{}", self.rows), row, label).focused {
            cx.gui.painter().vline(row.left() - 3.0, row.y_range(), (2.5, FAINT_PRINT));
        }
        row
    }

    /// Cells side by side up to the right margin, each with its share of the width, over a ruled line
    /// if asked. Returns the row.
    pub fn row(
        &mut self,
        cx: &mut Cx,
        cells: &[(f32, Text<'_>)],
        label: &str,
        ruled: bool,
    ) -> Rect {
        let (width, gap) = (self.width(), 14.0);
        let heights = cells.iter().map(|(share, text)| cx.gui.measure(text, width * share - gap).y);
        let row = self.blank(cx, heights.fold(0.0, f32::max), label);
        let mut left = row.right() - width * cells.iter().map(|cell| cell.0).sum::<f32>();
        for (share, text) in cells {
            cx.gui.text(
                row.with_min_x(left + 4.0).with_max_x(left + width * share - gap + 4.0),
                *text,
            );
            left += width * share;
        }
        if ruled {
            cx.gui.painter().hline(row.x_range(), row.bottom() + 4.0, Stroke::new(1.0, RULE));
        }
        row
    }

    /// A ruled row of a form: a heading, and what stands beside it or, on a narrow page, under it.
    pub fn entry(&mut self, cx: &mut Cx, heading: Text<'_>, text: Text<'_>, label: &str) -> Rect {
        if self.width() > 340.0 * cx.gui.text_scale() {
            return self.row(cx, &[(0.25, heading), (0.75, text)], label, true);
        }
        let row = self.stacked(cx, [heading, text], label);
        cx.gui.painter().hline(row.x_range(), row.bottom() + 4.0, Stroke::new(1.0, RULE));
        row
    }

    /// Two texts, one under the other.
    pub fn stacked(&mut self, cx: &mut Cx, texts: [Text<'_>; 2], label: &str) -> Rect {
        let [upper, lower] = texts.map(|text| cx.gui.measure(&text, self.width() - 14.0).y);
        let row = self.blank(cx, upper + lower, label);
        let inside = row.with_min_x(row.left() + 4.0).with_max_x(row.right() - 10.0);
        let (top, bottom) = inside.split_top_bottom_at_fraction(upper / (upper + lower));
        cx.gui.text(top, texts[0]);
        cx.gui.text(bottom, texts[1]);
        row
    }

    /// The head of a document: an emblem, who it is from, and what it is.
    pub fn letterhead(
        &mut self,
        cx: &mut Cx,
        emblem: &dyn Fn(Pen<'_>),
        [from, about]: [&str; 2],
        ink: Color32,
    ) {
        let texts = [Text::new(from, 21.0).heavy().left().colour(ink).fixed(), faint(about)];
        let [upper, lower] = texts.map(|text| cx.gui.measure(&text, self.width() - 70.0).y);
        let row = self.blank(cx, (upper + lower).max(52.0), &format!("{from}: {about}"));
        emblem(cx.gui.pen().at(row.left_center() + vec2(28.0, 0.0)));
        let inside = row.with_min_x(row.left() + 66.0).with_max_x(row.right() - 4.0);
        let (top, bottom) = inside.split_top_bottom_at_fraction(upper / (upper + lower));
        cx.gui.text(top, texts[0]);
        cx.gui.text(bottom, texts[1]);
        for (below, width) in [(2.0, 2.0), (5.5, 0.8)] {
            cx.gui.painter().hline(row.x_range(), row.bottom() + below, (width, ink));
        }
        self.list.row(0.0);
    }

    pub fn title(&mut self, cx: &mut Cx, words: &str) {
        let row = self.row(
            cx,
            &[(1.0, Text::new(words, 21.0).left().heavy().colour(PRINT))],
            words,
            false,
        );
        cx.gui.painter().hline(row.x_range(), row.bottom() + 3.0, Stroke::new(2.0, PRINT));
    }

    pub fn paragraph(&mut self, cx: &mut Cx, words: &str) {
        self.row(cx, &[(1.0, print(words))], words, false);
    }

    pub fn typed(&mut self, cx: &mut Cx, words: &str) {
        self.row(cx, &[(1.0, typed(words))], words, false);
    }

    /// Something written in by hand.
    pub fn note(&mut self, cx: &mut Cx, message: Msg, ink: Color32) {
        let words = cx.text.get(message);
        self.row(cx, &[(1.0, Text::new(&words, 15.0).left().heavy().colour(ink))], &words, false);
    }

    /// Room for a widget of the caller's own.
    pub fn space(&mut self, height: f32) -> Rect {
        self.list.row(height)
    }

    /// Returns the height of a page that holds it all.
    pub fn end(self, cx: &mut Cx) -> f32 {
        let length = self.list.length();
        cx.gui.end_list(self.list);
        length + 18.0
    }
}
