//! Fixed moments for `shot`, each reached by playing the real game.

use glam::{Vec2, Vec3Swizzles};
use quintette_shell::Cx;
use quintette_sim::{Loaded, Rules, Session};
use vigilant_rules::content::Difficulty;
use vigilant_rules::site::Task;
use vigilant_rules::sonar::Phase;
use vigilant_rules::vehicle::Helm;
use vigilant_rules::vitals::{Gauge, Level};
use vigilant_rules::{Dive, Input, Sea, Seen, Setup};

use crate::cockpit::ENDING_SECONDS;
use crate::dossier::Page;
use crate::logbook::Logbook;
use crate::run::{Driver, Run};
use crate::title::{Step, Title};
use crate::view::{Question, Screen};

pub const NAMES: &[&str] = &[
    "launch",
    "title",
    "difficulty",
    "orders",
    "pass",
    "lagoon",
    "sonar",
    "sonar-enlarged",
    "trawler",
    "survey-ship",
    "coaster",
    "clue",
    "dossier",
    "chart",
    "cutter",
    "arm",
    "basket",
    "rift",
    "alarm",
    "flat-battery",
    "eject",
    "ship",
    "abandon",
    "aboard",
    "lost",
];

type Stop<'a> = &'a dyn Fn(&Seen<'_>) -> bool;

/// Lets `policy` go on until `stop` holds or the dive ends.
fn fly(mut session: Session<Dive>, policy: &str, stop: Stop<'_>) -> Session<Dive> {
    let (mut bot, mut inputs) = (Dive::bot(policy), Vec::new());
    while session.is_running() && !stop(&session.seen()) {
        session.take_events();
        bot.iter_mut().for_each(|bot| bot.decide(&session.seen(), &mut inputs));
        inputs.drain(..).for_each(|input| _ = session.apply(input));
        session.tick();
    }
    session
}

/// Sends `input`, and then does nothing until `stop` holds.
fn wait(mut session: Session<Dive>, input: Input, stop: Stop<'_>) -> Session<Dive> {
    _ = session.apply(input);
    fly(session, "idle", stop)
}

/// Comes near a wreck, and stops with the porthole turned to it.
fn look_at(session: Session<Dive>, policy: &str, wreck: usize) -> Session<Dive> {
    let way = |seen: &Seen<'_>| {
        let pose = seen.scenery().site().wrecks.get(wreck);
        pose.map_or(Vec2::ZERO, |pose| seen.vehicle.aboard(pose.translation).xz())
    };
    let near = fly(session, policy, &|seen| way(seen).length() < 29.0);
    let stopped = wait(near, Input::Helm(Helm::default()), &|seen| seen.vehicle.speed() < 0.2);
    let side = way(&stopped.seen()).x.signum();
    let turning = Input::Helm((0, side as i8, 0, false).into());
    let facing = wait(stopped, turning, &|seen| way(seen).x * side <= 1.0 && way(seen).y >= 0.0);
    wait(facing, Input::Helm(Helm::default()), &|seen| seen.vehicle.turning.abs() < 0.01)
}

fn is_working(seen: &Seen<'_>, on: impl Fn(Task) -> bool, done: f32) -> bool {
    seen.job().is_some_and(|job| on(job.mark.spot.task) && job.mark.done > done)
}

fn play(name: &str, sea: &Loaded<Sea>) -> Result<Session<Dive>, String> {
    let difficulty = if name == "coaster" { Difficulty::Exploration } else { Difficulty::Standard };
    let setup =
        Setup::Dive(Logbook { difficulty, ..Logbook::default() }.launch(Default::default()));
    let start = Session::<Dive>::start(sea, setup, 0).map_err(|it| it.to_string())?;
    let cutting = |seen: &Seen<'_>| is_working(seen, |task| matches!(task, Task::Cut { .. }), 0.55);
    let still = Input::Helm(Helm::default());
    Ok(match name {
        "launch" | "orders" => start,
        "pass" | "abandon" => fly(start, "best", &|seen| {
            seen.vehicle.depth() > 20.0 && seen.sonar.phase() == Phase::Ready
        }),
        "lagoon" => fly(start, "best", &|seen| seen.vehicle.position.z > 0.0),
        "sonar" | "sonar-enlarged" => fly(start, "best", &|seen| {
            seen.progress.located.len() == 2 && seen.sonar.phase() == Phase::Recovery
        }),
        "trawler" => look_at(start, "best", 0),
        "survey-ship" => look_at(start, "best", 1),
        "coaster" => look_at(start, "thorough", 2),
        "clue" => fly(start, "best", &|seen| seen.progress.facts.len() == 3),
        "dossier" | "chart" | "cutter" => fly(start, "best", &cutting),
        "arm" => fly(start, "best", &|seen| {
            is_working(seen, |task| matches!(task, Task::Recover { .. }), 0.6)
        }),
        "basket" => fly(start, "best", &|seen| seen.basket().len() == 3),
        "rift" => fly(start, "deep", &|seen| {
            is_working(seen, |task| matches!(task, Task::Inspect { .. }), 0.0)
        }),
        "alarm" => wait(look_at(start, "best", 1), still, &|seen| {
            seen.vitals().alert(Gauge::Oxygen) == Level::Critical
        }),
        "flat-battery" | "eject" => {
            let circling = Input::Helm((Helm::FULL, Helm::FULL, 0, true).into());
            let flat =
                wait(fly(start, "best", &|seen| seen.vehicle.depth() > 20.0), circling, &|seen| {
                    seen.vitals().battery.left == 0.0
                });
            wait(flat, Input::Eject(name == "eject"), &|seen| {
                !seen.ejecting || seen.vitals().ejection > 0.6
            })
        }
        "ship" => fly(start, "best", &|seen| seen.has_module() && seen.can_winch().is_ok()),
        "aboard" => fly(start, "best", &|_| false),
        "lost" => wait(fly(start, "best", &|seen| seen.basket().len() == 3), still, &|_| false),
        _ => return Err(format!("there is no scene `{name}`")),
    })
}

pub fn build(
    name: &str,
    sea: &Loaded<Sea>,
    cx: &mut Cx,
) -> Result<(Screen, Option<Question>), String> {
    if let "title" | "difficulty" = name {
        let mut title = Title::new(Logbook::default());
        title.step = if name == "title" { Step::Menu } else { Step::Choosing };
        return Ok((Screen::Title(title), None));
    }
    let mut run = Run::new(play(name, sea)?, Driver::Still);
    for event in run.session.take_events() {
        run.overlay.react(&event);
    }
    if run.session.ticks() > 0 {
        run.overlay.advice.skip_lessons();
    }
    run.cockpit.enlarged = name == "sonar-enlarged";
    run.cockpit.after = if run.is_over() { ENDING_SECONDS } else { 0.0 };
    let page = match name {
        "orders" => Some(Page::Orders),
        "dossier" => Some(Page::at_hand(&run.session.seen())),
        "chart" => Some(Page::Chart),
        "basket" => Some(Page::Basket),
        _ => None,
    };
    page.into_iter().for_each(|page| run.dossier.open(cx, page));
    Ok((Screen::Dive(Box::new(run)), (name == "abandon").then_some(Question::Abandon)))
}
