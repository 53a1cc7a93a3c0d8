//! Content that is refused, and what the refusal says.

use bastion_rules::Realm;
use quintette_sim::{ContentError, Loaded};

use crate::world::{TROOP, World};

/// The world's refusal, and the text of the line that it names.
#[track_caller]
fn refusal(world: &World) -> (ContentError, String) {
    let files = world.files();
    let error = Loaded::<Realm>::new(files.clone()).err().expect("a refusal");
    let line = files.get(&error.file).unwrap().lines().nth(error.line.unwrap() as usize - 1);
    let line = line.unwrap().to_owned();
    (error, line)
}

#[test]
fn a_bad_key_is_named_with_its_file_and_line() {
    let world = || World::against("");
    for (world, file, key, cause) in [
        (World::against("helth: 3"), "units.yaml", "helth", "unknown field"),
        (World::against("speed: 0"), "units.yaml", "speed", "from 4 to 200, not 0"),
        (World::against("bounty: 1.5"), "units.yaml", "bounty", "a whole number"),
        (World::against("armour: thick"), "units.yaml", "armour", "armoured"),
        (world().laws("refund: 101"), "game.yaml", "refund", "from 0 to 100"),
        (world().laws("diminish: 100"), "game.yaml", "diminish", "from 1 to 95"),
        (world().laws("two_stars: 19"), "game.yaml", "two_stars", "three_stars"),
        (world().tower("damage: -1"), "camps/camp.yaml", "damage", "not -1"),
        (world().tower("range: far"), "camps/camp.yaml", "range", "a number"),
        (world().tower("troop: { respawn: 0 }"), "camps/camp.yaml", "troop", "`respawn`"),
        (world().tower("troop: [200, 0]"), "camps/camp.yaml", "troop", "cannot be a list"),
        (world().tower("effects: [[stun, 0, 9999]]"), "camps/camp.yaml", "effects", "a list"),
        (world().economy("interest: 5"), "camps/camp.yaml", "interest", "`interest_cap`"),
        (world().wave(&["a, count: 0"]), "waves/camp.yaml", "count", "from 1 to 1000"),
        (world().wave(&["a, road: 3"]), "waves/camp.yaml", "road", "from 1 to 2"),
        (world().map("slots: []"), "maps/map.yaml", "slots", "1 to 32"),
    ] {
        let (error, line) = refusal(&world);
        assert_eq!(error.file, file, "{error}");
        assert!(line.contains(key) && error.message.contains(cause), "{error}: {line}");
        assert!(error.message.contains(key) || key == "troop", "{error}");
    }
}

#[test]
fn content_that_could_not_work_is_refused_with_its_cause() {
    let world = || World::against("");
    let summoner = |keys| format!("trick: {{ kind: summon, every: 1, {keys} }}");
    for (world, cause) in [
        (world().wave(&["z"]), "has no `z`"),
        (World::against("army: alliance"), "not in the army"),
        (world().unit("id: a"), "used twice"),
        (world().unit(&summoner("unit: b, count: 1")), "listed above"),
        (world().unit(&summoner("unit: a")), "`count`"),
        (world().tower("weapon: lob"), "`splash`"),
        (world().tower("range: 0"), "`range`"),
        (world().tower("weapon: stampede"), "`weapon` must be one of"),
        (world().power("weapon: troop"), "`every`"),
        (world().map("gate: [399, 100]"), "end at the `gate`"),
        (world().map("gate: [900, 100]"), "outside the world"),
        (world().map("slots: [{ at: [100, 200] }]"), "of a road"),
        (world().map("slots: [{ at: [100, 130] }, { at: [110, 130] }]"), "apart"),
    ] {
        let (error, _) = refusal(&world);
        assert!(error.message.contains(cause), "{error} does not say: {cause}");
    }
}

#[test]
fn a_camp_must_have_an_answer_to_each_armour_to_flight_and_to_stealth() {
    let (grounded, archers) = (format!("{TROOP}, air: true"), "air: true, troop: { reach: 50 }");
    for (unit, lacking, answer, cause) in [
        ("armour: armoured", "", "type: piercing", "armoured enemies"),
        ("armour: warded", "type: magic", "", "warded enemies"),
        ("trick: { kind: shift, every: 9 }", "type: magic", "type: siege", "warded enemies"),
        ("armour: flying", "", "air: true", "flying enemies"),
        ("armour: flying", "weapon: trap, air: true", "air: true", "flying enemies"),
        ("armour: flying", &grounded, &format!("{TROOP}, {archers}"), "flying enemies"),
        ("stealth: true", "", "detects: 50", "`detects`"),
    ] {
        let mut world = World::against(unit).tower(lacking);
        world.bare = true;
        let (error, _) = refusal(&world);
        assert!(error.file == "waves/camp.yaml" && error.message.contains(cause), "{error}");
        world.tower(answer).load();
    }
}

#[test]
fn a_camp_must_answer_whoever_is_summoned_too() {
    let summoner = "trick: { kind: summon, every: 9, unit: a, count: 1 }";
    let mut world = World::default().unit("stealth: true").unit(summoner).wave(&["b"]).tower("");
    world.bare = true;
    assert!(refusal(&world).0.message.contains("meets `a`"));
}
