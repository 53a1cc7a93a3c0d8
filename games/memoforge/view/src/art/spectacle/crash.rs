//! A show for each fault, which settles into a mark beside the locker.

use std::f32::consts::{PI, TAU};

use egui::{Color32, Pos2, Rect, Vec2, pos2, vec2};
use quintette_shell::art::{Pen, rgb, shade};
use quintette_shell::fx::ease::{in_and_out, out, overshoot, smooth};

use super::{blob, ooze};
use crate::art::ink::Ink;
use crate::art::palette::{
    AMBER, BRICK, CHALK, CORAL, CREAM, INK, LAMP, LEAK, LINE, MINT, MURK, ORANGE, POINTER, WOOD,
};
use crate::art::trace::chance;

const SECONDS: f32 = 1.5;
const CRACKS: &str =
    "-22 -12 -28 -15 -30 -22 -37 -25 ; 22 9 29 11 31 17 38 19 ; -22 13 -29 16 -34 14";
const QUESTION: &str = "-4 -4 q -4 -9 0.4 -9 q 7.4 -7.6 2.8 -2.4 q 0 -0.6 0 2";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Crash {
    Void,
    Ghost,
    Breach,
    Fog,
    Overheat,
    Collapse,
    Ooze,
}

pub fn crash(pen: &Pen<'_>, crash: Crash, age: f32) {
    let age = age.clamp(0.0, SECONDS);
    // From 0 at the height of the show to 1 when only its mark is left.
    let calm = smooth((age - 0.95) / 0.55);
    match crash {
        Crash::Void => void(pen, age, calm),
        Crash::Ghost => ghost(pen, age, calm),
        Crash::Breach => breach(pen, age, calm),
        Crash::Fog => fog(pen, age, calm),
        Crash::Overheat => overheat(pen, age, calm),
        Crash::Collapse => collapse(pen, age, calm),
        Crash::Ooze => splash(pen, age, calm),
    }
}

/// Shrinks the star of a show from `scale` at `from` onto the locker's top right corner.
fn retire<'a>(pen: &Pen<'a>, from: Pos2, scale: f32, calm: f32) -> Pen<'a> {
    pen.at(from.lerp(pos2(25.0, -25.0), calm)).scaled(egui::lerp(scale..=1.0, calm).max(0.01))
}

fn shock(pen: &Pen<'_>, age: f32, colour: Color32) {
    let t = age / 0.55;
    if (0.0..1.0).contains(&t) {
        pen.faded(1.0 - t).glow((0.0, 0.0), 100.0, colour);
        pen.faded(1.0 - t).ring((0.0, 0.0), 20.0 + 88.0 * out(t), 7.0 * (1.0 - t), colour);
    }
}

/// Throws `count` things outwards to tumble and fall.
fn scatter(pen: &Pen<'_>, count: usize, age: f32, draw: &dyn Fn(&Pen<'_>, usize)) {
    for index in 0..count {
        let t = age / (0.8 + 0.35 * chance(index, 1));
        if (0.0..1.0).contains(&t) {
            let way = Vec2::angled(index as f32 * 2.4) * (50.0 + 45.0 * chance(index, 2));
            let at = way * (0.2 + 0.8 * out(t)) + vec2(0.0, 60.0 * t * (t - 0.65));
            let size = (0.7 + 0.6 * chance(index, 3)) * smooth((1.0 - t) * 4.0);
            draw(&pen.at(at.to_pos2()).turned(way.x * 0.1 * t).scaled(size.max(0.01)), index);
        }
    }
}

fn cloud(pen: &Pen<'_>, colour: Color32) {
    for (grow, colour) in [(1.1, shade(colour, -0.45)), (0.0, colour)] {
        for (x, y, radius) in [(-7.0, 2.0, 5.5), (7.0, 2.0, 6.0), (0.0, -1.0, 8.0)] {
            pen.circle((x, y), radius + grow, colour);
        }
    }
}

fn void(pen: &Pen<'_>, age: f32, calm: f32) {
    let live = pen.faded(1.0 - calm);
    if calm < 1.0 {
        live.glow((0.0, 0.0), 110.0 * out(age * 4.0), Color32::BLACK);
        for index in 0..16 {
            let t = (age * 1.1 + chance(index, 4)).fract();
            let place =
                |t: f32| Vec2::angled(index as f32 * 2.4 + t * t * 3.5) * (108.0 - 78.0 * t);
            let fleck = live.faded(in_and_out(t, 1.0, 0.2) * age * 6.0);
            let trail = (0..6u8).map(|step| place(t - 0.035 * f32::from(step)).to_pos2());
            fleck.path(trail, 1.6, [POINTER, LINE][index % 2]);
            fleck.at(place(t).to_pos2()).turned(t * 9.0).rounded(
                (0.0, 0.0),
                (3.5, 2.5),
                0.0,
                CHALK,
            );
        }
    }
    let hole = retire(pen, Pos2::ZERO, 3.7 * overshoot(age * 2.6), calm);
    hole.glow((0.0, 0.0), 19.0, POINTER.gamma_multiply(0.6));
    for arm in 0..6u8 {
        let swirl = hole.turned(age * 7.0 + f32::from(arm) * TAU / 6.0);
        swirl.stroke("0 -9 q 9 -13 14 -4", 1.5, [POINTER, CHALK][usize::from(arm % 2)]);
    }
    hole.circle((0.0, 0.0), 10.0, CHALK);
    hole.circle((0.0, 0.0), 9.3, rgb(0x02030a));
    hole.stroke("e 0 0 3 4.2 -4.2 5 4.2 -5", 1.1, LINE);
}

fn ghost(pen: &Pen<'_>, age: f32, calm: f32) {
    shock(pen, age - 0.2, MINT);
    scatter(pen, 9, age - 0.25, &|wisp, _| {
        wisp.glow((0.0, 0.0), 13.0, MINT.gamma_multiply(0.6));
        wisp.fill("0 -9 q 8 4 0 4.5 q -8 4 0 -9 z", rgb(0xd8ffec));
    });
    let from = pos2(12.0 * (age * 7.0).sin(), -42.0 * out(age * 2.0));
    let sheet =
        retire(pen, from, 3.3 * overshoot(age * 2.4), calm).turned(0.16 * (age * 9.0).sin());
    sheet.glow((0.0, 0.0), 22.0, MINT.gamma_multiply(0.45));
    let edge = rgb(0x1d4a58);
    let arms = "-7 -1 q -17 -9 -14 -1 q -12 4 -7 5 z 7 -1 q 17 -9 14 -1 q 12 4 7 5 z";
    sheet.edged(arms, CHALK, 0.9, edge);
    let body =
        "0 -13 q 9 -13 9 -2 10 12 6 9 3.4 13 0 9.4 -3.4 13 -6 9 -10 12 -9 -2 q -9 -13 0 -13 z";
    sheet.edged(body, CHALK, 0.9, edge);
    sheet.fill("e -3.5 -4.5 1.9 2.7 e 3.5 -4.5 1.9 2.7", INK);
    sheet.ellipse((0.0, 2.2), (2.2, 3.4 - 1.5 * calm), INK);
    pen.faded(calm).stroke(
        "-22 -4 -6 -20 ; -22 -20 -13 -11 ; -22 -12 q -16 -14 -14 -20",
        0.9,
        LINE,
    );
}

fn brick(pen: &Pen<'_>, index: usize) {
    pen.solid("r -8 -4.5 16 9 1", [BRICK, ORANGE, rgb(0xb2452f)][index % 3]);
}

fn breach(pen: &Pen<'_>, age: f32, calm: f32) {
    pen.faded(age * 4.0).stroke(CRACKS, 1.7, CORAL);
    let blast = age - 0.22;
    if blast < 0.0 {
        let wall = pen.scaled(0.9 + 9.0 * age * age).turned(0.06 * (age * 70.0).sin());
        for index in 0..15 {
            let (row, column) = ((index / 3) as f32, (index % 3) as f32);
            brick(
                &wall.at((column * 16.0 - 20.0 + row % 2.0 * 8.0, row * 9.0 - 18.0)),
                index + index / 3,
            );
        }
    } else if blast < 0.6 {
        let size = out(blast * 7.0) * smooth((0.6 - blast) * 3.5) + 0.01;
        for (radius, colour) in [(1.0, CORAL), (0.76, AMBER), (0.48, CREAM)] {
            for spike in 0..11 {
                let long = size * radius * (0.75 + 0.3 * chance(spike, 5));
                let ray = pen.turned(spike as f32 * TAU / 11.0).scaled(long);
                ray.polygon([(0.0, 0.0), (42.0, -15.0), (88.0, 0.0), (42.0, 15.0)], colour);
            }
        }
    }
    shock(pen, blast, CREAM);
    scatter(pen, 16, blast, &brick);
    if calm > 0.0 {
        for (index, (x, y, turn)) in
            [(-29.0, 21.0, -0.2), (31.0, -14.0, 0.9), (21.0, -26.0, 0.25)].into_iter().enumerate()
        {
            brick(&pen.at((x, y)).turned(turn).scaled(0.8 * calm), index);
        }
    }
}

fn question(pen: &Pen<'_>, colour: Color32) {
    for (width, colour) in [(4.8, INK), (2.6, colour)] {
        pen.stroke(QUESTION, width, colour);
        pen.circle((0.0, 7.0), width * 0.5 + 0.3, colour);
    }
}

fn fog(pen: &Pen<'_>, age: f32, calm: f32) {
    let grey = rgb(0xb7c6dc);
    if calm < 1.0 {
        pen.faded(in_and_out(age, SECONDS, 0.4)).glow((0.0, 0.0), 110.0, grey);
        for index in 0..8 {
            let way = Vec2::angled(index as f32 * 2.4 + age * 0.5) * vec2(1.0, 0.62);
            let at = way * (66.0 - 7.0 * index as f32) * (out(age * 2.0) + 0.4 * calm);
            let size = (1.7 + chance(index, 6)) * overshoot(age * 3.0) * (1.0 - calm);
            cloud(
                &pen.at(at.to_pos2()).scaled(size.max(0.01)),
                shade(grey, index as f32 * 0.08 - 0.2),
            );
        }
        scatter(pen, 6, age - 0.2, &|mark, _| question(&mark.scaled(1.3), CHALK));
    }
    if calm > 0.0 {
        cloud(&pen.at((-24.0, 21.0)).scaled(0.8 * calm), grey);
        cloud(&pen.at((25.0, -20.0)).scaled(calm), grey);
    }
    let mark = retire(pen, pos2(0.0, -8.0), 3.6 * overshoot((age - 0.2) * 3.0), calm);
    question(&mark.turned(0.2 * (age * 9.0).sin()), AMBER);
}

fn flame(pen: &Pen<'_>) {
    let tongue = "0 8 q -9 7.5 -8 -1 q -7.4 -4 -5.4 -6.5 -3.4 -4 q -3 -10 1.5 -15 q 2 -9 6 -5 \
        q 12 6.5 0 8 z";
    pen.edged(tongue, rgb(0xf4562f), 1.0, INK);
    pen.at((0.0, 2.2)).scaled(0.66).fill(tongue, AMBER);
    pen.ellipse((0.0, 4.4), (2.3, 2.8), CREAM);
}

fn overheat(pen: &Pen<'_>, age: f32, calm: f32) {
    pen.faded(in_and_out(age, SECONDS, 0.3)).glow((0.0, -8.0), 110.0, ORANGE);
    pen.faded(age * 5.0).stroke("r -23 -21 46 42 5", 2.4, rgb(0xff6a3c));
    shock(pen, age, AMBER);
    if calm < 1.0 {
        for index in 0..5 {
            let t = ((age - 0.1 * index as f32) / 1.05).clamp(0.0, 1.0);
            let at = pos2((chance(index, 7) - 0.5) * 110.0 * t, -25.0 - 70.0 * t);
            cloud(&pen.at(at).scaled(1.8 * (t * PI).sin().max(0.01)), rgb(0x6c6878));
        }
        for (x, size) in [(-32.0, 1.7), (32.0, 1.9), (-16.0, 2.5), (17.0, 2.3)] {
            let size =
                size * overshoot(age * 3.5) * (1.0 - calm) * (1.0 + 0.13 * (age * 23.0 + x).sin());
            flame(&pen.at((x, 20.0)).turned(x * 0.012).scaled(size.max(0.01)).at((0.0, -8.0)));
        }
    }
    let size = overshoot(age * 3.0) * (3.8 + 0.3 * (age * 19.0).sin());
    flame(&retire(pen, pos2(0.0, -8.0), size, calm).mirrored((age * 28.0).sin() > 0.0));
    scatter(pen, 14, age, &|spark, _| spark.star(4, 6.0, 0.35, LAMP));
}

fn collapse(pen: &Pen<'_>, age: f32, calm: f32) {
    const RESTS: [(f32, f32, f32); 6] = [
        (-33.0, 15.0, 0.0),
        (34.0, 15.0, 0.0),
        (-47.0, 14.0, 1.2),
        (36.0, 2.0, 0.35),
        (-36.0, 2.5, -1.75),
        (49.0, 15.0, 3.1),
    ];
    pen.faded((age - 0.8) * 5.0).stroke("-6 -20 -2 -26 -7 -31 ; 9 -20 12 -27 18 -29", 1.6, CORAL);
    shock(pen, age - 0.85, LINE);
    for (index, (x, y, turn)) in RESTS.into_iter().enumerate() {
        let level = index as f32;
        let lean = (age * 13.0).sin() * age * level * level * 0.9;
        let dropped = 1.0 - out((age - level * 0.05) * 7.0);
        let piled = pos2(lean, -28.0 - level * 15.5 - 10.0 * dropped);
        let t = ((age - 0.55 - level * 0.03) / 0.4).clamp(0.0, 1.0);
        let hop = 9.0 * (((age - 0.95 - level * 0.03) / 0.3).clamp(0.0, 1.0) * PI).sin();
        let at = pos2(egui::lerp(piled.x..=x, out(t)), egui::lerp(piled.y..=y, t * t) - hop);
        let chest = pen.at(at).turned(turn * t + lean * 0.02).scaled(1.35 - 0.45 * calm);
        let chest = chest.faded(1.0 - dropped);
        chest.solid("r -8 -6 16 12 1", [WOOD, AMBER, ORANGE][index % 3]);
        chest.stroke("-7 -5 7 5 ; 7 -5 -7 5", 0.9, INK.gamma_multiply(0.55));
    }
    let dust = (age - 0.85) / 0.65;
    if dust > 0.0 && dust < 1.0 {
        for way in [-1.0, -0.65, 0.65, 1.0] {
            let at = pos2(way * (45.0 + 48.0 * out(dust)), 18.0 - 12.0 * dust);
            cloud(&pen.at(at).scaled(1.6 * (dust * PI).sin()), rgb(0xd9cdb8));
        }
    }
}

fn splash(pen: &Pen<'_>, age: f32, calm: f32) {
    shock(pen, age - 0.15, LEAK);
    scatter(pen, 14, age - 0.15, &|drop, _| {
        drop.edged("0 -9 q 11 5 0 6 q -11 5 0 -9 z", LEAK, 1.4, MURK)
    });
    let rect =
        Rect::from_center_size(Pos2::ZERO, vec2(44.0 + 56.0 * (1.0 - calm) * out(age * 4.0), 42.0));
    ooze(&pen.faded(age * 8.0), rect, age + 1.3);
    let size = egui::lerp(1.45 * overshoot(age * 3.2)..=0.3, calm);
    let at = pos2(0.0, 19.0).lerp(pos2(17.0, -21.0), calm);
    blob(&pen.at(at).scaled(size.max(0.01)), 0.13 * (age * 12.0).sin() * (1.0 - calm));
}
