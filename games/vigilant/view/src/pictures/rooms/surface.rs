//! What marks are painted on: a [`Drawing`] to be baked, or a [`Pen`].

use std::f32::consts::PI;

use egui::{Color32, Pos2, Rect, Vec2};
use quintette_shell::art::{Drawing, Pen};

pub trait Surface {
    /// About how many pixels a unit covers, which settles how finely curves are cut.
    fn zoom(&self) -> f32;

    /// On a [`Pen`], the whole of the shape must be in sight of its first point.
    fn fill(&mut self, points: &[Pos2], colour: Color32);

    fn stroke(&mut self, points: &[Pos2], width: f32, colour: Color32);

    fn flick(&mut self, points: &[Pos2], width: f32, colour: Color32) {
        self.stroke(points, width * 0.7, colour);
    }

    fn blur(&mut self, _: Rect, _: f32, _: Color32) {}

    /// On a [`Pen`], the shape must be convex and the colours opaque.
    fn wash(&mut self, points: &[Pos2], along: Vec2, from: Color32, to: Color32) {
        const BANDS: u8 = 5;
        let (start, end) = extent(points, along);
        self.fill(points, from);
        for band in 1..BANDS {
            let part =
                beyond(points, along, start + (end - start) * f32::from(band) / f32::from(BANDS));
            self.fill(&part, from.lerp_to_gamma(to, f32::from(band) / f32::from(BANDS - 1)));
        }
    }
}

fn extent(points: &[Pos2], along: Vec2) -> (f32, f32) {
    let reaches = points.iter().map(|point| point.to_vec2().dot(along));
    reaches.fold((f32::MAX, f32::MIN), |(low, high), reach| (low.min(reach), high.max(reach)))
}

/// The part of a shape that lies further than `limit` in the direction `along`.
fn beyond(points: &[Pos2], along: Vec2, limit: f32) -> Vec<Pos2> {
    let mut kept: Vec<Pos2> = Vec::new();
    for (index, &here) in points.iter().enumerate() {
        let next = points[(index + 1) % points.len()];
        let (near, far) = (here.to_vec2().dot(along) - limit, next.to_vec2().dot(along) - limit);
        if near >= 0.0 {
            kept.push(here);
        }
        if near * far < 0.0 {
            kept.push(here.lerp(next, near / (near - far)));
        }
    }
    kept
}

impl Surface for Drawing {
    fn zoom(&self) -> f32 {
        4.0
    }

    fn fill(&mut self, points: &[Pos2], colour: Color32) {
        self.polygon(points.iter().copied(), colour);
    }

    fn stroke(&mut self, points: &[Pos2], width: f32, colour: Color32) {
        self.line(points.iter().copied(), width, colour);
    }

    fn flick(&mut self, points: &[Pos2], width: f32, colour: Color32) {
        let last = points.len() - 1;
        let mut edge = vec![Pos2::ZERO; points.len() * 2];
        for (n, &point) in points.iter().enumerate() {
            let heading = points[(n + 1).min(last)] - points[n.saturating_sub(1)];
            let half = (PI * n as f32 / last as f32).sin() * width / 2.0;
            let out = heading.normalized().rot90() * half;
            (edge[n], edge[2 * last + 1 - n]) = (point + out, point - out);
        }
        self.fill(&edge, colour);
    }

    fn blur(&mut self, rect: Rect, blur: f32, colour: Color32) {
        self.haze(rect, blur.min(rect.size().min_elem() / 2.0), blur, colour);
    }

    fn wash(&mut self, points: &[Pos2], along: Vec2, from: Color32, to: Color32) {
        let (start, end) = extent(points, along);
        let change = (0..4).map(|channel| from[channel].abs_diff(to[channel])).max().unwrap_or(0);
        let bands = ((end - start) / 3.0).min(f32::from(change) / 2.0).clamp(2.0, 64.0).floor();
        let width = (end - start) / bands;
        // Opaque bands overlap, or what is behind would show between them.
        let reach = if from.is_opaque() && to.is_opaque() { width * 2.0 } else { width };
        for band in 0..bands as u32 {
            let near = start + width * band as f32;
            let part = beyond(&beyond(points, along, near), -along, -near - reach);
            self.fill(&part, from.lerp_to_gamma(to, band as f32 / (bands - 1.0)));
        }
    }
}

impl Surface for Pen<'_> {
    fn zoom(&self) -> f32 {
        self.scale()
    }

    fn fill(&mut self, points: &[Pos2], colour: Color32) {
        self.polygon(points.iter().copied(), colour);
    }

    fn stroke(&mut self, points: &[Pos2], width: f32, colour: Color32) {
        self.path(points.iter().copied(), width, colour);
    }
}
