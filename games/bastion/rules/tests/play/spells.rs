//! The hero, the hero's skill and the camp's power.

use bastion_rules::content::EffectKind;
use bastion_rules::{Event, Input, Point, Refusal};

use crate::world::{Game, World, assert_near, count};

const POWER: Input = Input::Power { at: [100, 100] };
/// A hero who does not step out to meet anyone.
const STANDING: &str = "troop: { health: 100 }";

/// A battle whose hero already stands in the wave's way.
fn posted(world: &World) -> Game {
    let mut game = world.start();
    game.send(Input::Hero { at: [100, 100] }).wait(3.0).send(Input::Call);
    game
}

#[test]
fn the_hero_walks_to_the_roadside_nearest_to_an_order() {
    let mut game = World::against("").start();
    game.send(Input::Hero { at: [100, 200] });
    assert_near(game.until(|it| it.seen().hero().at == Point::new(100.0, 110.0)), 1.5, 0.1);
}

#[test]
fn the_hero_grows_with_the_damage_dealt() {
    let mut game = posted(&World::against("").hero("damage: 50"));
    game.until(|it| count!(it, Event::Clash) == 3);
    assert_eq!((game.wounds(), game.seen().hero_damage()), (vec![50 + 50 + 75], 175.0));
    assert_eq!((game.seen().hero_level(), game.seen().hero().health), (2, 150.0));
    assert_eq!(count!(game, Event::HeroLevel { level: 2 }), 1);
    assert_eq!(game.send(Input::Skill).wounds(), [175 + 15]);
}

#[test]
fn the_hero_detects_the_stealthy() {
    assert!(
        posted(&World::against("stealth: true").hero("detects: 40")).wait(6.0).enemy(0).is_held()
    );
}

#[test]
fn a_fallen_hero_takes_no_orders_and_no_health_from_a_level_until_back() {
    let burning = "damage: 1, effects: [{ kind: burn, power: 30, seconds: 9 }]";
    let mut game = posted(&World::against("damage: 100").hero(burning));
    game.until(|it| !it.seen().hero().is_up());
    assert_eq!(game.refusal(Input::Skill), Refusal::HeroDown);
    assert_eq!(game.refusal(Input::Hero { at: [200, 100] }), Refusal::HeroDown);
    assert_eq!((game.wait(9.0).seen().hero_level(), game.seen().hero().health), (2, 0.0));
    assert_eq!(game.wait(1.0).seen().hero().health, 150.0);
}

#[test]
fn the_skill_strikes_around_the_hero_and_trains_it() {
    let mut game = posted(&World::column("").hero(STANDING));
    assert_eq!(game.wait(5.0).send(Input::Skill).wounds(), [10, 10, 0, 0]);
    assert_eq!(game.seen().hero_damage(), 20.0);
}

#[test]
fn the_skill_is_not_wasted_with_nobody_in_reach() {
    let mut game = posted(&World::against("").hero(STANDING));
    assert_eq!(game.wait(0.1).refusal(Input::Skill), Refusal::NoTarget);
    assert_eq!(game.wait(5.0).send(Input::Skill).wounds(), [10]);
}

#[test]
fn the_skill_and_the_power_each_recharge_by_themselves() {
    let mut game = World::against("").skill("range: 400").power("recharge: 15").start();
    game.send(Input::Call).wait(1.0).send(Input::Skill).send(POWER).wait(9.9);
    assert_eq!(game.refusal(Input::Skill), Refusal::Recharging);
    assert_eq!(game.wait(0.1).send(Input::Skill).refusal(POWER), Refusal::Recharging);
    assert_near(game.seen().power_wait(), 5.0, 0.01);
    assert_eq!(count!(game.wait(5.0).send(POWER), Event::Cast { .. }), 4);
}

#[test]
fn a_pulsing_power_strikes_where_it_is_aimed_and_can_hold() {
    let mut game = World::column("").power("effects: [{ kind: root, seconds: 3 }]").advanced(5.0);
    assert_eq!(game.send(POWER).wounds(), [10, 10, 0, 0]);
    assert_eq!((game.pace(0), game.seen().hero_damage()), (0, 0.0));
}

#[test]
fn a_raining_power_drops_all_its_missiles_around_its_aim() {
    let mut game = World::against("").power("weapon: lob, targets: 8, splash: 80").advanced(4.0);
    assert_eq!((game.send(POWER).wounds(), game.wait(2.0).wounds()), (vec![0], vec![80]));
    let aim = Point::new(100.0, 100.0);
    assert_eq!(count!(game, Event::Impact { at, .. } if at.is_within(30.0, aim)), 8);
    assert_eq!(count!(game, Event::Impact { at, .. } if at == aim), 1);
}

#[test]
fn a_stampede_hits_each_enemy_on_its_stretch_of_road_once() {
    let mut game = World::column("").power("weapon: stampede, range: 60, splash: 8").advanced(5.0);
    assert_eq!(game.send(POWER).wait(2.0).wounds(), [10, 10, 10, 0]);
    assert!(game.seen().stampedes().is_empty());
}

#[test]
fn called_soldiers_fight_and_then_go_home() {
    let troop = "weapon: troop, every: 1, troop: { count: 3, lasts: 4 },
        effects: [{ kind: root, seconds: 9 }]";
    for order in [POWER, Input::Skill] {
        let mut game = posted(&World::against("").hero(STANDING).power(troop).skill(troop));
        game.wait(3.0).send(order).wait(1.6);
        assert!(game.enemy(0).has(EffectKind::Root), "{order:?}");
        assert_near(game.until(|it| it.seen().fighters().len() == 1), 2.4, 0.05);
    }
}

#[test]
fn called_soldiers_relieve_those_called_before() {
    let troop = "weapon: troop, every: 1, recharge: 1, troop: { count: 3, lasts: 600 }";
    let mut game = World::against("").power(troop).start();
    assert_eq!(game.send(POWER).wait(1.0).send(POWER).wait(0.1).seen().fighters().len(), 1 + 3);
}
