//! What must stay true of the game's own content, however it is balanced.

use std::collections::BTreeSet;

use bastion_rules::content::{Armour, Arms, Army, Camp, DamageType, Unit};
use bastion_rules::{Battle, Input, Mode, Realm, Setup};
use quintette_sim::{Files, Loaded, Rules};

use crate::world::Game;

pub fn realm() -> Loaded<Realm> {
    Loaded::new(Files::embedded(Battle::CONTENT)).unwrap_or_else(|error| panic!("{error}"))
}

fn attackers<'a>(realm: &'a Realm, camp: &'a Camp) -> impl Iterator<Item = &'a Unit> {
    camp.sieges.iter().flat_map(|it| &it.waves).flatten().map(|group| &realm[group.unit])
}

#[test]
fn the_orcs_face_the_alliance_and_every_other_camp_the_horde() {
    let realm = realm();
    assert_eq!(realm.camps.len(), 5);
    for camp in &realm.camps {
        let army = if camp.id == "orcs" { Army::Alliance } else { Army::Horde };
        let mut game = Game::start(&realm, Setup::new(&camp.id, 1, Mode::Normal), 1).unwrap();
        game.send(Input::Call).until(|it| it.seen().enemies().count() > 0);
        assert_eq!(realm[game.enemy(0).unit].army, army, "{}", camp.id);
        assert!(attackers(&realm, camp).all(|unit| unit.army == army), "{}", camp.id);
    }
}

#[test]
fn there_are_twenty_lives_with_three_stars_at_eighteen_and_two_at_ten() {
    let laws = &realm().laws;
    assert_eq!((laws.lives, laws.refund), (20, 70));
    assert_eq!([18, 17, 10, 9].map(|lives| laws.stars(lives)), [3, 2, 2, 1]);
}

#[test]
fn every_type_of_damage_beats_every_other_against_some_armour() {
    let table = &realm().laws.table;
    for (one, other) in
        DamageType::ALL.into_iter().flat_map(|it| DamageType::ALL.map(|other| (it, other)))
    {
        let wins = |armour| table.percent(one, armour) > table.percent(other, armour);
        assert!(one == other || Armour::ALL.into_iter().any(wins), "{other:?} outdoes {one:?}");
    }
    let through_armour = |damage| table.percent(damage, Armour::Armoured);
    assert!(through_armour(DamageType::Physical) < through_armour(DamageType::Piercing));
}

#[test]
fn every_camp_meets_all_four_armours() {
    let realm = realm();
    for camp in &realm.camps {
        let met = BTreeSet::from_iter(attackers(&realm, camp).map(|unit| unit.armour.id()));
        assert_eq!(met.len(), Armour::ALL.len(), "{} meets only {met:?}", camp.id);
    }
}

#[test]
fn no_two_camps_share_an_economy() {
    let realm = realm();
    let economies = BTreeSet::from_iter(realm.camps.iter().map(|it| format!("{:?}", it.economy)));
    assert_eq!(economies.len(), realm.camps.len());
}

/// What `arms` do, whatever the amounts, the look and the type of damage.
fn mechanics(arms: &Arms) -> BTreeSet<String> {
    let (aura, patch) =
        (arms.aura.clone().unwrap_or_default(), arms.patch.clone().unwrap_or_default());
    let amounts = [
        arms.damage,
        arms.splash,
        arms.crit,
        arms.ambush,
        arms.ramp,
        arms.execute,
        arms.giant,
        arms.burst,
        arms.detects,
        aura.damage,
        aura.haste,
        aura.reach,
        patch.damage,
        patch.slow,
        arms.troop.reach,
        arms.troop.thorns,
    ];
    let counts = [arms.chain.into(), arms.income, arms.interest, arms.loot, arms.troop.toll];
    let switches = [arms.air, arms.pierce, arms.missiles() > 1, aura.enchant.is_some()];
    let keys =
        amounts.map(|it| it > 0.0).into_iter().chain(counts.map(|it| it > 0)).chain(switches);
    let keys = keys.enumerate().filter(|(_, on)| *on).map(|(place, _)| place.to_string());
    let effects = arms.effects.iter().map(|it| it.kind.id().to_owned());
    keys.chain(effects).chain([format!("{:?}", arms.weapon)]).collect()
}

#[test]
fn each_specialisation_has_a_mechanic_that_its_third_level_and_its_sibling_lack() {
    let realm = realm();
    let towers = Vec::from_iter(realm.camps.iter().flat_map(|camp| &camp.towers));
    assert_eq!(towers.len(), 20);
    for tower in towers {
        let [left, right] = tower.specialisations;
        for (branch, other) in [(left, right), (right, left)] {
            let known = &mechanics(&realm[tower.levels[2]]) | &mechanics(&realm[other]);
            let branch = &realm[branch];
            assert!(!mechanics(branch).is_subset(&known), "{} adds only numbers", branch.id);
        }
    }
}
