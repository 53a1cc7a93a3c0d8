//! Faulty programs, which must stop where the sanitizers or Valgrind say.

use memoforge_machine::{Detail, End, FaultKind, Limits, Line, Settings, Topic};

use crate::gcc;
use crate::support::{HEADERS, Snippet, detail, fault, finished, reported_line, snippets, start};

/// What a real tool calls each kind of fault.
pub fn is_reported_as(kind: FaultKind, report: &str) -> bool {
    let words: &[&str] = match kind {
        FaultKind::NullDereference => &["null pointer", "zero page"],
        FaultKind::WildPointer => &["SEGV"],
        FaultKind::UseAfterFree => &["heap-use-after-free"],
        FaultKind::DoubleFree => &["double-free"],
        FaultKind::InvalidFree => &["not malloc()-ed", "SEGV"],
        FaultKind::OutOfBounds => &["buffer-overflow", "out of bounds", "insufficient space"],
        FaultKind::Misaligned => &["misaligned"],
        FaultKind::UninitialisedRead => &["uninitialised"],
        FaultKind::DanglingLocal => &["stack-use-after"],
        FaultKind::SignedOverflow => &["cannot be represented"],
        FaultKind::DivisionByZero => &["division by zero"],
        FaultKind::BadShift => &["shift exponent", "left shift of negative"],
        FaultKind::BadLength => &["variable length array"],
        FaultKind::Overlap => &["param-overlap"],
        FaultKind::WriteToConstant => &["WRITE memory access"],
        FaultKind::StackOverflow => &["stack-overflow"],
        _ => &[],
    };
    words.iter().any(|it| report.contains(it))
}

fn check(name: &str, tool: Option<fn(&str) -> gcc::Run>) {
    for Snippet { source, line, expected } in snippets(name) {
        let fault = fault(&source, Limits::BATCH);
        assert_eq!((fault.kind.name(), fault.line.number), (&*expected, line), "{source}");
        if let Some(report) = tool.map(|tool| tool(&source).report) {
            assert!(is_reported_as(fault.kind, &report), "{source}\n{report}");
            assert_eq!(reported_line(&report), Some(line), "{source}\n{report}");
        }
    }
}

#[test]
fn a_fault_has_the_kind_and_line_that_the_sanitizers_give_it() {
    check("sanitized", Some(gcc::run_sanitized));
}

#[test]
fn an_undefined_value_is_a_fault_on_the_line_where_valgrind_reports_it() {
    check("valgrind", Some(gcc::run_valgrind));
}

#[test]
fn faults_that_real_tools_miss_or_cannot_place_have_a_line_too() {
    check("unseen", None);
}

#[test]
fn a_leak_has_the_size_that_valgrind_finds_and_the_line_where_it_was_lost() {
    for Snippet { source, line, expected } in snippets("leaks") {
        let leaks = finished(&source, Limits::BATCH).unfreed();
        let lost = leaks.iter().filter(|it| it.lost.is_some_and(|it| it.number == line));
        assert_eq!(lost.map(|it| it.size).sum::<u32>().to_string(), expected, "{source}{leaks:?}");

        // A record's bytes include those of the blocks that are lost only through it.
        let report = gcc::run_valgrind(&source).report;
        let records = report.lines().filter(|it| it.contains("loss record"));
        let direct = records.filter(|it| !it.contains("indirectly lost"));
        let sizes = direct.map(|it| it.split(' ').nth(1).unwrap().parse::<u32>().unwrap());
        assert_eq!(
            leaks.iter().map(|it| it.size).sum::<u32>(),
            sizes.sum::<u32>(),
            "{source}{report}"
        );
    }
}

#[test]
fn a_fault_in_the_library_names_the_function_the_block_and_its_history() {
    let source = "int main(void) {\nchar *p = malloc(10);\nfree(p);\nmemset(p + 3, 0, 2);\n}";
    let fault = fault(source, Limits::BATCH);
    let [inside, what, block] = &fault.notes[..] else { panic!("{fault:?}") };
    let line = |number| Some(Detail::Line(Line { file: 0, number }));
    assert_eq!(detail(inside, "name"), Some(&Detail::Text("memset".into())));
    assert_eq!((what.topic, detail(what, "offset")), (Topic::AfterFree, Some(&Detail::Number(3))));
    assert_eq!((block.topic, detail(block, "size")), (Topic::IsFreed, Some(&Detail::Number(10))));
    assert_eq!(["born", "died"].map(|it| detail(block, it).cloned()), [line(2), line(3)]);
}

#[test]
fn an_undefined_value_names_the_byte_that_it_came_from() {
    let source = "int main(void) { int *p = malloc(12), n = p[2];\nif (n + 1) return 1; }";
    let fault = fault(source, Limits::BATCH);
    let topics = Vec::from_iter(fault.notes.iter().map(|it| it.topic));
    assert_eq!(topics, [Topic::UnsetValue, Topic::UnsetByte, Topic::IsHeap]);
    assert_eq!(fault.place.map(|it| it.1), Some(8));
}

#[test]
fn the_chosen_allocation_fails() {
    let source =
        format!("{HEADERS}int main(void) {{ for (int i = 1;; i++) if (!malloc(1)) return i; }}");
    let settings = Settings { failing_allocation: Some(3), ..Settings::new(Limits::BATCH) };
    assert_eq!(start(&source, settings).finish(), End::Exit(3));
}
