//! The first screen: the name in lights, over three hands with faces turning round them.

use std::f32::consts::TAU;

use arena_rules::{AI, Address, Sign};
use egui::{Vec2, vec2};
use quintette_shell::gui::{Cut, Text, split};
use quintette_shell::{Cx, Msg, Request};
use quintette_sim::Random;

use super::Ask;
use crate::art::hands::Hands;
use crate::art::stage::Camera;
use crate::art::{avatar, stage};
use crate::look::{self, CYAN, GOLD, PINK, VIOLET, narrowed};
use crate::words;

pub fn world(cx: &Cx, hands: &mut Hands, player: Address) {
    let (camera, time, mut random) =
        (Camera::still(&cx.gui), cx.gui.time() * cx.gui.motion(), Random::new(21));
    stage::draw(&cx.gui, camera, 0.0);
    let neon = camera.neon(&cx.gui).at((0.0, 50.0));
    let faces = [player, AI]
        .into_iter()
        .chain(std::iter::repeat_with(|| Address::seeded(&mut random)))
        .take(6);
    let mut orbit = Vec::from_iter(
        faces.zip(0..).map(|(face, nth)| (face, Vec2::angled(0.3 * time + TAU * nth as f32 / 6.0))),
    );
    orbit.sort_by(|a, b| a.1.y.total_cmp(&b.1.y));
    let reach = (0.36 * cx.gui.screen().width() / camera.scale).clamp(250.0, 360.0);
    neon.dimmed(0.5).at((0.0, 14.0)).arc((reach, 74.0), [0.0, TAU], 1.2, VIOLET);
    let faces = |front: bool| {
        for (face, way) in orbit.iter().filter(|(_, way)| (way.y > 0.0) == front) {
            let seat =
                neon.at(*way * vec2(reach, 74.0) + vec2(0.0, 14.0)).scaled(0.62 + 0.16 * way.y);
            avatar::draw(seat.dimmed(0.85 + 0.3 * way.y), *face, None, time);
        }
    };
    faces(false);
    for (sign, place) in Sign::ALL.into_iter().zip([-1.0f32, 0.0, 1.0]) {
        let bob = 6.0 * (1.6 * time + 2.0 * place).sin();
        hands.draw(
            neon.at((place * 140.0, bob - 34.0 + 16.0 * place.abs()))
                .turned(0.26 * place)
                .scaled(0.78),
            sign,
        );
    }
    faces(true);
}

pub fn show(cx: &mut Cx, player: Address) -> Option<Ask> {
    cx.gui.menu("title", "enter");
    let (mut rest, row, height) =
        (cx.gui.screen().shrink(12.0), look::row_height(&cx.gui), cx.gui.screen().height());
    let size = (0.125 * height).min(0.13 * rest.width()).max(12.0);
    let pulse = 0.8 + 0.2 * (2.4 * cx.gui.time() * cx.gui.motion()).sin();
    rest.min.y += if cx.gui.is_upright() { 0.1 } else { 0.015 } * height;
    for (message, share, colour) in
        [(Msg("arena-wordmark"), 1.0, CYAN), (Msg("arena-wordmark-under"), 0.56, PINK)]
    {
        let (words, room) = (cx.text.get(message), rest.cut_top(1.4 * share * size, -0.22 * size));
        let ink = colour.lerp_to_gamma(egui::Color32::WHITE, 0.82);
        cx.gui.text(
            room,
            Text::new(&words, share * size)
                .heavy()
                .fixed()
                .colour(ink)
                .glowing(colour.gamma_multiply(pulse)),
        );
    }
    let guest = cx.text.with(Msg("arena-guest"), [("address", words::short(player).into())]);
    cx.gui.text(
        rest.cut_bottom(22.0, 6.0),
        Text::new(&guest, 14.0).fixed().shadowed().colour(look::SOFT),
    );
    let (sides, middle) = if cx.gui.is_upright() {
        let sides = Vec::from_iter(split(rest.cut_bottom(row, 12.0), 2, 12.0));
        ([sides[0], sides[1]], rest.cut_bottom(row + 10.0, 0.0))
    } else {
        let line = narrowed(rest.cut_bottom(row + 8.0, 0.0), 760.0);
        let (middle, low) = (narrowed(line, 0.44 * line.width()), line.shrink2(vec2(0.0, 4.0)));
        ([low.with_max_x(middle.left() - 16.0), low.with_min_x(middle.right() + 16.0)], middle)
    };
    let entered = look::button(cx, "enter", middle, Msg("arena-enter"), GOLD);
    if look::button(cx, "games", sides[0], Msg("menu-games"), VIOLET) || cx.gui.back() {
        cx.request(Request::Launcher);
    }
    if look::button(cx, "settings", sides[1], Msg("menu-settings"), VIOLET) {
        cx.request(Request::Settings);
    }
    entered.then_some(Ask::Lobby)
}
