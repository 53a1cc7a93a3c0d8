//! Named pieces of bytes that outlive the program.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

/// Where a piece is stored: folders and a file name, with `/` between them.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Key(String);

impl Key {
    /// Each part is text, never a path: everything but `a-z`, digits and `-` is escaped.
    pub fn new(parts: &[&str]) -> Self {
        let escape = |part: &&str| -> String {
            let byte = |byte: u8| match byte {
                b'a'..=b'z' | b'0'..=b'9' | b'-' => char::from(byte).to_string(),
                _ => format!("_{byte:02x}"),
            };
            if part.is_empty() { "_".to_owned() } else { part.bytes().map(byte).collect() }
        };
        Self(parts.iter().map(escape).collect::<Vec<_>>().join("/"))
    }

    /// The same key with a file ending.
    pub(super) fn ending(&self, ending: &str) -> Self {
        Self(format!("{}.{ending}", self.0))
    }

    /// A file that [`Storage::list`] found in this folder.
    pub(super) fn listed(&self, name: &str) -> Self {
        Self(format!("{}/{name}", self.0))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// Errors are the platform's own words.
pub trait Storage {
    fn read(&self, key: &Key) -> Result<Option<Vec<u8>>, String>;

    /// Replaces the piece whole or not at all.
    fn write(&self, key: &Key, bytes: &[u8]) -> Result<(), String>;

    fn remove(&self, key: &Key) -> Result<(), String>;

    /// The name and size of each piece in a folder.
    fn list(&self, folder: &Key) -> Result<Vec<(String, u64)>, String>;

    /// Keeps other open copies from writing until the returned value is dropped.
    fn lock(&self) -> Option<Box<dyn std::any::Any>> {
        None
    }

    /// Where the player would look for a piece.
    fn place(&self, key: &Key) -> String {
        key.as_str().to_owned()
    }

    /// The bytes that one game's recordings may take.
    fn recording_budget(&self) -> u64;
}

/// Storage for pictures and tests. Clones share their contents, like two open copies.
#[derive(Clone, Default)]
pub struct Memory(Rc<RefCell<Shelf>>);

#[derive(Default)]
struct Shelf {
    pieces: BTreeMap<String, Vec<u8>>,
    full: bool,
}

impl Memory {
    pub fn get(&self, path: &str) -> Option<Vec<u8>> {
        self.0.borrow().pieces.get(path).cloned()
    }

    pub fn put(&self, path: &str, bytes: &[u8]) {
        self.0.borrow_mut().pieces.insert(path.to_owned(), bytes.to_vec());
    }

    pub fn paths(&self) -> Vec<String> {
        self.0.borrow().pieces.keys().cloned().collect()
    }

    /// While full, every write fails.
    pub fn set_full(&self, full: bool) {
        self.0.borrow_mut().full = full;
    }
}

impl Storage for Memory {
    fn read(&self, key: &Key) -> Result<Option<Vec<u8>>, String> {
        Ok(self.get(key.as_str()))
    }

    fn write(&self, key: &Key, bytes: &[u8]) -> Result<(), String> {
        if self.0.borrow().full {
            return Err("the storage is full".to_owned());
        }
        self.put(key.as_str(), bytes);
        Ok(())
    }

    fn remove(&self, key: &Key) -> Result<(), String> {
        self.0.borrow_mut().pieces.remove(key.as_str());
        Ok(())
    }

    fn list(&self, folder: &Key) -> Result<Vec<(String, u64)>, String> {
        let prefix = folder.listed("");
        let shelf = self.0.borrow();
        let inside = shelf.pieces.iter().filter_map(|(path, bytes)| {
            Some((path.strip_prefix(prefix.as_str())?.to_owned(), bytes.len() as u64))
        });
        Ok(inside.collect())
    }

    fn recording_budget(&self) -> u64 {
        256 << 10
    }
}
