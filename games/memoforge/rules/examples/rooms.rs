//! Prints what each stored program of each room scores, for setting medal thresholds.
//!
//!     cargo run -p memoforge-rules --example rooms -- DIR [PREFIX]

use std::path::Path;

use memoforge_rules::{Adventure, Input, Place, Setup, Workshop};
use quintette_sim::{Files, Loaded, Session};

fn read(root: &Path, folder: &str, files: &mut Files) -> std::io::Result<()> {
    for entry in std::fs::read_dir(root.join(folder))? {
        let path = format!("{folder}{}", entry?.file_name().display());
        if root.join(&path).is_dir() {
            read(root, &format!("{path}/"), files)?;
        } else {
            files.insert(&path, &std::fs::read_to_string(root.join(&path))?);
        }
    }
    Ok(())
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let (mut arguments, mut files) = (std::env::args().skip(1), Files::default());
    read(arguments.next().ok_or("name a folder of content")?.as_ref(), "", &mut files)?;
    let adventure = Loaded::<Adventure>::new(files).map_err(|error| error.to_string())?;
    let prefix = arguments.next().unwrap_or_default();
    for room in adventure.rooms.iter().filter(|room| room.id.starts_with(&prefix)) {
        println!("{}: {:?}", room.id, room.medals);
        let place = Place::Room(room.id.clone());
        let solutions = room.solutions.iter().map(|it| ("solution", &place, Some(it)));
        let wrong = room.wrong.iter().map(|it| (&*it.mistake, &place, Some(&it.bricks)));
        let demo = Place::Demo(room.id.clone());
        let demo = room.demo.as_ref().map(|_| ("demo", &demo, None));
        for (label, place, bricks) in
            solutions.chain(wrong).chain([("untouched", &place, None)]).chain(demo)
        {
            let setup = Setup { place: place.clone(), bricks: bricks.cloned() };
            let mut session = Session::<Workshop>::start(&adventure, setup, 0)?;
            session.apply(Input::Run)?;
            while session.is_running() {
                session.tick();
            }
            let (seen, figures) = (session.seen(), session.summary().figures);
            let figures =
                Vec::from_iter(figures.iter().map(|(name, value)| format!("{name} {value}")));
            println!("  {label:22} {:?}: {}", session.outcome(), figures.join(", "));
            let last = seen.takes.last();
            let failure = last
                .and_then(|it| it.failure.as_ref())
                .filter(|_| matches!(label, "solution" | "demo"));
            seen.objection.inspect(|it| println!("    {it:?}"));
            failure.inspect(|it| {
                println!("    {it:?} {:?}", last.and_then(|it| it.differences.first()))
            });
        }
    }
    Ok(())
}
