//! `cargo xtask fonts`: fetches the original fonts and cuts them down.

use std::path::Path;

use anyhow::{Context, Result};

use crate::packages::{self, NOTO, Need};
use crate::process::{Run, command, root, tools};

const ORIGINALS: [&str; 6] = [
    "@expo-google-fonts/jetbrains-mono@0.4.1",
    "@expo-google-fonts/nunito@0.4.2",
    "galmuri@2.40.3",
    "@fontsource/fusion-pixel-12px-proportional-jp@5.3.0",
    "@fontsource/fusion-pixel-12px-proportional-sc@5.3.0",
    "@fontsource/fusion-pixel-12px-proportional-kr@5.3.0",
];

/// Each licence in its package, and its place beside the fonts that were cut from there.
const LICENCES: [(&str, &str); 4] = [
    (
        "@expo-google-fonts/jetbrains-mono/LICENSE_FONT",
        "crates/shell/fonts/LICENSE-JetBrainsMono.txt",
    ),
    ("@expo-google-fonts/nunito/LICENSE_FONT", "crates/shell/fonts/LICENSE-Nunito.txt"),
    ("galmuri/dist/LICENSE.txt", "games/bastion/view/fonts/LICENSE-Galmuri.txt"),
    (
        "@fontsource/fusion-pixel-12px-proportional-jp/LICENSE",
        "games/bastion/view/fonts/LICENSE-FusionPixel.txt",
    ),
];

pub fn cut() -> Result<()> {
    packages::ensure(&[Need::Fonts])?;
    let folder = tools().join("fonts");
    packages::npm("install --ignore-scripts --no-save --prefix")?
        .arg(&folder)
        .args(ORIGINALS)
        .run()?;
    let originals = folder.join("node_modules");
    // Debian's own Python, which is the one that its fontTools is installed for.
    command("/usr/bin/python3", "-B xtask/scripts/cut_fonts.py")
        .args([&originals, Path::new(NOTO)])
        .run()?;
    for (from, to) in LICENCES {
        let text = std::fs::read_to_string(originals.join(from)).context(from)?;
        std::fs::write(root().join(to), text.replace("\r\n", "\n")).context(to)?;
    }
    Ok(())
}
