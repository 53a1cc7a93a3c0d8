use egui::{Key, PointerButton, TouchPhase, vec2};
use quintette_shell::input::PadButton;
use serde_json::{Value, json};

use crate::player::{Player, Setting};

fn in_controls() -> Player {
    let mut player = Setting::rescue().start();
    player.choose("settings");
    player
}

fn bindings(player: &Player, action: &str) -> Value {
    json!(player.settings().bindings["rescue"][action])
}

#[test]
fn a_remapped_key_works_at_once_and_next_time_and_the_old_one_does_not() {
    let mut player = in_controls();
    player.choose("bind-down-1");
    assert!(player.sees("Press a key or a mouse button for “Down”."));
    player.tap(Key::K);
    assert_eq!(bindings(&player, "down"), json!(["key:Down", "key:K", "pad:down"]));
    let next_time = Setting::rescue().on(&player.storage).play();
    player.choose("back");
    player.choose("play");
    for mut player in [player, next_time] {
        player.key(Key::S, true);
        player.frames(3);
        assert_eq!(player.level()["heading"], Value::Null);
        player.key(Key::K, true);
        player.frames(3);
        assert_eq!(player.level()["heading"], "s");
    }
}

#[test]
fn a_key_in_use_is_named_and_swapped_only_if_the_player_agrees() {
    let mut player = in_controls();
    for (answer, swapped) in [("cancel", false), ("swap", true)] {
        player.choose("bind-up-1");
        player.tap(Key::Enter);
        assert!(
            player.sees("Enter is already used for “RESCUE”. Swap the two?"),
            "{:?}",
            player.texts()
        );
        player.choose(answer);
        assert_eq!(player.settings().bindings.contains_key("rescue"), swapped);
    }
    assert_eq!(
        (bindings(&player, "up")[1].take(), bindings(&player, "help")[1].take()),
        (json!("key:Enter"), json!("key:W"))
    );
    player.choose("reset");
    assert!(player.settings().bindings.is_empty());
}

#[test]
fn gamepad_and_mouse_buttons_can_be_bound_and_either_device_can_cancel() {
    let mut player = in_controls();
    player.choose("bind-help-2");
    player.press(PadButton::East);
    player.choose("bind-pause-1");
    player.mouse(egui::Pos2::ZERO, PointerButton::Middle, true);
    player.frames(3);
    player.choose("bind-up-2");
    player.tap(Key::Escape);
    player.choose("bind-up-0");
    player.press(PadButton::East);
    assert_eq!(player.menu(), "settings");
    assert_eq!(
        (bindings(&player, "help")[2].take(), bindings(&player, "pause")[1].take()),
        (json!("pad:east"), json!("mouse:middle"))
    );
    assert_eq!(bindings(&player, "up"), json!(["key:Up", "key:W", "pad:up"]));
}

#[test]
fn focus_stays_in_view_down_a_list_that_scrolls() {
    let mut player = Setting::rescue().with(|settings| settings.text_size = 150).start();
    player.choose("settings");
    let mut visited = Vec::new();
    for _ in 0..8 {
        player.tap(Key::ArrowDown);
        let focus = player.status()["focus"].as_str().unwrap().to_owned();
        let list =
            player.widget("scroll-up").union(player.widget("scroll-down")).y_range().expand(1.0);
        let rect = player.widget(&focus);
        assert!(
            list.contains(rect.top()) && list.contains(rect.bottom()),
            "`{focus}` at {rect:?} is outside {list:?}"
        );
        visited.push(focus);
    }
    assert_eq!((visited[0].as_str(), visited[7].as_str()), ("bind-up-0", "reset"));
}

#[test]
fn a_finger_drags_a_list_without_choosing_and_a_slider_without_scrolling() {
    let mut player = in_controls();
    let drag = |player: &mut Player, from, by: egui::Vec2| {
        for (phase, share) in [
            (TouchPhase::Start, 0.0),
            (TouchPhase::Move, 0.2),
            (TouchPhase::Move, 1.0),
            (TouchPhase::End, 1.0),
        ] {
            player.finger(0, phase, from + by * share);
            player.frames(2);
        }
    };
    let before = player.widget("bind-left-0").center();
    drag(&mut player, before, vec2(0.0, -70.0));
    assert!(player.widget("bind-left-0").center().y < before.y - 40.0);
    assert_eq!(player.menu(), "settings");

    player.choose("settings-audio");
    let track = player.widget("settings-master-volume").right_center() - vec2(120.0, 0.0);
    drag(&mut player, track, vec2(-500.0, 0.0));
    assert_eq!(player.settings().master_volume, 0);
}

#[test]
fn the_text_size_goes_up_to_150_per_cent_and_text_grows_with_it() {
    let mut player = Setting::launcher().start();
    player.choose("settings");
    let size = |player: &Player| {
        player.window.shell.gui().placed().iter().find(|it| it.words == "Text size").unwrap().size
    };
    let normal = size(&player);
    player.focus("settings-text-size");
    (0..8).for_each(|_| player.tap(Key::ArrowRight));
    assert_eq!((player.settings().text_size, size(&player)), (150, normal * 1.5));
}

#[test]
fn screen_readers_are_told_of_each_widget_and_of_the_focus() {
    let mut player = Setting::rescue().start();
    player.window.ctx.enable_accesskit();
    player.focus("settings");
    let mut output = player.window.frame(0.01).unwrap();
    output.textures_delta.clear();
    let tree = output.platform_output.accesskit_update.unwrap();
    let (_, focused) = tree.nodes.iter().find(|(id, _)| *id == tree.focus).unwrap();
    assert_eq!((focused.role(), focused.label()), (egui::Role::Button, Some("Settings")));
    assert!(tree.nodes.iter().any(|(_, node)| {
        node.value().or(node.label()).is_some_and(|it| it.starts_with("Follow the yellow"))
    }));
}

#[test]
fn changed_settings_are_undone_until_the_menu_closes() {
    let mut player = Setting::game(&vigilant_view::GAME).start();
    let advice = |player: &crate::player::Player| {
        let save = player.storage.get("saves/vigilant-options.json").unwrap();
        serde_json::from_slice::<serde_json::Value>(&save).unwrap()["data"]["advice"] == true
    };
    for name in ["settings", "settings-accessibility", "settings-colour-blind", "vigilant-advice"] {
        player.choose(name);
    }
    assert!(player.settings().colour_blind && !advice(&player));
    player.choose("undo");
    assert!(!player.settings().colour_blind && advice(&player));
    ["settings-colour-blind", "back", "settings"].into_iter().for_each(|name| player.choose(name));
    assert!(player.settings().colour_blind && player.status()["widgets"]["undo"].is_null());
}
