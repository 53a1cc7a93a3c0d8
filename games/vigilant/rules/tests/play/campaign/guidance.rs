//! What the screens tell the player to do next.

use vigilant_rules::campaign::Need;

use super::*;

/// Does as it is told until it dives or wins, going from anchorage to anchorage when told to move.
#[track_caller]
fn obey(trip: &mut Trip) -> Vec<Step> {
    let mut steps = Vec::new();
    for _ in 0..30 {
        let step = above(trip).step();
        if step == Step::Free {
            return steps;
        }
        let moves = steps.iter().filter(|it| it.order().is_none()).count();
        let order = step.order().unwrap_or_else(|| {
            let anchorages = above(trip).anchorages();
            Order::sail(anchorages[moves % anchorages.len()].1)
        });
        give(trip, &[order]);
        steps.push(step);
    }
    panic!("the guidance goes round: {steps:?}");
}

#[test]
fn a_new_player_is_led_through_three_surveys_into_the_water() {
    use Step::*;
    let mut trip = resume(shipped(), Ledger::new(shipped(), Difficulty::Standard));
    let expected =
        [Sign, ReadRegister, PutToSea, Approach, Survey, Move, Narrow, Move, Narrow, Launch];
    assert_eq!(obey(&mut trip), expected);
}

#[test]
fn a_player_with_the_module_is_led_to_the_larger_hold() {
    use Step::*;
    let mut trip = at_sea(small(), Vec2::ZERO, |it| stow(it, Stowed::Basket, &["module", "bell"]));
    let expected =
        [EmptyBasket, Analyse, Deliver, Unload, HandOver, FileReport, Sell(2), Enlarge(0)];
    assert!(obey(&mut trip) == expected && is_won(&trip));
}

#[test]
fn a_ship_is_sent_back_for_whatever_only_the_port_has_and_then_out_again() {
    type Change = fn(&mut Ledger);
    let needs: [(Need, Change); 4] = [
        (Need::Submarine, |it| it.submarine = None),
        (Need::Contract, |it| it.contract = Contract::Offered),
        (Need::Hull, |it| it.submarine.as_mut().unwrap().integrity = 44.0),
        (Need::Room, |it| {
            stow(it, Stowed::Hold, &["ingots", "strongbox", "propeller", "bell"]);
            stow(it, Stowed::Basket, &["lantern"]);
        }),
    ];
    for (need, edit) in needs {
        let steps = obey(&mut at_sea(shipped(), Vec2::new(0.0, -240.0), edit));
        assert_eq!((steps[0], steps.last()), (Step::Retreat(need), Some(&Step::Launch)));
    }
}

#[test]
fn a_survey_that_has_heard_nothing_is_not_asked_for_again_in_the_same_place() {
    let deaf = edited(charted(), "expedition.yaml", "range: 400", "range: 150");
    let mut trip = at_sea(&Loaded::new(deaf).unwrap(), Vec2::new(-160.0, 0.0), |_| {});
    assert_eq!(above(&trip).step(), Step::Survey);
    give(&mut trip, &[Order::Survey]);
    assert_eq!(above(&trip).step(), Step::Move);

    // The middle of the area is in range, and the wreck is not.
    let mut trip = at_sea(small(), Vec2::ZERO, |_| {});
    give(&mut trip, &[Order::Survey]);
    let mut saved = reloaded(&trip);
    saved.echoes.remove("decoy");
    saved.echoes.get_mut("sought").unwrap().zone.at = Vec2::new(-80.0, 30.0);
    saved.ship.at = Vec2::new(-440.0, 30.0);
    let mut trip = resume(small(), saved);
    assert_eq!(above(&trip).step(), Step::Narrow);
    give(&mut trip, &[Order::Survey]);
    assert_eq!(above(&trip).step(), Step::Move);
}

#[test]
fn a_player_who_knows_only_a_wreck_that_contradicts_the_register_is_told_to_survey() {
    for (fact, step) in [("v", Step::Launch), ("flat", Step::Survey)] {
        let trip = at_sea(small(), Vec2::ZERO, |ledger| {
            ledger.progress.located.insert("decoy".to_owned());
            ledger.progress.facts.insert(fact.to_owned());
        });
        assert_eq!(above(&trip).step(), step);
    }
}

#[test]
fn a_launch_is_not_asked_for_where_it_would_put_the_submarine_in_a_wreck() {
    let mut trip = at_sea(small(), Vec2::new(0.0, 10.0), |ledger| {
        ledger.progress.located.insert("sought".to_owned());
    });
    assert_eq!(obstacle(&mut trip, LAUNCH), Obstacle::OffSite);
    assert_eq!(obey(&mut trip), [Step::Approach, Step::Launch]);
}

#[test]
fn a_tiny_hold_or_odd_alerts_do_not_send_the_ship_to_and_fro() {
    let files = edited(charted(), "game.yaml", "hold: 12", "hold: 2");
    let sea = Loaded::new(edited(files, "game.yaml", "hull_return: 0.45", "hull_return: 0.9"));
    let mut trip = at_sea(&sea.unwrap(), Vec2::ZERO, |ledger| {
        ledger.progress.located.insert("sought".to_owned());
        ledger.submarine.as_mut().unwrap().integrity = 80.0;
        stow(ledger, Stowed::Basket, &["anchor"]);
    });
    assert_eq!(obey(&mut trip).last(), Some(&Step::Launch));
}
