//! Whole programs, whose output and exit status must be gcc's.

use memoforge_machine::{End, Limits, Machine, Options, Settings, Source, compile};

use crate::gcc;
use crate::support::{assert_agrees, finished, path, reported_line, sources};

#[test]
fn every_program_prints_and_returns_what_it_does_under_gcc() {
    for (name, source) in sources("programs") {
        let machine = finished(&source, Limits::BATCH);
        assert_agrees(&machine, &gcc::run_plain(&source), &name);
        assert_eq!(machine.unfreed(), [], "{name}");
    }
}

#[test]
fn the_sanitizers_find_no_fault_in_any_program() {
    for (name, source) in sources("programs") {
        let report = gcc::run_sanitized(&source).report;
        assert!(!report.contains("ERROR") && !report.contains("runtime error"), "{name}: {report}");
    }
}

#[test]
fn the_reference_cases_end_as_they_are_listed_and_as_real_c_does() {
    let listed = std::fs::read(path("cases/expected.json")).unwrap();
    let listed: serde_json::Value = serde_json::from_slice(&listed).unwrap();
    let cases = sources("cases");
    assert_eq!(cases.len(), listed.as_object().unwrap().len());
    for (name, source) in cases {
        let (expected, mut machine) = (&listed[&name], finished(&source, Limits::BATCH));
        let real = gcc::run_sanitized(&source);
        match machine.finish() {
            End::Exit(status) => {
                let leaked: u32 = machine.unfreed().iter().map(|it| it.size).sum();
                assert_eq!(expected["exit"], status, "{name}");
                assert_eq!(expected["stdout"], str::from_utf8(machine.stdout()).unwrap(), "{name}");
                assert_eq!(expected["leaked_bytes"], leaked, "{name}");
                assert_agrees(&machine, &real, &name);
            }
            End::Fault(fault) => {
                assert_eq!(expected["fault"]["kind"], fault.kind.name(), "{name}");
                assert_eq!(expected["fault"]["line"], fault.line.number, "{name}");
                let line = reported_line(&real.report)
                    .or_else(|| reported_line(&gcc::run_valgrind(&source).report));
                assert_eq!(line, Some(fault.line.number), "{name}");
            }
        }
    }
}

#[test]
fn a_program_reads_its_own_headers_and_its_arguments() {
    let main = "#include \"includes/ft.h\"\r\n#include \"includes/ft.h\"\r
        int main(int argc, char **argv) { puts(argv[argc - 1]); return half(argc); }";
    let read = |name: &str| match name {
        "includes/ft.h" => Some(b"#pragma once\n#include <stdio.h>\n#include \"half.c\"".to_vec()),
        "includes/half.c" => Some(b"/* \xe9 */\nint half(int n) { return n / (n - 2); }".to_vec()),
        _ => None,
    };
    let source = Source { name: "main.c", bytes: main.as_bytes(), read: &read };
    let arguments = vec![b"a.out".to_vec(), b"word".to_vec()];
    let settings = Settings { arguments, ..Settings::new(Limits::BATCH) };
    let mut machine = Machine::new(compile(&source, &Options::default()).unwrap().into(), settings);
    let End::Fault(fault) = machine.finish() else { panic!("it divides by zero") };
    assert_eq!(machine.stdout(), b"word\n");
    let file = &machine.program().files[usize::from(fault.line.file)];
    assert_eq!((&**file, fault.line.number), ("includes/half.c", 2));
}

/// glibc 2.36 has none of these to compare with.
#[test]
fn the_bsd_string_functions_keep_within_their_size() {
    let source = r#"#include <stdio.h>
        int main(void) {
            char text[6] = "ab", *within = "abcd";
            printf("%zu ", strlcat(text, "cdefg", 6)); printf("%s ", text);
            printf("%zu ", strlcat(text, "x", 2)); printf("%zu ", strlcpy(text, "xyz", 0));
            printf("%zu ", strlcpy(text, "xyz", 3)); printf("%s ", text);
            printf("%s %d", strnstr(within, "bc", 3), !strnstr(within, "bc", 2));
            fprintf(stderr, "apart");
        }"#;
    let machine = finished(source, Limits::BATCH);
    assert_eq!(machine.stdout(), b"7 abcde 3 3 3 xy bcd 1");
    assert_eq!(machine.stderr(), b"apart");
}
