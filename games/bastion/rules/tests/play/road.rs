//! Waves, the way to the gate, the ground, and how a battle ends.

use bastion_rules::{Event, Input, Mode, Point, Refusal};
use quintette_sim::Outcome;

use crate::world::{TROOP, World, assert_near, count};

#[test]
fn an_enemy_follows_the_road_and_takes_a_life_at_the_gate() {
    let bent = "roads: [[[400, 260], [400, 100]], [[0, 40], [100, 40], [100, 100], [400, 100]]],
        slots: [{ at: [200, 130] }]";
    let mut game = World::against("").map(bent).fight();
    for (seconds, x, y) in [(2.5, 50.0, 40.0), (4.0, 100.0, 77.0), (10.0, 285.0, 100.0)] {
        assert_near(game.wait(seconds).enemy(0).at.distance(Point::new(x, y)), 0.0, 8.0);
    }
    assert_eq!(game.seen().lives(), 20);
    assert_eq!(game.finish(), Outcome::Won);
    assert_eq!((game.seen().lives(), game.seen().gold()), (19, 1000));
    assert_eq!(count!(game, Event::Leaked { .. }), 1);
}

#[test]
fn a_flyer_takes_its_own_route_and_a_group_shares_the_roads() {
    let world = World::default().map("flights: [[[0, 20], [400, 100]]]");
    let world = world.unit("armour: flying").unit("");
    let game = world.wave(&["a, road: 1", "b, count: 4, gap: 0, road: null"]).advanced(1.0);
    let mut rows = Vec::from_iter(game.seen().enemies().map(|it| (it.at.y / 70.0) as u8));
    rows.sort_unstable();
    assert_eq!(rows, [0, 1, 1, 3, 3]);
}

#[test]
fn stars_follow_the_lives_left() {
    for (lost, stars) in [(2, 3), (3, 2), (10, 2), (11, 1), (19, 1)] {
        let mut game = World::against(&format!("lives: {lost}, speed: 200")).fight();
        assert_eq!(game.seen().stars(), 0);
        assert_eq!((game.finish(), game.seen().stars()), (Outcome::Won, stars), "{lost} lost");
    }
}

#[test]
fn defeat_comes_at_zero_lives_or_fewer_even_with_the_last_enemy() {
    for lives in ["lives: 20", "lives: 21"] {
        let mut game = World::against(lives).economy("wave_bonus: 5").fight();
        assert_eq!(game.finish(), Outcome::Lost);
        assert_eq!((game.seen().lives(), game.seen().stars(), game.seen().gold()), (0, 0, 1000));
        assert_eq!(game.refusal(Input::Build { slot: 0, tower: 0 }), Refusal::Over);
    }
}

#[test]
fn waves_come_by_themselves_and_are_announced() {
    let mut game = World::column("").unit("").wave(&["b"]).laws("opening: 5, pause: 2").start();
    assert_near(game.until(|it| it.seen().wave() == 1), 5.0, 0.05);
    assert_eq!(game.seen().countdown(), None);
    assert_eq!(game.seen().next_wave().map(|it| it[0].unit), game.seen().realm().unit_named("b"));
    assert_near(game.until(|it| it.seen().wave() == 2), 3.0 + 2.0, 0.05);
    assert_eq!(game.wait(1.0).seen().next_wave(), None);
    assert_eq!(game.refusal(Input::Call), Refusal::NoWave);
    assert_eq!(count!(game, Event::Met { .. }), 2);
}

#[test]
fn mud_slows_and_ice_speeds_only_walkers() {
    for (kind, unit, pace) in [("mud", "", 10), ("ice", "", 40), ("mud", "armour: flying", 20)] {
        let zone = |kind| format!("{{ kind: {kind}, at: [100, 100], radius: 40 }}");
        let zones = format!("zones: [{}, {}]", zone("vent"), zone(kind));
        let mut game = World::against(unit).map(&zones).advanced(1.0);
        assert_eq!(game.pace(0), 20);
        assert_eq!(game.wait(1.2).pace(0), pace, "{kind} {unit}");
    }
}

#[test]
fn vents_erupt_in_turn_on_walkers_and_soldiers_but_only_during_waves() {
    let vents = "zones: [{ kind: vent, at: [300, 30], radius: 9 },
        { kind: vent, at: [90, 100], radius: 30 }]";
    let world = World::default().unit("").unit("armour: flying").wave(&["a", "b, at: 0.1"]);
    let world = world.map(vents).tower(&format!("{TROOP}, troop: {{ health: 100 }}"));
    assert!(world.start().wait(9.0).events.is_empty());
    let mut game = world.fight();
    let (at, wait) = game.wait(1.0).seen().next_eruption().unwrap();
    assert_eq!((at, wait.round()), (Point::new(90.0, 100.0), 3.0));
    assert_eq!(game.wait(3.0).wounds(), [40, 0]);
    assert_eq!(game.seen().fighters()[1].health, 60.0);
    assert_eq!(count!(game.wait(4.0), Event::Eruption { at } if at.y == 30.0), 1);
}

#[test]
fn hard_mode_toughens_attackers_by_the_game_or_the_map() {
    for (siege, health) in [("", 1500.0), ("hard_health: 200", 2000.0)] {
        let mut game = World::against("").siege(siege).start_in(Mode::Hard);
        assert_eq!(game.send(Input::Call).wait(0.1).enemy(0).health, health);
    }
}

#[test]
fn endless_mode_repeats_the_last_waves_ever_tougher() {
    let mut game = World::against("").unit("health: 100").wave(&["b"]).start_in(Mode::Endless);
    for (place, health) in [1000.0, 100.0, 1100.0, 121.0, 1331.0].into_iter().enumerate() {
        assert_near(game.send(Input::Call).wait(0.1).enemy(place).health, health, 0.01);
    }
    assert_eq!(game.wait(30.0).session.outcome(), None);
}

#[test]
fn a_huge_wave_waits_its_turn_and_still_comes_whole() {
    let mut game = World::default()
        .unit("speed: 200")
        .laws("lives: 5000")
        .wave(&["a, count: 1000, gap: 0"; 3])
        .advanced(0.1);
    assert_eq!(game.seen().enemies().count(), 2000);
    assert_eq!((game.finish(), game.seen().lives()), (Outcome::Won, 2000));
}

#[test]
fn the_slowest_walker_in_the_deepest_mud_still_advances() {
    let mud = "zones: [{ kind: mud, at: [0, 100], radius: 99 }]";
    let world = World::against("speed: 4").laws("mud: 10, slowest: 95").map(mud);
    let mut game = world.tower("effects: [{ kind: slow, power: 100, seconds: 600 }]").fight();
    assert_eq!(game.wait(1.0).pace(0), 1);
}
