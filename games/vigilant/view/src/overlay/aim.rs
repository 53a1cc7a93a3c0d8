//! The marks in the porthole, and the line that says what the work key would do.

use egui::{Color32, Rect, Vec2, vec2};
use quintette_shell::art::rgba;
use quintette_shell::gui::Text;
use quintette_shell::{Cx, Msg};
use vigilant_rules::site::Task;
use vigilant_rules::{Job, Mark, Refusal, Seen, Stall};

use crate::cabin::layout::{FOCAL, GLASS};
use crate::cockpit::Cockpit;
use crate::controls::Control;
use crate::look::{self, AMBER, PHOSPHOR};
use crate::words;

const OUTWARD_TICKS: u32 = 45 * 60;
/// More would pile up on the rim.
const MOST_ON_THE_RIM: usize = 2;
const SHADOW: Color32 = rgba(0x000000, 130);

enum Subject {
    Ejecting(f32),
    Job(Job),
    Mark(Mark),
    Winch(Result<(), Refusal>),
    Turned,
}

/// Whether the winch would take the submarine, once it is near enough for that to be worth saying.
/// On the way out, the ship is only something to pass under, unless the player stops beside it.
pub fn winch(seen: &Seen<'_>) -> Option<Result<(), Refusal>> {
    let worth_saying = |why: Refusal| why != Refusal::TooFar && seen.ticks > OUTWARD_TICKS;
    Some(seen.can_winch()).filter(|it| it.err().is_none_or(worth_saying))
}

fn subject(seen: &Seen<'_>, cockpit: &Cockpit) -> Option<Subject> {
    (seen.ejecting.then(|| Subject::Ejecting(seen.vitals().ejection)))
        .or(seen.job().map(Subject::Job))
        .or(seen.aimed(&cockpit.marks).map(Subject::Mark))
        .or(winch(seen).map(Subject::Winch))
        .or(cockpit.neck.is_left_turned().then_some(Subject::Turned))
}

/// There is a line to show.
pub fn speaks(seen: &Seen<'_>, cockpit: &Cockpit) -> bool {
    !matches!(subject(seen, cockpit), None | Some(Subject::Turned))
}

fn about_mark(cx: &Cx, seen: &Seen<'_>, mark: Mark) -> String {
    let (text, mission) = (&cx.text, &seen.scenery().mission);
    let (key, task) = (Control::Work.key(cx), mark.spot.task);
    let (name, offer) = match task {
        Task::Examine { wreck, clue } => {
            let topic = &mission.wrecks[usize::from(wreck)].clues[usize::from(clue)].topic;
            (words::of(text, "topic", topic), Msg("vigilant-offer-examine"))
        }
        Task::Inspect { .. } => (text.get(Msg("vigilant-object")), Msg("vigilant-offer-examine")),
        Task::Cut { .. } => (text.get(Msg("vigilant-locker")), Msg("vigilant-offer-cut")),
        Task::Recover { item, .. } => {
            let item = &mission.items[usize::from(item)];
            let values = [
                ("item", words::of(text, "item", &item.id).into()),
                ("volume", item.volume.into()),
            ];
            (text.with(Msg("vigilant-sized"), values), Msg("vigilant-offer-recover"))
        }
    };
    let message = match mark.can_work {
        Ok(()) => offer,
        Err(Refusal::Hidden) => Msg("vigilant-hidden"),
        Err(Refusal::TooFast) => Msg("vigilant-too-fast"),
        Err(Refusal::TooFewFacts) => Msg("vigilant-too-few-facts"),
        Err(Refusal::NotSuspected) => Msg("vigilant-not-suspected"),
        Err(Refusal::BasketFull) => Msg("vigilant-basket-full"),
        Err(Refusal::NoPower) => Msg("vigilant-no-power"),
        Err(_) => Msg("vigilant-too-far"),
    };
    let values = [
        ("key", key.into()),
        ("dossier", Control::Dossier.key(cx).into()),
        ("count", seen.clues_to_cut().into()),
        ("distance", (mark.distance.ceil() as u32).into()),
        ("range", (mark.range as u32).into()),
    ];
    format!("{name}\n{}", text.with(message, values))
}

pub fn draw(cx: &mut Cx, seen: &Seen<'_>, cockpit: &Cockpit, room: Rect) {
    let (camera, subject) = (cockpit.camera, subject(seen, cockpit));
    let scale = camera.focal / FOCAL;
    if !cockpit.enlarged {
        marks(cx, seen, cockpit, subject.as_ref());
        [(3.2, SHADOW), (1.8, Color32::WHITE)]
            .into_iter()
            .for_each(|(size, colour)| cx.gui.pen().circle(camera.centre, size, colour));
    }
    let (line, colour, done) = match subject {
        None => return,
        Some(Subject::Turned) => {
            let (hint, at) = (
                Control::Recentre.prompt(cx, Msg("vigilant-recentre")),
                camera.centre + vec2(0.0, 24.0),
            );
            return cx.gui.caption(at, Text::new(&hint, 12.0).shadowed());
        }
        Some(Subject::Ejecting(done)) => {
            (Control::Eject.prompt(cx, Msg("vigilant-ejecting")), cx.gui.signals().bad, done)
        }
        Some(Subject::Job(Job { mark, stall })) => {
            let message = match (stall, mark.spot.task) {
                (Some(Stall::Steadying), _) => Msg("vigilant-steadying"),
                (Some(Stall::LookingAway), _) => Msg("vigilant-looking-away"),
                (None, Task::Cut { .. }) => Msg("vigilant-cutting"),
                (None, Task::Recover { .. }) => Msg("vigilant-recovering"),
                (None, _) => Msg("vigilant-examining"),
            };
            (cx.text.get(message), AMBER, mark.done.max(0.001))
        }
        Some(Subject::Mark(mark)) => (
            about_mark(cx, seen, mark),
            if mark.can_work.is_ok() { AMBER } else { PHOSPHOR },
            mark.done,
        ),
        Some(Subject::Winch(Ok(()))) => {
            (Control::Work.prompt(cx, Msg("vigilant-offer-winch")), AMBER, 0.0)
        }
        Some(Subject::Winch(Err(Refusal::TooDeep))) => {
            (Control::Rise.prompt(cx, Msg("vigilant-winch-deep")), PHOSPHOR, 0.0)
        }
        Some(Subject::Winch(Err(_))) => (cx.text.get(Msg("vigilant-winch-fast")), PHOSPHOR, 0.0),
    };
    let text = Text::new(&line, if scale < 0.7 { 12.0 } else { 15.0 }).heavy().colour(colour);
    let height = cx.gui.measure(&text, room.width() - 24.0).y + 16.0;
    let top = (camera.centre.y + 128.0 * scale).min(room.bottom() - height).max(room.top());
    let plate = look::plate(&mut cx.gui, room.with_min_y(top), text, colour.gamma_multiply(0.5));
    if done > 0.0 {
        super::bar(cx, plate, done, colour);
    }
}

/// Each near mark has its sign; one that is out of the porthole has it on the rim, with an arrow.
fn marks(cx: &Cx, seen: &Seen<'_>, cockpit: &Cockpit, subject: Option<&Subject>) {
    let (camera, rules) = (cockpit.camera, seen.rules);
    let (scale, rim) = ((camera.focal / FOCAL).max(0.6), rules.head.porthole.to_radians().tan());
    let aimed = match subject {
        Some(Subject::Job(_)) => return,
        Some(Subject::Mark(mark)) => Some(mark.id),
        _ => None,
    };
    let mut near =
        Vec::from_iter(cockpit.marks.iter().filter(|it| it.distance < rules.work.lamp_range));
    near.sort_by(|a, b| a.distance.total_cmp(&b.distance));
    let mut on_the_rim = 0;
    for mark in near {
        let aboard = camera.to_cabin(mark.spot.at);
        let shows = aboard.z > 0.0 && aboard.truncate().length() < aboard.z * rim;
        on_the_rim += usize::from(!shows);
        if !shows && on_the_rim > MOST_ON_THE_RIM {
            continue;
        }
        let out = aboard.truncate().normalize_or(glam::Vec2::NEG_Y);
        let Some(at) =
            camera.project(if shows { aboard } else { (out * rim * 0.93).extend(1.0) * GLASS })
        else {
            continue;
        };
        let chosen = aimed == Some(mark.id);
        let size = if chosen {
            1.7
        } else if shows {
            1.15
        } else {
            0.7
        };
        let pen = cx.gui.pen().at(at).scaled(scale).faded(if mark.in_sight || chosen {
            1.0
        } else {
            0.5
        });
        let colour = if chosen && mark.can_work.is_ok() { AMBER } else { Color32::WHITE };
        for (width, colour) in [(4.5, SHADOW), (2.0, colour)] {
            look::task_sign(pen.scaled(size), mark.spot.task, width / size, colour);
        }
        if !shows {
            pen.turned(Vec2::new(out.x, -out.y).angle())
                .polygon([(19.0, 0.0), (11.0, 5.5), (11.0, -5.5)], colour);
        } else if !chosen && mark.can_work.is_err() {
            let distance = words::metres(mark.distance);
            cx.gui.caption(
                at + vec2(0.0, 23.0 * scale),
                Text::new(&distance, 12.0).fixed().shadowed(),
            );
        }
    }
}
