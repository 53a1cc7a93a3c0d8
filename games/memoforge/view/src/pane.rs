//! Part of a screen that scrolls behind a slim bar. Unlike a list, a menu may have several.

use egui::{Pos2, Rect, Sense, pos2, vec2};
use quintette_shell::gui::Gui;

/// The room that the bar takes at the right.
pub const BAR: f32 = 10.0;

#[derive(Clone, Debug)]
pub struct Pane {
    name: &'static str,
    viewport: Rect,
    offset: f32,
    hidden: f32,
}

impl Pane {
    pub const fn new(name: &'static str) -> Self {
        Self { name, viewport: Rect::ZERO, offset: 0.0, hidden: 0.0 }
    }

    pub fn viewport(&self) -> Rect {
        self.viewport
    }

    pub fn scroll_by(&mut self, points: f32) {
        self.offset += points;
    }

    /// Scrolls `rect`, as it is on screen now, into view.
    pub fn reveal(&mut self, rect: Rect) {
        let (above, below) =
            (rect.top() - self.viewport.top(), rect.bottom() - self.viewport.bottom());
        self.offset += (above - 6.0).min((below + 6.0).max(0.0));
    }

    /// Clips what follows, and returns where its top left corner goes. If it `drags`, a finger or
    /// the mouse can push it along.
    pub fn begin(&mut self, gui: &mut Gui, viewport: Rect, drags: bool) -> Pos2 {
        self.viewport = viewport;
        let drag = gui.sense(self.name, viewport, Sense::DRAG).filter(|_| drags);
        let wheel = gui.ctx().input(|input| {
            input
                .pointer
                .hover_pos()
                .filter(|it| viewport.contains(*it))
                .map(|_| input.smooth_scroll_delta.y)
        });
        self.offset -= drag.map_or(0.0, |it| it.drag_delta().y) + wheel.unwrap_or(0.0);
        self.offset = self.offset.clamp(0.0, self.hidden);
        gui.clip_to(self.name, viewport);
        (viewport.min - vec2(0.0, self.offset)).round()
    }

    pub fn end(&mut self, gui: &mut Gui, height: f32) {
        gui.unclip().inspect(|focused| self.reveal(*focused));
        let viewport = self.viewport;
        self.hidden = (height - viewport.height()).max(0.0);
        if self.hidden > 1.0 {
            let track = viewport.with_min_x(viewport.right() - BAR).shrink2(vec2(0.0, 5.0));
            let thumb = (track.height() * viewport.height() / height).max(12.0);
            let per_point = self.hidden / (track.height() - thumb).max(1.0);
            let bar = gui.sense(&format!("{}-bar", self.name), track, Sense::DRAG);
            self.offset += bar.map_or(0.0, |it| it.drag_delta().y) * per_point;
            let (x, from) =
                (track.center().x, track.top() + self.offset.clamp(0.0, self.hidden) / per_point);
            gui.pen().line(track.center_top(), track.center_bottom(), 4.0, gui.theme().edge);
            gui.pen().line(pos2(x, from), pos2(x, from + thumb), 4.0, gui.theme().accent);
        }
    }
}
