//! Danger zones: burgundy, edged with warning stripes, and marked with five small circles that are
//! fires on dry ground and live-wire warnings in the flood.

use egui::{Color32, Pos2, Rect, Vec2, vec2};
use quintette_shell::art::{Drawing, Pen, rgb, rgba, shade};
use quintette_sim::Random;
use rescue_rules::content::Scenery;

use super::palette::INK;
use super::{anywhere_in, ground};

const BURGUNDY: Color32 = rgb(0x741a35);
const ORANGE: Color32 = rgb(0xff8a2b);
const RED: Color32 = rgb(0xee4230);

pub fn zone(
    drawing: &mut Drawing,
    rect: Rect,
    scenery: Scenery,
    colour_blind: bool,
    random: &mut Random,
) {
    // Without red-green vision burgundy sinks into the ground, so the edge has to carry it.
    let (light, dark) =
        if colour_blind { (Color32::WHITE, INK) } else { (rgb(0xf3a03c), shade(BURGUNDY, -0.5)) };
    drawing.rect(rect, 7.0, shade(BURGUNDY, -0.7));
    drawing.rect(rect.shrink(1.5), 6.0, dark);
    drawing.clipped(rect.shrink(1.5), 6.0, |drawing| {
        for x in (-rect.height() as i32..rect.width() as i32 + 20).step_by(20) {
            let foot = rect.left_bottom() + vec2(x as f32, 0.0);
            drawing.line([foot, foot + vec2(rect.height(), -rect.height())], 7.0, light);
        }
    });
    let pit = rect.shrink(7.0);
    drawing.rect(pit, 4.0, shade(BURGUNDY, -0.5));
    drawing.rect(pit.shrink(1.0).with_min_y(pit.top() + 5.0), 4.0, BURGUNDY);
    drawing.clipped(pit, 4.0, |drawing| {
        for _ in 0..(pit.area() / 900.0) as u32 + 1 {
            let at = anywhere_in(pit, random);
            drawing.polygon(ground::blob(at, vec2(17.0, 10.0), random), rgba(0x2a0614, 46));
            if scenery == Scenery::Flood {
                ground::wavelet(drawing, anywhere_in(pit, random), random);
            } else {
                let beam = Vec2::angled(random.range(0.0, 3.1)) * random.range(9.0, 17.0);
                drawing.line([at - beam, at + beam], 6.0, rgb(0x35121e));
                drawing.line([at + beam * 0.3, at + beam * 0.8], 1.6, rgb(0xd9542b));
                drawing.circle(anywhere_in(pit, random), 1.4, ORANGE);
            }
        }
    });
}

/// In a row along a narrow zone, and like the five on a die in a broad one.
fn spots(rect: Rect) -> [Pos2; 5] {
    let row = [0.0, 0.25, 0.5, 0.75, 1.0];
    let shares = match rect.aspect_ratio() {
        ratio if ratio > 1.7 => row.map(|along| vec2(along, 0.5)),
        ratio if ratio < 0.59 => row.map(|along| vec2(0.5, along)),
        _ => [(0.0, 0.0), (1.0, 0.0), (0.5, 0.5), (0.0, 1.0), (1.0, 1.0)].map(Vec2::from),
    };
    let inside = rect.shrink2((rect.size() / 2.0).min(Vec2::splat(25.0)));
    shares.map(|share| inside.lerp_inside(share) + vec2(0.0, 2.5))
}

pub fn circles(pen: &Pen<'_>, rect: Rect, scenery: Scenery, time: f32) {
    for (index, spot) in
        spots(rect).into_iter().enumerate().filter(|(_, spot)| pen.sees(*spot, 30.0))
    {
        let (time, colour) =
            (time + spot.x * 0.37 + spot.y * 0.21, if index % 2 == 0 { ORANGE } else { RED });
        let pen = pen.at(spot);
        if scenery == Scenery::Flood {
            let pen = pen.at((0.0, 1.5 * (time * 2.4).sin()));
            let ripple = (time * 0.6).fract();
            pen.ring(
                Pos2::ZERO,
                11.0 + 7.0 * ripple,
                1.6,
                rgba(0xffd9e2, 170).gamma_multiply(1.0 - ripple),
            );
            pen.circle(Pos2::ZERO, 11.5, INK);
            pen.circle(Pos2::ZERO, 10.0, colour);
            for half in [0.0, std::f32::consts::PI] {
                pen.turned(half).polygon([(2.4, -8.2), (-4.8, 1.4), (1.0, 1.4)], INK);
            }
        } else {
            let (sway, leap) = (2.6 * (time * 7.0).sin(), 3.0 * (time * 11.0).sin());
            let rise = (time * 0.55).fract();
            let smoke = rgba(0x2b2530, 130).gamma_multiply((rise * std::f32::consts::PI).sin());
            pen.circle((12.0 * rise, -14.0 - 34.0 * rise), 5.0 + 7.0 * rise, smoke);
            pen.circle(Pos2::ZERO, 15.0 + leap * 0.4, colour.gamma_multiply(0.24));
            pen.polygon([(-7.6, -4.6), (sway, -17.0 - leap), (7.6, -4.6)], colour);
            pen.circle(Pos2::ZERO, 9.0, colour);
            pen.polygon(
                [(-3.9, -0.4), (sway * 0.5, -8.0 - leap * 0.5), (3.9, -0.4)],
                rgb(0xffd98a),
            );
            pen.circle((0.0, 2.0), 4.6, rgb(0xffd98a));
        }
    }
}
