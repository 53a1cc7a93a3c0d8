//! What every game's rules stand on: the contract, fixed ticks, seeded random numbers, recordings
//! and content loading. Nothing here knows a window, a clock, a file system or a game.

#![deny(clippy::disallowed_methods, clippy::disallowed_types)]

pub mod conformance;
pub mod content;
pub mod decimal;
mod engine;
mod hash;
mod pacer;
mod playback;
mod random;
mod recording;
mod rules;
mod session;

pub use content::{Content, ContentError, Files, Loaded};
pub use engine::{AnyEngine, BotRun, Engine, RandomPlayer, RunError};
pub use pacer::{Pacer, TICKS_PER_SECOND};
pub use playback::Playback;
pub use random::Random;
pub use recording::{
    Header, MAX_RECORDING_BYTES, Recording, ReplayError, Summary, recorded_content, recorded_ticks,
};
pub use rules::{Bot, Figures, Idle, Outcome, Rules};
pub use session::{AnySession, BlackBox, Session};

#[doc(hidden)]
pub use include_dir;

/// Embeds a folder in the desktop program. In the browser the folder is empty, because the page
/// fetches only the files that it needs.
///
/// The calling crate depends on `include_dir`, and its build script watches the folder.
#[macro_export]
macro_rules! embed {
    ($path:tt) => {{
        #[cfg(not(target_arch = "wasm32"))]
        const FOLDER: $crate::include_dir::Dir<'static> = $crate::include_dir::include_dir!($path);
        #[cfg(target_arch = "wasm32")]
        const FOLDER: $crate::include_dir::Dir<'static> = $crate::include_dir::Dir::new("", &[]);
        &FOLDER
    }};
}

/// A folder made by [`embed!`].
pub type Embedded = &'static include_dir::Dir<'static>;

/// `bytes` without the byte-order mark that some editors put first.
pub fn without_bom(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes)
}
