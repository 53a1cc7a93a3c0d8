//! The game's colours, and the small pieces that its screens share.

use egui::{Color32, Rect, Stroke, vec2};
use quintette_shell::art::{Pen, rgb, rgba};
use quintette_shell::gui::{Gui, Signals, Text, Theme};
use quintette_shell::{Cx, Msg};
use vigilant_rules::site::Task;
use vigilant_rules::vitals::Level;

pub const THEME: Theme = Theme {
    backdrop: rgb(0x02080c),
    panel: rgba(0x0d181d, 244),
    edge: rgba(0x9fd8e0, 48),
    button: rgb(0x2c4650),
    ink: rgb(0xf0f4ee),
    soft_ink: rgb(0xa4bcc0),
    accent: AMBER,
    ink_on_accent: rgb(0x1c1406),
    radius: 4.0,
    pixel: false,
    signals: Signals { good: rgb(0x7cf0a4), bad: rgb(0xff5540) },
    colour_blind: Signals { good: rgb(0x7cc8ff), bad: rgb(0xff7a1a) },
};

pub const AMBER: Color32 = rgb(0xffbe4a);
/// Of the read-outs, and of what is written on them.
pub const SCREEN: Color32 = rgb(0x061210);
pub const PHOSPHOR: Color32 = rgb(0xb4f5d8);
pub const DIM_PHOSPHOR: Color32 = rgb(0x78b4a0);
pub const SHIP: Color32 = rgb(0x7cdcff);
pub const PAPER: Color32 = rgb(0xe9e1cb);
pub const PRINT: Color32 = rgb(0x23221e);
pub const FAINT_PRINT: Color32 = rgb(0x5c5644);
pub const RED_INK: Color32 = rgb(0xa8281c);
pub const BLUE_INK: Color32 = rgb(0x183c80);
pub const GREEN_INK: Color32 = rgb(0x0c6c48);
pub const VIOLET_INK: Color32 = rgb(0x6c2c8c);

pub fn of_level(level: Level, signals: Signals) -> Color32 {
    match level {
        Level::Normal => signals.good,
        Level::Attention => rgb(0xffe066),
        Level::Return => rgb(0xffa030),
        Level::Critical | Level::Failure => signals.bad,
    }
}

/// The same shape stands for a kind of work in the porthole and on the sonar, 20 units across.
pub fn task_sign(pen: Pen<'_>, task: Task, width: f32, colour: Color32) {
    match task {
        Task::Examine { .. } | Task::Inspect { .. } => pen.ring((0.0, 0.0), 9.0, width, colour),
        Task::Cut { .. } => pen.path(
            [(0.0, 8.0), (-10.0, 8.0), (0.0, -10.0), (10.0, 8.0), (0.0, 8.0)],
            width,
            colour,
        ),
        Task::Recover { .. } => {
            pen.path(
                [(0.0, 8.0), (-8.0, 8.0), (-8.0, -8.0), (8.0, -8.0), (8.0, 8.0), (0.0, 8.0)],
                width,
                colour,
            );
        }
    }
}

/// The ship from the side, 20 units long.
pub fn ship_sign(pen: Pen<'_>, colour: Color32) {
    pen.polygon([(-10.0, 0.0), (10.0, -1.0), (6.0, 6.0), (-8.0, 6.0)], colour);
    pen.rounded((-1.0, -3.0), (4.0, 3.0), 0.0, colour);
    pen.line((0.0, -5.0), (0.0, -9.0), 1.6, colour);
}

/// The submarine from above, heading up.
pub fn submarine_sign(pen: Pen<'_>, colour: Color32, edge: Color32) {
    for (size, colour) in [(1.45, edge), (1.0, colour)] {
        pen.scaled(size).polygon([(0.0, -8.0), (5.5, 6.0), (0.0, 3.0)], colour);
        pen.scaled(size).polygon([(0.0, -8.0), (0.3, 3.0), (-5.5, 6.0)], colour);
    }
}

/// Marks the suspected wreck.
pub fn pin(pen: Pen<'_>) {
    pen.circle((1.0, 2.0), 8.0, rgba(0x000000, 90));
    pen.circle((0.0, 0.0), 8.0, rgb(0xe03828));
    pen.circle((-2.5, -2.5), 2.5, rgba(0xffffff, 170));
}

/// Of a row of buttons, which a short screen cannot let grow with the text.
pub fn row_height(gui: &Gui) -> f32 {
    gui.row_height().min(if gui.screen().height() < 480.0 { 42.0 } else { 52.0 })
}

/// A panel that is only as tall as what it held in the last frame.
#[derive(Clone, Copy)]
pub struct Snug(egui::Id);

impl Snug {
    pub fn named(name: &str) -> Self {
        Self(egui::Id::unique(("snug", name)))
    }

    pub fn height(self, gui: &Gui, most: f32) -> f32 {
        gui.ctx().data(|data| data.get_temp::<f32>(self.0)).unwrap_or(most).min(most)
    }

    pub fn fit(self, gui: &Gui, height: f32) {
        gui.ctx().data_mut(|data| data.insert_temp(self.0, height));
    }
}

/// Sets a button off from a dark picture.
pub fn rim(gui: &Gui, button: Rect) {
    let shadow = egui::Shadow { offset: [0, 3], blur: 12, spread: 2, color: rgba(0, 140) };
    gui.painter().add(shadow.as_shape(button, 4));
    gui.painter().rect_filled(button.expand(1.5), gui.theme().radius + 1.5, rgb(0x8cb0b8));
}

/// Fills `rect` with a blend, between the colours of its corners from top left to bottom right.
pub fn wash(gui: &Gui, rect: Rect, colours: [Color32; 4]) {
    let corners = [rect.left_top(), rect.right_top(), rect.left_bottom(), rect.right_bottom()];
    let mut mesh = egui::Mesh::default();
    corners.into_iter().zip(colours).for_each(|(at, colour)| mesh.colored_vertex(at, colour));
    mesh.indices.extend([0, 1, 2, 1, 2, 3]);
    gui.painter().add(mesh);
}

/// A dark plate with `text` on it, at most `room` wide, whose top is that of `room`.
pub fn plate(gui: &mut Gui, room: Rect, text: Text<'_>, edge: Color32) -> Rect {
    let size = gui.measure(&text, room.width() - 24.0) + vec2(24.0, 10.0);
    let plate = egui::Align2::CENTER_TOP.align_size_within_rect(size, room);
    gui.panel(plate, rgba(0x030b0e, 215), Stroke::new(1.5, edge));
    gui.text(plate.shrink2(vec2(11.0, 3.0)), text);
    plate
}

/// Asks before something is lost. Returns the answer, once there is one; going back is a no.
pub fn confirm(cx: &mut Cx, question: &str, yes: Msg) -> Option<bool> {
    cx.gui.menu("confirm", "cancel");
    cx.input.take_back();
    cx.gui.veil(0.9);
    let (answers, left) = ([("cancel", Msg("menu-cancel")), ("confirm", yes)], cx.gui.back());
    let given = cx
        .question(question, &answers, "cancel")
        .map(|it| it == "confirm")
        .or(left.then_some(false));
    if given.is_some() {
        cx.gui.focus_on("confirm", "cancel");
    }
    given
}
