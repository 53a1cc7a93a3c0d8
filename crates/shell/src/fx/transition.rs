//! A change of screen behind a wipe.

use egui::{Shape, Stroke, pos2};

use super::ease;
use crate::gui::Gui;

const SECONDS: f32 = 0.28;

/// Covers the screen, gives back what was asked for once nothing can be seen, and uncovers it.
pub struct Transition<T> {
    waiting: Option<T>,
    /// From 0, clear, to 1, covered.
    cover: f32,
}

impl<T> Default for Transition<T> {
    fn default() -> Self {
        Self { waiting: None, cover: 0.0 }
    }
}

impl<T> Transition<T> {
    /// Already covered, for a first screen.
    pub fn covered(next: T) -> Self {
        Self { waiting: Some(next), cover: 1.0 }
    }

    /// The first request stands until it has been taken.
    pub fn start(&mut self, next: T) {
        self.waiting.get_or_insert(next);
    }

    pub fn advance(&mut self, dt: f32) {
        // Building the next screen makes one long frame, which must not use up the wipe.
        let step = dt.min(0.07) / SECONDS;
        self.cover = (self.cover + if self.is_leaving() { step } else { -step }).clamp(0.0, 1.0);
    }

    pub fn is_leaving(&self) -> bool {
        self.waiting.is_some()
    }

    pub fn is_clear(&self) -> bool {
        self.cover == 0.0 && !self.is_leaving()
    }

    /// What was asked for, once the screen is covered.
    pub fn ready(&self) -> Option<&T> {
        self.waiting.as_ref().filter(|_| self.cover >= 1.0)
    }

    /// Takes what is [`Transition::ready`], and starts to uncover.
    pub fn take(&mut self) -> Option<T> {
        self.waiting.take_if(|_| self.cover >= 1.0)
    }

    pub fn draw(&self, gui: &Gui) {
        if self.cover == 0.0 {
            return;
        }
        let (screen, theme) = (gui.screen(), gui.theme());
        if gui.reduced_motion() {
            gui.painter().rect_filled(screen, 0.0, theme.backdrop.gamma_multiply(self.cover));
            return;
        }
        // A slanted band with a bright edge comes in from the left and goes out to the right.
        let (slant, edge) = (screen.height() * 0.35, 26.0);
        let span = screen.width() + slant + 2.0 * edge;
        let away = span * (1.0 - ease::smooth(self.cover));
        let left = screen.left() - slant - edge + if self.is_leaving() { -away } else { away };
        for (inset, colour) in [(0.0, theme.accent), (edge, theme.backdrop)] {
            let (from, to) = (left + inset, left + span - inset);
            let (top, bottom) = (screen.top(), screen.bottom());
            let band = [(from + slant, top), (to + slant, top), (to, bottom), (from, bottom)];
            let band = band.map(|(x, y)| pos2(x, y)).to_vec();
            gui.painter().add(Shape::convex_polygon(band, colour, Stroke::NONE));
        }
    }
}
