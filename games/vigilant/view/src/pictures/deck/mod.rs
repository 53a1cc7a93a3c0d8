//! The Cormoran cut open, at anchor or alongside the quay.

mod chores;
mod hold;
mod rooms;
mod sea;
mod wear;

use std::cell::RefCell;

use quintette_shell::art::{Drawing, Pen};

use super::harbour::paint::Brush;
use super::harbour::ship;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Chore {
    Oxygen,
    Battery,
    Basket,
    Analysis,
}

#[derive(Clone, Copy, Default)]
pub struct State {
    pub submarine: bool,
    /// Units in the submarine's basket, of which six show.
    pub basket: u32,
    /// During [`Chore::Basket`], this counts the crate that is on its way and `basket` does not.
    pub hold: u32,
    pub capacity: u32,
    /// The same as was given to [`still`].
    pub in_port: bool,
    /// With how far along it is, from 0 to 1.
    pub chore: Option<(Chore, f32)>,
}

pub fn still(in_port: bool) -> Drawing {
    let drawing = RefCell::default();
    let brush = Brush::still(&drawing);
    sea::paint(brush, in_port);
    brush.paint(rooms::BOTTOM);
    for marks in [ship::GEAR, ship::HATCH, ship::HOUSE, ship::HULL, wear::WEAR] {
        brush.under(ship::EVENING).paint(marks);
    }
    brush.paint(rooms::CUTAWAY);
    brush.paint(ship::LIGHTS);
    brush.paint(if in_port { sea::WARPS } else { sea::ANCHOR_CHAIN });
    drawing.into_inner()
}

pub fn moving(pen: Pen<'_>, time: f32, state: State) {
    let brush = Brush::moving(pen);
    sea::stir(brush, time, state.in_port);
    ship::life(brush.under(ship::EVENING), time);
    rooms::screens(brush, time);
    let in_the_air = matches!(state.chore, Some((Chore::Basket, _)));
    hold::rack(brush, state.hold.saturating_sub(in_the_air.into()), state.capacity);
    if state.submarine {
        brush.paint(ship::SUBMARINE);
        hold::basket(brush, state.basket);
    }
    brush.paint(ship::HOOK);
    chores::leads(brush, state.submarine);
    if let Some((chore, part)) = state.chore {
        chores::show(pen, chore, part.clamp(0.0, 1.0), state);
    }
}
