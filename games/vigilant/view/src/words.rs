//! Messages whose keys come from content or from the rules, and numbers as they are shown.

use quintette_shell::Msg;
use quintette_shell::lang::{Catalog, Language};
use quintette_sim::{Content, Files, Rules};
use vigilant_rules::campaign::{Contract, Data, Ledger, Obstacle};
use vigilant_rules::content::Difficulty;
use vigilant_rules::vitals::{Gauge, Level};
use vigilant_rules::{Sea, Vigilant};

fn key(kind: &str, id: &str) -> String {
    format!("vigilant-{kind}-{id}")
}

/// The words for something that the content names. Edited content may have none, and shows its id.
pub fn of(text: &Catalog, kind: &str, id: &str) -> String {
    text.named(&key(kind, id), []).unwrap_or_else(|| id.to_owned())
}

pub fn derived() -> Vec<String> {
    let Ok(Sea { mission, figures, expedition, .. }) =
        Sea::load(&Files::embedded(Vigilant::CONTENT))
    else {
        return Vec::new();
    };
    let files = mission.wrecks.iter().flat_map(|wreck| {
        let lines = mission.register.iter().filter(|_| !mission.module().is_in(wreck));
        let lines = lines.map(|it| key(&it.topic, &wreck.model));
        lines.chain(["vessel", "build", "loss", "pack"].map(|kind| key(kind, &wreck.model)))
    });
    let upgrades = figures.upgrades.iter().map(|it| key("upgrade", &it.id));
    let anchorages = expedition.chart.anchorages.iter().map(|it| key("anchorage", &it.id));
    let clues = mission.wrecks.iter().flat_map(|wreck| wreck.clues.iter().map(|clue| &clue.id));
    let clues = clues.chain(mission.finds.iter().map(|find| &find.id)).map(|id| key("clue", id));
    let register = mission
        .register
        .iter()
        .flat_map(|it| ["topic", "register"].map(|kind| key(kind, &it.topic)));
    let items = mission.items.iter().flat_map(|it| ["item", "about"].map(|kind| key(kind, &it.id)));
    clues.chain(register).chain(items).chain(files).chain(upgrades).chain(anchorages).collect()
}

/// The names of items, in a row.
pub fn items<'a>(text: &Catalog, ids: impl IntoIterator<Item = &'a str>) -> String {
    Vec::from_iter(ids.into_iter().map(|id| of(text, "item", id))).join(", ")
}

/// How far an expedition has come, in words and from 0 to 1.
pub fn stage(ledger: &Ledger) -> (Msg, f32) {
    match (ledger.contract, ledger.data) {
        _ if ledger.complete => (Msg("vigilant-stage-complete"), 1.0),
        (Contract::Paid | Contract::Closed, _) => (Msg("vigilant-stage-paid"), 0.9),
        (_, Data::Copied | Data::Analysed) => (Msg("vigilant-stage-recovered"), 0.75),
        _ if ledger.dives > 0 => (Msg("vigilant-stage-dived"), 0.4),
        _ if !ledger.echoes.is_empty() => (Msg("vigilant-stage-surveyed"), 0.2),
        (Contract::Signed, _) => (Msg("vigilant-stage-signed"), 0.1),
        (Contract::Offered, _) => (Msg("vigilant-stage-offered"), 0.0),
    }
}

/// Why an order would be refused; `done` if there is nothing left for it to do.
pub fn obstacle(obstacle: Obstacle, done: Msg) -> Msg {
    match obstacle {
        Obstacle::TooDear => Msg("vigilant-too-dear"),
        Obstacle::NoSubmarine => Msg("vigilant-no-submarine"),
        Obstacle::HoldFull => Msg("vigilant-hold-full"),
        Obstacle::NoData => Msg("vigilant-no-data"),
        Obstacle::NotUnloaded => Msg("vigilant-not-unloaded"),
        Obstacle::Unsaleable => Msg("vigilant-essential"),
        Obstacle::OffSite => Msg("vigilant-off-site"),
        _ => done,
    }
}

pub fn euros(amount: u32) -> String {
    format!("{amount}\u{a0}€")
}

/// So many units of so many.
pub fn filled(used: u32, room: u32) -> String {
    format!("{used}\u{a0}/\u{a0}{room}")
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
