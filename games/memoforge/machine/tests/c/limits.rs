//! Programs that never end, or that ask for too much.

use memoforge_machine::{End, FaultKind, Halt, Limits, Settings, Topic};

use crate::support::{TIGHT, fault, finished, start};

#[test]
fn whatever_goes_on_without_end_is_stopped_with_its_reason() {
    for (source, topic) in [
        ("int main(void) { for (;;) ; }", Topic::TooManySteps),
        ("int main(void) { again: goto again; }", Topic::TooManySteps),
        ("int main(void) { do continue; while (1); }", Topic::TooManySteps),
        ("int main(void) { for (;;) free(malloc(1000)); }", Topic::TooManySteps),
        ("int main(void) { return main(); }", Topic::StackFull),
        ("int main(void) { char large[100000]; }", Topic::StackFull),
        ("int main(void) { int n = 100000; char large[n]; }", Topic::StackFull),
        ("int main(void) { for (;;) puts(\"again and again\"); }", Topic::TooMuchOutput),
        ("int main(void) { printf(\"%2000000000d\", 1); }", Topic::TooMuchOutput),
        ("char large[1000000]; int main(void) { }", Topic::TooLarge),
    ] {
        assert_eq!(fault(source, TIGHT).notes.last().unwrap().topic, topic, "{source}");
    }
}

#[test]
fn the_step_limit_names_a_line_that_was_running_wherever_it_falls() {
    let source = "void first(void) { }\nvoid idle(void) {\n}\nvoid second(void) { first(); }
        int main(void) { for (;;) second(); }";
    for steps in 1..20 {
        let mut machine = finished(source, Limits { steps, ..TIGHT });
        assert!(matches!(machine.finish(), End::Fault(it) if [1, 4, 5].contains(&it.line.number)));
        assert_eq!(machine.picture(8).shelves, []);
    }
}

#[test]
fn a_full_heap_gives_null_and_a_fault_then_says_so() {
    let fault = fault("int main(void) { for (;;) *(char *)malloc(1000) = 0; }", TIGHT);
    assert_eq!(
        Vec::from_iter(fault.notes.iter().map(|it| it.topic)),
        [Topic::Null, Topic::HeapFull]
    );
}

#[test]
fn operands_that_wait_on_a_recursion_count_against_the_stack() {
    let source =
        format!("int f() {{ return f(f(){}); }} int main(void) {{ f(); }}", ", 1".repeat(126));
    let mut machine = finished(&source, Limits { stack_bytes: 64 << 10, ..Limits::BATCH });
    assert!(matches!(machine.finish(), End::Fault(it) if it.kind == FaultKind::StackOverflow));
    assert!(machine.steps() < 1000, "{}", machine.steps());
}

#[test]
fn work_that_is_no_step_still_costs_effort() {
    let reads = "n, ".repeat(10_000);
    for body in
        [&format!("{reads} n;"), "memset(a, 0, sizeof a);", "{ char b[20000]; }", "strlen(a);"]
    {
        let source = format!(
            "char a[20000]; int main(void) {{ int n = 0; memset(a, 1, 9999); for (;;) {body} }}"
        );
        let mut machine = start(&source, Settings::new(Limits::BATCH));
        assert_eq!(machine.advance(100_000), Halt::Busy);
        assert!(machine.steps() < 1000 && machine.effort() < 110_000, "{body:.30}");
    }
}

#[test]
fn the_library_looks_for_the_block_of_a_computed_address_only_once() {
    let source = "int main(void) {
        for (int i = 0; i < 500; i++) malloc(1);
        long number = (long)memset(calloc(1001, 1), 'a', 1000) + 900;
        return strlen((char *)(number - 900)) / 10; }";
    assert_eq!(finished(source, TIGHT).finish(), End::Exit(100));
}

#[test]
fn a_long_run_does_not_keep_the_records_of_dead_blocks() {
    let source =
        "int main(void) { for (int i = 0; i < 100000; i++) { int n, *p = &n; free(malloc(1)); } }";
    assert!(finished(source, Limits::BATCH).weight() < 1 << 20);
}

#[test]
fn a_picture_of_a_vast_type_over_a_small_block_is_small() {
    let source = format!("int main(void) {{ char (*p){} = malloc(1); }}", "[2]".repeat(25));
    assert_eq!(finished(&source, TIGHT).picture(8).shelves[0].cells.len(), 1);
}
