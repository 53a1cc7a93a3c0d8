//! Filling a slot: by typing with completion, or from chips and a keypad.

use egui::{Align2, Key, Painter, Rect, Vec2, vec2};
use memoforge_rules::Seen;
use memoforge_rules::bricks::{MAX_SLOT, Role};
use memoforge_rules::completion::{Suggestion, appended, operands, shortened, suggestions};
use quintette_shell::art::shade;
use quintette_shell::gui::{Cut, Gui, Icon, Text};
use quintette_shell::input::{Device, Typed, Typing};
use quintette_shell::{Cx, Msg};

use super::Command;
use super::drag::Cargo;
use super::program::Workbench;
use crate::art::glyphs::Glyph;
use crate::art::palette::*;
use crate::code;
use crate::look::{self, GAP, Light, flow, key_side, tool};
use crate::pane::{BAR, Pane};

const SPACING: f32 = 2.0;
const DIGITS: [&str; 10] = ["0", "1", "2", "3", "4", "5", "6", "7", "8", "9"];

pub struct Picker {
    pub at: usize,
    pub slot: usize,
    pub text: String,
    /// In bytes.
    pub caret: usize,
    /// The suggestion that Tab takes.
    highlighted: usize,
    pane: Pane,
}

pub enum Reply {
    Stay,
    Highlight(usize),
    Done,
}

/// A chip or a key, and what the slot holds once it is chosen.
struct Choice {
    name: String,
    label: String,
    result: String,
    rect: Rect,
    is_chip: bool,
}

pub fn chip_width(text: &str, key: f32) -> f32 {
    (code::width(text, 14.0) + 16.0).max(key + 6.0)
}

pub fn chip(painter: &Painter, rect: Rect, text: &str, lit: bool) {
    super::rows::body(painter, rect.shrink(1.0), shade(CREAM, if lit { 0.6 } else { 0.0 }));
    code::write(
        painter,
        rect.center() - vec2(0.0, 1.0),
        Align2::CENTER_CENTER,
        text,
        code::fitting(text, 14.0, rect.width() - 8.0),
        INK,
    );
}

impl Picker {
    pub fn new(at: usize, slot: usize, text: String) -> Self {
        Self { at, slot, caret: text.len(), text, highlighted: 0, pane: Pane::new("picker") }
    }

    pub fn set(&mut self, text: String) {
        if text.len() <= MAX_SLOT {
            (self.caret, self.text, self.highlighted) = (text.len(), text, 0);
        }
    }

    fn role(&self, seen: &Seen<'_>) -> Role {
        seen.bricks[self.at].role(self.slot)
    }

    fn suggestions(&self, seen: &Seen<'_>) -> Vec<Suggestion> {
        suggestions(seen.bench, seen.bricks, (self.at, self.slot), &self.text)
    }

    /// The brick's own `=` follows what has been typed.
    fn is_before_equals(&self, seen: &Seen<'_>) -> bool {
        let open = self.text.matches(['(', '[']).count() > self.text.matches([')', ']']).count();
        matches!(self.role(seen), Role::Place | Role::Name) && !self.text.is_empty() && !open
    }

    /// One chip fills it: it takes a type, a name, or a locker where each has only its name.
    fn takes_one_word(&self, seen: &Seen<'_>) -> bool {
        let vocabulary = &seen.bench.vocabulary;
        let is_name = |it: &String| it.chars().all(|it| it.is_alphanumeric() || it == '_');
        match self.role(seen) {
            Role::Type | Role::Name => true,
            Role::Place => {
                vocabulary.members.is_empty()
                    && vocabulary.signs().all(|it| it != "[")
                    && operands(seen.bench, seen.bricks, self.at)
                        .iter()
                        .all(|it| is_name(it) || it.starts_with('&'))
            }
            _ => false,
        }
    }

    pub fn chips(&self, seen: &Seen<'_>) -> Vec<String> {
        self.suggestions(seen).into_iter().map(|it| it.word).collect()
    }

    pub fn type_in(&mut self, typed: &Typed, seen: &Seen<'_>) -> Reply {
        let before = self.text.floor_char_boundary(self.caret.saturating_sub(1));
        let after = self.text.ceil_char_boundary(self.caret + 1);
        let count = self.suggestions(seen).len().max(1);
        let (cut, inserted) = match typed {
            Typed::Key(Key::Enter) => return Reply::Done,
            // The brick has its own semicolon.
            Typed::Text(text) if text == ";" && !self.text[..self.caret].ends_with('\'') => {
                return Reply::Done;
            }
            Typed::Text(text) if text == "=" && self.is_before_equals(seen) => return Reply::Done,
            Typed::Key(key @ (Key::ArrowDown | Key::ArrowUp)) => {
                self.highlighted =
                    (self.highlighted + if *key == Key::ArrowDown { 1 } else { count - 1 }) % count;
                return Reply::Highlight(self.highlighted);
            }
            Typed::Key(Key::Tab) => {
                self.suggestions(seen)
                    .get(self.highlighted)
                    .inspect(|it| self.set(it.applied(&self.text)));
                return Reply::Highlight(0);
            }
            Typed::Text(text) => (self.caret..self.caret, text.replace(char::is_control, " ")),
            Typed::Key(Key::Backspace) => (before..self.caret, String::new()),
            Typed::Key(Key::Delete) => (self.caret..after, String::new()),
            Typed::Key(Key::ArrowLeft) => (before..before, String::new()),
            Typed::Key(Key::ArrowRight) => (after..after, String::new()),
            Typed::Key(Key::Home) => (0..0, String::new()),
            Typed::Key(Key::End) => (self.text.len()..self.text.len(), String::new()),
            _ => return Reply::Stay,
        };
        if self.text.len() + inserted.len() <= MAX_SLOT {
            (self.caret, self.highlighted) = (cut.start + inserted.len(), 0);
            self.text.replace_range(cut, &inserted);
        }
        Reply::Highlight(0)
    }

    /// From the origin.
    fn choices(&self, seen: &Seen<'_>, width: f32, key: f32) -> Vec<Choice> {
        let choice = |name, label: &str, result, width: f32, is_chip| Choice {
            name,
            label: label.to_owned(),
            result,
            rect: Rect::from_min_size(egui::Pos2::ZERO, vec2(width, key)),
            is_chip,
        };
        let suggested = self.suggestions(seen).into_iter().enumerate();
        let chips = suggested.map(|(index, it)| {
            choice(
                format!("pick-{index}"),
                &it.word,
                it.applied(&self.text),
                chip_width(&it.word, key).min(width),
                true,
            )
        });
        let keyed = !self.takes_one_word(seen);
        let keys = |signs: &[&str]| {
            let one = |sign: &&str| {
                choice(format!("key-{sign}"), sign, appended(&self.text, sign), key, false)
            };
            Vec::from_iter(signs.iter().filter(|_| keyed).map(one))
        };
        let signs = Vec::from_iter(seen.bench.vocabulary.signs());
        let (mut all, mut top) = (Vec::new(), 0.0);
        for mut group in [Vec::from_iter(chips), keys(&signs), keys(&DIGITS)] {
            let places =
                flow(group.iter().map(|it| it.rect.width()), width, key + SPACING, SPACING);
            group
                .iter_mut()
                .zip(places)
                .for_each(|(it, at)| it.rect = it.rect.translate(at + vec2(0.0, top)));
            top = group.last().map_or(top, |it| it.rect.bottom() + GAP);
            all.extend(group);
        }
        all
    }

    /// It does not shrink as the chips are narrowed down.
    pub fn height(&self, gui: &Gui, seen: &Seen<'_>, width: f32) -> f32 {
        let (key, blank) = (key_side(gui), Self::new(self.at, self.slot, String::new()));
        let bottom = |it: &Self| {
            it.choices(seen, width - 2.0 * GAP - BAR, key).last().map_or(0.0, |it| it.rect.bottom())
        };
        bottom(self).max(bottom(&blank)) + key + 3.0 * GAP + 6.0
    }
}

impl Workbench {
    pub fn show_picker(
        &mut self,
        cx: &mut Cx,
        rect: Rect,
        seen: &Seen<'_>,
        commands: &mut Vec<Command>,
    ) {
        let Some(picker) = &mut self.picker else { return };
        cx.input.listen(Typing::Line);
        cx.gui.panel(rect, NIGHT, egui::Stroke::new(1.5, AMBER));
        let (key, role, mut rest) = (key_side(&cx.gui), picker.role(seen), rect.shrink(GAP));
        let (mut bar, one_word) = (rest.cut_top(key, GAP), picker.takes_one_word(seen));
        let (done, erase) = (bar.cut_right(92.0, GAP), bar.cut_right(key + 12.0, GAP));
        let mut prompt = cx.text.get(match role {
            _ if seen.bricks[picker.at].may_be_empty(picker.slot) && role != Role::Action => {
                Msg("memoforge-ask-optional")
            }
            Role::Type => Msg("memoforge-ask-type"),
            Role::Name => Msg("memoforge-ask-name"),
            Role::Place => Msg("memoforge-ask-place"),
            Role::Value => Msg("memoforge-ask-value"),
            Role::Test => Msg("memoforge-ask-test"),
            Role::Action => Msg("memoforge-ask-action"),
        });
        if cx.input.device() == Device::Keyboard {
            prompt = format!("{prompt}\n{}", cx.text.get(Msg("memoforge-ask-keys")));
        }
        cx.gui.text(bar, Text::new(&prompt, 13.5).fixed().tight().left());
        if tool(
            cx,
            "erase",
            erase,
            Glyph::Backspace,
            Msg("memoforge-erase"),
            Light::usable(!picker.text.is_empty()),
        ) {
            commands.push(Command::Pick(shortened(&picker.text).to_owned(), false));
        }
        if tool(cx, "confirm", done, Icon::Check, Msg("memoforge-confirm"), Light::Bright) {
            let ringed = picker.suggestions(seen).get(picker.highlighted).map(|it| it.word.clone());
            let offered = ringed.filter(|_| one_word && picker.text.is_empty());
            commands.push(Command::Pick(offered.unwrap_or_else(|| picker.text.clone()), true));
        }
        let choices = picker.choices(seen, rest.width() - BAR, key);
        let scrolls = cx.input.device() == Device::Touch && self.drag.is_none();
        let corner =
            picker.pane.begin(&mut cx.gui, rest.expand2(Vec2::splat(3.0)), scrolls).to_vec2()
                + Vec2::splat(3.0);
        for Choice { name, label, result, rect, is_chip } in &choices {
            let place = rect.translate(corner);
            let chosen = if *is_chip {
                let touched = cx.gui.area(name, place, label);
                chip(cx.gui.painter(), place, label, touched.focused);
                if touched.focused {
                    cx.gui.painter().rect_stroke(
                        place.shrink(1.0),
                        6.0,
                        (2.0, POINTER),
                        egui::StrokeKind::Outside,
                    );
                }
                self.handles.push((place.intersect(rest), Cargo::Operand(label.clone())));
                touched.chosen
            } else {
                let (chosen, ink) = look::key(&mut cx.gui, name, place, label, Light::Plain);
                code::write(
                    cx.gui.painter(),
                    place.center(),
                    Align2::CENTER_CENTER,
                    label,
                    16.0,
                    if DIGITS.contains(&&**label) { MINT } else { ink },
                );
                chosen
            };
            commands.extend(chosen.then(|| Command::Pick(result.clone(), one_word)));
        }
        picker.pane.end(&mut cx.gui, choices.last().map_or(0.0, |it| it.rect.bottom()) + 6.0);
    }
}
