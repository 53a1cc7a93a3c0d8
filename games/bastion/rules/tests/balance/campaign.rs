//! Who wins which battle, with each of five seeds.

use std::collections::BTreeSet;

use bastion_rules::{Battle, Mode, Setup, bot};
use quintette_sim::{Bot, Outcome, Rules, TICKS_PER_SECOND};

use crate::plain::Plain;
use crate::{REALM, SEEDS, finish, setups};

type Player = Box<dyn Bot<Battle>>;

fn policy(name: &str) -> impl Fn() -> Player {
    || bot::named(name).unwrap()
}

fn play(setup: &Setup, mut player: Player, seed: u64) -> Battle {
    let mut battle = Battle::start(REALM.clone(), setup, seed).unwrap();
    finish(&mut battle, &mut *player);
    battle
}

/// Plays each of `setups` with every seed, and names all the battles that do not end as they should.
#[track_caller]
fn expect(
    setups: &[Setup],
    player: impl Fn() -> Player,
    mut ends_well: impl FnMut(&Battle) -> bool,
) {
    let mut misses = Vec::new();
    for (setup, seed) in setups.iter().flat_map(|setup| SEEDS.map(move |seed| (setup, seed))) {
        let battle = play(setup, player(), seed);
        if !ends_well(&battle) {
            let (name, seen) = (Battle::scenario_name(setup), battle.seen());
            misses.push(format!(
                "{name}, seed {seed}: {} lives, wave {}",
                seen.lives(),
                seen.wave()
            ));
        }
    }
    assert!(misses.is_empty(), "{misses:#?}");
}

fn is_won(battle: &Battle) -> bool {
    battle.outcome() == Some(Outcome::Won)
}

fn is_lost(battle: &Battle) -> bool {
    battle.outcome() == Some(Outcome::Lost)
}

fn both_modes(maps: std::ops::RangeInclusive<u8>) -> Vec<Setup> {
    [setups(maps.clone(), Mode::Normal), setups(maps, Mode::Hard)].concat()
}

#[test]
fn best_earns_three_stars_on_every_normal_map() {
    expect(&setups(1..=6, Mode::Normal), policy("best"), |battle| battle.seen().stars() == 3);
}

#[test]
fn best_wins_every_hard_map_but_bleeds_in_half_of_them() {
    let (hard, mut costly) = (setups(1..=6, Mode::Hard), 0);
    expect(&hard, policy("best"), |battle| {
        costly += usize::from(battle.seen().lives() < REALM.laws.lives);
        is_won(battle)
    });
    assert!(costly * 2 >= hard.len() * SEEDS.count(), "only {costly} battles cost a life");
}

#[test]
fn best_builds_all_twenty_towers_across_its_wins() {
    let kinds = REALM.camps.iter().flat_map(|camp| &camp.towers);
    let mut unused: BTreeSet<&str> = kinds.map(|kind| &*kind.id).collect();
    assert_eq!(unused.len(), 20);
    for battle in both_modes(1..=6).iter().map(|it| play(it, policy("best")(), 1)).filter(is_won) {
        let figures = battle.figures();
        unused.retain(|id| !figures["built"].as_array().unwrap().contains(&(*id).into()));
    }
    assert!(unused.is_empty(), "{unused:?}");
}

#[test]
fn best_affords_several_specialisations_on_later_maps_but_never_all() {
    expect(&setups(4..=6, Mode::Normal), policy("best"), |battle| {
        let seen = battle.seen();
        let specialised = seen.towers().filter(|(_, tower)| tower.level == 4).count();
        (2..=seen.map().slots.len() * 3 / 4).contains(&specialised)
    });
}

#[test]
fn best_falls_some_waves_into_the_endless_mode() {
    for setup in setups(1..=6, Mode::Endless) {
        let battle = play(&setup, policy("best")(), 1);
        let listed = battle.seen().camp().sieges[usize::from(setup.map) - 1].waves.len();
        let (name, wave) = (Battle::scenario_name(&setup), battle.seen().wave().into());
        assert!(is_lost(&battle) && (listed + 3..listed + 40).contains(&wave), "{name}: {wave}");
    }
}

#[test]
fn idle_loses_every_battle() {
    expect(&both_modes(1..=6), policy("idle"), is_lost);
}

#[test]
fn naive_wins_the_first_map_on_normal() {
    expect(&setups(1..=1, Mode::Normal), policy("naive"), is_won);
}

#[test]
fn naive_loses_the_last_three_maps() {
    expect(&both_modes(4..=6), policy("naive"), is_lost);
}

#[test]
fn no_single_kind_of_tower_wins_the_last_three_maps_on_hard() {
    for kind in 0..4 {
        expect(
            &setups(4..=6, Mode::Hard),
            || bot::one_tower(kind),
            |battle| {
                let built = &battle.figures()["built"];
                let own = &battle.seen().camp().towers[usize::from(kind)].id;
                is_lost(battle) && built.as_array().unwrap().iter().all(|id| id == own)
            },
        );
    }
}

#[test]
fn a_plain_mix_earns_three_stars_on_the_first_map() {
    expect(&setups(1..=1, Mode::Normal), || Box::new(Plain), |battle| battle.seen().stars() == 3);
}

#[test]
fn a_plain_mix_wins_four_maps_in_five_to_ten_minutes_each() {
    expect(
        &setups(1..=4, Mode::Normal),
        || Box::new(Plain),
        |battle| is_won(battle) && (300..=600).contains(&(battle.seen().now() / TICKS_PER_SECOND)),
    );
}
