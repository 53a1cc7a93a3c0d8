//! The meshes of the content's models.

use std::sync::Arc;

use glam::{Affine3A, Vec2, Vec3, Vec4, vec2, vec3};
use vigilant_rules::content::{Model, Paint, Part, Shape};

use super::Builder;
use crate::render::Mesh;

const RAIL_HEIGHT: f32 = 1.0;
const BULWARK: f32 = 0.35;
/// A hull's section, from the keel to the deck, as shares of its half beam and of its height.
const SECTION: [(f32, f32); 8] = [
    (0.0, 0.0),
    (0.3, 0.03),
    (0.6, 0.1),
    (0.82, 0.22),
    (0.94, 0.38),
    (0.99, 0.55),
    (1.0, 0.75),
    (1.0, 1.0),
];

/// `size` is roughly that of the model, and sets how finely it is cut and shaded.
pub fn of_model(model: &Model, size: f32) -> Arc<Mesh> {
    let mut builder = Builder::new(size / 40.0 + 0.2);
    for part in model.parts.iter() {
        for side in &[1.0, -1.0][..=usize::from(part.mirror)] {
            for (at, turn) in part.copies() {
                let mut place = Affine3A::from_scale(vec3(*side, 1.0, 1.0))
                    * Affine3A::from_rotation_translation(turn, at);
                // Letters read the same way on both sides.
                if let Shape::Letters { .. } = part.shape {
                    place *= Affine3A::from_scale(vec3(*side, 1.0, 1.0));
                }
                builder.within(place, |builder| add(builder, model, part));
            }
        }
    }
    builder.finish_shaded(size / 130.0 + 0.02)
}

fn add(builder: &mut Builder, model: &Model, part: &Part) {
    let paint = model.paints[&*part.paint];
    builder.paint(paint);
    match &part.shape {
        Shape::Box(size) => builder.slab(*size),
        Shape::Wedge([x, y, z, width, length]) => {
            builder.wedge(vec3(*x, *y, *z), vec2(*width, *length))
        }
        Shape::Cylinder(size) => builder.cylinder(size.x, size.y),
        Shape::Ball(radii) => builder.lump(*radii, 0.0, 0),
        Shape::Ring(radii) => builder.ring(radii.x, radii.y),
        Shape::Lathe(profile) => {
            let widest = profile.iter().fold(0.0, |widest, it| it.x.max(widest));
            builder.lathe(profile, builder.sides(widest));
        }
        Shape::Hull(sections) => {
            let [deck, bottom] = [&part.deck, &part.bottom]
                .map(|it| it.as_ref().map_or(paint, |it| model.paints[&**it]));
            hull(builder, sections, [bottom, paint, deck], part.waterline);
        }
        Shape::Pipe { radius, path } => builder.pipe(path, *radius),
        Shape::Rail(path) => rail(builder, path),
        Shape::Net(corners) => net(builder, corners),
        Shape::Letters { text, height } => builder.letters(text, *height),
    }
}

/// The section at a share of the way from stern to bow, with the corners between them eased.
fn section_at(sections: &[Vec4], share: f32) -> Vec4 {
    let (stern, bow) = (sections[0].x, sections[sections.len() - 1].x);
    let straight = |z: f32| {
        let pair = sections
            .windows(2)
            .find(|pair| z <= pair[1].x)
            .unwrap_or(&sections[sections.len() - 2..]);
        pair[0].lerp(pair[1], (z - pair[0].x) / (pair[1].x - pair[0].x))
    };
    let z = stern + (bow - stern) * share;
    let ease = (z - stern).min(bow - z).clamp(0.0, 1.2);
    (straight(z - ease) + straight(z) + straight(z + ease)) / 3.0
}

/// The half beam and height at `t`, from 0 at the keel to 1 at the deck, of a section.
fn plating(section: Vec4, t: f32) -> Vec2 {
    let pair = SECTION.windows(2).find(|pair| t <= pair[1].1).unwrap_or(&SECTION[6..]);
    let beam = egui::remap(t, pair[0].1..=pair[1].1, pair[0].0..=pair[1].0);
    vec2(section.y * beam, section.z + (section.w - section.z) * t)
}

fn hull(
    builder: &mut Builder,
    sections: &[Vec4],
    [bottom, side, deck]: [Paint; 3],
    waterline: f32,
) {
    const ROWS: usize = 7;
    let length = builder.cuts(sections[sections.len() - 1].x - sections[0].x).max(12);
    let section = |column: f32| section_at(sections, (column / length as f32).clamp(0.0, 1.0));
    let point =
        |column: f32, t: f32| plating(section(column), t.clamp(0.0, 1.0)).extend(section(column).x);
    // Two strakes, which meet at the waterline in a sharp line.
    let strake = |column: f32, upper: bool, row: usize| {
        let at = section(column);
        let (line, share) =
            (((waterline - at.z) / (at.w - at.z)).clamp(0.0, 1.0), row as f32 / ROWS as f32);
        if upper { line + (1.0 - line) * share } else { line * share * share.sqrt() }
    };
    for x in [1.0, -1.0] {
        builder.within(Affine3A::from_scale(vec3(x, 1.0, 1.0)), |builder| {
            for (upper, paint) in [(false, bottom), (true, side)] {
                builder.paint(paint).sheet([length, ROWS], |_, column, row| {
                    let (column, t) = (column as f32, strake(column as f32, upper, row));
                    let up = point(column, t + 0.04) - point(column, t - 0.04);
                    (point(column, t), up.cross(point(column + 0.5, t) - point(column - 0.5, t)))
                });
                for (column, way) in [(0.0, Vec3::NEG_Z), (length as f32, Vec3::Z)] {
                    builder.sheet([3, ROWS], |_, across, row| {
                        let edge = point(column, strake(column, upper, row));
                        (edge.with_x(edge.x * across as f32 / 3.0), way)
                    });
                }
            }
            let lip = [
                (0.0, 0.0, Vec3::X),
                (0.0, BULWARK, Vec3::X),
                (-0.14, BULWARK, Vec3::Y),
                (-0.14, 0.0, Vec3::NEG_X),
            ];
            for pair in lip.windows(2) {
                builder.sheet([length, 1], |_, column, row| {
                    (point(column as f32, 1.0) + vec3(pair[row].0, pair[row].1, 0.0), pair[1].2)
                });
            }
            builder.paint(deck).sheet([length, 4], |_, column, row| {
                let edge = point(column as f32, 1.0);
                (edge.with_x(edge.x * row as f32 / 4.0), Vec3::Y)
            });
        });
    }
}

fn rail(builder: &mut Builder, path: &[Vec3]) {
    for (height, radius) in [(RAIL_HEIGHT, 0.045), (RAIL_HEIGHT / 2.0, 0.03)] {
        builder.tube(&Vec::from_iter(path.iter().map(|at| *at + Vec3::Y * height)), radius, 4);
    }
    for pair in path.windows(2) {
        let posts = (pair[0].distance(pair[1]) / 1.4).ceil().clamp(1.0, 64.0);
        for foot in (0..=posts as u32).map(|nth| pair[0].lerp(pair[1], nth as f32 / posts)) {
            builder.tube(&[foot, foot + Vec3::Y * RAIL_HEIGHT], 0.04, 4);
        }
    }
}

fn net(builder: &mut Builder, corners: &[Vec3]) {
    const MESHES: usize = 14;
    let [a, b, c, d] = [0, 1, 2, 3].map(|nth| corners[nth]);
    let knot = |u: usize, v: usize| {
        let [u, v] = [u, v].map(|it| it as f32 / MESHES as f32);
        let sag = (u * (1.0 - u) + v * (1.0 - v)) * 0.3 * a.distance(c);
        let fold = (u * 17.0 + v * 5.0).sin() * 0.12 * sag.min(1.0);
        a.lerp(b, u).lerp(d.lerp(c, u), v) + vec3(fold, -sag, fold)
    };
    for line in 0..=MESHES {
        builder.tube(&Vec::from_iter((0..=MESHES).map(|nth| knot(line, nth))), 0.03, 3);
        builder.tube(&Vec::from_iter((0..=MESHES).map(|nth| knot(nth, line))), 0.03, 3);
    }
}
