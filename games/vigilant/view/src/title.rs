//! The main menu.

use egui::{Color32, Rect, vec2};
use quintette_shell::gui::{Button, Gui, Icon, Text, split};
use quintette_shell::{Cx, Msg, Request};
use vigilant_rules::content::Difficulty;

use crate::look::{self, AMBER};
use crate::shelf::Shelf;
use crate::shelf::list::{Choice, LOAD, Purpose, SaveList};
use crate::view::Next;
use crate::words;

pub enum Step {
    Menu,
    /// A new game would take over the autosaves.
    Replacing,
    Choosing,
    Loading(Box<SaveList>),
}

pub struct Title {
    begun: bool,
    /// There are saves, though none that can be continued.
    spoilt: bool,
    fresh: bool,
    pub step: Step,
}

impl Title {
    pub fn new(shelf: Shelf) -> Self {
        let begun = shelf.can_continue();
        Self { begun, spoilt: !begun && shelf.is_troubled(), fresh: true, step: Step::Menu }
    }

    pub fn show(&mut self, cx: &mut Cx) -> Option<Next> {
        match &mut self.step {
            Step::Menu => return self.menu(cx),
            Step::Choosing => return self.difficulties(cx),
            Step::Loading(list) => match list.show(cx)? {
                Choice::Go(next) => return Some(next),
                Choice::Close | Choice::Save(_) => self.step = Step::Menu,
            },
            Step::Replacing => {
                let question = cx.text.get(Msg("vigilant-ask-replace"));
                let answer = look::confirm(cx, &question, Msg("vigilant-new-search"))?;
                self.step = if answer { Step::Choosing } else { Step::Menu };
            }
        }
        None
    }

    fn menu(&mut self, cx: &mut Cx) -> Option<Next> {
        let begun = self.begun;
        let leaving = [
            ("games", Msg("menu-games"), Icon::Games),
            ("quit", Msg("vigilant-quit"), Icon::Power),
        ];
        let entries: [&[_]; 4] = [
            &[("continue", Msg("vigilant-continue"), Icon::Play)],
            &[("new", Msg("vigilant-new-search"), if begun { Icon::Restart } else { Icon::Play })],
            &[("load", LOAD, Icon::Up), ("settings", Msg("menu-settings"), Icon::Gear)],
            &leaving[..1 + usize::from(cx.can_quit())],
        ];
        let entries = &entries[usize::from(!begun)..];
        let first = entries[0][0].0;
        if std::mem::take(&mut self.fresh) {
            cx.gui.focus_on("title", first);
        }
        if std::mem::take(&mut self.spoilt) {
            cx.notify(cx.text.get(Msg("vigilant-none-usable")));
        }
        cx.gui.menu("title", first);
        let (screen, row) = (cx.gui.screen(), cx.gui.row_height().min(50.0));
        let (short, width) = (screen.height() < 500.0, (screen.width() - 40.0).min(400.0));
        let (heading, buttons) =
            (if short { 110.0 } else { 180.0 }, Gui::list_height(entries.len(), row));
        let left = (screen.width() * 0.08).min((screen.width() - width) / 2.0);
        let column = Rect::from_min_size(
            screen.left_center() + vec2(left, -(heading + buttons) / 2.0),
            vec2(width, heading + buttons),
        );
        let (dark, clear) = (cx.gui.theme().backdrop.gamma_multiply(0.8), Color32::TRANSPARENT);
        look::wash(&cx.gui, screen.with_max_x(column.right() + 220.0), [dark, clear, dark, clear]);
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
        let placed =
            entries.iter().flat_map(|line| line.iter().zip(split(list.row(row), line.len(), 8.0)));
        for ((name, label, icon), rect) in Vec::from_iter(placed) {
            let label = cx.text.get(*label);
            if cx.gui.button(name, rect, Button::new(&label).icon(*icon).bright(*name == first)) {
                match *name {
                    "continue" => next = Some(Next::Continue),
                    "new" => self.step = if begun { Step::Replacing } else { Step::Choosing },
                    "load" => {
                        self.step = Step::Loading(Box::new(SaveList::new(
                            Shelf::read(&mut cx.saves),
                            Purpose::Load,
                        )))
                    }
                    "quit" => cx.request(Request::Quit),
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
            next = next.or(touched.chosen.then_some(Next::New(difficulty)));
        }
        cx.gui.end_list(list);
        if leave {
            self.step = Step::Menu;
        }
        next
    }
}
