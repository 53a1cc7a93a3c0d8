//! Which widget the keyboard and the gamepad are on, and how they move.

use std::collections::{BTreeMap, VecDeque};

use egui::{Id, Pos2, Rect, Response, Sense, Stroke, StrokeKind, Vec2, WidgetInfo};

use super::Gui;
use crate::input::Nav;
use crate::sound::{Sound, menu};

#[derive(Clone, Debug)]
pub(crate) struct Widget {
    pub name: String,
    pub rect: Rect,
    /// Left and right change its value instead of leaving it.
    adjusts: bool,
    pub scrolls: bool,
    /// The pane that it is in, and whether it has scrolled out of that.
    pane: Option<(&'static str, bool)>,
}

#[derive(Default)]
pub(crate) struct Focus {
    /// This frame's menu and widgets, and the last frame's, through which focus moves.
    pub menu: Option<&'static str>,
    pub widgets: Vec<Widget>,
    /// Scroll arrows, which focus has no need of.
    pub pointer_only: Vec<(&'static str, Rect)>,
    last_menu: Option<&'static str>,
    last_widgets: Vec<Widget>,
    by_menu: BTreeMap<&'static str, String>,
    /// Moves are made one a frame, so that each sees the screen that the one before left.
    queue: VecDeque<Nav>,
    /// This frame's move, if it is for the focused widget or the menu itself.
    order: Option<Nav>,
    /// This frame's widgets stand anywhere, not in rows and columns.
    scattered: bool,
    /// The screen is on its way out, and takes no more input.
    pub frozen: bool,
    /// What is being drawn is a picture of an interface, under a replay's bar.
    pub inert: bool,
    /// An editor has egui's own focus in this frame, and had it in the last.
    pub(super) lent: bool,
    was_lent: bool,
    /// Focus has been put on a widget that may not have been drawn yet.
    placed: bool,
}

/// What the player is doing to a widget.
#[derive(Clone, Copy, Debug, Default)]
pub struct Touched {
    pub chosen: bool,
    pub focused: bool,
    pub pressed: bool,
    /// Left or right, as -1 or 1.
    pub nudge: i32,
    /// Where a track is being held.
    pub pointer: Option<Pos2>,
}

impl Focus {
    pub fn enqueue(&mut self, moves: &[Nav]) {
        self.queue.extend(moves);
        self.queue.truncate(8);
    }

    pub fn clear_queue(&mut self) {
        self.queue.clear();
    }

    pub fn forget(&mut self, menu: &str) {
        self.by_menu.remove(menu);
    }

    pub fn focused(&self) -> Option<&str> {
        self.by_menu.get(self.menu?).map(String::as_str)
    }

    pub(super) fn begin_frame(&mut self) {
        self.last_menu = self.menu.take();
        self.scattered = false;
        self.was_lent = std::mem::take(&mut self.lent);
        self.pointer_only.clear();
        self.last_widgets = std::mem::take(&mut self.widgets);
    }

    pub(super) fn end_frame(&mut self) {
        self.order = None;
        if self.menu.is_none() || self.frozen {
            self.queue.clear();
        }
    }

    pub(super) fn is_on_widget(&self, point: Pos2) -> bool {
        self.widgets.last().is_some_and(|widget| widget.rect.contains(point))
    }

    /// The widget that a move from the one at `from` leads to.
    fn neighbour(&self, from: usize, nav: Nav) -> Option<&Widget> {
        let (widgets, here) = (&self.last_widgets, &self.last_widgets[from]);
        let way = match nav {
            Nav::Step(by) => {
                return widgets.get((from + widgets.len()).wrapping_add_signed(by) % widgets.len());
            }
            Nav::Toward(way) => way,
            _ => return None,
        };
        if self.scattered {
            let cost = |other: &Widget| {
                let offset = other.rect.center() - here.rect.center();
                let (ahead, aside) = (offset.dot(way), offset.dot(way.rot90()).abs());
                (ahead > 1.0 && aside < 3.0 * ahead).then_some(ahead + 2.0 * aside)
            };
            return cheapest(widgets, cost);
        }
        let extent = |rect: Rect, axis: Vec2| (rect.size() * axis).length() / 2.0;
        let cost = |other: &Widget| {
            let offset = other.rect.center() - here.rect.center();
            let reach = |axis: Vec2| extent(here.rect, axis) + extent(other.rect, axis);
            let ahead = offset.dot(way) - reach(way);
            let aside = offset.dot(way.rot90()).abs();
            let apart = (aside - reach(way.rot90()) + 1.0).max(0.0);
            if here.pane.or(other.pane).is_some() {
                // Panes stand side by side, and a move across need not be in line to enter one.
                let crosses = here.pane.map(|it| it.0) != other.pane.map(|it| it.0);
                let leaves = f32::from(crosses && here.pane.is_some() && way.y != 0.0) * 1e5;
                let hidden = crosses && other.pane.is_some_and(|it| it.1);
                let reachable =
                    ahead > -8.0 && !hidden && (crosses || way.y != 0.0 || apart == 0.0);
                return reachable.then_some(leaves + ahead * 4.0 + apart * 6.0 + aside * 0.02);
            }
            // A list is walked to its end before it is left, though its rows scroll under a header.
            let leaving = f32::from(other.scrolls != here.scrolls) * 1e5;
            let in_line = way.y != 0.0 || apart == 0.0;
            (ahead > -8.0 && in_line).then_some(leaving + ahead * 4.0 + apart + aside * 0.02)
        };
        cheapest(widgets, cost)
    }
}

fn cheapest(widgets: &[Widget], cost: impl Fn(&Widget) -> Option<f32>) -> Option<&Widget> {
    let costs = widgets.iter().filter_map(|widget| Some((cost(widget)?, widget)));
    costs.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, widget)| widget)
}

impl Gui {
    /// Starts this frame's menu, whose focus begins on the widget named `first`.
    pub fn menu(&mut self, name: &'static str, first: &str) {
        let focus = &mut self.focus;
        if focus.inert {
            return;
        }
        focus.menu = Some(name);
        let focused = focus.by_menu.entry(name).or_insert_with(|| first.to_owned());
        let placed = std::mem::take(&mut focus.placed);
        if focus.last_menu != Some(name) {
            return self.scroll.reset();
        }
        let Some(from) = focus.last_widgets.iter().position(|widget| widget.name == *focused)
        else {
            let stranded = !placed && focused == first && !focus.queue.is_empty();
            if let Some(any) = focus.last_widgets.first().filter(|_| stranded) {
                // `first` is not on screen either, and the keys must not go dead.
                focused.clone_from(&any.name);
                focus.queue.retain(|nav| matches!(nav, Nav::Back | Nav::Pause));
            } else if !placed {
                first.clone_into(focused);
            }
            return;
        };
        let Some(nav) = focus.queue.pop_front().filter(|_| !focus.frozen) else { return };
        let adjusting =
            matches!(nav, Nav::Toward(way) if way.x != 0.0 && focus.last_widgets[from].adjusts);
        match focus.neighbour(from, nav).filter(|_| !adjusting).cloned() {
            Some(next) => {
                self.scroll.follow_focus();
                focus.by_menu.insert(name, next.name);
                self.cue = Some(&menu::MOVE);
            }
            None => focus.order = Some(nav),
        }
    }

    /// A [`Gui::menu`] that is one row of buttons with a slider among them. Left and right pass over
    /// the slider, which would otherwise keep them; up and down lead to it and back.
    pub(crate) fn row_menu(&mut self, name: &'static str, first: &str) {
        let focus = &mut self.focus;
        let slider = focus.last_widgets.iter().find(|it| it.adjusts).map(|it| it.name.clone());
        if let (Some(slider), Some(&Nav::Toward(way))) = (slider, focus.queue.front()) {
            let is_on_it = focus.by_menu.get(name) == Some(&slider);
            if way.y != 0.0 {
                focus.queue.pop_front();
                focus.by_menu.insert(name, if is_on_it { first.to_owned() } else { slider });
            } else if !is_on_it {
                focus.last_widgets.retain(|it| !it.adjusts);
            }
        }
        self.menu(name, first);
    }

    /// A [`Gui::menu`] of things on a map, where a move leads to the nearest one that way.
    pub fn scattered_menu(&mut self, name: &'static str, first: &str) {
        self.focus.scattered = !self.focus.inert;
        self.menu(name, first);
    }

    /// Puts the focus of `menu` on a widget, for the next time that it is shown.
    pub fn focus_on(&mut self, menu: &'static str, widget: &str) {
        self.focus.by_menu.insert(menu, widget.to_owned());
        self.focus.placed = true;
    }

    /// Where a click or tap has fallen on none of the widgets that follow.
    pub fn click_on_ground(&self) -> Option<Pos2> {
        let ground = self.sense("ground", self.screen, Sense::CLICK)?;
        ground.interact_pointer_pos().filter(|_| ground.clicked())
    }

    /// Plays `sound` in place of the menus' own, for the widget that has just been chosen.
    pub fn answer_with(&mut self, sound: &'static Sound) {
        self.cue = Some(sound);
    }

    /// Whether the player asks to leave the menu.
    pub fn back(&mut self) -> bool {
        let back = self.focus.order.take_if(|nav| matches!(nav, Nav::Back | Nav::Pause)).is_some();
        if back {
            self.cue = Some(&menu::BACK);
        }
        back
    }

    /// A widget that the caller draws itself. `label` is what a screen reader says.
    pub fn area(&mut self, name: &str, rect: Rect, label: &str) -> Touched {
        self.widget(name, rect, None, &|| WidgetInfo::labeled(egui::Role::Button, true, label))
    }

    /// An [`Gui::area`] that left and right adjust, and that the pointer can be dragged along.
    pub fn track(&mut self, name: &str, rect: Rect, label: &str, value: f64) -> Touched {
        self.widget(name, rect, Some(rect), &|| WidgetInfo::slider(true, value, label))
    }

    /// Part of the screen that only a pointer can reach.
    /// For a widget of egui's own. Nothing between frames.
    pub fn child(&mut self, builder: egui::UiBuilder) -> Option<egui::Ui> {
        Some(self.ui.as_mut()?.new_child(builder))
    }

    /// Leaves the keyboard to a widget of egui's own for this frame, if it is `wanted`.
    pub fn lend_keyboard(&mut self, wanted: bool) {
        self.focus.lent |= wanted;
    }

    /// What the pointer does in `rect`, which takes no focus.
    pub fn sense(&self, name: &str, rect: Rect, sense: Sense) -> Option<Response> {
        let ui = self.ui.as_ref().filter(|_| !self.focus.frozen && !self.focus.inert)?;
        let visible = rect.intersect(self.painter.clip_rect());
        let rect =
            if visible.is_positive() { visible } else { Rect::from_min_size(rect.min, Vec2::ZERO) };
        Some(ui.interact(rect, Id::unique((self.focus.menu, name)), sense))
    }

    /// A widget with a `track` is a slider, which the pointer can drag along that part of it.
    pub(super) fn widget(
        &mut self,
        name: &str,
        rect: Rect,
        track: Option<Rect>,
        info: &dyn Fn() -> WidgetInfo,
    ) -> Touched {
        let (adjusts, scrolls) = (track.is_some(), self.scroll.is_open());
        let pane = self.scroll.pane.map(|it| (it, !rect.intersects(self.painter.clip_rect())));
        self.focus.widgets.push(Widget { name: name.to_owned(), rect, adjusts, scrolls, pane });
        let mut touched = Touched::default();
        let response = self.sense(name, rect, Sense::click());
        let dragged = track
            .and_then(|it| self.sense(&format!("{name}-track"), it, Sense::CLICK | Sense::DRAG));
        if let Some((response, menu)) = response.as_ref().zip(self.focus.menu) {
            response.widget_info(info);
            touched.chosen = response.clicked();
            touched.pressed = response.is_pointer_button_down_on();
            touched.pointer = dragged.and_then(|it| it.interact_pointer_pos());
            let pointing = response.contains_pointer()
                && self.ctx().input(|input| input.pointer.delta() != Vec2::ZERO);
            if pointing || touched.pressed || touched.chosen || touched.pointer.is_some() {
                self.focus.by_menu.insert(menu, name.to_owned());
            }
            if response.hovered() {
                self.ctx().set_cursor_icon(egui::CursorIcon::PointingHand);
            }
        }
        touched.focused = self.focus.focused() == Some(name);
        if touched.focused {
            self.scroll.note_focus(rect);
            let free = !self.focus.lent && !self.focus.was_lent;
            response
                .filter(|response| free && !response.has_focus())
                .inspect(|it| it.request_focus());
            match self.focus.order.take_if(|nav| matches!(nav, Nav::Confirm | Nav::Toward(_))) {
                Some(Nav::Toward(way)) => touched.nudge = way.x as i32,
                Some(_) => touched.chosen = true,
                None => {}
            }
        }
        if touched.chosen && !adjusts {
            self.cue = Some(&menu::CONFIRM);
        }
        touched
    }

    /// The outline that shows where focus is.
    pub fn focus_ring(&self, rect: Rect, radius: f32) {
        if self.theme.pixel {
            return self.pixel_focus_ring(rect);
        }
        let stroke = Stroke::new(2.5, self.theme.ink);
        self.painter.rect_stroke(rect.expand(2.0), radius + 2.0, stroke, StrokeKind::Outside);
    }
}
