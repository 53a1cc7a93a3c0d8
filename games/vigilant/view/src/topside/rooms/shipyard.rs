//! The shipyard: repairs, a new submarine, upgrades, and the credit that pays for them.

use egui::{Rect, StrokeKind, vec2};
use quintette_shell::Msg;
use quintette_shell::art::{rgb, rgba};
use quintette_shell::gui::{Icon, List};
use vigilant_rules::campaign::{Contract, Order, Step};
use vigilant_rules::content::Effect;

use super::{notice, shelf, tabs};
use crate::look::AMBER;
use crate::topside::desk::Desk;
use crate::topside::offer::{Offer, action};
use crate::words;

/// The tab after the submarine's.
pub const SHIP: u8 = 1;

fn priced<'a>(desk: &Desk<'_, '_>, name: &str, order: Order, [label, done]: [Msg; 2]) -> Offer<'a> {
    let label =
        desk.cx.text.with(label, [("price", words::euros(desk.seen.bill(order).price).into())]);
    let action = action(desk.seen, order, label, done);
    Offer {
        name: name.to_owned(),
        icon: "submarine",
        title: String::new(),
        detail: String::new(),
        level: None,
        action,
    }
}

fn submarine(desk: &Desk<'_, '_>) -> [Offer<'static>; 2] {
    let (seen, text) = (desk.seen, &desk.cx.text);
    let hull = seen.reserves().map_or(0.0, |[.., hull]| hull.ratio());
    let rate = words::euros(seen.scenery().expedition.prices.repair);
    let figures = [
        ("depth", (seen.rules.depths()[0] as u32).into()),
        ("basket", seen.rules.capacities.basket.into()),
        ("price", words::euros(seen.bill(Order::Replace).price).into()),
    ];
    [
        Offer {
            icon: "hull",
            title: format!("{} {}", text.get(Msg("vigilant-hull-name")), words::percent(hull)),
            detail: text.with(Msg("vigilant-repair-about"), [("price", rate.into())]),
            level: Some(hull),
            ..priced(
                desk,
                "repair",
                Order::Repair,
                [Msg("vigilant-repair"), Msg("vigilant-sound-hull")],
            )
        },
        Offer {
            title: text.get(Msg("vigilant-basic-submarine")),
            detail: text.with(Msg("vigilant-replace-about"), figures),
            ..priced(
                desk,
                "replace",
                Order::Replace,
                [Msg("vigilant-replace"), Msg("vigilant-in-service")],
            )
        },
    ]
}

/// The hold as cells, with those that upgrades would add in outline.
fn cells(desk: &Desk<'_, '_>, list: &mut List) {
    let (seen, painter) = (desk.seen, desk.cx.gui.painter());
    let unbought = seen
        .upgrades()
        .filter(|(_, it)| it.effect == Effect::Hold && !seen.ledger.upgrades.contains(&*it.id));
    let (now, first) = (seen.rules.capacities.hold, seen.scenery().figures.capacities.hold);
    let most = (now + unbought.map(|(_, it)| it.adds).sum::<u32>()).min(60);
    let (columns, row) = (most.div_ceil(2).max(1) as f32, list.row(96.0));
    let side = (row.width() / columns).min(44.0);
    let corner = row.center() - vec2(columns, 2.0) * side / 2.0;
    for nth in 0..most {
        let cell = Rect::from_min_size(
            corner + vec2((nth / 2) as f32, (nth % 2) as f32) * side,
            vec2(side, side),
        )
        .shrink(2.5);
        let ink = if nth < first { rgb(0x8ca8b0) } else { AMBER };
        painter.rect(
            cell,
            3.0,
            if nth < now { ink.gamma_multiply(0.4) } else { rgba(0, 0) },
            (1.5, ink),
            StrokeKind::Inside,
        );
        if nth >= now {
            desk.cx.gui.icon(Icon::Plus, cell.center(), side / 60.0, AMBER);
        }
    }
}

/// Returns who speaks there, and what they say.
pub fn show(desk: &mut Desk<'_, '_>, room: Rect, page: u8) -> [Msg; 2] {
    let (seen, labels) = (
        desk.seen,
        [Msg("vigilant-tab-submarine"), Msg("vigilant-tab-ship")].map(|it| desk.say(it)),
    );
    let mut offers = if page == SHIP { Vec::new() } else { submarine(desk).into() };
    for (index, upgrade) in
        seen.upgrades().filter(|(_, it)| (it.effect == Effect::Hold) == (page == SHIP))
    {
        let (hold, owned) =
            (seen.rules.capacities.hold, seen.ledger.upgrades.contains(&*upgrade.id));
        let before = hold.saturating_sub(if owned { upgrade.adds } else { 0 });
        let values = [
            ("before", before.into()),
            ("after", (before + upgrade.adds).into()),
            ("price", words::euros(upgrade.price).into()),
        ];
        let about =
            if page == SHIP { Msg("vigilant-hold-about") } else { Msg("vigilant-upgrade-about") };
        offers.push(Offer {
            icon: if page == SHIP { "hold" } else { "submarine" },
            title: words::of(&desk.cx.text, "upgrade", &upgrade.id),
            detail: desk.cx.text.with(about, values),
            ..priced(
                desk,
                &format!("upgrade-{index}"),
                Order::Upgrade(index),
                [Msg("vigilant-buy"), Msg("vigilant-fitted")],
            )
        });
    }
    let share = [("share", seen.scenery().expedition.prices.repayment.into())];
    let terms = desk.cx.text.with(Msg("vigilant-credit-terms"), share);
    if seen.ledger.debt > 0 {
        offers.push(Offer {
            icon: "coins",
            title: desk
                .cx
                .text
                .with(Msg("vigilant-debt"), [("amount", words::euros(seen.ledger.debt).into())]),
            detail: terms.clone(),
            ..priced(desk, "repay", Order::Repay, [Msg("vigilant-repay"), Msg("vigilant-too-dear")])
        });
    }

    let room = tabs(desk, room, &labels, page);
    shelf(desk, room, &labels[usize::from(page == SHIP)], |desk, list| {
        offers.iter().for_each(|offer| offer.row(desk, list));
        if page == SHIP {
            cells(desk, list);
        }
        if seen.ledger.debt == 0 {
            notice(desk, list, &terms);
        }
    });
    let said = match desk.step {
        _ if seen.ledger.submarine.is_none() => Msg("vigilant-welder-lost"),
        Step::Enlarge(_) => Msg("vigilant-welder-hold"),
        _ if seen.damage() > 0 => Msg("vigilant-welder-dented"),
        _ if seen.ledger.contract < Contract::Paid => Msg("vigilant-welder-idle"),
        _ => Msg("vigilant-welder-done"),
    };
    [Msg("vigilant-welder"), said]
}
