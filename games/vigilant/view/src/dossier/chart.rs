//! The chart of the bank: reefs, deeps, the two routes and the echo areas, and no wreck that has
//! not been found.

use egui::{
    Color32, ColorImage, Pos2, Rect, Shape, Stroke, TextureHandle, TextureOptions, pos2, vec2,
};
use glam::{Vec2, Vec3Swizzles};
use quintette_shell::art::{rgb, rgba};
use quintette_shell::gui::Text;
use quintette_shell::{Cx, Msg};
use vigilant_rules::{Input, Seen};

use super::paper::{self, BLUE_INK, RED_INK, Sheet, faint, print};
use crate::look::{self, PAPER, PRINT};
use crate::words;

const PIXELS: usize = 360;
/// The metres from its middle to each edge, as a share of the site's limit.
const SHOWN: f32 = 0.84;
const REEF_DEPTH: f32 = 11.0;
const REEF: Color32 = rgb(0xb8a468);
const DEEP: Color32 = rgb(0x6c8cac);
const SAFE_INK: Color32 = rgb(0x0c6c48);

#[derive(Default)]
pub struct Chart {
    texture: Option<TextureHandle>,
}

fn paint(seen: &Seen<'_>, half: f32) -> ColorImage {
    let (terrain, certified) = (&seen.scenery().site().terrain, seen.vitals().depth.certified);
    let bands = [
        (REEF_DEPTH, REEF),
        (40.0, rgb(0xdfe6d4)),
        (80.0, rgb(0xc8dcd8)),
        (certified, rgb(0xb0ccd4)),
    ];
    let band = |index: usize| {
        let share = Vec2::new((index % PIXELS) as f32, (index / PIXELS) as f32) / PIXELS as f32;
        let depth = -terrain.height((share * 2.0 - 1.0) * Vec2::new(half, -half));
        bands.iter().find(|(limit, _)| depth < *limit).map_or(DEEP, |(_, colour)| *colour)
    };
    let flat = Vec::from_iter((0..PIXELS * PIXELS).map(band));
    let lined = flat.iter().enumerate().map(|(index, colour)| {
        let edge = [index + 1, index + PIXELS]
            .iter()
            .any(|next| flat.get(*next).is_some_and(|it| it != colour));
        if edge { colour.lerp_to_gamma(BLUE_INK, 0.25) } else { *colour }
    });
    ColorImage::new([PIXELS; 2], lined.collect())
}

impl Chart {
    pub fn show(&mut self, cx: &mut Cx, seen: &Seen<'_>, sheet: Rect) -> Option<Input> {
        let inside = sheet.shrink(8.0);
        let side = inside.size().min_elem().min(inside.size().max_elem() * 0.55);
        let map = Rect::from_min_size(inside.min, egui::Vec2::splat(side));
        self.draw(cx, seen, map);
        let beside = if inside.width() > inside.height() {
            sheet.with_min_x(map.right())
        } else {
            sheet.with_min_y(map.bottom())
        };

        let mut sheet = Sheet::begin(cx, beside);
        sheet.title(cx, &cx.text.get(Msg("vigilant-site")));
        let depth = seen.vitals().depth.certified as u32;
        let keys = [
            (Msg("vigilant-key-safe"), SAFE_INK),
            (Msg("vigilant-key-deep"), RED_INK),
            (Msg("vigilant-key-area"), BLUE_INK),
            (Msg("vigilant-key-reef"), REEF),
            (Msg("vigilant-key-below"), DEEP),
        ];
        for (nth, (message, colour)) in keys.into_iter().enumerate() {
            let words = cx.text.with(message, [("depth", depth.into())]);
            let row = sheet.row(cx, &[(0.9, faint(&words).colour(PRINT))], &words, false);
            let at = row.left_center() + vec2(row.width() * 0.05, 0.0);
            match nth {
                0 | 1 => route(cx, &[at - vec2(13.0, 0.0), at + vec2(13.0, 0.0)], colour, nth == 1),
                2 => cx.gui.pen().ring(at, 10.0, 1.8, colour),
                _ => cx.gui.pen().rounded(at, (11.0, 8.0), 1.0, colour),
            }
        }
        let finds = seen
            .scenery()
            .mission
            .finds
            .iter()
            .filter(|find| seen.progress.facts.contains(&*find.id));
        for find in finds {
            let words = words::of(&cx.text, "clue", &find.id);
            sheet.row(cx, &[(1.0, print(&words).colour(BLUE_INK))], &words, false);
        }
        sheet.end(cx);
        None
    }

    fn draw(&mut self, cx: &Cx, seen: &Seen<'_>, map: Rect) {
        let (gui, half) = (&cx.gui, seen.scenery().survey.limit * SHOWN);
        let texture = self.texture.get_or_insert_with(|| {
            gui.ctx().load_texture("chart", paint(seen, half), TextureOptions::LINEAR)
        });
        gui.painter().image(
            texture.id(),
            map,
            Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)),
            Color32::WHITE,
        );
        let (pen, scale) = (gui.pen(), map.width() / (2.0 * half));
        let place = |at: Vec2| map.shrink(8.0).clamp(map.center() + vec2(at.x, -at.y) * scale);
        for line in (-9..=9).map(|nth| nth as f32 * 100.0).filter(|it| it.abs() < half) {
            let stroke = Stroke::new(1.0, rgba(0x183c80, 34));
            gui.painter().hline(map.x_range(), map.center().y + line * scale, stroke);
            gui.painter().vline(map.center().x + line * scale, map.y_range(), stroke);
        }
        gui.painter().rect_stroke(map, 0.0, Stroke::new(2.0, PRINT), egui::StrokeKind::Inside);
        let foot = map.left_bottom() + vec2(12.0, -12.0);
        pen.line(foot, foot + vec2(100.0 * scale, 0.0), 2.5, PRINT);
        let caption = |at: Pos2, words: &str, size: f32, colour| {
            gui.caption(at, Text::new(words, size).heavy().fixed().colour(colour))
        };
        caption(foot + vec2(50.0 * scale, -11.0), &words::metres(100.0), 12.0, PRINT);
        caption(
            map.right_top() + vec2(-18.0, 34.0),
            &cx.text.get(Msg("vigilant-north")),
            14.0,
            PRINT,
        );
        pen.at(map.right_top() + vec2(-18.0, 17.0))
            .polygon([(0.0, -9.0), (5.0, 8.0), (-5.0, 8.0)], PRINT);

        for (beacons, colour, dashed) in
            [(&seen.routes.safe, SAFE_INK, false), (&seen.routes.deep, RED_INK, true)]
        {
            route(cx, &Vec::from_iter(beacons.iter().map(|at| place(*at))), colour, dashed);
        }
        for wreck in seen.wrecks() {
            let at = place(wreck.place());
            if wreck.at.is_none() {
                pen.circle(at, wreck.radius * scale, BLUE_INK.gamma_multiply(0.12));
                pen.ring(at, wreck.radius * scale, 1.8, BLUE_INK);
            } else {
                pen.polygon(
                    [(0.0, -14.0), (14.0, 0.0), (0.0, 14.0), (-14.0, 0.0)]
                        .map(|it| at + egui::Vec2::from(it)),
                    BLUE_INK,
                );
            }
            caption(
                at,
                &words::letter(wreck.index),
                16.0,
                if wreck.at.is_none() { BLUE_INK } else { PAPER },
            );
            if wreck.suspected {
                paper::pin(pen.at(at + vec2(11.0, -11.0)).scaled(0.8));
            }
        }
        look::ship_sign(pen.at(place(seen.ship.at)).scaled(1.2), PRINT);
        let submarine =
            pen.at(place(seen.vehicle.position.xz())).turned(seen.vehicle.heading).scaled(1.15);
        look::submarine_sign(submarine, look::AMBER, PRINT);
    }
}

fn route(cx: &Cx, points: &[Pos2], colour: Color32, dashed: bool) {
    let (painter, stroke) = (cx.gui.painter(), Stroke::new(2.0, colour));
    if dashed {
        painter.extend(Shape::dashed_line(points, stroke, 4.0, 4.0));
    } else {
        painter.line(points.to_vec(), stroke);
    }
    points.iter().for_each(|at| cx.gui.pen().circle(*at, 3.0, colour));
}
