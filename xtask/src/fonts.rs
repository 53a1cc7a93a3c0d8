//! `cargo xtask fonts`: fetches the original fonts and cuts them down.

use std::path::Path;

use anyhow::{Context, Result};

use crate::packages::{self, NOTO, Need};
use crate::process::{Run, command, root, tools};

const NUNITO: &str = "@expo-google-fonts/nunito";
const NUNITO_VERSION: &str = "0.4.2";

pub fn cut() -> Result<()> {
    packages::ensure(&[Need::Fonts])?;
    let folder = tools().join("fonts");
    let install = format!("install --ignore-scripts --no-save {NUNITO}@{NUNITO_VERSION} --prefix");
    packages::npm(&install)?.arg(&folder).run()?;
    let nunito = folder.join("node_modules").join(NUNITO);
    // Debian's own Python, which is the one that its fontTools is installed for.
    command("/usr/bin/python3", "xtask/scripts/cut_fonts.py")
        .args([&nunito, Path::new(NOTO)])
        .run()?;
    let licence = root().join("crates/shell/fonts/LICENSE-Nunito.txt");
    std::fs::copy(nunito.join("LICENSE_FONT"), licence).context("Nunito's licence")?;
    Ok(())
}
