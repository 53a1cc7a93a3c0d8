//! The medals of a run that has passed.

use egui::{Rect, vec2};
use memoforge_rules::{Measures, Seen};
use quintette_shell::fx::ease;
use quintette_shell::gui::{Button, Cut, Icon, Text, split};
use quintette_shell::input::Gate;
use quintette_shell::{Cx, Msg};

use super::Command;
use crate::art::mascot::Mood;
use crate::art::medals;
use crate::art::palette::*;
use crate::look::{GAP, Speech, is_roomy};
use crate::view::Next;
use crate::{sounds, words};

pub const MENU: &str = "memoforge-result";
/// The seconds between one medal and the next.
const INTERVAL: f32 = 0.25;

pub struct Result {
    measures: Measures,
    /// Those of this run, and those held before it.
    medals: [bool; 4],
    before: [bool; 4],
    watched: bool,
    age: f32,
    gate: Gate,
    speech: Speech,
}

impl Result {
    pub fn new(measures: Measures, medals: [bool; 4], before: [bool; 4], watched: bool) -> Self {
        Self {
            measures,
            medals,
            before,
            watched,
            age: 0.0,
            gate: Gate::default(),
            speech: Speech::default(),
        }
    }

    fn medal(&self, cx: &mut Cx, mut rect: Rect, index: usize, thresholds: Measures) {
        let (won, shown) = (self.medals[index], (self.age - INTERVAL * index as f32) / 0.35);
        if won && shown >= 0.0 && shown - cx.dt / 0.35 < 0.0 {
            cx.audio.play_with(&sounds::MEDAL, 1.0, 1.0 + 0.12 * index as f32);
        }
        let (figures, name) = (rect.cut_bottom(34.0, GAP), rect.cut_bottom(18.0, GAP));
        let pen =
            cx.gui.pen().at(rect.center()).scaled((rect.size() / vec2(52.0, 58.0)).min_elem());
        let time = cx.gui.time() * cx.gui.motion();
        medals::draw(&pen.faded(0.7), index, false, time);
        if won && shown > 0.0 {
            let size = if cx.gui.reduced_motion() { 1.0 } else { ease::overshoot(shown).max(0.01) };
            medals::draw(&pen.scaled(size), index, true, time);
        } else if self.before[index] {
            medals::draw(&pen.faded(0.45), index, true, 0.0);
        }
        let colour = if won { AMBER } else { LINE };
        cx.gui.text(
            name,
            Text::new(&cx.text.get(words::MEDALS[index]), 14.0).heavy().fixed().colour(colour),
        );
        if let Some(it) = index.checked_sub(1) {
            let values = [
                ("yours", self.measures.each()[it].into()),
                ("most", thresholds.each()[it].into()),
            ];
            cx.gui.text(
                figures.translate(vec2(0.0, -4.0)),
                Text::new(&cx.text.with(Msg("memoforge-measure"), values), 13.0).fixed(),
            );
        }
    }

    pub fn show(
        &mut self,
        cx: &mut Cx,
        column: Rect,
        seen: &Seen<'_>,
        commands: &mut Vec<Command>,
    ) {
        let Some(room) = seen.room else { return };
        cx.gui.menu(MENU, if self.watched { "improve" } else { "continue" });
        self.age += cx.dt;
        let roomy = is_roomy(&cx.gui);
        let panel = Rect::from_center_size(column.center(), column.size().min(vec2(600.0, 430.0)));
        cx.gui.panel(panel, NIGHT, egui::Stroke::new(2.0, AMBER));
        let mut rest = panel.shrink(if roomy { 16.0 } else { 8.0 });
        let title =
            cx.text.with(Msg("memoforge-solved"), [("room", words::title(&cx.text, room).into())]);
        cx.gui.text(
            rest.cut_top(if roomy { 44.0 } else { 28.0 }, GAP),
            Text::new(&title, if roomy { 26.0 } else { 20.0 }).heavy().fixed().colour(AMBER),
        );
        let buttons = rest.cut_bottom(cx.gui.row_height().min(52.0), GAP);
        let remark = match &room.bench.function {
            Some(function) if room.forges && !self.before[0] => {
                cx.text.with(Msg("memoforge-forged"), [("name", function.name.as_str().into())])
            }
            _ if seen.adventure.rooms.iter().take(2).any(|it| it.id == room.id) => {
                cx.text.get(Msg("memoforge-about-medals"))
            }
            _ if (0..4).all(|it| self.medals[it] || self.before[it]) => {
                cx.text.get(Msg("memoforge-all-medals"))
            }
            _ => cx.text.get(Msg("memoforge-more-medals")),
        };
        let height = Speech::height(&cx.gui, &remark, rest.width()).min(rest.height() * 0.36);
        self.speech.show(&mut cx.gui, rest.cut_bottom(height, GAP), Mood::Happy, &remark);
        for (index, rect) in split(rest, 4, 4.0).enumerate() {
            self.medal(cx, rect, index, room.medals);
        }
        cx.gui.set_opacity(if self.gate.is_open() { 1.0 } else { 0.4 });
        let (film, buttons) =
            buttons.split_left_right_at_x(buttons.left() + if self.watched { 0.0 } else { 54.0 });
        let label = cx.text.get(Msg("replay-watch"));
        let watches = !self.watched
            && cx.gui.button(
                "watch",
                film.shrink2(vec2(3.0, 0.0)),
                Button::bare(Icon::Film, &label),
            );
        let (stay, leave) =
            buttons.split_left_right_at_fraction(if self.watched { 1.0 } else { 0.5 });
        let labels = [
            if self.watched { Msg("menu-back") } else { Msg("memoforge-improve") },
            Msg("memoforge-continue"),
        ]
        .map(|it| cx.text.get(it));
        let stays = cx.gui.button("improve", stay.shrink2(vec2(3.0, 0.0)), Button::new(&labels[0]))
            | cx.gui.back();
        let leaves = !self.watched
            && cx.gui.button(
                "continue",
                leave.shrink2(vec2(3.0, 0.0)),
                Button::new(&labels[1]).icon(Icon::Play).bright(true),
            );
        cx.gui.set_opacity(1.0);
        cx.input.take_back();
        let is_open = self.gate.pass(stays || leaves || watches, cx.dt);
        commands.extend((is_open && watches).then_some(Command::Watch));
        commands.extend((is_open && stays).then_some(Command::Improve));
        commands.extend((is_open && leaves).then_some(Command::Go(Next::Map)));
    }
}
