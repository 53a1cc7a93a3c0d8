//! The icons of the interface, each told from the others by its shape as well as its colour.

mod camps;
mod combat;
mod controls;
pub mod grid;
mod status;

use crate::art::canvas::Sprite;
use crate::art::palette::Ramp;

const SIZE: i32 = 16;

/// A name, a grid and the ramps that colour it.
type Icon = (&'static str, &'static str, &'static [Ramp]);

pub fn sprites() -> Vec<Sprite> {
    let icons = [status::ICONS, controls::ICONS, combat::ICONS, camps::ICONS].into_iter().flatten();
    let sprite = |(name, rows, ramps): &Icon| {
        let frame = grid::framed(&grid::drawn(rows, ramps), SIZE, SIZE);
        Sprite::new(format!("icon-{name}"), (SIZE / 2, SIZE / 2), vec![frame])
    };
    icons.map(sprite).collect()
}
