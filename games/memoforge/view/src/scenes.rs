//! The screens that `shot` draws, each reached by what a player would do.

use memoforge_rules::travel::Leads;
use memoforge_rules::{Adventure, Place, Setup, Workshop};
use quintette_shell::Cx;
use quintette_sim::{Loaded, Session};

use crate::desk::{Command, Desk};
use crate::map::Map;
use crate::progress::Progress;
use crate::title::Title;
use crate::view::Screen;

pub const NAMES: &[&str] = &[
    "title",
    "story",
    "stack",
    "strings",
    "heap",
    "lists",
    "astray",
    "healed",
    "demo",
    "first-room",
    "assembly",
    "slot",
    "running",
    "list-room",
    "c-text",
    "difference",
    "crash",
    "leak",
    "medals",
    "sandbox",
    "own-c",
];

/// With every room before `room` solved, and the story told that far.
fn before(adventure: &Adventure, room: usize) -> Progress {
    let mut progress = Progress::default();
    for (index, it) in adventure.rooms[..room].iter().enumerate() {
        progress.win(&it.id, it.medals, [true, index % 3 != 1, index % 4 != 2, index % 5 != 3]);
        progress.at = Some(it.id.clone()).filter(|_| !it.branch).or(progress.at);
        progress.told.extend([
            "story:opening".to_owned(),
            format!("story:{}", adventure.regions[it.region].id),
        ]);
    }
    progress
}

fn map(name: &str, adventure: &Adventure, cx: &mut Cx) -> Option<Map> {
    let region =
        ["stack", "strings", "heap", "lists"].iter().position(|it| *it == name).unwrap_or(0);
    let path = Vec::from_iter(adventure.rooms_of(region).filter(|it| !it.1.branch).map(|it| it.0));
    let room = match name {
        "story" => 0,
        "healed" => adventure.rooms_of(0).count(),
        _ => *path.get(path.len() / 2)?,
    };
    let mut progress = before(adventure, room);
    progress.links.extend((name == "stack").then(|| adventure.rooms[room].id.clone()));
    let mut map = Map::new(adventure, progress, cx);
    if name == "astray" {
        map.follow(
            adventure,
            room,
            adventure.signs(room).into_iter().find(|it| it.leads == Leads::Null)?,
        );
    }
    let dt = std::mem::replace(&mut cx.dt, 0.9);
    (0..2).for_each(|_| drop(map.advance(adventure, cx)));
    cx.dt = dt;
    Some(map)
}

fn desk(name: &str, adventure: &Loaded<Adventure>, cx: &mut Cx) -> Option<Desk> {
    let failing = |mistake: &str| {
        let mut rooms = adventure.rooms.iter().enumerate();
        rooms.find_map(|(index, it)| {
            Some((index, &it.wrong.iter().find(|it| it.mistake.starts_with(mistake))?.bricks))
        })
    };
    let solved = |id: &str| adventure.room(id).map(|it| (it, &adventure.rooms[it].solutions[0]));
    let (room, bricks) = match name {
        "demo" | "first-room" | "sandbox" | "own-c" => (0, None),
        "assembly" | "slot" | "c-text" => solved("strings/strlcpy").map(|it| (it.0, Some(it.1)))?,
        "running" | "medals" => solved("stack/swap").map(|it| (it.0, Some(it.1)))?,
        "list-room" => solved("lists/reverse").map(|it| (it.0, Some(it.1)))?,
        "difference" => adventure.room("strings/strcpy").map(|it| (it, None))?,
        "crash" => failing("use-after-free").map(|it| (it.0, Some(it.1)))?,
        _ => failing("leak").map(|it| (it.0, Some(it.1)))?,
    };
    let id = adventure.rooms[room].id.clone();
    let place = match name {
        "demo" => Place::Demo(id),
        "sandbox" | "own-c" => Place::Sandbox,
        _ => Place::Room(id),
    };
    let session =
        Session::<Workshop>::start(adventure, Setup { place, bricks: bricks.cloned() }, 0).ok()?;
    let mut desk = Desk::new(session, before(adventure, room));
    let (run, end) = (Command::Step(1), Command::Seek(u32::MAX));
    let commands = match name {
        "slot" => vec![Command::Open(desk.seen().bricks.iter().position(|it| it.kind.opens())?, 0)],
        "c-text" => vec![Command::ShowSource],
        "running" => vec![run.clone(), Command::Seek(2), run],
        "list-room" => vec![run.clone(), Command::Seek(12), run],
        "difference" => vec![run.clone(), Command::Send(memoforge_rules::Input::Stop), run, end],
        "crash" | "leak" | "medals" | "sandbox" => vec![run, end],
        "own-c" => vec![Command::ChooseSource(true), run, end],
        _ => Vec::new(),
    };
    let dt = std::mem::replace(&mut cx.dt, 0.0);
    for command in commands {
        desk.obey(command, cx);
        (0..12).for_each(|_| desk.advance(cx));
    }
    if name == "medals" {
        cx.dt = 1.1;
        desk.advance(cx);
    }
    cx.dt = dt;
    Some(desk)
}

pub fn build(name: &str, adventure: &Loaded<Adventure>, cx: &mut Cx) -> Option<Screen> {
    Some(match NAMES.iter().position(|it| *it == name)? {
        0 => Screen::Title(Title::new(false)),
        1..8 => Screen::Map(Box::new(map(name, adventure, cx)?)),
        _ => Screen::Desk(Box::new(desk(name, adventure, cx)?)),
    })
}
