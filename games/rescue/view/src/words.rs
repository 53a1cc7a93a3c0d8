//! Content and figures put into the player's language.

use quintette_shell::Msg;
use quintette_shell::lang::Catalog;
use quintette_sim::TICKS_PER_SECOND;
use rescue_rules::content::{Layout, Scenery};

pub fn place(text: &Catalog, layout: &Layout) -> String {
    layout.name.clone().unwrap_or_else(|| {
        text.get(match layout.scenery {
            Scenery::Streets => Msg("rescue-place-streets"),
            Scenery::Flood => Msg("rescue-place-flood"),
            Scenery::Relief => Msg("rescue-place-relief"),
        })
    })
}

/// A name from the content, in the script of the language where that has a spelling for it.
pub fn person(text: &Catalog, name: &str) -> String {
    // Fluent's variant keys are ASCII.
    let id = name.replace(['é', 'è'], "e").replace('ï', "i");
    text.with(Msg("rescue-person"), [("id", id.into()), ("name", name.into())])
}

pub fn time(text: &Catalog, ticks: u32) -> String {
    let (seconds, part) = (ticks / TICKS_PER_SECOND, ticks % TICKS_PER_SECOND);
    let hundredths = format!("{:02}", part * 100 / TICKS_PER_SECOND);
    text.with(Msg("rescue-time"), [("seconds", seconds.into()), ("hundredths", hundredths.into())])
}

pub fn score(text: &Catalog, score: u32) -> String {
    text.with(Msg("rescue-score"), [("score", score.into())])
}
