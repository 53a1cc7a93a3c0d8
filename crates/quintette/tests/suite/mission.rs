//! Mission Sauvetage's screens, word for word in French.

use egui::Key;
use quintette_shell::Start;
use quintette_shell::saves::Memory;

use crate::devices::Device;
use crate::player::{Player, Setting};

#[track_caller]
fn shows(player: &Player, expected: &[&str]) {
    for words in expected {
        assert!(player.sees(words), "no `{words}` in {:?}", player.texts());
    }
}

fn scene(name: &str) -> Player {
    let mut player = Setting::rescue().speaking("fr").showing(name).start();
    player.frames(60);
    player
}

#[test]
fn a_level_opens_with_its_objective_and_its_introduction() {
    let mut player = Setting::rescue().speaking("fr").play();
    shows(
        &player,
        &[
            "MISSION SAUVETAGE",
            "Niveau 1 — Les rues de la ville",
            "Sauvetages: 0/3",
            "AIDER",
            "75 s",
        ],
    );
    shows(&player, &["Niveau 1 : Les rues de la ville. Ta famille compte sur toi !"]);
    player.tap(Key::Space);
    shows(&player, &["Approche-toi d’une personne en danger."]);
    player.frames(300);
    assert!(!player.sees("Approche-toi d’une personne en danger."), "a message is temporary");
    shows(&scene("level-2"), &["Niveau 2 — Le quartier inondé"]);
    shows(&scene("level-3"), &["Niveau 3 — La zone de secours"]);
}

#[test]
fn rescues_and_results_are_told_in_words() {
    shows(&scene("rescue"), &["Tu as sauvé Lina !", "Sauvetages: 1/3"]);
    shows(
        &scene("go-home"),
        &["Tu as sauvé Noé !", "Tous les secours sont faits. Retourne vite à la maison !"],
    );
    shows(&scene("hurry"), &["9 s"]);
    let success =
        ["NIVEAU 1 RÉUSSI", "Score : 800", "Appuie sur AIDER pour passer au niveau suivant"];
    shows(&scene("success"), &success);
    shows(&scene("success"), &["Mission réussie — ta famille est fière de toi."]);
    shows(
        &scene("failure"),
        &["MISSION ÉCHOUÉE", "Score : 100", "Appuie sur AIDER pour recommencer"],
    );
    shows(&scene("failure"), &["Le prochain essai repart avec un score de 0."]);
    shows(&scene("home"), &["Appuie sur AIDER pour terminer la mission."]);
    assert!(scene("finale").texts().iter().any(|text| text.starts_with("Toute la ville")));
}

#[test]
fn pressing_far_from_home_with_everyone_saved_repeats_the_way_home() {
    let mut setting = Setting::rescue();
    let mut content = rescue_view::GAME.engine.content();
    let level = "scenery: flood\nseconds: 75\ncars: 0\npassers_by: 0\nobstacles: []\nvictims: [{name: Zed, at: [400, 700]}]";
    content.insert("levels/streets.yaml", level);
    setting.options.content = Some(content);
    let mut player = setting.play();
    player.key(Key::ArrowRight, true);
    player.until(|status| status["view"]["level"]["in_reach"] == "victim");
    player.key(Key::ArrowRight, false);
    player.tap(Key::Space);
    shows(&player, &["You saved Zed!"]);
    player.frames(400);
    assert!(!player.sees("Everyone is safe. Hurry back home!"));
    player.tap(Key::Space);
    shows(&player, &["Everyone is safe. Hurry back home!"]);
}

#[test]
fn failure_restarts_the_level_from_zero_and_the_records_stay() {
    let storage = Memory::default();
    let mut player = Setting::rescue().on(&storage).play();
    Device::Keyboard.finish_level(&mut player);
    player.frames(60);
    let time = player
        .texts()
        .iter()
        .find_map(|text| Some(text.strip_prefix("Home in time: +500 · Time: ")?.to_owned()))
        .unwrap();

    let mut player = Setting::rescue().on(&storage).start();
    shows(&player, &["Continue: level 2"]);
    player.choose("play");
    player.rate = 10.0;
    player.until(|status| status["view"]["level"]["can_go_on"] == true);
    shows(&player, &["MISSION FAILED", "Score: 800"]);
    player.tap(Key::Escape);
    player.choose("rescue-restart");
    assert_eq!(
        (player.level()["number"].as_u64(), player.level()["score"].as_u64()),
        (Some(2), Some(0))
    );

    let mut player = Setting::rescue().on(&storage).start();
    player.choose("records");
    shows(&player, &["800 points, level 1", &time, "Not yet"]);
}

#[test]
fn a_level_opens_on_the_whole_city_and_its_clock_waits_until_papa_is_moved() {
    let mut player = Setting::rescue().start();
    player.tap(Key::Enter);
    player.frames(120);
    assert_eq!(player.ticks(), 0);
    let [x, y] =
        serde_json::from_value::<[f32; 2]>(player.level()["papa_on_screen"].take()).unwrap();
    let scale = 390.0 / 1200.0;
    assert!((x - 422.0 + 640.0 * scale).abs() < 1.0 && (y - 620.0 * scale).abs() < 1.0, "{x}, {y}");
    player.key(Key::ArrowDown, true);
    player.frames(5);
    assert_eq!((player.ticks(), player.level()["heading"].as_str()), (5, Some("s")));
}

#[test]
fn the_camera_centres_on_papa_and_stops_at_the_edge_of_the_world() {
    let on_screen = |player: &Player| {
        serde_json::from_value::<[f32; 2]>(player.level()["papa_on_screen"].take()).unwrap()
    };
    let [x, y] = on_screen(&scene("in-reach"));
    assert!((x - 422.0).abs() < 1.0 && (y - 195.0).abs() < 1.0, "{x}, {y}");
    let [x, y] = on_screen(&scene("level-1"));
    assert!((x - 260.0 * 0.74).abs() < 1.0 && (y - 195.0).abs() < 1.0, "{x}, {y}");
}

#[test]
fn a_recording_is_watched_to_its_result_and_changes_no_save() {
    let engine = rescue_view::GAME.engine;
    let run = engine.run_bot(&engine.content(), "level-2", "best", 4).unwrap();
    let mut setting = Setting::rescue();
    setting.options.start = Start::Replay(run.recording.into_bytes());
    let mut player = setting.start();
    player.key(Key::ArrowLeft, true);
    player.until(|status| status["replay"]["at"] == status["replay"]["length"]);
    player.frames(2);
    assert_eq!(player.level()["hash"], run.summary.hash);
    player.key(Key::ArrowLeft, false);
    player.choose("replay-close");
    assert_eq!((player.menu(), player.storage.paths()), ("rescue-title".into(), vec![]));
}
