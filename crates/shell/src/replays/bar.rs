//! The bar under a replay: close, pause, seek, speed and save.

use egui::{Rect, Stroke, lerp, pos2, remap_clamp, vec2};
use quintette_sim::TICKS_PER_SECOND;

use super::{SPEEDS, Theatre};
use crate::gui::{Button, Cut, Icon, Text};
use crate::{Cx, Msg};

pub const BAR_HEIGHT: f32 = 56.0;
const KEY: f32 = 48.0;
const GAP: f32 = 6.0;
/// Seeking opens the game again, so it waits this many seconds for the knob to rest.
const REST: f32 = 0.2;

pub enum Wish {
    Close,
    Seek(u32),
}

pub fn clock(ticks: u32) -> String {
    let seconds = ticks / TICKS_PER_SECOND;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

impl Theatre {
    /// With no position `at`, the game winds itself, and the two buttons join its own menu.
    pub fn bar(&mut self, cx: &mut Cx, rect: Rect, at: Option<u32>) -> Option<Wish> {
        let theme = cx.gui.theme();
        cx.gui.painter().rect_filled(rect, 0.0, theme.backdrop);
        cx.gui.painter().hline(rect.x_range(), rect.top() + 1.0, Stroke::new(2.0, theme.button));
        if at.is_some() {
            cx.gui.row_menu("replay", "replay-pause");
        }
        let mut room = rect.shrink2(vec2(8.0, 6.0)).translate(vec2(0.0, 1.0));
        let [close, save] = [Msg("replay-close"), Msg("replay-save")].map(|it| cx.text.get(it));
        let closed = cx.gui.button(
            "replay-close",
            room.cut_left(KEY, GAP),
            Button::bare(Icon::Left, &close),
        );
        let (place, button) = if rect.width() > 800.0 {
            let width = cx.gui.measure(&Text::new(&save, 15.0).heavy(), f32::INFINITY).x;
            (room.cut_right(width + 70.0, GAP), Button::new(&save).size(15.0).icon(Icon::Save))
        } else {
            (room.cut_right(KEY, GAP), Button::bare(Icon::Save, &save))
        };
        let wish = match at {
            Some(at) => self.transport(cx, room, at),
            None => {
                let title = cx.text.get(Msg("replay-title"));
                cx.gui.text(room, Text::new(&title, 18.0).heavy().fixed().colour(theme.soft_ink));
                None
            }
        };
        if cx.gui.button("replay-save", place, button) {
            self.save(cx);
        }
        (closed || (at.is_some() && cx.gui.back())).then_some(Wish::Close).or(wish)
    }

    fn transport(&mut self, cx: &mut Cx, mut room: Rect, at: u32) -> Option<Wish> {
        let (icon, label) = match self.paused {
            _ if at >= self.length => (Icon::Restart, Msg("replay-watch")),
            true => (Icon::Play, Msg("pause-resume")),
            false => (Icon::Pause, Msg("replay-pause")),
        };
        let label = cx.text.get(label);
        if cx.gui.button(
            "replay-pause",
            room.cut_left(KEY, GAP),
            Button::bare(icon, &label).bright(true),
        ) {
            self.paused = icon == Icon::Pause;
            self.aim = self.aim.or((icon == Icon::Restart).then_some((0, 0.0)));
        }
        let (speed, time) = (room.cut_right(KEY + 22.0, GAP), self.aim.map_or(at, |it| it.0));
        let words = match room.width() > 320.0 {
            true => format!("{} / {}", clock(time), clock(self.length)),
            false => clock(time),
        };
        let place = room.cut_right(14.0 + 9.0 * words.len() as f32, GAP);
        cx.gui.text(place, Text::new(&words, 15.0).fixed());
        self.track(cx, room, time);
        let label = format!("×{}", SPEEDS[self.speed]);
        if cx.gui.button("replay-speed", speed, Button::new(&label).size(14.0)) {
            self.speed = (self.speed + 1) % SPEEDS.len();
        }
        self.aim.iter_mut().for_each(|it| it.1 -= cx.dt);
        self.aim.take_if(|it| it.1 < 0.0).map(|it| Wish::Seek(it.0))
    }

    fn track(&mut self, cx: &mut Cx, rect: Rect, at: u32) {
        let (length, rail) = (self.length.max(1) as f32, rect.left() + 16.0..=rect.right() - 16.0);
        let label = cx.text.get(Msg("replay-position"));
        let touched =
            cx.gui.track("replay-position", rect, &label, f64::from(at / TICKS_PER_SECOND));
        cx.gui.row_face(rect, touched.focused);
        let on_rail = |share: f32| pos2(lerp(rail.clone(), share), rect.center().y);
        cx.gui.slider_face([0.0, 1.0].map(on_rail), on_rail((at as f32 / length).min(1.0)));
        let step = (length / 20.0).max(TICKS_PER_SECOND as f32);
        let nudged = (touched.nudge != 0).then_some(at as f32 + step * touched.nudge as f32);
        let dragged = touched.pointer.map(|it| remap_clamp(it.x, rail, 0.0..=length));
        if let Some(to) = dragged.or(nudged) {
            // The frame's own length is added, so that a slow frame is not taken for a rest.
            self.aim = Some((to.clamp(0.0, length) as u32, REST + cx.dt));
        }
    }
}
