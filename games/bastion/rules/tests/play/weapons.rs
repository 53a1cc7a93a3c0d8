//! Each weapon, and each key that changes what a hit does.

use bastion_rules::content::EffectKind;
use bastion_rules::{Aim, Event, Input};

use crate::world::{Game, World, assert_near, count};

/// A second after `tower` is built beside a column whose head is at [100, 100].
fn volley(tower: &str) -> Game {
    let mut game = World::column("").tower(tower).advanced(5.0);
    game.build(0, 0).wait(1.0);
    game
}

#[test]
fn a_beam_hits_at_once_and_missiles_after_their_flight() {
    for (weapon, seconds) in [("beam", 0.05), ("bolt", 0.55), ("lob, splash: 1", 0.8)] {
        let mut game = World::against("").tower(&format!("weapon: {weapon}")).fight();
        assert_near(game.until(|it| it.wounds() == [10]), seconds, 0.1);
    }
}

#[test]
fn a_hit_spreads_as_its_keys_say() {
    for (tower, wounds) in [
        ("", [10, 0, 0, 0]),
        ("splash: 30", [10, 10, 0, 0]),
        ("targets: 3", [10, 10, 10, 0]),
        ("weapon: bolt, targets: 9", [10, 10, 10, 10]),
        ("weapon: lob, splash: 1, targets: 6", [20, 20, 10, 10]),
        ("damage: 64, chain: 2", [64, 48, 36, 0]),
        ("weapon: pulse, range: 61", [10, 10, 10, 0]),
    ] {
        assert_eq!(volley(tower).wounds(), wounds, "{tower}");
    }
}

#[test]
fn one_hit_strikes_each_enemy_once_even_with_splash_chain_and_pierce_together() {
    // Bosses keep to the middle of the road, and from this slot a bolt flies along it.
    let world = World::column("boss: true, speed: 15").map("slots: [{ at: [300, 100] }]");
    let tower = "weapon: bolt, damage: 64, splash: 20, chain: 1, pierce: true,
        effects: [{ kind: stun, seconds: 2 }]";
    let mut game = world.laws("boss_resolve: 100").tower(tower).advanced(5.0);
    // Each stun lasts half as long as the last, which shows how many there have been.
    for (wounds, seconds) in [([64, 64, 48, 64], 2.0), ([128, 128, 96, 128], 1.0)] {
        game.build(0, 0).until(|it| it.enemy(0).has(EffectKind::Stun));
        assert_eq!(game.wounds(), wounds);
        assert!(game.wait(seconds - 0.1).seen().enemies().all(|it| it.has(EffectKind::Stun)));
        assert!(!game.wait(0.1).seen().enemies().any(|it| it.has(EffectKind::Stun)));
        game.send(Input::Sell { slot: 0 });
    }
}

#[test]
fn a_piercing_bolt_goes_on_through_its_line_and_no_wider() {
    let bolt = "weapon: bolt, pierce: true";
    let world = World::column("boss: true").map("slots: [{ at: [300, 100] }]").tower(bolt);
    assert_eq!(world.advanced(5.0).build(0, 0).wait(1.5).wounds()[..3], [10, 10, 10]);
    assert_eq!(volley(bolt).wounds(), [10, 0, 0, 0]);
}

#[test]
fn a_scattered_lob_sometimes_misses() {
    let mut game =
        World::against("").tower("weapon: lob, every: 0.2, splash: 10, scatter: 20").fight();
    let share =
        game.wait(15.0).wounds()[0] as f32 / 10.0 / count!(game, Event::Impact { .. }) as f32;
    assert_near(share, 0.25, 0.15);
}

#[test]
fn a_trap_springs_under_walkers_at_its_rally_point_and_must_reset() {
    let world = World::column("").tower("weapon: trap, range: 60, every: 1.9");
    assert_eq!(world.fight().wait(7.2).wounds(), [10, 0, 10, 0]);
    let mut game = world.fight();
    game.send(Input::Rally { slot: 0, at: [140, 100] });
    game.until(|it| it.wounds().first() == Some(&10));
    assert_near(game.enemy(0).at.x, 140.0, 9.0);
    let mut game = World::against("armour: flying").tower("weapon: trap, air: true").fight();
    assert_eq!(game.wait(9.0).wounds(), [0]);
}

#[test]
fn critical_hits_come_as_often_as_their_chance_and_multiply_the_damage() {
    let mut game = World::against("").tower("every: 0.1, damage: 1, crit: 25").fight();
    game.wait(18.0);
    let (shots, critical) =
        (count!(game, Event::Fired { .. }), count!(game, Event::Critical { .. }));
    assert_eq!(game.wounds(), [(shots + critical) as u32]);
    assert_near(critical as f32 / shots as f32, 0.25, 0.1);
}

#[test]
fn only_a_plain_bolt_can_be_dodged() {
    for (weapon, wound) in
        [("bolt", 0), ("bolt, type: magic", 10), ("bolt, splash: 5", 10), ("beam", 10)]
    {
        let mut game = World::against("dodge: 100").tower(&format!("weapon: {weapon}")).fight();
        assert_eq!(game.wait(1.0).wounds(), [wound], "{weapon}");
        assert_eq!(count!(game, Event::Dodged { .. }), usize::from(wound == 0));
    }
}

#[test]
fn an_ambush_counts_once_for_each_enemy_however_the_aim_changes() {
    let mut game = volley("every: 1.01, ambush: 200");
    for aim in [Aim::Last, Aim::First, Aim::Last] {
        game.send(Input::Aim { slot: 0, aim }).wait(1.0);
    }
    assert_eq!(game.wounds(), [40, 0, 0, 40]);
}

#[test]
fn a_ramp_grows_for_ten_hits_and_starts_again_on_another_enemy() {
    let mut game = volley("every: 1, ramp: 10");
    assert_eq!(game.wait(12.0).wounds()[0], (10..=20).sum::<u32>() + 2 * 20);
    assert_eq!(game.send(Input::Aim { slot: 0, aim: Aim::Last }).wait(1.0).wounds()[3], 10);
}

#[test]
fn an_execution_finishes_the_weakened_but_never_a_boss() {
    for (unit, damage, kills) in [("", 790, 0), ("", 810, 1), ("boss: true", 990, 0)] {
        let mut game =
            World::against(unit).tower(&format!("damage: {damage}, execute: 20")).fight();
        assert_eq!(game.wait(0.5).seen().kills(), kills, "{unit} {damage}");
    }
}

#[test]
fn a_giant_slayer_takes_a_share_of_health_and_less_from_a_boss() {
    for (unit, wound) in [("", 210), ("boss: true", 60)] {
        assert_eq!(World::against(unit).tower("giant: 20").fight().wait(0.5).wounds(), [wound]);
    }
}

#[test]
fn a_victim_bursts_on_its_neighbours_to_the_towers_credit() {
    let world = World::default().unit("").wave(&["a, count: 2, gap: 0.5", "a, at: 3"]);
    let mut game = world.tower("damage: 1000, burst: 50").advanced(4.0);
    assert_eq!(game.build(0, 0).wait(0.5).wounds(), [50, 0]);
    assert_eq!(game.tower(0).dealt, 1050.0);
}

#[test]
fn a_patch_hurts_and_slows_walkers_while_it_lasts() {
    for weapon in ["beam", "pulse"] {
        let patch = "patch: { radius: 200, lasts: 3, damage: 8, slow: 50 }";
        let world = World::default().unit("").unit("armour: flying").wave(&["a", "b, at: 0.1"]);
        let mut game = world.tower(&format!("weapon: {weapon}, damage: 0, {patch}")).fight();
        assert_eq!((game.wait(0.5).pace(0), game.pace(1)), (10, 20));
        assert_eq!((game.wait(1.5).pace(0), game.wounds()), (20, vec![24, 0]));
        assert!(game.seen().patches().is_empty());
    }
}

#[test]
fn patches_neither_stack_nor_pile_up_nor_outlast_their_tower() {
    for (radius, patches) in [(500, 1), (0, 128)] {
        let tower = format!("every: 0.1, damage: 0, patch: {{ radius: {radius}, lasts: 600 }}");
        let mut game = World::against("").tower(&tower).fight();
        assert_eq!(game.wait(15.0).seen().patches().len(), patches);
        assert!(game.send(Input::Sell { slot: 0 }).seen().patches().is_empty());
    }
}
