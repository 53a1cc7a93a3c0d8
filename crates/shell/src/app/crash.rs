//! What is left after a panic: the recording that led to it, and a way on.

use std::cell::RefCell;
use std::io::Write;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::rc::Rc;

use quintette_sim::{AnySession, BlackBox};

use super::{Journey, Shell};
use crate::fx::Transition;
use crate::gui::Gui;
use crate::menus::Menu;
use crate::{Destination, Msg};

thread_local! {
    /// It stands apart from the shell, which a page cannot reach again after a panic.
    static BLACK_BOX: RefCell<Option<Rc<dyn BlackBox>>> = const { RefCell::new(None) };
}

pub(super) fn arm(session: Option<&dyn AnySession>) {
    BLACK_BOX.set(session.map(AnySession::black_box));
}

/// That of the game that was last on screen, up to its very last step.
pub fn last_recording() -> Option<String> {
    BLACK_BOX.take()?.recording()
}

impl Shell {
    /// Does `work`. If a game panics in it, the launcher opens and says where the recording is.
    /// Nothing is saved from the game's state, which may be half changed.
    pub fn survive(&mut self, work: impl FnOnce(&mut Self)) {
        let Err(panic) = catch_unwind(AssertUnwindSafe(|| work(self))) else { return };
        if self.farewell.is_some()
            || (self.place == Destination::Launcher && self.travel.is_clear())
        {
            resume_unwind(panic);
        }
        let cx = &mut self.cx;
        let name = format!("{}-{}", self.place.front(self.collection).id, cx.now().as_secs());
        let words = match last_recording().and_then(|it| cx.saves.keep_crash(&name, &it).ok()) {
            Some(file) => cx.text.with(Msg("crash-recorded"), [("file", file.into())]),
            None => cx.text.get(Msg("crash-unrecorded")),
        };
        _ = writeln!(std::io::stderr(), "{words}");
        (cx.gui, cx.haste, cx.request) = (Gui::new(&cx.gui.ctx().clone(), cx.gui.theme()), 1, None);
        (self.view, self.theatre, self.options.start) = Default::default();
        self.farewell = Some(Menu::Message(Msg("crash-title"), words));
        self.travel = Transition::covered(Journey::Open(Destination::Launcher));
    }
}
