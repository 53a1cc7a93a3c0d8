//! Saves as the player meets them. The shell's own tests cover the files.

use egui::Key;
use quintette_shell::saves::Memory;

use crate::devices::Device;
use crate::player::{Player, Setting};

fn after_level_one(storage: &Memory) -> Player {
    let mut player = Setting::rescue().on(storage).play();
    Device::Keyboard.finish_level(&mut player);
    player
}

#[test]
fn progress_and_the_recording_are_written_at_the_result() {
    let storage = Memory::default();
    let player = after_level_one(&storage);
    assert!(
        Setting::launcher().on(&storage).start().sees("Districts saved: 1/3 · Best score: 800")
    );
    let replayed = rescue_view::GAME
        .engine
        .verify(&storage.get("replays/rescue/000001-level-1.json").unwrap());
    assert_eq!(player.level()["hash"], replayed.unwrap().hash);
}

#[test]
fn a_run_that_is_hidden_or_left_is_recorded_once_as_far_as_it_went() {
    let mut player = Setting::rescue().play();
    let recorded = |player: &Player| {
        let paths = player.storage.paths();
        assert_eq!(paths, ["replays/rescue/000001-level-1.json"]);
        let result =
            rescue_view::GAME.engine.verify(&player.storage.get(&paths[0]).unwrap()).unwrap();
        (result.outcome, u64::from(result.ticks))
    };
    player.tap(Key::ArrowDown);
    player.window.hidden = true;
    player.frames(1);
    assert_eq!(recorded(&player), (None, 3));
    player.window.hidden = false;
    player.frames(2);
    player.choose("resume");
    player.frames(50);
    player.tap(Key::Escape);
    let ticks = player.ticks();
    player.choose("games");
    assert_eq!(recorded(&player), (None, ticks));
}

#[test]
fn damaged_newer_and_full_storage_each_give_a_notice_and_play_goes_on() {
    let storage = Memory::default();
    after_level_one(&storage);
    storage.put("saves/rescue.json", b"{");
    let player = Setting::rescue().on(&storage).start();
    assert!(
        player.notice().starts_with("A save was damaged, so its backup")
            && player.sees("Continue: level 2")
    );

    let newer = br#"{"format": "rescue", "version": 2}"#;
    storage.put("saves/rescue.json", newer);
    assert!(
        Setting::rescue()
            .on(&storage)
            .start()
            .notice()
            .starts_with("A save comes from a newer version")
    );
    after_level_one(&storage);
    assert_eq!(storage.get("saves/rescue.json").unwrap(), newer);

    let full = Memory::default();
    full.set_full(true);
    let mut player = after_level_one(&full);
    assert!(player.notice().starts_with("Storage is full or blocked"));
    Device::Keyboard.go_on(&mut player);
    assert_eq!(player.level()["score"], 800);
}

#[test]
fn an_export_carries_progress_and_settings_to_another_copy() {
    let storage = Memory::default();
    after_level_one(&storage);
    let mut from =
        Setting::launcher().on(&storage).with(|it| it.language = Some("fr".to_owned())).start();
    ["settings", "settings-saves", "export"].into_iter().for_each(|name| from.choose(name));

    let mut to = Setting::launcher().start();
    to.outside.0.borrow_mut().file = Some(b"not saves".to_vec());
    ["settings", "settings-saves", "import"].into_iter().for_each(|name| to.choose(name));
    assert!(to.notice().starts_with("That file is damaged") && to.storage.paths().is_empty());
    to.outside.0.borrow_mut().file = from.outside.0.borrow().file.clone();
    to.choose("import");
    assert_eq!(to.status()["language"], "fr");
    assert!(
        to.texts().iter().any(|text| text.contains("1/3") && text.contains("800")),
        "{:?}",
        to.texts()
    );
}

#[test]
fn play_on_edited_content_leaves_normal_progress_alone() {
    let mut player = Setting::rescue().playing(rescue_view::GAME.engine.content()).play();
    Device::Keyboard.finish_level(&mut player);
    player.tap(Key::Escape);
    player.choose("games");
    assert!(
        player.sees("3 districts to save") && player.storage.get("modded/rescue.json").is_some()
    );
}
