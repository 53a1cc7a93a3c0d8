//! The key picture and the emblem.

use egui::{Color32, Pos2, Rect, Vec2, pos2};
use quintette_shell::art::{Drawing, Pen, rgb, shade};

use super::draft::{Draft, Finish};
use super::handler::{self, Gait};
use super::ink::Ink;
use super::mascot::{self, Mood};
use super::palette::{
    AMBER, BARK, BRICK, CHALK, CREAM, DEEP, INK, LAMP, LEAK, LINE, MURK, NIGHT, ORANGE, POINTER,
    WOOD,
};
use super::trace::chance;
use super::{props, spectacle};

pub const AREA: Rect = Rect::from_min_max(Pos2::ZERO, pos2(720.0, 400.0));

const FLOOR: f32 = 306.0;
/// The wall, row by row: shut, mended, a value (`0` or `1`), a pointer, a leak, or only planned.
const WALL: [&[u8; 10]; 4] = [b"..ssss*s1m", b".s*sssssmm", b"s0Lsssssm0", b"ssssss*mmm"];
const ASTERISK: &str = "0 -10 v 10 ; -8.7 -5 8.7 5 ; 8.7 -5 -8.7 5";

fn locker_at(column: usize, row: usize) -> Pos2 {
    pos2(63.0 + 66.0 * column as f32, 76.0 + 64.0 * row as f32)
}

fn locker(d: &mut Draft<'_>, kind: u8, paint: Color32) {
    let finish = match kind {
        b'.' => Finish::Plan,
        b'm' => Finish::Warm,
        b's' => Finish::Faint,
        _ => Finish::Chalk,
    };
    let d = &mut d.with(finish);
    d.body("r -30 -29 60 58 4", paint);
    if matches!(kind, b's' | b'm') {
        d.fill("r -28 21 56 6 2", INK.gamma_multiply(0.18));
        d.part("r -25 -24 50 47 2", shade(paint, 0.14));
        d.bar("-12 -16 h 12 ; -12 -10.5 h 12 ; -12 -5 h 12", 0.9, BARK);
        d.part("r -17 7 18 9 1 r 14 2 4.5 14 2", CREAM);
        d.grain("-13 11.5 h -3");
        return;
    }
    d.pane("r -25 -24 50 48 2");
    d.grain("-25 24 -18 17 h 18 25 24 ; -18 17 v -24 ; 18 17 v -24");
    match kind {
        b'0' => d.raw().stroke("e 0 -2 7 11", 3.4, CHALK),
        b'1' => d.raw().stroke("-6 -8 1 -13 v 9 ; -6 9 h 8", 3.4, CHALK),
        b'*' => d.raw().at(0.0, -2.0).stroke(ASTERISK, 3.6, POINTER),
        b'L' => {
            d.haze((0.0, 8.0), (70.0, 70.0), 30.0, LEAK.gamma_multiply(0.4));
        }
        _ => {}
    }
}

fn arrow(d: &mut Draft<'_>, shaft: &str, head: &str) {
    for (grow, colour) in [(3.4, NIGHT), (0.0, POINTER)] {
        d.stroke(shaft, 3.8 + grow, colour);
        d.stroke(head, 1.5 + grow, colour);
    }
    d.fill(head, POINTER);
}

pub fn drawing() -> Drawing {
    let mut drawing = Drawing::default();
    drawing.rect(AREA.expand(2.0), 0.0, DEEP);
    let d = &mut Draft::new(&mut drawing, Finish::Warm);
    d.haze((370.0, 190.0), (600.0, 320.0), 130.0, rgb(0x1b539a));
    for line in 0..36u8 {
        let ink = LINE.gamma_multiply(if line % 5 == 3 { 0.16 } else { 0.06 });
        d.at(f32::from(line) * 20.0, 0.0).stroke("0 0 v 306", 0.8, ink);
        d.at(0.0, f32::from(line) * 20.0).stroke("0 0 h 720", 0.8, ink);
    }
    d.at(33.0, 30.0).dimension(258.0, false);
    d.at(297.0, 30.0).dimension(390.0, false);
    d.at(17.0, 47.0).dimension(250.0, true);
    d.at(703.0, 47.0).dimension(250.0, true);
    d.glow(610.0, 200.0, 130.0);
    for (row, kinds) in WALL.iter().enumerate() {
        for (column, kind) in kinds.iter().enumerate() {
            let at = locker_at(column, row);
            locker(&mut d.at(at.x, at.y), *kind, [ORANGE, AMBER, BRICK][(column + row * 2) % 3]);
        }
    }
    d.fill("r -2 302 724 100 0", rgb(0x0b2348));
    for line in (-9..=9i8).map(f32::from) {
        let ends = [pos2(360.0 + line * 66.0, FLOOR), pos2(360.0 + line * 120.0, 402.0)];
        d.line(&ends, 0.8, LINE.gamma_multiply(0.2));
    }
    d.stroke("0 322 h 720 ; 0 345 h 720 ; 0 378 h 720", 0.8, LINE.gamma_multiply(0.2));
    d.with(Finish::Chalk).part("r -4 299 728 7 0", BARK);
    d.with(Finish::Chalk).ribs("0 305 6 300", 80, (9.0, 0.0));
    d.haze((345.0, 195.0), (150.0, 230.0), 50.0, NIGHT.gamma_multiply(0.6));
    d.haze((470.0, 165.0), (110.0, 110.0), 40.0, NIGHT.gamma_multiply(0.6));
    d.raw().fill("e 340 326 112 15 e 340 326 78 10", LINE.gamma_multiply(0.1));
    d.dashes("e 340 326 124 18", 9.0, 1.0, LINE.gamma_multiply(0.45));
    d.at(216.0, 364.0).dimension(248.0, false);

    arrow(d, "181 134 q 80 110 124 166", "131 178 115 168 130 159 z");
    arrow(d, "474 70 q 515 36 556 62", "570 71 551 69 561 53 z");
    arrow(d, "474 266 q 560 276 624 224", "636 214 629 232 617 218 z");
    props::crack(&mut d.at(140.0, 246.0));
    props::crack(&mut d.at(262.0, 176.0).scaled(-1.0, 1.0));
    props::slime(&mut d.at(195.0, 235.0).scaled(1.8, 1.5));

    props::slime(&mut d.at(66.0, 240.0).scaled(-1.2, 1.2));
    props::puddle(&mut d.at(190.0, 318.0).scaled(2.8, 2.2));
    props::puddle(&mut d.at(100.0, 340.0).scaled(-1.4, 1.4));
    for (x, y, size) in [(622.0, 362.0, 2.5), (664.0, 366.0, 2.5), (646.0, 324.0, 2.1)] {
        props::chest(&mut d.at(x, y).scaled(size, size));
    }
    props::bush(&mut d.at(578.0, 330.0).scaled(2.0, 2.0));
    props::ivy(&mut d.at(664.0, 47.0).scaled(1.7, 1.7));
    props::ivy(&mut d.at(582.0, 111.0).scaled(-1.3, 1.3));
    drawing
}

pub fn life(pen: &Pen<'_>, time: f32) {
    spectacle::blob(&pen.at((195.0, 234.0)).scaled(0.72), 0.04 * (time * 3.0).sin());
    let fall = (time * 0.6 + 0.6).fract();
    pen.at((196.0, 272.0 + 40.0 * fall * fall)).edged(
        "0 -6 q 8 4 0 4.5 q -8 4 0 -6 z",
        LEAK,
        1.4,
        MURK,
    );
    let man = pen.at((338.0, 324.0)).scaled(2.65);
    let load = man.at(handler::LOAD).turned(0.03 * (time * 2.4).sin());

    load.solid("r -19 -13 38 25 1.5", WOOD);
    load.edged("r -15 -9.5 30 18 0.5", rgb(0xa96c3c), 0.8, INK);
    load.stroke("-15 -3.5 h 15 ; -15 2.5 h 15", 0.6, BARK);
    load.edged("r -8 -8 16 15 2", CREAM, 0.9, INK);
    let ampersand = "4.4 4.4 -1.6 -2 q -3.4 -5.4 -0.2 -5.4 q 3 -4.6 -0.4 -1.4 q -5.4 1.6 -2.8 3.8 \
        q 1.4 6 4 -0.6";
    load.stroke(ampersand, 1.4, BRICK);
    handler::draw(&man, Gait::CarryStill, time);
    mascot::draw(&pen.at((484.0, 174.0)).turned(-0.1).scaled(2.15), Mood::Hinting, time);
    for index in 0..12 {
        let t = (time * 0.09 + chance(index, 1)).fract();
        let at = pos2(400.0 + 290.0 * chance(index, 2) + 9.0 * (t * 9.0).sin(), 310.0 - 260.0 * t);
        pen.at(at).faded(5.0 * t * (1.0 - t)).star(4, 3.0 + 3.0 * chance(index, 3), 0.3, LAMP);
    }
}

/// An anvil that is also a memory chip, struck by a pointer.
pub fn logo(pen: &Pen<'_>, time: f32) {
    pen.glow((0.0, -8.0), 48.0, ORANGE.gamma_multiply(0.4 + 0.08 * (time * 2.0).sin()));
    for pin in (-2..=2i8).map(f32::from) {
        pen.at((pin * 10.5 + 3.0, 40.0)).edged("r -2.8 -2 5.6 10 1", CREAM, 1.8, INK);
    }
    let foot = "3 41 h -24 v 32 q -7 27 -10 8 h 16 q 13 27 30 32 v 41 z";
    pen.edged(foot, BRICK, 2.4, INK);
    let top = "0 15 h -16 q -38 12 -48 -7 h -22 v -10 h 44 v 1 q 30 4 26 15 z";
    pen.edged(top, ORANGE, 2.4, INK);
    pen.fill("r -20.6 -8.7 63.3 4.2 0 -45.6 -5.8 h -21 v -2.6 h -43.4 z", AMBER);
    pen.stroke("-8 5 h -20 -24 1.5 ; 16 5 h 22 26 1 h 33 ; -15 36.5 h -3 3 31 v 21", 1.5, LAMP);
    pen.fill("o -25 1 2 o 34 1 2 o 3 21 2 o 21 36 2", LAMP);
    pen.edged("r -8 -1.5 24 13 2", NIGHT, 1.6, INK);
    pen.at((4.0, 5.0)).scaled(0.45).stroke(ASTERISK, 3.6, POINTER);
    let strike = pen.at((0.0, -1.5 * (time * 3.0).sin().abs()));
    let (shaft, head) = ("-33 -33 q -4 -54 5 -29", "9 -13 -6 -25 14 -32 z");
    strike.stroke(shaft, 9.0, INK);
    strike.edged(head, POINTER, 2.2, INK);
    strike.stroke(shaft, 4.8, POINTER);
    strike.circle((-34.0, -32.0), 7.4, INK);
    strike.circle((-34.0, -32.0), 5.2, POINTER);
    for (index, angle) in [-0.3, -0.85, -2.85].into_iter().enumerate() {
        let flicker = (time * 4.0 + index as f32 * 2.0).cos();
        let at = pos2(9.0, -14.0) + Vec2::angled(angle) * (25.0 + flicker);
        pen.at(at).star(4, 5.5 + 1.5 * flicker, 0.32, LAMP);
    }
}
