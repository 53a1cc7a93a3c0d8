//! Shadows worked out once for each vertex, by marching through a coarse solid copy of the mesh.

use glam::Vec3;

use crate::render::Mesh;

const MOST_CELLS: f32 = 160.0;
const DIRECTIONS: usize = 14;
/// In cells from the surface.
const STEPS: [f32; 5] = [0.8, 1.8, 3.0, 4.6, 6.6];

pub struct Voxels {
    corner: Vec3,
    cell: f32,
    size: [usize; 3],
    filled: Vec<bool>,
}

impl Voxels {
    pub fn of(mesh: &Mesh, fineness: f32) -> Self {
        let places = mesh.vertices.iter().map(|vertex| Vec3::from(vertex.position));
        let (low, high) =
            places.fold((Vec3::ZERO, Vec3::ZERO), |(low, high), at| (low.min(at), high.max(at)));
        let cell = fineness.max((high - low).max_element() / MOST_CELLS);
        let size = ((high - low) / cell).to_array().map(|cells| cells as usize + 3);
        let filled = vec![false; size.iter().product()];
        let mut voxels = Self { corner: low - cell, cell, size, filled };
        for face in mesh.indices.chunks_exact(3) {
            let vertices = [0, 1, 2].map(|nth| &mesh.vertices[face[nth] as usize]);
            let [a, b, c] = vertices.map(|vertex| voxels.cells(vertex.position.into()));
            // Lamps cast no shadow, and nor do rails and wires.
            let thin = (b - a).cross(c - a).length() < 0.2 * (b - a).length().max((c - a).length());
            if vertices[0].colour[3] == 0 && !thin {
                voxels.fill(a, b, c);
            }
        }
        voxels
    }

    pub fn shade(&self, mesh: &mut Mesh, lamps: &[Vec3]) {
        let directions = directions();
        for vertex in &mut mesh.vertices {
            let normal = vertex.direction();
            let from = self.cells(vertex.position.into()) + normal * 1.5;
            let (mut open, mut all) = (0.0, 0.0);
            for way in directions.iter().filter(|way| way.dot(normal) > 0.1) {
                let hit = STEPS.iter().position(|step| self.is_filled(from + *way * *step));
                open += hit.map_or(1.0, |step| step as f32 * 0.12);
                all += 1.0;
            }
            vertex.shade[0] = (50.0 + 205.0 * open / f32::max(all, 1.0)) as u8;
            for (lamp, shade) in lamps.iter().zip(&mut vertex.shade[1..]) {
                // Three points of the lamp, for a soft edge.
                let reaching = [Vec3::X, Vec3::NEG_Y, Vec3::NEG_Z].into_iter().filter(|side| {
                    let (way, length) =
                        (self.cells(*lamp) + *side * 2.0 - from).normalize_and_length();
                    let mut steps =
                        (1..(length - 4.0).min(20.0) as u32).map(|nth| from + way * nth as f32);
                    way.dot(normal) > -0.15 && !steps.any(|at| self.is_filled(at))
                });
                *shade = 24 + 77 * reaching.count() as u8;
            }
        }
    }

    fn cells(&self, at: Vec3) -> Vec3 {
        (at - self.corner) / self.cell
    }

    fn fill(&mut self, a: Vec3, b: Vec3, c: Vec3) {
        let [along, across] = [b, c].map(|end| ((end - a).length() * 1.3).min(60.0) as usize + 1);
        for u in (0..=along).map(|nth| nth as f32 / along as f32) {
            for v in (0..=across).map(|nth| nth as f32 / across as f32).take_while(|v| u + v < 1.01)
            {
                if let Some(index) = self.index(a + (b - a) * u + (c - a) * v) {
                    self.filled[index] = true;
                }
            }
        }
    }

    #[inline]
    fn index(&self, at: Vec3) -> Option<usize> {
        let ([x, y, z], [wide, high, long]) =
            ([at.x as usize, at.y as usize, at.z as usize], self.size);
        (x < wide && y < high && z < long).then(|| x + wide * (y + high * z))
    }

    #[inline]
    fn is_filled(&self, at: Vec3) -> bool {
        self.index(at).is_some_and(|index| self.filled[index])
    }
}

/// Evenly spread over a sphere.
fn directions() -> [Vec3; DIRECTIONS] {
    std::array::from_fn(|nth| {
        let y = 1.0 - (2 * nth + 1) as f32 / DIRECTIONS as f32;
        let (sin, cos) = (nth as f32 * 2.399_963).sin_cos();
        Vec3::new(cos, 0.0, sin) * (1.0 - y * y).sqrt() + Vec3::Y * y
    })
}
