//! Pausing, ejecting, and leaving a dive or its recording.

use egui::{Event, Key};
use quintette_shell::Start;

use super::*;

#[test]
fn a_pause_frees_the_mouse_and_uses_no_air_and_none_is_caught_up() {
    let mut player = diving();
    player.key(Key::W, true);
    player.frames(30);
    player.window.events.push(Event::WindowFocused(false));
    player.frames(2);
    let (ticks, oxygen) = (number(&player, "/ticks"), number(&player, "/oxygen"));
    player.frames(600);
    assert_eq!(
        (player.menu(), &player.status()["mouse_captured"]),
        ("pause".into(), &false.into())
    );
    assert_eq!(number(&player, "/oxygen"), oxygen);
    player.tap(Key::Escape);
    assert!((1.0..=3.0).contains(&(number(&player, "/ticks") - ticks)));
    assert_eq!(dive(&player)["helm"][0], 0, "the lost focus let go of the key");
}

#[test]
fn the_ejection_takes_three_seconds_starts_again_if_let_go_and_waits_out_a_pause() {
    let mut player = diving();
    hold(&mut player, Key::X, 170);
    assert_eq!(number(&player, "/ejection"), 0.0);
    player.key(Key::X, true);
    player.frames(90);
    assert!(says(&player, "EJECTING"));
    player.tap(Key::Escape);
    player.frames(600);
    assert!((0.49..0.53).contains(&number(&player, "/ejection")));
    player.tap(Key::Escape);
    player.frames(95);
    assert_eq!(dive(&player)["cause"], "ejected");
}

#[test]
fn abandoning_asks_first_needs_no_hold_and_counts_once() {
    let mut player = diving();
    player.tap(Key::Escape);
    ["vigilant-abandon", "cancel"].into_iter().for_each(|name| player.choose(name));
    assert!(dive(&player)["cause"].is_null());
    player.tap(Key::Escape);
    ["vigilant-abandon", "confirm"].into_iter().for_each(|name| player.choose(name));
    assert_eq!(dive(&player)["cause"], "ejected");
    // A hammered key does not skip the result.
    (0..120).for_each(|_| player.tap(Key::Enter));
    assert!(player.sees("SUBMARINE LOST"));
    assert_eq!((&ledger(&player)["dives"], &ledger(&player)["losses"]), (&1.into(), &1.into()));
}

#[test]
fn the_main_menu_and_the_launcher_ask_first_and_keep_nothing_of_the_dive() {
    for (entry, menu) in [("vigilant-main-menu", "title"), ("games", "launcher")] {
        let mut player = diving();
        player.tap(Key::Escape);
        player.choose(entry);
        let ticks = number(&player, "/ticks");
        player.frames(30);
        assert!(says(&player, "Leave in mid-dive?") && number(&player, "/ticks") == ticks);
        player.choose("confirm");
        assert_eq!(player.menu(), menu);
        assert_eq!(player.storage.get("saves/vigilant-after-dive.json"), None);
    }
}

#[test]
fn closing_the_window_asks_first_and_a_second_try_closes_it() {
    let mut player = diving();
    let try_closing = |player: &mut Player| {
        player.window.closing = true;
        player.frames(2);
        player.window.closing
    };
    assert!(!try_closing(&mut player));
    player.choose("cancel");
    assert!(!try_closing(&mut player));
    player.choose("confirm");
    assert!(player.window.closing);

    let mut player = diving();
    assert!(!try_closing(&mut player) && try_closing(&mut player));
    assert!(try_closing(&mut setting().start()), "the title has nothing to lose");
}

#[test]
fn the_stored_recording_of_a_dive_by_itself_is_watched_to_its_report() {
    let mut setting = newcomer();
    setting.options.start = Start::Replay(crate::conformance::fixture("replay-vigilant-v1.json"));
    let mut player = setting.start();
    player.rate = 4.0;
    player.until(|status| status["view"]["topside"]["place"] == "ended");
    assert!(player.sees("MODULE RECOVERED") && player.storage.paths().is_empty());
    player.frames(8);
    player.choose("replay-close");
    assert_eq!(player.menu(), "title");
}

#[test]
fn a_pilot_who_thinks_better_of_it_is_winched_back_at_once() {
    let mut player = newcomer().start();
    launch(&mut player);
    for _ in 0..10 {
        if place(&player) != "below" {
            return;
        }
        for (pressed, frames) in [(true, 60), (false, 150)] {
            player.key(Key::W, pressed);
            player.frames(frames);
        }
        player.tap(Key::E);
        player.frames(30);
    }
    panic!("still at {}", dive(&player)["position"]);
}
