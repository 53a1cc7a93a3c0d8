//! Building, improving, aiming and selling, and what towers do for each other.

use bastion_rules::content::EffectKind;
use bastion_rules::{Aim, Event, Input, Refusal};
use quintette_sim::Outcome;

use crate::world::{World, count};

#[test]
fn a_tower_kills_an_enemy_in_range_and_gold_rises() {
    let mut game = World::against("health: 25").tower("weapon: bolt, range: 50, every: 1").fight();
    assert_eq!(count!(game.wait(2.0), Event::Fired { .. }), 0);
    assert_eq!(game.finish(), Outcome::Won);
    let seen = game.seen();
    assert_eq!((seen.gold(), seen.lives(), seen.kills()), (910, 20, 1));
    assert_eq!(count!(game, Event::Killed { gold: 10, .. }), 1);
    assert_eq!(game.tower(0).dealt, 25.0);
}

#[test]
fn armour_resists_physical_damage_but_not_piercing() {
    for (armour, kind, wound) in [
        ("armoured", "physical", 4),
        ("armoured", "piercing", 10),
        ("armoured", "magic", 15),
        ("warded", "magic", 2),
    ] {
        let world = World::against(&format!("armour: {armour}")).tower(&format!("type: {kind}"));
        assert_eq!(world.fight().wait(1.0).wounds(), [wound], "{kind} on {armour}");
    }
}

#[test]
fn a_flyer_is_not_touched_by_a_tower_that_aims_only_at_the_ground() {
    let flyer = World::against("armour: flying");
    for weapon in ["bolt", "lob", "beam", "pulse"] {
        for (air, wound) in [(false, 0), (true, 10)] {
            let tower = format!("weapon: {weapon}, air: {air}, splash: 40");
            assert_eq!(flyer.clone().tower(&tower).fight().wait(2.0).wounds(), [wound], "{tower}");
        }
    }
    let mut game = flyer.unit("").wave(&["b"]).tower("splash: 40").advanced(0.5);
    assert_eq!(game.send(Input::Call).build(0, 0).wait(1.0).wounds(), [0, 10]);
}

#[test]
fn a_tower_is_upgraded_twice_then_specialised_either_way() {
    for (branch, gold, wounds) in [(0, 580, [40, 0, 0, 0]), (1, 480, [20, 20, 0, 0])] {
        let mut game = World::column("").tower("").advanced(4.0);
        let (upgrade, specialise) =
            (Input::Upgrade { slot: 0 }, Input::Specialise { slot: 0, branch });
        assert_eq!(game.build(0, 0).send(upgrade).refusal(specialise), Refusal::NotOffered);
        assert_eq!(game.send(upgrade).refusal(upgrade), Refusal::NotOffered);
        assert_eq!(Vec::from_iter(game.seen().offers(0).iter().map(|it| it.cost)), [200, 300]);
        assert_eq!(game.send(specialise).refusal(specialise), Refusal::NotOffered);
        assert_eq!((game.seen().gold(), game.tower(0).level), (gold, 4));
        assert_eq!(game.wait(0.5).wounds(), wounds);
    }
}

#[test]
fn selling_pays_seventy_per_cent_of_everything_invested_and_frees_the_slot() {
    let mut game = World::against("").start();
    game.build(0, 0).send(Input::Upgrade { slot: 0 }).send(Input::Sell { slot: 0 });
    assert_eq!(game.seen().gold(), 1000 - 150 + 105);
    assert_eq!(game.events.last(), Some(&Event::Sold { slot: 0, gold: 105 }));
    assert_eq!(game.build(0, 0).tower(0).level, 1);
}

#[test]
fn an_impossible_order_is_refused_with_its_reason_and_changes_nothing() {
    let mut game = World::against("").tower("weapon: pulse").siege("gold: 130").fight();
    for (input, refusal) in [
        (Input::Build { slot: 9, tower: 0 }, Refusal::NoSlot),
        (Input::Build { slot: 0, tower: 0 }, Refusal::Taken),
        (Input::Build { slot: 1, tower: 9 }, Refusal::NotOffered),
        (Input::Build { slot: 1, tower: 0 }, Refusal::Gold(70)),
        (Input::Upgrade { slot: 0 }, Refusal::Gold(20)),
        (Input::Upgrade { slot: 1 }, Refusal::Empty),
        (Input::Sell { slot: 1 }, Refusal::Empty),
        (Input::Clear { slot: 1 }, Refusal::NotOffered),
        (Input::Clear { slot: 4 }, Refusal::Gold(10)),
        (Input::Aim { slot: 0, aim: Aim::Last }, Refusal::NotOffered),
        (Input::Rally { slot: 0, at: [100, 100] }, Refusal::NotOffered),
        (Input::Hero { at: [i16::MIN, 0] }, Refusal::OutOfReach),
        (Input::Power { at: [0, i16::MAX] }, Refusal::OutOfReach),
    ] {
        assert_eq!(game.refusal(input), refusal, "{input:?}");
    }
}

#[test]
fn each_aim_picks_its_own_enemy() {
    let world = World::default().unit("").unit("health: 2000").tower("");
    let world = world.wave(&["a", "b, at: 1", "a, at: 2", "a, at: 4"]);
    for (aim, place) in [(Aim::First, 0), (Aim::Strongest, 1), (Aim::Nearest, 2), (Aim::Last, 3)] {
        let mut game = world.advanced(7.0);
        game.build(0, 0).send(Input::Aim { slot: 0, aim }).wait(0.5);
        assert_eq!(game.wounds().iter().position(|it| *it > 0), Some(place), "{aim:?}");
    }
}

#[test]
fn a_ledge_lengthens_the_range() {
    for (slot, wound) in [(0, 0), (3, 10)] {
        let mut game = World::against("").tower("range: 40").advanced(1.0);
        assert_eq!(game.build(slot, 0).wait(1.0).wounds(), [wound]);
    }
}

#[test]
fn rubble_must_be_paid_for_once_before_building() {
    let mut game = World::against("").start();
    assert_eq!(game.refusal(Input::Build { slot: 4, tower: 0 }), Refusal::Buried);
    assert_eq!((game.seen().rubble(4), game.seen().offers(4).len()), (Some(40), 0));
    game.send(Input::Clear { slot: 4 }).build(4, 0).send(Input::Sell { slot: 4 });
    assert_eq!((game.seen().rubble(4), game.seen().gold()), (None, 1000 - 40 - 30));
}

#[test]
fn the_strongest_aura_in_range_applies_until_its_tower_is_sold() {
    let aura =
        |range, damage| format!("weapon: none, range: {range}, aura: {{ damage: {damage} }}");
    let world = World::against("").tower("every: 1").tower(&aura(40, 50));
    let mut game = world.tower(&aura(40, 900)).tower(&aura(70, 20)).fight();
    assert_eq!(game.wait(0.5).wounds(), [15]);
    assert_eq!(game.send(Input::Sell { slot: 1 }).wait(1.0).wounds(), [15 + 12]);
}

#[test]
fn haste_shortens_the_reload_by_all_that_it_says() {
    for tower in ["every: 0.4", "weapon: troop, every: 0.4, troop: { reach: 600 }"] {
        let world = World::against("armour: flying").tower(&format!("air: true, {tower}"));
        let mut game = world.tower("weapon: none, aura: { haste: 85 }").fight();
        assert_eq!(count!(game.wait(13.0), Event::Fired { .. }), 60, "{tower}");
    }
}

#[test]
fn an_aura_lends_reach_and_an_enchantment() {
    let aura = "weapon: none, aura: { reach: 100, enchant: { kind: slow, power: 50, seconds: 9 } }";
    let mut game = World::against("").tower("range: 60").tower(aura).fight();
    assert!(game.wait(0.5).enemy(0).has(EffectKind::Slow));
}

#[test]
fn the_stealthy_show_only_footprints_until_detected_and_hide_again_afterwards() {
    let world = World::against("stealth: true").tower("").tower("weapon: none, detects: 40");
    let mut game = world.fight();
    game.wait(4.0);
    assert_eq!((game.seen().enemies().count(), game.seen().footprints().count()), (0, 1));
    assert_eq!(game.tower(0).dealt, 0.0);
    assert_eq!(game.wait(2.5).wounds(), [10]);
    assert_eq!(game.wait(4.0).seen().enemies().count(), 0);
}

#[test]
fn splash_finds_the_stealthy_but_a_chain_does_not() {
    let world = World::against("").unit("stealth: true").wave(&["b"]);
    for (tower, dealt) in [("splash: 30", 20.0), ("chain: 1", 10.0)] {
        let mut game = world.clone().tower(tower).advanced(0.5);
        game.send(Input::Call).wait(0.1).build(0, 0).wait(0.5);
        assert_eq!(game.tower(0).dealt, dealt, "{tower}");
    }
}

#[test]
fn what_a_sold_tower_left_behind_is_not_credited_to_the_next_one() {
    let burn = "effects: [{ kind: burn, power: 100, seconds: 9 }]";
    for tower in [format!("burst: 50, {burn}"), "weapon: bolt, damage: 100".to_owned()] {
        let world = World::default().unit("health: 100").wave(&["a, count: 2, gap: 0"]);
        let mut game = world.tower(&tower).tower("weapon: none").fight();
        game.wait(0.1).send(Input::Sell { slot: 0 }).build(0, 1).wait(2.0);
        assert_eq!((game.seen().kills(), game.tower(0).dealt), (1, 0.0), "{tower}");
    }
}
