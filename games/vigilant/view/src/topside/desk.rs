//! What a screen above the water draws with, and where it leaves the player's request.

use egui::Rect;
use quintette_shell::gui::Button;
use quintette_shell::{Cx, Msg};
use vigilant_rules::Known;
use vigilant_rules::campaign::{Order, Overview, Step};

use super::Ask;
use crate::gallery::Gallery;
use crate::sound::effects;
use crate::words;

pub struct Desk<'a, 'k> {
    pub cx: &'a mut Cx,
    pub known: &'a Known<'k>,
    pub seen: &'a Overview<'k>,
    pub gallery: &'a mut Gallery,
    pub step: Step,
    /// The widget that leads on, which is bright.
    pub guided: String,
    pub ask: Option<Ask>,
}

impl Desk<'_, '_> {
    pub fn say(&self, message: Msg) -> String {
        self.cx.text.get(message)
    }

    pub fn pressed(&mut self, name: &str, rect: Rect, label: &str) -> bool {
        let size = if rect.width() < 170.0 { 14.0 } else { 17.0 };
        self.cx.gui.button(name, rect, Button::new(label).size(size).bright(self.guided == name))
    }

    pub fn button(&mut self, name: &str, rect: Rect, label: Msg, ask: Ask) {
        if self.pressed(name, rect, &self.say(label)) {
            self.ask = Some(ask);
        }
    }

    /// Asks for `ask` if `order` would be obeyed, and otherwise says why not.
    pub fn attempt(&mut self, order: Order, ask: Ask, done: Msg) {
        match self.seen.may(order) {
            Ok(()) => self.ask = Some(ask),
            Err(obstacle) => {
                self.cx.audio.play(&effects::REFUSED);
                self.cx.notify(self.say(words::obstacle(obstacle, done)));
            }
        }
    }
}
