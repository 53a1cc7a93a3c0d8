//! Which screen is showing, and what leads from one to the next.

use memoforge_rules::{Adventure, Place, Workshop};
use quintette_shell::fx::Transition;
use quintette_shell::saves::Saves;
use quintette_shell::{Cx, Launch, Msg, Request, Start, View};
use quintette_sim::{AnySession, Loaded, Playback};
use serde_json::{Value, json};

use crate::art::paper;
use crate::desk::Desk;
use crate::map::Map;
use crate::progress::Progress;
use crate::title::Title;
use crate::{music, scenes};

const MAP: Msg = Msg("memoforge-map");
const SAVE: Msg = Msg("replay-save");
const CLOSE: Msg = Msg("replay-close");
const MAIN_MENU: Msg = Msg("memoforge-main-menu");

/// Where a screen leads.
#[derive(Clone, Debug)]
pub enum Next {
    Title,
    Map,
    /// With one of the saved solutions, or else the one that was open last.
    Desk(Place, Option<usize>),
}

pub enum Screen {
    Title(Title),
    Map(Box<Map>),
    Desk(Box<Desk>),
}

struct Forge {
    adventure: Loaded<Adventure>,
    screen: Screen,
    travel: Transition<Next>,
    /// Of playback, which carries from one desk to the next.
    speed: usize,
}

fn title(cx: &mut Cx) -> Screen {
    Screen::Title(Title::new(!cx.saves.load::<Progress>().told.is_empty()))
}

pub fn open(launch: Launch, cx: &mut Cx) -> Result<Box<dyn View>, String> {
    let adventure = Loaded::<Adventure>::new(launch.content).map_err(|error| error.to_string())?;
    let screen = match launch.start {
        Start::Menu => title(cx),
        Start::Scene(name) => scenes::build(&name, &adventure, cx)
            .ok_or(format!("this content has no room for the scene `{name}`"))?,
        Start::Replay(bytes) => {
            let started = Playback::<Workshop>::open(&bytes, launch.from);
            let (playback, session) = started.map_err(|error| error.to_string())?;
            Screen::Desk(Box::new(Desk::watch(session, playback)))
        }
    };
    Ok(Box::new(Forge { adventure, screen, travel: Transition::default(), speed: 0 }))
}

impl Forge {
    fn desk(&self) -> Option<&Desk> {
        if let Screen::Desk(desk) = &self.screen { Some(desk) } else { None }
    }

    fn go(&mut self, next: Next, cx: &mut Cx) {
        self.suspend(&mut cx.saves);
        cx.input.discard();
        if let Screen::Desk(desk) = &mut self.screen {
            self.speed = *desk.speed();
        }
        let progress = cx.saves.load();
        self.screen = match next {
            Next::Title => title(cx),
            Next::Map => Screen::Map(Box::new(Map::new(&self.adventure, progress, cx))),
            Next::Desk(place, draft) => {
                let Some(mut desk) = Desk::open(&self.adventure, place, draft, progress) else {
                    return;
                };
                *desk.speed() = self.speed;
                if draft.is_none() {
                    desk.take_focus(cx);
                }
                Screen::Desk(Box::new(desk))
            }
        };
    }
}

impl View for Forge {
    fn world(&mut self, cx: &mut Cx) {
        if !cx.paused {
            self.travel.advance(cx.dt);
        }
        if let Some(next) = self.travel.take() {
            self.go(next, cx);
        }
        paper::sheet(cx.gui.painter(), cx.gui.screen());
        let moves = !cx.paused && !self.travel.is_leaving();
        let scenery = match &mut self.screen {
            Screen::Title(_) => None,
            Screen::Map(map) => {
                if moves && let Some(next) = map.advance(&self.adventure, cx) {
                    self.travel.start(next);
                }
                Some(self.adventure.regions[map.region()].scenery)
            }
            Screen::Desk(desk) => {
                if moves {
                    desk.advance(cx);
                }
                let seen = desk.seen();
                seen.room.map(|room| seen.adventure.regions[room.region].scenery)
            }
        };
        cx.audio.music(Some(scenery.map_or(&music::TITLE, music::of)));
    }

    fn interface(&mut self, cx: &mut Cx) {
        let next = match &mut self.screen {
            Screen::Title(title) => title.show(cx),
            Screen::Map(map) => map.show(&self.adventure, cx),
            Screen::Desk(desk) => desk.show(cx),
        };
        match next {
            Some(_) if self.desk().is_some_and(Desk::is_watched) => cx.request(Request::EndReplay),
            // Another solution of the same room needs no wipe.
            Some(next @ Next::Desk(_, Some(_))) => self.go(next, cx),
            Some(next) => self.travel.start(next),
            None => {}
        }
        self.travel.draw(&cx.gui);
    }

    fn in_play(&self) -> bool {
        !matches!(self.screen, Screen::Title(_)) || self.travel.is_leaving()
    }

    fn session(&self) -> Option<&dyn AnySession> {
        Some(&self.desk()?.session)
    }

    fn winds_itself(&self) -> bool {
        true
    }

    fn bookmark(&self) -> Value {
        match &self.screen {
            Screen::Title(_) => Value::Null,
            Screen::Map(_) => "map".into(),
            Screen::Desk(desk) => json!(desk.seen().place),
        }
    }

    fn go_to(&mut self, bookmark: Value, cx: &mut Cx) {
        if !bookmark.is_null() {
            self.go(
                serde_json::from_value(bookmark).map_or(Next::Map, |it| Next::Desk(it, None)),
                cx,
            );
        }
    }

    fn pause_entries(&self) -> &'static [Msg] {
        match &self.screen {
            Screen::Desk(desk) if desk.is_watched() => &[SAVE, CLOSE],
            Screen::Desk(_) => &[MAP, MAIN_MENU],
            _ => &[MAIN_MENU],
        }
    }

    fn pause_entry_chosen(&mut self, entry: Msg, cx: &mut Cx) {
        match entry {
            SAVE => cx.request(Request::SaveReplay),
            CLOSE => cx.request(Request::EndReplay),
            MAP => self.travel.start(Next::Map),
            _ => self.travel.start(Next::Title),
        }
    }

    fn suspend(&mut self, saves: &mut Saves) {
        if let Screen::Desk(desk) = &mut self.screen {
            desk.suspend(saves);
        }
    }

    fn status(&self) -> Value {
        let (map, desk) = match &self.screen {
            Screen::Title(_) => (None, None),
            Screen::Map(map) => (Some(map.status(&self.adventure)), None),
            Screen::Desk(desk) => (None, Some(desk.status())),
        };
        json!({ "settled": self.travel.is_clear(), "map": map, "desk": desk })
    }
}
