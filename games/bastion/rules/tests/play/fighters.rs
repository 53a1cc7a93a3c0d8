//! Soldiers and walls.

use bastion_rules::{Event, Input, Point, Refusal};

use crate::world::{Game, TROOP, World, assert_near, count};

const SOLDIER: &str = "health: 100, pace: 50";
const WALL: &str = "health: 100";

fn guarded(world: World, troop: &str) -> Game {
    world.tower(&format!("{TROOP}, troop: {{ {troop} }}")).fight()
}

fn held(game: &Game) -> usize {
    game.seen().enemies().filter(|it| it.is_held()).count()
}

/// A lone `unit` at the moment that it is stopped.
fn duel(unit: &str, troop: &str) -> Game {
    let mut game = guarded(World::against(unit), troop);
    game.until(|it| held(it) == 1);
    game
}

#[test]
fn a_soldier_stops_an_enemy_and_they_trade_blows() {
    let mut game = duel("damage: 20", "health: 100, pace: 50, shield: 25");
    assert_eq!(game.pace(0), 0);
    assert_near(game.wait(2.0).wounds()[0] as f32, 35.0, 5.0);
    assert_eq!(game.seen().fighters()[1].health, 100.0 - 3.0 * 15.0);
    assert_eq!(game.tower(0).dealt, 10.0 * count!(game, Event::Clash) as f32);
}

#[test]
fn a_troop_stops_as_many_as_its_count_and_its_holds_allow() {
    for (troop, stopped) in [("pace: 50", 1), ("pace: 50, count: 2", 2), ("holds: 3", 3)] {
        assert_eq!(held(guarded(World::column(""), troop).wait(12.0)), stopped, "{troop}");
    }
}

#[test]
fn flyers_and_the_unseen_pass_and_only_a_wall_stops_a_trampler() {
    for (unit, troop, stopped) in [
        ("armour: flying", WALL, false),
        ("stealth: true", SOLDIER, false),
        ("tramples: true", SOLDIER, false),
        ("tramples: true", WALL, true),
    ] {
        let mut game = guarded(World::against(unit), troop);
        assert_eq!(game.wait(21.0).seen().lives() == 20, stopped, "{unit} against {troop}");
    }
}

#[test]
fn a_fallen_soldier_lets_go_and_comes_back_whole() {
    let mut game = duel("damage: 100", "health: 100, pace: 50, respawn: 3");
    game.until(|it| count!(it, Event::Fell { .. }) == 1);
    assert_eq!(held(&game), 0);
    assert_near(game.until(|it| it.seen().fighters()[1].is_up()), 3.0, 0.05);
    assert_eq!(game.seen().fighters()[1].health, 100.0);
}

#[test]
fn an_enemy_pushes_through_when_its_patience_ends_and_the_soldier_mends() {
    let mut game = duel("damage: 1", SOLDIER);
    assert_near(game.until(|it| held(it) == 0), 30.0, 0.05);
    assert_eq!((game.seen().fighters()[1].health, game.pace(0)), (70.0, 20));
    assert_eq!(game.wait(9.0).seen().fighters()[1].health, 100.0);
}

#[test]
fn an_enemy_out_of_patience_is_never_stopped_again() {
    let mut game = guarded(World::against("").laws("patience: 0"), WALL);
    game.wait(1.0).until(|it| held(it) == 1 || it.enemy(0).along > 200.0);
    assert_eq!(held(&game), 0);
}

#[test]
fn a_frightened_enemy_breaks_away_from_whoever_holds_it() {
    let world = World::against("").power("effects: [{ kind: fear, seconds: 2 }]");
    let mut game = guarded(world, WALL);
    assert_eq!(held(game.wait(6.0)), 1);
    assert_eq!(game.send(Input::Power { at: [100, 100] }).pace(0), -20);
}

#[test]
fn the_stealthy_stay_in_sight_while_held() {
    let world = World::against("stealth: true").power("effects: [{ kind: mark, seconds: 1 }]");
    let mut game = guarded(world, WALL);
    assert_eq!(held(game.wait(4.0).send(Input::Power { at: [100, 100] }).wait(9.0)), 1);
}

#[test]
fn selling_frees_whoever_the_soldiers_held() {
    let mut game = duel("", SOLDIER);
    assert_eq!(game.send(Input::Sell { slot: 0 }).pace(0), 20);
    assert_eq!(game.seen().fighters().len(), 1);
}

#[test]
fn soldiers_and_walls_move_to_a_rally_point_on_the_road_near_their_slot() {
    for troop in [SOLDIER, WALL] {
        let mut game = duel("", troop);
        assert_eq!(game.tower(0).rally, Point::new(100.0, 100.0));
        for at in [[220, 100], [100, 160]] {
            assert_eq!(game.refusal(Input::Rally { slot: 0, at }), Refusal::OutOfReach);
        }
        assert_eq!(held(game.send(Input::Rally { slot: 0, at: [150, 110] })), 0);
        assert_eq!(game.tower(0).rally, Point::new(150.0, 100.0));
        game.until(|it| held(it) == 1);
        assert_near(game.enemy(0).at.x, 140.0, 20.0);
        assert_eq!(game.send(Input::Upgrade { slot: 0 }).seen().fighters()[1].post.x, 150.0);
    }
}

#[test]
fn each_wall_of_a_troop_stands_at_its_own_post() {
    let game = guarded(World::against(""), "count: 3");
    assert!(game.seen().fighters().iter().all(|it| it.at == it.post));
}

#[test]
fn soldiers_and_attackers_with_reach_shoot_from_afar() {
    let archers = format!("{TROOP}, air: true, troop: {{ health: 100, pace: 50, reach: 80 }}");
    let mut game = World::against("armour: flying, reach: 80, damage: 7").tower(&archers).fight();
    assert_eq!((game.wait(2.0).wounds(), game.seen().fighters()[1].health), (vec![10], 93.0));
    assert_eq!(count!(game, Event::Arrow { .. }), 1);
}

#[test]
fn a_soldiers_charge_counts_on_the_first_blow_only() {
    let mut game = World::against("").tower(&format!("{TROOP}, ambush: 300")).fight();
    game.until(|it| count!(it, Event::Clash) == 2);
    assert_eq!(game.wounds(), [40 + 10]);
}

#[test]
fn thorns_kill_a_striker_and_it_does_not_grow_back() {
    let regrows = "trick: { kind: regrow, every: 0.1, power: 1 }";
    // Its blow falls on the tick of its trick at one of these speeds or another.
    for speed in 20..32 {
        let mut game = duel(&format!("speed: {speed}, {regrows}"), "health: 100, thorns: 5000");
        assert_eq!(game.wait(0.6).seen().kills(), 1, "at {speed}");
    }
}

#[test]
fn a_toll_is_paid_once_by_each_enemy_however_the_wall_moves() {
    let mut game = duel("", "toll: 4");
    game.send(Input::Rally { slot: 0, at: [140, 100] }).until(|it| held(it) == 1);
    assert_eq!((game.seen().gold(), game.tower(0).earned), (904, 4));
}
