//! The screens, art and sound of Arena RPS Royale.

mod art;
mod bout;
mod card;
mod line;
mod look;
mod profile;
mod scenes;
mod screens;
mod server;
mod sounds;
mod stakes;
mod view;
mod words;

use arena_rules::Duel;
use quintette_shell::lang::Language;
use quintette_shell::saves::Format;
use quintette_shell::{Front, Game, Msg};
use quintette_sim::{Engine, Rules, embed};

pub static GAME: Game = Game {
    front: Front {
        id: Duel::GAME,
        title: Msg("arena-title"),
        languages: Language::ALL,
        locales: embed!("$CARGO_MANIFEST_DIR/locales"),
        fonts: None,
        code_font: false,
        theme: look::THEME,
        actions: screens::ACTIONS,
        sounds: sounds::ALL,
        scenes: scenes::NAMES,
    },
    tagline: Msg("arena-tagline"),
    engine: &Engine::<Duel>::NEW,
    saves: &[Format::of::<profile::Profile>(), Format::of::<stakes::Ledger>()],
    open: view::open,
    card: card::new,
    derived: Vec::new,
    art: None,
};
