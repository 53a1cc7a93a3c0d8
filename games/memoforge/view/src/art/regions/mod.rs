//! The maps of the four regions: 21 lots in three rows, and the scenery round them.

mod buildings;
mod heap;
mod life;
mod lists;
mod stack;
mod strings;

use egui::{Pos2, Rect, Vec2, pos2, vec2};
use memoforge_rules::Scenery;
use quintette_shell::art::Drawing;

pub use buildings::{Lot, building};
pub use life::life;

use super::draft::{Draft, Finish};
use super::palette::MURK;
use super::props;
use super::trace::chance;

pub const AREA: Rect = Rect::from_min_max(Pos2::ZERO, pos2(1120.0, 480.0));
/// From a lot's ground point to the middle of its sign board.
pub const SIGN: Vec2 = vec2(0.0, -50.0);

const COLUMNS: usize = 7;
const GROUNDS: [f32; 3] = [130.0, 280.0, 430.0];

/// The middle of the bottom of a lot.
pub fn lot(scenery: Scenery, index: usize) -> Pos2 {
    let (row, column) = (index / COLUMNS, index % COLUMNS);
    let column = if scenery == Scenery::Lists && row == 1 { COLUMNS - 1 - column } else { column };
    let at = pos2(110.0 + 150.0 * column as f32, 130.0 + 150.0 * row as f32);
    let jitter = vec2(chance(index, 21) * 22.0 - 11.0, chance(index, 22) * 20.0 - 10.0).round();
    if scenery == Scenery::Heap { at + jitter } else { at }
}

/// The middle of the gap to the right of a column.
fn gap(column: usize) -> f32 {
    185.0 + 150.0 * column as f32
}

/// The still scenery, over nothing.
pub fn backdrop(scenery: Scenery, healed: bool) -> Drawing {
    let mut drawing = Drawing::default();
    let d = &mut Draft::new(&mut drawing, if healed { Finish::Dusk } else { Finish::Faint });
    match scenery {
        Scenery::Stack => stack::backdrop(d),
        Scenery::Strings => strings::backdrop(d),
        Scenery::Heap => heap::backdrop(d),
        Scenery::Lists => lists::backdrop(d),
    }
    if !healed && scenery != Scenery::Heap {
        for index in 0..9 {
            let (x, y) = (gap((index * 5 + 1) % 6), GROUNDS[index % 3]);
            d.haze((x, y - 8.0), (56.0, 26.0), 22.0, MURK.gamma_multiply(0.4));
            if scenery != Scenery::Lists {
                let way = if index % 2 == 0 { 1.0 } else { -1.0 };
                props::crack(&mut d.at(x - 14.0 * way, y - 1.0).scaled(way, -0.9));
            }
        }
    }
    drawing
}
