//! Running a program and winding through it.

use egui::{Key, vec2};
use memoforge_rules::{Place, Setup, Workshop};
use quintette_shell::Start;
use quintette_shell::input::PadButton;
use quintette_sim::{Rules, Session};

use super::{ADVENTURE, in_room, setting};
use crate::devices::Device;
use crate::display::{SIZES, faults, resize};

#[test]
fn a_run_is_stepped_paused_sped_up_and_scrubbed_while_no_locker_moves() {
    let mut player = setting().showing("list-room").start();
    let position = |player: &crate::player::Player| player.desk()["position"].as_u64().unwrap();
    let (start, lockers, length) = (
        position(&player),
        player.desk()["lockers"].take(),
        player.desk()["length"].as_u64().unwrap(),
    );
    player.take(Device::Mouse, "step");
    [Key::B, Key::B].into_iter().for_each(|key| player.tap(key));
    player.press(PadButton::LeftBumper);
    assert_eq!(position(&player), start - 2);

    let rail = player.widget("scrub");
    player.drag(Device::Touch, rail.center(), rail.left_center() - vec2(40.0, 0.0));
    assert_eq!(position(&player), 0);
    player.tap(Key::R);
    player.frames(150);
    player.tap(Key::R);
    let walked = position(&player);
    player.frames(200);
    assert!((2..6).contains(&walked) && position(&player) == walked, "{walked}");
    [Key::F, Key::F, Key::R].into_iter().for_each(|key| player.tap(key));
    for _ in 0..300 {
        player.frames(1);
        assert_eq!(player.desk()["lockers"], lockers);
    }
    assert_eq!(position(&player), length);
}

#[test]
fn the_failing_input_is_the_one_replayed_and_the_second_failure_brings_its_hint() {
    let mut player = in_room("stack/copy", Device::Mouse);
    player.take(Device::Mouse, "palette-0");
    player.fill(Device::Mouse, &["b", "7"]);
    player.take(Device::Mouse, "run");
    player.watch_to_the_end();
    assert_eq!(player.desk()["case"], 1);
    assert!(
        player.reads("Input 2 fails. `b` holds `7`") && !player.reads("Hint:"),
        "{:?}",
        player.texts()
    );

    player.tap(Key::R);
    assert!(player.reads("Input 2 fails."), "a hammered key does not wipe the failure");
    player.frames(60);
    player.take(Device::Mouse, "run");
    player.watch_to_the_end();
    let messages = crate::sources::read("games/memoforge/view/locales/en/memoforge.ftl");
    let hint = |key: &str| {
        messages
            .lines()
            .find_map(|it| it.strip_prefix(&format!("memoforge-stack-copy-{key} = ")))
            .unwrap()
            .to_owned()
    };
    assert!(player.reads(&hint("hint-memory-2")), "{:?}", player.texts());
    player.take(Device::Mouse, "hint");
    assert!(player.reads(&hint("hint")));
    assert_eq!(player.progress()["rooms"]["stack/copy"]["medals"][0], false);
}

#[test]
fn a_crash_is_explained_by_its_bricks() {
    let mut player = setting().showing("crash").speaking("fr").start();
    player.frames(5);
    assert!(
        player.reads("Plantage à la brique 3") && player.reads("libéré à la brique 1"),
        "{:?}",
        player.texts()
    );
}

#[test]
fn a_hammered_key_does_not_skip_the_medals() {
    let mut player = setting().showing("medals").start();
    (0..60).for_each(|_| player.tap(Key::Enter));
    assert_eq!(player.menu(), "memoforge-result");
}

#[test]
fn keys_pressed_over_the_medals_do_not_wait_for_the_bench() {
    let bricks = |keys: &[Key]| {
        let mut player = setting().showing("medals").start();
        player.frames(120);
        keys.iter().for_each(|key| player.tap(*key));
        player.tap(Key::Escape);
        player.frames(30);
        player.status()["view"]["desk"].take()
    };
    assert_eq!(bricks(&[Key::U, Key::R, Key::U]), bricks(&[]));
}

fn recording(room: &str, policy: &str) -> Vec<u8> {
    let setup = Setup { place: Place::Room(room.to_owned()), bricks: None };
    let (mut session, mut inputs) =
        (Session::<Workshop>::start(&ADVENTURE, setup, 0).unwrap(), Vec::new());
    Workshop::bot(policy).unwrap().decide(&session.seen(), &mut inputs);
    inputs.into_iter().for_each(|input| session.apply(input).unwrap());
    while session.is_running() {
        session.tick();
    }
    session.recording().to_json().into()
}

/// Every room, with its reference and its first wrong program, as a recording shows them.
fn every_room_is_watched(language: &str, policy: &str) {
    let mut found = Vec::new();
    for room in &ADVENTURE.rooms {
        let mut setting = setting().speaking(language).with(|it| it.text_size = 150);
        setting.options.start = Start::Replay(recording(&room.id, policy));
        let mut player = setting.start();
        (0..3).for_each(|_| player.tap(Key::F));
        player.rate = 8.0;
        player.until(|status| {
            status["view"]["desk"]["ended"] == true || status["view"]["desk"]["length"].is_null()
        });
        player.frames(12);
        assert_eq!(player.menu() == "memoforge-result", policy == "best", "{}", room.id);
        assert!(
            !player.texts().iter().any(|it| it.contains("{$")),
            "{}: {:?}",
            room.id,
            player.texts()
        );
        for size in SIZES {
            resize(&mut player, size);
            found.extend(
                faults(&player).iter().map(|fault| format!("{} {size:?}: {fault}", room.id)),
            );
        }
    }
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn every_room_is_watched_to_its_medals_and_its_words_fit_in_english() {
    every_room_is_watched("en", "best");
}

#[test]
fn every_room_is_watched_to_its_failure_and_its_words_fit_in_french() {
    every_room_is_watched("fr", "wrong");
}

#[test]
fn a_run_plays_at_one_pace_at_any_frame_rate() {
    let positions = [20, 60, 144].map(|rate| {
        let mut player = setting().showing("list-room").start();
        let rail = player.widget("scrub");
        player.drag(Device::Mouse, rail.center(), rail.left_center() - vec2(40.0, 0.0));
        player.tap(Key::R);
        player.rate = rate.into();
        player.frames(6 * rate);
        player.desk()["position"].as_u64().unwrap()
    });
    assert!(positions.iter().all(|it| *it >= 5 && it.abs_diff(positions[1]) <= 1), "{positions:?}");
}

#[test]
fn the_keypad_has_each_sign_that_a_demonstration_has_shown() {
    for room in &ADVENTURE.rooms {
        let signs = Vec::from_iter(room.bench.vocabulary.signs());
        let mut shown = room.demo.iter().flat_map(|it| it.vocabulary.signs());
        assert!(shown.all(|it| signs.contains(&it)), "{}", room.id);
    }
}
