//! The command line. Anything that cannot be used ends in a message and exit status 2.

mod c;
mod content;
mod edits;
mod play;
mod saves;
mod shot;

use std::fmt::Display;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use quintette_shell::lang::Language;
use quintette_shell::{Destination, Game, Options};
use quintette_sim::RunError;

pub use shot::render_state;

use crate::QUINTETTE;

/// A message for standard error.
type Result<T = ()> = std::result::Result<T, String>;

/// Games for the desktop and the browser. With no command, opens the launcher.
#[derive(Parser)]
#[command(name = "quintette", version, args_conflicts_with_subcommands = true)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    /// The launcher's language, such as `fr` or `pt-BR`
    #[arg(long, value_name = "L", value_parser = language)]
    lang: Option<String>,
}

#[derive(Subcommand)]
enum Command {
    /// Open one game
    Play {
        game: String,
        /// A language, such as `fr` or `pt-BR`
        #[arg(long, value_name = "L", value_parser = language)]
        lang: Option<String>,
        /// Use this seed for every run
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
        /// Play the content in this folder, and each edit of it; its progress is saved apart
        #[arg(long, value_name = "DIR")]
        content: Option<PathBuf>,
        /// The match server of an online game, such as ws://127.0.0.1:8790/ws
        #[arg(long, value_name = "URL")]
        server: Option<String>,
    },
    /// List the games
    Games,
    /// List the scenarios that `bot` takes
    Scenarios {
        game: String,
        /// List those of the content in this folder
        #[arg(long, value_name = "DIR")]
        content: Option<PathBuf>,
    },
    /// List the scenes that `shot` takes; GAME may be `launcher`
    Scenes { game: String },
    /// Play a scenario with no window and print the result as one JSON line
    Bot {
        game: String,
        scenario: String,
        /// `best`, `idle`, or one of the game's own
        #[arg(long, value_name = "P", default_value = "best")]
        policy: String,
        #[arg(long, value_name = "N", default_value_t = 0)]
        seed: u64,
        /// Play the content in this folder
        #[arg(long, value_name = "DIR")]
        content: Option<PathBuf>,
        /// Write the recording to this file
        #[arg(long, value_name = "FILE")]
        record: Option<PathBuf>,
    },
    /// Run a recording again, check it, and print the result as one JSON line
    Replay {
        file: PathBuf,
        /// Then show it in a window
        #[arg(long)]
        watch: bool,
    },
    /// Draw a screen to a PNG file with no display; GAME may be `launcher`
    Shot(shot::Shot),
    /// Write out or check a game's content
    #[command(subcommand)]
    Content(content::Command),
    /// Move all progress and settings as one file
    #[command(subcommand)]
    Saves(saves::Command),
    /// Run a C program on MemoForge's machine
    C(c::Run),
    /// Print the script that completes these commands in a shell
    Completions { shell: clap_complete::Shell },
}

pub fn main() -> ExitCode {
    let Arguments { command, lang } = Arguments::parse();
    let launcher = || {
        play::window(Options { language: lang, ..Options::default() }).map(|()| ExitCode::SUCCESS)
    };
    command.map_or_else(launcher, run).unwrap_or_else(|message| {
        warn(message);
        ExitCode::from(2)
    })
}

fn run(command: Command) -> Result<ExitCode> {
    let done = match command {
        Command::C(program) => return program.run(),
        Command::Play { game, lang, seed, content, server } => {
            let game = find_game(&game)?;
            let edits = content.clone().map(|folder| edits::follow(game, folder));
            let content = content.map(|folder| content::read(game, &folder)).transpose()?;
            let destination = Destination::Game(game);
            play::window(Options {
                destination,
                language: lang,
                seed,
                content,
                edits,
                server,
                ..Options::default()
            })
        }
        Command::Games => print(QUINTETTE.games.iter().map(|game| game.front.id)),
        Command::Scenarios { game, content } => {
            let game = find_game(&game)?;
            let files = content::chosen(game, content.as_deref())?;
            print(game.engine.scenarios(&files).map_err(|error| error.to_string())?)
        }
        Command::Scenes { game } => {
            print(quintette_shell::scenes(&QUINTETTE, find_destination(&game)?))
        }
        Command::Bot { game, scenario, policy, seed, content, record } => {
            let game = find_game(&game)?;
            let files = content::chosen(game, content.as_deref())?;
            let run = game
                .engine
                .run_bot(&files, &scenario, &policy, seed)
                .map_err(|error| error.to_string())?;
            if let Some(path) = record {
                write(&path, run.recording.as_bytes())?;
            }
            print([run.summary.to_json()])
        }
        Command::Replay { file, watch } => play::replay(&file, watch),
        Command::Shot(shot) => shot.take(),
        Command::Content(command) => command.run(),
        Command::Saves(command) => command.run(),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "quintette", &mut script);
            print([String::from_utf8_lossy(&script)])
        }
    };
    done.map(|()| ExitCode::SUCCESS)
}

fn language(tag: &str) -> Result<String> {
    let codes = Language::ALL.iter().map(|language| language.code());
    let found = Language::from_tag(tag).map(|language| language.code().to_owned());
    found.ok_or_else(|| RunError::unknown("language", tag, codes).to_string())
}

fn find_game(id: &str) -> Result<&'static Game> {
    let known = QUINTETTE.games.iter().map(|game| game.front.id);
    QUINTETTE.game(id).ok_or_else(|| RunError::unknown("game", id, known).to_string())
}

fn find_destination(id: &str) -> Result<Destination> {
    if id == QUINTETTE.front.id {
        Ok(Destination::Launcher)
    } else {
        find_game(id).map(Destination::Game)
    }
}

/// Puts a file's name before whatever went wrong with it.
fn about<E: Display>(path: &Path) -> impl Fn(E) -> String {
    move |error| format!("{}: {error}", path.display())
}

fn write(path: &Path, bytes: &[u8]) -> Result {
    quintette_shell::platform::write_whole(path, bytes).map_err(about(path))
}

/// Unlike `println!`, does not panic when the reader has gone, as `head` does.
fn print(lines: impl IntoIterator<Item = impl Display>) -> Result {
    let mut output = std::io::stdout().lock();
    match lines.into_iter().try_for_each(|line| writeln!(output, "{line}")) {
        Err(error) if error.kind() != std::io::ErrorKind::BrokenPipe => {
            Err(format!("standard output: {error}"))
        }
        _ => Ok(()),
    }
}

fn warn(message: impl Display) {
    // There is nowhere left to report a failure to report.
    let _ = writeln!(std::io::stderr(), "quintette: {message}");
}
