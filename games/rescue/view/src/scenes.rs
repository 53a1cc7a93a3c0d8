//! Fixed moments for `shot`, each reached by playing the real game.

use quintette_shell::Cx;
use quintette_sim::{Loaded, Rules, Session};
use rescue_rules::{City, Input, Mission, Seen, Setup, Target};

use crate::camera::Shot;
use crate::progress::Progress;
use crate::run::{Driver, Run};
use crate::title::Title;

pub const NAMES: &[&str] = &[
    "level-1",
    "level-2",
    "level-3",
    "title",
    "title-continue",
    "records",
    "opening",
    "in-reach",
    "rescue",
    "too-far",
    "go-home",
    "home",
    "hurry",
    "success",
    "finale",
    "failure",
    "map-1",
    "map-2",
    "map-3",
];

/// Lets `policy` play `level` until `stop` holds or the level ends.
fn play(
    city: &Loaded<City>,
    level: u32,
    policy: &str,
    stop: impl Fn(&Seen<'_>) -> bool,
) -> Result<Session<Mission>, String> {
    let mut session =
        Session::<Mission>::start(city, Setup::level(level), 7).map_err(|it| it.to_string())?;
    let mut bot = Mission::bot(policy).ok_or("no such policy")?;
    let mut inputs = Vec::new();
    while session.outcome().is_none() && !stop(&session.seen()) {
        session.take_events();
        bot.decide(&session.seen(), &mut inputs);
        for input in inputs.drain(..) {
            session.apply(input).map_err(|it| it.to_string())?;
        }
        session.tick();
    }
    Ok(session)
}

/// Stands still until the clock runs out.
fn give_up(mut session: Session<Mission>) -> Result<Session<Mission>, String> {
    session.apply(Input::Walk(None)).map_err(|it| it.to_string())?;
    while session.is_running() {
        session.take_events();
        session.tick();
    }
    Ok(session)
}

pub fn build(name: &str, city: &Loaded<City>, cx: &mut Cx) -> Result<(Run, Option<Title>), String> {
    if let "title" | "title-continue" | "records" = name {
        let mut progress = Progress::default();
        for level in (1..=2).filter(|_| name != "title") {
            progress.note(&play(city, level, "best", |_| false)?);
        }
        let mut title = Title::new(progress);
        title.showing_records = name == "records";
        return Ok((Run::scenery(city), Some(title)));
    }
    let after = |ticks: u32| move |seen: &Seen<'_>| seen.layout.ticks - seen.ticks_left >= ticks;
    let session = match name {
        "level-1" | "map-1" => play(city, 1, "idle", after(90)),
        "level-2" | "map-2" => play(city, 2, "best", after(800)),
        "level-3" | "map-3" => play(city, 3, "best", after(560)),
        "opening" => play(city, 2, "idle", after(0)),
        "finale" => play(city, 3, "best", |_| false),
        "in-reach" => play(city, 1, "best", |seen| seen.in_reach.is_some()),
        "rescue" => play(city, 1, "best", |seen| seen.rescued.contains(&true)),
        "too-far" => play(city, 1, "best", after(120)),
        "go-home" => play(city, 1, "best", |seen| seen.everyone_rescued),
        "home" => play(city, 1, "best", |seen| seen.in_reach == Some(Target::Home)),
        "hurry" => play(city, 3, "idle", |seen| seen.ticks_left < 9 * 60),
        "success" => play(city, 1, "best", |_| false),
        "failure" => play(city, 1, "best", |seen| seen.rescued.contains(&true)).and_then(give_up),
        _ => Err(format!("there is no scene `{name}`")),
    }?;
    let mut run = Run::new(session, Driver::Still);
    match name {
        "opening" => run.open_on_the_city(),
        "level-1" => {}
        _ => run.banner.clear(),
    }
    if name.starts_with("map") {
        run.stage.shot = Shot::Whole;
    }
    if name == "too-far" {
        run.send(Input::Help, cx);
    }
    Ok((run, None))
}
