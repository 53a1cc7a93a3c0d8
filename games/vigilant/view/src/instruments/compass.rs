//! The compass tape, on which the ship and the echo areas stand at their bearings, and under it
//! the heading and their distances.

use egui::{Color32, Pos2, Rect, pos2};
use glam::Vec3Swizzles;
use quintette_shell::Msg;
use vigilant_rules::vehicle::{bearing, wrapped};

use super::{Ink, Panel, Style};
use crate::look::{self, AMBER, DIM_PHOSPHOR, PHOSPHOR, SCREEN, SHIP};
use crate::words;

const UNITS_A_DEGREE: f32 = 2.1;
/// A sign shows at least this far from behind a nearer one.
const PEEK: f32 = 16.0;
const TAPE: f32 = -11.0;
const FOOT: f32 = 13.0;

/// An area's letter, or the ship.
fn sign(ink: &Ink<'_>, at: Pos2, wreck: Option<u8>, colour: Color32) {
    match wreck {
        Some(wreck) => ink.write(at, &words::letter(wreck), Style::label(15.0, colour)),
        None => look::ship_sign(ink.pen.at(at + egui::vec2(0.0, 1.0)).scaled(0.75), colour),
    }
}

pub fn draw(ink: &Ink<'_>, panel: &Panel<'_>, rect: Rect) {
    let (pen, edge) = (ink.pen, rect.right() - 20.0);
    let across = |bearing: f32| wrapped(bearing - panel.heading).to_degrees() * UNITS_A_DEGREE;
    let points =
        [Msg("vigilant-north"), Msg("vigilant-east"), Msg("vigilant-south"), Msg("vigilant-west")];
    for degrees in (0..360).step_by(15) {
        match across((degrees as f32).to_radians()) {
            x if x.abs() > edge => {}
            x if degrees % 90 == 0 => {
                ink.write(
                    (x, TAPE),
                    &panel.cx.text.get(points[degrees / 90]),
                    Style::label(14.0, DIM_PHOSPHOR),
                );
            }
            x => pen.path([(x, TAPE - 4.0), (x, TAPE + 4.0)], 1.4, DIM_PHOSPHOR),
        }
    }
    pen.path([(0.0, rect.top()), (0.0, FOOT)], 1.6, PHOSPHOR);
    pen.rounded((0.0, FOOT), (19.0, 8.5), 2.0, PHOSPHOR);
    let degrees = (panel.heading.to_degrees().round() as i32).rem_euclid(360);
    ink.write((0.0, FOOT), &format!("{degrees:03}"), Style::figures(15.0, SCREEN));

    let places = panel
        .wrecks
        .iter()
        .map(|it| (Some(it.index), it.place()))
        .chain([(None, panel.seen.ship.at)]);
    let mut places = Vec::from_iter(places.map(|(wreck, at)| (wreck, at - panel.position.xz())));
    let on_a_side = places.len().div_ceil(2);
    let width = (rect.right() - 26.0) / on_a_side as f32;
    for (nth, (wreck, way)) in places.iter().enumerate() {
        let left =
            (nth as f32 - on_a_side as f32) * width + if nth < on_a_side { -16.0 } else { 30.0 };
        let colour = if wreck.is_some() { AMBER } else { SHIP };
        sign(ink, pos2(left + 8.0, FOOT), *wreck, colour);
        ink.write(
            (left + 19.0, FOOT),
            &words::metres(way.length()),
            Style::label(14.0, colour).left().within(width - 22.0),
        );
    }
    // The nearest is drawn last, over any that shares its bearing. Those that are off the tape
    // queue at the end toward which to turn.
    places.sort_by(|a, b| b.1.length().total_cmp(&a.1.length()));
    let mut queued = [0.0; 2];
    for (nth, &(wreck, way)) in places.iter().enumerate() {
        let (mut x, colour) = (across(bearing(way)), if wreck.is_some() { AMBER } else { SHIP });
        if x.abs() <= edge {
            for nearer in places[nth + 1..].iter().rev().map(|it| across(bearing(it.1))) {
                if (x - nearer).abs() < PEEK {
                    x = nearer + PEEK.copysign(x - nearer);
                }
            }
            if panel.wrecks.iter().any(|it| it.followed && Some(it.index) == wreck) {
                pen.circle((x, TAPE), 13.0, PHOSPHOR);
            }
            pen.circle((x, TAPE), 11.0, SCREEN);
            pen.circle((x, TAPE), 10.0, colour);
            sign(ink, pos2(x, TAPE), wreck, SCREEN);
            continue;
        }
        let before = &mut queued[usize::from(x > 0.0)];
        pen.at((edge.copysign(x), TAPE))
            .mirrored(x < 0.0)
            .polygon([(18.0, 0.0), (11.0, 6.0), (11.0, -6.0)], colour);
        (x, *before) = ((edge - *before).copysign(x), *before + 18.0);
        pen.circle((x, TAPE), 9.5, SCREEN);
        sign(ink, pos2(x, TAPE), wreck, colour);
    }
}
