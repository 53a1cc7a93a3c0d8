//! `quintette c`.

use serde_json::{Value, json};

use crate::command_line::Desk;
use crate::sources::{read, texts_in};

const CASES: &str = "games/memoforge/machine/tests/c/cases";

#[test]
fn every_reference_case_gives_its_expected_json() {
    let (desk, expected) = (
        Desk::new(),
        serde_json::from_str::<Value>(&read(&format!("{CASES}/expected.json"))).unwrap(),
    );
    for (name, expected) in expected.as_object().unwrap() {
        desk.write(name, read(&format!("{CASES}/{name}")));
        let mut found = desk.json(&format!("c {name} --json"));
        assert!(
            found["steps"].is_u64() && found["exit"].is_null() != found["fault"].is_null(),
            "{found}"
        );
        if let Some(fault) = found["fault"].as_object_mut() {
            fault.retain(|key, _| key == "kind" || key == "line");
        }
        expected
            .as_object()
            .unwrap()
            .iter()
            .for_each(|(key, value)| assert_eq!(found[key], *value, "{name}"));
    }
}

#[test]
fn a_fault_names_the_block_its_size_the_offset_and_where_it_was_allocated_and_freed() {
    let desk = Desk::new();
    desk.write("a.c", "#include <stdlib.h>\nint main(void) {\n int *p = malloc(12);\n free(p);\n puts(\"hi\");\n return p[2];\n}");
    let message = "It reads 4 bytes at offset 8 of a block that has been freed. The block had 12 bytes, was allocated on line 3 and freed on line 4.";
    assert_eq!(desk.json("c a.c --json")["fault"]["message"], message);
    let output = desk.command("c a.c --lang fr").output().unwrap();
    assert_eq!((output.status.code(), &output.stdout[..]), (Some(1), &b"hi\n"[..]));
    assert!(
        String::from_utf8_lossy(&output.stderr)
            .starts_with("a.c:6: use-after-free: Il lit 4 octets")
    );
}

#[test]
fn a_program_gets_its_headers_its_arguments_and_its_exit_status() {
    let desk = Desk::new();
    std::fs::create_dir(desk.0.path().join("ex00")).unwrap();
    desk.write("ex00/ft.h", "#define STATUS 7\nvoid lose(void) {\n malloc(5);\n}\n");
    desk.write("ex00/main.c", "#include \"ft.h\"\nint main(int argc, char **argv) { lose(); puts(argv[argc - 1]); return STATUS; }");
    let output = desk.command("c ex00/main.c -- one two").output().unwrap();
    assert_eq!((output.status.code(), &output.stdout[..]), (Some(7), &b"two\n"[..]));
    assert!(String::from_utf8_lossy(&output.stderr).starts_with("ex00/ft.h:3: A block of 5 bytes"));
    assert_eq!(desk.json("c ex00/main.c --json --max-steps 2")["fault"]["kind"], "step-limit");
}

#[test]
fn a_file_reads_the_same_however_an_editor_saved_it() {
    let (desk, source) =
        (Desk::new(), "// été\nint main(void) {\n  int *p = 0;\n  return *p;\n}\n");
    let utf16 =
        Vec::from_iter(format!("\u{feff}{source}").encode_utf16().flat_map(u16::to_le_bytes));
    let latin = Vec::from_iter(source.chars().map(|it| it as u8));
    for bytes in
        [format!("\u{feff}{}", source.replace('\n', " \r\n").trim_end()).into(), utf16, latin]
    {
        desk.write("a.c", bytes);
        assert_eq!(desk.json("c a.c --json")["fault"]["line"], json!(4));
    }
}

#[test]
fn c_that_cannot_be_run_exits_2_with_its_file_its_line_and_the_cause() {
    let desk = Desk::new();
    for (source, cause) in [
        ("int main(void)\n{\n  int a = 1\n  return a;\n}".to_owned(), "a.c:3: `;` is missing"),
        ("int main(void)\n{\n  float f;\n}".into(), "a.c:3: Floating point (`float`)"),
        ("int main(void)\n{\n  scanf(\"\");\n}".into(), "a.c:3: `scanf`"),
        ("void ft_swap(void) {}".into(), "a.c:1: There is no function `main`"),
        ("(".repeat(100_000), "a.c:1: This is nested too deeply"),
        (" ".repeat(3_000_000), "larger than 256 KiB"),
    ] {
        desk.write("a.c", source);
        desk.refuses("c a.c --json", cause);
    }
    desk.refuses("c absent.c", "absent.c");
}

#[test]
fn every_sentence_about_the_machines_own_test_programs_is_whole_in_both_languages() {
    use memoforge_view::console::{Source, run};
    use quintette_shell::lang::Language;
    let mut sentences = std::collections::BTreeSet::new();
    for (_, text) in texts_in("games/memoforge/machine/tests/c/snippets") {
        for (source, language) in
            text.split("----\n").flat_map(|it| [(it, Language::ENGLISH), (it, Language::FRENCH)])
        {
            sentences.extend(
                run(&Source::alone(source), Vec::new(), Some(100_000), false, language)
                    .map_or_else(|it| vec![it], |it| it.remarks),
            );
        }
    }
    assert!(sentences.len() > 150, "{}", sentences.len());
    assert_eq!(
        Vec::from_iter(sentences.iter().filter(|it| it.contains("{$"))),
        Vec::<&String>::new()
    );
}
