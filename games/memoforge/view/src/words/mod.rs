//! Content, and what the rules have found, put into the player's language.

mod narration;
mod notes;
mod verdicts;

use memoforge_machine::{Content, Topic};
use memoforge_rules::bricks::{Brick, Kind};
use memoforge_rules::{Adventure, Room, Scenery, Workshop};
use quintette_shell::Msg;
use quintette_shell::lang::Catalog;
use quintette_sim::{Files, Loaded, Rules};

pub use narration::narration;
pub use notes::Teller;
pub use verdicts::{failure, objection};

fn room_key(room: &Room, part: &str) -> String {
    format!("memoforge-{}-{part}", room.id.replace('/', "-"))
}

/// A room that content has added may bring its own words.
fn of_room(text: &Catalog, room: &Room, part: &str, own: Option<&String>) -> Option<String> {
    own.cloned().or_else(|| text.named(&room_key(room, part), []))
}

pub fn title(text: &Catalog, room: &Room) -> String {
    of_room(text, room, "title", room.title.as_ref()).unwrap_or_else(|| room.id.clone())
}

pub fn goal(text: &Catalog, room: &Room) -> String {
    of_room(text, room, "goal", room.goal.as_ref())
        .unwrap_or_else(|| text.get(Msg("memoforge-any-goal")))
}

pub fn lesson(text: &Catalog, room: &Room) -> String {
    of_room(text, room, "lesson", None).unwrap_or_else(|| text.get(Msg("memoforge-demo-goal")))
}

/// The hint for `mistake` first, if the room has one, and then its general one.
pub fn hints(text: &Catalog, room: &Room, mistake: Option<&str>) -> Vec<String> {
    let special = mistake.and_then(|it| of_room(text, room, &format!("hint-{it}"), None));
    special.into_iter().chain(of_room(text, room, "hint", room.hint.as_ref())).collect()
}

/// A region's name, and its story before and after it is mended.
pub fn region(scenery: Scenery) -> [Msg; 3] {
    match scenery {
        Scenery::Stack => {
            [Msg("memoforge-stack"), Msg("memoforge-stack-sick"), Msg("memoforge-stack-healed")]
        }
        Scenery::Strings => [
            Msg("memoforge-strings"),
            Msg("memoforge-strings-sick"),
            Msg("memoforge-strings-healed"),
        ],
        Scenery::Heap => {
            [Msg("memoforge-heap"), Msg("memoforge-heap-sick"), Msg("memoforge-heap-healed")]
        }
        Scenery::Lists => {
            [Msg("memoforge-lists"), Msg("memoforge-lists-sick"), Msg("memoforge-lists-healed")]
        }
    }
}

/// What a kind of brick is called in the palette; a function's goes by its name.
pub fn brick(text: &Catalog, brick: &Brick) -> String {
    text.get(match brick.kind {
        Kind::Declare => Msg("memoforge-brick-declare"),
        Kind::Assign => Msg("memoforge-brick-assign"),
        Kind::Increment => Msg("memoforge-brick-increment"),
        Kind::Decrement => Msg("memoforge-brick-decrement"),
        Kind::Do => Msg("memoforge-brick-do"),
        _ => return brick.name().to_owned(),
    })
}

pub const MEDALS: [Msg; 4] = [
    Msg("memoforge-medal-solved"),
    Msg("memoforge-medal-instructions"),
    Msg("memoforge-medal-steps"),
    Msg("memoforge-medal-lockers"),
];

/// The last four digits, which tell the lockers of a picture apart.
pub fn address(address: u64) -> String {
    format!("0x{:04x}", address & 0xffff)
}

/// A value as C would write it.
pub fn value(content: &Content) -> String {
    match content {
        Content::Undefined => "?".to_owned(),
        Content::Number(number) => number.to_string(),
        Content::Character(0) => "'\\0'".to_owned(),
        Content::Character(byte) => format!("'{}'", byte.escape_ascii()),
        Content::Null => "NULL".to_owned(),
        Content::Pointer { address: it, .. } => address(*it),
        Content::Function(name) => name.clone(),
    }
}

pub fn derived() -> Vec<String> {
    let mut keys = Vec::from_iter(Topic::ALL.iter().map(|topic| notes::key(*topic)));
    for room in
        Loaded::<Adventure>::new(Files::embedded(Workshop::CONTENT)).iter().flat_map(|it| &it.rooms)
    {
        let hints = room.wrong.iter().map(|it| format!("hint-{}", it.mistake));
        let parts =
            ["title", "goal", "hint"].into_iter().chain(room.demo.as_ref().map(|_| "lesson"));
        keys.extend(parts.map(str::to_owned).chain(hints).map(|part| room_key(room, &part)));
    }
    keys
}
