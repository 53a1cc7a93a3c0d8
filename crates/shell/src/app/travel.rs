//! Changes of screen and of language, each once its files have arrived.

use std::task::Poll;

use egui::Context;
use quintette_sim::{Files, recorded_content};

use super::Shell;
use crate::menus::Menu;
use crate::replays::{Show, Theatre};
use crate::{Destination, Game, Launch, Msg, Start, View, assets};

pub(super) enum Journey {
    Open(Destination),
    Watch(Show),
    /// Back to where a replay was opened from.
    Return(Destination),
}

impl Journey {
    fn place(&self) -> Destination {
        match self {
            Self::Open(place) | Self::Return(place) => *place,
            Self::Watch(show) => Destination::Game(show.game),
        }
    }
}

impl Shell {
    /// The edited content that `place` plays on.
    pub(super) fn modded(&self, place: Destination) -> Option<Files> {
        self.options.content.clone().filter(|_| place == self.options.destination)
    }

    /// Opens the screen that the wipe is waiting for, once its files are here.
    pub(super) fn arrive(&mut self, ctx: &Context) {
        let Some(place) = self.travel.ready().map(Journey::place) else { return };
        let (modded, host) = (self.modded(place), self.cx.host.as_mut());
        let (front, speakers) = (place.front(self.collection), place.speakers(self.collection));
        let words = assets::words(host, self.language, &speakers, Some(front));
        let content = match place {
            Destination::Game(game) => assets::content(host, game),
            Destination::Launcher => Poll::Ready(Ok(Files::default())),
        };
        let (Poll::Ready(words), Poll::Ready(content)) = (words, content) else { return };
        let Some(journey) = self.travel.take() else { return };
        self.suspend();
        if let (Journey::Watch(show @ Show { outside: true, .. }), Ok(content)) =
            (&journey, &content)
        {
            match show.verdict(&self.cx, content) {
                Ok(words) => self.cx.notify(words),
                Err(words) => return self.open(Menu::Message(Msg("replay-title"), words)),
            }
        }
        let opened = words.and_then(|(text, fonts)| {
            let content = content?;
            let was_modded = self.cx.saves.set_modded(modded.is_some());
            self.enter(journey, modded.unwrap_or(content)).inspect_err(|_| {
                self.cx.saves.set_modded(was_modded);
            })?;
            self.cx.text = text;
            ctx.set_fonts(fonts);
            Ok(())
        });
        match opened {
            Ok(()) => self.settle(ctx, place),
            Err(cause) => self.fail(cause),
        }
    }

    /// Changes nothing if it fails.
    fn enter(&mut self, journey: Journey, content: Files) -> Result<(), String> {
        let place = journey.place();
        let under = |shell: &mut Self| shell.theatre.as_mut()?.under.take();
        let (view, menus) = match journey {
            Journey::Watch(show) => return self.raise_curtain(show, content),
            Journey::Return(_) => under(self).map_or_else(|| self.build(place, content), Ok)?,
            Journey::Open(_) => self.build(place, content)?,
        };
        (self.view, self.menus, self.theatre) = (Some(view), menus, None);
        Ok(())
    }

    fn raise_curtain(&mut self, show: Show, content: Files) -> Result<(), String> {
        let start = Start::Replay(show.bytes.clone());
        let view = self.open_game(show.game, content.clone(), start, show.from)?;
        let same = self.place == Destination::Game(show.game);
        let screen = self.view.replace(view).zip(Some(std::mem::take(&mut self.menus)));
        let (back, under) =
            self.theatre.take().map_or((self.place, screen), |it| (it.back, it.under));
        let mut theatre = Theatre::new(show, content, back);
        theatre.under = under.filter(|_| same);
        self.theatre = Some(theatre);
        self.cx.gui.focus.forget("replay");
        Ok(())
    }

    pub(super) fn open_game(
        &mut self,
        game: &Game,
        content: Files,
        start: Start,
        from: u32,
    ) -> Result<Box<dyn View>, String> {
        let recorded = match &start {
            Start::Replay(recording) => recorded_content(recording).ok(),
            _ => None,
        };
        for files in recorded.iter().chain([&content]) {
            game.check_art(files).map_err(|error| error.to_string())?;
        }
        let (seed, server) = (self.options.seed, self.options.server.clone());
        (game.open)(Launch { content, seed, start, from, server }, &mut self.cx)
    }

    fn build(
        &mut self,
        place: Destination,
        content: Files,
    ) -> Result<(Box<dyn View>, Vec<Menu>), String> {
        let mut start = std::mem::take(&mut self.options.start);
        let mut menu = None;
        if let Start::Scene(name) = &mut start {
            menu = place.menu_scenes(self.collection).into_iter().find(|(scene, _)| scene == name);
            if menu.is_some() {
                place.front(self.collection).scenes[0].clone_into(name);
            }
        }
        let view = match place {
            Destination::Launcher => (self.collection.open)(self.collection, &mut self.cx),
            Destination::Game(game) => self.open_game(game, content, start, 0)?,
        };
        Ok((view, menu.map(|it| it.1).or(self.farewell.take()).into_iter().collect()))
    }

    fn settle(&mut self, ctx: &Context, place: Destination) {
        let (front, cx) = (place.front(self.collection), &mut self.cx);
        self.place = place;
        cx.audio.prepare(front.sounds);
        cx.load_bindings(front);
        cx.input.discard();
        cx.host.set_title(ctx, &cx.text.get(front.title), self.language);
    }

    pub(super) fn change_language(&mut self, ctx: &Context) {
        if self.view.is_none() || self.language == self.cx.text.language() {
            return;
        }
        match assets::words(
            self.cx.host.as_mut(),
            self.language,
            &self.place.speakers(self.collection),
            Some(self.place.front(self.collection)),
        ) {
            Poll::Pending => {}
            Poll::Ready(Ok((text, fonts))) => {
                ctx.set_fonts(fonts);
                let title = text.get(self.place.front(self.collection).title);
                self.cx.host.set_title(ctx, &title, self.language);
                self.cx.text = text;
            }
            Poll::Ready(Err(cause)) => self.fail(cause),
        }
    }

    /// Stays on the screen that is showing, with a notice; with none showing, gives up.
    pub(super) fn fail(&mut self, cause: String) {
        self.cx.host.forget_fetches();
        if self.view.is_none() {
            self.failure = Some(cause);
            return;
        }
        self.language = self.cx.text.language();
        self.cx.notify(self.cx.text.with(Msg("load-failed"), [("cause", cause.into())]));
    }
}
