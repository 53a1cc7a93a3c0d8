//! The read-outs and buttons in the four corners.

use bastion_rules::Seen;
use bastion_rules::content::UnitId;
use egui::{Align2, Color32, Rect, Stroke, StrokeKind, Vec2, pos2, vec2};
use quintette_shell::gui::{Cut, Gui, Icon, Text};
use quintette_shell::{Cx, Msg};

use super::attention::Attention;
use super::controls::Order;
use crate::art::{Atlas, Frames};
use crate::look::{self, GAP, GOLD, INK, Sizes};

/// The most kinds of enemy that the preview has room for.
pub const PREVIEWED: usize = 6;

/// The kinds in the next wave, each with its number.
pub fn coming(seen: Seen<'_>) -> Vec<(UnitId, u32)> {
    let mut kinds: Vec<(UnitId, u32)> = Vec::new();
    for group in seen.next_wave().into_iter().flatten() {
        match kinds.iter_mut().find(|(unit, _)| *unit == group.unit) {
            Some((_, count)) => *count += u32::from(group.count),
            None => kinds.push((group.unit, group.count.into())),
        }
    }
    kinds
}

/// Where everything is.
pub struct Layout {
    purse: Rect,
    pub buttons: Vec<(Order, Rect)>,
    /// The top strip between the corners.
    pub top: Rect,
    /// All between the top and bottom strips.
    pub middle: Rect,
}

impl Layout {
    pub fn new(gui: &Gui, seen: Seen<'_>) -> Self {
        let Sizes { button: side, text, .. } = Sizes::of(gui);
        let mut middle = gui.screen().shrink(GAP);
        let (mut top, mut bottom) = (middle.cut_top(side, GAP), middle.cut_bottom(side, GAP));
        let purse = top.cut_left(110.0 + text * 8.6, GAP).with_max_y(top.top() + side.min(46.0));
        let mut buttons = Vec::from_iter(
            [Order::Hero, Order::Skill, Order::Power].map(|it| (it, bottom.cut_left(side, GAP))),
        );
        let kinds = coming(seen).len().min(PREVIEWED);
        if kinds > 0 {
            buttons.push((Order::Call, bottom.cut_right(side + text * 5.6, GAP)));
            buttons
                .push((Order::Preview, bottom.cut_right(side * 1.12 * kinds as f32 + 10.0, GAP)));
        }
        buttons.extend(
            [Order::Menu, Order::Speed, Order::Halt].map(|it| (it, top.cut_right(side, GAP))),
        );
        Self { purse, buttons, top, middle }
    }

    /// A replay's own bar stops and speeds it up.
    pub fn drop_clock(&mut self) {
        self.buttons.retain(|it| !matches!(it.0, Order::Menu | Order::Speed | Order::Halt));
    }

    pub fn button(&self, order: Order) -> Option<Rect> {
        self.buttons.iter().find(|it| it.0 == order).map(|it| it.1)
    }
}

pub struct Hud<'a> {
    pub atlas: &'a Atlas,
    pub seen: Seen<'a>,
    pub speed: u32,
    pub halted: bool,
    /// The order that waits for a place to be chosen.
    pub aiming: Option<Order>,
    /// From 1, as a life is lost, down to 0.
    pub alarm: f32,
    pub attention: Attention,
}

impl Hud<'_> {
    /// Draws it all. Its buttons are widgets only if it is `live`. Returns the order chosen, and the
    /// one that has the focus.
    pub fn show(&self, cx: &mut Cx, layout: &Layout, live: bool) -> (Option<Order>, Option<Order>) {
        self.purse(&mut cx.gui, layout.purse);
        let (mut chosen, mut focused) = (None, None);
        for &(order, rect) in &layout.buttons {
            let (name, label) = order.names();
            let touched = if live {
                cx.gui.area(name, rect, &cx.text.get(label))
            } else {
                Default::default()
            };
            let lit = touched.focused && self.attention.is_on(cx, rect);
            let bright = match order {
                Order::Call => self.seen.call_bonus().is_some(),
                Order::Halt => self.halted,
                Order::Speed => self.speed > 1,
                _ => self.aiming == Some(order),
            };
            look::blank_button(&mut cx.gui, rect, bright, (lit, touched.pressed));
            self.face(cx, order, rect, if bright { INK } else { look::CREAM });
            if lit {
                cx.gui.focus_ring(rect, 0.0);
            }
            if let Some(prompt) = order.prompt(cx) {
                key_cap(&cx.gui, &prompt, rect);
            }
            chosen = chosen.or(touched.chosen.then_some(order));
            focused = focused.or(lit.then_some(order));
        }
        (chosen, focused)
    }

    fn purse(&self, gui: &mut Gui, panel: Rect) {
        let (seen, size) = (self.seen, Sizes::of(gui).text);
        gui.plain_panel(panel);
        let endless = seen.mode() == bastion_rules::Mode::Endless;
        let wave = if endless {
            seen.wave().to_string()
        } else {
            format!("{}/{}", seen.wave(), seen.wave_count())
        };
        let hurt = look::CREAM.lerp_to_gamma(gui.signals().bad, self.alarm.ceil());
        let figures = [
            ("heart", seen.lives().to_string(), 1.8, hurt),
            ("coin", seen.gold().to_string(), 3.1, GOLD),
            ("wave", wave, 3.7, look::CREAM),
        ];
        let mut room = panel.shrink2(vec2(8.0, 5.0));
        for (icon, words, width, ink) in figures {
            let cell = room.cut_left(26.0 + size * width, GAP);
            let (picture, number) = cell.split_left_right_at_x(cell.left() + 27.0);
            self.atlas.show(gui.painter(), self.atlas.icon(icon), picture);
            gui.text(
                number.translate(vec2(3.0, 0.0)),
                Text::new(&words, size).heavy().fixed().left().colour(ink),
            );
        }
    }

    fn face(&self, cx: &mut Cx, order: Order, rect: Rect, ink: Color32) {
        let (seen, atlas, gui) = (self.seen, self.atlas, &mut cx.gui);
        let (camp, realm, face, size) =
            (seen.camp(), seen.realm(), look::face(rect), Sizes::of(gui).text);
        let spell = |kind: &str| atlas.icon(&format!("{kind}-{}", camp.id));
        match order {
            Order::Hero => {
                let (hero, arms) = (seen.hero(), &realm[camp.hero]);
                let wait = (hero.down as f32 / 60.0, arms.troop.respawn);
                self.recharging(gui, atlas.get("unit", &arms.look), face, wait);
                let bar = face.with_min_y(face.bottom() - 4.0);
                gui.painter().rect_filled(bar, 0.0, INK);
                let health =
                    bar.with_max_x(bar.left() + bar.width() * hero.health / hero.full_health);
                gui.painter().rect_filled(health, 0.0, gui.signals().good);
                for level in 1..seen.hero_level() {
                    let top = face.top() + 7.0 * f32::from(level - 1);
                    let pip = Rect::from_min_size(pos2(face.right() - 5.0, top), Vec2::splat(5.0));
                    gui.painter().rect(pip, 0.0, GOLD, Stroke::new(1.0, INK), StrokeKind::Outside);
                }
            }
            Order::Skill => {
                let wait = seen.skill_wait().max(seen.hero().down as f32 / 60.0);
                self.recharging(gui, spell("skill"), face, (wait, realm[camp.skill].recharge));
            }
            Order::Power => self.recharging(
                gui,
                spell("power"),
                face,
                (seen.power_wait(), realm[camp.power].recharge),
            ),
            Order::Halt => gui.icon(
                if self.halted { Icon::Play } else { Icon::Pause },
                face.center(),
                1.0,
                ink,
            ),
            Order::Menu => gui.icon(Icon::Gear, face.center(), 1.0, ink),
            Order::Speed => {
                gui.text(
                    face,
                    Text::new(&format!("×{}", self.speed), size).heavy().fixed().colour(ink),
                );
            }
            Order::Preview => self.preview(gui, rect.shrink(5.0)),
            Order::Call => self.call(cx, face, ink),
        }
    }

    /// A picture, shaded from the top while `wait` seconds of `whole` are left.
    fn recharging(&self, gui: &mut Gui, picture: Frames, face: Rect, (wait, whole): (f32, f32)) {
        self.atlas.put(
            gui.painter(),
            picture,
            picture.rest,
            face,
            if wait > 0.0 { look::DIMMED } else { Color32::WHITE },
        );
        if wait > 0.0 {
            let shade = face.with_max_y(face.top() + face.height() * (wait / whole).min(1.0));
            gui.painter().rect_filled(shade, 0.0, INK.gamma_multiply(0.6));
            let seconds = format!("{:.0}", wait.ceil());
            gui.caption(
                face.center(),
                Text::new(&seconds, Sizes::of(gui).text).heavy().fixed().shadowed(),
            );
        }
    }

    fn preview(&self, gui: &mut Gui, room: Rect) {
        let (kinds, atlas) = (coming(self.seen), self.atlas);
        let cells = quintette_shell::gui::split(room, kinds.len().min(PREVIEWED), 0.0);
        for ((unit, count), cell) in kinds.into_iter().zip(cells) {
            let (unit, size) = (&self.seen.realm()[unit], Sizes::of(gui).text);
            atlas.show(
                gui.painter(),
                atlas.get("unit", &unit.id).among(20.0, 20.0),
                cell.with_max_x(cell.left() + cell.height()),
            );
            let sign = match () {
                () if unit.boss => Some("boss".to_owned()),
                () if unit.stealth => Some("stealth".to_owned()),
                () => {
                    Some(format!("armour-{}", unit.armour.id())).filter(|it| it != "armour-light")
                }
            };
            if let Some(sign) = sign {
                let corner = Align2::RIGHT_TOP
                    .align_size_within_rect(Vec2::splat(cell.height() * 0.48), cell);
                atlas.show(gui.painter(), atlas.icon(&sign), corner);
            }
            let count = count.to_string();
            let text = Text::new(&count, size).heavy().fixed();
            let size = vec2(gui.measure(&text, f32::INFINITY).x, size * 0.95);
            let tag = Align2::RIGHT_BOTTOM.align_size_within_rect(size, cell.shrink(1.0));
            gui.painter().rect_filled(tag.expand2(vec2(1.0, 0.0)), 0.0, INK.gamma_multiply(0.75));
            gui.caption(tag.center(), text);
        }
    }

    fn call(&self, cx: &mut Cx, mut face: Rect, ink: Color32) {
        let (seen, size, bonus) = (self.seen, Sizes::of(&cx.gui).text, self.seen.call_bonus());
        let side = face.height();
        let horn = self.atlas.icon("call");
        self.atlas.put(
            cx.gui.painter(),
            horn,
            0,
            face.cut_left(side, GAP),
            bonus.map_or(look::DIMMED, |_| Color32::WHITE),
        );
        let pause = seen.realm().laws.pause;
        if let Some(left) = seen.countdown().filter(|left| *left <= pause) {
            let bar = face.cut_bottom(4.0, GAP);
            cx.gui.painter().rect_filled(
                bar.with_max_x(bar.left() + bar.width() * left / pause),
                0.0,
                INK,
            );
        }
        match bonus {
            Some(gold @ 1..) => {
                let (words, coin) = (format!("+{gold}"), (self.atlas, self.atlas.icon("coin")));
                let strip = Rect::from_center_size(face.center(), vec2(face.width(), size * 1.4));
                cx.gui.painter().rect_filled(strip, 0.0, look::THEME.panel);
                let text = Text::new(&words, size).heavy().fixed().colour(GOLD);
                look::labelled(&mut cx.gui, coin, strip, text);
            }
            Some(_) => {
                let words = cx.text.get(Msg("bastion-start"));
                cx.gui.text(face, Text::new(&words, size).heavy().fixed().colour(ink));
            }
            None if seen.wave() < seen.wave_count() => {
                let words = cx.text.with(Msg("bastion-wave"), [("wave", (seen.wave() + 1).into())]);
                cx.gui.text(face, Text::new(&words, size).fixed().tight().colour(look::SOFT));
            }
            None => cx
                .gui
                .caption(face.center(), Text::new("…", size).heavy().fixed().colour(look::SOFT)),
        }
    }
}

/// The key for a button, on a tab at the corner that faces the middle of the screen.
fn key_cap(gui: &Gui, prompt: &str, button: Rect) {
    let text = Text::new(prompt, 12.0).heavy().fixed().colour(INK);
    let size = gui.measure(&text, f32::INFINITY).max(vec2(8.0, 0.0)) + vec2(8.0, 1.0);
    let y =
        if button.center().y < gui.screen().center().y { button.bottom() } else { button.top() };
    let cap = Rect::from_center_size(pos2(button.left() + size.x / 2.0 + 2.0, y), size);
    gui.painter().rect(cap, 0.0, look::SOFT, Stroke::new(1.5, INK), StrokeKind::Outside);
    gui.caption(cap.center(), text);
}
