//! The licences of all that is shipped: the project, its fonts, and the libraries linked in.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde_json::Value;

use crate::process::{Run, cargo, files_in, games, read, root};

/// The text of each file in `folder` that is named like a licence, after its name.
fn texts_in(folder: &Path) -> Vec<(String, String)> {
    let is_licence = |name: &String| {
        ["LICEN", "COPYING", "COPYRIGHT", "NOTICE", "UNLICENSE"]
            .iter()
            .any(|it| name.to_uppercase().starts_with(it))
    };
    let text = |name: String| Some((name.clone(), fs::read_to_string(folder.join(name)).ok()?));
    files_in(folder).unwrap_or_default().into_iter().filter(is_licence).filter_map(text).collect()
}

/// What Cargo knows of each library in `packages`, as they are built for `target`.
fn libraries(packages: &[&str], target: &str) -> Result<Vec<Value>> {
    let tree = cargo(&format!(
        "tree --locked --edges normal,no-proc-macro --prefix none --target {target}"
    ))
    .args(packages.iter().map(|it| format!("--package={it}")))
    .read()
    .context("`cargo tree` failed")?;
    let linked = BTreeSet::from_iter(tree.lines().filter_map(|line| {
        let mut words = line.split(' ');
        Some((words.next()?, words.next()?.trim_start_matches('v')))
    }));
    let all =
        cargo(&format!("metadata --locked --format-version 1 --filter-platform {target}")).read();
    let mut all: Value = serde_json::from_str(&all.context("`cargo metadata` failed")?)?;
    let mut all: Vec<Value> = serde_json::from_value(all["packages"].take())?;
    all.retain(|it| {
        !it["source"].is_null() && linked.contains(&(field(it, "name"), field(it, "version")))
    });
    Ok(all)
}

fn field<'a>(library: &'a Value, key: &str) -> &'a str {
    library[key].as_str().unwrap_or_default()
}

pub fn gather(packages: &[&str], target: &str) -> Result<String> {
    let mut owners = BTreeMap::<String, Vec<String>>::new();
    let mut note = |text: &str, owner: String| {
        owners.entry(text.replace('\r', "").trim().to_owned()).or_default().push(owner);
    };
    for name in ["LICENSE-MIT", "LICENSE-APACHE"] {
        note(&read(name)?, "Quintette".to_owned());
    }
    let fonts = games()?.into_iter().map(|game| format!("games/{game}/view/fonts"));
    for folder in fonts.chain(["crates/shell/fonts".to_owned()]) {
        for (name, text) in texts_in(&root().join(folder)) {
            note(&text, format!("the font {}", name.replace("LICENSE-", "").replace(".txt", "")));
        }
    }
    let mut out = "Quintette is under the MIT or the Apache-2.0 licence, at your option.\n\
        It holds these libraries. Their licences, and those of its fonts, follow.\n\n"
        .to_owned();
    for library in libraries(packages, target)? {
        let [name, version, licence, home] =
            ["name", "version", "license", "repository"].map(|it| field(&library, it));
        let texts = texts_in(&PathBuf::from(field(&library, "manifest_path")).with_file_name(""));
        out += &format!("{name} {version}: {licence}; {home}\n");
        if texts.is_empty() {
            let authors =
                library["authors"].as_array().into_iter().flatten().filter_map(Value::as_str);
            out.extend(authors.map(|it| format!("    by {it}\n")));
        }
        texts.iter().for_each(|(_, text)| note(text, format!("{name} {version}")));
    }
    for (text, names) in owners {
        out += &format!("\n{}\nFor {}:\n\n{text}\n", "=".repeat(80), names.join(", "));
    }
    Ok(out)
}
