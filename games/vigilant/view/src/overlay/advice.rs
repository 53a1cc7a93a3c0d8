//! The ship's advice over the radio: first the controls, then whatever the search calls for. It
//! speaks of what the pilot knows, and never says which wreck is the right one.

use std::collections::BTreeMap;

use glam::Vec3Swizzles;
use quintette_shell::input::Device;
use quintette_shell::{Cx, Msg};
use vigilant_rules::content::Category;
use vigilant_rules::site::Task;
use vigilant_rules::vitals::{Gauge, Level};
use vigilant_rules::{Mark, Refusal, Seen};

use crate::controls::Control;
use crate::words;

/// Advice is shown for this long, and again after this long if nothing has changed.
const SHOWN_SECONDS: f32 = 13.0;
const AGAIN_SECONDS: f32 = 40.0;
/// A lesson that asks for something stays at least this long.
const LEAST_SECONDS: f32 = 3.5;
const NEAR_WRECK: f32 = 48.0;
const DIVED_METRES: f32 = 20.0;

const ROUTE: Msg = Msg("vigilant-lesson-route");

type Learnt = fn(&Seen<'_>, f32) -> bool;

/// Each with what ends it, given how long it has been shown.
const LESSONS: [(Msg, Learnt); 10] = [
    (Msg("vigilant-lesson-helm"), |seen, _| seen.vehicle.speed() > 0.8),
    (Msg("vigilant-lesson-depth"), |seen, _| seen.vehicle.depth() > 7.0),
    (Msg("vigilant-lesson-ping"), |seen, _| seen.sonar.current().is_some()),
    (ROUTE, |_, age| age > SHOWN_SECONDS),
    (Msg("vigilant-lesson-colours"), |_, age| age > SHOWN_SECONDS),
    (Msg("vigilant-lesson-oxygen"), |_, age| age > 0.8 * SHOWN_SECONDS),
    (Msg("vigilant-lesson-battery"), |_, age| age > 0.8 * SHOWN_SECONDS),
    (Msg("vigilant-lesson-return"), |_, age| age > SHOWN_SECONDS),
    (Msg("vigilant-lesson-hull"), |_, age| age > 0.8 * SHOWN_SECONDS),
    (Msg("vigilant-lesson-console"), |_, age| age > 0.8 * SHOWN_SECONDS),
];

#[derive(Default)]
pub struct Advice {
    lessons_done: usize,
    /// With the wreck that it is about.
    current: Option<(Msg, u8)>,
    age: f32,
    /// By wreck, the facts that it had when the dossier was last open.
    compared: BTreeMap<u8, usize>,
}

impl Advice {
    pub fn skip_lessons(&mut self) {
        self.lessons_done = LESSONS.len();
    }

    pub fn dossier_opened(&mut self, seen: &Seen<'_>) {
        self.compared = seen.wrecks().iter().map(|it| (it.index, it.facts.len())).collect();
    }

    /// What cannot wait for a lesson.
    fn pressing(&self, seen: &Seen<'_>, marks: &[Mark]) -> Option<(Msg, u8)> {
        let (vitals, here) = (seen.vitals(), seen.vehicle.position);
        if vitals.battery.left == 0.0 {
            return Some((Msg("vigilant-advice-eject"), 0));
        }
        let short = [Gauge::Oxygen, Gauge::Battery, Gauge::Hull]
            .iter()
            .any(|it| vitals.alert(*it) >= Level::Return);
        let loot = marks.iter().any(|it| {
            matches!(it.spot.task, Task::Recover { wreck: Some(_), .. })
                && it.distance < 15.0
                && it.can_work != Err(Refusal::BasketFull)
        });
        let carrying = seen.basket().iter().any(|item| item.category == Category::Mission);
        if short || (carrying && !loot) {
            let surfaced = seen.vehicle.is_surfaced(&seen.rules.piloting);
            return Some((
                if surfaced { Msg("vigilant-advice-ship") } else { Msg("vigilant-advice-home") },
                0,
            ));
        }
        let wrecks = seen.wrecks();
        let marked = |wreck: u8| marks.iter().any(|mark| mark.spot.task.wreck() == Some(wreck));
        let near = wrecks.iter().find(|it| it.at.is_some_and(|at| at.distance(here) < NEAR_WRECK));
        let wreck = near.filter(|it| it.opened || marked(it.index))?;
        let read = wreck.facts.len() as u32 >= seen.clues_to_cut();
        let message = if loot {
            Msg("vigilant-advice-recover")
        } else if wreck.opened && seen.has_module() {
            return None;
        } else if wreck.opened && marks.iter().all(|it| !matches!(it.spot.task, Task::Recover { wreck: Some(at), .. } if at == wreck.index)) {
            Msg("vigilant-advice-empty")
        } else if wreck.opened {
            Msg("vigilant-advice-recover")
        } else if read && wreck.suspected {
            Msg("vigilant-advice-cut")
        } else if wreck.facts.len() > self.compared.get(&wreck.index).copied().unwrap_or(0) {
            Msg("vigilant-advice-compare")
        } else if read {
            Msg("vigilant-advice-decide")
        } else if wreck.facts.is_empty() {
            Msg("vigilant-advice-examine")
        } else {
            Msg("vigilant-advice-examine-more")
        };
        Some((message, wreck.index))
    }

    fn onward(seen: &Seen<'_>) -> (Msg, u8) {
        let (here, wrecks) = (seen.vehicle.position.xz(), seen.wrecks());
        let near = wrecks
            .iter()
            .find(|it| it.facts.is_empty() && it.place().distance(here) < 2.2 * it.radius);
        match near {
            Some(wreck) if wreck.at.is_some() => (Msg("vigilant-advice-approach"), wreck.index),
            Some(wreck) => (Msg("vigilant-advice-search"), wreck.index),
            None if seen.deepest() > DIVED_METRES
                && seen.vehicle.is_surfaced(&seen.rules.piloting) =>
            {
                (Msg("vigilant-advice-surfaced"), 0)
            }
            None if seen.has_module() => (Msg("vigilant-advice-salvage"), 0),
            None if wrecks.is_empty() => (Msg("vigilant-advice-blind"), 0),
            None => (Msg("vigilant-advice-onward"), 0),
        }
    }

    /// Returns whether there is something new to say.
    pub fn advance(&mut self, seen: &Seen<'_>, marks: &[Mark], dt: f32) -> bool {
        self.age += dt;
        let lesson = LESSONS.get(self.lessons_done);
        if lesson.is_some_and(|(message, learnt)| {
            self.current == Some((*message, 0))
                && self.age > LEAST_SECONDS
                && learnt(seen, self.age)
        }) {
            self.lessons_done += 1;
        }
        let lesson = LESSONS.get(self.lessons_done).map(|(message, _)| (*message, 0));
        let next = self.pressing(seen, marks).or(lesson).unwrap_or_else(|| Self::onward(seen));
        let fresh = self.current.replace(next) != Some(next);
        if fresh {
            self.age = 0.0;
        }
        fresh
    }

    pub fn words(&self, cx: &Cx, seen: &Seen<'_>) -> Option<String> {
        let (message, wreck) = self.current?;
        let is_lesson = LESSONS.iter().any(|(lesson, _)| *lesson == message);
        let (message, wreck) = match seen.wrecks().into_iter().find(|it| it.followed) {
            _ if message != ROUTE || seen.routes.start_near(seen.ship.at) => (message, wreck),
            Some(area) => (Msg("vigilant-lesson-no-route"), area.index),
            None => (Msg("vigilant-advice-blind"), wreck),
        };
        let look = if cx.input.device() == Device::Gamepad {
            Msg("vigilant-look-stick")
        } else {
            Msg("vigilant-look-mouse")
        };
        let depth = seen.wreck(wreck).and_then(|it| it.at).map_or(0.0, |at| -at.y);
        let key = |control: Control| control.key(cx).into();
        let colours = if cx.gui.colour_blind() {
            Msg("vigilant-colours-blind")
        } else {
            Msg("vigilant-colours")
        };
        let values = [
            ("letter", words::letter(wreck).into()),
            ("depth", (depth as u32).into()),
            ("look", cx.text.get(look).into()),
            ("colours", cx.text.get(colours).into()),
            ("radius", (seen.rules.work.winch_radius as u32).into()),
            ("ahead", key(Control::Ahead)),
            ("astern", key(Control::Astern)),
            ("port", key(Control::Port)),
            ("starboard", key(Control::Starboard)),
            ("rise", key(Control::Rise)),
            ("sink", key(Control::Sink)),
            ("boost", key(Control::Boost)),
            ("ping", key(Control::Ping)),
            ("enlarge", key(Control::Enlarge)),
            ("work", key(Control::Work)),
            ("dossier", key(Control::Dossier)),
            ("eject", key(Control::Eject)),
        ];
        let showing = is_lesson || self.age % AGAIN_SECONDS < SHOWN_SECONDS;
        (showing && seen.job().is_none()).then(|| cx.text.with(message, values))
    }
}
