//! The pilot's view: the water, the cabin and the instruments, as one picture that follows a dive.

mod mood;

use std::sync::LazyLock;

use egui::{Color32, Mesh, Rect};
use glam::{Quat, Vec3, vec3};
pub use mood::pulse;
use quintette_shell::Cx;
use quintette_shell::fx::ease;
use vigilant_rules::site::{Spot, Task};
use vigilant_rules::vehicle::wrapped;
use vigilant_rules::vitals::{Ending, Gauge, Happened, Level};
use vigilant_rules::{Event, Mark, Seen};

use crate::cabin::{Cabin, layout};
use crate::camera::Camera;
use crate::controls::Neck;
use crate::instruments::{self, Board, Ink, Panel, Reading};
use crate::outside::{Arm, Drift, Outside};
use crate::render::{self, Quality, Scene};
use crate::scope::Scope;

static CABIN: LazyLock<Cabin> = LazyLock::new(Cabin::new);

/// The end of a dive plays for this long before its result.
pub const ENDING_SECONDS: f32 = 3.0;
const DOOR_SECONDS: f32 = 1.35;

pub struct Cockpit {
    pub neck: Neck,
    pub enlarged: bool,
    pub scope: Scope,
    /// Of the last frame.
    pub camera: Camera,
    pub marks: Vec<Mark>,
    pub readings: Vec<Reading>,
    /// Seconds since the dive ended.
    pub after: f32,
    mood: mood::Mood,
    arm: Arm,
    drift: Drift,
    /// The hull before the last tick, and between the two.
    before: (Vec3, f32),
    pose: (Vec3, f32),
    /// The wreck whose locker was last cut open, and how many seconds ago.
    opening: Option<(u8, f32)>,
    time: f32,
}

impl Cockpit {
    pub fn new(seen: &Seen<'_>) -> Self {
        LazyLock::force(&CABIN);
        let pose = (seen.vehicle.position, seen.vehicle.heading);
        let mut drift = Drift::new();
        if seen.ticks == 0 {
            drift.bubbles(pose.0 + seen.vehicle.rotation() * vec3(0.0, -1.6, 3.4), 1.5, 120.0);
        }
        Self {
            neck: Neck::default(),
            enlarged: false,
            scope: Scope::default(),
            camera: Camera::aboard(
                Rect::from_min_size(egui::Pos2::ZERO, layout::DESIGN),
                pose.0,
                Quat::IDENTITY,
                egui::Vec2::ZERO,
            ),
            marks: Vec::new(),
            readings: Vec::new(),
            after: 0.0,
            mood: mood::Mood::default(),
            arm: Arm::new(),
            drift,
            before: pose,
            pose,
            opening: None,
            time: 0.0,
        }
    }

    pub fn before_tick(&mut self, seen: &Seen<'_>) {
        self.before = (seen.vehicle.position, seen.vehicle.heading);
    }

    pub fn react(&mut self, event: &Event) {
        let ahead = self.camera.to_world(vec3(0.0, -1.0, 3.5));
        match *event {
            Event::Struck(speed) => {
                self.mood.jolt = self.mood.jolt.max((speed / 1.8).min(1.0));
                self.drift.silt(ahead, 6.0 * speed);
            }
            Event::Done(Task::Cut { wreck }) => self.opening = Some((wreck, 0.0)),
            Event::Vitals(Happened::Ended(ending)) if ending != Ending::Oxygen => {
                self.mood.jolt = if ending == Ending::Returned { 0.4 } else { 1.0 };
                self.drift.bubbles(ahead, 1.6, 160.0);
            }
            _ => {}
        }
    }

    /// `blend` is how far the frame stands between two ticks; `dt` is 0 under a pause.
    pub fn advance(&mut self, cx: &Cx, seen: &Seen<'_>, blend: f32, dt: f32) {
        let (vehicle, vitals, job) = (seen.vehicle, seen.vitals(), seen.job());
        let (from, heading) = self.before;
        self.pose = (
            from.lerp(vehicle.position, blend),
            heading + wrapped(vehicle.heading - heading) * blend,
        );
        self.time += dt;
        self.after += if vitals.ending.is_some() { dt } else { 0.0 };
        self.opening.iter_mut().for_each(|(_, age)| *age += dt);
        self.marks = seen.marks();
        self.mood.advance(&vitals, dt);
        self.scope.advance(cx, seen, &self.marks);
        self.arm.advance(job, dt);

        let efforts = vehicle.efforts;
        let wash = efforts.vertical.abs().max(efforts.thrust.abs() * 0.5);
        if let Some(altitude) = seen.altitude().filter(|it| *it < 2.5) {
            let under = vec3(0.0, -altitude - seen.rules.piloting.radius, 4.5);
            self.drift.silt(self.camera.to_world(under), wash * (2.5 - altitude) * 7.0 * dt);
        }
        self.drift.bubbles(
            self.camera.to_world(vec3(0.0, -1.5, 3.0)),
            0.9,
            (-efforts.vertical).max(0.0) * 9.0 * dt,
        );
        if let Some(arc) = self.arm.arc() {
            self.drift.sparks(arc, (vehicle.position - arc).normalize_or_zero(), 70.0 * dt);
            self.drift.bubbles(arc, 0.1, 22.0 * dt);
        }
        self.drift.advance(dt);
    }

    pub fn is_cutting(&self) -> bool {
        self.arm.arc().is_some()
    }

    fn place_camera(&mut self, cx: &Cx, seen: &Seen<'_>) {
        let (vehicle, time, (mut position, heading)) = (seen.vehicle, self.time, self.pose);
        let swell = (1.0 - (vehicle.depth() - 2.0) / 8.0).clamp(0.12, 1.0);
        let shake = self.mood.jolt * self.mood.jolt * 0.03;
        let roll = -0.05 * vehicle.turning
            + 0.016 * swell * (time * 0.9).sin()
            + shake * (time * 31.0).sin();
        let pitch = -0.016 * vehicle.velocity.y + 0.01 * swell * (time * 1.2).sin();
        let sway = Quat::from_rotation_x(pitch * cx.gui.motion())
            * Quat::from_rotation_z(roll * cx.gui.motion());
        let rise = match seen.vitals().ending {
            Some(Ending::Returned) => 0.25,
            Some(Ending::Ejected) => 2.5,
            _ => 0.0,
        };
        position.y = (position.y + rise * self.after * self.after * cx.gui.motion()).min(-0.4);
        let jolted = egui::vec2((time * 37.0).sin(), (time * 43.0).sin()) * shake * cx.gui.motion();
        let look = self.neck.degrees * 1f32.to_radians() + jolted;
        self.camera =
            Camera::aboard(cx.gui.screen(), position, Quat::from_rotation_y(heading) * sway, look);
    }

    /// The lockers, and the items in them, on the seabed and in the claw.
    fn salvage(&self, scene: &mut Scene, seen: &Seen<'_>, outside: &Outside) {
        let (sea, camera, job) = (seen.scenery(), self.camera, seen.job());
        for door in sea.site().spots.iter().filter(|spot| camera.sees(spot.at, 3.0)) {
            let Task::Cut { wreck } = door.task else { continue };
            let age = self.opening.filter(|it| it.0 == wreck).map_or(DOOR_SECONDS, |it| it.1);
            let opened = seen.progress.opened.contains(&*sea.mission.wrecks[usize::from(wreck)].id);
            let cut =
                self.marks.iter().find(|it| it.spot.task == door.task).map_or(0.0, |it| it.done);
            let open = f32::from(opened) * ease::smooth(age / DOOR_SECONDS).max(0.001);
            outside.lockers.draw(
                scene,
                door,
                [cut, if self.is_cutting() { 1.0 } else { 0.03 }, open],
            );
        }
        for (item, spot) in seen.scenery_items().filter(|(_, spot)| camera.sees(spot.at, 6.0)) {
            let held =
                job.is_some_and(|job| job.mark.spot.task == spot.task) && self.arm.is_carrying();
            let at = if held { self.arm.tip(scene) } else { spot.at };
            outside.thing(scene, &sea.mission.items[usize::from(item)].model, &Spot { at, ..spot });
        }
    }

    fn panel<'a>(&self, cx: &'a Cx, seen: &'a Seen<'a>) -> Panel<'a> {
        let (vitals, (position, heading)) = (seen.vitals(), self.pose);
        let (pulse, tremble) =
            (pulse(&cx.gui, vitals.severity()), self.mood.jolt * cx.gui.motion());
        Panel { cx, seen, vitals, wrecks: seen.wrecks(), position, heading, pulse, tremble }
    }

    pub fn draw(&mut self, cx: &Cx, seen: &Seen<'_>, outside: &mut Outside, quality: Quality) {
        self.place_camera(cx, seen);
        let (gui, panel) = (&cx.gui, self.panel(cx, seen));
        let flicker =
            0.8 + 0.2 * gui.motion() * (self.time * 53.0).sin() * (self.time * 17.0).sin();
        let lighting =
            self.mood.lighting(gui, &panel.vitals, flicker * f32::from(self.is_cutting()));
        let lamps = [self.mood.headlamps(gui), seen.rules.work.lamp_range];
        let mut scene = Scene::new(self.camera, quality, self.time, lamps);
        self.drift.draw(&mut scene);
        self.arm.draw(&mut scene, flicker);
        self.salvage(&mut scene, seen, outside);
        outside.draw(&mut scene, seen.scenery(), seen.ship);
        CABIN.draw(&mut scene, lighting, seen.vehicle.efforts, panel.vitals.ejection);
        render::paint(gui.painter(), scene);

        let mut board = Board::new(gui.painter(), self.camera);
        instruments::draw(&mut board, &panel, lighting.on_dials());
        let monitor = instruments::rect_of(layout::SONAR);
        board.face(layout::SONAR, |ink| self.scope.draw(ink, &panel, &self.marks, monitor, false));
        self.readings = board.readings;
        if self.enlarged && panel.vitals.ending.is_none() {
            self.draw_enlarged(&panel);
        }
        self.veil(&panel);
    }

    /// Over the porthole, so that the dials stay in view.
    fn draw_enlarged(&mut self, panel: &Panel<'_>) {
        let (gui, scale) = (&panel.cx.gui, self.camera.focal / layout::FOCAL);
        let ink =
            Ink::new(gui.painter(), self.camera.centre + egui::vec2(0.0, -8.0 * scale), scale);
        let rect = Rect::from_center_size(egui::Pos2::ZERO, egui::vec2(500.0, 480.0));
        let shown = Rect::from_min_max(ink.pen.to_screen(rect.min), ink.pen.to_screen(rect.max));
        let rim = egui::Stroke::new(4.0 * scale, Color32::from_gray(84));
        gui.painter().rect(shown, 3.0, crate::look::SCREEN, rim, egui::StrokeKind::Outside);
        self.scope.draw(&ink, panel, &self.marks, rect, true);
        self.readings.extend(ink.into_readings());
    }

    /// Sight narrows as the air runs out, and goes when the dive ends.
    fn veil(&self, panel: &Panel<'_>) {
        let (gui, vitals) = (&panel.cx.gui, &panel.vitals);
        if vitals.alert(Gauge::Oxygen) >= Level::Critical {
            let dark =
                (1.0 - vitals.oxygen_seconds / 60.0).clamp(0.0, 1.0) * (0.7 + 0.2 * panel.pulse);
            let (mut mesh, reach) = (Mesh::default(), gui.screen().size().length());
            for way in
                (0..=32).map(|nth| egui::Vec2::angled(nth as f32 * std::f32::consts::TAU / 32.0))
            {
                for (share, dark) in [(0.12, 0.0), (0.45, dark), (1.0, dark)] {
                    mesh.colored_vertex(
                        self.camera.centre + way * reach * share,
                        Color32::BLACK.gamma_multiply(dark),
                    );
                }
            }
            for first in (0..96).filter(|it| it % 3 < 2) {
                mesh.indices.extend([0, 1, 3, 1, 4, 3].map(|step| first + step));
            }
            gui.painter().add(mesh);
        }
        let dark = match vitals.ending {
            Some(Ending::Collision | Ending::Pressure) => self.after / 0.3,
            Some(_) => (self.after - 0.6) / (ENDING_SECONDS - 0.8),
            None => return,
        };
        gui.painter().rect_filled(
            gui.screen(),
            0.0,
            gui.theme().backdrop.gamma_multiply(ease::smooth(dark)),
        );
    }
}
