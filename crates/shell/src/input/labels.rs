//! What keys and buttons are called on screen.

use std::collections::BTreeMap;

use egui::{Key, PointerButton};

use super::{Binding, PadButton};
use crate::lang::{Catalog, Msg};

/// The keys on which AZERTY differs from QWERTY, and what they print.
const AZERTY: [(&str, &str); 6] =
    [("Q", "A"), ("W", "Z"), ("A", "Q"), ("Z", "W"), ("Semicolon", "M"), ("M", ",")];

/// What is printed on the player's keys. A desktop window only learns it as keys are pressed.
#[derive(Clone, Debug, Default)]
pub struct Letters {
    seen: BTreeMap<String, String>,
    azerty: bool,
}

impl Letters {
    pub(crate) fn new(seen: BTreeMap<String, String>, system_languages: &[String]) -> Self {
        let locale = system_languages.first().map(|tag| tag.replace('_', "-")).unwrap_or_default();
        let azerty = ["fr-FR", "fr-BE", "nl-BE"].iter().any(|it| locale.starts_with(it));
        Self { seen, azerty }
    }

    pub(crate) fn seen(&self) -> &BTreeMap<String, String> {
        &self.seen
    }

    /// Notes that the key at `place` prints `letter`.
    pub(crate) fn learn(&mut self, place: Key, letter: Key) {
        let printed = letter.symbol_or_name();
        let is_letter = |name: &str| name.len() == 1 && name.as_bytes()[0].is_ascii_alphabetic();
        if (is_letter(printed) || is_letter(place.name())) && self.printed_on(place) != printed {
            // One key that belies the guess means that the keyboard is not the one remembered.
            if AZERTY.iter().any(|(key, _)| *key == place.name()) {
                self.seen.retain(|key, _| AZERTY.iter().all(|(other, _)| other != key));
            }
            self.seen.insert(place.name().to_owned(), printed.to_owned());
        }
    }

    fn printed_on(&self, place: Key) -> &str {
        let evidence = AZERTY.iter().find_map(|(key, letter)| Some(self.seen.get(*key)? == letter));
        let guess = AZERTY.iter().find(|(key, _)| *key == place.name());
        let guess = guess.filter(|_| evidence.unwrap_or(self.azerty)).map(|(_, letter)| *letter);
        let seen = self.seen.get(place.name()).map(String::as_str);
        seen.or(guess).unwrap_or(place.symbol_or_name())
    }

    pub fn label(&self, binding: Binding, text: &Catalog) -> String {
        let arrow = |message, arrow: &str| text.with(message, [("arrow", arrow.into())]);
        let (cross, stick) = (Msg("pad-cross"), Msg("pad-stick"));
        let printed = match binding {
            Binding::Key(Key::Space) => return text.get(Msg("key-space")),
            Binding::Key(Key::Enter) => return text.get(Msg("key-enter")),
            Binding::Key(Key::Backspace) => return text.get(Msg("key-backspace")),
            Binding::Key(Key::ShiftLeft) => "Shift",
            Binding::Key(Key::ArrowUp) => "↑",
            Binding::Key(Key::ArrowDown) => "↓",
            Binding::Key(Key::ArrowLeft) => "←",
            Binding::Key(Key::ArrowRight) => "→",
            Binding::Key(key) => self.printed_on(key),
            Binding::Mouse(PointerButton::Secondary) => return text.get(Msg("mouse-right")),
            Binding::Mouse(button) => {
                return text.with(Msg("mouse-button"), [("number", (button as u8 + 1).into())]);
            }
            Binding::Pad(button) => match button {
                PadButton::South => "A",
                PadButton::East => "B",
                PadButton::West => "X",
                PadButton::North => "Y",
                PadButton::LeftBumper => "LB",
                PadButton::RightBumper => "RB",
                PadButton::LeftTrigger => "LT",
                PadButton::RightTrigger => "RT",
                PadButton::Select => "Select",
                PadButton::Start => "Start",
                PadButton::Up => return arrow(cross, "↑"),
                PadButton::Down => return arrow(cross, "↓"),
                PadButton::Left => return arrow(cross, "←"),
                PadButton::Right => return arrow(cross, "→"),
                PadButton::StickUp => return arrow(stick, "↑"),
                PadButton::StickDown => return arrow(stick, "↓"),
                PadButton::StickLeft => return arrow(stick, "←"),
                PadButton::StickRight => return arrow(stick, "→"),
            },
        };
        printed.to_owned()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn wasd(letters: &Letters) -> String {
        [Key::W, Key::A, Key::S, Key::D].map(|key| letters.printed_on(key)).concat()
    }

    #[test]
    fn one_azerty_key_tells_the_rest() {
        let mut letters = Letters::default();
        assert_eq!(wasd(&letters), "WASD");
        letters.learn(Key::W, Key::Z);
        assert_eq!(wasd(&letters), "ZQSD");
        assert_eq!(wasd(&Letters::new(letters.seen().clone(), &[])), "ZQSD");
        letters.learn(Key::A, Key::A);
        assert_eq!(wasd(&letters), "WASD");
    }

    #[test]
    fn a_french_system_starts_as_azerty_until_a_key_says_otherwise() {
        let mut letters = Letters::new(BTreeMap::new(), &["fr_FR.UTF-8".to_owned()]);
        assert_eq!(wasd(&letters), "ZQSD");
        letters.learn(Key::W, Key::Comma);
        letters.learn(Key::S, Key::O);
        assert_eq!(wasd(&letters), ",AOD");
    }
}
