//! The command line. Anything that cannot be used ends in a message and exit status 2.

use std::io::Write;
use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use quintette_server::{load, serve};

/// The match server of Arena RPS Royale.
#[derive(Parser)]
#[command(name = "quintette-server", version)]
enum Command {
    /// Serve matches, and the site if asked
    Serve(Box<serve::Options>),
    /// Play real matches against a server, and print the figures as one JSON line
    Load(load::Options),
}

fn run(command: Command) -> Result<()> {
    // Each socket is a descriptor. A limit that stays low shows as refused connections.
    _ = rlimit::increase_nofile_limit(u64::MAX);
    match command {
        Command::Serve(options) => {
            tracing_subscriber::fmt()
                .json()
                .flatten_event(true)
                .with_writer(std::io::stderr)
                .init();
            let threads =
                std::thread::available_parallelism().map_or(1, |cores| cores.get() / 2).max(1);
            let runtime = tokio::runtime::Builder::new_multi_thread()
                .worker_threads(threads)
                .enable_all()
                .build()?;
            runtime
                .block_on(async { serve::Server::bind(*options).await?.run(serve::signal()).await })
        }
        Command::Load(options) => {
            let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
            let report = serde_json::to_string(&runtime.block_on(load::run(options))?)?;
            Ok(writeln!(std::io::stdout(), "{report}")?)
        }
    }
}

fn main() -> ExitCode {
    run(Command::parse()).map_or_else(
        |error| {
            eprintln!("quintette-server: {error:#}");
            ExitCode::from(2)
        },
        |()| ExitCode::SUCCESS,
    )
}
