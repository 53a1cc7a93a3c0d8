//! Damaged and senseless sources, which may be refused or fault, but never break the machine.

use std::sync::Arc;

use memoforge_machine::{Machine, Options, Source, compile, words};
use quintette_sim::Random;

use crate::support::{TIGHT, on_small_stack, seeds, snippets, sources};
use crate::watching::assert_consistent;

const SOUP: &str = "int char void long unsigned _Bool struct union enum typedef static extern const \
    if else while do for switch case default break continue goto return sizeof _Alignof a b p s T \
    main malloc free printf qsort ( ( ) ) [ ] { } ; ; , : ? . -> * * & + - ++ -- ! ~ = += <<= == < \
    / % >> && || ... 0 1 -1 8 2147483647 4294967296 18446744073709551615u 'a' \"\" \"%s%d\" NULL \
    \n#define \n#if \n#else\n \n#endif\n \n#include \n # ## \\ \" ' /* defined __LINE__ é";

/// Returns whether it compiled.
pub fn survives(bytes: &[u8], seed: u64) -> bool {
    let text = String::from_utf8_lossy(bytes);
    let label = format!("seed {seed}:\n{text}");
    let attempt = || {
        let source =
            Source { name: "main.c", bytes, read: &|name| (name == "a").then(|| bytes.into()) };
        let options = match seed % 4 {
            0 => Options { opaque: vec!["main".into(), "show".into()], counted: Some(8..=30) },
            _ => Options::default(),
        };
        match compile(&source, &options).map(Arc::new) {
            Ok(program) => {
                assert_consistent(&|it| Machine::new(program.clone(), it), TIGHT, seed, "")
            }
            Err(mistake) => {
                let lines = 1 + bytes.iter().filter(|it| b"\r\n".contains(it)).count();
                assert!((1..=lines).contains(&(mistake.line.number as usize)), "{mistake:?}");
                return false;
            }
        }
        true
    };
    std::panic::catch_unwind(attempt).unwrap_or_else(|_| panic!("{label}"))
}

fn tokens(text: &str) -> Vec<&str> {
    let mut all = Vec::new();
    for line in text.lines() {
        // A directive stays whole, since a space would change what a macro takes.
        match line.trim_start().starts_with('#') {
            true => all.push(line),
            false => all.extend(words(line).map(|it| it.1)),
        }
        all.push("\n");
    }
    all
}

/// Tokens of one class can often stand in for each other, so the result still compiles.
fn class(token: &str) -> u8 {
    match token.as_bytes() {
        b"int" | b"char" | b"long" | b"void" | b"short" | b"unsigned" | b"size_t" => 1,
        [b'0'..=b'9' | b'"' | b'\'', ..] => 2,
        [b'a'..=b'z' | b'A'..=b'Z' | b'_', ..] => 3,
        [b'+' | b'-' | b'*' | b'/' | b'%' | b'<' | b'>' | b'=' | b'!' | b'&' | b'|' | b'^', ..] => {
            4
        }
        _ => 0,
    }
}

fn mutated(text: &str, soup: &[&str], random: &mut Random) -> Vec<u8> {
    let mut all = tokens(text);
    for _ in 0..=random.below(3) {
        let at = random.below(all.len() as u32) as usize;
        let near = at.saturating_sub(60)..all.len().min(at + 60);
        match random.below(10) {
            0 => all[at] = "",
            1 => all.insert(at, random.pick::<&str>(soup)),
            2 => {
                let end = all[at..].iter().position(|it| *it == ";").map_or(at, |it| at + it + 1);
                let start = all[..at].iter().rposition(|it| *it == ";").map_or(at, |it| it + 1);
                let part = all[start..end].repeat(2 * random.below(2) as usize);
                all.splice(start..end, part.into_iter().chain([""]));
            }
            kind => {
                let at = (at..all.len()).find(|it| class(all[*it]) > 0).unwrap_or(at);
                let pool = if kind < 5 { soup } else { &all[near] };
                let alike = pool.iter().copied().filter(|it| class(it) == class(all[at]));
                all[at] = random.pick::<&str>(&Vec::from_iter(alike.chain([all[at]])));
            }
        }
    }
    let mut bytes = all.join(" ").into_bytes();
    let at = random.below(bytes.len() as u32) as usize;
    match random.below(30) {
        0 => bytes.truncate(at),
        1 if at < bytes.len() => bytes[at] = random.below(256) as u8,
        _ => {}
    }
    bytes
}

#[test]
fn mutated_programs_are_refused_or_run_to_an_end() {
    let soup = Vec::from_iter(SOUP.split(' '));
    let long = Vec::from_iter(sources("programs").into_iter().map(|it| it.1));
    let names = ["sanitized", "valgrind", "unseen", "leaks", "mistakes", "unsupported"];
    let short = Vec::from_iter(names.into_iter().flat_map(snippets).map(|it| it.source));
    on_small_stack(|| {
        let compiled = seeds(1200).filter(|seed| {
            let random = &mut Random::new(*seed);
            let text = if random.one_in(3) { random.pick(&long) } else { random.pick(&short) };
            survives(&mutated(text, &soup, random), *seed)
        });
        assert!(compiled.count() > seeds(1200).count() / 10, "too few reach the run");
    });
}

#[test]
fn token_soup_is_refused_or_runs_to_an_end() {
    let soup = Vec::from_iter(SOUP.split(' '));
    let start = "typedef struct T { int a; struct T *p; } T; T s, *p = &s; int a, b[2];";
    on_small_stack(|| {
        for seed in seeds(3000) {
            let mut random = Random::new(seed);
            let most = *random.pick(&[3, 6, 40]);
            let words =
                Vec::from_iter((0..=random.below(most)).map(|_| *random.pick(&soup))).join(" ");
            let text = match random.below(3) {
                0 => format!("{start} {words}; int main(void) {{ }}"),
                1 => format!("{start} int main(void) {{ {words}; }}"),
                _ => format!("{start} int main(void) {{ return (long)({words}); }}"),
            };
            survives(text.as_bytes(), seed);
        }
    });
}
