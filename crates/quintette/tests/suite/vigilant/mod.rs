//! Vigilant through its screens.

mod cockpit;
mod helm;
mod leaving;
mod pilot;
mod search;

use egui::{Key, vec2};
pub use pilot::{Hands, Pilot};
use quintette_sim::Files;
use serde_json::Value;

use crate::player::{Player, Setting};

pub fn setting() -> Setting {
    Setting { size: vec2(1280.0, 720.0), ..Setting::game(&vigilant_view::GAME).speaking("en") }
}

/// The content, with one figure of `game.yaml` changed.
pub fn edited(from: &str, to: &str) -> Files {
    let mut files = vigilant_view::GAME.engine.content();
    let text = files.get("game.yaml").unwrap().to_owned();
    assert!(text.contains(from), "{from}");
    files.insert("game.yaml", &text.replace(from, to));
    files
}

/// From the title to the water, on Standard.
pub fn launch(player: &mut Player) {
    ["new", "standard", "close"].into_iter().for_each(|name| player.choose(name));
}

fn diving() -> Player {
    let mut player = setting().start();
    launch(&mut player);
    player
}

pub fn dive(player: &Player) -> Value {
    player.status()["view"]["dive"].take()
}

fn number(player: &Player, pointer: &str) -> f64 {
    dive(player).pointer(pointer).and_then(Value::as_f64).unwrap_or_else(|| panic!("no {pointer}"))
}

fn hold(player: &mut Player, key: Key, frames: u32) {
    player.key(key, true);
    player.frames(frames);
    player.key(key, false);
    player.frames(1);
}

fn says(player: &Player, words: &str) -> bool {
    player.texts().iter().any(|text| text.contains(words))
}
