//! How an arm carries a thing, and how it attacks with it.

use super::dress::{Dress, Grid};
use super::part::{Part, Point};
use super::pose::Pose;
use crate::art::canvas::{CLEAR, faded};
use crate::art::palette::{BONE, WHITE};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Motion {
    /// Swings with the walk.
    Hang,
    /// Stays before the chest.
    Guard,
    Chop,
    /// Carried point down, and swept upward.
    Slash,
    Thrust,
    /// Level even on the march.
    Couch,
    Cast,
    Shoot,
    Throw,
}

#[derive(Clone, Copy)]
pub struct Arm(pub Motion, pub Grid);

pub const BARE: Arm = Arm(Motion::Hang, "");

const ARROW: Grid = "
    H.......O.
    @ttttttOPP
    H.......O.";

const SPARK: Grid = "
    ....D....
    .C..D..C.
    ...CDC...
    ..CDHDC..
    DDDH@HDDD
    ..CDHDC..
    ...CDC...
    .C..D..C.
    ....D....";

impl Arm {
    /// Where the hand is from the shoulder, for an arm of ordinary length, and the tilt of what it
    /// holds. The `rear` arm carries things behind the body, where they hide nothing.
    pub fn grip(self, pose: Pose, rear: bool) -> (Point, i32) {
        let [carry, wind_up, strike, recover] = match self.0 {
            Motion::Hang => [(1, 2, 0), (2, 1, 0), (-2, 1, 0), (-1, 2, 0)],
            Motion::Guard => [(0, 2, 0), (1, 1, 0), (-1, 2, 0), (0, 2, 0)],
            Motion::Chop => [(3, 1, 0), (1, -5, -27), (3, 1, 90), (2, 2, 117)],
            Motion::Slash => [(2, 1, 117), (0, 1, 135), (4, 0, 63), (4, -1, 0)],
            Motion::Thrust => [(3, 2, 0), (-2, 1, 90), (4, 1, 90), (2, 1, 63)],
            Motion::Couch => [(2, 5, 90), (0, 4, 90), (5, 4, 90), (3, 4, 90)],
            Motion::Cast => [(3, 1, 0), (3, -3, 0), (4, -1, 27), (3, 0, 0)],
            Motion::Shoot => [(4, 0, 0), (5, -1, 0), (5, -1, 0), (4, 0, 0)],
            Motion::Throw => [(3, 0, 0), (-1, -6, 63), (4, 1, 90), (2, 3, 0)],
        };
        let side = if rear && !matches!(self.0, Motion::Couch | Motion::Guard) { -1 } else { 1 };
        let (x, y, tilt) = match pose {
            Pose::WindUp => wind_up,
            Pose::Strike => strike,
            Pose::Recover => recover,
            Pose::Lying => (0, 3, 0),
            Pose::Hit | Pose::Falling if self.0 == Motion::Guard => (1, 1, 0),
            Pose::Hit | Pose::Falling => (side * 3, -1, side * 27),
            _ => {
                let sway = if self.0 == Motion::Hang { pose.swing() } else { pose.swing().max(0) };
                (side * (carry.0 + sway), carry.1, side * carry.2)
            }
        };
        ((x, y), tilt)
    }

    /// The thing held, with the hand at the origin.
    pub fn held(self, dress: &Dress, pose: Pose, tilt: i32, rear: bool) -> Part {
        let thing = dress.draw(self.1);
        match (self.0, pose) {
            (_, Pose::Lying) | (Motion::Throw, Pose::Strike | Pose::Recover) => Part::empty(),
            (Motion::Guard | Motion::Hang, _) => thing,
            (Motion::Shoot, _) => strung(thing, dress, pose == Pose::WindUp),
            (Motion::Chop | Motion::Slash, Pose::Walk(_) | Pose::Idle) if rear => {
                thing.mirrored().turned(tilt)
            }
            (Motion::Chop | Motion::Slash, Pose::Strike) => {
                let trail = trail(1 - thing.top);
                let trail = if self.0 == Motion::Chop { trail } else { trail.upside_down() };
                trail.with(&thing.turned(tilt))
            }
            (Motion::Cast, Pose::Strike) => {
                let thing = thing.turned(tilt);
                let tip = (thing.right() - 2, thing.top + 2);
                thing.with(&dress.draw(SPARK).tinted(|it| faded(it, 240)).at(tip))
            }
            _ => thing.turned(tilt),
        }
    }
}

/// The string is not quite solid, which keeps it from being outlined.
fn strung(bow: Part, dress: &Dress, drawn: bool) -> Part {
    let nock = (bow.left - if drawn { 3 } else { 0 }, 0);
    let half = |y| Part::line((bow.left, y), nock, faded(BONE[3], 220));
    let strung = half(bow.top).with(&half(bow.bottom() - 1)).with(&bow);
    if drawn { strung.with(&dress.draw(ARROW).at(nock)) } else { strung }
}

/// The crescent that a blade of this `length` leaves in the air on its way down.
fn trail(length: i32) -> Part {
    Part::from_fn((-1, -length - 2), (length + 2, 0), |x, y| {
        let outer = x * x + y * y <= (length + 1).pow(2);
        let inner = (x + 3).pow(2) + (y + 1).pow(2) <= (length + 1).pow(2);
        if outer && !inner { faded(WHITE, 215) } else { CLEAR }
    })
}
