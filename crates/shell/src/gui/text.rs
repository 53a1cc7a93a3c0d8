//! Text that wraps, and shrinks if it must, to stay in the room that it is given.

use std::sync::Arc;

use egui::text::LayoutJob;
use egui::{Align, Align2, Color32, FontFamily, FontId, Galley, Pos2, Rect, Vec2, pos2, vec2};

use super::Gui;
use crate::lang::fonts;

/// The sizes tried in turn, as shares of the size asked for.
const STEPS: [f32; 8] = [1.0, 0.92, 0.84, 0.76, 0.68, 0.6, 0.52, 0.44];

/// The pixels to the em of a pixel font.
const GRID: f32 = 12.0;
/// How near a size must be to one on that grid, as a share of it, to be drawn at it.
const SNAP: f32 = 0.135;

/// The size in screen pixels at which a pixel font is drawn, when `wanted` is asked for.
fn snapped(wanted: f32) -> f32 {
    let sharp = (wanted / GRID).round().max(1.0) * GRID;
    if (sharp - wanted).abs() <= sharp * SNAP { sharp } else { wanted.round().max(1.0) }
}

#[derive(Clone, Copy, Debug)]
pub struct Text<'a> {
    words: &'a str,
    size: f32,
    heavy: bool,
    typed: bool,
    colour: Option<Color32>,
    align: Align,
    shadow: bool,
    glow: Option<Color32>,
    scales: bool,
    tight: bool,
    code: Option<Color32>,
}

impl<'a> Text<'a> {
    /// Centred, in the theme's ink, `size` points high at the normal text size.
    pub fn new(words: &'a str, size: f32) -> Self {
        Self {
            words,
            size,
            heavy: false,
            typed: false,
            colour: None,
            align: Align::Center,
            shadow: false,
            glow: None,
            scales: true,
            tight: false,
            code: None,
        }
    }

    pub fn heavy(self) -> Self {
        Self { heavy: true, ..self }
    }

    /// In the code font, as from a typewriter.
    pub fn typed(self) -> Self {
        Self { typed: true, ..self }
    }

    pub fn colour(self, colour: Color32) -> Self {
        Self { colour: Some(colour), ..self }
    }

    pub fn left(self) -> Self {
        Self { align: Align::Min, ..self }
    }

    pub fn right(self) -> Self {
        Self { align: Align::Max, ..self }
    }

    /// For text that stands on a picture instead of a panel.
    pub fn shadowed(self) -> Self {
        Self { shadow: true, ..self }
    }

    /// With a halo of light.
    pub fn glowing(self, colour: Color32) -> Self {
        Self { glow: Some(colour), ..self }
    }

    /// Closes up the lines of a large title.
    pub fn tight(self) -> Self {
        Self { tight: true, ..self }
    }

    /// Whatever stands between backticks is drawn in the code font, in `colour`.
    pub fn with_code(self, colour: Color32) -> Self {
        Self { code: Some(colour), ..self }
    }

    /// For titles that are large already: the text-size setting leaves them alone.
    pub fn fixed(self) -> Self {
        Self { scales: false, ..self }
    }
}

/// A piece of text as it came out on screen.
#[derive(Clone, Debug)]
pub struct Placed {
    pub words: String,
    pub bounds: Rect,
    /// In points, and as a share of the size that was wanted, before a pixel font's snapping.
    pub size: f32,
    pub share: f32,
    /// It kept to its room with no word broken.
    pub fits: bool,
    /// It is in a list that scrolls, and may be out of view.
    pub scrolls: bool,
}

/// Japanese and Chinese wrap between any two characters.
fn wraps_anywhere(word: &str) -> bool {
    word.chars().any(|letter| ('\u{3000}'..='\u{9fff}').contains(&letter))
}

/// French sets a space before some marks, where a line must not break.
fn unbreakable(words: &str) -> String {
    let mut letters = words.chars().peekable();
    let mut text = String::with_capacity(words.len());
    while let Some(letter) = letters.next() {
        let holds =
            letters.peek().is_some_and(|next| "!?:;»%".contains(*next)) || text.ends_with('«');
        text.push(if letter == ' ' && holds { '\u{a0}' } else { letter });
    }
    text
}

impl Gui {
    fn wanted_size(&self, text: &Text<'_>) -> f32 {
        text.size * if text.scales { self.text_scale } else { 1.0 }
    }

    fn lay_out(&self, text: &Text<'_>, words: &str, size: f32, width: f32) -> Arc<Galley> {
        let family = match (text.typed, text.heavy) {
            (true, _) => FontFamily::Monospace,
            (_, true) => fonts::heavy(),
            _ => FontFamily::Proportional,
        };
        let density = self.painter.pixels_per_point();
        let (drawn, tight) = if self.theme.pixel {
            let drawn = snapped(size * density) / density;
            // Its capitals are nearly as tall as its em.
            (drawn, drawn * (GRID + 2.0) / GRID)
        } else {
            // Half-point sizes keep the glyph atlas small.
            (((size * 2.0).round() / 2.0).max(1.0), size * 1.05)
        };
        let font = FontId::new(drawn, family);
        let mut job =
            LayoutJob::simple(unbreakable(words), font, Color32::PLACEHOLDER, width.max(1.0));
        job.sections[0].format.line_height = text.tight.then_some(tight);
        if let Some(colour) = text.code {
            let plain = job.sections[0].format.clone();
            let font_id = FontId::monospace((drawn * 1.9).round() / 2.0);
            let code =
                egui::TextFormat { font_id, color: colour, valign: Align::Center, ..plain.clone() };
            (job.text, job.sections) = Default::default();
            for (index, part) in unbreakable(words).split('`').enumerate() {
                job.append(part, 0.0, if index % 2 == 0 { &plain } else { &code }.clone());
            }
        }
        job.halign = text.align;
        self.painter.layout_job(job)
    }

    /// The largest step at which `text` fits `room`, or else the smallest.
    fn fit(&self, text: &Text<'_>, room: Vec2) -> (Arc<Galley>, f32, bool) {
        let attempt = |share: f32| {
            let size = self.wanted_size(text) * share;
            let galley = self.lay_out(text, text.words, size, room.x);
            let whole = |word: &str| {
                wraps_anywhere(word)
                    || self.lay_out(text, word, size, f32::INFINITY).size().x <= room.x
            };
            // A line's box is taller than its letters, so a little of it may stick out.
            let fits = galley.size().y <= room.y + size * 0.2
                && galley.size().x <= room.x + 1.0
                && (galley.rows.len() == 1
                    || text.words.split_inclusive([' ', '-', '\n']).map(str::trim_end).all(whole));
            (galley, share, fits)
        };
        let mut attempts = STEPS.into_iter().map(attempt);
        attempts.find(|(.., fits)| *fits).unwrap_or_else(|| attempt(STEPS[STEPS.len() - 1]))
    }

    /// The room that `text` takes when it may be `width` wide.
    pub fn measure(&self, text: &Text<'_>, width: f32) -> Vec2 {
        (self.fit(text, vec2(width, f32::INFINITY)).0.size() + vec2(1.0, 0.0)).ceil()
    }

    /// Draws `text` halfway down `room`, and returns the box that it took.
    pub fn text(&mut self, room: Rect, text: Text<'_>) -> Rect {
        let (galley, share, fits) = self.fit(&text, room.size());
        let size = self.wanted_size(&text) * share;
        let bounds =
            Align2([text.align, Align::Center]).align_size_within_rect(galley.size(), room);
        self.paint(&text, &galley, bounds, size);
        self.describe(text.words, bounds);
        let scrolls = self.scroll.is_open();
        self.placed.push(Placed {
            words: text.words.to_owned(),
            bounds,
            size,
            share,
            fits,
            scrolls,
        });
        bounds
    }

    /// Draws one line centred on a point of a game's world, where it may overlap anything.
    pub fn caption(&self, at: Pos2, text: Text<'_>) {
        let size = self.wanted_size(&text);
        let galley = self.lay_out(&text, text.words, size, f32::INFINITY);
        self.paint(&text, &galley, Rect::from_center_size(at, galley.size()), size);
    }

    fn paint(&self, text: &Text<'_>, galley: &Arc<Galley>, bounds: Rect, size: f32) {
        let at = pos2(bounds.left() - galley.rect.left(), bounds.top());
        let colour = text.colour.unwrap_or(self.theme.ink);
        if text.shadow {
            let dark = self.theme.backdrop.gamma_multiply_u8(colour.a());
            let density = self.painter.pixels_per_point();
            let drop = if self.theme.pixel {
                (size * density / GRID).round().max(1.0) / density
            } else {
                (size * 0.08).max(1.3)
            };
            self.painter.galley(at + vec2(0.0, drop), galley.clone(), dark);
        }
        if let Some(glow) = text.glow {
            // A blur: faint copies that add up, on a spiral that thins out as a bell curve does.
            let copies = (size * 1.1).clamp(40.0, 64.0).round();
            let faint = glow.gamma_multiply(1.15 / copies).additive();
            for nth in (0..copies as u32).map(|it| it as f32) {
                let out = (-2.0 * (1.0 - (nth + 0.5) / copies).ln()).sqrt() * (2.0 + 0.1 * size);
                self.painter.galley(at + Vec2::angled(2.4 * nth) * out, galley.clone(), faint);
            }
        }
        self.painter.galley(at, galley.clone(), colour);
    }

    /// Tells screen readers of a piece of text. A widget's text is its name already.
    fn describe(&self, words: &str, bounds: Rect) {
        if let Some(ui) = &self.ui
            && !self.focus.is_on_widget(bounds.center())
        {
            let id = egui::Id::unique(("text", self.placed.len()));
            ui.interact(bounds, id, egui::Sense::hover())
                .widget_info(|| egui::WidgetInfo::labeled(egui::Role::Label, true, words));
        }
    }

    /// The text of the last frame, captions aside.
    pub fn placed(&self) -> &[Placed] {
        &self.placed
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_size_near_the_grid_snaps_to_it_and_any_other_to_a_whole_pixel() {
        let wanted = [0.1, 11.0, 13.4, 17.6, 20.8, 27.0, 33.0, 53.0];
        assert_eq!(wanted.map(snapped), [1.0, 12.0, 12.0, 18.0, 24.0, 24.0, 36.0, 48.0]);
    }
}
