//! All that shows through the porthole.

mod arm;
mod drift;
mod life;
mod locker;
mod seabed;

use std::collections::BTreeMap;
use std::sync::Arc;

pub use arm::Arm;
pub use drift::Drift;
use glam::{Affine3A, Quat, Vec3, vec3};
use locker::Lockers;
use seabed::Seabed;
use vigilant_rules::site::{Pose, Spot, Task};
use vigilant_rules::{Mooring, Sea};

use crate::render::{Draw, Light, Mesh, Scene, Sprite};
use crate::shape::{self, glowing, paint};

/// About the size of a vessel, and of a thing that the arm can lift.
const VESSEL: f32 = 40.0;
const THING: f32 = 1.0;
const BEACON_HEIGHT: f32 = 6.0;

/// The meshes of a site, which outlast a dive.
pub struct Outside {
    models: BTreeMap<String, Arc<Mesh>>,
    seabed: Seabed,
    pub lockers: Lockers,
    beacon: Arc<Mesh>,
    shoal: Arc<Mesh>,
    jellyfish: Arc<Mesh>,
}

fn affine(pose: Pose) -> Affine3A {
    Affine3A::from_rotation_translation(pose.rotation, pose.translation)
}

fn beacon() -> Arc<Mesh> {
    shape::mesh(|b| {
        b.paint(paint(0x6c6a62, 0.4, 0.0)).wedge(vec3(1.1, 0.9, 1.1), glam::vec2(0.7, 0.7));
        b.paint(paint(0x8a8474, 0.3, 0.2)).tube(&[Vec3::ZERO, Vec3::Y * BEACON_HEIGHT], 0.03, 4);
        b.at(Vec3::Y * (BEACON_HEIGHT - 0.65), |b| {
            b.paint(paint(0xe07818, 0.2, 0.4)).lump(vec3(0.4, 0.48, 0.4), 0.0, 0);
            b.paint(paint(0x30343a, 0.2, 0.4)).ring(0.4, 0.04);
        });
        b.at(Vec3::Y * BEACON_HEIGHT, |b| b.paint(glowing(0xffffff, 0.6)).cylinder(0.1, 0.3));
    })
}

impl Outside {
    pub fn new(sea: &Sea) -> Self {
        sea.site().terrain.bake(sea.survey.limit + sea.figures.sonar.range);
        let mission = &sea.mission;
        let vessels = mission.wrecks.iter().map(|it| &it.model).chain([&sea.survey.ship.model]);
        let things = mission
            .items
            .iter()
            .map(|it| &it.model)
            .chain(mission.finds.iter().map(|it| &it.model));
        let sized = things.map(|name| (name, THING)).chain(vessels.map(|name| (name, VESSEL)));
        let models =
            sized.map(|(name, size)| (name.to_string(), shape::of_model(sea.model(name), size)));
        Self {
            models: models.collect(),
            seabed: Seabed::default(),
            lockers: Lockers::new(),
            beacon: beacon(),
            shoal: life::shoal(),
            jellyfish: life::jellyfish(),
        }
    }

    /// What never moves, and what moves by itself.
    pub fn draw(&mut self, scene: &mut Scene, sea: &Sea, ship: Mooring) {
        let (site, camera) = (sea.site(), scene.camera);
        for (wreck, pose) in sea.mission.wrecks.iter().zip(&site.wrecks) {
            if camera.sees(pose.translation, VESSEL * 0.75) {
                scene.outside.push(Draw::new(&self.models[&*wreck.model], affine(*pose)));
            }
        }
        for spot in site.spots.iter().filter(|spot| camera.sees(spot.at, 3.0)) {
            if let Task::Inspect { find } = spot.task {
                self.thing(scene, &sea.mission.finds[usize::from(find)].model, spot);
            }
        }
        self.ship(scene, sea, ship);
        self.beacons(scene, sea);
        life::draw_shoals(scene, sea, &self.shoal);
        life::draw_jellyfish(scene, site, &self.jellyfish);
        self.seabed.draw(scene, sea);
    }

    pub fn thing(&self, scene: &mut Scene, model: &str, spot: &Spot) {
        let place = Affine3A::from_rotation_translation(spot.rotation, spot.at);
        scene.outside.push(Draw::new(&self.models[model], place));
    }

    fn ship(&self, scene: &mut Scene, sea: &Sea, mooring: Mooring) {
        let (name, time) = (&sea.survey.ship.model, scene.time);
        let mut pose = mooring.pose();
        pose.rotation *= Quat::from_rotation_z(0.015 * (time * 0.7).sin());
        pose.translation.y += 0.08 * (time * 0.9).sin();
        if scene.camera.sees(pose.translation, VESSEL * 0.75) {
            scene.outside.push(Draw::new(&self.models[&**name], affine(pose)));
        }
        // Each of its lights has a halo, which shows from further than its hull.
        let model = sea.model(name);
        for part in model.parts.iter().filter(|part| model.paints[&*part.paint].glow > 0.0) {
            let [_, colour @ ..] = model.paints[&*part.paint].colour.to_be_bytes();
            let colour = Vec3::from(colour.map(f32::from)) / 255.0;
            for (at, _) in part.copies() {
                for at in &[at, at.with_x(-at.x)][..=usize::from(part.mirror)] {
                    let at = pose.transform_point(*at);
                    let toward = (scene.camera.position - at).clamp_length_max(0.9);
                    let radius = 1.3 + 0.035 * at.distance(scene.camera.position);
                    scene.sprites.push(Sprite::light(at + toward, radius, colour * 0.8));
                }
            }
        }
    }

    /// Green and steady on the safe route; red, in double flashes, on the deep one.
    fn beacons(&self, scene: &mut Scene, sea: &Sea) {
        let (routes, camera) = (&sea.survey.routes, scene.camera);
        let steady = 0.85 + 0.15 * (scene.time * 2.0).sin();
        let flashing =
            0.45 + 0.55 * ((scene.time * 9.0).sin().max(0.0) * (scene.time * 2.25).sin().max(0.0));
        let kinds = [
            (&routes.safe, vec3(0.25, 1.0, 0.55) * steady),
            (&routes.deep, vec3(1.3, 0.25, 0.15) * flashing),
        ];
        let mut nearest = f32::MAX;
        for (at, colour) in
            kinds.iter().flat_map(|(route, colour)| route.iter().map(move |at| (at, *colour)))
        {
            let foot = sea.site().terrain.ground(*at);
            let (top, distance) = (foot + Vec3::Y * BEACON_HEIGHT, foot.distance(camera.position));
            if camera.sees(top, 20.0) {
                scene.outside.push(Draw::new(&self.beacon, Affine3A::from_translation(foot)));
                let toward = (camera.position - top).clamp_length_max(0.5);
                scene.sprites.push(Sprite::light(top + toward, 1.2 + 0.035 * distance, colour));
            }
            if distance < nearest {
                (nearest, scene.glares[1]) = (distance, Light { at: top, colour: colour * 1.2 });
            }
        }
    }
}
