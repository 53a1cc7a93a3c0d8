//! What lingers on an enemy after a hit.

use bastion_rules::Input;
use bastion_rules::content::EffectKind;

use crate::world::{World, assert_near};

/// A tower that deals nothing but one effect.
fn inflicting(kind: &str, power: u32, seconds: f32) -> String {
    format!("damage: 0, effects: [{{ kind: {kind}, power: {power}, seconds: {seconds} }}]")
}

#[test]
fn each_effect_sets_the_pace_for_its_duration_and_then_stops() {
    for (kind, power, pace) in [
        ("slow", 25, 15),
        ("slow", 100, 4),
        ("stun", 0, 0),
        ("root", 0, 0),
        ("cage", 0, 0),
        ("fear", 0, -20),
        ("haste", 50, 30),
    ] {
        let mut game = World::against("").tower(&inflicting(kind, power, 2.0)).advanced(5.0);
        game.build(0, 0).wait(0.05);
        assert_eq!([(); 3].map(|()| game.pace(0)), [pace, pace, 20], "{kind} {power}");
    }
}

#[test]
fn a_burn_is_fire_and_a_cage_ignores_armour_and_both_stop_in_time() {
    for (kind, wound) in [("burn", 30), ("cage", 60)] {
        let mut game = World::against("armour: armoured").tower(&inflicting(kind, 20, 3.0)).fight();
        assert_eq!(game.wait(1.55).wounds(), [wound / 2]);
        assert_eq!(game.wait(5.0).wounds(), [wound]);
        assert_near(game.tower(0).dealt, wound as f32, 0.01);
    }
}

#[test]
fn a_weak_slow_never_prolongs_a_strong_one() {
    let weak = format!("every: 0.5, {}", inflicting("slow", 25, 5.0));
    let mut game = World::against("").tower(&inflicting("slow", 75, 2.0)).tower(&weak).fight();
    game.wait(0.05);
    assert_eq!([(); 4].map(|()| game.pace(0)), [5, 5, 15, 15]);
}

#[test]
fn burns_do_not_add_up_and_the_strongest_gets_the_credit() {
    let world = World::against("").tower(&inflicting("burn", 10, 5.0));
    let mut game = world.tower(&inflicting("burn", 30, 2.0)).fight();
    assert_eq!(game.wait(6.0).wounds(), [2 * 30 + 3 * 10]);
    assert_near(game.tower(1).dealt, 60.0, 0.1);
}

#[test]
fn sundered_armour_stops_less_and_a_mark_adds_damage() {
    for (kind, wound) in [("sunder", 70), ("mark", 60)] {
        let world = World::against("armour: armoured").tower(&inflicting(kind, 50, 9.0));
        let mut game = world.tower("damage: 100").advanced(1.0);
        assert_eq!(game.build(0, 0).wait(0.5).build(1, 1).wait(0.5).wounds(), [wound], "{kind}");
    }
}

#[test]
fn a_marked_enemy_cannot_hide() {
    let tower = format!("weapon: pulse, {}", inflicting("mark", 0, 4.0));
    let mut game = World::against("stealth: true").tower(&tower).fight();
    assert_eq!(game.wait(3.0).seen().enemies().count(), 1);
    assert_eq!(game.wait(3.0).seen().enemies().count(), 0);
}

#[test]
fn fear_stun_root_and_cage_diminish_to_nothing_and_a_boss_starts_hardened() {
    for kind in EffectKind::ALL.into_iter().filter(|it| it.diminishes()) {
        let tower = format!("every: 3, {}", inflicting(kind.id(), 0, 2.0));
        for (unit, expected) in [("", [120, 60, 30, 15, 0]), ("boss: true", [48, 24, 12, 0, 0])] {
            let mut game = World::against(unit).tower(&tower).advanced(4.0);
            game.build(0, 0);
            let mut ticks_held =
                || (0..180).filter(|_| game.wait(1.0 / 60.0).enemy(0).has(kind)).count();
            assert_eq!([(); 5].map(|()| ticks_held()), expected, "{kind:?} {unit}");
        }
    }
}

#[test]
fn a_tower_that_holds_prefers_whoever_is_still_free() {
    let tower = format!("every: 0.2, {}", inflicting("root", 0, 9.0));
    let mut game = World::column("").tower(&tower).advanced(4.0);
    assert!(game.build(0, 0).wait(1.0).seen().enemies().all(|it| it.has(EffectKind::Root)));
}

#[test]
fn selling_frees_a_towers_own_captives_even_from_a_missile_in_flight() {
    for kind in ["root", "cage"] {
        let tower = format!("weapon: bolt, {}", inflicting(kind, 5, 60.0));
        for (seconds, slot, pace) in [(1.0, 0, 20), (0.1, 0, 20), (1.0, 1, 0)] {
            let mut game = World::against("").tower(&tower).tower("weapon: none").fight();
            game.wait(seconds).send(Input::Sell { slot }).wait(1.0);
            assert_eq!(game.pace(0), pace, "{kind}, slot {slot} sold after {seconds}");
        }
    }
}
