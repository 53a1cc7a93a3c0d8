//! Ledgers that are odd, damaged, or older than the content.

use vigilant_rules::campaign::Echo;
use vigilant_rules::content::Zone;
use vigilant_rules::progress::Progress;

use super::*;

fn echo(at: Vec2, radius: f32) -> Echo {
    Echo { zone: Zone { at, radius }, fixes: vec![Vec2::ZERO; 3] }
}

#[test]
fn a_ledger_with_values_that_no_game_reaches_is_refused() {
    let edits: [fn(&mut Ledger); 7] = [
        |it| it.ship.at.x = f32::NAN,
        |it| it.ship.heading = f32::INFINITY,
        |it| it.submarine.as_mut().unwrap().integrity = 0.0,
        |it| it.submarine.as_mut().unwrap().battery_kwh = -1.0,
        |it| it.progress.suspect = Some("sought".to_owned()),
        |it| it.echoes.extend([("sought".to_owned(), echo(Vec2::NAN, 50.0))]),
        |it| it.echoes.extend([("sought".to_owned(), echo(Vec2::ZERO, 0.0))]),
    ];
    for (nth, edit) in edits.into_iter().enumerate() {
        let mut ledger = Ledger::new(small(), Difficulty::Standard);
        edit(&mut ledger);
        let refusal = Trip::start(small(), Setup::Campaign(Box::new(ledger)), 1).err();
        assert!(matches!(refusal, Some(Denial::Above(Obstacle::Unsound(_)))), "edit {nth}");
    }
}

#[test]
fn counts_and_sums_that_are_as_large_as_they_can_be_stay_so() {
    let mut trip = at_sea(small(), Vec2::ZERO, |it| {
        [it.money, it.debt, it.surveys, it.dives, it.losses, it.seconds_under_water] =
            [u32::MAX; 6];
        stow(it, Stowed::Store, &["module", "bell"]);
    });
    give(&mut trip, &[Order::Survey, LAUNCH]);
    wait(&mut trip, 120);
    pilot(&mut trip, Input::Abandon);
    give(&mut trip, &[Order::Home, Order::Replace, Order::HandOver, Order::Sell(2)]);
    assert_eq!((purse(&trip), ledger(&trip).losses), ((u32::MAX, u32::MAX - 100), u32::MAX));
}

#[test]
fn an_area_that_its_wreck_has_left_is_forgotten_and_surveyed_afresh() {
    let mut trip = at_sea(small(), Vec2::ZERO, |ledger| {
        ledger.echoes.insert("sought".to_owned(), echo(Vec2::new(-100.0, -100.0), 50.0));
        ledger.echoes.insert("ghost".to_owned(), echo(Vec2::ZERO, 50.0));
    });
    assert_eq!(above(&trip).step(), Step::Survey);
    assert_eq!(survey(&mut trip, Vec2::ZERO)[0], (0, Heard::First));
}

#[test]
fn a_ship_from_another_chart_is_in_port() {
    let trip = at_sea(small(), Vec2::ZERO, |ledger| ledger.ship.region = "elsewhere".to_owned());
    assert!(ledger(&trip).is_in_port() && ledger(&trip).ship.at == Vec2::new(300.0, -300.0));
}

#[test]
fn best_finishes_from_ledgers_whose_parts_disagree() {
    let edits: [fn(&mut Ledger); 5] = [
        |it| it.data = Data::Analysed,
        |it| it.contract = Contract::Closed,
        |it| stow(it, Stowed::Lost, &["module", "piece"]),
        |it| {
            (it.contract, it.data) = (Contract::Closed, Data::Analysed);
            it.upgrades.insert("larger-hold".to_owned());
        },
        |it| {
            it.submarine = None;
            stow(it, Stowed::Basket, &["module", "bell", "ingots", "strongbox"]);
        },
    ];
    for edit in edits {
        play_until(&mut in_port(shipped(), edit), "best", is_won);
    }
}

#[test]
fn dives_that_were_made_with_no_campaign_carry_on_into_one() {
    let items = [("module".to_owned(), Stowed::Hold)].into();
    let progress = Progress { items, ..Progress::default() };
    let mut trip =
        resume(shipped(), Ledger::after_dives(shipped(), Difficulty::Expert, 2, progress));
    assert_eq!((above(&trip).wrecks().len(), above(&trip).step()), (3, Step::Analyse));
    play_until(&mut trip, "best", is_won);
    assert_eq!((ledger(&trip).dives, purse(&trip)), (2, (750, 0)));
}
