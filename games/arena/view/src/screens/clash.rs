//! The interface of a match that is over: the verdict, why, and what next.

use arena_rules::protocol::{Rematch, Request, Ticket};
use arena_rules::stakes::Wei;
use arena_rules::{Reason, Seen};
use egui::Color32;
use quintette_shell::fx::ease;
use quintette_shell::gui::{Cut, Icon, Text, split};
use quintette_shell::{Cx, Msg};

use super::{Ask, plates};
use crate::bout::{Bout, VERDICT};
use crate::look::{self, CYAN, GOLD, SOFT, VIOLET, narrowed};
use crate::stakes::Errand;
use crate::view::{Arena, Screen};
use crate::words;

/// The widget that plays again: its label, and what it asks for if it can be chosen.
fn again(arena: &Arena, seen: &Seen) -> (Msg, Option<Ask>) {
    match arena.rematch {
        _ if seen.against_ai => (Msg("arena-rematch"), Some(Ask::Ai)),
        _ if seen.stake > Wei::ZERO => {
            (Msg("arena-next-opponent"), Some(Ask::Seek(Request::Stake { stake: seen.stake })))
        }
        Rematch::Gone => (Msg("arena-next-opponent"), Some(Ask::Seek(Request::Quick))),
        _ if arena.ticket == Some(Ticket::Rematch) => (Msg("arena-rematch-asked"), None),
        Rematch::Offered => (Msg("arena-rematch-accept"), Some(Ask::Seek(Request::Rematch))),
        Rematch::Possible => (Msg("arena-rematch"), Some(Ask::Seek(Request::Rematch))),
    }
}

/// The line in large letters, its colour, and the small ones under it.
type Account = (String, Color32, Vec<String>);

fn friendly(cx: &Cx, arena: &Arena, bout: &Bout, why: String) -> Account {
    let seen = bout.seen();
    let streak = cx
        .text
        .with(Msg("arena-streak"), [("count", arena.profile.tally(seen.against_ai).streak.into())]);
    let remarks = [
        Some(cx.text.get(Msg("arena-verified"))).filter(|_| seen.reason == Some(Reason::Signs)),
        Some(streak).filter(|_| seen.outcome.is_some() && !arena.profile.history.is_empty()),
        Some(cx.text.get(Msg("arena-rival-gone")))
            .filter(|_| bout.is_played() && !seen.against_ai && arena.rematch == Rematch::Gone),
    ];
    (why, Color32::WHITE, remarks.into_iter().flatten().collect())
}

fn staked(cx: &Cx, arena: &Arena, credit: Option<Wei>, why: String) -> Account {
    let Some(stake) = arena.stake() else {
        return (cx.text.get(Msg("arena-nothing-staked")), SOFT, vec![why]);
    };
    let (net, colour) = words::net(cx, stake);
    let lost =
        stake.ended.and_then(|it| it.settlement.ending().verdict.winner()) == Some(1 - stake.seat);
    let why =
        if arena.purse.is_prompting(None) { cx.text.get(Msg("arena-wallet-asking")) } else { why };
    let remarks = [
        Some(arena.purse.trouble().map_or(why, |it| it.words(cx))),
        stake.ended.and_then(|it| Some(words::transaction(cx, it.settlement.transaction?))),
        credit.filter(|it| !lost || *it > Wei::ZERO).map(|it| match lost {
            true => {
                cx.text.with(Msg("arena-earlier-credit"), [("amount", words::ether(cx, it).into())])
            }
            false => words::credit(cx, it),
        }),
    ];
    (net, colour, remarks.into_iter().flatten().collect())
}

pub fn show(cx: &mut Cx, arena: &mut Arena) -> Option<Ask> {
    let bout = arena.bout()?;
    let (seen, shown) = (bout.seen(), ((bout.over - VERDICT) / 0.25).clamp(0.0, 1.0));
    let between = plates::show(cx, &seen, [false; 2]);
    let mut ask = None;
    if shown > 0.0 {
        cx.gui.menu("result", "again");
        cx.gui.set_opacity(shown);
        let (mut rest, row, colour) = (
            cx.gui.screen().shrink(12.0),
            look::row_height(&cx.gui),
            look::of_outcome(&cx.gui, seen.outcome),
        );
        let (upright, short) = (cx.gui.is_upright(), look::is_short(&cx.gui));
        let room = match upright {
            true => rest.with_min_y(between.bottom() + 30.0).cut_top(110.0, 0.0),
            false => between
                .shrink2(egui::vec2(10.0, 0.0))
                .with_max_y(between.top() + if short { 66.0 } else { 116.0 }),
        };
        let (verdict, drop) = (
            cx.text.get(words::outcome(seen.outcome)),
            40.0 * cx.gui.motion() * (ease::overshoot(shown) - 1.0),
        );
        let size = (room.width() / 7.6).clamp(12.0, 72.0).round();
        let text = Text::new(&verdict, size)
            .heavy()
            .fixed()
            .colour(colour.lerp_to_gamma(Color32::WHITE, 0.75))
            .glowing(colour);
        cx.gui.text(room.translate(egui::vec2(0.0, drop)), text);

        let (label, asked) = again(arena, &seen);
        let (is_staked, bank) =
            (bout.is_staked() && !bout.is_replay(), arena.stake().map(|it| &it.bank));
        let credit = bank.and_then(|it| arena.purse.funds_in(it)).map(|it| it.credit);
        let withdraw =
            bank.map(|it| Errand::Withdraw(it.contract)).filter(|_| credit > Some(Wei::ZERO));
        let extra = withdraw.filter(|_| upright).map(|_| rest.cut_bottom(row, 10.0));
        let count = 2 + usize::from(withdraw.is_some() && !upright);
        let named = rest.width() > 250.0 * count as f32 + 200.0;
        let film_width = if named { 200.0 } else { 52.0 };
        let buttons =
            narrowed(rest.cut_bottom(row, 10.0), 300.0 * count as f32 + film_width + 12.0);
        let (mut film, buttons) = buttons.split_left_right_at_x(buttons.left() + film_width);
        let cells = Vec::from_iter(split(buttons.with_min_x(buttons.left() + 12.0), count, 12.0));
        let why = cx.text.get(match seen.reason? {
            _ if bout.lie.is_some() => Msg("arena-lie"),
            Reason::Interrupted if is_staked => Msg("arena-called-off"),
            reason => words::reason(reason, seen.outcome, seen.signs),
        });
        let (line, ink, remarks) =
            if is_staked { staked(cx, arena, credit, why) } else { friendly(cx, arena, bout, why) };
        let remarks = remarks.join(if upright { "\n" } else { "  ·  " });
        cx.gui.text(
            rest.cut_bottom(
                if upright {
                    90.0
                } else if is_staked {
                    36.0
                } else {
                    24.0
                },
                0.0,
            ),
            Text::new(&remarks, 15.0).tight().fixed().shadowed().colour(SOFT),
        );
        let room = rest.cut_bottom(
            if upright {
                110.0
            } else if short {
                32.0
            } else {
                44.0
            },
            0.0,
        );
        cx.gui.text(
            room,
            Text::new(&line, if short { 19.0 } else { 24.0 } + 5.0 * f32::from(is_staked))
                .colour(ink)
                .heavy()
                .fixed()
                .shadowed(),
        );
        if bout.is_replay() {
            cx.gui.set_opacity(1.0);
            return None;
        }
        let watch = cx.text.get(Msg("replay-watch"));
        if look::tile(cx, "watch", film, &watch, VIOLET).0 {
            ask = Some(Ask::Watch);
        }
        cx.gui.icon(Icon::Film, film.cut_left(52.0, -6.0).center(), 1.1, Color32::WHITE);
        if named {
            cx.gui.text(
                film.with_max_x(film.right() - 8.0),
                Text::new(&watch, 15.0).heavy().tight().fixed(),
            );
        }
        if look::button(cx, "lobby", cells[0], Msg("arena-lobby"), VIOLET) || cx.gui.back() {
            ask = Some(Ask::Lobby);
        }
        let place = extra.unwrap_or(cells[1]);
        // Its place stays empty while the wallet has it, so that no other button slides under the pointer.
        if let Some(errand) = withdraw
            .filter(|it| arena.purse.is_free_for(*it))
            .filter(|_| look::button(cx, "withdraw", place, Msg("arena-withdraw"), look::LIME))
        {
            ask = Some(Ask::Run(errand));
        }
        if look::button(
            cx,
            "again",
            cells[count - 1],
            label,
            if arena.rematch == Rematch::Offered { CYAN } else { GOLD },
        ) {
            ask = asked;
        }
        cx.gui.set_opacity(1.0);
    }
    let Screen::Bout(bout) = &mut arena.screen else { return None };
    (shown > 0.0 && bout.gate.pass(ask.is_some(), cx.dt)).then_some(ask?)
}
