//! The screens, art and sound of Vigilant.

mod backdrop;
mod cabin;
mod camera;
mod card;
mod chart;
mod cockpit;
mod controls;
mod dossier;
mod expedition;
mod gallery;
mod instruments;
mod look;
mod options;
mod outside;
mod overlay;
mod papers;
mod pictures;
mod play;
mod render;
mod run;
mod scenes;
mod scope;
mod shape;
pub mod shelf;
mod sound;
mod title;
mod topside;
mod view;
mod words;

use quintette_shell::lang::Language;
use quintette_shell::{Front, Game, Msg};
use quintette_sim::{Engine, Rules, embed};
use vigilant_rules::Vigilant;

pub static GAME: Game = Game {
    front: Front {
        id: Vigilant::GAME,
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
    engine: &Engine::<Vigilant>::NEW,
    saves: &shelf::FORMATS,
    open: view::open,
    card: card::new,
    derived: words::derived,
    art: None,
};
