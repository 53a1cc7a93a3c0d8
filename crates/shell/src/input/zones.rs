//! On-screen controls. They are hit-tested here, finger by finger, because egui follows only one.

use egui::{Pos2, Vec2};

/// Which of up, down, left and right an offset points to, in eight equal sectors.
pub fn eight_ways(offset: Vec2, dead_zone: f32) -> [bool; 4] {
    const SINE_OF_HALF_A_SECTOR: f32 = 0.3827;
    if offset.length() < dead_zone {
        return [false; 4];
    }
    let Vec2 { x, y } = offset.normalized();
    [-y, y, -x, x].map(|part| part > SINE_OF_HALF_A_SECTOR)
}

/// A round part of the screen that works actions, which are given by index.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Zone {
    pub centre: Pos2,
    pub radius: f32,
    pub role: Role,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Button(usize),
    /// Up, down, left and right.
    Cross([usize; 4]),
}

impl Zone {
    /// The actions held by a finger that came down on this zone and is now at `at`, which may be
    /// well outside it.
    fn held(&self, at: Pos2) -> u64 {
        match self.role {
            Role::Button(action) => 1 << action,
            Role::Cross(actions) => {
                let ways = eight_ways(at - self.centre, self.radius * 0.12);
                actions.iter().zip(ways).map(|(action, on)| u64::from(on) << action).sum()
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pointer {
    Mouse,
    Finger(u64),
}

struct Contact {
    pointer: Pointer,
    at: Pos2,
    zone: Option<Zone>,
}

#[derive(Default)]
pub(super) struct Contacts {
    pub zones: Vec<Zone>,
    down: Vec<Contact>,
}

impl Contacts {
    /// Returns the actions that this contact starts to hold.
    pub fn start(&mut self, pointer: Pointer, at: Pos2) -> u64 {
        // A finger is also reported as the mouse, before or after itself, and must count once.
        if pointer == Pointer::Mouse && !self.down.is_empty() {
            return 0;
        }
        let already = self.held_by(Pointer::Mouse);
        self.end(Pointer::Mouse);
        let zone = (self.zones.iter().copied())
            .filter(|zone| zone.centre.distance(at) <= zone.radius)
            .min_by(|a, b| a.radius.total_cmp(&b.radius));
        self.end(pointer);
        self.down.push(Contact { pointer, at, zone });
        self.held_by(pointer) & !already
    }

    pub fn moved(&mut self, pointer: Pointer, at: Pos2) {
        self.down.iter_mut().filter(|it| it.pointer == pointer).for_each(|it| it.at = at);
    }

    pub fn end(&mut self, pointer: Pointer) {
        self.down.retain(|contact| contact.pointer != pointer);
    }

    pub fn release_all(&mut self) {
        self.down.clear();
    }

    pub fn any_finger(&self) -> bool {
        self.down.iter().any(|contact| contact.pointer != Pointer::Mouse)
    }

    pub fn held(&self) -> u64 {
        self.down.iter().fold(0, |held, contact| held | self.held_by(contact.pointer))
    }

    fn held_by(&self, pointer: Pointer) -> u64 {
        let contact = self.down.iter().find(|contact| contact.pointer == pointer);
        contact.and_then(|contact| Some(contact.zone?.held(contact.at))).unwrap_or(0)
    }

    /// Where the mouse is being held, if it came down on no zone.
    pub fn free_mouse(&self) -> Option<Pos2> {
        let free = |it: &&Contact| it.pointer == Pointer::Mouse && it.zone.is_none();
        self.down.iter().find(free).map(|contact| contact.at)
    }
}
