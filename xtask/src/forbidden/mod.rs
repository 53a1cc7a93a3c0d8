//! The check that no file holds a name from the fantasy work that Last Bastion has no licence for.

mod names;
#[cfg(test)]
mod tests;
mod words;

use std::io::ErrorKind;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::process::{Run, command};
use names::{NAMES, rot13, unshifted};
use words::{Script, words};

/// Where in a word a spelling counts.
#[derive(Clone, Copy)]
enum Place {
    Whole,
    Start,
    Anywhere,
}

struct Spelling {
    letters: String,
    place: Place,
    /// The name that it spells, in rot13.
    name: &'static str,
}

impl Spelling {
    fn new(spelling: &str, whole: bool, name: &'static str) -> Self {
        let letters = words(spelling).concat();
        let place = match letters.chars().next().and_then(Script::of) {
            _ if whole => Place::Whole,
            Some(Script::Running) => Place::Anywhere,
            // Katakana compounds have no gaps, but a short name also hides in common words.
            Some(Script::Katakana) if letters.chars().count() > 3 => Place::Anywhere,
            _ => Place::Start,
        };
        Self { letters, place, name }
    }

    fn is_in(&self, words: &[String]) -> bool {
        let letters = self.letters.as_str();
        let in_one = |word: &String| match self.place {
            Place::Whole => word == letters,
            Place::Start => word.starts_with(letters),
            Place::Anywhere => word.contains(letters),
        };
        // A compound name may be written in two parts.
        let in_two = |pair: &[String]| {
            let rest = letters.strip_prefix(&pair[0]).and_then(|rest| pair[1].strip_prefix(rest));
            matches!(rest, Some("" | "s"))
        };
        words.iter().any(in_one) || (letters.is_ascii() && words.windows(2).any(in_two))
    }
}

struct Spellings(Vec<Spelling>);

impl Spellings {
    fn all() -> Self {
        let of_name = |(name, renderings): (&'static str, &'static str)| {
            let others = renderings.split(' ').map(move |it| {
                Spelling::new(&unshifted(it.trim_end_matches('$')), it.ends_with('$'), name)
            });
            others.chain([Spelling::new(&rot13(name), false, name)])
        };
        Self(NAMES.into_iter().flat_map(of_name).collect())
    }

    /// The first name in `line`, in rot13.
    fn find(&self, line: &str) -> Option<&'static str> {
        let words = words(line);
        self.0.iter().find(|spelling| spelling.is_in(&words)).map(|spelling| spelling.name)
    }

    fn findings(&self, path: &str, bytes: &[u8]) -> Vec<String> {
        let text = text(bytes);
        let lines = text.lines().zip(1..).filter_map(|(line, number)| {
            self.find(line).map(|name| format!("{path}:{number}: `{name}`"))
        });
        let named = self.find(path).map(|name| format!("{path}: `{name}` in the file's name"));
        named.into_iter().chain(lines).collect()
    }
}

/// Empty for a picture or a font.
fn text(bytes: &[u8]) -> String {
    let wide = |unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(&Vec::from_iter(bytes.as_chunks().0.iter().copied().map(unit)))
    };
    match bytes {
        [0xff, 0xfe, ..] => wide(u16::from_le_bytes),
        [0xfe, 0xff, ..] => wide(u16::from_be_bytes),
        _ if bytes.contains(&0) => String::new(),
        _ => String::from_utf8_lossy(bytes).into_owned(),
    }
}

/// Lock files and the fonts' licences are other people's text.
fn is_ours(path: &str) -> bool {
    !path.ends_with(".lock") && !path.ends_with("-lock.json") && !path.contains("/fonts/LICENSE")
}

/// Checks each file of `checkout` that Git tracks or does not ignore.
pub fn check(checkout: &Path) -> Result<()> {
    let listed = command("git", "ls-files -z --cached --others --exclude-standard")
        .current_dir(checkout)
        .read()
        .context("the check for forbidden words needs Git and a clone, to list the files")?;
    let (spellings, mut found) = (Spellings::all(), Vec::new());
    for path in listed.split('\0').filter(|path| is_ours(path) && !checkout.join(path).is_dir()) {
        match std::fs::read(checkout.join(path)) {
            // Deleted, and not yet committed.
            Err(error) if error.kind() == ErrorKind::NotFound => {}
            bytes => found.extend(spellings.findings(path, &bytes.context(path.to_owned())?)),
        }
    }
    ensure!(found.is_empty(), "forbidden words, shown in rot13:\n{}", found.join("\n"));
    Ok(())
}
