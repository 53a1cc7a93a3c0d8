//! The screens, art and sound of Last Bastion.

mod art;
mod card;
mod facts;
mod fight;
mod look;
mod music;
mod progress;
mod scenes;
mod screens;
mod sheet;
mod sounds;
mod stage;
mod steering;
mod view;
mod words;

use bastion_rules::Battle;
use quintette_shell::lang::Language;
use quintette_shell::saves::Format;
use quintette_shell::{Art, Front, Game, Msg};
use quintette_sim::{Engine, Rules, embed};

pub static GAME: Game = Game {
    front: Front {
        id: Battle::GAME,
        title: Msg("bastion-title"),
        languages: Language::ALL,
        locales: embed!("$CARGO_MANIFEST_DIR/locales"),
        fonts: Some(embed!("$CARGO_MANIFEST_DIR/fonts")),
        code_font: false,
        theme: look::THEME,
        actions: fight::ACTIONS,
        sounds: sounds::ALL,
        scenes: scenes::NAMES,
    },
    tagline: Msg("bastion-tagline"),
    engine: &Engine::<Battle>::NEW,
    saves: &[Format::of::<progress::Progress>()],
    open: view::open,
    card: card::new,
    derived: words::derived,
    art: Some(Art { export: art::replace::export, check: art::replace::check }),
};
