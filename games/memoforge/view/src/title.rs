//! The title screen.

use egui::{Rect, vec2};
use memoforge_rules::Place;
use quintette_shell::art::Picture;
use quintette_shell::gui::{Button, Cut, Icon, Text};
use quintette_shell::{Cx, Msg, Request};

use crate::art::palette::*;
use crate::art::poster;
use crate::look::{GAP, is_roomy};
use crate::view::Next;

/// The key picture, cropped to whatever it is drawn in.
pub struct Poster(Picture);

impl Poster {
    pub fn new() -> Self {
        Self(Picture::new(poster::drawing(), poster::AREA))
    }

    pub fn draw(&mut self, cx: &Cx, rect: Rect) {
        let painter = cx.gui.painter().with_clip_rect(rect);
        poster::life(&self.0.cover(&painter), cx.gui.time() * cx.gui.motion());
    }
}

pub struct Title {
    poster: Poster,
    has_begun: bool,
}

impl Title {
    pub fn new(has_begun: bool) -> Self {
        Self { poster: Poster::new(), has_begun }
    }

    pub fn show(&mut self, cx: &mut Cx) -> Option<Next> {
        cx.gui.menu("memoforge-title", "play");
        let (screen, roomy) = (cx.gui.screen(), is_roomy(&cx.gui));
        let mut rest =
            Rect::from_center_size(screen.center(), screen.size().min(vec2(1240.0, 900.0)))
                .shrink(if roomy { 30.0 } else { 10.0 });
        let column = if cx.gui.is_upright() {
            rest.cut_bottom(440.0, GAP)
        } else {
            rest.cut_left(340.0, GAP)
        };
        let picture = Rect::from_center_size(
            rest.center(),
            vec2(rest.width() - 16.0, rest.height().min(rest.width() * 0.72)).max(vec2(10.0, 10.0)),
        );
        self.poster.draw(cx, picture);
        cx.gui.painter().rect_stroke(picture, 0.0, (2.0, CHALK), egui::StrokeKind::Outside);
        cx.gui.painter().rect_stroke(
            picture.expand(6.0),
            0.0,
            (1.0, LINE),
            egui::StrokeKind::Outside,
        );

        let mut column =
            Rect::from_center_size(column.center(), column.size().min(vec2(320.0, 500.0)));
        let row = cx.gui.row_height().min(column.height() / 8.0).max(42.0);
        let mut buttons = column.cut_bottom(4.0 * (row + 6.0), GAP);
        let (tagline, name) =
            (column.cut_bottom(if roomy { 70.0 } else { 56.0 }, GAP), column.cut_bottom(52.0, GAP));
        let logo =
            cx.gui.pen().at(column.center()).scaled((column.height() / 100.0).clamp(0.1, 1.4));
        poster::logo(&logo, cx.gui.time() * cx.gui.motion());
        cx.gui.text(
            name,
            Text::new(&cx.text.get(Msg("memoforge-title")), 50.0)
                .heavy()
                .fixed()
                .tight()
                .shadowed()
                .colour(AMBER),
        );
        cx.gui.text(tagline, Text::new(&cx.text.get(Msg("memoforge-tagline")), 15.0));
        let mut button = |cx: &mut Cx, name: &str, label: Msg, icon: Option<Icon>| {
            cx.gui.button(
                name,
                buttons.cut_top(row, GAP),
                Button::new(&cx.text.get(label)).icon(icon).bright(name == "play"),
            )
        };
        let plays = button(
            cx,
            "play",
            if self.has_begun { Msg("memoforge-continue") } else { Msg("memoforge-begin") },
            Some(Icon::Play),
        );
        let experiments = button(cx, "sandbox", Msg("memoforge-sandbox"), None);
        if button(cx, "settings", Msg("menu-settings"), Some(Icon::Gear)) {
            cx.request(Request::Settings);
        }
        if button(cx, "games", Msg("menu-games"), Some(Icon::Games)) || cx.gui.back() {
            cx.request(Request::Launcher);
        }
        plays.then_some(Next::Map).or(experiments.then_some(Next::Desk(Place::Sandbox, None)))
    }
}
