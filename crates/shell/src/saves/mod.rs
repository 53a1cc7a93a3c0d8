//! Versioned saves, each with a backup.

mod bundle;
mod format;
mod recordings;
mod slots;
mod storage;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

pub use bundle::{ImportError, MAX_BUNDLE_BYTES};
pub use format::{Format, MAX_SAVE_BYTES, SaveError, Stored};
pub use slots::Found;
pub use storage::{Key, Memory, Storage};

use crate::Msg;

/// Something about storage that the player should hear, once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    BackupUsed,
    Lost,
    Newer,
    CannotStore,
}

impl Trouble {
    pub fn message(self) -> Msg {
        match self {
            Self::BackupUsed => Msg("save-backup-used"),
            Self::Lost => Msg("save-lost"),
            Self::Newer => Msg("save-newer"),
            Self::CannotStore => Msg("save-cannot-store"),
        }
    }
}

pub struct Saves {
    storage: Box<dyn Storage>,
    /// What storage would not take. Play goes on from it, and [`Saves::flush`] tries it again.
    unwritten: BTreeMap<Key, (Format, Vec<u8>)>,
    troubles: Vec<Trouble>,
    told: usize,
    modded: bool,
}

impl Saves {
    pub fn new(storage: Box<dyn Storage>) -> Self {
        Self { storage, unwritten: BTreeMap::new(), troubles: Vec::new(), told: 0, modded: false }
    }

    /// Returns what it was before.
    pub(crate) fn set_modded(&mut self, modded: bool) -> bool {
        std::mem::replace(&mut self.modded, modded)
    }

    /// The troubles met since the last call.
    pub fn take_troubles(&mut self) -> Vec<Trouble> {
        let told = std::mem::replace(&mut self.told, self.troubles.len());
        self.troubles[told..].to_vec()
    }

    fn report(&mut self, trouble: Trouble) {
        if !self.troubles.contains(&trouble) {
            self.troubles.push(trouble);
        }
    }

    fn report_error(&mut self, error: &SaveError) {
        self.report(if *error == SaveError::Newer { Trouble::Newer } else { Trouble::CannotStore });
    }

    fn key<T: Stored>(&self, name: &str) -> Key {
        Key::new(&[if self.modded && T::IS_PROGRESS { "modded" } else { "saves" }, name])
    }

    /// The save as it stands, or a fresh one.
    pub fn load<T: Stored + Default>(&mut self) -> T {
        let _lock = self.storage.lock();
        self.current()
    }

    /// Changes the save as it stands now, so that two open copies add to each other's progress.
    pub fn update<T: Stored + Default>(&mut self, change: impl FnOnce(&mut T)) -> T {
        let _lock = self.storage.lock();
        let mut value = self.current();
        change(&mut value);
        self.store(self.key::<T>(T::NAME), Format::of::<T>(), format::encode(&value));
        value
    }

    /// The save as storage itself has it, with nothing that is only in memory.
    pub fn read_back<T: Stored>(&self) -> Option<T> {
        format::decode(&self.read(&self.key::<T>(T::NAME).ending("json")).ok()??).ok()
    }

    /// Tries again to write whatever storage refused.
    pub fn flush(&mut self) {
        let _lock = self.storage.lock();
        for (key, (format, bytes)) in std::mem::take(&mut self.unwritten) {
            let bytes = self.caught_up(&key, format, bytes);
            self.store(key, format, bytes);
        }
    }

    fn current<T: Stored + Default>(&mut self) -> T {
        match self.latest(&self.key::<T>(T::NAME), Format::of::<T>()) {
            Ok(bytes) => bytes.and_then(|bytes| format::decode(&bytes).ok()).unwrap_or_default(),
            Err(error) => {
                self.report_error(&error);
                T::default()
            }
        }
    }

    fn latest(&mut self, key: &Key, format: Format) -> Result<Option<Vec<u8>>, SaveError> {
        match self.unwritten.get(key) {
            Some((_, bytes)) => Ok(Some(self.caught_up(key, format, bytes.clone()))),
            None => self.sound(key, format),
        }
    }

    fn caught_up(&self, key: &Key, format: Format, unwritten: Vec<u8>) -> Vec<u8> {
        let stored = self.read(&key.ending("json"));
        stored.and_then(|it| (format.absorb)(&unwritten, it.as_deref())).unwrap_or(unwritten)
    }

    fn store(&mut self, key: Key, format: Format, bytes: Vec<u8>) {
        if let Err(error) = self.replace(&key, format, &bytes) {
            self.report_error(&error);
            self.unwritten.insert(key, (format, bytes));
        }
    }

    /// Writes a save, the sound one before it becoming its backup. Never replaces a save that is
    /// newer or cannot be read.
    fn replace(&mut self, key: &Key, format: Format, bytes: &[u8]) -> Result<(), SaveError> {
        let before = self.sound(key, format)?;
        self.set_aside_if_damaged(key, format)?;
        self.write(&key.ending("backup.json"), before.as_deref().unwrap_or(bytes))?;
        self.write(&key.ending("json"), bytes)?;
        self.unwritten.remove(key);
        Ok(())
    }

    /// The stored save, or its backup if it is damaged.
    fn sound(&mut self, key: &Key, format: Format) -> Result<Option<Vec<u8>>, SaveError> {
        let Some(bytes) = self.read(&key.ending("json"))? else { return Ok(None) };
        match (format.rewrite)(&bytes) {
            Err(SaveError::Damaged(_)) => {}
            other => return other.map(|_| Some(bytes)),
        }
        let backup = self.read(&key.ending("backup.json"))?;
        let backup = match backup.as_deref().map(format.rewrite) {
            Some(Err(SaveError::Newer)) => return Err(SaveError::Newer),
            Some(Ok(_)) => backup,
            _ => None,
        };
        self.report(if backup.is_some() { Trouble::BackupUsed } else { Trouble::Lost });
        // Mending can wait for the next write if storage is full; the backup is used either way.
        if self.set_aside_if_damaged(key, format).is_ok() {
            let _ = match &backup {
                Some(backup) => self.storage.write(&key.ending("json"), backup),
                None => self.storage.remove(&key.ending("json")),
            };
        }
        Ok(backup)
    }

    /// Copies a damaged save to `<name>.damaged-<n>.json`, where nothing overwrites it.
    fn set_aside_if_damaged(&self, key: &Key, format: Format) -> Result<(), SaveError> {
        let stored = self.read(&key.ending("json"))?;
        let Some(damaged) = stored.filter(|bytes| (format.rewrite)(bytes).is_err()) else {
            return Ok(());
        };
        for number in 1.. {
            let aside = key.ending(&format!("damaged-{number}.json"));
            match self.read(&aside)? {
                None => return self.write(&aside, &damaged),
                Some(kept) if kept == damaged => break,
                Some(_) => {}
            }
        }
        Ok(())
    }

    fn read(&self, key: &Key) -> Result<Option<Vec<u8>>, SaveError> {
        self.storage.read(key).map_err(SaveError::Storage)
    }

    fn write(&self, key: &Key, bytes: &[u8]) -> Result<(), SaveError> {
        self.storage.write(key, bytes).map_err(SaveError::Storage)
    }
}
