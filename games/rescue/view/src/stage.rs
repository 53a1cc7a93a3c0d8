//! The city in motion: everyone drawn between the last two ticks, and the effects among them.

use std::f32::consts::PI;

use egui::{Align2, Color32, Pos2, Vec2, vec2};
use quintette_shell::art::{Pen, rgb, rgba};
use quintette_shell::fx::{Burst, Particles, Shake, Speck, Tween, ease};
use quintette_shell::gui::Text;
use quintette_shell::{Cx, Msg};
use rescue_rules::content::{Kind, Scenery};
use rescue_rules::{Seen, Target, to_pixels};

use crate::art::people::{self, Pose};
use crate::art::{Backdrop, area, cars, danger, home, palette, place, roads, weather};
use crate::camera::{Camera, Shot};
use crate::{controls, sounds, words};

/// The pixels that PAPA covers from one footfall to the next.
const STRIDE: f32 = 52.0;
const AWARD_SECONDS: f32 = 1.3;

static SPARKS: Burst = Burst {
    speck: Speck::Confetti,
    count: 34,
    colours: palette::FESTIVE,
    size: [3.5, 6.0],
    speed: [120.0, 420.0],
    seconds: [0.6, 1.1],
    gravity: 260.0,
    drag: 3.2,
};
static WAVE: Burst = Burst {
    speck: Speck::Ring,
    count: 3,
    colours: &[palette::YELLOW, Color32::WHITE],
    size: [60.0, 125.0],
    speed: [0.0, 0.0],
    seconds: [0.45, 0.7],
    gravity: 0.0,
    drag: 0.0,
};
static DUST: Burst = Burst {
    speck: Speck::Dot,
    count: 3,
    colours: &[rgba(0xe8dcc0, 90)],
    size: [3.0, 6.0],
    speed: [10.0, 40.0],
    seconds: [0.25, 0.45],
    gravity: -40.0,
    drag: 3.0,
};
static RIPPLE: Burst =
    Burst { count: 1, colours: &[rgba(0xdff6ff, 170)], size: [22.0, 28.0], ..WAVE };
static SPLASH: Burst = Burst {
    count: 5,
    colours: &[rgb(0xc4ecff)],
    size: [2.0, 3.5],
    speed: [40.0, 110.0],
    gravity: 260.0,
    ..DUST
};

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

enum Figure {
    Papa,
    Family,
    Victim(usize),
    PasserBy(usize),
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
        self.stride.aim(f32::from(self.before.papa != latest.papa));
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
        if seen.layout.scenery == Scenery::Flood {
            self.particles.burst(&RIPPLE, feet);
            self.particles.burst(&SPLASH, feet);
            cx.audio.play_with(&sounds::WADE, 1.0, rate);
        } else {
            self.particles.burst(&DUST, feet);
            cx.audio.play_with(&sounds::STEP, 1.0, rate);
        }
    }

    pub fn draw(&mut self, cx: &mut Cx, seen: &Seen<'_>, backdrop: &mut Backdrop) {
        let (gui, city, scenery) = (&cx.gui, seen.city, seen.layout.scenery);
        let world = place(city.roads.world).to_vec2();
        self.camera = Camera::new(gui, world, self.shot, self.now.papa, self.shake.offset(gui));
        backdrop.picture(seen, gui.colour_blind()).draw(
            gui.painter(),
            self.camera.origin,
            self.camera.scale,
        );

        let (pen, visible) = (self.camera.pen(gui), self.camera.visible(gui.screen()));
        let idle = self.time * gui.motion();
        weather::on_the_ground(&pen, seen, visible, idle);
        for zone in seen.layout.obstacles.iter().filter(|it| it.kind == Kind::Danger) {
            if area(zone.rect).expand(30.0).intersects(visible) {
                danger::circles(&pen, area(zone.rect), scenery, idle);
            }
        }
        self.rings(cx, &pen, seen);
        for (car, at) in
            seen.cars.iter().zip(&self.now.cars).filter(|(_, at)| pen.sees(**at, 110.0))
        {
            let pen = pen.at(*at).turned(roads::heading(&city.roads, car.lane, car.at));
            let wake = (scenery == Scenery::Flood).then_some(car.speed as f32 / 150.0);
            cars::draw(&pen, place(city.traffic.car).to_vec2(), car.look, car.braking, wake);
        }
        roads::lights(&pen, seen, gui.signals());
        self.figures(cx, &pen, seen);
        self.particles.draw(&pen, gui.reduced_motion());
        if !gui.reduced_motion() {
            weather::in_the_air(&pen, scenery, visible, idle);
        }
        for (at, points, age) in &self.awards {
            let rise = vec2(0.0, -34.0 - 40.0 * gui.motion() * ease::out(age / AWARD_SECONDS));
            let colour =
                palette::YELLOW.gamma_multiply(ease::in_and_out(*age, AWARD_SECONDS, 0.15));
            let words = cx.text.with(Msg("rescue-points"), [("points", (*points).into())]);
            gui.caption(
                pen.to_screen(*at + rise),
                Text::new(&words, 26.0).heavy().shadowed().colour(colour),
            );
        }
    }

    /// The call of the home once it is the goal, and the ring that says that AIDER will work.
    fn rings(&self, cx: &Cx, pen: &Pen<'_>, seen: &Seen<'_>) {
        let (good, idle) = (cx.gui.signals().good, self.time * cx.gui.motion());
        if seen.everyone_rescued {
            people::halo(
                &pen.at(place(seen.city.home.at)),
                to_pixels(seen.city.home.radius),
                good,
                idle,
            );
        }
        let Some((at, radius)) = target(seen) else { return };
        let pen = pen.at(at).scaled(if cx.gui.reduced_motion() {
            1.0
        } else {
            self.ring.value().max(0.1)
        });
        pen.circle(Pos2::ZERO, radius, good.gamma_multiply(0.2));
        pen.ring(Pos2::ZERO, radius, 8.0, palette::INK.gamma_multiply(0.5));
        pen.ring(Pos2::ZERO, radius, 4.5, good);
        for quarter in 0..4 {
            let from = idle * 1.6 + quarter as f32 * PI / 2.0;
            pen.arc(Pos2::ZERO, radius + 9.0, [from, 0.8], 3.5, Color32::WHITE);
        }
    }

    fn figures(&self, cx: &Cx, pen: &Pen<'_>, seen: &Seen<'_>) {
        let waiting =
            seen.layout.victims.iter().enumerate().filter(|(index, _)| !seen.rescued[*index]);
        let mut figures =
            vec![(place(seen.city.home.at), Figure::Family), (self.now.papa, Figure::Papa)];
        figures.extend(waiting.map(|(index, victim)| (place(victim.at), Figure::Victim(index))));
        figures.extend(
            self.now
                .passers_by
                .iter()
                .enumerate()
                .map(|(index, at)| (*at, Figure::PasserBy(index))),
        );
        figures.retain(|(at, _)| pen.sees(*at, 100.0));
        figures.sort_by(|a, b| a.0.y.total_cmp(&b.0.y));

        let (idle, wading) = (self.time * cx.gui.motion(), seen.layout.scenery == Scenery::Flood);
        for (at, figure) in figures {
            let pen = pen.at(at);
            let name = |name: &str, below: f32, size: f32, colour: Color32| {
                let text = Text::new(name, size).heavy().shadowed().colour(colour);
                cx.gui.caption(
                    pen.to_screen((0.0, below)) + vec2(0.0, size * 0.55 * cx.gui.text_scale()),
                    text,
                );
            };
            match figure {
                Figure::Papa => {
                    let cheer = f32::from(
                        self.cheering > 0.0 || (seen.next.is_some() && seen.ticks_left > 0),
                    );
                    let (phase, stride) = (self.walked / STRIDE * PI, self.stride.value());
                    let pose = Pose {
                        facing: self.facing,
                        phase,
                        stride,
                        cheer,
                        afraid: false,
                        time: idle,
                        wading,
                    };
                    people::draw(&pen, &people::PAPA, &pose);
                    name(&cx.text.get(Msg("rescue-papa")), 21.0, 13.0, Color32::WHITE);
                }
                Figure::Family => {
                    home::family(&pen, seen.everyone_rescued, idle);
                    // A sign that belongs to the lawn, and keeps to its size.
                    let sign = cx.text.get(Msg("rescue-family"));
                    let sign = Text::new(&sign, 17.0 * pen.scale()).fixed().heavy().shadowed();
                    cx.gui.caption(pen.to_screen((0.0, 27.0)), sign);
                }
                Figure::Victim(index) => {
                    people::victim(&pen, index, seen.layout.victims[index].hair, idle, wading);
                    name(
                        &words::person(&cx.text, &seen.layout.victims[index].name),
                        25.0,
                        13.0,
                        palette::YELLOW,
                    );
                }
                Figure::PasserBy(index) => {
                    let facing = place(seen.passers_by[index].step).to_vec2().normalized();
                    let phase = at.to_vec2().dot(facing) * 0.17;
                    let pose = Pose { facing, phase, stride: 0.6, wading, ..Pose::STILL };
                    people::draw(&pen.scaled(0.8), &people::passer_by(index), &pose);
                    name(
                        &words::person(&cx.text, &seen.city.passers_by.names[index]),
                        16.0,
                        11.0,
                        palette::MIST,
                    );
                }
            }
        }
    }

    /// Key prompts in the world: how to walk until PAPA has, and what to press beside a target.
    pub fn prompts(&self, cx: &Cx, seen: &Seen<'_>) {
        if let Some((at, radius)) = target(seen) {
            let above = self.camera.to_screen(at - vec2(0.0, radius + 14.0));
            controls::prompt(cx, above, Align2::CENTER_BOTTOM, &controls::help_prompt(cx));
        } else if seen.papa == seen.city.papa.start
            && let Some(keys) = controls::walk_prompt(cx)
        {
            let beside = self.camera.to_screen(self.now.papa + vec2(28.0, -8.0));
            controls::prompt(cx, beside, Align2::LEFT_CENTER, &keys);
        }
    }
}

/// The centre and radius of the ring round what AIDER would act on.
fn target(seen: &Seen<'_>) -> Option<(Pos2, f32)> {
    Some(match seen.in_reach? {
        Target::Victim(index) => (place(seen.layout.victims[index].at) - vec2(0.0, 4.0), 46.0),
        Target::Home => (place(seen.city.home.at), to_pixels(seen.city.home.radius) + 8.0),
    })
}
