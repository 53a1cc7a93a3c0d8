//! Meshes made in code.

mod letters;
mod parts;
mod shade;
mod solids;

use std::sync::Arc;

use glam::{Affine3A, Quat, Vec3};
pub use parts::of_model;
use shade::Voxels;
pub use vigilant_rules::content::Paint;

use crate::render::{Mesh, Vertex};

/// Past this, nothing more is added, whatever edited content asks for.
const MOST_VERTICES: usize = 200_000;

/// A paint with no wear but `rust`.
pub const fn paint(colour: u32, rust: f32, shine: f32) -> Paint {
    Paint { colour, rust, growth: 0.0, shine, glow: 0.0 }
}

pub const fn glowing(colour: u32, glow: f32) -> Paint {
    Paint { glow, ..paint(colour, 0.0, 0.5) }
}

pub struct Builder {
    mesh: Mesh,
    place: Affine3A,
    brush: Vertex,
    /// Surfaces are cut up about this finely, to carry their shadows.
    grain: f32,
}

fn byte(share: f32) -> u8 {
    (share * 255.0) as u8
}

impl Builder {
    pub fn new(grain: f32) -> Self {
        let brush = Vertex { shade: [255; 4], ..bytemuck::Zeroable::zeroed() };
        Self { mesh: Mesh::default(), place: Affine3A::IDENTITY, brush, grain }
    }

    pub fn paint(&mut self, paint: Paint) -> &mut Self {
        let [_, red, green, blue] = paint.colour.to_be_bytes();
        self.brush.colour = [red, green, blue, byte(paint.glow)];
        self.brush.surface = [byte(paint.rust), byte(paint.growth), byte(paint.shine), 0];
        self
    }

    /// Sand of this colour where it is level, and rock where it is steep or `bare`.
    pub fn seabed(&mut self, colour: u32, bare: f32, growth: f32) -> &mut Self {
        self.paint(Paint { growth, ..paint(colour, bare, 0.0) }).brush.surface[3] = 255;
        self
    }

    /// How open to the light the next vertices are.
    pub fn shaded(&mut self, open: f32) -> &mut Self {
        self.brush.shade[0] = byte(open);
        self
    }

    /// Runs `build` in another frame.
    pub fn within(&mut self, place: Affine3A, build: impl FnOnce(&mut Self)) {
        let outer = self.place;
        self.place = outer * place;
        build(self);
        self.place = outer;
    }

    pub fn at(&mut self, at: impl Into<Vec3>, build: impl FnOnce(&mut Self)) {
        self.within(Affine3A::from_translation(at.into()), build);
    }

    /// Runs `build` at `at`, with its upright along `way`.
    pub fn along(&mut self, at: impl Into<Vec3>, way: Vec3, build: impl FnOnce(&mut Self)) {
        let turn = Quat::from_rotation_arc(Vec3::Y, way.normalize_or(Vec3::Y));
        self.within(Affine3A::from_rotation_translation(turn, at.into()), build);
    }

    /// The pieces into which a length is cut.
    fn cuts(&self, length: f32) -> usize {
        ((length / self.grain) as usize).clamp(1, 48)
    }

    /// A sheet of cells. `corner` gives each one's place and outward normal, and may change paint.
    pub fn sheet(
        &mut self,
        [columns, rows]: [usize; 2],
        mut corner: impl FnMut(&mut Self, usize, usize) -> (Vec3, Vec3),
    ) {
        let first = self.mesh.vertices.len();
        if first > MOST_VERTICES {
            return;
        }
        for row in 0..=rows {
            for column in 0..=columns {
                let (position, normal) = corner(self, column, row);
                let normal = self.place.transform_vector3(normal).normalize_or(Vec3::Y) * 127.0;
                self.mesh.vertices.push(Vertex {
                    position: self.place.transform_point3(position).into(),
                    normal: [normal.x as i8, normal.y as i8, normal.z as i8, self.brush.normal[3]],
                    ..self.brush
                });
            }
        }
        let Mesh { vertices, indices } = &mut self.mesh;
        for cell in (0..rows).flat_map(|row| (0..columns).map(move |it| row * (columns + 1) + it)) {
            let [a, b, c, d] = [0, 1, columns + 1, columns + 2].map(|step| first + cell + step);
            let at = |index: usize| Vec3::from(vertices[index].position);
            // The normals decide which side shows, so a mirrored frame needs no care.
            let out = vertices[a].direction() + vertices[d].direction();
            let shows = (at(d) - at(a)).cross(at(c) - at(b)).dot(out) > 0.0;
            let order = if shows { [a, b, c, b, d, c] } else { [a, c, b, b, c, d] };
            indices.extend(order.map(|index| index as u32));
        }
    }

    pub fn finish(self) -> Arc<Mesh> {
        Arc::new(self.mesh)
    }

    /// Finishes with its hollows darkened, to about `fineness`.
    pub fn finish_shaded(mut self, fineness: f32) -> Arc<Mesh> {
        Voxels::of(&self.mesh, fineness).shade(&mut self.mesh, &[]);
        self.finish()
    }

    /// The same for a room that is only seen from within `sway` of the origin, with the shadows of
    /// its `lamps`. Whatever faces away from there, or is behind it, is left out.
    pub fn finish_room(mut self, fineness: f32, lamps: &[Vec3], sway: f32) -> Arc<Mesh> {
        let (voxels, whole) = (Voxels::of(&self.mesh, fineness), std::mem::take(&mut self.mesh));
        let mut kept = vec![None; whole.vertices.len()];
        for face in whole.indices.chunks_exact(3) {
            let [a, b, c] =
                [0, 1, 2].map(|nth| Vec3::from(whole.vertices[face[nth] as usize].position));
            if (b - a).cross(c - a).try_normalize().is_some_and(|out| out.dot(a) < sway)
                && a.z > -0.3
            {
                let Mesh { vertices, indices } = &mut self.mesh;
                indices.extend(face.iter().map(|old| {
                    *kept[*old as usize].get_or_insert_with(|| {
                        vertices.push(whole.vertices[*old as usize]);
                        vertices.len() as u32 - 1
                    })
                }));
            }
        }
        voxels.shade(&mut self.mesh, lamps);
        self.finish()
    }
}

/// The mesh of whatever `build` adds, with no shadows.
pub fn mesh(build: impl FnOnce(&mut Builder)) -> Arc<Mesh> {
    let mut builder = Builder::new(f32::MAX);
    build(&mut builder);
    builder.finish()
}
