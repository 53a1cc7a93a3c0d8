//! Whole expeditions by the bots, and their result lines.

use serde_json::json;
use vigilant_rules::vitals::{Gauge, Level};

use super::*;

fn scenario(name: &str) -> Trip {
    let found = Vigilant::scenarios(shipped()).into_iter().find(|(it, _)| it == name);
    Trip::start(shipped(), found.unwrap().1, 1).unwrap()
}

fn campaign(difficulty: Difficulty) -> Trip {
    scenario(&format!("campaign/{}", difficulty.name()))
}

#[track_caller]
fn assert_figures(trip: &Trip, expected: serde_json::Value) {
    let summary = trip.summary();
    for (key, value) in expected.as_object().unwrap() {
        assert_eq!(summary.figures[key], *value, "{key} of {}", summary.to_json());
    }
}

#[test]
fn best_buys_the_hold_after_one_dive_with_no_archives_and_no_debt() {
    for difficulty in Difficulty::ALL {
        let mut trip = campaign(difficulty);
        play_until(&mut trip, "best", is_won);
        assert_figures(&trip, json!({ "hold_capacity": 18, "money": 950, "debt": 0, "losses": 0 }));
        assert_figures(&trip, json!({ "dives": 1, "archives": false, "return_alerts": 0 }));
    }
}

#[test]
fn unlucky_buys_the_archives_suspects_a_decoy_loses_the_module_and_still_wins() {
    for (difficulty, debt) in Difficulty::ALL.into_iter().zip([0, 500, 750]) {
        let (mut trip, mut misled, mut sank) = (campaign(difficulty), false, false);
        play_until(&mut trip, "unlucky", |trip| {
            let suspect = trip.seen().dive.and_then(|it| it.progress.suspect.as_deref());
            misled |= suspect.is_some_and(|it| it != "wreck-b");
            sank |= ledger(trip).last_dive.iter().any(|it| it.lost.iter().any(|id| id == "module"));
            is_won(trip)
        });
        assert!(misled && sank);
        assert_figures(&trip, json!({ "hold_capacity": 18, "money": 250, "debt": debt }));
        assert_figures(&trip, json!({ "losses": 1, "archives": true }));
    }
}

#[test]
fn newcomer_surveys_examines_both_decoys_is_called_back_and_wins_in_about_twenty_minutes() {
    let mut trip = campaign(Difficulty::Standard);
    let news = play_until(&mut trip, "newcomer", is_won);
    let first = |event: Event| news.iter().position(|it| *it == News::Below(event)).unwrap();
    let (gauge, from, to) = (Gauge::Battery, Level::Attention, Level::Return);
    let called = first(Event::Vitals(Happened::AlertChanged { gauge, from, to }));
    assert!(called < first(Event::Engaged(Task::Cut { wreck: 1 })));
    assert_figures(&trip, json!({ "surveys": 4, "wrecks_examined": 3, "return_alerts": 1 }));
    assert_figures(&trip, json!({ "hold_capacity": 18, "money": 950, "debt": 0, "losses": 0 }));
    near(trip.summary().figures["minutes"].as_f64().unwrap(), 20, 3.0);
}

#[test]
fn newcomer_also_wins_on_exploration_and_expert_without_a_loss() {
    for difficulty in [Difficulty::Exploration, Difficulty::Expert] {
        let mut trip = campaign(difficulty);
        play_until(&mut trip, "newcomer", is_won);
        assert_figures(&trip, json!({ "hold_capacity": 18, "losses": 0, "wrecks_examined": 3 }));
    }
}

#[test]
fn best_drops_salvage_that_leaves_no_room_for_the_module() {
    let mut trip = at_sea(shipped(), Vec2::new(0.0, -240.0), |ledger| {
        stow(ledger, Stowed::Basket, &["ingots", "strongbox"]);
    });
    give(&mut trip, &[Order::Survey, LAUNCH]);
    play_until(&mut trip, "best", is_won);
    assert_eq!(ledger(&trip).dives, 1);
}

#[test]
fn a_dive_by_itself_takes_no_orders_and_ends_as_its_recordings_do() {
    let mut trip = scenario("dive/standard");
    assert_eq!(trip.apply(Command::Order(Order::Survey)), Err(Obstacle::NoCampaign.into()));
    play_until(&mut trip, "best", is_won);
    assert_eq!((trip.ticks(), &*trip.hash()), (27210, "01f9bfcab168c163"));
}
