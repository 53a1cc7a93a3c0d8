//! The port's prices, its credit, and the room in the hold.

use vigilant_rules::campaign::{Bill, Warning};

use super::*;

/// By their places in the built-in list.
const GYROCOMPASS: Order = Order::Sell(2);
const STRONGBOX: Order = Order::Sell(6);

fn port(edit: impl FnOnce(&mut Ledger)) -> Trip {
    in_port(shipped(), edit)
}

fn dented(ledger: &mut Ledger, integrity: f64) {
    ledger.submarine.as_mut().unwrap().integrity = integrity;
}

#[test]
fn the_contract_pays_once_for_the_module_wherever_it_is_stowed() {
    for place in [Stowed::Basket, Stowed::Hold, Stowed::Store] {
        let mut trip = port(|ledger| stow(ledger, place, &["module", "piece"]));
        assert_eq!(obstacle(&mut trip, Order::FileReport), Obstacle::Unpaid);
        give(&mut trip, &[Order::HandOver]);
        assert_eq!((purse(&trip), stowed(&trip, place)), ((1500, 0), vec!["piece"]));
        assert_eq!(obstacle(&mut trip, Order::HandOver), Obstacle::Needless);
        give(&mut trip, &[Order::FileReport]);
        trip = resume(shipped(), reloaded(&trip));
        for order in [Order::Sign, Order::HandOver, Order::FileReport] {
            assert_eq!(obstacle(&mut trip, order), Obstacle::Needless);
        }
        assert_eq!(purse(&trip), (1500, 0));
    }
}

#[test]
fn nothing_is_paid_without_the_module_or_a_signature() {
    let mut trip = port(|ledger| stow(ledger, Stowed::Store, &["piece"]));
    assert_eq!(obstacle(&mut trip, Order::HandOver), Obstacle::NoModule);
    let mut trip = port(|ledger| {
        ledger.contract = Contract::Offered;
        stow(ledger, Stowed::Store, &["module"]);
    });
    assert_eq!(obstacle(&mut trip, Order::HandOver), Obstacle::Unsigned);
    give(&mut trip, &[Order::Sign, Order::HandOver]);
}

#[test]
fn the_data_can_still_be_analysed_once_the_module_has_been_handed_over() {
    let mut trip = port(|ledger| stow(ledger, Stowed::Basket, &["module"]));
    give(&mut trip, &[Order::HandOver, Order::FileReport, ENLARGE]);
    assert_eq!((above(&trip).lead(), trip.outcome()), (None, None));
    give(&mut trip, &[Order::Analyse]);
    assert!(above(&trip).lead().is_some() && is_won(&trip));
}

#[test]
fn only_salvage_that_has_been_unloaded_is_sold_and_only_once() {
    let mut trip = port(|ledger| stow(ledger, Stowed::Hold, &["module", "piece", "gyrocompass"]));
    assert_eq!(obstacle(&mut trip, GYROCOMPASS), Obstacle::NotUnloaded);
    give(&mut trip, &[Order::Unload, GYROCOMPASS]);
    for (order, expected) in [
        (Order::Sell(0), Obstacle::Unsaleable),
        (Order::Sell(1), Obstacle::Unsaleable),
        (GYROCOMPASS, Obstacle::NotUnloaded),
        (STRONGBOX, Obstacle::NotUnloaded),
        (Order::Sell(200), Obstacle::Unknown),
    ] {
        assert_eq!(obstacle(&mut trip, order), expected);
    }
    assert_eq!(purse(&trip), (700, 0));
}

#[test]
fn a_repair_costs_four_euros_for_each_point_begun_and_refills_nothing() {
    let mut trip = port(|ledger| {
        ledger.submarine = Some(Supplies { battery_kwh: 7.0, oxygen_litres: 8.0, integrity: 62.5 });
    });
    assert_eq!(above(&trip).bill(Order::Repair), Bill { price: 152, credit: 0 });
    give(&mut trip, &[Order::Repair]);
    let mended = Supplies { battery_kwh: 7.0, oxygen_litres: 8.0, integrity: 100.0 };
    assert_eq!((purse(&trip), ledger(&trip).submarine), ((348, 0), Some(mended)));
    assert_eq!(obstacle(&mut trip, Order::Repair), Obstacle::Needless);
}

#[test]
fn the_shipyard_lends_what_the_purse_lacks_for_a_repair_or_a_replacement() {
    let mut trip = port(|ledger| {
        ledger.money = 30;
        dented(ledger, 50.0);
    });
    assert_eq!(above(&trip).bill(Order::Repair), Bill { price: 200, credit: 170 });
    give(&mut trip, &[Order::Repair]);
    assert_eq!(purse(&trip), (0, 170));

    let mut trip = port(|ledger| (ledger.money, ledger.debt, ledger.submarine) = (120, 40, None));
    give(&mut trip, &[Order::Replace]);
    assert_eq!(purse(&trip), (0, 420));
}

#[test]
fn the_hold_is_had_on_credit_only_once_the_contract_is_paid_and_the_archives_never() {
    let mut trip = port(|ledger| ledger.money = 499);
    for order in [ENLARGE, Order::BuyArchives] {
        assert_eq!(obstacle(&mut trip, order), Obstacle::TooDear);
    }
    let mut trip = port(|ledger| (ledger.money, ledger.contract) = (499, Contract::Paid));
    assert_eq!(obstacle(&mut trip, Order::BuyArchives), Obstacle::TooDear);
    give(&mut trip, &[ENLARGE]);
    assert_eq!(purse(&trip), (0, 251));
    assert_eq!(obstacle(&mut trip, ENLARGE), Obstacle::Needless);
}

#[test]
fn half_of_a_sale_repays_the_debt_and_never_more_than_is_owed() {
    let mut trip = port(|ledger| {
        (ledger.money, ledger.debt) = (0, 130);
        stow(ledger, Stowed::Store, &["gyrocompass", "strongbox"]);
    });
    give(&mut trip, &[GYROCOMPASS]);
    assert_eq!(purse(&trip), (100, 30));
    give(&mut trip, &[STRONGBOX]);
    assert_eq!(purse(&trip), (410, 0));
}

#[test]
fn repaying_takes_the_lesser_of_the_purse_and_the_debt() {
    for (before, after, then) in
        [((300, 120), (180, 0), Obstacle::Needless), ((50, 120), (0, 70), Obstacle::TooDear)]
    {
        let mut trip = port(|ledger| (ledger.money, ledger.debt) = before);
        give(&mut trip, &[Order::Repay]);
        assert_eq!((purse(&trip), obstacle(&mut trip, Order::Repay)), (after, then));
    }
}

#[test]
fn the_archives_and_a_lost_submarine_leave_the_hold_fifty_euros_short_which_credit_covers() {
    let mut trip = port(|_| {});
    give(&mut trip, &[Order::BuyArchives, Order::PutToSea, Order::Sail(0, -240), LAUNCH]);
    pilot(&mut trip, Input::Abandon);
    give(&mut trip, &[Order::Home, Order::Replace]);
    assert_eq!(purse(&trip), (0, 500));

    let mut back = reloaded(&trip);
    stow(&mut back, Stowed::Basket, &["module", "gyrocompass"]);
    let mut trip = resume(shipped(), back);
    give(&mut trip, &[Order::EmptyBasket, Order::Analyse, Order::Unload, Order::HandOver]);
    give(&mut trip, &[Order::FileReport, GYROCOMPASS, Order::Repay]);
    assert_eq!(purse(&trip), (700, 0));
    give(&mut trip, &[ENLARGE]);
    assert!(purse(&trip) == (0, 50) && is_won(&trip));
}

#[test]
fn the_hold_of_twelve_refuses_whole_a_basket_that_the_hold_of_eighteen_takes() {
    let loaded = |basket: &[&str]| {
        port(|ledger| {
            ledger.money = 750;
            stow(ledger, Stowed::Hold, &["ingots", "strongbox", "propeller"]);
            stow(ledger, Stowed::Basket, basket);
        })
    };
    let mut trip = loaded(&["module"]);
    give(&mut trip, &[Order::EmptyBasket]);
    assert_eq!(above(&trip).volume(Stowed::Hold), 12);

    let mut trip = loaded(&["module", "piece"]);
    assert_eq!(obstacle(&mut trip, Order::EmptyBasket), Obstacle::HoldFull);
    give(&mut trip, &[ENLARGE, Order::EmptyBasket]);
    assert_eq!((above(&trip).volume(Stowed::Hold), above(&trip).rules.capacities.hold), (13, 18));
}

#[test]
fn the_port_does_no_business_with_a_ship_that_has_sailed() {
    use Order::*;
    let mut trip = port(|ledger| {
        (ledger.money, ledger.debt) = (5000, 10);
        dented(ledger, 50.0);
        stow(ledger, Stowed::Hold, &["module"]);
        stow(ledger, Stowed::Store, &["gyrocompass"]);
    });
    give(&mut trip, &[PutToSea]);
    let business = [HandOver, FileReport, BuyArchives, Repair, ENLARGE, Repay, Unload, GYROCOMPASS];
    for order in business {
        assert_eq!(obstacle(&mut trip, order), Obstacle::AtSea);
    }
}

#[test]
fn an_unready_ship_is_warned_and_sails_and_dives_as_she_is() {
    use Warning::*;
    assert_eq!(above(&port(|_| {})).warnings(), []);
    assert_eq!(above(&port(|ledger| ledger.submarine = None)).warnings(), [NoSubmarine]);
    let left = Supplies { battery_kwh: 7.0, oxygen_litres: 8.0, integrity: 9.0 };
    let mut trip = port(|ledger| {
        (ledger.submarine, ledger.contract) = (Some(left), Contract::Offered);
        stow(ledger, Stowed::Hold, &["ingots", "bell", "lantern"]);
        stow(ledger, Stowed::Basket, &["amphora"]);
    });
    assert_eq!(above(&trip).warnings(), [Oxygen, Battery, Hull, Basket, Hold, NoContract]);
    give(&mut trip, &[Order::PutToSea, Order::Sail(0, -240)]);
    assert_eq!(above(&trip).warnings(), [Oxygen, Battery, Hull, Basket, Hold, NoContract, NoEcho]);
    give(&mut trip, &[LAUNCH]);
    let (vitals, basket) = (below(&trip).vitals(), below(&trip).basket());
    assert_eq!([vitals.battery, vitals.oxygen, vitals.hull].map(|it| it.left), [7.0, 8.0, 9.0]);
    assert_eq!(basket.len(), 1);
}
