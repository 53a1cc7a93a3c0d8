//! What stands on a lot: at most 96 units wide and 92 tall.

use egui::{Color32, Pos2};
use memoforge_rules::Scenery;
use quintette_shell::art::{Drawing, rgb};

use super::{SIGN, heap, lists, stack, strings};
use crate::art::draft::{Draft, Finish};
use crate::art::palette::{AMBER, DEEP, LINE, NIGHT};
use crate::art::props;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lot {
    Vacant,
    Locked,
    Open,
    Mended,
}

pub fn building(drawing: &mut Drawing, scenery: Scenery, at: Pos2, state: Lot, variant: u32) {
    let finish = match state {
        Lot::Vacant => Finish::Worn,
        Lot::Locked => Finish::Plan,
        Lot::Open => Finish::Chalk,
        Lot::Mended => Finish::Warm,
    };
    let mut sheet = Draft::new(drawing, finish);
    let way = if variant.is_multiple_of(2) { 1.0 } else { -1.0 };
    let d = &mut sheet.at(at.x, at.y).scaled(way, 1.0);
    let (style, paint) = (variant as usize % 3, variant as usize % props::PAINTS.len());
    if state == Lot::Vacant {
        return match scenery {
            Scenery::Stack => stack::vacant(d, style),
            Scenery::Strings => strings::vacant(d, style),
            Scenery::Heap => heap::vacant(d, style),
            Scenery::Lists => lists::vacant(d, style),
        };
    }
    if state == Lot::Mended {
        d.haze((0.0, -42.0), (92.0, 80.0), 18.0, rgb(0xff9d3c).gamma_multiply(0.42));
    }
    // Each says where its eaves are, for ooze to run from.
    let eaves = match scenery {
        Scenery::Stack => stack::bay(d, style, paint),
        Scenery::Strings => strings::house(d, style, paint),
        Scenery::Heap => heap::depot(d, style, paint),
        Scenery::Lists => lists::wagon(d, style, paint),
    };
    if state == Lot::Open {
        props::slime(&mut d.at(31.0, eaves).scaled(0.86, 1.0));
        props::slime(&mut d.at(-31.0, -26.0).scaled(-0.55, 0.6));
        props::puddle(&mut d.at(24.0, -0.5));
    }
    let (board, mut sign) = ("r -19.5 -14.5 39 29 4", d.at(SIGN.x, SIGN.y));
    sign.body(board, AMBER);
    sign.raw().fill("r -18 -13 36 26 3", if state == Lot::Locked { DEEP } else { NIGHT });
    if state == Lot::Locked {
        padlock(&mut d.raw().at(0.0, -15.0), LINE);
    }
}

fn padlock(d: &mut Draft<'_>, colour: Color32) {
    d.haze((0.0, -2.0), (26.0, 28.0), 5.0, rgb(0x11356a));
    d.stroke("-5 -4 v -8 q -5 -13.5 0 -13.5 q 5 -13.5 5 -8 v -4", 2.4, colour);
    d.fill("r -8.5 -5 17 14 2.5", colour);
    d.fill("o 0 0.6 2.2 r -1 1 2 5 0.8", DEEP);
}
