//! The water under the ship, behind the main menu and the result of a dive.

use glam::{Vec3, Vec3Swizzles, vec3};
use quintette_shell::Cx;
use vigilant_rules::Sea;

use crate::camera::Camera;
use crate::outside::{Drift, Outside};
use crate::render::{self, Quality, Scene};

pub struct Backdrop {
    drift: Drift,
}

impl Backdrop {
    pub fn new() -> Self {
        Self { drift: Drift::new() }
    }

    pub fn draw(&mut self, cx: &Cx, sea: &Sea, outside: &mut Outside, quality: Quality) {
        let (mooring, time) = (sea.mooring(), cx.gui.time() * cx.gui.motion());
        let sway = vec3((time * 0.07).sin() * 2.5, (time * 0.11).sin() * 0.6, 0.0);
        let [mut from, toward] = [vec3(-17.0, -7.0, -30.0) + sway, vec3(-7.0, -6.0, 0.0)]
            .map(|it| mooring.pose().transform_point(it));
        from.y = from.y.max(sea.site().terrain.height(from.xz()) + 2.0);
        let mut scene =
            Scene::new(Camera::adrift(cx.gui.screen(), from, toward), quality, time, [0.25, 30.0]);
        self.drift.bubbles(
            from.lerp(toward, 0.3) + Vec3::NEG_Y * 3.0,
            2.0,
            4.0 * cx.dt * cx.gui.motion(),
        );
        self.drift.advance(cx.dt);
        self.drift.draw(&mut scene);
        outside.draw(&mut scene, sea, mooring);
        render::paint(cx.gui.painter(), scene);
    }
}
