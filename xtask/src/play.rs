//! `cargo xtask play`.

use std::net::TcpStream;
use std::process::{Command, Stdio};

use anyhow::{Result, ensure};

use crate::packages::{self, Need};
use crate::process::{PROGRAMS, Run, build, root};

/// The server's own default.
const LOCAL: &str = "127.0.0.1:8790";

/// Stakes are played in the browser, so this opens no window.
fn on_chain() -> Result<()> {
    packages::ensure(&[Need::Build])?;
    packages::forge("build src")?.run()?;
    let [_, server] = build(PROGRAMS)?;
    crate::site::build(None)?;
    packages::npm("exec -- node chain/play.js")?.env("QUINTETTE_SERVER", server).run()
}

pub fn run(game: Option<String>, options: Vec<String>) -> Result<()> {
    if options.iter().any(|it| it == "--chain") {
        ensure!(
            game.as_deref() == Some("arena") && options.len() == 1,
            "--chain is for `arena`, and goes with no other option"
        );
        return on_chain();
    }
    packages::ensure(&[Need::Build, Need::Window])?;
    let local =
        game.as_deref() == Some("arena") && !options.iter().any(|it| it.starts_with("--server"));
    let line =
        Vec::from_iter(game.into_iter().flat_map(|game| ["play".to_owned(), game]).chain(options));
    if !local {
        let [program] = build(["quintette"])?;
        return Command::new(program).args(line).run();
    }
    let ([program, server], site) = (build(PROGRAMS)?, root().join("dist/web"));
    let mut serve = Command::new(server);
    serve.args(["serve", "--listen", LOCAL]).stdout(Stdio::null());
    if site.join("arena/play/index.html").exists() {
        eprintln!("A second player can open http://{LOCAL}/arena/play/");
        serve.arg("--web").arg(site);
    }
    // A second copy joins the server of the first.
    let server = TcpStream::connect(LOCAL).is_err().then(|| serve.spawn()).transpose()?;
    let played = Command::new(program).args(line).args(["--server", LOCAL]).run();
    if let Some(mut server) = server {
        server.kill()?;
        server.wait()?;
    }
    played
}
