//! What the player is looking at, as far as the pointer and the focus tell.

use std::ops::Range;

use egui::Rect;
use quintette_shell::Cx;
use quintette_shell::input::Device;

use super::controls::Order;
use crate::steering::{Steered, is_steering};

/// The seconds of resting on a button during which its sheet shows. It hides part of the battle,
/// so it neither comes at once nor stays.
const EXPLAINED: Range<f32> = 0.5..7.0;

#[derive(Clone, Copy)]
pub struct Attention {
    steered: Steered,
    resting: Option<(Order, f32)>,
}

impl Attention {
    pub fn new(cx: &Cx) -> Self {
        Self { steered: Steered(is_steering(cx)), resting: None }
    }

    pub fn follow(&mut self, cx: &Cx) {
        self.steered.follow(cx);
    }

    /// Whether the focus, which is on the widget in `rect`, should show.
    pub fn is_on(self, cx: &Cx, rect: Rect) -> bool {
        let pointer = cx.gui.ctx().input(|input| input.pointer.hover_pos());
        let hovers = cx.input.device() != Device::Touch;
        self.steered.0 || (hovers && pointer.is_some_and(|at| rect.contains(at)))
    }

    /// Rests on a button for `seconds` more. Returns it if it is time to explain it.
    pub fn rest_on(&mut self, order: Option<Order>, seconds: f32) -> Option<Order> {
        let before = self.resting.filter(|it| Some(it.0) == order).map_or(0.0, |it| it.1);
        self.resting = order.map(|order| (order, before + seconds));
        order.filter(|_| EXPLAINED.contains(&before))
    }

    /// Whoever uses a button needs no explanation of it.
    pub fn used(&mut self, order: Order) {
        self.resting = Some((order, EXPLAINED.end));
    }
}
