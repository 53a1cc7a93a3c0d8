//! Boxes, and everything that is round.

use std::f32::consts::{PI, TAU};

use glam::{Quat, Vec2, Vec3, vec2, vec3};
use vigilant_rules::site::fractal;

use super::Builder;

/// A profile that bends more than this has an edge there.
const CREASE_COSINE: f32 = 0.8;

/// Each face's outward normal, and two ways across it.
fn faces() -> impl Iterator<Item = [Vec3; 3]> {
    let axes = |nth: usize| [0, 1, 2].map(|step| Vec3::AXES[(nth + step) % 3]);
    (0..6)
        .map(move |nth| (axes(nth), nth))
        .map(|([out, u, v], nth)| [if nth < 3 { out } else { -out }, u, v])
}

impl Builder {
    /// A box whose top is `top` wide and long.
    pub fn wedge(&mut self, size: Vec3, top: Vec2) {
        let place = |unit: Vec3| {
            let plan = vec2(size.x, size.z).lerp(top, unit.y / 2.0 + 0.5);
            unit * vec3(plan.x, size.y, plan.y) / 2.0
        };
        for [out, u, v] in faces() {
            let cuts = [u, v].map(|way| self.cuts(size.dot(way)));
            let normal = (place(out + u) - place(out - u)).cross(place(out + v) - place(out - v));
            let normal = normal * normal.dot(out).signum();
            self.sheet(cuts, |_, column, row| {
                let [x, y] = [(column, cuts[0]), (row, cuts[1])]
                    .map(|(at, of)| 2.0 * at as f32 / of as f32 - 1.0);
                (place(out + u * x + v * y), normal)
            });
        }
    }

    pub fn slab(&mut self, size: impl Into<Vec3>) {
        let size = size.into();
        self.wedge(size, vec2(size.x, size.z));
    }

    /// A box with rounded edges, on which the paint wears.
    pub fn block(&mut self, size: impl Into<Vec3>, bevel: f32) {
        let size = size.into();
        let inner = (size / 2.0 - bevel).max(Vec3::ZERO);
        for [out, u, v] in faces() {
            // A line of vertices just inside each edge keeps the wear to it.
            let stops = [u, v].map(|way| {
                let (half, cuts) = (inner.dot(way), self.cuts(size.dot(way)));
                let flat = (0..=cuts).map(|nth| half * (2.0 * nth as f32 / cuts as f32 - 1.0));
                Vec::from_iter([-half - bevel].into_iter().chain(flat).chain([half + bevel]))
            });
            self.sheet([stops[0].len() - 1, stops[1].len() - 1], |builder, column, row| {
                let square = out * (inner + bevel) + u * stops[0][column] + v * stops[1][row];
                let core = square.clamp(-inner, inner);
                let normal = (square - core).normalize_or(out);
                builder.brush.normal[3] = if normal.dot(out) < 0.95 { 127 } else { 0 };
                (core + normal * bevel, normal)
            });
        }
        self.brush.normal[3] = 0;
    }

    /// A profile of radii and heights, turned about the upright. Going up, it faces outwards.
    pub fn lathe(&mut self, profile: &[Vec2], sides: usize) {
        let out = |pair: &[Vec2]| -(pair[1] - pair[0]).perp().normalize_or_zero();
        let normals = Vec::from_iter(profile.windows(2).map(out));
        let round = Vec::from_iter(
            (0..=sides).map(|nth| Vec2::from_angle(TAU * nth as f32 / sides as f32)),
        );
        for (nth, pair) in profile.windows(2).enumerate() {
            let shared = |other: Option<&Vec2>| {
                let other = other.filter(|other| other.dot(normals[nth]) > CREASE_COSINE);
                normals[nth] + other.copied().unwrap_or_default()
            };
            let ends = [shared(normals.get(nth.wrapping_sub(1))), shared(normals.get(nth + 1))];
            let rows = self.cuts(pair[0].distance(pair[1]));
            self.sheet([sides, rows], |_, side, row| {
                let share = row as f32 / rows as f32;
                let turned = |it: Vec2| vec3(round[side].x * it.x, it.y, round[side].y * it.x);
                (turned(pair[0].lerp(pair[1], share)), turned(ends[0].lerp(ends[1], share)))
            });
        }
    }

    /// The sides that make a circle of `radius` look round.
    pub fn sides(&self, radius: f32) -> usize {
        (22.0 * (radius / self.grain.min(1.0)).sqrt()).clamp(6.0, 28.0) as usize
    }

    pub fn cylinder(&mut self, radius: f32, height: f32) {
        let half = height / 2.0;
        let profile = [(0.0, -half), (radius, -half), (radius, half), (0.0, half)];
        self.lathe(&profile.map(Vec2::from), self.sides(radius));
    }

    /// A ball whose surface is pushed in and out by up to `rough` of its size.
    pub fn lump(&mut self, radii: Vec3, rough: f32, seed: u32) {
        let sides = self.sides(radii.max_element());
        let point = |column: f32, row: f32| {
            let (around, down) = (TAU * column / sides as f32, PI * row / (sides / 2) as f32);
            let way = vec3(down.sin() * around.cos(), down.cos(), down.sin() * around.sin());
            let noise = fractal(vec2(way.x + 0.7 * way.y, way.z - 0.6 * way.y) * 1.3, 2, seed);
            (way * radii * (1.0 + rough * noise), way)
        };
        self.sheet([sides, sides / 2], |_, column, row| {
            let (column, row) = (column as f32, row as f32);
            let (at, way) = point(column, row);
            if rough == 0.0 {
                return (at, way / radii);
            }
            let normal = (point(column + 0.4, row).0 - at).cross(point(column, row + 0.4).0 - at);
            (at, normal.normalize_or(way) * normal.dot(way).signum())
        });
    }

    pub fn ball(&mut self, radius: f32) {
        self.lump(Vec3::splat(radius), 0.0, 0);
    }

    /// Lying flat.
    pub fn ring(&mut self, radius: f32, rod: f32) {
        let cuts = [self.sides(radius).max(self.cuts(TAU * radius)), self.sides(rod).min(8)];
        self.sheet(cuts, |_, column, row| {
            let [around, over] = [(column, cuts[0]), (row, cuts[1])]
                .map(|(at, of)| Vec2::from_angle(TAU * at as f32 / of as f32));
            let out = vec3(around.x, 0.0, around.y);
            let normal = out * over.x + Vec3::Y * over.y;
            (out * radius + normal * rod, normal)
        });
    }

    /// Through `path`, with mitred corners and open ends.
    pub fn tube(&mut self, path: &[Vec3], radius: f32, sides: usize) {
        let (mut rings, mut across) = (Vec::new(), None::<(Vec3, Vec3)>);
        for (nth, at) in path.iter().enumerate() {
            let (before, after) = (path[nth.saturating_sub(1)], *path.get(nth + 1).unwrap_or(at));
            let way = ((*at - before).normalize_or_zero() + (after - *at).normalize_or_zero())
                .normalize_or(Vec3::Y);
            let side = across.map_or(way.any_orthonormal_vector(), |(side, was)| {
                Quat::from_rotation_arc(was, way) * side
            });
            // Straight runs are cut up too, though less finely than a wall.
            let cuts = if nth == 0 { 1 } else { self.cuts(at.distance(before) / 2.0) };
            let (last_side, last_way) = across.replace((side, way)).unwrap_or((side, way));
            rings.extend((1..=cuts).map(|cut| cut as f32 / cuts as f32).map(|share| {
                let side = last_side.lerp(side, share).normalize_or(side);
                (
                    before.lerp(*at, share),
                    side,
                    last_way.lerp(way, share).cross(side).normalize_or_zero(),
                )
            }));
        }
        self.sheet([sides, rings.len() - 1], |_, column, row| {
            let ((at, side, up), turn) =
                (rings[row], Vec2::from_angle(TAU * column as f32 / sides as f32));
            let normal = side * turn.x + up * turn.y;
            (at + normal * radius, normal)
        });
    }

    /// Through `path`, with rounded corners.
    pub fn pipe(&mut self, path: &[Vec3], radius: f32) {
        let mut rounded = vec![path[0]];
        for corner in path.windows(3) {
            let toward =
                |end: Vec3| corner[1] + ((end - corner[1]) / 2.05).clamp_length_max(radius * 3.0);
            let (from, to) = (toward(corner[0]), toward(corner[2]));
            rounded.extend(
                [0.0, 0.35, 0.65, 1.0]
                    .map(|t| from.lerp(corner[1], t).lerp(corner[1].lerp(to, t), t)),
            );
        }
        rounded.push(path[path.len() - 1]);
        self.tube(&rounded, radius, self.sides(radius).min(10));
    }
}
