//! The small exact read-outs.

use egui::{Rect, pos2, vec2};
use quintette_shell::Msg;
use quintette_shell::art::{rgb, rgba};
use vigilant_rules::vitals::{Gauge, Level, Verdict};

use super::{Ink, Panel, Style};
use crate::controls::Control;
use crate::look::{self, AMBER, DIM_PHOSPHOR, PHOSPHOR};
use crate::words;

fn label(width: f32) -> Style {
    Style::label(13.0, DIM_PHOSPHOR).left().within(width)
}

pub fn oxygen(ink: &Ink<'_>, panel: &Panel<'_>) {
    let [left, rate] = [panel.vitals.oxygen.left, panel.vitals.litres_a_minute]
        .map(|it| words::tenths(&panel.cx.text, it));
    ink.write(
        (0.0, 0.0),
        &format!("{left} L  {rate} L/min"),
        Style::figures(14.0, PHOSPHOR).within(170.0),
    );
}

pub fn battery(ink: &Ink<'_>, panel: &Panel<'_>) {
    let (left, draw) =
        (words::tenths(&panel.cx.text, panel.vitals.battery.left), panel.vitals.power_kw as u32);
    ink.write(
        (0.0, 0.0),
        &format!("{left} kWh {draw:>4} kW"),
        Style::figures(14.0, PHOSPHOR).within(170.0),
    );
}

pub fn motion(ink: &Ink<'_>, panel: &Panel<'_>, rect: Rect) {
    let (text, vehicle, altitude) = (&panel.cx.text, panel.seen.vehicle, panel.seen.altitude());
    let own = vehicle.rotation().inverse() * vehicle.velocity;
    let speed = |value: f32| format!("{} m/s", words::tenths(text, value));
    let below = altitude.map_or("–".to_owned(), |it| format!("{} m", words::tenths(text, it)));
    let rows = [
        (Msg("vigilant-speed"), speed(own.z), vehicle.efforts.boost),
        (Msg("vigilant-climb"), speed(own.y), false),
        (Msg("vigilant-below"), below, altitude.is_some_and(|it| it < 2.0)),
    ];
    for ((name, value, notable), y) in rows.into_iter().zip([-26.0, 0.0, 26.0]) {
        ink.write((rect.left() + 8.0, y), &text.get(name), label(78.0));
        let colour = if notable { AMBER } else { PHOSPHOR };
        ink.write((rect.right() - 7.0, y), &value, Style::figures(16.0, colour).right());
    }
}

pub fn way_back(ink: &Ink<'_>, panel: &Panel<'_>, rect: Rect) {
    let (text, inside) = (&panel.cx.text, rect.shrink(9.0));
    let estimate = panel.vitals.estimate;
    let (verdict, level) = match estimate.map(|it| it.verdict) {
        Some(Verdict::Safe) => (Msg("vigilant-verdict-safe"), Level::Normal),
        Some(Verdict::Tight) => (Msg("vigilant-verdict-tight"), Level::Return),
        Some(Verdict::Insufficient) => (Msg("vigilant-verdict-insufficient"), Level::Critical),
        None => (Msg("vigilant-verdict-unknown"), Level::Attention),
    };
    let colour = look::of_level(level, panel.cx.gui.signals());
    ink.write((inside.left(), -27.0), &text.get(Msg("vigilant-way-back")), label(130.0));
    ink.write(
        (inside.right(), -27.0),
        &text.get(verdict),
        Style::label(17.0, colour).right().within(112.0),
    );
    let Some(estimate) = estimate else { return };

    let bar = Rect::from_x_y_ranges(inside.x_range(), -13.0..=-3.0);
    ink.fill(bar, rgba(0xffffff, 22));
    ink.fill(
        bar.with_max_x(bar.left() + bar.width() * estimate.margin().clamp(0.004, 1.0)),
        colour,
    );
    let turn = bar.left() + bar.width() * panel.seen.rules.alerts.return_margin;
    ink.fill(Rect::from_center_size(pos2(turn, bar.center().y), vec2(2.0, 15.0)), rgb(0xffffff));
    let spare = if estimate.limit == Gauge::Oxygen {
        Msg("vigilant-spare-oxygen")
    } else {
        Msg("vigilant-spare-battery")
    };
    let spare = text.with(spare, [("share", words::percent(estimate.margin()).into())]);
    ink.write(
        (inside.left(), 10.0),
        &spare,
        Style::label(14.0, PHOSPHOR).left().within(inside.width()),
    );
    let takes = [
        ("time", words::clock(estimate.seconds).into()),
        ("energy", (estimate.kwh.ceil() as u32).into()),
    ];
    ink.write(
        (inside.left(), 29.0),
        &text.with(Msg("vigilant-takes"), takes),
        label(inside.width()),
    );
}

pub fn basket(ink: &Ink<'_>, panel: &Panel<'_>, rect: Rect) {
    let (cx, inside, room) = (panel.cx, rect.shrink(8.0), panel.seen.rules.capacities.basket);
    let (width, mut used) = ((inside.width() + 3.0) / room as f32, 0);
    let cells = |from: u32, count: u32| {
        Rect::from_min_size(
            pos2(inside.left() + width * from as f32, -12.0),
            vec2(width * count as f32 - 3.0, 22.0),
        )
    };
    (0..room).for_each(|nth| ink.fill(cells(nth, 1), rgba(0xffffff, 22)));
    for item in panel.seen.basket() {
        ink.fill(
            cells(used, item.volume).intersect(inside),
            if item.is_essential() { AMBER } else { DIM_PHOSPHOR },
        );
        used += item.volume;
    }
    ink.write((inside.left(), -27.0), &cx.text.get(Msg("vigilant-basket")), label(100.0));
    ink.write(
        (inside.right(), -27.0),
        &format!("{used}/{room}"),
        Style::figures(16.0, PHOSPHOR).right(),
    );
    let dossier = Control::Dossier.prompt(cx, Msg("vigilant-dossier-key"));
    ink.write((inside.left(), 27.0), &dossier, label(inside.width()));
}

pub fn ejection(ink: &Ink<'_>, panel: &Panel<'_>, rect: Rect) {
    ink.pen.rounded(rect.center(), rect.size() / 2.0, 2.0, rgb(0xa82418));
    let words = Control::Eject.prompt(panel.cx, Msg("vigilant-eject-plate"));
    ink.write(rect.center(), &words, Style::label(14.0, rgb(0xffffff)).within(rect.width() - 8.0));
}
