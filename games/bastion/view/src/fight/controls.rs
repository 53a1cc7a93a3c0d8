//! The orders that have a key, a gamepad button and a button on screen.

use egui::{Key, PointerButton};
use quintette_shell::input::{Action, Binding, Device, PAD_SLOT, PadButton};
use quintette_shell::{Cx, Msg};

/// The first six are in the order of [`ACTIONS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    Hero,
    Skill,
    Power,
    Call,
    Speed,
    Halt,
    /// Shows the cards of the next wave.
    Preview,
    Menu,
}

const fn action(
    id: &'static str,
    label: Msg,
    key: Key,
    other: Option<Binding>,
    button: PadButton,
) -> Action {
    Action {
        id,
        label,
        defaults: [Some(Binding::Key(key)), other, Some(Binding::Pad(button))],
        extra: None,
    }
}

pub const ACTIONS: &[Action] = &[
    action(
        "hero",
        Msg("bastion-move-hero"),
        Key::Num1,
        Some(Binding::Key(Key::H)),
        PadButton::West,
    ),
    action(
        "skill",
        Msg("bastion-skill"),
        Key::Num2,
        Some(Binding::Key(Key::E)),
        PadButton::LeftBumper,
    ),
    action("power", Msg("bastion-power"), Key::Num3, Some(Binding::Key(Key::R)), PadButton::North),
    action("call", Msg("bastion-call"), Key::N, None, PadButton::RightTrigger),
    action("speed", Msg("bastion-game-speed"), Key::F, None, PadButton::RightBumper),
    action(
        "halt",
        Msg("bastion-halt"),
        Key::P,
        Some(Binding::Mouse(PointerButton::Middle)),
        PadButton::Select,
    ),
];

impl Order {
    const BOUND: [Self; 6] =
        [Self::Hero, Self::Skill, Self::Power, Self::Call, Self::Speed, Self::Halt];

    /// Those whose key or button has been pressed since the last frame.
    pub fn pressed(cx: &mut Cx) -> Vec<Self> {
        let actions = cx.input.take();
        Self::BOUND.into_iter().filter(|order| actions.pressed(*order as usize)).collect()
    }

    /// The name of its widget, and what a screen reader calls it.
    pub fn names(self) -> (&'static str, Msg) {
        match self {
            Self::Preview => ("preview", Msg("bastion-next-wave")),
            Self::Menu => ("menu", Msg("pause-title")),
            bound => (ACTIONS[bound as usize].id, ACTIONS[bound as usize].label),
        }
    }

    /// What to press for it on the device in hand.
    pub fn prompt(self, cx: &Cx) -> Option<String> {
        let slots = cx.input.slots(Self::BOUND.iter().position(|it| *it == self)?);
        let binding = match cx.input.device() {
            Device::Touch => None,
            Device::Gamepad => slots[PAD_SLOT],
            Device::Keyboard | Device::Mouse => slots[0].or(slots[1]),
        };
        Some(cx.input.letters().label(binding?, &cx.text))
    }
}
