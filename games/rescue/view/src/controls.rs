//! The game's actions, their on-screen buttons and the prompts that name them.

use std::f32::consts::FRAC_PI_2;

use egui::{Align2, Color32, Key, PointerButton, Pos2, Rect, Vec2, vec2};
use quintette_shell::art::{rgba, shade};
use quintette_shell::gui::{Icon, Text};
use quintette_shell::input::{
    Action, Actions, Binding, Device, PAD_SLOT, PadButton, Role, Zone, eight_ways,
};
use quintette_shell::{Cx, Msg, Request};
use rescue_rules::Direction;

use crate::art::palette;
use crate::hud::see_through;

const WALK: [usize; 4] = [0, 1, 2, 3];
pub const HELP: usize = 4;
const PAUSE: usize = 5;
pub const WATCH: usize = 6;

const fn action(
    id: &'static str,
    label: Msg,
    keys: [Key; 2],
    button: PadButton,
    extra: Binding,
) -> Action {
    let defaults =
        [Some(Binding::Key(keys[0])), Some(Binding::Key(keys[1])), Some(Binding::Pad(button))];
    Action { id, label, defaults, extra: Some(extra) }
}

pub const ACTIONS: &[Action] = {
    use {Binding::Pad, PadButton as P};
    &[
        action("up", Msg("rescue-action-up"), [Key::ArrowUp, Key::W], P::Up, Pad(P::StickUp)),
        action(
            "down",
            Msg("rescue-action-down"),
            [Key::ArrowDown, Key::S],
            P::Down,
            Pad(P::StickDown),
        ),
        action(
            "left",
            Msg("rescue-action-left"),
            [Key::ArrowLeft, Key::A],
            P::Left,
            Pad(P::StickLeft),
        ),
        action(
            "right",
            Msg("rescue-action-right"),
            [Key::ArrowRight, Key::D],
            P::Right,
            Pad(P::StickRight),
        ),
        action(
            "help",
            Msg("rescue-help"),
            [Key::Space, Key::Enter],
            P::South,
            Binding::Mouse(PointerButton::Secondary),
        ),
        Action {
            id: "pause",
            label: Msg("rescue-action-pause"),
            defaults: [Some(Binding::Key(Key::P)), None, Some(Pad(P::Select))],
            extra: None,
        },
        Action {
            id: "watch",
            label: Msg("replay-title"),
            defaults: [Some(Binding::Key(Key::R)), None, Some(Pad(P::North))],
            extra: None,
        },
    ]
};

/// Takes the player's actions, and pauses if that is one of them.
pub fn take(cx: &mut Cx) -> Actions {
    let actions = cx.input.take();
    if actions.pressed(PAUSE) {
        cx.request(Request::Pause);
    }
    actions
}

/// Where the player is steering. With no direction held, a held mouse button leads PAPA.
pub fn heading(cx: &Cx, actions: Actions, papa: Pos2) -> Option<Direction> {
    let led = || cx.input.mouse_held_at().map(|mouse| eight_ways(mouse - papa, 18.0));
    let held = Some(WALK.map(|action| actions.held(action))).filter(|held| held.contains(&true));
    let [up, down, left, right] = held.or_else(led)?.map(i32::from);
    Direction::from_signs(right - left, down - up)
}

pub fn steering(cx: &Cx) -> bool {
    cx.input.mouse_held_at().is_some() || WALK.iter().any(|action| cx.input.is_down(*action))
}

fn shown(cx: &Cx) -> bool {
    cx.settings().on_screen_controls || cx.input.device() == Device::Touch
}

/// Draws the four-way pad, and returns the room that it takes.
pub fn cross(cx: &mut Cx, papa: Pos2) -> Option<Rect> {
    const ARM: f32 = 49.0;
    let centre = Some(cx.gui.screen().left_bottom() + vec2(94.0, -90.0)).filter(|_| shown(cx))?;
    cx.input.offer(Zone { centre, radius: 112.0, role: Role::Cross(WALK) });
    let room = Rect::from_center_size(centre, Vec2::splat(2.0 * (ARM + 25.0)));
    let in_use = matches!(cx.input.device(), Device::Touch | Device::Mouse);
    cx.gui.set_opacity(see_through(room, papa).min(if in_use { 1.0 } else { 0.75 }).max(0.45));
    for (action, turns) in WALK.into_iter().zip([-1.0, 1.0, 2.0, 0.0]) {
        let pen = cx.gui.pen().at(centre).turned(turns * FRAC_PI_2).at((ARM, 0.0));
        let down = cx.input.is_down(action);
        let (key, radius) =
            (Rect::from_center_size(pen.to_screen(Pos2::ZERO), Vec2::splat(47.0)), 13.0);
        let fill = if down { rgba(0xffffff, 200) } else { rgba(0x07171e, 165) };
        cx.gui.painter().rect(
            key,
            radius,
            fill,
            (1.5, rgba(0xffffff, 130)),
            egui::StrokeKind::Inside,
        );
        pen.polygon(
            [(-6.0, -10.0), (9.0, 0.0), (-6.0, 10.0)],
            if down { palette::INK } else { rgba(0xffffff, 235) },
        );
    }
    cx.gui.set_opacity(1.0);
    Some(room)
}

/// Draws AIDER, `lit` when it will work, and returns the room that it takes.
pub fn help_button(cx: &mut Cx, lit: bool, papa: Pos2) -> Option<Rect> {
    let radius =
        if cx.input.device() == Device::Touch { 38.0 } else { 31.0 } + 14.0 * cx.gui.text_scale();
    let centre = cx.gui.screen().right_bottom() - vec2(28.0 + radius, 28.0 + radius);
    let centre = Some(centre).filter(|_| shown(cx))?;
    cx.input.offer(Zone { centre, radius: radius + 26.0, role: Role::Button(HELP) });
    let room = Rect::from_center_size(centre, Vec2::splat(2.0 * radius + 12.0));
    cx.gui.set_opacity(see_through(room, papa));
    let (pen, sunk) = (cx.gui.pen().at(centre), if cx.input.is_down(HELP) { 4.0 } else { 0.0 });
    if lit {
        let swell = 2.5 * (cx.gui.time() * 7.0).sin() * cx.gui.motion();
        pen.glow((0.0, 2.0), radius * 1.9, palette::YELLOW.gamma_multiply(0.7));
        pen.ring((0.0, 2.5), radius + 10.0 + swell, 4.5, cx.gui.signals().good);
    }
    pen.circle((0.0, 3.0), radius + 4.0, rgba(0x07171e, 120));
    pen.circle((0.0, 5.0), radius, shade(palette::YELLOW, -0.35));
    pen.circle((0.0, sunk), radius, shade(palette::YELLOW, if lit { 0.15 } else { 0.0 }));
    pen.arc((0.0, sunk), radius - 6.0, [-2.6, 1.1], 3.5, rgba(0xffffff, 150));

    let key = bound(cx, HELP).into_iter().next();
    let face = Rect::from_center_size(centre + vec2(0.0, sunk), vec2(radius * 1.76, radius * 1.1));
    let (upper, lower) = face.split_top_bottom_at_fraction(if key.is_some() { 0.62 } else { 1.0 });
    cx.gui.text(
        upper,
        Text::new(&cx.text.get(Msg("rescue-help")), radius * 0.4)
            .fixed()
            .heavy()
            .colour(palette::INK),
    );
    if let Some(key) = key {
        cx.gui.text(
            lower.shrink2(vec2(8.0, 0.0)),
            Text::new(&key, radius * 0.28).fixed().colour(shade(palette::YELLOW, -0.72)),
        );
    }
    cx.gui.set_opacity(1.0);
    Some(room)
}

pub fn pause_button(cx: &mut Cx, rect: Rect) {
    cx.input.offer(Zone {
        centre: rect.center(),
        radius: rect.width() * 0.7,
        role: Role::Button(PAUSE),
    });
    cx.gui.plain_panel(rect);
    Icon::Pause.draw(cx.gui.pen().at(rect.center()), Color32::WHITE);
}

/// At the screen's top left, with the key that does the same.
pub fn watch_button(cx: &mut Cx, corner: Pos2) {
    let rect = Rect::from_min_size(corner + vec2(15.0, 0.0), vec2(56.0, 44.0));
    let about = [cx.text.get(Msg("replay-watch"))]
        .into_iter()
        .chain(bound(cx, WATCH).into_iter().take(1).map(|key| format!("({key})")));
    let about = Vec::from_iter(about).join(" ");
    let text = Text::new(&about, 13.0).fixed().shadowed();
    cx.input.offer(Zone {
        centre: rect.center() + vec2(0.0, 8.0),
        radius: 48.0,
        role: Role::Button(WATCH),
    });
    cx.gui.plain_panel(rect);
    Icon::Film.draw(cx.gui.pen().at(rect.center()).scaled(1.2), Color32::WHITE);
    let size = cx.gui.measure(&text, 84.0);
    cx.gui.text(
        Rect::from_min_size(rect.left_bottom() + vec2(-15.0, 3.0), vec2(86.0, size.y + 2.0)),
        text,
    );
}

/// The slots that prompts speak of on the player's device; none on a touch screen.
fn slots(cx: &Cx) -> &'static [usize] {
    match cx.input.device() {
        Device::Touch => &[],
        Device::Gamepad => &[PAD_SLOT],
        Device::Keyboard | Device::Mouse => &[0, 1],
    }
}

fn label(cx: &Cx, action: usize, slot: usize) -> Option<String> {
    Some(cx.input.letters().label(cx.input.slots(action)[slot]?, &cx.text))
}

pub fn bound(cx: &Cx, action: usize) -> Vec<String> {
    slots(cx).iter().filter_map(|slot| label(cx, action, *slot)).collect()
}

/// What to press to help.
pub fn help_prompt(cx: &Cx) -> String {
    bound(cx, HELP).into_iter().next().unwrap_or_else(|| cx.text.get(Msg("rescue-help")))
}

/// What to press to walk.
pub fn walk_prompt(cx: &Cx) -> Option<String> {
    if cx.input.device() == Device::Gamepad {
        return Some(cx.text.get(Msg("rescue-stick")));
    }
    let group = |slot: &usize| {
        [0, 2, 1, 3].map(|way| label(cx, WALK[way], *slot).unwrap_or_default()).join(" ")
    };
    Some(slots(cx).iter().map(group).collect::<Vec<_>>().join("  /  "))
        .filter(|keys| !keys.is_empty())
}

/// A second way to walk, for a player who has the mouse in hand.
pub fn mouse_prompt(cx: &Cx) -> Option<String> {
    (cx.input.device() == Device::Mouse).then(|| cx.text.get(Msg("rescue-mouse")))
}

/// A speech bubble that points at `tip` from the middle of its side `side`.
pub fn prompt(cx: &Cx, tip: Pos2, side: Align2, words: &str) {
    let (gui, way) = (&cx.gui, side.to_sign());
    let text = Text::new(words, 14.0).heavy().colour(palette::INK);
    let tip = tip + way * 2.5 * (gui.time() * 5.0).sin() * gui.motion();
    let bubble =
        side.anchor_size(tip - way * 6.0, gui.measure(&text, f32::INFINITY) + vec2(18.0, 6.0));
    let (pen, half) = (gui.pen(), bubble.size() / 2.0);
    pen.rounded(
        bubble.center() + vec2(0.0, 2.0),
        half + Vec2::splat(1.0),
        9.0,
        rgba(0x07171e, 130),
    );
    pen.at(tip)
        .turned(way.angle())
        .polygon([(-8.0, -7.0), (-8.0, 7.0), (0.0, 0.0)], Color32::WHITE);
    pen.rounded(bubble.center(), half, 8.0, Color32::WHITE);
    gui.caption(bubble.center(), text);
}
