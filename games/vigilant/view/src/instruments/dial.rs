//! The four analogue dials.

use egui::{Color32, Pos2, Vec2, pos2};
use quintette_shell::art::{Pen, rgb, rgba};
use vigilant_rules::vitals::{Gauge, Level, bar_at};

use super::{Ink, Panel, Style};
use crate::look::{self, DIM_PHOSPHOR, PHOSPHOR, PRINT, SCREEN};
use crate::{Msg, words};

/// Clockwise from three o'clock.
const START: f32 = 167f32.to_radians();
const SWEEP: f32 = 206f32.to_radians();
const RED: Color32 = rgb(0xd22c1c);
const ORANGE: Color32 = rgb(0xf0a020);

struct Scale {
    value: f32,
    full: f32,
    /// Stretches of the scale, as shares of it.
    bands: Vec<([f32; 2], Color32)>,
    exact: String,
}

fn scale(panel: &Panel<'_>, gauge: Gauge) -> Scale {
    let (now, at) = (&panel.vitals, &panel.seen.rules.alerts);
    // The red is what the way back would take, so it grows as the ship is left behind.
    let supply = |ratio: f32, needed: Option<f32>, colour: Color32, exact: String| {
        let (red, orange) = needed.map_or((0.0, 0.0), |it| (it, it + at.return_margin));
        let bands = vec![([orange, 1.0], colour), ([red, orange], ORANGE), ([0.0, red], RED)];
        Scale { value: ratio * 100.0, full: 100.0, bands, exact }
    };
    match gauge {
        Gauge::Oxygen => {
            let needed = now.estimate.map(|it| it.litres / now.oxygen.full);
            supply(now.oxygen.ratio(), needed, rgb(0x3c9ce0), words::clock(now.oxygen_seconds))
        }
        Gauge::Battery => {
            let needed = now.estimate.map(|it| it.kwh / now.battery.full);
            supply(now.battery.ratio(), needed, rgb(0x3a3c38), words::percent(now.battery.ratio()))
        }
        Gauge::Hull => Scale {
            value: now.hull.ratio() * 100.0,
            full: 100.0,
            bands: vec![
                ([at.hull_critical, at.hull_return], ORANGE),
                ([0.0, at.hull_critical], RED),
            ],
            exact: words::percent(now.hull.ratio()),
        },
        Gauge::Depth => {
            let full = (now.depth.crush / 100.0).ceil() * 100.0;
            let [certified, critical] = [now.depth.certified / full, now.depth.critical / full];
            let bands = vec![([certified, critical], ORANGE), ([critical, 1.0], RED)];
            Scale { value: now.depth.now, full, bands, exact: words::metres(now.depth.now) }
        }
    }
}

fn needle(pen: Pen<'_>, radius: f32, colour: Color32) {
    pen.polygon(
        [(-0.16, -0.035), (0.86, -0.008), (0.86, 0.008), (-0.16, 0.035)]
            .map(|it| Pos2::from(it) * radius),
        colour,
    );
}

pub fn draw(ink: &Ink<'_>, panel: &Panel<'_>, gauge: Gauge, radius: f32) {
    let (pen, scale, text) = (ink.pen, scale(panel, gauge), &panel.cx.text);
    let (level, large) = (panel.vitals.alert(gauge), radius > 75.0);
    let alarm = look::of_level(level, panel.cx.gui.signals());
    if level > Level::Normal {
        pen.ring(Pos2::ZERO, radius + 4.0, 8.0, alarm.gamma_multiply(panel.pulse));
    }

    let angle = |share: f32| START + SWEEP * share.clamp(0.0, 1.0);
    let out = |share: f32, reach: f32| (Vec2::angled(angle(share)) * reach).to_pos2();
    for ([from, to], colour) in
        scale.bands.iter().filter(|([from, to], _)| angle(*from) < angle(*to))
    {
        pen.arc(Pos2::ZERO, radius - 8.0, [angle(*from), angle(*to) - angle(*from)], 8.0, *colour);
    }
    for nth in 0..=20 {
        let (share, major) = (nth as f32 / 20.0, nth % 5 == 0);
        let inner = radius - if major { 20.0 } else { 16.5 };
        pen.path(
            [out(share, inner), out(share, radius - 12.0)],
            if major { 2.2 } else { 1.1 },
            PRINT,
        );
        if nth % if large { 5 } else { 10 } == 0 {
            let figure = ((scale.full * share) as u32).to_string();
            ink.write(
                out(share, radius - 31.0 + f32::from(nth == 10) * 3.0),
                &figure,
                Style::label(12.0, PRINT),
            );
        }
    }

    let (window, half) = (
        pos2(0.0, radius * if gauge == Gauge::Depth { 0.55 } else { 0.62 }),
        if large { (35.0, 13.0) } else { (27.0, 10.0) },
    );
    let label = Style::label(if large { 16.0 } else { 12.5 }, PRINT).within(radius * 1.25);
    match gauge {
        Gauge::Oxygen => {
            ink.write((-4.0, -25.0), "O", Style::label(24.0, rgb(0x1c70b8)));
            ink.write((10.0, -18.0), "2", Style::label(14.0, rgb(0x1c70b8)));
        }
        Gauge::Battery => {
            let bolt = pen.at((0.0, -24.0));
            bolt.polygon([(4.0, -14.0), (1.5, 2.5), (-8.0, 2.5)], rgb(0xc07808));
            bolt.polygon([(-4.0, 14.0), (-1.5, -2.5), (8.0, -2.5)], rgb(0xc07808));
        }
        Gauge::Hull | Gauge::Depth => {}
    }
    let shaking = panel.tremble * (panel.cx.gui.time() * 47.0 + radius).sin() * 0.07;
    let turn = angle(scale.value / scale.full) + shaking;
    needle(pen.at((2.0, 3.0)).turned(turn), radius, rgba(0x000000, 60));
    needle(pen.turned(turn), radius, rgb(0x16140f));
    pen.circle(Pos2::ZERO, radius * 0.085, rgb(0x16140f));
    pen.circle(Pos2::ZERO, radius * 0.045, rgb(0xb89448));
    ink.write(
        (0.0, window.y - half.1 - if large { 9.5 } else { 7.5 }),
        &text.get(words::gauge(gauge)),
        label,
    );
    pen.rounded(window, half, 3.0, SCREEN);
    let lit = if level == Level::Normal { PHOSPHOR } else { alarm };
    ink.write(
        window,
        &scale.exact,
        Style::figures(if large { 20.0 } else { 15.0 }, lit).within(2.0 * half.0 - 4.0),
    );
    if gauge == Gauge::Depth {
        let bar = [("value", words::tenths(text, bar_at(scale.value)).into())];
        let at = window + Vec2::DOWN * 16.0;
        pen.rounded(at, (half.0, 8.0), 3.0, SCREEN);
        ink.write(at, &text.with(Msg("vigilant-bar"), bar), Style::label(12.0, DIM_PHOSPHOR));
    }
}
