//! The first screen: a card for each game.

mod card;
mod emblem;
mod music;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) mod poster;
mod sky;

use egui::{Align2, Rect, Vec2, vec2};
use quintette_shell::art::{rgb, rgba};
use quintette_shell::gui::{Button, Icon, Signals, Text, Theme, split};
use quintette_shell::lang::Language;
use quintette_shell::{Collection, Cx, Front, Game, Msg, Request, View};
use quintette_sim::{AnySession, embed};

use card::Slot;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use emblem::icon;

/// A collection of `games` behind this launcher.
pub const fn of(games: &'static [&'static Game]) -> Collection {
    let signals = Signals { good: rgb(0x6fc3ff), bad: rgb(0xff9a1f) };
    let front = Front {
        id: "launcher",
        title: Msg("launcher-title"),
        languages: Language::ALL,
        locales: embed!("$CARGO_MANIFEST_DIR/locales"),
        fonts: None,
        code_font: false,
        theme: Theme {
            backdrop: rgb(0x100d26),
            panel: rgba(0x1d1940, 245),
            edge: rgba(0xffffff, 34),
            button: rgb(0x453e86),
            ink: rgb(0xffffff),
            soft_ink: rgb(0xc5bfee),
            accent: rgb(0xffc24b),
            ink_on_accent: rgb(0x231a3a),
            radius: 14.0,
            pixel: false,
            signals,
            colour_blind: signals,
        },
        actions: &[],
        sounds: music::ALL,
        scenes: &["home"],
    };
    Collection { front, games, open }
}

struct Launcher {
    slots: Vec<Slot>,
}

fn open(collection: &'static Collection, cx: &mut Cx) -> Box<dyn View> {
    let slots = collection.games.iter().map(|game| Slot::new(game, &mut cx.saves)).collect();
    Box::new(Launcher { slots })
}

impl View for Launcher {
    fn world(&mut self, cx: &mut Cx) {
        cx.audio.music(Some(&music::THEME));
        sky::draw(&cx.gui);
    }

    fn interface(&mut self, cx: &mut Cx) {
        cx.gui.menu("launcher", self.slots.first().map_or("settings", Slot::id));
        let screen = cx.gui.screen();
        let roomy = screen.height() > 500.0;
        let page =
            Rect::from_center_size(screen.center(), screen.size().min(vec2(1180.0, f32::INFINITY)));
        let page = page.shrink2(if roomy && screen.width() > 700.0 {
            vec2(28.0, 20.0)
        } else {
            vec2(10.0, 8.0)
        });
        let row = cx.gui.row_height().min(52.0);
        let (header, mut shelf) =
            page.split_top_bottom_at_y(page.top() + if roomy { 104.0 } else { row + 12.0 });
        let mut tools = header;
        if screen.width() < 700.0 {
            (shelf, tools) = shelf.split_top_bottom_at_y(shelf.bottom() - row - 12.0);
        }
        if !self.mosaic(cx, shelf) {
            self.shelf(cx, shelf);
        }
        let tools = toolbar(cx, tools.shrink2(vec2(6.0, 0.0)), row);
        heading(
            cx,
            if tools.intersects(header) { header.with_max_x(tools.left() - 10.0) } else { header },
            roomy,
        );
    }

    fn session(&self) -> Option<&dyn AnySession> {
        None
    }

    fn status(&self) -> serde_json::Value {
        serde_json::json!({ "settled": true })
    }
}

impl Launcher {
    /// All the games at a glance, in two rows over the words for the one in focus, if there is room.
    fn mosaic(&mut self, cx: &mut Cx, room: Rect) -> bool {
        let (count, scale) = (self.slots.len(), cx.gui.text_scale());
        let (size, gap) = if card::is_short(cx) { (14.0, 8.0) } else { (18.0, 14.0) };
        let (grid, foot) = room.split_top_bottom_at_y(room.bottom() - size * scale * 2.7);
        if count < 4 || grid.width() < 700.0 * scale || grid.height() < 250.0 * scale {
            return false;
        }
        let (upper, lower) = grid.shrink2(vec2(6.0, 0.0)).split_top_bottom_at_fraction(0.5);
        let rows = [(upper, count / 2), (lower, count.div_ceil(2))];
        let tiles = rows
            .into_iter()
            .flat_map(|(row, count)| split(row.shrink2(vec2(0.0, gap / 2.0)), count, gap));
        for (slot, rect) in self.slots.iter_mut().zip(tiles) {
            if slot.show_tile(cx, rect) {
                let band = foot.shrink2(vec2(6.0, 0.0));
                cx.gui.plain_panel(band);
                cx.gui.text(
                    band.shrink2(vec2(10.0, 0.0)),
                    Text::new(&cx.text.get(slot.tagline()), size),
                );
            }
        }
        true
    }

    /// One game has the whole width; more stand side by side, in rows that scroll.
    fn shelf(&mut self, cx: &mut Cx, room: Rect) {
        let (count, least) = (self.slots.len().max(1), 255.0 * cx.gui.text_scale());
        // Cards are made narrower only if that brings them all into one row.
        let all_fit = room.width() / count as f32 >= least;
        let columns =
            if all_fit { count } else { ((room.width() / 340.0) as usize).clamp(1, count) };
        let rows = self.slots.len().div_ceil(columns);
        let wide = card::is_wide(room.width() / columns as f32);
        let tallest = if wide {
            300.0 + 100.0 * cx.gui.text_scale()
        } else {
            320.0 + 200.0 * cx.gui.text_scale()
        };
        let least = if wide || card::is_short(cx) { 290.0 } else { tallest - 110.0 };
        // A glimpse of a second row tells that there are more games.
        let height = (room.height() - if rows > 1 { 70.0 } else { 12.0 }).min(tallest).max(least);
        let spare = (room.height() - (height + 12.0) * rows as f32).max(0.0);
        let mut list = cx.gui.begin_list(room.with_min_y(room.top() + spare * 0.35));
        for slots in self.slots.chunks_mut(columns) {
            for (slot, rect) in slots.iter_mut().zip(split(list.row(height), columns, 18.0)) {
                slot.show(cx, rect);
            }
        }
        cx.gui.end_list(list);
    }
}

fn heading(cx: &mut Cx, room: Rect, roomy: bool) {
    let (gui, size) = (&mut cx.gui, if roomy { 76.0 } else { 48.0 });
    let time = gui.time() * gui.motion();
    emblem::draw(
        &gui.pen().at(room.left_center() + vec2(6.0 + size / 2.0, 0.0)).scaled(size / 100.0),
        time,
    );
    let words = room
        .with_min_x(room.left() + size + 22.0)
        .shrink2(vec2(0.0, if roomy { 6.0 } else { 0.0 }));
    let (upper, lower) = words.split_top_bottom_at_fraction(if roomy { 0.64 } else { 1.0 });
    gui.text(
        upper,
        Text::new(&cx.text.get(Msg("launcher-title")), size * 0.7)
            .heavy()
            .fixed()
            .left()
            .shadowed(),
    );
    if roomy {
        gui.text(
            lower,
            Text::new(&cx.text.get(Msg("launcher-subtitle")), 18.0)
                .left()
                .colour(gui.theme().soft_ink),
        );
    }
}

/// Language, settings and quit, at the right of `room`. Returns the room that they take.
fn toolbar(cx: &mut Cx, room: Rect, height: f32) -> Rect {
    let language = cx.text.language().name();
    let (settings, quit) = (cx.text.get(Msg("menu-settings")), cx.text.get(Msg("launcher-quit")));
    let width = cx.gui.measure(&Text::new(language, 18.0).heavy(), f32::INFINITY).x + 66.0;
    let mut buttons = vec![
        ("language", width, Button::new(language).icon(Icon::Globe), Request::Languages),
        ("settings", 56.0, Button::bare(Icon::Gear, &settings), Request::Settings),
    ];
    // A narrow screen reaches them through the settings.
    let replays = cx.text.get(Msg("replay-shelf"));
    if room.width() > 640.0 {
        buttons.insert(1, ("replays", 56.0, Button::bare(Icon::Film, &replays), Request::Replays));
    }
    buttons.extend(cx.can_quit().then_some((
        "quit",
        56.0,
        Button::bare(Icon::Power, &quit),
        Request::Quit,
    )));
    let total = buttons.iter().map(|(_, width, ..)| width + 10.0).sum::<f32>() - 10.0;
    let bar = Align2::RIGHT_CENTER.align_size_within_rect(vec2(total, height), room);
    let mut corner = bar.min;
    for (name, width, button, request) in buttons {
        if cx.gui.button(name, Rect::from_min_size(corner, Vec2::new(width, height)), button) {
            cx.request(request);
        }
        corner.x += width + 10.0;
    }
    bar
}
