//! Everything that a view may use during a frame.

use std::rc::Rc;
use std::task::Poll;

use quintette_sim::Pacer;

use crate::gui::Gui;
use crate::input::{Bindings, Input, Letters};
use crate::lang::Catalog;
use crate::notices::Notices;
use crate::platform::{Host, Wallets};
use crate::saves::Saves;
use crate::sound::Audio;
use crate::{Front, Msg, Settings};

/// Something that a view asks the shell to do at the end of the frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    Pause,
    Settings,
    Languages,
    Replays,
    Launcher,
    /// Leaves the replay that is being watched.
    EndReplay,
    SaveReplay,
    Open(&'static str),
    Quit,
}

pub struct Cx {
    pub gui: Gui,
    pub input: Input,
    pub audio: Audio,
    pub saves: Saves,
    pub text: Catalog,
    /// Seconds since the last frame.
    pub dt: f32,
    /// A shell menu is open: a solo game runs no ticks.
    pub paused: bool,
    pub(crate) settings: Settings,
    pub(crate) host: Box<dyn Host>,
    pub(crate) notices: Notices,
    pub(crate) request: Option<Request>,
    /// The recording that the view asks to be shown, and from which tick.
    pub(crate) watching: Option<(String, u32)>,
    /// A stored recording that the player has chosen.
    pub(crate) opened: Option<Vec<u8>>,
    /// How many frames' worth of time `dt` holds, in a replay that is speeded up.
    pub(crate) haste: u32,
}

impl Cx {
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Changes one setting here and in storage, keeping what another open copy has changed.
    pub(crate) fn change_settings(&mut self, change: impl Fn(&mut Settings)) {
        change(&mut self.settings);
        self.saves.update(change);
    }

    pub(crate) fn toggle_fullscreen(&mut self) {
        let on = !self.host.is_fullscreen(self.gui.ctx());
        self.host.set_fullscreen(self.gui.ctx(), on);
        self.change_settings(|settings| settings.fullscreen = on);
    }

    /// Puts the stored settings into effect.
    pub(crate) fn load_settings(&mut self) {
        self.settings = self.saves.load();
        self.input.letters = Letters::new(self.settings.letters.clone(), &self.host.languages());
    }

    pub(crate) fn load_bindings(&mut self, front: &Front) {
        self.input.bindings = Bindings::new(front.actions, self.settings.bindings.get(front.id));
    }

    pub fn request(&mut self, request: Request) {
        self.request = Some(request);
    }

    /// Shows a recording of this game from the tick `from`, and then comes back to this screen.
    pub fn watch(&mut self, recording: String, from: u32) {
        self.watching = Some((recording, from));
    }

    /// The ticks that this frame owes.
    pub fn ticks(&self, pacer: &mut Pacer) -> u32 {
        (0..self.haste).map(|_| pacer.ticks(f64::from(self.dt) / f64::from(self.haste))).sum()
    }

    pub fn fresh_seed(&mut self) -> u64 {
        self.host.fresh_seed()
    }

    /// From the operating system, and fit for a key or a nonce.
    pub fn fresh_secret(&mut self) -> [u8; 32] {
        self.host.fresh_secret()
    }

    /// Nothing on the desktop.
    pub fn page_address(&self) -> Option<String> {
        self.host.page_address()
    }

    /// Nothing on the desktop.
    pub fn wallets(&self) -> Option<Rc<dyn Wallets>> {
        self.host.wallets()
    }

    /// A file of the site, by its path from the program's folder. The desktop has none.
    pub fn fetch(&mut self, path: &str) -> Poll<Result<Vec<u8>, String>> {
        self.host.fetch(path)
    }

    /// The time since 1970 began.
    pub fn now(&self) -> std::time::Duration {
        self.host.now()
    }

    /// A page cannot close itself.
    pub fn can_quit(&self) -> bool {
        self.host.is_desktop()
    }

    /// Hands the player a file, with a notice of where it went or why it did not.
    pub fn offer_file(&mut self, name: &str, extension: &str, bytes: Result<Vec<u8>, String>) {
        let notice = match bytes.and_then(|bytes| self.host.offer_file(name, extension, &bytes)) {
            Ok(file) => self.text.with(Msg("saves-exported"), [("file", file.into())]),
            Err(cause) => self.text.with(Msg("saves-export-failed"), [("cause", cause.into())]),
        };
        self.notify(notice);
    }

    /// Shows `text` for a few seconds, over whatever is on screen.
    pub fn notify(&mut self, text: String) {
        self.notices.push(text);
    }
}
