//! `cargo xtask test`.

use anyhow::Result;

use crate::packages::{self, Need};
use crate::process::{PROGRAMS, Run, build, cargo, command, games, root};
use crate::{forbidden, site, wasm};

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Part {
    /// Forbidden words, formatters, linters and the type checker
    Lint,
    /// The rules alone, with no GPU code
    Rules,
    /// The shell, the views, the command line and the conformance suite
    Ui,
    /// The match server, alone and as two nodes on real PostgreSQL and Redis
    Server,
    /// The site, in Chromium
    Web,
    /// The escrow in Forge, then staked matches on Anvil, with no window and in Chromium
    Chain,
}

pub fn all() -> Result<()> {
    lint()?;
    // In one go: alone, the rules are built a second time, with fewer features in their libraries.
    packages::ensure(&[Need::C, Need::Build, Need::Window, Need::Xvfb, Need::Databases])?;
    cargo("test --locked --workspace -- --skip").arg(ON_CHAIN).run()?;
    [Part::Web, Part::Chain].into_iter().try_for_each(run)
}

pub fn run(part: Part) -> Result<()> {
    match part {
        Part::Lint => lint(),
        Part::Rules => {
            packages::ensure(&[Need::C])?;
            cargo("test --locked").args(pure_packages("--package")?).run()
        }
        Part::Ui => {
            packages::ensure(&[Need::Build, Need::Window, Need::Xvfb])?;
            cargo("test --locked --workspace --exclude quintette-server")
                .args(pure_packages("--exclude")?)
                .args(["--", "--skip", ON_CHAIN])
                .run()
        }
        Part::Server => {
            packages::ensure(&[Need::Build, Need::Databases])?;
            // With the program, so that no library is built again with fewer features.
            cargo(
                "test --locked --package quintette-server --package quintette --lib --test server",
            )
            .run()
        }
        Part::Web => in_chromium("test"),
        Part::Chain => {
            packages::forge("test")?.run()?;
            packages::ensure(&[Need::Build])?;
            cargo("test --locked --package quintette-server --package quintette --test suite")
                .arg(ON_CHAIN)
                .run()?;
            in_chromium("run test:chain")?;
            packages::npm("exec -- node chain/gas.js")?.run()
        }
    }
}

/// The tests of the program that need Anvil.
const ON_CHAIN: &str = "::chain::";

fn in_chromium(npm: &str) -> Result<()> {
    packages::ensure(&[Need::Build, Need::Browser, Need::Xvfb])?;
    let [program, server] = build(PROGRAMS)?;
    site::build(None)?;
    packages::npm(npm)?.env("QUINTETTE", program).env("QUINTETTE_SERVER", server).run()
}

/// Each package that holds rules, after `flag`.
fn pure_packages(flag: &str) -> Result<Vec<String>> {
    let names = games()?
        .into_iter()
        .map(|game| format!("{game}-rules"))
        .chain(["quintette-sim", "memoforge-machine"].map(String::from));
    Ok(names.map(|name| format!("{flag}={name}")).collect())
}

fn lint() -> Result<()> {
    forbidden::check(&root())?;
    packages::ensure(&[Need::Build])?;
    for (tool, component) in [("fmt", "rustfmt"), ("clippy", "clippy")] {
        if cargo(tool).arg("--version").read().is_none() {
            eprintln!("Installing {component}");
            command("rustup", "component add").arg(component).run()?;
        }
    }
    cargo("fmt --all --check").run()?;
    packages::npm("run lint")?.run()?;
    packages::forge("fmt --check")?.run()?;
    packages::forge("lint --deny notes src test")?.run()?;
    cargo("clippy --locked --workspace --all-targets -- -D warnings").run()?;
    wasm::Toolchain::get()?.cargo("cargo-clippy", "clippy")?.args(["--", "-D", "warnings"]).run()
}
