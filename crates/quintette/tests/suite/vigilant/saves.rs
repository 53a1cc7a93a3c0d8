//! The saves of an expedition, as the player meets them.

use egui::{Event, Key};
use quintette_shell::saves::Memory;
use serde_json::json;

use super::*;

const FIXTURES: [&[u8]; 2] = [
    include_bytes!("../../fixtures/vigilant-campaign-v1.json"),
    include_bytes!("../../fixtures/vigilant-v1.json"),
];

fn stored(storage: &Memory, slot: &str) -> Value {
    let bytes = storage.get(&format!("saves/vigilant-{slot}.json"));
    serde_json::from_slice::<Value>(&bytes.unwrap_or_else(|| panic!("{:?}", storage.paths())))
        .unwrap()["data"]
        .take()
}

fn choose(player: &mut Player, names: &str) {
    names.split(' ').for_each(|name| player.choose(name));
}

fn restarted(storage: &Memory, names: &str) -> Player {
    let mut player = newcomer().on(storage).start();
    choose(&mut player, names);
    player
}

fn save_as(player: &mut Player, slot: &str, name: &str) {
    choose(player, &format!("menu vigilant-save {slot}"));
    player.window.events.push(Event::Text(name.to_owned()));
    player.frames(2);
    player.tap(Key::Enter);
}

#[test]
fn each_manual_action_is_there_after_a_restart_on_the_right_screen() {
    let mut player = moored(|ledger| {
        ledger.submarine.iter_mut().for_each(|it| (it.oxygen_litres, it.battery_kwh) = (5.0, 5.0));
        ledger.progress.items.insert("module".to_owned(), vigilant_rules::progress::Stowed::Basket);
    })
    .start();
    player.rate = 10.0;
    choose(&mut player, "continue deck");
    for (names, screen) in [
        ("refill", "bridge"),
        ("recharge", "bridge"),
        ("empty", "bridge"),
        ("next home", "port"),
        ("unload", "port"),
    ] {
        let before = ledger(&player);
        choose(&mut player, names);
        rest(&mut player);
        let later = restarted(&player.storage, "continue");
        assert_ne!(ledger(&player), before, "{names}");
        assert_eq!(
            (ledger(&later), place(&later)),
            (ledger(&player), screen.to_owned()),
            "{names}"
        );
    }
}

#[test]
fn a_dive_that_never_ended_resumes_before_its_launch_with_nothing_lost() {
    let mut player = setting().start();
    player.choose("continue");
    let before = ledger(&player);
    choose(&mut player, "launching go close");
    hold(&mut player, Key::C, 120);
    let marker = stored(&player.storage, "before-dive");
    assert_eq!(
        (&marker["kind"], &marker["payload"]["dive_active"]),
        (&json!("before-dive"), &json!(true))
    );
    let later = restarted(&player.storage, "continue");
    assert!(later.notice().starts_with("Your last dive was interrupted"));
    assert_eq!((ledger(&later), place(&later)), (before, "bridge".to_owned()));

    hold(&mut player, Key::X, 185);
    assert_eq!(stored(&player.storage, "after-dive")["payload"]["dive_active"], false);
    let later = restarted(&player.storage, "continue");
    assert!(later.notice().is_empty() && ledger(&later)["submarine"].is_null());
}

#[test]
fn a_named_save_is_loaded_without_losing_the_later_ones_and_is_replaced_only_on_a_yes() {
    let mut player = restarted(&Memory::default(), "new expert");
    save_as(&mut player, "manual-3", "Avant de signer");
    choose(&mut player, "company sign next");
    let mut later = restarted(&player.storage, "load manual-3");
    assert_eq!(
        (&ledger(&later)["contract"], &ledger(&later)["difficulty"]),
        (&json!("offered"), &json!("expert"))
    );
    choose(&mut later, "archives back");
    assert_eq!(ledger(&restarted(&player.storage, "load set-aside"))["contract"], "signed");

    let named = stored(&player.storage, "manual-3");
    assert_eq!((&named["name"], &named["kind"]), (&json!("Avant de signer"), &json!("manual")));
    choose(&mut later, "menu vigilant-save");
    assert_eq!(
        later.status()["widgets"]
            .as_object()
            .unwrap()
            .keys()
            .filter(|it| it.starts_with("manual-"))
            .count(),
        10
    );
    choose(&mut later, "manual-3 cancel");
    assert_eq!(stored(&player.storage, "manual-3"), named);
    choose(&mut later, "manual-3 confirm");
    later.tap(Key::Enter);
    assert_eq!(stored(&player.storage, "manual-3")["payload"]["ledger"]["register_read"], true);
}

#[test]
fn there_is_no_saving_or_loading_under_water() {
    let mut player = diving();
    player.tap(Key::Escape);
    let widgets = player.status()["widgets"].take();
    assert!(
        widgets["vigilant-save"].is_null()
            && widgets["vigilant-load"].is_null()
            && widgets["vigilant-abandon"].is_array()
    );
}

#[test]
fn a_new_game_asks_first_and_sets_the_old_one_aside() {
    let storage = setting().rig.storage;
    let old = stored(&storage, "progress");
    restarted(&storage, "new confirm expert");
    assert_eq!(stored(&storage, "progress"), old);
    restarted(&storage, "new confirm expert company sign");
    assert_eq!(stored(&storage, "earlier-game"), old);
    assert_ne!(stored(&storage, "progress")["campaign_id"], old["campaign_id"]);
    let mut player = restarted(&storage, "continue");
    assert_eq!(ledger(&player)["difficulty"], "expert");

    save_as(&mut player, "manual-1", "");
    choose(&mut player, "archives back menu vigilant-load manual-1 archives");
    assert_eq!(
        stored(&storage, "set-aside")["campaign_id"],
        stored(&storage, "progress")["campaign_id"]
    );
    assert_eq!(stored(&storage, "earlier-game"), old, "going back in the new game spares the old");
}

#[test]
fn absent_damaged_and_newer_saves_each_say_so_and_none_is_touched() {
    let storage = Memory::default();
    assert!(!newcomer().start().sees("Continue") && restarted(&storage, "load").sees("No saves"));

    let spoilt = Memory::default();
    spoilt.put("saves/vigilant-manual-1.json", b"{");
    let mut player = newcomer().on(&spoilt).start();
    player.frames(2);
    assert!(player.notice().starts_with("No save can be opened") && !player.sees("Continue"));

    restarted(&storage, "new standard company sign next archives");
    storage.put("saves/vigilant-progress.json", b"{ \"format\": \"vigil");
    storage.put("saves/vigilant-manual-1.json", b"");
    let newer = String::from_utf8_lossy(FIXTURES[0])
        .replace("\"schema_version\": 1", "\"schema_version\": 2");
    storage.put("saves/vigilant-manual-2.json", newer.as_bytes());
    let player = restarted(&storage, "load manual-2 manual-1");
    for words in ["Its backup will be used", "with no usable backup", "Made by a newer version"] {
        assert!(says(&player, words), "{words}");
    }
    let mut player = restarted(&storage, "continue");
    assert!(player.notice().starts_with("Some saves are damaged"));
    assert_eq!(
        (&ledger(&player)["contract"], &ledger(&player)["register_read"]),
        (&json!("signed"), &json!(false))
    );
    choose(&mut player, "menu vigilant-save manual-2");
    assert_eq!(player.menu(), "saves");
    assert_eq!(storage.get("saves/vigilant-manual-2.json").unwrap(), newer.as_bytes());
}

#[test]
fn with_storage_full_play_goes_on_and_is_saved_once_there_is_room() {
    let storage = Memory::default();
    storage.set_full(true);
    let mut player = restarted(&storage, "new standard company sign");
    assert!(player.notice().starts_with("Storage is full"));
    storage.set_full(false);
    choose(&mut player, "next archives");
    assert_eq!(ledger(&restarted(&storage, "continue")), ledger(&player));
}

#[test]
fn the_stored_save_opens_whole() {
    let storage = Memory::default();
    storage.put("saves/vigilant-manual-1.json", FIXTURES[0]);
    let player = restarted(&storage, "continue");
    let (saved, loaded) =
        (stored(&storage, "manual-1")["payload"]["ledger"].take(), ledger(&player));
    let typed = |ledger: Value| serde_json::from_value::<Ledger>(ledger).unwrap();
    assert_eq!(typed(loaded), typed(saved));
}

#[test]
fn a_logbook_carries_on_as_an_expedition_with_all_that_it_found() {
    let storage = Memory::default();
    storage.put("saves/vigilant.json", FIXTURES[1]);
    let logbook = serde_json::from_slice::<Value>(FIXTURES[1]).unwrap()["data"].take();
    let mut player = restarted(&storage, "continue");
    for field in ["progress", "dives", "difficulty"] {
        assert_eq!(ledger(&player)[field], logbook[field]);
    }
    choose(&mut player, "home");
    rest(&mut player);
    assert_eq!(place(&restarted(&storage, "continue")), "port");
    assert_eq!(place(&restarted(&storage, "load logbook")), "bridge");
    assert_eq!(storage.get("saves/vigilant.json").unwrap(), FIXTURES[1]);
}

#[test]
fn two_open_copies_never_erase_each_others_last_step() {
    let storage = Memory::default();
    let mut first = restarted(&storage, "new standard archives back");
    let mut second = restarted(&storage, "continue");
    choose(&mut first, "company sign");
    choose(&mut second, "archives buy confirm");
    assert_eq!(ledger(&restarted(&storage, "continue")), ledger(&second));
    assert_eq!(ledger(&restarted(&storage, "load set-aside")), ledger(&first));
}
