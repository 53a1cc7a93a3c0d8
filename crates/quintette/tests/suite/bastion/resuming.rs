//! Battles left unfinished.

use bastion_view::GAME;
use quintette_shell::saves::Memory;
use serde_json::Value;

use super::commander::{Commander, words};
use super::skirmish::{self, MODDED_SAVE, RICH, saved};
use crate::conformance::fixture;
use crate::devices::Device;
use crate::player::Setting;

const WAVES: [&str; 3] = ["runner", "straw", "straw"];

/// Leaves a battle in its second wave. Returns how it stood as that wave began.
fn leave_mid_wave(storage: &Memory) -> Value {
    let setting = skirmish::setting(RICH, &WAVES).on(storage);
    let mut commander = Commander::afield(Device::Mouse, setting, "elves", 1);
    ["build-0", "upgrade"].into_iter().for_each(|button| commander.buy(0, button));
    commander.order("call");
    commander.wait(|battle| battle["wave"] == 2);
    let start = commander.battle();
    commander.halt(true);
    commander.buy(1, "build-1");
    commander.halt(false);
    commander.wait(|battle| battle["enemies"][1].is_array());
    commander.window.shell.suspend();
    start
}

#[test]
fn a_battle_left_mid_wave_resumes_from_the_start_of_that_wave_in_the_next_run() {
    let storage = Memory::default();
    let start = leave_mid_wave(&storage);
    assert_eq!(start["lives"], 15);
    for from_the_map in [false, true] {
        let mut commander =
            Commander::new(Device::Gamepad, skirmish::setting(RICH, &WAVES).on(&storage));
        if from_the_map {
            commander.open_map("elves", 1);
        }
        commander.select("continue");
        let battle = commander.battle();
        for name in ["wave", "lives", "gold", "towers", "hero"] {
            assert_eq!(battle[name], start[name], "{name}");
        }
        assert!(battle["halted"] == true && battle["ticks"] == 0, "it waits for the player");
        assert_eq!(commander.notice(), words("bastion-saved"));
        if from_the_map {
            commander.halt(false);
            commander.fight();
        }
    }
    let save = saved(&storage, MODDED_SAVE);
    assert!(save["stars"]["elves/1/normal"] == 2 && save["unfinished"][0].is_null(), "{save}");
}

#[test]
fn a_saved_battle_that_no_longer_fits_the_content_gives_a_notice_and_loses_nothing() {
    let storage = skirmish::veteran("elves");
    leave_mid_wave(&storage);
    let (save, mut content) = (storage.get(MODDED_SAVE), skirmish::content(RICH, &WAVES));
    let renamed = content.get("camps/elves.yaml").unwrap().replace("id: archers", "id: bowmen");
    content.insert("camps/elves.yaml", &renamed);
    let mut commander =
        Commander::new(Device::Mouse, Setting::game(&GAME).playing(content).on(&storage));
    commander.select("continue");
    let notice = commander.notice();
    assert!(
        notice.starts_with(&words("bastion-cannot-resume")) && notice.contains("archers"),
        "{notice}"
    );
    commander.open_map("elves", 2);
    commander.select("normal");
    assert!(commander.menu() == "battle" && storage.get(MODDED_SAVE) == save);
}

#[test]
fn a_save_of_the_first_release_shows_its_records_and_resumes_its_battle() {
    let storage = Memory::default();
    storage.put("saves/bastion.json", &fixture("bastion-v1.json"));
    let save = saved(&storage, "saves/bastion.json");
    let mut commander = Commander::new(Device::Keyboard, Setting::game(&GAME).on(&storage));
    commander.open_map("elves", 1);
    let record = format!("Wave {}", save["endless"]["elves/1/endless"]);
    assert!(commander.sees("5/36") && commander.sees(&record), "{:?}", commander.texts());

    let mut commander = Commander::new(Device::Keyboard, Setting::game(&GAME).on(&storage));
    commander.select("continue");
    let (battle, left) = (commander.battle(), &save["unfinished"][0]["resume"]);
    for name in ["wave", "lives", "gold"] {
        assert_eq!(battle[name], left[name], "{name}");
    }
    for tower in left["towers"].as_array().unwrap() {
        let found = commander.tower(tower["slot"].as_u64().unwrap() as u8);
        assert_eq!([&found["level"], &found["aim"]], [&tower["level"], &tower["aim"]]);
    }
    commander.halt(false);
    commander.rate = 10.0;
    commander.wait(|battle| battle["wave"] != left["wave"]);
    assert_eq!(commander.battle()["wave"].as_u64(), left["wave"].as_u64().map(|it| it + 1));
}
