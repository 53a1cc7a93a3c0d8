//! Where the shell can be: the launcher or a game.

use std::rc::Rc;
use std::sync::mpsc::Receiver;

use quintette_sim::Files;

use crate::menus::{Menu, SettingsMenu, Tab};
use crate::{Collection, Front, Game, Start};

#[derive(Clone, Copy, Default)]
pub enum Destination {
    #[default]
    Launcher,
    Game(&'static Game),
}

impl PartialEq for Destination {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Game(one), Self::Game(other)) => std::ptr::eq(*one, *other),
            (one, other) => matches!((one, other), (Self::Launcher, Self::Launcher)),
        }
    }
}

/// Each new state of edited content: checked, or what is wrong with it.
pub type Edits = Rc<Receiver<Result<Files, String>>>;

/// How the program starts.
#[derive(Clone, Default)]
pub struct Options {
    pub destination: Destination,
    pub start: Start,
    /// A language tag that outranks the saved choice.
    pub language: Option<String>,
    pub seed: Option<u64>,
    /// Replaces the built-in content of the game in `destination`.
    pub content: Option<Files>,
    pub edits: Option<Edits>,
    /// The address of an online game's server, as the player gave it.
    pub server: Option<String>,
}

impl Destination {
    pub(crate) fn front(self, collection: &'static Collection) -> &'static Front {
        match self {
            Self::Launcher => &collection.front,
            Self::Game(game) => &game.front,
        }
    }

    /// Those whose messages it shows.
    pub(crate) fn speakers(self, collection: &'static Collection) -> Vec<&'static Front> {
        let games = if let Self::Launcher = self { collection.games } else { &[] };
        games.iter().map(|game| &game.front).chain([self.front(collection)]).collect()
    }

    pub(crate) fn tabs(self, collection: &'static Collection) -> Vec<Tab> {
        Tab::all(self.front(collection), matches!(self, Self::Launcher))
    }

    /// The shell's menus as scenes.
    pub(crate) fn menu_scenes(self, collection: &'static Collection) -> Vec<(&'static str, Menu)> {
        let tabs = self.tabs(collection);
        let settings = tabs.iter().map(|tab| {
            (tab.title().0, Menu::Settings(SettingsMenu::new(tabs.clone(), Some(*tab))))
        });
        let pause = matches!(self, Self::Game(_)).then_some(("pause", Menu::Pause));
        pause.into_iter().chain(settings).chain([("languages", Menu::Languages)]).collect()
    }
}

/// Every name that [`Start::Scene`] takes for `destination`.
pub fn scenes(collection: &'static Collection, destination: Destination) -> Vec<&'static str> {
    let menus = destination.menu_scenes(collection).into_iter().map(|(name, _)| name);
    destination.front(collection).scenes.iter().copied().chain(menus).collect()
}
