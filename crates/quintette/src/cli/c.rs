//! `quintette c`.

use std::ffi::OsString;
use std::io::{IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use memoforge_view::console::{self, SOURCE_BYTES, Source};
use quintette_shell::lang::Language;
use quintette_shell::platform::read_at_most;

use super::{Result, about, content, language, print};

#[derive(clap::Args)]
pub struct Run {
    #[arg(value_name = "FILE.c")]
    file: PathBuf,
    /// Print the result as one JSON line, and exit 0 whenever the program could be run
    #[arg(long)]
    json: bool,
    /// The language of the messages: `en` or `fr`
    #[arg(long, value_name = "L", value_parser = language)]
    lang: Option<String>,
    /// Replace the limit on steps
    #[arg(long, value_name = "N")]
    max_steps: Option<u64>,
    /// The program's own arguments
    #[arg(last = true)]
    arguments: Vec<OsString>,
}

/// UTF-16 becomes UTF-8. Any other encoding reaches the program byte for byte, as with gcc. Of a
/// file that is too large, enough is read for the machine to refuse it.
fn read(path: &Path) -> std::io::Result<Vec<u8>> {
    let bytes = read_at_most(path, 2 * SOURCE_BYTES + 2)?;
    Ok(content::text("", &bytes).map_or(bytes, String::into_bytes))
}

impl Run {
    pub fn run(self) -> Result<ExitCode> {
        let (bytes, name) =
            (read(&self.file).map_err(about(&self.file))?, self.file.display().to_string());
        let header = |path: &str| {
            read(&Some(self.file.with_file_name(path)).filter(|it| it.is_file())?).ok()
        };
        let language =
            self.lang.as_deref().and_then(Language::from_tag).unwrap_or(Language::ENGLISH);
        let arguments = self.arguments.iter().map(|it| it.as_encoded_bytes().to_vec()).collect();
        let report = console::run(
            &Source { name: &name, bytes: &bytes, read: &header },
            arguments,
            self.max_steps,
            !self.json && std::io::stdout().is_terminal(),
            language,
        )?;
        if self.json {
            return print([report.json]).map(|()| ExitCode::SUCCESS);
        }
        // A reader that has gone is no fault of the program's.
        let _ =
            std::io::stdout().write_all(&report.stdout).and_then(|()| std::io::stdout().flush());
        let cut = report.stdout.last().is_some_and(|it| *it != b'\n') && !report.remarks.is_empty();
        let remarks = String::from_iter(
            cut.then_some("\n").into_iter().chain(report.remarks.iter().flat_map(|it| [it, "\n"])),
        );
        let _ = std::io::stderr().write_all(&[report.stderr, remarks.into()].concat());
        Ok(report.exit.map_or(ExitCode::FAILURE, ExitCode::from))
    }
}
