//! The Strings Quarter: streets of terraced houses under bunting that always ends in a zero.

use egui::pos2;
use quintette_shell::art::{rgb, shade};

use super::{GROUNDS, gap};
use crate::art::draft::Draft;
use crate::art::palette::{AMBER, BARK, BRICK, CREAM, DEEP, INK, LINE, NIGHT, STEEL, TEAL, WOOD};
use crate::art::props::{self, IRON, PAINTS};
use crate::art::trace::{bend, chance};

const TERRACES: [&str; 3] = [
    "-22 0 v -66 -12 -80 h -8 v -90 h -2 v -80 h 12 22 -66 v 0 z",
    "-22 0 v -62 0 -86 10 -75 v -85 h 16 v -68 22 -62 v 0 z",
    "-22 0 v -68 h -15 v -76 h -7 v -84 h 7 v -76 h 15 v -68 h 22 v 0 z",
];
const CHARACTERS: [&str; 4] = [
    "o -0.3 8 2.6 2.5 5.2 v 10.8",
    "o 0.3 8.4 2.5 -2.4 2.6 v 11",
    "2.4 6 q -2.6 3.6 -2.6 8 q -2.6 12.4 2.4 10",
    "e 0 7 2.6 4 -2.2 10.4 2.2 3.6",
];

pub fn backdrop(d: &mut Draft<'_>) {
    let warm = d.is_warm();
    for (row, ground) in GROUNDS.into_iter().enumerate() {
        let mut street = d.at(0.0, ground);
        for index in 0..24 {
            terrace(&mut street.at(54.0 + 44.0 * index as f32, 0.0), row * 24 + index);
        }
        street.part("r 14 4 1092 16 8", rgb(0x8d6a58));
        street.ribs("26 5 v 12 h 44 ; 35 12 v 19", 60, (17.9, 0.0));
        street.body("r 6 0 1108 5.5 2.5", rgb(0xe3c39a));
        street.ribs("30 0 v 5", 36, (30.3, 0.0));
        for column in 0..6 {
            bunting(&mut street.at(gap(column), -124.0), column + row);
            if (column + row) % 2 == 1 {
                lamp_post(&mut street.at(gap(column), 0.0));
            }
        }
        for (x, way) in [(56.0, 1.0), (1064.0, -1.0)] {
            props::mast(&mut street.at(x, 0.0).scaled(way, 1.0));
        }
        for (side, x) in [28.0, 1092.0].into_iter().enumerate() {
            if (row + side) % 2 == 0 {
                props::tree(&mut street.at(x, 0.0).scaled(1.1, 1.25));
            } else {
                lamp_post(&mut street.at(x, 0.0));
                if warm {
                    props::bush(&mut street.at(x + 10.0, 0.0));
                }
            }
        }
    }
    for column in 0..7 {
        d.at(gap(column) - 150.0, 466.0).dimension(150.0, false);
    }
}

fn terrace(d: &mut Draft<'_>, index: usize) {
    let warm = d.is_warm();
    let ends = matches!(index % 24, 0 | 23);
    let tall = if ends { 0.7 } else { 0.85 + 0.3 * chance(index, 1) };
    let d = &mut d.raw().scaled(1.0, tall);
    let (outline, walls) = (TERRACES[index * 7 / 3 % 3], [0x5a3a44, 0x6a4340, 0x4b3546]);
    d.fill(outline, if warm { rgb(walls[index % 3]) } else { DEEP.gamma_multiply(0.8) });
    if warm {
        d.stroke(outline, 1.0, rgb(0x33232f));
    } else {
        d.dashes(outline, 7.0, 0.8, LINE.gamma_multiply(0.22));
    }
    for (pane, (x, y)) in
        [(-12.0, -58.0), (5.0, -58.0), (-12.0, -38.0), (5.0, -38.0)].into_iter().enumerate()
    {
        let lit = warm && chance(index * 4 + pane, 2) < 0.5;
        d.at(x, y)
            .fill("r 0 0 7 11 1", if lit { rgb(0xd9934a) } else { NIGHT.gamma_multiply(0.5) });
    }
}

fn bunting(d: &mut Draft<'_>, shift: usize) {
    let warm = d.is_warm();
    let cord = [pos2(-75.0, 0.0), pos2(0.0, 15.0), pos2(75.0, 0.0)];
    d.raw().stroke("-75 0 q 0 15 75 0", 0.9, props::cord(warm));
    for (index, character) in CHARACTERS.into_iter().enumerate() {
        let at = bend(cord, 0.335 + 0.11 * index as f32);
        let (mut cell, last) = (d.at(at.x, at.y), index == 3);
        // Where the quarter is sick, some strings have lost their zero.
        if last && !warm && shift % 3 == 1 {
            cell.raw().dashes("r -6.5 0 13 14 1", 4.5, 0.8, rgb(0x4d7fba));
            continue;
        }
        let paint = if last { CREAM } else { shade(PAINTS[(index + shift) % 5], 0.2) };
        cell.part(
            if last { "r -6.5 0 13 14 1" } else { "-6.5 0 h 6.5 v 13 0 17.5 -6.5 13 z" },
            paint,
        );
        cell.raw().stroke(character, 1.1, if warm { INK } else { rgb(0x7fb0e4) });
    }
}

fn lamp_post(d: &mut Draft<'_>) {
    d.bar("0 -2 v -66 ; -5 -62 h 5", 1.4, IRON);
    d.part("-4 0 -2.4 -13 h 2.4 4 0 z", IRON);
    props::lantern(&mut d.at(0.0, -84.0).scaled(1.3, 1.3));
}

pub fn house(d: &mut Draft<'_>, style: usize, paint: usize) -> f32 {
    let wall = [rgb(0xf7dcae), rgb(0xf5a98a), rgb(0xffd071), rgb(0xbfdcae), rgb(0xf2b877)][paint];
    let trim = [BRICK, TEAL, rgb(0xb2452f)][style];
    d.body("r -33 -90 9 22 0", BRICK);
    d.part("r -34.5 -91.5 12 3.5 1", CREAM);
    d.body("r -40 -68 80 68 0", wall);
    d.fill("r 34 -67 5 66 0 r -39 -67 78 5 0", INK.gamma_multiply(0.14));
    match style {
        0 => {
            d.body("-45 -66 -34 -86 h 34 45 -66 z", rgb(0x6f6a86));
            d.grain("-41 -73 h 41 ; -37 -80 h 37");
            for x in [-15.0, 15.0] {
                d.at(x, 0.0).part("-7 -68 v -79 0 -84 7 -79 v -68 z", CREAM);
                d.at(x, 0.0).pane("r -3.5 -78 7 8 1");
            }
        }
        1 => {
            d.body("-47 -66 0 -91 47 -66 z", BRICK);
            d.grain("-35 -72 h 35 ; -24 -78 h 24 ; -13 -84 h 13");
            d.part("o 0 -77 6.5", CREAM);
            d.pane("o 0 -77 4");
        }
        _ => {
            let gable = "-42 -66 v -72 q -20 -71 -16 -84 q 0 -98 16 -84 q 20 -71 42 -72 v -66 z";
            d.body(gable, shade(wall, -0.1));
            d.pane("-5 -70 v -79 q 0 -87 5 -79 v -70 z");
            d.part("r -43 -68 86 3.5 1", CREAM);
        }
    }
    for x in [-29.5, 29.5] {
        let mut window = d.at(x, -59.0);
        window.pane("r -5.5 0 11 16 1");
        window.grain("0 0 v 16 ; -5.5 7 h 5.5");
        if window.is_warm() {
            props::bush(&mut window.at(0.0, 17.0).scaled(0.62, 0.5));
        }
        window.part("r -7 16 14 3.5 1", trim);
    }
    d.part("r -40 -5 80 5 0", rgb(0xb59a86));
    d.part("-30 0 v -22 q -21 -34 -12 -22 v 0 z", trim);
    d.pane("o -21 -19 3.4");
    d.fill("o -15.5 -10 1.2", AMBER);
    d.pane("r -3 -25 35 17 1");
    d.grain("8.6 -25 v -8 ; 20.4 -25 v -8");
    for stripe in 0..6u8 {
        let canvas = if stripe % 2 == 0 { trim } else { CREAM };
        d.at(-5.5 + 6.7 * f32::from(stripe), 0.0)
            .part("0 -31 h 6.7 v -23 q 3.3 -18 0 -23 z", canvas);
    }
    -66.0
}

pub fn vacant(d: &mut Draft<'_>, style: usize) {
    if style == 1 {
        for post in (-3..=3i8).map(f32::from) {
            d.at(post * 10.0, 0.0)
                .scaled(1.0, 1.0 + 0.15 * (post * 2.0).sin())
                .part("-4 0 v -24 0 -29 4 -24 v 0 z", WOOD);
        }
        return d.bar("-36 -9 36 -17", 2.6, STEEL);
    }
    d.body("-24 0 v -32 0 -46 24 -32 v 0 z", WOOD);
    d.ribs("-18 0 v -33", 7, (6.0, 0.0));
    d.bar("-29 -30 0 -47 29 -30", 3.0, BARK);
    d.pane("r -9 -26 18 26 0");
    d.bar("-13 -22 13 -8 ; -13 -7 13 -20", 3.0, CREAM);
}
