//! Arena through its screens.

mod chain;
mod online;
mod solo;

use egui::{Key, vec2};
use serde_json::Value;

use crate::player::{Player, Setting};

pub fn setting() -> Setting {
    Setting { size: vec2(1280.0, 720.0), ..Setting::game(&arena_view::GAME).speaking("en") }
}

fn bout(player: &Player) -> Value {
    player.status()["view"]["bout"].take()
}

fn says(player: &Player, words: &str) -> bool {
    player.texts().iter().any(|text| text.contains(words))
}

fn saved(player: &Player) -> Value {
    serde_json::from_slice::<Value>(&player.storage.get("saves/arena.json").unwrap()).unwrap()["data"].take()
}

/// Until the match is in `phase`, and takes input.
pub fn reach(player: &mut Player, phase: &str) {
    player.until(|status| {
        status["view"]["bout"]["phase"] == phase && status["view"]["bout"]["ready"] == true
    });
}
