//! All that is drawn, in light on a dark ground.

pub mod avatar;
pub mod gem;
pub mod hands;
pub mod neon;
pub mod sparks;
pub mod stage;
