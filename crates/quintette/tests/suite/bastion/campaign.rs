//! What one battle leaves for the next: stars, open maps, the guide and the enemies met.

use bastion_rules::Point;
use bastion_rules::content::Army;
use bastion_view::GAME;
use quintette_shell::Start;
use quintette_shell::saves::Memory;
use serde_json::json;

use super::commander::{Commander, words};
use super::skirmish::{self, MODDED_SAVE, RICH, realm, saved};
use crate::devices::Device;
use crate::player::{SEED, Setting};

/// A fresh copy of the program, at a map of the campaign.
fn at_map(storage: &Memory, waves: &[&str], camp: &str, map: u8) -> Commander {
    let mut commander = Commander::new(Device::Mouse, skirmish::setting(RICH, waves).on(storage));
    commander.open_map(camp, map);
    commander
}

/// Returns the number of cards shown.
fn win(commander: &mut Commander, mode: &str) -> usize {
    commander.select(mode);
    commander.buy(0, "build-0");
    let cards = commander.fight();
    assert_eq!(commander.battle()["outcome"], "won");
    cards
}

#[test]
fn stars_are_kept_per_camp_map_and_difficulty_and_never_lowered() {
    let storage = Memory::default();
    for (camp, map, mode, wave, stars) in [
        ("elves", 1, "normal", "runner", 2),
        ("elves", 1, "normal", "straw", 3),
        ("elves", 1, "hard", "runner", 2),
        ("elves", 2, "normal", "runner", 2),
        ("dwarves", 1, "normal", "runner", 2),
        ("elves", 1, "normal", "runner", 3),
    ] {
        win(&mut at_map(&storage, &[wave], camp, map), mode);
        assert_eq!(saved(&storage, MODDED_SAVE)["stars"][format!("{camp}/{map}/{mode}")], stars);
    }
    assert!(at_map(&storage, &["straw"], "elves", 1).sees("7/36"));
    assert!(at_map(&storage, &["straw"], "dwarves", 1).sees("2/36"));
}

#[test]
fn only_a_victory_opens_the_next_map_and_hard_and_endless_and_only_for_its_camp() {
    let storage = Memory::default();
    let open = |camp: &str| {
        [(1, "hard"), (1, "endless"), (2, "normal"), (2, "hard"), (3, "normal")].map(
            |(map, mode)| {
                let mut commander = at_map(&storage, &["straw"], camp, map);
                commander.select(mode);
                let started = !commander.battle().is_null();
                assert_eq!(commander.notice().is_empty(), started, "a locked battle says why");
                started
            },
        )
    };
    let mut loser = at_map(&storage, &["runner"; 4], "elves", 1);
    loser.select("normal");
    loser.fight();
    assert!(loser.reads("bastion-defeat"));
    assert_eq!(open("elves"), [false; 5]);
    win(&mut at_map(&storage, &["straw"], "elves", 1), "normal");
    assert_eq!((open("elves"), open("dwarves")), ([true, true, true, false, false], [false; 5]));

    let mut endless = at_map(&storage, &["runner"], "elves", 1);
    endless.select("endless");
    endless.fight();
    assert_eq!(saved(&storage, MODDED_SAVE)["endless"], json!({ "elves/1/endless": 4 }));
    assert!(at_map(&storage, &["runner"], "elves", 1).sees("Wave 4"));
}

#[test]
fn a_new_enemys_card_shows_once_ever() {
    let storage = Memory::default();
    for (camp, waves, cards) in [
        ("elves", ["straw", "straw"], 1),
        ("dwarves", ["straw", "runner"], 1),
        ("elves", ["runner", "straw"], 0),
    ] {
        assert_eq!(win(&mut at_map(&storage, &waves, camp, 1), "normal"), cards, "{waves:?}");
    }
}

#[test]
fn the_guide_leads_a_first_battle_and_keeps_quiet_after_a_victory() {
    let storage = Memory::default();
    let mut commander = at_map(&storage, &["straw"], "elves", 1);
    commander.select("normal");
    for (slot, lesson) in (0..).zip(["build", "mix", "mix"]) {
        assert!(commander.reads(&format!("bastion-guide-{lesson}")), "{:?}", commander.texts());
        commander.buy(slot, "build-0");
    }
    assert!(commander.reads("bastion-guide-start"));
    commander.fight();
    commander.select("again");
    let mut next_time = at_map(&storage, &["straw"], "dwarves", 1);
    next_time.select("normal");
    for commander in [commander, next_time] {
        assert!(commander.menu() == "battle" && !commander.sees(&words("bastion-guide-build")));
    }
}

#[test]
fn advice_waits_while_time_is_stopped() {
    let mut commander =
        Commander::afield(Device::Mouse, skirmish::setting(RICH, &["ram"]), "elves", 1);
    commander.buy(0, "build-0");
    commander.order("call");
    commander.halt(true);
    commander.rate = 10.0;
    commander.frames(300);
    assert!(commander.reads("bastion-guide-hero") && commander.reads("bastion-halted"));
}

#[test]
fn a_camp_with_soldiers_teaches_its_rally_points_even_to_a_veteran_of_another() {
    for (veteran_of, taught) in [("elves", true), ("horsefolk", false)] {
        let setting = skirmish::setting(RICH, &["straw"]).on(&skirmish::veteran(veteran_of));
        let mut commander = Commander::afield(Device::Mouse, setting, "horsefolk", 1);
        commander.buy(0, "build-0");
        commander.order("call");
        commander.frames(2);
        assert_eq!(commander.reads("bastion-guide-rally"), taught, "{veteran_of}");
    }
}

#[test]
fn a_pointer_that_crosses_a_camp_after_a_key_press_does_not_select_it() {
    let mut commander = Commander::new(Device::Keyboard, Setting::game(&GAME));
    commander.select("play");
    for name in ["dwarves", "orcs"] {
        let at = commander.widget(name).center();
        commander.window.events.push(egui::Event::PointerMoved(at));
        commander.frames(3);
    }
    assert!(commander.reads("bastion-camp-elves-about"), "{:?}", commander.texts());
}

#[test]
fn an_entrances_sign_calls_the_wave_and_shows_it_first_to_a_finger() {
    let entrance = Point::new(12.0, realm().maps[0].roads()[0].points()[0].y);
    for (device, taps) in [(Device::Mouse, 1), (Device::Touch, 2)] {
        let mut commander = Commander::afield(device, Setting::game(&GAME), "elves", 1);
        for tap in 1..=taps {
            commander.point_into_world(entrance);
            commander.settle();
            assert_eq!(commander.figure("wave"), u64::from(tap == taps), "{device:?}");
            assert_eq!(commander.reads("bastion-unit-grunt"), tap < taps, "{device:?}");
        }
    }
}

#[test]
fn a_defeat_with_a_full_purse_advises_spending_it() {
    for (gold, advice) in [(RICH, "bastion-defeat-gold"), (0, "bastion-defeat-advice")] {
        let mut commander =
            Commander::afield(Device::Mouse, skirmish::setting(gold, &["runner"; 4]), "elves", 1);
        commander.fight();
        assert!(commander.reads(advice), "{:?}", commander.texts());
    }
}

#[test]
fn the_orcs_meet_the_alliance() {
    let mut commander = Commander::new(Device::Touch, Setting::game(&GAME));
    ["play", "orcs"].into_iter().for_each(|name| commander.select(name));
    assert!(commander.reads("bastion-against-alliance"));
    ["choose", "normal", "call"].into_iter().for_each(|name| commander.select(name));
    commander.until(|status| status["menu"] == "card");
    let (realm, met) = (realm(), saved(&commander.storage, "saves/bastion.json")["met"][0].take());
    let unit = &realm[realm.unit_named(met.as_str().unwrap()).unwrap()];
    assert!(unit.army == Army::Alliance && commander.reads(&format!("bastion-unit-{}", unit.id)));
}

#[test]
fn a_replay_is_watched_to_its_end_takes_no_orders_and_writes_nothing() {
    let content = skirmish::content(500, &["straw", "goblin"]);
    let run = GAME.engine.run_bot(&content, "elves/1/normal", "best", SEED).unwrap();
    let mut setting = Setting::game(&GAME);
    setting.options.start = Start::Replay(run.recording.into_bytes());
    let mut commander = Commander::new(Device::Mouse, setting);
    (0..3).for_each(|_| commander.select("replay-speed"));
    [egui::Key::E, egui::Key::N].into_iter().for_each(|key| commander.tap(key));
    commander.until(|status| status["replay"]["at"] == status["replay"]["length"]);
    commander.frames(60);
    assert!(commander.battle()["hash"] == run.summary.hash && commander.reads("bastion-victory"));
    commander.select("replay-close");
    commander.window.shell.suspend();
    assert_eq!((commander.menu(), commander.storage.paths()), ("title".into(), Vec::new()));
}
