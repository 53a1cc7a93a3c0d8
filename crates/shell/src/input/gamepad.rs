//! Gamepads. All that are plugged in act as one.

use egui::Vec2;

/// Face buttons go by their place. The left stick counts as four more buttons.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadButton {
    South,
    East,
    West,
    North,
    LeftBumper,
    RightBumper,
    LeftTrigger,
    RightTrigger,
    Select,
    Start,
    Up,
    Down,
    Left,
    Right,
    StickUp,
    StickDown,
    StickLeft,
    StickRight,
}

/// Each button's saved name and its counterpart in `gilrs`.
const BUTTONS: [(PadButton, &str, Option<gilrs::Button>); 18] = [
    (PadButton::South, "south", Some(gilrs::Button::South)),
    (PadButton::East, "east", Some(gilrs::Button::East)),
    (PadButton::West, "west", Some(gilrs::Button::West)),
    (PadButton::North, "north", Some(gilrs::Button::North)),
    (PadButton::LeftBumper, "left-bumper", Some(gilrs::Button::LeftTrigger)),
    (PadButton::RightBumper, "right-bumper", Some(gilrs::Button::RightTrigger)),
    (PadButton::LeftTrigger, "left-trigger", Some(gilrs::Button::LeftTrigger2)),
    (PadButton::RightTrigger, "right-trigger", Some(gilrs::Button::RightTrigger2)),
    (PadButton::Select, "select", Some(gilrs::Button::Select)),
    (PadButton::Start, "start", Some(gilrs::Button::Start)),
    (PadButton::Up, "up", Some(gilrs::Button::DPadUp)),
    (PadButton::Down, "down", Some(gilrs::Button::DPadDown)),
    (PadButton::Left, "left", Some(gilrs::Button::DPadLeft)),
    (PadButton::Right, "right", Some(gilrs::Button::DPadRight)),
    (PadButton::StickUp, "stick-up", None),
    (PadButton::StickDown, "stick-down", None),
    (PadButton::StickLeft, "stick-left", None),
    (PadButton::StickRight, "stick-right", None),
];

impl PadButton {
    pub(super) const STICK: [Self; 4] =
        [Self::StickUp, Self::StickDown, Self::StickLeft, Self::StickRight];

    pub(super) fn name(self) -> &'static str {
        BUTTONS[self as usize].1
    }

    pub(super) fn from_name(name: &str) -> Option<Self> {
        BUTTONS.iter().find(|it| it.1 == name).map(|it| it.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PadEvent {
    Button(PadButton, bool),
    /// The left stick, from -1 to 1, with y growing downwards.
    Stick(Vec2),
    RightStick(Vec2),
    Unplugged,
}

pub trait Gamepads {
    fn poll(&mut self) -> Vec<PadEvent>;
}

/// The machine's gamepads; none where it has no gamepad service.
pub struct Devices(Option<gilrs::Gilrs>);

impl Devices {
    pub fn open() -> Self {
        Self(gilrs::GilrsBuilder::new().with_force_feedback(false).build().ok())
    }
}

impl Gamepads for Devices {
    fn poll(&mut self) -> Vec<PadEvent> {
        use gilrs::{Axis, EventType};
        let Some(gilrs) = &mut self.0 else { return Vec::new() };
        let button = |pressed: gilrs::Button, down| {
            BUTTONS.iter().find(|it| it.2 == Some(pressed)).map(|it| PadEvent::Button(it.0, down))
        };
        let mut events = Vec::new();
        while let Some(event) = gilrs.next_event() {
            let pad = gilrs.gamepad(event.id);
            let stick = |x, y| Vec2::new(pad.value(x), -pad.value(y));
            events.extend(match event.event {
                EventType::ButtonPressed(pressed, _) => button(pressed, true),
                EventType::ButtonReleased(released, _) => button(released, false),
                EventType::AxisChanged(Axis::LeftStickX | Axis::LeftStickY, ..) => {
                    Some(PadEvent::Stick(stick(Axis::LeftStickX, Axis::LeftStickY)))
                }
                EventType::AxisChanged(Axis::RightStickX | Axis::RightStickY, ..) => {
                    Some(PadEvent::RightStick(stick(Axis::RightStickX, Axis::RightStickY)))
                }
                EventType::Disconnected => Some(PadEvent::Unplugged),
                _ => None,
            });
        }
        events
    }
}
