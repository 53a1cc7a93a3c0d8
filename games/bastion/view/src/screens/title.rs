//! The title screen.

use bastion_rules::{Point, WIDTH};
use egui::{Color32, Rect, vec2};
use quintette_shell::gui::{Button, Cut, Gui, Icon, Text, split};
use quintette_shell::{Cx, Msg, Request};

use crate::art::{Atlas, Batch, Camera};
use crate::look::{GAP, GOLD, INK, Sizes};
use crate::view::{Kit, Next};

/// Who marches on the bastion, from the front, and how high each flies.
const MARCH: [(&str, f32); 16] = [
    ("warg-rider", 0.0),
    ("goblin", 0.0),
    ("grunt", 0.0),
    ("grunt", 0.0),
    ("bat", 26.0),
    ("iron-orc", 0.0),
    ("troll", 0.0),
    ("shaman", 0.0),
    ("goblin", 0.0),
    ("ram", 0.0),
    ("bat", 34.0),
    ("grunt", 0.0),
    ("iron-orc", 0.0),
    ("warlord", 0.0),
    ("stalker", 0.0),
    ("goblin", 0.0),
];

/// The bastion at dusk, filling `room`.
pub fn scenery(gui: &Gui, atlas: &Atlas, room: Rect) {
    let (painter, time) = (gui.painter().with_clip_rect(room), gui.time() * gui.motion());
    let mut batch = Batch::new(atlas, &painter, Camera::covering(room));
    batch.sprite(atlas.get("vista", "title"), 0, Point::default());
    let length = WIDTH + 60.0;
    for (place, (unit, height)) in MARCH.into_iter().enumerate() {
        let along = (time * 16.0 - place as f32 * length / MARCH.len() as f32).rem_euclid(length);
        let at = Point::new(along - 30.0, 255.0 + (place * 5 % 7) as f32 - height);
        let frame = (time * 6.0) as usize + place;
        batch.tinted(
            atlas.get("unit", unit),
            frame % 4,
            at,
            false,
            Color32::from_rgb(255, 222, 216),
        );
    }
    batch.paint(&painter);
}

pub fn show(cx: &mut Cx, kit: &Kit) -> Option<Next> {
    let unfinished = kit.progress.latest_unfinished();
    let (sizes, gui, text) = (Sizes::of(&cx.gui), &mut cx.gui, &cx.text);
    gui.menu("title", if unfinished.is_some() { "continue" } else { "play" });
    let screen = gui.screen();
    let size = vec2((screen.width() * 0.6).min(700.0), (screen.height() - 56.0).min(460.0));
    let middle = screen.min + vec2(screen.width() * 0.33, (screen.height() - 40.0) / 2.0);
    let mut room = Rect::from_center_size(middle, size);
    let row = sizes.button.max(48.0);
    let words = room.height() - 3.0 * (row + GAP) - 2.0 * GAP;
    let title = text.get(Msg("bastion-title"));
    let name =
        Text::new(&title, sizes.heading * 2.2).heavy().fixed().tight().shadowed().colour(GOLD);
    gui.text(room.cut_top(words * 0.48, GAP), name);
    let tagline = text.get(Msg("bastion-tagline"));
    let (tagline, strip) =
        (Text::new(&tagline, sizes.text).shadowed(), room.cut_top(words * 0.52, GAP));
    let band = gui.measure(&tagline, strip.width() - 16.0).min(strip.size()) + vec2(16.0, 8.0);
    gui.painter().rect_filled(
        Rect::from_center_size(strip.center(), band),
        0.0,
        INK.gamma_multiply(0.62),
    );
    gui.text(strip.shrink2(vec2(8.0, 0.0)), tagline);

    let mut room = room.shrink2(vec2((room.width() - 520.0).max(0.0) / 2.0, 0.0));
    let mut button = |name: &str, rect: Rect, label: Msg, icon: Option<Icon>, bright: bool| {
        let label = text.get(label);
        gui.button(
            name,
            rect,
            Button::new(&label).icon(icon).bright(bright).size(sizes.text.max(16.0)),
        )
    };
    let mut next = None;
    let mut first = split(room.cut_top(row, GAP), 1 + usize::from(unfinished.is_some()), GAP);
    if let Some(setup) = unfinished
        && button("continue", first.next()?, Msg("bastion-continue"), Some(Icon::Play), true)
    {
        next = Some(Next::Fight(setup.clone()));
    }
    let icon = unfinished.is_none().then_some(Icon::Play);
    if button("play", first.next()?, Msg("bastion-play"), icon, unfinished.is_none()) {
        next = Some(Next::Camps);
    }
    if button("book", room.cut_top(row, GAP), Msg("bastion-book"), None, false) {
        next = Some(Next::Book);
    }
    let mut last = split(room.cut_top(row, GAP), 2, GAP);
    let settings = button("settings", last.next()?, Msg("menu-settings"), Some(Icon::Gear), false);
    let games = button("games", last.next()?, Msg("menu-games"), Some(Icon::Games), false);
    if settings {
        cx.request(Request::Settings);
    } else if games || cx.gui.back() {
        cx.request(Request::Launcher);
    }
    next
}
