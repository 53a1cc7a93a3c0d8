//! The whole shell with no window, on a clock of its own: for pictures, tests and benchmarks.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;
use std::task::Poll;
use std::time::Duration;

use egui::{Context, Event, FullOutput, Pos2, RawInput, Rect, Vec2, ViewportCommand, ViewportId};

use crate::input::{Gamepads, PadEvent};
use crate::platform::{Host, Platform, Wallets};
use crate::saves::Memory;
use crate::sound::Speaker;
use crate::{Collection, Options, Shell};

/// The world outside a headless shell. Clones share it.
#[derive(Clone, Default)]
pub struct Outside(pub Rc<RefCell<OutsideState>>);

#[derive(Default)]
pub struct OutsideState {
    pub languages: Vec<String>,
    pub pad: Vec<PadEvent>,
    /// The last file that the player was handed, and the one that they pick when asked.
    pub file: Option<Vec<u8>>,
    /// The file is on its way to the program: it has been asked for, or dropped.
    pub offered: bool,
    /// The last seed that was handed out. Players who must differ start far apart.
    pub seeds: u64,
    /// What a page would have: its wallets, and the files of its site.
    pub wallets: Option<Rc<dyn Wallets>>,
    pub site: BTreeMap<String, Vec<u8>>,
}

impl Gamepads for Outside {
    fn poll(&mut self) -> Vec<PadEvent> {
        std::mem::take(&mut self.0.borrow_mut().pad)
    }
}

impl Host for Outside {
    fn languages(&self) -> Vec<String> {
        self.0.borrow().languages.clone()
    }

    fn fresh_seed(&mut self) -> u64 {
        let mut state = self.0.borrow_mut();
        state.seeds += 1;
        state.seeds
    }

    fn fresh_secret(&mut self) -> [u8; 32] {
        let mut random = quintette_sim::Random::new(self.fresh_seed());
        std::array::from_fn(|_| random.below(256) as u8)
    }

    fn wallets(&self) -> Option<Rc<dyn Wallets>> {
        self.0.borrow().wallets.clone()
    }

    fn fetch(&mut self, path: &str) -> Poll<Result<Vec<u8>, String>> {
        Poll::Ready(
            self.0.borrow().site.get(path).cloned().ok_or_else(|| format!("{path} is missing")),
        )
    }

    /// Always noon on the first day of 2027, so that pictures do not change.
    fn now(&self) -> Duration {
        Duration::from_secs(1_798_804_800)
    }

    fn offer_file(&mut self, name: &str, extension: &str, bytes: &[u8]) -> Result<String, String> {
        self.0.borrow_mut().file = Some(bytes.to_vec());
        Ok(format!("{name}.{extension}"))
    }

    fn ask_for_file(&mut self) {
        self.0.borrow_mut().offered = true;
    }

    fn take_file(&mut self, _: &Context) -> Option<Result<Vec<u8>, String>> {
        let mut state = self.0.borrow_mut();
        state.file.clone().filter(|_| std::mem::take(&mut state.offered)).map(Ok)
    }
}

/// What a headless shell is connected to.
#[derive(Default)]
pub struct Rig {
    pub storage: Memory,
    pub outside: Outside,
    pub speaker: Option<Box<dyn Speaker>>,
}

pub struct Headless {
    pub ctx: Context,
    pub shell: Shell,
    /// The window's size in its own units, and its pixels to each of them.
    pub size: Vec2,
    pub density: f32,
    pub focused: bool,
    pub hidden: bool,
    pub fullscreen: bool,
    /// The player has asked to close the window, and nothing has cancelled that.
    pub closing: bool,
    /// A panic is met as a desktop window meets it, and does not end the test.
    pub survives: bool,
    /// Sent with the next frame.
    pub events: Vec<Event>,
    time: f64,
}

impl Headless {
    /// A scene has settled after this many frames of this length.
    pub const SCENE_FRAMES: u32 = 30;
    pub const SCENE_STEP: f64 = 0.04;

    pub fn new(collection: &'static Collection, options: Options, rig: Rig, size: Vec2) -> Self {
        let ctx = Context::default();
        let Rig { storage, outside, speaker } = rig;
        let platform = Platform {
            storage: Box::new(storage),
            speaker,
            gamepads: Box::new(outside.clone()),
            host: Box::new(outside),
        };
        let shell = Shell::new(&ctx, collection, platform, options);
        Self {
            ctx,
            shell,
            size,
            density: 1.0,
            focused: true,
            hidden: false,
            fullscreen: false,
            closing: false,
            survives: false,
            events: Vec::new(),
            time: 0.0,
        }
    }

    /// Runs a frame `seconds` after the last. A hidden window gives no output. The caller applies
    /// or clears the output's textures.
    pub fn frame(&mut self, seconds: f64) -> Option<FullOutput> {
        self.time += seconds;
        let mut raw = RawInput {
            screen_rect: Some(Rect::from_min_size(Pos2::ZERO, self.size / self.ctx.zoom_factor())),
            time: Some(self.time),
            focused: self.focused,
            events: std::mem::take(&mut self.events),
            max_texture_side: Some(4096),
            ..RawInput::default()
        };
        let window = raw.viewports.entry(ViewportId::ROOT).or_default();
        window.native_pixels_per_point = Some(self.density);
        (window.occluded, window.minimized) = (Some(self.hidden), Some(false));
        window.fullscreen = Some(self.fullscreen);
        window.events.extend(self.closing.then_some(egui::ViewportEvent::Close));
        self.shell.before_frame(&self.ctx, &mut raw);
        if self.hidden {
            return None;
        }
        let output = self.ctx.run_ui(raw, |ui| match self.survives {
            true => self.shell.survive(|shell| shell.frame(ui)),
            false => self.shell.frame(ui),
        });
        for command in output.viewport_output.values().flat_map(|window| &window.commands) {
            match command {
                ViewportCommand::Fullscreen(on) => self.fullscreen = *on,
                ViewportCommand::Close => self.closing = true,
                ViewportCommand::CancelClose => self.closing = false,
                _ => {}
            }
        }
        Some(output)
    }

    /// Runs a frame that nobody looks at.
    pub fn step(&mut self, seconds: f64) {
        if let Some(mut output) = self.frame(seconds) {
            output.textures_delta.clear();
        }
    }
}
