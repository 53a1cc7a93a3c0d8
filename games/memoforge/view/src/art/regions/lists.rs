//! List Alley: one winding track of linked wagons, from a tunnel to a buffer.

use egui::pos2;
use quintette_shell::art::{rgb, shade};

use super::{GROUNDS, gap};
use crate::art::draft::Draft;
use crate::art::palette::{AMBER, BARK, BRICK, CREAM, DEEP, INK, LINE, NIGHT, STEEL, TEAL, WOOD};
use crate::art::props::{self, IRON, PAINTS};
use crate::art::trace::{bend, chance, dash, trace};

const TRACK: &str = "24 136 h 1040 q 1104 136 1104 211 q 1104 286 1040 286 h 80 \
    q 16 286 16 361 q 16 436 80 436 h 1084";
const RAILS: &str = "24 131.5 h 1040 q 1108.5 131.5 1108.5 211 q 1108.5 290.5 1040 290.5 h 80 \
    q 20.5 290.5 20.5 361 q 20.5 431.5 80 431.5 h 1084 ; 24 140.5 h 1040 \
    q 1099.5 140.5 1099.5 211 q 1099.5 281.5 1040 281.5 h 80 q 11.5 281.5 11.5 361 \
    q 11.5 440.5 80 440.5 h 1084";

pub fn backdrop(d: &mut Draft<'_>) {
    let warm = d.is_warm();
    for (row, ground) in GROUNDS.into_iter().enumerate() {
        hills(&mut d.at(0.0, ground), row);
        for (x, way) in [(56.0, 1.0), (1064.0, -1.0)] {
            props::mast(&mut d.at(x, ground).scaled(way, 1.0));
        }
    }
    d.stroke(TRACK, 23.0, rgb(0x6d5546));
    let sleeper = if warm { WOOD } else { rgb(0x3568a8) };
    trace(TRACK, 3.0, &mut |points| {
        dash(points, 13.0, &mut |piece| {
            let across = (piece[piece.len() - 1] - piece[0]).normalized().rot90() * 7.5;
            d.raw().line(&[piece[0] - across, piece[0] + across], 3.6, sleeper);
        });
    });
    d.bar(RAILS, 1.3, rgb(0xe6dccb));
    for (row, ground) in GROUNDS.into_iter().enumerate() {
        for column in 0..6 {
            let mut between = d.at(gap(column), ground);
            chain(&mut between, !warm && (column + row * 2) % 4 == 1);
            garland(&mut between.at(0.0, -124.0), column + row);
            if warm && (column + row) % 2 == 0 {
                props::bush(&mut between.at(6.0, 24.0));
            }
        }
    }
    d.body("4 146 v 76 q 6 52 30 52 q 54 52 56 76 v 146 z", rgb(0xb59a86));
    d.raw().fill("13 146 v 88 q 14 66 30 66 q 46 66 47 88 v 146 z", NIGHT);
    d.grain("4 126 h 13 ; 4 106 h 13 ; 4 86 h 13 ; 47 126 h 56 ; 47 106 h 56 ; 47 86 h 56 ; 11 60 18 71 ; 49 60 42 71");
    d.part("25 50 h 35 33 67 h 27 z", CREAM);
    props::lantern(&mut d.at(30.0, 70.0));
    let mut buffer = d.at(1086.0, 440.0);
    buffer.bar("0 0 v -34 ; 0 -28 20 0 ; 0 -34 v -52", 3.4, BARK);
    buffer.part("r -7 -34 9 16 1.5", BRICK);
    buffer.glow(0.0, -62.0, 14.0);
    buffer.body("o 0 -62 12", CREAM);
    buffer.raw().stroke("e 0 -62 4.4 6.2 -6 -55 6 -69", 1.7, if warm { BRICK } else { LINE });
    d.at(80.0, 468.0).dimension(1004.0, false);
}

fn hills(d: &mut Draft<'_>, row: usize) {
    let warm = d.is_warm();
    for (layer, colour) in [rgb(0x24585e), rgb(0x2f7058)].into_iter().enumerate() {
        for index in 0..5 - layer {
            let seed = row * 10 + layer * 5 + index;
            let x = 190.0 + 185.0 * index as f32 + 92.0 * layer as f32;
            let tall = 0.8 - 0.38 * layer as f32 + 0.3 * chance(seed, 1);
            let (hill, mut d) =
                ("-150 0 q -90 -12 -56 -62 q 0 -130 56 -62 q 90 -12 150 0", d.raw());
            let mut d = d.at(x, 0.0).scaled(1.0, tall);
            d.fill(hill, if warm { colour } else { shade(DEEP, 0.03 - 0.1 * layer as f32) });
            if !warm {
                d.dashes(hill, 9.0, 1.0, LINE.gamma_multiply(0.22));
            }
        }
    }
    for x in [[1088.0, 635.0], [34.0, 335.0], [485.0, 935.0]][row] {
        props::tree(&mut d.at(x, -3.0).scaled(0.8, 1.0));
    }
}

fn chain(d: &mut Draft<'_>, broken: bool) {
    let slack = [pos2(-30.0, -19.0), pos2(0.0, if broken { 8.0 } else { -6.0 }), pos2(30.0, -19.0)];
    for link in (0..9u8).filter(|link| !broken || !(3..6).contains(link)) {
        let at = bend(slack, f32::from(link) / 8.0);
        d.at(at.x, at.y).bar(if link % 2 == 0 { "e 0 0 4 2.6" } else { "-4 0 h 4" }, 0.9, CREAM);
    }
}

fn garland(d: &mut Draft<'_>, shift: usize) {
    let warm = d.is_warm();
    d.raw().stroke("-75 0 q 0 16 75 0", 0.9, props::cord(warm));
    for (index, (x, y)) in [(-30.0, 7.0), (0.0, 8.0), (30.0, 7.0)].into_iter().enumerate() {
        let mut lantern = d.at(x, y);
        lantern.glow(0.0, 7.0, 11.0);
        let paper = [AMBER, rgb(0xff8a5c), CREAM][(index + shift) % 3];
        let mut lantern = if warm { lantern.raw() } else { lantern };
        lantern.part("e 0 7 6 5.6", paper);
        lantern.grain("e 0 7 2.6 5.6");
        lantern.fill("r -2.6 0 5.2 2.2 0 r -2.6 12 5.2 2 0", BARK);
    }
}

fn wheels(d: &mut Draft<'_>) {
    for x in [-27.0, 27.0] {
        let mut wheel = d.at(x, -10.0);
        wheel.body("o 0 0 10.5", AMBER);
        wheel.part("o 0 0 7.4", BARK);
        wheel.stroke("-7 0 h 7 ; 0 -7 v 7 ; -5 -5 5 5 ; 5 -5 -5 5", 1.2, AMBER);
        wheel.part("o 0 0 2.4", BRICK);
    }
}

pub fn wagon(d: &mut Draft<'_>, style: usize, paint: usize) -> f32 {
    let paint = PAINTS[paint];
    match style {
        0 => {
            d.body("r 20 -90 6 16 0", IRON);
            d.part("17 -88 23 -92 29 -88 z", STEEL);
            d.body("-38 -20 -43 -70 q 0 -92 43 -70 38 -20 z", paint);
            d.ribs("-32 -22 v -70", 9, (8.0, 0.0));
            d.body("-47 -66 q 0 -90 47 -66 46 -73 q 0 -97 -46 -73 z", CREAM);
        }
        1 => {
            d.body("r -20 -87 40 14 1", shade(paint, -0.1));
            d.pane("r -15 -83 8 7 1 r -4 -83 8 7 1 r 7 -83 8 7 1");
            d.part("-24 -86 q 0 -96 24 -86 z", IRON);
            d.body("r -42 -72 84 52 1", paint);
            d.ribs("-41 -64 h 41", 6, (0.0, 7.0));
            d.body("-46 -69 q -45 -76 -36 -76 h 36 q 45 -76 46 -69 z", IRON);
        }
        _ => {
            let canvas =
                "-41 -36 q -50 -80 -34 -84 q -17 -79 0 -85 q 17 -79 34 -84 q 50 -80 41 -36 z";
            d.body(canvas, CREAM);
            d.fill("-28 -82.5 -17 -81.5 v -37 h -28 z 28 -82.5 17 -81.5 v -37 h 28 z -5 -83 0 -84 5 -83 v -37 h -5 z", paint);
            d.body("r -43 -38 86 18 2", WOOD);
        }
    }
    for x in [-30.0, 30.0] {
        let mut window = d.at(x, 0.0);
        window.pane("-5.5 -44 v -56 q 0 -65 5.5 -56 v -44 z");
        window.grain("0 -60 v -44 ; -5.5 -52 h 5.5");
        if window.is_warm() {
            props::bush(&mut window.at(0.0, -42.5).scaled(0.6, 0.42));
        }
        window.part("r -7 -44 14 3 1", if style == 1 { CREAM } else { TEAL });
    }
    d.fill("r -38 -25 76 4 0", INK.gamma_multiply(0.2));
    d.stroke("-36 -29 q -30 -35 -24 -30 q -18 -25 -12 -30 q -6 -35 0 -30 q 6 -35 12 -30 q 18 -25 24 -30 q 30 -35 36 -29", 1.3, CREAM);
    d.body("r -47 -22 94 6 2", BARK);
    d.bar("-7 -15 v -3 ; 7 -15 v -3 ; -7 -10 h 7 ; -7 -4 h 7", 1.2, WOOD);
    wheels(d);
    -70.0
}

pub fn vacant(d: &mut Draft<'_>, style: usize) {
    if style == 0 {
        let stakes =
            "-38 -22 v -42 ; -13 -22 v -36 ; 13 -22 16 -40 ; 38 -22 v -31 ; -38 -36 -8 -30";
        d.bar(stakes, 2.4, WOOD);
    } else {
        props::chest(&mut d.at(-14.0, -22.0).scaled(1.2, 1.2));
        props::barrel(&mut d.at(10.0, -22.0));
    }
    d.body("r -46 -22 92 6 2", BARK);
    wheels(d);
}
