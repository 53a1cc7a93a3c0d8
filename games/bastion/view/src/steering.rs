//! Whether the player moves a focus or points. A pointer moves the focus too, by passing over things.

use egui::Vec2;
use quintette_shell::Cx;
use quintette_shell::input::{Device, Nav};

/// The last press came from a device that moves a focus or a cursor.
pub fn is_steering(cx: &Cx) -> bool {
    matches!(cx.input.device(), Device::Keyboard | Device::Gamepad)
}

/// Whether the focus was moved more lately than the pointer. A shortcut key does not count.
#[derive(Clone, Copy, Default)]
pub struct Steered(pub bool);

impl Steered {
    /// Takes in this frame's input.
    pub fn follow(&mut self, cx: &Cx) {
        let pointed = cx.gui.ctx().input(|input| input.pointer.delta() != Vec2::ZERO);
        let moved = cx.input.nav().iter().any(|nav| !matches!(nav, Nav::Pause | Nav::Back));
        self.0 = moved || (self.0 && !pointed && is_steering(cx));
    }
}
