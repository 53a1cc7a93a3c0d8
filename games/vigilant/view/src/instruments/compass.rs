//! The compass tape, with the bearings of the ship and of the echo areas.

use egui::Rect;
use glam::Vec3Swizzles;
use quintette_shell::Msg;
use vigilant_rules::vehicle::{bearing, wrapped};

use super::{Ink, Panel, Style};
use crate::look::{self, AMBER, DIM_PHOSPHOR, PHOSPHOR, SCREEN, SHIP};
use crate::words;

const UNITS_A_DEGREE: f32 = 2.1;
const TAG_WIDTH: f32 = 76.0;

pub fn draw(ink: &Ink<'_>, panel: &Panel<'_>, rect: Rect) {
    let (pen, edge) = (ink.pen, rect.right() - 9.0);
    let across = |bearing: f32| wrapped(bearing - panel.heading).to_degrees() * UNITS_A_DEGREE;
    let points =
        [Msg("vigilant-north"), Msg("vigilant-east"), Msg("vigilant-south"), Msg("vigilant-west")];
    for degrees in (0..360).step_by(15) {
        let x = across((degrees as f32).to_radians());
        if !(26.0..edge).contains(&x.abs()) {
            continue;
        }
        if degrees % 90 == 0 {
            ink.write(
                (x, -13.0),
                &panel.cx.text.get(points[degrees / 90]),
                Style::label(15.0, PHOSPHOR),
            );
        } else {
            pen.path([(x, -17.0), (x, -10.0)], 1.4, DIM_PHOSPHOR);
        }
    }
    pen.rounded((0.0, -13.5), (20.0, 8.5), 2.0, PHOSPHOR);
    let degrees = (panel.heading.to_degrees().round() as i32).rem_euclid(360);
    ink.write((0.0, -13.5), &format!("{degrees:03}"), Style::figures(15.0, SCREEN));
    pen.path([(0.0, -5.0), (0.0, 3.0)], 1.4, PHOSPHOR);

    let places = panel
        .wrecks
        .iter()
        .map(|it| (Some(it.index), it.place()))
        .chain([(None, panel.seen.ship.at)]);
    let mut tags = Vec::from_iter(places.map(|(wreck, at)| {
        let way = at - panel.position.xz();
        (wreck, across(bearing(way)), way.length())
    }));
    tags.sort_by(|a, b| a.1.total_cmp(&b.1));
    // Each tag stands as near its bearing as its neighbours allow; a tick marks the true one.
    let (last, mut places) = (rect.right() - TAG_WIDTH / 2.0 - 6.0, Vec::<f32>::new());
    for (nth, (_, x, _)) in tags.iter().enumerate() {
        let least = places.last().map_or(-last, |before| before + TAG_WIDTH);
        places.push(x.min(last - TAG_WIDTH * (tags.len() - 1 - nth) as f32).max(least));
    }
    for ((wreck, x, distance), at) in tags.into_iter().zip(places) {
        let colour = if wreck.is_some() { AMBER } else { SHIP };
        if x.abs() < edge {
            pen.polygon([(x, -5.0), (x + 4.5, 2.0), (x - 4.5, 2.0)], colour);
            pen.path([(x, 2.0), (x.clamp(at - 30.0, at + 26.0), 4.0)], 1.2, colour);
        } else {
            pen.at((edge.copysign(x), 12.0))
                .mirrored(x < 0.0)
                .polygon([(7.0, 0.0), (0.0, 5.5), (0.0, -5.5)], colour);
        }
        match wreck {
            Some(wreck) => {
                ink.write((at - 24.0, 12.5), &words::letter(wreck), Style::label(16.0, colour))
            }
            None => look::ship_sign(pen.at((at - 25.0, 13.0)).scaled(0.85), colour),
        }
        ink.write((at - 14.0, 13.0), &words::metres(distance), Style::label(13.5, colour).left());
    }
}
