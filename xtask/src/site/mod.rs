//! The static site in `dist/web/`.

mod app;
mod offline;
mod pages;
mod tree;
mod words;

use std::path::PathBuf;

use anyhow::Result;

use crate::process::{games, root};
pub use tree::Tree;

/// `url` is where it will be hosted, which search engines and link previews need in full.
pub fn build(url: Option<&str>) -> Result<PathBuf> {
    let app = app::build()?;
    // Each version has a folder of its own, so no cache can hand a page the files of another.
    let folder = format!("app-{}", app.version());
    let mut site = pages::build(&folder, url)?;
    site.graft(&folder, app);
    site.put("licences.txt", crate::licences::gather(&["quintette"], crate::wasm::TARGET)?);
    offline::add(&mut site, &folder)?;
    // An operator may change these at any time, so they are never kept for offline play.
    for game in games()? {
        site.copy_if_any(&format!("games/{game}/view/site"), &game)?;
    }
    let path = root().join("dist/web");
    site.write(&path)?;
    eprintln!("Built {}", path.display());
    Ok(path)
}
