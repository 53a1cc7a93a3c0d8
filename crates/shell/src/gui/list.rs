//! A column of rows that scrolls when it is too long: by wheel, drag, arrows or following focus.

use egui::{Rect, Sense, pos2, vec2};

use super::{Gui, Icon};

const GUTTER: f32 = 42.0;
/// Room for a focus ring.
const MARGIN: f32 = 6.0;
const GAP: f32 = 8.0;

/// `rect` cut into `count` equal columns with `gap` between them.
pub fn split(rect: Rect, count: usize, gap: f32) -> impl Iterator<Item = Rect> {
    let width = (rect.width() + gap) / count as f32 - gap;
    (0..count).map(move |index| {
        let min = rect.min + vec2((width + gap) * index as f32, 0.0);
        Rect::from_min_size(min, vec2(width, rect.height()))
    })
}

/// A menu has one list at most.
#[derive(Default)]
pub(super) struct Scroll {
    offset: f32,
    overflows: bool,
    open: bool,
    following: bool,
    focused: Option<Rect>,
    pub pane: Option<&'static str>,
}

impl Scroll {
    pub fn is_open(&self) -> bool {
        self.open
    }

    /// The widget inside that focus has just moved to.
    fn leave(&mut self) -> Option<Rect> {
        (self.open, self.pane) = (false, None);
        self.focused.take().filter(|_| std::mem::take(&mut self.following))
    }

    pub fn reset(&mut self) {
        *self = Self { following: true, ..Self::default() };
    }

    pub fn follow_focus(&mut self) {
        self.following = true;
    }

    pub fn note_focus(&mut self, rect: Rect) {
        if self.open {
            self.focused = Some(rect);
        }
    }
}

pub struct List {
    viewport: Rect,
    /// The room below the rows so far.
    rest: Rect,
    top: f32,
}

impl List {
    pub fn width(&self) -> f32 {
        self.rest.width()
    }

    /// The height of a viewport that shows the rows so far without scrolling.
    pub fn length(&self) -> f32 {
        self.rest.top() - self.top - GAP + 2.0 * MARGIN
    }

    pub fn row(&mut self, height: f32) -> Rect {
        let row = Rect::from_min_size(self.rest.min, vec2(self.width(), height));
        self.rest = self.rest.translate(vec2(0.0, height + GAP));
        row
    }
}

impl Gui {
    /// Clips what follows to a part of the screen that its caller scrolls.
    pub fn clip_to(&mut self, name: &'static str, viewport: Rect) {
        let scroll = &mut self.scroll;
        (scroll.open, scroll.focused, scroll.pane) = (true, None, Some(name));
        self.painter.set_clip_rect(viewport);
    }

    /// Returns the widget inside that focus has just moved to.
    pub fn unclip(&mut self) -> Option<Rect> {
        self.painter.set_clip_rect(self.screen);
        self.scroll.leave()
    }

    /// The height of `viewport` that shows `rows` rows of `height` without scrolling.
    pub fn list_height(rows: usize, height: f32) -> f32 {
        rows as f32 * (height + GAP) - GAP + 2.0 * MARGIN
    }

    /// Scrolls back to the top, for a list whose rows have been replaced.
    pub fn rewind_list(&mut self) {
        self.scroll.reset();
    }

    pub fn begin_list(&mut self, viewport: Rect) -> List {
        // Under the rows, so that a drag that starts on one moves the list.
        let drag = self.sense("list", viewport, Sense::DRAG).map_or(0.0, |it| it.drag_delta().y);
        if self.scroll.overflows {
            self.scroll.offset -= drag + self.ctx().input(|input| input.smooth_scroll_delta.y);
        }
        self.scroll.open = true;
        self.painter.set_clip_rect(viewport);
        let mut rest = viewport.shrink(MARGIN).translate(vec2(0.0, -self.scroll.offset.max(0.0)));
        rest.max.x -= GUTTER * f32::from(self.scroll.overflows);
        List { viewport, rest, top: rest.top() }
    }

    pub fn end_list(&mut self, list: List) {
        self.painter.set_clip_rect(self.screen);
        let (scroll, viewport, length) = (&mut self.scroll, list.viewport, list.length());
        let hidden = (length - viewport.height()).max(0.0);
        scroll.overflows = hidden > 1.0;
        if let Some(row) = scroll.leave() {
            // A glimpse of the next row tells that there is more.
            let row = row.expand(MARGIN + 18.0);
            scroll.offset +=
                (row.bottom() - viewport.bottom()).max(0.0) - (viewport.top() - row.top()).max(0.0);
        }
        if self.scroll.overflows {
            self.scroll_bar(viewport, hidden);
        }
        self.scroll.offset = self.scroll.offset.clamp(0.0, hidden);
    }

    fn scroll_bar(&mut self, viewport: Rect, hidden: f32) {
        let gutter =
            viewport.with_min_x(viewport.right() - GUTTER + 4.0).shrink2(vec2(0.0, MARGIN));
        let side = gutter.width();
        let ends = [
            ("scroll-up", gutter.with_max_y(gutter.top() + side), Icon::Up, -1.0),
            ("scroll-down", gutter.with_min_y(gutter.bottom() - side), Icon::Down, 1.0),
        ];
        for (name, rect, icon, way) in ends {
            if self.sense(name, rect, Sense::CLICK).is_some_and(|response| response.clicked()) {
                self.scroll.offset += way * viewport.height() * 0.6;
            }
            self.focus.pointer_only.push((name, rect));
            self.stepper(rect.center(), side / 2.0 - 2.0, icon, 0.7);
        }
        let track = gutter.shrink2(vec2(0.0, side + 6.0));
        let thumb = track.height() * viewport.height() / (viewport.height() + hidden);
        let per_point = hidden / (track.height() - thumb).max(1.0);
        self.scroll.offset +=
            self.sense("scroll-bar", track, Sense::DRAG).map_or(0.0, |it| it.drag_delta().y)
                * per_point;
        let from = track.top() + self.scroll.offset.clamp(0.0, hidden) / per_point;
        if self.theme.pixel {
            return self.pixel_scroll_bar(track, from, thumb);
        }
        let (pen, x) = (self.pen(), track.center().x);
        pen.line(track.center_top(), track.center_bottom(), 6.0, self.theme.button);
        pen.line(pos2(x, from), pos2(x, from + thumb), 6.0, self.theme.accent);
    }
}
