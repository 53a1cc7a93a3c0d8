//! The city in motion: everyone placed between the last two ticks, and the effects among them.

mod bursts;
mod draw;

use egui::{Pos2, Vec2, vec2};
use quintette_shell::Cx;
use quintette_shell::fx::{Particles, Shake, Tween, ease};
use rescue_rules::Seen;

use crate::art::{place, weather};
use crate::camera::{Camera, Shot};
use crate::sounds;
use bursts::{BUMP, DUST, RIPPLE, SPARKS, SPLASH, WAVE};

/// The pixels that PAPA covers from one footfall to the next.
const STRIDE: f32 = 52.0;
const AWARD_SECONDS: f32 = 1.3;

/// Where everything that moves stands.
#[derive(Clone, Default)]
struct Places {
    papa: Pos2,
    cars: Vec<Pos2>,
    passers_by: Vec<Pos2>,
}

impl Places {
    fn of(seen: &Seen<'_>) -> Self {
        Self {
            papa: place(seen.papa),
            cars: seen.cars.iter().map(|car| place(car.at)).collect(),
            passers_by: seen.passers_by.iter().map(|person| place(person.at)).collect(),
        }
    }

    fn toward(&self, next: &Self, blend: f32) -> Self {
        // A car that has wrapped round the world jumps there.
        let between = |(from, to): (&Pos2, &Pos2)| {
            if from.distance(*to) > 40.0 { *to } else { *from + (*to - *from) * blend }
        };
        Self {
            papa: between((&self.papa, &next.papa)),
            cars: self.cars.iter().zip(&next.cars).map(between).collect(),
            passers_by: self.passers_by.iter().zip(&next.passers_by).map(between).collect(),
        }
    }
}

pub struct Stage {
    pub shot: Shot,
    pub shake: Shake,
    before: Places,
    now: Places,
    camera: Camera,
    particles: Particles,
    /// Points that float up from where they were won, with their age.
    awards: Vec<(Pos2, u32, f32)>,
    /// Runs only while the game does.
    time: f32,
    walked: f32,
    facing: Vec2,
    stride: Tween,
    cheering: f32,
    ring: Tween,
    /// From 0, following PAPA, to 1, showing the whole city.
    pub overview: Tween,
    blocked: bool,
    horn_wait: f32,
}

impl Stage {
    pub fn new(seen: &Seen<'_>, shot: Shot) -> Self {
        Self {
            shot,
            shake: Shake::default(),
            before: Places::of(seen),
            now: Places::of(seen),
            camera: Camera::default(),
            particles: Particles::default(),
            awards: Vec::new(),
            time: 0.0,
            walked: 0.0,
            facing: Vec2::DOWN,
            stride: Tween::new(0.0, 0.12, ease::out),
            cheering: 0.0,
            ring: Tween::new(0.0, 0.22, ease::overshoot),
            overview: Tween::new(0.0, 0.55, ease::smooth),
            blocked: false,
            horn_wait: 0.0,
        }
    }

    pub fn camera(&self) -> Camera {
        self.camera
    }

    pub fn papa_on_screen(&self) -> Pos2 {
        self.camera.to_screen(self.now.papa)
    }

    pub fn before_tick(&mut self, seen: &Seen<'_>) {
        self.before = Places::of(seen);
    }

    /// A thud and a puff when PAPA runs into something.
    pub fn after_tick(&mut self, cx: &mut Cx, seen: &Seen<'_>) {
        let blocked = seen.heading.is_some() && self.before.papa == place(seen.papa);
        if blocked && !self.blocked {
            self.particles.burst(&BUMP, self.before.papa + self.facing * 18.0);
            cx.audio.play(&sounds::BUMP);
        }
        self.blocked = blocked;
    }

    pub fn rescue(&mut self, at: Pos2, points: u32) {
        self.particles.burst(&WAVE, at);
        self.particles.burst(&SPARKS, at);
        self.awards.push((at, points, 0.0));
        self.shake.start(3.5);
        self.cheering = 0.6;
    }

    pub fn horn(&mut self, cx: &mut Cx, at: Pos2) {
        if self.horn_wait <= 0.0 {
            self.horn_wait = 1.5;
            self.particles.burst(&DUST, at);
            cx.audio.play_with(&sounds::HORN, 1.0, 0.9 + (at.x + at.y).rem_euclid(5.0) * 0.05);
        }
    }

    pub fn advance(&mut self, cx: &mut Cx, seen: &Seen<'_>, blend: f32) {
        let (latest, dt) = (Places::of(seen), cx.dt);
        let now = self.before.toward(&latest, blend);
        let footfalls = (self.walked / STRIDE) as u32;
        self.walked += now.papa.distance(self.now.papa);
        self.now = now;
        if (self.walked / STRIDE) as u32 != footfalls {
            self.footfall(cx, seen, footfalls);
        }
        if let Some((x, y)) = seen.heading.map(|heading| heading.signs()) {
            self.facing +=
                (vec2(x as f32, y as f32).normalized() - self.facing) * (dt * 18.0).min(1.0);
        }
        let moving = self.before.papa != latest.papa;
        self.stride.aim(f32::from(moving));
        self.overview.advance(dt);
        self.ring.aim(f32::from(seen.in_reach.is_some()));
        self.stride.advance(dt);
        self.ring.advance(dt);
        self.shake.advance(dt);
        self.particles.advance(dt);
        self.awards.iter_mut().for_each(|(.., age)| *age += dt);
        self.awards.retain(|(.., age)| *age < AWARD_SECONDS);
        self.time += dt;
        self.cheering -= dt;
        self.horn_wait -= dt;
    }

    fn footfall(&mut self, cx: &mut Cx, seen: &Seen<'_>, count: u32) {
        let (feet, rate) =
            (self.now.papa + vec2(0.0, 13.0), if count.is_multiple_of(2) { 1.0 } else { 0.88 });
        if weather::wading(seen, self.now.papa) {
            self.particles.burst(&RIPPLE, feet);
            self.particles.burst(&SPLASH, feet);
            cx.audio.play_with(&sounds::WADE, 1.0, rate);
        } else {
            self.particles.burst(&DUST, feet);
            cx.audio.play_with(&sounds::STEP, 1.0, rate);
        }
    }
}
