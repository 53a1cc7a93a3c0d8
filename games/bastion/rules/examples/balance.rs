//! Prints the balance table, from the built-in content or from the folder given.

use std::error::Error;
use std::fs;
use std::path::Path;
use std::process::ExitCode;

use bastion_rules::{Battle, Mode, Realm, Setup, bot};
use quintette_sim::{Files, Loaded, Outcome, Rules};

const SEED: u64 = 0;
const RUNS: [(&str, Mode); 3] =
    [("best", Mode::Normal), ("best", Mode::Hard), ("naive", Mode::Normal)];

fn read(folder: &Path, prefix: &str, files: &mut Files) -> Result<(), Box<dyn Error>> {
    for entry in fs::read_dir(folder).map_err(|cause| format!("{}: {cause}", folder.display()))? {
        let entry = entry?;
        let name = format!("{prefix}{}", entry.file_name().to_string_lossy());
        if entry.file_type()?.is_dir() {
            read(&entry.path(), &format!("{name}/"), files)?;
        } else if name.ends_with(".yaml") {
            files.insert(&name, &fs::read_to_string(entry.path())?);
        }
    }
    Ok(())
}

/// The lives kept, or the wave of the defeat.
fn result(realm: &Loaded<Realm>, setup: &Setup, policy: &str) -> Result<String, Box<dyn Error>> {
    let mut battle = Battle::start(realm.shared(), setup, SEED)?;
    let mut bot = bot::named(policy).ok_or("there is no such policy")?;
    let (mut inputs, mut events) = (Vec::new(), Vec::new());
    loop {
        match battle.outcome() {
            Some(Outcome::Won) => return Ok(battle.seen().lives().to_string()),
            Some(_) => return Ok(format!("w{}", battle.seen().wave())),
            None => bot.decide(&battle.seen(), &mut inputs),
        }
        for input in inputs.drain(..) {
            // A bot may be refused like any player.
            battle.apply(&input, &mut events).ok();
        }
        battle.tick(&mut events);
        events.clear();
    }
}

fn print_table() -> Result<(), Box<dyn Error>> {
    let mut files = Files::default();
    match std::env::args_os().nth(1) {
        Some(folder) => read(Path::new(&folder), "", &mut files)?,
        None => files = Files::embedded(Battle::CONTENT),
    }
    let realm = Loaded::<Realm>::new(files)?;
    let maps = (1..).zip(&realm.maps).map(|(number, map)| format!(" {number} {} |", map.id));
    println!("| Camp |{}", maps.collect::<String>());
    println!("|---|{}", "---|".repeat(realm.maps.len()));
    for camp in &realm.camps {
        print!("| {} |", camp.id);
        for map in 1..=realm.maps.len() as u8 {
            let runs = RUNS.iter();
            let cells =
                runs.map(|(it, mode)| result(&realm, &Setup::new(&camp.id, map, *mode), it));
            print!(" {} |", cells.collect::<Result<Vec<_>, _>>()?.join(" / "));
        }
        println!();
    }
    println!(
        "\nLives kept with seed {SEED}: `best` on normal / `best` on hard / `naive` on normal."
    );
    println!("`w7` is a defeat in wave 7.");
    Ok(())
}

fn main() -> ExitCode {
    print_table().map_or_else(
        |error| {
            eprintln!("{error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}
