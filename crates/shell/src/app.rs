//! The frame loop: input, the view on screen, the menus over it, and changes of screen.

use std::task::Poll;

use egui::{Context, Key, RawInput, Ui};
use quintette_sim::{Files, recorded_content};
use serde_json::{Value, json};

use crate::fx::Transition;
use crate::gui::{Gui, zoom_for};
use crate::input::{Bindings, Device, Gamepads, Input, Nav};
use crate::lang::{Catalog, Language};
use crate::menus::{self, Menu, Reply, SettingsMenu, Tab, Under};
use crate::platform::Platform;
use crate::saves::Saves;
use crate::sound::Audio;
use crate::{
    Collection, Cx, Destination, Launch, Msg, Options, Request, Settings, Start, View, assets,
};

pub struct Shell {
    collection: &'static Collection,
    options: Options,
    cx: Cx,
    gamepads: Box<dyn Gamepads>,
    place: Destination,
    /// Nothing until the first screen's files have arrived.
    view: Option<Box<dyn View>>,
    menus: Vec<Menu>,
    travel: Transition<Destination>,
    /// The language asked for, which the messages follow once its files have arrived.
    language: Language,
    clock: Option<f64>,
    focused: bool,
    mouse_captured: bool,
    guarded: bool,
    failure: Option<String>,
}

impl Shell {
    pub fn new(
        ctx: &Context,
        collection: &'static Collection,
        platform: Platform,
        options: Options,
    ) -> Self {
        let Platform { storage, speaker, gamepads, host } = platform;
        let mut cx = Cx {
            gui: Gui::new(ctx, &collection.front.theme),
            input: Input::default(),
            audio: Audio::new(speaker),
            saves: Saves::new(storage),
            text: Catalog::new(Language::ENGLISH),
            dt: 0.0,
            paused: false,
            settings: Settings::default(),
            host,
            notices: Default::default(),
            request: None,
        };
        cx.load_settings();
        if cx.host.is_touch_screen() {
            cx.input.device = Device::Touch;
        }
        // A page may only go full screen in answer to a click.
        if cx.settings.fullscreen && cx.host.is_desktop() {
            cx.host.set_fullscreen(ctx, true);
        }
        ctx.options_mut(|egui| egui.zoom_with_keyboard = false);
        ctx.all_styles_mut(|style| {
            // egui thickens and hints glyphs for small, thin type, which roughens a heavy face.
            style.visuals.text_options.color_transfer_function =
                egui::epaint::FontColorTransferFunction::Off;
            style.visuals.text_options.font_hinting = false;
        });
        Self {
            collection,
            language: Language::choose(
                options.language.as_deref(),
                cx.settings.language.as_deref(),
                &cx.host.languages(),
            ),
            place: options.destination,
            travel: Transition::covered(options.destination),
            options,
            cx,
            gamepads,
            view: None,
            menus: Vec::new(),
            clock: None,
            focused: true,
            mouse_captured: false,
            guarded: false,
            failure: None,
        }
    }

    /// Takes in a frame's input before egui does. It also runs while the window is hidden.
    pub fn before_frame(&mut self, ctx: &Context, raw: &mut RawInput) {
        let elapsed = raw.time.zip(self.clock).map_or(0.0, |(now, then)| now - then);
        self.clock = raw.time;
        self.cx.dt = elapsed.clamp(0.0, 0.25) as f32;

        let blurred = raw.events.contains(&egui::Event::WindowFocused(false));
        raw.events.retain(|event| !matches!(event, egui::Event::WindowFocused(_)));
        let focused = raw.focused && raw.viewport().visible() != Some(false);
        let pad = Some(self.gamepads.poll()).filter(|_| focused).unwrap_or_default();
        self.cx.input.absorb(&mut raw.events, &pad, self.cx.dt);
        if self.mouse_captured {
            let motion = self.cx.host.mouse_motion(&raw.events);
            self.cx.input.motion = motion.unwrap_or_default();
            if motion.is_none() {
                // The key that took the pointer back must not also close the menu.
                self.cx.input.nav.clear();
                self.cx.input.release_all();
                self.pause();
            }
        }
        for (place, letter) in self.cx.host.keyboard_letters() {
            self.cx.input.letters.learn(place, letter);
        }
        if (std::mem::replace(&mut self.focused, focused) && !focused) || blurred {
            self.cx.input.release_all();
            self.pause();
            self.suspend();
        }
        if let Some(view) = self.view.as_mut().filter(|_| raw.viewport().visible() == Some(false)) {
            view.unseen(&mut self.cx);
        }
        if let Some(screen) = raw.screen_rect {
            let zoom = zoom_for(screen.size() * ctx.zoom_factor() + egui::Vec2::splat(0.5));
            ctx.set_zoom_factor(zoom);
        }
        // Fonts can only change between frames.
        self.arrive(ctx);
        self.change_language(ctx);
    }

    pub fn frame(&mut self, ui: &mut Ui) {
        let front = self.place.front(self.collection);
        let Self { cx, collection, .. } = self;
        ui.ctx().request_repaint();
        let Some(view) = &mut self.view else { return cx.input.end_frame() };
        cx.gui.begin(ui, &front.theme, &cx.settings, cx.dt);
        cx.gui.focus.frozen = self.travel.is_leaving();
        cx.gui.focus.enqueue(&cx.input.nav);
        cx.input.begin_frame();
        cx.paused = !self.menus.is_empty() || self.travel.is_leaving();

        view.world(cx);
        let mut reply = Reply::Stay;
        if let Some(menu) = self.menus.last_mut() {
            cx.gui.veil(0.85);
            reply = menu.show(cx, Under { collection, front, view: view.as_mut() });
            cx.input.discard();
        } else {
            view.interface(cx);
            if cx.input.nav.contains(&Nav::Pause) {
                cx.request.get_or_insert(Request::Pause);
            }
        }
        self.travel.advance(cx.dt);
        self.travel.draw(&cx.gui);
        for trouble in cx.saves.take_troubles() {
            cx.notify(cx.text.get(trouble.message()));
        }
        cx.notices.show(&mut cx.gui, cx.dt);
        if let Some(cue) = cx.gui.end() {
            cx.audio.play(cue);
        }
        cx.audio.advance(&cx.settings, matches!(self.menus.last(), Some(Menu::Pause)), cx.dt);
        if cx.input.pressed_key(Key::F11) && cx.host.is_desktop() {
            cx.toggle_fullscreen();
        }
        cx.input.end_frame();
        self.obey(reply);
        self.follow_view(ui.ctx());
    }

    /// Captures or frees the mouse, and lets the view ask before the window closes.
    fn follow_view(&mut self, ctx: &Context) {
        let wanted = std::mem::take(&mut self.cx.input.wants_mouse) && self.menus.is_empty();
        if std::mem::replace(&mut self.mouse_captured, wanted) != wanted {
            self.cx.input.motion = egui::Vec2::ZERO;
            self.cx.host.capture_mouse(ctx, wanted);
        }
        // A page's pointer goes by itself once it is locked, and must show until then.
        if wanted && self.cx.host.is_desktop() {
            ctx.set_cursor_icon(egui::CursorIcon::None);
        }
        let guarded = self.view.as_ref().is_some_and(|view| view.guards_leaving());
        if std::mem::replace(&mut self.guarded, guarded) != guarded {
            self.cx.host.guard_leaving(guarded);
        }
        if ctx.input(|input| input.viewport().close_requested()) && self.asks_first(Request::Quit) {
            ctx.send_viewport_cmd(egui::ViewportCommand::CancelClose);
        }
    }

    /// Whether the view takes over a request to leave it.
    fn asks_first(&mut self, request: Request) -> bool {
        let Some(view) = self.view.as_mut().filter(|view| view.guards_leaving()) else {
            return false;
        };
        view.ask_to_leave(request);
        self.menus.clear();
        true
    }

    /// Writes whatever is not yet written.
    pub fn suspend(&mut self) {
        let cx = &mut self.cx;
        if let Some(view) = &mut self.view {
            view.suspend(&mut cx.saves);
        }
        if *cx.input.letters.seen() != cx.settings.letters {
            let letters = cx.input.letters.seen().clone();
            cx.change_settings(|settings| settings.letters.clone_from(&letters));
        }
        cx.saves.flush();
    }

    fn pause(&mut self) {
        if self.menus.is_empty() && self.view.as_ref().is_some_and(|view| view.in_play()) {
            self.open(Menu::Pause);
        }
    }

    fn open(&mut self, menu: Menu) {
        self.cx.input.stop_repeating();
        self.cx.gui.focus.forget(menu.name());
        self.menus.push(menu);
    }

    fn obey(&mut self, reply: Reply) {
        if let Reply::Speak(language) = reply {
            self.language = language;
            self.cx
                .change_settings(|settings| settings.language = Some(language.code().to_owned()));
        }
        if !matches!(reply, Reply::Stay) {
            self.menus.pop();
        }
        match self.cx.request.take() {
            None => {}
            Some(Request::Pause) => self.pause(),
            Some(Request::Settings) => {
                self.open(Menu::Settings(SettingsMenu::new(
                    self.place.tabs(self.collection),
                    None,
                )));
            }
            Some(Request::Languages) => self.open(Menu::Languages),
            Some(Request::Launcher) if self.asks_first(Request::Launcher) => {}
            Some(Request::Launcher) => self.travel.start(Destination::Launcher),
            Some(Request::Open(id)) => {
                self.travel.start(
                    self.collection.game(id).map_or(Destination::Launcher, Destination::Game),
                );
            }
            Some(Request::Quit) => {
                self.cx.gui.ctx().send_viewport_cmd(egui::ViewportCommand::Close)
            }
        }
        // A file dropped anywhere but on the page that explains importing replaces nothing.
        let importing =
            matches!(self.menus.last(), Some(Menu::Settings(menu)) if menu.tab == Tab::Saves);
        let file = self.cx.host.take_file(self.cx.gui.ctx()).filter(|_| importing);
        if file.is_some_and(|file| menus::import(&mut self.cx, self.collection, file)) {
            self.cx.load_settings();
            self.language = self
                .cx
                .settings
                .language
                .as_deref()
                .and_then(Language::from_tag)
                .unwrap_or(self.language);
            self.travel.start(Destination::Launcher);
        }
    }

    /// Opens the screen that the wipe is waiting for, once its files are here.
    fn arrive(&mut self, ctx: &Context) {
        let Some(&place) = self.travel.ready() else { return };
        let host = self.cx.host.as_mut();
        let (front, speakers) = (place.front(self.collection), place.speakers(self.collection));
        let words = assets::words(host, self.language, &speakers, Some(front));
        let modded = match (place, self.options.destination) {
            (Destination::Game(game), Destination::Game(first)) if std::ptr::eq(game, first) => {
                self.options.content.clone()
            }
            _ => None,
        };
        let content = match (place, &modded) {
            (Destination::Game(game), None) => assets::content(host, game),
            _ => Poll::Ready(Ok(modded.clone().unwrap_or_default())),
        };
        let (Poll::Ready(words), Poll::Ready(content)) = (words, content) else { return };
        self.travel.take();
        self.suspend();
        let opened = words.and_then(|(text, fonts)| {
            let content = content?;
            let was_modded = self.cx.saves.set_modded(modded.is_some());
            self.view = Some(self.build(place, content).inspect_err(|_| {
                self.cx.saves.set_modded(was_modded);
            })?);
            self.cx.text = text;
            ctx.set_fonts(fonts);
            Ok(())
        });
        match opened {
            Ok(()) => self.settle(ctx, place),
            Err(cause) => self.fail(cause),
        }
    }

    fn build(&mut self, place: Destination, content: Files) -> Result<Box<dyn View>, String> {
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
            Destination::Game(game) => {
                let recorded = match &start {
                    Start::Replay(recording) => recorded_content(recording).ok(),
                    _ => None,
                };
                for files in recorded.iter().chain([&content]) {
                    game.check_art(files).map_err(|error| error.to_string())?;
                }
                let (seed, server) = (self.options.seed, self.options.server.clone());
                (game.open)(Launch { content, seed, start, server }, &mut self.cx)?
            }
        };
        self.menus = menu.into_iter().map(|(_, menu)| menu).collect();
        Ok(view)
    }

    fn settle(&mut self, ctx: &Context, place: Destination) {
        let (front, cx) = (place.front(self.collection), &mut self.cx);
        self.place = place;
        cx.audio.prepare(front.sounds);
        cx.input.bindings = Bindings::new(front.actions, cx.settings.bindings.get(front.id));
        cx.input.discard();
        cx.host.set_title(ctx, &cx.text.get(front.title), self.language);
    }

    fn change_language(&mut self, ctx: &Context) {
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
    fn fail(&mut self, cause: String) {
        self.cx.host.forget_fetches();
        if self.view.is_none() {
            self.failure = Some(cause);
            return;
        }
        self.language = self.cx.text.language();
        self.cx.notify(self.cx.text.with(Msg("load-failed"), [("cause", cause.into())]));
    }

    /// The first screen is showing and takes input, or why it never will.
    pub fn readiness(&self) -> Result<bool, &str> {
        self.failure.as_deref().map_or(Ok(self.view.is_some()), Err)
    }

    pub fn gui(&self) -> &Gui {
        &self.cx.gui
    }

    /// What is on screen, for tests that play through real input. Places are in the window's own
    /// units, before zoom.
    pub fn status(&self) -> Value {
        let (focus, zoom) = (&self.cx.gui.focus, self.cx.gui.ctx().zoom_factor());
        let widgets = focus.widgets.iter().map(|widget| (widget.name.as_str(), widget.rect));
        let widgets = widgets.chain(focus.pointer_only.iter().copied()).map(|(name, rect)| {
            (
                name.to_owned(),
                json!([rect.left(), rect.top(), rect.width(), rect.height()].map(|it| it * zoom)),
            )
        });
        let zones = self.cx.input.zones().map(|(name, zone)| {
            (
                name.to_owned(),
                json!([zone.centre.x, zone.centre.y, zone.radius].map(|it| it * zoom)),
            )
        });
        json!({
            "place": self.place.front(self.collection).id,
            "settled": self.travel.is_clear(),
            "language": self.cx.text.language().code(),
            "menu": focus.menu,
            "focus": focus.focused(),
            "widgets": Value::from_iter(widgets),
            "scrolling": Value::from_iter(focus.widgets.iter().filter(|it| it.scrolls).map(|it| it.name.as_str())),
            "zones": Value::from_iter(zones),
            "texts": Value::from_iter(self.cx.gui.placed().iter().map(|placed| placed.words.as_str())),
            "notice": self.cx.notices.current(),
            "mouse_captured": self.mouse_captured,
            "view": self.view.as_ref().map(|view| view.status()),
        })
    }
}
