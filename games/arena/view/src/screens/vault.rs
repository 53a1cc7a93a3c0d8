//! The screen of stakes: the wallet, the amount, and what it stands to win.

use arena_rules::protocol::Request;
use arena_rules::stakes::{Bank, Wei};
use egui::{Rect, vec2};
use quintette_shell::gui::{Cut, Icon, Text, split};
use quintette_shell::{Cx, Msg};

use super::{Ask, Sheet, holdings, lobby};
use crate::art::neon::Neon;
use crate::art::{avatar, gem};
use crate::line::State;
use crate::look::{self, CYAN, GOLD, SOFT, VIOLET};
use crate::stakes::Need;
use crate::view::Arena;
use crate::words;

/// The stake, the fee and the possible gain, side by side.
pub fn terms(cx: &mut Cx, rect: Rect, stake: Wei) {
    let figures = [
        (Msg("arena-stake"), words::ether(cx, stake), egui::Color32::WHITE),
        (Msg("arena-fee"), words::ether(cx, stake.fee()), SOFT),
        (Msg("arena-gain"), format!("+{}", words::ether(cx, stake.gain())), cx.gui.signals().good),
    ];
    for ((label, amount, colour), cell) in figures.into_iter().zip(split(rect, 3, 6.0)) {
        let (upper, lower) = cell.split_top_bottom_at_y(cell.bottom() - 23.0);
        cx.gui.text(upper, Text::new(&cx.text.get(label), 13.0).tight().fixed().colour(SOFT));
        cx.gui.text(lower, Text::new(&amount, 16.0).heavy().fixed().colour(colour));
    }
}

/// The button that gives the wallet what it lacks.
pub fn remedy(cx: &Cx, need: Need, bank: &Bank) -> String {
    match need {
        Need::Connect => cx.text.get(Msg("arena-wallet-connect")),
        Need::Switch => {
            cx.text.with(Msg("arena-wallet-switch"), [("network", bank.network.clone().into())])
        }
        Need::SignIn => cx.text.get(Msg("arena-wallet-sign-in")),
    }
}

fn wallet(cx: &mut Cx, arena: &Arena, bank: &Bank, rect: Rect) {
    look::pane(&cx.gui, rect, GOLD, 0.0);
    let (side, time) = (rect.height() - 14.0, cx.gui.time() * cx.gui.motion());
    let (neon, rest) = (
        Neon::on(&cx.gui)
            .at(rect.left_center().to_vec2() + vec2(10.0 + side / 2.0, 0.0))
            .scaled(side / 116.0),
        rect.shrink(5.0).with_min_x(rect.left() + side + 20.0),
    );
    let Some(account) = arena.purse.account() else {
        gem::draw(neon, 0.5 + time, GOLD);
        cx.gui.text(
            rest,
            Text::new(&cx.text.get(Msg("arena-wallet-intro")), 16.0).left().tight().fixed(),
        );
        return;
    };
    avatar::draw(neon, account, Some(GOLD), time);
    let (upper, lower) = rest.split_top_bottom_at_fraction(0.54);
    cx.gui.text(
        upper,
        Text::new(&format!("{} · {}", words::short(account), bank.network), 18.0)
            .heavy()
            .left()
            .fixed(),
    );
    let balance = match arena.purse.funds_in(bank) {
        Some(it) => cx.text.with(
            Msg("arena-wallet-balance"),
            [("amount", words::ether(cx, it.balance.tidied()).into())],
        ),
        None => "…".to_owned(),
    };
    cx.gui.text(lower, Text::new(&balance, 14.0).left().fixed().colour(SOFT));
}

fn amount(cx: &mut Cx, bank: &Bank, stake: Wei, rect: Rect) -> Option<Ask> {
    let (mut ask, side) = (None, rect.height().max(56.0));
    let steps = [
        ("less", Msg("arena-stake-less"), Icon::Minus, rect.with_max_x(rect.left() + side)),
        ("more", Msg("arena-stake-more"), Icon::Plus, rect.with_min_x(rect.right() - side)),
    ];
    for (name, label, icon, rect) in steps {
        if look::tile(cx, name, rect, &cx.text.get(label), CYAN).0 {
            ask = Some(Ask::Amount(bank.step(stake, name == "more")));
        }
        cx.gui.icon(icon, rect.center(), 1.0, SOFT);
    }
    let (field, words) = (rect.shrink2(vec2(side + 8.0, 0.0)), words::ether(cx, stake));
    if look::tile(
        cx,
        "amount",
        field,
        &format!("{}: {words}", cx.text.get(Msg("arena-stake-set"))),
        CYAN,
    )
    .0
    {
        ask = Some(Ask::Sheet(Some(Sheet::Amount(String::new()))));
    }
    cx.gui.text(field.shrink(2.0), Text::new(&words, 24.0).heavy().fixed().glowing(GOLD));
    ask
}

fn counter(cx: &mut Cx, arena: &Arena, bank: &Bank, room: Rect) -> Option<Ask> {
    let (purse, mut rest, gap) =
        (&arena.purse, room, if room.height() < 400.0 { 6.0 } else { 10.0 });
    let (unit, selling, online) = (
        (room.height() - 5.0 * gap) / 7.4,
        purse.bank.is_some(),
        arena.line.state == State::Online,
    );
    wallet(cx, arena, bank, rest.cut_top(1.4 * unit, gap));
    let mut ask = None;
    if selling {
        ask = amount(cx, bank, purse.amount, rest.cut_top(1.1 * unit, gap));
        let figures = rest.cut_top(1.4 * unit, gap);
        look::pane(&cx.gui, figures, VIOLET, 0.0);
        terms(cx, figures.shrink2(vec2(6.0, (figures.height() - 56.0) / 2.0)), purse.amount);
    }
    let foot = Vec::from_iter(split(rest.cut_bottom(unit, gap), 2, gap));
    let unsigned = selling && online && purse.signed_in() != purse.account();
    let (label, asked) = match purse.need(bank).or(unsigned.then_some(Need::SignIn)) {
        Some(need) => (remedy(cx, need, bank), Some(Ask::Connect(None))),
        None => (
            cx.text.get(Msg("arena-stake-find")),
            (selling && online).then_some(Ask::Seek(Request::Stake { stake: purse.amount })),
        ),
    };
    if look::labelled(
        cx,
        "go",
        rest.cut_top(1.2 * unit, gap),
        &label,
        if asked.is_some() { GOLD } else { SOFT },
    ) {
        ask = asked;
    }
    let note = match cx.wallets() {
        _ if purse.is_prompting(None) => Msg("arena-wallet-asking"),
        Some(wallets) if purse.survey.is_none() && wallets.found().is_empty() => {
            Msg("arena-no-wallet")
        }
        _ if purse.silent && purse.survey.is_some() => Msg("arena-chain-silent"),
        _ if !selling => Msg("arena-stakes-off"),
        _ if !online => lobby::state(arena.line.state),
        _ => Msg("arena-queue-free"),
    };
    let (note, colour) =
        purse.trouble().map_or((cx.text.get(note), SOFT), |it| (it.words(cx), GOLD));
    look::plaque(cx, rest, Text::new(&note, 15.0).tight().fixed().colour(colour));
    if look::button(cx, "back", foot[0], Msg("menu-back"), VIOLET) {
        ask = Some(Ask::Lobby);
    }
    if look::button(cx, "about", foot[1], Msg("arena-fairness"), VIOLET) {
        ask = Some(Ask::Sheet(Some(Sheet::AboutStakes)));
    }
    ask
}

pub fn show(cx: &mut Cx, arena: &Arena) -> Option<Ask> {
    cx.gui.scattered_menu("vault", "go");
    let Some(bank) = arena.vault_bank() else { return arena.purse.pinned.then_some(Ask::Lobby) };
    let (left, right) = lobby::halves(&cx.gui);
    let (acted, held) = (counter(cx, arena, bank, left), holdings::show(cx, arena, right));
    acted.or(held).or(cx.gui.back().then_some(Ask::Lobby))
}
