//! What one ping heard. Its frame is frozen at emission: the origin at the sensor, x to starboard,
//! y up and z ahead.

use glam::{Quat, Vec2, Vec3};
use serde::Serialize;

use super::Contact;
use crate::content::SonarFigures;

/// The cells along each side. Rows go from astern to ahead, and columns from port to starboard.
pub const GRID: usize = 160;

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Emission {
    pub id: u32,
    pub origin: Vec3,
    pub heading: f32,
    /// It hears all round to `range`, and down to `reach`.
    #[serde(skip)]
    pub figures: SonarFigures,
}

impl Emission {
    pub fn to_world(&self, point: Vec3) -> Vec3 {
        self.origin + Quat::from_rotation_y(self.heading) * point
    }

    pub fn from_world(&self, point: Vec3) -> Vec3 {
        Quat::from_rotation_y(-self.heading) * (point - self.origin)
    }

    /// The metres across one cell.
    pub fn cell(&self) -> f32 {
        2.0 * self.figures.range / GRID as f32
    }

    /// The middle of a cell, to starboard and ahead.
    pub fn place(&self, row: usize, column: usize) -> Vec2 {
        (Vec2::new(column as f32, row as f32) + 0.5) * self.cell() - self.figures.range
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Material {
    Sediment,
    Rock,
    Metal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Heard,
    TooDeep,
    OutOfRange,
}

/// Only the position of a sample that was not heard means anything, and not its elevation.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sample {
    /// Its y is the elevation over the sensor, in real metres.
    pub position: Vec3,
    pub normal: Vec3,
    /// From 0 to 1.
    pub intensity: f32,
    pub material: Material,
    pub status: Status,
}

/// Parallel arrays with one index for each cell, from which the horizontal position follows.
#[derive(Debug, Default)]
pub struct Samples {
    elevations: Vec<f32>,
    normals: Vec<[i8; 3]>,
    intensities: Vec<u8>,
    materials: Vec<Material>,
    statuses: Vec<Status>,
}

impl Samples {
    pub(super) fn push(&mut self, sample: Sample) {
        self.elevations.push(sample.position.y);
        self.normals.push((sample.normal * 127.0).to_array().map(|it| it as i8));
        self.intensities.push((sample.intensity * 255.0) as u8);
        self.materials.push(sample.material);
        self.statuses.push(sample.status);
    }

    pub(super) fn rows(&self) -> usize {
        self.statuses.len() / GRID
    }
}

/// Nothing changes it once it is published.
#[derive(Debug, Serialize)]
pub struct Scan {
    pub emission: Emission,
    #[serde(skip)]
    pub(super) samples: Samples,
    /// The nearest first.
    pub contacts: Vec<Contact>,
    /// The elevations that are drawn lowest and highest. They stay some way apart, so that a flat
    /// seabed looks flat. Nothing if no seabed was heard.
    pub scale: Option<[f32; 2]>,
}

impl Scan {
    /// `row` and `column` are under [`GRID`].
    #[inline]
    pub fn sample_at(&self, row: usize, column: usize) -> Sample {
        let (index, samples) = (row * GRID + column, &self.samples);
        let place = self.emission.place(row, column);
        Sample {
            position: Vec3::new(place.x, samples.elevations[index], place.y),
            normal: Vec3::from(samples.normals[index].map(f32::from)) / 127.0,
            intensity: f32::from(samples.intensities[index]) / 255.0,
            material: samples.materials[index],
            status: samples.statuses[index],
        }
    }

    /// The sample under a point of the world, if that is on the grid.
    pub fn sample_under(&self, point: Vec3) -> Option<Sample> {
        let own = self.emission.from_world(point);
        let cell = |metres: f32| {
            let cells = (metres + self.emission.figures.range) / self.emission.cell();
            (0.0..GRID as f32).contains(&cells).then_some(cells as usize)
        };
        Some(self.sample_at(cell(own.z)?, cell(own.x)?))
    }
}
