//! Which screen is showing, and what leads from one to the next.

use quintette_shell::fx::Transition;
use quintette_shell::gui::List;
use quintette_shell::saves::Saves;
use quintette_shell::{Cx, Launch, Msg, Request, Start, Tab, View};
use quintette_sim::{AnySession, Loaded, Playback};
use serde_json::{Value, json};
use vigilant_rules::Sea;
use vigilant_rules::campaign::Ledger;
use vigilant_rules::content::Difficulty;

use crate::backdrop::Backdrop;
use crate::expedition::{self, Driver, Expedition};
use crate::options::Options;
use crate::outside::Outside;
use crate::play::Play;
use crate::render::Quality;
use crate::shelf::list::{LOAD, Purpose, SAVE};
use crate::shelf::{Keeper, Shelf};
use crate::sound::music;
use crate::title::Title;
use crate::{look, scenes};

pub const DOSSIER: Msg = Msg("vigilant-action-dossier");
pub const ABANDON: Msg = Msg("vigilant-abandon");
pub const MAIN_MENU: Msg = Msg("vigilant-main-menu");

/// Where a screen leads.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Next {
    Title,
    New(Difficulty),
    Continue,
    Load(usize),
    Logbook,
}

pub enum Screen {
    Title(Title),
    Play(Box<Play>),
}

/// What the player is asked before a dive is given up.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Question {
    Abandon,
    MainMenu,
    Leave(Request),
}

struct Vigilant {
    sea: Loaded<Sea>,
    outside: Outside,
    backdrop: Backdrop,
    options: Options,
    screen: Screen,
    question: Option<Question>,
    /// The player has said yes to leaving.
    leaving: bool,
    travel: Transition<Next>,
}

pub fn open(launch: Launch, cx: &mut Cx) -> Result<Box<dyn View>, String> {
    let sea = Loaded::<Sea>::new(launch.content).map_err(|error| error.to_string())?;
    let mut options: Options = cx.saves.load();
    if let Start::Scene(_) = launch.start {
        // A picture is one frame, which even a software renderer can afford at its best.
        options.quality = Quality::High;
    }
    let (screen, question) = match launch.start {
        Start::Menu => (Screen::Title(Title::new(Shelf::read(&mut cx.saves))), None),
        Start::Scene(name) => scenes::build(&name, &sea, cx)?,
        Start::Replay(bytes) => {
            let started = Playback::open(&bytes, launch.from);
            let (playback, session) = started.map_err(|error| error.to_string())?;
            let expedition = Expedition::new(session, Driver::Replay(Box::new(playback)));
            (Screen::Play(Box::new(Play::new(expedition))), None)
        }
    };
    // A recording brings its own site.
    let outside = match &screen {
        Screen::Play(play) => Outside::new(play.expedition.known().scenery()),
        Screen::Title(_) => Outside::new(&sea),
    };
    let (travel, backdrop) = (Transition::default(), Backdrop::new());
    Ok(Box::new(Vigilant {
        sea,
        outside,
        backdrop,
        options,
        screen,
        question,
        leaving: false,
        travel,
    }))
}

impl Vigilant {
    /// The state that `next` leads to, and who saves it from then on.
    fn fetch(&self, next: Next, shelf: &Shelf, cx: &mut Cx) -> Option<(Ledger, Keeper)> {
        let newest = shelf.newest().map(|(_, save)| save);
        let save = match next {
            Next::Title => return None,
            Next::New(difficulty) => {
                return Some((Ledger::new(&self.sea, difficulty), Keeper::new(cx.fresh_seed())));
            }
            Next::Load(slot) => Some(shelf.get(slot)?),
            Next::Continue => newest,
            Next::Logbook => None,
        };
        if next == Next::Continue && shelf.is_troubled() {
            cx.notify(cx.text.get(Msg("vigilant-some-unusable")));
        }
        let Some(save) = save else {
            return Some((shelf.logbook.as_ref()?.ledger(&self.sea), Keeper::new(cx.fresh_seed())));
        };
        if save.payload.dive_active && newest == Some(save) {
            cx.notify(cx.text.get(Msg("vigilant-dive-interrupted")));
        }
        Some((save.payload.ledger.clone(), Keeper::after(save)))
    }

    fn go(&mut self, next: Next, cx: &mut Cx) {
        self.suspend(&mut cx.saves);
        cx.input.discard();
        self.leaving = false;
        let shelf = Shelf::read(&mut cx.saves);
        let expedition = self.fetch(next, &shelf, cx).and_then(|(ledger, keeper)| {
            let session = expedition::resume(&self.sea, ledger).map_err(|cause| {
                cx.notify(cx.text.with(Msg("load-failed"), [("cause", cause.into())]))
            });
            Some(Expedition::new(session.ok()?, Driver::Player(keeper)))
        });
        self.screen = match expedition {
            Some(expedition) => Screen::Play(Box::new(Play::new(expedition))),
            None => Screen::Title(Title::new(shelf)),
        };
    }

    fn ask(&mut self, cx: &mut Cx, question: Question) {
        let (words, yes) = match question {
            Question::Abandon => (Msg("vigilant-ask-abandon"), Msg("vigilant-yes-abandon")),
            Question::MainMenu | Question::Leave(_) => {
                (Msg("vigilant-ask-leave"), Msg("vigilant-yes-leave"))
            }
        };
        let Some(answer) = look::confirm(cx, &cx.text.get(words), yes) else { return };
        self.question = None;
        cx.input.discard();
        self.leaving = answer && question != Question::Abandon;
        match (question, &mut self.screen) {
            _ if !answer => {}
            (Question::Abandon, Screen::Play(play)) => play.abandon(cx),
            (Question::Leave(request), _) => cx.request(request),
            _ => self.travel.start(Next::Title),
        }
    }
}

impl View for Vigilant {
    fn world(&mut self, cx: &mut Cx) {
        if !cx.paused {
            self.travel.advance(cx.dt);
        }
        if let Some(next) = self.travel.take() {
            self.go(next, cx);
        }
        match &mut self.screen {
            Screen::Title(_) => {
                cx.audio.music(Some(&music::TITLE));
                self.backdrop.draw(cx, &self.sea, &mut self.outside, self.options.quality);
            }
            Screen::Play(play) => {
                let running = !cx.paused
                    && self.travel.is_clear()
                    && self.question.is_none()
                    && !self.leaving;
                play.expedition.outlive_victory(&mut cx.saves, &self.sea);
                play.world(cx, &self.options, &mut self.outside, running);
            }
        }
    }

    fn interface(&mut self, cx: &mut Cx) {
        let next = match (self.question, &mut self.screen) {
            (Some(question), _) => return self.ask(cx, question),
            (None, Screen::Title(title)) => title.show(cx),
            (None, Screen::Play(play)) => play.interface(cx, &self.options),
        };
        if let Some(next) = next {
            self.travel.start(next);
        }
        self.travel.draw(&cx.gui);
    }

    fn in_play(&self) -> bool {
        matches!(&self.screen, Screen::Play(play) if !play.is_covered()) && self.question.is_none()
    }

    fn session(&self) -> Option<&dyn AnySession> {
        let Screen::Play(play) = &self.screen else { return None };
        Some(&play.expedition.session)
    }

    fn pause_entries(&self) -> &'static [Msg] {
        match &self.screen {
            Screen::Play(play) => play.pause_entries(),
            Screen::Title(_) => &[],
        }
    }

    fn pause_entry_chosen(&mut self, entry: Msg, cx: &mut Cx) {
        let Screen::Play(play) = &mut self.screen else { return };
        match entry {
            DOSSIER => play.open_dossier(cx),
            SAVE => play.open_saves(cx, Purpose::Save),
            LOAD => play.open_saves(cx, Purpose::Load),
            ABANDON => self.question = Some(Question::Abandon),
            _ if play.is_under_way() => self.question = Some(Question::MainMenu),
            _ => self.travel.start(Next::Title),
        }
    }

    fn settings(&mut self, tab: Tab, cx: &mut Cx, list: &mut List) {
        self.options.show(tab, cx, list);
    }

    fn own_settings(&self) -> Value {
        json!(self.options)
    }

    fn restore_settings(&mut self, before: Value, cx: &mut Cx) {
        if let Ok(before) = serde_json::from_value::<Options>(before) {
            self.options = cx.saves.update(|options: &mut Options| options.clone_from(&before));
        }
    }

    /// Asking twice to close the window closes it.
    fn guards_leaving(&self) -> bool {
        let asked = self.leaving || self.question == Some(Question::Leave(Request::Quit));
        !asked && matches!(&self.screen, Screen::Play(play) if play.is_under_way())
    }

    fn ask_to_leave(&mut self, request: Request) {
        self.question = Some(Question::Leave(request));
    }

    fn suspend(&mut self, saves: &mut Saves) {
        if let Screen::Play(play) = &mut self.screen {
            play.expedition.suspend(saves);
        }
    }

    fn status(&self) -> Value {
        let mut status = match &self.screen {
            Screen::Play(play) => play.status(),
            Screen::Title(_) => json!({ "settled": true }),
        };
        status["settled"] = (status["settled"] == true && self.travel.is_clear()).into();
        status
    }
}
