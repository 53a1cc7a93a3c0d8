//! The dossier, which stops time: the orders, the papers, each wreck beside the register, the chart
//! and the cargo. It compares, and draws no conclusion.

mod pages;

use egui::{Rect, Stroke, vec2};
use quintette_shell::art::rgb;
use quintette_shell::gui::{Button, Icon, split};
use quintette_shell::{Cx, Msg};
use vigilant_rules::campaign::Order;
use vigilant_rules::{Command, Input, Known};

use crate::gallery::Gallery;
use crate::look::{self, PAPER};
use crate::papers::{self, Paper};
use crate::sound::effects;
use crate::words;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Orders,
    /// The list of them, or one.
    Papers(Option<Paper>),
    Wreck(u8),
    Chart,
    Basket,
}

impl Page {
    /// That of its tab.
    fn name(self) -> String {
        match self {
            Self::Orders => "orders".to_owned(),
            Self::Papers(_) => "papers".to_owned(),
            Self::Wreck(wreck) => format!("wreck-{wreck}"),
            Self::Chart => "chart".to_owned(),
            Self::Basket => "basket".to_owned(),
        }
    }

    /// Under water, that of the wreck at hand or else the chart.
    pub fn at_hand(known: &Known<'_>) -> Self {
        let Some(seen) = known.diving() else { return Self::Papers(None) };
        let near = |at: glam::Vec3| at.distance(seen.vehicle.position) < 70.0;
        let wreck = seen.wrecks().into_iter().find(|wreck| wreck.at.is_some_and(near));
        wreck.map_or(Self::Chart, |wreck| Self::Wreck(wreck.index))
    }
}

pub enum Reply {
    Close,
    Send(Command),
}

#[derive(Default)]
pub struct Dossier {
    /// Nothing while it is closed.
    page: Option<Page>,
}

impl Dossier {
    pub fn page(&self) -> Option<Page> {
        self.page
    }

    pub fn open(&mut self, cx: &mut Cx, page: Page) {
        self.page = Some(page);
        let first = if page == Page::Orders { "close".to_owned() } else { page.name() };
        cx.gui.focus_on("dossier", &first);
    }

    pub fn close(&mut self) {
        self.page = None;
    }

    pub fn show(&mut self, cx: &mut Cx, known: &Known<'_>, gallery: &mut Gallery) -> Option<Reply> {
        let page = self.page?;
        // Escape closes the dossier, and does not also pause.
        cx.input.take_back();
        cx.gui.menu("dossier", &page.name());
        cx.gui.veil(0.9);
        let (screen, row) = (cx.gui.screen().shrink(6.0), cx.gui.row_height().min(48.0) - 4.0);
        let folder = Rect::from_center_size(
            screen.center(),
            screen.size().min(vec2(1000.0, 590.0 + 260.0 * f32::from(screen.width() < 700.0))),
        );
        cx.gui.panel(folder, rgb(0x1a262b), Stroke::new(1.5, cx.gui.theme().edge));
        let inside = folder.shrink(9.0);
        let top = self.tabs(cx, known, inside, row);
        let (sheet, foot) = inside.with_min_y(top).split_top_bottom_at_y(inside.bottom() - row);
        let sheet = sheet.with_max_y(sheet.bottom() - 8.0);
        if !matches!(page, Page::Papers(Some(_))) {
            cx.gui.painter().rect_filled(sheet, 2.0, PAPER);
        }

        let (left, right) = foot.split_left_right_at_fraction(0.56);
        let (left, mut command) = (left.with_max_x(left.right() - 10.0), None);
        match page {
            Page::Orders => pages::orders(cx, known, sheet),
            Page::Papers(None) => {
                if let Some(paper) = pages::papers(cx, known, sheet) {
                    self.turn(cx, Page::Papers(Some(paper)));
                    cx.gui.focus_on("dossier", "all-papers");
                }
            }
            Page::Papers(Some(paper)) => {
                let size = sheet.size().min(vec2(760.0, f32::INFINITY));
                paper.show(cx, known, gallery, Rect::from_center_size(sheet.center(), size));
                let label = cx.text.get(Msg("vigilant-all-papers"));
                if cx.gui.button("all-papers", left, Button::new(&label).size(17.0))
                    || cx.gui.back()
                {
                    self.turn(cx, Page::Papers(None));
                    cx.gui.focus_on("dossier", &paper.name());
                }
            }
            Page::Wreck(wreck) => {
                command =
                    pages::wreck(cx, known, wreck, sheet, left).map(|it| match known.diving() {
                        Some(_) => Command::Pilot(Input::Suspect(it)),
                        None => Command::Order(Order::Suspect(it)),
                    })
            }
            Page::Chart => pages::chart(cx, known, &mut gallery.chart, sheet),
            Page::Basket => {
                command = pages::basket(cx, known, sheet).map(Input::Drop).map(Command::Pilot)
            }
        }
        let (label, icon) = match known.diving().map(|it| it.ticks) {
            Some(0) => (Msg("vigilant-take-the-helm"), Icon::Play),
            Some(_) => (Msg("vigilant-close"), Icon::Play),
            None => (Msg("vigilant-put-away"), Icon::Check),
        };
        let label = cx.text.get(label);
        let closed =
            cx.gui.button("close", right, Button::new(&label).size(17.0).icon(icon).bright(true));
        if closed || cx.gui.back() { Some(Reply::Close) } else { command.map(Reply::Send) }
    }

    fn turn(&mut self, cx: &mut Cx, page: Page) {
        self.page = Some(page);
        cx.gui.rewind_list();
        cx.audio.play(&effects::PAGE);
    }

    /// Returns where they end.
    fn tabs(&mut self, cx: &mut Cx, known: &Known<'_>, room: Rect, height: f32) -> f32 {
        let tab = |page: Page, label: Msg| (page, cx.text.get(label), false);
        let wrecks = known.wrecks().into_iter().map(|it| {
            let name = if it.at.is_some() {
                Msg("vigilant-page-wreck")
            } else {
                Msg("vigilant-page-area")
            };
            let label = cx.text.with(name, [("letter", words::letter(it.index).into())]);
            (Page::Wreck(it.index), label, it.suspected)
        });
        let papers = known.diving().is_none() || !papers::owned(known).is_empty();
        let mut tabs =
            Vec::from_iter(known.diving().map(|_| tab(Page::Orders, Msg("vigilant-page-orders"))));
        tabs.extend(papers.then(|| tab(Page::Papers(None), Msg("vigilant-page-papers"))));
        tabs.extend(wrecks);
        tabs.extend([
            tab(Page::Chart, Msg("vigilant-page-chart")),
            tab(Page::Basket, Msg("vigilant-page-basket")),
        ]);
        let (columns, mut top) = (if room.width() < 700.0 { 4 } else { tabs.len() }, room.top());
        for line in tabs.chunks(columns) {
            let rects =
                split(Rect::from_x_y_ranges(room.x_range(), top..=top + height), columns, 6.0);
            for ((page, label, suspected), rect) in line.iter().zip(rects) {
                let current = self.page.is_some_and(|it| it.name() == page.name());
                let size = if columns < tabs.len() { 14.0 } else { 16.0 };
                if cx.gui.button(&page.name(), rect, Button::new(label).size(size).bright(current))
                {
                    self.turn(cx, *page);
                }
                if *suspected {
                    look::pin(cx.gui.pen().at(rect.right_top() + vec2(-7.0, 5.0)));
                }
            }
            top += height + 8.0;
        }
        top
    }
}
