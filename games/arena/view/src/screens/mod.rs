//! The screens. Each has a world, which stays under the shell's menus, and an interface over it.

mod cards;
mod clash;
mod entry;
mod lobby;
mod plates;
pub mod ring;
mod sheets;
pub mod title;
pub mod waiting;

use arena_rules::protocol::Request;
use arena_rules::{Phase, Sign};
pub use cards::ACTIONS;
use quintette_shell::Cx;

use crate::server::Server;
use crate::view::{Arena, Screen};

pub enum Sheet {
    History,
    Fairness,
    /// Each with what has been typed.
    Code(String),
    Server(String),
    Resign,
}

pub enum Ask {
    Title,
    Lobby,
    Ai,
    /// An opponent, from the server.
    Seek(Request),
    Sheet(Option<Sheet>),
    Dial(Option<Server>),
    Choose(Sign),
    Resign,
}

pub fn show(cx: &mut Cx, arena: &mut Arena) -> Option<Ask> {
    let over = arena.bout().is_some_and(|it| it.seen().phase == Phase::Over);
    arena.sheet.take_if(|sheet| over && matches!(sheet, Sheet::Resign));
    match (&mut arena.sheet, &arena.screen) {
        (Some(Sheet::History), _) => sheets::history(cx, &arena.profile, &mut arena.hands),
        (Some(Sheet::Fairness), _) => sheets::fairness(cx, &mut arena.hands),
        (Some(Sheet::Resign), _) => sheets::resign(cx),
        (Some(Sheet::Code(typed)), _) => entry::code(cx, typed),
        (Some(Sheet::Server(typed)), _) => entry::server(cx, typed, &mut arena.profile),
        (None, Screen::Title) => title::show(cx, arena.address),
        (None, Screen::Lobby) => lobby::show(cx, arena),
        (None, Screen::Waiting(request, age)) => waiting::show(cx, arena, request, *age),
        (None, Screen::Bout(_)) if over => clash::show(cx, arena),
        (None, Screen::Bout(bout)) => cards::show(cx, bout, &mut arena.hands, arena.line.state),
    }
}
