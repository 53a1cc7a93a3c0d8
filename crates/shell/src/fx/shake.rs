//! Screen shake.

use egui::{Vec2, vec2};

use crate::gui::Gui;

#[derive(Clone, Debug, Default)]
pub struct Shake {
    strength: f32,
    time: f32,
}

impl Shake {
    /// Starts a shake of about `points` each way, which dies down in half a second.
    pub fn start(&mut self, points: f32) {
        self.strength = self.strength.max(points);
    }

    pub fn advance(&mut self, dt: f32) {
        self.time += dt;
        self.strength *= (-7.0 * dt).exp();
        if self.strength < 0.1 {
            *self = Self::default();
        }
    }

    pub fn offset(&self, gui: &Gui) -> Vec2 {
        let sway = vec2((self.time * 71.0).sin(), (self.time * 53.0).cos());
        gui.motion() * self.strength * sway
    }
}
