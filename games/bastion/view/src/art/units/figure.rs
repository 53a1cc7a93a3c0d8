//! Anyone on two legs: a drawn head and trunk, with jointed limbs.

use super::arm::{Arm, BARE, Motion};
use super::dress::{BROWN_HAIR, Dress, Grid};
use super::part::{Part, Point};
use super::pose::{Pose, animate};
use crate::art::canvas::{Colour, Sprite, mix};
use crate::art::palette::{INK, WOOD};

#[derive(Clone, Copy)]
pub struct Build {
    pub leg: i32,
    /// The thickness of a limb.
    pub limb: i32,
    /// From the middle of the body to either hip.
    pub hip: i32,
    /// From the bottom of the trunk to the front shoulder.
    pub shoulder: Point,
    /// How far out things are held, in quarters of the ordinary distance.
    pub reach: i32,
}

pub const SMALL: Build = Build { leg: 2, limb: 1, hip: 1, shoulder: (2, -2), reach: 4 };
pub const SLIM: Build = Build { leg: 4, limb: 2, hip: 1, shoulder: (2, -2), reach: 5 };
pub const STURDY: Build = Build { leg: 3, limb: 2, hip: 2, shoulder: (3, -3), reach: 4 };
pub const SQUAT: Build = Build { leg: 2, shoulder: (4, -3), ..STURDY };
pub const GIANT: Build = Build { leg: 6, limb: 4, hip: 4, shoulder: (7, -10), reach: 7 };

#[derive(Clone, Copy)]
pub struct Figure {
    pub id: &'static str,
    pub dress: Dress,
    pub build: Build,
    /// The letters of the sleeves, the hands, the legs and the feet.
    pub limbs: &'static [u8; 4],
    pub front: Arm,
    pub rear: Arm,
    pub warded: bool,
    /// A cloak or a banner, which flutters behind. Its origin is put on the rear shoulder.
    pub cape: Grid,
    pub body: Grid,
}

pub const PLAIN: Figure = Figure {
    id: "",
    dress: Dress::folk(WOOD, BROWN_HAIR),
    build: STURDY,
    limbs: b"3csr",
    front: BARE,
    rear: BARE,
    warded: false,
    cape: "",
    body: "",
};

/// For the limbs on the side away from the viewer.
pub fn shaded(colour: Colour) -> Colour {
    let [red, green, blue, _] = mix(colour, INK, 0.25);
    [red, green, blue, colour[3]]
}

impl Figure {
    pub fn sprite(&self) -> Sprite {
        animate(self.id, self.warded, |pose| match pose {
            Pose::Falling => self.standing(pose).turned(-45).grounded(-3).at((0, -1)),
            Pose::Lying => self.fallen(),
            _ => self.standing(pose),
        })
    }

    /// On its back, beside what it fought with.
    pub fn fallen(&self) -> Part {
        let body = self.standing(Pose::Lying).turned(-90).slumped(6).grounded(-3);
        let weapon = if matches!(self.front.0, Motion::Guard | Motion::Hang) {
            self.rear
        } else {
            self.front
        };
        self.dress.draw(weapon.1).turned(90).grounded(body.right() + 1).with_edged(&body.at((0, 1)))
    }

    fn standing(&self, pose: Pose) -> Part {
        let dip = i32::from(pose.swing() != 0 || pose == Pose::Strike);
        // Legs too short to bend hop instead.
        let hop = i32::from(self.build.leg < 3 && matches!(pose, Pose::Walk(_)));
        let waist = (pose.lunge() / 2, dip - hop - self.build.leg - 1);
        let legs = self.leg(pose, waist, false).tinted(shaded).with(&self.leg(pose, waist, true));
        self.above(pose, &legs.at((-waist.0, -waist.1))).at(waist)
    }

    fn leg(&self, pose: Pose, waist: Point, near: bool) -> Part {
        let Build { leg, limb, hip, .. } = self.build;
        let (side, stride) = (if near { -1 } else { 1 }, (leg + 3) / 3);
        let (x, lift) = match pose {
            Pose::Walk(0) => (-side * (stride + 1) + side * hip / 2, 0),
            Pose::Walk(2) | Pose::Strike | Pose::Recover => (side * (hip + stride - 1), 0),
            Pose::Walk(beat) if (beat == 3) == near => (side * hip / 2, stride.max(2) - 1),
            Pose::Walk(_) => (side * hip / 2, 0),
            Pose::Hit | Pose::Falling if !near => (hip + stride, 1),
            _ => (side * hip, 0),
        };
        // On narrow hips, the two feet would otherwise run together.
        let x = x + i32::from(limb > hip && x > 0);
        let ankle = (x, -lift - (limb + 1) / 2);
        let shin = Part::limb((waist.0 + side * hip, waist.1), ankle, limb, self.shades(2));
        let [heel, toe] = self.shades(3);
        let from = (x - limb / 2, ankle.1);
        let foot =
            Part::from_fn(
                from,
                (from.0 + limb + 1, -lift),
                |x, _| {
                    if x == from.0 { heel } else { toe }
                },
            );
        shin.with(&foot)
    }

    fn shades(&self, limb: usize) -> [Colour; 2] {
        self.dress.shades(self.limbs[limb])
    }

    /// The trunk and the arms on top of `base`, with the waist at the origin.
    pub fn above(&self, pose: Pose, base: &Part) -> Part {
        let (x, y) = self.build.shoulder;
        let lean = pose.lunge().signum();
        let trunk = self.dress.draw(self.body).bent(|row| if row < y { lean } else { 0 });
        let gust = if pose == Pose::Strike { 2 } else { [1, 2, 1, 0][pose.beat()] };
        let cape = if pose == Pose::Lying { "" } else { self.cape };
        let cape = self.dress.draw(cape).bent(|row| -(row.abs() * gust / 5).min(gust));
        let body = cape.at((-x, y)).with(base).with(&trunk);
        let body = if matches!(self.front.0, Motion::Guard | Motion::Shoot) {
            self.armed(body, pose, false)
        } else {
            self.armed(Part::empty(), pose, false).with(&body)
        };
        self.armed(body, pose, true)
    }

    fn armed(&self, body: Part, pose: Pose, rear: bool) -> Part {
        let Build { limb, shoulder: (width, height), reach, .. } = self.build;
        let arm = if rear { self.rear } else { self.front };
        let ((x, y), tilt) = arm.grip(pose, rear);
        // A blow from the rear arm brings that shoulder round to the front.
        let crossing = matches!(pose, Pose::Strike | Pose::Recover)
            && !matches!(arm.0, Motion::Hang | Motion::Guard);
        let shoulder = match (rear, crossing) {
            (false, _) => (width, height),
            (true, false) if arm.0 == Motion::Hang && limb == 2 => (-width, height + 1),
            (true, false) => (-width, height),
            (true, true) => (width - 1, height + (limb - 1).max(1)),
        };
        let hand = (shoulder.0 + x * reach / 4, shoulder.1 + y * (limb + 2) / 4);
        let sleeve = Part::limb(shoulder, hand, limb, self.shades(0));
        let fist = Part::limb(hand, hand, limb.max(2) + limb / 4, self.shades(1));
        let held = arm.held(&self.dress, pose, tilt, rear).at(hand);
        match arm.0 {
            Motion::Guard => body.with(&sleeve).with(&fist).with_edged(&held),
            _ if limb > 2 => {
                // The joint covers the ink that would cut the arm off at the shoulder.
                let joint = Part::limb(shoulder, shoulder, limb + 1, self.shades(0)).at((0, -1));
                body.with_edged(&sleeve.with(&held).with(&fist)).with(&joint)
            }
            _ => body.with(&sleeve).with(&held).with(&fist),
        }
    }
}
