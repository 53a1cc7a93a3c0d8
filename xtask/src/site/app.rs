//! All that the program needs in a page: its code, content, messages and fonts.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Map, Value, json};

use super::Tree;
use super::words::{Words, languages};
use crate::process::{files_in, games, root};
use crate::{split, wasm};

/// The shell's messages that the page shows by itself.
const PAGE_MESSAGES: [&str; 5] =
    ["page-loading", "page-failed", "page-crashed", "page-recording", "no-gpu"];

pub fn build() -> Result<Tree> {
    let mut app = code(&games()?)?;
    app.copy("web/src", "")?;
    app.0.retain(|name, _| !name.ends_with(".d.ts"));
    app.copy("crates/shell/fonts", "fonts")?;
    app.copy("crates/shell/locales", "locales")?;
    app.copy("crates/quintette/locales", "locales")?;
    app.put("messages.js", format!("export default {};\n", page_messages()?));
    for game in games()? {
        app.copy(&format!("games/{game}/view/locales"), "locales")?;
        app.copy_if_any(&format!("games/{game}/view/fonts"), &format!("fonts/{game}"))?;
        app.copy(&format!("games/{game}/view/page/look"), &format!("looks/{game}"))?;
        let content = content(&root().join(format!("games/{game}/rules/content")))?;
        app.put(format!("content/{game}.json"), content.to_string());
    }
    Ok(app)
}

fn code(games: &[String]) -> Result<Tree> {
    let crates = games.iter().map(|game| {
        let folders = files_in(&root().join("games").join(game))?;
        Ok(folders.iter().map(|folder| format!("{game}_{folder}")).collect())
    });
    let mut code = Tree::read(&wasm::build()?)?;
    let mut take =
        |name: &str| code.0.remove(name).with_context(|| format!("{name} was not built"));
    let (linked, script) = (take("quintette_bg.wasm")?, String::from_utf8(take("quintette.js")?)?);
    let split = split::split(&linked, &crates.collect::<Result<Vec<_>>>()?)?;

    // wasm-bindgen's script takes no further imports from its caller.
    let imports = "\"./quintette_bg.js\":";
    ensure!(script.matches(imports).count() == 1, "wasm-bindgen lists its imports in a new way");
    let script = script.replace(imports, &format!("parts, {imports}"));
    code.put("quintette.js", format!("import * as parts from \"./parts.js\";\n{script}"));

    let mut sizes = Vec::new();
    for (name, bytes) in [("shared", split.shared)]
        .into_iter()
        .chain(games.iter().map(String::as_str).zip(split.parts))
    {
        sizes.push(json!({ "name": name, "bytes": bytes.len() }));
        code.put(format!("code/{name}.wasm"), bytes);
    }
    code.put("modules.js", format!("export default {};\n", Value::from(sizes)));
    Ok(code)
}

/// A folder as the sim's `Files` are stored: text as it is, and pictures in Base64.
fn content(folder: &Path) -> Result<Value> {
    let mut files = Map::new();
    for (name, bytes) in Tree::read(folder)?.0 {
        let text = match name.ends_with(".png") {
            true => BASE64_STANDARD.encode(bytes),
            false => String::from_utf8(bytes).with_context(|| name.clone())?,
        };
        files.insert(name, text.into());
    }
    Ok(files.into())
}

fn page_messages() -> Result<Value> {
    let mut all = Map::new();
    for language in languages(None)? {
        let words = Words::of_site(&language)?;
        let messages =
            PAGE_MESSAGES.iter().map(|key| Ok((key.to_string(), words.get(key)?.into())));
        all.insert(language, messages.collect::<Result<Map<_, _>>>()?.into());
    }
    Ok(all.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sites_content_holds_text_as_it_is_and_pictures_in_base64() {
        let (folder, mut tree) = (tempfile::tempdir().unwrap(), Tree::default());
        tree.put("game.yaml", "lives: 3\n");
        tree.put("sprites/a.png", b"\x89PNG");
        tree.write(folder.path()).unwrap();
        let expected = json!({ "game.yaml": "lives: 3\n", "sprites/a.png": "iVBORw==" });
        assert_eq!(content(folder.path()).unwrap(), expected);
    }
}
