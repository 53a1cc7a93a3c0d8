use quintette_sim::Outcome;
use vigilant_rules::content::Category;
use vigilant_rules::vitals::Happened;

use crate::*;

/// Plays scenario `nth` to its end. No input may be refused.
fn play(sea: &Loaded<Sea>, nth: usize, policy: &str) -> Game {
    let mut game = Game::start(sea, Dive::scenarios(sea).remove(nth).1, 1).unwrap();
    let (mut bot, mut inputs) = (Dive::bot(policy).unwrap(), Vec::new());
    while game.is_running() {
        bot.decide(&game.seen(), &mut inputs);
        inputs.drain(..).for_each(|input| game.apply(input).unwrap());
        game.tick();
    }
    game
}

#[track_caller]
fn assert_won(game: &Game, case: &str) {
    assert_eq!(game.outcome(), Some(Outcome::Won), "{case}: {}", game.summary().to_json());
}

#[test]
fn doing_nothing_runs_out_of_oxygen_at_each_difficultys_time() {
    for (nth, (name, minutes)) in
        [("exploration", 21.3), ("standard", 16.0), ("expert", 13.3)].into_iter().enumerate()
    {
        let summary = play(shipped(), nth, "idle").summary();
        assert_eq!(
            (summary.scenario, summary.outcome),
            (format!("dive/{name}"), Some(Outcome::Lost))
        );
        assert_eq!(summary.figures["cause"], "oxygen");
        near(f64::from(summary.ticks) / 3600.0, minutes, 0.05);
    }
}

#[test]
fn best_wins_each_scenario_in_seven_minutes_or_more_with_keys_fully_up_or_down() {
    for nth in 0..3 {
        let game = play(shipped(), nth, "best");
        assert_won(&game, "best");
        assert!(game.ticks() >= 7 * 3600, "{}", game.summary().to_json());
        for (tick, input) in game.recording().inputs {
            let Input::Helm(helm) = input else { continue };
            assert!(helm.axes().iter().all(|it| [-4, 0, 4].contains(it)), "{helm:?} at {tick}");
        }
    }
}

/// The built-in content with each wreck at a new place, and turned by some more degrees.
fn rearranged(places: [Vec2; 3], degrees: f32) -> Loaded<Sea> {
    let mut files = files();
    for (wreck, at) in shipped().mission.wrecks.iter().zip(places) {
        let (section, turn) = (format!("- id: {}\n", *wreck.id), wreck.turn + Vec3::X * degrees);
        files = set(files, "mission.yaml", &section, "at", &at.to_string());
        files = set(files, "mission.yaml", &section, "turn", &turn.to_string());
    }
    Loaded::new(files).unwrap()
}

fn places() -> [Vec2; 3] {
    [0, 1, 2].map(|nth| shipped().mission.wrecks[nth].at)
}

#[test]
fn best_still_wins_when_the_wrecks_are_moved_and_turned() {
    for (by, degrees) in [(Vec2::new(9.0, -6.0), 100.0), (Vec2::new(-7.0, 8.0), 215.0)] {
        let sea = rearranged(places().map(|at| at + by), degrees);
        assert_won(&play(&sea, 1, "best"), &format!("moved by {by} and {degrees}°"));
    }
}

#[test]
fn best_still_wins_when_the_target_and_a_decoy_swap_places() {
    let mission = &shipped().mission;
    let target = mission.wrecks.iter().position(|it| mission.module().is_in(it)).unwrap();
    for decoy in (0..3).filter(|it| *it != target) {
        let mut places = places();
        places.swap(target, decoy);
        assert_won(&play(&rearranged(places, 0.0), 0, "best"), &mission.wrecks[decoy].id);
    }
}

#[test]
fn deep_pays_in_pressure_damage_for_loose_salvage_and_the_find() {
    let mut game = play(shipped(), 1, "deep");
    assert_won(&game, "deep");
    let events = game.take_events();
    let blows = events.iter().map(|event| match event {
        Event::Vitals(Happened::HullDamaged(points)) => *points,
        _ => 0.0,
    });
    let (seen, hull) = (game.seen(), game.seen().vitals().hull);
    assert!(hull.full - hull.left - blows.sum::<f32>() > 1.0, "{hull:?}");
    let loose = |it: &Event| matches!(it, Event::Done(Task::Recover { wreck: None, .. }));
    assert!(events.iter().any(loose) && events.contains(&Event::Done(Task::Inspect { find: 0 })));
    assert!(seen.basket().iter().any(|it| it.category == Category::Salvage));
}

#[test]
fn thorough_reads_all_nine_clues() {
    let game = play(shipped(), 0, "thorough");
    assert_eq!(Vec::from_iter(game.seen().wrecks().iter().map(|it| it.facts.len())), [3, 3, 3]);
    assert_won(&game, "thorough");
}
