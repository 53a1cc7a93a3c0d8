//! The mission's messages, at the top of the screen for a few seconds each.

use egui::{Align2, Pos2, Rect, Stroke, pos2, vec2};
use quintette_shell::fx::ease;
use quintette_shell::gui::Text;
use quintette_shell::{Cx, Msg};
use rescue_rules::Seen;

use crate::art::palette;
use crate::hud::{GLASS, MARGIN, Panels, see_through};
use crate::words;

const FADE: f32 = 0.2;

/// Kept unworded, so that a change of language reaches a message that is showing.
#[derive(PartialEq)]
enum Line {
    Introduction,
    Rescued(String),
    Advice(Msg),
}

#[derive(Default)]
pub struct Banner {
    /// Each with its age. A rescue and the advice that follows it show together.
    lines: Vec<(Line, f32)>,
}

impl Line {
    fn seconds(&self) -> f32 {
        match self {
            Self::Introduction => 6.0,
            Self::Rescued(_) => 2.4,
            Self::Advice(_) => 3.6,
        }
    }
}

impl Banner {
    pub fn introduce(&mut self) {
        self.lines = vec![(Line::Introduction, 0.0)];
    }

    pub fn clear(&mut self) {
        self.lines.clear();
    }

    pub fn rescued(&mut self, name: &str) {
        self.lines = vec![(Line::Rescued(name.to_owned()), 0.0)];
    }

    pub fn withdraw_advice(&mut self) {
        self.lines.retain(|(line, _)| !matches!(line, Line::Advice(_)));
    }

    pub fn advise(&mut self, advice: Msg) {
        let repeated = self.lines.iter().any(|(line, _)| *line == Line::Advice(advice));
        self.lines.retain(|(line, _)| matches!(line, Line::Rescued(_)));
        self.lines.push((Line::Advice(advice), if repeated { FADE / 2.0 } else { 0.0 }));
    }

    pub fn advance(&mut self, dt: f32) {
        self.lines.iter_mut().for_each(|(_, age)| *age += dt);
        self.lines.retain(|(line, age)| *age < line.seconds());
    }

    /// Returns the room that each message takes.
    pub fn draw(&self, cx: &mut Cx, seen: &Seen<'_>, panels: &Panels, papa: Pos2) -> Vec<Rect> {
        let (gui, text) = (&mut cx.gui, &cx.text);
        let screen = gui.screen();
        let between = panels.left.right() + MARGIN..=panels.right.left() - MARGIN;
        let (mut width, mut top) = (between.end() - between.start(), screen.top() + MARGIN);
        let mut middle = (between.start() + between.end()) / 2.0;
        let centred =
            2.0 * (screen.center().x - between.start()).min(between.end() - screen.center().x);
        if centred >= 400.0 * gui.text_scale() {
            (width, middle) = (centred, screen.center().x);
        } else if width < 280.0 * gui.text_scale() {
            (width, middle) = (screen.width() - 2.0 * MARGIN, screen.center().x);
            top = panels.left.union(panels.right).union(panels.pause).bottom() + 6.0;
        }
        let drawn = self.lines.iter().map(|(line, age)| {
            let (words, edge) = match line {
                Line::Introduction => {
                    let place = words::place(text, seen.layout);
                    (
                        text.with(
                            Msg("rescue-intro"),
                            [("level", seen.level.into()), ("place", place.into())],
                        ),
                        gui.theme().edge,
                    )
                }
                Line::Rescued(name) => (
                    text.with(Msg("rescue-saved"), [("name", words::person(text, name).into())]),
                    gui.signals().good,
                ),
                Line::Advice(advice) => (text.get(*advice), palette::YELLOW),
            };
            let words = Text::new(&words, 16.0).heavy();
            let size = gui.measure(&words, width - 30.0) + vec2(30.0, 14.0);
            let drop = -10.0 * gui.motion() * (1.0 - ease::overshoot(age / 0.3));
            let panel = Align2::CENTER_TOP.anchor_size(pos2(middle, top + drop), size);
            top += size.y + 5.0;
            gui.set_opacity(
                ease::in_and_out(*age, line.seconds(), FADE) * see_through(panel, papa),
            );
            gui.panel(panel, GLASS, Stroke::new(2.0, edge));
            gui.text(panel.shrink2(vec2(15.0, 6.0)), words);
            gui.set_opacity(1.0);
            panel
        });
        drawn.collect()
    }
}
