//! The built-in rooms.

use memoforge_machine::{Content, Id};
use memoforge_rules::bricks::Kind;
use memoforge_rules::{Input, Place, Scenery, Setup, Workshop};
use quintette_sim::{Outcome, Session};

use crate::{ADVENTURE, finish, measures, mistake, program, room, run};

#[test]
fn there_are_sixty_rooms_in_four_regions_with_repairs_and_challenges_among_them() {
    let sceneries = Vec::from_iter(ADVENTURE.regions.iter().map(|it| it.scenery));
    assert_eq!(sceneries, [Scenery::Stack, Scenery::Strings, Scenery::Heap, Scenery::Lists]);
    let rooms = &ADVENTURE.rooms;
    assert_eq!(rooms.len(), 60);
    assert!(rooms.iter().filter(|it| it.repair).count() >= 10);
    assert!(rooms.iter().filter(|it| !it.repair && it.bench.constraints.is_some()).count() >= 8);
    for id in [
        "stack/swap",
        "strings/strlen",
        "heap/strdup",
        "heap/strjoin",
        "lists/push-front",
        "lists/reverse",
        "lists/remove-if",
        "lists/merge",
    ] {
        assert!(!room(id).branch, "{id}");
    }
    for id in [
        "stack/sort",
        "strings/strlcpy",
        "strings/atoi",
        "strings/putnbr",
        "heap/split",
        "lists/sort",
    ] {
        assert!(room(id).branch, "{id}");
    }
    assert!(
        room("strings/putnbr").bench.cases.iter().any(|it| format!("{it:?}").contains("INT_MIN"))
    );
    assert!(room("stack/swap-in-place").bench.constraints.as_ref().unwrap().no_variable);
    assert_eq!(
        room("stack/two-instructions").bench.constraints.as_ref().unwrap().instructions,
        Some(2)
    );
}

#[test]
fn every_stored_solution_wins_and_each_threshold_is_the_best_of_them() {
    for room in &ADVENTURE.rooms {
        let scores = room.solutions.iter().map(|it| measures(&run(&room.id, it)).expect(&room.id));
        assert_eq!(scores.reduce(|a, b| a.best_with(b)), Some(room.medals), "{}", room.id);
        let bricks = room.solutions[0].iter().filter(|it| it.kind != Kind::End).count();
        assert!(bricks <= 25 && room.bench.cases.len() >= 3, "{}", room.id);
    }
}

#[test]
fn every_room_rejects_its_plausible_wrong_programs_for_the_reason_that_their_hint_gives() {
    for room in &ADVENTURE.rooms {
        assert!(!room.wrong.is_empty(), "{}", room.id);
        for wrong in &room.wrong {
            let mut session = run(&room.id, &wrong.bricks);
            assert_eq!(
                (session.outcome(), session.seen().hint),
                (Some(Outcome::Lost), None),
                "{}",
                room.id
            );
            finish(&mut session, Input::Run);
            assert_eq!(
                session.seen().hint,
                Some(Some(&*wrong.mistake)),
                "{}: {}",
                room.id,
                mistake(&session)
            );
        }
    }
}

#[test]
fn no_room_is_won_by_the_bricks_that_it_opens_with() {
    for room in &ADVENTURE.rooms {
        assert_eq!(run(&room.id, &room.bench.start).outcome(), Some(Outcome::Lost), "{}", room.id);
    }
}

#[test]
fn every_room_has_inputs_whose_targets_differ() {
    for room in &ADVENTURE.rooms {
        let targets = &room.bench.targets;
        let differs = |it: &memoforge_rules::content::Target| {
            it.goal != targets[0].goal || it.output != targets[0].output
        };
        assert!(targets.iter().any(differs), "{}", room.id);
    }
}

#[test]
fn writing_the_first_target_as_constants_wins_no_room() {
    let mut tried = 0;
    for room in ADVENTURE.rooms.iter().filter(|it| it.bench.function.is_none()) {
        let variables = room.bench.targets[0]
            .goal
            .shelves
            .iter()
            .filter(|it| matches!(it.id, Id::Local { .. }));
        let cells = variables.flat_map(|shelf| shelf.cells.iter().map(move |cell| (shelf, cell)));
        let lines = cells.filter_map(|(shelf, cell)| match cell.content {
            Content::Number(number) => Some(format!("{}{} = {number};\n", shelf.name, cell.path)),
            _ => None,
        });
        let outcome = mistake(&run(&room.id, &program(&String::from_iter(lines))));
        assert!(!outcome.is_empty(), "{}", room.id);
        tried += usize::from(outcome == "memory-2");
    }
    assert!(tried >= 3, "constants passed the first input of only {tried} rooms");
}

#[test]
fn a_brick_is_first_needed_in_a_room_that_opens_with_a_demonstration() {
    let mut taught = Vec::new();
    for room in ADVENTURE.rooms.iter().filter(|it| !it.branch) {
        let is_idea =
            |name: &&str| !name.is_empty() && !name.starts_with("ft_") && *name != "decrement";
        for name in room.solutions[0].iter().map(|it| it.name()).filter(is_idea) {
            assert!(
                taught.contains(&name) || room.demo.is_some(),
                "{} brings in `{name}`",
                room.id
            );
            taught.push(name);
        }
    }
    assert!(["while", "malloc", "free"].iter().all(|it| taught.contains(it)));
}

#[test]
fn every_demonstration_runs_and_has_no_verdict() {
    for room in ADVENTURE.rooms.iter().filter(|it| it.demo.is_some()) {
        let setup = Setup { place: Place::Demo(room.id.clone()), bricks: None };
        let mut session = Session::<Workshop>::start(&ADVENTURE, setup, 0).unwrap();
        finish(&mut session, Input::Run);
        assert_eq!(session.outcome(), Some(Outcome::Draw), "{}", room.id);
        assert!(session.seen().takes[0].film.length() >= 2, "{}", room.id);
    }
}

#[test]
fn a_forged_function_is_offered_only_after_its_room() {
    let mut reused = 0;
    for (index, room) in ADVENTURE.rooms.iter().enumerate() {
        let way =
            Vec::from_iter(std::iter::successors(Some(index), |it| ADVENTURE.rooms[*it].after));
        let forges = |name: &str| {
            ADVENTURE
                .rooms
                .iter()
                .rposition(|it| it.forges && it.bench.function.as_ref().unwrap().name == name)
        };
        let own = room.bench.function.as_ref().map(|it| &*it.name);
        for forge in room
            .bench
            .palette
            .iter()
            .filter(|it| Some(it.name()) != own)
            .filter_map(|it| forges(it.name()))
        {
            assert!(
                way.contains(&forge),
                "{} offers the function of {}",
                room.id,
                ADVENTURE.rooms[forge].id
            );
            reused += 1;
        }
    }
    assert!(reused >= 10);
    let session = run("sandbox", &program("int n = ft_atoi(\"-42\"); | ft_putnbr(n * 2);"));
    assert_eq!(session.seen().takes[0].film.last().stdout(), b"-84");
}
