//! Remapping: the table of bindings, the wait for a key, and the offer to swap.

use egui::{Rect, vec2};

use crate::gui::{Button, Icon, List, Text, split};
use crate::input::{Binding, Nav, PAD_SLOT, Place};
use crate::{Cx, Front, Msg};

#[derive(Default)]
pub(super) enum Controls {
    #[default]
    Listing,
    Waiting(Place),
    /// The binding that was pressed belongs to another action.
    Conflict {
        place: Place,
        binding: Binding,
        owner: usize,
    },
}

impl Controls {
    pub fn is_asking(&self) -> bool {
        !matches!(self, Self::Listing)
    }

    pub fn show(&mut self, cx: &mut Cx, list: &mut List, front: &Front) {
        let (height, narrow) = (cx.gui.row_height() - 4.0, list.width() < 520.0);
        let slots_of = |row: Rect| {
            let room = row.with_min_x(row.left() + if narrow { 0.0 } else { row.width() * 0.26 });
            // Gamepad buttons have the longest names.
            let (keys, pad) = room.split_left_right_at_fraction(if narrow { 0.63 } else { 0.65 });
            split(keys.with_max_x(keys.right() - 10.0), 2, 10.0).chain([pad])
        };
        let soft = cx.gui.theme().soft_ink;
        let heads: Vec<Rect> = slots_of(list.row(20.0 * cx.gui.text_scale())).collect();
        for (room, title) in [
            (heads[0].union(heads[1]), Msg("controls-keyboard")),
            (heads[2], Msg("controls-gamepad")),
        ] {
            cx.gui.text(room, Text::new(&cx.text.get(title), 14.0).colour(soft));
        }
        for (index, action) in front.actions.iter().enumerate() {
            let above = narrow.then(|| list.row(22.0 * cx.gui.text_scale()));
            let row = list.row(height);
            let room =
                above.unwrap_or(row.with_max_x(heads[0].left() - 8.0)).shrink2(vec2(6.0, 0.0));
            cx.gui.text(room, Text::new(&cx.text.get(action.label), 17.0).left());
            for (slot, (binding, rect)) in
                cx.input.slots(index).into_iter().zip(slots_of(row)).enumerate()
            {
                let label =
                    binding.map_or("–".to_owned(), |it| cx.input.letters().label(it, &cx.text));
                if cx.gui.button(
                    &format!("bind-{}-{slot}", action.id),
                    rect,
                    Button::new(&label).size(16.0),
                ) {
                    *self = Self::Waiting((index, slot));
                }
            }
        }
        let label = cx.text.get(Msg("controls-reset"));
        if cx.gui.button(
            "reset",
            list.row(height),
            Button::new(&label).size(16.0).icon(Icon::Restart),
        ) {
            cx.change_settings(|settings| drop(settings.bindings.remove(front.id)));
            cx.load_bindings(front);
        }
    }

    /// Shows the question that is open, in place of the settings.
    pub fn ask(&mut self, cx: &mut Cx, front: &Front) {
        let name_of = |cx: &Cx, action: usize| cx.text.get(front.actions[action].label);
        match *self {
            Self::Listing => {}
            Self::Waiting(place @ (action, slot)) => {
                // Every key is an answer here, not a move through the menu.
                cx.gui.focus.clear_queue();
                cx.gui.menu("waiting", "cancel");
                let prompt = if slot == PAD_SLOT {
                    Msg("controls-press-button")
                } else {
                    Msg("controls-press-key")
                };
                let prompt = cx.text.with(prompt, [("action", name_of(cx, action).into())]);
                let cancelled =
                    cx.question(&prompt, &[("cancel", Msg("menu-cancel"))], "").is_some();
                match cx.input.fresh.iter().copied().find(|binding| binding.fits(slot)) {
                    Some(binding) => self.answer(cx, front, place, binding),
                    None if cancelled
                        || cx.input.nav.iter().any(|nav| !matches!(nav, Nav::Toward(_))) =>
                    {
                        *self = Self::Listing;
                    }
                    None => {}
                }
            }
            Self::Conflict { place, binding, owner } => {
                cx.gui.menu("conflict", "swap");
                let key = cx.input.letters().label(binding, &cx.text);
                let values = [("key", key.into()), ("action", name_of(cx, owner).into())];
                let prompt = cx.text.with(Msg("controls-conflict"), values);
                let answers = [("swap", Msg("controls-swap")), ("cancel", Msg("menu-cancel"))];
                match cx.question(&prompt, &answers, "swap") {
                    Some("swap") => self.bind(cx, front, place, binding),
                    None if !cx.gui.back() => {}
                    _ => *self = Self::Listing,
                }
            }
        }
    }

    fn answer(&mut self, cx: &mut Cx, front: &Front, place: Place, binding: Binding) {
        cx.input.stop_repeating();
        cx.gui.focus.forget("conflict");
        match cx.input.bindings.place_of(binding) {
            Some((owner, _)) if owner != place.0 => {
                *self = Self::Conflict { place, binding, owner }
            }
            _ => self.bind(cx, front, place, binding),
        }
    }

    fn bind(&mut self, cx: &mut Cx, front: &Front, place: Place, binding: Binding) {
        cx.input.bindings.swap_in(place, binding);
        let saved = cx.input.bindings.to_saved();
        cx.change_settings(|settings| {
            drop(settings.bindings.insert(front.id.to_owned(), saved.clone()))
        });
        *self = Self::Listing;
    }
}
