//! Pixel art, generated in code and replaceable by PNG files.

mod atlas;
mod batch;
mod canvas;
mod effects;
mod icons;
pub mod palette;
pub mod replace;
mod shots;
mod terrain;
mod towers;
mod units;
mod vistas;

use bastion_rules::Point;
use bastion_rules::content::Map;
use egui::Color32;

pub use atlas::{Atlas, Frames};
pub use batch::{Batch, Camera};
use canvas::{Colour, Sprite};
pub use vistas::STOPS;

pub const fn colour([red, green, blue, _]: Colour) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

/// Everything but the battlefields.
fn sprites() -> Vec<Sprite> {
    let makers = [
        units::sprites,
        towers::sprites,
        terrain::sprites,
        icons::sprites,
        shots::sprites,
        effects::sprites,
        vistas::sprites,
    ];
    makers.iter().flat_map(|make| make()).collect()
}

fn battlefield(map: &Map) -> Sprite {
    let pair = |point: &Point| (point.x, point.y);
    let roads = map.roads().iter().map(|road| road.points().iter().step_by(2).map(pair).collect());
    let plan = terrain::Plan {
        scenery: map.scenery,
        gate: pair(&map.gate),
        roads: roads.collect(),
        slots: map.slots.iter().map(|slot| pair(&slot.at)).collect(),
        ledges: map.slots.iter().filter(|slot| slot.ledge).map(|slot| pair(&slot.at)).collect(),
        zones: map.zones.iter().map(|it| (it.kind, pair(&it.at), it.radius.into())).collect(),
        rivers: map.rivers.iter().map(|river| river.iter().map(pair).collect()).collect(),
        ponds: map.ponds.iter().map(|pond| (pair(&pond.at), pond.radius.into())).collect(),
    };
    Sprite::new(format!("map-{}", map.id), (0, 0), terrain::paint(&plan))
}
