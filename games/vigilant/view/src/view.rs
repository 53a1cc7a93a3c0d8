//! Which screen is showing, and what leads from one to the next.

use quintette_shell::fx::Transition;
use quintette_shell::gui::List;
use quintette_shell::saves::Saves;
use quintette_shell::{Cx, Launch, Msg, Request, Start, Tab, View};
use quintette_sim::{Loaded, Playback, Recording, Session};
use serde_json::{Value, json};
use vigilant_rules::content::Difficulty;
use vigilant_rules::{Dive, Input, Sea, Setup};

use crate::backdrop::Backdrop;
use crate::cockpit::ENDING_SECONDS;
use crate::dossier::Page;
use crate::logbook::Logbook;
use crate::options::Options;
use crate::outside::Outside;
use crate::render::Quality;
use crate::run::{Driver, Run};
use crate::sound::music;
use crate::title::Title;
use crate::{look, scenes};

pub const DOSSIER: Msg = Msg("vigilant-action-dossier");
pub const ABANDON: Msg = Msg("vigilant-abandon");
pub const MAIN_MENU: Msg = Msg("vigilant-main-menu");

/// Where a screen leads.
#[derive(Clone, Copy)]
pub enum Next {
    Title,
    /// The next dive of the search in the logbook, or the first of a new one.
    Dive,
    Search(Difficulty),
}

pub enum Screen {
    Title(Title),
    Dive(Box<Run>),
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
        Start::Menu => (Screen::Title(Title::new(cx.saves.load())), None),
        Start::Scene(name) => scenes::build(&name, &sea, cx)?,
        Start::Replay(bytes) => {
            let started = Recording::<Dive>::read(&bytes).and_then(Playback::start);
            let (playback, session) = started.map_err(|error| error.to_string())?;
            (Screen::Dive(Box::new(Run::new(session, Driver::Replay(Box::new(playback))))), None)
        }
    };
    // A recording brings its own site.
    let outside = match &screen {
        Screen::Dive(run) => Outside::new(run.session.seen().scenery()),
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
    fn go(&mut self, next: Next, cx: &mut Cx) {
        self.suspend(&mut cx.saves);
        if matches!(&self.screen, Screen::Dive(run) if run.is_watched()) {
            self.outside = Outside::new(&self.sea);
        }
        cx.input.discard();
        self.leaving = false;
        let saved: Logbook = cx.saves.load();
        let (replaces, logbook) = match next {
            Next::Search(difficulty) => {
                (saved.dives > 0, Logbook { difficulty, ..Logbook::default() })
            }
            Next::Title | Next::Dive => (false, saved),
        };
        let setup = Setup::Dive(logbook.launch(self.options.assists));
        self.screen = match Session::<Dive>::start(&self.sea, setup, 0) {
            Ok(session) if !matches!(next, Next::Title) => {
                let mut run =
                    Run::new(session, Driver::Player { difficulty: logbook.difficulty, replaces });
                run.dossier.open(cx, Page::Orders);
                Screen::Dive(Box::new(run))
            }
            _ => Screen::Title(Title::new(logbook)),
        };
    }

    fn ask(&mut self, cx: &mut Cx, question: Question) {
        let (words, yes) = match question {
            Question::Abandon => (Msg("vigilant-ask-abandon"), Msg("vigilant-yes-abandon")),
            Question::MainMenu | Question::Leave(_) => {
                (Msg("vigilant-ask-leave"), Msg("vigilant-yes-leave"))
            }
        };
        cx.input.take_back();
        let Some(answer) = look::confirm(cx, words, yes) else { return };
        self.question = None;
        cx.input.discard();
        self.leaving = answer && question != Question::Abandon;
        match (question, &mut self.screen) {
            _ if !answer => {}
            (Question::Abandon, Screen::Dive(run)) => {
                run.dossier.close();
                run.send(cx, Input::Abandon);
            }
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
            Screen::Dive(run) => {
                let running = !cx.paused
                    && self.travel.is_clear()
                    && self.question.is_none()
                    && !self.leaving;
                run.advance(cx, &self.options, running);
                let (seen, quality) = (run.session.seen(), self.options.quality);
                let aboard = run.cockpit.after - ENDING_SECONDS;
                if aboard < 0.0 {
                    return run.cockpit.draw(cx, &seen, &mut self.outside, quality);
                }
                self.backdrop.draw(cx, seen.scenery(), &mut self.outside, quality);
                let dark = cx.gui.theme().backdrop.gamma_multiply((1.0 - aboard).max(0.0));
                if aboard < 1.0 {
                    cx.gui.painter().rect_filled(cx.gui.screen(), 0.0, dark);
                }
            }
        }
    }

    fn interface(&mut self, cx: &mut Cx) {
        let next = match (self.question, &mut self.screen) {
            (Some(question), _) => return self.ask(cx, question),
            (None, Screen::Title(title)) => title.show(cx),
            (None, Screen::Dive(run)) => run.interface(cx, &self.options),
        };
        if let Some(next) = next {
            self.travel.start(next);
        }
        self.travel.draw(&cx.gui);
    }

    fn in_play(&self) -> bool {
        matches!(&self.screen, Screen::Dive(run) if run.dossier.page().is_none())
            && self.question.is_none()
    }

    fn pause_entries(&self) -> &'static [Msg] {
        match &self.screen {
            Screen::Dive(run) => run.pause_entries(),
            Screen::Title(_) => &[],
        }
    }

    fn pause_entry_chosen(&mut self, entry: Msg, cx: &mut Cx) {
        let Screen::Dive(run) = &mut self.screen else { return };
        match entry {
            DOSSIER => run.open_dossier(cx),
            ABANDON => self.question = Some(Question::Abandon),
            _ if run.is_under_way() => self.question = Some(Question::MainMenu),
            _ => self.travel.start(Next::Title),
        }
    }

    fn settings(&mut self, tab: Tab, cx: &mut Cx, list: &mut List) {
        self.options.show(tab, cx, list);
    }

    /// Asking twice to close the window closes it.
    fn guards_leaving(&self) -> bool {
        let asked = self.leaving || self.question == Some(Question::Leave(Request::Quit));
        !asked && matches!(&self.screen, Screen::Dive(run) if run.is_under_way())
    }

    fn ask_to_leave(&mut self, request: Request) {
        self.question = Some(Question::Leave(request));
    }

    fn suspend(&mut self, saves: &mut Saves) {
        if let Screen::Dive(run) = &mut self.screen {
            run.record(saves);
        }
    }

    fn status(&self) -> Value {
        let dive = match &self.screen {
            Screen::Dive(run) => Some(run.status()),
            Screen::Title(_) => None,
        };
        json!({ "settled": self.travel.is_clear(), "dive": dive })
    }
}
