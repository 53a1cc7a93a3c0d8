//! The twelve frames that every unit has, and the finish that they all get.

use super::part::Part;
use crate::art::canvas::{Colour, Sprite, faded, mix, rgb};
use crate::art::palette::{INK, STONE, WHITE};

/// Purer than the arcane ramp, which turns grey when grass shows through it.
const SHIMMER: Colour = rgb(0xc45cff);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pose {
    /// One of four beats. Even ones are strides, and on odd ones the legs pass each other.
    Walk(usize),
    WindUp,
    Strike,
    Recover,
    Hit,
    Falling,
    Lying,
    Idle,
}

impl Pose {
    /// How far the weight is thrown forward.
    pub fn lunge(self) -> i32 {
        match self {
            Self::WindUp | Self::Hit => -1,
            Self::Strike => 2,
            Self::Recover => 1,
            _ => 0,
        }
    }

    /// How far ahead the near foot is, in strides.
    pub fn swing(self) -> i32 {
        match self {
            Self::Walk(0) => 1,
            Self::Walk(2) => -1,
            _ => 0,
        }
    }

    pub fn beat(self) -> usize {
        if let Self::Walk(beat) = self { beat } else { 0 }
    }
}

/// Outlines what `draw` gives for each pose. A `warded` unit shimmers for as long as it stands.
pub fn animate(id: &str, warded: bool, draw: impl Fn(Pose) -> Part) -> Sprite {
    let inked = |pose| draw(pose).trimmed().outlined(INK);
    let standing = |pose: Pose| {
        let shimmer = faded(SHIMMER, [190, 225, 190, 155][pose.beat()]);
        if warded { inked(pose).outlined(shimmer) } else { inked(pose) }
    };
    let mut parts: Vec<Part> = (0..4).map(Pose::Walk).map(standing).collect();
    parts.extend([Pose::WindUp, Pose::Strike, Pose::Recover].map(standing));
    let flash = draw(Pose::Hit).tinted(|it| mix(it, WHITE, 0.4).map(|it| it.saturating_add(1)));
    let lying = inked(Pose::Lying);
    let remains = lying.slumped(4).tinted(|it| faded(mix(it, STONE[0], 0.4), 140));
    parts.extend([flash.outlined(INK), inked(Pose::Falling), lying, remains, standing(Pose::Idle)]);

    let (from, to) = parts.iter().fold(((0, 0), (1, 1)), |(from, to), it| {
        ((it.left.min(from.0), it.top.min(from.1)), (it.right().max(to.0), it.bottom().max(to.1)))
    });
    let frames = parts.iter().map(|it| Part::from_fn(from, to, |x, y| it.get(x, y)).canvas);
    Sprite::new(format!("unit-{id}"), (-from.0, -from.1), frames.collect())
}
