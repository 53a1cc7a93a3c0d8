//! Content as a folder on disk.

use std::fs;
use std::path::{Path, PathBuf};

use quintette_shell::Game;
use quintette_shell::platform::read_at_most;
use quintette_sim::content::{MAX_FILE_BYTES, check_limits};
use quintette_sim::{ContentError, Files};

use super::{Result, about, find_game, print, write};

/// How deep content may be in folders, which also ends a loop of links.
const MAX_FOLDERS: usize = 4;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Write the built-in content to DIR, for editing
    Export { game: String, dir: PathBuf },
    /// Check the content in DIR
    Check { game: String, dir: PathBuf },
}

impl Command {
    pub fn run(self) -> Result {
        match self {
            Self::Export { game, dir } => export(&find_game(&game)?.engine.content(), &dir),
            Self::Check { game, dir } => {
                read(find_game(&game)?, &dir)?;
                print([format!("{}: valid content for {game}", dir.display())])
            }
        }
    }
}

/// Writes nothing if that would overwrite an edited file.
fn export(files: &Files, folder: &Path) -> Result {
    for (name, text) in files.iter() {
        let path = folder.join(name);
        if read_at_most(&path, MAX_FILE_BYTES).is_ok_and(|found| found != text.as_bytes()) {
            return Err(about(&path)("it exists and differs; move it or export to another folder"));
        }
    }
    for (name, text) in files.iter() {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(folder)).map_err(about(&path))?;
        write(&path, text.as_bytes())?;
    }
    Ok(())
}

/// The content in `folder`, or the built-in content.
pub fn chosen(game: &Game, folder: Option<&Path>) -> Result<Files> {
    folder.map_or_else(|| Ok(game.engine.content()), |folder| read(game, folder))
}

/// The checked content in `folder`.
pub fn read(game: &Game, folder: &Path) -> Result<Files> {
    let mut files = Files::default();
    let placed = |error: ContentError| {
        ContentError { file: folder.join(&error.file).display().to_string(), ..error }.to_string()
    };
    for (count, name) in names(folder, "", 0)?.iter().enumerate() {
        let path = folder.join(name);
        let bytes = read_at_most(&path, MAX_FILE_BYTES).map_err(about(&path))?;
        check_limits(name, count, bytes.len()).map_err(placed)?;
        files.insert(name, &text(name, &bytes).map_err(placed)?);
    }
    game.engine.scenarios(&files).map_err(placed)?;
    Ok(files)
}

/// The YAML files under `folder`, each after `prefix`. Hidden files are editors' leavings.
fn names(folder: &Path, prefix: &str, depth: usize) -> Result<Vec<String>> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder).map_err(about(folder))? {
        let path = entry.map_err(about(folder))?.path();
        let Some(name) =
            path.file_name().and_then(|name| name.to_str()).filter(|name| !name.starts_with('.'))
        else {
            continue;
        };
        if path.is_dir() && depth < MAX_FOLDERS {
            found.extend(names(&path, &format!("{prefix}{name}/"), depth + 1)?);
        } else if path.is_file() && name.ends_with(".yaml") {
            found.push(format!("{prefix}{name}"));
        }
    }
    found.sort();
    Ok(found)
}

/// UTF-8, or the UTF-16 with a byte-order mark that Windows tools write.
fn text(name: &str, bytes: &[u8]) -> std::result::Result<String, ContentError> {
    let wide = |unit: fn([u8; 2]) -> u16| {
        let units: Vec<u16> = bytes.as_chunks().0.iter().copied().map(unit).collect();
        String::from_utf16(&units)
            .map_err(|_| ContentError::in_file(name, "this is not valid UTF-16"))
    };
    match bytes {
        [0xff, 0xfe, ..] => wide(u16::from_le_bytes),
        [0xfe, 0xff, ..] => wide(u16::from_be_bytes),
        _ => str::from_utf8(bytes).map(str::to_owned).map_err(|error| {
            let line = bytes[..error.valid_up_to()].iter().filter(|byte| **byte == b'\n').count()
                as u64
                + 1;
            ContentError {
                line: Some(line),
                ..ContentError::in_file(name, "this is not UTF-8; save the file as UTF-8")
            }
        }),
    }
}
