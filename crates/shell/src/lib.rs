//! What the games share: window, input, sound, languages, saves, settings, widgets and effects.
//!
//! A game hands the shell a [`Game`] and draws itself through a [`Cx`]. The shell names no game.

mod app;
pub mod art;
mod assets;
mod context;
mod destination;
pub mod fx;
mod game;
pub mod gpu;
pub mod gui;
#[cfg(not(target_arch = "wasm32"))]
pub mod headless;
pub mod input;
pub mod lang;
mod menus;
mod notices;
pub mod platform;
pub mod replays;
pub mod saves;
mod settings;
pub mod sound;

pub use app::{Shell, last_recording};
pub use assets::{FONTS, LOCALES};
pub use context::{Cx, Request};
pub use destination::{Destination, Edits, Options, scenes};
pub use game::{Art, Card, Collection, Front, Game, Launch, Start, View};
pub use lang::Msg;
pub use menus::Tab;
pub use settings::Settings;
