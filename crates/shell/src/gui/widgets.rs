//! Buttons, switches and sliders.

use std::ops::RangeInclusive;

use egui::{Color32, Pos2, Rect, Role, Sense, WidgetInfo, lerp, pos2, vec2};

use super::{Gui, Icon, Text};
use crate::art::shade;
use crate::sound::menu;

/// The depth of a button's lower edge, into which it sinks when pressed.
const LIP: f32 = 4.0;

#[derive(Clone, Copy, Debug)]
pub struct Button<'a> {
    label: &'a str,
    icon: Option<Icon>,
    bright: bool,
    shows_label: bool,
    size: f32,
}

impl<'a> Button<'a> {
    pub fn new(label: &'a str) -> Self {
        Self { label, icon: None, bright: false, shows_label: true, size: 18.0 }
    }

    /// Shows nothing, for a caller that draws on it.
    pub fn blank() -> Self {
        Self { shows_label: false, ..Self::new("") }
    }

    /// Shows only its icon; screen readers still get the label.
    pub fn bare(icon: Icon, label: &'a str) -> Self {
        Self { shows_label: false, ..Self::new(label).icon(icon) }
    }

    pub fn icon(self, icon: impl Into<Option<Icon>>) -> Self {
        Self { icon: icon.into(), ..self }
    }

    /// In the accent colour: the main thing to do, or the current one of several.
    pub fn bright(self, bright: bool) -> Self {
        Self { bright, ..self }
    }

    pub fn size(self, size: f32) -> Self {
        Self { size, ..self }
    }
}

impl Gui {
    /// The height of a one-line button or row: enough for a finger, and growing with the text.
    pub fn row_height(&self) -> f32 {
        24.0 + 22.0 * self.text_scale
    }

    pub fn is_upright(&self) -> bool {
        self.screen().height() > self.screen().width()
    }

    pub fn button(&mut self, name: &str, rect: Rect, button: Button<'_>) -> bool {
        let touched = self.area(name, rect, button.label);
        self.button_face(rect, button, touched.focused, touched.pressed);
        if touched.focused {
            self.focus_ring(rect, self.theme.radius);
        }
        touched.chosen
    }

    /// A button's look alone, for a larger widget that shows one.
    pub fn button_face(&mut self, rect: Rect, button: Button<'_>, lit: bool, pressed: bool) {
        let theme = self.theme;
        let (fill, ink) = if button.bright {
            (theme.accent, theme.ink_on_accent)
        } else {
            (theme.button, theme.ink)
        };
        let top = shade(fill, if lit { 0.13 } else { 0.0 });
        let face = if theme.pixel {
            self.pixel_button(rect, top, pressed)
        } else {
            let sunk = if pressed { LIP - 1.0 } else { 0.0 };
            let face = rect.with_max_y(rect.bottom() - LIP).translate(vec2(0.0, sunk));
            self.painter.rect_filled(rect.with_min_y(face.top()), theme.radius, shade(fill, -0.38));
            self.painter.rect_filled(face, theme.radius, top);
            face
        };

        let text = Text::new(button.label, button.size).heavy().colour(ink);
        let icon_room = button.icon.map_or(0.0, |_| if theme.pixel { 36.0 } else { 30.0 });
        let mut icon_at = face.center();
        if button.shows_label {
            let room = face.shrink2(vec2(9.0, 0.0));
            let bounds = self.text(room.with_min_x(room.left() + icon_room), text);
            icon_at.x = bounds.left() - icon_room / 2.0 - 3.0;
        }
        if let Some(icon) = button.icon {
            self.icon(icon, icon_at, 1.0, ink);
        }
    }

    /// The background of a row of settings.
    pub fn row_face(&self, rect: Rect, focused: bool) {
        let fill = self.theme.button.gamma_multiply(if focused { 0.6 } else { 0.3 });
        if self.theme.pixel {
            self.pixel_row(rect, fill);
        } else {
            self.painter.rect_filled(rect, self.theme.radius, fill);
        }
        if focused {
            self.focus_ring(rect, self.theme.radius);
        }
    }

    /// Returns whether it was flipped.
    pub fn switch(&mut self, name: &str, rect: Rect, label: &str, on: bool) -> bool {
        let touched = self
            .widget(name, rect, None, &|| WidgetInfo::selected(Role::CheckBox, true, on, label));
        self.row_face(rect, touched.focused);
        self.text(
            Rect::from_x_y_ranges(rect.left() + 14.0..=rect.right() - 84.0, rect.y_range()),
            Text::new(label, 17.0).left(),
        );

        let slid =
            self.ctx().animate_bool_with_time(egui::Id::unique(name), on, 0.12 * self.motion());
        self.switch_face(pos2(rect.right() - 44.0, rect.center().y), slid, on);
        touched.chosen || touched.nudge == if on { -1 } else { 1 }
    }

    /// Its knob has `slid` from 0 to 1 of the way to on.
    fn switch_face(&self, centre: Pos2, slid: f32, on: bool) {
        if self.theme.pixel {
            return self.pixel_switch(centre, slid, on);
        }
        let (theme, pen) = (self.theme, self.pen().at(centre));
        pen.line((-15.0, 0.0), (15.0, 0.0), 30.0, theme.backdrop.lerp_to_gamma(theme.accent, slid));
        let knob = pen.at((lerp(-15.0..=15.0, slid), 0.0));
        knob.circle((0.0, 0.0), 12.0, if on { Color32::WHITE } else { theme.soft_ink });
        if on {
            Icon::Check.draw(knob.scaled(0.75), theme.ink_on_accent);
        }
    }

    /// The height that [`Gui::slider`] needs, which is two lines on a narrow screen.
    pub fn slider_height(&self, width: f32) -> f32 {
        self.row_height() + if width < 520.0 { 26.0 * self.text_scale } else { 0.0 }
    }

    /// A value in steps of ten, `shown` in words beside it. Returns the new one if it changed.
    pub fn slider(
        &mut self,
        name: &str,
        rect: Rect,
        [label, shown]: [&str; 2],
        value: u8,
        range: RangeInclusive<u8>,
    ) -> Option<u8> {
        let inner = rect.shrink2(vec2(14.0, 0.0));
        let (words, control) = if rect.height() > self.row_height() + 1.0 {
            inner.split_top_bottom_at_y(rect.bottom() - self.row_height() + 8.0)
        } else {
            inner.split_left_right_at_fraction(0.56)
        };
        let (less, rest) = control.split_left_right_at_x(control.left() + 44.0);
        let (track, more) = rest.split_left_right_at_x(rest.right() - 44.0);
        let touched =
            self.widget(name, rect, Some(track), &|| WidgetInfo::slider(true, value.into(), label));
        self.row_face(rect, touched.focused);
        let (label_room, value_room) =
            words.split_left_right_at_x(words.right() - 8.0 - 54.0 * self.text_scale);
        self.text(label_room, Text::new(label, 17.0).left());
        self.text(
            value_room.with_max_x(words.right() - 6.0),
            Text::new(shown, 16.0).right().colour(self.theme.soft_ink),
        );

        let mut nudge = touched.nudge;
        for (end, way, part) in [(less, -1, "less"), (more, 1, "more")] {
            if self
                .sense(&format!("{name}-{part}"), end, Sense::CLICK)
                .is_some_and(|it| it.clicked())
            {
                nudge = way;
            }
            self.stepper(end.center(), 16.0, if way > 0 { Icon::Plus } else { Icon::Minus }, 1.0);
        }

        let (low, high) = (f32::from(*range.start()), f32::from(*range.end()));
        let rail = track.left() + 14.0..=track.right() - 14.0;
        let y = track.center().y;
        let knob = pos2(egui::remap_clamp(value.into(), low..=high, rail.clone()), y);
        self.slider_face([pos2(*rail.start(), y), pos2(*rail.end(), y)], knob);

        let wanted = match touched.pointer {
            Some(pointer) => (egui::remap_clamp(pointer.x, rail, low..=high) / 10.0).round() * 10.0,
            None => f32::from(value) + 10.0 * nudge as f32,
        };
        let changed = Some(wanted.clamp(low, high) as u8).filter(|wanted| *wanted != value)?;
        self.cue = Some(&menu::MOVE);
        Some(changed)
    }

    pub(crate) fn slider_face(&self, [start, end]: [Pos2; 2], knob: Pos2) {
        if self.theme.pixel {
            return self.pixel_slider([start, end], knob);
        }
        let pen = self.pen();
        pen.line(start, end, 8.0, self.theme.backdrop);
        pen.line(start, knob, 8.0, self.theme.accent);
        pen.circle(knob, 11.0, Color32::WHITE);
    }

    /// The look of a small button at the end of a slider or a scroll bar.
    pub(super) fn stepper(&self, centre: Pos2, radius: f32, icon: Icon, scale: f32) {
        let centre = if self.theme.pixel {
            self.pixel_stepper(centre, radius)
        } else {
            self.pen().circle(centre, radius, self.theme.button);
            centre
        };
        self.icon(icon, centre, scale, self.theme.ink);
    }
}
