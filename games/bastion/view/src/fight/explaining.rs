//! The sheets that show while the player rests on a corner button, or on the sign at an entrance.

use bastion_rules::Seen;
use bastion_rules::content::Armour;
use egui::{Align2, Color32, Pos2, Rect, vec2};
use quintette_shell::input::Device;
use quintette_shell::{Cx, Msg};

use super::controls::Order;
use super::{Fight, hud};
use crate::art::Camera;
use crate::facts::Facts;
use crate::look::{GOLD, SOFT, Sizes};
use crate::sheet::{Row, Sheet};
use crate::stage::{self, Reach};
use crate::view::Kit;
use crate::words;

/// How near to the middle of a sign a pointer must be, in pixels of the world.
const SIGN_REACH: f32 = 14.0;

fn show(cx: &mut Cx, kit: &Kit, sheet: &Sheet, room: Rect, corner: Align2) {
    let room = room.shrink2(vec2(0.0, 6.0));
    let size = vec2(Sizes::of(&cx.gui).sheet(), room.height());
    sheet.panel(&mut cx.gui, &kit.atlas, corner.align_size_within_rect(size, room), corner);
}

fn next_wave(cx: &Cx, kit: &Kit, seen: Seen<'_>, (footer, ink): (Msg, Color32)) -> Sheet {
    let rows = hud::coming(seen).into_iter().map(|(unit, count)| {
        let unit = &seen.realm()[unit];
        let mut label = words::name(&cx.text, "unit", &unit.id);
        if unit.armour != Armour::Light {
            label += &format!(" · {}", words::name(&cx.text, "armour", unit.armour.id()));
        }
        Row::new(kit.atlas.get("unit", &unit.id), label, format!("×{count}"))
    });
    Sheet {
        title: cx.text.get(Msg("bastion-next-wave")),
        rows: rows.take(hud::PREVIEWED).collect(),
        footer: Some((cx.text.get(footer), ink)),
        ..Sheet::default()
    }
}

impl Fight {
    pub(super) fn explain(&mut self, cx: &mut Cx, kit: &Kit, order: Order, room: Rect) {
        let seen = self.session.seen();
        let (facts, camp) =
            (Facts { realm: seen.realm(), text: &cx.text, atlas: &kit.atlas }, seen.camp());
        let (sheet, corner) = match order {
            Order::Hero => {
                (facts.hero(camp, seen.hero_level(), seen.hero_strength()), Align2::LEFT_BOTTOM)
            }
            Order::Power => (facts.spell(camp, true), Align2::LEFT_BOTTOM),
            Order::Skill => {
                let radius = seen.realm()[camp.skill].range;
                self.stage.reaches.push(Reach { at: seen.hero().at, radius, colour: GOLD });
                (facts.spell(camp, false), Align2::LEFT_BOTTOM)
            }
            Order::Preview => {
                let footer = (Msg("bastion-next-wave-about"), SOFT);
                (next_wave(cx, kit, seen, footer), Align2::RIGHT_BOTTOM)
            }
            Order::Halt => {
                let title = cx.text.get(order.names().1);
                let about = cx.text.get(Msg("bastion-halt-about"));
                (Sheet { title, about, ..Sheet::default() }, Align2::RIGHT_TOP)
            }
            Order::Call | Order::Speed | Order::Menu => return,
        };
        show(cx, kit, &sheet, room, corner);
    }

    /// An entrance's sign shows the next wave, and a click on it calls that wave. A finger's first tap
    /// only shows it. Takes the `click` if it is on a sign.
    pub(super) fn use_signs(
        &mut self,
        cx: &mut Cx,
        kit: &Kit,
        room: Rect,
        click: &mut Option<Pos2>,
    ) -> Option<Order> {
        let (seen, camera) = (self.session.seen(), Camera::within(cx.gui.screen()));
        let is_on_sign = |at: Pos2| {
            stage::entrances(seen).any(|(sign, _)| sign.is_within(SIGN_REACH, camera.to_world(at)))
        };
        let by_touch = cx.input.device() == Device::Touch;
        let was_tapped = self.sign_tapped && click.is_none();
        let clicked = click.take_if(|at| is_on_sign(*at)).is_some();
        if clicked && (!by_touch || std::mem::take(&mut self.sign_tapped)) {
            return Some(Order::Call);
        }
        self.sign_tapped = (clicked || was_tapped) && seen.call_bonus().is_some();
        let pointer = cx.gui.ctx().input(|input| input.pointer.hover_pos()).filter(|_| !by_touch);
        if self.sign_tapped || pointer.is_some_and(is_on_sign) {
            let footer = if by_touch { Msg("bastion-confirm") } else { Msg("bastion-call") };
            show(cx, kit, &next_wave(cx, kit, seen, (footer, GOLD)), room, Align2::RIGHT_BOTTOM);
        }
        None
    }
}
