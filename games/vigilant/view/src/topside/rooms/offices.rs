//! The two rooms that deal in paper: the company's office and the archives. Each returns who speaks
//! there, and what they say.

use egui::Rect;
use quintette_shell::Msg;
use quintette_shell::gui::split;
use vigilant_rules::campaign::{Contract, Order, Overview};

use super::{foot, tabs};
use crate::papers::{self, Paper};
use crate::topside::chrome::GAP;
use crate::topside::desk::Desk;
use crate::topside::{Ask, Place};
use crate::words;

/// The company's pages, after the contract.
const REPORT: u8 = 1;
pub const REPLY: u8 = 2;

const LEAVE: (&str, Msg, Ask) = ("next", Msg("vigilant-to-quay"), Ask::Go(Place::Port));

/// The one button of the company's office: its name, its label and what it asks for.
pub fn company_business(seen: &Overview<'_>, page: u8) -> (&'static str, Msg, Ask) {
    match seen.ledger.contract {
        Contract::Offered => ("sign", Msg("vigilant-sign"), Ask::Order(Order::Sign)),
        Contract::Signed if seen.has_module() => {
            ("hand-over", Msg("vigilant-hand-over"), Ask::Order(Order::HandOver))
        }
        Contract::Paid if page == REPORT => {
            ("file", Msg("vigilant-file-report"), Ask::Order(Order::FileReport))
        }
        Contract::Paid => ("next", Msg("vigilant-write-report"), Ask::Turn(REPORT)),
        Contract::Signed | Contract::Closed => LEAVE,
    }
}

pub fn company(desk: &mut Desk<'_, '_>, room: Rect, page: u8) -> [Msg; 2] {
    let contract = desk.seen.ledger.contract;
    let all = [
        (Paper::Contract, Msg("vigilant-tab-contract")),
        (Paper::Report, Msg("vigilant-tab-report")),
        (Paper::Reply, Msg("vigilant-tab-reply")),
    ];
    let papers = &all[..(contract as usize).max(1)];
    let labels = Vec::from_iter(papers.iter().map(|(_, label)| desk.say(*label)));
    let room = if papers.len() > 1 { tabs(desk, room, &labels, page) } else { room };
    let ((sheet, foot), (paper, _)) =
        (foot(desk, room), papers.get(usize::from(page)).unwrap_or(&all[0]));
    paper.show(desk.cx, desk.known, desk.gallery, sheet);
    let said = match contract {
        Contract::Offered => Msg("vigilant-agent-offer"),
        Contract::Signed if desk.seen.has_module() => Msg("vigilant-agent-eager"),
        Contract::Signed => Msg("vigilant-agent-waiting"),
        Contract::Paid => Msg("vigilant-agent-paid"),
        Contract::Closed => Msg("vigilant-agent-closed"),
    };
    let (name, label, ask) = company_business(desk.seen, page);
    desk.button(name, foot, label, ask);
    [Msg("vigilant-agent"), said]
}

pub fn archives(desk: &mut Desk<'_, '_>, room: Rect, page: u8) -> [Msg; 2] {
    let (seen, papers) = (desk.seen, papers::archives(desk.seen.scenery()));
    let label = |nth: usize| {
        let message =
            if nth == 0 { Msg("vigilant-tab-register") } else { Msg("vigilant-tab-file") };
        desk.cx.text.with(message, [("number", nth.into())])
    };
    let labels = Vec::from_iter((0..papers.len()).map(label));
    let room = tabs(desk, room, &labels, page);
    let (sheet, foot) = foot(desk, room);
    papers.get(usize::from(page)).unwrap_or(&Paper::Register).show(
        desk.cx,
        desk.known,
        desk.gallery,
        sheet,
    );
    let offered = !seen.ledger.archives && !seen.has_module();
    let mut buttons = split(foot, 1 + usize::from(offered), GAP);
    if offered {
        let price = words::euros(seen.bill(Order::BuyArchives).price);
        let label = desk.cx.text.with(Msg("vigilant-buy-pack"), [("price", price.into())]);
        if desk.pressed("buy", buttons.next().unwrap_or(foot), &label) {
            desk.attempt(
                Order::BuyArchives,
                Ask::Order(Order::BuyArchives),
                Msg("vigilant-pack-owned"),
            );
        }
    }
    let more = usize::from(page) + 1 < papers.len();
    let (name, label, ask) =
        if more { ("next", Msg("vigilant-next-page"), Ask::Turn(page + 1)) } else { LEAVE };
    desk.button(name, buttons.next().unwrap_or(foot), label, ask);
    if seen.may(Order::ReadRegister).is_ok() {
        desk.ask = Some(Ask::Order(Order::ReadRegister));
    }
    let said = match page {
        _ if seen.has_module() => Msg("vigilant-archivist-after"),
        0 => Msg("vigilant-archivist-register"),
        _ if seen.ledger.archives => Msg("vigilant-archivist-sold"),
        1 => Msg("vigilant-archivist-sought"),
        _ => Msg("vigilant-archivist-others"),
    };
    [Msg("vigilant-archivist"), said]
}
