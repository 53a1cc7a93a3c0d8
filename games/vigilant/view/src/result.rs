//! How a dive ended, and what it left.

use egui::{Rect, vec2};
use quintette_shell::gui::{Button, Text, split};
use quintette_shell::input::Gate;
use quintette_shell::{Cx, Msg};
use vigilant_rules::vitals::Ending;
use vigilant_rules::{Report, Seen};

use crate::view::Next;
use crate::words;

#[derive(Default)]
pub struct ResultScreen {
    gate: Gate,
}

fn lines(cx: &Cx, seen: &Seen<'_>, report: &Report) -> Vec<String> {
    let (text, mission) = (&cx.text, &seen.scenery().mission);
    let named = |ids: Vec<&str>| {
        Vec::from_iter(ids.iter().map(|id| words::of(text, "item", id))).join(", ")
    };
    let basket = named(seen.basket().iter().map(|item| item.id.as_str()).collect());
    let lost = Vec::from_iter(report.lost.iter().map(|index| &mission.items[usize::from(*index)]));
    let [back, gone] = [true, false].map(|it| {
        named(
            lost.iter()
                .filter(|item| item.is_essential() == it)
                .map(|item| item.id.as_str())
                .collect(),
        )
    });
    let figures = [
        ("time", words::clock(report.seconds.round()).into()),
        ("depth", (report.deepest as u32).into()),
        ("distance", (report.metres as u32).into()),
    ];
    let vitals = seen.vitals();
    let left = [("oxygen", vitals.oxygen), ("battery", vitals.battery), ("hull", vitals.hull)]
        .map(|(name, reserve)| (name, words::percent(reserve.ratio()).into()));
    let mut lines = vec![
        text.with(Msg("vigilant-result-figures"), figures),
        text.with(Msg("vigilant-result-left"), left),
    ];
    let lists = [
        (Msg("vigilant-result-basket"), basket),
        (Msg("vigilant-result-back"), back),
        (Msg("vigilant-result-gone"), gone),
    ];
    let lists = lists.into_iter().filter(|(_, items)| !items.is_empty());
    lines.extend(lists.map(|(message, items)| text.with(message, [("items", items.into())])));
    lines.push(
        text.with(Msg("vigilant-result-kept"), [("count", report.progress.facts.len().into())]),
    );
    lines
}

impl ResultScreen {
    pub fn is_open(&self) -> bool {
        self.gate.is_open()
    }

    pub fn show(&mut self, cx: &mut Cx, seen: &Seen<'_>, watched: bool) -> Option<Next> {
        let pressed = !cx.input.nav().is_empty();
        self.gate.pass(pressed, cx.dt);
        let report = seen.report();
        let (heading, cause) = match report.as_ref().map(|report| report.ending) {
            None => (Msg("vigilant-result-unfinished"), Msg("vigilant-cause-unfinished")),
            Some(Ending::Returned) if seen.has_module() => {
                (Msg("vigilant-result-won"), Msg("vigilant-cause-won"))
            }
            Some(Ending::Returned) => {
                (Msg("vigilant-result-aboard"), Msg("vigilant-cause-returned"))
            }
            Some(Ending::Ejected) => (Msg("vigilant-result-lost"), Msg("vigilant-cause-ejected")),
            Some(Ending::Oxygen) => (Msg("vigilant-result-lost"), Msg("vigilant-cause-oxygen")),
            Some(Ending::Collision) => {
                (Msg("vigilant-result-lost"), Msg("vigilant-cause-collision"))
            }
            Some(Ending::Pressure) => (Msg("vigilant-result-lost"), Msg("vigilant-cause-pressure")),
        };
        let lost = report.as_ref().is_some_and(|report| report.ending != Ending::Returned);
        let colour = if lost { cx.gui.signals().bad } else { cx.gui.signals().good };
        let details = report.map(|report| lines(cx, seen, &report)).unwrap_or_default().join("\n");

        let (screen, row) = (cx.gui.screen().shrink(10.0), cx.gui.row_height().min(50.0));
        let (heading, cause, short) =
            (cx.text.get(heading), cx.text.get(cause), screen.height() < 480.0);
        let width = (screen.width() - 28.0).min(if short { 800.0 } else { 680.0 });
        let size = if short || width < 500.0 { 0.75 } else { 1.0 };
        let mut texts = vec![
            Text::new(&heading, 38.0 * size).heavy().fixed().colour(colour),
            Text::new(&cause, 18.0 * size),
        ];
        texts.extend(
            (!details.is_empty())
                .then(|| Text::new(&details, 16.0 * size).colour(cx.gui.theme().soft_ink)),
        );
        let heights =
            Vec::from_iter(texts.iter().map(|text| cx.gui.measure(text, width).y + 18.0 * size));
        let room = (screen.height() - row - 28.0) / heights.iter().sum::<f32>();
        let inside = Rect::from_center_size(
            screen.center(),
            vec2(width, heights.iter().sum::<f32>() * room.min(1.0) + row),
        );
        cx.gui.plain_panel(inside.expand(14.0 / size.min(1.0) * size));
        let mut top = inside.top();
        for (text, height) in texts.into_iter().zip(heights) {
            let bottom = top + height * room.min(1.0);
            cx.gui.text(inside.with_min_y(top).with_max_y(bottom - 6.0), text);
            top = bottom;
        }
        if !self.gate.is_open() {
            return None;
        }
        let choices = [
            ("again", Msg("vigilant-dive-again"), Next::Dive),
            ("menu", Msg("vigilant-main-menu"), Next::Title),
        ];
        let (choices, mut next) = (&choices[usize::from(watched)..], None);
        cx.gui.menu("result", choices[0].0);
        for ((name, label, leads), rect) in
            choices.iter().zip(split(inside.with_min_y(top), choices.len(), 12.0))
        {
            if cx.gui.button(
                name,
                rect,
                Button::new(&cx.text.get(*label)).bright(*name == choices[0].0),
            ) {
                next = Some(*leads);
            }
        }
        next
    }
}
