//! The two panels at the top: the objective, and rescues, score and time.

use egui::{Align2, Color32, Pos2, Rect, Stroke, Vec2, vec2};
use quintette_shell::art::{rgba, shade};
use quintette_shell::fx::{Tween, ease};
use quintette_shell::gui::Text;
use quintette_shell::{Cx, Msg};
use quintette_sim::TICKS_PER_SECOND;
use rescue_rules::Seen;

use crate::art::palette;
use crate::words;

pub const MARGIN: f32 = 10.0;
const PADDING: Vec2 = vec2(13.0, 7.0);
const PAUSE: f32 = 44.0;
pub const GLASS: Color32 = rgba(0x081a22, 222);

/// The opacity of something at `rect`, which fades as PAPA passes under it.
pub fn see_through(rect: Rect, papa: Pos2) -> f32 {
    0.3 + 0.7 * ease::smooth(rect.distance_to_pos(papa) / 30.0)
}

pub struct Panels {
    pub left: Rect,
    pub right: Rect,
    pub pause: Rect,
}

pub struct Hud {
    score: Tween,
    cheer: Tween,
    beat: Tween,
}

impl Hud {
    pub fn new(seen: &Seen<'_>) -> Self {
        let pulse = Tween::new(0.0, 0.6, ease::out);
        Self {
            score: Tween::new(seen.score as f32, 0.5, ease::out),
            cheer: pulse.clone(),
            beat: pulse,
        }
    }

    pub fn cheer(&mut self) {
        self.cheer.kick(1.0);
    }

    pub fn beat(&mut self) {
        self.beat.kick(1.0);
    }

    pub fn advance(&mut self, seen: &Seen<'_>, dt: f32) {
        self.score.aim(seen.score as f32);
        [&mut self.score, &mut self.cheer, &mut self.beat]
            .into_iter()
            .for_each(|it| it.advance(dt));
    }

    pub fn draw(&self, cx: &mut Cx, seen: &Seen<'_>, papa: Pos2) -> Panels {
        let screen = cx.gui.screen().shrink(MARGIN);
        let narrow = screen.width() < 600.0;
        let widest = if narrow { screen.width() / 2.0 - 4.0 } else { screen.width() * 0.4 };
        let left = objective(cx, seen, screen, widest, papa);
        let size = vec2(
            (60.0 + 150.0 * cx.gui.text_scale()).min(widest),
            14.0 + 62.0 * cx.gui.text_scale(),
        );
        let corner = screen.right_top() - vec2(if narrow { 0.0 } else { PAUSE + 8.0 }, 0.0);
        let right = Align2::RIGHT_TOP.anchor_size(corner, size);
        cx.gui.set_opacity(see_through(right, papa));
        self.figures(cx, seen, right);
        cx.gui.set_opacity(1.0);
        let corner =
            if narrow { right.right_bottom() + vec2(0.0, 8.0) } else { screen.right_top() };
        Panels { left, right, pause: Align2::RIGHT_TOP.anchor_size(corner, Vec2::splat(PAUSE)) }
    }

    fn figures(&self, cx: &mut Cx, seen: &Seen<'_>, panel: Rect) {
        let (gui, text) = (&mut cx.gui, &cx.text);
        let (signals, motion) = (gui.signals(), gui.motion());
        let colour = if seen.hurry { signals.bad } else { signals.good };
        let edge = gui.theme().edge.lerp_to_gamma(palette::YELLOW, self.cheer.value() * motion);
        let edge = if seen.hurry {
            edge.lerp_to_gamma(colour, 0.6 + 0.4 * self.beat.value() * motion)
        } else {
            edge
        };
        gui.panel(panel, GLASS, Stroke::new(if seen.hurry { 2.5 } else { 1.5 }, edge));

        let inside = panel.shrink2(PADDING);
        let (upper, rest) = inside.split_top_bottom_at_fraction(0.35);
        let (clock, score_room) = rest.split_top_bottom_at_fraction(0.6);
        let (bar, clock_room) =
            clock.split_left_right_at_x(clock.right() - 50.0 * gui.text_scale());
        let rescued = seen.rescued.iter().filter(|rescued| **rescued).count();
        let count = text.with(
            Msg("rescue-count"),
            [("done", rescued.into()), ("total", seen.rescued.len().into())],
        );
        gui.text(upper, Text::new(&count, 17.0).heavy().left());

        // The stopwatch says that the bar is time, not rescues.
        let (pen, watch) = (gui.pen(), gui.pen().at(bar.left_center() + vec2(8.0, 1.0)));
        watch.ring(Pos2::ZERO, 6.8, 2.0, colour);
        watch.line((-2.0, -9.5), (2.0, -9.5), 2.0, colour);
        watch.line(Pos2::ZERO, (2.2, -3.0), 1.8, colour);
        let bar = bar.with_min_x(bar.left() + 22.0).shrink2(vec2(0.0, bar.height() * 0.24));
        pen.rounded(bar.center(), bar.size() / 2.0, 9.0, rgba(0xffffff, 44));
        let left = bar.with_max_x(
            bar.left() + (bar.width() * seen.ticks_left as f32 / seen.layout.ticks as f32).max(3.0),
        );
        pen.rounded(
            left.center(),
            left.size() / 2.0,
            9.0,
            shade(colour, 0.45 * self.beat.value() * motion),
        );

        let score = words::score(text, self.score.value().round() as u32);
        gui.text(score_room, Text::new(&score, 13.5).left().colour(gui.theme().soft_ink));
        let seconds = text.with(
            Msg("rescue-seconds"),
            [("seconds", seen.ticks_left.div_ceil(TICKS_PER_SECOND).into())],
        );
        gui.text(
            clock_room.with_min_x(clock_room.left() + 5.0),
            Text::new(&seconds, 19.0).heavy().right().colour(shade(colour, 0.3)),
        );
    }
}

fn objective(cx: &mut Cx, seen: &Seen<'_>, screen: Rect, widest: f32, papa: Pos2) -> Rect {
    let (gui, text) = (&mut cx.gui, &cx.text);
    let title = text.get(Msg("rescue-heading"));
    let level = text.with(
        Msg("rescue-objective"),
        [("level", seen.level.into()), ("place", words::place(text, seen.layout).into())],
    );
    let (title, level) = (
        Text::new(&title, 16.0).heavy().left(),
        Text::new(&level, 14.0).left().colour(gui.theme().soft_ink),
    );
    let [upper, lower] = [title, level].map(|line| gui.measure(&line, widest - 2.0 * PADDING.x));
    let panel = Rect::from_min_size(
        screen.min,
        vec2(upper.x.max(lower.x), upper.y + lower.y) + 2.0 * PADDING,
    );
    gui.set_opacity(see_through(panel, papa));
    gui.panel(panel, GLASS, Stroke::new(1.5, gui.theme().edge));
    let inside = panel.shrink2(PADDING);
    let (first, second) = inside.split_top_bottom_at_y(inside.top() + upper.y);
    gui.text(first, title);
    gui.text(second, level);
    panel
}
