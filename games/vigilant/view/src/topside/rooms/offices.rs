//! The two rooms that deal in paper: the company's office and the archives. Each returns who speaks
//! there, and what they say.

use egui::Rect;
use quintette_shell::Msg;
use quintette_shell::gui::split;
use vigilant_rules::campaign::{Contract, Order};

use super::{foot, tabs};
use crate::papers::{self, Paper};
use crate::topside::chrome::GAP;
use crate::topside::desk::Desk;
use crate::topside::{Ask, Place};
use crate::words;

/// The company's pages, after the contract.
pub const REPORT: u8 = 1;
pub const REPLY: u8 = 2;

const LEAVE: (&str, Msg, Ask) = ("next", Msg("vigilant-to-quay"), Ask::Go(Place::Port));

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
    let order = |name, label, order| (name, label, Ask::Order(order));
    let ((name, label, ask), said) = match contract {
        Contract::Offered => {
            (order("sign", Msg("vigilant-sign"), Order::Sign), Msg("vigilant-agent-offer"))
        }
        Contract::Signed if desk.seen.has_module() => (
            order("hand-over", Msg("vigilant-hand-over"), Order::HandOver),
            Msg("vigilant-agent-eager"),
        ),
        Contract::Signed => (LEAVE, Msg("vigilant-agent-waiting")),
        Contract::Paid if page == REPORT => (
            order("file", Msg("vigilant-file-report"), Order::FileReport),
            Msg("vigilant-agent-paid"),
        ),
        Contract::Paid => {
            (("next", Msg("vigilant-write-report"), Ask::Turn(REPORT)), Msg("vigilant-agent-paid"))
        }
        Contract::Closed => (LEAVE, Msg("vigilant-agent-closed")),
    };
    // It is the only way on, wherever guidance leads.
    name.clone_into(&mut desk.guided);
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
    let mut buttons = split(foot, if seen.ledger.archives { 1 } else { 2 }, GAP);
    if !seen.ledger.archives {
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
        0 => Msg("vigilant-archivist-register"),
        _ if seen.ledger.archives => Msg("vigilant-archivist-sold"),
        1 => Msg("vigilant-archivist-sought"),
        _ => Msg("vigilant-archivist-others"),
    };
    [Msg("vigilant-archivist"), said]
}
