//! The player's totals and past matches, each of which can be watched.

use egui::vec2;
use quintette_shell::gui::{List, Text};
use quintette_shell::{Cx, Msg};
use quintette_sim::Header;

use super::Ask;
use super::sheets::paragraph;
use crate::art::avatar;
use crate::art::hands::Hands;
use crate::art::neon::Neon;
use crate::look::{self, SOFT};
use crate::profile::{Entry, Profile};
use crate::stakes::{Ledger, Stake};
use crate::words;

/// Returns whether it is chosen.
fn past_match(
    cx: &mut Cx,
    list: &mut List,
    hands: &mut Hands,
    nth: usize,
    entry: &Entry,
    stake: Option<&Stake>,
) -> bool {
    let (row, opponent, outcome) = (
        list.row(52.0),
        words::player(cx, entry.opponent),
        cx.text.get(words::outcome(entry.outcome)),
    );
    let outcome =
        stake.map_or(outcome.clone(), |it| format!("{outcome} · {}", words::net(cx, it).0));
    let why = cx.text.get(words::reason(entry.reason, entry.outcome, entry.signs));
    let touched =
        cx.gui.area(&format!("match-{nth}"), row, &format!("{outcome}, {opponent}: {why}"));
    cx.gui.row_face(row, touched.focused);
    let neon = Neon::on(&cx.gui).at(row.right_center().to_vec2());
    avatar::draw(neon.at((-28.0, 0.0)).scaled(0.4), entry.opponent, None, 0.0);
    for (sign, x) in entry.signs.into_iter().zip([-122.0, -78.0]) {
        sign.into_iter().for_each(|sign| hands.draw(neon.at((x, 0.0)).scaled(0.2), sign));
    }
    let (upper, lower) = row
        .shrink2(vec2(12.0, 3.0))
        .with_max_x(row.right() - 146.0)
        .split_top_bottom_at_fraction(0.54);
    cx.gui.text(
        upper,
        Text::new(&outcome, 17.0)
            .heavy()
            .left()
            .fixed()
            .colour(look::of_outcome(&cx.gui, entry.outcome)),
    );
    let about = if row.width() > 700.0 { format!("{opponent} · {why}") } else { opponent };
    cx.gui.text(lower, Text::new(&about, 14.0).left().fixed().colour(SOFT));
    touched.chosen
}

/// Shows the receipt of the `nth` match of the history, if it is still among the recordings.
fn watch(cx: &mut Cx, history: &[Entry], nth: usize) {
    let id = history[nth].id;
    // A fixed seed gives every match against the AI the same id.
    let newer = history[..nth].iter().filter(|it| it.id == id).count();
    let is_its = |bytes: &Vec<u8>| {
        Header::read(bytes)
            .is_ok_and(|it| it.result.figures.get("match") == Some(&serde_json::json!(id)))
    };
    let found = cx.saves.latest_recordings(crate::GAME.front.id).filter(is_its).nth(newer);
    match found.and_then(|it| String::from_utf8(it).ok()) {
        Some(recording) => cx.watch(recording, 0),
        None => cx.notify(cx.text.get(Msg("arena-no-receipt"))),
    }
}

pub fn show(cx: &mut Cx, profile: &Profile, ledger: &Ledger, hands: &mut Hands) -> Option<Ask> {
    cx.gui.menu("history", "back");
    let (body, leave) = cx.sheet(
        Msg("arena-history"),
        200.0 * cx.gui.text_scale() + 60.0 * profile.history.len().min(9) as f32,
    );
    let mut list = cx.gui.begin_list(body);
    for (name, title, tally) in [
        ("online", Msg("arena-against-people"), profile.online),
        ("solo", Msg("arena-against-ai"), profile.against_ai),
    ] {
        let values = [
            ("wins", tally.wins.into()),
            ("losses", tally.losses.into()),
            ("draws", tally.draws.into()),
            ("streak", tally.streak.into()),
            ("best", tally.best_streak.into()),
        ];
        paragraph(
            cx,
            &mut list,
            name,
            &format!("{}\n{}", cx.text.get(title), cx.text.with(Msg("arena-tally"), values)),
            12.0,
        );
    }
    if profile.history.is_empty() {
        paragraph(cx, &mut list, "none", &cx.text.get(Msg("arena-no-matches")), 12.0);
    }
    for (nth, entry) in profile.history.iter().enumerate() {
        if past_match(cx, &mut list, hands, nth, entry, ledger.get(entry.id)) {
            watch(cx, &profile.history, nth);
        }
    }
    cx.gui.end_list(list);
    leave.then_some(Ask::Sheet(None))
}
