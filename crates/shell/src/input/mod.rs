//! Keyboard, mouse, fingers and gamepads, turned into a game's actions and into menu moves.

mod bindings;
mod gamepad;
mod gate;
mod labels;
mod nav;
mod typing;
mod zones;

use egui::{Event, Key, Modifiers, PointerButton, Pos2, TouchPhase, Vec2};

pub use bindings::{Action, Binding, Bindings, PAD_SLOT, Place, Slots};
pub use gamepad::{Devices, Gamepads, PadButton, PadEvent};
pub use gate::Gate;
pub use labels::Letters;
pub use nav::Nav;
pub use typing::{Typed, Typing};
use zones::{Contacts, Pointer};
pub use zones::{Role, Zone, eight_ways};

/// Presses that wait for a tick; more than this is a stuck switch, not a player.
const MAX_WAITING: u8 = 3;

/// What the player last used, so that prompts can match it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    Keyboard,
    Mouse,
    Touch,
    Gamepad,
}

/// The actions of one tick, by their index in the game's list.
#[derive(Clone, Copy, Debug, Default)]
pub struct Actions {
    held: u64,
    pressed: u64,
}

impl Actions {
    /// Down now, or tapped since the last tick.
    pub fn held(self, action: usize) -> bool {
        (self.held | self.pressed) >> action & 1 == 1
    }

    /// Freshly pressed. Each press shows in exactly one tick.
    pub fn pressed(self, action: usize) -> bool {
        self.pressed >> action & 1 == 1
    }
}

#[derive(Default)]
pub struct Input {
    pub(crate) bindings: Bindings,
    pub(crate) letters: Letters,
    /// This frame's menu moves and fresh presses.
    pub(crate) nav: Vec<Nav>,
    pub(crate) fresh: Vec<Binding>,
    pub(crate) device: Device,
    /// The view has asked for the mouse in this frame, and how far it has moved while it had it.
    pub(crate) wants_mouse: bool,
    pub(crate) motion: Vec2,
    sticks: [Vec2; 2],
    down: Vec<Binding>,
    contacts: Contacts,
    waiting: std::collections::BTreeMap<usize, u8>,
    repeat: nav::Repeat,
    /// The actions, as bits, whose bindings are no menu moves in the next frame.
    steering: u64,
    typing: Option<Typing>,
    typed: Vec<Typed>,
}

impl Input {
    /// Takes the actions for one tick or, in a game without ticks, for one frame.
    pub fn take(&mut self) -> Actions {
        let pressed = self.waiting.keys().map(|action| 1 << action).sum();
        self.waiting.retain(|_, count| {
            *count -= 1;
            *count > 0
        });
        Actions { held: self.held(), pressed }
    }

    /// Whether an action is down, for drawing its button.
    pub fn is_down(&self, action: usize) -> bool {
        self.held() >> action & 1 == 1
    }

    /// How hard an action is held, from 0 to 1. Only a stick gives anything in between.
    pub fn strength(&self, action: usize) -> f32 {
        let bound = self.down.iter().filter(|it| self.bindings.action_of(**it) == Some(action));
        let strengths = bound.map(|binding| match binding {
            Binding::Pad(PadButton::StickUp | PadButton::StickDown) => self.sticks[0].y.abs(),
            Binding::Pad(PadButton::StickLeft | PadButton::StickRight) => self.sticks[0].x.abs(),
            _ => 1.0,
        });
        strengths.fold(0.0, f32::max).min(1.0)
    }

    /// From -1 to 1, with y growing downwards.
    pub fn right_stick(&self) -> Vec2 {
        self.sticks[1]
    }

    /// Hides the pointer and keeps it in the window until the next frame, and returns how far the
    /// mouse has moved. A player who takes the pointer back pauses the game.
    pub fn capture_mouse(&mut self) -> Vec2 {
        self.wants_mouse = true;
        std::mem::take(&mut self.motion)
    }

    /// Forgets presses that no tick has taken, such as the one that closed a menu.
    pub fn discard(&mut self) {
        self.waiting.clear();
    }

    /// Offers an on-screen control until the next frame.
    pub fn offer(&mut self, zone: Zone) {
        self.contacts.zones.push(zone);
    }

    /// Where the mouse's first button is being held, unless it came down on an on-screen control.
    pub fn mouse_held_at(&self) -> Option<Pos2> {
        self.contacts.free_mouse().filter(|_| self.device != Device::Touch)
    }

    /// This frame's menu moves, with the repeats of a held direction. A view reads them in its
    /// `interface`, since under a shell menu they are that menu's.
    pub fn nav(&self) -> &[Nav] {
        &self.nav
    }

    /// Whether this frame holds a move back, which then does not also pause the game.
    pub fn take_back(&mut self) -> bool {
        self.nav.extract_if(.., |nav| matches!(nav, Nav::Back | Nav::Pause)).count() > 0
    }

    /// The sum of the menu directions that are held, for steering a cursor.
    pub fn held_direction(&self) -> Vec2 {
        self.down.iter().fold(Vec2::ZERO, |sum, binding| match Nav::of(*binding, false) {
            Some(Nav::Toward(way)) => sum + way,
            _ => sum,
        })
    }

    /// Where the actions for up, down, left and right point together. Until the next frame their
    /// bindings move no focus, so that something can be steered beside a menu.
    pub fn steer(&mut self, actions: [usize; 4]) -> Vec2 {
        self.steering = actions.iter().fold(0, |bits, action| bits | 1 << action);
        let [up, down, left, right] = actions.map(|action| self.strength(action));
        Vec2::new(right - left, down - up)
    }

    pub fn device(&self) -> Device {
        self.device
    }

    pub fn slots(&self, action: usize) -> Slots {
        self.bindings.slots(action)
    }

    pub fn letters(&self) -> &Letters {
        &self.letters
    }

    fn held(&self) -> u64 {
        let bound = self.down.iter().filter_map(|&binding| self.bindings.action_of(binding));
        bound.fold(self.contacts.held(), |held, action| held | 1 << action)
    }

    pub(crate) fn release_all(&mut self) {
        self.down.clear();
        self.sticks = Default::default();
        self.contacts.release_all();
        self.discard();
    }

    /// Keeps a direction that was held in play from running through a menu that has just opened.
    pub(crate) fn stop_repeating(&mut self) {
        self.repeat.stop();
    }

    /// Takes in one frame's events. Keys and touches are removed, so that egui does not act on
    /// them a second time.
    pub(crate) fn absorb(&mut self, events: &mut Vec<Event>, pad: &[PadEvent], dt: f32) {
        self.nav.extend(self.repeat.advance(&self.down, dt));
        let typing = self.typing.take();
        for event in events.iter() {
            if !self.type_in(event, typing) {
                self.window_event(event);
            }
        }
        let editing = typing == Some(Typing::Editor);
        events.retain(|event| match event {
            Event::Key { .. } => editing,
            other => !matches!(other, Event::Touch { .. }),
        });
        pad.iter().for_each(|event| self.pad_event(*event));
        self.steering = 0;
    }

    /// Withdraws the on-screen controls, which the frame about to be drawn may offer again.
    pub(crate) fn begin_frame(&mut self) {
        self.contacts.zones.clear();
    }

    pub(crate) fn end_frame(&mut self) {
        self.nav.clear();
        self.fresh.clear();
        self.typed.clear();
    }

    fn window_event(&mut self, event: &Event) {
        let shortcut =
            |modifiers: &Modifiers| modifiers.ctrl || modifiers.command || modifiers.mac_cmd;
        match event {
            Event::Key { key, physical_key, pressed, modifiers, .. } => {
                let place = physical_key.unwrap_or(*key);
                if *pressed && (shortcut(modifiers) || modifiers.alt) {
                    return;
                }
                if *pressed && modifiers.is_none() {
                    self.letters.learn(place, *key);
                }
                self.set(Binding::Key(place), *pressed, modifiers.shift);
            }
            // macOS sends no release for a key that comes up under Cmd.
            Event::ModifiersChanged(modifiers) if shortcut(modifiers) => {
                self.down.retain(|binding| !matches!(binding, Binding::Key(_)));
            }
            Event::PointerButton { button: PointerButton::Primary, pressed, pos, .. } => {
                if !pressed {
                    return self.contacts.end(Pointer::Mouse);
                }
                if !self.contacts.any_finger() {
                    self.device = Device::Mouse;
                }
                self.touch(Pointer::Mouse, *pos);
            }
            Event::PointerButton { button, pressed, .. } => {
                self.set(Binding::Mouse(*button), *pressed, false);
            }
            Event::PointerMoved(pos) => self.contacts.moved(Pointer::Mouse, *pos),
            Event::PointerGone => {
                self.contacts.end(Pointer::Mouse);
                self.down.retain(|binding| !matches!(binding, Binding::Mouse(_)));
            }
            Event::Touch { id, phase, pos, .. } => {
                self.device = Device::Touch;
                let finger = Pointer::Finger(id.0);
                match phase {
                    TouchPhase::Start => self.touch(finger, *pos),
                    TouchPhase::Move => self.contacts.moved(finger, *pos),
                    TouchPhase::End | TouchPhase::Cancel => self.contacts.end(finger),
                }
            }
            _ => {}
        }
    }

    fn pad_event(&mut self, event: PadEvent) {
        match event {
            PadEvent::Button(button, down) => self.set(Binding::Pad(button), down, false),
            PadEvent::Stick(offset) => {
                self.sticks[0] = offset;
                // A stick resting on the edge of its dead zone must not chatter.
                let tilted =
                    PadButton::STICK.iter().any(|&it| self.down.contains(&Binding::Pad(it)));
                let ways = eight_ways(offset, if tilted { 0.3 } else { 0.45 });
                for (button, down) in PadButton::STICK.into_iter().zip(ways) {
                    self.set(Binding::Pad(button), down, false);
                }
            }
            PadEvent::RightStick(offset) => self.sticks[1] = offset,
            PadEvent::Unplugged => {
                self.sticks = Default::default();
                self.down.retain(|binding| !matches!(binding, Binding::Pad(_)));
            }
        }
    }

    fn touch(&mut self, pointer: Pointer, at: Pos2) {
        let started = self.contacts.start(pointer, at);
        (0..u64::BITS as usize).filter(|it| started >> it & 1 == 1).for_each(|it| self.press(it));
    }

    fn set(&mut self, binding: Binding, down: bool, shift: bool) {
        if !down {
            return self.down.retain(|other| *other != binding);
        }
        if self.down.contains(&binding) {
            return;
        }
        self.down.push(binding);
        self.fresh.push(binding);
        self.device = match binding {
            Binding::Key(_) => Device::Keyboard,
            Binding::Mouse(_) => Device::Mouse,
            Binding::Pad(_) => Device::Gamepad,
        };
        let action = self.bindings.action_of(binding).inspect(|action| self.press(*action));
        let steers = action.is_some_and(|action| self.steering >> action & 1 == 1);
        if let Some(nav) = Nav::of(binding, shift).filter(|_| !steers) {
            self.nav.push(nav);
            self.repeat.start(binding, nav);
        }
    }

    fn press(&mut self, action: usize) {
        let count = self.waiting.entry(action).or_default();
        *count = (*count + 1).min(MAX_WAITING);
    }

    /// The on-screen controls, each under its action's name or as `cross`, the first offered last.
    pub(crate) fn zones(&self) -> impl Iterator<Item = (&'static str, Zone)> {
        self.contacts.zones.iter().rev().map(|zone| match zone.role {
            Role::Button(action) => (self.bindings.actions()[action].id, *zone),
            Role::Cross(_) => ("cross", *zone),
        })
    }

    pub(crate) fn pressed_key(&self, key: Key) -> bool {
        self.fresh.contains(&Binding::Key(key))
    }
}
