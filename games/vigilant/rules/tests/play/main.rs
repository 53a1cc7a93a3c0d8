//! Vigilant's rules, played through a session as a view or a bot plays them.

mod bots;
mod campaign;
mod content;
mod ending;
mod piloting;
mod site;
mod sonar;
mod vitals;
mod work;

use std::sync::OnceLock;

use glam::{Vec2, Vec3, Vec3Swizzles};
use quintette_sim::{Files, Loaded, Rules, Session};
use vigilant_rules::site::Task;
use vigilant_rules::vehicle::{bearing, wrapped};
use vigilant_rules::{Dive, Event, Gaze, Input, Launch, Mooring, Refusal, Sea, Seen};

type Game = Session<Dive>;

/// A flat pond, so shallow that all of its work can be done afloat. The submarine starts within
/// reach of the winch, facing the sought wreck's locker from 9 m.
const SITE: &str = "seed: 1
limit: 200
depth: 10
roughness: 0
least_depth: 4
ship: { model: block, at: [0, 0], heading: 0, launch: [0, 20] }
routes: { safe: [[0, 0]], deep: [[0, 0]] }
landforms:
  - { form: level, path: [[0, 0, 4.2]], width: 500, flank: 2 }
boulders: []";

const MISSION: &str = "register:
  - { topic: name, reads: vigilant }
  - { topic: stern, reads: round }
clues_to_cut: 2
echo_radius: 50
wrecks:
  - id: sought
    model: block
    at: [0, 30]
    turn: [0, 0, 0]
    sunk: 0
    echo: [5, 5]
    clues:
      - { id: name, topic: name, reads: vigil, at: [-1.5, 2.2, -1], facing: [0, 0, -1], range: 12 }
      - { id: stern, topic: stern, reads: round, at: [1.5, 2.2, -1], facing: [0, 0, -1], range: 12 }
    locker: { at: [0, 2.2, -1], bearing: 180 }
  - id: decoy
    model: block
    at: [70, 20]
    turn: [0, 0, 0]
    sunk: 0
    echo: [5, 5]
    clues:
      - { id: v, topic: name, reads: v, at: [-1.5, 2.2, -1], facing: [0, 0, -1], range: 12 }
      - { id: flat, topic: stern, reads: flat, at: [1.5, 2.2, -1], facing: [0, 0, -1], range: 12 }
    locker: { at: [0, 2.2, -1], bearing: 180 }
finds: []
items:
  - { id: module, model: block, category: mission, volume: 3, lies: { locker: sought } }
  - { id: piece, model: block, category: story, volume: 1, lies: { locker: sought } }
  - { id: bell, model: block, category: salvage, volume: 3, lies: { seabed: [-8, 20] } }
  - { id: anchor, model: block, category: salvage, volume: 6, lies: { seabed: [-60, -60] } }";

const MODELS: &str = "block:
  paints: { grey: { colour: 0x808080 } }
  parts:
    - { shape: { box: [6, 3, 2] }, at: [0, 1.5, 0], paint: grey, solid: true }";

const NAME: Task = Task::Examine { wreck: 0, clue: 0 };
const STERN: Task = Task::Examine { wreck: 0, clue: 1 };
const CUT: Task = Task::Cut { wreck: 0 };
const MODULE: Task = Task::Recover { item: 0, wreck: Some(0) };
const BELL: Task = Task::Recover { item: 2, wreck: None };

fn files() -> Files {
    Files::embedded(Dive::CONTENT)
}

fn shipped() -> &'static Loaded<Sea> {
    static SEA: OnceLock<Loaded<Sea>> = OnceLock::new();
    SEA.get_or_init(|| Loaded::new(files()).unwrap())
}

/// The built-in submarine in the pond.
fn pond() -> Files {
    let mut pond = Files::default();
    pond.insert("game.yaml", files().get("game.yaml").unwrap());
    pond.insert("site.yaml", SITE);
    pond.insert("mission.yaml", MISSION);
    pond.insert("models/all.yaml", MODELS);
    pond
}

/// The pond, this deep and as wide as a site can be.
fn basin(depth: u32) -> Files {
    let files = edited(pond(), "site.yaml", "limit: 200", "limit: 800");
    let files = edited(files, "site.yaml", "depth: 10", &format!("depth: {}", depth.max(10)));
    edited(files, "site.yaml", "4.2]", &format!("{depth}]"))
}

fn edited(mut files: Files, path: &str, from: &str, to: &str) -> Files {
    let text = files.get(path).unwrap().to_owned();
    assert!(text.contains(from), "{path} has no `{from}`");
    files.insert(path, &text.replacen(from, to, 1));
    files
}

/// Gives `value` to the first `key` that starts a line after `section`, whatever it had.
fn set(mut files: Files, path: &str, section: &str, key: &str, value: &str) -> Files {
    let text = files.get(path).unwrap().to_owned();
    let (from, key) = (text.find(section).expect(section), format!("  {key}: "));
    let start = from + text[from..].find(&key).expect(&key) + key.len();
    let end = start + text[start..].find('\n').unwrap();
    files.insert(path, &[&text[..start], value, &text[end..]].concat());
    files
}

fn launch(sea: &Loaded<Sea>, launch: Launch) -> Game {
    Session::start(sea, launch, 1).unwrap()
}

fn start(files: Files) -> Game {
    launch(&Loaded::new(files).unwrap(), Launch::default())
}

/// A launch that puts the submarine in the water at `at`.
fn afloat_at(sea: &Sea, at: Vec2, heading: f32) -> Launch {
    let at = at - Vec2::from_angle(-heading).rotate(sea.survey.ship.launch);
    Launch { mooring: Some(Mooring { at, heading }), ..Launch::default() }
}

fn run(game: &mut Game, ticks: u32) {
    (0..ticks).for_each(|_| game.tick());
}

/// Returns the ticks that it took.
#[track_caller]
fn until(game: &mut Game, holds: impl Fn(&Seen<'_>) -> bool) -> u32 {
    let from = game.ticks();
    while !holds(&game.seen()) {
        assert!(game.is_running(), "the dive ended first: {:?}", game.summary().figures);
        game.tick();
    }
    game.ticks() - from
}

fn helm(game: &mut Game, thrust: i8, rudder: i8, vertical: i8) {
    let helm = (thrust, rudder, vertical, false).into();
    if game.is_running() && helm != game.seen().helm {
        game.apply(Input::Helm(helm)).unwrap();
    }
}

/// The rudder that brings the bow to `point`, and the radians that it is off.
fn steer(seen: &Seen<'_>, point: Vec2) -> (i8, f32) {
    let vehicle = seen.vehicle;
    let off = wrapped(bearing(point - vehicle.position.xz()) - vehicle.heading);
    (((off - vehicle.turning) * 30.0).clamp(-4.0, 4.0) as i8, off.abs())
}

/// Comes to rest at a depth, or gives up after three minutes.
fn hover(game: &mut Game, depth: f32) {
    for _ in 0..180 * 60 {
        let vehicle = *game.seen().vehicle;
        let above = depth - vehicle.depth();
        if above.abs() < 0.15 && vehicle.speed() < 0.05 {
            break;
        }
        helm(game, 0, 0, ((-above - 1.5 * vehicle.velocity.y) * 12.0).clamp(-4.0, 4.0) as i8);
        game.tick();
    }
    helm(game, 0, 0, 0);
}

/// Turns the head as near to `point` as it goes.
fn look_at(game: &mut Game, point: Vec3) {
    let (way, head) = (game.seen().vehicle.aboard(point), game.seen().rules.head);
    let yaw = bearing(way.xz()).to_degrees().clamp(-(head.yaw as f32), head.yaw as f32);
    let pitch = way.y.atan2(way.xz().length()).to_degrees();
    let pitch = pitch.clamp(-(head.down as f32), head.up as f32);
    game.apply(Input::Look(Gaze(yaw.round() as i8, pitch.round() as i8))).unwrap();
}

/// Turns to the mark of `task`, looks at it and starts work.
fn engage(game: &mut Game, task: Task) -> Result<(), Refusal> {
    run(game, 10);
    let mark = game.seen().marks().into_iter().find(|mark| mark.spot.task == task);
    let at = mark.ok_or(Refusal::NothingThere)?.spot.at;
    while game.is_running() {
        let (rudder, off) = steer(&game.seen(), at.xz());
        if off < 0.2 && game.seen().vehicle.turning.abs() < 0.02 {
            break;
        }
        helm(game, 0, rudder, 0);
        game.tick();
    }
    helm(game, 0, 0, 0);
    look_at(game, at);
    game.apply(Input::Work)
}

/// Does `task` from start to finish.
#[track_caller]
fn work(game: &mut Game, task: Task) {
    engage(game, task).unwrap();
    until(game, |seen| seen.job().is_none());
    assert!(game.take_events().contains(&Event::Done(task)), "{task:?}");
}

/// In the pond, with all that the cutter needs.
fn identified(files: Files) -> Game {
    let mut game = start(files);
    [NAME, STERN].into_iter().for_each(|task| work(&mut game, task));
    game.apply(Input::Suspect(Some(0))).unwrap();
    game
}

fn basket(game: &Game) -> Vec<&str> {
    game.seen().basket().iter().map(|item| item.id.as_str()).collect()
}

/// The refusal of `input`, which must have changed nothing.
#[track_caller]
fn refused(game: &mut Game, input: Input) -> Refusal {
    let (hash, _) = (game.hash(), game.take_events());
    let refusal = game.apply(input).expect_err("it is refused");
    assert_eq!((game.hash(), game.take_events()), (hash, Vec::new()));
    refusal
}

#[track_caller]
fn near(found: impl Into<f64>, expected: impl Into<f64>, slack: f64) {
    let (found, expected) = (found.into(), expected.into());
    assert!((found - expected).abs() <= slack, "{found} is not {expected}, give or take {slack}");
}
