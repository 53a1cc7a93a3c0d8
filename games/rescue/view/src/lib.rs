//! The screens, art and sound of Mission Sauvetage.

mod art;
mod banner;
mod camera;
mod card;
mod controls;
mod hud;
mod music;
mod pointers;
mod progress;
mod records;
mod result;
mod run;
mod runs;
mod scenes;
mod sounds;
mod stage;
mod title;
mod view;
mod words;

use quintette_shell::art::{rgb, rgba};
use quintette_shell::gui::{Signals, Theme};
use quintette_shell::lang::Language;
use quintette_shell::saves::Format;
use quintette_shell::{Front, Game, Msg};
use quintette_sim::{Engine, Rules, embed};
use rescue_rules::Mission;

use art::palette;

pub static GAME: Game = Game {
    front: Front {
        id: Mission::GAME,
        title: Msg("rescue-title"),
        languages: Language::ALL,
        locales: embed!("$CARGO_MANIFEST_DIR/locales"),
        fonts: None,
        code_font: false,
        theme: Theme {
            backdrop: rgb(0x07171e),
            panel: rgba(0x0b222c, 238),
            edge: rgba(0xffffff, 38),
            button: rgb(0x2f6275),
            ink: rgb(0xffffff),
            soft_ink: rgb(0xb5d3da),
            accent: palette::YELLOW,
            ink_on_accent: palette::INK,
            radius: 14.0,
            pixel: false,
            signals: Signals { good: rgb(0x63f0b8), bad: rgb(0xff5252) },
            colour_blind: Signals { good: rgb(0x6fc3ff), bad: rgb(0xff9a1f) },
        },
        actions: controls::ACTIONS,
        sounds: sounds::ALL,
        scenes: scenes::NAMES,
    },
    tagline: Msg("rescue-tagline"),
    engine: &Engine::<Mission>::NEW,
    saves: &[Format::of::<progress::Progress>(), Format::of::<runs::Runs>()],
    open: view::open,
    card: card::new,
    derived: Vec::new,
    art: None,
};
