//! What makes the site an app that can be installed, and played with no network.

use anyhow::Result;
use serde_json::json;

use super::Tree;
use super::words::heading;
use crate::process::{games, read};

/// The worker keeps every file that `site` holds by now.
pub fn add(site: &mut Tree, app: &str) -> Result<()> {
    site.copy("web/pages/icons", "icons")?;
    let icons = [192, 512].map(|size| {
        json!({
            "src": format!("icons/{size}.png"), "sizes": format!("{size}x{size}"),
            "type": "image/png", "purpose": "any maskable",
        })
    });
    let shortcuts = games()?.into_iter().map(|game| {
        let [title, _] = heading(Some(&game), "en")?;
        Ok(json!({ "name": title, "url": format!("{game}/play/") }))
    });
    let [name, description] = heading(None, "en")?;
    let manifest = json!({
        "name": name, "description": description,
        "start_url": "play/", "scope": "./", "display": "standalone", "categories": ["games"],
        "background_color": "#100d26", "theme_color": "#100d26",
        "icons": icons, "shortcuts": shortcuts.collect::<Result<Vec<_>>>()?,
    });
    site.put("manifest.webmanifest", manifest.to_string());
    let files = Vec::from_iter(site.0.keys());
    let release = json!({ "version": site.version(), "app": app, "files": files });
    site.put(
        "worker.js",
        format!("const RELEASE = {release};\n\n{}", read("web/worker/worker.js")?),
    );
    Ok(())
}
