//! Keeps a result on screen until the player has stopped pressing and can have seen it.

const LEAST_SECONDS: f32 = 0.9;
const QUIET_SECONDS: f32 = 0.45;

#[derive(Clone, Debug, Default)]
pub struct Gate {
    age: f32,
    quiet: f32,
    open: bool,
}

impl Gate {
    /// Returns whether this frame's fresh press, if any, goes through.
    pub fn pass(&mut self, pressed: bool, dt: f32) -> bool {
        if self.open {
            return pressed;
        }
        self.age += dt;
        self.quiet = if pressed { 0.0 } else { self.quiet + dt };
        self.open = self.age >= LEAST_SECONDS && self.quiet >= QUIET_SECONDS;
        false
    }

    /// The prompt to go on should show only from now.
    pub fn is_open(&self) -> bool {
        self.open
    }
}
