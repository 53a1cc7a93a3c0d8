//! The static site in `dist/web/`.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Map, Value};

use crate::process::{files_in, games, root};
use crate::wasm;

/// The shell's messages that the page shows by itself.
const PAGE_MESSAGES: [&str; 4] = ["page-loading", "page-failed", "page-crashed", "no-gpu"];

pub fn build() -> Result<PathBuf> {
    let program = wasm::build()?;
    let (root, games) = (root(), games()?);
    let site = root.join("dist/web");
    let app = site.join("app");
    if site.exists() {
        fs::remove_dir_all(&site)?;
    }
    copy(&program, &app)?;
    copy(&root.join("web/src"), &app)?;
    copy(&root.join("crates/shell/fonts"), &app.join("fonts"))?;
    let owners = ["crates/shell".to_owned(), "crates/quintette".to_owned()];
    for owner in owners.into_iter().chain(games.iter().map(|game| format!("games/{game}/view"))) {
        copy(&root.join(owner).join("locales"), &app.join("locales"))?;
    }
    write(&app.join("messages.js"), format!("export default {};\n", page_messages(&app)?))?;

    let english = |owner: &str, key: &str| message(&app, "en", owner, key);
    let (play, about) =
        (read(&root.join("web/pages/play.html"))?, read(&root.join("web/pages/game.html"))?);
    let loading = english("shell", "page-loading")?;
    let launcher = [("title", "Quintette"), ("root", ""), ("game", ""), ("loading", &loading)];
    write(&site.join("index.html"), fill(&play, &launcher))?;
    for game in &games {
        let content = content(&root.join(format!("games/{game}/rules/content")))?;
        write(&app.join(format!("content/{game}.json")), content.to_string())?;
        for (own, place) in [("fonts", app.join("fonts").join(game)), ("site", site.join(game))] {
            let folder = root.join(format!("games/{game}/view/{own}"));
            if folder.is_dir() {
                copy(&folder, &place)?;
            }
        }

        let (title, tagline) =
            (english(game, &format!("{game}-title"))?, english(game, &format!("{game}-tagline"))?);
        let button = english("launcher", "launcher-play")?;
        let values = [
            ("title", &*title),
            ("tagline", &tagline),
            ("play", &button),
            ("root", "../../"),
            ("game", game),
            ("loading", &loading),
        ];
        write(&site.join(game).join("index.html"), fill(&about, &values))?;
        write(&site.join(game).join("play/index.html"), fill(&play, &values))?;
        let screenshot = root.join(format!("docs/images/{game}.png"));
        fs::copy(&screenshot, site.join(game).join("screenshot.png"))
            .with_context(|| screenshot.display().to_string())?;
    }
    eprintln!("Built {}", site.display());
    Ok(site)
}

/// A folder as the sim's `Files` are stored: text as it is, and pictures in Base64.
fn content(folder: &Path) -> Result<Value> {
    let mut files = Map::new();
    for (name, path) in walk(folder)? {
        let is_picture = name.ends_with(".png");
        let text = if is_picture { BASE64_STANDARD.encode(fs::read(path)?) } else { read(&path)? };
        files.insert(name, text.into());
    }
    Ok(files.into())
}

fn page_messages(app: &Path) -> Result<Value> {
    let mut languages = Map::new();
    for language in files_in(&app.join("locales"))? {
        let messages = PAGE_MESSAGES
            .iter()
            .map(|key| Ok((key.to_string(), message(app, &language, "shell", key)?.into())));
        let messages = messages.collect::<Result<Map<_, _>>>()?;
        languages.insert(language, messages.into());
    }
    Ok(languages.into())
}

/// A message that is one line of plain text.
fn message(app: &Path, language: &str, owner: &str, key: &str) -> Result<String> {
    let text = read(&app.join(format!("locales/{language}/{owner}.ftl")))?;
    let found = text.lines().find_map(|line| line.strip_prefix(key)?.strip_prefix(" = "));
    Ok(found.with_context(|| format!("{language}/{owner}.ftl has no one-line `{key}`"))?.to_owned())
}

fn fill(template: &str, values: &[(&str, &str)]) -> String {
    values.iter().fold(template.to_owned(), |page, (name, value)| {
        let escaped = value.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;");
        page.replace(&format!("{{{{{name}}}}}"), &escaped)
    })
}

/// Every file under `folder`, with its name from there.
fn walk(folder: &Path) -> Result<Vec<(String, PathBuf)>> {
    let mut found = Vec::new();
    for name in files_in(folder)? {
        let path = folder.join(&name);
        if path.is_dir() {
            found.extend(
                walk(&path)?.into_iter().map(|(inner, path)| (format!("{name}/{inner}"), path)),
            );
        } else {
            found.push((name, path));
        }
    }
    Ok(found)
}

fn copy(from: &Path, to: &Path) -> Result<()> {
    let mut files = walk(from)?.into_iter().filter(|(name, _)| !name.ends_with(".d.ts"));
    files.try_for_each(|(name, path)| write(&to.join(name), fs::read(path)?))
}

fn read(path: &Path) -> Result<String> {
    fs::read_to_string(path).with_context(|| path.display().to_string())
}

fn write(path: &Path, bytes: impl AsRef<[u8]>) -> Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    fs::write(path, bytes).with_context(|| path.display().to_string())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sites_content_holds_text_as_it_is_and_pictures_in_base64() {
        let folder = tempfile::tempdir().unwrap();
        write(&folder.path().join("game.yaml"), "lives: 3\n").unwrap();
        write(&folder.path().join("sprites/a.png"), b"\x89PNG").unwrap();
        let expected =
            serde_json::json!({ "game.yaml": "lives: 3\n", "sprites/a.png": "iVBORw==" });
        assert_eq!(content(folder.path()).unwrap(), expected);
    }
}
