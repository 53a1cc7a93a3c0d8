//! The ground: large dark blocks, and what lies flat on them in each scenery.

use egui::{Pos2, Rect, Vec2, pos2, vec2};
use quintette_shell::art::{Drawing, rgb, rgba, shade};
use quintette_sim::Random;
use rescue_rules::content::Scenery;

use super::anywhere_in;
use super::palette::{CREAM, FESTIVE, FOAM, ROOF, SHADOW, WOOD};

const BLOCK: f32 = 150.0;

pub fn lay(drawing: &mut Drawing, world: Rect, scenery: Scenery) {
    let base = if scenery == Scenery::Relief { rgb(0x26494b) } else { rgb(0x1c4c53) };
    drawing.rect(world.expand(4.0), 0.0, shade(base, -0.24));
    for row in 0..(world.height() / BLOCK).ceil() as u32 {
        for column in 0..(world.width() / BLOCK).ceil() as u32 {
            let block =
                Rect::from_min_size(pos2(column as f32, row as f32) * BLOCK, Vec2::splat(BLOCK));
            let tone = if (row + column).is_multiple_of(2) {
                shade(base, 0.025)
            } else {
                shade(base, -0.04)
            };
            drawing.rect(block.shrink(1.5), 7.0, tone);
        }
    }
}

/// Strews the scenery's small things over `world`, none of them on the boxes to `avoid`.
pub fn strew(
    drawing: &mut Drawing,
    world: Rect,
    scenery: Scenery,
    avoid: &[Rect],
    random: &mut Random,
) {
    let props: &[(f32, Prop)] = match scenery {
        Scenery::Streets => {
            &[(3.0, moss), (16.0, tuft), (7.0, flowers), (5.0, pebbles), (1.0, drain)]
        }
        Scenery::Flood => {
            &[(4.0, current), (24.0, wavelet), (5.0, lily), (2.5, plank), (0.8, lifebuoy)]
        }
        Scenery::Relief => {
            &[(4.0, dirt), (4.0, crack), (7.0, tuft), (14.0, pebbles), (1.5, plank), (1.0, tracks)]
        }
    };
    for (density, prop) in props {
        for _ in 0..(density * world.area() / 1e5) as u32 {
            let at = anywhere_in(world, random);
            if !avoid.iter().any(|rect| rect.expand(18.0).contains(at)) {
                prop(drawing, at, random);
            }
        }
    }
}

/// A landing mark for helicopters, on the most open ground that `taken` leaves.
pub fn helipad(drawing: &mut Drawing, world: Rect, taken: &[Rect], random: &mut Random) {
    let room =
        |at: &Pos2| taken.iter().map(|rect| rect.distance_to_pos(*at)).fold(f32::MAX, f32::min);
    let spots = (0..1500).map(|_| anywhere_in(world.shrink(80.0), random));
    let Some(at) = spots.max_by(|a, b| room(a).total_cmp(&room(b))).filter(|at| room(at) > 60.0)
    else {
        return;
    };
    let paint = CREAM.gamma_multiply(0.5);
    drawing.circle(at, 52.0, rgb(0x3a5558));
    drawing.ring(at, (44.0, 44.0), 4.0, paint);
    let half =
        [(-17.0, -21.0), (-10.0, -21.0), (-10.0, -3.5), (10.0, -3.5), (10.0, -21.0), (17.0, -21.0)]
            .map(Vec2::from);
    drawing.polygon(
        half.into_iter().chain(half.map(|corner| -corner)).map(|corner| at + corner),
        paint,
    );
}

/// The paving round an obstacle, or the foam that the flood leaves there.
pub fn apron(drawing: &mut Drawing, rect: Rect, scenery: Scenery) {
    if scenery == Scenery::Flood {
        drawing.outline(rect.expand(13.0), 18.0, 2.0, FOAM.gamma_multiply(0.2));
        drawing.rect(rect.expand(6.0), 11.0, FOAM.gamma_multiply(0.42));
        return;
    }
    let stone = if scenery == Scenery::Relief { rgb(0x4b6460) } else { rgb(0x3d6c72) };
    drawing.rect(rect.expand(13.0).translate(vec2(0.0, 2.0)), 11.0, shade(stone, -0.45));
    drawing.rect(rect.expand(13.0), 11.0, stone);
    let joint = shade(stone, -0.2);
    for x in (rect.left() as i32..=rect.right() as i32).step_by(22).map(|x| x as f32) {
        drawing.line([(x, rect.top() - 12.0), (x, rect.bottom() + 12.0)], 1.0, joint);
    }
    for y in (rect.top() as i32..=rect.bottom() as i32).step_by(22).map(|y| y as f32) {
        drawing.line([(rect.left() - 12.0, y), (rect.right() + 12.0, y)], 1.0, joint);
    }
}

/// Drawn so many times in each 100,000 square pixels.
type Prop = fn(&mut Drawing, Pos2, &mut Random);

/// A rounded, uneven outline about `radii` across.
pub(super) fn blob(centre: Pos2, radii: Vec2, random: &mut Random) -> Vec<Pos2> {
    let phases = [2.0, 3.0, 5.0].map(|waves: f32| (waves, random.range(0.0, 6.3)));
    let point = |step: u32| {
        let angle = step as f32 * std::f32::consts::TAU / 56.0;
        let swell: f32 =
            phases.iter().map(|(waves, phase)| 0.3 / waves * (angle * waves + phase).sin()).sum();
        centre + radii * Vec2::angled(angle) * (1.0 + swell)
    };
    (0..=56).map(point).collect()
}

fn patch(drawing: &mut Drawing, at: Pos2, colour: egui::Color32, random: &mut Random) {
    let radii = vec2(random.range(40.0, 90.0), random.range(25.0, 50.0));
    drawing.polygon(blob(at, radii, random), colour);
}

fn moss(drawing: &mut Drawing, at: Pos2, random: &mut Random) {
    patch(drawing, at, rgba(0x3d9c6b, 22), random);
}

fn dirt(drawing: &mut Drawing, at: Pos2, random: &mut Random) {
    patch(drawing, at, rgba(0x9a8464, 30), random);
}

fn current(drawing: &mut Drawing, at: Pos2, random: &mut Random) {
    let colour = *random.pick(&[rgba(0x6fd0f0, 20), rgba(0x0b3a5c, 36)]);
    patch(drawing, at, colour, random);
}

fn tuft(drawing: &mut Drawing, at: Pos2, random: &mut Random) {
    let (green, size) = (shade(rgb(0x33846a), random.range(-0.2, 0.08)), random.range(0.8, 1.3));
    for (foot, tip) in [(-2.5, vec2(-5.5, -5.5)), (0.0, vec2(0.0, -8.5)), (2.5, vec2(5.5, -6.0))] {
        drawing.line([at + vec2(foot, 0.0), at + tip * size], 1.8, green);
    }
}

fn flowers(drawing: &mut Drawing, at: Pos2, random: &mut Random) {
    // No yellow, which means someone in danger.
    let colour = *random.pick(&FESTIVE[2..]);
    for _ in 0..3 {
        let at = anywhere_in(Rect::from_center_size(at, vec2(26.0, 16.0)), random);
        drawing.line([at, at + vec2(0.0, 5.0)], 1.3, rgb(0x33846a));
        for petal in 0..5 {
            drawing.circle(
                at + Vec2::angled(petal as f32 * 1.257) * 1.9,
                1.4,
                colour.gamma_multiply(0.75),
            );
        }
    }
}

fn pebbles(drawing: &mut Drawing, at: Pos2, random: &mut Random) {
    for _ in 0..random.between(1, 3) {
        let (at, size) = (
            anywhere_in(Rect::from_center_size(at, vec2(18.0, 12.0)), random),
            random.range(2.0, 4.0),
        );
        drawing.ellipse(at + vec2(0.6, 1.2), (size, size * 0.7), SHADOW);
        drawing.ellipse(at, (size, size * 0.7), rgb(0x567b7c));
    }
}

pub(super) fn drain(drawing: &mut Drawing, at: Pos2, _: &mut Random) {
    drawing.circle(at, 10.0, rgba(0x0a1a20, 90));
    drawing.ring(at, (7.5, 7.5), 1.2, rgba(0xffffff, 36));
    for y in [-3.0, 0.0, 3.0] {
        drawing.line([at + vec2(-4.0, y), at + vec2(4.0, y)], 1.2, rgba(0xffffff, 36));
    }
}

pub(super) fn crack(drawing: &mut Drawing, mut at: Pos2, random: &mut Random) {
    let heading = random.range(0.0, 6.3);
    for width in [1.0, 2.0, 2.8, 2.2, 1.6, 1.0] {
        let next = at + Vec2::angled(heading + random.range(-0.9, 0.9)) * random.range(8.0, 16.0);
        drawing.line([at, next], width, rgba(0x07131a, 130));
        at = next;
    }
}

fn tracks(drawing: &mut Drawing, mut at: Pos2, random: &mut Random) {
    let (mut heading, turn) = (random.range(0.0, 6.3), random.range(-0.04, 0.04));
    for _ in 0..26 {
        let side = Vec2::angled(heading).rot90();
        for wheel in [-11.0, 11.0] {
            drawing.line(
                [at + side * (wheel - 2.5), at + side * (wheel + 2.5)],
                2.6,
                rgba(0x07131a, 44),
            );
        }
        at += Vec2::angled(heading) * 6.5;
        heading += turn;
    }
}

pub(super) fn wavelet(drawing: &mut Drawing, at: Pos2, random: &mut Random) {
    let (length, light) = (random.between(2, 3) * 8, random.range(0.14, 0.34));
    let crests = (0..=length).map(|step| {
        at + vec2(step as f32 * 1.6, 3.2 * (step as f32 * std::f32::consts::FRAC_PI_8).sin().abs())
    });
    drawing.line(crests, 1.7, FOAM.gamma_multiply(light));
}

fn lily(drawing: &mut Drawing, at: Pos2, random: &mut Random) {
    for _ in 0..random.between(1, 3) {
        let at = anywhere_in(Rect::from_center_size(at, vec2(30.0, 20.0)), random);
        let along = Vec2::angled(random.range(0.0, 6.3)) * 6.0;
        let leaf = [at - along, at + along.rot90() * 0.55, at + along, at - along.rot90() * 0.55];
        drawing.polygon(leaf, *random.pick(&[rgb(0x4fae6e), rgb(0x3b9160), rgb(0xb5793f)]));
    }
}

fn plank(drawing: &mut Drawing, at: Pos2, random: &mut Random) {
    let along = Vec2::angled(random.range(-0.9, 0.9)) * random.range(11.0, 17.0);
    let side = along.normalized().rot90() * 3.5;
    for (drop, colour) in [(2.5, SHADOW), (0.0, shade(WOOD, -0.15))] {
        let at = at + vec2(0.0, drop);
        drawing.polygon(
            [at - along - side, at + along - side, at + along + side, at - along + side],
            colour,
        );
    }
    drawing.line([at - along * 0.7, at + along * 0.4], 0.9, shade(WOOD, -0.45));
}

fn lifebuoy(drawing: &mut Drawing, at: Pos2, _: &mut Random) {
    drawing.ring(at + vec2(0.0, 1.5), (15.0, 12.0), 1.4, FOAM.gamma_multiply(0.35));
    drawing.ring(at, (8.0, 7.0), 5.0, CREAM);
    for quarter in 0..4 {
        let arc = (0..4).map(|step| {
            at + vec2(8.0, 7.0) * Vec2::angled(quarter as f32 * 1.571 + 0.7 + step as f32 * 0.05)
        });
        drawing.line(arc, 5.0, ROOF);
    }
}
