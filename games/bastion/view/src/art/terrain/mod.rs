//! The battlefield, painted from a map's data, and the plots and keeps that stand on it.

pub mod brush;
pub mod cliffs;
pub mod climate;
pub mod field;
pub mod ground;
pub mod keeps;
pub mod landmarks;
pub mod masonry;
mod plots;
pub mod props;
mod roads;
mod scatter;
pub mod trees;
pub mod water;
mod zones;

use bastion_rules::content::{Scenery, ZoneKind};

use crate::art::canvas::{Canvas, Sprite};
use field::{Field, Point};

pub const WIDTH: i32 = 480;
pub const HEIGHT: i32 = 270;

/// What a map holds, in pixels. Any of it may lie outside the picture.
#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    pub scenery: Scenery,
    pub gate: Point,
    /// Centre lines, with their corners already rounded.
    pub roads: Vec<Vec<Point>>,
    pub slots: Vec<Point>,
    /// The slots that stand on a shelf of rock.
    pub ledges: Vec<Point>,
    /// Kind, centre and radius.
    pub zones: Vec<(ZoneKind, Point, f32)>,
    /// Centre lines, which the painter rounds.
    pub rivers: Vec<Vec<Point>>,
    /// Centre and radius.
    pub ponds: Vec<(Point, f32)>,
}

/// Two opaque frames that differ only where water glints and lava glows.
pub fn paint(plan: &Plan) -> Vec<Canvas> {
    let climate = climate::of(plan.scenery);
    let tracks = roads::Tracks::new(&plan.roads);
    let shore = water::shore(&plan.rivers, &plan.ponds);
    let mut land = ground::paint(plan.scenery, &tracks.distance);
    water::banks(&mut land, &shore, plan.scenery);
    let roads = tracks.paint(&shore, plan.scenery);
    let mut relief = scatter::paint(plan, &tracks.distance, &shore);
    for ledge in &plan.ledges {
        cliffs::ledge(&mut relief, field::pixel(*ledge), &climate);
    }
    let frame = |frame| {
        let mut picture = land.clone();
        water::fill(&mut picture, &shore, plan.scenery, frame);
        picture.paste(&roads, 0, 0);
        zones::paint(&mut picture, &plan.zones, &tracks.distance, frame);
        picture.paste(&relief, 0, 0);
        picture
    };
    vec![frame(0), frame(1)]
}

/// `slot`, `slot-rubble`, and `keep-<camp>` for each camp.
pub fn sprites() -> Vec<Sprite> {
    let mut sprites = plots::sprites();
    sprites.extend(keeps::KEEPS.iter().map(keeps::Keep::sprite));
    sprites
}

/// How far each pixel is from anything that scenery must leave in sight.
fn room(plan: &Plan, road: &Field) -> Field {
    let mut room = Field::from_fn(|x, y| road.at(x, y) - roads::HALF_WIDTH - 2.0);
    plan.slots.iter().for_each(|slot| room.disc(*slot, 17.0));
    plan.ledges.iter().for_each(|(x, y)| room.disc((*x, y + 3.0), 23.0));
    plan.zones.iter().for_each(|(_, centre, radius)| room.disc(*centre, radius + 3.0));
    room.disc(plan.gate, 32.0);
    room.disc((plan.gate.0 + 12.0, plan.gate.1 - 16.0), 28.0);
    room
}

#[cfg(test)]
mod tests;
