//! Content as a folder on disk.

use std::fs;
use std::path::{Path, PathBuf};

use quintette_shell::Game;
use quintette_shell::art::png;
use quintette_shell::platform::read_at_most;
use quintette_sim::content::{check_limits, is_picture, max_bytes};
use quintette_sim::{ContentError, Files};

use super::{Result, about, find_game, print, write};

/// How deep content may be in folders, which also ends a loop of links.
const MAX_FOLDERS: usize = 4;
const SPRITES: &str = "sprites/";

#[derive(clap::Subcommand)]
pub enum Command {
    /// Write the built-in content to DIR, for editing
    Export { game: String, dir: PathBuf },
    /// Write the game's pictures to DIR/sprites, for editing
    Sprites {
        game: String,
        dir: PathBuf,
        /// Write those of the content in this folder
        #[arg(long, value_name = "DIR")]
        content: Option<PathBuf>,
    },
    /// Check the content in DIR
    Check { game: String, dir: PathBuf },
}

impl Command {
    pub fn run(self) -> Result {
        match self {
            Self::Export { game, dir } => export(&find_game(&game)?.engine.content(), &dir),
            Self::Sprites { game, dir, content } => {
                let game = find_game(&game)?;
                export(&sprites(game, &chosen(game, content.as_deref())?)?, &dir)
            }
            Self::Check { game, dir } => {
                read(find_game(&game)?, &dir)?;
                print([format!("{}: valid content for {game}", dir.display())])
            }
        }
    }
}

/// The pictures that `game` draws with `content`, as the files that would replace them.
fn sprites(game: &Game, content: &Files) -> Result<Files> {
    let id = game.front.id;
    let art = game.art.ok_or_else(|| format!("`{id}` has no pictures that content can replace"))?;
    let mut files = Files::default();
    for (name, image) in (art.export)(content) {
        let path = format!("{SPRITES}{name}.png");
        files.insert_bytes(&path, &png::encode(&image).map_err(about(Path::new(&path)))?);
    }
    Ok(files)
}

/// Writes nothing if that would overwrite an edited file.
fn export(files: &Files, folder: &Path) -> Result {
    let files = files.iter().filter_map(|(name, _)| Some((folder.join(name), files.bytes(name)?)));
    let (present, absent): (Vec<_>, Vec<_>) = files.partition(|(path, _)| path.exists());
    for (path, bytes) in present {
        if read_at_most(&path, bytes.len()).map_err(about(&path))? != bytes {
            return Err(about(&path)("it exists and differs; move it or export to another folder"));
        }
    }
    for (path, bytes) in absent {
        fs::create_dir_all(path.parent().unwrap_or(folder)).map_err(about(&path))?;
        write(&path, &bytes)?;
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
    let mut names = names(folder, "", 0)?;
    names.retain(|name| name.ends_with(".yaml") || (game.art.is_some() && is_sprite(name)));
    for (count, name) in names.iter().enumerate() {
        let path = folder.join(name);
        let bytes = read_at_most(&path, max_bytes(name)).map_err(about(&path))?;
        check_limits(name, count, bytes.len()).map_err(placed)?;
        if is_picture(name) {
            files.insert_bytes(name, &bytes);
        } else {
            files.insert(name, &text(name, &bytes).map_err(placed)?);
        }
    }
    game.engine.scenarios(&files).map_err(placed)?;
    game.check_art(&files).map_err(placed)?;
    Ok(files)
}

fn is_sprite(name: &str) -> bool {
    name.starts_with(SPRITES) && is_picture(name)
}

/// The files under `folder`, each after `prefix`. Hidden files are editors' leavings.
pub fn names(folder: &Path, prefix: &str, depth: usize) -> Result<Vec<String>> {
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
        } else if path.is_file() {
            found.push(format!("{prefix}{name}"));
        }
    }
    found.sort();
    Ok(found)
}

/// UTF-8, or the UTF-16 with a byte-order mark that Windows tools write.
pub fn text(name: &str, bytes: &[u8]) -> std::result::Result<String, ContentError> {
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

#[cfg(test)]
mod tests {
    use egui::{Color32, ColorImage};
    use quintette_shell::{Art, Front};

    use super::*;

    const FLAG: &str = "sprites/flag.png";

    fn flag(colour: Color32) -> ColorImage {
        ColorImage::new([2, 1], vec![colour; 2])
    }

    /// The first game, with or without one picture.
    fn game(has_art: bool) -> Game {
        let art = Art {
            export: |_| vec![("flag".to_owned(), flag(Color32::RED))],
            check: |files| {
                let decoded = files.bytes(FLAG).map(|bytes| png::decode(&bytes)).transpose();
                decoded.map(drop).map_err(|error| ContentError::in_file(FLAG, error.to_string()))
            },
        };
        let first = crate::QUINTETTE.games[0];
        Game { front: Front { ..first.front }, art: has_art.then_some(art), ..*first }
    }

    #[test]
    fn sprites_are_written_read_back_checked_and_never_overwritten() {
        let (game, folder) = (game(true), tempfile::tempdir().unwrap());
        let (content, folder) = (game.engine.content(), folder.path());
        let write_sprites = || export(&sprites(&game, &content)?, folder);
        let read_flag = || png::decode(&read(&game, folder).unwrap().bytes(FLAG).unwrap());
        export(&content, folder).unwrap();
        assert_eq!((write_sprites(), write_sprites()), (Ok(()), Ok(())));
        assert_eq!(read_flag(), Ok(flag(Color32::RED)));

        fs::write(folder.join(FLAG), png::encode(&flag(Color32::BLUE)).unwrap()).unwrap();
        assert!(write_sprites().unwrap_err().contains("flag.png: it exists and differs"));
        assert_eq!(read_flag(), Ok(flag(Color32::BLUE)));

        fs::write(folder.join(FLAG), "words").unwrap();
        assert!(read(&game, folder).unwrap_err().ends_with("flag.png: this is not a PNG file"));
    }

    #[test]
    fn pictures_are_ignored_outside_sprites_and_by_a_game_without_art() {
        let (content, folder) = (game(false).engine.content(), tempfile::tempdir().unwrap());
        let mut cluttered = content.clone();
        cluttered.insert_bytes("sketch.png", b"words");
        export(&cluttered, folder.path()).unwrap();
        assert_eq!(read(&game(true), folder.path()), Ok(content.clone()));
        cluttered.insert_bytes(FLAG, b"words");
        export(&cluttered, folder.path()).unwrap();
        assert_eq!(read(&game(false), folder.path()), Ok(content));
    }
}
