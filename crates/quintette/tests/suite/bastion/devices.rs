//! A first battle with each device alone, and what the arrows reach.

use bastion_rules::{Battle, Input, Point};
use bastion_view::GAME;
use quintette_sim::Recording;
use serde_json::{Value, json};

use super::commander::{Commander, point};
use super::skirmish::{self, RICH, realm, saved, veteran};
use crate::devices::Device;
use crate::display::{SIZES, resize};
use crate::player::{SEED, Setting};

/// What `best` buys on the first map, in order: each slot, button and price.
fn shopping_list(camp: &str) -> Vec<(u8, String, u64)> {
    let (engine, realm) = (GAME.engine, realm());
    let run = engine.run_bot(&engine.content(), &format!("{camp}/1/normal"), "best", SEED).unwrap();
    let inputs = Recording::<Battle>::read(run.recording.as_bytes()).unwrap().inputs;
    let kinds = &realm.camps.iter().find(|it| it.id == camp).unwrap().towers;
    let mut towers = [(0, 0); 256];
    let purchase = |(_, input): &(u32, Input)| {
        let (slot, button, arms) = match *input {
            Input::Build { slot, tower } => {
                towers[usize::from(slot)] = (usize::from(tower), 0);
                (slot, format!("build-{tower}"), kinds[usize::from(tower)].levels[0])
            }
            Input::Upgrade { slot } => {
                let (kind, level) = &mut towers[usize::from(slot)];
                *level += 1;
                (slot, "upgrade".to_owned(), kinds[*kind].levels[*level])
            }
            Input::Specialise { slot, branch } => {
                let branches = kinds[towers[usize::from(slot)].0].specialisations;
                (slot, format!("branch-{branch}"), branches[usize::from(branch)])
            }
            _ => return None,
        };
        Some((slot, button, realm[arms].cost.into()))
    };
    inputs
        .iter()
        .take_while(|it| !matches!(it.1, Input::Sell { .. }))
        .filter_map(purchase)
        .collect()
}

/// An enemy who has come some way into the world.
fn foe(battle: &Value) -> Option<Point> {
    battle["enemies"].as_array()?.iter().map(point).find(|at| at.x > 100.0)
}

/// Uses each order at the first chance, and the power whenever it is ready.
fn wins_a_first_battle(device: Device, camp: &str) {
    let mut commander = Commander::afield(device, Setting::game(&GAME), camp, 1);
    let mut list = shopping_list(camp).into_iter().peekable();
    (0..2).for_each(|_| commander.order("speed"));
    let (mut calls, mut marched, mut struck) = (0, false, false);
    while commander.battle()["outcome"].is_null() {
        while let Some((slot, button, _)) = list.next_if(|it| it.2 <= commander.figure("gold")) {
            commander.buy(slot, &button);
        }
        let can_cast = |it: &Value| it["power_wait"] == 0.0 && it["enemies"][3].is_array();
        let battle = commander.battle();
        if let Some(at) = foe(&battle).filter(|_| can_cast(&battle)) {
            commander.order("power");
            commander.place(at);
            if !std::mem::replace(&mut marched, true) {
                commander.order("hero");
                commander.place(at);
            }
        }
        let can_strike = |it: &Value| {
            let mut foes = it["enemies"].as_array().unwrap().iter().map(point);
            it["skill_wait"] == 0.0 && foes.any(|at| at.is_within(25.0, point(&it["hero"])))
        };
        if !struck && can_strike(&battle) {
            commander.order("skill");
            struck = commander.battle()["skill_wait"] != 0.0;
        }
        let can_call = |it: &Value| it["call_bonus"].is_u64() && it["enemies"] == json!([]);
        if calls < 2 && can_call(&battle) {
            commander.order("call");
            calls += 1;
        }
        let price = list.peek().map_or(u64::MAX, |it| it.2);
        commander.halt(false);
        commander.rate = 10.0;
        commander.wait(|it| {
            it["gold"].as_u64() >= Some(price)
                || (can_cast(it) && foe(it).is_some())
                || (!struck && can_strike(it))
                || (calls < 2 && can_call(it))
        });
        commander.rate = 60.0;
        commander.halt(true);
    }
    assert_eq!(commander.battle()["outcome"], "won");
    let inputs = commander.recorded_inputs();
    let count =
        |name: &str| inputs.iter().filter(|it| *it == name || it.get(name).is_some()).count();
    for name in ["build", "upgrade", "hero", "skill", "power"] {
        assert!(count(name) > 0, "no `{name}` in {inputs:?}");
    }
    assert_eq!(count("call"), 2, "the first wave, and a later one early");
    commander.wait_for_result();
    commander.select("next");
    commander.select("normal");
    assert_eq!(commander.battle()["wave"], 0, "the second map has opened");
    assert!(
        saved(&commander.storage, "saves/bastion.json")["stars"][format!("{camp}/1/normal")]
            .is_u64()
    );
}

#[test]
fn the_mouse_alone_wins_a_first_battle() {
    wins_a_first_battle(Device::Mouse, "elves");
}

#[test]
fn touch_alone_wins_a_first_battle() {
    wins_a_first_battle(Device::Touch, "dwarves");
}

#[test]
fn the_keyboard_alone_wins_a_first_battle() {
    wins_a_first_battle(Device::Keyboard, "horsefolk");
}

#[test]
fn a_gamepad_alone_wins_a_first_battle() {
    wins_a_first_battle(Device::Gamepad, "orcs");
}

/// Coming back to the start proves that each widget can be reached from every other. The arrows may
/// pass over the middle of a ring, since Back closes it too.
fn tour(commander: &mut Commander) -> Vec<String> {
    let widgets = Vec::from_iter(commander.widgets().into_iter().filter(|name| name != "close"));
    widgets.iter().chain(&widgets[..1]).for_each(|name| commander.steer(name));
    widgets
}

#[test]
fn the_arrows_reach_every_stop_slot_and_corner_button_of_every_map() {
    for (map, plan) in (1..).zip(realm().maps) {
        let setting = skirmish::setting(0, &["straw"]).on(&veteran("elves"));
        let mut commander = Commander::afield(Device::Keyboard, setting, "elves", map);
        for size in &SIZES[..3] {
            resize(&mut commander, *size);
            assert_eq!(tour(&mut commander).len(), plan.slots.len() + 8, "{}", plan.id);
        }
        commander.order("menu");
        commander.select("bastion-leave");
        assert_eq!(tour(&mut commander).len(), 10, "six maps, three modes and the way back");
    }
}

#[test]
fn the_d_pad_reaches_every_button_of_every_ring() {
    let realm = realm();
    let (map, buried) = (1..)
        .zip(&realm.maps)
        .find_map(|(map, plan)| {
            Some((map, plan.slots.iter().position(|slot| slot.rubble > 0)? as u8))
        })
        .unwrap();
    let setting = skirmish::setting(RICH, &["straw"]).on(&veteran("horsefolk"));
    let mut commander = Commander::afield(Device::Gamepad, setting, "horsefolk", map);
    let builds = ["build-0", "build-1", "build-2", "build-3"];
    let lives = builds.map(|build| [build, "upgrade", "upgrade", "branch-1", "sell"]);
    let mut reached = std::collections::BTreeSet::new();
    for button in ["clear"].iter().chain(lives.as_flattened()) {
        commander.select(&format!("slot-{buried}"));
        reached.extend(tour(&mut commander));
        (0..1 + u8::from(*button == "sell")).for_each(|_| commander.select(button));
    }
    let others = ["aim", "branch-0", "branch-1", "clear", "rally", "sell", "upgrade"];
    assert_eq!(reached, builds.iter().chain(&others).map(|it| it.to_string()).collect());
}
