//! What drifts in the water: marine snow, silt, bubbles and the cutter's sparks.

use glam::{Vec3, vec3, vec4};
use quintette_sim::Random;

use crate::render::{Scene, Sprite};

const FLAKES: usize = 900;
/// The snow is one cube of this size, repeated for ever.
const CUBE: f32 = 15.0;
const MOST_PUFFS: usize = 260;
/// Nothing drifts into the cabin.
const HULL: f32 = 1.5;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Silt,
    Bubble,
    Spark,
}

struct Puff {
    kind: Kind,
    at: Vec3,
    velocity: Vec3,
    radius: f32,
    age: f32,
    life: f32,
}

pub struct Drift {
    flakes: Vec<(Vec3, f32)>,
    puffs: Vec<Puff>,
    random: Random,
}

fn anywhere(random: &mut Random) -> Vec3 {
    Vec3::from([(); 3].map(|_| random.range(-1.0, 1.0)))
}

impl Drift {
    pub fn new() -> Self {
        let mut random = Random::new(12);
        let flakes =
            (0..FLAKES).map(|_| (anywhere(&mut random) * CUBE / 2.0, random.range(0.0, 1.0)));
        Self { flakes: flakes.collect(), puffs: Vec::new(), random }
    }

    /// A fraction of a puff comes by chance.
    fn add(&mut self, count: f32, mut make: impl FnMut(&mut Random) -> Puff) {
        for _ in 0..(count + self.random.range(0.0, 1.0)) as usize {
            if self.puffs.len() < MOST_PUFFS {
                self.puffs.push(make(&mut self.random));
            }
        }
    }

    pub fn silt(&mut self, at: Vec3, count: f32) {
        self.add(count, |random| Puff {
            kind: Kind::Silt,
            at: at + anywhere(random) * vec3(1.8, 0.3, 1.8),
            velocity: anywhere(random) * 0.5 + Vec3::Y * 0.55,
            radius: random.range(0.5, 1.0),
            age: 0.0,
            life: random.range(3.0, 6.0),
        });
    }

    pub fn bubbles(&mut self, at: Vec3, spread: f32, count: f32) {
        self.add(count, |random| Puff {
            kind: Kind::Bubble,
            at: at + anywhere(random) * spread,
            velocity: anywhere(random) * 0.3 + Vec3::Y * 0.5,
            radius: random.range(0.012, 0.05),
            age: 0.0,
            life: random.range(1.5, 3.5),
        });
    }

    pub fn sparks(&mut self, at: Vec3, way: Vec3, count: f32) {
        self.add(count, |random| Puff {
            kind: Kind::Spark,
            at,
            velocity: (anywhere(random) + way * 0.7) * 3.6,
            radius: random.range(0.04, 0.1),
            age: 0.0,
            life: random.range(0.3, 1.1),
        });
    }

    pub fn advance(&mut self, dt: f32) {
        self.puffs.retain_mut(|puff| {
            let (drag, rise) = match puff.kind {
                Kind::Silt => (0.5, 0.0),
                Kind::Bubble => (1.5, 1.0),
                Kind::Spark => (2.5, -0.9),
            };
            puff.velocity = puff.velocity.lerp(Vec3::Y * rise, (drag * dt).min(1.0));
            puff.at += puff.velocity * dt;
            puff.age += dt;
            puff.age < puff.life && puff.at.y < 0.0
        });
    }

    pub fn draw(&self, scene: &mut Scene) {
        let (camera, time) = (scene.camera, scene.time);
        // The cube stands ahead of the hull, where it is looked into.
        let centre = camera.to_world(Vec3::Z * (CUBE / 2.0));
        for (home, size) in &self.flakes {
            let sway = (time * 0.4 + size * 40.0).sin() * 0.08;
            let moved =
                *home + vec3(0.05 * time + sway, -(0.02 + 0.05 * size) * time, sway) - centre;
            let offset = moved - (moved / CUBE).round() * CUBE;
            let (at, edge) = (centre + offset, 1.0 - 2.0 * offset.abs().max_element() / CUBE);
            if at.y < 0.0 && at.distance(camera.position) > HULL && camera.sees(at, 0.1) {
                let colour = vec4(1.0, 1.05, 1.0, 0.75 * (edge * 6.0).min(1.0));
                scene.sprites.push(Sprite::speck(at, 0.008 + 0.02 * size * size, colour));
            }
        }
        for puff in &self.puffs {
            let left = 1.0 - puff.age / puff.life;
            let clear = (camera.to_cabin(puff.at).z - HULL).clamp(0.0, 1.0);
            scene.sprites.extend((clear > 0.0).then(|| match puff.kind {
                Kind::Silt => {
                    let opacity = 0.3 * left * clear * (puff.age * 2.0).min(1.0);
                    Sprite::speck(
                        puff.at,
                        puff.radius + 0.3 * puff.age,
                        vec4(0.3, 0.27, 0.2, opacity),
                    )
                }
                Kind::Bubble => Sprite::bubble(puff.at, puff.radius, clear * (left * 3.0).min(0.9)),
                Kind::Spark => Sprite::light(
                    puff.at,
                    puff.radius,
                    vec3(1.6, 0.3 + left, 0.6 * left * left) * left,
                ),
            }));
        }
    }
}
