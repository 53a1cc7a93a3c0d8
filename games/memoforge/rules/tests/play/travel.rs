//! The way through the map.

use std::collections::BTreeSet;

use memoforge_rules::travel::{LOTS, Leads};

use crate::ADVENTURE;

#[test]
fn exactly_one_of_several_different_pointers_leads_to_each_room() {
    let mut right_ones = BTreeSet::new();
    for (index, room) in
        ADVENTURE.rooms.iter().enumerate().filter(|it| ADVENTURE.approach(it.0).is_some())
    {
        let signs = ADVENTURE.signs(index);
        let right =
            Vec::from_iter((0..signs.len()).filter(|it| signs[*it].leads == Leads::Lot(room.lot)));
        let codes = BTreeSet::from_iter(signs.iter().map(|it| &it.code));
        assert!(
            right.len() == 1 && codes.len() == signs.len() && signs.len() >= 3,
            "{}: {signs:?}",
            room.id
        );
        right_ones.insert((room.region, right[0]));
    }
    assert!(right_ones.len() >= 12, "the right pointer keeps to too few places: {right_ones:?}");
}

#[test]
fn no_two_lots_have_one_address() {
    for region in &ADVENTURE.regions {
        assert_eq!(BTreeSet::from_iter((0..LOTS).map(|lot| region.travel.plate(lot))).len(), LOTS);
    }
}

#[test]
fn mending_a_regions_path_opens_the_next_and_no_side_room_is_needed() {
    let mut solved = BTreeSet::new();
    for (index, room) in ADVENTURE.rooms.iter().enumerate().filter(|it| !it.1.branch) {
        let is_solved = |id: &str| solved.contains(id);
        let path = (0..ADVENTURE.rooms.len())
            .filter(|it| !ADVENTURE.rooms[*it].branch && !is_solved(&ADVENTURE.rooms[*it].id));
        assert_eq!(Vec::from_iter(path.filter(|it| ADVENTURE.is_open(*it, &is_solved))), [index]);
        let mended = (0..4)
            .map(|region| ADVENTURE.mended(region, &is_solved))
            .filter(|(done, all)| done == all)
            .count();
        assert_eq!(mended, room.region);
        solved.insert(&*room.id);
    }
}
