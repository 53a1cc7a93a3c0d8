//! What holds whatever the player does.

use bastion_rules::content::EffectKind;
use bastion_rules::{Battle, Input, Realm, Setup};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use quintette_sim::{Loaded, Random, Rules};

use crate::shipped;
use crate::world::{Game, World};

/// Sends a random order twice a second until the battle ends, which it must within two hours.
fn play_at_random(content: &Loaded<Realm>, setup: Setup, seed: u64) -> Game {
    let (mut game, mut random) = (Game::start(content, setup, seed).unwrap(), Random::new(seed));
    for _ in 0..2 * 7200 {
        if game.session.outcome().is_some() {
            return game;
        }
        let input = Battle::random_input(&game.seen(), &mut random);
        game.session.apply(input).ok();
        game.wait(0.5).events.clear();
        let is_sound = |health: f32, full| (0.0..=full).contains(&health);
        assert!(game.seen().enemies().all(|it| is_sound(it.health, it.full_health)));
        assert!(game.seen().fighters().iter().all(|it| is_sound(it.health, it.full_health)));
    }
    panic!("the battle never ended: {:?}", game.session.summary());
}

#[test]
fn every_shipped_battle_ends_under_random_play() {
    let realm = shipped::realm();
    for (seed, (name, setup)) in (0..).zip(Battle::scenarios(&realm)) {
        assert!(play_at_random(&realm, setup, seed).seen().wave() > 0, "{name}");
    }
}

fn effects() -> impl Strategy<Value = String> {
    let effect = (prop::sample::select(&EffectKind::ALL[..]), 0..200, 0..20).prop_map(
        |(kind, power, seconds)| {
            format!("{{ kind: {}, power: {power}, seconds: {seconds} }}", kind.id())
        },
    );
    prop::collection::vec(effect, 0..4).prop_map(|it| format!("effects: [{}]", it.join(", ")))
}

/// A tower that attacks without pause and holds for all it is worth.
fn jailer() -> impl Strategy<Value = String> {
    let weapons = prop::sample::select(&["bolt", "lob", "beam", "pulse", "trap", "troop"][..]);
    let troop = "count: 3, health: 9000, respawn: 0.1, holds: 40";
    (weapons, effects(), 0..2).prop_map(move |(weapon, effects, pace)| {
        let troop = format!("troop: {{ {troop}, pace: {} }}", pace * 50);
        format!("cost: 1, weapon: {weapon}, every: 0.1, damage: 0, splash: 30, {effects}, {troop}")
    })
}

fn trickster() -> impl Strategy<Value = String> {
    let kinds = [
        "burrow", "heal", "frenzy", "hurl", "regrow", "summon", "steal", "gallop", "shift", "blink",
    ];
    (prop::sample::select(kinds.to_vec()), 0..300).prop_map(|(kind, power)| {
        let keys = "every: 9, range: 99, seconds: 3, unit: a, count: 1";
        format!("health: 100000, damage: 50, trick: {{ kind: {kind}, power: {power}, {keys} }}")
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 32,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_wave_ends_whatever_holds_it_back(
        towers in prop::collection::vec(jailer(), 1..5),
        unit in trickster(),
        power in effects(),
        seed: u64,
    ) {
        let world = World::column("health: 100000").unit(&unit).wave(&["b, count: 3"]);
        let world = towers.iter().fold(world, |world, tower| world.tower(tower));
        let content = world.laws("lives: 9000").power(&power).load();
        let game = play_at_random(&content, Battle::scenarios(&content).remove(0).1, seed);
        prop_assert_eq!((game.seen().wave(), game.seen().is_under_attack()), (2, false));
    }

    #[test]
    fn gold_never_appears_from_buying_and_selling(cost in 0..300, refund in 0..=100, seed: u64) {
        let tower = format!("cost: {cost}, income: 9, interest: 9");
        let world = World::against("").tower(&tower).laws(&format!("refund: {refund}"));
        let (mut game, mut random) = (world.economy("interest_cap: 99").start(), Random::new(seed));
        let mut worth = game.seen().gold();
        for _ in 0..400 {
            let input = Battle::random_input(&game.seen(), &mut random);
            if input != Input::Call && game.session.apply(input).is_ok() {
                let seen = game.wait(1.0).seen();
                let now = seen.gold() + seen.towers().map(|(_, it)| it.invested).sum::<u32>();
                prop_assert!(now <= worth, "{input:?} made {worth} into {now}");
                worth = now;
            }
        }
    }
}
