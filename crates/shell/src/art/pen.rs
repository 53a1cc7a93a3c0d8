//! Simple shapes in a space of their own, which can be moved, scaled, turned and mirrored.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};

#[derive(Clone, Copy)]
pub struct Pen<'a> {
    painter: &'a Painter,
    origin: Pos2,
    /// Where one unit along each of the pen's axes leads on screen.
    across: Vec2,
    down: Vec2,
    opacity: f32,
}

impl<'a> Pen<'a> {
    pub fn new(painter: &'a Painter, origin: Pos2, scale: f32) -> Self {
        Self { painter, origin, across: Vec2::X * scale, down: Vec2::Y * scale, opacity: 1.0 }
    }

    pub fn to_screen(&self, point: impl Into<Pos2>) -> Pos2 {
        let point = point.into();
        self.origin + self.across * point.x + self.down * point.y
    }

    pub fn scale(&self) -> f32 {
        self.down.length()
    }

    /// Whether anything within `reach` of `point` could be seen.
    pub fn sees(&self, point: Pos2, reach: f32) -> bool {
        self.painter.clip_rect().expand(reach * self.scale()).contains(self.to_screen(point))
    }

    pub fn at(self, point: impl Into<Pos2>) -> Self {
        Self { origin: self.to_screen(point), ..self }
    }

    pub fn scaled(self, by: f32) -> Self {
        Self { across: self.across * by, down: self.down * by, ..self }
    }

    /// Clockwise, in radians.
    pub fn turned(self, angle: f32) -> Self {
        let (sin, cos) = angle.sin_cos();
        let (across, down) =
            (self.across * cos + self.down * sin, self.down * cos - self.across * sin);
        Self { across, down, ..self }
    }

    pub fn mirrored(self, mirror: bool) -> Self {
        Self { across: if mirror { -self.across } else { self.across }, ..self }
    }

    pub fn faded(self, opacity: f32) -> Self {
        Self { opacity: self.opacity * opacity.clamp(0.0, 1.0), ..self }
    }

    fn ink(&self, colour: Color32) -> Color32 {
        if self.opacity < 1.0 { colour.gamma_multiply(self.opacity) } else { colour }
    }

    pub fn circle(&self, centre: impl Into<Pos2>, radius: f32, colour: Color32) {
        self.painter.circle_filled(self.to_screen(centre), radius * self.scale(), self.ink(colour));
    }

    /// A line round a circle, centred on its radius.
    pub fn ring(&self, centre: impl Into<Pos2>, radius: f32, width: f32, colour: Color32) {
        let stroke = Stroke::new(width * self.scale(), self.ink(colour));
        let inner = (radius - width / 2.0).max(0.01) * self.scale();
        self.painter.circle_stroke(self.to_screen(centre), inner, stroke);
    }

    /// A convex shape, with its points in either order.
    pub fn polygon<P: Into<Pos2>>(&self, points: impl IntoIterator<Item = P>, colour: Color32) {
        let points = points.into_iter().map(|point| self.to_screen(point)).collect();
        self.painter.add(Shape::convex_polygon(points, self.ink(colour), Stroke::NONE));
    }

    /// An open line through `points`, with square ends.
    pub fn path<P: Into<Pos2>>(
        &self,
        points: impl IntoIterator<Item = P>,
        width: f32,
        colour: Color32,
    ) {
        let points = points.into_iter().map(|point| self.to_screen(point)).collect();
        self.painter.add(Shape::line(points, Stroke::new(width * self.scale(), self.ink(colour))));
    }

    /// Points round part of an ellipse, as few as still look round at this size.
    fn curve(
        &self,
        centre: Pos2,
        radii: Vec2,
        from: f32,
        sweep: f32,
    ) -> impl Iterator<Item = Pos2> + use<> {
        let pixels = radii.max_elem() * self.scale() * self.painter.pixels_per_point();
        let steps = (sweep.abs() * pixels.sqrt() * 0.8).clamp(1.0, 48.0).ceil();
        (0..=steps as u32)
            .map(move |step| centre + radii * Vec2::angled(from + sweep * step as f32 / steps))
    }

    pub fn ellipse(&self, centre: impl Into<Pos2>, radii: impl Into<Vec2>, colour: Color32) {
        self.polygon(self.curve(centre.into(), radii.into(), 0.0, TAU).skip(1), colour);
    }

    /// The part of a disc that a chord cuts off, from the angle `from` clockwise through `sweep`.
    pub fn segment(
        &self,
        centre: impl Into<Pos2>,
        radius: f32,
        from: f32,
        sweep: f32,
        colour: Color32,
    ) {
        self.polygon(self.curve(centre.into(), Vec2::splat(radius), from, sweep), colour);
    }

    pub fn arc(
        &self,
        centre: impl Into<Pos2>,
        radius: f32,
        [from, sweep]: [f32; 2],
        width: f32,
        colour: Color32,
    ) {
        self.path(self.curve(centre.into(), Vec2::splat(radius), from, sweep), width, colour);
    }

    pub fn rounded(
        &self,
        centre: impl Into<Pos2>,
        half: impl Into<Vec2>,
        radius: f32,
        colour: Color32,
    ) {
        let rect = Rect::from_center_size(centre.into(), half.into() * 2.0);
        let radius = radius.min(rect.size().min_elem() * 0.48);
        let inner = rect.shrink(radius);
        let corners =
            [inner.right_bottom(), inner.left_bottom(), inner.left_top(), inner.right_top()];
        if radius <= 0.0 {
            return self.polygon(corners, colour);
        }
        let quarter = |(corner, turn): (Pos2, u8)| {
            self.curve(corner, Vec2::splat(radius), f32::from(turn) * FRAC_PI_2, FRAC_PI_2)
        };
        self.polygon(corners.into_iter().zip(0..).flat_map(quarter), colour);
    }

    /// A line with round ends.
    pub fn line(&self, from: impl Into<Pos2>, to: impl Into<Pos2>, width: f32, colour: Color32) {
        let (from, to) = (from.into(), to.into());
        if from.distance(to) < 0.05 {
            return self.circle(from, width / 2.0, colour);
        }
        let (angle, radii) = ((to - from).angle(), vec2(width, width) / 2.0);
        let far = self.curve(to, radii, angle - FRAC_PI_2, PI);
        self.polygon(far.chain(self.curve(from, radii, angle + FRAC_PI_2, PI)), colour);
    }

    /// A soft pool of light.
    pub fn glow(&self, centre: impl Into<Pos2>, radius: f32, colour: Color32) {
        const SIDES: u32 = 20;
        let (centre, colour) = (centre.into(), self.ink(colour));
        let mut mesh = egui::Mesh::default();
        mesh.colored_vertex(self.to_screen(centre), colour);
        for side in 0..SIDES {
            let out = Vec2::angled(TAU * side as f32 / SIDES as f32) * radius;
            mesh.colored_vertex(self.to_screen(centre + out * 0.5), colour.gamma_multiply(0.4));
            mesh.colored_vertex(self.to_screen(centre + out), Color32::TRANSPARENT);
            let (here, next) = (1 + 2 * side, 1 + 2 * ((side + 1) % SIDES));
            mesh.indices.extend([0, here, next, here, here + 1, next, next, here + 1, next + 1]);
        }
        self.painter.add(mesh);
    }
}
