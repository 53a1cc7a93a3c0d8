use std::fs;

use super::*;

fn capitalised(word: &str) -> String {
    let mut letters = word.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

#[test]
fn every_name_is_found_in_any_identifier_case_or_accent() {
    let spellings = Spellings::all();
    for (name, _) in NAMES {
        let word = rot13(name);
        let (capital, upper) = (capitalised(&word), word.to_uppercase());
        for line in [
            format!("the {word}s ride"),
            format!("old_{word}_gate"),
            format!("old-{word}.yaml"),
            format!("old{capital}Gate"),
            format!("HTTP{capital}"),
            format!("MAP2{upper}"),
            format!("one\\n{word}"),
            format!("古い{capital}の"),
            format!("{}{}", &word[..3], capitalised(&word[3..])),
            upper.replace('I', "İ"),
            word.replace('i', "ı").replace('o', "ó").replace('u', "u\u{302}"),
        ] {
            assert_eq!(spellings.find(&line), Some(name), "{line}");
        }
    }
}

#[test]
fn every_rendering_is_found_with_the_endings_and_neighbours_of_its_script() {
    let spellings = Spellings::all();
    for (name, renderings) in NAMES {
        for rendering in renderings.split(' ') {
            let word = unshifted(rendering.trim_end_matches('$'));
            let line = match word.chars().next().and_then(Script::of).unwrap() {
                Script::Cased if rendering.ends_with('$') => format!("из {}.", capitalised(&word)),
                Script::Cased => format!("з {}ами", capitalised(&word).replace('и', "і")),
                Script::Katakana => format!("古い{word}の門"),
                Script::Hangul => format!("옛 {word}의 문"),
                Script::Running => format!("古老的{word}之门"),
            };
            assert_eq!(spellings.find(&line), Some(name), "{line}");
        }
    }
}

#[test]
fn common_words_that_hide_a_name_pass() {
    let spellings = Spellings::all();
    for line in [
        "La memoria, la memória, MEMORIA",
        "Yorkshire",
        "let ro_handle = sh.irene;",
        "широкий, ширина, шире, у рук, мемориал",
        "メモリアル",
        "피로한 기사",
        "elf, dwarf, orc, troll, goblin, warg, horsefolk, littlefolk",
    ] {
        assert_eq!(spellings.find(line), None, "{line}");
    }
}

#[test]
fn a_checkout_is_refused_by_file_and_line_but_not_for_what_is_ignored_or_other_peoples() {
    let (folder, name) = (tempfile::tempdir().unwrap(), NAMES[3].0);
    let (checkout, word) = (folder.path(), rot13(name));
    let write = |path: &str, bytes: &[u8]| fs::write(checkout.join(path), bytes).unwrap();
    let git = |arguments| command("git", arguments).current_dir(checkout).read().unwrap();
    git("init");
    fs::create_dir_all(checkout.join("view/fonts")).unwrap();
    write(".gitignore", b"ignored.txt");
    for path in ["ignored.txt", "Cargo.lock", "view/fonts/LICENSE-A.txt", "deleted.txt"] {
        write(path, word.as_bytes());
    }
    git("add .");
    fs::remove_file(checkout.join("deleted.txt")).unwrap();
    check(checkout).unwrap();

    write("tracked.md", format!("one\nto {word}\n").as_bytes());
    git("add tracked.md");
    let wide = format!("\u{feff}\n\n{word}");
    write("wide.yaml", &Vec::from_iter(wide.encode_utf16().flat_map(u16::to_le_bytes)));
    write(&format!("{word}.png"), &[0]);
    let error = check(checkout).unwrap_err().to_string();
    let mut lines = Vec::from_iter(error.lines().skip(1));
    lines.sort();
    let expected = [
        format!("{word}.png: `{name}` in the file's name"),
        format!("tracked.md:2: `{name}`"),
        format!("wide.yaml:3: `{name}`"),
    ];
    assert_eq!(lines, expected);
}
