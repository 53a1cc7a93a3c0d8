//! The messages that pages show without the program.

use std::collections::BTreeMap;

use anyhow::{Context, Result};

use crate::process::{files_in, read, root};

/// Those that are one line of plain text.
pub struct Words {
    files: String,
    messages: BTreeMap<String, String>,
}

impl Words {
    pub fn read(files: &[String]) -> Result<Self> {
        let texts = files.iter().map(|it| read(it)).collect::<Result<Vec<_>>>()?;
        let lines = texts.iter().flat_map(|it| it.lines()).filter_map(|it| it.split_once(" = "));
        let messages = lines.map(|(key, text)| (key.to_owned(), text.to_owned())).collect();
        Ok(Self { files: files.join(", "), messages })
    }

    pub fn of_site(language: &str) -> Result<Self> {
        Self::read(&[
            format!("web/pages/locales/{language}.ftl"),
            format!("crates/shell/locales/{language}/shell.ftl"),
            format!("crates/quintette/locales/{language}/launcher.ftl"),
        ])
    }

    pub fn of_game(game: &str, language: &str) -> Result<Self> {
        Self::read(&[
            format!("games/{game}/view/page/locales/{language}.ftl"),
            format!("games/{game}/view/locales/{language}/{game}.ftl"),
        ])
    }

    pub fn get(&self, key: &str) -> Result<&str> {
        let found = self.messages.get(key).map(String::as_str);
        found.with_context(|| format!("no one-line `{key}` in {}", self.files))
    }
}

/// The title and description of a game, or of the whole collection.
pub fn heading(game: Option<&str>, language: &str) -> Result<[String; 2]> {
    let (words, keys) = match game {
        Some(game) => {
            (Words::of_game(game, language)?, [format!("{game}-title"), format!("{game}-tagline")])
        }
        None => {
            (Words::of_site(language)?, ["launcher-title", "site-description"].map(String::from))
        }
    };
    Ok([words.get(&keys[0])?.to_owned(), words.get(&keys[1])?.to_owned()])
}

/// Those of a game, or of the whole collection.
pub fn languages(game: Option<&str>) -> Result<Vec<String>> {
    let owner = game.map_or("crates/shell".to_owned(), |game| format!("games/{game}/view"));
    files_in(&root().join(owner).join("locales"))
}
