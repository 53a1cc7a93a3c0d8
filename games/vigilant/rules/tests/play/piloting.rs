use glam::{Vec2, Vec3, Vec3Swizzles};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use quintette_sim::{Loaded, Random, Rules};
use vigilant_rules::site::Solid;
use vigilant_rules::vitals::{Gauge, Happened, Level};
use vigilant_rules::{Dive, Event, Gaze, Input, Refusal, Sea};

use crate::*;

#[test]
fn the_helm_drives_ahead_to_starboard_and_down_and_the_hull_coasts_to_rest() {
    let mut game = start(basin(100));
    helm(&mut game, 4, 1, -4);
    game.tick();
    let first = *game.seen().vehicle;
    assert!(first.speed() > 0.0 && first.efforts.thrust < 1.0, "{first:?}");
    run(&mut game, 300);
    let let_go = game.seen().vehicle.position;
    assert!(((let_go - first.position) * Vec3::new(1.0, -1.0, 1.0)).min_element() > 0.5);
    helm(&mut game, 0, 0, 0);
    until(&mut game, |seen| seen.vehicle.speed() == 0.0);
    assert!(game.seen().vehicle.position.distance(let_go) > 2.0);
    assert_eq!(refused(&mut game, Input::Helm((0, -128, 0, false).into())), Refusal::OutOfRange);
}

#[test]
fn looking_never_steers_and_stays_within_the_heads_limits() {
    let [mut looker, mut other] = [(); 2].map(|()| start(basin(100)));
    for gaze in [Gaze(30, 11), Gaze(-30, -17)] {
        looker.apply(Input::Look(gaze)).unwrap();
        for game in [&mut looker, &mut other] {
            helm(game, 4, 0, 0);
            run(game, 120);
        }
        assert_eq!((looker.seen().gaze, looker.seen().vehicle), (gaze, other.seen().vehicle));
    }
    for gaze in [Gaze(31, 0), Gaze(-31, 0), Gaze(0, 12), Gaze(0, -18), Gaze(-128, -128)] {
        assert_eq!(refused(&mut looker, Input::Look(gaze)), Refusal::OutOfRange);
    }
}

#[test]
fn a_full_battery_goes_about_1200_metres_and_a_flat_one_does_not_end_the_dive() {
    let sea = Loaded::new(basin(100)).unwrap();
    let mut game = launch(&sea, afloat_at(&sea, Vec2::new(0.0, -700.0), 0.0));
    helm(&mut game, 4, 0, 0);
    until(&mut game, |seen| seen.vitals().battery.left == 0.0);
    near(game.seen().vehicle.position.z + 700.0, 1200, 60.0);
    assert!(game.take_events().contains(&Event::Vitals(Happened::Depleted(Gauge::Battery))));
    assert_eq!(game.seen().vitals().alert(Gauge::Battery), Level::Failure);
    assert_eq!(refused(&mut game, Input::Ping), Refusal::NoPower);
    until(&mut game, |seen| seen.vehicle.speed() == 0.0);
    until(&mut game, |seen| seen.report().is_some());
    assert_eq!(game.summary().figures["cause"], "oxygen");
    near(game.ticks(), 16 * 3600, 2.0);
}

#[test]
fn ramming_a_wreck_hurts_once_however_long_the_hull_is_pressed_to_it() {
    let mut game = start(pond());
    helm(&mut game, 4, 0, 0);
    run(&mut game, 1200);
    let hurt = |event: &&Event| matches!(event, Event::Vitals(Happened::HullDamaged(_)));
    assert_eq!(game.take_events().iter().filter(hurt).count(), 1);
    near(game.seen().vehicle.position.z, 29.0 - game.seen().rules.piloting.radius, 0.05);
}

#[track_caller]
fn assert_in_open_water(game: &Game, ship: &[Solid]) {
    let seen = game.seen();
    let (vehicle, site, figures) = (seen.vehicle, seen.scenery().site(), seen.rules.piloting);
    let sound = (vehicle.position + vehicle.velocity + vehicle.heading).is_finite()
        && vehicle.depth() >= figures.surface_depth
        && vehicle.position.xz().length() <= site.limit + 0.001
        && site.contact(vehicle.position, figures.radius - 0.03, ship).is_none();
    assert!(sound, "tick {}: {vehicle:?}", game.ticks());
}

#[test]
fn a_gap_that_narrows_stops_the_hull_and_lets_it_back_out() {
    let walls = "{ box: [1, 20, 60] }, at: [2.5, 0, 30], turn: [-3, 0, 0], mirror: true";
    let ramp = "{ box: [20, 1, 60] }, at: [0, -0.5, 30], turn: [0, -3, 0]";
    for part in [walls, ramp] {
        let trap = "trap:\n  paints: { a: { colour: 0 } }\n  parts:\n";
        let trap = format!("{trap}    - {{ shape: {part}, paint: a, solid: true }}\nblock:");
        let files = edited(pond(), "models/all.yaml", "block:", &trap);
        let mut game = start(set(files, "mission.yaml", "id: sought", "model", "trap"));
        helm(&mut game, 4, 0, 0);
        for _ in 0..3600 {
            game.tick();
            assert_in_open_water(&game, &[]);
        }
        assert!((40.0..80.0).contains(&game.seen().vehicle.position.z), "{part}");
        helm(&mut game, -4, 0, 0);
        until(&mut game, |seen| seen.vehicle.position.z < 30.0);
    }
}

/// A cramped, broken seabed with cliffs on its edge, for a hull that nothing hurts.
fn rocks(fast: bool) -> Loaded<Sea> {
    let mut files = set(pond(), "game.yaml", "\ncollisions:", "damage", "0");
    for (from, to) in [
        ("limit: 200", "limit: 100"),
        ("roughness: 0", "roughness: 30"),
        ("at: [0, 0]", "at: [0, 65]"),
        ("level, path: [[0, 0, 4.2]], width: 500", "canyon, path: [[0, 70, 40]], width: 28"),
        ("boulders: []", "boulders: [{ at: [0, 80], spread: 25, count: 60, radii: [0.01, 6] }]"),
    ] {
        files = edited(files, "site.yaml", from, to);
    }
    let files = set(files, "mission.yaml", "id: sought", "at", "[5, 60]");
    let mut files = set(files, "mission.yaml", "id: sought", "turn", "[20, 30, 40]");
    let extremes = [("speed", "10"), ("boost", "3"), ("vertical_speed", "10"), ("radius", "1")];
    for (key, value) in extremes.into_iter().chain([("inertia_seconds", "0.01")]).filter(|_| fast) {
        files = set(files, "game.yaml", "\npiloting:", key, value);
    }
    Loaded::new(files).unwrap()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 48,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn random_piloting_stays_in_open_water_and_never_sticks(seed: u64, world in 0..3) {
        let (mut random, rocks) = (Random::new(seed), rocks(world == 1));
        let mut game = launch(&rocks, Launch::default());
        if world == 2 {
            let wreck = random.pick(&shipped().site().wrecks).translation;
            game = launch(shipped(), afloat_at(shipped(), wreck.xz(), random.range(-3.0, 3.0)));
        }
        let (sea, pose) = (game.seen().scenery(), game.seen().ship.pose());
        let ship = Solid::of_model(sea.model(&sea.survey.ship.model), pose, None);
        helm(&mut game, 0, 0, -4);
        until(&mut game, |seen| seen.altitude().is_some_and(|it| it < 3.0));
        for _ in 0..300 {
            let input = Dive::random_input(&game.seen(), &mut random);
            let (before, ends) = (game.hash(), matches!(input, Input::Abandon | Input::Winch));
            if !ends && !matches!(input, Input::Eject(_)) && game.apply(input).is_err() {
                prop_assert_eq!(game.hash(), before);
            }
            for _ in 0..random.below(60) {
                game.tick();
                assert_in_open_water(&game, &ship);
            }
        }
        let from = game.seen().vehicle.position;
        let frees = [(0, 4), (-4, 0), (4, 0), (0, -4)].into_iter().any(|(thrust, vertical)| {
            helm(&mut game, thrust, 0, vertical);
            run(&mut game, 300);
            game.seen().vehicle.position.distance(from) > 1.0
        });
        prop_assert!(frees || !game.is_running(), "stuck at {from}");
    }
}
