//! The program: the list of games, the launcher, the command line and the browser's entry.

#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(not(target_arch = "wasm32"))]
pub mod cli;
pub mod launcher;

use quintette_shell::{Collection, Game};

/// In the launcher's order. This is the only place that names them.
static GAMES: &[&Game] = &[
    &rescue_view::GAME,
    &bastion_view::GAME,
    &memoforge_view::GAME,
    &vigilant_view::GAME,
    &arena_view::GAME,
];

pub static QUINTETTE: Collection = launcher::of(GAMES);
