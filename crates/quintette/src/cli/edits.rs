//! Follows a folder of content as it is edited.

use std::path::{Path, PathBuf};
use std::sync::mpsc::channel;
use std::time::{Duration, SystemTime};

use quintette_shell::{Edits, Game};

use super::content;

const PACE: Duration = Duration::from_millis(200);

/// Each file's name, size and time.
fn stamps(folder: &Path) -> Vec<(String, Option<(u64, SystemTime)>)> {
    let stamp = |name: String| {
        let file = folder.join(&name).metadata().ok();
        (name, file.and_then(|it| Some((it.len(), it.modified().ok()?))))
    };
    content::names(folder, "", 0).unwrap_or_default().into_iter().map(stamp).collect()
}

/// Reads and checks `folder` away from the frame loop, once it has kept still after a change, so
/// that an editor's half-written file is not reported. It polls, since that works on every file system.
pub fn follow(game: &'static Game, folder: PathBuf) -> Edits {
    let ((sender, edits), mut read) = (channel(), stamps(&folder));
    std::thread::spawn(move || {
        let mut before = read.clone();
        loop {
            std::thread::sleep(PACE);
            let now = stamps(&folder);
            if now == before && now != read {
                read.clone_from(&now);
                if sender.send(content::read(game, &folder)).is_err() {
                    return;
                }
            }
            before = now;
        }
    });
    edits.into()
}
