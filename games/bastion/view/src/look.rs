//! The game's colours, sizes and small widgets.

use egui::{Color32, Rect, Vec2, vec2};
use quintette_shell::art::rgb;
use quintette_shell::gui::{Button, Cut, Gui, Signals, Text, Theme};

use crate::art::{Atlas, Batch, Camera, Frames, colour, palette};

pub const INK: Color32 = colour(palette::INK);
pub const CREAM: Color32 = colour(palette::WHITE);
pub const GOLD: Color32 = colour(palette::GOLD[2]);
pub const SOFT: Color32 = rgb(0xc9bcdc);
/// The tint of something that cannot be had.
pub const DIMMED: Color32 = Color32::from_gray(140);

pub const THEME: Theme = Theme {
    backdrop: rgb(0x140f1c),
    panel: rgb(0x2a2138),
    edge: rgb(0x6b5a8a),
    button: rgb(0x52436f),
    ink: CREAM,
    soft_ink: SOFT,
    accent: GOLD,
    ink_on_accent: INK,
    radius: 0.0,
    pixel: true,
    signals: Signals { good: rgb(0x8fe36a), bad: rgb(0xff7a66) },
    colour_blind: Signals { good: rgb(0x7cc8ff), bad: rgb(0xffa230) },
};

/// The gap between things, and from the edge of the screen.
pub const GAP: f32 = 6.0;

/// Sizes in points, for a phone or for anything larger.
#[derive(Clone, Copy)]
pub struct Sizes {
    pub text: f32,
    pub heading: f32,
    /// The side of a button: never less than a finger, or than 24 pixels of the world.
    pub button: f32,
}

impl Sizes {
    pub fn of(gui: &Gui) -> Self {
        let screen = gui.screen();
        let button = (25.0 * Camera::within(screen).scale).clamp(44.0, 62.0);
        let roomy = screen.width() >= 1000.0 && screen.height() >= 560.0;
        let (text, heading) = if roomy { (19.0, 29.0) } else { (14.0, 22.0) };
        // The fonts are sharp at multiples of 12 screen pixels, so the nearest is taken if it is near.
        let grid = 12.0 / gui.painter().pixels_per_point();
        let sharp = |size: f32| {
            let nearest = (size / grid).round() * grid;
            if (0.9..1.24).contains(&(nearest / size)) { nearest } else { size }
        };
        Self { text: sharp(text), heading: sharp(heading), button }
    }

    /// The width of a sheet that is shown over a battle.
    pub fn sheet(self) -> f32 {
        (self.text * 19.0).max(330.0)
    }
}

/// The part of a button that its picture may take.
pub fn face(button: Rect) -> Rect {
    button.shrink(button.height() * 0.11).translate(vec2(0.0, -1.0))
}

/// A button's frame with nothing on it.
pub fn blank_button(gui: &mut Gui, rect: Rect, bright: bool, (lit, pressed): (bool, bool)) {
    gui.button_face(rect, Button::blank().bright(bright), lit, pressed);
}

/// A button that shows only a picture. Returns whether it was chosen, and whether it has the focus.
pub fn picture_button(
    gui: &mut Gui,
    (atlas, picture): (&Atlas, Frames),
    [name, label]: [&str; 2],
    rect: Rect,
    bright: bool,
) -> (bool, bool) {
    let touched = gui.area(name, rect, label);
    blank_button(gui, rect, bright, (touched.focused, touched.pressed));
    atlas.show(gui.painter(), picture, face(rect));
    if touched.focused {
        gui.focus_ring(rect, 0.0);
    }
    (touched.chosen, touched.focused)
}

/// An icon, then some words, in one strip.
pub fn labelled(gui: &mut Gui, (atlas, icon): (&Atlas, Frames), mut room: Rect, text: Text<'_>) {
    let side = room.height().min(34.0);
    atlas.show(gui.painter(), icon, room.cut_left(side, GAP));
    gui.text(room, text.left());
}

/// A unit or a tower, alive and as large as fits, on the road to the bastion.
pub fn showcase(gui: &Gui, atlas: &Atlas, sprite: Frames, room: Rect) {
    let painter = gui.painter().with_clip_rect(room);
    let fit = (room.size() / (sprite.body[1] - sprite.body[0] + vec2(14.0, 10.0))).min_elem();
    let scale = (fit * painter.pixels_per_point()).floor().max(1.0) / painter.pixels_per_point();
    let lowest = room.bottom() - (sprite.body[1].y - sprite.anchor.y + 4.0) * scale;
    let origin = egui::pos2(room.center().x, lowest);
    // The title's sunset, with its road under the feet.
    let dusk = (room.width() / 330.0)
        .max((origin.y - room.top()) / 150.0)
        .max((room.bottom() - origin.y) / 16.0);
    let camera = Camera { origin: origin - vec2(190.0, 254.0) * dusk, scale: dusk };
    atlas.backdrop(&painter, camera, (atlas.get("vista", "title"), 0), Color32::from_gray(190));
    // It walks or idles for a while, then shows its attack.
    let beat = (gui.time() * gui.motion() * 6.0) as usize % 15;
    let frame = match (sprite.rest > 0, beat) {
        (true, 0..12) => beat % 4,
        (true, _) => beat - 8,
        (false, 0..13) => beat / 3 % 2,
        (false, _) => beat - 11,
    };
    let mut batch = Batch::new(atlas, &painter, Camera { origin, scale });
    batch.sprite(sprite, frame, Default::default());
    batch.paint(&painter);
}

/// Three stars across `room`, of which `won` are filled.
pub fn stars(gui: &Gui, atlas: &Atlas, room: Rect, won: u8) {
    let side = room.height().min(room.width() / 3.0);
    for star in 0..3 {
        let centre = room.center() + vec2(side * (f32::from(star) - 1.0), 0.0);
        let icon = atlas.icon(if star < won { "star" } else { "star-empty" });
        atlas.show(gui.painter(), icon, Rect::from_center_size(centre, Vec2::splat(side)));
    }
}
