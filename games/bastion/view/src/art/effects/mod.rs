//! Flashes, clouds and marks: what happens to a unit or to the ground.

mod bursts;
mod conditions;
mod patches;
mod shapes;

use crate::art::canvas::{Canvas, Sprite};

pub fn sprites() -> Vec<Sprite> {
    [bursts::sprites(), conditions::sprites(), patches::sprites()].into_iter().flatten().collect()
}

/// An effect of `count` frames, anchored at its centre.
fn effect(name: &str, count: i32, frame: impl Fn(i32) -> Canvas) -> Sprite {
    let frames = Vec::from_iter((0..count).map(frame));
    Sprite::new(format!("fx-{name}"), (frames[0].width / 2, frames[0].height / 2), frames)
}
