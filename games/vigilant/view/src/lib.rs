//! The screens, art and sound of Vigilant.

mod backdrop;
mod cabin;
mod camera;
mod card;
mod cockpit;
mod controls;
mod dossier;
mod instruments;
mod logbook;
mod look;
mod options;
mod outside;
mod overlay;
mod render;
mod result;
mod run;
mod scenes;
mod scope;
mod shape;
mod sound;
mod title;
mod view;
mod words;

use quintette_shell::lang::Language;
use quintette_shell::saves::Format;
use quintette_shell::{Front, Game, Msg};
use quintette_sim::{Engine, Rules, embed};
use vigilant_rules::Dive;

pub static GAME: Game = Game {
    front: Front {
        id: Dive::GAME,
        title: Msg("vigilant-title"),
        languages: &[Language::ENGLISH, Language::FRENCH],
        locales: embed!("$CARGO_MANIFEST_DIR/locales"),
        fonts: None,
        code_font: true,
        theme: look::THEME,
        actions: controls::ACTIONS,
        sounds: sound::ALL,
        scenes: scenes::NAMES,
    },
    tagline: Msg("vigilant-tagline"),
    engine: &Engine::<Dive>::NEW,
    saves: &[Format::of::<logbook::Logbook>(), Format::of::<options::Options>()],
    open: view::open,
    card: card::new,
    derived: words::derived,
    art: None,
};
