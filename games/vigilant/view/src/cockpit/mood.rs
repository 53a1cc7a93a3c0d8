//! How the light in the cabin follows the dive.

use glam::{Vec3, vec3};
use quintette_shell::gui::Gui;
use vigilant_rules::vitals::{Level, Snapshot};

use crate::cabin::Lighting;

#[derive(Default)]
pub struct Mood {
    /// What is left of the last impact, from 1 down to 0.
    pub jolt: f32,
    /// How far the white lamps have dimmed, and the headlamps.
    dimmed: f32,
    unlit: f32,
    alarm: Vec3,
}

/// From 0 to 1 and back, at most once a second, and steady with reduced motion.
pub fn pulse(gui: &Gui, level: Level) -> f32 {
    let rate = if level >= Level::Critical { 6.0 } else { 3.2 };
    0.6 + 0.4 * (gui.time() * rate).sin() * gui.motion() * f32::from(level >= Level::Return)
}

impl Mood {
    pub fn advance(&mut self, vitals: &Snapshot, dt: f32) {
        let flat = vitals.battery.left == 0.0;
        let (dimmed, alarm) = match vitals.severity() {
            Level::Normal => (0.0, Vec3::ZERO),
            Level::Attention => (0.1, vec3(0.22, 0.12, 0.01)),
            Level::Return => (0.55, vec3(0.8, 0.27, 0.02)),
            Level::Critical | Level::Failure => {
                (if flat { 1.0 } else { 0.9 }, vec3(1.0, 0.035, 0.02))
            }
        };
        let share = (4.0 * dt).min(1.0);
        self.dimmed += (dimmed - self.dimmed) * share;
        self.unlit += (f32::from(flat) - self.unlit) * share;
        self.alarm = self.alarm.lerp(alarm, share);
        self.jolt = (self.jolt - 1.3 * dt).max(0.0);
    }

    /// An impact makes every lamp stutter.
    fn stutter(&self, gui: &Gui) -> f32 {
        1.0 - 0.55 * self.jolt * gui.motion() * (0.5 + 0.5 * (gui.time() * 17.0).sin())
    }

    pub fn headlamps(&self, gui: &Gui) -> f32 {
        (1.0 - self.unlit) * self.stutter(gui)
    }

    /// `arc` is the brightness of the cutter.
    pub fn lighting(&self, gui: &Gui, vitals: &Snapshot, arc: f32) -> Lighting {
        let daylight = (-vitals.depth.now / 26.0).exp();
        Lighting {
            lamps: (1.0 - self.dimmed) * self.stutter(gui),
            alarm: self.alarm * pulse(gui, vitals.severity()),
            porthole: vec3(0.12, 0.7, 0.95) * (daylight + 0.08) + vec3(0.6, 0.8, 1.2) * arc,
        }
    }
}
