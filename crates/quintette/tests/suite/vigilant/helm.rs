//! The controls.

use egui::{Event, Key, vec2};
use quintette_shell::input::PadEvent;
use serde_json::json;

use super::*;

fn mouse(player: &mut Player, x: f32, y: f32) {
    player.window.events.push(Event::MouseMoved(vec2(x, y)));
    player.frames(31);
}

#[test]
fn the_mouse_turns_the_head_within_its_limits_and_never_the_submarine() {
    let mut player = diving();
    let heading = number(&player, "/heading");
    assert_eq!(player.status()["mouse_captured"], true);
    mouse(&mut player, 9000.0, 9000.0);
    assert_eq!(dive(&player)["gaze"], json!([30, -17]));
    mouse(&mut player, -9000.0, -9000.0);
    player.frames(300);
    assert_eq!(dive(&player)["gaze"], json!([-30, 11]), "the head stays where it is put");
    assert_eq!(
        (number(&player, "/heading"), &dive(&player)["helm"]),
        (heading, &json!([0, 0, 0, false]))
    );
    player.tap(Key::V);
    assert!((1.0..29.0).contains(&number(&player, "/head/0").abs()));
    player.frames(60);
    assert_eq!(dive(&player)["gaze"], json!([0, 0]));
}

#[test]
fn with_reduced_motion_the_head_recentres_at_once() {
    let mut player = setting().with(|it| it.reduced_motion = true).start();
    launch(&mut player);
    hold(&mut player, Key::ArrowRight, 30);
    assert!(number(&player, "/head/0") > 10.0);
    player.tap(Key::V);
    assert_eq!(number(&player, "/head/0"), 0.0);
}

#[test]
fn the_look_settings_apply_at_once_and_are_there_after_a_restart() {
    let mut player = diving();
    player.tap(Key::Escape);
    ["settings", "vigilant-invert-look", "vigilant-drift-back"]
        .into_iter()
        .for_each(|name| player.choose(name));
    (0..2).for_each(|_| player.tap(Key::Escape));
    let mut later = setting().on(&player.storage).start();
    launch(&mut later);
    for player in [&mut player, &mut later] {
        mouse(player, 0.0, 100.0);
        assert_eq!(dive(player)["gaze"], json!([0, 9]));
        player.frames(500);
        assert_eq!(dive(player)["gaze"], json!([0, 0]));
    }
}

#[test]
fn an_assist_changes_the_next_dive() {
    let mut player = setting().start();
    ["settings", "settings-accessibility", "vigilant-longer-reserves"]
        .into_iter()
        .for_each(|name| player.choose(name));
    player.tap(Key::Escape);
    prepare(&mut player);
    assert!(says(&player, "You have 22 minutes of oxygen"));
}

#[test]
fn a_remapped_key_drives_the_submarine_and_the_advice_names_it() {
    let mut player = setting().start();
    ["settings", "bind-ahead-0"].into_iter().for_each(|name| player.choose(name));
    player.tap(Key::I);
    player.tap(Key::Escape);
    launch(&mut player);
    assert!(says(&player, "Hold [I] to go ahead"));
    let from = number(&player, "/position/2");
    hold(&mut player, Key::W, 60);
    assert_eq!(number(&player, "/position/2"), from);
    hold(&mut player, Key::I, 60);
    assert!(number(&player, "/position/2") > from + 0.1);
}

#[test]
fn a_stick_half_pushed_gives_part_of_the_thrust() {
    let mut player = diving();
    for (push, helm) in [
        (vec2(0.0, -0.48), json!([2, 0, 0, false])),
        (vec2(-0.71, 0.71), json!([-4, -4, 0, false])),
    ] {
        player.pad(PadEvent::Stick(push));
        player.frames(2);
        assert_eq!(dive(&player)["helm"], helm);
    }
}

#[test]
fn the_same_keys_give_the_same_dive_at_any_frame_rate() {
    let ends = [20.0, 60.0, 144.0].map(|rate| {
        let mut player = setting().start();
        prepare(&mut player);
        player.rate = rate;
        [Key::C, Key::ShiftLeft, Key::W, Key::Enter]
            .into_iter()
            .for_each(|key| player.key(key, true));
        // W has moved the focus, so the dossier is closed by its own key.
        player.key(Key::Q, true);
        player.until(|status| status["view"]["dive"]["ticks"] == 240);
        player.status()["view"]["hash"].take()
    });
    assert!(ends[0] == ends[1] && ends[1] == ends[2], "{ends:?}");
}
