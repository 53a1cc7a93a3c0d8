//! The interface of a staked match while it is with the chain: what is awaited, and what to do.

use arena_rules::stakes::{Stage, Wei};
use egui::vec2;
use quintette_shell::gui::{Cut, Text, split};
use quintette_shell::{Cx, Msg};

use super::{Ask, plates, vault};
use crate::bout::Bout;
use crate::look::{self, GOLD, SOFT, VIOLET, narrowed};
use crate::stakes::{Errand, Need, Purse, Stake, Trouble};
use crate::words;

/// Where a match stands, in one sentence.
pub fn state(cx: &Cx, purse: &Purse, stake: &Stake) -> String {
    let message = match (purse.need(&stake.bank), purse.stage(stake.id)) {
        _ if purse.is_prompting(Some(stake.id)) => Msg("arena-wallet-asking"),
        (Some(Need::Switch), _) => return Trouble::WrongChain.words(cx),
        _ if purse.is_unread(stake.id) => return Trouble::Silent.words(cx),
        (Some(_), _) => return Trouble::Locked.words(cx),
        (_, None) => Msg("arena-chain-reading"),
        _ if purse.has_sent(stake.id) => Msg("arena-chain-sent"),
        _ if purse.is_undone(stake.id) => Msg("arena-stage-undone"),
        (_, Some(Stage::Unpaid)) if purse.account() != Some(stake.player()) => {
            return Trouble::WrongAccount(stake.player()).words(cx);
        }
        (_, Some(Stage::Unpaid)) if stake.handed => Msg("arena-stage-undone"),
        (_, Some(Stage::Unpaid)) => return bill(cx, purse, stake),
        (_, Some(Stage::Alone)) => Msg("arena-stage-alone"),
        (_, Some(Stage::Confirming)) => Msg("arena-stage-confirming"),
        (_, Some(Stage::Funded)) if purse.is_stalled(stake.id) => Msg("arena-stage-stalled"),
        (_, Some(Stage::Funded)) => Msg("arena-stage-funded"),
        (_, Some(Stage::Showing)) => Msg("arena-stage-showing"),
        (_, Some(Stage::Shown)) => Msg("arena-stage-shown"),
        (_, Some(Stage::Overdue)) => Msg("arena-stage-overdue"),
        (_, Some(Stage::Closing | Stage::Closed)) => Msg("arena-stage-closing"),
    };
    cx.text.get(message)
}

/// A wallet asks for less than the stake when there is credit, which would look like a mistake.
fn bill(cx: &Cx, purse: &Purse, stake: &Stake) -> String {
    let whole = stake.wager.terms.stake;
    let credit = purse.funds_in(&stake.bank).map_or(Wei::ZERO, |it| it.credit.min(whole));
    if credit == Wei::ZERO {
        return cx.text.get(Msg("arena-stage-unpaid"));
    }
    let [credit, rest] = [credit, Wei(whole.0 - credit.0)].map(|it| words::ether(cx, it).into());
    cx.text.with(Msg("arena-stage-credit"), [("credit", credit), ("rest", rest)])
}

fn action(cx: &Cx, purse: &Purse, stake: &Stake) -> Option<(&'static str, String, Ask)> {
    if let Some(need) = purse.need(&stake.bank) {
        return Some(("connect", vault::remedy(cx, need, &stake.bank), Ask::Connect(None)));
    }
    let errand = purse.due(stake)?;
    let (name, label) = match errand {
        Errand::Pay(_) => ("pay", Msg("arena-pay")),
        Errand::Reveal(_) => ("reveal", Msg("arena-reveal-now")),
        _ => ("claim", Msg("arena-claim")),
    };
    Some((name, cx.text.get(label), Ask::Run(errand)))
}

pub fn show(cx: &mut Cx, bout: &Bout, purse: &Purse, stake: &Stake) -> Option<Ask> {
    let action = action(cx, purse, stake);
    // Each has a menu of its own, so that a key meant for one never lands on the next.
    let first = action.as_ref().map_or("leave", |it| it.0);
    cx.gui.menu(first, first);
    let (between, upright) =
        (plates::show(cx, &bout.seen(), purse.paid(stake)), cx.gui.is_upright());
    let left = words::time_left(cx, purse, stake);
    let clock = if upright {
        narrowed(between, between.width())
            .expand2(vec2(150.0, 0.0))
            .translate(vec2(0.0, between.height()))
    } else {
        between.shrink(8.0)
    };
    cx.gui.text(clock, Text::new(&left, 19.0).heavy().fixed().shadowed());

    let (row, mut screen) = (look::row_height(&cx.gui), cx.gui.screen().shrink(10.0));
    let [line, about] = if upright {
        [84.0, 76.0]
    } else {
        [42.0, if look::is_short(&cx.gui) { 42.0 } else { 50.0 }]
    };
    let (exposed, unpaid) = (
        purse.is_exposed(stake),
        !purse.paid(stake)[0] && purse.stage(stake.id) == Some(Stage::Unpaid),
    );
    let panel = narrowed(screen.cut_bottom(line + about + row + 26.0, 0.0), 700.0);
    look::pane(&cx.gui, panel, GOLD, 0.2);
    let mut rest = panel.shrink2(vec2(12.0, 9.0));
    let (words, colour) = purse
        .trouble()
        .map_or_else(|| (state(cx, purse, stake), egui::Color32::WHITE), |it| (it.words(cx), GOLD));
    let text = Text::new(&words, 17.0).heavy().tight().fixed().colour(colour);
    let room = rest.cut_top(line, 0.0);
    cx.gui.text(room.shrink2(vec2(6.0, 0.0)), text);
    let room = rest.cut_top(about, 8.0);
    if exposed && !unpaid {
        cx.gui.text(
            room,
            Text::new(&cx.text.get(Msg("arena-exposed")), 15.0).tight().fixed().colour(GOLD),
        );
    } else {
        vault::terms(cx, room, stake.wager.terms.stake);
    }
    let count = 1 + usize::from(action.is_some());
    let cells = Vec::from_iter(split(narrowed(rest, 300.0 * count as f32), count, 12.0));
    let (label, leave) = if stake.asked {
        (Msg("menu-back"), Ask::Vault)
    } else {
        (Msg("arena-call-off"), Ask::Resign)
    };
    let left = look::button(cx, "leave", cells[0], label, if exposed { SOFT } else { VIOLET })
        || cx.gui.back();
    let chosen = action.filter(|(name, label, _)| look::labelled(cx, name, cells[1], label, GOLD));
    // Nor may the key that chose a sign call the match off.
    chosen.map(|it| it.2).or((left && (stake.asked || bout.locked[0] > 1.5)).then_some(leave))
}
