//! Saves of one kind that are kept side by side, each a whole snapshot under a name of its own.

use super::{Format, Key, SaveError, Saves, Stored, format};

/// What a slot holds.
#[derive(Clone, Debug, PartialEq)]
pub enum Found<T> {
    Nothing,
    Sound(T),
    /// The save is damaged, and this is the one before it.
    Backup(T),
    Unusable(SaveError),
}

impl<T> Found<T> {
    pub fn usable(&self) -> Option<&T> {
        match self {
            Self::Sound(save) | Self::Backup(save) => Some(save),
            Self::Nothing | Self::Unusable(_) => None,
        }
    }
}

impl Saves {
    /// Changes nothing and gives no notice, so that a list can show each slot as it is.
    pub fn inspect<T: Stored>(&self, slot: &str) -> Found<T> {
        let key = self.key::<T>(slot);
        let read = |key: Key| self.read(&key)?.map(|bytes| format::decode(&bytes)).transpose();
        let latest = match self.unwritten.get(&key) {
            Some((_, bytes)) => format::decode(bytes).map(Some),
            None => read(key.ending("json")),
        };
        match latest {
            Ok(save) => save.map_or(Found::Nothing, Found::Sound),
            Err(damage @ SaveError::Damaged(_)) => match read(key.ending("backup.json")) {
                Ok(Some(backup)) => Found::Backup(backup),
                Err(SaveError::Newer) => Found::Unusable(SaveError::Newer),
                _ => Found::Unusable(damage),
            },
            Err(error) => Found::Unusable(error),
        }
    }

    /// Replaces a slot with `save`, once that has been read back from its own bytes. Returns whether
    /// it has reached storage; if not, there is a notice.
    pub fn put<T: Stored>(&mut self, slot: &str, save: &T) -> bool {
        let _lock = self.storage.lock();
        let (key, bytes) = (self.key::<T>(slot), format::encode(save));
        if let Err(error) = format::decode::<T>(&bytes) {
            self.report_error(&error);
            return false;
        }
        self.store(key.clone(), Format::of::<T>(), bytes);
        !self.unwritten.contains_key(&key)
    }
}
