//! A file that the player has picked, or dropped on the window.

use quintette_sim::{Header, ReplayError};

use super::{Journey, Shell};
use crate::lang::Language;
use crate::menus::{self, Menu, Tab};
use crate::replays::{Show, unpack};
use crate::{Destination, Msg};

fn is_replay(file: &[u8]) -> bool {
    let header = unpack(file).map(|bytes| Header::read(&bytes));
    !matches!(
        header,
        Ok(Err(ReplayError::NotARecording | ReplayError::Damaged(_) | ReplayError::TooLarge))
    )
}

impl Shell {
    pub(super) fn take_file(&mut self) {
        let chosen = self.cx.opened.take().map(Ok);
        let Some(file) = chosen.or_else(|| self.cx.host.take_file(self.cx.gui.ctx())) else {
            return;
        };
        // A file dropped anywhere but on the page that explains importing replaces nothing.
        let importing =
            matches!(self.menus.last(), Some(Menu::Settings(menu)) if menu.tab == Tab::Saves);
        if importing && !file.as_deref().is_ok_and(is_replay) {
            return self.import(file);
        }
        let file = file.map_err(|_| self.cx.text.get(Msg("saves-import-unreadable")));
        let show = file.and_then(|file| Show::of_file(&self.cx, self.collection, &file));
        // Only a replay of the same game keeps the screen that it was opened from.
        let leaves = show.as_ref().is_ok_and(|it| Destination::Game(it.game) != self.place);
        if self
            .played()
            .is_some_and(|it| it.is_live() || it.guards_leaving() || (leaves && it.in_play()))
        {
            return self.cx.notify(self.cx.text.get(Msg("replay-not-now")));
        }
        self.pause();
        match show {
            Ok(show) => self.travel.start(Journey::Watch(show)),
            Err(words) => self.open(Menu::Message(Msg("replay-title"), words)),
        }
    }

    fn import(&mut self, file: Result<Vec<u8>, String>) {
        if menus::import(&mut self.cx, self.collection, file) {
            self.cx.load_settings();
            let saved = self.cx.settings.language.as_deref().and_then(Language::from_tag);
            self.language = saved.unwrap_or(self.language);
            self.travel.start(Journey::Open(Destination::Launcher));
        }
    }
}
