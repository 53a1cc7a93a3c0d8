//! The game's actions, and what they ask of the helm and the head.

use egui::{Key, PointerButton, Vec2, vec2};
use quintette_shell::input::{Action, Actions, Binding, Device, PAD_SLOT, PadButton};
use quintette_shell::{Cx, Msg};
use vigilant_rules::Gaze;
use vigilant_rules::content::Head;
use vigilant_rules::vehicle::Helm;

use crate::options::Options;

/// In the order of [`ACTIONS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Ahead,
    Astern,
    Port,
    Starboard,
    Rise,
    Sink,
    Boost,
    Ping,
    Enlarge,
    Work,
    Dossier,
    Eject,
    Recentre,
    LookLeft,
    LookRight,
    LookUp,
    LookDown,
}

const fn action(id: &'static str, label: Msg, key: Key, button: Option<PadButton>) -> Action {
    let pad = match button {
        Some(button) => Some(Binding::Pad(button)),
        None => None,
    };
    Action { id, label, defaults: [Some(Binding::Key(key)), None, pad], extra: None }
}

const fn or_mouse(mut action: Action, button: PointerButton) -> Action {
    action.defaults[1] = Some(Binding::Mouse(button));
    action
}

pub const ACTIONS: &[Action] = {
    use PadButton as P;
    &[
        action("ahead", Msg("vigilant-action-ahead"), Key::W, Some(P::StickUp)),
        action("astern", Msg("vigilant-action-astern"), Key::S, Some(P::StickDown)),
        action("port", Msg("vigilant-action-port"), Key::A, Some(P::StickLeft)),
        action("starboard", Msg("vigilant-action-starboard"), Key::D, Some(P::StickRight)),
        action("rise", Msg("vigilant-action-rise"), Key::Space, Some(P::RightTrigger)),
        action("sink", Msg("vigilant-action-sink"), Key::C, Some(P::LeftTrigger)),
        action("boost", Msg("vigilant-action-boost"), Key::ShiftLeft, Some(P::LeftBumper)),
        action("ping", Msg("vigilant-action-ping"), Key::F, Some(P::West)),
        or_mouse(
            action("enlarge", Msg("vigilant-action-enlarge"), Key::R, Some(P::North)),
            PointerButton::Secondary,
        ),
        action("work", Msg("vigilant-action-work"), Key::E, Some(P::South)),
        action("dossier", Msg("vigilant-action-dossier"), Key::Q, Some(P::Select)),
        action("eject", Msg("vigilant-action-eject"), Key::X, Some(P::Down)),
        or_mouse(
            action("recentre", Msg("vigilant-action-recentre"), Key::V, Some(P::RightBumper)),
            PointerButton::Middle,
        ),
        // The right stick looks round by itself.
        action("look-left", Msg("vigilant-action-look-left"), Key::ArrowLeft, None),
        action("look-right", Msg("vigilant-action-look-right"), Key::ArrowRight, None),
        action("look-up", Msg("vigilant-action-look-up"), Key::ArrowUp, None),
        action("look-down", Msg("vigilant-action-look-down"), Key::ArrowDown, None),
    ]
};

impl Control {
    pub fn pressed(self, actions: Actions) -> bool {
        actions.pressed(self as usize)
    }

    pub fn held(self, actions: Actions) -> bool {
        actions.held(self as usize)
    }

    /// A message whose `key` is what to press for it.
    pub fn prompt(self, cx: &Cx, message: Msg) -> String {
        cx.text.with(message, [("key", self.key(cx).into())])
    }

    /// What to press for it, on the device in the player's hands.
    pub fn key(self, cx: &Cx) -> String {
        let slots = cx.input.slots(self as usize);
        let pad = slots[PAD_SLOT].filter(|_| cx.input.device() == Device::Gamepad);
        let label = pad.or(slots[0]).or(slots[1]).map(|it| cx.input.letters().label(it, &cx.text));
        format!("[{}]", label.as_deref().unwrap_or("–"))
    }
}

pub fn helm(cx: &Cx, actions: Actions) -> Helm {
    let push = |control: Control| {
        // A tap that came and went within the tick has no strength left, and counts in full.
        let strength =
            Some(cx.input.strength(control as usize)).filter(|it| *it > 0.0).unwrap_or(1.0);
        // A stick that is pushed into a corner gives only 0.7 along each axis.
        let quarters = ((strength - 0.15) / 0.55 * f32::from(Helm::FULL)).round() as i8;
        if control.held(actions) { quarters.clamp(1, Helm::FULL) } else { 0 }
    };
    Helm {
        thrust: push(Control::Ahead) - push(Control::Astern),
        rudder: push(Control::Starboard) - push(Control::Port),
        vertical: push(Control::Rise) - push(Control::Sink),
        boost: Control::Boost.held(actions),
    }
}

/// Where the pilot's head is turned, in degrees to starboard and up. It never steers.
#[derive(Clone, Copy, Debug, Default)]
pub struct Neck {
    pub degrees: Vec2,
    recentring: bool,
    /// Seconds since it was last moved.
    still: f32,
}

impl Neck {
    const DEGREES_A_COUNT: f32 = 0.09;
    const DEGREES_A_SECOND: f32 = 55.0;
    const DEAD_ZONE: f32 = 0.15;
    /// It drifts back, where that is asked for, after this long.
    const PATIENCE: f32 = 2.0;

    pub fn recentre(&mut self) {
        self.recentring = true;
    }

    /// Left alone, it follows the `work` that is under way, while the stabiliser moves the hull.
    pub fn turn(&mut self, cx: &mut Cx, options: &Options, limits: &Head, work: Option<Gaze>) {
        let down = |control: Control| f32::from(cx.input.is_down(control as usize));
        let keys = vec2(
            down(Control::LookRight) - down(Control::LookLeft),
            down(Control::LookDown) - down(Control::LookUp),
        );
        let stick = Some(cx.input.right_stick())
            .filter(|it| it.length() > Self::DEAD_ZONE)
            .unwrap_or_default();
        let by = cx.input.capture_mouse() * Self::DEGREES_A_COUNT
            + (keys * 0.7 + stick * stick.length()) * Self::DEGREES_A_SECOND * cx.dt;
        let by = by
            * vec2(1.0, if options.invert_look { 1.0 } else { -1.0 })
            * f32::from(options.look_speed)
            / 100.0;
        if by != Vec2::ZERO && by.is_finite() {
            (self.recentring, self.still) = (false, 0.0);
            let [yaw, up, down] = [limits.yaw, limits.up, limits.down].map(|it| it as f32);
            self.degrees = (self.degrees + by).clamp(vec2(-yaw, -down), vec2(yaw, up));
        }
        self.still += cx.dt;
        if self.recentring && work.is_none() {
            self.follow(Gaze(0, 0), if cx.gui.reduced_motion() { 1.0 } else { 12.0 * cx.dt });
        } else if let Some(work) = work {
            // Once the work is ahead, so is the gaze, with every instrument in view.
            let ahead = work.0.abs().max(work.1.abs()) <= 8;
            self.follow(
                if ahead { Gaze(0, 0) } else { work },
                if self.still > 0.3 { 3.0 * cx.dt } else { 0.0 },
            );
        } else if options.drift_back && self.still > Self::PATIENCE {
            self.follow(Gaze(0, 0), 0.7 * cx.dt);
        }
    }

    /// Turns a `share` of the way to a gaze.
    pub fn follow(&mut self, Gaze(yaw, pitch): Gaze, share: f32) {
        self.degrees += (vec2(yaw.into(), pitch.into()) - self.degrees) * share.min(1.0);
    }

    /// It has been left where some instrument is out of view.
    pub fn is_left_turned(&self) -> bool {
        self.still > Self::PATIENCE && self.degrees.length() > 3.0 && !self.recentring
    }

    pub fn gaze(&self) -> Gaze {
        Gaze(self.degrees.x.round() as i8, self.degrees.y.round() as i8)
    }
}
