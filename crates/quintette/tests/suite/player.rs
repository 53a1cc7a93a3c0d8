//! A player at a headless shell, who has only what a real one has: keys, a mouse, fingers, a
//! gamepad, and the screen.

use egui::{
    Event, Key, Modifiers, PointerButton, Pos2, Rect, TouchDeviceId, TouchId, TouchPhase, Vec2,
    pos2, vec2,
};
use quintette::QUINTETTE;
use quintette_shell::headless::{Headless, Outside, Rig};
use quintette_shell::input::{PadButton, PadEvent};
use quintette_shell::saves::{Memory, Saves};
use quintette_shell::{Collection, Destination, Game, Options, Settings, Start};
use quintette_sim::Files;
use serde_json::Value;

pub const SEED: u64 = 1;
pub const PHONE: Vec2 = vec2(844.0, 390.0);

/// How a player's copy of the program is started.
pub struct Setting {
    pub collection: &'static Collection,
    pub options: Options,
    pub rig: Rig,
    pub size: Vec2,
}

impl Setting {
    pub fn launcher() -> Self {
        let options = Options { seed: Some(SEED), ..Options::default() };
        Self { collection: &QUINTETTE, options, rig: Rig::default(), size: PHONE }
    }

    pub fn game(game: &'static Game) -> Self {
        let mut setting = Self::launcher();
        setting.options.destination = Destination::Game(game);
        setting
    }

    pub fn rescue() -> Self {
        Self::game(&rescue_view::GAME)
    }

    pub fn showing(mut self, scene: &str) -> Self {
        self.options.start = Start::Scene(scene.to_owned());
        self
    }

    pub fn speaking(mut self, language: &str) -> Self {
        self.options.language = Some(language.to_owned());
        self
    }

    pub fn playing(mut self, content: Files) -> Self {
        self.options.content = Some(content);
        self
    }

    pub fn on(mut self, storage: &Memory) -> Self {
        self.rig.storage = storage.clone();
        self
    }

    pub fn with(self, change: impl FnOnce(&mut Settings)) -> Self {
        Saves::new(Box::new(self.rig.storage.clone())).update(change);
        self
    }

    pub fn start(self) -> Player {
        let (storage, outside) = (self.rig.storage.clone(), self.rig.outside.clone());
        let window = Headless::new(self.collection, self.options, self.rig, self.size);
        let mut player =
            Player { window, storage, outside, rate: 60.0, first_finger: None, each_frame: None };
        player.settle();
        player
    }

    /// Why the first screen never shows.
    pub fn failure(self) -> String {
        let mut window = Headless::new(self.collection, self.options, self.rig, self.size);
        window.step(0.01);
        window.shell.readiness().unwrap_err().to_owned()
    }

    /// Starts Mission Sauvetage's first level.
    pub fn play(self) -> Player {
        let mut player = self.start();
        player.choose("play");
        player
    }
}

pub struct Player {
    pub window: Headless,
    pub storage: Memory,
    pub outside: Outside,
    /// Frames a second.
    pub rate: f64,
    /// Told of each frame's length before it runs.
    pub each_frame: Option<Box<dyn FnMut(f64)>>,
    first_finger: Option<u64>,
}

impl Player {
    pub fn frames(&mut self, count: u32) {
        for _ in 0..count {
            self.each_frame.iter_mut().for_each(|tell| tell(1.0 / self.rate));
            self.window.step(1.0 / self.rate);
        }
    }

    pub fn status(&self) -> Value {
        self.window.shell.status()
    }

    pub fn level(&self) -> Value {
        self.status()["view"]["level"].take()
    }

    pub fn ticks(&self) -> u64 {
        self.level()["ticks"].as_u64().unwrap()
    }

    pub fn menu(&self) -> Value {
        self.status()["menu"].take()
    }

    pub fn notice(&self) -> String {
        self.status()["notice"].as_str().unwrap_or_default().to_owned()
    }

    pub fn texts(&self) -> Vec<String> {
        self.window.shell.gui().placed().iter().map(|placed| placed.words.clone()).collect()
    }

    pub fn sees(&self, words: &str) -> bool {
        self.texts().iter().any(|text| text == words)
    }

    #[track_caller]
    pub fn until(&mut self, done: impl Fn(&Value) -> bool) {
        for _ in 0..6000 {
            if done(&self.status()) {
                return;
            }
            self.frames(1);
        }
        panic!("it never came: {:#}", self.status());
    }

    /// Waits for any wipe to end. A level has then not yet run a tick.
    pub fn settle(&mut self) {
        self.frames(3);
        self.until(|status| status["settled"] == true && status["view"]["settled"] == true);
    }

    pub fn settings(&self) -> Settings {
        Saves::new(Box::new(self.storage.clone())).load()
    }

    pub fn key_event(&mut self, place: Key, letter: Key, pressed: bool, modifiers: Modifiers) {
        self.window.events.push(Event::Key {
            key: letter,
            physical_key: Some(place),
            pressed,
            repeat: false,
            modifiers,
        });
    }

    pub fn key(&mut self, key: Key, pressed: bool) {
        self.key_event(key, key, pressed, Modifiers::NONE);
    }

    pub fn tap(&mut self, key: Key) {
        self.key(key, true);
        self.key(key, false);
        self.frames(3);
    }

    pub fn pad(&mut self, event: PadEvent) {
        self.outside.0.borrow_mut().pad.push(event);
    }

    pub fn press(&mut self, button: PadButton) {
        self.pad(PadEvent::Button(button, true));
        self.pad(PadEvent::Button(button, false));
        self.frames(3);
    }

    fn to_points(&self, at: Pos2) -> Pos2 {
        at / self.window.ctx.zoom_factor()
    }

    pub fn point(&mut self, at: Pos2) {
        self.window.events.push(Event::PointerMoved(self.to_points(at)));
    }

    pub fn mouse(&mut self, at: Pos2, button: PointerButton, pressed: bool) {
        self.point(at);
        let (pos, modifiers) = (self.to_points(at), Modifiers::NONE);
        self.window.events.push(Event::PointerButton { pos, button, pressed, modifiers });
    }

    pub fn click(&mut self, at: Pos2) {
        for pressed in [true, false] {
            self.mouse(at, PointerButton::Primary, pressed);
            self.frames(2);
        }
    }

    /// As a browser reports it: the first finger also as the mouse, just before itself.
    pub fn finger(&mut self, id: u64, phase: TouchPhase, at: Pos2) {
        if *self.first_finger.get_or_insert(id) == id {
            match phase {
                TouchPhase::Move => self.point(at),
                _ => self.mouse(at, PointerButton::Primary, phase == TouchPhase::Start),
            }
            if phase == TouchPhase::End {
                self.window.events.push(Event::PointerGone);
                self.first_finger = None;
            }
        }
        let (device_id, pos) = (TouchDeviceId(0), self.to_points(at));
        self.window.events.push(Event::Touch {
            device_id,
            id: TouchId(id),
            phase,
            pos,
            force: None,
        });
    }

    pub fn touch(&mut self, at: Pos2) {
        for phase in [TouchPhase::Start, TouchPhase::End] {
            self.finger(9, phase, at);
            self.frames(2);
        }
    }

    #[track_caller]
    pub fn widget(&self, name: &str) -> Rect {
        let status = self.status();
        let found = serde_json::from_value(status["widgets"][name].clone());
        let [x, y, width, height]: [f32; 4] =
            found.unwrap_or_else(|_| panic!("no `{name}` in {status:#}"));
        Rect::from_min_size(pos2(x, y), vec2(width, height))
    }

    /// The centre of an on-screen control.
    #[track_caller]
    pub fn zone(&self, name: &str) -> Pos2 {
        let [x, y, _]: [f32; 3] =
            serde_json::from_value(self.status()["zones"][name].clone()).unwrap();
        pos2(x, y)
    }

    /// Tabs to a widget.
    #[track_caller]
    pub fn focus(&mut self, name: &str) {
        for _ in 0..60 {
            if self.status()["focus"] == name {
                return;
            }
            self.tap(Key::Tab);
        }
        panic!("Tab never reaches `{name}`: {:#}", self.status());
    }

    #[track_caller]
    pub fn choose(&mut self, name: &str) {
        self.focus(name);
        self.tap(Key::Enter);
        self.settle();
    }

    /// The inputs of the latest recording.
    pub fn recorded_inputs(&mut self) -> Vec<Value> {
        self.window.shell.suspend();
        let path =
            self.storage.paths().into_iter().rfind(|path| path.starts_with("replays/")).unwrap();
        let recording: Value = serde_json::from_slice(&self.storage.get(&path).unwrap()).unwrap();
        recording["inputs"].as_array().unwrap().iter().map(|input| input[1].clone()).collect()
    }
}
