//! A pen that draws with light. Its colours have no alpha, which egui's blending adds to what is
//! behind them, so that glows build up where they cross.

use std::f32::consts::{FRAC_PI_2, TAU};

use egui::{Color32, Mesh, Painter, Pos2, Rect, Stroke, Vec2, vec2};
use quintette_shell::art::Pen;
use quintette_shell::gui::Gui;

/// A bell curve: shares of a glow's reach, and of its strength there.
const FALLOFF: [(f32, f32); 5] = [(0.0, 1.0), (0.2, 0.62), (0.45, 0.22), (0.72, 0.05), (1.0, 0.0)];

#[derive(Clone, Copy)]
pub struct Neon<'a> {
    pub painter: &'a Painter,
    pub pen: Pen<'a>,
    /// From 0, out, to 1.
    pub power: f32,
}

impl<'a> Neon<'a> {
    pub fn new(painter: &'a Painter, origin: Pos2, scale: f32) -> Self {
        Self { painter, pen: Pen::new(painter, origin, scale), power: 1.0 }
    }

    /// In the screen's points.
    pub fn on(gui: &'a Gui) -> Self {
        Self::new(gui.painter(), Pos2::ZERO, 1.0)
    }

    pub fn at(self, offset: impl Into<Vec2>) -> Self {
        Self { pen: self.pen.at(offset.into().to_pos2()), ..self }
    }

    pub fn scaled(self, by: f32) -> Self {
        Self { pen: self.pen.scaled(by), ..self }
    }

    pub fn turned(self, angle: f32) -> Self {
        Self { pen: self.pen.turned(angle), ..self }
    }

    pub fn mirrored(self, mirror: bool) -> Self {
        Self { pen: self.pen.mirrored(mirror), ..self }
    }

    pub fn dimmed(self, by: f32) -> Self {
        let by = by.clamp(0.0, 1.0);
        Self { pen: self.pen.faded(by), power: self.power * by, ..self }
    }

    pub fn place(&self, at: impl Into<Vec2>) -> Pos2 {
        self.pen.to_screen(at.into().to_pos2())
    }

    pub fn light(&self, colour: Color32, strength: f32) -> Color32 {
        colour.gamma_multiply((strength * self.power).clamp(0.0, 1.0)).additive()
    }

    /// Rows of as many points each, joined into a sheet.
    pub fn sheet<R: IntoIterator<Item = (Pos2, Color32)>>(
        &self,
        rows: impl IntoIterator<Item = R>,
    ) {
        let (mut mesh, rows) = (Mesh::default(), rows.into_iter());
        // No row is wider than a blob's.
        mesh.reserve_vertices(21 * rows.size_hint().0);
        mesh.reserve_triangles(40 * rows.size_hint().0);
        for row in rows {
            let start = mesh.vertices.len() as u32;
            row.into_iter().for_each(|(at, colour)| mesh.colored_vertex(at, colour));
            let count = mesh.vertices.len() as u32 - start;
            for at in (start + 1..start + count).filter(|_| start > 0) {
                mesh.indices.extend([at - 1, at, at - count, at - 1, at - count, at - count - 1]);
            }
        }
        self.painter.add(mesh);
    }

    /// A pool of light round the origin.
    pub fn blob(&self, radii: impl Into<Vec2>, colour: Color32, strength: f32) {
        let (radii, centre) = (radii.into(), self.place(Vec2::ZERO));
        let rim: [Vec2; 21] = std::array::from_fn(|nth| {
            self.place(Vec2::angled(TAU * nth as f32 / 20.0) * radii) - centre
        });
        self.sheet(FALLOFF.map(|(reach, share)| {
            let colour = self.light(colour, strength * share);
            rim.map(|way| (centre + way * reach, colour))
        }));
    }

    /// A lit tube through `points`, with a white-hot core. It is closed if it ends where it starts.
    pub fn tube(
        &self,
        points: impl IntoIterator<Item = impl Into<Vec2>>,
        width: f32,
        colour: Color32,
    ) {
        let mut points = Vec::from_iter(points.into_iter().map(|at| self.place(at)));
        let (width, last) = (width * self.pen.scale(), points.len().saturating_sub(1));
        if last == 0 {
            return;
        }
        let (closed, reach) =
            (last > 2 && points[0].distance(points[last]) < 0.1, 2.0 + 5.0 * width);
        let way = |from: usize, to: usize| (points[to] - points[from]).normalized();
        let across = |at: Pos2, side: Vec2, strength: f32| {
            let steps = FALLOFF
                .iter()
                .rev()
                .map(|(out, share)| (-out, *share))
                .chain(FALLOFF.into_iter().skip(1));
            steps.map(move |(out, share)| {
                (at + side * out * reach, self.light(colour, 0.55 * share * strength))
            })
        };
        let rows = (0..=last).map(|nth| {
            let before = if nth > 0 {
                way(nth - 1, nth)
            } else if closed {
                way(last - 1, last)
            } else {
                way(0, 1)
            };
            let after = if nth < last {
                way(nth, nth + 1)
            } else if closed {
                way(0, 1)
            } else {
                before
            };
            across(points[nth], (before + after).normalized().rot90(), 1.0)
        });
        let cap = |at: usize, out: Vec2, side: Vec2| {
            (!closed).then(|| across(points[at] + out * reach * 0.6, side.rot90(), 0.0))
        };
        let (first, end) = (way(0, 1), way(last - 1, last));
        self.sheet(cap(0, -first, first).into_iter().chain(rows).chain(cap(last, end, end)));
        points.truncate(last + usize::from(!closed));
        for (share, colour) in [(1.0, colour), (0.4, colour.lerp_to_gamma(Color32::WHITE, 0.75))] {
            let stroke = Stroke::new(width * share, colour.gamma_multiply(self.power));
            self.painter.add(if closed {
                egui::Shape::closed_line(points.clone(), stroke)
            } else {
                egui::Shape::line(points.clone(), stroke)
            });
        }
    }

    /// Part of an ellipse round the origin, clockwise from the angle `from`.
    pub fn arc(
        &self,
        radii: impl Into<Vec2>,
        [from, sweep]: [f32; 2],
        width: f32,
        colour: Color32,
    ) {
        let radii = radii.into();
        let steps = (sweep.abs() * (radii.x * self.pen.scale()).sqrt()).clamp(3.0, 90.0) as u32;
        self.tube(
            (0..=steps).map(|nth| Vec2::angled(from + sweep * nth as f32 / steps as f32) * radii),
            width,
            colour,
        );
    }

    pub fn ring(&self, radius: f32, width: f32, colour: Color32) {
        self.arc(Vec2::splat(radius), [0.0, TAU], width, colour);
    }

    /// Round a rectangle with rounded corners.
    pub fn frame(&self, rect: Rect, radius: f32, width: f32, colour: Color32) {
        let inside = rect.shrink(radius);
        let corners =
            [inside.right_bottom(), inside.left_bottom(), inside.left_top(), inside.right_top()];
        let bend = |(nth, corner): (usize, Pos2)| {
            (0..=4).map(move |step| {
                corner.to_vec2()
                    + Vec2::angled(FRAC_PI_2 * (nth as f32 + step as f32 / 4.0)) * radius
            })
        };
        self.tube(
            corners
                .into_iter()
                .enumerate()
                .flat_map(bend)
                .chain([corners[0].to_vec2() + vec2(radius, 0.0)]),
            width,
            colour,
        );
    }

    /// A padlock, 24 units high.
    pub fn lock(&self, colour: Color32) {
        self.at((0.0, -4.0)).arc((5.5, 7.5), [TAU / 2.0, TAU / 2.0], 2.0, colour);
        self.blob((22.0, 22.0), colour, 0.4);
        self.pen.rounded((0.0, 4.0), (9.0, 7.5), 2.5, colour);
        self.pen.line((0.0, 2.0), (0.0, 6.5), 3.0, crate::look::NIGHT);
    }
}
