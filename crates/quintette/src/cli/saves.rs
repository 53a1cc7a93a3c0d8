//! `saves export` and `saves import`.

use std::path::PathBuf;

use quintette_shell::platform::{Folder, read_at_most};
use quintette_shell::saves::{MAX_BUNDLE_BYTES, Saves, Trouble};

use super::{Result, about, warn, write};
use crate::QUINTETTE;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Write all progress and settings to FILE
    Export { file: PathBuf },
    /// Replace progress and settings with those in FILE
    Import { file: PathBuf },
}

impl Command {
    pub fn run(self) -> Result {
        let (mut saves, formats) = (Saves::new(Box::new(Folder::of_player())), QUINTETTE.formats());
        match self {
            Self::Export { file } => {
                let bytes = saves
                    .export(&formats)
                    .map_err(|error| format!("the saves cannot be read: {error}"))?;
                write(&file, &bytes)?;
            }
            Self::Import { file } => {
                let bytes = read_at_most(&file, MAX_BUNDLE_BYTES).map_err(about(&file))?;
                saves.import(&formats, &bytes).map_err(about(&file))?;
            }
        }
        for trouble in saves.take_troubles() {
            warn(match trouble {
                Trouble::BackupUsed => {
                    "a save was damaged; it is kept aside and its backup was used"
                }
                Trouble::Lost => "a save was damaged and had no backup; it is kept aside",
                Trouble::Newer => "a save comes from a newer version of Quintette",
                Trouble::CannotStore => "the data folder cannot be written",
            });
        }
        Ok(())
    }
}
