//! Mission Sauvetage's rules, played through a session as a view or a bot plays them.

mod content;
mod levels;
mod mission;
mod traffic;

use quintette_sim::{Files, Loaded, Rules, Session};
use rescue_rules::{City, Direction, Input, Mission, Setup};

fn files() -> Files {
    Files::embedded(Mission::CONTENT)
}

fn city() -> Loaded<City> {
    Loaded::new(files()).unwrap()
}

/// The built-in content with `from` changed to `to` in one file.
fn edited(mut files: Files, path: &str, from: &str, to: &str) -> Files {
    let text = files.get(path).unwrap().to_owned();
    assert!(text.contains(from), "{path} has no `{from}`");
    files.insert(path, &text.replacen(from, to, 1));
    files
}

/// The built-in city with one level: open ground and the given lists.
fn tiny(cars: u32, victims: &str, obstacles: &str) -> Files {
    let mut files = edited(files(), "game.yaml", "[streets, flood, relief]", "[streets]");
    let head = format!("scenery: streets\nseconds: 75\ncars: {cars}\npassers_by: 0");
    let level = format!("{head}\nvictims: [{victims}]\nobstacles: [{obstacles}]");
    files.insert("levels/streets.yaml", &level);
    files
}

fn start(files: Files, seed: u64) -> Session<Mission> {
    Session::start(&Loaded::new(files).unwrap(), Setup::FIRST, seed).unwrap()
}

fn walk(session: &mut Session<Mission>, direction: impl Into<Option<Direction>>, ticks: u32) {
    session.apply(Input::Walk(direction.into())).unwrap();
    (0..ticks).for_each(|_| session.tick());
}

fn play_best(city: &Loaded<City>, setup: Setup, seed: u64) -> Session<Mission> {
    let mut session = Session::start(city, setup, seed).unwrap();
    let mut bot = Mission::bot("best").unwrap();
    while session.outcome().is_none() {
        let mut inputs = Vec::new();
        bot.decide(&session.seen(), &mut inputs);
        inputs.into_iter().for_each(|input| session.apply(input).unwrap());
        session.tick();
    }
    session
}
