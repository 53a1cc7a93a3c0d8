//! The moments of a dive.

use glam::{Vec2, Vec3Swizzles};
use quintette_sim::Loaded;
use vigilant_rules::campaign::{Ledger, Order};
use vigilant_rules::content::Difficulty;
use vigilant_rules::progress::Progress;
use vigilant_rules::resolve::Assists;
use vigilant_rules::site::Task;
use vigilant_rules::sonar::Phase;
use vigilant_rules::vehicle::Helm;
use vigilant_rules::vitals::{Gauge, Level};
use vigilant_rules::{Command, Input, Sea, Seen};

use super::{Game, run};
use crate::expedition::resume;

type Stop<'a> = &'a dyn Fn(&Seen<'_>) -> bool;

/// Lets `policy` go on until `stop` holds or the dive ends.
fn fly(session: Game, policy: &str, stop: Stop<'_>) -> Game {
    run(session, policy, &|known| known.diving().is_none_or(stop))
}

/// Sends `input`, and then does nothing until `stop` holds.
fn wait(mut session: Game, input: Input, stop: Stop<'_>) -> Game {
    _ = session.apply(Command::Pilot(input));
    fly(session, "idle", stop)
}

/// Comes near a wreck, and stops with the porthole turned to it.
fn look_at(session: Game, policy: &str, wreck: usize) -> Game {
    let way = |seen: &Seen<'_>| {
        let pose = seen.scenery().site().wrecks.get(wreck);
        pose.map_or(Vec2::ZERO, |pose| seen.vehicle.aboard(pose.translation).xz())
    };
    let near = fly(session, policy, &|seen| way(seen).length() < 29.0);
    let stopped = wait(near, Input::Helm(Helm::default()), &|seen| seen.vehicle.speed() < 0.2);
    let side = stopped.seen().dive.map_or(1.0, |seen| way(&seen).x.signum());
    let turning = Input::Helm((0, side as i8, 0, false).into());
    let facing = wait(stopped, turning, &|seen| way(seen).x * side <= 1.0 && way(seen).y >= 0.0);
    wait(facing, Input::Helm(Helm::default()), &|seen| seen.vehicle.turning.abs() < 0.01)
}

fn is_working(seen: &Seen<'_>, on: impl Fn(Task) -> bool, done: f32) -> bool {
    seen.job().is_some_and(|job| on(job.mark.spot.task) && job.mark.done > done)
}

pub fn play(name: &str, sea: &Loaded<Sea>) -> Result<Game, String> {
    let difficulty = if name == "coaster" { Difficulty::Exploration } else { Difficulty::Standard };
    let mut start = resume(sea, Ledger::after_dives(sea, difficulty, 0, Progress::default()))?;
    start.apply(Command::Order(Order::Launch(Assists::default()))).map_err(|it| it.to_string())?;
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
