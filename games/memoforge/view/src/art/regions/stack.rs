//! The Stack: a tall warehouse, with a storage bay on each lot.

use quintette_shell::art::{rgb, shade};

use super::{GROUNDS, gap};
use crate::art::draft::Draft;
use crate::art::palette::{AMBER, BARK, BRICK, CREAM, DEEP, INK, LAMP, LINE, ORANGE, STEEL, WOOD};
use crate::art::props::{self, IRON, PAINTS};
use crate::art::trace::chance;

const GIRDER: egui::Color32 = rgb(0xd9703a);

pub fn backdrop(d: &mut Draft<'_>) {
    let warm = d.is_warm();
    let wall = if warm { rgb(0x4d3238) } else { DEEP.gamma_multiply(0.75) };
    d.raw().fill("52 440 v 22 560 4 1068 22 v 440 z", wall);
    let mortar = if warm { rgb(0x65423f) } else { LINE.gamma_multiply(0.09) };
    for index in 0..90 {
        let (x, y) =
            (60.0 + 970.0 * chance(index, 1), 28.0 + 7.0 * (chance(index, 2) * 55.0).floor());
        d.raw().at(x, y).fill("r 0 0 14 5.5 1 r 15.5 0 14 5.5 1 r 8 7 14 5.5 1", mortar);
    }
    for (row, ground) in GROUNDS.into_iter().enumerate() {
        for column in 0..6 {
            let mut bay = d.at(gap(column), ground);
            if (column + row) % 2 == 0 {
                window(&mut bay);
            } else {
                lamp(&mut bay, row == 0);
            }
        }
    }
    d.bar("44 23 560 5 1076 23", 4.0, GIRDER);
    for (row, ground) in GROUNDS.into_iter().enumerate() {
        let mut floor = d.at(0.0, ground);
        floor.part("r 50 3 1020 15 0", BARK);
        for span in 0..51u8 {
            floor.at(50.0 + 20.0 * f32::from(span), 0.0).bar("1 16 10 5 19 16", 1.3, GIRDER);
        }
        floor.part("r 46 16 1028 4 0", GIRDER);
        floor.body("r 44 0 1032 5 1", WOOD);
        if warm {
            for column in (row % 2..6).step_by(2) {
                props::ivy(&mut floor.at(gap(column) - 30.0, 5.0));
            }
        }
    }
    d.ribs("22 466 34 454", 90, (12.0, 0.0));
    d.bar("14 452 h 1106", 2.0, STEEL);
    d.at(52.0, 473.0).dimension(1016.0, false);
    lift(d);
    stairs(d);
    if warm {
        for (index, (x, y)) in
            [(185.0, 20.0), (935.0, 20.0), (1072.0, 21.0)].into_iter().enumerate()
        {
            props::flag(&mut d.raw().at(x, y), PAINTS[index]);
        }
    }
}

fn window(d: &mut Draft<'_>) {
    let arch = "-14 -52 v -84 q -13 -98 0 -98 q 13 -98 14 -84 v -52 z";
    let (glass, frame) =
        if d.is_warm() { (rgb(0x2b5f9c), rgb(0x2f2029)) } else { (rgb(0x123a70), rgb(0x29589a)) };
    d.raw().fill(arch, glass);
    d.raw().stroke(arch, 1.6, frame);
    d.raw().stroke("0 -98 v -52 ; -14 -83 h 14 ; -14 -68 h 14 ; -17 -51 h 17", 1.2, frame);
}

fn lamp(d: &mut Draft<'_>, under_roof: bool) {
    let mut d = d.at(0.0, if under_roof { 16.0 } else { 0.0 });
    if d.is_warm() {
        d.raw().fill("-7 -104 h 7 36 -16 h -36 z", ORANGE.gamma_multiply(0.1));
        d.glow(0.0, -98.0, 22.0);
    }
    d.bar("0 -130 v -112", 0.5, IRON);
    d.pane("o 0 -103 3.6");
    d.part("-11 -104 q -9 -113 0 -113 q 9 -113 11 -104 z", rgb(0x3f9c82));
}

fn lift(d: &mut Draft<'_>) {
    d.raw().fill("r 8 26 42 426 0", rgb(0x0a1f42));
    for level in (0..12u8).map(f32::from) {
        d.at(0.0, level * 35.0).stroke("10 30 48 65 10 65 48 30", 0.8, WOOD.gamma_multiply(0.6));
    }
    d.part("r 6 26 5 426 0 r 47 26 5 426 0 r 3 22 52 6 1", GIRDER);
    d.part("o 29 15 11", AMBER);
    d.part("o 29 15 7", BARK);
    d.bar("22 15 h 36 ; 29 8 v 22", 1.2, AMBER);
}

fn stairs(d: &mut Draft<'_>) {
    d.part("r 1066 22 5 430 0 r 1110 100 4 352 0", GIRDER);
    for ground in [280.0, 430.0] {
        for (x, y, way) in [(1072.0, ground, 1.0), (1110.0, ground - 75.0, -1.0)] {
            let mut flight = d.at(x, y).scaled(way, 1.0);
            for step in (1..8u8).map(f32::from) {
                flight.at(step * 4.6, step * -9.4).bar("-4 0 h 4", 1.4, WOOD);
            }
            flight.bar("1 0 37 -74", 1.8, GIRDER);
            flight.part("r 0 -76 40 3.5 0", WOOD);
        }
    }
    props::chest(&mut d.at(1090.0, 129.0));
    props::barrel(&mut d.at(1097.0, 450.0));
}

pub fn bay(d: &mut Draft<'_>, style: usize, paint: usize) -> f32 {
    let (wall, roof) = (shade(PAINTS[paint], 0.2), [BRICK, rgb(0x3f8c86), rgb(0xa5503a)][style]);
    match style {
        0 => {
            d.body("-43 -70 v -90 -14 -74 v -90 14 -74 v -90 43 -74 v -70 z", roof);
            d.pane("-39 -73 v -83 -22 -73 z -10 -73 v -83 7 -73 z 18 -73 v -83 35 -73 z");
        }
        1 => {
            d.body("-44 -70 q -36 -91 0 -91 q 36 -91 44 -70 z", roof);
            d.grain("-30 -71 q -28 -84 -18 -89 ; -16 -71 q -15 -84 -9 -90 ; 30 -71 q 28 -84 18 -89 ; 16 -71 q 15 -84 9 -90");
            d.pane("o 0 -80 5.5");
            d.grain("-5 -80 h 5 ; 0 -85 v -75");
        }
        _ => {
            d.body("r -36 -81 72 11 1.5 r -24 -91 48 10 1.5", roof);
            d.pane("r -29 -78.5 12 5 1 r -6 -78.5 12 5 1 r 17 -78.5 12 5 1 r -7 -88.5 14 5 1");
        }
    }
    d.body("r -43 -70 86 70 0", wall);
    d.ribs("-42 -60 h 42", 8, (0.0, 7.0));
    d.fill("r -42 -67 84 5 0 r 36 -62 6 61 0", INK.gamma_multiply(0.16));
    d.part("r -46 -72 92 5.5 1.5", CREAM);
    d.pane("r -37 -59 12 16 1 r 25 -59 12 16 1");
    d.grain("-37 -51 h -25 ; -31 -59 v -43 ; 25 -51 h 37 ; 31 -59 v -43");
    d.part("r -25 -32 50 32 0", AMBER);
    for stripe in (0..4u8).map(f32::from) {
        d.at(0.0, stripe * -7.5)
            .fill("-25 -1 -20 -5 v -8.5 -25 -4.5 z 20 -1 25 -5 v -8.5 20 -4.5 z", INK);
    }
    d.pane("r -20 -29 40 29 0");
    let open = d.is_warm();
    if open {
        props::chest(&mut d.at(-9.0, -0.5).scaled(0.8, 0.8));
        props::chest(&mut d.at(3.0, -0.5).scaled(0.6, 0.6));
        d.haze((0.0, -1.0), (50.0, 6.0), 5.0, LAMP.gamma_multiply(0.5));
        props::bush(&mut d.at(-35.0, 0.0).scaled(0.9, 1.0));
    }
    d.part(if open { "r -20 -29 40 11 0" } else { "r -20 -29 40 22 0" }, rgb(0xd9d2c4));
    d.ribs("-20 -25.5 h 20", if open { 2 } else { 5 }, (0.0, 3.7));
    props::barrel(&mut d.at(36.0, 0.0));
    -69.0
}

pub fn vacant(d: &mut Draft<'_>, style: usize) {
    d.part("r -30 -6 7 6 0 r -3.5 -6 7 6 0 r 23 -6 7 6 0 r -32 -9 64 3.5 0", WOOD);
    if style == 0 {
        d.part("-28 -9 q -24 -22 -22 -36 q -8 -40 2 -35 5 -27 q 16 -29 23 -26 29 -9 z", STEEL);
        d.grain("-12 -38 q -10 -22 -14 -9 ; 14 -28 q 16 -18 13 -9 ; -25 -20 q 0 -15 26 -18");
    } else {
        props::chest(&mut d.at(-13.0, -9.0).scaled(1.4, 1.4));
        props::barrel(&mut d.at(13.0, -9.0).scaled(1.2, 1.2));
        if style == 1 {
            props::chest(&mut d.at(-11.0, -31.5));
        }
    }
}
