//! The sonar's display. The monitor and the enlarged view draw the same pictures, with the bow
//! always up.

mod clip;
mod picture;

use std::f32::consts::TAU;

use egui::{Color32, Mesh, Pos2, Rect, Vec2, pos2, vec2};
use glam::{Quat, Vec3, Vec3Swizzles};
use picture::Picture;
use quintette_shell::art::{rgb, rgba};
use quintette_shell::{Cx, Msg};
use vigilant_rules::sonar::Phase;
use vigilant_rules::{Mark, Seen};

use crate::controls::Control;
use crate::instruments::{Ink, Panel, Style};
use crate::look::{self, AMBER, DIM_PHOSPHOR, PHOSPHOR, SHIP};
use crate::words;

const DARK: Color32 = rgb(0x02090d);
/// It closes in by this much among a wreck's clues.
const CLOSE_UP: f32 = 2.4;
const STRIP: f32 = 26.0;

#[derive(Default)]
pub struct Scope {
    current: Option<Picture>,
    previous: Option<Picture>,
    /// From 0 to 1.
    closeness: f32,
}

/// From the world to a display.
struct Plot {
    area: Rect,
    origin: Pos2,
    scale: f32,
    position: Vec3,
    turn: Quat,
}

impl Plot {
    fn place(&self, world: Vec3) -> Pos2 {
        let aboard = self.turn.inverse() * (world - self.position);
        self.origin + vec2(aboard.x, -aboard.z) * self.scale
    }

    fn flat(&self, at: glam::Vec2) -> Pos2 {
        self.place(at.extend(0.0).xzy())
    }

    fn world(&self, at: Pos2) -> Vec3 {
        let aboard = (at - self.origin) / self.scale;
        self.position + self.turn * Vec3::new(aboard.x, 0.0, -aboard.y)
    }

    fn shows(&self, at: Pos2) -> bool {
        self.area.shrink(9.0).contains(at)
    }

    /// What shows of a circle of `metres`, in dashes if asked.
    fn circle(
        &self,
        ink: &Ink<'_>,
        centre: Pos2,
        metres: f32,
        dashed: bool,
        (width, colour): (f32, Color32),
    ) {
        let points = Vec::from_iter(
            (0..=72)
                .map(|nth| centre + Vec2::angled(TAU * nth as f32 / 72.0) * metres * self.scale),
        );
        let runs = points.split(|at| !self.area.contains(*at));
        for run in runs
            .flat_map(|run| run.chunks(if dashed { 2 } else { usize::MAX }))
            .filter(|run| run.len() > 1)
        {
            ink.pen.path(run.iter().copied(), width, colour);
        }
    }

    /// The part of a picture that is within the share `revealed` of its range.
    fn picture(&self, ink: &Ink<'_>, picture: &Picture, revealed: f32, tint: Color32) {
        let (emission, extent) = (&picture.scan.emission, picture.extent());
        let (centre, radius) =
            (self.place(emission.origin), revealed * (extent - 1.0) * self.scale);
        let disc = (0..64).map(|nth| centre + Vec2::angled(TAU * nth as f32 / 64.0) * radius);
        let mut mesh = Mesh::with_texture(picture.texture.id());
        mesh.vertices.extend(clip::to_rect(disc.collect(), self.area).into_iter().map(|at| {
            let own = emission.from_world(self.world(at)).xz() / (2.0 * extent) + 0.5;
            egui::epaint::Vertex { pos: ink.pen.to_screen(at), uv: pos2(own.x, own.y), color: tint }
        }));
        (2..mesh.vertices.len() as u32).for_each(|nth| mesh.add_triangle(0, nth - 1, nth));
        if !mesh.is_empty() {
            ink.painter.add(mesh);
        }
    }
}

impl Scope {
    pub fn advance(&mut self, cx: &Cx, seen: &Seen<'_>, marks: &[Mark]) {
        let (sonar, colour_blind) = (seen.sonar, cx.gui.colour_blind());
        let id = |picture: &Picture| picture.scan.emission.id;
        if let Some(scan) = sonar.current()
            && self
                .current
                .as_ref()
                .is_none_or(|it| id(it) != scan.emission.id || it.colour_blind != colour_blind)
        {
            self.previous = self.current.replace(Picture::new(cx.gui.ctx(), scan, colour_blind));
        }
        self.previous.take_if(|it| sonar.previous().is_none_or(|scan| scan.emission.id != id(it)));
        self.current.iter_mut().for_each(|picture| picture.advance(sonar.revealed()));
        let near = marks.iter().any(|mark| mark.distance < seen.rules.work.lamp_range);
        let step = if cx.gui.reduced_motion() { 1.0 } else { 1.5 * cx.dt };
        self.closeness += (f32::from(near) - self.closeness).clamp(-step, step);
    }

    /// The textures that it shows, the fading one first.
    pub fn textures(&self) -> impl Iterator<Item = egui::TextureId> {
        self.previous.iter().chain(&self.current).map(|picture| picture.texture.id())
    }

    /// Only the monitor closes in; the `enlarged` view always shows the whole range.
    pub fn draw(
        &self,
        ink: &Ink<'_>,
        panel: &Panel<'_>,
        marks: &[Mark],
        rect: Rect,
        enlarged: bool,
    ) {
        let (seen, area) = (panel.seen, rect.shrink2(vec2(0.0, STRIP)));
        let closeness =
            if enlarged { 0.0 } else { quintette_shell::fx::ease::smooth(self.closeness) };
        let origin = area.center() + vec2(0.0, if enlarged { 0.0 } else { 0.1 * area.height() });
        let plot = Plot {
            area,
            origin,
            scale: (origin.y - area.top() - 4.0) / seen.rules.sonar.range
                * (1.0 + (CLOSE_UP - 1.0) * closeness),
            position: panel.position,
            turn: Quat::from_rotation_y(panel.heading),
        };
        ink.pen.path([area.left_top(), area.right_top()], 1.0, rgba(0xffffff, 40));
        ink.pen.path([area.left_bottom(), area.right_bottom()], 1.0, rgba(0xffffff, 40));
        let revealed = seen.sonar.revealed();
        if let Some(previous) = &self.previous {
            plot.picture(ink, previous, 1.0, Color32::WHITE.gamma_multiply(0.7 * (1.0 - revealed)));
        }
        if let Some(current) = &self.current {
            plot.picture(ink, current, revealed, Color32::WHITE);
            let emission = &current.scan.emission;
            for (width, alpha) in [(7.0, 50), (2.0, 230)].into_iter().filter(|_| revealed < 1.0) {
                let front = revealed * emission.figures.range;
                plot.circle(
                    ink,
                    plot.place(emission.origin),
                    front,
                    false,
                    (width, rgba(0xd8fff0, alpha)),
                );
            }
        }
        let step = if closeness > 0.5 { 20.0 } else { 50.0 };
        for metres in [step, 2.0 * step] {
            plot.circle(ink, origin, metres, false, (1.0, rgba(0xffffff, 56)));
            let at = origin + Vec2::angled(2.75) * metres * plot.scale;
            if area.shrink(20.0).contains(at) {
                tag(ink, at, &words::metres(metres), 12.0, PHOSPHOR);
            }
        }
        ink.pen.path([origin, pos2(origin.x, area.top())], 1.0, rgba(0xffffff, 70));
        signs(ink, panel, marks, &plot);
        self.strips(ink, panel, rect, enlarged);
    }

    /// The state along the top, and along the bottom the real depths of the colours.
    fn strips(&self, ink: &Ink<'_>, panel: &Panel<'_>, rect: Rect, enlarged: bool) {
        let (cx, inside) = (panel.cx, rect.shrink2(vec2(8.0, STRIP / 2.0)));
        let (state, colour) = match panel.seen.sonar.phase() {
            _ if panel.vitals.battery.left == 0.0 => {
                (cx.text.get(Msg("vigilant-sonar-off")), cx.gui.signals().bad)
            }
            Phase::Ready => (Control::Ping.prompt(cx, Msg("vigilant-sonar-ready")), AMBER),
            Phase::Capture | Phase::Reveal | Phase::Recovery => {
                (cx.text.get(Msg("vigilant-sonar-busy")), PHOSPHOR)
            }
        };
        let half = inside.width() / 2.0 - 3.0;
        ink.write(inside.left_top(), &state, Style::label(15.0, colour).left().within(half));
        let size = Control::Enlarge.prompt(
            cx,
            if enlarged { Msg("vigilant-sonar-shrink") } else { Msg("vigilant-sonar-enlarge") },
        );
        ink.write(inside.right_top(), &size, Style::label(13.0, DIM_PHOSPHOR).right().within(half));

        let Some(Picture { scan, colour_blind, .. }) = &self.current else { return };
        let Some(scale) = scan.scale else {
            let words = cx.text.get(Msg("vigilant-sonar-empty"));
            return ink.write(
                inside.center_bottom(),
                &words,
                Style::label(14.0, AMBER).within(inside.width()),
            );
        };
        let [deep, shallow] =
            scale.map(|elevation| words::metres((-scan.emission.origin.y - elevation).max(0.0)));
        ink.write(inside.left_bottom(), &deep, Style::label(13.0, PHOSPHOR).left());
        ink.write(inside.right_bottom(), &shallow, Style::label(13.0, PHOSPHOR).right());
        let mut bar = Mesh::default();
        for nth in 0..=8 {
            let (share, y) = (nth as f32 / 8.0, inside.bottom());
            let x = egui::lerp(inside.left() + 48.0..=inside.right() - 48.0, share);
            let colour = picture::colour_at(share, *colour_blind);
            // It swells like the ground that it stands for.
            [y + 6.0, y + 2.0 - 9.0 * share]
                .into_iter()
                .for_each(|y| bar.colored_vertex(ink.pen.to_screen((x, y)), colour));
        }
        (0..16).for_each(|nth| bar.add_triangle(nth, nth + 1, nth + 2));
        ink.painter.add(bar);
    }
}

fn tag(ink: &Ink<'_>, at: Pos2, words: &str, size: f32, colour: Color32) {
    let half = vec2(2.5 + 0.3 * size * words.len() as f32, 0.58 * size);
    ink.pen.rounded(at, half, 3.0, DARK.gamma_multiply(0.75));
    ink.write(at, words, Style::label(size, colour));
}

/// Areas, contacts, marks, the ship and the submarine itself.
fn signs(ink: &Ink<'_>, panel: &Panel<'_>, marks: &[Mark], plot: &Plot) {
    let (seen, pen) = (panel.seen, ink.pen);
    for wreck in &panel.wrecks {
        let mut at = plot.flat(wreck.place());
        if wreck.at.is_none() {
            plot.circle(ink, at, wreck.radius, true, (1.8, AMBER));
        } else {
            // Beside the wreck, which it would hide.
            let up = if at.y > plot.area.top() + 50.0 { -20.0 } else { 20.0 };
            at += vec2(22.0, up) * plot.scale.max(1.0).sqrt();
        }
        if plot.area.shrink(11.0).contains(at) && at.distance(plot.origin) > 14.0 {
            tag(ink, at, &words::letter(wreck.index), 16.0, AMBER);
        }
    }
    for (scan, contact) in
        seen.sonar.current().iter().flat_map(|scan| seen.sonar.contacts().map(move |it| (scan, it)))
    {
        let at = plot.place(scan.emission.to_world(contact.centre));
        // From near, its marks say more.
        if at.distance(plot.origin) < seen.rules.work.notice_range * plot.scale {
            continue;
        }
        let (size, corners) = if contact.wreck.is_some() { (17.0, 4) } else { (7.0, 6) };
        let outline =
            (0..=corners).map(|nth| at + Vec2::angled(TAU * nth as f32 / corners as f32) * size);
        for (width, colour) in [(4.0, DARK), (1.8, rgb(0xff8ad8))]
            .into_iter()
            .filter(|_| plot.area.shrink(size).contains(at))
        {
            pen.path(outline.clone(), width, colour);
        }
    }
    for (route, colour) in [
        (&seen.routes.safe, panel.cx.gui.signals().good),
        (&seen.routes.deep, panel.cx.gui.signals().bad),
    ] {
        for at in route.iter().map(|at| plot.flat(*at)).filter(|at| plot.shows(*at)) {
            pen.circle(at, 4.2, DARK);
            pen.circle(at, 2.6, colour);
        }
    }
    for mark in marks.iter().filter(|mark| plot.shows(plot.place(mark.spot.at))) {
        let sign = pen.at(plot.place(mark.spot.at)).scaled(0.55);
        [(7.5, DARK), (3.5, AMBER)]
            .into_iter()
            .for_each(|(width, colour)| look::task_sign(sign, mark.spot.task, width, colour));
    }
    let ship = plot.flat(seen.ship.at);
    plot.circle(ink, ship, seen.rules.work.winch_radius, false, (1.6, SHIP));
    if plot.shows(ship) {
        pen.circle(ship, 12.0, DARK.gamma_multiply(0.7));
        look::ship_sign(pen.at(ship).scaled(0.9), SHIP);
    }
    look::submarine_sign(pen.at(plot.origin), Color32::WHITE, DARK);
}
