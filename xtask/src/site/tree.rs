//! A folder of files, held in memory until it is whole.

use std::collections::BTreeMap;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

use anyhow::{Context, Result};

use crate::process::{files_in, root};

#[derive(Default)]
pub struct Tree(pub BTreeMap<String, Vec<u8>>);

impl Tree {
    pub fn read(folder: &Path) -> Result<Self> {
        let mut tree = Self::default();
        for name in files_in(folder)? {
            let path = folder.join(&name);
            if path.is_dir() {
                tree.graft(&name, Self::read(&path)?);
            } else {
                tree.put(name, fs::read(&path).with_context(|| path.display().to_string())?);
            }
        }
        Ok(tree)
    }

    pub fn put(&mut self, name: impl Into<String>, bytes: impl Into<Vec<u8>>) {
        self.0.insert(name.into(), bytes.into());
    }

    /// An empty `folder` is this one.
    pub fn graft(&mut self, folder: &str, other: Self) {
        for (name, bytes) in other.0 {
            self.put(format!("{folder}/{name}").trim_start_matches('/'), bytes);
        }
    }

    /// `from` is a folder of the checkout.
    pub fn copy(&mut self, from: &str, to: &str) -> Result<()> {
        Self::read(&root().join(from)).map(|tree| self.graft(to, tree))
    }

    pub fn copy_if_any(&mut self, from: &str, to: &str) -> Result<()> {
        if root().join(from).is_dir() { self.copy(from, to) } else { Ok(()) }
    }

    /// It changes whenever a file does.
    pub fn version(&self) -> String {
        let mut hasher = DefaultHasher::new();
        self.0.hash(&mut hasher);
        format!("{:012x}", hasher.finish() >> 16)
    }

    /// Replaces whatever `folder` held.
    pub fn write(&self, folder: &Path) -> Result<()> {
        if folder.exists() {
            fs::remove_dir_all(folder)?;
        }
        self.0.iter().try_for_each(|(name, bytes)| {
            let path = folder.join(name);
            fs::create_dir_all(path.parent().unwrap_or(folder))?;
            fs::write(&path, bytes).with_context(|| path.display().to_string())
        })
    }
}
