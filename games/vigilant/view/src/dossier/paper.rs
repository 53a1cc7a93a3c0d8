//! Print on the dossier's paper, in rows that focus can walk through so that a long page scrolls.

use egui::{Color32, Rect, Stroke, StrokeKind, vec2};
use quintette_shell::Cx;
use quintette_shell::art::{Pen, rgb, rgba};
use quintette_shell::gui::{List, Text};

use crate::look::{FAINT_PRINT, PRINT};

pub const RED_INK: Color32 = rgb(0xa8281c);
pub const BLUE_INK: Color32 = rgb(0x183c80);
const LEAST_ROW: f32 = 38.0;

pub fn print(words: &str) -> Text<'_> {
    Text::new(words, 16.0).left().colour(PRINT)
}

pub fn faint(words: &str) -> Text<'_> {
    Text::new(words, 14.0).left().colour(FAINT_PRINT)
}

/// Marks the suspected wreck.
pub fn pin(pen: Pen<'_>) {
    pen.circle((1.0, 2.0), 8.0, rgba(0x000000, 90));
    pen.circle((0.0, 0.0), 8.0, rgb(0xe03828));
    pen.circle((-2.5, -2.5), 2.5, rgba(0xffffff, 170));
}

pub struct Sheet {
    list: List,
    rows: usize,
    least_height: f32,
}

impl Sheet {
    pub fn begin(cx: &mut Cx, sheet: Rect) -> Self {
        let margin = (sheet.width() * 0.02).min(16.0);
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

    pub fn is_narrow(&self) -> bool {
        self.list.width() < 560.0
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
        let (width, gap) = (self.list.width(), 14.0);
        let heights = cells.iter().map(|(share, text)| cx.gui.measure(text, width * share - gap).y);
        let row = self.list.row(heights.fold(self.least_height, f32::max));
        self.rows += 1;
        if cx.gui.area(&format!("row-{}", self.rows), row, label).focused {
            cx.gui.painter().rect_stroke(
                row.expand(2.0),
                2.0,
                Stroke::new(1.5, FAINT_PRINT),
                StrokeKind::Outside,
            );
        }
        let mut left = row.right() - width * cells.iter().map(|cell| cell.0).sum::<f32>();
        for (share, text) in cells {
            cx.gui.text(
                row.with_min_x(left + 4.0).with_max_x(left + width * share - gap + 4.0),
                *text,
            );
            left += width * share;
        }
        if ruled {
            cx.gui.painter().hline(
                row.x_range(),
                row.bottom() + 4.0,
                Stroke::new(1.0, rgba(0x6a6452, 110)),
            );
        }
        row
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

    /// Room for a widget of the caller's own.
    pub fn space(&mut self, height: f32) -> Rect {
        self.list.row(height)
    }

    pub fn end(self, cx: &mut Cx) {
        cx.gui.end_list(self.list);
    }
}
