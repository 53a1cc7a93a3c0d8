//! Running the machine, and reading the C that the tests share.

use std::ops::Range;
use std::path::PathBuf;

use memoforge_machine::{
    Detail, End, Fault, Limits, Machine, Note, Options, Settings, Source, compile,
};

use crate::gcc::Run;

pub const HEADERS: &str = "#include <assert.h>\n#include <limits.h>\n#include <stdio.h>
#include <stdlib.h>\n#include <string.h>\n#include <unistd.h>\n";

/// Small enough that a run which meets them is over at once.
pub const TIGHT: Limits = Limits {
    steps: 20_000,
    depth: 200,
    stack_bytes: 64 << 10,
    heap_bytes: 64 << 10,
    static_bytes: 64 << 10,
    output_bytes: 16 << 10,
};

pub fn start(source: &str, settings: Settings) -> Machine {
    let program = compile(&Source::alone(source), &Options::default());
    Machine::new(program.unwrap_or_else(|it| panic!("{it:?} in\n{source}")).into(), settings)
}

pub fn finished(source: &str, limits: Limits) -> Machine {
    let mut machine = start(source, Settings::new(limits));
    machine.finish();
    machine
}

pub fn fault(source: &str, limits: Limits) -> Fault {
    match finished(source, limits).finish() {
        End::Fault(fault) => fault,
        end => panic!("{end:?}, and no fault, in\n{source}"),
    }
}

pub fn detail<'a>(note: &'a Note, name: &str) -> Option<&'a Detail> {
    note.details.iter().find(|it| it.0 == name).map(|it| &it.1)
}

/// Checks that the machine ends as a real run did, with the same output.
pub fn assert_agrees(machine: &Machine, real: &Run, label: &str) {
    assert_eq!(real.report, "", "{label}");
    let lines = |bytes: &[u8]| {
        Vec::from_iter(bytes.split(|it| *it == b'\n').map(|it| it.escape_ascii().to_string()))
    };
    assert_eq!(machine.end(), real.exit.map(|it| End::Exit(it as u8)).as_ref(), "{label}");
    let (own, wanted) = (lines(machine.stdout()), lines(&real.stdout));
    own.iter().zip(&wanted).for_each(|(own, wanted)| assert_eq!(own, wanted, "{label}"));
    assert_eq!(own.len(), wanted.len(), "{label}");
}

/// The first line of the program that a report of the sanitizers or Valgrind names.
pub fn reported_line(report: &str) -> Option<u32> {
    report.split("main.c:").nth(1)?.split(|it: char| !it.is_ascii_digit()).next()?.parse().ok()
}

pub fn path(name: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "tests/c", name].iter().collect()
}

/// The name and text of each C file in a folder.
pub fn sources(folder: &str) -> Vec<(String, String)> {
    let paths = std::fs::read_dir(path(folder)).unwrap().map(|it| it.unwrap().path());
    let mut all = Vec::from_iter(paths.filter(|it| it.extension().unwrap() == "c").map(|it| {
        (it.file_name().unwrap().to_str().unwrap().into(), std::fs::read_to_string(it).unwrap())
    }));
    assert!(!all.is_empty());
    all.sort();
    all
}

/// A program with one `//` comment, which says what is expected of its line.
pub struct Snippet {
    pub source: String,
    pub line: u32,
    pub expected: String,
}

/// The programs in a file, where lines of four dashes part them.
pub fn snippets(name: &str) -> Vec<Snippet> {
    let text = std::fs::read_to_string(path(&format!("snippets/{name}.txt"))).unwrap();
    let read = |text: &str| {
        let source = format!("{HEADERS}{text}");
        let marked = |(line, text): (u32, &str)| Some((line, text.split_once("// ")?.1.to_owned()));
        let (line, expected) = (1..).zip(source.lines()).find_map(marked).unwrap();
        Snippet { source, line, expected }
    };
    text.split("----\n").map(read).collect()
}

/// The first `count` seeds, or for a longer campaign those of `MEMOFORGE_SEEDS=100..5000`.
pub fn seeds(count: u64) -> Range<u64> {
    let Ok(range) = std::env::var("MEMOFORGE_SEEDS") else { return 0..count };
    let (first, end) = range.split_once("..").expect("a range of seeds");
    first.parse().unwrap()..end.parse().unwrap()
}

/// Runs `work` with half of a browser's stack, which leaves the other half to the game.
pub fn on_small_stack(work: impl FnOnce() + Send) {
    std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().stack_size(512 << 10);
        thread.spawn_scoped(scope, work).unwrap().join().unwrap();
    });
}
