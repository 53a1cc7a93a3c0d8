//! A list of vector shapes, to be baked.

use egui::{Color32, ColorImage, Pos2, Rect, Vec2};
use vello_cpu::color::AlphaColor;
use vello_cpu::kurbo::{self, Affine, BezPath, Shape};
use vello_cpu::{Pixmap, RenderContext, RenderSettings, Resources};

const TOLERANCE: f64 = 0.02;

enum Mark {
    Fill(BezPath, Color32),
    Stroke(BezPath, f32, Color32),
    Blur(kurbo::Rect, f32, f32, Color32),
    Clip(BezPath),
    Unclip,
}

#[derive(Default)]
pub struct Drawing {
    /// Each with the box outside which it draws nothing.
    marks: Vec<(kurbo::Rect, Mark)>,
}

fn point(at: impl Into<Pos2>) -> kurbo::Point {
    let at = at.into();
    kurbo::Point::new(at.x.into(), at.y.into())
}

fn rectangle(rect: Rect) -> kurbo::Rect {
    kurbo::Rect::from_points(point(rect.min), point(rect.max))
}

fn rounded(rect: Rect, radius: f32) -> BezPath {
    rectangle(rect).to_rounded_rect(f64::from(radius)).to_path(TOLERANCE)
}

fn ellipse(centre: impl Into<Pos2>, radii: Vec2) -> BezPath {
    kurbo::Ellipse::new(point(centre), point(radii.to_pos2()).to_vec2(), 0.0).to_path(TOLERANCE)
}

fn through<P: Into<Pos2>>(points: impl IntoIterator<Item = P>) -> BezPath {
    let mut path = BezPath::new();
    for at in points.into_iter().map(point) {
        if path.elements().is_empty() { path.move_to(at) } else { path.line_to(at) }
    }
    path
}

impl Drawing {
    fn fill(&mut self, path: BezPath, colour: Color32) {
        self.marks.push((path.control_box(), Mark::Fill(path, colour)));
    }

    fn stroke(&mut self, path: BezPath, width: f32, colour: Color32) {
        let bounds = path.control_box().inset(f64::from(width));
        self.marks.push((bounds, Mark::Stroke(path, width, colour)));
    }

    pub fn rect(&mut self, rect: Rect, radius: f32, colour: Color32) {
        self.fill(rounded(rect, radius), colour);
    }

    pub fn outline(&mut self, rect: Rect, radius: f32, width: f32, colour: Color32) {
        self.stroke(rounded(rect, radius), width, colour);
    }

    pub fn circle(&mut self, centre: impl Into<Pos2>, radius: f32, colour: Color32) {
        self.ellipse(centre, Vec2::splat(radius), colour);
    }

    pub fn ellipse(&mut self, centre: impl Into<Pos2>, radii: impl Into<Vec2>, colour: Color32) {
        self.fill(ellipse(centre, radii.into()), colour);
    }

    pub fn ring(
        &mut self,
        centre: impl Into<Pos2>,
        radii: impl Into<Vec2>,
        width: f32,
        colour: Color32,
    ) {
        self.stroke(ellipse(centre, radii.into()), width, colour);
    }

    /// Any closed shape, convex or not.
    pub fn polygon<P: Into<Pos2>>(&mut self, points: impl IntoIterator<Item = P>, colour: Color32) {
        self.fill(through(points), colour);
    }

    /// An open line with round ends and joints.
    pub fn line<P: Into<Pos2>>(
        &mut self,
        points: impl IntoIterator<Item = P>,
        width: f32,
        colour: Color32,
    ) {
        self.stroke(through(points), width, colour);
    }

    /// A rounded box whose edge is blurred over about `blur` each way.
    pub fn haze(&mut self, rect: Rect, radius: f32, blur: f32, colour: Color32) {
        let mark = Mark::Blur(rectangle(rect), radius, blur / 2.0, colour);
        self.marks.push((rectangle(rect.expand(blur * 2.0)), mark));
    }

    /// Runs `draw` with everything outside a rounded box cut away.
    pub fn clipped(&mut self, rect: Rect, radius: f32, draw: impl FnOnce(&mut Self)) {
        let (bounds, first) = (rectangle(rect), self.marks.len());
        self.marks.push((bounds, Mark::Clip(rounded(rect, radius))));
        draw(self);
        self.marks.push((bounds, Mark::Unclip));
        // Whatever skips the clip must skip what is inside it too.
        for (inner, _) in &mut self.marks[first..] {
            *inner = if inner.overlaps(bounds) { inner.intersect(bounds) } else { bounds };
        }
    }

    /// The `size` pixels whose top left corner is the drawing's point `corner`.
    pub fn bake(&self, corner: Pos2, scale: f32, [width, height]: [u16; 2]) -> ColorImage {
        let settings = RenderSettings { num_threads: 0, ..RenderSettings::default() };
        let mut context = RenderContext::new_with(width, height, settings);
        let size = Vec2::new(width.into(), height.into()) / scale;
        let visible = rectangle(Rect::from_min_size(corner, size));
        context.set_transform(
            Affine::scale(scale.into()) * Affine::translate(-point(corner).to_vec2()),
        );
        for (_, mark) in self.marks.iter().filter(|(bounds, _)| bounds.overlaps(visible)) {
            if let Mark::Fill(.., colour) | Mark::Stroke(.., colour) | Mark::Blur(.., colour) = mark
            {
                let [r, g, b, a] = colour.to_srgba_unmultiplied();
                context.set_paint(AlphaColor::from_rgba8(r, g, b, a));
            }
            match mark {
                Mark::Fill(path, _) => context.fill_path(path),
                Mark::Stroke(path, width, _) => {
                    context.set_stroke(kurbo::Stroke::new(f64::from(*width)));
                    context.stroke_path(path);
                }
                Mark::Blur(rect, radius, blur, _) => {
                    context.fill_blurred_rounded_rect(rect, *radius, *blur)
                }
                Mark::Clip(path) => context.push_clip_path(path),
                Mark::Unclip => context.pop_clip(),
            }
        }
        let mut pixmap = Pixmap::new(width, height);
        context.flush();
        context.render(&mut pixmap, &mut Resources::new());
        let pixels =
            pixmap.data().iter().map(|it| Color32::from_rgba_premultiplied(it.r, it.g, it.b, it.a));
        ColorImage::new([width.into(), height.into()], pixels.collect())
    }
}
