//! One frame's picture, as plain data.

use std::sync::Arc;

use bytemuck::{Pod, Zeroable};
use glam::{Affine3A, Vec3, Vec4};
use serde::{Deserialize, Serialize};

use crate::camera::Camera;

#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub struct Vertex {
    pub position: [f32; 3],
    /// And how much of a worn edge it is on.
    pub normal: [i8; 4],
    /// And how much it glows.
    pub colour: [u8; 4],
    /// Rust, growth, shine, and how much it is seabed.
    pub surface: [u8; 4],
    /// How open it is to light in general, and to each of the cabin's three lamps.
    pub shade: [u8; 4],
}

impl Vertex {
    pub fn direction(&self) -> Vec3 {
        Vec3::from([0, 1, 2].map(|axis| f32::from(self.normal[axis]))) / 127.0
    }
}

/// It is sent to the GPU when first drawn, and let go there when it is dropped here.
#[derive(Debug, Default)]
pub struct Mesh {
    pub vertices: Vec<Vertex>,
    pub indices: Vec<u32>,
}

pub struct Draw {
    pub mesh: Arc<Mesh>,
    pub place: Affine3A,
    /// Multiplies the glow of its paints.
    pub glow: f32,
}

impl Draw {
    pub fn new(mesh: &Arc<Mesh>, place: Affine3A) -> Self {
        Self { mesh: mesh.clone(), place, glow: 1.0 }
    }

    pub fn glowing(self, glow: f32) -> Self {
        Self { glow, ..self }
    }
}

/// A soft dot that faces the eye.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub struct Sprite {
    /// In the world, and its radius.
    place: [f32; 4],
    colour: [f32; 4],
    /// 0 for a light, 1 for a speck that the lamps light, 2 for a bubble.
    kind: f32,
}

impl Sprite {
    pub fn light(at: Vec3, radius: f32, colour: Vec3) -> Self {
        Self { place: at.extend(radius).into(), colour: colour.extend(0.0).into(), kind: 0.0 }
    }

    pub fn speck(at: Vec3, radius: f32, colour: Vec4) -> Self {
        Self { place: at.extend(radius).into(), colour: colour.into(), kind: 1.0 }
    }

    pub fn bubble(at: Vec3, radius: f32, opacity: f32) -> Self {
        Self { kind: 2.0, ..Self::speck(at, radius, Vec4::new(1.2, 1.4, 1.5, opacity)) }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Light {
    pub at: Vec3,
    pub colour: Vec3,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Quality {
    /// Low with a software renderer, and high with a graphics card.
    #[default]
    Automatic,
    Low,
    Medium,
    High,
}

pub struct Scene {
    pub camera: Camera,
    pub quality: Quality,
    pub time: f32,
    /// The headlamps' brightness, from 0 to 1, and their range.
    pub lamps: [f32; 2],
    /// In the water: the cutter's arc, and the nearest beacon or floodlight.
    pub glares: [Light; 2],
    pub outside: Vec<Draw>,
    pub sprites: Vec<Sprite>,
    /// Aboard: the warm lamp, the cold one and the alarm, then what comes through the porthole.
    pub cabin_lights: [Light; 4],
    pub cabin: Vec<Draw>,
}

impl Scene {
    /// Nothing is seen from further, so that the seabed shows only from near it.
    pub const SIGHT: f32 = 72.0;

    pub fn new(camera: Camera, quality: Quality, time: f32, lamps: [f32; 2]) -> Self {
        let (glares, outside, sprites, cabin_lights, cabin) = Default::default();
        Self { camera, quality, time, lamps, glares, outside, sprites, cabin_lights, cabin }
    }

    /// The uniforms, in the order of `Globals` in `water.wgsl`.
    pub(super) fn globals(&self, pixel: f32) -> Vec<[f32; 4]> {
        let (camera, [power, range]) = (&self.camera, self.lamps);
        let mut rows = Vec::from(camera.clip_from_water().to_cols_array_2d());
        rows.extend(camera.clip_from_cabin().to_cols_array_2d());
        let mut push = |vector: Vec3, w: f32| rows.push(vector.extend(w).into());
        push(camera.eye(), self.time);
        push(camera.lean, pixel);
        let [across, up, ahead] = camera.rays();
        push(across, power);
        push(up, range);
        push(ahead, 0.0);
        for side in [-1.0, 1.0] {
            push(camera.hull * Vec3::new(1.0 * side, 0.75, 1.1), Self::SIGHT);
            push(camera.hull * Vec3::new(0.06 * side, -0.17, 1.0).normalize(), 0.0);
        }
        let glares = self.glares.map(|it| Light { at: it.at - camera.eye(), ..it });
        for light in glares.iter().chain(&self.cabin_lights) {
            push(light.at, 0.0);
            push(light.colour, 0.0);
        }
        rows
    }
}
