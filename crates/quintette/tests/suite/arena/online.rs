//! Two players and a real server.

use std::time::Duration;

use clap::Parser;
use egui::Event;
use quintette_server::serve::{Options, Server};
use quintette_shell::saves::Memory;
use serde_json::json;

use super::*;

/// Dropping it ends the server with no warning.
pub struct Running {
    pub address: String,
    _runtime: tokio::runtime::Runtime,
}

fn serve(home: &tempfile::TempDir, listen: &str) -> Running {
    serve_with(home, listen, &[])
}

pub fn serve_with(home: &tempfile::TempDir, listen: &str, more: &[String]) -> Running {
    let (runtime, database) =
        (tokio::runtime::Runtime::new().unwrap(), format!("sqlite://{}/db", home.path().display()));
    let options = [
        "serve",
        "--listen",
        listen,
        "--database",
        &database,
        "--choose-seconds=600",
        "--reveal-seconds=600",
    ];
    let options = options.into_iter().chain(more.iter().map(String::as_str));
    let server = runtime.block_on(Server::bind(Options::parse_from(options))).unwrap();
    let address = server.address().unwrap().to_string();
    runtime.spawn(server.run(std::future::pending()));
    Running { address, _runtime: runtime }
}

/// Runs frames, at a pace that leaves the server time to answer, until all are `done`.
#[track_caller]
pub fn wait(players: &mut [&mut Player], done: impl Fn(&Value) -> bool) {
    for _ in 0..20_000 {
        if players.iter().all(|it| done(&it.status()["view"])) {
            return players.iter_mut().for_each(|it| it.settle());
        }
        players.iter_mut().for_each(|it| it.frames(1));
        std::thread::sleep(Duration::from_millis(2));
    }
    panic!("it never came: {:#}", Value::from_iter(players.iter().map(|it| it.status())));
}

pub fn phase(name: &'static str) -> impl Fn(&Value) -> bool {
    move |view| view["bout"]["phase"] == name && view["bout"]["ready"] == true
}

fn arrive(server: &Running, storage: &Memory, number: u64) -> Player {
    let mut setting = setting().on(storage);
    setting.options.server = Some(server.address.clone());
    setting.rig.outside.0.borrow_mut().seeds = 1000 * number;
    let mut player = setting.start();
    player.rate = 20.0;
    wait(&mut [&mut player], |view| view["line"] == "Online");
    player
}

fn in_lobby(server: &Running) -> [Player; 2] {
    [1, 2].map(|number| {
        let mut player = arrive(server, &Memory::default(), number);
        player.choose("enter");
        player
    })
}

fn paired(server: &Running) -> [Player; 2] {
    let [mut ann, mut bob] = in_lobby(server);
    [&mut ann, &mut bob].into_iter().for_each(|player| player.choose("quick"));
    wait(&mut [&mut ann, &mut bob], phase("choosing"));
    [ann, bob]
}

#[test]
fn a_match_outlives_a_restart_and_a_hidden_window_and_leads_to_a_rematch() {
    let home = tempfile::tempdir().unwrap();
    let server = serve(&home, "127.0.0.1:0");
    let [mut ann, mut bob] = paired(&server);
    ann.tap(Key::Num2);
    wait(&mut [&mut ann], |view| view["bout"]["acknowledged"] == true);
    assert_eq!(saved(&ann)["unfinished"]["opening"]["move"], "paper");
    ann.window.shell.suspend();
    assert!(!ann.storage.paths().iter().any(|it| it.starts_with("replays")));
    let storage = ann.storage.clone();
    drop(ann);

    bob.tap(Key::Num1);
    bob.window.hidden = true;
    let mut ann = arrive(&server, &storage, 3);
    wait(&mut [&mut ann, &mut bob], |view| view["bout"]["phase"] == "over");
    bob.window.hidden = false;
    wait(&mut [&mut ann, &mut bob], phase("over"));
    assert!(ann.sees("VICTORY") && bob.sees("DEFEAT") && bob.sees("Paper covers rock"));
    assert_eq!(
        (saved(&ann)["online"]["wins"].take(), saved(&ann)["unfinished"].take()),
        (json!(1), json!(null))
    );
    let receipt = arena_view::GAME
        .engine
        .verify(&storage.get("replays/arena/000001-online.json").unwrap())
        .unwrap();
    assert_eq!(receipt.figures["openings"][1]["move"], "rock");

    bob.choose("again");
    wait(&mut [&mut ann], |view| view["rematch"] == "offered");
    ann.choose("again");
    wait(&mut [&mut ann, &mut bob], phase("choosing"));
    bob.tap(Key::Escape);
    bob.choose("resign");
    wait(&mut [&mut ann, &mut bob], phase("over"));
    bob.choose("lobby");
    wait(&mut [&mut ann], |view| view["rematch"] == "gone");
    assert!(ann.sees("Your opponent gave up") && ann.sees("Next opponent"));
}

#[test]
fn the_ai_is_offered_after_ten_seconds_in_the_queue_and_taking_it_gives_up_the_ticket() {
    let home = tempfile::tempdir().unwrap();
    let server = serve(&home, "127.0.0.1:0");
    let [mut ann, mut bob] = in_lobby(&server);
    ann.choose("quick");
    ann.frames(180);
    assert!(!ann.sees("Play the AI"));
    ann.frames(20);
    ann.choose("ai");
    ann.tap(Key::Num1);
    wait(&mut [&mut ann], |view| {
        view["ticket"].is_null()
            && view["bout"]["players"][1].as_str().unwrap().starts_with("0xa1a1")
    });
    std::thread::sleep(Duration::from_millis(300));
    bob.choose("quick");
    wait(&mut [&mut bob], |view| view["ticket"]["kind"] == "quick");
}

#[test]
fn a_public_table_is_joined_from_the_list_and_a_private_one_by_its_code() {
    for private in [false, true] {
        let home = tempfile::tempdir().unwrap();
        let server = serve(&home, "127.0.0.1:0");
        let [mut ann, mut bob] = in_lobby(&server);
        ann.choose(if private { "private" } else { "host" });
        wait(&mut [&mut ann], |view| view["ticket"]["code"].is_string());
        let code = ann.status()["view"]["ticket"]["code"].as_str().unwrap().to_owned();
        if private {
            ann.choose("copy");
            assert!(
                ann.notice()
                    .ends_with(&format!("http://{}/arena/play/?table={code}", server.address))
            );
            bob.choose("code");
            bob.window.events.push(Event::Text(code[..3].to_owned()));
            bob.frames(2);
            code[3..]
                .chars()
                .for_each(|digit| bob.touch(bob.widget(&format!("digit-{digit}")).center()));
        } else {
            wait(&mut [&mut bob], |view| view["tables"] == 1);
            bob.choose(&format!("table-{code}"));
        }
        wait(&mut [&mut ann, &mut bob], phase("choosing"));
        assert_eq!(bout(&ann)["id"], bout(&bob)["id"]);
    }
}

#[test]
fn a_match_that_the_server_loses_is_void_and_counts_for_nothing() {
    let home = tempfile::tempdir().unwrap();
    let server = serve(&home, "127.0.0.1:0");
    let ([mut ann, _bob], address) = (paired(&server), server.address.clone());
    ann.tap(Key::Num1);
    drop(server);
    wait(&mut [&mut ann], |view| view["line"] == "Unreachable");
    assert!(says(&ann, "Connection lost"));
    let _server = serve(&home, &address);
    wait(&mut [&mut ann], phase("over"));
    assert!(
        ann.sees("CANCELLED")
            && saved(&ann)["online"]
                == json!({ "wins": 0, "losses": 0, "draws": 0, "streak": 0, "best_streak": 0 })
    );
    let receipt = ann.storage.get("replays/arena/000001-online.json").unwrap();
    assert!(!String::from_utf8_lossy(&receipt).contains("nonce"));
}

#[test]
fn a_typed_server_is_remembered_and_a_second_window_takes_over_from_the_first() {
    let home = tempfile::tempdir().unwrap();
    let (server, mut first) = (serve(&home, "127.0.0.1:0"), setting().start());
    ["enter", "server"].into_iter().for_each(|name| first.choose(name));
    first.window.events.push(Event::Text(server.address.clone()));
    first.tap(Key::Enter);
    wait(&mut [&mut first], |view| view["line"] == "Online");
    let mut second = setting().on(&first.storage).start();
    wait(&mut [&mut second], |view| view["line"] == "Online");
    wait(&mut [&mut first], |view| view["line"] == "Dismissed(Replaced)");
    assert!(says(&first, "in another window"));
    first.choose("reconnect");
    wait(&mut [&mut first], |view| view["line"] == "Online");
}
