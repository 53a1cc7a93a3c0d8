//! What each trick does.

use bastion_rules::Event;
use bastion_rules::content::{Armour, EffectKind};

use crate::world::{TROOP, World, assert_near, count};

fn trick(keys: &str) -> String {
    format!("trick: {{ kind: {keys} }}")
}

/// A trickster, a follower close behind, and another out of its range.
fn escorted(keys: &str) -> World {
    World::default().unit(&trick(keys)).unit("").wave(&["a", "b, at: 0.5", "b, at: 3"])
}

#[test]
fn a_burrower_is_out_of_reach_until_it_comes_up_further_on() {
    let mut game = World::against(&trick("burrow, every: 4, power: 100")).advanced(4.1);
    assert_eq!(game.build(0, 0).wait(1.7).wounds(), [0]);
    assert_eq!(game.wait(0.4).wounds(), [10]);
    assert_near(game.enemy(0).along, 80.0 + 100.0, 5.0);
}

#[test]
fn a_blink_jumps_ahead_and_sheds_effects_but_stops_short_of_the_gate() {
    let world = World::against(&trick("blink, every: 2, power: 250"));
    let mut game = world.tower("effects: [{ kind: slow, power: 50, seconds: 60 }]").fight();
    assert_near(game.wait(2.0).enemy(0).along, 270.0, 1.0);
    assert!(!game.enemy(0).has(EffectKind::Slow));
    assert_near(game.wait(2.0).enemy(0).remaining, 60.0, 1.0);
    assert_near(game.wait(2.0).enemy(0).remaining, 20.0, 1.0);
}

#[test]
fn a_healer_mends_the_others_in_range_up_to_their_full_health() {
    let world = escorted("heal, every: 4, range: 30, power: 7").tower("weapon: pulse");
    let mut game = world.advanced(3.5);
    assert_eq!(game.build(0, 0).wait(1.0).wounds(), [10, 3, 10]);
    assert_eq!(game.wait(4.0).enemy(1).health, 1000.0);
}

#[test]
fn a_frenzy_hastens_the_others_in_range_and_a_gallop_its_leader_too() {
    for (kind, paces) in [("frenzy", [20, 30, 20]), ("gallop", [30, 30, 20])] {
        let world = escorted(&format!("{kind}, every: 4, range: 30, power: 50, seconds: 2"));
        assert_eq!([0, 1, 2].map(|place| world.advanced(4.1).pace(place)), paces, "{kind}");
    }
}

#[test]
fn a_gallop_breaks_through_a_wall() {
    let wall = format!("{TROOP}, troop: {{ health: 100 }}");
    let mut game = World::against(&trick("gallop, every: 7, seconds: 3")).tower(&wall).fight();
    assert!(game.wait(6.5).enemy(0).is_held());
    assert_eq!(game.wait(0.6).pace(0), 20);
}

#[test]
fn a_hurler_stuns_the_dearest_tower_in_range_for_a_while() {
    let world = World::against(&trick("hurl, every: 5, range: 60, seconds: 2"));
    let towers = ["every: 0.5", "every: 0.5, cost: 200", "every: 0.5, cost: 300"];
    let mut game = towers.into_iter().fold(world, World::tower).fight();
    game.wait(8.9);
    assert_eq!([0, 1, 2].map(|slot| game.tower(slot).dealt), [180.0, 140.0, 180.0]);
}

#[test]
fn regrowth_heals_unless_it_burns() {
    for (effects, wound) in [("", 4), ("{ kind: burn, seconds: 9 }", 10)] {
        let world = World::against(&trick("regrow, every: 1, power: 3"));
        let mut game = world.tower(&format!("effects: [{effects}]")).fight();
        assert_eq!(game.wait(2.5).wounds(), [wound]);
    }
}

#[test]
fn a_summoner_calls_followers_and_its_wave_lasts_until_they_are_gone() {
    let world = World::default().unit("").unit(&trick("summon, every: 15, unit: a, count: 3"));
    let mut game = world.wave(&["b"]).advanced(15.5);
    assert_eq!(game.seen().enemies().count(), 4);
    assert!(game.enemy(1).along < game.enemy(0).along);
    game.until(|it| count!(it, Event::WaveBeaten { .. }) == 1);
    assert_eq!(game.seen().lives(), 16);
}

#[test]
fn a_thief_takes_no_more_than_there_is_and_drops_it_all_on_falling() {
    let world = World::against(&trick("steal, every: 1, power: 15")).siege("gold: 40");
    let mut game = world.tower("cost: 0, damage: 1000").advanced(5.0);
    assert_eq!((game.seen().gold(), count!(game, Event::Robbed { .. })), (0, 3));
    assert_eq!(game.build(0, 0).wait(0.1).seen().gold(), 40 + 10);
}

#[test]
fn a_shifter_swaps_its_armour_back_and_forth() {
    let mut game =
        World::against(&format!("armour: armoured, {}", trick("shift, every: 2"))).advanced(1.0);
    assert_eq!(
        [(); 2].map(|()| game.wait(2.0).enemy(0).armour),
        [Armour::Warded, Armour::Armoured]
    );
}

#[test]
fn a_stun_or_a_cage_stops_tricks_and_a_root_does_not() {
    for (kind, tricks) in [("stun", 0), ("cage", 0), ("root", 3)] {
        let world = World::against(&trick("shift, every: 1"));
        let mut game = world.tower(&format!("effects: [{{ kind: {kind}, seconds: 9 }}]")).fight();
        game.wait(3.5);
        assert_eq!(count!(game, Event::Trick { .. }), tricks, "{kind}");
    }
}
