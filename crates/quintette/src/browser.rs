//! What a page can call.

use quintette_shell::platform::browser::{self, Page, Running};
use quintette_shell::{Destination, Options};
use quintette_sim::Header;
use wasm_bindgen::prelude::*;

use crate::QUINTETTE;

/// Runs `game`, or the launcher, in `canvas`.
#[wasm_bindgen]
pub async fn start(
    canvas: eframe::web_sys::HtmlCanvasElement,
    page: Page,
    game: Option<String>,
    language: Option<String>,
    seed: Option<String>,
) -> Result<Running, JsValue> {
    let options = Options {
        destination: game
            .and_then(|id| QUINTETTE.game(&id))
            .map_or(Destination::Launcher, Destination::Game),
        language,
        seed: seed.and_then(|seed| seed.parse().ok()),
        ..Options::default()
    };
    browser::run(&QUINTETTE, options, canvas, page).await
}

/// Plays a recording again, as `quintette replay` does, and returns its result line.
#[wasm_bindgen]
pub fn replay(recording: &str) -> Result<String, JsError> {
    let id = Header::read(recording.as_bytes())?.result.game;
    let game = QUINTETTE.game(&id).ok_or_else(|| JsError::new(&format!("unknown game `{id}`")))?;
    Ok(game.engine.verify(recording.as_bytes())?.to_json())
}

/// The recording that led to a crash. It can be called when nothing else can.
#[wasm_bindgen(js_name = lastRecording)]
pub fn last_recording() -> Option<String> {
    quintette_shell::last_recording()
}
