//! Each way in which gold comes.

use bastion_rules::{Event, Input, PAYDAY, Refusal};

use crate::world::{World, count};

const SLAYER: &str = "cost: 0, weapon: pulse, every: 0.1, damage: 1000";

/// The gold gained by the end of the battle.
fn gain(world: World) -> u32 {
    let mut game = world.fight();
    let before = game.seen().gold();
    game.finish();
    game.seen().gold() - before
}

#[test]
fn calling_a_wave_early_pays_for_each_second_saved() {
    let world = World::column("").wave(&["a"]).laws("pause: 20").economy("early: 3");
    let mut game = world.advanced(1.0);
    assert_eq!(game.seen().gold(), 1000, "the first wave is in no hurry");
    assert_eq!(game.refusal(Input::Call), Refusal::NoWave);
    assert_eq!(game.wait(7.1).seen().call_bonus(), Some(45));
    assert_eq!(game.send(Input::Call).seen().gold(), 1045);
    assert_eq!(game.events.last(), Some(&Event::WaveStarted { number: 2, bonus: 45 }));
    assert_eq!(gain(world), 0);
}

#[test]
fn a_camp_gets_its_share_of_bounties_with_no_fraction_lost() {
    for (share, gold) in [(100, 12), (75, 9), (125, 15)] {
        let world = World::column("bounty: 3").economy(&format!("bounty: {share}"));
        assert_eq!(gain(world.tower(SLAYER)), gold);
    }
}

#[test]
fn each_wave_pays_its_bonus_once_even_when_two_end_together() {
    let world = World::against("bounty: 0").wave(&["a"]).economy("wave_bonus: 25").tower(SLAYER);
    let mut game = world.advanced(1.0);
    game.send(Input::Call).wait(1.0).build(0, 0).finish();
    assert_eq!((game.seen().gold(), count!(game, Event::WaveBeaten { .. })), (1050, 2));
}

#[test]
fn interest_is_paid_on_the_purse_up_to_a_cap_for_the_camp_and_for_each_tower() {
    for (camp, tower, gold) in [(2, 0, 20), (9, 0, 40), (0, 3, 30), (9, 9, 80)] {
        let world = World::against("").economy(&format!("interest: {camp}, interest_cap: 40"));
        assert_eq!(gain(world.tower(&format!("cost: 0, interest: {tower}"))), gold);
    }
}

#[test]
fn income_flows_only_during_waves() {
    let mut game =
        World::against("speed: 19").wave(&["a"]).tower("weapon: none, income: 7").start();
    assert_eq!(game.build(0, 0).wait(60.0).seen().gold(), 900);
    assert_eq!(game.send(Input::Call).wait(PAYDAY).seen().gold(), 907);
    assert_eq!(game.wait(90.0).seen().gold(), 900 + 4 * 7);
    assert_eq!((game.seen().wave(), game.tower(0).earned), (1, 4 * 7));
}

#[test]
fn the_best_looter_in_range_adds_to_a_bounty_and_is_credited_with_it() {
    let looter = |loot, range| format!("cost: 0, weapon: none, loot: {loot}, range: {range}");
    let world = World::column("bounty: 3").tower(SLAYER).tower(&looter(50, 600));
    let mut game = world.tower(&looter(20, 600)).tower(&looter(900, 20)).fight();
    game.finish();
    assert_eq!(game.seen().gold(), 1000 + 12 + 6);
    assert_eq!([1, 2, 3].map(|slot| game.tower(slot).earned), [6, 0, 0]);
}
