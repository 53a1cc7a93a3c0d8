//! Against the AI, with no server.

use quintette_shell::Start;
use quintette_shell::input::PadButton;
use serde_json::json;

use super::*;

fn facing_the_ai(setting: Setting) -> Player {
    let mut player = setting.start();
    ["enter", "ai"].into_iter().for_each(|name| player.choose(name));
    reach(&mut player, "choosing");
    player
}

#[test]
fn a_guest_plays_the_ai_at_once_with_each_device_and_keeps_their_address_and_history() {
    let devices: [fn(&mut Player, &str); 4] = [
        |player, name| player.click(player.widget(name).center()),
        |player, name| player.touch(player.widget(name).center()),
        |player, name| player.choose(name),
        |player, _| player.press(PadButton::South),
    ];
    for choose in devices {
        let mut player = setting().start();
        for name in ["enter", "ai"] {
            choose(&mut player, name);
            player.settle();
        }
        for name in ["paper", "again", "paper"] {
            reach(&mut player, if name == "again" { "over" } else { "choosing" });
            assert!(player.sees("AI") && player.sees("0xA1A1…A1A1"));
            choose(&mut player, name);
            player.settle();
        }
        reach(&mut player, "over");
        assert!(says(&player, "Both signs verified"));
        let mut later = setting().on(&player.storage).start();
        assert_eq!(later.status()["view"]["address"], player.status()["view"]["address"]);
        ["enter", "history"].into_iter().for_each(|name| later.choose(name));
        assert!(
            later.status()["widgets"]["match-1"].is_array()
                && later.status()["widgets"]["match-2"].is_null()
        );
    }
}

#[test]
fn a_streak_counts_wins_since_the_last_loss() {
    let (mut player, mut streak, mut best) = (facing_the_ai(setting()), 0, 0);
    player.rate = 10.0;
    for _ in 0..12 {
        reach(&mut player, "choosing");
        player.tap(Key::Num1);
        reach(&mut player, "over");
        let outcome = bout(&player)["outcome"].take();
        streak = if outcome == "lost" { 0 } else { streak + u32::from(outcome == "won") };
        best = best.max(streak);
        assert!(says(&player, &format!("Streak: {streak}")));
        assert_eq!(player.sees("Rock breaks scissors"), outcome == "won");
        player.choose("again");
    }
    assert!(
        best > 0
            && saved(&player)["against_ai"]["best_streak"] == best
            && saved(&player)["online"]["wins"] == 0
    );
}

#[test]
fn a_pause_stops_the_clock_a_hammered_key_skips_no_result_and_only_a_finished_match_is_recorded() {
    let mut player = facing_the_ai(setting());
    player.tap(Key::Num3);
    player.tap(Key::Escape);
    let hash = bout(&player)["hash"].take();
    player.frames(300);
    player.window.shell.suspend();
    assert!(
        bout(&player)["hash"] == hash
            && !player.storage.paths().iter().any(|it| it.starts_with("replays"))
    );
    player.choose("resume");
    player.until(|status| status["view"]["bout"]["phase"] == "over");
    (0..80).for_each(|_| player.tap(Key::Enter));
    assert_eq!(player.menu(), "result");

    let mut watching = setting();
    watching.options.start =
        Start::Replay(player.storage.get("replays/arena/000001-ai.json").unwrap());
    let mut watching = watching.start();
    watching.until(|status| status["view"]["bout"]["phase"] == "over");
    assert!(
        bout(&watching)["hash"] == bout(&player)["hash"] && watching.storage.paths().is_empty()
    );
}

#[test]
fn not_choosing_loses_on_time() {
    let mut player = facing_the_ai(setting());
    player.rate = 4.0;
    reach(&mut player, "over");
    assert!(player.sees("DEFEAT") && player.sees("You did not choose in time"));
}

#[test]
fn with_no_server_the_lobby_says_so_and_a_bad_address_is_refused() {
    let mut player = setting().start();
    ["enter", "quick"].into_iter().for_each(|name| player.choose(name));
    assert!(player.notice().starts_with("No server is set") && player.menu() == "lobby");
    player.choose("server");
    player.window.events.push(egui::Event::Text("ftp://x".to_owned()));
    player.tap(Key::Enter);
    assert_eq!((player.menu(), saved(&player)["server"].take()), (json!("server"), json!(null)));
    let mut given = setting();
    given.options.server = Some("a b".to_owned());
    assert!(given.failure().contains("`a b` is not a server's address"));
}

#[test]
fn a_match_ends_alike_at_any_frame_rate() {
    let ends = [20.0, 60.0, 144.0].map(|rate| {
        let mut player = facing_the_ai(setting());
        player.rate = rate;
        player.key(Key::Num3, true);
        let mut frames = 0.0_f64;
        while bout(&player)["phase"] != "over" {
            player.frames(1);
            frames += 1.0;
            assert!(frames < 30.0 * rate);
        }
        (bout(&player)["outcome"].take(), frames / rate)
    });
    let alike = |it: &(Value, f64)| it.0 == ends[0].0 && (it.1 - ends[0].1).abs() < 0.15;
    assert!(ends[0].0.is_string() && ends.iter().all(alike), "{ends:?}");
}

#[test]
fn a_notice_keeps_off_the_buttons_of_a_result() {
    let mut player = facing_the_ai(setting());
    player.tap(Key::Num3);
    player.storage.set_full(true);
    reach(&mut player, "over");
    player.frames(30);
    let notice = player.notice();
    let placed =
        player.window.shell.gui().placed().iter().find(|it| it.words == notice).unwrap().bounds;
    assert!(["lobby", "again"].iter().all(|it| !player.widget(it).intersects(placed)));
}

#[test]
fn a_match_of_the_history_is_watched_while_its_receipt_is_kept() {
    let mut player = facing_the_ai(setting());
    player.tap(Key::Num2);
    reach(&mut player, "over");
    let hash = bout(&player)["hash"].take();
    let mut later = setting().on(&player.storage).start();
    ["enter", "history", "match-0"].into_iter().for_each(|name| later.choose(name));
    later.until(|status| status["view"]["bout"]["phase"] == "over");
    assert!(later.status()["replay"].is_object() && bout(&later)["hash"] == hash);

    player.storage.put("replays/arena/000001-ai.json", b"");
    let mut later = setting().on(&player.storage).start();
    ["enter", "history", "match-0"].into_iter().for_each(|name| later.choose(name));
    assert!(later.notice().ends_with("not on this device."));
}
