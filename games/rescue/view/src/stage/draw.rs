//! Drawing the stage, from the ground up.

use std::f32::consts::PI;

use egui::{Align2, Color32, Pos2, vec2};
use quintette_shell::art::Pen;
use quintette_shell::fx::ease;
use quintette_shell::gui::Text;
use quintette_shell::input::{Role, Zone};
use quintette_shell::{Cx, Msg};
use rescue_rules::content::Kind;
use rescue_rules::{Seen, Target, to_pixels};

use super::{AWARD_SECONDS, STRIDE, Stage};
use crate::art::people::{self, Pose};
use crate::art::{Backdrop, area, cars, danger, home, palette, place, roads, weather};
use crate::camera::{Camera, Shot};
use crate::{controls, words};

/// From the one whose name matters most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Figure {
    Family,
    Victim(usize),
    Papa,
    PasserBy(usize),
}

struct Name {
    figure: Figure,
    words: String,
    at: Pos2,
    size: f32,
    colour: Color32,
}

/// A name fades as it comes to touch one that matters more.
fn write_names(cx: &Cx, mut names: Vec<Name>) {
    names.sort_by_key(|it| it.figure);
    let mut taken: Vec<egui::Rect> = Vec::new();
    for name in &names {
        let text = Text::new(&name.words, name.size).fixed().heavy().shadowed();
        let rect = egui::Rect::from_center_size(name.at, cx.gui.measure(&text, f32::INFINITY));
        let gaps = taken.iter().map(|it| -it.intersect(rect).size().min_elem());
        let shown = ((gaps.fold(f32::MAX, f32::min) + 5.0) / 6.0).min(1.0);
        if shown > 0.0 {
            cx.gui.caption(name.at, text.colour(name.colour.gamma_multiply(shown)));
            taken.push(rect);
        }
    }
}

impl Stage {
    pub fn draw(&mut self, cx: &mut Cx, seen: &Seen<'_>, backdrop: &mut Backdrop) {
        let (gui, city, scenery) = (&cx.gui, seen.city, seen.layout.scenery);
        let world = place(city.roads.world).to_vec2();
        let [usual, whole] = [self.shot, Shot::Whole]
            .map(|shot| Camera::new(gui, world, shot, self.now.papa, self.shake.offset(gui)));
        let overview = self.overview.value();
        self.camera =
            usual.toward(whole, if gui.reduced_motion() { overview.round() } else { overview });
        if overview > 0.0 || self.shot == Shot::Whole {
            gui.painter().rect_filled(gui.screen(), 0.0, gui.theme().backdrop);
        }
        let Camera { origin, scale } = self.camera;
        backdrop.picture(seen, gui.colour_blind()).draw_zoomed(
            gui.painter(),
            origin,
            scale,
            usual.scale,
        );

        // Cars come and go beyond the edge of the city, which the overview shows.
        let painter =
            gui.painter().with_clip_rect(egui::Rect::from_min_size(origin, world * scale));
        let (pen, visible) = (Pen::new(&painter, origin, scale), self.camera.visible(gui.screen()));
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
            cars::draw(&pen, place(city.traffic.car).to_vec2(), car.look, car.braking);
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
        let mut figures =
            vec![(place(seen.city.home.at), Figure::Family), (self.now.papa, Figure::Papa)];
        figures.extend(
            seen.waiting().map(|(index, victim)| (place(victim.at), Figure::Victim(index))),
        );
        figures.extend(
            self.now
                .passers_by
                .iter()
                .enumerate()
                .map(|(index, at)| (*at, Figure::PasserBy(index))),
        );
        figures.retain(|(at, _)| pen.sees(*at, 100.0));
        figures.sort_by(|a, b| a.0.y.total_cmp(&b.0.y));

        let idle = self.time * cx.gui.motion();
        let mut names = Vec::new();
        for (at, figure) in figures {
            let (pen, wading) = (pen.at(at), weather::wading(seen, at));
            let mut name = |words: String, below: f32, size: f32, colour: Color32| {
                let size = if figure == Figure::Family { size } else { size * cx.gui.text_scale() };
                let drop = if figure == Figure::Family { 0.0 } else { size * 0.55 };
                let at = pen.to_screen((0.0, below)) + vec2(0.0, drop);
                names.push(Name { figure, words, at, size, colour });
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
                    let below = 21.0 + 36.0 * self.overview.value();
                    name(cx.text.get(Msg("rescue-papa")), below, 13.0, Color32::WHITE);
                }
                Figure::Family => {
                    home::family(&pen, seen.everyone_rescued, idle);
                    // A sign that belongs to the lawn, and keeps to its size.
                    name(
                        cx.text.get(Msg("rescue-family")),
                        27.0,
                        17.0 * pen.scale(),
                        Color32::WHITE,
                    );
                }
                Figure::Victim(index) => {
                    people::victim(&pen, index, seen.layout.victims[index].hair, idle, wading);
                    name(
                        words::person(&cx.text, &seen.layout.victims[index].name),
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
                    // From afar their names would crowd out those that matter.
                    let mist = palette::MIST.gamma_multiply(1.0 - self.overview.value());
                    name(
                        words::person(&cx.text, &seen.city.passers_by.names[index]),
                        16.0,
                        11.0,
                        mist,
                    );
                }
            }
        }
        write_names(cx, names);
    }

    /// Key prompts in the world: how to walk until PAPA has, and what to press beside a
    /// target, which can also be clicked or touched itself.
    pub fn prompts(&self, cx: &mut Cx, seen: &Seen<'_>) {
        if let Some((at, radius)) = target(seen) {
            let (centre, role) = (self.camera.to_screen(at), Role::Button(controls::HELP));
            cx.input.offer(Zone { centre, radius: radius * self.camera.scale, role });
            let above = self.camera.to_screen(at - vec2(0.0, radius + 14.0));
            controls::prompt(cx, above, Align2::CENTER_BOTTOM, &controls::help_prompt(cx));
        } else if seen.papa == seen.city.papa.start
            && let Some(keys) = controls::walk_prompt(cx)
        {
            let beside = self.camera.to_screen(self.now.papa + vec2(28.0, -8.0));
            let ways = Vec::from_iter([keys].into_iter().chain(controls::mouse_prompt(cx)));
            controls::prompt(cx, beside, Align2::LEFT_CENTER, &ways.join("\n"));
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
