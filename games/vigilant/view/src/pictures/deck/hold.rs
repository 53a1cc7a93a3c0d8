//! The hold's rack of cells, and the submarine's basket.

use egui::{Pos2, Rect, pos2, vec2};

use crate::pictures::harbour::paint::{Brush, CRATE, ink, span};
use crate::pictures::harbour::ship;

const RACK: Rect = Rect { min: pos2(644.0, 370.0), max: pos2(936.0, 492.0) };
/// Cells beyond these were added by the shipyard.
const ORIGINAL: u32 = 12;
/// Tints, so that no crate matches its neighbour.
const TIMBERS: [u32; 5] = [0xffffff, 0xd8d0cc, 0xfff0e0, 0xc8d8e0, 0xf0d8c8];
const MOST: u32 = 200;

/// Counted from the bottom left.
fn cell(number: u32, capacity: u32) -> Rect {
    let capacity = capacity.clamp(1, MOST);
    // Six to a row, until the rows would be too thin to read.
    let columns = if capacity <= 30 { 6 } else { (capacity as f32 * 2.2).sqrt().ceil() as u32 };
    let rows = capacity.div_ceil(columns).max(2);
    let (size, number) =
        (RACK.size() / vec2(columns as f32, rows as f32), number.min(capacity - 1));
    let (column, row) = ((number % columns) as f32, (number / columns + 1) as f32);
    span(RACK.left() + column * size.x, RACK.bottom() - row * size.y, size.x, size.y)
}

/// Where the crate in a cell stands, and its scale.
pub fn berth(number: u32, capacity: u32) -> (Pos2, f32) {
    let cell = cell(number, capacity);
    let scale = (cell.width() / 47.0).min(cell.height() / 41.0);
    (cell.center_bottom() - vec2(0.0, 3.0 * scale), scale)
}

pub fn rack(brush: Brush<'_>, held: u32, capacity: u32) {
    for number in 0..capacity.min(MOST) {
        let (cell, (foot, scale)) = (cell(number, capacity), berth(number, capacity));
        let [frame, back] =
            if number < ORIGINAL { [0x56646c, 0x222c32] } else { [0xf2802e, 0x44302a] };
        let inside = cell.shrink(2.0 * scale);
        brush.block(cell, ink(frame));
        brush.block(inside, ink(back));
        // Small cells are many, and their detail would not show.
        if scale < 0.5 {
            if number < held {
                brush.block(inside.shrink(1.2), ink(0xc9924e));
            }
            continue;
        }
        brush.line(&[inside.left_top(), inside.right_bottom()], 1.2, ink(0x20c8d4d8));
        brush.line(&[inside.right_top(), inside.left_bottom()], 1.2, ink(0x20c8d4d8));
        brush.block(inside.with_max_y(inside.top() + inside.height() * 0.2), ink(0x70060a10));
        brush.block(inside.with_max_x(inside.left() + 5.0 * scale), ink(0x50060a10));
        if number < held {
            brush.at(foot).scaled(scale).under(TIMBERS[number as usize % 5]).paint(CRATE);
        }
    }
    for x in [717.0, 863.0] {
        brush.glow(pos2(x, 400.0), 70.0, ink(0x38ffc868));
        brush.block(span(x - 9.0, 370.0, 18.0, 3.0), ink(0xfff2c8));
    }
}

/// Where the crate of this number stands in the basket.
pub fn in_basket(number: u32) -> Pos2 {
    let number = number.min(5);
    pos2(484.0 + (number % 3) as f32 * 21.0, 355.0 - (number / 3) as f32 * 17.0)
}

pub fn basket(brush: Brush<'_>, units: u32) {
    brush.block(span(472.0, 322.0, 66.0, 34.0), ink(0x900c141c));
    for number in 0..units.min(6) {
        brush.at(in_basket(number)).scaled(0.5).paint(CRATE);
    }
    brush.paint(ship::BASKET);
}
