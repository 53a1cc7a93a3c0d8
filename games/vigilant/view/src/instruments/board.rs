//! Flat drawing that is laid on the cabin's faces in perspective. It is drawn by egui at the
//! window's own resolution, so instruments stay sharp at any quality.

use std::cell::RefCell;

use egui::epaint::{TessellationOptions, Tessellator};
use egui::{Align2, Color32, FontFamily, FontId, LayerId, Mesh, Order, Painter, Pos2, Rect};
use glam::{Vec3, vec3};
use quintette_shell::art::Pen;
use quintette_shell::lang::fonts;

use crate::cabin::layout::{FOCAL, Face};
use crate::camera::Camera;

/// Words on an instrument, as they came out: where, and how high in points.
#[derive(Clone, Debug)]
pub struct Reading {
    pub words: String,
    pub bounds: Rect,
    pub size: f32,
}

#[derive(Clone, Copy)]
pub struct Style {
    size: f32,
    colour: Color32,
    figures: bool,
    align: Align2,
    width: f32,
}

impl Style {
    pub fn label(size: f32, colour: Color32) -> Self {
        Self { size, colour, figures: false, align: Align2::CENTER_CENTER, width: f32::INFINITY }
    }

    /// Of equal width, so that a changing number stays still.
    pub fn figures(size: f32, colour: Color32) -> Self {
        Self { figures: true, ..Self::label(size, colour) }
    }

    pub fn left(self) -> Self {
        Self { align: Align2::LEFT_CENTER, ..self }
    }

    pub fn right(self) -> Self {
        Self { align: Align2::RIGHT_CENTER, ..self }
    }

    /// It shrinks to stay this wide.
    pub fn within(self, width: f32) -> Self {
        Self { width, ..self }
    }
}

/// A pen that also writes.
pub struct Ink<'a> {
    pub pen: Pen<'a>,
    pub painter: &'a Painter,
    readings: RefCell<Vec<Reading>>,
}

impl<'a> Ink<'a> {
    pub fn new(painter: &'a Painter, origin: Pos2, scale: f32) -> Self {
        Self { pen: Pen::new(painter, origin, scale), painter, readings: RefCell::default() }
    }

    pub fn write(&self, at: impl Into<Pos2>, words: &str, style: Style) {
        let scale = self.pen.scale();
        let lay_out = |size: f32| {
            let family = if style.figures { FontFamily::Monospace } else { fonts::heavy() };
            // Quarter-point sizes keep the glyph atlas small.
            let font = FontId::new(((size * 4.0).round() / 4.0).clamp(1.0, 200.0), family);
            (self.painter.layout_no_wrap(words.to_owned(), font, style.colour), size)
        };
        let (mut galley, mut size) = lay_out(style.size * scale);
        if galley.size().x > style.width * scale {
            (galley, size) = lay_out(size * style.width * scale / galley.size().x);
        }
        let bounds = style.align.anchor_size(self.pen.to_screen(at), galley.size());
        self.painter.galley(bounds.min, galley, style.colour);
        self.readings.borrow_mut().push(Reading { words: words.to_owned(), bounds, size });
    }

    pub fn fill(&self, rect: Rect, colour: Color32) {
        self.pen.rounded(rect.center(), rect.size() / 2.0, 0.0, colour);
    }

    pub fn into_readings(self) -> Vec<Reading> {
        self.readings.into_inner()
    }
}

pub struct Board<'a> {
    painter: &'a Painter,
    camera: Camera,
    /// Multiplies what is drawn next.
    pub light: Vec3,
    pub readings: Vec<Reading>,
}

impl<'a> Board<'a> {
    pub fn new(painter: &'a Painter, camera: Camera) -> Self {
        Self { painter, camera, light: Vec3::ONE, readings: Vec::new() }
    }

    pub fn face(&mut self, face: Face, draw: impl FnOnce(&Ink<'_>)) {
        let (ctx, camera, frame) = (self.painter.ctx(), self.camera, face.frame());
        // Drawn at about the size at which it will show, so that edges and letters are smoothed
        // over one pixel.
        let scale = camera.focal / FOCAL;
        let origin = camera.to_eye(face.centre);
        let [across, down] = [Vec3::X, Vec3::NEG_Y]
            .map(|way| camera.to_eye(frame.transform_point3(way * face.unit() / scale)) - origin);
        let seen = |at: Pos2| origin + across * at.x + down * at.y;
        let shown = |rect: Rect| {
            let corners =
                [rect.left_top(), rect.right_top(), rect.left_bottom(), rect.right_bottom()];
            Rect::from_points(&corners.map(|corner| camera.to_screen(seen(corner))))
        };
        if origin.z < 0.2
            || !shown(Rect::from_center_size(Pos2::ZERO, face.size * scale))
                .intersects(camera.screen)
        {
            return;
        }
        let layer = LayerId::new(Order::Background, egui::Id::unique("face"));
        let flat = Painter::new(ctx.clone(), layer, Rect::EVERYTHING);
        let ink = Ink::new(&flat, Pos2::ZERO, scale);
        draw(&ink);
        self.readings.extend(
            ink.into_readings().into_iter().map(|it| Reading { bounds: shown(it.bounds), ..it }),
        );

        let options = TessellationOptions {
            round_text_to_pixels: false,
            round_line_segments_to_pixels: false,
            round_rects_to_pixels: false,
            ..TessellationOptions::default()
        };
        let atlas = ctx.fonts(|fonts| fonts.font_image_resolution());
        let mut tessellator = Tessellator::new(ctx.pixels_per_point(), options, atlas, Vec::new());
        let mut meshes = Vec::<Mesh>::new();
        for shape in ctx.graphics_mut(|layers| std::mem::take(layers.entry(layer))).all_entries() {
            let texture = shape.shape.texture_id();
            if meshes.last().is_none_or(|mesh| mesh.texture_id != texture) {
                meshes.push(Mesh::with_texture(texture));
            }
            meshes
                .last_mut()
                .into_iter()
                .for_each(|mesh| tessellator.tessellate_shape(shape.shape.clone(), mesh));
        }
        for mut mesh in meshes {
            for vertex in &mut mesh.vertices {
                let [red, green, blue, alpha] = vertex.color.to_array();
                let lit = vec3(red.into(), green.into(), blue.into()) * self.light;
                vertex.color =
                    Color32::from_rgba_premultiplied(lit.x as u8, lit.y as u8, lit.z as u8, alpha);
                vertex.pos = camera.to_screen(seen(vertex.pos));
            }
            self.painter.add(mesh);
        }
    }
}
