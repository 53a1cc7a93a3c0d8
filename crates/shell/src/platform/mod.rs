//! What differs between the desktop, the browser and a test.

#[cfg(target_arch = "wasm32")]
pub mod browser;
#[cfg(not(target_arch = "wasm32"))]
pub mod desktop;
#[cfg(not(target_arch = "wasm32"))]
mod folder;
#[cfg(not(target_arch = "wasm32"))]
mod loudspeaker;
mod wallets;

use std::rc::Rc;
use std::task::Poll;
use std::time::Duration;

use egui::{Context, CursorGrab, Event, Key, Vec2, ViewportCommand};
#[cfg(not(target_arch = "wasm32"))]
pub use folder::{Folder, read_at_most, write_whole};
pub use wallets::{WalletAnswer, WalletName, Wallets};

use crate::input::Gamepads;
use crate::lang::Language;
use crate::saves::Storage;
use crate::sound::Speaker;

/// A hidden window gets no further frame unless it asks, and an online match must go on in it.
const HIDDEN_FRAME: std::time::Duration = std::time::Duration::from_millis(100);

pub struct Platform {
    pub storage: Box<dyn Storage>,
    pub speaker: Option<Box<dyn Speaker>>,
    pub gamepads: Box<dyn Gamepads>,
    pub host: Box<dyn Host>,
}

/// The window or page that the shell runs in. The defaults are those of a desktop window.
pub trait Host {
    /// The system's languages, best first.
    fn languages(&self) -> Vec<String>;

    fn fresh_seed(&mut self) -> u64;

    fn fresh_secret(&mut self) -> [u8; 32];

    fn page_address(&self) -> Option<String> {
        None
    }

    fn wallets(&self) -> Option<Rc<dyn Wallets>> {
        None
    }

    /// The time since 1970 began.
    fn now(&self) -> Duration;

    /// Hands the player a file, and says where it went.
    fn offer_file(&mut self, name: &str, extension: &str, bytes: &[u8]) -> Result<String, String>;

    /// Lets the player pick a file, which comes later from [`Host::take_file`].
    fn ask_for_file(&mut self);

    /// A file that was picked, or dropped on the window.
    fn take_file(&mut self, ctx: &Context) -> Option<Result<Vec<u8>, String>>;

    fn is_desktop(&self) -> bool {
        true
    }

    /// Whether prompts should speak of touch before the player has used anything.
    fn is_touch_screen(&self) -> bool {
        false
    }

    /// A file that is not embedded. Asked for again each frame until it is ready.
    fn fetch(&mut self, path: &str) -> Poll<Result<Vec<u8>, String>> {
        Poll::Ready(Err(format!("{path} is missing")))
    }

    /// Lets files that failed be tried again.
    fn forget_fetches(&mut self) {}

    /// Newly known letters of the keyboard, each after the key's place.
    fn keyboard_letters(&mut self) -> Vec<(Key, Key)> {
        Vec::new()
    }

    fn is_fullscreen(&self, ctx: &Context) -> bool {
        ctx.input(|input| input.viewport().fullscreen == Some(true))
    }

    fn set_fullscreen(&mut self, ctx: &Context, on: bool) {
        ctx.send_viewport_cmd(ViewportCommand::Fullscreen(on));
    }

    fn capture_mouse(&mut self, ctx: &Context, on: bool) {
        // X11 can only confine the pointer and macOS can only lock it; each refuses the other.
        let grabs =
            if on { &[CursorGrab::Confined, CursorGrab::Locked][..] } else { &[CursorGrab::None] };
        grabs.iter().for_each(|grab| ctx.send_viewport_cmd(ViewportCommand::CursorGrab(*grab)));
    }

    /// How far a captured mouse has moved. Nothing if the player has taken it back.
    fn mouse_motion(&mut self, events: &[Event]) -> Option<Vec2> {
        Some(events.iter().fold(Vec2::ZERO, |sum, event| match event {
            Event::MouseMoved(by) => sum + *by,
            _ => sum,
        }))
    }

    /// Whether a page should have the browser ask before it is closed.
    fn guard_leaving(&mut self, _on: bool) {}

    fn set_title(&mut self, ctx: &Context, title: &str, _language: Language) {
        ctx.send_viewport_cmd(ViewportCommand::Title(title.to_owned()));
    }
}
