//! The list of all that is the player's: winnings to withdraw, and staked matches open and ended.

use arena_rules::stakes::Wei;
use egui::{Color32, Rect, vec2};
use quintette_shell::gui::{Cut, List, Text};
use quintette_shell::{Cx, Msg};

use super::{Ask, escrow};
use crate::art::gem;
use crate::art::neon::Neon;
use crate::look::{self, CYAN, GOLD, LIME, SOFT, VIOLET};
use crate::stakes::{Errand, Stake};
use crate::view::Arena;
use crate::words;

/// A row with a gem and two lines. Returns whether it is chosen.
fn row(
    cx: &mut Cx,
    list: &mut List,
    name: &str,
    [first, second]: [String; 2],
    colour: Color32,
) -> bool {
    let (about, indent) = (Text::new(&second, 14.0).left().tight().fixed().colour(SOFT), 46.0);
    let rect = list.row(38.0 + cx.gui.measure(&about, list.width() - indent - 8.0).y);
    let chosen = look::tile(cx, name, rect, &format!("{first}. {second}"), colour).0;
    gem::draw(
        Neon::on(&cx.gui).at(rect.left_center().to_vec2() + vec2(24.0, 0.0)).scaled(0.34),
        0.5,
        colour,
    );
    let mut rest = rect.shrink2(vec2(8.0, 5.0)).with_min_x(rect.left() + indent);
    cx.gui.text(rest.cut_top(25.0, 0.0), Text::new(&first, 16.0).heavy().left().fixed());
    cx.gui.text(rest, about);
    chosen
}

/// The matches that are still on the chain, each with its deadline.
pub fn open_stakes(cx: &mut Cx, arena: &Arena, list: &mut List) -> Option<Ask> {
    let mut ask = None;
    for (nth, stake) in arena.purse.ledger.stakes.iter().filter(|it| it.is_open()).enumerate() {
        let left = words::time_left(cx, &arena.purse, stake);
        let lines = [
            format!("{} · {left}", words::ether(cx, stake.wager.terms.stake)),
            escrow::state(cx, &arena.purse, stake),
        ];
        if row(cx, list, &format!("stake-{nth}"), lines, GOLD) {
            ask = Some(Ask::Follow(stake.id));
        }
    }
    ask
}

/// The stakes for which others are queued.
pub fn queues(cx: &mut Cx, arena: &Arena, list: &mut List) -> Option<Ask> {
    let mut ask = None;
    for stake in arena
        .lobby
        .stakes
        .iter()
        .filter(|it| arena.purse.bank.as_ref().is_none_or(|bank| bank.allows(**it)))
    {
        let amount = words::ether(cx, *stake);
        let lines = [
            cx.text.get(Msg("arena-join")),
            cx.text.with(Msg("arena-stake-waiting"), [("amount", amount.into())]),
        ];
        if row(cx, list, &format!("queue-{stake}"), lines, CYAN) {
            ask = Some(Ask::Amount(*stake));
        }
    }
    ask
}

/// Choosing it shows its transaction, or copies the hash where the chain has no explorer.
fn ended(cx: &mut Cx, list: &mut List, nth: usize, stake: &Stake) {
    let (result, colour) = words::net(cx, stake);
    let transaction = stake.ended.and_then(|it| it.settlement.transaction);
    let opponent = words::short(stake.wager.terms.players[1 - stake.seat]);
    let about = transaction
        .map_or(opponent.clone(), |it| format!("{opponent} · {}", words::transaction(cx, it)));
    match (
        row(cx, list, &format!("ended-{nth}"), [result, about], colour),
        transaction,
        &stake.bank.explorer,
    ) {
        (true, Some(hash), Some(site)) => cx
            .gui
            .ctx()
            .open_url(egui::OpenUrl::new_tab(format!("{}/tx/{hash}", site.trim_end_matches('/')))),
        (true, Some(hash), None) => {
            cx.gui.ctx().copy_text(hash.to_string());
            cx.notify(cx.text.with(Msg("arena-copied"), [("link", hash.to_string().into())]));
        }
        _ => {}
    }
}

pub fn show(cx: &mut Cx, arena: &Arena, rect: Rect) -> Option<Ask> {
    look::pane(&cx.gui, rect, VIOLET, 0.0);
    let (mut rest, mut ask, purse) = (rect.shrink(10.0), None, &arena.purse);
    let title = rest.cut_top(32.0, 2.0).shrink2(vec2(6.0, 0.0));
    cx.gui.text(
        title,
        Text::new(&cx.text.get(Msg("arena-own-stakes")), 20.0)
            .heavy()
            .left()
            .fixed()
            .glowing(VIOLET),
    );
    let mut list = cx.gui.begin_list(rest);
    for (nth, (bank, funds)) in
        purse.funds().iter().filter(|it| it.1.credit > Wei::ZERO).enumerate()
    {
        let errand = Errand::Withdraw(bank.contract);
        let about = if purse.is_free_for(errand) {
            words::credit(cx, funds.credit)
        } else {
            cx.text.get(Msg("arena-chain-sent"))
        };
        if row(
            cx,
            &mut list,
            &format!("withdraw-{nth}"),
            [cx.text.get(Msg("arena-withdraw")), about],
            LIME,
        ) {
            ask = Some(Ask::Run(errand));
        }
    }
    ask = ask.or(open_stakes(cx, arena, &mut list)).or(queues(cx, arena, &mut list));
    let past = purse.ledger.stakes.iter().filter(|it| it.ended.is_some() && it.asked);
    past.enumerate().for_each(|(nth, stake)| ended(cx, &mut list, nth, stake));
    let primer = [(Msg("arena-about-pot"), SOFT), (Msg("arena-about-risk"), GOLD)];
    for (topic, colour) in primer.into_iter().filter(|_| purse.ledger.stakes.is_empty()) {
        let about = cx.text.get(topic);
        let text = Text::new(&about, 15.0).left().colour(colour);
        let room = list.row(cx.gui.measure(&text, list.width()).y + 8.0);
        cx.gui.text(room, text);
    }
    let chores = [
        (
            "export",
            Msg("arena-export-secrets"),
            Ask::ExportSecrets,
            !purse.ledger.stakes.is_empty(),
        ),
        ("disconnect", Msg("arena-wallet-leave"), Ask::Disconnect, purse.ledger.wallet.is_some()),
    ];
    for (name, label, asked, _) in chores.into_iter().filter(|it| it.3) {
        if look::button(cx, name, list.row(42.0), label, VIOLET) {
            ask = Some(asked);
        }
    }
    cx.gui.end_list(list);
    ask
}
