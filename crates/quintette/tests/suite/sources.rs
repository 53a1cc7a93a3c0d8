//! The repository's own files, for tests about them.

use std::path::{Path, PathBuf};

pub fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

pub fn read(path: &str) -> String {
    std::fs::read_to_string(root().join(path)).unwrap_or_else(|error| panic!("{path}: {error}"))
}

pub fn names_in(folder: &str) -> Vec<String> {
    let entries =
        std::fs::read_dir(root().join(folder)).unwrap_or_else(|error| panic!("{folder}: {error}"));
    let mut names: Vec<_> =
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

/// The path and text of every file under `folder`.
pub fn texts_in(folder: &str) -> Vec<(String, String)> {
    let paths = names_in(folder).into_iter().map(|name| format!("{folder}/{name}"));
    paths
        .flat_map(|path| {
            if root().join(&path).is_dir() {
                texts_in(&path)
            } else {
                vec![(path.clone(), read(&path))]
            }
        })
        .collect()
}

/// What follows each `start` in `text`, up to the next quotation mark.
pub fn quoted_after<'a>(text: &'a str, start: &'a str) -> impl Iterator<Item = &'a str> {
    let code = text.lines().filter(|line| !line.trim_start().starts_with("//"));
    code.flat_map(move |line| line.split(start).skip(1)).filter_map(|rest| rest.split('"').next())
}
