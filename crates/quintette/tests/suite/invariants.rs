//! The rules of docs/architecture.md that neither the compiler nor Clippy holds.

use quintette::QUINTETTE;

use crate::sources::{names_in, quoted_after, read, texts_in};

fn dependencies(folder: &str) -> Vec<String> {
    let manifest = read(&format!("{folder}/Cargo.toml"));
    let tables = manifest
        .split("\n[")
        .filter(|table| table.lines().next().unwrap().ends_with("dependencies]"));
    let lines =
        tables.filter(|table| !table.starts_with("dev-")).flat_map(|table| table.lines().skip(1));
    lines
        .filter(|line| line.starts_with(char::is_alphabetic))
        .map(|line| line.split(['.', ' ']).next().unwrap().to_owned())
        .collect()
}

fn each_game(part: &str) -> impl Iterator<Item = String> {
    names_in("games").into_iter().map(move |game| format!("games/{game}/{part}"))
}

#[test]
fn the_program_lists_every_game_under_its_folders_name() {
    let mut listed = Vec::from_iter(QUINTETTE.games.iter().map(|game| game.front.id));
    listed.sort();
    assert_eq!(listed, names_in("games"));
    assert!(QUINTETTE.games.iter().all(|game| game.engine.game() == game.front.id));
}

#[test]
fn rules_use_only_pure_libraries_and_deny_clocks_files_and_hash_order() {
    let pure = [
        "base64",
        "const-hex",
        "glam",
        "include_dir",
        "k256",
        "lang-c",
        "libm",
        "memoforge-machine",
        "parry3d",
        "postcard",
        "quintette-sim",
        "rand_core",
        "rand_pcg",
        "serde",
        "serde-saphyr",
        "serde_json",
        "thiserror",
        "tiny-keccak",
        "xxhash-rust",
    ];
    for folder in
        each_game("rules").chain(["crates/sim", "games/memoforge/machine"].map(String::from))
    {
        let used = dependencies(&folder);
        assert!(
            !used.is_empty() && used.iter().all(|name| pure.contains(&name.as_str())),
            "{folder}: {used:?}"
        );
        assert!(
            read(&format!("{folder}/src/lib.rs"))
                .contains("#![deny(clippy::disallowed_methods, clippy::disallowed_types)]"),
            "{folder}"
        );
        for (path, text) in texts_in(&format!("{folder}/src")) {
            assert!(
                !text.contains("(clippy::disallowed") || path.ends_with("lib.rs"),
                "{path} makes an exception"
            );
        }
    }
}

#[test]
fn views_reach_their_rules_only_through_a_session() {
    for (path, text) in each_game("view/src").flat_map(|folder| texts_in(&folder)) {
        for (at, _) in text.match_indices("::start") {
            let owner = text[..at].rsplit([' ', '(']).next().unwrap();
            assert!(
                owner.starts_with("Session") || owner.starts_with("Playback"),
                "{path} starts `{owner}` by itself"
            );
        }
    }
}

#[test]
fn the_sim_and_the_shell_name_no_game_and_no_game_names_another() {
    let games = names_in("games");
    for folder in ["crates/sim/src", "crates/shell/src", "crates/shell/locales/en", "web/src"] {
        for (path, text) in texts_in(folder) {
            assert_eq!(
                games.iter().find(|game| text.to_ascii_lowercase().contains(*game)),
                None,
                "{path}"
            );
        }
    }
    let folders = ["crates/sim", "crates/shell"]
        .map(String::from)
        .into_iter()
        .chain(each_game("rules"))
        .chain(each_game("view"));
    for folder in folders {
        for game in games.iter().filter(|game| !folder.starts_with(&format!("games/{game}/"))) {
            assert!(
                !dependencies(&folder).iter().any(|name| name.starts_with(game)),
                "{folder} uses {game}"
            );
        }
    }
}

#[test]
fn code_holds_no_text_for_players_and_never_changes_case() {
    let folders = each_game("view/src")
        .chain(["crates/shell/src", "crates/quintette/src/launcher"].map(String::from));
    for (path, text) in folders.flat_map(|folder| texts_in(&folder)) {
        for maker in ["Text::new(\"", "Button::new(\""] {
            let has_letters = |words: &&str| words.contains(char::is_alphabetic);
            assert_eq!(quoted_after(&text, maker).find(has_letters), None, "{path}");
        }
        assert!(!text.contains("uppercase(") && !text.contains("lowercase("), "{path}");
    }
}
