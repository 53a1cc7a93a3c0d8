//! The menu around a slot.

use std::collections::BTreeMap;

use bastion_rules::Aim;
use egui::{Key, Pos2, Rect};
use quintette_shell::input::PadButton;
use serde_json::json;

use super::commander::{Commander, point};
use super::skirmish::{self, RICH, realm, veteran};
use crate::devices::Device;
use crate::display::{SIZES, resize};

fn afield(device: Device, camp: &str, gold: u32) -> Commander {
    Commander::afield(device, skirmish::setting(gold, &["straw"]), camp, 1)
}

#[test]
fn touch_buys_only_on_a_second_tap_of_the_same_button() {
    let mut commander = afield(Device::Touch, "elves", RICH);
    for name in ["slot-0", "build-0", "build-1", "build-0"] {
        commander.select(name);
        assert!(commander.tower(0).is_null(), "{name}");
    }
    assert!(commander.reads("bastion-confirm") && commander.reads("bastion-tower-archers"));
    for (name, level) in [("build-0", 1), ("slot-0", 1), ("upgrade", 1), ("upgrade", 2)] {
        commander.select(name);
        assert_eq!(commander.tower(0)["level"], level, "{name}");
    }
}

#[test]
fn selling_always_confirms_and_forgets_once_the_ring_is_closed() {
    for device in Device::ALL {
        let mut commander = afield(device, "elves", RICH);
        commander.buy(0, "build-0");
        let gold = commander.figure("gold");
        for name in ["slot-0", "sell", "close", "slot-0", "sell"] {
            commander.select(name);
            assert_eq!(commander.tower(0)["level"], 1, "{device:?}: {name}");
        }
        assert!(commander.reads("bastion-confirm"), "{device:?}");
        commander.select("sell");
        assert!(commander.tower(0).is_null() && commander.figure("gold") > gold, "{device:?}");
    }
}

#[test]
fn an_unaffordable_upgrade_previews_before_and_after_and_is_not_bought() {
    let realm = realm();
    let [first, second, _] = realm.camps[0].towers[0].levels.map(|id| &realm[id]);
    for device in Device::ALL {
        let mut commander = afield(device, &realm.camps[0].id, first.cost);
        commander.buy(0, "build-0");
        ["slot-0", "upgrade", "upgrade"].into_iter().for_each(|name| commander.select(name));
        let change = format!("{} → {}", first.damage, second.damage);
        assert!(commander.sees(&change), "{device:?}: {:?}", commander.texts());
        assert!(commander.reads("bastion-lacking"), "{device:?}");
        assert_eq!(commander.tower(0)["level"], 1);
    }
}

/// Each widget is whole in the window, and at least 24 pixels of the world across.
#[track_caller]
fn targets(commander: &Commander) -> Vec<(String, Rect)> {
    let window = Rect::from_min_size(Pos2::ZERO, commander.window.size);
    let target = |name: String| {
        let rect = commander.widget(&name);
        assert!(window.contains_rect(rect), "`{name}` at {rect:?} leaves {window:?}");
        let side = rect.size().min_elem() / commander.scale();
        assert!(side >= 24.0, "`{name}` is {side} across in {window:?}");
        (name, rect)
    };
    commander.widgets().into_iter().map(target).collect()
}

#[test]
fn the_ring_of_every_slot_stays_on_screen_with_large_buttons_that_keep_their_places() {
    let mut places = BTreeMap::new();
    for (map, plan) in (1..).zip(realm().maps) {
        let setting = skirmish::setting(RICH, &["straw"]).on(&veteran("elves"));
        let setting = setting.with(|it| it.text_size = 100 + 50 * (map % 2));
        let mut commander = Commander::afield(Device::Mouse, setting, "elves", map);
        for (screen, size) in SIZES[..3].iter().enumerate() {
            resize(&mut commander, *size);
            targets(&commander);
            for slot in commander.slots() {
                if screen == 0 && plan.slots[usize::from(slot)].rubble > 0 {
                    commander.buy(slot, "clear");
                }
                for presses in [&["build-0"][..], &["sell", "sell"]] {
                    commander.select(&format!("slot-{slot}"));
                    let centre = commander.widget("close").center();
                    for (name, rect) in targets(&commander) {
                        let offset = rect.center() - centre;
                        let usual = *places.entry((screen, name.clone())).or_insert(offset);
                        assert!((offset - usual).length() < 1.0, "`{name}` on {} {slot}", plan.id);
                    }
                    presses.iter().for_each(|name| commander.select(name));
                    assert_eq!(
                        commander.tower(slot).is_null(),
                        presses[0] == "sell",
                        "{} {slot}",
                        plan.id
                    );
                }
            }
        }
    }
}

#[test]
fn each_device_moves_a_rally_point_and_turns_through_the_targeting_modes() {
    let realm = realm();
    let (map, kinds) =
        (&realm.maps[0], &realm.camps.iter().find(|it| it.id == "horsefolk").unwrap().towers);
    let arms = || kinds.iter().map(|kind| &realm[kind.levels[0]]);
    let (troop, shooter) = (
        arms().position(|it| it.has_rally_point()).unwrap(),
        arms().position(|it| it.aims()).unwrap(),
    );
    for device in Device::ALL {
        let mut commander = afield(device, "horsefolk", RICH);
        commander.buy(0, &format!("build-{troop}"));
        let (before, range) =
            (point(&commander.tower(0)["rally"]), arms().nth(troop).unwrap().range);
        let road =
            map.roads()[0].points().iter().filter(|at| at.is_within(range - 10.0, map.slots[0].at));
        let goal = *road.max_by(|a, b| a.distance(before).total_cmp(&b.distance(before))).unwrap();
        ["slot-0", "rally"].into_iter().for_each(|name| commander.select(name));
        commander.place(goal);
        let after = point(&commander.tower(0)["rally"]);
        assert!(
            after.is_within(8.0, goal) && !after.is_within(8.0, before),
            "{device:?}: {after:?}"
        );

        commander.buy(1, &format!("build-{shooter}"));
        commander.select("slot-1");
        for aim in [Aim::Last, Aim::Strongest, Aim::Nearest, Aim::First] {
            commander.select("aim");
            assert_eq!(commander.tower(1)["aim"], json!(aim), "{device:?}");
        }
    }
}

#[test]
fn escape_closes_the_ring_or_the_cursor_or_a_card_before_it_pauses() {
    let mut commander = afield(Device::Keyboard, "elves", RICH);
    for (name, doing) in [("slot-0", "ring"), ("hero", "aiming"), ("preview", "cards")] {
        for by_pad in [false, true] {
            commander.select(name);
            assert_eq!(commander.battle()["doing"], doing);
            if by_pad {
                commander.press(PadButton::East)
            } else {
                commander.tap(Key::Escape)
            }
            assert_eq!([&commander.battle()["doing"], &commander.menu()], ["nothing", "battle"]);
        }
    }
    commander.tap(Key::Escape);
    assert_eq!(commander.menu(), "pause");
}
