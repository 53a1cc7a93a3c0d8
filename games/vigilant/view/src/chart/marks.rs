//! What is drawn on the chart as the expedition learns it.

use egui::{Color32, Pos2, Shape, Stroke, vec2};
use glam::Vec2;
use quintette_shell::Msg;
use quintette_shell::art::{Pen, rgb, rgba};
use vigilant_rules::content::Zone;
use vigilant_rules::{Known, WreckRecord};

use super::Plotter;
use crate::look::{self, AMBER, BLUE_INK, GREEN_INK, PAPER, PRINT, RED_INK, VIOLET_INK};
use crate::words;

/// A ring of dashes round the pen.
pub fn dashes(pen: Pen<'_>, radius: f32, width: f32, colour: Color32) {
    let count = (radius * 0.45).clamp(6.0, 200.0).round();
    let step = std::f32::consts::TAU / count;
    for dash in 0..count as u32 {
        pen.arc(Pos2::ZERO, radius, [dash as f32 * step, 0.6 * step], width, colour);
    }
}

pub fn echo_sign(pen: Pen<'_>, radius: f32, width: f32) {
    pen.circle(Pos2::ZERO, radius, BLUE_INK.gamma_multiply(0.17));
    pen.ring(Pos2::ZERO, radius, width, BLUE_INK);
}

pub fn wreck_sign(pen: Pen<'_>, identified: bool) {
    for (size, colour) in [(17.0, PAPER), (14.0, if identified { RED_INK } else { BLUE_INK })] {
        pen.polygon([(0.0, -size), (size, 0.0), (0.0, size), (-size, 0.0)], colour);
    }
}

pub fn anchor_sign(pen: Pen<'_>, colour: Color32) {
    pen.ring((0.0, -7.0), 2.2, 1.5, colour);
    pen.line((0.0, -5.0), (0.0, 8.0), 2.0, colour);
    pen.line((-4.0, -2.5), (4.0, -2.5), 1.8, colour);
    pen.arc((0.0, 1.0), 7.5, [0.2, 2.74], 2.0, colour);
}

/// The Cormoran from above, heading up.
pub fn ship_sign(pen: Pen<'_>) {
    let hull = [
        (0.0, -17.0),
        (5.0, -10.0),
        (6.5, -3.0),
        (6.5, 13.0),
        (-6.5, 13.0),
        (-6.5, -3.0),
        (-5.0, -10.0),
    ];
    pen.at((1.5, 1.5)).scaled(1.2).polygon(hull, rgba(0, 70));
    pen.scaled(1.18).polygon(hull, PRINT);
    pen.polygon(hull, rgb(0xd8502c));
    pen.rounded((0.0, -3.0), (4.2, 4.5), 1.2, rgb(0xfaf4e0));
    pen.rounded((0.0, -5.2), (3.2, 0.9), 0.0, PRINT);
    pen.rounded((0.0, 8.0), (2.2, 3.6), 2.0, AMBER);
}

pub fn route(painter: &egui::Painter, points: &[Pos2], safe: bool) {
    let stroke = Stroke::new(2.0, if safe { GREEN_INK } else { RED_INK });
    if safe {
        painter.line(points.to_vec(), stroke);
    } else {
        painter.extend(Shape::dashed_line(points, stroke, 4.0, 4.0));
    }
    points.iter().for_each(|at| _ = painter.circle_filled(*at, 3.0, stroke.color));
}

impl Plotter<'_> {
    /// Its name stands at the edge, `way` from the middle.
    fn zone(&self, zone: Zone, name: Msg, way: egui::Vec2, colour: Color32) {
        let radius = zone.radius * self.frame.scale;
        dashes(self.pen(zone.at), radius, 2.0, colour);
        self.label(self.frame.place(zone.at) + way * radius, &self.cx.text.get(name), colour);
    }

    /// The port, the areas that documents give, and the beaconed routes.
    pub fn places(&self, known: &Known<'_>) {
        let (sea, campaign) = (known.scenery(), known.campaign.as_ref());
        let port = sea.expedition.chart.port;
        self.pen(port).circle(Pos2::ZERO, 14.0, PRINT);
        anchor_sign(self.pen(port), PAPER);
        self.label(
            self.frame.place(port) + vec2(0.0, 28.0),
            &self.cx.text.get(Msg("vigilant-port")),
            PRINT,
        );
        if campaign.is_none_or(|it| it.search_area().is_some()) && self.frame.scale > 0.3 {
            for (beacons, safe) in
                [(&sea.survey.routes.safe, true), (&sea.survey.routes.deep, false)]
            {
                let points = Vec::from_iter(beacons.iter().map(|at| self.frame.place(*at)));
                route(&self.painter, &points, safe);
                let (name, ink, side) = match safe {
                    true => (Msg("vigilant-pass"), GREEN_INK, -1.0),
                    false => (Msg("vigilant-rift"), RED_INK, 1.0),
                };
                if let Some(at) = points.get(1).filter(|_| self.frame.scale > 0.5) {
                    self.label(*at + vec2(34.0 * side, 0.0), &self.cx.text.get(name), ink);
                }
            }
        }
        let Some(campaign) = campaign else { return };
        if let Some(zone) = campaign.search_area() {
            self.zone(zone, Msg("vigilant-search-area"), vec2(-0.8, 0.6), PRINT);
        }
        if let Some(zone) = campaign.last_fix() {
            self.zone(zone, Msg("vigilant-last-fix"), vec2(-1.1, -0.8), VIOLET_INK);
        }
        if let Some(zone) = campaign.lead() {
            let pen = self.pen(zone.at);
            pen.circle(Pos2::ZERO, zone.radius * self.frame.scale, RED_INK.gamma_multiply(0.16));
            let boat = pen.scaled(zone.radius * self.frame.scale / 60.0);
            boat.polygon(
                [(-40.0, 2.0), (-30.0, -2.0), (42.0, -4.0), (34.0, 5.0), (-24.0, 6.0)],
                RED_INK,
            );
            boat.polygon([(-6.0, -2.0), (-3.0, -11.0), (8.0, -11.0), (10.0, -2.0)], RED_INK);
            boat.line((4.0, -11.0), (4.0, -18.0), 1.6, RED_INK);
            self.zone(zone, Msg("vigilant-lead"), egui::Vec2::DOWN, RED_INK);
        }
    }

    pub fn wrecks(&self, wrecks: &[WreckRecord<'_>]) {
        for wreck in wrecks.iter().filter(|it| it.at.is_none()) {
            let width = if wreck.followed { 3.6 } else { 1.8 };
            echo_sign(self.pen(wreck.area), wreck.radius * self.frame.scale, width);
        }
        for wreck in wrecks {
            let (at, pen) = (self.frame.place(wreck.place()), self.pen(wreck.place()));
            if wreck.at.is_none() {
                self.write(at, &words::letter(wreck.index), 20.0, BLUE_INK);
                continue;
            }
            wreck_sign(pen, wreck.identified);
            self.write(at, &words::letter(wreck.index), 16.0, PAPER);
            if wreck.identified {
                self.label(
                    at + vec2(0.0, 28.0),
                    &self.cx.text.get(Msg("vigilant-target")),
                    RED_INK,
                );
            } else if wreck.suspected {
                look::pin(pen.at((11.0, -11.0)).scaled(0.8));
            }
        }
    }

    pub fn ship(&self, at: Vec2, heading: f32) {
        ship_sign(self.pen(at).turned(heading));
    }
}
