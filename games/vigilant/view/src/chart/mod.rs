//! The sea chart, on the bridge and in the dossier. It shows nothing that the player does not know.

pub mod key;
pub mod marks;
mod seabed;

use egui::{
    Color32, Painter, Pos2, Rect, Stroke, StrokeKind, TextureHandle, TextureOptions, pos2, vec2,
};
use glam::Vec2;
use quintette_shell::art::{Pen, rgb, rgba};
use quintette_shell::{Cx, Msg};
use quintette_sim::Random;
use vigilant_rules::{Known, Sea};

use crate::look::{PAPER, PRINT};
use crate::words;

/// The part of the chart that is in view, and where.
#[derive(Clone, Copy)]
pub struct Frame {
    pub rect: Rect,
    centre: Vec2,
    /// Points to the metre.
    pub scale: f32,
}

impl Frame {
    fn round(rect: Rect, centre: Vec2, span: Vec2) -> Self {
        let scale = (rect.size() / vec2(span.x, span.y)).min_elem().max(1e-3);
        Self { rect, centre, scale }
    }

    pub fn whole(rect: Rect, sea: &Sea) -> Self {
        let chart = &sea.expedition.chart;
        let span = chart.north_east - chart.south_west;
        Self::round(rect, chart.south_west + span / 2.0, span + 60.0)
    }

    pub fn bank(rect: Rect, sea: &Sea) -> Self {
        let search = sea.expedition.chart.search;
        Self::round(rect, search.at, Vec2::splat(2.16 * search.radius))
    }

    pub fn toward(self, other: Self, share: f32) -> Self {
        let scale = 1.0 / egui::lerp(1.0 / self.scale..=1.0 / other.scale, share);
        Self { centre: self.centre.lerp(other.centre, share), scale, ..self }
    }

    pub fn place(&self, at: Vec2) -> Pos2 {
        self.rect.center() + vec2(at.x - self.centre.x, self.centre.y - at.y) * self.scale
    }

    pub fn point(&self, on_screen: Pos2) -> Vec2 {
        let offset = (on_screen - self.rect.center()) / self.scale;
        self.centre + Vec2::new(offset.x, -offset.y)
    }
}

/// Draws on the chart, and never outside its frame.
pub struct Plotter<'a> {
    pub cx: &'a Cx,
    pub frame: Frame,
    pub painter: Painter,
}

impl<'a> Plotter<'a> {
    pub fn new(cx: &'a Cx, frame: Frame) -> Self {
        Self { cx, frame, painter: cx.gui.painter().with_clip_rect(frame.rect) }
    }

    /// In points, from a place on the chart.
    pub fn pen(&self, at: Vec2) -> Pen<'_> {
        Pen::new(&self.painter, self.frame.place(at), 1.0)
    }

    fn write(&self, at: Pos2, words: &str, size: f32, colour: Color32) -> Rect {
        let font = egui::FontId::new(size, quintette_shell::lang::fonts::heavy());
        self.painter.text(at, egui::Align2::CENTER_CENTER, words, font, colour)
    }

    /// Words on a slip of paper, so that they can be read over anything.
    pub fn label(&self, at: Pos2, words: &str, colour: Color32) {
        let slip = self.painter.add(egui::Shape::Noop);
        let size = 10.0 + 3.0 * self.cx.gui.text_scale();
        let bounds = self.write(at, words, size.round(), colour).expand2(vec2(4.0, 0.0));
        self.painter.set(slip, egui::Shape::rect_filled(bounds, 3.0, PAPER.gamma_multiply(0.86)));
    }
}

#[derive(Default)]
pub struct Chart {
    /// With the certified depth that it was tinted for.
    sheet: Option<(f32, TextureHandle)>,
    soundings: Vec<(Vec2, String)>,
}

fn soundings(sea: &Sea) -> Vec<(Vec2, String)> {
    let (chart, mut random) = (&sea.expedition.chart, Random::new(5));
    let cells = (0..14).flat_map(|x| (0..9).map(move |y| Vec2::new(x as f32, y as f32)));
    let places = cells.map(|cell| {
        let share = (cell + Vec2::new(random.range(0.2, 0.8), random.range(0.2, 0.8)))
            / Vec2::new(14.0, 9.0);
        chart.south_west + share * (chart.north_east - chart.south_west)
    });
    let open = places.filter(|at| chart.is_clear(*at) && at.length() > sea.survey.limit + 30.0);
    open.map(|at| (at, (seabed::depth(sea, at).round() as i32).to_string())).collect()
}

impl Chart {
    /// All that is printed on it.
    pub fn draw(&mut self, plotter: &Plotter<'_>, known: &Known<'_>) {
        let Plotter { cx, frame, painter } = plotter;
        let (sea, [certified, ..]) = (known.scenery(), known.rules.depths());
        let chart = &sea.expedition.chart;
        self.sheet.take_if(|(tinted, _)| *tinted != certified);
        let (_, texture) = self.sheet.get_or_insert_with(|| {
            self.soundings = soundings(sea);
            let image = seabed::paint(sea, certified);
            (certified, cx.gui.ctx().load_texture("chart", image, TextureOptions::LINEAR))
        });
        let sheet =
            Rect::from_two_pos(frame.place(chart.south_west), frame.place(chart.north_east));
        painter.rect_filled(frame.rect, 0.0, PAPER);
        painter.image(
            texture.id(),
            sheet,
            Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)),
            Color32::WHITE,
        );
        for nth in -15..=15 {
            let (at, stroke) = (
                frame.place(Vec2::splat(nth as f32 * 200.0)),
                Stroke::new(1.0, rgba(0x183c80, 30)),
            );
            let (lines, step) = (painter.with_clip_rect(sheet), 100.0 * frame.scale);
            lines.hline(sheet.x_range(), at.y, stroke);
            lines.vline(at.x, sheet.y_range(), stroke);
            // The border is a scale, in hundreds of metres.
            let border = painter.with_clip_rect(sheet.expand(4.0));
            for side in [sheet.min - vec2(2.0, 2.0), sheet.max + vec2(2.0, 2.0)] {
                border.hline(at.x..=at.x + step, side.y, (4.0, PRINT));
                border.vline(side.x, at.y..=at.y + step, (4.0, PRINT));
            }
        }
        for rect in [sheet, sheet.expand(4.0)] {
            painter.rect_stroke(rect, 0.0, (1.0, PRINT), StrokeKind::Middle);
        }
        for (at, depth) in self.soundings.iter().filter(|_| frame.scale > 0.22) {
            let font = egui::FontId::proportional(10.5);
            painter.text(
                frame.place(*at),
                egui::Align2::CENTER_CENTER,
                depth,
                font,
                rgba(0x183c80, 130),
            );
        }
        let shown = sheet.intersect(frame.rect);
        let foot = shown.left_bottom() + vec2(16.0, -14.0);
        let metres = if frame.scale > 0.45 { 100.0 } else { 200.0 };
        let end = foot + vec2(metres * frame.scale, 0.0);
        let tick = vec2(0.0, -5.0);
        painter.line(vec![foot + tick, foot, end, end + tick], Stroke::new(2.0, PRINT));
        plotter.write(foot.lerp(end, 0.5) + vec2(0.0, -13.0), &words::metres(metres), 12.0, PRINT);
        let radius = (shown.size().min_elem() * 0.07).max(14.0);
        let rose = shown.right_top() + vec2(-radius - 22.0, radius + 26.0);
        rose_of_winds(Pen::new(painter, rose, radius / 30.0));
        plotter.write(
            rose + vec2(0.0, -radius - 10.0),
            &cx.text.get(Msg("vigilant-north")),
            13.0,
            PRINT,
        );
        painter.rect_stroke(frame.rect, 0.0, (2.0, rgb(0x3a3424)), StrokeKind::Inside);
    }
}

fn rose_of_winds(pen: Pen<'_>) {
    pen.ring(Pos2::ZERO, 20.0, 1.0, PRINT.gamma_multiply(0.6));
    for point in [1, 3, 5, 7, 2, 4, 6, 0] {
        let pen = pen.turned(point as f32 * std::f32::consts::FRAC_PI_4);
        let pen = pen.scaled(if point % 2 == 0 { 1.0 } else { 0.6 });
        pen.polygon([(0.0, 0.0), (0.0, -30.0), (5.0, -5.0)], PRINT);
        pen.polygon([(0.0, 0.0), (0.0, -30.0), (-5.0, -5.0)], rgb(0xfaf4e0));
        pen.path([(0.0, -30.0), (-5.0, -5.0)], 0.8, PRINT);
    }
}
