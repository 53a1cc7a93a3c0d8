//! The main menu.

use egui::{Rect, vec2};
use quintette_shell::gui::{Button, Gui, Icon, Text};
use quintette_shell::{Cx, Msg, Request};
use vigilant_rules::content::Difficulty;

use crate::logbook::Logbook;
use crate::look::{self, AMBER};
use crate::view::Next;
use crate::words;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Step {
    #[default]
    Menu,
    /// A new search would replace the one in the logbook.
    Replacing,
    Choosing,
}

pub struct Title {
    logbook: Logbook,
    pub step: Step,
}

impl Title {
    pub fn new(logbook: Logbook) -> Self {
        Self { logbook, step: Step::Menu }
    }

    pub fn show(&mut self, cx: &mut Cx) -> Option<Next> {
        match self.step {
            Step::Menu => return self.menu(cx),
            Step::Choosing => return self.difficulties(cx),
            Step::Replacing => {
                let answer =
                    look::confirm(cx, Msg("vigilant-ask-replace"), Msg("vigilant-new-search"))?;
                self.step = if answer { Step::Choosing } else { Step::Menu };
            }
        }
        None
    }

    fn menu(&mut self, cx: &mut Cx) -> Option<Next> {
        let begun = self.logbook.dives > 0;
        let entries = [
            ("continue", Msg("vigilant-continue"), Icon::Play),
            ("new", Msg("vigilant-new-search"), if begun { Icon::Restart } else { Icon::Play }),
            ("settings", Msg("menu-settings"), Icon::Gear),
            ("games", Msg("menu-games"), Icon::Games),
        ];
        let entries = &entries[usize::from(!begun)..];
        cx.gui.menu("title", entries[0].0);
        let (screen, row) = (cx.gui.screen(), cx.gui.row_height().min(50.0));
        let (short, width) = (screen.height() < 500.0, (screen.width() - 40.0).min(400.0));
        let (heading, buttons) =
            (if short { 110.0 } else { 180.0 }, Gui::list_height(entries.len(), row));
        let left = (screen.width() * 0.08).min((screen.width() - width) / 2.0);
        let column = Rect::from_min_size(
            screen.left_center() + vec2(left, -(heading + buttons) / 2.0),
            vec2(width, heading + buttons),
        );
        shade(&cx.gui, column.right() + 220.0);
        let (head, body) = column.split_top_bottom_at_y(column.top() + heading);
        let (name, site) = head.shrink2(vec2(6.0, 0.0)).split_top_bottom_at_fraction(0.58);
        let title = cx.text.get(Msg("vigilant-wordmark"));
        cx.gui.text(
            name,
            Text::new(&title, if short { 52.0 } else { 72.0 })
                .heavy()
                .fixed()
                .left()
                .tight()
                .shadowed(),
        );
        cx.gui.painter().hline(site.x_range(), site.top(), egui::Stroke::new(3.0, AMBER));
        let motto = cx.text.get(Msg("vigilant-motto"));
        cx.gui.text(
            site.with_max_y(site.bottom() - 8.0),
            Text::new(&motto, 17.0).fixed().left().shadowed().colour(AMBER),
        );

        let (mut list, mut next) = (cx.gui.begin_list(body), None);
        for (name, label, icon) in entries {
            if cx.gui.button(
                name,
                list.row(row),
                Button::new(&cx.text.get(*label)).icon(*icon).bright(*name == entries[0].0),
            ) {
                match *name {
                    "continue" => next = Some(Next::Dive),
                    "new" => self.step = if begun { Step::Replacing } else { Step::Choosing },
                    "settings" => cx.request(Request::Settings),
                    _ => cx.request(Request::Launcher),
                }
            }
        }
        cx.gui.end_list(list);
        if cx.gui.back() {
            cx.request(Request::Launcher);
        }
        next
    }

    fn difficulties(&mut self, cx: &mut Cx) -> Option<Next> {
        cx.gui.menu("difficulty", Difficulty::default().name());
        let narrow = cx.gui.screen().width() < 700.0;
        let height = 30.0 + if narrow { 110.0 } else { 50.0 } * cx.gui.text_scale();
        let (body, leave) = cx.sheet(Msg("vigilant-difficulty"), Gui::list_height(3, height));
        let (mut list, mut next) = (cx.gui.begin_list(body), None);
        for difficulty in Difficulty::ALL {
            let ([name, about], row) =
                (words::difficulty(difficulty).map(|it| cx.text.get(it)), list.row(height));
            let touched = cx.gui.area(difficulty.name(), row, &format!("{name}: {about}"));
            cx.gui.row_face(row, touched.focused);
            let (upper, lower) = row
                .shrink2(vec2(14.0, 6.0))
                .split_top_bottom_at_y(row.top() + 8.0 + 26.0 * cx.gui.text_scale());
            cx.gui.text(upper, Text::new(&name, 20.0).heavy().left().colour(AMBER));
            cx.gui.text(lower, Text::new(&about, 15.0).left());
            next = next.or(touched.chosen.then_some(Next::Search(difficulty)));
        }
        cx.gui.end_list(list);
        if leave {
            self.step = Step::Menu;
        }
        next
    }
}

/// Darkens the left of the screen, less and less up to `right`.
fn shade(gui: &Gui, right: f32) {
    let (mut mesh, screen) = (egui::Mesh::default(), gui.screen());
    for (x, strength) in [(screen.left(), 0.8), (right, 0.0)] {
        for y in [screen.top(), screen.bottom()] {
            mesh.colored_vertex(egui::pos2(x, y), gui.theme().backdrop.gamma_multiply(strength));
        }
    }
    mesh.indices.extend([0, 1, 2, 1, 2, 3]);
    gui.painter().add(mesh);
}
