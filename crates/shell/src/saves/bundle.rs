//! All progress and settings as one file, the same on the desktop and in the browser.

use serde_json::{Map, Value};

use super::{Format, Key, MAX_SAVE_BYTES, SaveError, Saves, format};

const NAME: &str = "quintette-saves";
const VERSION: u32 = 1;
pub const MAX_BUNDLE_BYTES: usize = MAX_SAVE_BYTES;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum ImportError {
    #[error(transparent)]
    File(#[from] SaveError),
    #[error("its `{0}` save cannot be used: {1}")]
    Save(String, SaveError),
    #[error("it holds a `{0}` save, which this version does not know")]
    Unknown(String),
    #[error("the `{0}` save that is here cannot be replaced: {1}")]
    InTheWay(&'static str, SaveError),
}

fn key(format: &Format) -> Key {
    Key::new(&["saves", format.name])
}

impl Saves {
    pub fn export(&mut self, formats: &[Format]) -> Result<Vec<u8>, SaveError> {
        let _lock = self.storage.lock();
        self.bundle(formats)
    }

    fn bundle(&mut self, formats: &[Format]) -> Result<Vec<u8>, SaveError> {
        let mut saves = Map::new();
        for format in formats {
            let bytes = match self.latest(&key(format), *format) {
                // It cannot be read here, but it can still be carried to where it can.
                Err(SaveError::Newer) => self.read(&key(format).ending("json"))?,
                other => other?,
            };
            if let Some(bytes) = bytes {
                saves.insert(format.name.to_owned(), format::parse(&bytes)?);
            }
        }
        Ok(format::seal(NAME, VERSION, &saves))
    }

    /// Replaces or merges the saves that the file holds, once all of it has been checked. What was
    /// here is kept as `before-import.json`, itself a file that can be imported.
    pub fn import(&mut self, formats: &[Format], bytes: &[u8]) -> Result<(), ImportError> {
        let _lock = self.storage.lock();
        let (_, Value::Object(saves)) = format::open(bytes, NAME, VERSION)? else {
            return Err(SaveError::Damaged("its `data` is not an object".to_owned()).into());
        };
        let mut checked = Vec::new();
        for (name, save) in saves {
            let Some(format) = formats.iter().find(|format| format.name == name) else {
                return Err(ImportError::Unknown(name));
            };
            let bytes = (format.rewrite)(save.to_string().as_bytes())
                .map_err(|error| ImportError::Save(name, error))?;
            let merged = self
                .sound(&key(format), *format)
                .and_then(|present| (format.import)(&bytes, present.as_deref()));
            checked
                .push((format, merged.map_err(|error| ImportError::InTheWay(format.name, error))?));
        }
        let before = self.bundle(formats)?;
        self.write(&Key::new(&["before-import"]).ending("json"), &before)?;
        for (format, bytes) in checked {
            self.replace(&key(format), *format, &bytes)
                .map_err(|error| ImportError::InTheWay(format.name, error))?;
        }
        Ok(())
    }
}
