//! The places at which there is something to do.

use glam::{Quat, Vec3};
use parry3d::math::Pose;

use super::Terrain;
use crate::content::{Lies, Sea};

/// From the seabed to the middle of a thing that lies on it.
const LYING: f32 = 0.45;

/// Wrecks, clues, finds and items go by their places in the mission's lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Examine {
        wreck: u8,
        clue: u8,
    },
    Inspect {
        find: u8,
    },
    Cut {
        wreck: u8,
    },
    /// From the locker of a wreck, or from the seabed.
    Recover {
        item: u8,
        wreck: Option<u8>,
    },
}

impl Task {
    pub fn wreck(self) -> Option<u8> {
        match self {
            Self::Examine { wreck, .. } | Self::Cut { wreck } => Some(wreck),
            Self::Recover { wreck, .. } => wreck,
            Self::Inspect { .. } => None,
        }
    }

    pub fn needs_tool(self) -> bool {
        matches!(self, Self::Cut { .. } | Self::Recover { .. })
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Spot {
    pub task: Task,
    pub at: Vec3,
    /// Of the locker or the thing that is there.
    pub rotation: Quat,
    /// The side from which it is best seen, and the only one from which a tool reaches it.
    pub facing: Vec3,
    /// From how far it can be examined; tools have a range of their own.
    pub range: Option<f32>,
}

impl Spot {
    /// Something that lies at `ground`.
    pub(crate) fn lying(task: Task, ground: Vec3, heading: f32, range: Option<f32>) -> Self {
        let (at, rotation) = (ground + Vec3::Y * LYING, Quat::from_rotation_y(heading));
        Self { task, at, rotation, facing: Vec3::Y, range }
    }
}

pub(super) fn place(sea: &Sea, terrain: &Terrain, wrecks: &[Pose]) -> Vec<Spot> {
    let (mission, mut spots, mut shelved) = (&sea.mission, Vec::new(), Vec::new());
    for ((wreck, pose), index) in mission.wrecks.iter().zip(wrecks).zip(0..) {
        spots.extend(wreck.clues.iter().zip(0..).map(|(clue, nth)| Spot {
            task: Task::Examine { wreck: index, clue: nth },
            at: pose.transform_point(clue.at),
            rotation: pose.rotation,
            facing: pose.rotation * clue.facing,
            range: Some(clue.range),
        }));
        let rotation = pose.rotation * Quat::from_rotation_y(wreck.locker.bearing.to_radians());
        let door = Spot {
            task: Task::Cut { wreck: index },
            at: pose.transform_point(wreck.locker.at),
            rotation,
            facing: rotation * Vec3::Z,
            range: None,
        };
        spots.push(door);
        let inside = mission.items.iter().zip(0..).filter(|(item, _)| item.is_in(wreck));
        shelved.extend(inside.zip([0.0, 0.95, -0.95]).map(|((_, item), across)| Spot {
            task: Task::Recover { item, wreck: Some(index) },
            at: door.at + rotation * Vec3::new(across, -0.3, -0.5),
            ..door
        }));
    }
    spots.extend(mission.finds.iter().zip(0..).map(|(it, find)| {
        let ground = terrain.ground(it.at);
        Spot::lying(Task::Inspect { find }, ground, it.heading.to_radians(), Some(it.range))
    }));
    spots.extend(mission.items.iter().zip(0..).filter_map(|(it, item)| {
        let Lies::Seabed(at) = it.lies else { return None };
        Some(Spot::lying(Task::Recover { item, wreck: None }, terrain.ground(at), at.x, None))
    }));
    // Last, or a gap in the ids of the marks would tell which locker is full.
    spots.extend(shelved);
    spots
}
