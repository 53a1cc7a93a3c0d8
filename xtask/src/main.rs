//! `cargo xtask`: set-up, checks, the site and benchmarks.

mod checks;
mod dist;
mod fonts;
mod forbidden;
mod licences;
mod packages;
mod pictures;
mod platforms;
mod play;
mod process;
mod serve;
mod site;
mod split;
mod wasm;

use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

use packages::Need;
use process::{Run, cargo};

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Install what is missing, build, and open the launcher or a game
    Play {
        game: Option<String>,
        /// Passed on to `quintette`, such as `--lang fr`; or `--chain`, for Arena with play money
        #[arg(allow_hyphen_values = true, trailing_var_arg = true)]
        options: Vec<String>,
    },
    /// Install what is missing and run every check, or one part
    Test { part: Option<checks::Part> },
    /// Build the static site into dist/web/
    Web {
        /// Then serve it on loopback
        #[arg(long)]
        serve: bool,
        /// 0 takes any free port
        #[arg(long, default_value_t = 8080, requires = "serve")]
        port: u16,
        /// Where it will be hosted, for search engines and link previews
        #[arg(long)]
        url: Option<String>,
    },
    /// Build dist/quintette-<version>-<target>.tar.gz, and try it from an empty folder
    Dist,
    /// Try `cargo install --git` on the last commit, from an empty folder
    TryInstall,
    /// Type-check both programs for Windows and macOS
    CheckPlatforms,
    /// Play a million random inputs and ten thousand interface events in each game
    Soak,
    /// Run the benchmarks and print each figure beside its budget
    Bench,
    /// Cut the fonts again, after a change to Japanese, Chinese or Korean messages
    Fonts,
    /// Draw the screenshots of the docs and the site again
    Pictures,
}

fn main() -> ExitCode {
    match run(Task::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("xtask: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(task: Task) -> Result<()> {
    match task {
        Task::Play { game, options } => play::run(game, options),
        Task::Test { part } => part.map_or_else(checks::all, checks::run),
        Task::Web { serve, port, url } => {
            let site = site::build(url.as_deref())?;
            if serve { serve::forever(&site, port) } else { Ok(()) }
        }
        Task::Bench => {
            packages::ensure(&[Need::Build, Need::Browser, Need::C])?;
            site::build(None)?;
            // All always run, so that one figure over its budget does not hide another.
            let native = cargo("bench --workspace --profile dev --bench * --no-fail-fast").run();
            let load = packages::npm("exec -- node bench/first-load.js")?.run();
            let start = packages::npm("exec -- node bench/start-up.js")?.run();
            let [_, server] = process::build(process::PROGRAMS)?;
            let matches = packages::npm("exec -- node bench/server.js")?
                .env("QUINTETTE_SERVER", server)
                .run();
            native.and(load).and(start).and(matches)
        }
        Task::Dist => dist::build(),
        Task::TryInstall => dist::try_installing(),
        Task::CheckPlatforms => platforms::check(),
        Task::Soak => {
            packages::ensure(&[Need::Build])?;
            cargo("test --locked --package quintette-server --package quintette --test suite")
                .args(["soak::", "--", "--ignored", "--nocapture", "--test-threads=1"])
                .run()
        }
        Task::Fonts => fonts::cut(),
        Task::Pictures => pictures::draw(),
    }
}
