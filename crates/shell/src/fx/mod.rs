//! Motion that every game shares. Each effect honours reduced motion by itself.

pub mod ease;
mod particles;
mod shake;
mod transition;

pub use ease::Tween;
pub use particles::{Burst, Particles, Speck};
pub use shake::Shake;
pub use transition::Transition;
