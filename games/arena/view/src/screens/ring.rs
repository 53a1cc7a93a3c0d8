//! A match as the camera sees it: two players face to face, the suspense, and the clash.

use std::f32::consts::{FRAC_PI_2, TAU};

use arena_rules::{Phase, Seen};
use egui::{Color32, Vec2, vec2};
use quintette_shell::fx::ease;
use quintette_shell::gui::{Gui, Text};
use quintette_shell::{Cx, Msg};
use quintette_sim::Outcome;

use crate::art::hands::Hands;
use crate::art::neon::Neon;
use crate::art::stage::Camera;
use crate::art::{avatar, gem, sparks, stage};
use crate::bout::{Bout, ENTRANCE, IMPACT};
use crate::look::{self, GOLD, NIGHT, SIDES};
use crate::sounds::HEARTBEATS;

/// The scale of a face on its podium.
pub const FACE: f32 = 1.45;
const WAYS: [f32; 2] = [-1.0, 1.0];

fn spread(gui: &Gui) -> f32 {
    (0.29 * gui.screen().width() / Camera::still(gui).scale.max(1e-3)).clamp(205.0, 330.0)
}

/// The player's, and the opponent's.
pub fn seats(gui: &Gui, camera: Camera) -> [Neon<'_>; 2] {
    WAYS.map(|way| camera.neon(gui).at((way * spread(gui), -14.0)))
}

/// From 0 to 1 through the suspense, and 1 from then until the result.
fn tension(bout: &Bout, seen: &Seen) -> f32 {
    match seen.phase {
        Phase::Choosing | Phase::Waiting | Phase::Joining => 0.0,
        Phase::Opened if bout.is_staked() => 1.0 - ease::out(bout.calm.min(1.0)),
        Phase::Over if bout.is_staked() => 0.0,
        Phase::Suspense => {
            1.0 - (seen.suspense_ms as f32 / 1000.0 / bout.suspense.max(0.01)).min(1.0)
        }
        Phase::Opening | Phase::Opened => 1.0,
        Phase::Over => {
            f32::from(bout.suspense > 0.0) * (1.0 - ease::out((bout.over / IMPACT).min(1.0)))
        }
    }
}

/// 1 on each beat of the heart, and dying away.
fn throb(tension: f32) -> f32 {
    let beat = HEARTBEATS.iter().rfind(|it| **it < tension);
    beat.map_or(0.0, |at| (-22.0 * (tension - at)).exp())
}

/// A hexagon round the seconds that are left, or round the word for a match.
fn badge(cx: &Cx, neon: Neon<'_>, words: &str, left: Option<f32>, colour: Color32) {
    let corners =
        Vec::from_iter((0..=6).map(|nth| Vec2::angled(TAU * (nth as f32 + 0.5) / 6.0) * 54.0));
    neon.blob((130.0, 130.0), colour, 0.45);
    neon.pen.polygon(corners[1..].iter().map(|it| it.to_pos2()), NIGHT.gamma_multiply(0.9));
    neon.tube(corners, 2.6, colour);
    if let Some(left) = left.filter(|it| *it > 0.005) {
        neon.arc((70.0, 70.0), [-FRAC_PI_2, TAU * left], 2.4, colour);
    }
    // Whole sizes in steps, or a zoom would fill the font's atlas.
    let size = (46.0 * neon.pen.scale() / 6.0).round().max(1.0) * 6.0;
    cx.gui.caption(neon.place(Vec2::ZERO), Text::new(words, size).heavy().fixed().glowing(colour));
}

fn players(cx: &Cx, camera: Camera, bout: &Bout, seen: &Seen, apart: f32) {
    let (time, motion) = (cx.gui.time() * cx.gui.motion(), cx.gui.motion());
    let away = 500.0 * motion * (1.0 - ease::overshoot((bout.age / ENTRANCE).min(1.0)));
    for (side, seat) in seats(&cx.gui, camera).into_iter().enumerate() {
        let beaten =
            bout.over > IMPACT && seen.outcome == Some([Outcome::Lost, Outcome::Won][side]);
        let seat = seat.at((WAYS[side] * apart, 0.0)).dimmed(if beaten { 0.45 } else { 1.0 });
        stage::podium(seat, SIDES[side]);
        let jolt = 0.18 * motion * (-7.0 * bout.locked[side]).exp();
        let face = seat.at((
            WAYS[side] * away,
            5.0 * (1.7 * time + 2.0 * side as f32).sin() + 22.0 * f32::from(beaten),
        ));
        avatar::draw(face.scaled(FACE + jolt), seen.players[side], Some(SIDES[side]), time);
        if seen.commitments[side].is_some() && seen.phase != Phase::Over {
            let lock = face.at((-WAYS[side] * 54.0, 54.0)).scaled(1.3 + 4.0 * jolt);
            lock.pen.circle((0.0, 0.0), 17.0, NIGHT);
            lock.ring(17.0, 1.2, GOLD);
            lock.lock(GOLD);
            sparks::burst(lock.dimmed(motion), bout.locked[side], 0.16, [GOLD, SIDES[side]]);
        }
    }
}

/// Two fists that pump with the heart, as they do before any throw.
fn suspense(cx: &Cx, neon: Neon<'_>, hands: &mut Hands, seen: &Seen, tension: f32) {
    let (motion, beat) = (cx.gui.motion(), throb(tension));
    sparks::gather(neon.dimmed(motion), cx.gui.time(), tension);
    for way in WAYS {
        let entering = 1.0 - ease::out((tension * 9.0).min(1.0));
        let fist = neon
            .at((way * (150.0 + 90.0 * motion * entering), 40.0 + 34.0 * motion * beat))
            .mirrored(way > 0.0);
        hands
            .draw_fist(fist.turned(0.9 + 0.55 * motion * beat).scaled(0.72).dimmed(1.0 - entering));
    }
    let count = if seen.phase == Phase::Suspense {
        seen.suspense_ms.div_ceil(1000).to_string()
    } else {
        "…".to_owned()
    };
    let pop = motion * ((seen.suspense_ms % 1000) as f32 / 1000.0).powi(5);
    badge(cx, neon.at((0.0, -40.0)).scaled(1.0 + 0.3 * pop), &count, Some(1.0 - tension), GOLD);
}

fn clash(cx: &Cx, neon: Neon<'_>, hands: &mut Hands, bout: &Bout, seen: &Seen) {
    let (motion, time, colour) =
        (cx.gui.motion(), cx.gui.time() * cx.gui.motion(), look::of_outcome(&cx.gui, seen.outcome));
    let (flight, after) = ((bout.over / IMPACT).min(1.0), (bout.over - IMPACT).max(0.0));
    let settled =
        if motion == 0.0 { f32::from(after > 0.0) } else { ease::out((after / 0.6).min(1.0)) };
    let fate = |side: usize| match seen.outcome {
        Some(outcome) if outcome == [Outcome::Won, Outcome::Lost][side] => 1.0,
        Some(Outcome::Draw) | None => 0.0,
        _ => -1.0f32,
    };
    if fate(0) != 0.0 {
        sparks::rays(neon.at((-fate(0) * 62.0, 0.0)).dimmed(0.8 * settled), time, colour);
    }
    for side in if fate(0) > 0.0 { [1, 0] } else { [0, 1] } {
        let (way, fate) = (WAYS[side], fate(side) * settled);
        let out = 88.0 + 700.0 * motion * (1.0 - flight * flight) + 34.0 * settled - 56.0 * fate
            + 14.0 * fate.abs();
        let hand = neon
            .at((way * out, 4.0 * (2.0 * time).sin() * settled - 46.0 * fate.min(0.0)))
            .mirrored(way > 0.0);
        let angle = FRAC_PI_2 - 0.25 * settled - 0.95 * fate.max(0.0) - 0.75 * fate.min(0.0);
        let hand = hand.scaled(1.0 + 0.22 * fate).dimmed(1.0 + 0.5 * fate);
        match seen.signs[side] {
            Some(sign) => {
                for ghost in (1..4).filter(|_| flight < 1.0) {
                    hands.draw(
                        hand.at((-70.0 * flight * ghost as f32, 0.0))
                            .turned(angle)
                            .dimmed(0.3 * motion / ghost as f32),
                        sign,
                    );
                }
                hands.draw(hand.turned(angle), sign);
            }
            None => {
                hand.pen.circle((0.0, 0.0), 56.0, NIGHT);
                hand.ring(56.0, 3.0, SIDES[side]);
                if seen.commitments[side].is_some() {
                    hand.scaled(2.6).lock(SIDES[side])
                } else {
                    hand.tube([(-22.0, 0.0), (22.0, 0.0)], 6.0, SIDES[side])
                }
            }
        }
    }
    if after > 0.0 {
        sparks::burst(
            neon.dimmed(motion),
            after,
            1.0,
            [colour, if fate(0) < 0.0 { look::VIOLET } else { GOLD }],
        );
        sparks::star(neon.dimmed(motion * (1.0 - after / 0.45)), 150.0, colour);
        cx.gui.painter().rect_filled(
            cx.gui.screen(),
            0.0,
            neon.light(Color32::WHITE, 0.55 * motion * (-14.0 * after).exp()),
        );
    }
}

pub fn world(cx: &Cx, hands: &mut Hands, bout: &Bout) {
    let (seen, motion, time) = (bout.seen(), cx.gui.motion(), cx.gui.time());
    let (tension, over) = (tension(bout, &seen), seen.phase == Phase::Over);
    let blow = if over && bout.over > IMPACT { (-5.0 * (bout.over - IMPACT)).exp() } else { 0.0 };
    let mut camera = Camera::still(&cx.gui);
    // The panel of a staked match takes the foot of a short screen.
    camera.centre.y -= 26.0 * f32::from(bout.is_in_escrow() && look::is_short(&cx.gui));
    let shake = 7.0 * tension * tension + 20.0 * blow;
    camera.centre += vec2((time * 61.0).sin(), (time * 47.0).cos()) * shake * motion * camera.scale;
    camera.scale *=
        1.0 + motion * (0.32 * ease::smooth(tension) + 0.025 * throb(tension) + 0.1 * blow);
    stage::draw(&cx.gui, camera, tension * motion);
    cx.gui.painter().rect_filled(
        cx.gui.screen(),
        0.0,
        NIGHT.gamma_multiply(if over { 0.35 } else { 0.35 * tension }),
    );
    let room =
        (330.0 - spread(&cx.gui)).max(0.0) * if over { 1.0 } else { (tension * 9.0).min(1.0) };
    players(cx, camera, bout, &seen, room + 30.0 * f32::from(over));
    let neon = camera.neon(&cx.gui);
    match seen.phase {
        _ if bout.is_in_escrow() => {
            let (neon, time) = (neon.at((0.0, -50.0)), time * motion);
            gem::draw(neon.at((0.0, 4.0 * (1.5 * time).sin())).scaled(1.25), 0.5 + time, GOLD);
            (0..3).for_each(|nth| {
                neon.dimmed(0.7).arc(
                    (84.0, 84.0),
                    [1.5 * time + TAU * nth as f32 / 3.0, 1.3],
                    1.6,
                    GOLD,
                )
            });
        }
        Phase::Choosing | Phase::Waiting => {
            let (hurry, pulse) = (seen.left_ms < 10_000, 1.0 + 0.03 * motion * (3.0 * time).sin());
            let words = if hurry {
                seen.left_ms.div_ceil(1000).to_string()
            } else {
                cx.text.get(Msg("arena-versus"))
            };
            let left = seen.left_ms as f32 / bout.allowed_ms.max(1) as f32;
            badge(
                cx,
                neon.at((0.0, -30.0)).scaled(pulse),
                &words,
                Some(left.min(1.0)),
                if hurry { cx.gui.signals().bad } else { GOLD },
            );
        }
        Phase::Over => clash(cx, neon.at((0.0, 6.0)), hands, bout, &seen),
        _ => suspense(cx, neon, hands, &seen, tension),
    }
}
