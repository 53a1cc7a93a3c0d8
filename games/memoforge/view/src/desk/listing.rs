//! C as text: the bricks' own, and the file that a player writes in the sandbox.

use std::sync::Arc;

use egui::{Align2, Galley, Pos2, Rect, pos2, vec2};
use memoforge_machine::limits::SOURCE_BYTES;
use memoforge_rules::Listing;
use quintette_shell::input::{Device, Typing};
use quintette_shell::{Cx, Msg};

use crate::art::palette::*;
use crate::code;
use crate::pane::{BAR, Pane};

const GUTTER: f32 = 34.0;

pub struct Source {
    /// The sandbox's file, whether it stands in place of the bricks, and whether it has the keyboard.
    pub text: String,
    pub chosen: bool,
    pub typing: bool,
    /// What Clear has taken away, and can give back.
    pub cleared: Option<String>,
    /// The bricks' text stands in place of the stage.
    pub beside: bool,
    pub pane: Pane,
    /// The line that was last scrolled to.
    pub followed: u32,
}

fn size(cx: &Cx) -> f32 {
    13.0 * (0.6 + 0.4 * cx.gui.text_scale())
}

impl Source {
    /// Numbers the lines, and marks one as running or, with the flag, as failed.
    fn annotate(
        &mut self,
        cx: &Cx,
        galley: &Galley,
        corner: Pos2,
        marked: Option<(u32, bool)>,
        aim: u32,
    ) {
        let (viewport, mut number, mut starts) = (self.pane.viewport(), 0, true);
        for row in &galley.rows {
            number += u32::from(starts);
            let band = Rect::from_x_y_ranges(
                viewport.x_range(),
                row.rect().translate(corner.to_vec2()).y_range(),
            );
            if number == aim && std::mem::replace(&mut self.followed, aim) != aim {
                self.pane.reveal(band.expand2(vec2(0.0, viewport.height() * 0.25)));
            }
            if let Some((_, failed)) = marked.filter(|it| it.0 == number) {
                cx.gui.painter().rect_filled(
                    band,
                    0.0,
                    if failed { cx.gui.signals().bad } else { AMBER }.gamma_multiply(0.3),
                );
            }
            if starts && band.intersects(viewport) {
                let at = pos2(corner.x - 8.0, band.center().y);
                code::write(
                    cx.gui.painter(),
                    at,
                    Align2::RIGHT_CENTER,
                    &number.to_string(),
                    10.5,
                    LINE.gamma_multiply(0.7),
                );
            }
            starts = row.ends_with_newline;
        }
    }

    /// Opens the pane, and returns the room for text in it.
    fn open(&mut self, cx: &mut Cx, rect: Rect, drags: bool) -> Rect {
        cx.gui.plain_panel(rect);
        let corner = self.pane.begin(&mut cx.gui, rect.shrink(2.0), drags);
        Rect::from_min_size(
            corner + vec2(GUTTER, 4.0),
            (rect.size() - vec2(GUTTER + BAR + 4.0, 14.0)).max(vec2(20.0, 20.0)),
        )
    }

    fn plain(&self, cx: &Cx, room: Rect, text: &str) -> Arc<Galley> {
        let galley = code::coloured(cx.gui.painter(), text, size(cx), room.width());
        cx.gui.painter().galley(room.min, galley.clone(), CHALK);
        galley
    }

    pub fn show(
        &mut self,
        cx: &mut Cx,
        rect: Rect,
        listing: &Listing,
        marked: Option<(u32, bool)>,
    ) {
        // Left and right scroll it, for those with no wheel.
        let touched = cx.gui.track(
            "listing",
            rect.with_min_x(rect.right() - 38.0),
            &cx.text.get(Msg("memoforge-c-text")),
            0.0,
        );
        self.pane.scroll_by(60.0 * touched.nudge as f32);
        let room = self.open(cx, rect, true);
        let galley = self.plain(cx, room, &listing.text);
        self.annotate(cx, &galley, room.min, marked, marked.map_or(listing.bricks.end, |it| it.0));
        self.pane.end(&mut cx.gui, galley.size().y + 8.0);
        if touched.focused {
            crate::look::focus_ring(&cx.gui, rect.shrink(2.0));
        }
    }

    /// Returns whether the text has changed.
    pub fn edit(
        &mut self,
        cx: &mut Cx,
        rect: Rect,
        marked: Option<(u32, bool)>,
        running: bool,
    ) -> bool {
        let pushed = cx.input.device() == Device::Touch && running;
        let (room, before) = (self.open(cx, rect, pushed), self.text.clone());
        let (painter, size) = (cx.gui.painter().clone(), size(cx));
        let galley = match pushed {
            true => self.plain(cx, room, &self.text),
            false => super::editor::show(
                &mut cx.gui,
                &mut self.pane,
                room,
                &mut self.text,
                &mut self.typing,
                &|text, width| code::coloured(&painter, text, size, width),
            ),
        };
        self.annotate(cx, &galley, room.min, marked, marked.map_or(0, |it| it.0));
        self.pane.end(&mut cx.gui, galley.size().y + 8.0);
        if self.typing {
            cx.input.listen(Typing::Editor);
        }
        if self.text == before {
            return false;
        }
        self.text = self.text.replace("\r\n", "\n").replace('\u{feff}', "");
        if self.text.len() > SOURCE_BYTES {
            self.text = before;
            cx.notify(
                cx.text.with(
                    Msg("memoforge-file-too-large"),
                    [("limit", (SOURCE_BYTES >> 10).into())],
                ),
            );
        }
        true
    }
}
