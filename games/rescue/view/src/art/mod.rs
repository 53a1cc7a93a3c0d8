//! Everything that is drawn, in the city's own pixels. The sun stands to the upper left, and
//! whatever blocks PAPA is drawn inside the very box that blocks him.

pub mod buildings;
pub mod cars;
pub mod danger;
mod greenery;
pub mod ground;
pub mod home;
pub mod palette;
pub mod people;
pub mod roads;
pub mod weather;

use egui::{Pos2, Rect};
use quintette_shell::art::{Drawing, Picture};
use quintette_sim::Random;
use rescue_rules::content::{Kind, Scenery};
use rescue_rules::{Point, Seen};

pub fn place(point: Point) -> Pos2 {
    point.to_pixels().into()
}

pub fn area(rect: rescue_rules::Rect) -> Rect {
    Rect::from_min_max(place(rect.min), place(rect.max))
}

/// The box from one corner to the other.
fn between(left: f32, top: f32, right: f32, bottom: f32) -> Rect {
    Rect::from_x_y_ranges(left..=right, top..=bottom)
}

fn anywhere_in(rect: Rect, random: &mut Random) -> Pos2 {
    Pos2::new(random.range(rect.left(), rect.right()), random.range(rect.top(), rect.bottom()))
}

/// The still part of the layout on screen. It outlasts a run, so a retry need not bake it again.
#[derive(Default)]
pub struct Backdrop {
    baked: Option<(String, bool, Picture)>,
}

impl Backdrop {
    pub fn picture(&mut self, seen: &Seen<'_>, colour_blind: bool) -> &mut Picture {
        self.baked.take_if(|(id, palette, _)| *id != seen.layout.id || *palette != colour_blind);
        let fresh = || (seen.layout.id.clone(), colour_blind, city(seen, colour_blind));
        &mut self.baked.get_or_insert_with(fresh).2
    }
}

fn city(seen: &Seen<'_>, colour_blind: bool) -> Picture {
    let (world, scenery) = (area(seen.city.bounds()), seen.layout.scenery);
    let (mut drawing, random) =
        (Drawing::default(), &mut Random::new(seen.layout.obstacles.len() as u64));
    let mut obstacles: Vec<_> =
        seen.layout.obstacles.iter().map(|it| (it.kind, area(it.rect))).collect();
    obstacles.sort_by(|a, b| a.1.bottom().total_cmp(&b.1.bottom()));

    let mut taken: Vec<Rect> = obstacles.iter().map(|(_, rect)| *rect).collect();
    taken.extend(seen.city.carriageway.iter().map(|strip| area(*strip).expand(18.0)));
    ground::lay(&mut drawing, world, scenery);
    // The flood lies over the roads, and what floats lies over the flood.
    if scenery == Scenery::Flood {
        roads::lay(&mut drawing, &seen.city.roads, random);
        weather::flood(&mut drawing, world, &seen.city.roads, random);
    }
    ground::strew(&mut drawing, world, scenery, &taken, random);
    obstacles.iter().for_each(|(_, rect)| ground::apron(&mut drawing, *rect, scenery));
    if scenery != Scenery::Flood {
        roads::lay(&mut drawing, &seen.city.roads, random);
    }
    if scenery == Scenery::Relief {
        let people = seen.layout.victims.iter().map(|victim| victim.at).chain([seen.city.home.at]);
        taken.extend(people.map(|at| Rect::from_pos(place(at)).expand(40.0)));
        ground::helipad(&mut drawing, world, &taken, random);
    }
    home::lawn(&mut drawing, &seen.city.home, colour_blind);
    for (_, rect) in obstacles.iter().filter(|(kind, _)| *kind == Kind::Danger) {
        danger::zone(&mut drawing, *rect, scenery, colour_blind, random);
    }
    obstacles.retain(|(kind, _)| *kind != Kind::Danger);
    obstacles.iter().for_each(|(_, rect)| buildings::shadow(&mut drawing, *rect));
    for (kind, rect) in obstacles {
        buildings::draw(&mut drawing, kind, rect, scenery, random);
    }
    Picture::new(drawing, world)
}
