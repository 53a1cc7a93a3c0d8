//! Listening to the seabed, a few rows each tick so that no frame pays for a whole scan.

use glam::{Quat, Vec2, Vec3, Vec3Swizzles};
use serde::Serialize;

use super::{Emission, GRID, Material, Sample, Samples, Scan, Status, contacts};
use crate::site::{Site, Solid};

const ROWS_A_TICK: usize = 10;
/// Sediment does not rest on a steeper slope.
const BARE_SLOPE: f32 = 0.6;
/// Rays start this far above the surface.
const SKY: f32 = 1.0;

#[derive(Serialize)]
pub(super) struct Capture {
    emission: Emission,
    /// Small metal things that lie on the seabed.
    loose: Vec<Vec3>,
    #[serde(skip)]
    samples: Samples,
    /// Each metal cell, with the wreck that it is on.
    #[serde(skip)]
    metal: Vec<contacts::Echo>,
    span: Option<[f32; 2]>,
}

impl Capture {
    pub fn new(emission: Emission, loose: Vec<Vec3>) -> Self {
        Self { emission, loose, samples: Samples::default(), metal: Vec::new(), span: None }
    }

    /// Returns whether the last row is in.
    pub fn listen(&mut self, site: &Site) -> bool {
        let first = self.samples.rows();
        (first..GRID.min(first + ROWS_A_TICK)).for_each(|row| self.row(site, row));
        self.samples.rows() == GRID
    }

    fn row(&mut self, site: &Site, row: usize) {
        let Emission { origin, heading, figures, .. } = self.emission;
        let turn = Quat::from_rotation_y(heading);
        let (starboard, ahead) = ((turn * Vec3::X).xz(), (turn * Vec3::Z).xz());
        let (along, cell) = (self.emission.place(row, 0).y, self.emission.cell());
        let crosses =
            |at: Vec3, radius: f32| ((at - origin).xz().dot(ahead) - along).abs() < radius;
        let solids =
            Vec::from_iter(site.solids.iter().filter(|it| crosses(it.pose.translation, it.radius)));
        let loose = Vec::from_iter(self.loose.iter().copied().filter(|at| crosses(*at, cell)));
        for column in 0..GRID {
            let place = self.emission.place(row, column);
            let at = origin.xz() + starboard * place.x + ahead * place.y;
            let mut sample = Sample {
                position: Vec3::new(place.x, -figures.reach, place.y),
                normal: Vec3::Y,
                intensity: 0.0,
                material: Material::Sediment,
                status: Status::OutOfRange,
            };
            if place.length() <= figures.range {
                let (height, slope, material, wreck) = sound(site, &solids, &loose, at, cell);
                sample.status = Status::TooDeep;
                if height - origin.y >= -figures.reach {
                    let normal = Vec3::new(-slope.dot(starboard), 1.0, -slope.dot(ahead));
                    let hardness = [0.3, 0.6, 1.0][material as usize];
                    sample = Sample {
                        position: sample.position.with_y(height - origin.y),
                        normal: normal.normalize(),
                        intensity: hardness * (1.0 - 0.4 * place.length() / figures.range),
                        material,
                        status: Status::Heard,
                    };
                    let ([low, high], y) =
                        (self.span.unwrap_or([f32::MAX, f32::MIN]), sample.position.y);
                    self.span = Some([low.min(y), high.max(y)]);
                    let echo = contacts::Echo { row, column, sample, wreck };
                    self.metal.extend((material == Material::Metal).then_some(echo));
                }
            }
            self.samples.push(sample);
        }
    }

    pub fn publish(self) -> Scan {
        let least = self.emission.figures.least_span;
        let scale = self.span.map(|[low, high]| {
            let spare = (least - (high - low)).max(0.0);
            [low - spare / 3.0, high + spare * 2.0 / 3.0]
        });
        let contacts = contacts::cluster(&self.metal);
        Scan { emission: self.emission, samples: self.samples, contacts, scale }
    }
}

/// The height, slope and material of the uppermost thing at `at`, and the wreck that it is part of.
fn sound(
    site: &Site,
    solids: &[&Solid],
    loose: &[Vec3],
    at: Vec2,
    cell: f32,
) -> (f32, Vec2, Material, Option<u8>) {
    let (ground, slope) = (site.terrain.height(at), site.terrain.slope(at));
    let hits = solids.iter().filter(|solid| solid.is_near(at, 0.0)).filter_map(|solid| {
        Some((SKY - solid.cast(Vec3::new(at.x, SKY, at.y), Vec3::NEG_Y, SKY - ground)?, *solid))
    });
    match hits.max_by(|a, b| a.0.total_cmp(&b.0)) {
        Some((top, solid)) if solid.is_boulder() => {
            let from = solid.pose.translation;
            (top, (from.xz() - at) / (top - from.y).max(0.5), Material::Rock, None)
        }
        Some((top, solid)) => (top, Vec2::ZERO, Material::Metal, solid.wreck),
        None if loose.iter().any(|thing| thing.xz().distance(at) < cell) => {
            (ground + 1.0, Vec2::ZERO, Material::Metal, None)
        }
        None if slope.length() > BARE_SLOPE => (ground, slope, Material::Rock, None),
        None => (ground, slope, Material::Sediment, None),
    }
}
