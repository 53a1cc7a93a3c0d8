use quintette_sim::{Loaded, Outcome};
use vigilant_rules::progress::{Progress, Stowed};
use vigilant_rules::vitals::{Ending, Happened, Supplies};
use vigilant_rules::{Event, Input, Refusal};

use crate::*;

/// In the pond, with the module and the bell in the basket.
fn laden() -> Game {
    let mut game = identified(pond());
    [CUT, MODULE, BELL].into_iter().for_each(|task| work(&mut game, task));
    game
}

#[test]
fn ejecting_takes_three_seconds_on_the_handle_and_letting_go_starts_again() {
    let mut game = start(pond());
    for (pulled, ticks) in [(true, 179), (false, 1), (true, 90)] {
        game.apply(Input::Eject(pulled)).unwrap();
        run(&mut game, ticks);
    }
    near(game.seen().vitals().ejection, 0.5, 0.001);
    assert_eq!(until(&mut game, |seen| seen.report().is_some()), 90);
    assert_eq!(game.outcome(), Some(Outcome::Lost));
    assert_eq!(game.summary().figures["cause"], "ejected");
}

#[test]
fn sinking_too_far_and_ramming_each_name_their_cause() {
    let brittle = set(pond(), "game.yaml", "\ncollisions:", "damage", "1000");
    for (files, thrust, vertical, cause) in
        [(basin(900), 0, -4, "pressure"), (brittle, 4, 0, "collision")]
    {
        let mut game = start(files);
        helm(&mut game, thrust, 0, vertical);
        until(&mut game, |seen| seen.report().is_some());
        assert_eq!(game.outcome(), Some(Outcome::Lost));
        assert_eq!(game.summary().figures["cause"], cause);
    }
}

#[test]
fn abandoning_loses_the_basket_once_and_only_salvage_is_gone_for_good() {
    let mut game = laden();
    game.apply(Input::Abandon).unwrap();
    assert_eq!(game.take_events(), [Event::Vitals(Happened::Ended(Ending::Ejected))]);
    for input in [Input::Abandon, Input::Winch, Input::Ping] {
        assert_eq!(refused(&mut game, input), Refusal::Over);
    }
    let report = game.seen().report().unwrap();
    assert_eq!(report.lost, [0, 2]);
    assert_eq!(report.progress.items, [("bell".to_owned(), Stowed::Lost)].into());

    let again = Launch { progress: report.progress, ..Launch::default() };
    let mut game = launch(&Loaded::new(pond()).unwrap(), again);
    let record = &game.seen().wrecks()[0];
    assert!(record.facts.len() == 2 && record.opened && record.suspected);
    assert_eq!(engage(&mut game, BELL), Err(Refusal::NothingThere));
    work(&mut game, MODULE);
}

#[test]
fn half_a_cut_survives_a_lost_dive() {
    let mut game = identified(pond());
    engage(&mut game, CUT).unwrap();
    until(&mut game, |seen| seen.job().unwrap().mark.done >= 0.5);
    game.apply(Input::Abandon).unwrap();
    assert!(game.seen().job().is_none());
    let again = Launch { progress: game.seen().report().unwrap().progress, ..Launch::default() };
    let mut game = launch(&Loaded::new(pond()).unwrap(), again);
    engage(&mut game, CUT).unwrap();
    assert_eq!(game.seen().job().unwrap().mark.done, 0.5);
}

#[test]
fn winching_needs_the_surface_25_metres_and_a_low_speed() {
    let mut game = start(basin(50));
    hover(&mut game, 5.0);
    assert_eq!(refused(&mut game, Input::Winch), Refusal::TooDeep);
    hover(&mut game, 2.0);
    helm(&mut game, 4, 0, 0);
    until(&mut game, |seen| seen.vehicle.position.z > 24.5);
    assert_eq!(refused(&mut game, Input::Winch), Refusal::TooFast);
    helm(&mut game, -1, 0, 0);
    until(&mut game, |seen| seen.vehicle.velocity.z < 0.0);
    assert_eq!(refused(&mut game, Input::Winch), Refusal::TooFar);
    until(&mut game, |seen| seen.can_winch().is_ok());
    near(game.seen().vehicle.position.z, 25, 0.02);
    game.apply(Input::Winch).unwrap();
    assert_eq!(game.outcome(), Some(Outcome::Draw));
    assert_eq!(game.summary().figures["cause"], "returned");
}

#[test]
fn winching_refills_nothing_and_the_next_dive_starts_with_the_same_supplies_and_basket() {
    let mut game = laden();
    let before = game.seen().vitals();
    assert!(before.oxygen.ratio() < 1.0 && before.battery.ratio() < 1.0);
    game.apply(Input::Winch).unwrap();
    assert_eq!(game.outcome(), Some(Outcome::Won));
    let report = game.seen().report().unwrap();
    let (progress, supplies) = (report.progress, Some(report.supplies));
    let sea = Loaded::new(pond()).unwrap();
    let game = launch(&sea, Launch { progress, supplies, ..Launch::default() });
    let now = game.seen().vitals();
    assert_eq!((now.oxygen, now.battery, now.hull), (before.oxygen, before.battery, before.hull));
    assert_eq!(basket(&game), ["module", "bell"]);
}

#[test]
fn a_launch_needs_a_hull_and_open_water_inside_the_limit() {
    let sea = Loaded::new(pond()).unwrap();
    let wrecked = Some(Supplies { battery_kwh: 9.0, oxygen_litres: 9.0, integrity: 0.0 });
    for launch in [
        Launch { supplies: wrecked, ..Launch::default() },
        afloat_at(&sea, Vec2::new(0.0, 30.0), 0.0),
        afloat_at(&sea, Vec2::new(0.0, 210.0), 0.0),
        afloat_at(&sea, Vec2::NAN, 0.0),
        afloat_at(&sea, Vec2::ZERO, 1e30),
    ] {
        let refusal = Game::start(&sea, launch.clone(), 1).err();
        assert_eq!(refusal, Some(Refusal::OutOfRange), "{launch:?}");
    }
}

#[test]
fn odd_supplies_are_bounded_unknown_ids_ignored_and_the_module_is_never_gone() {
    let items = [("ghost", Stowed::Basket), ("module", Stowed::Lost)];
    let progress = Progress {
        facts: ["name", "stern", "ghost"].map(String::from).into(),
        located: ["ghost".to_owned()].into(),
        suspect: Some("sought".to_owned()),
        cuts: [("sought".to_owned(), u32::MAX)].into(),
        opened: ["ghost".to_owned()].into(),
        items: items.map(|(id, place)| (id.to_owned(), place)).into(),
    };
    let sea = Loaded::new(pond()).unwrap();
    let with = |battery_kwh, oxygen_litres| {
        let supplies = Some(Supplies { battery_kwh, oxygen_litres, integrity: 1e300 });
        launch(&sea, Launch { progress: progress.clone(), supplies, ..Launch::default() })
    };
    let empty = with(f64::NAN, -1.0).seen().vitals();
    assert_eq!([empty.battery, empty.oxygen, empty.hull].map(|it| it.ratio()), [0.0, 0.0, 1.0]);
    let mut game = with(f64::INFINITY, 1e9);
    [CUT, MODULE].into_iter().for_each(|task| work(&mut game, task));
    assert_eq!(basket(&game), ["module"]);
    assert!(game.seen().progress.facts.contains("ghost"));
}
