//! A region as it is drawn: its lots, the links between them, and whoever walks there.

use egui::{Align2, Pos2, Rect, Stroke, Vec2, vec2};
use memoforge_rules::travel::{LOTS, Leads, Travel};
use memoforge_rules::{Adventure, Room};
use quintette_shell::Cx;
use quintette_shell::art::{Pen, Picture};

use super::{Map, Mode};
use crate::art::glyphs::{self, Glyph};
use crate::art::handler::{self, Gait};
use crate::art::medals;
use crate::art::palette::*;
use crate::art::regions::{self, AREA, Lot, SIGN};
use crate::art::spectacle::{self, Crash};
use crate::stage::arrow;
use crate::{code, look, words};

/// The still picture of a region, sick and healed, and what each was drawn for.
#[derive(Default)]
pub struct Baked([Option<(usize, [Lot; LOTS], Picture)>; 2]);

/// From one lot to another: straight between neighbours, and otherwise under those between.
fn link(pen: &Pen<'_>, from: Pos2, to: Pos2) -> [Pos2; 4] {
    let (offset, side) = (to - from, (to.x - from.x).signum());
    let controls = match (offset.y.abs() < 60.0, offset.x.abs() < 200.0) {
        (true, true) => [
            from + vec2(side * 40.0, 11.0),
            from + vec2(side * 60.0, 11.0),
            to + vec2(-side * 60.0, 11.0),
            to + vec2(-side * 38.0, 11.0),
        ],
        (true, false) => [
            from + vec2(side * 36.0, 16.0),
            from + vec2(side * 90.0, 42.0),
            to + vec2(-side * 90.0, 42.0),
            to + vec2(-side * 34.0, 18.0),
        ],
        (false, true) if offset.x.abs() < 60.0 => [
            from + vec2(40.0, 11.0),
            from + vec2(86.0, 11.0),
            to + vec2(86.0, 11.0),
            to + vec2(38.0, 11.0),
        ],
        _ => {
            let turn = Pos2::new(to.x - side * 70.0, from.y + 30.0);
            [
                from + vec2(side * 38.0, 16.0),
                turn + vec2(side * 20.0, 8.0),
                turn - vec2(side * 24.0, 20.0),
                to + vec2(-side * 40.0, 6.0),
            ]
        }
    };
    controls.map(|it| pen.to_screen(it))
}

pub fn badge(room: &Room) -> Option<Glyph> {
    room.repair.then_some(Glyph::Wrench).or(room.bench.constraints.as_ref().map(|_| Glyph::Flag))
}

impl Map {
    fn lots(&self, adventure: &Adventure) -> [Lot; LOTS] {
        let mut lots = [Lot::Vacant; LOTS];
        for (index, room) in adventure.rooms_of(self.region) {
            lots[room.lot] =
                match (self.progress.is_solved(&room.id), self.is_open(adventure, index)) {
                    (true, _) => Lot::Mended,
                    (_, true) => Lot::Open,
                    _ => Lot::Locked,
                };
        }
        lots
    }

    fn still(&mut self, adventure: &Adventure, cx: &Cx, origin: Pos2, scale: f32) {
        let (scenery, lots) = (adventure.regions[self.region].scenery, self.lots(adventure));
        for (healed, opacity) in [(false, (2.0 - 2.0 * self.healed).min(1.0)), (true, self.healed)]
        {
            let baked = &mut self.scenery.0[usize::from(healed)];
            baked.take_if(|it| (it.0, it.1) != (self.region, lots) || opacity <= 0.0);
            if opacity > 0.0 {
                let (.., picture) = baked.get_or_insert_with(|| {
                    let mut drawing = regions::backdrop(scenery, healed);
                    for (lot, state) in lots.into_iter().enumerate() {
                        regions::building(
                            &mut drawing,
                            scenery,
                            regions::lot(scenery, lot),
                            state,
                            lot as u32,
                        );
                    }
                    (self.region, lots, Picture::new(drawing, AREA))
                });
                let mut painter = cx.gui.painter().clone();
                painter.set_opacity(opacity);
                picture.draw(&painter, origin, scale);
            }
        }
    }

    fn plates_and_links(&self, adventure: &Adventure, cx: &Cx, pen: &Pen<'_>) {
        let (region, painter) = (&adventure.regions[self.region], cx.gui.painter());
        let at = |lot| regions::lot(region.scenery, lot);
        let width = (2.6 * pen.scale()).max(1.3);
        if region.travel == Travel::Next {
            (1..LOTS).for_each(|lot| {
                arrow(painter, link(pen, at(lot - 1), at(lot)), width, CREAM, false)
            });
        }
        for (index, room) in
            adventure.rooms_of(self.region).filter(|it| self.is_linked(adventure, it.0))
        {
            let before = adventure.approach(index).map(|it| adventure.rooms[it].lot);
            if let Some((from, to)) = before.map(|it| (at(it), at(room.lot))) {
                // A long way back to the start of the next row would hide the short links.
                let is_faint = from.distance(to) > 400.0 && index != self.shown;
                arrow(
                    painter,
                    link(pen, from, to),
                    width,
                    POINTER.gamma_multiply(if is_faint { 0.35 } else { 1.0 }),
                    false,
                );
            }
        }
        let sought = if let Mode::Linking(room, _) = self.mode {
            Some(adventure.rooms[room].lot)
        } else {
            None
        };
        for lot in 0..LOTS {
            let (text, size) = (region.travel.plate(lot), (15.0 * pen.scale()).max(10.0));
            let plate = Rect::from_center_size(
                pen.to_screen(at(lot) + vec2(0.0, 12.0)),
                vec2(code::width(&text, size) + 8.0, size + 5.0),
            );
            let (fill, ink) = if sought == Some(lot) { (AMBER, INK) } else { (NIGHT, POINTER) };
            painter.rect_filled(plate, 4.0, fill);
            code::write(painter, plate.center(), Align2::CENTER_CENTER, &text, size, ink);
        }
    }

    pub(super) fn draw(&mut self, adventure: &Adventure, cx: &mut Cx, rect: Rect) {
        let scale = (rect.size() / AREA.size()).min_elem().max(0.05);
        let (origin, painter) =
            (rect.center() - AREA.size() * scale / 2.0, cx.gui.painter().clone());
        let (pen, time) = (Pen::new(&painter, origin, scale), cx.gui.time() * cx.gui.motion());
        let scenery = adventure.regions[self.region].scenery;
        self.still(adventure, cx, origin, scale);
        regions::life(
            &pen,
            scenery,
            self.healed.max(0.8 * self.share_mended(adventure, self.region)),
            time,
        );
        self.plates_and_links(adventure, cx, &pen);
        let takes_input = matches!(
            self.mode,
            Mode::Browsing | Mode::Linking(..) | Mode::Telling(super::Story::Sick(_))
        );
        for (index, room) in adventure.rooms_of(self.region) {
            let (ground, is_open) =
                (regions::lot(scenery, room.lot), self.is_open(adventure, index));
            let number = adventure.number(index).to_string();
            code::write(
                &painter,
                pen.to_screen(ground + SIGN),
                Align2::CENTER_CENTER,
                &number,
                (20.0 * scale).max(10.0),
                if is_open { CHALK } else { LINE },
            );
            let roof = pen.at(ground - vec2(0.0, 100.0));
            if self.progress.is_solved(&room.id) {
                let medals = self.progress.medals(&room.id).into_iter().enumerate();
                medals.for_each(|(it, won)| {
                    medals::pip(&roof.at((15.0 * it as f32 - 22.5, 0.0)).scaled(1.15), it, won)
                });
            } else if is_open {
                let hop = roof.at((0.0, -4.0 * (time * 4.0).sin().abs()));
                hop.polygon(
                    [(-11.0, -9.0), (11.0, -9.0), (0.0, 6.0)],
                    if room.branch { LINE } else { AMBER },
                );
            }
            if let Some(glyph) = badge(room) {
                pen.circle(ground + vec2(38.0, -72.0), 13.0, if is_open { CREAM } else { DEEP });
                glyphs::draw(
                    &pen.at(ground + vec2(38.0, -72.0)).scaled(0.85),
                    glyph,
                    if is_open { INK } else { LINE },
                );
            }
            let bounds = Rect::from_center_size(
                pen.to_screen(ground - vec2(0.0, 42.0)),
                (vec2(116.0, 136.0) * scale).max(Vec2::splat(38.0)),
            );
            if matches!(self.mode, Mode::Linking(it, _) if it == index) {
                painter.rect_stroke(
                    bounds,
                    8.0,
                    Stroke::new(2.5, AMBER),
                    egui::StrokeKind::Outside,
                );
            }
            if takes_input {
                let touched =
                    cx.gui.area(&format!("room-{index}"), bounds, &words::title(&cx.text, room));
                if touched.focused {
                    look::focus_ring(&cx.gui, bounds);
                    self.shown = index;
                }
                if touched.chosen {
                    self.choose(adventure, index, cx);
                }
            }
        }
        self.traveller(adventure, cx, &pen, time);
    }

    fn traveller(&self, adventure: &Adventure, cx: &Cx, pen: &Pen<'_>, time: f32) {
        let (at, heading) = (self.walker.position(), self.walker.heading());
        let mut gait = match self.mode {
            _ if heading.is_some() => Gait::Walk,
            Mode::Telling(super::Story::Healed(_) | super::Story::Ending) => Gait::Cheer,
            Mode::Linking(..) => Gait::Think,
            _ => Gait::Stand,
        };
        if let Mode::Following(_, sign) | Mode::Linking(_, Some(sign)) = &self.mode {
            let (from, to) =
                (Self::door(adventure, self.here), self.destination(adventure, sign.leads));
            let (lift, is_astray) = (vec2(0.0, -50.0), matches!(self.mode, Mode::Linking(..)));
            let controls = [
                from + lift * 0.4,
                from + lift * 1.6 + vec2(20.0, 0.0),
                to + lift * 2.4,
                to + lift * 1.1,
            ];
            arrow(
                cx.gui.painter(),
                controls.map(|it| pen.to_screen(it)),
                (3.0 * pen.scale()).max(1.5),
                if is_astray { CORAL } else { AMBER },
                is_astray,
            );
            let crash = match sign.leads {
                Leads::Lot(_) => Crash::Fog,
                Leads::Beyond { .. } => Crash::Breach,
                Leads::Null | Leads::Wild(_) => Crash::Void,
            };
            if is_astray {
                spectacle::crash(
                    &pen.at(to + vec2(0.0, -24.0)).scaled(0.8),
                    crash,
                    if cx.gui.reduced_motion() { 9.0 } else { self.walker.rested() },
                );
                gait = Gait::Stunned;
            }
        }
        handler::draw(&pen.at(at).scaled(0.9).mirrored(heading == Some(true)), gait, time);
    }
}
