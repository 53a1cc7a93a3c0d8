//! What does not compile, and what only earns a warning.

use memoforge_machine::{Detail, Options, Source, Topic, compile};

use crate::gcc;
use crate::support::{Snippet, detail, snippets};

/// Each snippet expects a topic, and perhaps the name that it quotes.
fn check(name: &str, gcc_refuses: bool) {
    let mut wrong = Vec::new();
    for Snippet { mut source, line, expected } in snippets(name) {
        if !source.contains("main(") {
            source += "int main(void) { }\n";
        }
        let found = compile(&Source::alone(&source), &Options::default()).err().map(|mistake| {
            let name = match detail(&mistake.note, "name") {
                Some(Detail::Text(name)) if expected.contains(' ') => format!(" {name}"),
                _ => String::new(),
            };
            (mistake.line.number, format!("{}{name}", mistake.note.topic.id()))
        });
        if found != Some((line, expected)) {
            wrong.push(format!("{found:?} in\n{source}"));
        }
        assert_eq!(gcc::refusal(&source).is_some(), gcc_refuses, "{source}");
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn what_gcc_refuses_is_refused_with_its_cause_and_line() {
    check("mistakes", true);
}

#[test]
fn valid_c_that_the_machine_lacks_is_refused_by_name_and_line() {
    check("unsupported", false);
}

#[test]
fn what_gcc_only_warns_of_compiles_with_a_warning() {
    for (body, topic) in [
        ("int *p = 5;", Topic::NumberAsPointer),
        ("int n = \"a\";", Topic::PointerAsNumber),
        ("char *p = 0; p == 'a';", Topic::PointerBesideNumber),
        ("char *p = 0; p ? p : 1;", Topic::PointerBesideNumber),
        ("int n; char *p = &n;", Topic::OtherPointer),
        ("const char *s = 0; char *p = s;", Topic::DropsConst),
        ("later();", Topic::CalledEarly),
        ("return;", Topic::NeedsResult),
        ("int a[1] = {1, 2};", Topic::TooManyValues),
    ] {
        let source = format!("int main(void) {{ {body} }} int later(void) {{ return 0; }}");
        let warnings = compile(&Source::alone(&source), &Options::default()).unwrap().warnings;
        assert_eq!(Vec::from_iter(warnings.iter().map(|it| it.note.topic)), [topic], "{body}");
        assert_eq!(gcc::refusal(&source), None);
    }
}

#[test]
fn a_file_with_no_main_is_refused() {
    for source in ["", "/* only */", "int main;", "int main(void);"] {
        let mistake = compile(&Source::alone(source), &Options::default()).unwrap_err();
        assert_eq!((mistake.note.topic, mistake.line.number), (Topic::NoMain, 1));
    }
}
