use egui::Key;
use serde_json::json;

use crate::player::Setting;

#[test]
fn the_same_keys_give_the_same_game_at_20_60_and_144_frames_a_second() {
    let hashes = [20, 60, 144].map(|rate| {
        let mut player = Setting::rescue().play();
        player.rate = rate.into();
        // A quarter of a second is a whole number of frames at each rate.
        let keys = [
            Key::ArrowUp,
            Key::ArrowRight,
            Key::ArrowRight,
            Key::Space,
            Key::ArrowDown,
            Key::ArrowRight,
        ];
        for (index, key) in keys.iter().cycle().take(40).enumerate() {
            player.key(keys[(index + 4) % keys.len()], false);
            player.key(*key, true);
            player.frames(rate / 4);
        }
        assert_eq!(player.ticks(), 600);
        assert!(player.recorded_inputs().len() > 20);
        player.level()["hash"].take()
    });
    assert!(hashes.iter().all(|hash| *hash == hashes[0]), "{hashes:?}");
}

#[test]
fn a_hidden_window_pauses_and_nothing_is_caught_up() {
    let mut player = Setting::rescue().play();
    player.frames(60);
    player.window.hidden = true;
    player.window.step(0.5);
    player.window.hidden = false;
    player.window.step(300.0);
    assert_eq!((player.menu(), player.ticks()), (json!("pause"), 60));
    player.tap(Key::Escape);
    assert!((61..=63).contains(&player.ticks()), "{}", player.ticks());
}

#[test]
fn papa_moves_on_every_frame_between_ticks() {
    let mut player = Setting::rescue().play();
    // The opening zoom ends first.
    player.frames(60);
    player.key(Key::ArrowLeft, true);
    player.frames(3);
    player.rate = 240.0;
    let places = Vec::from_iter((0..20).map(|_| {
        player.frames(1);
        player.level()["papa_on_screen"][0].as_f64().unwrap()
    }));
    let steps = Vec::from_iter(places.windows(2).map(|pair| pair[0] - pair[1]));
    assert!(steps.iter().all(|step| *step > 0.0 && (step - steps[0]).abs() < 0.05), "{steps:?}");
}

#[test]
fn losing_the_focus_pauses_a_room_and_a_match_against_the_ai() {
    let mut duel = Setting::game(&arena_view::GAME).start();
    ["enter", "ai"].into_iter().for_each(|name| duel.choose(name));
    for mut player in [duel, Setting::game(&memoforge_view::GAME).showing("running").start()] {
        player.window.focused = false;
        player.frames(3);
        let paused = player.status()["view"].take();
        player.frames(120);
        assert_eq!((player.menu(), player.status()["view"].take()), (json!("pause"), paused));
    }
}
