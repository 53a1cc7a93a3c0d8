//! Where everything is in the cabin. Places are given as they show to a pilot who looks straight
//! ahead at 1280 by 720, with their distance from the eye.

use egui::{Pos2, Vec2, pos2, vec2};
use glam::{Affine3A, Quat, Vec3, vec3};

pub const DESIGN: Vec2 = vec2(1280.0, 720.0);
pub const FOCAL: f32 = 600.0;
/// Above the middle, to leave room for the console.
pub const CENTRE: Pos2 = pos2(640.0, 312.0);
pub const PORTHOLE_DEGREES: f32 = 22.5;
/// From the eye to the inner face of the glass.
pub const GLASS: f32 = 1.0;

/// The point aboard that shows at `x` and `y`, `ahead` metres ahead.
pub const fn at(x: f32, y: f32, ahead: f32) -> Vec3 {
    vec3((x - CENTRE.x) * ahead / FOCAL, (CENTRE.y - y) * ahead / FOCAL, ahead)
}

/// A flat face. Its own units are the design's pixels, from its middle.
#[derive(Clone, Copy, Debug)]
pub struct Face {
    pub centre: Vec3,
    pub size: Vec2,
    /// In degrees: turned to face the pilot from starboard, and leaning back.
    turn: [f32; 2],
}

impl Face {
    const fn new([x, y, ahead]: [f32; 3], size: [f32; 2], turn: [f32; 2]) -> Self {
        Self { centre: at(x, y, ahead), size: vec2(size[0], size[1]), turn }
    }

    /// The metres in one of its units.
    pub fn unit(&self) -> f32 {
        self.centre.z / FOCAL
    }

    /// Its frame in metres: across, up, and away from the pilot.
    pub fn frame(&self) -> Affine3A {
        let [turn, lean] = self.turn.map(f32::to_radians);
        let rotation = Quat::from_rotation_y(turn) * Quat::from_rotation_x(lean);
        Affine3A::from_rotation_translation(rotation, self.centre)
    }

    pub fn metres(&self) -> glam::Vec2 {
        glam::vec2(self.size.x, self.size.y) * self.unit()
    }
}

pub const OXYGEN: Face = Face::new([124.0, 214.0, 0.72], [168.0; 2], [-4.0, 0.0]);
pub const BATTERY: Face = Face::new([124.0, 440.0, 0.72], [168.0; 2], [-4.0, 0.0]);
pub const DEPTH: Face = Face::new([296.0, 126.0, 0.77], [138.0; 2], [-4.0, -2.0]);
pub const HULL: Face = Face::new([296.0, 520.0, 0.77], [122.0; 2], [-4.0, 2.0]);
/// In the order of the gauges.
pub const DIALS: [Face; 4] = [OXYGEN, BATTERY, HULL, DEPTH];
/// The exact figures under the two large dials.
pub const OXYGEN_PLATE: Face = Face::new([124.0, 325.0, 0.715], [176.0, 22.0], [-4.0, 0.0]);
pub const BATTERY_PLATE: Face = Face::new([124.0, 551.0, 0.715], [176.0, 22.0], [-4.0, 0.0]);
pub const SONAR: Face = Face::new([1106.0, 306.0, 0.7], [276.0, 318.0], [4.0, 0.0]);
pub const COMPASS: Face = Face::new([640.0, 33.0, 0.84], [400.0, 46.0], [0.0, -4.0]);
pub const MOTION: Face = Face::new([396.0, 655.0, 0.7], [176.0, 84.0], [0.0, 5.0]);
pub const RETURN: Face = Face::new([640.0, 655.0, 0.7], [264.0, 84.0], [0.0, 5.0]);
pub const BASKET: Face = Face::new([884.0, 655.0, 0.7], [176.0, 84.0], [0.0, 5.0]);
pub const EJECT: Face = Face::new([1138.0, 560.0, 0.7], [170.0, 26.0], [4.0, 3.0]);
pub const PORTHOLE: Face = Face::new([CENTRE.x, CENTRE.y, GLASS], [497.0; 2], [0.0; 2]);

pub const WARM_LAMP: Vec3 = at(92.0, 52.0, 0.6);
pub const COLD_LAMP: Vec3 = at(1180.0, 58.0, 0.6);
pub const ALARM_LAMP: Vec3 = at(960.0, 70.0, 0.74);
