//! Verdicts and medals.

use memoforge_machine::{Content, FaultKind};
use memoforge_rules::bricks::Edit;
use memoforge_rules::{Failure, Input, Objection, Verdict};

use crate::{finish, measures, mistake, open, program, room, run};

/// Instructions, steps and lockers of bricks in the sandbox, after three variables.
fn cost(text: &str) -> [u64; 3] {
    let session =
        run("sandbox", &program(&format!("int a = 3; | int b = 4; | int r = 0; | {text}")));
    let seen = session.seen();
    assert_eq!((seen.objection, &seen.takes[0].failure), (None, &None), "{text}");
    let machine = seen.takes[0].film.last();
    [seen.costs.unwrap().iter().sum::<u32>().into(), machine.steps(), machine.peak_lockers().into()]
}

#[test]
fn cramming_work_into_one_expression_gains_nothing() {
    for (crammed, spread) in [
        ("r = (a + b) * 2 - 1;", "r = a + b; | r = r * 2; | r = r - 1;"),
        ("r = (a + b) * (a - b);", "int t = a + b; | r = a - b; | r = r * t;"),
        ("a = b = 0;", "b = 0; | a = b;"),
        ("r = a++ + --b;", "b--; | r = a + b; | a++;"),
        ("a = 1, b = 2;", "a = 1; | b = 2;"),
        ("r = a > b ? a : b;", "if (a > b) { | r = a; | } else { | r = b; | }"),
        ("if (a > 0 && b > 0) { | r = 1; | }", "if (a > 0) { | if (b > 0) { | r = 1; | } | }"),
        ("a > 0 && (r = 1);", "if (a > 0) { | r = 1; | }"),
        ("while (a-- > 1) { | }", "while (a > 1) { | a--; | }"),
        ("r = is_even(is_even(a + 1));", "r = a + 1; | r = is_even(r); | r = is_even(r);"),
        ("a = a + b - (b = a);", "int t = a; | a = b; | b = t;"),
    ] {
        let (one, many) = (cost(crammed), cost(spread));
        assert!(
            one.iter().zip(&many).all(|(one, many)| one >= many),
            "{crammed}: {one:?} against {many:?}"
        );
    }
    assert_eq!(cost("r = (a + b) * 2 - 1;"), [6, 6, 3]);
}

#[test]
fn the_medals_are_won_one_by_one() {
    let medals = |text| match run("stack/swap", &program(text)).seen().verdict {
        Some(Verdict::Passed { medals, .. }) => *medals,
        other => panic!("{other:?}"),
    };
    assert_eq!(medals("int t = *a; | *a = *b; | *b = t;"), [true; 4]);
    assert_eq!(medals("int spare; | int t = *b; | *b = *a; | *a = t;"), [true, true, true, false]);
    assert_eq!(medals("int t = 0; | t = *a; | *a = *b; | *b = t;"), [true, false, false, true]);
}

#[test]
fn the_run_stops_at_the_input_that_fails_and_marks_what_differs() {
    let first = &room("stack/copy").bench.targets[0].start.shelves[0].cells[0].content;
    let Content::Number(a) = first else { panic!("{first:?}") };
    let session = run("stack/copy", &program(&format!("b = {a};")));
    let seen = session.seen();
    assert_eq!((seen.verdict, seen.takes.len()), (Some(&Verdict::Failed { case: 1 }), 2));
    let [difference] = &seen.takes[1].differences[..] else { panic!() };
    assert_eq!((&*difference.path, difference.found.as_ref()), ("b", Some(first)));
}

#[test]
fn a_right_answer_with_a_leak_or_a_fault_fails() {
    let with = |line: &str| [program(line), room("heap/strdup").solutions[0].clone()].concat();
    assert_eq!(mistake(&run("heap/strdup", &with("char *spare = malloc(1);"))), "leak-1");
    assert_eq!(
        mistake(&run("heap/strdup", &with("char *spare = NULL; | *spare = 1;"))),
        "null-dereference-1"
    );
}

#[test]
fn a_copy_has_to_be_a_new_block() {
    let source = &room("heap/strdup").bench.function.as_ref().unwrap().parameters[0].1;
    assert_eq!(mistake(&run("heap/strdup", &program(&format!("return {source};")))), "memory-1");
}

#[test]
fn a_slot_cannot_reach_outside_itself_or_call_what_the_room_does_not_offer() {
    let objection = |text: &str| {
        let mut session = open("stack/copy", &program("b = a;"));
        session.apply(Input::Edit(Edit::Fill { at: 0, slot: 1, text: text.into() })).unwrap();
        finish(&mut session, Input::Run);
        session.seen().objection.cloned()
    };
    for (text, word) in [
        ("a; } int x() {", ";"),
        ("a //", "//"),
        ("(a", "("),
        ("a)", ")"),
        ("\"a", "\"a"),
        ("a \\", "\\"),
    ] {
        assert_eq!(objection(text), Some(Objection::Stray(0, word.into())), "{text}");
    }
    assert_eq!(objection("abs(a)"), Some(Objection::NotOffered(0, "abs".into())));
    assert_eq!(objection(""), Some(Objection::EmptySlot(0, 1)));
    assert!(matches!(objection("&a"), Some(Objection::Mistake(Some(0), _))));
    assert_eq!(objection("';' - 59 + a"), None);
}

#[test]
fn a_challenge_holds_a_program_to_its_constraint() {
    let hidden = program("*a = (int[]){*b, *b = *a}[0];");
    assert_eq!(run("stack/swap-in-place", &hidden).seen().objection, Some(&Objection::Variable(0)));
    let padded = [
        &room("stack/two-instructions").solutions[0][..],
        &room("stack/two-instructions").solutions[0][..1],
    ]
    .concat();
    let session = run("stack/two-instructions", &padded);
    assert_eq!(session.seen().objection, Some(&Objection::TooLong { instructions: 3, most: 2 }));
    assert_eq!(measures(&session), None);
}

#[test]
fn an_endless_loop_or_recursion_ends_with_a_fault_after_many_short_ticks() {
    for (source, kind, least_ticks) in [
        ("int main(void) { for (;;); }", FaultKind::StepLimit, 50),
        ("int main(void) { return main(); }", FaultKind::StackOverflow, 1),
        (
            "int main(void) { char a[9999]; while (1) memset(a, 0, 9999); }",
            FaultKind::StepLimit,
            50,
        ),
    ] {
        let mut session = open("sandbox", &[]);
        finish(&mut session, Input::RunSource(source.into()));
        let failure = session.seen().takes[0].failure.clone();
        assert!(
            matches!(&failure, Some(Failure::Fault(it)) if it.kind == kind),
            "{source}: {failure:?}"
        );
        assert!(session.ticks() >= least_ticks, "{source}: {}", session.ticks());
    }
}
