//! Text, panels and widgets in a game's own theme. egui lays out glyphs, hit-tests and speaks to
//! screen readers; none of its stock look is used.

mod blocks;
mod cut;
mod focus;
mod icons;
mod list;
mod pixel;
mod text;
mod theme;
mod widgets;

use egui::{Color32, Context, LayerId, Painter, Rect, Stroke, StrokeKind, Ui, UiBuilder, Vec2};

pub use cut::Cut;
pub use focus::Touched;
pub use icons::Icon;
pub use list::{List, split};
pub use text::{Placed, Text};
pub use theme::{Signals, Theme};
pub use widgets::Button;

use crate::Settings;
use crate::art::Pen;
use crate::sound::Sound;

/// The scale at which a window of `size` is drawn. Layouts are made for 1100 by 620 points and
/// grow with a larger window; they adapt down to a phone's 844 by 390 and shrink only below that.
pub fn zoom_for(size: Vec2) -> f32 {
    let roomy = (size.x / 1100.0).min(size.y / 620.0);
    let phone = (size.max_elem() / 844.0).min(size.min_elem() / 390.0).min(1.0);
    (roomy.max(phone).clamp(0.25, 4.0) * 64.0).floor() / 64.0
}

pub struct Gui {
    /// Present during a frame.
    ui: Option<Ui>,
    painter: Painter,
    screen: Rect,
    theme: &'static Theme,
    text_scale: f32,
    reduced_motion: bool,
    colour_blind: bool,
    time: f32,
    pub(crate) focus: focus::Focus,
    scroll: list::Scroll,
    placed: Vec<Placed>,
    /// The sound that this frame's widgets ask for.
    cue: Option<&'static Sound>,
}

impl Gui {
    pub(crate) fn new(ctx: &Context, theme: &'static Theme) -> Self {
        Self {
            ui: None,
            painter: Painter::new(ctx.clone(), LayerId::background(), Rect::ZERO),
            screen: Rect::ZERO,
            theme,
            text_scale: 1.0,
            reduced_motion: false,
            colour_blind: false,
            time: 0.0,
            focus: focus::Focus::default(),
            scroll: list::Scroll::default(),
            placed: Vec::new(),
            cue: None,
        }
    }

    pub(crate) fn begin(
        &mut self,
        ui: &mut Ui,
        theme: &'static Theme,
        settings: &Settings,
        dt: f32,
    ) {
        // Layouts subtract margins from the screen, so a sliver of a window shows part of more.
        let window = ui.ctx().content_rect();
        self.screen = Rect::from_min_size(window.min, window.size().max(Vec2::splat(380.0)));
        self.painter = Painter::new(ui.ctx().clone(), ui.layer_id(), self.screen);
        self.ui = Some(ui.new_child(UiBuilder::new().id_salt("gui")));
        self.theme = theme;
        self.text_scale = f32::from(settings.text_size) / 100.0;
        self.reduced_motion = settings.reduced_motion;
        self.colour_blind = settings.colour_blind;
        // Wrapped each hour, to stay precise as an `f32`.
        self.time = (self.time + dt) % 3600.0;
        self.placed.clear();
        self.focus.begin_frame();
    }

    pub(crate) fn end(&mut self) -> Option<&'static Sound> {
        self.focus.end_frame();
        self.ui = None;
        self.cue.take()
    }

    /// Gives what follows only this part of the window.
    pub(crate) fn set_screen(&mut self, screen: Rect) {
        self.screen = screen;
        self.painter.set_clip_rect(screen);
    }

    pub fn ctx(&self) -> &Context {
        self.painter.ctx()
    }

    pub fn screen(&self) -> Rect {
        self.screen
    }

    pub fn painter(&self) -> &Painter {
        &self.painter
    }

    /// A pen whose units are the screen's points.
    pub fn pen(&self) -> Pen<'_> {
        Pen::new(&self.painter, egui::Pos2::ZERO, 1.0)
    }

    pub fn theme(&self) -> &'static Theme {
        self.theme
    }

    /// The colours of good and bad in the player's palette.
    pub fn signals(&self) -> Signals {
        if self.colour_blind { self.theme.colour_blind } else { self.theme.signals }
    }

    pub fn colour_blind(&self) -> bool {
        self.colour_blind
    }

    /// From 1 to 1.5. Text applies it by itself; layouts use it to make room.
    pub fn text_scale(&self) -> f32 {
        self.text_scale
    }

    pub fn reduced_motion(&self) -> bool {
        self.reduced_motion
    }

    /// 1, or 0 with reduced motion: multiply any bounce, flash or sway by it.
    pub fn motion(&self) -> f32 {
        f32::from(!self.reduced_motion)
    }

    /// Seconds, for idle animation. It runs on under a pause.
    pub fn time(&self) -> f32 {
        self.time
    }

    /// Applies to everything drawn from now on.
    pub fn set_opacity(&mut self, opacity: f32) {
        self.painter.set_opacity(opacity);
    }

    pub fn panel(&self, rect: Rect, fill: Color32, edge: Stroke) {
        if self.theme.pixel {
            return self.pixel_panel(rect, fill, edge);
        }
        self.painter.rect(rect, self.theme.radius, fill, edge, StrokeKind::Inside);
    }

    /// A panel in the theme's own colours.
    pub fn plain_panel(&self, rect: Rect) {
        if self.theme.pixel {
            return self.pixel_window(rect);
        }
        self.panel(rect, self.theme.panel, Stroke::new(1.5, self.theme.edge));
    }

    /// Darkens all that has been drawn, by an `amount` up to 1.
    pub fn veil(&self, amount: f32) {
        self.painter.rect_filled(
            self.screen,
            0.0,
            self.theme.backdrop.gamma_multiply(0.8 * amount),
        );
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_phone_is_drawn_at_full_size_and_a_large_screen_scaled_up() {
        for (width, height, zoom) in
            [(844.0, 390.0, 1.0), (390.0, 844.0, 1.0), (2200.0, 1400.0, 2.0), (9.0, 1.0, 0.25)]
        {
            assert_eq!(zoom_for(Vec2::new(width, height)), zoom);
        }
    }
}
