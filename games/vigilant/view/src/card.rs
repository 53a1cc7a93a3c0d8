//! The game's card in the launcher: a wreck in the lamps, through the porthole.

use std::f32::consts::TAU;

use egui::{Color32, Pos2, Rect, Vec2, pos2, vec2};
use quintette_shell::art::{Drawing, Picture, rgb, rgba};
use quintette_shell::saves::Saves;
use quintette_shell::{Card, Cx, Msg};
use quintette_sim::Random;

use crate::shelf::Shelf;
use crate::words;

const AREA: Rect = Rect { min: pos2(0.0, 0.0), max: pos2(720.0, 400.0) };
const GLASS: Pos2 = pos2(360.0, 200.0);
const RADIUS: f32 = 164.0;
const SCOPE: Pos2 = pos2(630.0, 200.0);

struct VigilantCard {
    shelf: Shelf,
    picture: Picture,
}

fn water(drawing: &mut Drawing) {
    drawing.rect(AREA, 0.0, rgb(0x031620));
    drawing.haze(
        Rect::from_center_size(pos2(360.0, 20.0), vec2(420.0, 150.0)),
        60.0,
        110.0,
        rgba(0x0e7c9c, 210),
    );
    drawing.polygon(
        [
            (180.0, 250.0),
            (230.0, 170.0),
            (262.0, 186.0),
            (300.0, 262.0),
            (470.0, 250.0),
            (500.0, 190.0),
            (540.0, 210.0),
            (540.0, 400.0),
            (180.0, 400.0),
        ],
        rgb(0x05222c),
    );
    drawing.haze(
        Rect::from_center_size(pos2(360.0, 300.0), vec2(250.0, 70.0)),
        35.0,
        60.0,
        rgba(0x9cc0a8, 230),
    );
    // The wreck lies over to starboard.
    let at =
        |x: f32, y: f32| pos2(362.0, 262.0) + egui::emath::Rot2::from_angle(-0.13) * vec2(x, -y);
    let mut shape = |points: &[(f32, f32)], colour: u32| {
        drawing.polygon(points.iter().map(|(x, y)| at(*x, *y)), rgb(colour))
    };
    shape(
        &[
            (-20.0, 20.0),
            (-20.0, 54.0),
            (-6.0, 54.0),
            (-6.0, 78.0),
            (46.0, 78.0),
            (52.0, 54.0),
            (62.0, 20.0),
        ],
        0xb8d0c8,
    );
    for x in [0.0, 12.0, 24.0, 36.0] {
        shape(&[(x, 62.0), (x + 8.0, 62.0), (x + 8.0, 71.0), (x, 71.0)], 0x082028);
    }
    shape(&[(-112.0, 20.0), (50.0, 24.0), (124.0, 40.0), (92.0, -22.0), (-104.0, -22.0)], 0xc8622c);
    shape(&[(-108.0, -6.0), (101.0, -4.0), (92.0, -22.0), (-104.0, -22.0)], 0x5c2c24);
    for x in [-80.0, -34.0, 14.0, 70.0] {
        shape(&[(x, 21.0), (x + 6.0, 21.0), (x + 3.0, -4.0)], 0x7c3c20);
    }
    drawing.line([at(-104.0, 20.0), at(-112.0, 72.0), at(-84.0, 22.0)], 5.0, rgb(0xd8b040));
    drawing.line(
        [at(14.0, 78.0), at(14.0, 118.0), at(2.0, 106.0), at(26.0, 106.0)],
        2.5,
        rgb(0x8cb0b0),
    );
    drawing.circle(at(36.0, 87.0), 9.0, rgb(0xb8d0c8));
    drawing.ellipse((350.0, 318.0), (170.0, 36.0), rgb(0x5c7c70));
    drawing.haze(
        Rect::from_center_size(pos2(350.0, 390.0), vec2(400.0, 90.0)),
        20.0,
        60.0,
        rgb(0x031620),
    );
    for side in [-1.0, 1.0] {
        drawing.polygon(
            [
                GLASS + vec2(side * 170.0, -130.0),
                GLASS + vec2(side * 110.0, 110.0),
                GLASS + vec2(side * -70.0, 90.0),
            ],
            rgba(0xc8f4f0, 20),
        );
    }
}

fn cabin(drawing: &mut Drawing) {
    let mut ring = |radius: f32, width: f32, colour: u32| {
        drawing.ring(GLASS, Vec2::splat(radius), width, rgb(colour))
    };
    ring(RADIUS + 160.0, 320.0, 0x2c3530);
    ring(RADIUS + 74.0, 16.0, 0x1e2624);
    ring(RADIUS + 24.0, 48.0, 0x121718);
    ring(RADIUS + 22.0, 38.0, 0x46524f);
    ring(RADIUS + 3.0, 9.0, 0xb08c44);
    for at in (0..20).map(|nth| GLASS + Vec2::angled(TAU * nth as f32 / 20.0) * (RADIUS + 24.0)) {
        drawing.circle(at + vec2(1.5, 2.0), 7.5, rgb(0x1a2020));
        drawing.circle(at, 6.5, rgb(0x9aa09c));
    }
    drawing.haze(
        Rect::from_center_size(pos2(60.0, 20.0), vec2(150.0, 120.0)),
        60.0,
        110.0,
        rgba(0xffb860, 120),
    );
    for (centre, turn) in [(pos2(84.0, 134.0), -0.7), (pos2(84.0, 276.0), -2.5)] {
        [(62.0, 0x101414), (57.0, 0xb08c44), (50.0, 0xeadfc2)]
            .into_iter()
            .for_each(|(radius, colour)| drawing.circle(centre, radius, rgb(colour)));
        for nth in 0..=10 {
            let way = Vec2::angled(2.7 + 0.4 * nth as f32);
            drawing.line(
                [centre + way * 37.0, centre + way * 45.0],
                2.5,
                rgb(if nth < 3 { 0xd22c1c } else { 0x23221e }),
            );
        }
        drawing.line([centre, centre + Vec2::angled(turn) * 38.0], 4.0, rgb(0x16140f));
    }
    drawing.rect(Rect::from_center_size(SCOPE, vec2(156.0, 190.0)), 12.0, rgb(0x56605a));
    drawing.clipped(Rect::from_center_size(SCOPE, vec2(132.0, 166.0)), 6.0, |drawing| {
        drawing.rect(AREA, 0.0, rgb(0x10389c));
        for (radius, colour) in
            [(78.0, 0x1068c4), (58.0, 0x16a468), (38.0, 0x7cc830), (18.0, 0xfae23c)]
        {
            drawing.ellipse(SCOPE + vec2(-52.0, 44.0), (radius * 0.8, radius * 1.1), rgb(colour));
            drawing.ellipse(SCOPE + vec2(58.0, -78.0), (radius * 0.7, radius * 0.55), rgb(colour));
        }
        drawing.line([SCOPE + vec2(14.0, -4.0), SCOPE + vec2(34.0, -18.0)], 8.0, Color32::WHITE);
    });
}

pub fn new(saves: &mut Saves) -> Box<dyn Card> {
    let mut drawing = Drawing::default();
    water(&mut drawing);
    cabin(&mut drawing);
    Box::new(VigilantCard { shelf: Shelf::read(saves), picture: Picture::new(drawing, AREA) })
}

impl Card for VigilantCard {
    fn illustrate(&mut self, cx: &mut Cx, rect: Rect) {
        let (painter, time) =
            (cx.gui.painter().with_clip_rect(rect), cx.gui.time() * cx.gui.motion());

        let (pen, mut random) = (self.picture.cover(&painter), Random::new(2));
        for _ in 0..14 {
            let fallen = (random.range(0.0, 300.0) + time * random.range(3.0, 9.0)) % 300.0;
            let offset = vec2(random.range(-150.0, 150.0), fallen - 150.0);
            let edge = ((RADIUS - 8.0 - offset.length()) / 30.0).clamp(0.0, 0.6);
            pen.circle(GLASS + offset, 1.8, Color32::WHITE.gamma_multiply(edge));
        }
        let sweep = (time / 2.5 + 0.6) % 1.0;
        pen.ring(
            SCOPE + vec2(0.0, 14.0),
            64.0 * sweep,
            2.5,
            Color32::WHITE.gamma_multiply(1.0 - sweep),
        );
    }

    fn progress(&self, cx: &Cx) -> (String, f32) {
        let (words, share) = match (self.shelf.newest(), &self.shelf.logbook) {
            (Some((_, save)), _) => words::stage(&save.payload.ledger),
            (None, Some(_)) => (Msg("vigilant-stage-dived"), 0.4),
            (None, None) => (Msg("vigilant-card-new"), 0.0),
        };
        (cx.text.get(words), share)
    }
}
