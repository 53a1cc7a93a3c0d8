//! The seabed: a grid of heights, worked out from the landforms one tile at a time.

use std::sync::OnceLock;

use glam::{Vec2, Vec3, Vec3Swizzles};
use parry3d::query::PointQuery;
use parry3d::shape::Triangle;

use super::noise::fractal;
use crate::content::{Form, Landform, Survey};

/// The metres between two heights, and the cells along the side of a tile.
const CELL: f32 = 2.0;
const TILE: usize = 32;
/// The grid goes this far past the site's limit, beyond the reach of lamps and sonar.
const MARGIN: f32 = 210.0;

pub struct Terrain {
    landforms: Vec<Landform>,
    seed: u32,
    depth: f32,
    roughness: f32,
    least_depth: f32,
    /// Along each side.
    count: usize,
    tiles: Vec<OnceLock<Vec<f32>>>,
}

fn smoothstep(t: f32) -> f32 {
    let t = t.clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

/// One straight stretch of a landform's path.
type Stretch = [Vec3; 2];

/// The distance from `at` to a stretch, and the stretch's depth at its nearest point.
fn nearest([from, to]: Stretch, at: Vec2) -> (f32, f32) {
    let along = (to - from).xy();
    let share = (at - from.xy()).dot(along) / along.length_squared().max(1e-6);
    let point = from.lerp(to, share.clamp(0.0, 1.0));
    (point.xy().distance(at), point.z)
}

impl Landform {
    fn stretches(&self) -> impl Iterator<Item = Stretch> {
        let last = self.path.len() - 1;
        (0..last.max(1)).map(move |index| [self.path[index], self.path[(index + 1).min(last)]])
    }

    /// From 0 at its foot to 1 on its crest.
    fn weight(&self, distance: f32) -> f32 {
        let slope = smoothstep(1.0 - (distance - self.width) / self.flank);
        if self.terraces == 0 {
            return slope;
        }
        let steps = slope * self.terraces as f32;
        let whole = steps as u32 as f32;
        let stepped =
            (whole + smoothstep((steps - whole - 0.5) * 1.8 + 0.5)) / self.terraces as f32;
        0.2 * slope + 0.8 * stepped
    }
}

impl Terrain {
    pub(super) fn new(survey: &Survey) -> Self {
        let count = 2 * ((survey.limit + MARGIN) / (CELL * TILE as f32)).ceil() as usize;
        Self {
            landforms: survey.landforms.to_vec(),
            seed: survey.seed,
            depth: survey.depth,
            roughness: survey.roughness,
            least_depth: survey.least_depth,
            count,
            tiles: Vec::from_iter((0..count * count).map(|_| OnceLock::new())),
        }
    }

    /// Works out now every tile within `radius` of the origin, so that none costs a frame later.
    pub fn bake(&self, radius: f32) {
        for (column, row) in (0..self.tiles.len()).map(|it| (it % self.count, it / self.count)) {
            let middle =
                (Vec2::new(column as f32, row as f32) + 0.5) * TILE as f32 - self.half_cells();
            if middle.length() * CELL < radius {
                self.tile(column, row);
            }
        }
    }

    fn half_cells(&self) -> f32 {
        (self.count * TILE / 2) as f32
    }

    /// Its heights by row, with those of its far edges.
    fn tile(&self, column: usize, row: usize) -> &[f32] {
        self.tiles[row * self.count + column].get_or_init(|| {
            let corner = Vec2::new(column as f32, row as f32) * TILE as f32 - self.half_cells();
            let middle = (corner + TILE as f32 / 2.0) * CELL;
            let near = Vec::from_iter(self.landforms.iter().map(|form| {
                let reach = form.width + form.flank + 2.0 * form.wander + CELL * TILE as f32;
                (form, Vec::from_iter(form.stretches().filter(|it| nearest(*it, middle).0 < reach)))
            }));
            let points = (0..=TILE).flat_map(|z| (0..=TILE).map(move |x| [x as f32, z as f32]));
            points.map(|cell| self.shape((corner + Vec2::from(cell)) * CELL, &near)).collect()
        })
    }

    fn shape(&self, at: Vec2, near: &[(&Landform, Vec<Stretch>)]) -> f32 {
        let noise =
            |size: f32, octaves, nth: u32| fractal(at / size, octaves, self.seed ^ (nth << 8));
        let wander = Vec2::new(noise(34.0, 3, 1), noise(34.0, 3, 2));
        let mut height = -self.depth + 2.5 * self.roughness * noise(120.0, 2, 3);
        let mut rough = 1.0f32;
        for (form, stretches) in near {
            let (before, mut most) = (height, 0.0);
            for stretch in stretches {
                let (distance, depth) = nearest(*stretch, at + wander * form.wander);
                let weight = form.weight(distance);
                let shaped = before + (-depth - before) * weight;
                height = match form.form {
                    Form::Ridge => height.max(shaped),
                    Form::Canyon => height.min(shaped),
                    Form::Level if weight > most => shaped,
                    Form::Level => height,
                };
                most = weight.max(most);
            }
            rough += most
                * match form.form {
                    Form::Ridge => 1.2 - rough,
                    Form::Canyon => (0.35 - rough) * most,
                    Form::Level => 0.2 - rough,
                };
        }
        (height + rough * self.roughness * noise(20.0, 3, 4)).min(-self.least_depth)
    }

    /// The heights at the south-west, south-east, north-west and north-east of the cell under `at`,
    /// and where `at` is in it. Outside the grid, its edge goes on.
    fn cell(&self, at: Vec2) -> ([f32; 4], Vec2) {
        let last = 2.0 * self.half_cells() - 0.001;
        let cells = (at / CELL + self.half_cells()).clamp(Vec2::ZERO, Vec2::splat(last));
        let (x, z) = (cells.x as usize, cells.y as usize);
        let tile = self.tile(x / TILE, z / TILE);
        let first = z % TILE * (TILE + 1) + x % TILE;
        let heights =
            [tile[first], tile[first + 1], tile[first + TILE + 1], tile[first + TILE + 2]];
        (heights, cells - Vec2::new(x as f32, z as f32))
    }

    pub fn height(&self, at: Vec2) -> f32 {
        let ([a, b, c, d], Vec2 { x, y }) = self.cell(at);
        if x + y < 1.0 {
            a + (b - a) * x + (c - a) * y
        } else {
            d + (c - d) * (1.0 - x) + (b - d) * (1.0 - y)
        }
    }

    pub fn ground(&self, at: Vec2) -> Vec3 {
        Vec3::new(at.x, self.height(at), at.y)
    }

    /// The rise for each metre east and north, across the cell under `at`.
    pub fn slope(&self, at: Vec2) -> Vec2 {
        let ([a, b, c, d], _) = self.cell(at);
        Vec2::new(b - a + d - c, c - a + d - b) / (2.0 * CELL)
    }

    /// The way out for a ball that is in the seabed, and how far.
    pub(super) fn contact(&self, centre: Vec3, radius: f32) -> Option<(Vec3, f32)> {
        let under = self.height(centre.xz()) - centre.y;
        if under > -0.01 {
            return Some((Vec3::Y, under + radius));
        }
        let first = ((centre.xz() - radius) / CELL).floor();
        let across = (2.0 * radius / CELL).ceil() as u32 + 1;
        let mut nearest = Vec3::splat(radius);
        for index in 0..across * across {
            let corner =
                (first + Vec2::new((index % across) as f32, (index / across) as f32)) * CELL;
            let (heights, _) = self.cell(corner + CELL / 2.0);
            if heights.iter().all(|height| *height < centre.y - radius) {
                continue;
            }
            let [a, b, c, d] = [0, 1, 2, 3].map(|nth| {
                let at = corner + Vec2::new((nth % 2) as f32, (nth / 2) as f32) * CELL;
                Vec3::new(at.x, heights[nth], at.y) - centre
            });
            for face in [Triangle::new(a, b, c), Triangle::new(d, c, b)] {
                let point = face.project_local_point(Vec3::ZERO, false).point;
                if point.length_squared() < nearest.length_squared() {
                    nearest = point;
                }
            }
        }
        let distance = nearest.length();
        (distance < radius).then(|| ((-nearest).normalize_or(Vec3::Y), radius - distance))
    }
}
