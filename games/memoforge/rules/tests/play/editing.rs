//! Assembling bricks.

use memoforge_rules::bricks::{self, Edit, MAX_BRICKS, MAX_DEPTH, MAX_SLOT};
use memoforge_rules::{Input, Refusal, Workshop};
use quintette_sim::{Outcome, Random, Rules, Session};

use crate::{ADVENTURE, finish, open, program, room, run};

fn lines(session: &Session<Workshop>) -> String {
    Vec::from_iter(session.seen().bricks.iter().map(|it| it.line())).join(" | ")
}

fn edited(before: &str, edit: Edit) -> Result<String, Refusal> {
    let mut session = open("sandbox", &program(before));
    session.apply(Input::Edit(edit)).map(|()| lines(&session))
}

fn insert(at: u32, brick: &str) -> Edit {
    Edit::Insert { at, brick: brick.to_owned() }
}

#[test]
fn a_block_is_moved_copied_and_removed_with_all_that_it_holds() {
    let before = "a++; | if (a) { | b++; | } | c++;";
    assert_eq!(
        edited(before, Edit::Move { from: 1, to: 5 }).unwrap(),
        "a++; | c++; | if (a) { | b++; | }"
    );
    assert_eq!(
        edited(before, Edit::Move { from: 4, to: 2 }).unwrap(),
        "a++; | if (a) { | c++; | b++; | }"
    );
    assert_eq!(edited(before, Edit::Remove { at: 1 }).unwrap(), "a++; | c++;");
    assert_eq!(
        edited("if (a) { | }", Edit::Copy { at: 0 }).unwrap(),
        "if (a) { | } | if (a) { | }"
    );
    for edit in [
        Edit::Move { from: 1, to: 3 },
        Edit::Remove { at: 3 },
        Edit::Remove { at: 5 },
        insert(9, "if"),
    ] {
        assert_eq!(edited(before, edit), Err(Refusal::BadEdit));
    }
}

#[test]
fn an_else_goes_only_into_an_if_that_has_none() {
    assert_eq!(
        edited("if (a) { | b++; | }", insert(1, "else")).unwrap(),
        "if (a) { | } else { | b++; | }"
    );
    for before in ["a++;", "while (a) { | }", "if (a) { | } else { | }"] {
        assert_eq!(edited(before, insert(1, "else")), Err(Refusal::BadEdit), "{before}");
    }
}

#[test]
fn counting_through_a_pointer_counts_the_value_and_not_the_pointer() {
    assert_eq!(
        edited("a++;", Edit::Fill { at: 0, slot: 0, text: "*p".into() }).unwrap(),
        "(*p)++;"
    );
}

#[test]
fn a_room_refuses_a_brick_that_it_does_not_offer_and_a_whole_file() {
    let mut session = open("stack/copy", &[]);
    assert_eq!(session.apply(Input::Edit(insert(0, "while"))), Err(Refusal::BadEdit));
    assert_eq!(session.apply(Input::RunSource("int main(void) {}".into())), Err(Refusal::NoSource));
}

#[test]
fn programs_and_slots_have_limits() {
    let mut session = open("sandbox", &[]);
    let nested =
        (0..).take_while(|at| session.apply(Input::Edit(insert(*at, "if"))).is_ok()).count();
    assert_eq!(nested, MAX_DEPTH + 1);
    while session.apply(Input::Edit(insert(0, "assign"))).is_ok() {}
    assert_eq!(session.seen().bricks.len(), MAX_BRICKS);
    for (text, fits) in
        [("a".repeat(MAX_SLOT), true), ("a".repeat(MAX_SLOT + 1), false), ("a\nb".into(), false)]
    {
        assert_eq!(session.apply(Input::Edit(Edit::Fill { at: 0, slot: 0, text })).is_ok(), fits);
    }
}

#[test]
fn an_edit_takes_a_win_away_and_undoing_it_lets_the_room_be_won_again() {
    let mut session = run("stack/swap", &room("stack/swap").solutions[0]);
    session.apply(Input::Edit(Edit::Remove { at: 2 })).unwrap();
    assert_eq!(session.outcome(), None);
    session.apply(Input::Undo).unwrap();
    finish(&mut session, Input::Run);
    assert_eq!(session.outcome(), Some(Outcome::Won));
}

#[test]
fn random_edits_keep_a_program_whole_and_are_all_undone_and_done_again() {
    let mut random = Random::new(4);
    for id in ["sandbox", "heap/split", "lists/merge"] {
        let start = if id == "sandbox" { &ADVENTURE.sandbox.start } else { &room(id).solutions[0] };
        let mut session = open(id, start);
        for _ in 0..300 {
            let input = Workshop::random_input(&session.seen(), &mut random);
            if session.apply(input).is_ok() && random.one_in(4) {
                finish(&mut session, Input::Run);
            }
            assert!(bricks::is_well_formed(session.seen().bricks));
        }
        let last = lines(&session);
        let undone = std::iter::from_fn(|| session.apply(Input::Undo).ok()).count();
        assert!(undone > 30 && session.seen().bricks == &start[..], "{id}: {undone}");
        (0..undone).for_each(|_| session.apply(Input::Redo).unwrap());
        assert_eq!(lines(&session), last);
    }
}
