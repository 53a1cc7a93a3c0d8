//! MemoForge's rules, through the inputs that a player has.

mod against_gcc;
mod completion;
mod content;
mod editing;
#[path = "../../../machine/tests/c/gcc.rs"]
mod gcc;
mod judging;
mod rewinding;
mod shipped;
mod travel;

use std::sync::LazyLock;

use memoforge_rules::bricks::{self, Brick};
use memoforge_rules::{Adventure, Input, Measures, Place, Room, Setup, Verdict, Workshop};
use quintette_sim::{Files, Loaded, Rules, Session};

static ADVENTURE: LazyLock<Loaded<Adventure>> =
    LazyLock::new(|| Loaded::new(Files::embedded(Workshop::CONTENT)).unwrap());

fn room(id: &str) -> &'static Room {
    &ADVENTURE.rooms[ADVENTURE.room(id).unwrap()]
}

/// Any brick at all, whether or not a room offers it. A `|` ends a line.
fn program(text: &str) -> Vec<Brick> {
    bricks::read(&text.replace(" | ", "\n"), &ADVENTURE.sandbox.palette).unwrap()
}

fn open(id: &str, bricks: &[Brick]) -> Session<Workshop> {
    let place = if id == "sandbox" { Place::Sandbox } else { Place::Room(id.to_owned()) };
    Session::start(&ADVENTURE, Setup { place, bricks: Some(bricks.to_vec()) }, 0).unwrap()
}

fn finish(session: &mut Session<Workshop>, input: Input) {
    session.apply(input).unwrap();
    while session.is_running() {
        session.tick();
    }
}

fn run(id: &str, bricks: &[Brick]) -> Session<Workshop> {
    let mut session = open(id, bricks);
    finish(&mut session, Input::Run);
    session
}

fn measures(session: &Session<Workshop>) -> Option<Measures> {
    match session.seen().verdict {
        Some(Verdict::Passed { measures, .. }) => Some(*measures),
        _ => None,
    }
}

/// As `memory-2`, or `compile-0`; empty if it has not failed.
fn mistake(session: &Session<Workshop>) -> String {
    let figures = session.summary().figures;
    let name = figures.get("mistake").and_then(|it| it.as_str());
    name.map(|name| format!("{name}-{}", figures["case"])).unwrap_or_default()
}
