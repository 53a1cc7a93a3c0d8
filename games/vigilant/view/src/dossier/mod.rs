//! The dossier, which stops time: the orders, each wreck beside the register, the chart and the
//! basket. It compares, and draws no conclusion.

mod chart;
mod pages;
mod paper;

use egui::{Rect, Stroke, vec2};
use quintette_shell::art::rgb;
use quintette_shell::gui::{Button, Icon, split};
use quintette_shell::{Cx, Msg};
use vigilant_rules::{Input, Seen};

use crate::look::PAPER;
use crate::sound::effects;
use crate::words;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Orders,
    Wreck(u8),
    Chart,
    Basket,
}

impl Page {
    fn name(self) -> String {
        match self {
            Self::Orders => "orders".to_owned(),
            Self::Wreck(wreck) => format!("wreck-{wreck}"),
            Self::Chart => "chart".to_owned(),
            Self::Basket => "basket".to_owned(),
        }
    }

    /// That of the wreck at hand, or else the chart.
    pub fn at_hand(seen: &Seen<'_>) -> Self {
        let near = |at: glam::Vec3| at.distance(seen.vehicle.position) < 70.0;
        let wreck = seen.wrecks().into_iter().find(|wreck| wreck.at.is_some_and(near));
        wreck.map_or(Self::Chart, |wreck| Self::Wreck(wreck.index))
    }
}

pub enum Reply {
    Close,
    /// The player thinks better of a launch.
    Back,
    Send(Input),
}

#[derive(Default)]
pub struct Dossier {
    /// Nothing while it is closed.
    page: Option<Page>,
    chart: chart::Chart,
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

    pub fn show(&mut self, cx: &mut Cx, seen: &Seen<'_>) -> Option<Reply> {
        let page = self.page?;
        cx.gui.menu("dossier", &page.name());
        cx.gui.veil(0.9);
        let (screen, row) = (cx.gui.screen().shrink(6.0), cx.gui.row_height().min(48.0) - 4.0);
        let folder = Rect::from_center_size(
            screen.center(),
            screen.size().min(vec2(1000.0, 560.0 + 290.0 * f32::from(screen.width() < 700.0))),
        );
        cx.gui.panel(folder, rgb(0x1a262b), Stroke::new(1.5, cx.gui.theme().edge));
        let inside = folder.shrink(9.0);
        let top = self.tabs(cx, seen, inside, row);
        let (sheet, foot) = inside.with_min_y(top).split_top_bottom_at_y(inside.bottom() - row);
        let sheet = sheet.with_max_y(sheet.bottom() - 8.0);
        cx.gui.painter().rect_filled(sheet, 2.0, PAPER);

        let (left, right) = foot.split_left_right_at_fraction(0.56);
        let mut reply = match page {
            Page::Orders => pages::orders(cx, seen, sheet),
            Page::Wreck(wreck) => {
                pages::wreck(cx, seen, wreck, sheet, left.with_max_x(left.right() - 10.0))
            }
            Page::Chart => self.chart.show(cx, seen, sheet),
            Page::Basket => pages::basket(cx, seen, sheet),
        }
        .map(Reply::Send);
        let label = cx.text.get(if seen.ticks == 0 {
            Msg("vigilant-launch")
        } else {
            Msg("vigilant-close")
        });
        if cx.gui.button(
            "close",
            right,
            Button::new(&label).size(17.0).icon(Icon::Play).bright(true),
        ) {
            reply = Some(Reply::Close);
        } else if cx.gui.back() {
            reply = Some(if seen.ticks == 0 { Reply::Back } else { Reply::Close });
        }
        reply
    }

    /// Returns where they end.
    fn tabs(&mut self, cx: &mut Cx, seen: &Seen<'_>, room: Rect, height: f32) -> f32 {
        let wrecks = seen.wrecks();
        let pages = [Page::Orders].into_iter().chain(wrecks.iter().map(|it| Page::Wreck(it.index)));
        let pages = Vec::from_iter(pages.chain([Page::Chart, Page::Basket]));
        let (columns, mut top) = (if room.width() < 700.0 { 3 } else { pages.len() }, room.top());
        for line in pages.chunks(columns) {
            let rects =
                split(Rect::from_x_y_ranges(room.x_range(), top..=top + height), columns, 8.0);
            for (page, rect) in line.iter().zip(rects) {
                let label = match *page {
                    Page::Orders => cx.text.get(Msg("vigilant-page-orders")),
                    Page::Chart => cx.text.get(Msg("vigilant-page-chart")),
                    Page::Basket => cx.text.get(Msg("vigilant-page-basket")),
                    Page::Wreck(index) => {
                        let located = wrecks[usize::from(index)].at.is_some();
                        let name = if located {
                            Msg("vigilant-page-wreck")
                        } else {
                            Msg("vigilant-page-area")
                        };
                        cx.text.with(name, [("letter", words::letter(index).into())])
                    }
                };
                let suspected =
                    matches!(page, Page::Wreck(index) if wrecks[usize::from(*index)].suspected);
                let button = Button::new(&label).size(16.0).bright(self.page == Some(*page));
                if cx.gui.button(&page.name(), rect, button) {
                    self.page = Some(*page);
                    cx.audio.play(&effects::PAGE);
                }
                if suspected {
                    paper::pin(cx.gui.pen().at(rect.right_top() + vec2(-7.0, 5.0)));
                }
            }
            top += height + 8.0;
        }
        top
    }
}
