//! The place of a dive: the seabed, and what lies on it.

mod noise;
mod solid;
mod spots;
mod terrain;

use glam::{Vec2, Vec3, Vec3Swizzles};
pub use noise::{fractal, hash};
pub use parry3d::math::Pose;
use quintette_sim::Random;
pub use solid::Solid;
pub use spots::{Spot, Task};
pub use terrain::Terrain;

use crate::content::{Sea, rotation};

/// A spot is on the face of something, which must not hide it.
const SPOT_CLEARANCE: f32 = 1.0;

pub struct Site {
    pub terrain: Terrain,
    pub limit: f32,
    /// In the order of the mission's wrecks.
    pub wrecks: Vec<Pose>,
    /// The wrecks' parts, then the boulders.
    pub solids: Vec<Solid>,
    pub spots: Vec<Spot>,
}

impl Site {
    pub(crate) fn new(sea: &Sea) -> Self {
        let terrain = Terrain::new(&sea.survey);
        let mut solids = Vec::new();
        let wrecks = Vec::from_iter(sea.mission.wrecks.iter().zip(0..).map(|(wreck, index)| {
            let at = terrain.ground(wreck.at) - Vec3::Y * wreck.sunk;
            let pose = Pose::from_parts(at, rotation(wreck.turn));
            solids.extend(Solid::of_model(sea.model(&wreck.model), pose, Some(index)));
            pose
        }));
        let spots = spots::place(sea, &terrain, &wrecks);
        let mut random = Random::new(sea.survey.seed.into());
        for field in sea.survey.boulders.iter() {
            for _ in 0..field.count {
                let way = Vec2::from_angle(random.range(0.0, std::f32::consts::TAU));
                let at = field.at + way * field.spread * random.range(0.0, 1.0).sqrt();
                let size = random.range(0.0, 1.0);
                let radius = field.radii.x + (field.radii.y - field.radii.x) * size * size;
                let centre = terrain.ground(at) + Vec3::Y * radius * 0.25;
                // None may stand in the way of work, or reach the open water under the surface.
                let clear = spots.iter().all(|spot| spot.at.xz().distance(at) > radius + 11.0);
                if clear && centre.y + radius < -sea.survey.least_depth {
                    solids.push(Solid::boulder(centre, radius));
                }
            }
        }
        Self { terrain, limit: sea.survey.limit, wrecks, solids, spots }
    }

    /// The way out of whatever a ball overlaps most, and how far.
    pub fn contact(&self, centre: Vec3, radius: f32, others: &[Solid]) -> Option<(Vec3, f32)> {
        let solids = self.solids.iter().chain(others).filter_map(|it| it.contact(centre, radius));
        solids.chain(self.terrain.contact(centre, radius)).max_by(|a, b| a.1.total_cmp(&b.1))
    }

    /// Nothing stands between `eye` and `point`.
    pub fn is_in_sight(&self, eye: Vec3, point: Vec3) -> bool {
        let (way, length) = (point - eye).normalize_and_length();
        let length = (length - SPOT_CLEARANCE).max(0.0);
        let mut steps = (1..=length as u32).map(|metres| eye + way * metres as f32);
        steps.all(|at| at.y > self.terrain.height(at.xz()))
            && self.solids.iter().all(|solid| solid.cast(eye, way, length).is_none())
    }

    /// The metres from `point` down to whatever is under it.
    pub fn clearance(&self, point: Vec3) -> f32 {
        let ground = point.y - self.terrain.height(point.xz());
        let under = self.solids.iter().filter(|solid| solid.is_near(point.xz(), 0.0));
        under.filter_map(|solid| solid.cast(point, Vec3::NEG_Y, ground)).fold(ground, f32::min)
    }
}
