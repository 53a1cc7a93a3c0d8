//! The little that is written over the cockpit: alerts, what can be worked on, and advice.

mod advice;
mod aim;

pub use aim::winch;
use egui::{Rect, pos2, vec2};
use quintette_shell::art::rgba;
use quintette_shell::gui::Text;
use quintette_shell::{Cx, Msg};
use vigilant_rules::site::Task;
use vigilant_rules::vitals::{Gauge, Happened, Level};
use vigilant_rules::{Event, Seen};

use crate::cabin::layout::{FOCAL, PORTHOLE};
use crate::cockpit::{Cockpit, pulse};
use crate::controls::Control;
use crate::look::{self, AMBER, SHIP};
use crate::words;

/// News, and an alert that is only a call for attention, stay this long.
const NEWS_SECONDS: f32 = 9.0;
const MOST_ALERTS: usize = 2;

#[derive(Default)]
pub struct Overlay {
    pub advice: advice::Advice,
    /// What has just happened, and for how much longer it is shown.
    news: Option<(Event, f32)>,
    /// The seconds since each gauge's alert rose.
    alert_ages: [f32; 4],
}

fn news(cx: &Cx, seen: &Seen<'_>, event: Event) -> Option<String> {
    let (text, mission) = (&cx.text, &seen.scenery().mission);
    let noted = |id: &str| {
        text.with(Msg("vigilant-news-noted"), [("fact", words::of(text, "clue", id).into())])
    };
    Some(match event {
        Event::Located(wreck) => {
            let depth = -seen.wreck(wreck)?.at?.y as u32;
            text.with(
                Msg("vigilant-news-located"),
                [("letter", words::letter(wreck).into()), ("depth", depth.into())],
            )
        }
        Event::Done(Task::Examine { wreck, clue }) => {
            noted(&mission.wrecks[usize::from(wreck)].clues[usize::from(clue)].id)
        }
        Event::Done(Task::Inspect { find }) => noted(&mission.finds[usize::from(find)].id),
        Event::Done(Task::Recover { item, .. }) => {
            let item = words::of(text, "item", &mission.items[usize::from(item)].id);
            text.with(Msg("vigilant-news-stowed"), [("item", item.into())])
        }
        Event::Vitals(Happened::HullDamaged(points)) => {
            text.with(Msg("vigilant-news-struck"), [("points", (points.ceil() as u32).into())])
        }
        _ => return None,
    })
}

impl Overlay {
    pub fn react(&mut self, event: &Event) {
        match *event {
            Event::Located(_) | Event::Vitals(Happened::HullDamaged(_)) => {
                self.news = Some((*event, NEWS_SECONDS / 2.0))
            }
            Event::Done(Task::Examine { .. } | Task::Inspect { .. }) => {
                self.news = Some((*event, NEWS_SECONDS))
            }
            Event::Done(Task::Recover { .. }) => self.news = Some((*event, NEWS_SECONDS / 3.0)),
            Event::Vitals(Happened::AlertChanged { gauge, from, to }) if to > from => {
                self.alert_ages[gauge as usize] = 0.0
            }
            _ => {}
        }
    }

    pub fn advance(&mut self, dt: f32) {
        self.alert_ages.iter_mut().for_each(|age| *age += dt);
        self.news =
            self.news.map(|(event, left)| (event, left - dt)).filter(|(_, left)| *left > 0.0);
    }

    pub fn draw(&self, cx: &mut Cx, seen: &Seen<'_>, cockpit: &Cockpit, advising: bool) {
        let (screen, centre, scale) =
            (cx.gui.screen(), cockpit.camera.centre, cockpit.camera.focal / FOCAL);
        let width = (560.0 * scale * cx.gui.text_scale())
            .max(420.0 * cx.gui.text_scale())
            .min(screen.width() - 16.0);
        let upright = cx.gui.is_upright();
        // Words keep to the porthole as the head turns, and so off the instruments.
        let glass =
            cockpit.camera.project(PORTHOLE.centre).filter(|_| !cockpit.enlarged).unwrap_or(centre);
        let middle =
            glass.x.min(screen.right() - 8.0 - width / 2.0).max(screen.left() + 8.0 + width / 2.0);
        let [top, bottom] = if upright {
            [screen.top() + 12.0, screen.bottom() - 12.0]
        } else {
            [
                (glass.y - 250.0 * scale).max(screen.top() + 4.0),
                (glass.y + 292.0 * scale).min(screen.bottom() - 4.0),
            ]
        };
        let mut column =
            Rect::from_min_max(pos2(middle - width / 2.0, top), pos2(middle + width / 2.0, bottom));
        // A small screen has room for little.
        let roomy = upright || 542.0 * scale > 330.0 * cx.gui.text_scale();
        let crowded = !roomy || column.bottom() < centre.y + 200.0 * scale;
        column.min.y = self.alerts(cx, seen, column, if roomy { MOST_ALERTS } else { 1 });

        let news = self.news.and_then(|(event, _)| news(cx, seen, event));
        let advice = || {
            self.advice
                .words(cx, seen)
                .filter(|_| advising && !(crowded && aim::speaks(seen, cockpit)))
        };
        if let Some((words, edge)) = news.map(|it| (it, AMBER)).or_else(|| Some((advice()?, SHIP)))
        {
            let text = Text::new(&words, if roomy { 15.0 } else { 12.0 });
            let height = cx.gui.measure(&text, width - 24.0).y + 10.0;
            let plate = look::plate(
                &mut cx.gui,
                column.with_min_y(bottom - height),
                text,
                edge.gamma_multiply(0.6),
            );
            column.max.y = column.bottom().min(plate.top() - 4.0);
        }
        aim::draw(cx, seen, cockpit, column);
    }

    /// The worst first, from the top of `column`. Returns where they end.
    fn alerts(&self, cx: &mut Cx, seen: &Seen<'_>, column: Rect, most: usize) -> f32 {
        let (vitals, mut top) = (seen.vitals(), column.top());
        let mut gauges = Gauge::ALL;
        gauges.sort_by_key(|gauge| std::cmp::Reverse(vitals.alert(*gauge)));
        let shown = |gauge: &Gauge| {
            vitals.alert(*gauge) > Level::Attention
                || self.alert_ages[*gauge as usize] < NEWS_SECONDS
        };
        let lines = gauges.into_iter().filter(shown).filter_map(|gauge| {
            let level = vitals.alert(gauge);
            let [name, meaning] = words::alert(gauge, level)?;
            let values = [
                ("key", Control::Eject.key(cx).into()),
                ("depth", (vitals.depth.certified as u32).into()),
                ("seconds", (vitals.grace_seconds.unwrap_or(0.0).ceil() as u32).into()),
            ];
            Some((format!("{} · {}", cx.text.get(name), cx.text.with(meaning, values)), level))
        });
        let limit = seen
            .vehicle
            .at_limit
            .then(|| (cx.text.get(Msg("vigilant-at-limit")), Level::Attention));
        for (line, level) in Vec::from_iter(lines.chain(limit).take(most)) {
            let colour = look::of_level(level, cx.gui.signals());
            let edge = colour.gamma_multiply(pulse(&cx.gui, level));
            let text = Text::new(&line, if most > 1 { 15.0 } else { 12.0 }).heavy().colour(colour);
            top = look::plate(&mut cx.gui, column.with_min_y(top), text, edge).bottom() + 4.0;
        }
        top
    }
}

/// A bar under `plate`, `done` of the way full.
fn bar(cx: &Cx, plate: Rect, done: f32, colour: egui::Color32) {
    let bar = Rect::from_min_size(plate.left_bottom(), vec2(plate.width(), 5.0));
    cx.gui.painter().rect_filled(bar, 0.0, rgba(0x030b0e, 215));
    cx.gui.painter().rect_filled(bar.with_max_x(bar.left() + bar.width() * done), 0.0, colour);
}
