//! The desktop's data folder.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Seek, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

use crate::saves::{Key, MAX_SAVE_BYTES, Storage};

/// Reads one byte more than `limit` at most, so that the caller can refuse a file of any size.
pub fn read_at_most(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Writes a temporary file, reads it back, flushes it to disk, and only then moves it over `path`.
pub fn write_whole(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // A pipe or a device must be written to, not replaced.
    if fs::metadata(path).is_ok_and(|found| !found.is_file()) {
        return fs::write(path, bytes);
    }
    let (mut file, mut written) = (AtomicWriteFile::options().read(true).open(path)?, Vec::new());
    file.write_all(bytes)?;
    file.rewind()?;
    file.read_to_end(&mut written)?;
    if written != bytes {
        return Err(io::Error::other("the file did not read back as it was written"));
    }
    file.commit()
}

/// Nothing on a system that names no home folder.
pub struct Folder(Option<PathBuf>);

impl Folder {
    pub fn at(path: impl Into<PathBuf>) -> Self {
        Self(Some(path.into()))
    }

    /// `QUINTETTE_HOME`, or else the platform's data folder.
    pub fn of_player() -> Self {
        let chosen = std::env::var_os("QUINTETTE_HOME").filter(|path| !path.is_empty());
        let standard =
            || Some(directories::ProjectDirs::from("", "", "Quintette")?.data_dir().to_owned());
        Self(chosen.map(PathBuf::from).or_else(standard))
    }

    fn with<T>(&self, key: &str, work: impl FnOnce(&Path) -> io::Result<T>) -> Result<T, String> {
        let path = self.0.as_ref().ok_or("there is no data folder; set QUINTETTE_HOME")?.join(key);
        work(&path).map_err(|error| format!("{}: {error}", path.display()))
    }
}

fn unless_absent<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        other => other.map(Some),
    }
}

fn make_parent(path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)
}

impl Storage for Folder {
    fn place(&self, key: &Key) -> String {
        self.0.clone().unwrap_or_default().join(key.as_str()).display().to_string()
    }

    fn read(&self, key: &Key) -> Result<Option<Vec<u8>>, String> {
        self.with(key.as_str(), |path| {
            let bytes = unless_absent(read_at_most(path, MAX_SAVE_BYTES))?;
            // Part of a file could not be kept aside whole, so it is left where it is.
            match bytes {
                Some(bytes) if bytes.len() > MAX_SAVE_BYTES => Err(ErrorKind::FileTooLarge.into()),
                bytes => Ok(bytes),
            }
        })
    }

    fn write(&self, key: &Key, bytes: &[u8]) -> Result<(), String> {
        self.with(key.as_str(), |path| make_parent(path).and_then(|()| write_whole(path, bytes)))
    }

    fn remove(&self, key: &Key) -> Result<(), String> {
        self.with(key.as_str(), |path| unless_absent(fs::remove_file(path)).map(drop))
    }

    fn list(&self, folder: &Key) -> Result<Vec<(String, u64)>, String> {
        self.with(folder.as_str(), |path| {
            let entries = unless_absent(fs::read_dir(path))?.into_iter().flatten().flatten();
            let files = entries.filter_map(|it| {
                Some((it.file_name().into_string().ok()?, it.metadata().ok()?.len()))
            });
            Ok(files.collect())
        })
    }

    fn lock(&self) -> Option<Box<dyn std::any::Any>> {
        let locked = self.with("lock", |path| {
            make_parent(path)?;
            let file = File::create(path)?;
            file.lock().map(|()| file)
        });
        // A folder that cannot be locked cannot be written either, and the write will say so.
        Some(Box::new(locked.ok()?))
    }

    fn recording_budget(&self) -> u64 {
        32 << 20
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Settings;
    use crate::saves::{Saves, Trouble};

    #[test]
    fn copies_that_write_at_the_same_time_lose_nothing() {
        let home = tempfile::tempdir().unwrap();
        std::thread::scope(|scope| {
            for copy in 0..4 {
                let folder = Folder::at(home.path());
                scope.spawn(move || {
                    let mut saves = Saves::new(Box::new(folder));
                    for write in 0..10 {
                        saves.update(|it: &mut Settings| {
                            drop(it.letters.insert(format!("{copy}{write}"), String::new()))
                        });
                    }
                    assert_eq!(saves.take_troubles(), []);
                });
            }
        });
        assert_eq!(
            Saves::new(Box::new(Folder::at(home.path()))).load::<Settings>().letters.len(),
            40
        );
    }

    #[test]
    fn a_write_replaces_the_file_and_never_changes_it_in_place() {
        let home = tempfile::tempdir().unwrap();
        let (file, old) = (home.path().join("file"), home.path().join("old"));
        write_whole(&file, b"before").unwrap();
        fs::hard_link(&file, &old).unwrap();
        write_whole(&file, b"after").unwrap();
        assert_eq!(
            (fs::read(file).unwrap(), fs::read(old).unwrap()),
            (b"after".into(), b"before".into())
        );
        assert_eq!(fs::read_dir(home.path()).unwrap().count(), 2, "a temporary file is left");
    }

    #[test]
    fn a_blocked_folder_gives_a_notice_and_play_goes_on() {
        let not_a_folder = tempfile::NamedTempFile::new().unwrap();
        let mut saves = Saves::new(Box::new(Folder::at(not_a_folder.path())));
        saves.update(|settings: &mut Settings| settings.text_size = 120);
        assert_eq!(saves.load::<Settings>().text_size, 120);
        assert_eq!(saves.take_troubles(), [Trouble::CannotStore]);
    }
}
