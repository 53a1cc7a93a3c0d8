//! Watching, saving and opening replays.

use egui::{Key, pos2};
use quintette::QUINTETTE;
use quintette_shell::Game;
use quintette_shell::replays::{pack, unpack};
use quintette_sim::conformance::{damage, winning_seed};
use quintette_sim::{BotRun, Random};
use serde_json::Value;

use crate::command_line::Desk;
use crate::conformance::fixture;
use crate::display::{SIZES, faults, resize};
use crate::player::{Player, Setting};

fn best(game: &Game) -> BotRun {
    let (engine, content) = (game.engine, game.engine.content());
    let scenario = &engine.scenarios(&content).unwrap()[0];
    engine.run_bot(&content, scenario, "best", winning_seed(engine, scenario)).unwrap()
}

fn drop_on(player: &mut Player, file: &[u8]) {
    {
        let mut outside = player.outside.0.borrow_mut();
        (outside.file, outside.offered) = (Some(file.to_vec()), true);
    }
    player.settle();
}

fn replay(player: &Player, figure: &str) -> u64 {
    player.status()["replay"][figure].as_u64().unwrap()
}

/// To a share of its length, by a click on the bar.
fn seek(player: &mut Player, share: f32) {
    let rail = player.widget("replay-position").shrink(12.0);
    player.click(pos2(egui::lerp(rail.x_range(), share), rail.center().y));
    player.frames(20);
}

fn saved(player: &mut Player) -> Vec<u8> {
    player.choose("replay-save");
    player.outside.0.borrow().file.clone().unwrap()
}

#[test]
fn each_games_replay_is_dropped_paused_sped_up_wound_and_saved_and_changes_nothing() {
    for game in QUINTETTE.games.iter().filter(|it| it.front.id != "memoforge") {
        let (run, id) = (best(game), game.front.id);
        let mut player = Setting::launcher().speaking("de").with(|it| it.text_size = 150).start();
        let before = player.storage.paths();
        drop_on(&mut player, &pack(run.recording.as_bytes()).unwrap());
        assert!(player.status()["place"] == id && !player.notice().is_empty());
        let length = replay(&player, "length");
        assert_eq!(length, u64::from(run.summary.ticks));
        let gain = |player: &mut Player| {
            let from = replay(player, "at");
            player.frames(10);
            replay(player, "at") - from
        };
        assert!((9..=11).contains(&gain(&mut player)), "{id}");
        player.choose("replay-speed");
        assert!((19..=21).contains(&gain(&mut player)), "{id}");
        player.choose("replay-pause");
        assert_eq!(gain(&mut player), 0, "{id}");
        for share in [0.75, 0.25] {
            seek(&mut player, share);
            let reached = replay(&player, "at") as f32 / length as f32;
            assert!((reached - share).abs() < 0.03, "{id}: {reached}");
        }
        [Key::ArrowDown, Key::ArrowUp].into_iter().for_each(|key| player.tap(key));
        let before_nudge = replay(&player, "at");
        player.tap(Key::ArrowRight);
        player.frames(20);
        assert!(replay(&player, "at") > before_nudge, "{id}");
        seek(&mut player, 1.0);
        assert_eq!(replay(&player, "at"), length, "{id}");
        player.frames(400);
        for size in SIZES {
            resize(&mut player, size);
            assert_eq!(faults(&player), [""; 0], "{id} at {size:?}");
        }
        let file = saved(&mut player);
        assert!(file.len() < 80_000, "{id}: {} bytes", file.len());
        assert_eq!(unpack(&file).unwrap(), run.recording.as_bytes());
        player.tap(Key::Escape);
        player.settle();
        assert_eq!((player.menu(), player.storage.paths()), ("launcher".into(), before));
    }
}

#[test]
fn each_result_screen_leads_to_its_replay_and_back() {
    for (id, scene) in [
        ("rescue", "success"),
        ("bastion", "victory"),
        ("memoforge", "medals"),
        ("vigilant", "aboard"),
        ("arena", "won"),
    ] {
        let setting = Setting::game(QUINTETTE.game(id).unwrap()).showing(scene);
        let mut player = Setting { size: SIZES[1], ..setting }.start();
        player.frames(120);
        let menu = player.menu();
        if id == "rescue" {
            player.tap(Key::R);
            player.settle();
        } else {
            player.choose("watch");
        }
        assert!(player.status()["replay"].is_object(), "{id}");
        let file = unpack(&saved(&mut player)).unwrap();
        QUINTETTE.game(id).unwrap().engine.verify(&file).unwrap();
        player.choose("replay-close");
        assert!(player.status()["replay"].is_null() && player.menu() == menu, "{id}");
    }
}

#[test]
fn a_damaged_or_false_replay_gets_a_message_and_play_goes_on() {
    let recording = best(&rescue_view::GAME).recording;
    let (mut player, mut random) = (Setting::launcher().speaking("en").start(), Random::new(3));
    let packed = pack(recording.as_bytes()).unwrap();
    let cases = [
        (fixture("quintette-saves-v1.json"), "That file is not a replay"),
        (recording.replace("\"score\":800", "\"score\":900").into(), "That file is damaged"),
        (recording.replace("\"version\":1", "\"version\":9").into(), "That replay needs a newer"),
        (pack(&vec![b' '; 40 << 20]).unwrap(), "That file is damaged"),
    ];
    let damaged = (0..20).map(|_| (damage(&packed, &mut random), "That file is damaged"));
    for (file, words) in cases.into_iter().chain(damaged) {
        drop_on(&mut player, &file);
        assert!(player.texts().iter().any(|it| it.starts_with(words)), "{:?}", player.texts());
        player.choose("back");
        assert_eq!(player.menu(), "launcher");
    }
}

#[test]
fn the_best_run_is_one_replay_of_all_its_levels_whose_score_cannot_be_padded() {
    let setting = Setting::rescue();
    let runs: Value = serde_json::from_slice(&fixture("rescue-runs-v1.json")).unwrap();
    let reached = &runs["data"]["best"]["reached"];
    let progress = serde_json::json!({
        "format": "rescue", "version": 1, "data": { "best_run": reached, "best_times": {}, "resume": null },
    });
    for (name, save) in [("rescue", &progress), ("rescue-runs", &runs)] {
        setting.rig.storage.put(&format!("saves/{name}.json"), save.to_string().as_bytes());
    }
    let mut player = setting.start();
    ["records", "watch"].into_iter().for_each(|name| player.choose(name));
    assert_eq!(player.level()["number"], 1);
    player.rate = 8.0;
    player.until(|status| status["view"]["level"]["number"] == reached["level"]);

    let (desk, file) = (Desk::new(), saved(&mut player));
    std::fs::write(desk.0.path().join("best.json.gz"), &file).unwrap();
    let result = desk.json("replay best.json.gz");
    assert!(result["score"] == reached["score"] && result["games"] == reached["level"]);
    assert!(result["built_in_content"] == true && result["head_start"].is_null());

    let mut recording: Value = serde_json::from_slice(&unpack(&file).unwrap()).unwrap();
    let mut check = |edit: fn(&mut Value)| {
        edit(&mut recording);
        rescue_view::GAME.engine.verify(recording.to_string().as_bytes())
    };
    let twice = check(|it| it["earlier"] = serde_json::json!([it["earlier"][0], it["earlier"][0]]));
    assert!(twice.unwrap_err().to_string().contains("does not lead to it"));
    assert!(
        check(|it| it["earlier"] = serde_json::json!([]))
            .unwrap()
            .figures
            .contains_key("head_start")
    );
}

#[test]
fn a_game_that_was_left_is_found_among_the_launchers_replays() {
    let mut player = Setting::rescue().speaking("ru").with(|it| it.text_size = 150).play();
    player.frames(400);
    drop_on(&mut player, best(&arena_view::GAME).recording.as_bytes());
    assert!(
        player.status()["replay"].is_null() && !player.notice().is_empty(),
        "a level is in play"
    );
    player.frames(600);
    player.tap(Key::Escape);
    let ticks = player.ticks();
    ["games", "replays"].into_iter().for_each(|name| player.choose(name));
    for size in SIZES {
        resize(&mut player, size);
        assert_eq!(faults(&player), [""; 0], "{size:?}");
    }
    let before = player.storage.paths();
    player.outside.0.borrow_mut().file = Some(fixture("quintette-saves-v1.json"));
    ["open-replay", "back", "replay-0"].into_iter().for_each(|name| player.choose(name));
    assert_eq!((replay(&player, "length"), player.storage.paths()), (ticks, before));
}

#[test]
fn a_resumed_expedition_is_not_vouched_for_as_a_whole_one() {
    let (engine, run) = (vigilant_view::GAME.engine, best(&vigilant_view::GAME));
    assert!(!engine.verify(run.recording.as_bytes()).unwrap().figures.contains_key("head_start"));
    let mut player = Setting::game(&vigilant_view::GAME).start();
    ["new", "standard", "company", "sign"].into_iter().for_each(|name| player.choose(name));
    player.window.shell.suspend();
    let mut later = Setting::game(&vigilant_view::GAME).on(&player.storage).start();
    ["continue", "departure", "go", "anchorage-south"]
        .into_iter()
        .for_each(|name| later.choose(name));
    later.frames(60);
    later.window.shell.suspend();
    let path = later.storage.paths().into_iter().rfind(|it| it.starts_with("replays/")).unwrap();
    assert!(
        engine
            .verify(&later.storage.get(&path).unwrap())
            .unwrap()
            .figures
            .contains_key("head_start")
    );
}
