//! The dossier, and what outlives a dive.

use egui::Key;
use serde_json::json;

use super::*;

#[test]
fn an_ejection_keeps_clues_and_cuts_and_puts_the_module_back_but_a_crash_keeps_nothing() {
    let mut player = diving();
    Pilot::new(Hands::Keyboard, &player).fly(&mut player, |seen| seen.has_module());
    let found = dive(&player)["progress"].take();
    assert_eq!(
        (&found["opened"], &found["items"]),
        (&json!(["wreck-b"]), &json!({ "module": "basket" }))
    );

    // Another copy sees what a crash would leave.
    player.window.shell.suspend();
    let mut other = newcomer().on(&player.storage).start();
    other.choose("continue");
    assert_eq!(ledger(&other)["progress"]["facts"], json!([]));

    hold(&mut player, Key::X, 185);
    debriefing(&mut player);
    assert!(says(&player, "You ejected") && says(&player, "Back on the site: Mapping module"));
    let mut later = setting().on(&player.storage).start();
    later.choose("continue");
    let kept = ledger(&later)["progress"].take();
    assert_eq!(
        [&kept["facts"], &kept["opened"], &kept["items"]],
        [&found["facts"], &found["opened"], &json!({})]
    );
    assert!(says(&later, "The submarine is lost, but not the search"));
}

#[test]
fn the_dossier_stops_time_and_takes_any_suspect_without_a_verdict() {
    let mut player = diving();
    Pilot::new(Hands::Keyboard, &player).fly(&mut player, |seen| seen.progress.facts.len() == 3);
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
