//! Messages whose keys come from content or from the rules, and numbers as they are shown.

use quintette_shell::Msg;
use quintette_shell::lang::{Catalog, Language};
use quintette_sim::{Content, Files, Rules};
use vigilant_rules::content::Difficulty;
use vigilant_rules::vitals::{Gauge, Level};
use vigilant_rules::{Dive, Sea};

fn key(kind: &str, id: &str) -> String {
    format!("vigilant-{kind}-{id}")
}

/// The words for a `clue`, `item`, `topic` or `register` line. Edited content may have none, and
/// shows its id.
pub fn of(text: &Catalog, kind: &str, id: &str) -> String {
    text.named(&key(kind, id), []).unwrap_or_else(|| id.to_owned())
}

pub fn derived() -> Vec<String> {
    let Ok(Sea { mission, .. }) = Sea::load(&Files::embedded(Dive::CONTENT)) else {
        return Vec::new();
    };
    let clues = mission.wrecks.iter().flat_map(|wreck| wreck.clues.iter().map(|clue| &clue.id));
    let clues = clues.chain(mission.finds.iter().map(|find| &find.id)).map(|id| key("clue", id));
    let register = mission
        .register
        .iter()
        .flat_map(|it| ["topic", "register"].map(|kind| key(kind, &it.topic)));
    clues.chain(register).chain(mission.items.iter().map(|item| key("item", &item.id))).collect()
}

/// What an echo area, and the wreck in it, is called.
pub fn letter(wreck: u8) -> String {
    char::from(b'A' + wreck).to_string()
}

/// Minutes and seconds.
pub fn clock(seconds: f32) -> String {
    let whole = seconds.ceil().clamp(0.0, 5999.0) as u32;
    format!("{}:{:02}", whole / 60, whole % 60)
}

/// With one decimal.
pub fn tenths(text: &Catalog, value: f32) -> String {
    let count = (value * 10.0).round() as i32;
    let (sign, mark) = (
        if count < 0 { "-" } else { "" },
        if text.language() == Language::FRENCH { ',' } else { '.' },
    );
    format!("{sign}{}{mark}{}", count.abs() / 10, count.abs() % 10)
}

pub fn metres(value: f32) -> String {
    format!("{} m", value.round() as i32)
}

pub fn percent(share: f32) -> String {
    format!("{} %", (share * 100.0).ceil() as i32)
}

/// Its name, and what it is like.
pub fn difficulty(difficulty: Difficulty) -> [Msg; 2] {
    match difficulty {
        Difficulty::Exploration => [Msg("vigilant-exploration"), Msg("vigilant-exploration-about")],
        Difficulty::Standard => [Msg("vigilant-standard"), Msg("vigilant-standard-about")],
        Difficulty::Expert => [Msg("vigilant-expert"), Msg("vigilant-expert-about")],
    }
}

pub fn gauge(gauge: Gauge) -> Msg {
    [Msg("vigilant-oxygen"), Msg("vigilant-battery"), Msg("vigilant-hull"), Msg("vigilant-depth")]
        [gauge as usize]
}

/// The name of an alert's level, and what it means for this gauge.
pub fn alert(gauge: Gauge, level: Level) -> Option<[Msg; 2]> {
    let nth = (level as usize).checked_sub(1)?;
    let levels = [
        Msg("vigilant-level-attention"),
        Msg("vigilant-level-return"),
        Msg("vigilant-level-critical"),
        Msg("vigilant-level-failure"),
    ];
    let meanings = match gauge {
        Gauge::Oxygen => [
            Msg("vigilant-oxygen-attention"),
            Msg("vigilant-oxygen-return"),
            Msg("vigilant-oxygen-critical"),
            Msg("vigilant-oxygen-failure"),
        ],
        Gauge::Battery => [
            Msg("vigilant-battery-attention"),
            Msg("vigilant-battery-return"),
            Msg("vigilant-battery-critical"),
            Msg("vigilant-battery-failure"),
        ],
        Gauge::Hull => [
            Msg("vigilant-hull-attention"),
            Msg("vigilant-hull-return"),
            Msg("vigilant-hull-critical"),
            Msg("vigilant-hull-failure"),
        ],
        Gauge::Depth => [
            Msg("vigilant-depth-attention"),
            Msg("vigilant-depth-return"),
            Msg("vigilant-depth-critical"),
            Msg("vigilant-depth-failure"),
        ],
    };
    Some([levels[nth], meanings[nth]])
}
