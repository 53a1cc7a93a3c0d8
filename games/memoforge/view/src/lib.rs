//! The screens, art and sound of MemoForge, and its C machine on the command line.

mod art;
mod card;
mod code;
#[cfg(not(target_arch = "wasm32"))]
pub mod console;
mod desk;
mod look;
mod map;
mod music;
mod pane;
mod progress;
mod scenes;
mod sounds;
mod stage;
mod title;
mod view;
mod words;

use memoforge_rules::Workshop;
use quintette_shell::lang::Language;
use quintette_shell::saves::Format;
use quintette_shell::{Front, Game, Msg};
use quintette_sim::{Engine, Rules, embed};

pub static GAME: Game = Game {
    front: Front {
        id: Workshop::GAME,
        title: Msg("memoforge-title"),
        languages: &[Language::FRENCH, Language::ENGLISH],
        locales: embed!("$CARGO_MANIFEST_DIR/locales"),
        fonts: None,
        code_font: true,
        theme: look::THEME,
        actions: desk::ACTIONS,
        sounds: sounds::ALL,
        scenes: scenes::NAMES,
    },
    tagline: Msg("memoforge-tagline"),
    engine: &Engine::<Workshop>::NEW,
    saves: &[Format::of::<progress::Progress>()],
    open: view::open,
    card: card::new,
    derived: words::derived,
    art: None,
};
