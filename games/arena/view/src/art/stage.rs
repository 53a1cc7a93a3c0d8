//! The arena: a city at night, a floor of light that runs to the horizon, and two rows of columns.

use egui::{Color32, Pos2, Rect, Vec2, pos2, vec2};
use quintette_shell::art::rgb;
use quintette_shell::gui::Gui;
use quintette_sim::Random;

use super::neon::Neon;
use super::sparks;
use crate::look::{NIGHT, PINK, SIDES, VIOLET};

/// Below the origin.
const HORIZON: f32 = 20.0;
/// The eye's height over the floor, at a depth of 1.
const EYE: f32 = 330.0;

#[derive(Clone, Copy)]
pub struct Camera {
    pub centre: Pos2,
    /// Points to the unit.
    pub scale: f32,
}

impl Camera {
    /// It shows at least 320 units to either side, and 270 above the origin.
    pub fn still(gui: &Gui) -> Self {
        let screen = gui.screen();
        Self {
            centre: screen.center() - vec2(0.0, 0.06 * screen.height()),
            scale: (screen.height() / 620.0).min(screen.width() / 640.0),
        }
    }

    pub fn neon(self, gui: &Gui) -> Neon<'_> {
        Neon::new(gui.painter(), self.centre, self.scale)
    }
}

fn sky(neon: Neon<'_>, view: Rect) {
    let band = |(y, colour): (f32, Color32)| {
        [view.left(), view.right()].map(|x| (neon.place((x, y)), colour))
    };
    let (top, bottom) = (view.top().min(-321.0), view.bottom().max(301.0));
    let bands = [
        (top, NIGHT),
        (-320.0, rgb(0x0b0426)),
        (-110.0, rgb(0x260b50)),
        (HORIZON, rgb(0x761a78)),
        (HORIZON, rgb(0x2a0c4c)),
        (130.0, rgb(0x100530)),
        (bottom, NIGHT),
    ];
    neon.sheet(bands.map(band));
    let mut random = Random::new(1);
    for _ in 0..70 {
        let at = pos2(random.range(view.left(), view.right()), random.range(top, -90.0));
        neon.pen.circle(
            at,
            random.range(0.5, 1.3),
            Color32::WHITE.gamma_multiply(random.range(0.2, 0.7)),
        );
    }
}

fn city(neon: Neon<'_>, view: Rect, time: f32) {
    for (layer, tallest, colour) in [(2, 150.0, rgb(0x2c0f56)), (3, 105.0, rgb(0x130732))] {
        for side in [false, true].map(|mirror| (mirror, neon.mirrored(mirror))) {
            let (mut random, mut x, neon) =
                (Random::new(layer + 9 * u64::from(side.0)), 0.0, side.1);
            while x < view.width().min(3000.0) * 0.55 {
                let (width, height) = (
                    random.range(24.0, 54.0),
                    tallest * random.range(0.35, 1.0) * (0.25 + x / 480.0).min(1.2),
                );
                neon.pen.rounded(
                    (x + width / 2.0, HORIZON - height / 2.0),
                    (width / 2.0, height / 2.0),
                    0.0,
                    colour,
                );
                for _ in 0..(height / 14.0) as u32 * (layer as u32 - 2) {
                    let at = (
                        x + 7.0 + 8.0 * random.below((width / 9.0) as u32) as f32,
                        HORIZON - 8.0 - 9.0 * random.below((height / 10.0) as u32) as f32,
                    );
                    let lit = 0.5 + 0.3 * (time * 0.6 + random.range(0.0, 6.0)).sin();
                    neon.pen.rounded(at, (1.8, 1.2), 0.0, random.pick(&SIDES).gamma_multiply(lit));
                }
                x += width + random.range(0.0, 5.0);
            }
        }
    }
}

fn floor(neon: Neon<'_>, view: Rect, travel: f32, glow: f32) {
    let on_floor = |x: f32, depth: f32| vec2(x, EYE) / depth + vec2(0.0, HORIZON);
    let nearest = EYE / (view.bottom() - HORIZON).max(EYE);
    let line = |ends: [(Vec2, f32, f32); 2], across: Vec2, colour: Color32| {
        for (reach, strength) in [(9.0, 0.22), (1.7, 0.9)] {
            neon.sheet(ends.map(|(at, width, lit)| {
                [-1.0, 0.0, 1.0].map(|out: f32| {
                    (
                        neon.place(at + across * out * reach * width),
                        neon.light(colour, glow * strength * lit * (1.0 - out.abs())),
                    )
                })
            }));
        }
    };
    for nth in -22..=22 {
        let (x, colour) = (
            nth as f32 * 150.0,
            SIDES[0].lerp_to_gamma(SIDES[1], (0.5 + nth as f32 / 8.0).clamp(0.0, 1.0)),
        );
        let slant = vec2(x, EYE).length() / EYE;
        line(
            [(on_floor(x, 16.0), 0.5, 0.05), (on_floor(x, nearest), 1.3, 0.8)],
            vec2(slant, 0.0),
            colour,
        );
    }
    for nth in 0..22 {
        let depth = 0.42 * (nth as f32 + 2.0 - travel.fract());
        let (y, width, lit) = (
            on_floor(0.0, depth).y,
            (1.3 / depth).clamp(0.55, 1.4),
            (1.0 - depth / 10.0).max(0.0).powi(2),
        );
        line([view.left(), view.right()].map(|x| (vec2(x, y), width, lit)), Vec2::Y, VIOLET);
    }
    neon.at((0.0, HORIZON)).blob((view.width() * 0.8, 60.0), PINK, 0.45);
    neon.dimmed(0.8).tube([(view.left(), HORIZON), (view.right(), HORIZON)], 1.2, PINK);
}

fn columns(neon: Neon<'_>, spread: f32, time: f32, tension: f32) {
    for (nth, depth) in [8.0, 5.2, 3.7, 1.42, 1.2].into_iter().enumerate() {
        for (side, colour) in [-1.0, 1.0].into_iter().zip(SIDES) {
            let column = neon.at((0.0, HORIZON)).scaled(1.0 / depth).at((side * spread, 0.0));
            let throb = 0.75 + 0.25 * (time * (2.0 + 9.0 * tension.round()) - nth as f32).sin();
            let lit = column.dimmed(throb * (0.45 + 0.14 * nth as f32));
            lit.at((0.0, EYE)).blob((170.0, 40.0), colour, 0.7);
            lit.at((0.0, EYE + 90.0)).blob((30.0, 190.0), colour, 0.45);
            column.pen.rounded((0.0, EYE - 330.0), (22.0, 330.0), 3.0, rgb(0x0d0626));
            for y in [EYE - 8.0, EYE - 652.0] {
                column.pen.rounded((0.0, y), (34.0, 12.0), 3.0, rgb(0x1c1044));
            }
            lit.tube([(0.0, EYE - 34.0), (0.0, EYE - 626.0)], 9.0, colour);
        }
    }
}

/// All of `rect`. `tension`, from 0 to 1, brightens it.
pub fn paint(neon: Neon<'_>, rect: Rect, time: f32, tension: f32) {
    let (origin, scale) = (neon.place(Vec2::ZERO), neon.pen.scale().max(1e-3));
    let view = (rect.translate(-origin.to_vec2()) / scale).expand(2.0);
    sky(neon, view);
    for (side, colour) in [-1.0f32, 1.0].into_iter().zip(SIDES) {
        let beam =
            neon.at((side * 190.0, HORIZON)).turned(side * 0.3 + 0.35 * (0.45 * time + side).sin());
        let row = |out: f32, strength: f32| {
            [(-0.3, 0.0), (-0.12, 0.3), (0.0, 1.0), (0.12, 0.3), (0.3, 0.0)].map(
                |(aside, share)| {
                    (beam.place((aside * out, -out)), beam.light(colour, strength * share))
                },
            )
        };
        neon.sheet(
            (0..=8).map(|step| row(10.0 + 76.0 * step as f32, 0.3 * (1.0 - step as f32 / 8.0))),
        );
    }
    city(neon, view, time);
    floor(neon, view, 0.35 * time + 9.0 * tension * tension, 0.75 + 0.25 * tension);
    columns(neon, (view.width() * 0.585).clamp(430.0, 900.0), time, tension);
    sparks::drift(neon, view.size() / 2.0, time);
}

pub fn draw(gui: &Gui, camera: Camera, tension: f32) {
    paint(camera.neon(gui), gui.screen(), gui.time() * gui.motion(), tension);
}

/// A pad of light on the floor, under the origin.
pub fn podium(neon: Neon<'_>, colour: Color32) {
    let pad = neon.at((0.0, 122.0));
    let row = |y: f32, strength: f32| {
        [-84.0, -40.0, 40.0, 84.0].map(|x: f32| {
            (pad.place((x, y)), pad.light(colour, strength * f32::from(x.abs() < 80.0)))
        })
    };
    pad.pen.ellipse(Pos2::ZERO, (90.0, 19.0), rgb(0x0b0524));
    pad.blob((150.0, 36.0), colour, 0.6);
    pad.arc((90.0, 19.0), [0.0, std::f32::consts::TAU], 2.0, colour);
    pad.sheet([row(0.0, 0.26), row(-150.0, 0.0)]);
}
