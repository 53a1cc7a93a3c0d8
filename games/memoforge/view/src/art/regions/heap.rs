//! The Heap: a dockyard of scattered platforms, with a depot of containers on each.

use egui::pos2;
use memoforge_rules::Scenery;
use quintette_shell::art::{rgb, shade};

use super::{GROUNDS, gap, lot};
use crate::art::draft::Draft;
use crate::art::palette::{
    AMBER, BARK, BRICK, CHALK, CREAM, DEEP, INK, LINE, NIGHT, ORANGE, STEEL, WOOD,
};
use crate::art::props::{self, IRON, PAINTS};
use crate::art::trace::chance;

pub fn backdrop(d: &mut Draft<'_>) {
    let warm = d.is_warm();
    // Bands with round ends leave the water no hard edge against the paper.
    for band in 0..15 {
        let (near, far) = if warm { (0x124a6c, 0x1b6f86) } else { (0x0a2147, 0x0e2f5c) };
        let water = rgb(far).lerp_to_gamma(rgb(near), band as f32 / 14.0);
        let (y, inset) = (124.0 + 24.0 * band as f32, if band % 2 == 0 { 14.0 } else { 34.0 });
        let ends = [inset + 12.0 * chance(band, 6), 1120.0 - inset - 12.0 * chance(band, 7)];
        d.raw().line(&ends.map(|x| pos2(x, y)), 25.0, water);
    }
    for index in 0..110 {
        let (x, y) = (50.0 + 1000.0 * chance(index, 1), 135.0 + 325.0 * chance(index, 2));
        let foam = if warm { CHALK.gamma_multiply(0.3) } else { LINE.gamma_multiply(0.18) };
        d.raw().at(x, y).stroke("0 0 q 4 4 8 0 q 12 4 16 0 q 20 4 24 0", 0.9, foam);
    }
    skyline(d);
    for (x, y, way) in [(30.0, 290.0, 1.0), (1090.0, 440.0, -1.0)] {
        let mut quay = d.at(x, y).scaled(way, 1.0);
        quay.part("r -25 0 50 14 2", STEEL);
        quay.ribs("-22 12 -14 2", 6, (7.0, 0.0));
    }
    crane(&mut d.at(30.0, 290.0));
    lighthouse(&mut d.at(1090.0, 440.0));
    for (index, (x, y)) in [(27.0, 400.0), (1092.0, 240.0)].into_iter().enumerate() {
        let mut barge = d.at(x, y).scaled(0.68, 0.68);
        for level in 0..3 {
            let mut tier = barge.at(level as f32 % 2.0 * 5.0 - 2.0, level as f32 * -22.0);
            props::container(&mut tier, PAINTS[(level + index * 2) % 5]);
        }
        barge.part("-32 0 h 32 25 14 h -25 z", IRON);
    }
    for index in 0..21 {
        let at = lot(Scenery::Heap, index);
        platform(&mut d.at(at.x, at.y), index);
    }
    for (index, column) in [1, 4, 0, 3, 5, 2].into_iter().enumerate() {
        let mut float = d.at(gap(column), GROUNDS[index / 2] + 40.0);
        if index % 2 == 0 {
            float.glow(0.0, -17.0, 8.0);
            float.part("-6 0 -2.5 -14 h 2.5 6 0 z", BRICK);
            float.part("r -8 -2 16 4 2", CREAM);
            float.pane("o 0 -16.5 2.6");
        } else {
            float.part("1 -7 v -27 q 12 -18 13 -7 z -2 -7 v -22 -11 -7 z", CREAM);
            float.part("-15 -5 h 17 q 13 3 7 3 h -9 q -14 2 -15 -5 z", ORANGE);
        }
    }
}

fn skyline(d: &mut Draft<'_>) {
    let warm = d.is_warm();
    for index in 0..24 {
        for level in 0..1 + (chance(index, 3) * 3.4) as usize {
            let mut pile = d.at(80.0 + 42.0 * index as f32, 112.0 - 17.0 * level as f32);
            let paint = PAINTS[(chance(index * 4 + level, 4) * 5.0) as usize];
            let far = if warm { paint.lerp_to_gamma(rgb(0x2b3050), 0.62) } else { DEEP };
            pile.raw().fill("r -20 -16 40 16 1", far);
            let ribs = "-13 -13 v -3 ; -6.5 -13 v -3 ; 0 -13 v -3 ; 6.5 -13 v -3 ; 13 -13 v -3";
            pile.raw().stroke(ribs, 1.0, shade(far, 0.07));
        }
    }
    let far = if warm { rgb(0x8a5a48) } else { rgb(0x2c5d9e) };
    for (x, way) in [(485.0, 1.0), (785.0, -1.0), (1085.0, -1.0)] {
        let gantry = "-9 112 -4 18 h 4 9 112 ; -8 92 7 72 -6 52 5 34 ; -22 18 h 84 0 4 z 0 4 v 18";
        d.raw().at(x, 0.0).scaled(way, 1.0).stroke(gantry, 1.5, far);
    }
}

fn crane(d: &mut Draft<'_>) {
    for level in (0..11u8).map(f32::from) {
        d.at(0.0, level * -24.0).bar("-9 0 9 -12 -9 -24", 1.2, AMBER);
    }
    d.bar("-10 0 v -268 0 -286 10 -268 v 0", 2.4, AMBER);
    for span in (0..12u8).map(f32::from) {
        d.at(span * 16.0 - 22.0, -268.0).bar("0 0 8 -9 16 0", 1.0, AMBER);
    }
    d.bar("-24 -268 h 172 162 -277 h -16", 2.0, AMBER);
    d.part("r -27 -268 14 15 1", STEEL);
    d.body("-12 -262 h 14 20 -250 v -238 h -12 z", BRICK);
    d.pane("1 -258 h 11.5 16 -249 v -246 h 1 z");
}

fn lighthouse(d: &mut Draft<'_>) {
    d.glow(0.0, -98.0, 22.0);
    d.body("-16 0 -10 -86 h 10 16 0 z", CREAM);
    d.part("-14.7 -18 -13.5 -35 h 13.5 14.7 -18 z -12.3 -53 -11.1 -70 h 11.1 12.3 -53 z", BRICK);
    d.pane("r -7 -104 14 15 0 r -2.5 -48 5 8 2");
    d.part("r -14 -90 28 5 1 -11 -104 0 -115 11 -104 z -4.5 0 v -9 q 0 -16 4.5 -9 v 0 z", IRON);
}

fn platform(d: &mut Draft<'_>, index: usize) {
    d.haze((0.0, 26.0), (112.0, 10.0), 6.0, NIGHT.gamma_multiply(0.45));
    d.raw().stroke("e -48 26 9 2.2 e 48 26 9 2.2", 0.8, LINE.gamma_multiply(0.45));
    d.bar("-46 22 -20 7 ; 46 22 20 7", 2.0, BARK);
    d.part("r -51.5 -7 7 33 1.5 r 44.5 -7 7 33 1.5", BARK);
    d.body("r -62 0 124 8 1.5", WOOD);
    d.ribs("-50 0 v 8", 11, (10.0, 0.0));
    let side = if chance(index, 5) < 0.5 { -48.0 } else { 48.0 };
    if d.is_warm() && index.is_multiple_of(3) {
        props::ivy(&mut d.at(-side - 4.0, 4.0).scaled(0.8, 0.8));
    }
    d.at(side, 13.0).bar("o 0 0 4.6", 2.6, if index.is_multiple_of(2) { CREAM } else { IRON });
}

pub fn depot(d: &mut Draft<'_>, style: usize, paint: usize) -> f32 {
    let (lower, upper) = (PAINTS[paint], PAINTS[(paint + 2) % 5]);
    match style {
        0 => {
            d.bar("-30 -68 0 -83 30 -68", 0.9, STEEL);
            d.part("o 0 -85.5 5.5", AMBER);
            d.part("o 0 -85.5 1.8", IRON);
        }
        1 => {
            d.body("r -30 -86 38 18 2", CREAM);
            d.part("r -33 -89 44 4.5 1.5", BRICK);
            d.pane("r -25 -81 8 8 1 r -15 -81 8 8 1 r -5 -81 8 8 1");
            props::flag(&mut d.at(20.0, -69.0), AMBER);
        }
        _ => {
            d.body("r -32 -88 44 20 1", PAINTS[(paint + 1) % 5]);
            d.ribs("-27 -85 v -71", 8, (4.8, 0.0));
            props::chest(&mut d.at(24.0, -68.5).scaled(0.9, 0.9));
        }
    }
    d.body("r -46 -34 92 34 1.5", lower);
    d.ribs("-40 -30 v -4", 17, (5.0, 0.0));
    d.body("r -41 -68 84 34 1.5", upper);
    d.ribs("-36 -64 v -38", 16, (5.0, 0.0));
    d.fill("r -45 -33 90 3.5 0 r -45 -4 90 3 0 r -40 -38 82 3 0", INK.gamma_multiply(0.2));
    d.fill("r -40 -67 82 2.5 0", CREAM.gamma_multiply(0.45));
    d.part("r -46 -34 5 5 0 r 41 -34 5 5 0 r -46 -5 5 5 0 r 41 -5 5 5 0 r -41 -68 5 5 0 r 38 -68 5 5 0", IRON);
    d.part("o -30.5 -51 6.6 o 31.5 -51 6.6", CREAM);
    d.pane("o -30.5 -51 4.2 o 31.5 -51 4.2 r -13 -28 26 28 0");
    if d.is_warm() {
        props::barrel(&mut d.at(4.0, -0.5).scaled(0.9, 0.9));
    }
    d.part("-13 -28 -23 -30 v 0 h -13 z 13 -28 23 -30 v 0 h 13 z", shade(lower, 0.3));
    d.grain("-18 -27 v -2 ; 18 -27 v -2");
    d.bar("o -33 -17 5.4", 3.2, CREAM);
    d.dashes("o -33 -17 5.4", 8.5, 2.4, BRICK);
    -66.0
}

pub fn vacant(d: &mut Draft<'_>, style: usize) {
    if style == 0 {
        props::container(&mut d.at(-4.0, 0.0).scaled(1.2, 1.2), STEEL);
        d.bar("-22 -21 12 -6 ; -21 -5 13 -20", 2.6, CREAM);
    } else {
        let anchor =
            "-12 -30 v -3 ; -19 -25 h -5 ; -26 -13 q -24 -2 -12 -2 q 0 -2 2 -13 ; o -12 -34 3.4";
        d.bar(anchor, 2.4, STEEL);
        props::barrel(&mut d.at(19.0, 0.0).scaled(1.2, 1.2));
    }
}
