//! The floor plan. Every shelf of a whole run gets its place beforehand, so no locker ever moves.

use std::collections::BTreeMap;

use egui::{Pos2, Rect, Vec2, pos2, vec2};
use memoforge_machine::{Cell, Content, Id, Picture, Shelf};

use crate::code;
use crate::look::flow;

/// The lockers of a shelf that are drawn.
pub const MOST_CELLS: usize = 32;
pub const LOCKER_HEIGHT: f32 = 38.0;
/// Over a shelf stands its name, and under each locker its index or address.
const ABOVE: f32 = 17.0;
const BELOW: f32 = 14.0;
const HEADING: f32 = 18.0;
const PADDING: f32 = 9.0;
const SHELF_GAP: f32 = 20.0;
pub const LABEL_SIZE: f32 = 12.5;
pub const LONGEST_LABEL: f32 = 112.0;

#[derive(Clone, Debug)]
pub struct Lot {
    pub bounds: Rect,
    pub size: u32,
    pub type_name: String,
    pub lockers: Vec<(Cell, Rect)>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Area {
    Frame(u32, String),
    Statics,
    Heap,
}

#[derive(Clone, Debug, Default)]
pub struct Plan {
    pub lots: BTreeMap<Id, Lot>,
    pub areas: Vec<(Area, Rect)>,
    pub size: Vec2,
    /// The width that it was laid out for.
    pub width: f32,
}

pub fn area_of(shelf: &Shelf) -> Area {
    match shelf.id {
        Id::Local { depth, .. } => Area::Frame(depth, shelf.function.clone()),
        Id::Static(_) => Area::Statics,
        Id::Heap(_) => Area::Heap,
    }
}

/// A variable as it was declared.
pub fn declaration(shelf: &Shelf) -> [&str; 3] {
    let ty = &shelf.type_name;
    let cut = ty.find("(*").map(|it| it + 2).or(ty.find('[')).unwrap_or(ty.len());
    [&ty[..cut], &shelf.name, ty[cut..].split_inclusive(')').next().unwrap_or_default()]
}

fn locker_width(cell: &Cell) -> f32 {
    if cell.size == 1 {
        31.0
    } else if cell.is_pointer {
        58.0
    } else {
        50.0
    }
}

/// The blocks in the order in which pointers lead to them, so that a list reads from its head.
fn followed(picture: &Picture) -> Vec<Id> {
    let mut order = Vec::new();
    let mut pending =
        Vec::from_iter(picture.shelves.iter().rev().filter(|it| !matches!(it.id, Id::Heap(_))));
    while let Some(shelf) = pending.pop() {
        if !order.contains(&shelf.id) {
            order.push(shelf.id);
            pending.extend(shelf.cells.iter().rev().filter_map(|cell| match cell.content {
                Content::Pointer { place: Some((id @ Id::Heap(_), _)), .. } => picture.shelf(id),
                _ => None,
            }));
        }
    }
    order
}

impl Plan {
    /// `first` orders the blocks that it has. `aisle` is the room to walk under each row.
    pub fn new(shelves: &[Shelf], first: &Picture, width: f32, aisle: f32) -> Self {
        let order = followed(first);
        let mut groups = BTreeMap::<Area, Vec<&Shelf>>::new();
        let is_drawn = |it: &&Shelf| {
            !it.name.is_empty() || !matches!(it.id, Id::Local { .. }) || it.type_name.contains('[')
        };
        shelves
            .iter()
            .filter(is_drawn)
            .for_each(|shelf| groups.entry(area_of(shelf)).or_default().push(shelf));
        let (mut plan, mut corner) = (Self { width, ..Self::default() }, Pos2::ZERO);
        for (area, mut shelves) in groups {
            if area == Area::Heap {
                shelves.sort_by_key(|it| {
                    order.iter().position(|id| *id == it.id).unwrap_or(usize::MAX)
                });
            }
            let (lots, size) = Self::group(&shelves, width - 2.0 * PADDING, aisle);
            let title = if let Area::Frame(_, name) = &area {
                code::width(name, LABEL_SIZE) + 42.0
            } else {
                60.0
            };
            let size = vec2(size.x.max(title) + 6.0, size.y) + vec2(2.0 * PADDING, HEADING + 3.0);
            if corner.x > 0.0 && corner.x + size.x > width {
                corner = pos2(0.0, plan.size.y + 8.0);
            }
            let shift = corner.to_vec2() + vec2(PADDING, HEADING);
            for (shelf, mut lot) in shelves.iter().zip(lots) {
                lot.bounds = lot.bounds.translate(shift);
                lot.lockers.iter_mut().for_each(|(_, rect)| *rect = rect.translate(shift));
                plan.lots.insert(shelf.id, lot);
            }
            plan.areas.push((area, Rect::from_min_size(corner, size)));
            plan.size = plan.size.max((corner + size).to_vec2());
            corner.x += size.x + 10.0;
        }
        plan
    }

    fn group(shelves: &[&Shelf], width: f32, aisle: f32) -> (Vec<Lot>, Vec2) {
        let (mut lots, mut corner, mut size) = (Vec::new(), Pos2::ZERO, Vec2::ZERO);
        for shelf in shelves {
            let cells = &shelf.cells[..shelf.cells.len().min(MOST_CELLS)];
            let places =
                flow(cells.iter().map(locker_width), width, LOCKER_HEIGHT + BELOW + 4.0, 0.0);
            let rects = Vec::from_iter(cells.iter().zip(places).map(|(cell, at)| {
                Rect::from_min_size(at.to_pos2(), vec2(locker_width(cell), LOCKER_HEIGHT))
            }));
            let bounds = rects
                .iter()
                .fold(Rect::from_min_size(Pos2::ZERO, vec2(14.0, LOCKER_HEIGHT)), |all, it| {
                    all.union(*it)
                });
            let label = if shelf.name.is_empty() {
                62.0
            } else {
                code::width(&declaration(shelf).concat(), LABEL_SIZE) - 4.0
            };
            let room = vec2(
                bounds.width().max(label.min(LONGEST_LABEL)),
                ABOVE + bounds.height() + BELOW + aisle,
            );
            if corner.x > 0.0 && corner.x + room.x > width {
                corner = pos2(0.0, size.y);
            }
            let shift = corner.to_vec2() + vec2(0.0, ABOVE);
            let lockers =
                cells.iter().cloned().zip(rects.iter().map(|it| it.translate(shift))).collect();
            lots.push(Lot {
                bounds: bounds.translate(shift),
                size: shelf.size,
                type_name: shelf.type_name.clone(),
                lockers,
            });
            size = size.max((corner + room).to_vec2());
            corner.x += room.x + SHELF_GAP;
        }
        (lots, size)
    }

    /// The locker at `offset` in a shelf; outside the shelf, a place just beside it.
    pub fn locker(&self, id: Id, offset: i64) -> Option<Rect> {
        let lot = self.lots.get(&id)?;
        let holds = |(cell, _): &&(Cell, Rect)| {
            (0..cell.size.into()).contains(&offset.wrapping_sub(cell.offset.into()))
        };
        let beside = |rect: Rect, way: f32| {
            let centre = rect.center() + vec2(way * (rect.width() + 18.0) / 2.0, 0.0);
            Rect::from_center_size(centre, vec2(18.0, LOCKER_HEIGHT))
        };
        Some(match (lot.lockers.iter().find(holds), lot.lockers.first(), lot.lockers.last()) {
            (Some((_, rect)), ..) => *rect,
            (_, Some((_, rect)), _) if offset < 0 => beside(*rect, -1.0),
            (_, _, Some((_, rect))) => beside(*rect, 1.0),
            _ => lot.bounds,
        })
    }
}
