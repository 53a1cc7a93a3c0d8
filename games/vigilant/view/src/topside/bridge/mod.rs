//! The bridge: the ship on her chart, under the player's helm.

mod panel;
mod sweep;

use std::f32::consts::TAU;

use egui::{Pos2, Rect, Shape, Stroke, vec2};
use quintette_shell::art::rgba;
use quintette_shell::fx::{Tween, ease};
use quintette_shell::gui::{Button, Gui, Icon, Text};
use quintette_shell::{Cx, Msg};
use quintette_sim::Pacer;
use vigilant_rules::campaign::{Order, Overview, SurfaceSurvey};
use vigilant_rules::{Command, Known};

use self::sweep::Sweep;
use super::chrome::{GAP, Layout};
use super::desk::Desk;
use super::{Ask, Mode};
use crate::chart::{Frame, Plotter, marks};
use crate::controls::Control;
use crate::expedition::Expedition;
use crate::gallery::Gallery;
use crate::look::{self, AMBER, BLUE_INK, PAPER, PRINT};
use crate::words;

/// The points of the wake, one for each three ticks.
const WAKE: usize = 24;

pub struct Bridge {
    pacer: Pacer,
    /// The heading that the player's keys or stick are holding.
    steering: Option<u8>,
    /// From 0 for the whole chart to 1 for the bank.
    zoom: Tween,
    /// What the ship's place last called for, and what is shown, which the player may have changed.
    called_for: bool,
    close: bool,
    sweep: Sweep,
    wake: Vec<glam::Vec2>,
}

/// The ship has business on the bank.
fn is_on_bank(seen: &Overview<'_>) -> bool {
    let near = |zone: vigilant_rules::content::Zone| {
        zone.at.distance(seen.ledger.ship.at) < 1.04 * zone.radius
    };
    let leaving = seen.voyage.homeward || (seen.lead().is_some() && !seen.ledger.complete);
    seen.search_area().is_some_and(near) && !leaving
}

/// The room for the chart, and that for the orders.
fn rooms(gui: &Gui, body: Rect) -> (Rect, Rect) {
    if body.height() > body.width() {
        let top = body.bottom() - panel::upright_height(gui);
        (body.with_max_y(top - GAP), body.with_min_y(top))
    } else {
        let left = body.right() - (0.3 * body.width()).clamp(240.0, 330.0);
        (body.with_max_x(left - GAP), body.with_min_x(left))
    }
}

impl Bridge {
    pub fn new(known: &Known<'_>) -> Self {
        let close = known.campaign.as_ref().is_some_and(is_on_bank);
        let (zoom, sweep) =
            (Tween::new(close.into(), 0.9, ease::smooth), Sweep::new(&known.wrecks()));
        Self {
            pacer: Pacer::default(),
            steering: None,
            zoom,
            called_for: close,
            close,
            sweep,
            wake: Vec::new(),
        }
    }

    pub fn surveyed(&mut self, cx: &mut Cx, survey: &SurfaceSurvey) {
        self.sweep.start(cx, survey);
    }

    /// A dive outdates what the last survey said.
    pub fn left_for_a_dive(&mut self) {
        self.sweep.put_away();
    }

    pub fn is_listening(&self) -> bool {
        self.sweep.is_listening()
    }

    fn steer(&mut self, cx: &mut Cx) -> Option<Order> {
        let way = cx.input.steer(
            [Control::Ahead, Control::Astern, Control::Port, Control::Starboard]
                .map(|it| it as usize),
        );
        let points = f32::from(Order::HEADINGS);
        let point = (way.length() > 0.3)
            .then(|| (way.x.atan2(-way.y) / TAU * points).round().rem_euclid(points) as u8);
        (std::mem::replace(&mut self.steering, point) != point)
            .then(|| point.map_or(Order::Stop, Order::Steer))
    }

    /// Runs this frame's ticks. Returns whether the player has asked for the dossier.
    pub fn run(&mut self, cx: &mut Cx, expedition: &mut Expedition) -> bool {
        let (actions, played) = (cx.input.take(), expedition.is_played());
        let survey =
            (Control::Ping.pressed(actions) && !self.is_listening()).then_some(Order::Survey);
        for order in self.steer(cx).into_iter().chain(survey).filter(|_| played) {
            _ = expedition.send(cx, Command::Order(order));
        }
        for _ in 0..cx.ticks(&mut self.pacer) {
            let Some(seen) = expedition.known().campaign.filter(|it| !it.is_diving()) else {
                break;
            };
            let (at, under_way) = (seen.ledger.ship.at, seen.voyage.is_under_way());
            if !under_way || expedition.session.ticks().is_multiple_of(3) {
                self.wake.insert(0, at);
                self.wake.truncate(WAKE);
            }
            if under_way || !played {
                expedition.tick(cx);
            }
        }
        if let Some(seen) = expedition.known().campaign {
            self.sweep.advance(cx, &seen);
            let called_for = is_on_bank(&seen);
            // A passage from one anchorage to another may leave the bank for a moment.
            let settled = called_for || seen.voyage.course.is_empty() || seen.voyage.homeward;
            if settled && std::mem::replace(&mut self.called_for, called_for) != called_for {
                self.close = called_for;
            }
        }
        self.zoom.aim(self.close.into());
        self.zoom.advance(if cx.gui.reduced_motion() { 1.0 } else { cx.dt });
        played && Control::Dossier.pressed(actions)
    }

    fn frame(&self, rect: Rect, known: &Known<'_>) -> Frame {
        Frame::whole(rect, known.scenery())
            .toward(Frame::bank(rect, known.scenery()), self.zoom.value())
    }

    pub fn draw(&mut self, cx: &Cx, known: &Known<'_>, gallery: &mut Gallery, mode: Mode) {
        let (gui, Some(seen)) = (&cx.gui, &known.campaign) else { return };
        let [upper, lower] = [rgba(0x16242c, 255), rgba(0x0a1218, 255)];
        look::wash(gui, gui.screen(), [upper, upper, lower, lower]);
        let rect = match mode {
            Mode::Watched => gui.screen().shrink(GAP),
            _ => rooms(gui, Layout::new(gui, mode == Mode::Guided).body).0,
        };
        let (frame, ship) = (self.frame(rect, known), &seen.ledger.ship);
        let plotter = Plotter::new(cx, frame);
        gallery.chart.draw(&plotter, known);
        plotter.places(known);
        self.sweep.draw(&plotter, seen);
        let course =
            Vec::from_iter(seen.voyage.course.iter().chain([&ship.at]).map(|at| frame.place(*at)));
        plotter.painter.extend(Shape::dashed_line(&course, Stroke::new(2.0, PRINT), 3.0, 5.0));
        for (at, nth) in self.wake.iter().zip(0..).filter(|(at, _)| **at != ship.at) {
            let age = nth as f32 / WAKE as f32;
            plotter.pen(*at).circle(
                Pos2::ZERO,
                3.0 + 6.0 * age,
                egui::Color32::WHITE.gamma_multiply(0.5 * (1.0 - age)),
            );
        }
        plotter.ship(ship.at, ship.heading);
    }

    /// What a click on the chart at `at` asks for.
    fn pointed(seen: &Overview<'_>, frame: Frame, at: Pos2) -> Order {
        let near = |place: glam::Vec2, reach: f32| frame.place(place).distance(at) <= reach;
        match seen.wrecks().iter().find(|it| near(it.place(), 24.0)) {
            _ if near(seen.scenery().expedition.chart.port, 30.0) => Order::Home,
            Some(wreck) => Order::Follow(wreck.index),
            None => Order::sail(frame.point(at)),
        }
    }

    fn anchorages(desk: &mut Desk<'_, '_>, frame: Frame) {
        for (id, at) in desk.seen.anchorages() {
            let (rect, name) = (
                Rect::from_center_size(frame.place(at), vec2(40.0, 40.0)),
                format!("anchorage-{id}"),
            );
            let here = desk.seen.ledger.ship.at.distance(at) * frame.scale < 14.0;
            let lying = desk.seen.ledger.ship.anchorage.as_deref() == Some(id);
            if lying || !frame.rect.contains(rect.center()) {
                continue;
            }
            let label = words::of(&desk.cx.text, "anchorage", id);
            let (touched, guided) = (desk.cx.gui.area(&name, rect, &label), desk.guided == name);
            let plotter = Plotter::new(desk.cx, frame);
            let (pen, gui) = (plotter.pen(at), &desk.cx.gui);
            if guided {
                let beat = (gui.time() * gui.motion() * 0.8).fract();
                pen.ring(
                    Pos2::ZERO,
                    16.0 + 16.0 * beat,
                    3.0,
                    look::RED_INK.gamma_multiply(1.0 - beat),
                );
            }
            if !here {
                pen.circle(Pos2::ZERO, if touched.focused { 18.0 } else { 15.0 }, PRINT);
                pen.circle(
                    Pos2::ZERO,
                    if touched.focused { 14.5 } else { 13.5 },
                    if guided { AMBER } else { PAPER },
                );
                marks::anchor_sign(pen, PRINT);
            }
            if guided || touched.focused {
                let side = if rect.center().y > frame.rect.bottom() - 50.0 { -31.0 } else { 31.0 };
                plotter.label(rect.center() + vec2(0.0, side), &label, PRINT);
            }
            if touched.chosen {
                desk.ask = Some(Ask::Order(Order::sail(at)));
            }
        }
    }

    pub fn show(&mut self, desk: &mut Desk<'_, '_>, body: Rect) {
        let (chart, orders) = rooms(&desk.cx.gui, body);
        let frame = self.frame(chart, desk.known);
        if let Some(at) = desk.cx.gui.click_on_ground().filter(|at| chart.contains(*at)) {
            desk.ask = Some(Ask::Order(Self::pointed(desk.seen, frame, at)));
        }
        Self::anchorages(desk, frame);
        let (icon, label) = match self.close {
            true => (Icon::Minus, desk.say(Msg("vigilant-zoom-out"))),
            false => (Icon::Plus, desk.say(Msg("vigilant-zoom-in"))),
        };
        let corner = Rect::from_min_size(chart.max - vec2(50.0, 50.0), vec2(42.0, 42.0));
        self.close ^= desk.cx.gui.button("zoom", corner, Button::bare(icon, &label));
        if let Some(result) = self.sweep.result(desk.cx, desk.seen) {
            let room = chart.shrink(GAP);
            let room =
                if room.width() > 640.0 { room.with_max_x(room.left() + 230.0) } else { room };
            look::plate(&mut desk.cx.gui, room, Text::new(&result, 14.0).left(), BLUE_INK);
        }
        panel::show(desk, orders, self.is_listening());
    }
}
