//! The game's card in the launcher: a street corner in the middle of a rescue.

use egui::{Rect, pos2, vec2};
use quintette_shell::art::{Drawing, Picture};
use quintette_shell::saves::Saves;
use quintette_shell::{Card, Cx, Msg};
use quintette_sim::Random;
use rescue_rules::content::{Hair, Kind, Scenery};

use crate::art::people::{self, Pose};
use crate::art::{buildings, cars, danger, ground, roads};
use crate::progress::Progress;

/// The built-in layouts. The launcher does not load a game's content to count them.
const LAYOUTS: usize = 3;
const AREA: Rect = Rect { min: pos2(0.0, 0.0), max: pos2(720.0, 400.0) };
const FIRE: Rect = Rect { min: pos2(455.0, 62.0), max: pos2(590.0, 140.0) };

struct RescueCard {
    progress: Progress,
    picture: Picture,
}

pub fn new(saves: &mut Saves) -> Box<dyn Card> {
    let (mut drawing, mut random) = (Drawing::default(), Random::new(3));
    let lot = |left, right| Rect::from_x_y_ranges(left..=right, 10.0..=140.0);
    let lots = [
        (Kind::Garden, lot(-20.0, 130.0)),
        (Kind::Houses, lot(130.0, 330.0)),
        (Kind::Shops, lot(330.0, 440.0)),
        (Kind::Houses, lot(605.0, 720.0)),
    ];
    ground::lay(&mut drawing, AREA, Scenery::Streets);
    ground::strew(&mut drawing, AREA, Scenery::Streets, &[], &mut random);
    roads::surface(&mut drawing, &[vec![pos2(-80.0, 332.0), pos2(800.0, 332.0)]], 56.0);
    roads::centre_line(&mut drawing, (0..=80).map(|step| pos2(step as f32 * 10.0, 332.0)));
    lots.iter().for_each(|(_, rect)| ground::apron(&mut drawing, *rect, Scenery::Streets));
    danger::zone(&mut drawing, FIRE, Scenery::Streets, false, &mut random);
    for (kind, rect) in lots {
        buildings::draw(&mut drawing, kind, rect, Scenery::Streets, &mut random);
    }
    Box::new(RescueCard { progress: saves.load(), picture: Picture::new(drawing, AREA) })
}

impl Card for RescueCard {
    fn illustrate(&mut self, cx: &mut Cx, rect: Rect) {
        let (painter, time) =
            (cx.gui.painter().with_clip_rect(rect), cx.gui.time() * cx.gui.motion());

        let pen = self.picture.cover(&painter);
        danger::circles(&pen, FIRE, Scenery::Streets, time);
        for (look, start) in [(0, 150.0), (1, 610.0), (4, 330.0)] {
            let along = (start + time * 90.0) % 900.0 - 90.0;
            let lane = if look == 4 {
                pen.at((720.0 - along, 304.0)).mirrored(true)
            } else {
                pen.at((along, 360.0))
            };
            cars::draw(&lane.scaled(1.15), vec2(62.0, 30.0), look, false);
        }
        for (row, length) in [(-26.0, 46.0), (-4.0, 70.0), (18.0, 38.0)] {
            let tail = 236.0 - 8.0 * (time * 9.0 + row).sin();
            pen.line(
                (tail - length, 208.0 + row),
                (tail, 208.0 + row),
                5.0,
                egui::Color32::from_white_alpha(70),
            );
        }
        people::victim(&pen.at((450.0, 208.0)).scaled(1.75), 0, Hair::Long, time, false);
        people::draw(&pen.at((290.0, 214.0)).scaled(2.0), &people::PAPA, &Pose::running(time));
    }

    fn progress(&self, cx: &Cx) -> (String, f32) {
        let done = self.progress.best_times.len().min(LAYOUTS);
        let words = match self.progress.best_run {
            Some(best) => {
                let values = [
                    ("done", done.into()),
                    ("total", LAYOUTS.into()),
                    ("score", best.score.into()),
                ];
                cx.text.with(Msg("rescue-card-progress"), values)
            }
            None => cx.text.with(Msg("rescue-card-new"), [("total", LAYOUTS.into())]),
        };
        (words, done as f32 / LAYOUTS as f32)
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_card_counts_the_built_in_layouts() {
        let engine = crate::GAME.engine;
        assert_eq!(engine.scenarios(&engine.content()).unwrap().len(), super::LAYOUTS);
    }
}
