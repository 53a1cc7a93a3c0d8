//! Which part of the city fills the screen.

use egui::emath::GuiRounding;
use egui::{Pos2, Rect, Vec2, vec2};
use quintette_shell::gui::Gui;

/// The pixels of city that the screen's shorter side shows, unless that would make PAPA too small.
const SHORT_SIDE: f32 = 660.0;
const LEAST_SCALE: f32 = 0.74;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shot {
    Follow,
    /// Drifts over the city, behind the title.
    Tour,
    Whole,
}

#[derive(Clone, Copy, Debug)]
pub struct Camera {
    /// Where the city's top left corner is on screen.
    pub origin: Pos2,
    pub scale: f32,
}

impl Default for Camera {
    fn default() -> Self {
        Self { origin: Pos2::ZERO, scale: 1.0 }
    }
}

impl Camera {
    /// Centred on `focus`, moved by `shake`, and never showing past the edge of the `world`.
    pub fn new(gui: &Gui, world: Vec2, shot: Shot, focus: Pos2, shake: Vec2) -> Self {
        let screen = gui.screen();
        if shot == Shot::Whole {
            let scale = (screen.size() / world).min_elem();
            return Self { origin: screen.center() - world * scale / 2.0, scale };
        }
        let covering = (screen.size() / world).max_elem();
        let scale = (screen.size().min_elem() / SHORT_SIDE).max(LEAST_SCALE).max(covering);
        let drift = gui.time() * gui.motion() * std::f32::consts::TAU / 120.0;
        let tour =
            world * (vec2(0.45, 0.48) + vec2(0.12 * drift.sin(), 0.16 * (drift * 2.0).sin()));
        let focus = if shot == Shot::Tour { tour } else { focus.to_vec2() };
        let wanted = screen.center() - focus * scale + shake;
        let origin = wanted.max(screen.max - world * scale).min(screen.min);
        Self { origin: origin.round_to_pixels(gui.painter().pixels_per_point()), scale }
    }

    /// Part of the way from this camera to `other`.
    pub fn toward(self, other: Self, share: f32) -> Self {
        Self {
            origin: self.origin + (other.origin - self.origin) * share,
            scale: self.scale + (other.scale - self.scale) * share,
        }
    }

    pub fn to_screen(self, point: Pos2) -> Pos2 {
        self.origin + point.to_vec2() * self.scale
    }

    /// The part of the city that `screen` shows.
    pub fn visible(&self, screen: Rect) -> Rect {
        Rect::from_min_size(
            ((screen.min - self.origin) / self.scale).to_pos2(),
            screen.size() / self.scale,
        )
    }
}
