//! The expedition, played through a session as the screens or a bot play it.

mod chart;
mod economy;
mod guidance;
mod journeys;
mod ledgers;
mod policies;
mod recovery;
mod sailing;
mod surveys;

use std::sync::OnceLock;

use glam::{Vec2, Vec3Swizzles};
use quintette_sim::{Files, Loaded, Outcome, Random, Rules, Session};
use vigilant_rules::campaign::{
    Berth, Contract, Data, Deed, Heard, Ledger, Obstacle, Order, Overview, Step,
};
use vigilant_rules::content::Difficulty;
use vigilant_rules::progress::Stowed;
use vigilant_rules::resolve::Assists;
use vigilant_rules::site::Task;
use vigilant_rules::vitals::{Ending, Happened, Supplies};
use vigilant_rules::{Command, Denial, Event, Input, News, Sea, Seen, Setup, Vigilant};

use crate::{BELL, CUT, MODULE, NAME, STERN, edited, files, near, pond, shipped, steer};

type Trip = Session<Vigilant>;

const LAUNCH: Order =
    Order::Launch(Assists { longer_reserves: false, tougher_hull: false, wider_aim: false });
const ENLARGE: Order = Order::Upgrade(0);
/// No game of a bot's takes an hour and a half.
const MOST_TICKS: u32 = 90 * 3600;

/// Open water round the pond, with one reef and one island.
const EXPEDITION: &str =
    "prices: { start: 500, archives: 500, contract: 1000, repair: 4, repayment: 50 }
ship: { speed: 130, turn_degrees: 300, gather_seconds: 0.8 }
sonar: { range: 400, baseline: 150, radii: [150, 75, 50] }
chart:
  id: pond
  south_west: [-700, -400]
  north_east: [400, 400]
  port: [300, -300]
  search: { at: [0, 0], radius: 200 }
  last_fix: { at: [10, 20], radius: 60 }
  lead: { at: [-500, 300], radius: 80 }
  anchorages:
    - { id: middle, at: [0, 0] }
    - { id: west, at: [-160, 0] }
  reefs:
    - { clearance: 20, path: [[150, -200], [220, -120]] }
  land:
    - { clearance: 20, path: [[250, 250], [300, 250], [300, 300]] }";

/// The pond with a chart, and a bell that is worth something.
fn charted() -> Files {
    let mut files =
        edited(pond(), "mission.yaml", "salvage, volume: 3", "salvage, value: 200, volume: 3");
    files.insert("expedition.yaml", EXPEDITION);
    files
}

fn small() -> &'static Loaded<Sea> {
    static SEA: OnceLock<Loaded<Sea>> = OnceLock::new();
    SEA.get_or_init(|| Loaded::new(charted()).unwrap())
}

fn resume(sea: &Loaded<Sea>, ledger: Ledger) -> Trip {
    Session::start(sea, Setup::Campaign(Box::new(ledger)), 1).unwrap()
}

/// Under contract and in port, on Standard, but for `edit`.
fn in_port(sea: &Loaded<Sea>, edit: impl FnOnce(&mut Ledger)) -> Trip {
    let mut ledger = Ledger::new(sea, Difficulty::Standard);
    (ledger.contract, ledger.register_read) = (Contract::Signed, true);
    edit(&mut ledger);
    resume(sea, ledger)
}

fn at_sea(sea: &Loaded<Sea>, at: Vec2, edit: impl FnOnce(&mut Ledger)) -> Trip {
    in_port(sea, |ledger| {
        (ledger.ship.at, ledger.ship.berth) = (at, Berth::OpenWater);
        edit(ledger);
    })
}

fn stow(ledger: &mut Ledger, place: Stowed, items: &[&str]) {
    ledger.progress.items.extend(items.iter().map(|id| (id.to_string(), place)));
}

fn above(trip: &Trip) -> Overview<'_> {
    trip.seen().campaign.unwrap()
}

fn below(trip: &Trip) -> Seen<'_> {
    trip.seen().dive.expect("a dive")
}

fn ledger(trip: &Trip) -> &Ledger {
    above(trip).ledger
}

/// Money and debt.
fn purse(trip: &Trip) -> (u32, u32) {
    (ledger(trip).money, ledger(trip).debt)
}

fn stowed(trip: &Trip, place: Stowed) -> Vec<&str> {
    above(trip).stowed(place).iter().map(|(_, item)| item.id.as_str()).collect()
}

/// Gives each order, and lets the ship finish any course that it sets.
#[track_caller]
fn give(trip: &mut Trip, orders: &[Order]) {
    for order in orders {
        assert_eq!(trip.apply(Command::Order(*order)), Ok(()), "{order:?}");
        for _ in 0..3600 {
            if above(trip).voyage.course.is_empty() {
                break;
            }
            trip.tick();
        }
        assert!(above(trip).voyage.course.is_empty(), "{order:?} never arrives");
    }
}

#[track_caller]
fn pilot(trip: &mut Trip, input: Input) {
    assert_eq!(trip.apply(Command::Pilot(input)), Ok(()), "{input:?}");
}

fn wait(trip: &mut Trip, ticks: u32) {
    (0..ticks).for_each(|_| trip.tick());
}

/// What stands in the way of `order`, which the screens must foresee and which must change nothing.
#[track_caller]
fn obstacle(trip: &mut Trip, order: Order) -> Obstacle {
    let (hash, _) = (trip.hash(), trip.take_events());
    let obstacle = above(trip).may(order).expect_err("it is refused");
    assert_eq!(trip.apply(Command::Order(order)), Err(Denial::Above(obstacle)));
    assert_eq!((trip.hash(), trip.take_events()), (hash, Vec::new()));
    obstacle
}

/// Sails to `at` and surveys from there.
fn survey(trip: &mut Trip, at: Vec2) -> Vec<(u8, Heard)> {
    give(trip, &[Order::sail(at), Order::Survey]);
    let heard = trip.take_events().into_iter().rev().find_map(|news| match news {
        News::Above(Deed::Surveyed(survey)) => Some(survey.heard),
        _ => None,
    });
    heard.unwrap()
}

/// The ledger after a save and a load.
fn reloaded(trip: &Trip) -> Ledger {
    serde_json::from_str(&serde_json::to_string(ledger(trip)).unwrap()).unwrap()
}

/// Lets `policy` play until `stop` holds, with nothing refused, and returns the news.
#[track_caller]
fn play_until(trip: &mut Trip, policy: &str, mut stop: impl FnMut(&Trip) -> bool) -> Vec<News> {
    let (mut bot, mut commands) = (Vigilant::bot(policy).unwrap(), Vec::new());
    for _ in 0..MOST_TICKS {
        if stop(trip) {
            return trip.take_events();
        }
        bot.decide(&trip.seen(), &mut commands);
        if commands.is_empty() && !trip.is_running() {
            break;
        }
        for command in commands.drain(..) {
            assert_eq!(trip.apply(command), Ok(()), "{command:?}");
        }
        trip.tick();
    }
    panic!("{policy} never gets there: {}", trip.summary().to_json());
}

fn is_won(trip: &Trip) -> bool {
    trip.outcome() == Some(Outcome::Won)
}
