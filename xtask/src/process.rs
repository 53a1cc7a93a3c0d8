//! Running other programs, and the folders that they work in.

use std::env;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

/// The checkout. Cargo names it at run time; a cached build may have been made in another.
pub fn root() -> PathBuf {
    let own =
        env::var_os("CARGO_MANIFEST_DIR").map_or(env!("CARGO_MANIFEST_DIR").into(), PathBuf::from);
    own.parent().unwrap_or(&own).to_owned()
}

pub fn target() -> PathBuf {
    let chosen = env::var_os("CARGO_TARGET_DIR").and_then(|path| std::path::absolute(path).ok());
    chosen.unwrap_or_else(|| root().join("target"))
}

/// Where the tools that set-up installs are kept, for every checkout.
pub fn tools() -> PathBuf {
    let cache = env::var_os("XDG_CACHE_HOME")
        .map(PathBuf::from)
        .or_else(|| Some(env::home_dir()?.join(".cache")));
    cache.unwrap_or_else(target).join("quintette")
}

/// The folders that hold a game, in order.
pub fn games() -> Result<Vec<String>> {
    let mut names = files_in(&root().join("games"))?;
    names.retain(|name| root().join("games").join(name).is_dir());
    Ok(names)
}

pub fn files_in(folder: &Path) -> Result<Vec<String>> {
    let entries = std::fs::read_dir(folder).with_context(|| folder.display().to_string())?;
    let mut names: Vec<String> =
        entries.flatten().filter_map(|it| it.file_name().into_string().ok()).collect();
    names.sort();
    Ok(names)
}

/// A text file of the checkout.
pub fn read(path: &str) -> Result<String> {
    std::fs::read_to_string(root().join(path)).with_context(|| path.to_owned())
}

/// The version of a library in `Cargo.lock`.
pub fn locked_version(package: &str) -> Result<String> {
    let (lock, name) = (read("Cargo.lock")?, format!("name = \"{package}\""));
    let version = lock
        .lines()
        .skip_while(|line| *line != name)
        .nth(1)
        .and_then(|line| line.split('"').nth(1));
    version.map(str::to_owned).with_context(|| format!("Cargo.lock has no {package}"))
}

/// `program` in the checkout, with the words of `arguments`.
pub fn command(program: impl AsRef<OsStr>, arguments: &str) -> Command {
    let mut command = Command::new(program);
    command.args(arguments.split_whitespace()).current_dir(root());
    // Build scripts watch some of what `cargo run` sets, and would rebuild under it.
    for (name, _) in
        env::vars_os().filter(|(name, _)| name.to_string_lossy().starts_with("CARGO_PKG_"))
    {
        command.env_remove(name);
    }
    command
}

pub fn cargo(arguments: &str) -> Command {
    let mut cargo = command("cargo", arguments);
    cargo.env("CARGO_TARGET_DIR", target());
    cargo
}

/// Builds these packages together, so that they share their libraries, and returns their programs.
pub fn build<const N: usize>(packages: [&str; N]) -> Result<[PathBuf; N]> {
    cargo("build --locked").args(packages.map(|name| format!("--package={name}"))).run()?;
    Ok(packages
        .map(|name| target().join("debug").join(format!("{name}{}", env::consts::EXE_SUFFIX))))
}

/// The desktop program, and the match server.
pub const PROGRAMS: [&str; 2] = ["quintette", "quintette-server"];

pub fn on_path(program: &str) -> bool {
    let folders = env::var_os("PATH").unwrap_or_default();
    let found = |folder: PathBuf| {
        ["", ".exe", ".cmd"].iter().any(|end| folder.join(format!("{program}{end}")).is_file())
    };
    env::split_paths(&folders).any(found)
}

pub trait Run {
    /// Runs it in view, and fails if it does.
    fn run(&mut self) -> Result<()>;

    /// What it prints, if it can be run and succeeds.
    fn read(&mut self) -> Option<String>;
}

impl Run for Command {
    fn run(&mut self) -> Result<()> {
        let words = [self.get_program()].into_iter().chain(self.get_args());
        let line = Vec::from_iter(words.map(OsStr::to_string_lossy)).join(" ");
        eprintln!("$ {line}");
        let status = self.status().with_context(|| format!("`{line}` could not be started"))?;
        ensure!(status.success(), "`{line}` failed ({status})");
        Ok(())
    }

    fn read(&mut self) -> Option<String> {
        let output =
            self.stdin(Stdio::null()).output().ok().filter(|output| output.status.success())?;
        Some(String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }
}
