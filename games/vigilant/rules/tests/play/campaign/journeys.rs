//! Whole passages of an expedition, from the deck to the seabed and back.

use vigilant_rules::Refusal;
use vigilant_rules::vitals::{Gauge, Level};

use super::*;

/// In the pond and in the water, facing the sought wreck from within reach of the winch.
fn launched(edit: impl FnOnce(&mut Ledger)) -> Trip {
    let mut trip = at_sea(small(), Vec2::ZERO, |ledger| {
        ledger.progress.located = ["sought", "decoy"].map(String::from).into();
        edit(ledger);
    });
    give(&mut trip, &[Order::Follow(0), LAUNCH]);
    trip
}

/// Turns to the mark of `task`, and does it.
#[track_caller]
fn work(trip: &mut Trip, task: Task) {
    wait(trip, 10);
    let at = below(trip).marks().iter().find(|it| it.spot.task == task).unwrap().spot.at;
    for _ in 0..3600 {
        let (rudder, off) = steer(&below(trip), at.xz());
        if off < 0.2 && below(trip).vehicle.turning.abs() < 0.02 {
            break;
        }
        pilot(trip, Input::Helm((0, rudder, 0, false).into()));
        trip.tick();
    }
    let gaze = below(trip).gaze_at(at);
    for input in [Input::Helm(Default::default()), Input::Look(gaze), Input::Work] {
        pilot(trip, input);
    }
    for _ in 0..3600 {
        if below(trip).job().is_some() {
            trip.tick();
        }
    }
    assert!(trip.take_events().contains(&News::Below(Event::Done(task))), "{task:?}");
}

/// Still in the water, with the module and the bell in the basket.
fn laden() -> Trip {
    let mut trip = launched(|_| {});
    pilot(&mut trip, Input::Suspect(Some(0)));
    [NAME, STERN, CUT, MODULE, BELL].into_iter().for_each(|task| work(&mut trip, task));
    trip
}

fn winched() -> Trip {
    let mut trip = laden();
    pilot(&mut trip, Input::Winch);
    trip
}

#[test]
fn surveys_lead_past_a_decoy_to_the_right_wreck_and_the_module_is_winched_aboard() {
    let mut trip = resume(shipped(), Ledger::new(shipped(), Difficulty::Standard));
    play_until(&mut trip, "best", |it| above(it).is_diving());
    let areas = below(&trip).wrecks();
    assert!(areas.len() == 3 && areas.iter().all(|it| it.at.is_none() && it.radius <= 75.0));

    play_until(&mut trip, "best", |it| !above(it).is_diving());
    let wrecks = above(&trip).wrecks();
    assert_eq!(Vec::from_iter(wrecks.iter().map(|it| it.identified)), [false, true, false]);
    assert!(wrecks[0].facts.iter().any(|it| !it.fits(&shipped().mission.register)));
    assert!(wrecks[1].facts.len() >= 2 && wrecks[1].opened);
    assert_eq!(stowed(&trip, Stowed::Basket), ["module", "piece", "gyrocompass"]);
    assert_eq!(ledger(&trip).last_dive.as_ref().unwrap().ending, Ending::Returned);
    assert_eq!((ledger(&trip).contract, trip.outcome()), (Contract::Signed, None));
}

#[test]
fn diving_again_without_emptying_the_basket_starts_with_the_same_reserves_and_cargo() {
    let mut trip = winched();
    let before = below(&trip).vitals();
    assert!(before.oxygen.ratio() < 1.0 && before.battery.ratio() < 1.0);
    assert_eq!(above(&trip).reserves(), Some([before.oxygen, before.battery, before.hull]));
    give(&mut trip, &[LAUNCH]);
    let now = below(&trip).vitals();
    assert_eq!((now.oxygen, now.battery, now.hull), (before.oxygen, before.battery, before.hull));
    assert_eq!(Vec::from_iter(below(&trip).basket().iter().map(|it| &**it.id)), ["module", "bell"]);
    assert!(stowed(&trip, Stowed::Hold).is_empty());
}

#[test]
fn refilling_recharging_and_emptying_the_basket_each_do_their_own_part_alone() {
    let mut trip = winched();
    let done = |trip: &Trip| {
        let [oxygen, battery, _] = above(trip).reserves().unwrap().map(|it| it.ratio() == 1.0);
        [oxygen, battery, stowed(trip, Stowed::Basket).is_empty()]
    };
    for (order, expected) in [
        (Order::Refill, [true, false, false]),
        (Order::Recharge, [true, true, false]),
        (Order::EmptyBasket, [true, true, true]),
    ] {
        give(&mut trip, &[order]);
        assert_eq!(done(&trip), expected);
        assert_eq!(obstacle(&mut trip, order), Obstacle::Needless);
    }
}

#[test]
fn emptying_the_basket_lets_the_module_be_analysed_for_the_lead_and_handed_over_for_the_fee() {
    let mut trip = winched();
    assert_eq!(obstacle(&mut trip, Order::Analyse), Obstacle::NoData);
    give(&mut trip, &[Order::EmptyBasket]);
    assert_eq!(above(&trip).lead(), None);
    let ticks = trip.ticks();
    give(&mut trip, &[Order::Analyse]);
    assert_eq!((above(&trip).lead(), trip.ticks()), (Some(small().expedition.chart.lead), ticks));
    assert_eq!(obstacle(&mut trip, Order::HandOver), Obstacle::AtSea);
    give(&mut trip, &[Order::Home]);
    assert_eq!((purse(&trip), stowed(&trip, Stowed::Hold)), ((500, 0), vec!["module", "bell"]));
    give(&mut trip, &[Order::Unload, Order::HandOver]);
    assert_eq!((purse(&trip), stowed(&trip, Stowed::Store)), ((1500, 0), vec!["bell"]));
}

#[test]
fn a_wrong_suspect_is_revised_under_water_and_nothing_says_which_was_right() {
    let mut trip = launched(|ledger| ledger.progress.suspect = Some("decoy".to_owned()));
    [NAME, STERN].into_iter().for_each(|task| work(&mut trip, task));
    let cutter = below(&trip).marks().iter().find(|it| it.spot.task == CUT).unwrap().can_work;
    assert_eq!(cutter, Err(Refusal::NotSuspected));
    for wreck in [0, 1, 0] {
        pilot(&mut trip, Input::Suspect(Some(wreck)));
        assert_eq!(trip.take_events(), []);
        assert!(below(&trip).wrecks().iter().all(|it| !it.identified));
    }
    assert_eq!(ledger(&trip).progress.suspect.as_deref(), Some("decoy"));
    work(&mut trip, CUT);
    pilot(&mut trip, Input::Winch);
    assert_eq!(ledger(&trip).progress.suspect.as_deref(), Some("sought"));
}

#[test]
fn abandoning_keeps_the_findings_loses_the_basket_and_leaves_the_ship_to_sail_for_a_replacement() {
    let mut trip = laden();
    pilot(&mut trip, Input::Abandon);
    let ended = Event::Vitals(Happened::Ended(Ending::Ejected));
    assert_eq!(trip.take_events(), [News::Below(ended), News::Above(Deed::Settled)]);
    let after = ledger(&trip).clone();
    assert!(after.progress.facts.len() == 2 && after.progress.opened.contains("sought"));
    assert_eq!(after.progress.items, [("bell".to_owned(), Stowed::Lost)].into());
    assert_eq!(after.last_dive.as_ref().unwrap().lost, ["module", "bell"]);
    assert_eq!((after.ship.at, after.ship.berth), (Vec2::ZERO, Berth::Site));
    assert_eq!((after.dives, after.losses, after.money, after.submarine), (1, 1, 500, None));

    assert_eq!(trip.apply(Command::Pilot(Input::Abandon)), Err(Obstacle::NotDiving.into()));
    wait(&mut trip, 10);
    assert_eq!(*ledger(&trip), after);
    for order in [LAUNCH, Order::Refill, Order::Recharge, Order::EmptyBasket] {
        assert_eq!(obstacle(&mut trip, order), Obstacle::NoSubmarine);
    }
    assert_eq!(obstacle(&mut trip, Order::Replace), Obstacle::AtSea);
    give(&mut trip, &[Order::Home, Order::Replace, Order::PutToSea, Order::Sail(0, 0), LAUNCH]);
    work(&mut trip, MODULE);
}

#[test]
fn a_lost_submarine_is_replaced_by_the_basic_model_for_the_difficultys_excess() {
    let cells = "upgrades:\n  - { id: cells, price: 1, effect: battery_kwh, adds: 50 }";
    let sea = Loaded::new(edited(charted(), "game.yaml", "upgrades:", cells)).unwrap();
    for (difficulty, excess) in Difficulty::ALL.into_iter().zip([0, 500, 750]) {
        let mut trip = at_sea(&sea, Vec2::ZERO, |ledger| {
            (ledger.difficulty, ledger.money) = (difficulty, 2000);
            ledger.upgrades = ["cells", "larger-hold"].map(String::from).into();
            ledger.submarine.as_mut().unwrap().oxygen_litres = 0.01;
        });
        give(&mut trip, &[LAUNCH]);
        assert_eq!(below(&trip).vitals().battery.full, 150.0);
        wait(&mut trip, 60);
        assert_eq!(ledger(&trip).last_dive.as_ref().unwrap().ending, Ending::Oxygen);
        give(&mut trip, &[Order::Home, Order::Replace]);
        assert_eq!(purse(&trip), (2000 - excess, 0));
        let basic = Supplies { battery_kwh: 100.0, oxygen_litres: 48.0, integrity: 100.0 };
        assert_eq!(
            (ledger(&trip).submarine, above(&trip).rules.capacities.hold),
            (Some(basic), 18)
        );
        assert_eq!(obstacle(&mut trip, Order::Replace), Obstacle::Needless);
    }
}

#[test]
fn a_flat_battery_ends_nothing_while_the_oxygen_goes_on_falling() {
    let mut trip = launched(|ledger| ledger.submarine.as_mut().unwrap().battery_kwh = 0.01);
    wait(&mut trip, 3600);
    let vitals = below(&trip).vitals();
    assert_eq!((vitals.alert(Gauge::Battery), vitals.ending), (Level::Failure, None));
    near(vitals.oxygen.left, 45, 0.01);
    pilot(&mut trip, Input::Winch);
    assert_eq!((ledger(&trip).losses, ledger(&trip).submarine.unwrap().battery_kwh), (0, 0.0));
}

#[test]
fn a_save_after_each_manual_action_restarts_where_it_was_and_still_wins() {
    use Order::*;
    let (mut straight, mut restarted) = (winched(), winched());
    let aboard = [Refill, Survey, Recharge, EmptyBasket, Analyse, Follow(1), Home];
    let ashore = [Unload, HandOver, BuyArchives, Sell(2), FileReport, ENLARGE];
    for order in aboard.into_iter().chain(ashore) {
        restarted = resume(small(), reloaded(&restarted));
        assert_eq!(ledger(&restarted), ledger(&straight), "before {order:?}");
        give(&mut straight, &[order]);
        give(&mut restarted, &[order]);
    }
    assert!(is_won(&restarted));
    let mut again = resume(small(), reloaded(&restarted));
    assert_eq!((above(&again).rules.capacities.hold, purse(&again)), (18, (450, 0)));
    give(&mut again, &[PutToSea]);
    assert_eq!((again.outcome(), above(&again).step()), (None, Step::Free));
}

#[test]
fn a_dive_is_provisional_until_it_ends_and_takes_no_orders_from_the_deck() {
    let (before, mut trip) = (reloaded(&launched(|_| {})), laden());
    assert_eq!(reloaded(&trip), before);
    for order in [LAUNCH, Order::Refill, Order::Home, Order::Survey, Order::Suspect(None)] {
        assert_eq!(obstacle(&mut trip, order), Obstacle::Diving);
    }
}
