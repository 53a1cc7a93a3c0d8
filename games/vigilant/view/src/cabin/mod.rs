//! The inside of the pressure hull, which is fixed to the submarine while the head turns.

mod fittings;
mod housings;
pub mod layout;
mod structure;

use std::sync::Arc;

use glam::{Affine3A, Quat, Vec3, vec3};
use layout::{ALARM_LAMP, COLD_LAMP, EJECT, GLASS, WARM_LAMP, at};
use vigilant_rules::vitals::Efforts;

use crate::render::{Draw, Light, Mesh, Scene, Sprite};
use crate::shape::{self, Builder, Paint, glowing, paint};

const WALL: Paint = paint(0x687868, 0.42, 0.3);
const FRAME: Paint = paint(0x4a565a, 0.36, 0.45);
const CASE: Paint = paint(0x343c40, 0.2, 0.4);
const BRASS: Paint = paint(0x8c6c34, 0.2, 0.95);
const STEEL: Paint = paint(0x74787a, 0.2, 0.9);
const RUBBER: Paint = paint(0x17181a, 0.0, 0.2);
const RED: Paint = paint(0xb02c20, 0.2, 0.5);
const YELLOW: Paint = paint(0xd0a020, 0.25, 0.4);

const WARM: Vec3 = vec3(1.0, 0.66, 0.34);
const COLD: Vec3 = vec3(0.5, 0.76, 1.0);
const THROTTLE: Vec3 = at(196.0, 716.0, 0.66);
const STICK: Vec3 = at(1036.0, 730.0, 0.64);

/// How the cabin is lit.
#[derive(Clone, Copy, Debug)]
pub struct Lighting {
    /// Of the two white lamps, from 0 to 1.
    pub lamps: f32,
    pub alarm: Vec3,
    pub porthole: Vec3,
}

impl Lighting {
    /// The colour that it gives to a white dial.
    pub fn on_dials(&self) -> Vec3 {
        (vec3(0.42, 0.4, 0.36) + vec3(0.56, 0.53, 0.47) * self.lamps + self.alarm * 0.3)
            .min(Vec3::ONE)
    }
}

pub struct Cabin {
    hull: Arc<Mesh>,
    /// Warm, cold, amber and red.
    bulbs: [Arc<Mesh>; 4],
    lever: Arc<Mesh>,
    handle: Arc<Mesh>,
}

impl Cabin {
    pub fn new() -> Self {
        let mut builder = Builder::new(0.045);
        // What is nearest the eye comes first, so that the walls behind it are never shaded.
        housings::build(&mut builder);
        fittings::build(&mut builder);
        structure::build(&mut builder);
        let bulb = |colour| {
            shape::mesh(|b| b.paint(glowing(colour, 1.0)).lump(vec3(0.024, 0.036, 0.024), 0.0, 0))
        };
        Self {
            hull: builder.finish_room(0.016, &[WARM_LAMP, COLD_LAMP, ALARM_LAMP], 0.045),
            bulbs: [0xffc070, 0xa8d8ff, 0xc08420, 0xb02018].map(bulb),
            lever: fittings::lever(),
            handle: fittings::handle(),
        }
    }

    /// `ejection` is how far the handle is pulled.
    pub fn draw(&self, scene: &mut Scene, lighting: Lighting, efforts: Efforts, ejection: f32) {
        let lights = [
            (WARM_LAMP, WARM * 2.6 * lighting.lamps),
            (COLD_LAMP, COLD * 2.0 * lighting.lamps),
            (ALARM_LAMP, lighting.alarm * 3.0),
        ];
        let alarm = if lighting.alarm.y > 0.3 * lighting.alarm.x { 2 } else { 3 };
        for (nth, (at, colour)) in lights.into_iter().enumerate() {
            scene.cabin_lights[nth] = Light { at, colour };
            let bulb = Draw::new(
                &self.bulbs[if nth == 2 { alarm } else { nth }],
                Affine3A::from_translation(at),
            );
            scene.cabin.push(bulb.glowing(colour.max_element() * 0.2));
            scene.sprites.push(Sprite::light(scene.camera.to_world(at * 0.85), 0.13, colour * 0.2));
        }
        scene.cabin_lights[3] =
            Light { at: vec3(0.0, 0.1, GLASS - 0.12), colour: lighting.porthole };

        let push = efforts.thrust * if efforts.boost { 0.6 } else { 0.4 };
        let stick = Quat::from_rotation_z(-0.35 * efforts.rudder)
            * Quat::from_rotation_x(-0.35 * efforts.vertical);
        for (turn, at) in [(Quat::from_rotation_x(push), THROTTLE), (stick, STICK)] {
            scene.cabin.push(Draw::new(&self.lever, Affine3A::from_rotation_translation(turn, at)));
        }
        let pulled = Affine3A::from_translation(vec3(0.0, -0.062, -0.07 * ejection));
        scene.cabin.push(Draw::new(&self.handle, EJECT.frame() * pulled));
        scene.cabin.push(Draw::new(&self.hull, Affine3A::IDENTITY));
    }
}
