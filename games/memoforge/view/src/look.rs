//! The theme, and the widgets that several screens share.

use egui::{Color32, Rect, Stroke, StrokeKind, pos2, vec2};
use quintette_shell::art::{rgb, rgba, shade};
use quintette_shell::gui::{Cut, Gui, Icon, Signals, Text, Theme};
use quintette_shell::{Cx, Msg};

use crate::art::glyphs::{self, Glyph};
use crate::art::mascot::{self, Mood};
use crate::art::palette::*;
use crate::pane::{BAR, Pane};

pub const THEME: Theme = Theme {
    backdrop: NIGHT,
    panel: rgba(0x0b2247, 244),
    edge: rgba(0x8fc1f2, 80),
    button: rgb(0x2a5c9e),
    ink: CHALK,
    soft_ink: rgb(0xb2d2f3),
    accent: AMBER,
    ink_on_accent: INK,
    radius: 8.0,
    pixel: false,
    signals: Signals { good: MINT, bad: rgb(0xff5f56) },
    colour_blind: Signals { good: rgb(0x7cc8ff), bad: rgb(0xff9a1f) },
};

pub const GAP: f32 = 6.0;

/// The side of a key in points: a fingertip on a small screen, and less where points are large.
pub fn key_side(gui: &Gui) -> f32 {
    (38.0 / gui.ctx().zoom_factor()).clamp(32.0, 40.0).ceil()
}

pub fn is_roomy(gui: &Gui) -> bool {
    gui.screen().height() >= 560.0 && gui.screen().width() >= 900.0
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Light {
    Dim,
    Plain,
    Bright,
}

impl Light {
    pub fn on(on: bool) -> Self {
        if on { Self::Bright } else { Self::Plain }
    }

    pub fn usable(usable: bool) -> Self {
        if usable { Self::Plain } else { Self::Dim }
    }
}

/// A flat key for the caller to draw on. Returns whether it was chosen, and the colour to draw in.
pub fn key(gui: &mut Gui, name: &str, rect: Rect, label: &str, light: Light) -> (bool, Color32) {
    let touched = gui.area(name, rect, label);
    let (fill, ink) = match light {
        Light::Dim => (THEME.button.gamma_multiply(0.35), LINE.gamma_multiply(0.45)),
        Light::Plain => (THEME.button, CHALK),
        Light::Bright => (AMBER, INK),
    };
    let lit = if touched.pressed { -0.15 } else { 0.12 * f32::from(touched.focused) };
    let face = rect.shrink(1.0);
    gui.painter().rect(
        face,
        6.0,
        shade(fill, lit),
        Stroke::new(1.0, shade(fill, 0.22)),
        StrokeKind::Inside,
    );
    if touched.focused {
        focus_ring(gui, face);
    }
    (touched.chosen && light != Light::Dim, ink)
}

pub fn focus_ring(gui: &Gui, rect: Rect) {
    gui.painter().rect_stroke(rect, 6.0, Stroke::new(2.0, CHALK), StrokeKind::Outside);
}

#[derive(Clone, Copy)]
pub enum Emblem {
    Own(Glyph),
    Shell(Icon),
}

impl From<Glyph> for Emblem {
    fn from(glyph: Glyph) -> Self {
        Self::Own(glyph)
    }
}

impl From<Icon> for Emblem {
    fn from(icon: Icon) -> Self {
        Self::Shell(icon)
    }
}

/// A key with an emblem. Its label shows beside that if there is room, and otherwise on hover.
pub fn tool(
    cx: &mut Cx,
    name: &str,
    rect: Rect,
    emblem: impl Into<Emblem>,
    label: Msg,
    light: Light,
) -> bool {
    let label = cx.text.get(label);
    let (chosen, ink) = key(&mut cx.gui, name, rect, &label, light);
    let mut centre = rect.center();
    if rect.width() > 80.0 {
        let room = rect.shrink2(vec2(6.0, 1.0)).with_min_x(rect.left() + 34.0);
        centre.x =
            cx.gui.text(room, Text::new(&label, 15.0).heavy().tight().colour(ink)).left() - 15.0;
    } else {
        tip(&cx.gui, rect, label);
    }
    match emblem.into() {
        Emblem::Own(glyph) => glyphs::draw(&cx.gui.pen().at(centre), glyph, ink),
        Emblem::Shell(icon) => cx.gui.icon(icon, centre, 0.9, ink),
    }
    chosen
}

/// A few words over everything else, beside `rect`, while the pointer is on it.
pub fn tip(gui: &Gui, rect: Rect, words: String) {
    if !gui.ctx().pointer_hover_pos().is_some_and(|it| rect.contains(it)) {
        return;
    }
    let painter =
        gui.ctx().layer_painter(egui::LayerId::new(egui::Order::Tooltip, egui::Id::unique("tip")));
    let galley =
        painter.layout(words, egui::FontId::proportional(13.0 * gui.text_scale()), INK, 260.0);
    let (size, screen) = (galley.size() + vec2(14.0, 8.0), gui.screen().shrink(2.0));
    let top =
        if rect.top() > size.y + 10.0 { rect.top() - size.y - 4.0 } else { rect.bottom() + 4.0 };
    let left = (rect.center().x - size.x / 2.0).min(screen.right() - size.x).max(screen.left());
    painter.rect_filled(Rect::from_min_size(pos2(left, top), size), 5.0, CREAM);
    painter.galley(pos2(left + 7.0, top + 4.0), galley, INK);
}

/// Octet and what he is saying.
pub struct Speech {
    pane: Pane,
    said: String,
}

impl Default for Speech {
    fn default() -> Self {
        Self { pane: Pane::new("speech"), said: String::new() }
    }
}

impl Speech {
    fn measures<'a>(gui: &Gui, words: &'a str) -> (Text<'a>, f32) {
        let (size, figure) = if is_roomy(gui) { (14.5, 76.0) } else { (12.5, 48.0) };
        (Text::new(words, size).left().colour(INK).with_code(rgb(0x14589e)), figure)
    }

    pub fn height(gui: &Gui, words: &str, width: f32) -> f32 {
        let (text, figure) = Self::measures(gui, words);
        (gui.measure(&text, width - figure - GAP - 12.0 - BAR).y + 14.0).max(figure - 6.0)
    }

    pub fn show(&mut self, gui: &mut Gui, mut rect: Rect, mood: Mood, words: &str) {
        let (text, side) = Self::measures(gui, words);
        let figure = rect.cut_left(side, GAP);
        let centre = pos2(figure.center().x, figure.bottom() - side.min(figure.height()) / 2.0);
        mascot::draw(&gui.pen().at(centre).scaled(side / 64.0), mood, gui.time() * gui.motion());
        gui.painter().rect_filled(rect, 10.0, CREAM);
        gui.pen()
            .at(pos2(rect.left() + 1.0, centre.y))
            .polygon([(0.0, -8.0), (0.0, 6.0), (-9.0, 3.0)], CREAM);
        if self.said != words {
            (self.said, self.pane) = (words.to_owned(), Pane::new("speech"));
        }
        let (inside, width) = (rect.shrink2(vec2(0.0, 3.0)), rect.width() - 12.0 - BAR);
        let height = (gui.measure(&text, width).y + 6.0).max(inside.height());
        let corner = self.pane.begin(gui, inside, true);
        gui.text(Rect::from_min_size(corner + vec2(12.0, 0.0), vec2(width, height)), text);
        self.pane.end(gui, height);
    }
}

/// Lays things of these widths out in lines from the origin. Returns where each starts.
pub fn flow(
    widths: impl IntoIterator<Item = f32>,
    room: f32,
    pitch: f32,
    gap: f32,
) -> Vec<egui::Vec2> {
    let mut at = egui::Vec2::ZERO;
    let place = |width: f32| {
        if at.x > 0.0 && at.x + width > room {
            at = vec2(0.0, at.y + pitch);
        }
        at.x += width + gap;
        at - vec2(width + gap, 0.0)
    };
    widths.into_iter().map(place).collect()
}
