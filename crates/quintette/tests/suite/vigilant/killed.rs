//! A process that is killed while it saves.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, thread};

use quintette_shell::platform::Folder;
use quintette_shell::saves::Saves;
use quintette_sim::Random;
use vigilant_view::shelf::{Keeper, Kind, Save, Shelf};

/// Names the data folder to the copy of this test that does the saving.
const HOME: &str = "VIGILANT_SAVING_IN";
const KILLS: u32 = 200;

/// Goes on from the newest save, with one more euro each time, and says when each is complete.
fn save_until_killed(mut saves: Saves) {
    let first: serde_json::Value =
        serde_json::from_str(include_str!("../../fixtures/vigilant-campaign-v1.json")).unwrap();
    let first: Save = serde_json::from_value(first["data"].clone()).unwrap();
    let shelf = Shelf::read(&mut saves);
    let save = shelf.newest().map_or(&first, |(_, save)| save);
    let (mut keeper, mut ledger) = (Keeper::after(save), save.payload.ledger.clone());
    for kind in [Kind::Progress, Kind::BeforeDive, Kind::AfterDive].into_iter().cycle().take(3000) {
        ledger.money += 1;
        assert!(keeper.keep(&mut saves, kind, &ledger));
        println!("\nsaved {}", ledger.money);
    }
}

#[test]
fn a_kill_at_any_moment_of_saving_never_loses_the_last_completed_save() {
    let open = |home: &std::path::Path| Saves::new(Box::new(Folder::at(home)));
    if let Some(home) = env::var_os(HOME) {
        return save_until_killed(open(home.as_ref()));
    }
    let (home, mut random) = (tempfile::tempdir().unwrap(), Random::new(6));
    let name = thread::current().name().unwrap().to_owned();
    for kill in 0..KILLS {
        let mut command = Command::new(env::current_exe().unwrap());
        command
            .args([&name, "--exact", "--nocapture"])
            .env(HOME, home.path())
            .stdout(Stdio::piped());
        let mut saver = command.spawn().unwrap();
        let lines = BufReader::new(saver.stdout.take().unwrap()).lines().map_while(Result::ok);
        let mut completed =
            lines.filter_map(|line| line.strip_prefix("saved ")?.parse::<u32>().ok());
        let first = completed.next();
        thread::sleep(Duration::from_micros(random.below(12_000).into()));
        saver.kill().unwrap();
        assert_eq!(saver.wait().unwrap().code(), None, "it ended by itself");
        let last = completed.max().max(first).unwrap();

        let shelf = Shelf::read(&mut open(home.path()));
        let money = shelf.newest().unwrap().1.payload.ledger.money;
        assert!(
            (last..=last + 1).contains(&money),
            "kill {kill}: {last} was saved, and {money} is left"
        );
        assert!(!shelf.is_troubled(), "kill {kill} has damaged a save");
    }
}
