//! The contract between a game's view and the shell.

use egui::{ColorImage, Rect};
use quintette_sim::{AnyEngine, AnySession, ContentError, Embedded, Files};
use serde_json::Value;

use crate::gui::{List, Theme};
use crate::input::Action;
use crate::lang::{Language, Msg};
use crate::saves::{Format, Saves};
use crate::sound::Sound;
use crate::{Cx, Request, Settings, Tab};

/// What a game, or the launcher, tells the shell about itself.
pub struct Front {
    pub id: &'static str,
    pub title: Msg,
    /// In any other language it speaks English.
    pub languages: &'static [Language],
    /// Holds `<language>/<id>.ftl`.
    pub locales: Embedded,
    /// Replaces the shell's fonts while it is open. Holds the [`crate::lang::fonts::OWN`] files.
    pub fonts: Option<Embedded>,
    /// It shows code, in egui's monospace family.
    pub code_font: bool,
    pub theme: Theme,
    pub actions: &'static [Action],
    /// All synthesised when it opens, ahead of play.
    pub sounds: &'static [&'static Sound],
    /// Names for `shot`. The shell's own menus are pictured over the first.
    pub scenes: &'static [&'static str],
}

pub struct Game {
    pub front: Front,
    /// One sentence for its card.
    pub tagline: Msg,
    pub engine: &'static dyn AnyEngine,
    pub saves: &'static [Format],
    pub open: Open,
    pub card: fn(&mut Saves) -> Box<dyn Card>,
    /// The keys of the messages that it builds from its built-in content and reads with
    /// [`crate::lang::Catalog::named`], which tests cannot find in its code.
    pub derived: fn() -> Vec<String>,
    /// For a game whose pictures content may replace.
    pub art: Option<Art>,
}

/// Pictures that `sprites/<name>.png` in a game's content replaces.
#[derive(Clone, Copy)]
pub struct Art {
    /// Each picture under its name, without folder or extension.
    pub export: fn(&Files) -> Vec<(String, ColorImage)>,
    /// Refuses a picture that the game could not use.
    pub check: fn(&Files) -> Result<(), ContentError>,
}

impl Game {
    pub fn check_art(&self, content: &Files) -> Result<(), ContentError> {
        self.art.map_or(Ok(()), |art| (art.check)(content))
    }
}

type Open = fn(Launch, &mut Cx) -> Result<Box<dyn View>, String>;

/// A launcher and its games.
pub struct Collection {
    pub front: Front,
    pub games: &'static [&'static Game],
    pub open: fn(&'static Collection, &mut Cx) -> Box<dyn View>,
}

impl Collection {
    pub fn game(&self, id: &str) -> Option<&'static Game> {
        self.games.iter().copied().find(|game| game.front.id == id)
    }

    /// Every kind of save that an export holds.
    pub fn formats(&self) -> Vec<Format> {
        let games = self.games.iter().flat_map(|game| game.saves).copied();
        [Format::of::<Settings>()].into_iter().chain(games).collect()
    }
}

pub struct Launch {
    pub content: Files,
    /// Used for every run in place of a fresh seed.
    pub seed: Option<u64>,
    pub start: Start,
    /// The tick at which a replay opens.
    pub from: u32,
    pub server: Option<String>,
}

#[derive(Clone, Default)]
pub enum Start {
    #[default]
    Menu,
    /// One of [`Front::scenes`], the same each time.
    Scene(String),
    /// The bytes of a recording to show.
    Replay(Vec<u8>),
}

/// A game on screen. It owns its menus; the shell adds pause and settings on top.
pub trait View {
    /// Moves the game on, unless [`Cx::paused`], and draws what stays visible under a menu.
    fn world(&mut self, cx: &mut Cx);

    /// Draws the game's own read-outs and menus. Not called while a shell menu is open.
    fn interface(&mut self, cx: &mut Cx);

    /// Runs in place of a frame while the window is hidden, for an online game that cannot wait.
    fn unseen(&mut self, _cx: &mut Cx) {}

    /// A solo game is under way, which Escape, Start or a loss of focus pauses.
    fn in_play(&self) -> bool {
        false
    }

    /// An online game is under way or awaited, and no replay may hide it.
    fn is_live(&self) -> bool {
        false
    }

    /// The game that is being played or watched.
    fn session(&self) -> Option<&dyn AnySession>;

    /// Its own controls pause, speed up and wind a replay, so the shell adds none.
    fn winds_itself(&self) -> bool {
        false
    }

    /// Where the player is, for [`View::go_to`] in the view that opens after an edit of the content.
    fn bookmark(&self) -> Value {
        Value::Null
    }

    fn go_to(&mut self, _bookmark: Value, _cx: &mut Cx) {}

    /// The game's own lines in the pause menu.
    fn pause_entries(&self) -> &'static [Msg] {
        &[]
    }

    fn pause_entry_chosen(&mut self, _entry: Msg, _cx: &mut Cx) {}

    /// Adds the game's own rows to a tab of the settings.
    fn settings(&mut self, _tab: Tab, _cx: &mut Cx, _list: &mut List) {}

    /// What those rows hold, for [`View::restore_settings`] if the player undoes their changes.
    fn own_settings(&self) -> Value {
        Value::Null
    }

    fn restore_settings(&mut self, _before: Value, _cx: &mut Cx) {}

    /// Leaving now would lose something, so the player is asked first.
    fn guards_leaving(&self) -> bool {
        false
    }

    /// Asks whether to leave. The view stops guarding, and makes `request` itself, on a yes.
    fn ask_to_leave(&mut self, _request: Request) {}

    /// The page is being hidden, or the game or window closed: write what is not yet written.
    fn suspend(&mut self, _saves: &mut Saves) {}

    /// What the screen shows, for tests that play through real input.
    fn status(&self) -> Value;
}

/// A game's face in the launcher.
pub trait Card {
    fn illustrate(&mut self, cx: &mut Cx, rect: Rect);

    /// How far the player has come, in words and from 0 to 1.
    fn progress(&self, cx: &Cx) -> (String, f32);
}
