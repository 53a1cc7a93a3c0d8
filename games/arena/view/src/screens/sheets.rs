//! What is read over the lobby or a match: the history, how it works, and questions.

use arena_rules::Sign;
use egui::{Rect, vec2};
use quintette_shell::gui::{Cut, List, Text, split};
use quintette_shell::platform::WalletName;
use quintette_shell::{Cx, Msg};
use quintette_sim::Header;

use super::Ask;
use crate::art::hands::Hands;
use crate::art::neon::Neon;
use crate::art::{avatar, gem};
use crate::look::{self, CYAN, GOLD, PINK, SOFT, VIOLET};
use crate::profile::{Entry, Profile};
use crate::stakes::{Ledger, Stake};
use crate::words;

/// A row with `words` in it, to the right of `indent`.
fn paragraph(cx: &mut Cx, list: &mut List, name: &str, words: &str, indent: f32) -> Rect {
    let text = Text::new(words, 16.0).left();
    let row = list.row(
        cx.gui.measure(&text, list.width() - indent - 12.0).y.max(0.62 * indent).max(26.0) + 16.0,
    );
    let touched = cx.gui.area(name, row, words);
    cx.gui.row_face(row, touched.focused);
    cx.gui.text(row.with_min_x(row.left() + indent).with_max_x(row.right() - 12.0), text);
    row
}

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

pub fn history(cx: &mut Cx, profile: &Profile, ledger: &Ledger, hands: &mut Hands) -> Option<Ask> {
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

pub fn fairness(cx: &mut Cx, hands: &mut Hands) -> Option<Ask> {
    cx.gui.menu("fairness", "back");
    let tall = if cx.gui.is_upright() { 700.0 } else { 330.0 };
    let (body, leave) = cx.sheet(Msg("arena-fairness"), tall * cx.gui.text_scale());
    let mut list = cx.gui.begin_list(body);
    let blows = Sign::ALL.map(|sign| cx.text.get(words::blow(sign))).join("\n");
    let steps = [Msg("arena-fair-lock"), Msg("arena-fair-reveal"), Msg("arena-fair-check")]
        .map(|it| cx.text.get(it));
    for (nth, words) in [blows].iter().chain(&steps).enumerate() {
        let row = paragraph(cx, &mut list, &format!("step-{nth}"), words, 76.0);
        let neon = Neon::on(&cx.gui).at(row.left_center().to_vec2() + vec2(38.0, 0.0));
        match nth {
            0 => Sign::ALL
                .into_iter()
                .zip([(0.0, -15.0), (17.0, 14.0), (-17.0, 14.0)])
                .for_each(|(sign, at)| hands.draw(neon.at(at).scaled(0.16), sign)),
            1 => neon.scaled(1.5).lock(GOLD),
            2 => hands.draw(neon.scaled(0.24), Sign::Paper),
            _ => neon.tube([(-16.0, 1.0), (-5.0, 12.0), (17.0, -13.0)], 3.5, cx.gui.signals().good),
        }
    }
    cx.gui.end_list(list);
    leave.then_some(Ask::Sheet(None))
}

pub fn about_stakes(cx: &mut Cx) -> Option<Ask> {
    cx.gui.menu("about-stakes", "back");
    let tall = if cx.gui.is_upright() { 760.0 } else { 330.0 };
    let (body, leave) = cx.sheet(Msg("arena-stakes"), tall * cx.gui.text_scale());
    let mut list = cx.gui.begin_list(body);
    let topics = [
        Msg("arena-about-pot"),
        Msg("arena-about-reveal"),
        Msg("arena-about-secrets"),
        Msg("arena-about-risk"),
    ];
    for (nth, topic) in topics.into_iter().enumerate() {
        let row = paragraph(cx, &mut list, &format!("topic-{nth}"), &cx.text.get(topic), 76.0);
        let neon = Neon::on(&cx.gui).at(row.left_center().to_vec2() + vec2(38.0, 0.0));
        match nth {
            0 => gem::draw(neon.scaled(0.48), 0.5, GOLD),
            1 => {
                neon.ring(19.0, 2.0, CYAN);
                neon.tube([(0.0, -11.0), (0.0, 0.0), (8.0, 5.0)], 2.0, CYAN);
            }
            2 => neon.scaled(1.5).lock(GOLD),
            _ => [[-17.0, 4.0], [14.0, 16.0]]
                .into_iter()
                .for_each(|ends| neon.tube(ends.map(|y| (0.0, y)), 4.0, PINK)),
        }
    }
    cx.gui.end_list(list);
    leave.then_some(Ask::Sheet(None))
}

pub fn wallets(cx: &mut Cx, found: &[WalletName]) -> Option<Ask> {
    cx.gui.menu("wallets", "wallet-0");
    let (body, leave) = cx.sheet(Msg("arena-wallet-connect"), 64.0 * found.len() as f32 + 10.0);
    let (mut list, mut ask) = (cx.gui.begin_list(body), leave.then_some(Ask::Sheet(None)));
    for (nth, WalletName { id, name }) in found.iter().enumerate() {
        let name = String::from_iter(name.chars().filter(|it| !it.is_control()).take(32));
        if look::labelled(cx, &format!("wallet-{nth}"), list.row(56.0), &name, GOLD) {
            ask = Some(Ask::Connect(Some(id.clone())));
        }
    }
    cx.gui.end_list(list);
    ask
}

pub fn resign(cx: &mut Cx) -> Option<Ask> {
    question(cx, Msg("arena-ask-resign"), ("resign", Msg("arena-resign")), Ask::Resign)
}

pub fn leave(cx: &mut Cx, request: quintette_shell::Request) -> Option<Ask> {
    question(cx, Msg("arena-exposed"), ("leave", Msg("arena-leave-anyway")), Ask::Leave(request))
}

fn question(cx: &mut Cx, words: Msg, (name, label): (&'static str, Msg), yes: Ask) -> Option<Ask> {
    cx.gui.menu(name, "stay");
    cx.gui.veil(0.6);
    let (screen, row) = (cx.gui.screen().shrink(14.0), look::row_height(&cx.gui));
    let panel = Rect::from_center_size(
        screen.center(),
        screen.size().min(vec2(560.0, 210.0 * cx.gui.text_scale() + 30.0)),
    );
    look::pane(&cx.gui, panel, VIOLET, 0.4);
    let mut rest = panel.shrink(16.0);
    let cells = Vec::from_iter(split(rest.cut_bottom(row, 8.0), 2, 14.0));
    cx.gui.text(rest, Text::new(&cx.text.get(words), 18.0));
    let stay = look::button(cx, "stay", cells[0], Msg("menu-cancel"), CYAN) || cx.gui.back();
    let go = look::button(cx, name, cells[1], label, PINK);
    if go {
        cx.gui.focus_on(name, "stay");
    }
    go.then_some(yes).or(stay.then_some(Ask::Sheet(None)))
}
