//! What is read over the lobby or a match: how it works, the wallets, and questions.

use arena_rules::Sign;
use egui::{Rect, vec2};
use quintette_shell::gui::{Cut, List, Text, split};
use quintette_shell::platform::WalletName;
use quintette_shell::{Cx, Msg};

use super::Ask;
use crate::art::gem;
use crate::art::hands::Hands;
use crate::art::neon::Neon;
use crate::look::{self, CYAN, GOLD, PINK, VIOLET};
use crate::words;

/// A row with `words` in it, to the right of `indent`.
pub fn paragraph(cx: &mut Cx, list: &mut List, name: &str, words: &str, indent: f32) -> Rect {
    let text = Text::new(words, 16.0).left();
    let row = list.row(
        cx.gui.measure(&text, list.width() - indent - 12.0).y.max(0.62 * indent).max(26.0) + 16.0,
    );
    let touched = cx.gui.area(name, row, words);
    cx.gui.row_face(row, touched.focused);
    cx.gui.text(row.with_min_x(row.left() + indent).with_max_x(row.right() - 12.0), text);
    row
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
