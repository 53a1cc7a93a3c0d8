//! `cargo xtask check-platforms`.

use anyhow::{Context, Result};

use crate::process::{PROGRAMS, Run, cargo, command, locked_version};

const TARGETS: [&str; 2] = ["x86_64-pc-windows-msvc", "aarch64-apple-darwin"];

/// Type-checks both programs for Windows and macOS, with no compiler or SDK of theirs.
pub fn check() -> Result<()> {
    let ring = format!("ring_core_{}_", locked_version("ring")?.replace('.', "_"));
    for target in TARGETS {
        let added = command("rustup", "target add").arg(target).run();
        added.with_context(|| format!("Rust's {target} target cannot be had"))?;
        // A check links nothing, so neither C library is built: ring's script is replaced, and
        // SQLite's is told that the system has one.
        let unbuilt = format!("--config=target.{target}.{ring}.unbuilt='yes'");
        let packages = PROGRAMS.map(|name| format!("--package={name}"));
        cargo("check --locked --target")
            .arg(target)
            .arg(unbuilt)
            .args(packages)
            .env("LIBSQLITE3_SYS_USE_PKG_CONFIG", "1")
            .run()?;
    }
    Ok(())
}
