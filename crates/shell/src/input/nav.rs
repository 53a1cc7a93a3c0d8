//! Moving through menus. These keys and buttons are fixed, so that remapping cannot break them.

use egui::{Key, PointerButton, Vec2};

use super::{Binding, PadButton};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Nav {
    Toward(Vec2),
    /// Through the widgets in their order: 1 or -1.
    Step(isize),
    Confirm,
    Back,
    /// Pauses a game and leaves a menu.
    Pause,
}

impl Nav {
    pub(super) fn of(binding: Binding, shift: bool) -> Option<Self> {
        use {Binding::Pad, PadButton as P};
        Some(match binding {
            Binding::Key(Key::ArrowUp | Key::W) | Pad(P::Up | P::StickUp) => Self::Toward(Vec2::UP),
            Binding::Key(Key::ArrowDown | Key::S) | Pad(P::Down | P::StickDown) => {
                Self::Toward(Vec2::DOWN)
            }
            Binding::Key(Key::ArrowLeft | Key::A) | Pad(P::Left | P::StickLeft) => {
                Self::Toward(Vec2::LEFT)
            }
            Binding::Key(Key::ArrowRight | Key::D) | Pad(P::Right | P::StickRight) => {
                Self::Toward(Vec2::RIGHT)
            }
            Binding::Key(Key::Tab) => Self::Step(if shift { -1 } else { 1 }),
            Binding::Key(Key::Enter | Key::Space) | Pad(P::South) => Self::Confirm,
            Binding::Key(Key::Backspace) | Binding::Mouse(PointerButton::Extra1) | Pad(P::East) => {
                Self::Back
            }
            Binding::Key(Key::Escape) | Pad(P::Start) => Self::Pause,
            _ => return None,
        })
    }
}

/// Repeats a direction while it is held, alike for keys and gamepads.
#[derive(Default)]
pub(super) struct Repeat {
    held: Option<(Binding, Nav)>,
    wait: f32,
}

impl Repeat {
    pub fn start(&mut self, binding: Binding, nav: Nav) {
        self.held = matches!(nav, Nav::Toward(_) | Nav::Step(_)).then_some((binding, nav));
        self.wait = 0.45;
    }

    pub fn stop(&mut self) {
        self.held = None;
    }

    pub fn advance(&mut self, down: &[Binding], dt: f32) -> Option<Nav> {
        let (_, nav) = self.held.filter(|(binding, _)| down.contains(binding))?;
        // A slow frame is no reason to think that the player has been waiting.
        self.wait -= dt.min(0.05);
        (self.wait <= 0.0).then(|| {
            self.wait = 0.11;
            nav
        })
    }
}
