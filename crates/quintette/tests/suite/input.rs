use egui::{Event, Key, Modifiers, TouchPhase, Vec2, vec2};
use quintette_shell::input::{PadButton, PadEvent};
use serde_json::{Value, json};

use crate::devices::Device;
use crate::player::{Player, Setting};

fn heading(player: &mut Player) -> Value {
    player.frames(2);
    player.level()["heading"].take()
}

/// A level in which three people stand within reach of the start.
fn among_three() -> Player {
    let mut setting = Setting::rescue();
    let mut content = rescue_view::GAME.engine.content();
    let victims =
        "[{name: A, at: [260, 660]}, {name: B, at: [260, 670]}, {name: C, at: [260, 680]}]";
    content.insert("levels/streets.yaml", &format!("scenery: streets\nseconds: 75\ncars: 0\npassers_by: 0\nobstacles: []\nvictims: {victims}"));
    setting.options.content = Some(content);
    let mut player = setting.play();
    player.frames(1);
    player
}

#[test]
fn movement_goes_by_key_position_and_prompts_show_the_players_letters() {
    let mut player = Setting::rescue().play();
    player.key_event(Key::W, Key::Z, true, Modifiers::NONE);
    assert_eq!(heading(&mut player), "n");
    player.key_event(Key::W, Key::Z, false, Modifiers::NONE);
    player.key_event(Key::Z, Key::W, true, Modifiers::NONE);
    assert_eq!(heading(&mut player), Value::Null, "AZERTY's W is not in W's place");
    player.window.shell.suspend();
    let next_time = Setting::rescue().on(&player.storage).start();
    assert!(
        next_time.texts().iter().any(|text| text.ends_with("Z Q S D")),
        "{:?}",
        next_time.texts()
    );
}

#[test]
fn game_keys_do_nothing_under_ctrl_or_cmd() {
    let mut player = among_three();
    for modifiers in [Modifiers::CTRL, Modifiers::MAC_CMD] {
        for key in [Key::S, Key::Space, Key::P] {
            player.key_event(key, key, true, modifiers);
        }
        assert_eq!(
            (heading(&mut player), player.menu(), player.level()["score"].take()),
            (Value::Null, Value::Null, json!(0))
        );
        player.key(Key::D, true);
        assert_eq!(heading(&mut player), "e");
        player.window.events.push(Event::ModifiersChanged(modifiers));
        assert_eq!(heading(&mut player), Value::Null, "a held key is let go");
    }
}

#[test]
fn losing_focus_releases_everything_and_pauses() {
    let mut player = Setting::rescue().play();
    player.key(Key::ArrowRight, true);
    player.finger(0, TouchPhase::Start, player.zone("cross") + vec2(0.0, 50.0));
    assert_eq!(heading(&mut player), "se");
    player.window.focused = false;
    let ticks = player.ticks();
    player.frames(30);
    player.window.focused = true;
    player.frames(30);
    assert_eq!((player.menu(), player.ticks()), (json!("pause"), ticks));
    player.choose("resume");
    assert_eq!(heading(&mut player), Value::Null);
}

#[test]
fn a_tap_shorter_than_a_tick_counts_once() {
    let mut player = among_three();
    player.rate = 1000.0;
    player.tap(Key::Space);
    player.tap(Key::ArrowLeft);
    player.frames(200);
    assert_eq!(player.level()["score"], 100);
    let left = 260.0 - player.level()["papa"][0].as_f64().unwrap();
    assert!((left - 250.0 / 60.0).abs() < 0.01, "he moved {left} pixels");
}

#[test]
fn a_press_during_a_three_tick_frame_counts_once_and_so_does_a_held_key() {
    let mut player = among_three();
    player.rate = 20.0;
    for _ in 0..10 {
        // The system repeats a held key.
        player.key(Key::Space, true);
        player.frames(1);
    }
    assert_eq!(player.level()["score"], 100);
    player.tap(Key::Enter);
    assert_eq!(player.level()["score"], 200, "the other key is a press of its own");
}

#[test]
fn a_touch_that_is_also_reported_as_the_mouse_counts_once() {
    let mut player = among_three();
    player.touch(player.zone("help"));
    assert_eq!(player.level()["score"], 100);
}

#[test]
fn a_click_on_someone_within_reach_rescues_them() {
    let mut player = among_three();
    player.frames(60);
    let papa: [f32; 2] = serde_json::from_value(player.level()["papa_on_screen"].take()).unwrap();
    player.click(egui::Pos2::from(papa) + vec2(0.0, 30.0));
    assert_eq!(player.level()["score"], 100);
}

#[test]
fn the_key_that_closes_a_menu_does_nothing_in_the_game() {
    let mut player = among_three();
    player.tap(Key::P);
    player.choose("resume");
    player.frames(10);
    assert_eq!((player.menu(), player.level()["score"].take()), (Value::Null, json!(0)));
}

#[test]
fn a_held_or_hammered_key_does_not_skip_a_result() {
    for hammered in [false, true] {
        let mut player = Setting::rescue().play();
        Device::Keyboard.finish_level(&mut player);
        for _ in 0..25 {
            player.key(Key::Space, true);
            player.key(Key::Space, !hammered);
            player.frames(12);
        }
        assert!(player.sees("LEVEL 1 COMPLETE"), "hammered: {hammered}");
        player.key(Key::Space, false);
        Device::Keyboard.go_on(&mut player);
        assert_eq!(player.level()["number"], 2);
    }
}

#[test]
fn a_thumb_slides_between_directions_reaches_diagonals_and_may_drift_off() {
    let mut player = Setting::rescue().play();
    let centre = player.zone("cross");
    player.finger(0, TouchPhase::Start, centre + vec2(50.0, 0.0));
    assert_eq!(heading(&mut player), "e");
    for (offset, expected) in [
        (vec2(40.0, -40.0), json!("ne")),
        (vec2(5.0, -50.0), json!("n")),
        (Vec2::ZERO, Value::Null),
        (vec2(600.0, 20.0), json!("e")),
    ] {
        player.finger(0, TouchPhase::Move, centre + offset);
        assert_eq!(heading(&mut player), expected, "{offset:?}");
    }
    player.finger(0, TouchPhase::End, centre);
    assert_eq!(heading(&mut player), Value::Null);
}

#[test]
fn each_finger_is_tracked_alone() {
    let mut player = among_three();
    let (cross, help) = (player.zone("cross"), player.zone("help"));
    player.finger(0, TouchPhase::Start, help);
    player.finger(1, TouchPhase::Start, cross + vec2(-40.0, 40.0));
    assert_eq!(heading(&mut player), "sw");
    player.finger(0, TouchPhase::End, help);
    assert_eq!(heading(&mut player), "sw", "lifting one finger leaves the other");
    player.finger(1, TouchPhase::Move, help);
    player.frames(2);
    assert_eq!(player.level()["score"], 100, "a thumb that drifts onto AIDER does not press it");
    player.finger(1, TouchPhase::Cancel, help);
    assert_eq!(heading(&mut player), Value::Null);
}

#[test]
fn unplugging_a_gamepad_lets_go_of_it() {
    let mut player = Setting::rescue().play();
    player.pad(PadEvent::Stick(vec2(0.2, 0.2)));
    assert_eq!(heading(&mut player), Value::Null, "a resting stick");
    player.pad(PadEvent::Button(PadButton::Down, true));
    assert_eq!(heading(&mut player), "s");
    player.pad(PadEvent::Unplugged);
    assert_eq!(heading(&mut player), Value::Null);
}
