//! Speeds, frame rates, and everything that stops a battle.

use egui::{Event, Key, vec2};

use super::commander::Commander;
use super::skirmish::{self, RICH};
use crate::devices::Device;
use crate::display::resize;
use crate::player::PHONE;

/// The first wave is on its way.
fn under_attack() -> Commander {
    let setting = skirmish::setting(RICH, &["straw"]).on(&skirmish::veteran("elves"));
    let mut commander = Commander::afield(Device::Keyboard, setting, "elves", 1);
    commander.order("call");
    commander.frames(30);
    commander
}

/// The ticks that run in `frames`.
fn ticks_in(commander: &mut Commander, frames: u32) -> u64 {
    let before = commander.figure("ticks");
    commander.frames(frames);
    commander.figure("ticks") - before
}

#[test]
fn every_speed_and_frame_rate_gives_the_same_battle() {
    let mut ends = Vec::new();
    for (speed, rate) in [1, 2, 3].into_iter().flat_map(|speed| [20, 60, 144].map(|it| (speed, it)))
    {
        let setting = skirmish::setting(RICH, &["iron-orc"]);
        let mut commander = Commander::afield(Device::Keyboard, setting, "elves", 1);
        (0..4).for_each(|slot| commander.buy(slot, &format!("build-{slot}")));
        (1..speed).for_each(|_| commander.order("speed"));
        commander.order("call");
        commander.rate = rate.into();
        assert_eq!(ticks_in(&mut commander, rate / 4), 15 * speed);
        commander.wait(|_| false);
        ends.push(["outcome", "ticks", "hash"].map(|name| commander.battle()[name].take()));
    }
    assert!(ends[0][0] == "won" && ends.iter().all(|end| *end == ends[0]), "{ends:?}");
}

#[test]
fn towers_are_built_and_upgraded_while_time_is_stopped() {
    let mut commander = under_attack();
    commander.halt(true);
    let ticks = commander.figure("ticks");
    ["build-0", "upgrade"].into_iter().for_each(|button| commander.buy(0, button));
    assert!(commander.tower(0)["level"] == 2 && commander.reads("bastion-halted"));
    assert_eq!(commander.figure("ticks"), ticks);
    commander.halt(false);
    assert_eq!(ticks_in(&mut commander, 10), 10);
}

#[test]
fn losing_focus_pauses_even_with_a_ring_open() {
    let mut commander = under_attack();
    commander.select("slot-0");
    commander.window.events.push(Event::WindowFocused(false));
    assert_eq!(ticks_in(&mut commander, 30), 0);
    assert_eq!(commander.menu(), "pause");
    commander.select("resume");
    assert_eq!(ticks_in(&mut commander, 10), 10);
    assert!(commander.menu() == "ring" && commander.tower(0).is_null());
}

#[test]
fn an_upright_phone_asks_to_be_turned_and_stops_the_battle() {
    let mut commander = under_attack();
    resize(&mut commander, vec2(PHONE.y, PHONE.x));
    assert!(commander.reads("bastion-turn"));
    assert_eq!(ticks_in(&mut commander, 30), 0);
    resize(&mut commander, PHONE);
    assert!(!commander.reads("bastion-turn"));
    assert_eq!(ticks_in(&mut commander, 10), 10);
}

#[test]
fn the_encyclopedia_opens_from_the_title_and_from_the_pause_menu_and_stops_the_battle() {
    for device in Device::ALL {
        let mut commander = Commander::new(device, skirmish::setting(RICH, &["straw"]));
        ["book", "tab-5", "entry-1"].into_iter().for_each(|name| commander.select(name));
        assert!(commander.reads("bastion-unit-goblin-about"), "{device:?}");
        commander.select("back");
        commander.open_map("dwarves", 1);
        commander.select("normal");
        commander.order("menu");
        commander.select("bastion-book");
        assert!(commander.reads("bastion-tower-crossbow-about"), "it opens at the camp in play");
        assert_eq!(ticks_in(&mut commander, 30), 0);
        commander.select("back");
        assert_eq!((ticks_in(&mut commander, 10), commander.menu()), (10, "battle".into()));
    }
}

#[test]
fn a_hammered_key_does_not_skip_the_result() {
    for key in [Key::Enter, Key::Escape] {
        let mut commander = under_attack();
        commander.wait(|_| false);
        for _ in 0..40 {
            commander.tap(key);
            commander.frames(6);
        }
        assert!(commander.menu() == "result" && commander.reads("bastion-victory"), "{key:?}");
        commander.wait_for_result();
        commander.tap(key);
        commander.settle();
        assert_eq!(commander.menu(), "campaign");
    }
}
