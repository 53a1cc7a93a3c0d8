//! Which screen is showing, and what leads from one to the next.

use quintette_shell::fx::Transition;
use quintette_shell::saves::Saves;
use quintette_shell::{Cx, Launch, Msg, Start, View};
use quintette_sim::{AnySession, Loaded, Playback, Session};
use rescue_rules::{City, Mission, Setup};
use serde_json::{Value, json};

use crate::art::Backdrop;
use crate::progress::Progress;
use crate::run::{Driver, Run};
use crate::title::Title;
use crate::{music, scenes};

const RESTART: Msg = Msg("rescue-restart");
const MAIN_MENU: Msg = Msg("rescue-main-menu");

/// Where a screen leads.
#[derive(Clone, Copy)]
pub enum Next {
    Title,
    Level(Setup),
}

struct Rescue {
    city: Loaded<City>,
    seed: Option<u64>,
    /// On the title screen, the city that lives on behind it.
    run: Run,
    title: Option<Title>,
    backdrop: Backdrop,
    travel: Transition<Next>,
}

pub fn open(launch: Launch, cx: &mut Cx) -> Result<Box<dyn View>, String> {
    let city = Loaded::<City>::new(launch.content).map_err(|error| error.to_string())?;
    let (run, title) = match launch.start {
        Start::Menu => (Run::scenery(&city), Some(Title::new(cx.saves.load()))),
        Start::Scene(name) => scenes::build(&name, &city, cx)?,
        Start::Replay(bytes) => {
            let started = Playback::open(&bytes, launch.from);
            let (playback, session) = started.map_err(|error| error.to_string())?;
            (Run::new(session, Driver::Replay(Box::new(playback))), None)
        }
    };
    let (backdrop, travel) = Default::default();
    Ok(Box::new(Rescue { city, seed: launch.seed, run, title, backdrop, travel }))
}

impl Rescue {
    fn go(&mut self, next: Next, cx: &mut Cx) {
        self.run.record(&mut cx.saves);
        cx.input.discard();
        let level = match next {
            Next::Title => None,
            Next::Level(setup) => {
                let seed = self.seed.unwrap_or_else(|| cx.fresh_seed());
                let session = Session::<Mission>::start(&self.city, setup, seed).ok();
                session.map(|session| Run::new(session, Driver::Player))
            }
        };
        self.title = level.is_none().then(|| Title::new(cx.saves.load::<Progress>()));
        self.run = level.unwrap_or_else(|| Run::scenery(&self.city));
    }
}

impl View for Rescue {
    fn world(&mut self, cx: &mut Cx) {
        // The clock does not run behind a wipe.
        let playing = !cx.paused && self.travel.is_clear();
        if !cx.paused {
            self.travel.advance(cx.dt);
        }
        if let Some(next) = self.travel.take() {
            self.go(next, cx);
        }
        if self.title.is_some() {
            cx.audio.music(Some(&music::TITLE));
            self.run.keep_scenery_alive(&self.city);
        } else {
            cx.audio.music(self.run.music());
        }
        self.run.advance(cx, playing || self.title.is_some());
        self.run.draw_world(cx, &mut self.backdrop);
    }

    fn interface(&mut self, cx: &mut Cx) {
        let next = match &mut self.title {
            Some(title) => title.show(cx, &self.city),
            None => self.run.interface(cx),
        };
        if let Some(next) = next {
            self.travel.start(next);
        }
        self.travel.draw(&cx.gui);
    }

    fn in_play(&self) -> bool {
        self.title.is_none() || self.travel.is_leaving()
    }

    fn session(&self) -> Option<&dyn AnySession> {
        self.title.is_none().then_some(&self.run.session)
    }

    fn bookmark(&self) -> Value {
        json!(self.title.is_none().then(|| self.run.session.setup()))
    }

    fn go_to(&mut self, bookmark: Value, cx: &mut Cx) {
        serde_json::from_value(bookmark).into_iter().for_each(|it| self.go(Next::Level(it), cx));
    }

    fn pause_entries(&self) -> &'static [Msg] {
        &[RESTART, MAIN_MENU]
    }

    fn pause_entry_chosen(&mut self, entry: Msg, _: &mut Cx) {
        self.travel.start(if entry == RESTART {
            Next::Level(self.run.restart())
        } else {
            Next::Title
        });
    }

    fn suspend(&mut self, saves: &mut Saves) {
        self.run.record(saves);
    }

    fn status(&self) -> Value {
        let level = self.title.is_none().then(|| self.run.status());
        json!({ "settled": self.travel.is_clear() && !self.run.is_opening(), "level": level })
    }
}
