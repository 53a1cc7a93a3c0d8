//! Which key or button does what.

use std::collections::BTreeMap;

use egui::{Key, PointerButton};
use serde::{Deserialize, Serialize};

use super::PadButton;
use crate::Msg;

/// Something that a player can press. A key is named by its place on a US keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Binding {
    Key(Key),
    Mouse(PointerButton),
    Pad(PadButton),
}

/// The buttons that can be bound; the first button always points and clicks.
const MOUSE: [(PointerButton, &str); 4] = [
    (PointerButton::Secondary, "right"),
    (PointerButton::Middle, "middle"),
    (PointerButton::Extra1, "back"),
    (PointerButton::Extra2, "forward"),
];

impl Binding {
    /// Escape and Start always pause or go back, so that no remapping can lock a player in.
    pub fn is_reserved(self) -> bool {
        matches!(
            self,
            Self::Key(Key::Escape | Key::F11)
                | Self::Mouse(PointerButton::Primary)
                | Self::Pad(PadButton::Start)
        )
    }

    pub fn fits(self, slot: usize) -> bool {
        !self.is_reserved() && matches!(self, Self::Pad(_)) == (slot == PAD_SLOT)
    }
}

impl From<Binding> for String {
    fn from(binding: Binding) -> Self {
        match binding {
            Binding::Key(key) => format!("key:{}", key.name()),
            Binding::Mouse(button) => {
                let name =
                    MOUSE.iter().find(|(it, _)| *it == button).map_or("left", |(_, name)| name);
                format!("mouse:{name}")
            }
            Binding::Pad(button) => format!("pad:{}", button.name()),
        }
    }
}

impl TryFrom<String> for Binding {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let binding = match text.split_once(':') {
            Some(("key", name)) => Key::from_name(name).map(Self::Key),
            Some(("mouse", name)) => {
                MOUSE.iter().find(|it| it.1 == name).map(|it| Self::Mouse(it.0))
            }
            Some(("pad", name)) => PadButton::from_name(name).map(Self::Pad),
            _ => None,
        };
        binding.ok_or_else(|| format!("`{text}` is no key or button"))
    }
}

/// An action's bindings: two for keyboard or mouse, then one for the gamepad.
pub type Slots = [Option<Binding>; 3];
pub const PAD_SLOT: usize = 2;

/// Something that a player can do in a game.
#[derive(Debug)]
pub struct Action {
    /// Its name in the saved settings.
    pub id: &'static str,
    pub label: Msg,
    pub defaults: Slots,
    /// A further binding that works for as long as the player gives it no other use.
    pub extra: Option<Binding>,
}

/// The place of a binding: an action's index and one of its slots.
pub type Place = (usize, usize);

#[derive(Clone, Debug, Default)]
pub struct Bindings {
    actions: &'static [Action],
    slots: Vec<Slots>,
}

impl Bindings {
    /// The defaults of `actions`, but for those that the player has changed.
    pub fn new(actions: &'static [Action], saved: Option<&BTreeMap<String, Slots>>) -> Self {
        let slots =
            |action: &Action| *saved.and_then(|it| it.get(action.id)).unwrap_or(&action.defaults);
        Self { actions, slots: actions.iter().map(slots).collect() }
    }

    pub fn actions(&self) -> &'static [Action] {
        self.actions
    }

    pub fn slots(&self, action: usize) -> Slots {
        self.slots[action]
    }

    pub fn place_of(&self, binding: Binding) -> Option<Place> {
        self.slots.iter().enumerate().find_map(|(action, slots)| {
            Some((action, slots.iter().position(|slot| *slot == Some(binding))?))
        })
    }

    pub fn action_of(&self, binding: Binding) -> Option<usize> {
        let extra = || self.actions.iter().position(|action| action.extra == Some(binding));
        self.place_of(binding).map(|(action, _)| action).or_else(extra)
    }

    /// Puts `binding` at `place`. If it was in use, its old place gets what it replaced.
    pub fn swap_in(&mut self, (action, slot): Place, binding: Binding) {
        if let Some((other, other_slot)) = self.place_of(binding) {
            self.slots[other][other_slot] = self.slots[action][slot];
        }
        self.slots[action][slot] = Some(binding);
    }

    pub fn to_saved(&self) -> BTreeMap<String, Slots> {
        self.actions.iter().map(|action| action.id.to_owned()).zip(self.slots.clone()).collect()
    }
}
