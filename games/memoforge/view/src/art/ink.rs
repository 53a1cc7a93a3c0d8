//! The cartoon's outlined strokes, for a [`Pen`].

use std::f32::consts::PI;

use egui::{Color32, Pos2, Vec2};
use quintette_shell::art::Pen;

use super::palette::INK;
use super::trace::{dash, trace};

pub const OUTLINE: f32 = 1.3;

/// Each `path` is read by [`trace`]. One that is filled must be wholly in sight of its first point,
/// from which egui fans out its triangles.
pub trait Ink {
    fn fill(&self, path: &str, colour: Color32);
    fn stroke(&self, path: &str, width: f32, colour: Color32);
    fn dashes(&self, path: &str, period: f32, width: f32, colour: Color32);
    fn edged(&self, path: &str, colour: Color32, width: f32, edge: Color32);
    fn disc(&self, centre: (f32, f32), radius: f32, colour: Color32);
    /// A star of `points` points, whose notches are at `waist` times its radius.
    fn star(&self, points: u8, radius: f32, waist: f32, colour: Color32);

    fn solid(&self, path: &str, colour: Color32) {
        self.edged(path, colour, OUTLINE, INK);
    }
}

fn area(pen: &Pen<'_>, points: &[Pos2], colour: Color32) {
    let rest = &points[1..points.len() - usize::from(points.first() == points.last())];
    let spoke = |point: Pos2| pen.to_screen(point) - pen.to_screen(points[0]);
    let turn: f32 = rest.windows(2).map(|two| spoke(two[1]).rot90().dot(spoke(two[0]))).sum();
    // egui would reverse an anticlockwise outline, and so fan out from its other end.
    let clockwise = |index: usize| rest[if turn < 0.0 { rest.len() - 1 - index } else { index }];
    pen.polygon([points[0]].into_iter().chain((0..rest.len()).map(clockwise)), colour);
}

fn edge(pen: &Pen<'_>, points: &[Pos2], width: f32, colour: Color32) {
    let (first, last) = (points[0], points[points.len() - 1]);
    if first == last {
        // Its ends meet along a side, where no corner is left open.
        let seam = first.lerp(points[1], 0.5);
        let round = [seam].into_iter().chain(points[1..].iter().copied()).chain([seam]);
        return pen.path(round, width, colour);
    }
    pen.path(points.iter().copied(), width, colour);
    if width * pen.scale() > 3.0 && colour.is_opaque() {
        for end in [first, last] {
            pen.circle(end, width / 2.0 - 0.35 / pen.scale(), colour);
        }
    }
}

impl Ink for Pen<'_> {
    fn fill(&self, path: &str, colour: Color32) {
        trace(path, self.scale(), &mut |points| area(self, points, colour));
    }

    fn stroke(&self, path: &str, width: f32, colour: Color32) {
        trace(path, self.scale(), &mut |points| edge(self, points, width, colour));
    }

    fn dashes(&self, path: &str, period: f32, width: f32, colour: Color32) {
        trace(path, self.scale(), &mut |points| {
            dash(points, period, &mut |piece| self.path(piece.iter().copied(), width, colour));
        });
    }

    fn edged(&self, path: &str, colour: Color32, width: f32, outline: Color32) {
        trace(path, self.scale(), &mut |points| {
            area(self, points, colour);
            edge(self, points, width, outline);
        });
    }

    fn disc(&self, centre: (f32, f32), radius: f32, colour: Color32) {
        self.circle(centre, radius + OUTLINE, INK);
        self.circle(centre, radius, colour);
    }

    fn star(&self, points: u8, radius: f32, waist: f32, colour: Color32) {
        let corner = |index: u8| {
            let reach = if index.is_multiple_of(2) { radius } else { radius * waist };
            (Vec2::angled(PI * (f32::from(index) / f32::from(points) - 0.5)) * reach).to_pos2()
        };
        self.polygon((1..=2 * points).map(corner), colour);
    }
}

/// Whether eyes are shut just now. They are open when time stands at 0.
pub fn blinks(time: f32, period: f32) -> bool {
    time.rem_euclid(period) > period - 0.13
}
