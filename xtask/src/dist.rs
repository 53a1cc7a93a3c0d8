//! `cargo xtask dist`: the archive that players and hosts unpack.

use std::path::Path;
use std::{env, fs};

use anyhow::{Context, Result, ensure};

use crate::licences;
use crate::packages::{self, Need};
use crate::process::{PROGRAMS, Run, cargo, command, games, read, root, target};
use crate::site::{self, Tree};

const COMPLETIONS: [(&str, &str); 3] = [
    ("bash", "bash-completion/completions/quintette"),
    ("fish", "fish/vendor_completions.d/quintette.fish"),
    ("zsh", "zsh/site-functions/_quintette"),
];

fn host() -> Result<String> {
    command("rustc", "--print host-tuple").read().context("rustc does not name its target")
}

fn executable(name: &str) -> String {
    format!("{name}{}", env::consts::EXE_SUFFIX)
}

pub fn build() -> Result<()> {
    packages::ensure(&[Need::Build, Need::Window, Need::Brotli])?;
    cargo("build --locked --release").args(PROGRAMS.map(|it| format!("--package={it}"))).run()?;
    let (built, host) = (target().join("release"), host()?);
    let name = format!("quintette-{}-{host}", env!("CARGO_PKG_VERSION"));
    let folder = target().join("dist").join(&name);

    let mut tree = Tree::default();
    tree.graft("web", Tree::read(&site::build(None)?)?);
    tree.copy("docs", "docs")?;
    for file in ["README.md", "LICENSE-MIT", "LICENSE-APACHE"] {
        tree.put(file, read(file)?);
    }
    tree.put("THIRD-PARTY.txt", licences::gather(&PROGRAMS, &host)?);
    tree.put("Containerfile", read("packaging/Containerfile")?);
    tree.put("share/applications/quintette.desktop", read("packaging/quintette.desktop")?);
    tree.put("share/icons/hicolor/scalable/apps/quintette.svg", read("web/src/icon.svg")?);
    for (shell, path) in COMPLETIONS {
        let script = command(built.join(executable("quintette")), "completions").arg(shell).read();
        tree.put(format!("share/{path}"), script.context("`quintette completions` failed")? + "\n");
    }
    tree.write(&folder)?;
    fs::create_dir(folder.join("bin"))?;
    for program in PROGRAMS.map(executable) {
        fs::copy(built.join(&program), folder.join("bin").join(&program))?;
    }
    let fixed = tree.0.keys().filter(|it| it.starts_with("web/app-") && !it.contains("/looks/"));
    let compressed = command("brotli", "--best --keep").args(fixed).current_dir(&folder).read();
    compressed.context("brotli failed")?;

    let archive = root().join(format!("dist/{name}.tar.gz"));
    command("tar", "-czf").arg(&archive).arg(&name).current_dir(target().join("dist")).run()?;
    let elsewhere = tempfile::tempdir()?;
    command("tar", "-xzf").arg(&archive).current_dir(&elsewhere).run()?;
    try_out(&elsewhere.path().join(&name).join("bin"))?;
    println!("{}", archive.display());
    Ok(())
}

/// Installs the last commit as a stranger would, though with the libraries already built.
pub fn try_installing() -> Result<()> {
    packages::ensure(&[Need::Build, Need::Window])?;
    let prefix = tempfile::tempdir()?;
    cargo("install --locked quintette --git")
        .arg(format!("file://{}", root().display()))
        .arg("--root")
        .arg(prefix.path())
        .current_dir(&prefix)
        .run()?;
    try_out(&prefix.path().join("bin"))
}

/// From an empty folder, the program in `bin` plays, replays and draws each game.
fn try_out(bin: &Path) -> Result<()> {
    let empty = tempfile::tempdir()?;
    let ask = |line: String| {
        let mut program = command(bin.join(executable("quintette")), &line);
        let answer = program.current_dir(&empty).env("QUINTETTE_HOME", "home").read();
        answer.with_context(|| format!("`quintette {line}` fails outside the checkout"))
    };
    let first = |lines: String| lines.lines().next().unwrap_or_default().to_owned();
    for game in games()? {
        let scenario = first(ask(format!("scenarios {game}"))?);
        let scene = first(ask(format!("scenes {game}"))?);
        ask(format!("bot {game} {scenario} --record run.json"))?;
        let result = ask("replay run.json".to_owned())?;
        ensure!(result.contains("\"verified\":true"), "{game} does not replay: {result}");
        ask(format!("shot {game} {scene} --out screen.png --size 640x360"))?;
        eprintln!("{game} plays, replays and draws");
    }
    Ok(())
}
