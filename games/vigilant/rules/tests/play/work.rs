use quintette_sim::Loaded;
use vigilant_rules::progress::{Progress, Stowed};
use vigilant_rules::{Event, Gaze, Input, Refusal, Stall};

use crate::*;

fn done(game: &Game, task: Task) -> f32 {
    game.seen().marks().iter().find(|mark| mark.spot.task == task).unwrap().done
}

/// The seconds of steady work that `task` takes, and the kilowatt-hours of its tool alone.
fn cost(game: &mut Game, task: Task) -> (f64, f64) {
    engage(game, task).unwrap();
    let (draw, mut ticks, mut kwh) = (game.seen().rules.consumption, 0, 0.0);
    while game.seen().job().is_some() {
        let before = done(game, task);
        game.tick();
        ticks += u32::from(game.seen().job().is_none_or(|job| job.mark.done > before));
        let efforts = game.seen().vehicle.efforts;
        let others = draw.hotel_kw + draw.stabiliser_kw + draw.rudder_kw * efforts.rudder.abs();
        kwh += f64::from(game.seen().vitals().power_kw - others) / 216_000.0;
    }
    (f64::from(ticks) / 60.0, kwh)
}

#[test]
fn a_clue_the_cutter_and_the_arm_take_their_time_and_their_energy() {
    let mut game = start(pond());
    work(&mut game, NAME);
    game.apply(Input::Suspect(Some(0))).unwrap();
    for (task, seconds, kwh) in [(STERN, 1.5, 0.0), (CUT, 12.0, 0.1), (MODULE, 6.0, 0.0133)] {
        let found = cost(&mut game, task);
        near(found.0, seconds, 0.001);
        near(found.1, kwh, 0.0001);
    }
}

#[test]
fn a_clue_is_noted_once() {
    let mut game = start(pond());
    work(&mut game, NAME);
    assert_eq!(engage(&mut game, NAME), Err(Refusal::NothingThere));
    let again = Launch { progress: game.seen().progress.clone(), ..Launch::default() };
    let mut game = launch(&Loaded::new(pond()).unwrap(), again);
    assert_eq!(engage(&mut game, NAME), Err(Refusal::NothingThere));
    assert_eq!(Vec::from_iter(game.seen().wrecks()[0].facts.iter().map(|it| &*it.id)), ["name"]);
}

#[test]
fn work_needs_the_right_side_a_short_range_a_low_speed_and_the_gaze() {
    let sea = Loaded::new(pond()).unwrap();
    for (north, refusal) in [(10.0, Refusal::TooFar), (40.0, Refusal::Hidden)] {
        let mut game = launch(&sea, afloat_at(&sea, Vec2::new(0.0, north), 0.0));
        assert_eq!(engage(&mut game, NAME), Err(refusal));
    }
    let mut game = launch(&sea, afloat_at(&sea, Vec2::new(-1.5, 5.0), 0.0));
    helm(&mut game, 4, 0, 0);
    until(&mut game, |seen| seen.vehicle.position.z > 19.0);
    assert_eq!(refused(&mut game, Input::Work), Refusal::TooFast);
    game.apply(Input::Look(Gaze(-30, 11))).unwrap();
    assert_eq!(refused(&mut game, Input::Work), Refusal::NothingThere);
}

#[test]
fn any_located_wreck_can_be_suspected_and_nothing_says_which_is_right() {
    let mut game = start(pond());
    for wreck in [1, 2, 255] {
        assert_eq!(refused(&mut game, Input::Suspect(Some(wreck))), Refusal::NotLocated);
    }
    game.apply(Input::Ping).unwrap();
    run(&mut game, 200);
    game.take_events();
    for suspect in [Some(1), Some(0), None, Some(1)] {
        game.apply(Input::Suspect(suspect)).unwrap();
        assert_eq!(game.seen().wrecks().iter().find(|it| it.suspected).map(|it| it.index), suspect);
        assert_eq!(game.take_events(), []);
    }
}

#[test]
fn until_a_locker_is_open_the_marks_are_the_same_whichever_holds_the_module() {
    let mut swapped = pond();
    let mission = MISSION.replace("locker: sought", "locker: decoy");
    swapped.insert("mission.yaml", &mission.replace("reads: round }", "reads: flat }"));
    let [first, second] = [pond(), swapped].map(|files| {
        let sea = Loaded::new(files).unwrap();
        let mut game = launch(&sea, afloat_at(&sea, Vec2::new(70.0, 10.0), 0.0));
        run(&mut game, 10);
        assert_eq!(game.seen().marks().len(), 3);
        format!("{:?}", game.seen().marks())
    });
    assert_eq!(first, second);
}

#[test]
fn the_cutter_needs_two_clues_and_a_suspect_and_opens_a_decoy_on_nothing() {
    let sea = Loaded::new(pond()).unwrap();
    let mut game = launch(&sea, afloat_at(&sea, Vec2::new(70.0, 10.0), 0.0));
    let cut = Task::Cut { wreck: 1 };
    for clue in 0..2 {
        assert_eq!(engage(&mut game, cut), Err(Refusal::TooFewFacts));
        work(&mut game, Task::Examine { wreck: 1, clue });
    }
    assert_eq!(engage(&mut game, cut), Err(Refusal::NotSuspected));
    game.apply(Input::Suspect(Some(1))).unwrap();
    work(&mut game, cut);
    assert!(game.seen().wrecks()[1].opened && game.seen().marks().is_empty());
}

#[test]
fn work_waits_while_adrift_or_looking_away_and_keeps_what_it_has_done() {
    let mut game = identified(pond());
    engage(&mut game, CUT).unwrap();
    assert_eq!(refused(&mut game, Input::Work), Refusal::Working);
    until(&mut game, |seen| seen.job().unwrap().mark.done >= 0.5);
    game.apply(Input::Look(Gaze(30, -17))).unwrap();
    run(&mut game, 120);
    assert_eq!(
        (game.seen().job().unwrap().stall, done(&game, CUT)),
        (Some(Stall::LookingAway), 0.5)
    );

    helm(&mut game, -4, 0, 0);
    assert_eq!(game.take_events().last(), Some(&Event::Released));
    assert_eq!(refused(&mut game, Input::Release), Refusal::NotWorking);
    until(&mut game, |seen| seen.vehicle.position.z < 21.0);
    helm(&mut game, 0, 0, 0);
    engage(&mut game, CUT).unwrap();
    run(&mut game, 60);
    assert_eq!((game.seen().job().unwrap().stall, done(&game, CUT)), (Some(Stall::Steadying), 0.5));
    game.apply(Input::Release).unwrap();
    near(cost(&mut game, CUT).0, 6, 0.001);
}

#[test]
fn the_stabiliser_never_damages_the_hull_on_its_way_in() {
    let post =
        "  parts:\n    - { shape: { box: [1, 6, 1] }, at: [1.2, 3, -5], paint: grey, solid: true }";
    let files = edited(pond(), "models/all.yaml", "  parts:", post);
    let sea =
        Loaded::new(set(files, "game.yaml", "\ncollisions:", "harmless_speed", "0.5")).unwrap();
    let progress = identified(pond()).seen().progress.clone();
    let mut game = launch(&sea, Launch { progress, ..Launch::default() });
    engage(&mut game, CUT).unwrap();
    until(&mut game, |seen| seen.vehicle.touching);
    run(&mut game, 300);
    assert_eq!(game.seen().vitals().hull.left, 100.0);
}

#[test]
fn an_item_is_in_the_basket_only_when_its_transfer_ends() {
    let mut game = identified(pond());
    assert_eq!(engage(&mut game, MODULE), Err(Refusal::NothingThere));
    work(&mut game, CUT);
    engage(&mut game, MODULE).unwrap();
    until(&mut game, |seen| seen.job().unwrap().mark.done > 0.997);
    assert!(basket(&game).is_empty());
    game.tick();
    assert_eq!(basket(&game), ["module"]);
    assert!(game.seen().scenery_items().all(|(item, _)| item != 0));
}

#[test]
fn a_full_basket_takes_no_more_until_salvage_is_dropped_and_what_is_dropped_is_there_once() {
    let sea = Loaded::new(pond()).unwrap();
    let items = [("piece", Stowed::Basket), ("module", Stowed::Basket), ("anchor", Stowed::Basket)];
    let items = items.map(|(id, place)| (id.to_owned(), place)).into();
    let progress = Progress { items, ..Progress::default() };
    let mut game = launch(&sea, Launch { progress, ..Launch::default() });
    game.apply(Input::Drop(3)).unwrap();
    assert_eq!(engage(&mut game, BELL), Err(Refusal::BasketFull));
    for item in [0, 1, 2, 3, 255] {
        assert_eq!(refused(&mut game, Input::Drop(item)), Refusal::CannotDrop);
    }

    let mut game = start(pond());
    work(&mut game, BELL);
    game.apply(Input::Drop(2)).unwrap();
    let under = game.seen().vehicle.position.xz();
    let bells = game.seen().scenery_items().filter(|(item, _)| *item == 2).collect::<Vec<_>>();
    assert_eq!((bells.len(), bells[0].1.at.xz(), basket(&game).len()), (1, under, 0));
    helm(&mut game, -2, 0, 0);
    until(&mut game, |seen| seen.vehicle.position.xz().distance(under) > 7.0);
    work(&mut game, BELL);
    assert_eq!(basket(&game), ["bell"]);
    assert!(game.seen().scenery_items().all(|(item, _)| item != 2));
}
