//! The recordings of a game's latest runs.

use quintette_sim::{Rules, Session};

use super::{Key, Saves, Trouble};

impl Saves {
    /// Stores `session` as it stands, as `replays/<game>/<number>-<scenario>.json`. The oldest
    /// recordings make room for it. `place` remembers where it went, so that a run that is stored
    /// twice stays one file.
    pub fn record<R: Rules>(&mut self, session: &Session<R>, place: &mut Option<Key>) {
        let recording = session.recording();
        let scenario = &recording.header.result.scenario;
        if self.shelve(R::GAME, scenario, recording.to_json().as_bytes(), place).is_err() {
            self.report(Trouble::CannotStore);
        }
    }

    /// Those of `game` that can be read, the newest first.
    pub fn latest_recordings(&self, game: &str) -> impl Iterator<Item = Vec<u8>> {
        let folder = Key::new(&["replays", game]);
        let mut names = self.storage.list(&folder).unwrap_or_default();
        names.sort();
        names
            .into_iter()
            .rev()
            .filter_map(move |it| self.storage.read(&folder.listed(&it.0)).ok()?)
    }

    /// Keeps the recording that led to a crash, where nothing removes it. Returns where it is.
    pub(crate) fn keep_crash(&self, name: &str, recording: &str) -> Result<String, String> {
        let key = Key::new(&["crashes", name]).ending("json");
        self.storage.write(&key, recording.as_bytes()).map(|()| self.storage.place(&key))
    }

    pub(super) fn shelve(
        &self,
        game: &str,
        scenario: &str,
        bytes: &[u8],
        place: &mut Option<Key>,
    ) -> Result<(), String> {
        let _lock = self.storage.lock();
        let folder = Key::new(&["replays", game]);
        // A recording that the player has renamed has no number, and is theirs to keep.
        let numbered = self.storage.list(&folder)?.into_iter().filter_map(|(name, size)| {
            let number = name.split_once('-')?.0.parse::<u32>().ok()?;
            Some((number, folder.listed(&name), size))
        });
        let mut kept: Vec<_> = numbered.collect();
        kept.sort();
        let next = kept.last().map_or(1, |(number, ..)| number.saturating_add(1));
        let key = place.get_or_insert_with(|| {
            Key::new(&["replays", game, &format!("{next:06}-{scenario}")]).ending("json")
        });
        let mut used = bytes.len() as u64;
        for (_, other, size) in kept.iter().rev().filter(|(_, other, _)| other != key) {
            used += size;
            if used > self.storage.recording_budget() {
                self.storage.remove(other)?;
            }
        }
        self.storage.write(key, bytes)
    }
}
