//! The shape of the thirty wave lists.

use std::collections::BTreeSet;

use bastion_rules::content::{Army, Camp, Siege, UnitId, Wave};

use crate::REALM;

/// Each battle's name, camp, map number and waves.
fn sieges() -> impl Iterator<Item = (String, &'static Camp, usize, &'static Siege)> {
    REALM.camps.iter().flat_map(|camp| {
        let numbered = (1..).zip(&camp.sieges);
        numbered.map(move |(map, siege)| (format!("{}/{map}", camp.id), camp, map, siege))
    })
}

fn units(waves: &[Wave]) -> BTreeSet<UnitId> {
    waves.iter().flatten().map(|group| group.unit).collect()
}

fn health(wave: &Wave) -> f32 {
    wave.iter().map(|group| REALM[group.unit].health * f32::from(group.count)).sum()
}

#[test]
fn battles_grow_from_ten_waves_to_fifteen() {
    assert_eq!(sieges().count(), 30);
    for (name, _, map, siege) in sieges() {
        assert_eq!(siege.waves.len(), 9 + map, "{name}");
    }
}

#[test]
fn no_two_lists_share_their_sequence_of_units() {
    let sequence = |siege: &Siege| Vec::from_iter(siege.waves.chunks(1).map(units));
    let mut met = BTreeSet::new();
    for (name, _, _, siege) in sieges() {
        assert!(met.insert(sequence(siege)), "{name}");
    }
}

#[test]
fn every_wave_arrives_over_ten_to_thirty_five_seconds() {
    for (name, _, _, siege) in sieges() {
        for (number, wave) in (1..).zip(&siege.waves) {
            let ends = wave.iter().map(|group| group.at + group.gap * f32::from(group.count - 1));
            let seconds = ends.fold(0.0, f32::max).round();
            assert!((10.0..=35.0).contains(&seconds), "{name}, wave {number}: {seconds}");
        }
    }
}

#[test]
fn the_last_wave_is_the_heaviest() {
    for (name, _, _, siege) in sieges() {
        let (last, others) = siege.waves.split_last().unwrap();
        assert!(others.iter().all(|wave| health(wave) < health(last)), "{name}");
    }
}

#[test]
fn bosses_come_in_the_last_wave_of_maps_two_four_and_six() {
    for (name, camp, map, siege) in sieges() {
        let bosses = |waves| {
            let bosses = units(waves).into_iter().map(|id| &REALM[id]).filter(|unit| unit.boss);
            Vec::from_iter(bosses.map(|unit| &*unit.id))
        };
        let expected = match camp.enemy {
            Army::Horde => ["", "troll", "", "elder-troll", "", "warlord"],
            Army::Alliance => ["", "mayor", "", "marshal", "rune-king", "elf-queen"],
        };
        let (before, last) = siege.waves.split_at(siege.waves.len() - 1);
        assert_eq!(
            (&*bosses(before).concat(), &*bosses(last).concat()),
            ("", expected[map - 1]),
            "{name}"
        );
    }
}

#[test]
fn every_camp_meets_every_unit_of_its_enemy_on_the_map_that_introduces_it() {
    let horde = [
        "grunt goblin iron-orc",
        "bat warg-rider troll",
        "shaman stalker",
        "ram elder-troll",
        "",
        "warlord",
    ];
    let alliance = [
        "militia elf-archer shield-dwarf",
        "rider eagle mayor",
        "scout blade-dancer miner",
        "mounted-archer charger marshal",
        "rune-bearer rune-king",
        "elf-queen",
    ];
    for camp in &REALM.camps {
        let newcomers = if camp.enemy == Army::Horde { horde } else { alliance };
        let mut met = BTreeSet::new();
        for (siege, names) in camp.sieges.iter().zip(newcomers) {
            let expected = names.split_whitespace().map(|id| REALM.unit_named(id).unwrap());
            assert_eq!(&units(&siege.waves) - &met, expected.collect(), "{}: {names}", camp.id);
            met.extend(units(&siege.waves));
        }
        let army = REALM.unit_ids().filter(|id| REALM[*id].army == camp.enemy);
        assert_eq!(met, army.collect(), "{}", camp.id);
    }
}
