//! The seabed's meshes, made a square at a time as the submarine comes near.

use std::collections::BTreeMap;
use std::sync::Arc;

use glam::{Affine3A, Vec2, Vec3, Vec3Swizzles, vec2, vec3};
use quintette_sim::Random;
use vigilant_rules::Sea;
use vigilant_rules::site::{Site, Solid, fractal};

use super::life;
use crate::render::{Draw, Mesh, Scene};
use crate::shape::Builder;

/// In metres, which is also its cells along each side.
const SIDE: usize = 16;
const SAND: u32 = 0xa89c80;

struct Square {
    mesh: Arc<Mesh>,
    centre: Vec3,
    radius: f32,
}

#[derive(Default)]
pub struct Seabed {
    squares: BTreeMap<[i32; 2], Square>,
}

fn middle(key: [i32; 2]) -> Vec2 {
    (Vec2::from(key.map(|it| it as f32)) + 0.5) * SIDE as f32
}

impl Seabed {
    pub fn draw(&mut self, scene: &mut Scene, sea: &Sea) {
        let (camera, site) = (scene.camera, sea.site());
        let (here, reach) = (camera.position.xz(), Scene::SIGHT + SIDE as f32);
        self.squares.retain(|key, _| middle(*key).distance(here) < reach + 40.0);
        let [first, last] = [here - reach, here + reach].map(|it| (it / SIDE as f32).floor());
        let keys = (first.y as i32..=last.y as i32)
            .flat_map(|z| (first.x as i32..=last.x as i32).map(move |x| [x, z]));
        let (mut shown, mut spare) = (Vec::new(), true);
        for key in keys.filter(|key| middle(*key).distance(here) < reach) {
            let needed = self.squares.contains_key(&key)
                || camera.sees(site.terrain.ground(middle(key)), 1.5 * SIDE as f32);
            // One that is out of sight is made in passing, so that a turn finds it ready.
            if !needed && !std::mem::take(&mut spare) {
                continue;
            }
            let square = self.squares.entry(key).or_insert_with(|| Square::new(site, key));
            if camera.sees(square.centre, square.radius) {
                shown.push((
                    square.centre.distance(camera.position),
                    Draw::new(&square.mesh, Affine3A::IDENTITY),
                ));
            }
        }
        // The nearest first, so that what they hide is never shaded.
        shown.sort_by(|a, b| a.0.total_cmp(&b.0));
        scene.outside.extend(shown.into_iter().map(|(_, draw)| draw));
    }
}

/// The seabed at `at`, broken up where it is steep, by less than the hull's radius.
fn surface(site: &Site, at: Vec2) -> Vec3 {
    let (ground, slope) = (site.terrain.ground(at), site.terrain.slope(at));
    let steep = ((slope.length() - 0.45) * 1.5).clamp(0.0, 1.0);
    let ledges = fractal(vec2((at.x + at.y) * 0.16, ground.y * 0.45), 2, 5);
    let out = vec3(-slope.x, 1.0, -slope.y).normalize();
    ground + out * (0.6 * steep * ledges + 0.1 * fractal(at * 0.4, 1, 9))
}

impl Square {
    fn new(site: &Site, key: [i32; 2]) -> Self {
        const WIDE: usize = SIDE + 3;
        let (middle, half) = (middle(key), SIDE as f32 / 2.0);
        let near =
            Vec::from_iter(site.solids.iter().filter(|solid| solid.is_near(middle, SIDE as f32)));
        // With a border, for the normals at the edges.
        let points = Vec::from_iter((0..WIDE * WIDE).map(|index| {
            surface(site, middle - half - 1.0 + vec2((index % WIDE) as f32, (index / WIDE) as f32))
        }));
        let mut builder = Builder::new(3.0);
        let lush = life::lushness(points[points.len() / 2].y);
        builder.seabed(SAND, 0.0, lush).sheet([SIDE, SIDE], |builder, column, row| {
            let index = (row + 1) * WIDE + column + 1;
            let [at, west, east, south, north] =
                [index, index - 1, index + 1, index - WIDE, index + WIDE].map(|it| points[it]);
            let normal = (north - south).cross(east - west).normalize_or(Vec3::Y);
            let hollow = ((west + east + south + north) / 4.0 - at).dot(normal);
            builder
                .seabed(SAND, 0.0, life::lushness(at.y))
                .shaded(openness(&near, at) * (0.92 - hollow * 1.1).clamp(0.45, 1.0));
            (at, normal)
        });
        let mut random = Random::new(((key[0] as u64) << 20) ^ key[1] as u64);
        for boulder in near.iter().filter(|it| it.is_boulder()) {
            let at = boulder.pose.translation;
            if (at.xz() - middle).abs().max_element() <= half {
                builder.seabed(SAND, 0.85, lush).shaded(0.9);
                builder.at(at, |it| it.lump(Vec3::splat(boulder.radius), 0.3, random.below(999)));
            }
        }
        life::strew(&mut builder, site, &near, middle, half, &mut random);

        let mesh = builder.finish();
        let places = || mesh.vertices.iter().map(|vertex| Vec3::from(vertex.position));
        let (low, high) =
            places().fold((Vec3::MAX, Vec3::MIN), |(low, high), at| (low.min(at), high.max(at)));
        Self { centre: (low + high) / 2.0, radius: low.distance(high) / 2.0, mesh }
    }
}

/// Less than 1 in the lee of a wreck or a boulder.
fn openness(near: &[&Solid], at: Vec3) -> f32 {
    const REACH: f32 = 2.5;
    let depths = near.iter().filter_map(|solid| Some(solid.contact(at + Vec3::Y * 0.5, REACH)?.1));
    1.0 - 0.7 * (depths.fold(0.0, f32::max) / REACH).min(1.0)
}
