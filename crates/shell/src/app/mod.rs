//! The frame loop: input, the view on screen, the menus over it, and changes of screen.

mod crash;
mod files;
mod modding;
mod status;
mod travel;
mod watching;

use egui::{Context, Key, RawInput, Ui};

pub use crash::last_recording;
use travel::Journey;

use crate::fx::Transition;
use crate::gui::{Gui, Text, zoom_for};
use crate::input::{Device, Gamepads, Input, Nav};
use crate::lang::{Catalog, Language};
use crate::menus::{Menu, ReplaysMenu, Reply, SettingsMenu, Under};
use crate::platform::Platform;
use crate::replays::{Show, Theatre};
use crate::saves::Saves;
use crate::sound::Audio;
use crate::{Collection, Cx, Destination, Msg, Options, Request, Settings, Start, View};

pub struct Shell {
    collection: &'static Collection,
    options: Options,
    cx: Cx,
    gamepads: Box<dyn Gamepads>,
    place: Destination,
    /// Nothing until the first screen's files have arrived.
    view: Option<Box<dyn View>>,
    menus: Vec<Menu>,
    travel: Transition<Journey>,
    /// While the view is a replay.
    theatre: Option<Theatre>,
    /// What is wrong with the edited content, and whether a sound edit has yet to be played.
    content_error: Option<String>,
    content_changed: bool,
    /// Opens over the next screen.
    farewell: Option<Menu>,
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
        mut options: Options,
    ) -> Self {
        let first = match (options.destination, std::mem::take(&mut options.start)) {
            (Destination::Game(game), Start::Replay(bytes)) => {
                Journey::Watch(Show { game, bytes, from: 0, outside: false })
            }
            (place, start) => {
                options.start = start;
                Journey::Open(place)
            }
        };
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
            watching: None,
            opened: None,
            haste: 1,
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
            travel: Transition::covered(first),
            theatre: None,
            content_error: None,
            content_changed: false,
            farewell: None,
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
        self.tend_screen_under_replay();
        self.follow_edits();
        // Fonts can only change between frames.
        self.arrive(ctx);
        self.change_language(ctx);
        if let Some(screen) = raw.screen_rect {
            let mut size = screen.size() * ctx.zoom_factor() + egui::Vec2::splat(0.5);
            if let Some((theatre, view)) = self.theatre.as_mut().zip(self.view.as_ref()) {
                // A game has its usual room above the bar, unless its own buttons would get too small.
                let above = size * egui::vec2(1.0, 0.87);
                theatre.has_bar =
                    !view.winds_itself() || (zoom_for(above) >= 1.0 && size.x > size.y);
                size = if theatre.has_bar { above } else { size };
            }
            ctx.set_zoom_factor(zoom_for(size));
        }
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

        crash::arm(view.session());

        let (covered, mut reply, mut wish) = (!self.menus.is_empty(), Reply::Stay, None);
        if let Some(theatre) = &mut self.theatre {
            wish = watching::frame(cx, theatre, view.as_mut(), covered);
        } else {
            view.world(cx);
            if !covered {
                view.interface(cx);
            }
        }
        if let Some(menu) = self.menus.last_mut() {
            cx.gui.veil(0.85);
            reply = menu.show(cx, Under { collection, front, view: view.as_mut() });
            cx.input.discard();
        } else if cx.input.nav.contains(&Nav::Pause)
            && (self.theatre.is_none() || view.winds_itself())
        {
            cx.request.get_or_insert(Request::Pause);
        }
        self.content_error.iter().for_each(|error| modding::show_error(cx, error));
        self.travel.advance(cx.dt);
        self.travel.draw(&cx.gui);
        if self.travel.ready().is_some() {
            let words = cx.text.get(Msg("page-loading"));
            cx.gui.text(cx.gui.screen(), Text::new(&words, 18.0).colour(front.theme.soft_ink));
        }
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
        self.grant(wish);
        self.take_file();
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
        let guarded = self.played().is_some_and(|view| view.guards_leaving());
        if std::mem::replace(&mut self.guarded, guarded) != guarded {
            self.cx.host.guard_leaving(guarded);
        }
        if ctx.input(|input| input.viewport().close_requested()) && self.asks_first(Request::Quit) {
            ctx.send_viewport_cmd(egui::ViewportCommand::CancelClose);
        }
    }

    /// Whether the view takes over a request to leave it.
    fn asks_first(&mut self, request: Request) -> bool {
        let Some(view) = self.played().filter(|view| view.guards_leaving()) else {
            return false;
        };
        view.ask_to_leave(request);
        self.menus.clear();
        self.end_replay();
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
        let winds = self.view.as_ref().is_some_and(|view| view.winds_itself());
        if let Some(theatre) = self.theatre.as_mut().filter(|_| !winds) {
            theatre.paused = true;
        } else if self.menus.is_empty() && self.view.as_ref().is_some_and(|view| view.in_play()) {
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
            Some(Request::Replays) => {
                self.open(Menu::Replays(ReplaysMenu::new(&self.cx, self.collection)))
            }
            Some(Request::Launcher) if self.asks_first(Request::Launcher) => {}
            Some(Request::Launcher) => self.travel.start(Journey::Open(Destination::Launcher)),
            Some(Request::SaveReplay) => self.theatre.iter().for_each(|it| it.save(&mut self.cx)),
            Some(Request::EndReplay) => self.end_replay(),
            Some(Request::Open(id)) => {
                let place =
                    self.collection.game(id).map_or(Destination::Launcher, Destination::Game);
                self.travel.start(Journey::Open(place));
            }
            Some(Request::Quit) => {
                self.cx.gui.ctx().send_viewport_cmd(egui::ViewportCommand::Close)
            }
        }
    }

    /// The first screen is showing and takes input, or why it never will.
    pub fn readiness(&self) -> Result<bool, &str> {
        self.failure.as_deref().map_or(Ok(self.view.is_some()), Err)
    }

    pub fn gui(&self) -> &Gui {
        &self.cx.gui
    }
}
