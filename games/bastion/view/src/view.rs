//! Which screen is showing, and what leads from one to the next.

use bastion_rules::{Battle, Realm, Setup};
use quintette_shell::fx::Transition;
use quintette_shell::saves::Saves;
use quintette_shell::{Cx, Launch, Msg, Start, View};
use quintette_sim::{AnySession, Loaded, Playback, Session};
use serde_json::{Value, json};

use crate::art::Atlas;
use crate::fight::{Driver, Fight};
use crate::progress::Progress;
use crate::screens::book::Book;
use crate::screens::campaign::Campaign;
use crate::screens::{camps, title, turn};
use crate::{music, scenes};

const RESTART: Msg = Msg("bastion-restart");
const BOOK: Msg = Msg("bastion-book");
const LEAVE: Msg = Msg("bastion-leave");
const SAVED: Msg = Msg("bastion-saved");

/// Where a screen leads.
#[derive(Clone)]
pub enum Next {
    Title,
    Camps,
    /// With the camp's id, and the map to show first if not the furthest.
    Campaign(String, Option<u8>),
    Fight(Setup),
    /// Opens over the screen that is showing.
    Book,
}

pub enum Screen {
    Title,
    Camps(camps::Camps),
    Campaign(Campaign),
    Fight(Box<Fight>),
}

/// What every screen is drawn from.
pub struct Kit {
    pub realm: Loaded<Realm>,
    pub atlas: Atlas,
    pub progress: Progress,
}

struct Bastion {
    kit: Kit,
    seed: Option<u64>,
    screen: Screen,
    book: Option<Book>,
    travel: Transition<Next>,
}

pub fn open(launch: Launch, cx: &mut Cx) -> Result<Box<dyn View>, String> {
    let Launch { mut content, seed, start, from, .. } = launch;
    let mut replay = None;
    if let Start::Replay(bytes) = &start {
        let (playback, session) =
            Playback::<Battle>::open(bytes, from).map_err(|error| error.to_string())?;
        content = session.files();
        replay = Some((session.setup(), (playback, session)));
    }
    let realm = Loaded::<Realm>::new(content).map_err(|error| error.to_string())?;
    let mut kit =
        Kit { atlas: Atlas::new(cx.gui.ctx(), realm.files()), realm, progress: cx.saves.load() };
    let (screen, book) = match (start, replay) {
        (_, Some((setup, (playback, session)))) => {
            let driver = Driver::Replay(Box::new(playback));
            (Screen::Fight(Box::new(Fight::new(cx, &kit, session, setup, driver))), None)
        }
        (Start::Scene(name), _) => scenes::build(&name, &mut kit, cx)?,
        _ => (Screen::Title, None),
    };
    Ok(Box::new(Bastion { kit, seed, screen, book, travel: Transition::default() }))
}

impl Bastion {
    fn fight(&self) -> Option<&Fight> {
        if let Screen::Fight(fight) = &self.screen { Some(fight) } else { None }
    }

    fn go(&mut self, next: Next, cx: &mut Cx) {
        self.suspend(&mut cx.saves);
        cx.input.discard();
        self.kit.progress = cx.saves.load();
        self.book = None;
        self.screen = match next {
            Next::Title | Next::Book => Screen::Title,
            Next::Camps => Screen::Camps(camps::Camps::default()),
            Next::Campaign(camp, map) => Screen::Campaign(Campaign::new(cx, &self.kit, &camp, map)),
            Next::Fight(setup) => {
                let seed = self.seed.unwrap_or_else(|| cx.fresh_seed());
                match Session::<Battle>::start(&self.kit.realm, setup.clone(), seed) {
                    Ok(session) => {
                        if setup.resume.is_some() {
                            cx.notify(cx.text.get(SAVED));
                        }
                        let fight = Fight::new(cx, &self.kit, session, setup, Driver::Player);
                        Screen::Fight(Box::new(fight))
                    }
                    Err(refusal) => {
                        let cause = [("cause", refusal.to_string().into())];
                        cx.notify(cx.text.with(Msg("bastion-cannot-resume"), cause));
                        Screen::Title
                    }
                }
            }
        };
    }

    fn follow(&mut self, next: Next, cx: &mut Cx) {
        let Next::Book = next else { return self.travel.start(next) };
        let camp = self.fight().map(|fight| fight.setup.camp.as_str());
        self.book = Some(Book::new(cx, &self.kit, camp));
    }
}

impl View for Bastion {
    fn world(&mut self, cx: &mut Cx) {
        if !cx.paused {
            self.travel.advance(cx.dt);
        }
        if let Some(next) = self.travel.take() {
            self.go(next, cx);
        }
        let hidden = cx.paused || self.book.is_some() || turn::is_needed(&cx.gui);
        let screen = cx.gui.screen();
        match &mut self.screen {
            Screen::Fight(fight) => {
                cx.audio.music(fight.music());
                fight.advance(cx, &mut self.kit, !hidden && self.travel.is_clear());
                return fight.draw_world(cx, &self.kit);
            }
            Screen::Title | Screen::Camps(_) => title::scenery(&cx.gui, &self.kit.atlas, screen),
            Screen::Campaign(_) => Campaign::scenery(&cx.gui, &self.kit.atlas),
        }
        cx.audio.music(Some(&music::TITLE));
    }

    fn interface(&mut self, cx: &mut Cx) {
        let kit = &mut self.kit;
        let next = if turn::is_needed(&cx.gui) {
            turn::show(cx, &kit.atlas);
            None
        } else if let Some(book) = &mut self.book {
            if book.show(cx, kit) {
                self.book = None;
            }
            None
        } else {
            match &mut self.screen {
                Screen::Title => title::show(cx, kit),
                Screen::Camps(camps) => camps.show(cx, kit),
                Screen::Campaign(campaign) => campaign.show(cx, kit),
                Screen::Fight(fight) => fight.interface(cx, kit, self.travel.is_leaving()),
            }
        };
        cx.input.discard();
        if let Some(next) = next {
            self.follow(next, cx);
        }
        self.travel.draw(&cx.gui);
    }

    fn in_play(&self) -> bool {
        self.book.is_none() && self.fight().is_some_and(|fight| !fight.is_over())
    }

    fn session(&self) -> Option<&dyn AnySession> {
        Some(&self.fight()?.session)
    }

    /// A battle is taken up at the start of its wave, as a saved one would be.
    fn bookmark(&self) -> Value {
        json!(self.fight().map(|it| Setup {
            resume: it.session.seen().checkpoint().filter(|_| !it.is_over()).cloned(),
            ..it.setup.clone()
        }))
    }

    fn go_to(&mut self, bookmark: Value, cx: &mut Cx) {
        serde_json::from_value(bookmark).into_iter().for_each(|it| self.go(Next::Fight(it), cx));
    }

    fn pause_entries(&self) -> &'static [Msg] {
        &[BOOK, RESTART, LEAVE]
    }

    fn pause_entry_chosen(&mut self, entry: Msg, cx: &mut Cx) {
        let next = match (entry, self.fight()) {
            (RESTART, Some(fight)) => fight.again(),
            (LEAVE, Some(fight)) => {
                if fight.is_saved() {
                    cx.notify(cx.text.get(SAVED));
                }
                fight.way_out()
            }
            _ => Next::Book,
        };
        self.follow(next, cx);
    }

    fn suspend(&mut self, saves: &mut Saves) {
        if let Screen::Fight(fight) = &mut self.screen {
            fight.record(saves);
        }
    }

    fn status(&self) -> Value {
        json!({ "settled": self.travel.is_clear(), "battle": self.fight().map(Fight::status) })
    }
}
