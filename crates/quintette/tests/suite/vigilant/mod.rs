//! Vigilant through its screens.

mod cockpit;
mod expedition;
mod helm;
mod killed;
mod leaving;
mod pilot;
mod restless;
mod saves;
mod search;

use std::sync::LazyLock;

use egui::{Key, vec2};
pub use pilot::{Hands, Pilot};
use quintette_shell::saves::Saves;
use quintette_sim::{Files, Loaded, Rules};
use serde_json::Value;
use vigilant_rules::campaign::Ledger;
use vigilant_rules::content::Difficulty;
use vigilant_rules::{Sea, Vigilant};
use vigilant_view::shelf::{Keeper, Kind};

use crate::player::{Player, Setting};

static SEA: LazyLock<Loaded<Sea>> =
    LazyLock::new(|| Loaded::new(Files::embedded(Vigilant::CONTENT)).unwrap());

/// With nothing saved.
pub fn newcomer() -> Setting {
    Setting { size: vec2(1280.0, 720.0), ..Setting::game(&vigilant_view::GAME).speaking("en") }
}

/// With a save on Standard, at the south anchorage before the first dive, after a `change`.
fn moored(change: impl FnOnce(&mut Ledger)) -> Setting {
    let (setting, mut ledger) =
        (newcomer(), Ledger::after_dives(&SEA, Difficulty::Standard, 0, Default::default()));
    change(&mut ledger);
    Keeper::new(7).keep(
        &mut Saves::new(Box::new(setting.rig.storage.clone())),
        Kind::Progress,
        &ledger,
    );
    setting
}

pub fn setting() -> Setting {
    moored(|_| {})
}

fn ledger(player: &Player) -> Value {
    player.status()["view"]["ledger"].take()
}

pub fn place(player: &Player) -> String {
    player.status()["view"]["topside"]["place"].as_str().unwrap_or_default().to_owned()
}

/// Waits for the ship to stop, a survey to answer and any wipe to end.
fn rest(player: &mut Player) {
    player.frames(2);
    player.until(|status| status["view"]["topside"]["busy"] != true);
    player.settle();
}

/// Presses whatever has the focus, as a player who trusts the guidance does, until `done`.
pub fn follow(player: &mut Player, press: impl Fn(&mut Player), done: impl Fn(&Player) -> bool) {
    let rate = std::mem::replace(&mut player.rate, 15.0);
    for _ in 0..60 {
        if done(player) {
            player.rate = rate;
            return;
        }
        player.frames(16);
        press(player);
        rest(player);
    }
    panic!("the guidance goes nowhere: {:#}", player.status());
}

/// Waits until it can be left.
pub fn debriefing(player: &mut Player) {
    player.until(|status| status["menu"] == "debriefing");
    player.frames(1 + 2 * player.rate as u32);
}

/// The content, with one figure of `game.yaml` changed.
pub fn edited(from: &str, to: &str) -> Files {
    let mut files = vigilant_view::GAME.engine.content();
    let text = files.get("game.yaml").unwrap().to_owned();
    assert!(text.contains(from), "{from}");
    files.insert("game.yaml", &text.replace(from, to));
    files
}

/// From the title to the orders for the first dive.
fn prepare(player: &mut Player) {
    player.focus(if player.sees("Continue") { "continue" } else { "new" });
    follow(player, |it| it.tap(Key::Enter), |it| place(it) == "below");
}

/// From the title to the water.
pub fn launch(player: &mut Player) {
    prepare(player);
    player.choose("close");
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
