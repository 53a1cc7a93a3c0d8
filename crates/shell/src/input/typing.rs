//! The keyboard as a source of text and of shortcuts.

use egui::{Event, Key};

use super::Input;

/// What a view wants the keyboard for. Under either, keys are no actions and no menu moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Typing {
    /// It reads [`Input::typed`].
    Line,
    /// It shows a [`crate::gui::Gui::editor`], which gets every key but Escape.
    Editor,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Typed {
    /// Typed or pasted.
    Text(String),
    /// By its meaning on the player's keyboard, and repeated while it is held.
    Key(Key),
    /// A key under Ctrl or Cmd, and whether Shift is held too.
    Shortcut(Key, bool),
}

impl Input {
    /// Asks for the keyboard in the next frame.
    pub fn listen(&mut self, typing: Typing) {
        self.typing = Some(typing);
    }

    /// Listens, and adds what `accept` makes of this frame's typing to `line`, up to `most`
    /// characters in all. Returns whether Enter was pressed.
    pub fn type_into(
        &mut self,
        line: &mut String,
        most: usize,
        accept: fn(&str) -> String,
    ) -> bool {
        self.listen(Typing::Line);
        let mut entered = false;
        for typed in self.typed() {
            match typed {
                Typed::Text(text) => line
                    .extend(accept(text).chars().take(most.saturating_sub(line.chars().count()))),
                Typed::Key(Key::Backspace) => _ = line.pop(),
                Typed::Key(Key::Enter) => entered = true,
                _ => {}
            }
        }
        entered
    }

    /// This frame's shortcuts, and its text and keys if they were listened for.
    pub fn typed(&self) -> &[Typed] {
        &self.typed
    }

    /// Notes an event, and returns whether it is used up.
    pub(super) fn type_in(&mut self, event: &Event, typing: Option<Typing>) -> bool {
        let typed = match event {
            Event::Key { key: Key::Escape, .. } => return false,
            Event::Key { pressed: true, .. } if typing == Some(Typing::Editor) => return true,
            Event::Key { key, pressed: true, modifiers, .. }
                if (modifiers.command || modifiers.ctrl) && !modifiers.alt =>
            {
                Typed::Shortcut(*key, modifiers.shift)
            }
            _ if typing != Some(Typing::Line) => return false,
            Event::Key { key, pressed: true, .. } if *key != Key::F11 => Typed::Key(*key),
            Event::Text(text) | Event::Paste(text) => Typed::Text(text.clone()),
            _ => return false,
        };
        self.typed.push(typed);
        self.device = super::Device::Keyboard;
        true
    }
}
