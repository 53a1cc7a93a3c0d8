//! The whole search, and what outlives a dive.

use egui::Key;
use quintette_shell::input::PadButton;
use serde_json::json;

use super::*;

fn result(player: &mut Player) {
    player.until(|status| status["view"]["dive"]["can_go_on"] == true);
    player.frames(2);
}

#[test]
fn a_dive_is_won_with_keyboard_and_mouse_and_its_recording_verifies() {
    let mut player = diving();
    Pilot::new(Hands::Keyboard).fly(&mut player, |_| false);
    assert_eq!(dive(&player)["outcome"], "won");
    result(&mut player);
    assert!(player.sees("MODULE RECOVERED") && says(&player, "Brought up: Mapping module"));
    let recording = player.storage.get("replays/vigilant/000001-dive_2fstandard.json");
    let recording = recording.unwrap_or_else(|| panic!("{:?}", player.storage.paths()));
    assert_eq!(vigilant_view::GAME.engine.verify(&recording).unwrap().hash, dive(&player)["hash"]);
    assert!(
        Setting::launcher().speaking("en").on(&player.storage).start().sees("Module recovered")
    );
    player.choose("again");
    assert!(says(&player, "Mission accomplished"));
    player.choose("wreck-1");
    assert!(says(&player, "is the Sagitta") && player.status()["widgets"]["suspect"].is_null());
}

#[test]
fn a_dive_is_won_with_a_gamepad_alone() {
    let mut player = setting().start();
    for _ in 0..3 {
        player.press(PadButton::South);
        player.settle();
    }
    Pilot::new(Hands::Gamepad).fly(&mut player, |_| false);
    assert_eq!(dive(&player)["outcome"], "won");
}

#[test]
fn an_ejection_keeps_clues_and_cuts_and_puts_the_module_back_but_a_crash_keeps_nothing() {
    let mut player = diving();
    Pilot::new(Hands::Keyboard).fly(&mut player, |seen| seen.has_module());
    let found = dive(&player)["progress"].take();
    assert_eq!(
        (&found["opened"], &found["items"]),
        (&json!(["wreck-b"]), &json!({ "module": "basket" }))
    );

    // Another copy sees what a crash would leave.
    player.window.shell.suspend();
    assert!(!setting().on(&player.storage).start().sees("Continue"));

    hold(&mut player, Key::X, 185);
    result(&mut player);
    assert!(says(&player, "You ejected") && says(&player, "Back on the site: Mapping module"));
    let mut later = setting().on(&player.storage).start();
    later.choose("continue");
    let kept = dive(&later)["progress"].take();
    assert_eq!(
        [&kept["facts"], &kept["opened"], &kept["items"]],
        [&found["facts"], &found["opened"], &json!({})]
    );
    assert_eq!(number(&later, "/oxygen"), 48.0);
}

#[test]
fn two_open_copies_keep_each_others_findings() {
    let mut first = diving();
    let mut second = setting().on(&first.storage).start();
    launch(&mut second);
    Pilot::new(Hands::Keyboard).fly(&mut first, |seen| !seen.progress.facts.is_empty());
    [&mut first, &mut second].into_iter().for_each(|player| hold(player, Key::X, 185));
    assert!(dive(&second)["progress"]["facts"] == json!([]) && dive(&second)["cause"] == "ejected");
    let mut later = setting().on(&first.storage).start();
    later.choose("continue");
    assert_eq!(dive(&later)["progress"]["facts"], dive(&first)["progress"]["facts"]);
}

#[test]
fn the_dossier_stops_time_and_takes_any_suspect_without_a_verdict() {
    let mut player = diving();
    Pilot::new(Hands::Keyboard).fly(&mut player, |seen| seen.progress.facts.len() == 3);
    player.tap(Key::Q);
    let stopped = (number(&player, "/ticks"), number(&player, "/oxygen"));
    let mut pages = Vec::new();
    for (tab, id, letter) in [("wreck-0", "wreck-a", "A"), ("wreck-1", "wreck-b", "B")] {
        player.choose(tab);
        player.choose("suspect");
        assert_eq!(dive(&player)["progress"]["suspect"], id);
        let note =
            player.texts().into_iter().find(|text| text.contains("is your suspect")).unwrap();
        pages.push(note.replace(letter, "?"));
    }
    assert_eq!(pages[0], pages[1], "the decoy and the target get the same words");
    assert!(says(&player, "LR 7314, in white") && says(&player, "“LR 731” on the bow"));
    player.choose("wreck-2");
    assert!(
        player.status()["widgets"]["suspect"].is_null() && says(&player, "Nothing has been found")
    );
    assert_eq!((number(&player, "/ticks"), number(&player, "/oxygen")), stopped);
    player.tap(Key::Escape);
    assert!(player.menu().is_null() && number(&player, "/ticks") <= stopped.0 + 3.0);
}

#[test]
fn salvage_can_be_dropped_from_the_dossier_and_the_module_cannot() {
    let mut player = setting().showing("basket").start();
    assert!(player.status()["widgets"]["drop-0"].is_null());
    player.choose("drop-2");
    assert_eq!(
        dive(&player)["progress"]["items"],
        json!({ "module": "basket", "piece": "basket" })
    );
}

#[test]
fn a_new_game_asks_first_and_replaces_the_old_one_only_when_its_first_dive_ends() {
    let mut player = diving();
    hold(&mut player, Key::X, 185);
    result(&mut player);
    player.choose("menu");
    let stored = player.storage.get("saves/vigilant.json").unwrap();
    ["new", "confirm", "expert", "close"].into_iter().for_each(|name| player.choose(name));
    assert_eq!(player.storage.get("saves/vigilant.json").unwrap(), stored);
    hold(&mut player, Key::X, 185);
    let stored: Value =
        serde_json::from_slice(&player.storage.get("saves/vigilant.json").unwrap()).unwrap();
    assert_eq!(
        (&stored["data"]["difficulty"], &stored["data"]["dives"]),
        (&json!("expert"), &json!(1))
    );
}
