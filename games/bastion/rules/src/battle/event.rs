//! What happened, for the view to show and sound.

use crate::content::{ArmsId, TrickKind, UnitId};
use crate::geometry::Point;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Built {
        slot: u8,
    },
    Upgraded {
        slot: u8,
    },
    Sold {
        slot: u8,
        gold: u32,
    },
    Cleared {
        slot: u8,
    },
    /// A missile left, or a trap sprang.
    Fired {
        arms: ArmsId,
    },
    /// A beam, a jump from one enemy to the next, or a bolt's way through a crowd.
    Ray {
        arms: ArmsId,
        from: Point,
        to: Point,
    },
    Pulse {
        arms: ArmsId,
        at: Point,
        radius: f32,
    },
    Impact {
        arms: ArmsId,
        at: Point,
    },
    Critical {
        at: Point,
    },
    Dodged {
        at: Point,
    },
    /// A soldier or the hero landed a blow by hand.
    Clash,
    /// An attacker shot at a soldier.
    Arrow {
        from: Point,
        to: Point,
    },
    /// The first of its kind in this battle.
    Met {
        unit: UnitId,
    },
    /// `at` is where the unit was, and `to` where the trick lands.
    Trick {
        kind: TrickKind,
        at: Point,
        to: Point,
    },
    Killed {
        unit: UnitId,
        at: Point,
        faces_left: bool,
        gold: u32,
    },
    Leaked {
        unit: UnitId,
    },
    Income {
        at: Point,
        gold: u32,
    },
    Robbed {
        at: Point,
        gold: u32,
    },
    Fell {
        arms: ArmsId,
        at: Point,
        faces_left: bool,
    },
    HeroLevel {
        level: u8,
    },
    Cast {
        arms: ArmsId,
        at: Point,
    },
    Eruption {
        at: Point,
    },
    /// `number` counts from 1; `bonus` is for calling it early.
    WaveStarted {
        number: u16,
        bonus: u32,
    },
    WaveBeaten {
        bonus: u32,
        interest: u32,
    },
}
