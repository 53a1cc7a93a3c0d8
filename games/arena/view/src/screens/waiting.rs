//! The player alone in the arena, until an opponent comes.

use std::f32::consts::TAU;

use arena_rules::Address;
use arena_rules::protocol::{Request, Ticket};
use quintette_shell::gui::{Cut, Text, split};
use quintette_shell::{Cx, Msg};

use super::{Ask, lobby, ring};
use crate::art::stage::Camera;
use crate::art::{avatar, stage};
use crate::line::State;
use crate::look::{self, CYAN, GOLD, NIGHT, PINK, SOFT, VIOLET, narrowed};
use crate::view::Arena;

pub fn world(cx: &Cx, player: Address) {
    let (camera, time) = (Camera::still(&cx.gui), cx.gui.time() * cx.gui.motion());
    stage::draw(&cx.gui, camera, 0.0);
    let [own, other] = ring::seats(&cx.gui, camera);
    stage::podium(own, CYAN);
    avatar::draw(
        own.at((0.0, 5.0 * (1.7 * time).sin())).scaled(ring::FACE),
        player,
        Some(CYAN),
        time,
    );
    stage::podium(other, PINK);
    other.pen.circle((0.0, 0.0), 50.0 * ring::FACE, NIGHT.gamma_multiply(0.7));
    for nth in 0..3 {
        let part = (0.5 * time + nth as f32 / 3.0 + 0.1).fract();
        other.dimmed(1.0 - part).ring(8.0 + 74.0 * part, 1.6, PINK);
        other.arc((76.0, 76.0), [2.0 * time + TAU * nth as f32 / 3.0, 1.2], 2.4, PINK);
    }
}

pub fn show(cx: &mut Cx, arena: &Arena, request: &Request, age: f32) -> Option<Ask> {
    cx.gui.menu("waiting", "cancel");
    let (mut rest, row, online) = (
        cx.gui.screen().shrink(14.0),
        look::row_height(&cx.gui),
        arena.line.state == State::Online,
    );
    let (short, upright) = (look::is_short(&cx.gui), cx.gui.is_upright());
    let private = *request == Request::Host { private: true };
    let code = if let Some(Ticket::Table { code, .. }) = &arena.ticket {
        Some(code).filter(|_| private)
    } else {
        None
    };
    let heading =
        cx.text.get(if private { Msg("arena-share-code") } else { Msg("arena-searching") });
    let stake = if let Request::Stake { stake } = request { Some(*stake) } else { None };
    let heading =
        stake.map_or(heading.clone(), |it| format!("{} · {heading}", crate::words::ether(cx, it)));
    let back = || if stake.is_some() { Ask::Vault } else { Ask::Lobby };
    let head = rest.cut_top(
        if upright {
            100.0
        } else if short {
            40.0
        } else {
            60.0
        },
        0.0,
    );
    cx.gui.text(
        head,
        Text::new(&heading, if short { 24.0 } else { 30.0 }).heavy().fixed().glowing(VIOLET),
    );
    let large = code.map_or(format!("{}:{:02}", age as u32 / 60, age as u32 % 60), |code| {
        format!("{} {}", code.get(..3).unwrap_or_default(), code.get(3..).unwrap_or_default())
    });
    let room = if upright {
        rest.cut_top(80.0, 0.0)
    } else {
        egui::Rect::from_center_size(Camera::still(&cx.gui).centre, egui::vec2(250.0, 84.0))
    };
    if code.is_some() {
        look::pane(&cx.gui, narrowed(room, 250.0), GOLD, 0.6);
    }
    cx.gui.text(room, Text::new(&large, 52.0).heavy().fixed().glowing(GOLD));

    let offer = age * 1000.0 >= arena.pace.offer_ai_ms as f32;
    let buttons = [
        ("cancel", Msg("menu-cancel"), VIOLET, true),
        ("copy", Msg("arena-copy-link"), GOLD, code.is_some()),
        ("ai", Msg("arena-play-ai"), PINK, offer),
    ];
    let buttons = Vec::from_iter(buttons.into_iter().filter(|it| it.3));
    let cells = match upright {
        true => Vec::from_iter(buttons.iter().map(|_| rest.cut_bottom(row, 10.0))),
        false => split(
            narrowed(rest.cut_bottom(row, 10.0), 270.0 * buttons.len() as f32),
            buttons.len(),
            14.0,
        )
        .collect(),
    };
    let note = match offer {
        _ if !online => lobby::state(arena.line.state),
        true if !private => Msg("arena-nobody-yet"),
        _ if stake.is_some() => Msg("arena-queue-free"),
        _ => Msg("arena-no-stake"),
    };
    let room = rest.cut_bottom(if upright { 110.0 } else { 48.0 }, 0.0);
    cx.gui.text(room, Text::new(&cx.text.get(note), 16.0).shadowed().colour(SOFT));
    let mut ask = None;
    for ((name, label, colour, _), rect) in buttons.into_iter().zip(cells) {
        match (
            look::button(cx, name, rect, label, colour),
            name,
            code.zip(arena.line.server.as_ref()),
        ) {
            (false, ..) => {}
            (_, "copy", Some((code, server))) => {
                let link = server.link(cx.page_address().as_deref(), code);
                cx.notify(cx.text.with(Msg("arena-copied"), [("link", link.clone().into())]));
                cx.gui.ctx().copy_text(link);
            }
            (_, "ai", _) => ask = Some(Ask::Ai),
            _ => ask = Some(back()),
        }
    }
    ask.or(cx.gui.back().then(back))
}
