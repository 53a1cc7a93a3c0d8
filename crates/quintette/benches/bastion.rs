//! Last Bastion's own budgets: the speed of a battle with no window, and the cost of a crowd.

mod timing;

use std::process::ExitCode;
use std::time::Instant;

use bastion_rules::content::{Army, Camp};
use bastion_rules::{Battle, Input, Mode, Realm, Setup};
use bastion_view::GAME;
use egui::{Event, Modifiers, PointerButton, pos2};
use quintette_shell::{Destination, Options, Start};
use quintette_sim::{Files, Loaded, Rules, Session, TICKS_PER_SECOND};
use serde_json::{Value, json};

use timing::{REPEATS, least, percentile, times, window};

const LEAST_SPEED: f64 = 1000.0;
const CROWD_MS: f64 = 4.0;
const MOST_GROWTH: f64 = 15.0;

/// Seconds over which a crowd comes in, and for which it is then timed.
const ARRIVAL: u32 = 40;
const TIMED: u32 = 20;

/// They outlast the timing, and are too slow to reach the gate in it.
const UNITS: &str = "\
- { id: grunt, army: horde, health: 100000, speed: 10, bounty: 1, lives: 1, damage: 6 }
- { id: shield-dwarf, army: alliance, health: 100000, speed: 10, bounty: 1, lives: 1, damage: 6 }
";

fn verdict(within: bool) -> &'static str {
    if within { "" } else { "  OVER" }
}

/// Times real time, for `best` and the rules together. Loading the content is left out.
fn speed(realm: &Loaded<Realm>, setup: &Setup) -> f64 {
    let start = Instant::now();
    let mut session = Session::<Battle>::start(realm, setup.clone(), 1).expect("a listed scenario");
    let (mut bot, mut inputs) = (Battle::bot("best").expect("a listed policy"), Vec::new());
    while session.is_running() {
        bot.decide(&session.seen(), &mut inputs);
        inputs.drain(..).for_each(|input| drop(session.apply(input)));
        session.tick();
        session.take_events();
    }
    f64::from(session.ticks()) / f64::from(TICKS_PER_SECOND) / start.elapsed().as_secs_f64()
}

fn battles_are_fast(realm: &Loaded<Realm>) -> bool {
    let fastest =
        |(name, setup)| ((0..REPEATS).map(|_| speed(realm, &setup)).fold(0.0, f64::max), name);
    let mut speeds: Vec<(f64, String)> =
        Battle::scenarios(realm).into_iter().map(fastest).collect();
    speeds.sort_by(|a, b| a.0.total_cmp(&b.0));
    println!(
        "A battle of `best` with no window, in times real time, over {} scenarios",
        speeds.len()
    );
    println!("{:<28}{:>8}{:>10}", "", "speed", "at least");
    for (rank, (speed, name)) in [("slowest", &speeds[0]), ("median", &speeds[speeds.len() / 2])] {
        println!(
            "{rank:<8}{name:<20}{speed:>8.0}{LEAST_SPEED:>10.0}{}",
            verdict(*speed >= LEAST_SPEED)
        );
    }
    speeds[0].0 >= LEAST_SPEED
}

/// The built-in towers and maps, with plenty of gold and one wave of `count`.
fn crowded(realm: &Loaded<Realm>, count: u32) -> Files {
    let mut files = realm.files().clone();
    files.insert("units.yaml", UNITS);
    for camp in &realm.camps {
        let unit = if camp.enemy == Army::Horde { "grunt" } else { "shield-dwarf" };
        let group = json!({ "unit": unit, "count": count, "gap": ARRIVAL as f32 / count as f32 });
        let siege = json!({ "gold": 100_000, "waves": [[group]] });
        let sieges = Value::from_iter(realm.maps.iter().map(|map| (&*map.id, siege.clone())));
        files.insert(&format!("waves/{}.yaml", camp.id), &sieges.to_string());
    }
    files
}

/// The first map with a specialised tower in every slot, all eight kinds among them.
fn recording(content: Files, camp: &Camp) -> Vec<u8> {
    let realm = Loaded::<Realm>::new(content).expect("valid content");
    let setup = Setup::new(&camp.id, 1, Mode::Normal);
    let mut session = Session::<Battle>::start(&realm, setup, 1).expect("a listed scenario");
    let kinds = camp.towers.len() as u8;
    let purchases = (0..realm.maps[0].slots.len() as u8).flat_map(|slot| {
        let (tower, branch, upgrade) = (slot % kinds, slot / kinds % 2, Input::Upgrade { slot });
        [Input::Build { slot, tower }, upgrade, upgrade, Input::Specialise { slot, branch }]
    });
    purchases.chain([Input::Call]).for_each(|input| session.apply(input).expect("plenty of gold"));
    for _ in 0..(ARRIVAL + TIMED + 2) * TICKS_PER_SECOND {
        session.tick();
    }
    session.recording().to_json().into_bytes()
}

/// The milliseconds of each frame at x4, from when all `count` have come in.
fn crowd_times(realm: &Loaded<Realm>, camp: &Camp, count: u32) -> Vec<f64> {
    let start = Start::Replay(recording(crowded(realm, count), camp));
    let options = Options { destination: Destination::Game(&GAME), start, ..Options::default() };
    let run = |_| {
        let mut window = window(&options);
        (0..10).for_each(|_| window.step(0.1));
        for pressed in [true, false, true, false] {
            let key = &window.shell.status()["widgets"]["replay-speed"];
            let [x, y] =
                [0, 1].map(|axis| key[axis].as_f64().expect("a replay's bar") as f32 + 12.0);
            let (pos, button, modifiers) =
                (pos2(x, y) / window.ctx.zoom_factor(), PointerButton::Primary, Modifiers::NONE);
            window.events.extend([
                Event::PointerMoved(pos),
                Event::PointerButton { pos, button, pressed, modifiers },
            ]);
            window.step(0.1);
        }
        let arrived = Some(u64::from(ARRIVAL * TICKS_PER_SECOND));
        while window.shell.status()["view"]["battle"]["ticks"].as_u64() < arrived {
            window.step(0.1);
        }
        let times = times(&mut window, TIMED * TICKS_PER_SECOND / 4);
        let battle = &window.shell.status()["view"]["battle"];
        let afield = battle["enemies"].as_array().map(Vec::len);
        assert_eq!(afield, Some(count as usize));
        let due = Some(u64::from((ARRIVAL + TIMED) * TICKS_PER_SECOND - 1));
        assert!(battle["ticks"].as_u64() >= due, "it did not run at x4");
        times
    };
    least(&Vec::from_iter((0..REPEATS).map(run)))
}

fn crowds_are_cheap(realm: &Loaded<Realm>) -> bool {
    println!("CPU time per frame at 1920x1080 and x4, in ms, with 100 and 1,000 enemies");
    println!(
        "{:<12}{:>12}{:>14}{:>8}{:>8}{:>14}{:>8}",
        "", "100, median", "1,000, median", "p99", "budget", "1,000 / 100", "budget"
    );
    let mut all_within = true;
    for camp in &realm.camps {
        let [few, many] = [100, 1000].map(|count| crowd_times(realm, camp, count));
        let (few, median, p99) =
            (percentile(&few, 0.5), percentile(&many, 0.5), percentile(&many, 0.99));
        let growth = median / few;
        let within = p99 <= CROWD_MS && growth <= MOST_GROWTH;
        println!(
            "{:<12}{few:>12.2}{median:>14.2}{p99:>8.2}{CROWD_MS:>8.2}{growth:>14.1}{MOST_GROWTH:>8.1}{}",
            camp.id,
            verdict(within)
        );
        all_within &= within;
    }
    all_within
}

fn main() -> ExitCode {
    let realm = Loaded::new(GAME.engine.content()).expect("valid content");
    let within = [battles_are_fast(&realm), crowds_are_cheap(&realm)];
    if within == [true; 2] { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
