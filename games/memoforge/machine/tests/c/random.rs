//! Generated programs against gcc.

use memoforge_machine::{End, Limits};

use crate::faults::is_reported_as;
use crate::support::{assert_agrees, finished, reported_line, seeds};
use crate::{gcc, generator};

#[test]
fn random_programs_print_what_they_do_under_gcc() {
    for seed in seeds(20) {
        let source = generator::program(seed);
        let machine = finished(&source, Limits::BATCH);
        assert_agrees(&machine, &gcc::run_plain(&source), &format!("seed {seed}:\n{source}"));
        assert_eq!(machine.unfreed(), [], "seed {seed}");
    }
}

/// One real program runs each line in a process of its own, since a build is what takes time.
#[test]
fn random_arithmetic_traps_exactly_where_the_sanitizer_says() {
    for seed in seeds(1) {
        let lines = generator::risky_lines(seed, 600);
        let mut whole =
            String::from("#include <stdio.h>\n#include <unistd.h>\n#include <sys/wait.h>\n");
        whole += "#define APART if (fork()) wait(0); else for (;; fflush(0), _exit(0))\nint main(void) {\n";
        let first = whole.lines().count() as u32 + 1;
        whole.extend(lines.iter().map(|line| format!("APART {line}\n")));
        let real = gcc::run_sanitized(&(whole + "}"));
        let (mut stdout, mut traps) = (Vec::<u8>::new(), 0);
        for (number, line) in (first..).zip(&lines) {
            let mut machine = finished(&format!("int main(void) {line}"), Limits::BATCH);
            let report = real.report.lines().find(|it| reported_line(it) == Some(number));
            match (machine.finish(), report) {
                (End::Exit(_), None) => stdout.extend(machine.stdout()),
                (End::Fault(fault), Some(it)) if is_reported_as(fault.kind, it) => traps += 1,
                (end, _) => panic!("seed {seed}: {line}\n{end:?}\n{report:?}"),
            }
        }
        assert!(stdout == real.stdout && traps > 50, "seed {seed}, {traps} traps");
    }
}
