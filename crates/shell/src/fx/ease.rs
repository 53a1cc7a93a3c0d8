//! Easing curves, from 0 to 1 over 0 to 1, and values that follow them.

pub fn smooth(t: f32) -> f32 {
    let t = t.clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

/// Starts fast and settles.
pub fn out(t: f32) -> f32 {
    1.0 - (1.0 - t.clamp(0.0, 1.0)).powi(3)
}

/// Goes a little too far and comes back.
pub fn overshoot(t: f32) -> f32 {
    let t = t.clamp(0.0, 1.0) - 1.0;
    1.0 + t * t * (2.7 * t + 1.7)
}

/// Rises over the first `edge` seconds of something that lasts `length`, and falls over the last.
pub fn in_and_out(age: f32, length: f32, edge: f32) -> f32 {
    smooth(age / edge) * smooth((length - age) / edge)
}

/// A value on its way to a target.
#[derive(Clone, Debug)]
pub struct Tween {
    from: f32,
    to: f32,
    age: f32,
    seconds: f32,
    curve: fn(f32) -> f32,
}

impl Tween {
    /// At rest on `value`.
    pub fn new(value: f32, seconds: f32, curve: fn(f32) -> f32) -> Self {
        Self { from: value, to: value, age: seconds, seconds, curve }
    }

    /// Sets off from wherever it is now.
    pub fn aim(&mut self, target: f32) {
        if target != self.to {
            (self.from, self.to, self.age) = (self.value(), target, 0.0);
        }
    }

    /// Jumps to `value` and rests there.
    pub fn set(&mut self, value: f32) {
        (self.from, self.to) = (value, value);
    }

    /// Jumps to `value` and returns to its target.
    pub fn kick(&mut self, value: f32) {
        (self.from, self.age) = (value, 0.0);
    }

    pub fn advance(&mut self, dt: f32) {
        self.age = (self.age + dt).min(self.seconds);
    }

    pub fn value(&self) -> f32 {
        egui::lerp(self.from..=self.to, (self.curve)(self.age / self.seconds))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tween_turns_without_a_jump_and_ends_on_its_target() {
        for curve in [smooth, out, overshoot] {
            let mut tween = Tween::new(0.0, 1.0, curve);
            tween.aim(10.0);
            tween.advance(0.3);
            let midway = tween.value();
            tween.aim(-5.0);
            assert!(midway > 0.0 && (tween.value() - midway).abs() < 1e-4);
            tween.advance(7.0);
            assert_eq!(tween.value(), -5.0);
        }
    }
}
